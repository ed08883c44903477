#include "actions.h"

#include <stdlib.h>
#include <string.h>

#include "../base/arithmetic.h"
#include "../reading/spelling.h"
#include "units.h"

/* All that one action does to one unit. Several results for it become its hits. */
typedef struct {
  RpUnit *unit;
  bool is_target, leaves;
  RpArray hits;   /* RpHits */
  RpArray gained; /* RpValues, like the next */
  RpArray lost;
  RpArray counts; /* RpStatusCounts */
} Tally;

typedef struct {
  RpReading *reading;
  bool knows_units; /* the battle is under way */
  RpArray tallies;  /* those past @n_tallies only keep their memory */
  /* Of the action that is being read */
  const RpReportRow *row;
  RpUnit *attacker;
  int32_t n_tallies;
  bool has_results, is_kept;
  bool harms, heals, revives;
  bool needs_revive; /* only that move knows how much health somebody comes back with */
  /* Of the result that is being read */
  int n_outer_lanes;
  bool owes_statuses;
} Action;

/* What a result states about one hit. */
typedef struct {
  RpHit hit;
  RpDecimal loss, hp;
} Blow;

static Tally *
get_nth_tally(const Action *action, int32_t index)
{
  return RP_AT(&action->tallies, Tally, index);
}

/* Returns NULL without memory. */
static Tally *
get_tally(Action *action, RpUnit *unit)
{
  Tally *tally;

  if (unit->tally != RP_NONE)
    return get_nth_tally(action, unit->tally);
  if (action->n_tallies == action->tallies.end &&
      !RP_APPEND(&action->tallies, &action->reading->budget, Tally, NULL))
    return NULL;
  unit->tally = action->n_tallies++;
  unit->entry = RP_NONE;
  tally = get_nth_tally(action, unit->tally);
  tally->unit = unit;
  tally->is_target = tally->leaves = false;
  tally->hits.end = tally->gained.end = tally->lost.end = tally->counts.end = 0;
  return tally;
}

/* ---- Statuses ---- */

static int32_t
count_values(const RpJsonValue *values)
{
  return values == NULL ? 0 : values->type == RP_JSON_ARRAY ? values->n_children : 1;
}

/* The item of @values at @index, or else the only one; or NULL. */
static const RpJsonValue *
get_value(const RpReportRow *row, const RpJsonValue *values, int32_t index)
{
  index = count_values(values) == 1 ? 0 : index;
  if (index >= count_values(values))
    return NULL;
  if (values->type == RP_JSON_ARRAY)
    values = rp_json_get_item(values, index, &row->reading->bookmarks);
  return values->type != RP_JSON_NULL ? values : NULL;
}

static const char *
read_status(const RpReportRow *row, const RpJsonValue *value)
{
  RpReading *reading = row->reading;
  const char *code = rp_code_from_value(value, &reading->scratch);
  int32_t known = rp_row_decode(row, &reading->statuses, code);

  if (known != RP_NONE || code == NULL)
    return rp_reading_get_string(reading, known);
  return rp_code_join(code, "", &reading->mapped.parts);
}

static void
add_counts(const Action *action, const RpReportRow *row, Tally *tally, const char *name,
           int32_t index)
{
  const RpMappedResults *keys = &row->reading->mapping->results;
  const RpJsonValue *stacks = rp_row_get_several(row, keys->stacks, action->n_outer_lanes);
  const RpJsonValue *turns = rp_row_get_several(row, keys->turns, action->n_outer_lanes);
  RpStatusCounts counts = { name };

  counts.has_stacks = rp_row_read_count(row, get_value(row, stacks, index), 0, &counts.stacks);
  counts.has_turns = rp_row_read_count(row, get_value(row, turns, index), -1, &counts.turns);
  if ((counts.has_stacks || counts.has_turns) &&
      rp_array_make_room(&tally->counts, sizeof counts, &row->reading->budget))
    *RP_AT(&tally->counts, RpStatusCounts, tally->counts.end++) = counts;
}

static void
add_statuses(const Action *action, const RpReportRow *row, Tally *tally, bool are_gained)
{
  const RpMappedResults *keys = &row->reading->mapping->results;
  const RpJsonValue *values =
      rp_row_get_several(row, are_gained ? keys->status : keys->cure, action->n_outer_lanes);
  RpArray *names = are_gained ? &tally->gained : &tally->lost;

  for (int32_t i = 0; i < count_values(values); i++) {
    const char *name = read_status(row, get_value(row, values, i));

    if (name != NULL &&
        RP_APPEND(names, &row->reading->budget, RpValue, name, .number = are_gained) && are_gained)
      add_counts(action, row, tally, name, i);
  }
}

/* ---- Hits ---- */

/* An RpResultEffect, or RP_NONE if the result has no kind. */
static int32_t
read_effect(const RpReportRow *row)
{
  const char *code = rp_row_get_code(row, row->reading->mapping->results.kind);
  int32_t effect = rp_row_decode(row, &row->reading->kinds, code);

  if (code != NULL && effect == RP_NONE)
    rp_row_fail(row, RP_FLAW_UNKNOWN_KIND, NULL, code);
  return effect;
}

static RpDecimal
negate(RpDecimal number)
{
  return rp_decimal_subtract((RpDecimal){ 0 }, number);
}

static bool
is_healing(const RpMappedResults *keys, int32_t effect, int32_t sign)
{
  if (effect != RP_NONE && effect != RP_EFFECT_SIGNED)
    return effect == RP_EFFECT_HEAL || effect == RP_EFFECT_REVIVE;
  return keys->negative_hurts ? sign > 0 : sign < 0;
}

/* A table has both an amount and a healing in every row, so the one that is not 0 counts; of both,
 * the difference. */
static Blow
read_blow(const RpReportRow *row, int32_t effect)
{
  const RpMappedResults *keys = &row->reading->mapping->results;
  Blow blow = { .hit.crit = rp_row_get_flag(row, keys->crit) || effect == RP_EFFECT_CRIT };
  RpDecimal amount, healing;
  bool has_amount = rp_row_get_amount(row, keys->amount, &amount);
  int32_t sign = rp_decimal_get_sign(amount);

  rp_row_get_amount(row, keys->heal, &healing);
  blow.hit.has_hp = rp_row_get_amount(row, keys->hp, &blow.hp);
  amount = sign < 0 ? negate(amount) : amount;
  if (rp_row_get_flag(row, keys->miss) || effect == RP_EFFECT_MISS) {
    blow.hit.kind = RP_HIT_MISS;
  } else if (rp_decimal_get_sign(healing) != 0) {
    blow.hit.kind = sign != 0 ? RP_HIT_HURT : RP_HIT_HEAL;
    blow.loss = rp_decimal_subtract(amount, healing);
  } else if (has_amount) {
    blow.hit.kind = is_healing(keys, effect, sign) ? RP_HIT_HEAL : RP_HIT_HURT;
    blow.loss = blow.hit.kind == RP_HIT_HEAL ? negate(amount) : amount;
  }
  return blow;
}

/* A revival that states no health gives all of it. */
static void
prepare_revival(Action *action, const RpUnit *unit, Blow *blow)
{
  action->revives = true;
  if (blow->hit.has_hp || rp_decimal_get_sign(blow->loss) != 0)
    return;
  blow->hit = (RpHit){ .has_hp = unit->health.has_most };
  blow->hp = unit->health.most;
  action->needs_revive |= !blow->hit.has_hp;
}

static void
add_hit(Action *action, Tally *tally, const Blow *blow)
{
  RpHit hit = blow->hit;
  int64_t loss =
      rp_exact_health_lose(&tally->unit->health, blow->loss, hit.has_hp ? &blow->hp : NULL);

  hit.amount = hit.kind == RP_HIT_HEAL   ? rp_subtract(0, loss, NULL)
               : hit.kind == RP_HIT_HURT ? loss
                                         : 0;
  hit.hp = rp_decimal_round_up(blow->hp);
  action->harms |= hit.kind == RP_HIT_HURT || hit.kind == RP_HIT_MISS;
  action->heals |= hit.kind == RP_HIT_HEAL;
  action->reading->mapped.n_stated += hit.has_hp;
  if ((hit.kind != RP_HIT_NONE || hit.has_hp || hit.crit) &&
      rp_array_make_room(&tally->hits, sizeof hit, &action->reading->budget))
    *RP_AT(&tally->hits, RpHit, tally->hits.end++) = hit;
}

/* Where no side is stated, harm goes to the other one. What needs no target is the attacker's. */
static RpUnit *
find_target(const Action *action, const RpReportRow *row, int32_t effect, const Blow *blow)
{
  const RpMappedResults *keys = &row->reading->mapping->results;
  bool is_own = effect >= RP_EFFECT_REVIVE;
  int32_t side = RP_NONE;

  if (rp_row_get(row, keys->target) == NULL && is_own)
    return action->attacker;
  if (action->attacker != NULL)
    side = is_own || blow->hit.kind == RP_HIT_HEAL
               ? (int32_t)action->attacker->side
               : RP_SIDE_RIGHT - (int32_t)action->attacker->side;
  if (count_values(rp_row_get(row, keys->target)) == 0 && rp_decimal_get_sign(blow->loss) != 0)
    rp_row_fail(row, RP_FLAW_NO_TARGET, NULL, NULL);
  return rp_units_find(
      row, (RpMention){ keys->target, keys->side, side,
                        !is_own && !blow->hit.has_hp && rp_decimal_get_sign(blow->loss) == 0 });
}

static void
add_plain_command(RpReading *reading, const RpUnit *unit, const char *cmd)
{
  (void)RP_APPEND(&reading->mapped.commands, &reading->budget, RpCommand, unit->name, cmd);
}

/* One that nothing has named before has been waiting for this. */
static void
bring_on(RpReading *reading, RpUnit *unit)
{
  if (unit->entry != RP_NONE)
    RP_AT(&reading->mapped.cast, RpCastEntry, unit->entry)->reserve = true;
  unit->entry = RP_NONE;
  add_plain_command(reading, unit, "enter");
}

static void
add_to_tally(Action *action, const RpReportRow *row, Tally *tally, int32_t effect, Blow *blow)
{
  tally->is_target = true;
  if (effect == RP_EFFECT_REVIVE)
    prepare_revival(action, tally->unit, blow);
  add_hit(action, tally, blow);
  if (action->owes_statuses) {
    add_statuses(action, row, tally, true);
    add_statuses(action, row, tally, false);
  }
  action->owes_statuses = false;
}

static void
read_hit(const RpReportRow *row, void *user_data)
{
  Action *action = user_data;
  int32_t effect = read_effect(row);
  Blow blow;
  RpUnit *target;
  Tally *tally;

  if (effect == RP_EFFECT_SKIP)
    return;
  blow = read_blow(row, effect);
  target = find_target(action, row, effect, &blow);
  action->is_kept |= effect < RP_EFFECT_ENTER;
  if (target != NULL && effect == RP_EFFECT_ENTER) {
    bring_on(row->reading, target);
    return;
  }
  tally = target != NULL ? get_tally(action, target) : NULL;
  if (tally != NULL && effect == RP_EFFECT_LEAVE)
    tally->leaves = true;
  else if (tally != NULL)
    add_to_tally(action, row, tally, effect, &blow);
}

static void
read_target(const RpReportRow *row, void *user_data)
{
  Action *action = user_data;

  action->owes_statuses = true;
  rp_row_split(row, row->reading->mapping->results.amount, read_hit, action);
}

static bool
visit_result(const RpDatum *item, int selector, void *user_data)
{
  Action *action = user_data;
  RpReading *reading = action->reading;
  RpReportRow row =
      item->value == action->row->item->value ? *action->row : (RpReportRow){ reading, item };

  (void)selector;
  action->has_results = true;
  action->n_outer_lanes = row.n_lanes;
  rp_row_split(&row, reading->mapping->results.target, read_target, action);
  return rp_reading_goes_on(reading);
}

/* ---- Commands ---- */

/* A lasting copy of the items of @first and then of @second, which may be NULL. */
static void *
keep(RpReading *reading, const RpArray *first, const RpArray *second, size_t item_size)
{
  size_t n_first = first->end * item_size;
  size_t n_second = second != NULL ? second->end * item_size : 0;
  char *copy = rp_scratch_take(&reading->mapped.parts, n_first + n_second, 1);

  if (copy != NULL && n_first > 0)
    memcpy(copy, first->items, n_first);
  if (copy != NULL && n_second > 0)
    memcpy(copy + n_first, second->items, n_second);
  return copy;
}

static RpResult
make_result(RpReading *reading, const Tally *tally)
{
  RpResult result = { tally->unit->name };

  if (tally->hits.end == 1) {
    result.total = *RP_AT(&tally->hits, RpHit, 0);
  } else {
    result.hits = keep(reading, &tally->hits, NULL, sizeof(RpHit));
    result.n_hits = tally->hits.end;
  }
  result.statuses = keep(reading, &tally->gained, &tally->lost, sizeof(RpValue));
  result.n_statuses = tally->gained.end + tally->lost.end;
  result.counts = keep(reading, &tally->counts, NULL, sizeof(RpStatusCounts));
  result.n_counts = tally->counts.end;
  return result;
}

/* One blow at one unit is aimed at it, even if that is the attacker. */
static void
add_results(const Action *action, RpCommand *command)
{
  RpReading *reading = action->reading;
  RpResult *results = rp_scratch_take(&reading->mapped.parts, action->n_tallies, sizeof(RpResult));

  for (int32_t i = 0; results != NULL && i < action->n_tallies; i++) {
    if (get_nth_tally(action, i)->is_target)
      results[command->n_results++] = make_result(reading, get_nth_tally(action, i));
  }
  if (results != NULL && command->n_results == 1)
    results->aimed = results->n_hits == 0;
  command->results = results;
}

const char *
rp_actions_spell_own_move(RpReading *reading, const char *character, const char *skill)
{
  const char *prefix = rp_code_join(character, "\n", &reading->scratch);

  return prefix != NULL ? rp_code_join(prefix, skill, &reading->scratch) : NULL;
}

static int32_t
find_own_move(const Action *action, const char *skill)
{
  RpReading *reading = action->reading;
  int32_t move;

  if (skill == NULL || action->attacker == NULL || action->attacker->character == NULL)
    return RP_NONE;
  move = rp_codebook_find(&reading->own_moves,
                          rp_actions_spell_own_move(reading, action->attacker->character, skill),
                          &reading->scratch);
  if (move == RP_CODE_AMBIGUOUS)
    rp_row_fail(action->row, RP_FLAW_AMBIGUOUS_CODE, NULL, skill);
  return move >= 0 ? move : RP_NONE;
}

/* A skill that nothing knows still plays, as a plain attack, healing or revival. */
static const char *
choose_move(const Action *action, const char *skill)
{
  int32_t move = find_own_move(action, skill);

  if (move == RP_NONE)
    move = rp_row_decode(action->row, &action->reading->moves, skill);
  if (action->needs_revive || (move == RP_NONE && action->revives && !action->harms))
    return "revive";
  if (move == RP_NONE && action->heals && !action->harms)
    return "heal";
  return rp_reading_get_string(action->reading, move);
}

static void
add_skill(RpReading *reading, const char *skill, RpCommand *command)
{
  RpValue *value = skill != NULL ? rp_scratch_take(&reading->mapped.parts, 1, sizeof *value) : NULL;
  int64_t number;

  if (value == NULL)
    return;
  *value = rp_spelling_guess(skill, &number) == RP_GUESS_TEXT
               ? (RpValue){ "skill", rp_code_join(skill, "", &reading->mapped.parts) }
               : (RpValue){ "skill", .number = number };
  command->values = value;
  command->n_values = 1;
}

static void
add_command(const Action *action)
{
  RpReading *reading = action->reading;
  const RpMappedActions *keys = &reading->mapping->actions;
  RpArray *commands = &reading->mapped.commands;
  const char *skill = rp_row_get_code(action->row, keys->skill);
  RpCommand command = { action->attacker != NULL ? action->attacker->name : NULL };
  int64_t round;

  add_results(action, &command);
  if (action->attacker == NULL && command.n_results == 0)
    return;
  if (action->attacker != NULL)
    action->attacker->entry = RP_NONE;
  command.cmd = choose_move(action, skill);
  command.together = rp_row_get_flag(action->row, keys->together);
  rp_row_read_count(action->row, rp_row_get(action->row, keys->round), 0, &round);
  command.round = (int32_t)round;
  add_skill(reading, skill, &command);
  if (rp_array_make_room(commands, sizeof command, &reading->budget))
    *RP_AT(commands, RpCommand, commands->end++) = command;
}

/* An action whose results are all left out is left out too, so its attacker may be anything. */
static RpFlaw
find_attacker(Action *action)
{
  RpReading *reading = action->reading;
  const RpMappedActions *keys = &reading->mapping->actions;
  RpFlaw flaw = { RP_FLAW_NONE };

  action->attacker = rp_units_find(action->row, (RpMention){ keys->attacker, keys->side, RP_NONE });
  if (reading->flaw.kind != RP_FLAW_NONE)
    flaw = reading->flaw;
  reading->flaw.kind = RP_FLAW_NONE;
  return flaw;
}

static void
read_action(const RpReportRow *row, void *user_data)
{
  Action *action = user_data;
  RpReading *reading = row->reading;
  const char *list = rp_reading_get_string(reading, reading->mapping->results.list);
  RpSelection walk = { { list != NULL ? list : "" },
                       visit_result,
                       action,
                       row->n_lanes > 0 ? &reading->bookmarks : NULL,
                       row->lanes[0].index };
  RpFlaw flaw;

  *action = (Action){ reading, action->knows_units, action->tallies, row };
  rp_scratch_reset(&reading->scratch);
  flaw = find_attacker(action);
  rp_select_lists(row->item, &walk);
  if (action->is_kept || !action->has_results || reading->flaw.kind != RP_FLAW_NONE) {
    if (flaw.kind != RP_FLAW_NONE)
      reading->flaw = flaw;
    add_command(action);
  }
  for (int32_t i = 0; i < action->n_tallies; i++) {
    const Tally *tally = get_nth_tally(action, i);

    tally->unit->tally = RP_NONE;
    if (tally->leaves)
      add_plain_command(reading, tally->unit, "vanish");
  }
}

static bool
visit_entry(const RpDatum *item, int selector, void *user_data)
{
  Action *action = user_data;
  RpReading *reading = action->reading;

  if (selector == 0)
    rp_units_read_arrival(reading, item, action->knows_units || reading->mapped.commands.end > 0);
  else
    rp_row_split(&(RpReportRow){ reading, item }, reading->mapping->actions.attacker, read_action,
                 action);
  return rp_reading_goes_on(reading);
}

void
rp_actions_read(RpReading *reading, const RpDatum *top)
{
  const char *list = rp_reading_get_string(reading, reading->mapping->actions.list);
  Action action = { reading, reading->units.all.end > reading->mapped.cast.end };

  rp_select_lists(
      top, &(RpSelection){ { rp_reading_get_string(reading, reading->mapping->roster.arrivals),
                             list != NULL ? list : "" },
                           visit_entry,
                           &action });
  for (int32_t i = 0; i < action.tallies.end; i++) {
    free(get_nth_tally(&action, i)->hits.items);
    free(get_nth_tally(&action, i)->gained.items);
    free(get_nth_tally(&action, i)->lost.items);
    free(get_nth_tally(&action, i)->counts.items);
  }
  free(action.tallies.items);
}
