#include "statuses.h"

#include <string.h>

#include "../state/queue.h"
#include "../state/reactions.h"
#include "change.h"
#include "evaluate.h"
#include "health.h"

typedef struct {
  int64_t stacks, turns, absorb;
} Counts;

static const Counts ended = { 0 };

/* ---- Modifiers ---- */

/* What @stat comes to among @values, which are by channel. */
static int64_t
modify(const RpProgram *program, const int64_t *values, int32_t stat)
{
  int64_t value = values[RP_CHANNEL_STATS + rp_stat_get_base(program, stat)];
  int64_t percent = 100;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    int64_t stacks = values[RP_CHANNEL_STATS + program->statuses[i].stat];

    RP_FOR_EACH (j, program->statuses[i].modifiers) {
      const RpModifierRecord *modifier = &program->modifiers[j];

      if (modifier->stat == stat) {
        value = rp_add(value, rp_multiply(rp_wide_unpack(modifier->amount), stacks, NULL), NULL);
        percent =
            rp_add(percent, rp_multiply(rp_wide_unpack(modifier->percent), stacks, NULL), NULL);
      }
    }
  }
  if (percent != 100)
    value = rp_multiply(value, rp_max(0, percent), NULL) / 100;
  /* A status does not kill by lowering the most health. */
  return stat == RP_STAT_MAX_HP ? rp_max(1, value) : value;
}

static void
update_stat(const RpBearer *bearer, int32_t stat)
{
  int64_t rise =
      rp_subtract_wrapping(modify(bearer->run->program, bearer->actor->books.settled, stat),
                           rp_actor_get_settled_stat(bearer->actor, stat));

  if (rise != 0)
    rp_stat_add(bearer->run, bearer->scope, bearer->actor, stat, rise, bearer->origin);
}

static void
update_modified(const RpBearer *bearer, const RpStatusRecord *status)
{
  RP_FOR_EACH (i, status->modifiers)
    update_stat(bearer, bearer->run->program->modifiers[i].stat);
}

/* ---- Counts ---- */

static int64_t
read_stat(const RpBearer *bearer, int32_t stat, int32_t beat)
{
  return stat != RP_NONE ? rp_actor_get_held(bearer->actor, RP_CHANNEL_STATS + stat, beat) : 0;
}

static Counts
read_counts(const RpBearer *bearer, const RpStatusRecord *status, int32_t beat)
{
  return (Counts){ read_stat(bearer, status->stat, beat),
                   read_stat(bearer, status->turns_stat, beat),
                   read_stat(bearer, status->absorb_stat, beat) };
}

/* A change that leaves @stat, which may be RP_NONE, at @value. */
static RpChange
new_change(const RpBearer *bearer, RpChangeKind kind, int32_t stat, int64_t value)
{
  RpChange change = rp_change_new(kind, bearer->actor, bearer->origin);
  int64_t before = rp_actor_get_settled_stat(bearer->actor, stat);

  if (stat != RP_NONE) {
    change.stat = stat;
    change.rise = rp_subtract_wrapping(value, before);
    change.most = rp_max(1, rp_max(value, before));
  }
  return change;
}

static void
set_quietly(const RpBearer *bearer, int32_t stat, int64_t value)
{
  RpChange change = new_change(bearer, RP_CHANGE_COUNT, stat, value);

  if (change.rise != 0)
    rp_change_make(bearer->run, bearer->scope, &change);
}

static void
set_with_news(const RpBearer *bearer, int32_t stat, int64_t value, RpStatusNews news)
{
  RpChange change = new_change(bearer, RP_CHANGE_STATUS, stat, value);

  change.news = news;
  rp_change_make(bearer->run, bearer->scope, &change);
}

/* Does nothing if the scope sees these @counts already. */
static void
set_counts(const RpBearer *bearer, const RpStatusRecord *status, int32_t name, Counts counts)
{
  Counts seen = read_counts(bearer, status, rp_scope_get_view(bearer->run, bearer->scope));
  bool only_wears =
      counts.stacks <= seen.stacks && counts.turns <= seen.turns && counts.absorb <= seen.absorb;

  if (status->stat != RP_NONE && memcmp(&counts, &seen, sizeof counts) == 0)
    return;
  set_quietly(bearer, status->turns_stat, counts.turns);
  set_quietly(bearer, status->absorb_stat, counts.absorb);
  set_with_news(
      bearer, status->stat, counts.stacks,
      (RpStatusNews){ only_wears && counts.stacks != 0 ? RP_EVENT_COUNTDOWN : RP_EVENT_STATUS, name,
                      rp_clamp(counts.turns, 0, INT32_MAX), counts.stacks });
  update_modified(bearer, status);
}

static void
end_status(const RpBearer *bearer, const RpStatusRecord *status)
{
  set_counts(bearer, status, bearer->run->program->stats[status->stat], ended);
}

/* A game may name a status that the program lacks. It has no rules, and may have a stat. */
static RpStatusRecord
find_status(const RpProgram *program, int32_t name)
{
  const RpMeaning *meaning = rp_program_get_meaning(program, name);

  if (meaning->status != RP_NONE)
    return program->statuses[meaning->status];
  return (RpStatusRecord){ meaning->stat > RP_STAT_MAX_HP ? meaning->stat : RP_NONE,
                           RP_NONE,
                           RP_NONE,
                           RP_NONE,
                           .stacks = 1,
                           .absorb = RP_NONE };
}

/* The @counts after @more stacks that have brought them there. Those fill its absorption up, but
 * not past what all of its stacks would hold. */
static Counts
renew(const RpBearer *bearer, const RpStatusRecord *status, Counts counts, int64_t more)
{
  RpActor *giver = bearer->scope->actor;
  RpContext context =
      rp_context_new(bearer->run, giver != NULL ? giver : bearer->actor, bearer->origin);
  int64_t each;

  context.target = context.subject = bearer->actor;
  context.beat = rp_scope_get_view(bearer->run, bearer->scope);
  each = rp_max(0, rp_evaluate(&context, status->absorb, 0));
  counts.turns = status->turns;
  counts.absorb =
      rp_max(counts.absorb, rp_min(rp_add(counts.absorb, rp_multiply(each, more, NULL), NULL),
                                   rp_multiply(each, counts.stacks, NULL)));
  set_quietly(bearer, status->giver_stat, rp_actor_get_index(giver) + 1);
  rp_reactions_note_giver(bearer->run, bearer->actor, status->stat, giver);
  return counts;
}

void
rp_status_give(const RpBearer *bearer, int32_t name, int64_t stacks, int32_t turns)
{
  RpStatusRecord status = find_status(bearer->run->program, name);
  Counts counts = read_counts(bearer, &status, RP_SETTLED);

  if (stacks <= 0 ||
      ((turns > 0 || status.turns > 0) && !rp_actor_get_settled(bearer->actor, RP_CHANNEL_ALIVE)))
    return;
  /* A step that sets the stat may have put it anywhere. */
  if (counts.stacks >= 0 && counts.stacks < status.stacks)
    counts.stacks = rp_min(rp_add(counts.stacks, stacks, NULL), status.stacks);
  counts = renew(bearer, &status, counts, stacks);
  if (turns != RP_NONE && status.turns_stat != RP_NONE)
    counts.turns = turns;
  set_counts(bearer, &status, name, counts);
}

void
rp_status_take(const RpBearer *bearer, int32_t name, int64_t stacks)
{
  RpStatusRecord status = find_status(bearer->run->program, name);
  Counts counts = read_counts(bearer, &status, RP_SETTLED);

  if (stacks <= 0)
    return;
  counts.stacks = rp_subtract(counts.stacks, stacks, NULL);
  set_counts(bearer, &status, name, counts.stacks > 0 ? counts : ended);
}

void
rp_status_resist(const RpBearer *bearer, int32_t name)
{
  if (rp_actor_get_settled(bearer->actor, RP_CHANNEL_ALIVE))
    set_with_news(bearer, RP_NONE, 0, (RpStatusNews){ RP_EVENT_RESISTED, name });
}

void
rp_status_state(const RpBearer *bearer, const RpStatusCounts *stated)
{
  int32_t name = rp_run_intern(bearer->run, stated->name);
  RpStatusRecord status = find_status(bearer->run->program, name);
  Counts counts = read_counts(bearer, &status, RP_SETTLED);
  int64_t before = counts.stacks;

  if (stated->has_stacks)
    counts.stacks = rp_max(0, stated->stacks);
  else if (stated->has_turns && stated->turns == 0)
    counts.stacks = 0;
  else if (before == 0)
    counts.stacks = 1;
  if (counts.stacks > rp_max(0, before))
    counts = renew(bearer, &status, counts, counts.stacks - rp_max(0, before));
  if (stated->has_turns && status.turns_stat != RP_NONE)
    counts.turns = rp_max(0, stated->turns);
  if (stated->has_absorb && status.absorb_stat != RP_NONE)
    counts.absorb = rp_max(0, stated->absorb);
  set_counts(bearer, &status, name, counts.stacks != 0 ? counts : ended);
}

void
rp_statuses_cleanse(const RpBearer *bearer, int32_t group, int32_t most)
{
  const RpProgram *program = bearer->run->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS] && most > 0; i++) {
    const RpStatusRecord *status = &program->statuses[i];

    if (rp_actor_get_settled_stat(bearer->actor, status->stat) != 0 &&
        (group == RP_NONE || rp_program_lists_name(program, status->groups, group))) {
      end_status(bearer, status);
      most--;
    }
  }
}

void
rp_statuses_end_timed(const RpBearer *bearer)
{
  const RpProgram *program = bearer->run->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    if (rp_actor_get_settled_stat(bearer->actor, program->statuses[i].turns_stat) > 0)
      end_status(bearer, &program->statuses[i]);
  }
}

/* ---- Blows ---- */

/* Returns what gets through of @amount. */
static int64_t
absorb(const RpBearer *bearer, const RpStatusRecord *status, int64_t amount)
{
  int64_t left = rp_actor_get_settled_stat(bearer->actor, status->absorb_stat);
  int64_t taken = rp_min(left, amount);

  if (taken <= 0)
    return amount;
  set_with_news(bearer, status->absorb_stat, left - taken,
                (RpStatusNews){ RP_EVENT_ABSORBED, bearer->run->program->stats[status->stat],
                                .amount = taken });
  if (taken == left)
    end_status(bearer, status);
  return amount - taken;
}

void
rp_statuses_meet_hit(const RpBearer *bearer, RpHit hit, int32_t landing)
{
  const RpProgram *program = bearer->run->program;
  const RpActor *source = bearer->scope->actor;
  bool is_met = program->has_guards && hit.kind == RP_HIT_HURT && hit.amount > 0 &&
                rp_queue_is_up_to_rules(bearer->run, bearer->scope->origin.command);
  int32_t n_statuses = is_met ? program->counts[RP_TABLE_STATUS] : 0;

  for (int32_t i = 0; i < n_statuses; i++)
    hit.amount = absorb(bearer, &program->statuses[i], hit.amount);
  rp_health_apply(bearer->run, bearer->scope, bearer->actor, hit, landing, bearer->origin);
  for (int32_t i = 0; i < n_statuses && source != NULL && source != bearer->actor; i++) {
    if (program->statuses[i].ends_when_hit)
      end_status(bearer, &program->statuses[i]);
  }
}

/* ---- Stats ---- */

/* Setting the stacks by hand starts and ends the rest of a status too. */
static void
follow_stacks(const RpBearer *bearer, const RpStatusRecord *status, int64_t before)
{
  Counts counts = read_counts(bearer, status, RP_SETTLED);

  if (counts.stacks == 0)
    counts = ended;
  else if (before == 0)
    counts = renew(bearer, status, counts, rp_max(0, counts.stacks));
  set_quietly(bearer, status->turns_stat, counts.turns);
  set_quietly(bearer, status->absorb_stat, counts.absorb);
  update_modified(bearer, status);
}

/* The scope adds the difference to what it sees, so changes that it cannot see yet stay. */
void
rp_stat_set(const RpBearer *bearer, int32_t stat, int64_t value)
{
  RpRun *run = bearer->run;
  int32_t base = rp_stat_get_base(run->program, stat);
  int32_t status = rp_program_get_stat_meaning(run->program, stat)->status;
  int64_t before = rp_actor_get_settled_stat(bearer->actor, base);
  int64_t rise = rp_subtract_wrapping(
      stat == RP_STAT_HP ? rp_max(0, value) : value,
      rp_scope_read(run, bearer->scope, bearer->actor, RP_CHANNEL_STATS + base));

  if (base != stat) {
    RpChange change = rp_change_new(RP_CHANGE_COUNT, bearer->actor, bearer->origin);

    change.stat = base;
    change.rise = rise;
    rp_change_make(run, bearer->scope, &change);
    update_stat(bearer, stat);
    return;
  }
  rp_stat_add(run, bearer->scope, bearer->actor, stat, rise, bearer->origin);
  if (status != RP_NONE)
    follow_stacks(bearer, &run->program->statuses[status], before);
}

void
rp_stat_raise(const RpBearer *bearer, int32_t stat, int64_t amount)
{
  RpChannel base = RP_CHANNEL_STATS + rp_stat_get_base(bearer->run->program, stat);

  rp_stat_set(bearer, stat,
              rp_add(rp_scope_read(bearer->run, bearer->scope, bearer->actor, base), amount, NULL));
}

/* An actor that is cast with full health keeps it, whatever raises the most. */
static void
prepare_modified(const RpProgram *program, int64_t *initial)
{
  bool is_whole =
      initial[RP_CHANNEL_HP] > 0 && initial[RP_CHANNEL_HP] == initial[RP_CHANNEL_MAX_HP];
  const RpModifierRecord *end = program->modifiers + program->counts[RP_TABLE_MODIFIER];

  for (const RpModifierRecord *modifier = program->modifiers; modifier < end; modifier++)
    initial[RP_CHANNEL_STATS + modifier->base] = initial[RP_CHANNEL_STATS + modifier->stat];
  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    if (initial[RP_CHANNEL_STATS + program->statuses[i].stat] == 0)
      continue;
    RP_FOR_EACH (j, program->statuses[i].modifiers) {
      int32_t stat = program->modifiers[j].stat;

      initial[RP_CHANNEL_STATS + stat] = modify(program, initial, stat);
    }
  }
  if (is_whole || initial[RP_CHANNEL_HP] > initial[RP_CHANNEL_MAX_HP])
    initial[RP_CHANNEL_HP] = initial[RP_CHANNEL_MAX_HP];
}

void
rp_statuses_prepare(const RpRun *run, RpActor *actor)
{
  const RpProgram *program = run->program;
  int64_t *stats = actor->initial + RP_CHANNEL_STATS;
  RpContext context = { run, .self = actor, .target = actor, .origin = RP_NO_ORIGIN,
                        .beat = RP_SETTLED };

  if (program->counts[RP_TABLE_MODIFIER] > 0)
    prepare_modified(program, actor->initial);
  memcpy(actor->books.settled, actor->initial, rp_run_count_channels(run) * sizeof(int64_t));
  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    const RpStatusRecord *status = &program->statuses[i];

    if (stats[status->stat] == 0)
      continue;
    stats[status->turns_stat] = status->turns;
    if (status->absorb_stat != RP_NONE)
      stats[status->absorb_stat] = rp_max(
          0, rp_multiply(rp_evaluate(&context, status->absorb, 0), stats[status->stat], NULL));
  }
}
