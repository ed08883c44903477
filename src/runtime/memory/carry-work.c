/* Carrying the work under way: open scopes, their tasks, and the agenda. Tasks that have lapsed are
 * left out, since all that they would still do is end. */
#include <string.h>

#include "../play/sequence.h"
#include "../steps/steps.h"
#include "../tasks/task.h"
#include "carry.h"

/* ---- Pools ---- */

typedef bool IsLive(const RpPooled *object);

static bool
is_open(const RpPooled *scope)
{
  return !scope->is_spare;
}

static bool
is_at_work(const RpPooled *task)
{
  return !task->is_spare && !rp_task_has_lapsed((const RpTask *)task);
}

static void *
get_object(const RpPool *pool, int32_t index)
{
  return *RP_AT(&pool->all, void *, index);
}

/* Makes all the objects of @pool first, since they refer to each other. */
static void
carry_pool(RpArchive *archive, RpPool *pool, size_t size, IsLive *is_live, RpCarry *carry)
{
  bool loads = rp_archive_loads(archive);
  int32_t count = (int32_t)rp_carry_value(archive, pool->all.end, 0, RP_MAX_INDEX);

  for (int32_t i = 0; i < count && !archive->failed; i++) {
    RpPooled *object =
        loads ? rp_pool_grow(pool, size, &archive->run->budget) : get_object(pool, i);

    if (rp_archive_require(archive, object != NULL) &&
        !rp_carry_value(archive, !loads && is_live(object), false, true) && loads)
      rp_pool_give_back(pool, object);
  }
  for (int32_t i = 0; i < count && !archive->failed; i++) {
    if ((loads ? is_open : is_live)(get_object(pool, i)))
      carry(archive, get_object(pool, i));
  }
}

/* Returns @object, which may be NULL, or the one of @pool that is loaded in its place. */
static void *
carry_pooled(RpArchive *archive, const RpPool *pool, void *object)
{
  int32_t index = object != NULL ? ((RpPooled *)object)->index : RP_NONE;

  RP_CARRY(archive, index, RP_NONE, pool->all.end - 1);
  return index != RP_NONE && rp_archive_require(archive, is_open(get_object(pool, index)))
             ? get_object(pool, index)
             : NULL;
}

/* ---- Scopes ---- */

/* The looks that a scope can claim: those of the stage, and these of each actor. */
#define N_STAGE_LOOKS (RP_CAMERA_SHAKE + 1)
#define N_ACTOR_LOOKS (RP_CHANNEL_FORM + 1 - RP_CHANNEL_OPACITY)

static RpTrack *
get_look(RpRun *run, int32_t number, RpTrackKind *kind)
{
  int32_t own = number - N_STAGE_LOOKS;
  RpChannel channel = RP_CHANNEL_OPACITY + own % N_ACTOR_LOOKS;

  if (own >= 0) {
    *kind = rp_channel_get_kind(channel);
    return &rp_run_get_actors(run)[own / N_ACTOR_LOOKS]->tracks[channel];
  }
  *kind = number < RP_CAMERA_SHAKE ? RP_TRACK_LENGTH : RP_TRACK_BACKDROP;
  return number < RP_CAMERA_SHAKE ? &run->camera[number] : &run->backdrop;
}

static void
carry_look(RpArchive *archive, RpClaim *claim)
{
  RpRun *run = archive->run;
  RpTrackKind kind;
  RpTrack *look;
  int32_t number = 0;

  while (!rp_archive_loads(archive) && get_look(run, number, &kind) != claim->look)
    number++;
  RP_CARRY(archive, number, 0, N_STAGE_LOOKS + run->actors.end * N_ACTOR_LOOKS - 1);
  look = get_look(run, number, &kind);
  if (rp_archive_loads(archive))
    claim->look = look;
  if (archive->mode == RP_ARCHIVE_TRACE && number >= N_STAGE_LOOKS)
    archive->needed_actors[(number - N_STAGE_LOOKS) / N_ACTOR_LOOKS] = true;
  rp_carry_track_value(archive, &claim->before, kind);
  rp_carry_track_value(archive, &claim->usual, kind);
}

static void
carry_claim(RpArchive *archive, void *item)
{
  RpClaim *claim = item;

  rp_carry_actor(archive, &claim->actor);
  if (claim->actor != NULL)
    RP_CARRY(archive, claim->channel, RP_CHANNEL_X, RP_CHANNEL_WAIT);
  else if (rp_carry_value(archive, claim->look != NULL, false, true))
    carry_look(archive, claim);
  else
    rp_carry_link(archive, &claim->overlay);
}

static void
carry_dying(RpArchive *archive, void *item)
{
  RpDying *dying = item;

  rp_carry_required_actor(archive, &dying->actor);
  rp_carry_origin(archive, &dying->origin);
}

/* Whether no other scope plays the command of @scope, which is running. */
static bool
take_command(RpRun *run, RpScope *scope)
{
  const RpQueued *command = rp_queue_get(run, scope->origin.command);

  for (int32_t i = 0; i < scope->pooled.index; i++) {
    const RpScope *other = get_object(&run->scopes, i);

    if (other->origin.command == scope->origin.command && is_open(&other->pooled))
      return false;
  }
  scope->on_end = rp_queue_end_command;
  run->queue.n_running++;
  return command != NULL && command->start != RP_FOREVER && command->end == RP_FOREVER &&
         command->fault == RP_FAULT_NONE;
}

/* Ties a scope that has been loaded to its command or its actor. Returns whether it fits. */
static bool
take_scope(RpRun *run, RpScope *scope)
{
  if (scope->kind == RP_SCOPE_KIND_COMMAND)
    return scope->mode != RP_SCOPE_SETTLING && take_command(run, scope);
  if (scope->actor == NULL || scope->mode != RP_SCOPE_LIVE || scope->origin.command != RP_NONE)
    return false;
  if (scope->kind != RP_SCOPE_KIND_STATE)
    return true;
  if (scope->actor->state_scope != NULL)
    return false;
  scope->actor->state_scope = scope;
  return true;
}

static void
carry_scope(RpArchive *archive, void *item)
{
  RpScope *scope = item;

  RP_CARRY(archive, scope->kind, 0, RP_SCOPE_KIND_TIMER);
  RP_CARRY(archive, scope->mode, 0, RP_SCOPE_SHOWING);
  RP_CARRY(archive, scope->serial, 1, archive->run->serial);
  rp_carry_actor(archive, &scope->actor);
  rp_carry_actor(archive, &scope->performer);
  rp_carry_required_string(archive, &scope->name);
  rp_carry_origin(archive, &scope->origin);
  RP_CARRY_FLAG(archive, scope->is_machines);
  RP_CARRY_FLAG(archive, scope->brief);
  if (scope->mode == RP_SCOPE_SHOWING)
    rp_carry_changes(archive, &scope->leftovers);
  rp_carry_array(archive, &scope->claims, sizeof(RpClaim), carry_claim);
  rp_carry_array(archive, &scope->dying, sizeof(RpDying), carry_dying);
  if (rp_archive_has_loaded(archive))
    rp_archive_require(archive, take_scope(archive->run, scope));
}

/* ---- Tasks ---- */

/* One that is asleep is loaded as running, until the agenda has its one appointment. */
static void
carry_progress(RpArchive *archive, RpProgress *progress)
{
  int32_t n_steps = archive->run->program->counts[RP_TABLE_STEP];

  RP_CARRY(archive, progress->state, RP_TASK_ASLEEP, RP_TASK_GATHERING);
  if (rp_archive_loads(archive) && progress->state == RP_TASK_ASLEEP)
    progress->state = RP_TASK_RUNNING;
  RP_CARRY(archive, progress->end, 0, n_steps);
  RP_CARRY(archive, progress->next, 0, progress->end);
  RP_CARRY(archive, progress->first, 0, progress->next);
  RP_CARRY_COUNT(archive, progress->mark);
  RP_CARRY(archive, progress->busy_until, 0, RP_LAST_BEAT);
  RP_CARRY(archive, progress->chase.closest, 0, INT32_MAX);
  rp_carry_beat(archive, &progress->chase.closest_at);
  RP_CARRY_FLAG(archive, progress->has_waited);
  RP_CARRY(archive, progress->gathers, false, progress->next > 0);
}

static void
carry_plan(RpArchive *archive, RpClipPlan *plan)
{
  RP_CARRY(archive, plan->starts_at, RP_NONE, RP_LAST_BEAT);
  RP_CARRY(archive, plan->play, 0, rp_max(0, archive->run->program->counts[RP_TABLE_STEP] - 1));
  if (plan->starts_at != RP_NONE)
    rp_archive_require_step(archive, plan->play, RP_STEP_KIND(play));
  rp_carry_index(archive, &plan->awaited.marker, RP_TABLE_STRING);
  RP_CARRY(archive, plan->awaited.beat, 0, RP_LAST_BEAT);
}

static void
carry_errand(RpArchive *archive, RpErrand *errand)
{
  RpTask *parent = carry_pooled(archive, &archive->run->tasks, errand->parent);

  if (rp_archive_loads(archive))
    errand->parent = parent;
  if (parent == NULL)
    return;
  rp_carry_actor(archive, &errand->focus);
  rp_carry_actor(archive, &errand->previous);
  rp_carry_record(archive, &errand->move, RP_TABLE_MOVE);
  RP_CARRY(archive, errand->n_rounds, 0, RP_MAX_COUNT);
  RP_CARRY(archive, errand->round, 0, errand->n_rounds);
  rp_carry_link(archive, &errand->each);
  RP_CARRY(archive, errand->step, 0, archive->run->program->counts[RP_TABLE_STEP] - 1);
  RP_CARRY(archive, errand->depth, 0, RP_MAX_CALL_DEPTH + 1);
  RP_CARRY_FLAG(archive, errand->awaited);
  RP_CARRY_FLAG(archive, errand->is_put_off);
  RP_CARRY_FLAG(archive, errand->hits_ahead);
}

static void
carry_direction(RpArchive *archive, void *item)
{
  RP_CARRY(archive, *(char *)item, 1, RP_N_DIRECTIONS - 1);
}

static void
carry_walk(RpArchive *archive, RpTask *task)
{
  RpRun *run = archive->run;
  const char *path = rp_walking_get_path(run, task);
  RpWalk *walk;

  if (rp_archive_loads(archive))
    task->walk = rp_budget_allocate(&run->budget, sizeof(RpWalk));
  walk = task->walk;
  if (!rp_archive_require(archive, walk != NULL && run->arena->cell > 0))
    return;
  RP_CARRY_COUNT(archive, walk->n_steps);
  RP_CARRY(archive, walk->n_read, 0, path != NULL ? (int64_t)strlen(path) : 0);
  RP_CARRY_FLAG(archive, walk->lost);
  rp_carry_array(archive, &walk->route, sizeof(char), carry_direction);
  rp_carry_link(archive, &walk->goal);
  RP_CARRY_COUNT(archive, walk->planned_at);
  rp_carry_link(archive, &walk->expected_cell);
}

static void
carry_driver(RpArchive *archive, RpTask *task)
{
  RpErrand *errand = &task->errand;
  bool walks;

  if (!rp_carry_value(archive, errand->driver != NULL, false,
                      errand->parent != NULL && task->self != NULL))
    return;
  walks = archive->run->program->steps[errand->step].kind == RP_STEP_KIND(walk);
  if (rp_archive_loads(archive))
    errand->driver = walks ? rp_drive_walk : rp_drive_approach;
  if (walks)
    carry_walk(archive, task);
  else
    rp_archive_require_step(archive, errand->step, RP_STEP_KIND(approach));
}

static void
carry_task(RpArchive *archive, void *item)
{
  RpTask *task = item;
  RpScope *scope = carry_pooled(archive, &archive->run->scopes, task->scope);

  if (!rp_archive_require(archive, scope != NULL) || scope == NULL)
    return;
  if (rp_archive_loads(archive)) {
    task->scope = scope;
    task->serial = scope->serial;
  }
  rp_carry_actor(archive, &task->self);
  rp_archive_require(archive, task->self != NULL || scope->kind == RP_SCOPE_KIND_COMMAND);
  carry_progress(archive, &task->progress);
  carry_plan(archive, &task->plans[0]);
  carry_plan(archive, &task->plans[1]);
  carry_errand(archive, &task->errand);
  carry_driver(archive, task);
}

/* Hangs a task that has been loaded on its parent or its scope. Returns whether it fits there.
 * Since depths rise, the tasks make a tree. */
static bool
take_task(RpTask *task)
{
  const RpErrand *errand = &task->errand;
  RpTask *parent = errand->parent;

  if (parent == NULL) {
    if (task->scope->root != NULL)
      return false;
    task->scope->root = task;
    return true;
  }
  parent->progress.n_children++;
  parent->progress.n_awaited += errand->awaited;
  return parent->scope == task->scope && parent->errand.driver == NULL &&
         errand->depth == parent->errand.depth + !errand->is_put_off &&
         (errand->depth <= RP_MAX_CALL_DEPTH || errand->driver != NULL) &&
         !(errand->is_put_off && parent->errand.is_put_off);
}

/* ---- The agenda ---- */

static void
carry_resumption(RpArchive *archive, RpWork *work)
{
  RpTask *task = carry_pooled(archive, &archive->run->tasks, work->task);

  if (rp_archive_loads(archive) &&
      rp_archive_require(archive, task != NULL && task->progress.state == RP_TASK_RUNNING)) {
    work->task = task;
    task->progress.state = RP_TASK_ASLEEP;
  }
}

static void
carry_mail(RpArchive *archive, RpWork *work)
{
  const int32_t *counts = archive->run->program->counts;

  rp_carry_required_actor(archive, &work->actor);
  rp_carry_actor_index(archive, &work->source);
  rp_carry_origin(archive, &work->origin);
  RP_CARRY(archive, work->serial, work->kind == RP_WORK_TIMER, archive->run->serial);
  rp_archive_require(archive, work->kind != RP_WORK_START || work->origin.row == RP_NONE);
  if (work->kind == RP_WORK_EVENT) {
    rp_carry_required_string(archive, &work->index);
  } else if (!archive->failed) {
    const int32_t ends[RP_N_WORK_KINDS] = { [RP_WORK_START] = counts[RP_TABLE_STATE],
                                            [RP_WORK_NOTICE] = RP_N_WORDS,
                                            [RP_WORK_DELAY] = counts[RP_TABLE_ROW],
                                            [RP_WORK_TIMER] = work->actor->timers.end };

    RP_CARRY(archive, work->index, 0, ends[work->kind] - 1);
  }
}

static void
carry_piece_of_work(RpArchive *archive, void *item)
{
  RpWork *work = item;

  RP_CARRY(archive, work->kind, 0, RP_N_WORK_KINDS - 1);
  (work->kind == RP_WORK_RESUME ? carry_resumption : carry_mail)(archive, work);
}

static bool
is_wanted(const RpWork *work)
{
  return work->kind != RP_WORK_RESUME || !rp_task_has_lapsed(work->task);
}

/* Returns whether there is one. */
static bool
carry_appointment(RpArchive *archive, RpAppointment *appointment)
{
  int64_t now = archive->run->clock.now;

  if (!rp_carry_value(archive, appointment != NULL, false, true) || appointment == NULL)
    return false;
  RP_CARRY(archive, appointment->order, now << 32, (int64_t)RP_LAST_BEAT << 32);
  carry_piece_of_work(archive, &appointment->work);
  return !archive->failed;
}

static void
load_appointments(RpArchive *archive, RpAgenda *agenda)
{
  for (RpAppointment next = { 0 }; carry_appointment(archive, &next); next = (RpAppointment){ 0 }) {
    agenda->n_scheduled = (uint32_t)next.order;
    *rp_agenda_add_later(agenda, (int32_t)(next.order >> 32), &archive->run->budget) = next.work;
  }
}

static void
carry_agenda(RpArchive *archive, RpAgenda *agenda)
{
  if (rp_archive_loads(archive)) {
    load_appointments(archive, agenda);
  } else {
    for (int32_t i = 0; i < agenda->later.end; i++) {
      if (is_wanted(&RP_AT(&agenda->later, RpAppointment, i)->work))
        carry_appointment(archive, RP_AT(&agenda->later, RpAppointment, i));
    }
    carry_appointment(archive, NULL);
  }
  RP_CARRY(archive, agenda->n_scheduled, 0, UINT32_MAX);
  rp_carry_tail(archive, &agenda->soon, sizeof(RpWork), agenda->n_taken, carry_piece_of_work);
}

static bool
is_waiting(RpTask *task)
{
  return task->progress.state != RP_TASK_RUNNING;
}

static void
require_of_tasks(RpArchive *archive, bool (*holds)(RpTask *task))
{
  const RpPool *tasks = &archive->run->tasks;

  for (int32_t i = 0; i < tasks->all.end && rp_archive_has_loaded(archive); i++)
    rp_archive_require(archive, !is_open(get_object(tasks, i)) || holds(get_object(tasks, i)));
}

void
rp_carry_work(RpArchive *archive)
{
  RpRun *run = archive->run;

  carry_pool(archive, &run->scopes, sizeof(RpScope), is_open, carry_scope);
  carry_pool(archive, &run->tasks, sizeof(RpTask), is_at_work, carry_task);
  require_of_tasks(archive, take_task);
  carry_agenda(archive, &run->agenda);
  require_of_tasks(archive, is_waiting);
}
