/* A step's blocking: where one performance of it puts things on the stage. The editor draws its
 * handles from this. It is no part of the public interface. */
#pragma once

#include "../program/step-kinds.h"
#include "../riposte.h"

#define RP_MAX_LANDMARKS 12

/* A named place that the step could go to instead. */
typedef struct {
  RpPlace place;
  RpRole role; /* whose it is; RP_N_ROLES if that makes no difference */
  RpSpot spot;
} RpLandmark;

typedef struct {
  int32_t actor;   /* or RP_NONE */
  int32_t tick;    /* one at which it can be seen: the one asked for, if that will do */
  RpSpot from, to; /* the ends of its way, which are one spot if it has none */
  RpSpot middle;   /* what it grows and turns about; for the camera, the middle of its view */
  int32_t reach;   /* about how far it extends from there, at its usual size */
  int32_t forward; /* 1 or -1: where the x of an offset points */
  int32_t turn;    /* 1 if a positive angle is clockwise, or else -1 */
  bool on_screen;  /* the camera does not move it */
  bool travels;    /* it is the actor that goes to @to */
  RpLandmark landmarks[RP_MAX_LANDMARKS];
  int32_t n_landmarks;
} RpBlocking;

/* Describes the performance of the program's @step that is nearest to @tick; of several, that of
 * @actor, which may be RP_NONE. Returns false if none within half a minute leaves a trace. */
bool rp_run_find_blocking(const RpRun *run, int32_t step, int32_t actor, int32_t tick,
                          RpBlocking *blocking);

/* Gives @scene the camera that it would have if no step moved it. */
void rp_run_rest_camera(const RpRun *run, RpScene *scene);
