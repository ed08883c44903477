#include "command.h"

#include "../base/arithmetic.h"
#include "../base/name-table.h"
#include "../program/format.h"
#include "spelling.h"

#define MAX_COUNT 1000000000
#define MAX_PIXELS 1000000
#define MAX_SLOT 10000
#define MAX_WAVE 1000000

static const RpRange cells = { 0, RP_MAX_GRID_SIDE - 1 };

/* A result has the keys up to HP, a hit those from HURT to HP, and a command all but HITS. */
typedef enum {
  HITS,
  TARGET,
  STATUS,
  CURE,
  STATUSES,
  CHANGES,
  HURT,
  HEAL,
  CRIT,
  MISS,
  HP,
  ATTACKER,
  CMD,
  RESULTS,
  TOGETHER,
  ROUND,
  EVENT,
  REACTS_TO,
  PATH,
  CELL,
  SLIDE,
  PAYS,
  TURN_ORDER,
  AS,
  N_KEYS,
} Key;

static const RpKey keys[N_KEYS] = {
  "hits",  "target",    "status", "cure",     "statuses", "changes", "hurt",       "heal",
  "crit",  "miss",      "hp",     "attacker", "cmd",      "results", "together",   "round",
  "event", "reacts_to", "path",   "cell",     "slide",    "pays",    "turn_order", "as",
};

typedef struct {
  const RpJsonValue *of[N_KEYS];
} Members;

/* A key such as "target" holds one value or a list of them. */
static int32_t
count_values(const RpJsonValue *value)
{
  return value == NULL ? 0 : value->type == RP_JSON_ARRAY ? value->n_children : 1;
}

#define FOR_EACH_VALUE(item, value)                                                             \
  for (const RpJsonValue *(item) = (value) != NULL ? (value) + ((value)->type == RP_JSON_ARRAY) \
                                                   : NULL;                                      \
       (item) != NULL && (item) < (value) + (value)->extent; (item) += (item)->extent)

/* A table has both columns in every row, so the one that is not 0 counts; of both, the
 * difference. */
static RpHit
read_hit(RpReader *reader, const Members *members)
{
  int64_t hurt = rp_read_whole(reader, members->of[HURT]);
  int64_t heal = rp_read_whole(reader, members->of[HEAL]);
  RpHit hit = { .has_hp = members->of[HP] != NULL };

  hit.crit = rp_read_truth(reader, members->of[CRIT]);
  hit.hp = rp_read_whole(reader, members->of[HP]);
  if (rp_read_truth(reader, members->of[MISS])) {
    hit.kind = RP_HIT_MISS;
  } else if (members->of[HURT] != NULL && (hurt != 0 || heal == 0)) {
    hit.kind = RP_HIT_HURT;
    hit.amount = rp_subtract(hurt, heal, NULL);
  } else if (members->of[HEAL] != NULL) {
    hit.kind = RP_HIT_HEAL;
    hit.amount = heal;
  }
  return hit;
}

static void
read_hits(RpReader *reader, const RpJsonValue *list, RpResult *result)
{
  RpHit *hits = rp_reader_expect(reader, list, RP_JSON_ARRAY) != NULL
                    ? rp_scratch_take(&reader->scratch, list->n_children, sizeof(RpHit))
                    : NULL;

  if (hits == NULL)
    return;
  RP_JSON_FOR_EACH (item, list) {
    Members members = { 0 };

    rp_reader_sort_members(reader, item, keys + HURT, HP + 1 - HURT, members.of + HURT, NULL);
    hits[result->n_hits++] = read_hit(reader, &members);
  }
  result->hits = hits;
}

static void
read_statuses(RpReader *reader, const Members *members, RpResult *result)
{
  size_t count = (size_t)count_values(members->of[STATUS]) + count_values(members->of[CURE]);
  RpValue *statuses = rp_scratch_take(&reader->scratch, count, sizeof(RpValue));

  for (Key key = STATUS; key <= CURE && statuses != NULL; key++) {
    FOR_EACH_VALUE (item, members->of[key]) {
      const char *name = rp_read_name(reader, item);

      if (name != NULL)
        statuses[result->n_statuses++] = (RpValue){ name, .number = key == STATUS };
    }
  }
  result->statuses = statuses;
}

static RpStatusCounts
read_counts(RpReader *reader, const RpJsonValue *json)
{
  enum {
    NAME,
    STACKS,
    TURNS,
    ABSORB,
    N_COUNT_KEYS,
  };
  static const RpKey count_keys[N_COUNT_KEYS] = { "name", "stacks", "turns", "absorb" };
  const RpJsonValue *of[N_COUNT_KEYS] = { 0 };
  RpStatusCounts counts;

  rp_reader_sort_members(reader, json, count_keys, N_COUNT_KEYS, of, NULL);
  counts = (RpStatusCounts){ rp_read_name(reader, of[NAME]), of[STACKS] != NULL, of[TURNS] != NULL,
                             of[ABSORB] != NULL };
  counts.stacks = rp_read_within(reader, of[STACKS], (RpRange){ 0, MAX_COUNT });
  counts.turns = rp_read_within(reader, of[TURNS], (RpRange){ -1, MAX_COUNT });
  counts.absorb = rp_read_whole(reader, of[ABSORB]);
  if (of[NAME] == NULL)
    rp_reader_report(reader, RP_SLIP_NO_NAME, json);
  return counts;
}

static void
read_all_counts(RpReader *reader, const RpJsonValue *list, RpResult *result)
{
  RpStatusCounts *counts = rp_reader_expect(reader, list, RP_JSON_ARRAY) != NULL
                               ? rp_scratch_take(&reader->scratch, list->n_children, sizeof *counts)
                               : NULL;

  if (counts == NULL)
    return;
  RP_JSON_FOR_EACH (item, list) {
    counts[result->n_counts] = read_counts(reader, item);
    result->n_counts += counts[result->n_counts].name != NULL;
  }
  result->counts = counts;
}

/* The result that @members state, for nobody yet. */
static RpResult
read_outcome(RpReader *reader, const Members *members)
{
  RpResult result = { .total = read_hit(reader, members) };

  if (members->of[HITS] != NULL)
    read_hits(reader, members->of[HITS], &result);
  if (members->of[CHANGES] != NULL)
    result.changes = rp_read_amounts(reader, members->of[CHANGES], &result.n_changes);
  if (members->of[STATUS] != NULL || members->of[CURE] != NULL)
    read_statuses(reader, members, &result);
  if (members->of[STATUSES] != NULL)
    read_all_counts(reader, members->of[STATUSES], &result);
  return result;
}

static RpResult
read_result(RpReader *reader, const RpJsonValue *json)
{
  Members members = { 0 };
  RpResult result;

  rp_reader_sort_members(reader, json, keys, HP + 1, members.of, NULL);
  result = read_outcome(reader, &members);
  result.target = rp_read_name(reader, members.of[TARGET]);
  if (members.of[TARGET] == NULL)
    rp_reader_report(reader, RP_SLIP_NO_TARGET, json);
  return result;
}

/* The first @n_shared of @count results are for the command's targets. A target that has a result
 * of its own among the rest gets that one instead. Returns how many results are left. */
static int32_t
prefer_own_results(RpReader *reader, RpResult *results, int32_t n_shared, int32_t count)
{
  RpBudget budget = { RP_MAX_RUN_BYTES };
  RpNameTable targets = { 0 };
  int32_t n_kept = 0;

  for (int32_t i = 0; i < n_shared; i++)
    rp_name_table_add(&targets, results[i].target, i, &budget);
  /* Only the first mention of a target is in the table, so it carries the news to the others. */
  for (int32_t i = n_shared; i < count; i++) {
    int32_t first = rp_name_table_find(&targets, results[i].target);

    results[i].aimed = first != RP_NONE;
    if (first != RP_NONE)
      results[first].aimed = false;
  }
  for (int32_t i = 0; i < n_shared && !budget.exhausted; i++)
    results[i].aimed = results[rp_name_table_find(&targets, results[i].target)].aimed;
  rp_name_table_clear(&targets);
  reader->scratch.exhausted |= budget.exhausted;

  for (int32_t i = 0; i < count; i++) {
    if (i >= n_shared || results[i].aimed)
      results[n_kept++] = results[i];
  }
  return n_kept;
}

/* The command's own amounts go to each of its targets. */
static void
read_results(RpReader *reader, const Members *members, RpCommand *command)
{
  const RpJsonValue *list = rp_reader_expect(reader, members->of[RESULTS], RP_JSON_ARRAY);
  size_t most = (size_t)count_values(members->of[TARGET]) + count_values(list);
  RpResult *results = rp_scratch_take(&reader->scratch, most, sizeof(RpResult));
  RpResult shared = read_outcome(reader, members);
  int32_t n_shared = 0;
  int32_t count;

  reader->n_listed = results != NULL ? count_values(list) : 0;
  if (results == NULL)
    return;
  shared.aimed = true;
  FOR_EACH_VALUE (item, members->of[TARGET]) {
    shared.target = rp_read_name(reader, item);
    if (shared.target != NULL)
      results[n_shared++] = shared;
  }
  count = n_shared;
  FOR_EACH_VALUE (item, list)
    results[count++] = read_result(reader, item);
  command->results = results;
  command->n_results = n_shared > 0 && count > n_shared
                           ? prefer_own_results(reader, results, n_shared, count)
                           : count;
}

static void
read_walk(RpReader *reader, const Members *members, RpCommand *command)
{
  command->path = rp_read_name(reader, members->of[PATH]);
  if (command->path != NULL && !rp_spelling_is_path(command->path))
    rp_reader_report(reader, RP_SLIP_NOT_PATH, members->of[PATH]);
  command->has_cell =
      rp_read_point(reader, members->of[CELL], cells, &command->column, &command->row);
  command->no_slide = members->of[SLIDE] != NULL && !rp_read_truth(reader, members->of[SLIDE]);
}

static void
read_turn_order(RpReader *reader, const RpJsonValue *list, RpCommand *command)
{
  RpValue *names = rp_scratch_take(&reader->scratch, count_values(list), sizeof(RpValue));

  FOR_EACH_VALUE (item, list) {
    const char *name = rp_read_name(reader, item);

    if (name != NULL && names != NULL)
      names[command->n_turn_order++] = (RpValue){ name };
  }
  command->turn_order = names;
}

static RpSide
read_side(RpReader *reader, const RpJsonValue *value)
{
  const char *word = value != NULL && value->type == RP_JSON_STRING ? value->text : "";

  if (rp_spelling_matches(word, "right"))
    return RP_SIDE_RIGHT;
  if (value != NULL && !rp_spelling_matches(word, "left"))
    rp_reader_report(reader, RP_SLIP_NOT_SIDE, value);
  return RP_SIDE_LEFT;
}

static RpCastEntry
read_entry(RpReader *reader, const RpJsonValue *json)
{
  enum {
    CHARACTER,
    SIDE,
    AT,
    SLOT,
    RESERVE,
    STATS,
    START_CELL,
    FACING,
    THROUGH,
    FIXED_FACING,
    VEHICLE,
    ENCOUNTER,
    TRIGGER,
    WAVE,
    N_ENTRY_KEYS,
  };
  static const RpKey entry_keys[N_ENTRY_KEYS] = {
    "character", "side",    "at",           "slot",    "reserve",   "stats",   "cell",
    "facing",    "through", "fixed_facing", "vehicle", "encounter", "trigger", "wave",
  };
  const RpJsonValue *of[N_ENTRY_KEYS] = { 0 };
  RpCastEntry entry = { 0 };

  rp_reader_sort_members(reader, json, entry_keys, N_ENTRY_KEYS, of, NULL);
  entry.character = rp_read_name(reader, of[CHARACTER]);
  entry.side = read_side(reader, of[SIDE]);
  entry.has_position =
      rp_read_point(reader, of[AT], (RpRange){ -MAX_PIXELS, MAX_PIXELS }, &entry.x, &entry.y);
  entry.slot = rp_read_within(reader, of[SLOT], (RpRange){ 1, MAX_SLOT });
  entry.reserve = rp_read_truth(reader, of[RESERVE]);
  entry.stats = rp_read_amounts(reader, of[STATS], &entry.n_stats);
  entry.has_cell = rp_read_point(reader, of[START_CELL], cells, &entry.column, &entry.row);
  entry.facing = rp_read_within(reader, of[FACING], (RpRange){ 1, RP_N_DIRECTIONS - 1 });
  entry.through = rp_read_truth(reader, of[THROUGH]);
  entry.fixed_facing = rp_read_truth(reader, of[FIXED_FACING]);
  entry.vehicle = rp_read_truth(reader, of[VEHICLE]);
  entry.encounter = rp_read_within(reader, of[ENCOUNTER], (RpRange){ 0, MAX_COUNT });
  entry.trigger = rp_read_name(reader, of[TRIGGER]);
  entry.wave = rp_read_within(reader, of[WAVE], (RpRange){ 1, MAX_WAVE });
  return entry;
}

static void
read_guest(RpReader *reader, const RpJsonValue *json, RpCommand *command)
{
  RpCastEntry *entry = rp_scratch_take(&reader->scratch, 1, sizeof(RpCastEntry));

  if (entry != NULL)
    *entry = read_entry(reader, json);
  command->entry = entry;
  if (command->attacker == NULL)
    rp_reader_report(reader, RP_SLIP_NO_ATTACKER, json);
}

RpCommand
rp_read_command(RpReader *reader, const RpJsonValue *json)
{
  RpCommand command = { 0 };
  Members members = { 0 };

  rp_scratch_reset(&reader->scratch);
  command.n_values = rp_reader_sort_members(reader, json, keys + TARGET, N_KEYS - TARGET,
                                            members.of + TARGET, &command.values);
  command.attacker = rp_read_name(reader, members.of[ATTACKER]);
  command.cmd = rp_read_name(reader, members.of[CMD]);
  command.event = rp_read_name(reader, members.of[EVENT]);
  command.reacts_to = rp_read_name(reader, members.of[REACTS_TO]);
  command.round = rp_read_within(reader, members.of[ROUND], (RpRange){ 0, MAX_COUNT });
  command.together = rp_read_truth(reader, members.of[TOGETHER]);
  if (members.of[PAYS] != NULL)
    command.pays = rp_read_amounts(reader, members.of[PAYS], &command.n_pays);
  if (members.of[TURN_ORDER] != NULL)
    read_turn_order(reader, members.of[TURN_ORDER], &command);
  if (members.of[AS] != NULL)
    read_guest(reader, members.of[AS], &command);
  read_walk(reader, &members, &command);
  read_results(reader, &members, &command);
  if (command.n_results == 0 && (rp_read_whole(reader, members.of[HURT]) != 0 ||
                                 rp_read_whole(reader, members.of[HEAL]) != 0))
    rp_reader_report(reader, RP_SLIP_AIMLESS, json);
  return command;
}

RpCastEntry
rp_read_cast_entry(RpReader *reader, const RpJsonValue *json)
{
  rp_scratch_reset(&reader->scratch);
  return read_entry(reader, json);
}
