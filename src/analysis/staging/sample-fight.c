#include "analysis/staging/sample-fight.h"

#include <glib/gi18n.h>

#include "analysis/surveys/census.h"
#include "analysis/surveys/starting-stats.h"
#include "model/document/document.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define JSON(...) #__VA_ARGS__
#define MOST_ON_A_SIDE 5
#define N_STAND_INS 2 /* on each side */
#define STAND_IN_HEALTH 24000
#define MOST_STATUSES 3
/* So many of the first commands give statuses, which makes a second stack. */
#define N_AFFLICTING 3

/* Its commands name the first and the last of each side by number, and give their amounts in
 * percent of the target's health. */
/* clang-format off */
static const char script[] = JSON({ "riposte": 2,
  "statuses": { "haste": { "color": "#1c71d8", "turns": 2 }, "poison": { "stacks": 3, "turns": 3 },
                "shield": { "color": "#77767b", "absorb": "target.max_hp / 8" } },
  "moves": {
    "sample-words": { "steps": [{ "do": "say", "ms": 1500 }] },
    "sample-blow": { "steps": [{ "do": "play", "clip": "attack" }, { "do": "damage" }, { "do": "wait", "ms": 900 }] },
    "sample-spell": { "steps": [{ "do": "popup" }, { "do": "damage" }, { "do": "wait", "ms": 1100 }] },
    "sample-skill": { "steps": [{ "do": "cut-in" }, { "do": "banner", "wait": false }, { "do": "play", "clip": "attack" },
      { "do": "damage" }, { "do": "wait", "ms": 200 }, { "do": "damage" }, { "do": "wait", "ms": 200 },
      { "do": "damage", "share": 2 }, { "do": "wait", "ms": 1000 }] } },
  "battles": { "sample": { "commands": [
    { "attacker": "0", "cmd": "sample-blow", "target": "2", "hurt": 20, "round": 1 },
    { "attacker": "2", "cmd": "sample-blow", "target": "0", "hurt": 55, "crit": true, "round": 1 },
    { "attacker": "1", "cmd": "sample-spell", "target": "0", "heal": 15, "round": 1 },
    { "attacker": "3", "cmd": "sample-blow", "target": "1", "miss": true, "round": 1 },
    { "attacker": "1", "cmd": "sample-blow", "target": "0", "heal": 30, "crit": true, "round": 2 },
    { "attacker": "0", "cmd": "sample-words", "round": 2 },
    { "attacker": "0", "cmd": "sample-skill", "target": "2", "hurt": 60, "round": 2 },
    { "attacker": "2", "cmd": "sample-blow", "target": "1", "hurt": 100, "round": 2 }] } } });
/* clang-format on */

static RpNode *
get_script(void)
{
  static RpNode *project;

  if (g_once_init_enter(&project))
    g_once_init_leave(&project, rp_document_parse(script, strlen(script), NULL));
  return project;
}

/* The cast as it is gathered. */
typedef struct {
  RpNode *root;
  RpNode *cast;
  const char *roles[4]; /* the first and the last on the left, and then on the right */
  guint counts[2];
} Company;

static void
add_actor(Company *company, const char *name, RpNode *actor)
{
  gsize side = g_str_equal(rp_node_get_text(actor, "side"), "right");
  g_autoptr(RpNode) old = company->cast;

  name = g_intern_string(name);
  company->cast = rp_node_with(old, name, actor);
  if (company->counts[side]++ == 0)
    company->roles[2 * side] = name;
  company->roles[2 * side + 1] = name;
}

static void
borrow_cast(Company *company, RpNode *cast)
{
  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    RpNode *actor = rp_node_get_nth(cast, i);

    if (!rp_node_get_bool(actor, "reserve") && rp_node_get_int(actor, "wave") <= 1 &&
        company->counts[g_str_equal(rp_node_get_text(actor, "side"), "right")] < MOST_ON_A_SIDE)
      add_actor(company, rp_node_get_key(cast, i), rp_node_ref(actor));
  }
}

static void
add_stand_ins(Company *company)
{
  RpNode *characters = rp_node_get(company->root, "characters");
  guint n_characters = rp_node_get_length(characters);

  for (guint i = 0; i < 2 * N_STAND_INS; i++) {
    g_autofree char *name = g_strdup_printf(i % 2 ? _("Right %u") : _("Left %u"), i / 2 + 1);
    RpNode *actor =
        rp_node_build(&rp_cast_type, "side", rp_node_new_text(i % 2 ? "right" : "left"), NULL);

    if (n_characters > 0)
      rp_record_put(&actor, "character",
                    rp_node_new_text(rp_node_get_key(characters, i % n_characters)));
    rp_record_put_at(&actor, "/stats/hp", rp_node_new_int(STAND_IN_HEALTH));
    rp_record_put_at(&actor, "/stats/max_hp", rp_node_new_int(STAND_IN_HEALTH));
    add_actor(company, name, actor);
  }
}

/* Gathers the cast of @battle. If that lacks a side, it gathers stand-ins and returns false. */
static gboolean
gather(Company *company, RpNode *battle)
{
  RpNode *arena = rp_node_get(rp_node_get(company->root, "arenas"),
                              rp_node_as_text(rp_node_get(battle, "arena")));

  company->cast = rp_node_new_map(NULL, 0, FALSE);
  if (rp_node_get(arena, "grid") == NULL)
    borrow_cast(company, rp_node_get(battle, "cast"));
  if (company->counts[0] > 0 && company->counts[1] > 0)
    return TRUE;
  rp_node_unref(company->cast);
  *company = (Company){ company->root, rp_node_new_map(NULL, 0, FALSE) };
  add_stand_ins(company);
  return FALSE;
}

static void
give(Company *company, guint index, const char *stat, gint64 value)
{
  RpNode *actor = rp_node_ref(rp_node_get_nth(company->cast, index));
  g_autofree char *path = rp_path_join("/stats", stat, NULL);
  g_autoptr(RpNode) old = company->cast;

  rp_record_put_at(&actor, path, rp_node_new_int(value));
  company->cast = rp_node_with_nth(old, index, actor);
}

static void
make_up_stats(Company *company, RpNode *skin)
{
  g_autoptr(RpNode) alone = rp_node_new_record(&rp_project_type, NULL, 0);
  g_autoptr(RpNode) others = rp_node_with(company->root, "battles", NULL);
  g_autoptr(RpCensus) read = NULL;
  g_autoptr(RpCensus) given = NULL;
  const GPtrArray *stats;

  rp_record_put_at(&alone, "/skins/skin", rp_node_ref(skin));
  rp_record_put_at(&others, "/battles/sample",
                   rp_node_build(&rp_battle_type, "cast", rp_node_ref(company->cast), NULL));
  read = rp_census_new(alone);
  given = rp_census_new(others);
  stats = rp_census_list(read, RP_CENSUS_READ_STATS);
  for (guint i = 0; i < stats->len; i++) {
    const char *stat = stats->pdata[i];

    if (rp_census_has(given, RP_CENSUS_GIVEN_STATS, stat) ||
        rp_node_get(rp_node_get(others, "statuses"), stat) != NULL)
      continue;
    for (guint j = 0; j < rp_node_get_length(company->cast); j++)
      give(company, j, stat, g_str_has_prefix(stat, "max_") ? 100 : 40);
  }
}

static RpNode *
build_statuses(RpNode *statuses)
{
  RpNode *names[MOST_STATUSES];
  guint count = MIN(rp_node_get_length(statuses), MOST_STATUSES);

  for (guint i = 0; i < count; i++)
    names[i] = rp_node_new_text(rp_node_get_key(statuses, i));
  return rp_node_new_list(names, count);
}

static const char *
get_role(const Company *company, RpNode *line, const char *key)
{
  const char *number = rp_node_as_text(rp_node_get_value(rp_node_get(line, key), 0));

  return company->roles[number[0] - '0'];
}

static void
scale_amount(const Company *company, RpNode **command, const char *target, const char *key)
{
  RpStartingStats stats = rp_starting_stats_find(company->root, rp_node_get(company->cast, target));
  RpNode *health = rp_starting_stats_get(&stats, "hp");
  double whole = health != NULL ? rp_node_as_number(health) : 100;

  if (rp_node_get(*command, key) != NULL)
    rp_record_put(command, key,
                  rp_node_new_int((gint64)CLAMP(
                      whole * rp_node_as_number(rp_node_get(*command, key)) / 100, 1, 1e18)));
}

static RpNode *
build_command(const Company *company, RpNode *lines, guint index)
{
  RpNode *line = rp_node_get_nth(lines, index);
  RpNode *command = rp_node_ref(line);
  RpNode *order[6];

  for (guint i = 0; i < G_N_ELEMENTS(order); i++)
    order[i] = rp_node_new_text(get_role(
        company, rp_node_get_nth(lines, (index + i) % rp_node_get_length(lines)), "attacker"));
  rp_record_put(&command, "turn_order", rp_node_new_list(order, G_N_ELEMENTS(order)));
  rp_record_put(&command, "attacker", rp_node_new_text(get_role(company, line, "attacker")));
  if (rp_node_get(line, "target") == NULL)
    return command;
  rp_record_put(&command, "target", rp_node_new_text(get_role(company, line, "target")));
  scale_amount(company, &command, get_role(company, line, "target"), "hurt");
  scale_amount(company, &command, get_role(company, line, "target"), "heal");
  if (index < N_AFFLICTING)
    rp_record_put(&command, "status", build_statuses(rp_node_get(company->root, "statuses")));
  return command;
}

static RpNode *
build_commands(const Company *company, const char *winner)
{
  RpNode *lines = rp_path_lookup(get_script(), "/battles/sample/commands");
  guint count = rp_node_get_length(lines);
  g_autofree RpNode **commands = g_new(RpNode *, count + 1);

  for (guint i = 0; i < count; i++)
    commands[i] = build_command(company, lines, i);
  commands[count] = rp_node_build(&rp_command_type, "cmd", rp_node_new_text("end"), "winner",
                                  rp_node_new_text(winner), NULL);
  return rp_node_new_list(commands, count + 1);
}

static void
put_words(RpNode **staged)
{
  rp_record_put(staged, "moves", rp_node_ref(rp_node_get(get_script(), "moves")));
  rp_record_put_at(staged, "/moves/sample-words/steps/0/text",
                   rp_node_new_text(_("This is how a line of dialogue looks. A long one wraps, and "
                                      "goes on in the next line of its box.")));
  rp_record_put_at(staged, "/moves/sample-spell/steps/0/text", rp_node_new_text(_("Popup")));
  rp_record_put_at(staged, "/moves/sample-skill/steps/0/text", rp_node_new_text(_("Cut-In")));
  rp_record_put_at(staged, "/moves/sample-skill/steps/1/text", rp_node_new_text(_("Banner")));
}

/* Nothing of their own interrupts the script, or asks for a move that is gone. */
static void
silence(RpNode **staged, const char *section)
{
  static const char *const keys[] = { "machine", "moves", "rules", "on", "bars" };
  g_autoptr(RpNode) things = rp_node_ref(rp_node_get(*staged, section));
  guint count = rp_node_get_length(things);
  g_autofree RpEntry *entries = g_new(RpEntry, count);

  for (guint i = 0; i < count; i++) {
    entries[i] = (RpEntry){ rp_node_get_key(things, i), rp_node_ref(rp_node_get_nth(things, i)) };
    for (gsize j = 0; j < G_N_ELEMENTS(keys); j++)
      rp_record_put(&entries[i].value, keys[j], NULL);
  }
  rp_record_put(staged, section, rp_node_new_map(entries, count, TRUE));
}

RpNode *
rp_sample_fight_stage(RpNode *root, const RpSampleFight *fight)
{
  RpNode *battles = rp_node_get(root, "battles");
  RpNode *model = fight->battle != NULL ? rp_node_get(battles, fight->battle) : NULL;
  RpNode *staged = rp_node_with(root, "battles", NULL);
  RpNode *battle = rp_node_build(&rp_battle_type, "skin", rp_node_new_text(fight->skin), NULL);
  Company company;

  model = model != NULL ? model : rp_node_get_nth(battles, 0);
  rp_record_put(&staged, "machines", NULL);
  if (rp_node_get_length(rp_node_get(root, "statuses")) == 0)
    rp_record_put(&staged, "statuses", rp_node_ref(rp_node_get(get_script(), "statuses")));
  silence(&staged, "characters");
  silence(&staged, "statuses");
  put_words(&staged);
  company = (Company){ staged };
  if (gather(&company, model))
    rp_record_put(&battle, "arena", rp_node_ref(rp_node_get(model, "arena")));
  make_up_stats(&company, rp_node_get(rp_node_get(root, "skins"), fight->skin));
  rp_record_put(&battle, "commands", build_commands(&company, fight->winner));
  rp_record_put(&battle, "cast", company.cast);
  rp_record_put_at(&staged, "/battles/sample", battle);
  return staged;
}
