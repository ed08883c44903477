/* When each step began and how long it took, which a run that gives reasons keeps for an editor. */
#pragma once

#include "clock.h"

/* A run keeps this many timings, and none for the steps after those. */
#define RP_MAX_TIMINGS 200000

/* One step in one pass through its list. Times are in beats. A timing's number counts from 1, and
 * 0 means none. */
typedef struct {
  int32_t step;
  int32_t pass;    /* the number of the timing of its list's first step */
  int32_t caller;  /* the number of the timing of the step that called its list */
  int32_t actor;   /* who performs its list, or RP_NONE */
  int32_t reached; /* when the list came to it */
  int32_t delay;   /* after which it started */
  int32_t held;    /* how long it holds up whatever waits for it */
  int32_t length;  /* how long it shows or works; a hit-stop's is in ticks */
  int32_t clip;    /* that it plays or shows, or RP_NONE */
  /* For a marker that was waited for: the step that plays its clip, and when. The step is RP_NONE
   * where the wait let an earlier one go by, so that its own start decides which it hears. */
  int32_t source, source_beat;
  int32_t clip_time; /* in a clip's own ticks: that marker, or the end of what a step plays */
  bool done;         /* it was not skipped or cancelled */
  bool stays;        /* it goes on until something ends it */
} RpTiming;

/* A timing by its number, or NULL. They are in the order reached. */
RpTiming *rp_run_get_timing(const RpRun *run, int32_t number);

/* Adds a timing, and returns its number; or 0 if the run keeps no more. A @pass of 0 begins one. */
int32_t rp_run_add_timing(RpRun *run, int32_t step, int32_t pass, int32_t caller, int32_t actor);

/* What turns the beats of @run into ticks. */
const RpClock *rp_run_get_clock(const RpRun *run);
