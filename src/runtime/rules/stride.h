/* The rules of one step on a grid: turning, blocking, sliding, touching and the encounter
 * counter. */
#pragma once

#include "../state/grid.h"

typedef struct {
  RpRun *run;
  RpActor *walker;
  RpOrigin origin;
} RpStride;

/* Whether the cell in @direction is passable. */
bool rp_stride_can_enter(const RpStride *stride, int32_t direction);

/* Whether that is so, and the corners allow the step too. */
bool rp_stride_is_legal(const RpStride *stride, int32_t direction);

/* Turns the walker, unless its facing is fixed. */
void rp_stride_turn(const RpStride *stride, int32_t direction);

/* Tries one step, and returns whether the walker moves. */
bool rp_stride_take(const RpStride *stride, int32_t direction, bool slides);

/* Examines the cell that the walker faces. */
void rp_stride_examine(const RpStride *stride);
