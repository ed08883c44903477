/* A report's units as a cast, and its winner. */
#include <glib/gi18n.h>

#include "import/report-reading.h"
#include "model/children.h"
#include "model/types.h"
#include "model/value.h"

/* What the mapping, or the word itself, says that @code means; or NULL. */
static const char *
find_stated_side(const RpReading *reading, const char *code)
{
  const char *mapped = rp_node_get_text(rp_node_get(reading->mapping, "sides"), code);
  const RpChoice *choice = rp_field_find_choice(rp_type_find_field(&rp_report_type, "sides"),
                                                mapped != NULL ? mapped : code);

  return choice != NULL ? choice->key : NULL;
}

static gboolean
is_left_taken(const RpReading *reading)
{
  RpNode *sides = rp_node_get(reading->mapping, "sides");
  gboolean has_left = FALSE;
  gboolean has_right = FALSE;

  for (guint i = 0; i < rp_node_get_length(sides); i++) {
    has_left |= g_str_equal(rp_node_as_text(rp_node_get_nth(sides, i)), "left");
    has_right |= g_str_equal(rp_node_as_text(rp_node_get_nth(sides, i)), "right");
  }
  return has_left || (!has_right && g_hash_table_size(reading->sides) > 0);
}

/* Without a key for the side, its code is the key of the list that the unit is in. */
static char *
get_side_code(const RpReading *reading, RpDatum *unit)
{
  const char *selector = rp_mapping_get_selector(reading->mapping, "roster", "side");
  const RpDatum *list = unit->parent;

  if (selector != NULL)
    return rp_datum_select_code(unit, selector);
  if (list != NULL && list->key == NULL && list->parent != NULL)
    return g_strdup_printf("%u", list->index);
  return g_strdup(list != NULL && list->key != NULL ? list->key : "left");
}

static const char *
read_side(RpReading *reading, RpDatum *unit, const char *side_of_list)
{
  char *code = get_side_code(reading, unit);
  const char *side = side_of_list;

  if (code == NULL) {
    rp_reading_fail(reading, unit, _("This unit has no side"));
    return "left";
  }
  if (side == NULL)
    side = g_hash_table_lookup(reading->sides, code);
  if (side == NULL)
    side = find_stated_side(reading, code);
  if (side == NULL || g_str_equal(side, "draw"))
    side = is_left_taken(reading) ? "right" : "left";
  g_hash_table_insert(reading->sides, code, (gpointer)side);
  return side;
}

static RpNode *
read_slot(RpReading *reading, RpDatum *unit, const char *side)
{
  g_autoptr(RpNode) slot = rp_reading_get(reading, unit, "roster", "slot", RP_KIND_INT);
  RpNode *roster = rp_node_get(reading->mapping, "roster");
  RpPoint firsts = rp_node_get_point(roster, "first_slots");
  int first = g_str_equal(side, "left") ? firsts.x : firsts.y;
  g_autoptr(RpNode) counted = rp_node_new_plain_number(rp_node_as_number(slot) - first + 1);
  RpNode *result;

  if (slot == NULL)
    return NULL;
  result = rp_value_from_node(rp_type_find_field(&rp_cast_type, "slot"), counted, NULL);
  if (result == NULL)
    rp_reading_fail(reading, unit, _("The slot %lld does not follow the mapping’s first slot, %d"),
                    (long long)rp_node_as_int(slot), first);
  return result;
}

static RpNode *
read_stats(RpReading *reading, RpDatum *unit)
{
  g_autoptr(GArray) stats = rp_children_new(2);
  RpNode *most = rp_reading_get(reading, unit, "roster", "max_hp", RP_KIND_INT);
  RpNode *health = rp_reading_get(reading, unit, "roster", "hp", RP_KIND_INT);

  rp_children_add(stats, "hp", health != NULL ? health : rp_node_ref(most));
  rp_children_add(stats, "max_hp", most);
  return stats->len > 0 ? rp_children_to_map(stats, FALSE) : NULL;
}

/* A character that the project does not have is left out, so the actor draws as a figure. */
static RpNode *
read_actor(RpReading *reading, RpDatum *unit, const char *side_of_list)
{
  g_autofree char *id =
      rp_datum_select_code(unit, rp_mapping_get_selector(reading->mapping, "roster", "character"));
  const char *character = rp_reading_resolve(reading, "characters", id);
  const char *side = read_side(reading, unit, side_of_list);
  RpNode *slot = read_slot(reading, unit, side);
  RpNode *reserve = rp_reading_get(reading, unit, "roster", "reserve", RP_KIND_BOOL);

  return rp_node_build(&rp_cast_type, "character",
                       character != NULL ? rp_node_new_text(character) : NULL, "side",
                       rp_node_new_text(side), "slot", slot, "reserve", reserve, "stats",
                       read_stats(reading, unit), NULL);
}

static char *
get_unit_id(const RpNode *mapping, RpDatum *unit, guint position)
{
  const char *selector = rp_mapping_get_selector(mapping, "roster", "id");

  if (selector != NULL)
    return rp_datum_select_code(unit, selector);
  return unit->key != NULL ? g_strdup(unit->key) : g_strdup_printf("%u", position);
}

static void
read_units(RpReading *reading, const char *list, const char *side, GArray *cast, GHashTable *ids)
{
  g_autoptr(GPtrArray) units = rp_datum_select_list(reading->top, list, G_MAXUINT);

  if (units->len == 0)
    rp_reading_fail(reading, reading->top, _("The report has no units at “%s”"), list);
  for (guint i = 0; i < units->len && reading->error == NULL; i++) {
    RpDatum *unit = units->pdata[i];
    g_autofree char *id = get_unit_id(reading->mapping, unit, cast->len);

    if (id == NULL)
      rp_reading_fail(reading, unit, _("This unit has no id"));
    else if (!g_hash_table_add(ids, (gpointer)g_intern_string(id)))
      rp_reading_fail(reading, unit, _("Another unit also has the id “%s”"), id);
    else
      rp_children_add(cast, g_intern_string(id), read_actor(reading, unit, side));
  }
}

RpNode *
rp_reading_read_roster(RpReading *reading)
{
  const char *right_list = rp_mapping_get_selector(reading->mapping, "roster", "right_list");
  g_autoptr(GArray) cast = rp_children_new(0);
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);

  read_units(reading, rp_mapping_get_selector(reading->mapping, "roster", "list"),
             right_list != NULL ? "left" : NULL, cast, ids);
  if (right_list != NULL)
    read_units(reading, right_list, "right", cast, ids);
  return rp_children_to_map(cast, FALSE);
}

const char *
rp_reading_read_winner(RpReading *reading)
{
  g_autofree char *code =
      rp_datum_select_code(reading->top, rp_node_get_text(reading->mapping, "winner"));

  if (code == NULL)
    return NULL;
  if (find_stated_side(reading, code) != NULL)
    return find_stated_side(reading, code);
  return g_hash_table_lookup(reading->sides, code);
}
