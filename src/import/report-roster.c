/* A report's units as a cast, and its winner. */
#include <glib/gi18n.h>

#include "import/report-reading.h"
#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

static void
fail_side(RpReading *reading, const RpDatum *item, const char *code)
{
  rp_reading_fail(reading, item, _("The mapping does not say which side “%s” is"), code);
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

/* The sides that some code already stands for. */
typedef struct {
  gboolean left, right;
} Taken;

static void
take_side(Taken *taken, const char *side)
{
  taken->left |= g_strcmp0(side, "left") == 0;
  taken->right |= g_strcmp0(side, "right") == 0;
}

/* A code that the mapping lacks gets a side that no other code has, the left one first. The
 * mapping's codes are not those of lists, whose keys stand in where units state no side. */
static void
deal_sides(RpReading *reading, const GPtrArray *units)
{
  RpNode *stated = rp_mapping_get_selector(reading->mapping, "roster", "side") != NULL
                       ? rp_node_get(reading->mapping, "sides")
                       : NULL;
  Taken taken = { FALSE, FALSE };

  for (guint i = 0; i < rp_node_get_length(stated); i++)
    take_side(&taken, rp_node_as_text(rp_node_get_nth(stated, i)));
  for (guint i = 0; i < units->len; i++) {
    g_autofree char *code = get_side_code(reading, units->pdata[i]);

    take_side(&taken, rp_codebook_find(reading->sides, code, NULL));
  }
  for (guint i = 0; i < units->len && !(taken.left && taken.right); i++) {
    g_autofree char *code = get_side_code(reading, units->pdata[i]);
    const char *side = taken.left ? "right" : "left";

    if (code != NULL && rp_reading_decode(reading, reading->sides, units->pdata[i], code) == NULL) {
      rp_codebook_add(reading->sides, code, side);
      take_side(&taken, side);
    }
  }
}

/* Where each side has a list, the codes that its units use serve only to read the winner. */
static const char *
read_side(RpReading *reading, RpDatum *unit, const char *side_of_list)
{
  g_autofree char *code = get_side_code(reading, unit);
  const char *side = side_of_list;

  if (code == NULL) {
    rp_reading_fail(reading, unit, _("This unit has no side"));
    return "left";
  }
  if (side != NULL)
    rp_codebook_add(reading->sides, code, side);
  else
    side = rp_reading_decode(reading, reading->sides, unit, code);
  if (side != NULL && !g_str_equal(side, "draw"))
    return side;
  fail_side(reading, unit, code);
  return "left";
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
  const char *character = rp_reading_decode(reading, reading->characters, unit, id);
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
  if (side == NULL)
    deal_sides(reading, units);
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
  g_autoptr(RpDatum) item =
      rp_datum_select_value(reading->top, rp_node_get_text(reading->mapping, "winner"));
  g_autofree char *code = rp_datum_get_code(item);
  const char *side = rp_reading_decode(reading, reading->sides, item, code);

  if (code != NULL && side == NULL)
    fail_side(reading, item, code);
  return side;
}
