/* Performing steps. Each row of program/step-list.h has its function in this folder. */
#pragma once

#include "../state/run.h"

/* Each performs a step for one actor, and returns how many beats that takes. */
#define STEP(id, key, Struct, ...) int32_t rp_perform_##id(const RpCue *cue, const Struct *args);
#include "../program/step-list.h"

/* Those again by kind, for any step. */
extern RpPerform *const rp_performers[RP_N_STEP_KINDS];

/* The drivers of the two steps that have one. */
int32_t rp_drive_approach(RpRun *run, RpTask *task);
int32_t rp_drive_walk(RpRun *run, RpTask *task);

/* The keypad digits that the walk of @task follows, or NULL. */
const char *rp_walking_get_path(const RpRun *run, const RpTask *task);

/* The value for a new run's unseen_traits. */
unsigned rp_steps_find_unseen(const RpRun *run);
