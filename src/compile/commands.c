/* Compiling commands: from the keys that a server writes to one result for each actor.
 *
 * A battle may have 100,000 of them, so each record's keys are read in one pass, and a path is only
 * spelled out for a problem. */
#include "compile/compiler.h"
#include "compile/ids.h"
#include "runtime/arithmetic.h"

/* A wrong name in a long list would otherwise bury every other problem. */
#define MAX_PROBLEMS 200

/* The keys of a command, a result and a hit. */
typedef enum {
  ATTACKER,
  TARGET,
  HURT,
  HEAL,
  CRIT,
  MISS,
  HP,
  CMD,
  TOGETHER,
  ROUND,
  EVENT,
  PATH,
  CELL,
  SLIDE,
  STATUS,
  CURE,
  CHANGES,
  RESULTS,
  HITS,
  N_KEYS,
} Key;

static const char *const key_names[N_KEYS] = {
  "attacker", "target",   "hurt",    "heal",    "crit", "miss", "hp",
  "cmd",      "together", "round",   "event",   "path", "cell", "slide",
  "status",   "cure",     "changes", "results", "hits",
};

typedef struct {
  RpNode *of[N_KEYS];
} Keys;

typedef struct {
  RpCompiler *compiler;
  RpNode *battle;
  const char *path; /* of the list */
  GHashTable *cast; /* from an actor's name to its character's own moves, or NULL */
  guint max_problems;
  guint index; /* of the command being compiled */
} Commands;

static Key
find_key(const char *name)
{
  Key key = 0;

  while (key < N_KEYS && (key_names[key][0] != name[0] || !g_str_equal(key_names[key], name)))
    key++;
  return key;
}

static void
add_value(RpCompiler *compiler, RpSlice *slice, const char *name, const char *text, gint64 number)
{
  RpValueRecord value = { rp_compile_string(compiler, name), .number = rp_wide_pack(number) };

  value.text = rp_compile_string(compiler, text);
  rp_compiler_add(compiler, RP_TABLE_VALUE, &value);
  slice->count++;
}

/* Sorts out the keys of @record. Those that its table lacks become @extras, unless that is NULL. */
static Keys
read_keys(RpCompiler *compiler, RpNode *record, RpSlice *extras)
{
  const RpType *type = rp_node_get_record_type(record);
  Keys keys = { 0 };

  for (guint i = 0; i < rp_node_get_length(record); i++) {
    const char *name = rp_node_get_key(record, i);
    RpNode *value = rp_node_get_nth(record, i);
    Key key = find_key(name);

    if (key < N_KEYS && (key <= CMD || rp_type_find_field(type, name) != NULL))
      keys.of[key] = value;
    else if (extras != NULL && rp_node_get_kind(value) == RP_NODE_NUMBER)
      add_value(compiler, extras, name, NULL, (gint64)CLAMP(rp_node_as_number(value), -9e18, 9e18));
    else if (extras != NULL && rp_node_get_kind(value) < RP_NODE_LIST)
      add_value(compiler, extras, name, rp_node_as_text(value), rp_node_as_int(value));
  }
  return keys;
}

/* The path of the command, or of its @result unless that is RP_NONE; or NULL after too many
 * problems. */
static char *
locate(const Commands *commands, int result)
{
  if (commands->compiler->problems->len >= commands->max_problems)
    return NULL;
  if (result == RP_NONE)
    return rp_path_index(commands->path, commands->index);
  return g_strdup_printf("%s/%u/results/%d", commands->path, commands->index, result);
}

static void
fail_reference(const Commands *commands, RpNames names, const char *name, int result, Key key)
{
  g_autofree char *path = locate(commands, result);

  if (path != NULL)
    rp_compiler_fail_reference(commands->compiler, names, name, path, key_names[key]);
}

static int
compile_actor(const Commands *commands, const char *name, int result, Key key)
{
  if (name != NULL && !g_hash_table_contains(commands->cast, name))
    fail_reference(commands, RP_NAMES_ACTOR, name, result, key);
  return rp_compile_string(commands->compiler, name);
}

/* A table has both columns in every row, so the one that is not 0 counts; of both, the
 * difference. */
static RpHitRecord
compile_hit(const Keys *keys)
{
  gint64 hurt = rp_node_as_int(keys->of[HURT]);
  gint64 heal = rp_node_as_int(keys->of[HEAL]);
  RpHitRecord hit = { .crit = (int)rp_node_as_int(keys->of[CRIT]),
                      .has_hp = keys->of[HP] != NULL,
                      .hp = rp_wide_pack(rp_node_as_int(keys->of[HP])) };

  if (rp_node_as_int(keys->of[MISS])) {
    hit.kind = RP_HIT_MISS;
  } else if (keys->of[HURT] != NULL && (hurt != 0 || heal == 0)) {
    hit.kind = RP_HIT_HURT;
    hit.amount = rp_wide_pack(rp_subtract(hurt, heal, NULL));
  } else if (keys->of[HEAL] != NULL) {
    hit.kind = RP_HIT_HEAL;
    hit.amount = rp_wide_pack(heal);
  }
  return hit;
}

static void
add_statuses(RpCompiler *compiler, RpSlice *slice, RpNode *names, gboolean on)
{
  for (guint i = 0; i < rp_node_count_values(names); i++) {
    const char *name = rp_node_as_text(rp_node_get_value(names, i));

    rp_compile_status(compiler, name);
    add_value(compiler, slice, name, NULL, on);
  }
}

/* The result that @keys state, for nobody yet. */
static RpResultRecord
compile_outcome(RpCompiler *compiler, const Keys *keys)
{
  RpResultRecord result = { .total = compile_hit(keys),
                            .hits = rp_compiler_open_slice(compiler, RP_TABLE_HIT) };

  for (; result.hits.count < (int)rp_node_get_length(keys->of[HITS]); result.hits.count++) {
    Keys hit_keys = read_keys(compiler, rp_node_get_nth(keys->of[HITS], result.hits.count), NULL);
    RpHitRecord hit = compile_hit(&hit_keys);

    rp_compiler_add(compiler, RP_TABLE_HIT, &hit);
  }
  result.changes = rp_compile_stats(compiler, keys->of[CHANGES]);
  result.statuses = rp_compiler_open_slice(compiler, RP_TABLE_VALUE);
  add_statuses(compiler, &result.statuses, keys->of[STATUS], TRUE);
  add_statuses(compiler, &result.statuses, keys->of[CURE], FALSE);
  return result;
}

static gboolean
is_listed(RpNode *names, const char *name)
{
  for (guint i = 0; i < rp_node_count_values(names); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get_value(names, i)), name) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_own_result(const Keys *command, const char *name)
{
  for (guint i = 0; i < rp_node_get_length(command->of[RESULTS]); i++) {
    if (g_strcmp0(rp_node_get_text(rp_node_get_nth(command->of[RESULTS], i), "target"), name) == 0)
      return TRUE;
  }
  return FALSE;
}

static void
add_listed_result(const Commands *commands, const Keys *command, int index)
{
  RpNode *node = rp_node_get_nth(command->of[RESULTS], index);
  Keys keys = read_keys(commands->compiler, node, NULL);
  const char *target = rp_node_as_text(keys.of[TARGET]);
  RpResultRecord result = compile_outcome(commands->compiler, &keys);
  g_autofree char *path = target == NULL ? locate(commands, index) : NULL;

  if (path != NULL)
    rp_compiler_require(commands->compiler, node, path);
  result.target = compile_actor(commands, target, index, TARGET);
  result.aimed = is_listed(command->of[TARGET], target);
  rp_compiler_add(commands->compiler, RP_TABLE_RESULT, &result);
}

/* The command's own amounts go to each target that has no result of its own. */
static RpSlice
compile_results(const Commands *commands, const Keys *command)
{
  RpCompiler *compiler = commands->compiler;
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_RESULT);
  RpResultRecord shared = compile_outcome(compiler, command);

  shared.aimed = TRUE;
  for (guint i = 0; i < rp_node_count_values(command->of[TARGET]); i++) {
    const char *target = rp_node_as_text(rp_node_get_value(command->of[TARGET], i));

    shared.target = compile_actor(commands, target, RP_NONE, TARGET);
    if (!has_own_result(command, target))
      rp_compiler_add(compiler, RP_TABLE_RESULT, &shared);
  }
  for (guint i = 0; i < rp_node_get_length(command->of[RESULTS]); i++)
    add_listed_result(commands, command, (int)i);
  slice.count = rp_compiler_open_slice(compiler, RP_TABLE_RESULT).first - slice.first;
  return slice;
}

static int
compile_cmd(const Commands *commands, const Keys *keys)
{
  const char *attacker = rp_node_as_text(keys->of[ATTACKER]);
  const char *cmd =
      keys->of[CMD] != NULL ? rp_node_as_text(keys->of[CMD]) : rp_words[RP_WORD_ATTACK];
  RpNode *own_moves = attacker != NULL ? g_hash_table_lookup(commands->cast, attacker) : NULL;

  if (rp_node_get(own_moves, cmd) == NULL && rp_compile_skill(commands->compiler, cmd) == RP_NONE)
    fail_reference(commands, RP_NAMES_MOVE, cmd, RP_NONE, CMD);
  return rp_compile_string(commands->compiler, cmd);
}

static void
check_command(const Commands *commands, RpNode *node, const Keys *keys,
              const RpCommandRecord *record)
{
  gboolean is_aimless = record->results.count == 0 && (rp_node_as_int(keys->of[HURT]) != 0 ||
                                                       rp_node_as_int(keys->of[HEAL]) != 0);
  g_autofree char *path = is_aimless || keys->of[PATH] != NULL || keys->of[CELL] != NULL
                              ? locate(commands, RP_NONE)
                              : NULL;

  if (path == NULL)
    return;
  if (is_aimless)
    rp_compiler_fail(commands->compiler, "no-impact", path, "target",
                     _("The command has an amount, but no target for it to land on"));
  rp_compiler_check_walk(commands->compiler, node, path);
  rp_compiler_check_cell(commands->compiler, commands->battle, node, path);
}

static void
compile_command(const Commands *commands, RpNode *node)
{
  RpCompiler *compiler = commands->compiler;
  RpSlice extras = rp_compiler_open_slice(compiler, RP_TABLE_VALUE);
  Keys keys = read_keys(compiler, node, &extras);
  RpCommandRecord record = {
    .round = (int)rp_node_as_int(keys.of[ROUND]),
    .together = (int)rp_node_as_int(keys.of[TOGETHER]),
    .no_slide = keys.of[SLIDE] != NULL && !rp_node_as_int(keys.of[SLIDE]),
    .has_cell = keys.of[CELL] != NULL,
    .column = rp_node_as_point(keys.of[CELL]).x,
    .row = rp_node_as_point(keys.of[CELL]).y,
    .values = extras,
  };

  record.attacker = compile_actor(commands, rp_node_as_text(keys.of[ATTACKER]), RP_NONE, ATTACKER);
  record.cmd = compile_cmd(commands, &keys);
  record.event = rp_compile_string(compiler, rp_node_as_text(keys.of[EVENT]));
  record.path = rp_compile_string(compiler, rp_node_as_text(keys.of[PATH]));
  record.results = compile_results(commands, &keys);
  check_command(commands, node, &keys, &record);
  rp_compiler_add(compiler, RP_TABLE_COMMAND, &record);
}

static GHashTable *
index_cast(const RpCompiler *compiler, RpNode *cast)
{
  GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    const char *character = rp_id_resolve(compiler->root, "characters",
                                          rp_node_get_text(rp_node_get_nth(cast, i), "character"));

    g_hash_table_insert(
        index, (gpointer)rp_node_get_key(cast, i),
        rp_node_get(rp_node_get(rp_node_get(compiler->root, "characters"), character), "moves"));
  }
  return index;
}

RpSlice
rp_compile_commands(RpCompiler *compiler, RpNode *battle, const char *path)
{
  g_autofree char *list_path = rp_path_join(path, "commands", NULL);
  g_autoptr(GHashTable) cast = index_cast(compiler, rp_node_get(battle, "cast"));
  RpNode *list = rp_node_get(battle, "commands");
  Commands commands = { compiler, battle, list_path, cast, compiler->problems->len + MAX_PROBLEMS };
  RpSlice slice = { rp_compiler_open_slice(compiler, RP_TABLE_COMMAND).first,
                    (int)rp_node_get_length(list) };

  for (; commands.index < rp_node_get_length(list); commands.index++)
    compile_command(&commands, rp_node_get_nth(list, commands.index));
  return slice;
}
