#include "subject.h"

#include "../state/turn-marks.h"

static void
set_actor(RpSubject *subject, const RpActor *actor)
{
  RpContext *context = &subject->context;
  const RpQueued *command = rp_queue_get(context->run, context->origin.command);

  context->self = actor;
  context->aims = command != NULL && command->attacker == actor;
  if (actor == NULL)
    return;
  subject->side = actor->side;
  subject->shown[RP_SHOWN_RIGHT] = actor->side == RP_SIDE_RIGHT;
  subject->shown[RP_SHOWN_ACTING] = rp_actor_get_held(actor, RP_CHANNEL_ACTING, context->beat) > 0;
}

RpSubject
rp_subject_new(const RpSampler *sampler, const RpActor *actor)
{
  RpSubject subject = { { sampler->run, .origin.command = sampler->command, .beat = sampler->beat },
                        { [RP_SHOWN_STATUS] = RP_NONE, [RP_SHOWN_WINNER] = RP_NONE },
                        .portrait = RP_NONE,
                        .age = sampler->beat };

  set_actor(&subject, actor);
  return subject;
}

RpSubject
rp_subject_of_overlay(const RpSampler *sampler, const RpOverlay *overlay)
{
  RpSubject subject = rp_subject_new(sampler, NULL);

  subject.context.origin.command = overlay->command;
  set_actor(&subject, overlay->actor);
  if (rp_overlay_is_number(overlay)) {
    subject.context.subject = overlay->actor;
    subject.shown[RP_SHOWN_AMOUNT] = overlay->value;
    subject.shown[RP_SHOWN_CRIT] = overlay->crit;
    subject.shown[RP_SHOWN_COUNT] = overlay->combo;
  }
  subject.age = sampler->beat - overlay->start;
  subject.life = (int32_t)rp_max(overlay->duration, 1);
  return subject;
}

static int64_t
read_stat(const RpContext *context, int32_t stat)
{
  return context->self != NULL && stat != RP_NONE
             ? rp_actor_get_held(context->self, RP_CHANNEL_STATS + stat, context->beat)
             : 0;
}

RpSubject
rp_subject_of_entry(const RpSubject *subject, RpEntrant entrant, int32_t index)
{
  const RpProgram *program = subject->context.run->program;
  RpSubject entry = *subject;

  set_actor(&entry, entrant.actor);
  entry.portrait = RP_NONE;
  entry.shown[RP_SHOWN_INDEX] = index + 1;
  if (entrant.status != RP_NONE) {
    const RpStatusRecord *status = &program->statuses[entrant.status];

    entry.shown[RP_SHOWN_STATUS] = program->stats[status->stat];
    entry.shown[RP_SHOWN_COUNT] = read_stat(&entry.context, status->stat);
    entry.shown[RP_SHOWN_TURNS] = read_stat(&entry.context, status->turns_stat);
  }
  return entry;
}

bool
rp_subject_holds(const RpSubject *subject, int32_t condition)
{
  RpContext context;

  if (condition == RP_NONE)
    return true;
  context = rp_subject_get_context(subject);
  return rp_evaluate_condition(&context, condition);
}

const RpElementRecord *
rp_subject_choose(const RpSubject *subject, const RpSampler *sampler, RpHost host)
{
  RpSlice roots = sampler->hosts[host];
  const RpElementRecord *usual = NULL;

  for (int32_t i = roots.first + roots.count - 1; i >= roots.first; i--) {
    const RpElementRecord *root = &sampler->run->program->elements[i];

    if (root->depth == 0 && root->when != RP_NONE && rp_subject_holds(subject, root->when))
      return root;
    if (root->depth == 0 && root->when == RP_NONE && usual == NULL)
      usual = root;
  }
  return usual;
}

static int32_t
find_change(const RpContext *context, int32_t stat)
{
  return rp_track_find(&context->self->tracks[RP_CHANNEL_STATS + stat], context->beat)->start;
}

/* The latest beat at which one of the actor's own stats in @value changed. */
static int32_t
find_latest_change(const RpContext *context, int32_t value)
{
  const RpTermRecord *terms = context->run->program->terms;
  int32_t latest = 0;

  if (value == RP_NONE)
    return find_change(context, RP_STAT_HP);
  for (int32_t i = value - terms[value].size + 1; i <= value; i++) {
    if (terms[i].op == RP_OP_STAT && terms[i].owner == RP_OWNER_SELF)
      latest = (int32_t)rp_max(latest, find_change(context, terms[i].index));
  }
  return latest;
}

static int64_t
read_amount(const RpContext *context, int32_t expression, int32_t usual_stat)
{
  return rp_max(0, expression != RP_NONE ? rp_evaluate(context, expression, 0)
                                         : read_stat(context, usual_stat));
}

void
rp_subject_measure(const RpSubject *subject, int32_t value, int32_t max, RpItem *item)
{
  const int32_t draining = RP_TRAIL_BEATS - RP_TRAIL_HOLD_BEATS;
  RpContext context = rp_subject_get_context(subject);
  int32_t elapsed =
      context.self != NULL ? context.beat - find_latest_change(&context, value) : RP_TRAIL_BEATS;

  item->max = read_amount(&context, max, RP_STAT_MAX_HP);
  item->trail = item->value = read_amount(&context, value, RP_STAT_HP);
  if (elapsed >= RP_TRAIL_BEATS)
    return;
  context.beat -= elapsed + 1;
  item->trail += rp_scale(rp_max(0, read_amount(&context, value, RP_STAT_HP) - item->value),
                          rp_min(RP_TRAIL_BEATS - elapsed, draining), draining);
}

/* How many candidates there are for the entries of a list. */
static int32_t
count_candidates(const RpContext *context, RpRoll roll)
{
  if (roll == RP_ROLL_ORDER)
    return rp_turn_marks_find(context->run, context->beat)->n_order;
  if (roll != RP_ROLL_STATUSES)
    return context->run->actors.end;
  return rp_actor_is_fighting(context->self, context->beat)
             ? context->run->program->counts[RP_TABLE_STATUS]
             : 0;
}

/* Whether the @nth of those is one. The fallen stay in the list of their side. */
static bool
find_entrant(const RpSubject *subject, RpRoll roll, int32_t nth, RpEntrant *entrant)
{
  const RpContext *context = &subject->context;
  const RpRun *run = context->run;
  RpSide side = roll == RP_ROLL_ALLIES ? subject->side
                : roll == RP_ROLL_LEFT ? RP_SIDE_LEFT
                                       : RP_SIDE_RIGHT;

  if (roll == RP_ROLL_STATUSES) {
    *entrant = (RpEntrant){ context->self, nth };
    return read_stat(context, run->program->statuses[nth].stat) != 0;
  }
  if (roll == RP_ROLL_ORDER) {
    *entrant =
        (RpEntrant){ rp_run_get_actor(run, rp_turn_marks_find(run, context->beat)->order[nth]),
                     RP_NONE };
    return rp_actor_is_fighting(entrant->actor, context->beat);
  }
  *entrant = (RpEntrant){ rp_run_get_actors(run)[nth], RP_NONE };
  return entrant->actor->side == side &&
         rp_actor_get_held(entrant->actor, RP_CHANNEL_PRESENT, context->beat);
}

static bool
is_wanted(const RpSubject *subject, const RpElementRecord *list, RpEntrant entrant, int32_t index)
{
  RpSubject entry = rp_subject_of_entry(subject, entrant, index);

  return rp_subject_holds(&entry, list->only);
}

int32_t
rp_subject_list(const RpSubject *subject, const RpElementRecord *list,
                RpEntrant entrants[RP_MAX_ENTRIES])
{
  int32_t n_candidates = count_candidates(&subject->context, list->roll);
  int32_t count = 0;

  for (int32_t i = 0; i < n_candidates && count < list->limit; i++) {
    count += find_entrant(subject, list->roll, i, &entrants[count]) &&
             is_wanted(subject, list, entrants[count], count);
  }
  return count;
}
