#include "restraints.h"

#include "../rules/statuses.h"
#include "../state/queue.h"
#include "../state/roster.h"

static int32_t
count_statuses(const RpRun *run)
{
  return run->program->has_restraints ? run->program->counts[RP_TABLE_STATUS] : 0;
}

static bool
has(const RpActor *actor, const RpStatusRecord *status)
{
  return rp_actor_get_settled_stat(actor, status->stat) != 0;
}

bool
rp_restraints_skip_turn(RpRun *run, const RpActor *actor)
{
  for (int32_t i = 0; i < count_statuses(run); i++) {
    const RpStatusRecord *status = &run->program->statuses[i];

    if (status->skips && has(actor, status)) {
      int32_t gained = actor->tracks[RP_CHANNEL_STATS + status->stat].last.cause;

      rp_log_add_named(run, RP_EVENT_SKIPPED, actor, run->program->stats[status->stat],
                       rp_origin_from(gained));
      return true;
    }
  }
  return false;
}

/* A move is barred by whatever name it is asked for. */
static bool
bars(const RpRun *run, const RpStatusRecord *status, const RpActor *actor, int32_t cmd)
{
  int32_t move = rp_queue_find_move(run, actor, cmd);

  RP_FOR_EACH (i, status->bars) {
    if (rp_queue_find_move(run, actor, run->program->names[i]) == move)
      return true;
  }
  return false;
}

int32_t
rp_restraints_find_bar(const RpRun *run, const RpActor *actor, int32_t cmd)
{
  for (int32_t i = 0; i < count_statuses(run); i++) {
    const RpStatusRecord *status = &run->program->statuses[i];

    if (has(actor, status) && bars(run, status, actor, cmd))
      return run->program->stats[status->stat];
  }
  return RP_NONE;
}

/* Any other of its side, or with @anywhere of either side. One that stands alone is its own ally.
 */
static RpActor *
draw_other(const RpRun *run, const RpActor *actor, bool anywhere, RpDice *dice)
{
  int32_t n_allies = rp_roster_count(run, actor->side);
  int32_t n_all = n_allies + (anywhere ? rp_roster_count(run, rp_side_get_other(actor->side)) : 0);
  int32_t lot = n_all > 1 ? (int32_t)rp_dice_roll(dice, 0, n_all - 2) : 0;
  RpActor *ally = rp_roster_get(run, actor->side, lot);

  if (n_all > 1 && (ally == NULL || ally->index >= actor->index))
    lot++;
  return lot < n_allies ? rp_roster_get(run, actor->side, lot)
                        : rp_roster_get(run, rp_side_get_other(actor->side), lot - n_allies);
}

static RpActor *
find_taunter(const RpRun *run, const RpActor *actor, const RpStatusRecord *status)
{
  RpSide side = rp_side_get_other(actor->side);

  for (int32_t i = 0; i < rp_roster_count(run, side); i++) {
    if (has(rp_roster_get(run, side, i), status))
      return rp_roster_get(run, side, i);
  }
  return NULL;
}

/* The status that forces the target, or NULL. One of the actor's own comes before an enemy's.
 * @target stays NULL where the dice decide. */
static const RpStatusRecord *
find_lure(const RpRun *run, const RpActor *actor, RpPick pick, RpActor **target)
{
  const RpStatusRecord *statuses = run->program->statuses;
  int32_t count = pick < RP_PICK_ALLY ? count_statuses(run) : 0;

  for (int32_t i = 0; i < count; i++) {
    RpActor *giver = rp_status_get_giver(run, &statuses[i], actor);

    if (statuses[i].target <= RP_LURE_BEARER || !has(actor, &statuses[i]))
      continue;
    if (statuses[i].target != RP_LURE_GIVER)
      return &statuses[i];
    if (giver != actor && rp_actor_is_fighting(giver, RP_SETTLED)) {
      *target = giver;
      return &statuses[i];
    }
  }
  for (int32_t i = 0; i < count; i++) {
    *target = statuses[i].target == RP_LURE_BEARER ? find_taunter(run, actor, &statuses[i]) : NULL;
    if (*target != NULL)
      return &statuses[i];
  }
  return NULL;
}

RpActor *
rp_restraints_find_target(const RpRun *run, const RpActor *actor, RpPick pick)
{
  RpActor *target = NULL;

  find_lure(run, actor, pick, &target);
  return target;
}

RpActor *
rp_restraints_aim(RpRun *run, const RpActor *actor, RpPick pick, RpActor *chosen, int32_t cause)
{
  RpActor *target = NULL;
  const RpStatusRecord *status = find_lure(run, actor, pick, &target);
  RpEvent *event;

  if (status == NULL)
    return chosen;
  if (target == NULL)
    target = draw_other(run, actor, status->target == RP_LURE_ANYONE, &run->turns.dice);
  event = rp_log_add_named(run, RP_EVENT_FORCED, actor, run->program->stats[status->stat],
                           rp_origin_from(cause));
  if (event != NULL)
    event->source = target->index;
  return target;
}
