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

extern const int32_t rp_n_step_kinds;

/* The document's word for a kind of step. */
const char *rp_step_kind_get_name(int32_t kind);

/* Performs the step @index for each actor that it applies to. Returns the beats of the longest. */
int32_t rp_step_perform(RpRun *run, RpTask *task, int32_t index);

/* The step's time in beats, or @fallback if it has none. */
int32_t rp_cue_get_beats(const RpCue *cue, int32_t fallback);

/* Eases a channel of the actor to @to. Leaving the state cancels it. Returns the segment, to
 * refine. */
RpSegment *rp_cue_tween(const RpCue *cue, RpChannel channel, int64_t to, int32_t beats);

/* Makes a task for the actor below the cue's own, to fill in and start; or returns NULL. */
RpTask *rp_cue_new_task(const RpCue *cue);

/* Starts a task that @driver moves on. */
void rp_cue_drive(const RpCue *cue, RpDriver driver);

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
