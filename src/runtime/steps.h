/* The step vocabulary. A step is a row in steps.c and a function in one of the steps-*.c files. */
#pragma once

#include "run.h"

typedef struct RpCue RpCue;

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
