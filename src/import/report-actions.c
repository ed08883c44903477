/* A report's actions as commands. */
#include <glib/gi18n.h>

#include "import/report-reading.h"
#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

/* All that one action does to one unit. Several results for it become its hits. */
typedef struct {
  const char *target; /* borrowed from the cast */
  GArray *hits;
  GArray *gained;
  GArray *lost;
  GArray *counts;
} Tally;

typedef struct {
  RpReading *reading;
  GPtrArray *tallies;
  GHashTable *by_target;
  gboolean harms;
  gboolean heals;
} Action;

static void
free_tally(gpointer data)
{
  Tally *tally = data;

  g_array_unref(tally->hits);
  g_array_unref(tally->gained);
  g_array_unref(tally->lost);
  g_array_unref(tally->counts);
  g_free(tally);
}

static Tally *
get_tally(Action *action, const char *target)
{
  Tally *tally = g_hash_table_lookup(action->by_target, target);

  if (tally == NULL) {
    tally = g_new(Tally, 1);
    *tally = (Tally){ target, rp_children_new(1), rp_children_new(0), rp_children_new(0),
                      rp_children_new(0) };
    g_ptr_array_add(action->tallies, tally);
    g_hash_table_insert(action->by_target, (gpointer)target, tally);
  }
  return tally;
}

/* Servers write 0 or -1 for nobody. */
static const char *
read_unit(RpReading *reading, const RpDatum *item)
{
  g_autofree char *id = rp_datum_get_code(item);
  const char *actor = rp_reading_decode(reading, reading->units, item, id);

  if (item == NULL || actor != NULL)
    return actor;
  if (id == NULL)
    rp_reading_fail(reading, item, _("This must be the id of a unit"));
  else if (!g_str_equal(id, "0") && !g_str_equal(id, "-1"))
    rp_reading_fail(reading, item, _("No unit has the id “%s”"), id);
  return NULL;
}

/* The values that a selector of the results picks from @result: none, one or an array's. */
static GPtrArray *
select_values(const RpReading *reading, RpDatum *result, const char *key)
{
  g_autoptr(RpDatum) found =
      rp_datum_select_value(result, rp_mapping_get_selector(reading->mapping, "results", key));

  return found != NULL ? rp_datum_select_list(found, NULL, G_MAXUINT) : g_ptr_array_new();
}

static void
add_statuses(RpReading *reading, RpDatum *result, const char *key, GArray *names)
{
  g_autoptr(GPtrArray) values = select_values(reading, result, key);

  for (guint i = 0; i < values->len; i++) {
    g_autofree char *name = rp_datum_get_code(values->pdata[i]);
    const char *known = rp_reading_decode(reading, reading->statuses, values->pdata[i], name);

    if (name != NULL)
      rp_children_add(names, NULL, rp_node_new_text(known != NULL ? known : name));
  }
}

/* The number for the status at @index: the one beside it in a list, or the only one. */
static RpNode *
read_count(RpReading *reading, RpDatum *result, const char *key, guint index)
{
  g_autoptr(GPtrArray) values = select_values(reading, result, key);
  RpDatum *found = values->len == 1      ? values->pdata[0]
                   : index < values->len ? values->pdata[index]
                                         : NULL;
  g_autoptr(GError) error = NULL;
  RpNode *count = found != NULL ? rp_value_from_node(rp_type_find_field(&rp_counts_type, key),
                                                     found->node, &error)
                                : NULL;

  if (error != NULL)
    rp_reading_fail(reading, found, "%s", error->message);
  return count;
}

static void
add_gained(RpReading *reading, RpDatum *result, Tally *tally)
{
  guint first = tally->gained->len;

  add_statuses(reading, result, "status", tally->gained);
  for (guint i = first; i < tally->gained->len; i++) {
    RpNode *stacks = read_count(reading, result, "stacks", i - first);
    RpNode *turns = read_count(reading, result, "turns", i - first);

    if (stacks != NULL || turns != NULL)
      rp_children_add(tally->counts, NULL,
                      rp_node_build(&rp_counts_type, "name",
                                    rp_node_ref(g_array_index(tally->gained, RpEntry, i).value),
                                    "stacks", stacks, "turns", turns, NULL));
  }
}

/* One of the choices of the mapping's "kinds", or "" if the result has none. */
static const char *
read_kind(RpReading *reading, RpDatum *result)
{
  g_autofree char *code =
      rp_datum_select_code(result, rp_mapping_get_selector(reading->mapping, "results", "kind"));
  const char *kind = rp_reading_decode(reading, reading->kinds, result, code);

  if (code != NULL && kind == NULL)
    rp_reading_fail(reading, result, _("The mapping does not say what the kind “%s” means"), code);
  return kind != NULL ? kind : "";
}

static RpNode *
read_flag(RpReading *reading, RpDatum *item, const char *part, const char *key, gboolean is_implied)
{
  g_autoptr(RpNode) flag = rp_reading_get(reading, item, part, key, RP_KIND_BOOL);

  return is_implied || rp_node_as_int(flag) != 0 ? rp_node_new_bool(TRUE) : NULL;
}

static gboolean
is_healing(const RpReading *reading, const char *kind, gint64 amount)
{
  const char *negative = rp_mapping_get_selector(reading->mapping, "results", "negative");

  if (kind[0] != '\0')
    return g_str_equal(kind, "heal");
  return g_strcmp0(negative, "hurt") == 0 ? amount > 0 : amount < 0;
}

static RpNode *
read_hit(Action *action, RpDatum *result, const char *kind)
{
  RpReading *reading = action->reading;
  g_autoptr(RpNode) stated = rp_reading_get(reading, result, "results", "amount", RP_KIND_INT);
  g_autoptr(RpNode) healing = rp_reading_get(reading, result, "results", "heal", RP_KIND_INT);
  RpNode *miss = read_flag(reading, result, "results", "miss", g_str_equal(kind, "miss"));
  RpNode *crit = read_flag(reading, result, "results", "crit", g_str_equal(kind, "crit"));
  gint64 amount = MAX(rp_node_as_int(stated), -G_MAXINT64);
  g_autoptr(RpNode) size = stated != NULL && miss == NULL ? rp_node_new_int(ABS(amount)) : NULL;
  RpNode *heal = rp_node_as_int(healing) != 0 ? healing : NULL;
  RpNode *hurt = heal != NULL && amount == 0 ? NULL : size;

  if (heal == NULL && is_healing(reading, kind, amount))
    heal = g_steal_pointer(&hurt);
  action->harms |= hurt != NULL || miss != NULL;
  action->heals |= heal != NULL;
  return rp_node_build(&rp_hit_type, "hurt", rp_node_ref(hurt), "heal", rp_node_ref(heal), "crit",
                       crit, "miss", miss, "hp",
                       rp_reading_get(reading, result, "results", "hp", RP_KIND_INT), NULL);
}

static void
add_result(Action *action, RpDatum *result, const char *kind)
{
  g_autoptr(GPtrArray) targets = select_values(action->reading, result, "target");
  g_autoptr(RpNode) hit = read_hit(action, result, kind);

  if (targets->len == 0 && (rp_node_get_int(hit, "hurt") != 0 || rp_node_get_int(hit, "heal") != 0))
    rp_reading_fail(action->reading, result, _("This result has an amount but no target"));
  for (guint i = 0; i < targets->len; i++) {
    const char *target = read_unit(action->reading, targets->pdata[i]);
    Tally *tally = target != NULL ? get_tally(action, target) : NULL;

    if (tally == NULL)
      continue;
    if (rp_node_get_length(hit) > 0)
      rp_children_add(tally->hits, NULL, rp_node_ref(hit));
    add_gained(action->reading, result, tally);
    add_statuses(action->reading, result, "cure", tally->lost);
  }
}

static void
add_list(GArray *entries, const char *key, GArray *items)
{
  if (items->len > 0)
    rp_children_add(entries, key, rp_children_to_list(items));
}

static void
add_tally(GArray *entries, Tally *tally)
{
  RpNode *only = tally->hits->len == 1 ? g_array_index(tally->hits, RpEntry, 0).value : NULL;

  rp_children_add(entries, "target", rp_node_new_text(tally->target));
  for (guint i = 0; i < rp_node_get_length(only); i++)
    rp_children_add(entries, rp_node_get_key(only, i), rp_node_ref(rp_node_get_nth(only, i)));
  if (only == NULL)
    add_list(entries, "hits", tally->hits);
  add_list(entries, "status", tally->gained);
  add_list(entries, "cure", tally->lost);
  add_list(entries, "statuses", tally->counts);
}

/* One blow at one unit is stated in the command itself. */
static void
add_tallies(GArray *command, GPtrArray *tallies)
{
  g_autoptr(GArray) results = rp_children_new(tallies->len);

  if (tallies->len == 1 && ((Tally *)tallies->pdata[0])->hits->len <= 1) {
    add_tally(command, tallies->pdata[0]);
    return;
  }
  for (guint i = 0; i < tallies->len; i++) {
    g_autoptr(GArray) result = rp_children_new(0);

    add_tally(result, tallies->pdata[i]);
    rp_children_add(results, NULL, rp_children_to_record(result, &rp_result_type));
  }
  add_list(command, "results", results);
}

/* The skills for which the character of @attacker has a move of its own. */
static const RpCodebook *
get_own_moves(RpReading *reading, const char *attacker)
{
  RpNode *actor = attacker != NULL ? g_hash_table_lookup(reading->actors, attacker) : NULL;
  const char *character = rp_node_get_text(actor, "character");
  RpNode *moves =
      rp_node_get(rp_node_get(rp_node_get(reading->root, "characters"), character), "moves");
  RpCodebook *book = g_hash_table_lookup(reading->own_moves, moves);

  if (book == NULL) {
    book = rp_codebook_new();
    rp_codebook_add_things(book, moves);
    g_hash_table_insert(reading->own_moves, moves, book);
  }
  return book;
}

/* A skill that nothing knows still plays, as a plain attack or a plain healing. */
static RpNode *
choose_move(const Action *action, const RpDatum *item, const char *attacker, const char *skill)
{
  RpReading *reading = action->reading;
  const char *move = rp_reading_decode(reading, get_own_moves(reading, attacker), item, skill);

  if (move == NULL)
    move = rp_reading_decode(reading, reading->moves, item, skill);
  if (move == NULL && action->heals && !action->harms)
    move = "heal";
  return move != NULL ? rp_node_new_text(move) : NULL;
}

static RpNode *
read_round(RpReading *reading, RpDatum *item)
{
  g_autoptr(RpNode) round = rp_reading_get(reading, item, "actions", "round", RP_KIND_INT);
  g_autoptr(GError) error = NULL;
  RpNode *checked = round != NULL ? rp_value_from_int(rp_type_find_field(&rp_command_type, "round"),
                                                      rp_node_as_int(round), &error)
                                  : NULL;

  if (error != NULL)
    rp_reading_fail(reading, item, "%s", error->message);
  return checked;
}

static RpNode *
build_command(Action *action, RpDatum *item)
{
  RpReading *reading = action->reading;
  g_autoptr(GArray) command = rp_children_new(0);
  g_autoptr(RpDatum) attacker_item =
      rp_datum_select_value(item, rp_mapping_get_selector(reading->mapping, "actions", "attacker"));
  const char *attacker = read_unit(reading, attacker_item);
  g_autofree char *skill =
      rp_datum_select_code(item, rp_mapping_get_selector(reading->mapping, "actions", "skill"));

  if (attacker == NULL && action->tallies->len == 0)
    return NULL;
  rp_children_add(command, "attacker", attacker != NULL ? rp_node_new_text(attacker) : NULL);
  add_tallies(command, action->tallies);
  rp_children_add(command, "cmd", choose_move(action, item, attacker, skill));
  rp_children_add(command, "together", read_flag(reading, item, "actions", "together", FALSE));
  rp_children_add(command, "round", read_round(reading, item));
  rp_children_add(command, "skill", skill != NULL ? rp_value_guess(skill) : NULL);
  return rp_children_to_record(command, &rp_command_type);
}

/* Returns NULL for an action that is left out: one that involves nobody, or is all of such
 * kinds. */
static RpNode *
read_action(RpReading *reading, RpDatum *item)
{
  g_autoptr(GPtrArray) results = rp_datum_select_list(
      item, rp_mapping_get_selector(reading->mapping, "results", "list"), G_MAXUINT);
  g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(free_tally);
  g_autoptr(GHashTable) by_target = g_hash_table_new(g_str_hash, g_str_equal);
  Action action = { reading, tallies, by_target };
  gboolean is_kept = results->len == 0;

  for (guint i = 0; i < results->len; i++) {
    const char *kind = read_kind(reading, results->pdata[i]);

    if (!g_str_equal(kind, "skip")) {
      add_result(&action, results->pdata[i], kind);
      is_kept = TRUE;
    }
  }
  return is_kept ? build_command(&action, item) : NULL;
}

RpNode *
rp_reading_read_actions(RpReading *reading)
{
  g_autoptr(GPtrArray) actions = rp_datum_select_list(
      reading->top, rp_mapping_get_selector(reading->mapping, "actions", "list"), G_MAXUINT);
  g_autoptr(GArray) commands = rp_children_new(actions->len);

  for (guint i = 0; i < actions->len && reading->error == NULL; i++)
    rp_children_add(commands, NULL, read_action(reading, actions->pdata[i]));
  if (commands->len == 0)
    rp_reading_fail(reading, reading->top, _("The mapping finds no actions in this report"));
  return rp_children_to_list(commands);
}
