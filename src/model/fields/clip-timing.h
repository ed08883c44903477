/* Which frames a clip record shows, in what order and for how long. The compiler and the editor's
 * previews both go by this. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

#define RP_CLIP_MAX_REPEATS 100

/* How many frames @clip lists, so before any ping-pong. */
int rp_clip_count_frames(const RpNode *clip);
/* How many frames one cycle shows, with its repeats, and which of those listed it shows at
 * @step. */
int rp_clip_count_steps(const RpNode *clip);
int rp_clip_get_frame_at_step(const RpNode *clip, int step);
/* The record of frame @index if the clip has a sequence; otherwise NULL. */
RpNode *rp_clip_get_frame(const RpNode *clip, int index);
/* How long frame @index shows, in milliseconds. */
double rp_clip_get_ms(const RpNode *clip, int index);

/* A walk through one cycle. It starts as `{ clip }`, before the first step. */
typedef struct {
  const RpNode *clip;
  int n_steps; /* taken so far */
  int frame;   /* that the last of them shows, from tick @start up to @end */
  int start, end;
  double ms;  /* @end before rounding */
  int length; /* of the cycle in steps, once it has started */
} RpClipWalk;

/* Takes the next step, unless the cycle is over. */
gboolean rp_clip_walk_on(RpClipWalk *walk);
/* Walks to the step that shows at @tick, or else to the last. */
RpClipWalk rp_clip_walk_to_tick(const RpNode *clip, int tick);

G_END_DECLS
