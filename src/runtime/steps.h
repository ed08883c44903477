/* The step vocabulary. A step is a row in steps.c and a function in one of the steps-*.c files. */
#pragma once

#include "evaluate.h"
#include "task.h"

/* One step as one actor performs it. */
typedef struct {
  RpRun *run;
  RpTask *task;
  const RpStepRecord *step;
  RpActor *actor; /* NULL only for a step that can do without one */
  RpContext context;
} RpCue;

/* Performs a step for one actor, and returns how many beats that takes. */
typedef int32_t RpPerform(const RpCue *cue);

typedef enum {
  RP_STEP_TIMED = 1 << 0,     /* it may take time */
  RP_STEP_ACTORLESS = 1 << 1, /* it also happens for a command without an attacker */
  RP_STEP_ONCE = 1 << 2,      /* it happens once, for the first actor whose condition holds */
  RP_STEP_HARMS = 1 << 3,     /* it may leave an actor at 0 health */
  RP_STEP_LOOKS = 1 << 4,     /* it takes its time, and changes only what is seen */
  RP_STEP_TRAVELS = 1 << 5,   /* it takes its time, and changes only where an actor is */
} RpStepTrait;

typedef struct {
  const char *name; /* the document's word for it */
  RpPerform *perform;
  unsigned traits;
} RpStepKind;

extern const RpStepKind rp_step_kinds[];
extern const int32_t rp_n_step_kinds;

/* The value for a new run's unseen_traits. */
unsigned rp_steps_find_unseen(const RpRun *run);

/* ---- cue.c ---- */

/* The step's time in beats, or @fallback if it has none. */
static inline int32_t
rp_cue_get_beats(const RpCue *cue, int32_t fallback)
{
  return cue->step->ms != RP_NONE ? rp_ticks_from_ms(rp_evaluate(&cue->context, cue->step->ms, 0))
                                  : fallback;
}

/* Performs the cue if its condition holds. Returns how many beats it takes, or else RP_NONE. */
static inline int32_t
rp_cue_perform(const RpCue *cue)
{
  const RpStepKind *kind = &rp_step_kinds[cue->step->kind];

  if (!rp_evaluate_condition(&cue->context, cue->step->when))
    return RP_NONE;
  return (kind->traits & cue->run->unseen_traits) != 0 ? rp_cue_get_beats(cue, 0)
                                                       : kind->perform(cue);
}

/* The same for each actor that the step applies to. Returns the beats of the longest. */
int32_t rp_cue_perform_for_each(RpCue *cue);

/* Whether the step can leave an actor at 0 health, and no more damage follows in its scope. */
bool rp_cue_is_last_hit(const RpCue *cue);

/* Eases a channel of the actor to @to. Leaving the state cancels it. Returns the segment, to
 * refine. */
RpSegment *rp_cue_tween(const RpCue *cue, RpChannel channel, int64_t to, int32_t beats);

/* Makes a task for the actor below the cue's own, to fill in and start; or returns NULL. */
RpTask *rp_cue_new_task(const RpCue *cue);

/* The same for a task that @driver moves on. Exit steps, which take no time, get none. */
RpTask *rp_cue_new_driven_task(const RpCue *cue, RpDriver driver);

/* ---- places.c ---- */

/* Where @place is on the body of @actor, from its feet. */
RpSpot rp_place_get_offset(const RpRun *run, const RpActor *actor, RpPlace place);

/* The middle of the stage, or of the grid. */
RpSpot rp_place_get_middle(const RpRun *run);

/* @spot with the step's offset added, whose x counts forward for the actor. */
RpSpot rp_cue_add_offset(const RpCue *cue, RpSpot spot);

/* Where the step's place and offset lie. With @stands, that is a spot for the actor's feet, so it
 * keeps clear of a front or back. */
RpSpot rp_cue_find_place(const RpCue *cue, bool stands);

/* steps-acting.c */
RpPerform rp_perform_play, rp_perform_move, rp_perform_jump, rp_perform_face, rp_perform_approach;
/* steps-walking.c */
RpPerform rp_perform_walk, rp_perform_examine;
/* steps-results.c */
RpPerform rp_perform_damage, rp_perform_heal, rp_perform_status, rp_perform_set, rp_perform_summon,
    rp_perform_leave, rp_perform_revive;
/* steps-looks.c */
RpPerform rp_perform_effect, rp_perform_projectile, rp_perform_flash, rp_perform_tint,
    rp_perform_fade, rp_perform_scale, rp_perform_spin;
/* steps-staging.c */
RpPerform rp_perform_shake, rp_perform_hit_stop, rp_perform_camera, rp_perform_popup,
    rp_perform_banner, rp_perform_sound;
/* steps-flow.c */
RpPerform rp_perform_wait, rp_perform_wait_marker, rp_perform_wait_all, rp_perform_call;
/* steps-behavior.c */
RpPerform rp_perform_send, rp_perform_timer, rp_perform_stop_timer, rp_perform_target,
    rp_perform_notify;
