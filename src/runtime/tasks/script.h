/* A command's script: what its steps decided as it was settled, for the same steps to show.
 *
 * A command goes through its move twice. The first time takes no time, and does only the steps that
 * decide something, in the order written. Each leaves a mark. The second time does all the others,
 * and in place of a deciding step, shows the changes under its mark. */
#pragma once

#include "cue.h"

/* Marks nest: a step's holds one for each call that it made, and that one those of its steps. */
typedef struct {
  RpActor *actor;
  int32_t end; /* the first mark after it that is not within it */
  RpSlice changes;
} RpScriptMark;

/* Adds a mark, for a step or for a call of one @actor. Returns it, to close. */
int32_t rp_script_open_mark(RpRun *run, RpActor *actor);

/* Ends @mark, unless it is RP_NONE. It covers the marks since it opened, and the changes from
 * @first_change on. */
void rp_script_close_mark(RpRun *run, int32_t mark, int32_t first_change);

/* Shows what the cue's step decided, and plays the moves that it called. Returns whether that
 * was anything. */
bool rp_script_play_step(RpCue *cue);

/* Passes over what the next step of @task decided, which another task shows. */
void rp_script_skip_step(const RpRun *run, RpTask *task);

/* Drops the marks before @end. */
void rp_script_forget(RpRun *run, int32_t end);
