/* Playing the queued commands in order, and the events that were sent by hand. */
#pragma once

#include "waves.h"

/* Whether all commands and hand-sent events have started, and turns and waves bring no more. */
static inline bool
rp_queue_is_spent(const RpRun *run)
{
  const RpQueue *queue = &run->queue;

  return queue->n_started == queue->commands.end && queue->n_sent == queue->sendings.end &&
         run->turns.phase == RP_PHASE_OVER && !rp_waves_are_awaited(run);
}

/* Whether rp_queue_start_next() is worth asking. On most beats a command runs, with none after it
 * yet. */
static inline bool
rp_queue_may_be_due(const RpRun *run)
{
  const RpQueue *queue = &run->queue;

  return queue->n_started < queue->commands.end || queue->n_sent < queue->sendings.end ||
         (queue->n_running == 0 && !rp_queue_is_spent(run));
}

/* Puts the events that were sent by hand in order, unless they are. */
void rp_queue_sort_sendings(RpQueue *queue);

/* Starts the next command or hand-sent event, if one is due now. Returns whether one was. */
bool rp_queue_start_next(RpRun *run);

/* The on_end of a command's scope. */
void rp_queue_end_command(RpRun *run, RpScope *scope);

/* The beat of the next hand-sent event, or RP_FOREVER. */
static inline int32_t
rp_queue_find_next_sending(const RpRun *run)
{
  const RpQueue *queue = &run->queue;

  if (queue->n_sent == queue->sendings.end || run->ending)
    return RP_FOREVER;
  return rp_clock_get_next_beat(&run->clock,
                                RP_AT(&queue->sendings, RpSending, queue->n_sent)->tick);
}
