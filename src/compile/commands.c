/* Storing a battle's cast and commands as the runtime's reader understands them, with what they
 * refer to.
 *
 * A battle may have 100,000 commands, so a path is only spelled out for a problem. */
#include "compile/compiler.h"
#include "compile/ids.h"
#include "compile/node-json.h"
#include "runtime/reading/command.h"

/* A wrong name in a long list would otherwise bury every other problem. */
#define MAX_PROBLEMS 200

/* A battle's cast or its commands, at one of them. */
typedef struct {
  RpCompiler *compiler;
  RpNode *battle;
  RpNode *all;
  char *path; /* of all */
  guint index;
  guint max_problems;
  guint n_actors;  /* the cast, and those that the commands so far add */
  RpNodeJson json; /* of the one at the index */
  RpReader reader;
} Rows;

typedef struct {
  int string;
  RpNode *own_moves; /* of its character */
  gboolean has_left;
} Actor;

/* The path of the row, or of the place @below it; or NULL after too many problems. */
static char *
locate(const Rows *rows, const char *below)
{
  const char *name = rp_node_get_key(rows->all, rows->index);
  g_autofree char *row = NULL;

  if (rows->compiler->problems->len >= rows->max_problems)
    return NULL;
  row =
      name != NULL ? rp_path_join(rows->path, name, NULL) : rp_path_index(rows->path, rows->index);
  return g_strconcat(row, below, NULL);
}

static void
list_slip(const RpSlip *slip, void *user_data)
{
  const Rows *rows = user_data;
  RpMessage place = { "" };
  RpMessage reason = { "" };
  g_autofree char *path = NULL;

  rp_slip_add_place(&place, rows->json.values, slip->value);
  rp_slip_add_reason(&reason, slip);
  path = locate(rows, place.text);
  if (path == NULL)
    return;
  if (slip->kind == RP_SLIP_NO_TARGET || slip->kind == RP_SLIP_NO_NAME)
    rp_compiler_require(rows->compiler, rp_path_lookup(rows->compiler->root, path), path);
  else if (slip->kind == RP_SLIP_AIMLESS)
    rp_compiler_fail(rows->compiler, "no-impact", path, "target",
                     _("The command has an amount, but no target for it to land on"));
  else if (slip->kind == RP_SLIP_NOT_PATH)
    rp_compiler_fail_path(rows->compiler, path, NULL);
  else
    rp_compiler_fail(rows->compiler, "bad-value", path, NULL, _("A game cannot read this: %s"),
                     reason.text);
}

static void
rows_init(Rows *rows, RpCompiler *compiler, RpNode *battle, const char *path, const char *key)
{
  *rows = (Rows){ compiler,
                  battle,
                  rp_node_get(battle, key),
                  rp_path_join(path, key, NULL),
                  .max_problems = compiler->problems->len + MAX_PROBLEMS,
                  .reader = { list_slip, rows } };
}

static void
rows_clear(Rows *rows)
{
  if (rows->reader.scratch.exhausted)
    g_error("Out of memory");
  g_free(rows->path);
  rp_node_json_clear(&rows->json);
  rp_scratch_clear(&rows->reader.scratch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rows, rows_clear)

static const RpJsonValue *
get_json(Rows *rows)
{
  return rp_node_json_fill(&rows->json, rp_node_get_nth(rows->all, rows->index));
}

static void
fail_reference(const Rows *rows, RpNames names, const char *name, const char *below)
{
  g_autofree char *path = locate(rows, below);

  if (path != NULL)
    rp_compiler_fail_reference(rows->compiler, names, name, path, NULL);
}

static void
check_cell(const Rows *rows, const char *below)
{
  g_autofree char *path = locate(rows, below);

  if (path != NULL)
    rp_compiler_check_cell(rows->compiler, rows->battle,
                           rp_path_lookup(rp_node_get_nth(rows->all, rows->index), below), path);
}

/* @compile_name makes each name a stat or a status, unless it is NULL. */
static RpSlice
store_values(RpCompiler *compiler, const RpValue *values, int count,
             int (*compile_name)(RpCompiler *compiler, const char *name))
{
  RpSlice slice = { 0 };

  for (; slice.count < count; slice.count++) {
    const RpValue *value = &values[slice.count];
    RpValueRecord record = { .number = rp_wide_pack(value->number) };

    if (compile_name != NULL)
      compile_name(compiler, value->name);
    record.name = rp_compile_string(compiler, value->name);
    record.text = rp_compile_string(compiler, value->text);
    slice.first = rp_compiler_add(compiler, RP_TABLE_VALUE, &record) - slice.count;
  }
  return slice;
}

/* ---- The cast ---- */

/* The entry is the row itself, or at the place @below it. */
static int
store_cast_entry(const Rows *rows, const RpCastEntry *entry, const char *name, const char *below)
{
  g_autofree char *character = g_strconcat(below, "/character", NULL);
  RpCompiler *compiler = rows->compiler;
  RpCastRecord record = {
    .name = rp_compile_string(compiler, name),
    .side = entry->side,
    .slot = entry->slot,
    .has_position = entry->has_position,
    .x = entry->x,
    .y = entry->y,
    .has_cell = entry->has_cell,
    .column = entry->column,
    .row = entry->row,
    .reserve = entry->reserve,
    .wave = entry->wave,
    .facing = entry->facing,
    .through = entry->through,
    .fixed_facing = entry->fixed_facing,
    .vehicle = entry->vehicle,
    .encounter = entry->encounter,
  };

  record.character = rp_compile_string(compiler, entry->character);
  record.trigger = rp_compile_string(compiler, entry->trigger);
  record.stats = store_values(compiler, entry->stats, entry->n_stats, rp_compile_stat);
  if (entry->character != NULL &&
      rp_compile_id(compiler, &rp_characters, entry->character) == RP_NONE)
    fail_reference(rows, RP_NAMES_CHARACTER, entry->character, character);
  if (entry->wave > 1) {
    rp_compile_skill(compiler, RP_MOVE_VANISH);
    rp_compile_skill(compiler, RP_MOVE_ENTER);
  }
  if (entry->has_cell)
    check_cell(rows, below);
  return rp_compiler_add(compiler, RP_TABLE_CAST, &record);
}

RpSlice
rp_compile_cast(RpCompiler *compiler, RpNode *battle, const char *path)
{
  g_auto(Rows) rows;
  int first = rp_compiler_open_slice(compiler, RP_TABLE_CAST).first;

  rows_init(&rows, compiler, battle, path, "cast");
  rows.max_problems = G_MAXUINT;
  if (rp_node_get_length(rows.all) > RP_MAX_ACTORS)
    rp_compiler_fail(compiler, "too-large", path, "cast", _("A battle may have at most %d actors"),
                     RP_MAX_ACTORS);
  for (; rows.index < MIN(rp_node_get_length(rows.all), RP_MAX_ACTORS); rows.index++) {
    RpCastEntry entry = rp_read_cast_entry(&rows.reader, get_json(&rows));

    store_cast_entry(&rows, &entry, rp_node_get_key(rows.all, rows.index), "");
  }
  return (RpSlice){ first, (int)rows.index };
}

static void
index_actor(RpCompiler *compiler, GHashTable *index, const char *name, const char *character)
{
  RpNode *characters = rp_node_get(compiler->root, "characters");
  RpNode *record = rp_node_get(characters, rp_id_resolve(compiler->root, "characters", character));
  Actor actor = { rp_compile_string(compiler, name), rp_node_get(record, "moves") };

  g_hash_table_insert(index, g_strdup(name), g_memdup2(&actor, sizeof actor));
}

/* From the name of each actor to its Actor. */
static GHashTable *
index_cast(RpCompiler *compiler, RpNode *cast)
{
  GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < rp_node_get_length(cast); i++)
    index_actor(compiler, index, rp_node_get_key(cast, i),
                rp_node_get_text(rp_node_get_nth(cast, i), "character"));
  return index;
}

/* ---- Commands ---- */

/* The actor called @name, which may be NULL. One that the cast lacks is a problem at @key of the
 * command, or of its @listed result unless that is negative. */
static Actor
find_actor(const Rows *rows, GHashTable *cast, const char *name, int listed, const char *key)
{
  const Actor *actor = name != NULL ? g_hash_table_lookup(cast, name) : &(Actor){ RP_NONE };
  g_autofree char *below = NULL;
  g_autofree char *path = NULL;

  if (actor != NULL && !actor->has_left)
    return *actor;
  below = listed < 0 ? g_strconcat("/", key, NULL) : g_strdup_printf("/results/%d/%s", listed, key);
  if (actor == NULL)
    fail_reference(rows, RP_NAMES_ACTOR, name, below);
  else if ((path = locate(rows, below)) != NULL)
    rp_compiler_fail(rows->compiler, "unknown-reference", path, NULL,
                     _("“%s” has left the battle, and has not joined again"), name);
  return (Actor){ rp_compile_string(rows->compiler, name) };
}

static RpHitRecord
pack_hit(const RpHit *hit)
{
  return (RpHitRecord){ .kind = hit->kind,
                        .amount = rp_wide_pack(hit->amount),
                        .crit = hit->crit,
                        .has_hp = hit->has_hp,
                        .hp = rp_wide_pack(hit->hp) };
}

static RpSlice
store_counts(RpCompiler *compiler, const RpStatusCounts *counts, int count)
{
  RpSlice slice = { 0 };

  for (; slice.count < count; slice.count++, counts++) {
    RpCountsRecord record = { rp_compile_string(compiler, counts->name),
                              counts->has_stacks,
                              rp_wide_pack(counts->stacks),
                              counts->has_turns,
                              rp_wide_pack(counts->turns),
                              counts->has_absorb,
                              rp_wide_pack(counts->absorb) };

    rp_compile_status(compiler, counts->name);
    slice.first = rp_compiler_add(compiler, RP_TABLE_COUNTS, &record) - slice.count;
  }
  return slice;
}

/* The record of @result, for nobody yet. */
static RpResultRecord
store_outcome(RpCompiler *compiler, const RpResult *result)
{
  RpResultRecord record = { .aimed = result->aimed, .total = pack_hit(&result->total) };

  for (; record.hits.count < result->n_hits; record.hits.count++) {
    RpHitRecord hit = pack_hit(&result->hits[record.hits.count]);

    record.hits.first = rp_compiler_add(compiler, RP_TABLE_HIT, &hit) - record.hits.count;
  }
  record.changes = store_values(compiler, result->changes, result->n_changes, rp_compile_stat);
  record.statuses = store_values(compiler, result->statuses, result->n_statuses, rp_compile_status);
  record.counts = store_counts(compiler, result->counts, result->n_counts);
  return record;
}

static RpSlice
store_results(const Rows *rows, GHashTable *cast, const RpCommand *command)
{
  int n_shared = command->n_results - rows->reader.n_listed;
  RpResultRecord record = { 0 };
  RpSlice slice = { 0 };

  for (; slice.count < command->n_results; slice.count++) {
    const RpResult *result = &command->results[slice.count];

    if (slice.count == 0 || slice.count >= n_shared)
      record = store_outcome(rows->compiler, result);
    record.target = find_actor(rows, cast, result->target, slice.count - n_shared, "target").string;
    slice.first = rp_compiler_add(rows->compiler, RP_TABLE_RESULT, &record) - slice.count;
  }
  return slice;
}

/* The built-in move "end" takes whoever stands for any word that it does not know. */
static void
check_winner(const Rows *rows)
{
  RpNode *winner = rp_node_get(rp_node_get_nth(rows->all, rows->index), "winner");
  g_autofree char *path = locate(rows, "/winner");

  if (path != NULL && winner != NULL &&
      rp_node_get(rp_node_get(rows->compiler->root, "moves"), "end") == NULL &&
      rp_names_find(rp_winner_names, rp_node_as_text(winner)) == RP_NONE)
    rp_compiler_fail(rows->compiler, "bad-value", path, NULL,
                     _("The winner is “left”, “right” or “draw”"));
}

/* Whether @command is the built-in one called @word, for which no move is named. */
static gboolean
is_built_in(const Rows *rows, GHashTable *cast, const RpCommand *command, const char *word)
{
  const Actor *attacker;

  if (g_strcmp0(command->cmd, word) != 0 || rp_compile_skill(rows->compiler, word) != RP_NONE)
    return FALSE;
  attacker = command->attacker != NULL ? g_hash_table_lookup(cast, command->attacker) : NULL;
  return attacker == NULL || rp_node_get(attacker->own_moves, word) == NULL;
}

/* Has the attacker of @command join, if it does. Returns the entry that the command states. */
static RpSlice
store_guest(Rows *rows, GHashTable *cast, const RpCommand *command)
{
  g_autofree char *path = NULL;
  Actor *before;

  if (command->attacker == NULL ||
      (command->entry == NULL && !is_built_in(rows, cast, command, RP_CMD_JOIN)))
    return (RpSlice){ 0 };
  if (rows->n_actors++ == RP_MAX_ACTORS && (path = locate(rows, "")) != NULL)
    rp_compiler_fail(rows->compiler, "too-large", path, NULL,
                     _("A battle may have at most %d actors"), RP_MAX_ACTORS);
  before = g_hash_table_lookup(cast, command->attacker);
  if (before != NULL)
    before->has_left = FALSE;
  if (command->entry == NULL)
    return (RpSlice){ 0 };
  index_actor(rows->compiler, cast, command->attacker, command->entry->character);
  return (RpSlice){ store_cast_entry(rows, command->entry, command->attacker, "/as"), 1 };
}

/* Compiles the move of a built-in join or leave. Returns whether @command is one. */
static gboolean
store_turnover(const Rows *rows, GHashTable *cast, const RpCommand *command)
{
  gboolean leaves = is_built_in(rows, cast, command, RP_CMD_LEAVE);
  g_autofree char *path = NULL;

  if (!leaves && !is_built_in(rows, cast, command, RP_CMD_JOIN))
    return FALSE;
  rp_compile_skill(rows->compiler, leaves ? RP_MOVE_VANISH : RP_MOVE_ENTER);
  if (command->entry != NULL && command->entry->reserve)
    rp_compile_skill(rows->compiler, rp_words[RP_WORD_PASS]);
  if (command->attacker == NULL && command->entry == NULL && (path = locate(rows, "")) != NULL)
    rp_compiler_fail(rows->compiler, "bad-value", path, "attacker",
                     _("“%s” needs an attacker, who joins or leaves"), command->cmd);
  return TRUE;
}

static void
note_leave(const Rows *rows, GHashTable *cast, const RpCommand *command)
{
  if (command->attacker != NULL && is_built_in(rows, cast, command, RP_CMD_LEAVE) &&
      g_hash_table_contains(cast, command->attacker))
    ((Actor *)g_hash_table_lookup(cast, command->attacker))->has_left = TRUE;
}

static void
store_command(Rows *rows, GHashTable *cast, const RpCommand *command)
{
  RpCompiler *compiler = rows->compiler;
  RpSlice entries = store_guest(rows, cast, command);
  Actor attacker = find_actor(rows, cast, command->attacker, RP_NONE, "attacker");
  const char *cmd = command->cmd != NULL ? command->cmd : rp_words[RP_WORD_ATTACK];
  RpCommandRecord record = {
    .attacker = attacker.string,
    .cmd = rp_compile_string(compiler, cmd),
    .round = command->round,
    .together = command->together,
    .no_slide = command->no_slide,
    .has_cell = command->has_cell,
    .column = command->column,
    .row = command->row,
    .entries = entries,
  };

  if (rp_node_get(attacker.own_moves, cmd) == NULL && rp_compile_skill(compiler, cmd) == RP_NONE &&
      !store_turnover(rows, cast, command))
    fail_reference(rows, RP_NAMES_MOVE, cmd, "/cmd");
  if (g_str_equal(cmd, "end"))
    check_winner(rows);
  record.event = rp_compile_string(compiler, command->event);
  record.reacts_to = rp_compile_string(compiler, command->reacts_to);
  record.path = rp_compile_string(compiler, command->path);
  record.values = store_values(compiler, command->values, command->n_values, NULL);
  record.pays = store_values(compiler, command->pays, command->n_pays, rp_compile_stat);
  record.turn_order = store_values(compiler, command->turn_order, command->n_turn_order, NULL);
  for (int i = 0; i < command->n_turn_order; i++)
    find_actor(rows, cast, command->turn_order[i].name, RP_NONE, "turn_order");
  record.results = store_results(rows, cast, command);
  if (command->has_cell)
    check_cell(rows, "");
  rp_compiler_add(compiler, RP_TABLE_COMMAND, &record);
  note_leave(rows, cast, command);
}

RpSlice
rp_compile_commands(RpCompiler *compiler, RpNode *battle, const char *path)
{
  g_autoptr(GHashTable) cast = index_cast(compiler, rp_node_get(battle, "cast"));
  g_auto(Rows) rows;
  int first = rp_compiler_open_slice(compiler, RP_TABLE_COMMAND).first;

  rows_init(&rows, compiler, battle, path, "commands");
  rows.n_actors = g_hash_table_size(cast);
  for (; rows.index < rp_node_get_length(rows.all); rows.index++) {
    RpCommand command = rp_read_command(&rows.reader, get_json(&rows));

    store_command(&rows, cast, &command);
  }
  return (RpSlice){ first, (int)rows.index };
}
