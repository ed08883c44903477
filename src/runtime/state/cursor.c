#include "cursor.h"

void
rp_cursor_note_end(RpRun *run, int32_t index)
{
  const RpQueued *command = rp_queue_get(run, index);
  RpOrigin origin = { command->log_entry, index, RP_NONE, RP_NONE };
  RpEvent event = rp_log_describe(run, RP_EVENT_DONE, command->attacker,
                                  rp_queued_get_move_name(run, command), origin);

  event.fault = command->fault;
  (void)RP_APPEND(&run->cursor.endings, &run->budget, RpCommandEnd, event, run->events.end);
}

void
rp_cursor_forget(RpRun *run, int32_t tick)
{
  RpCursor *cursor = &run->cursor;
  int32_t event = rp_run_find_event(run, tick);
  int32_t ending =
      rp_array_find_after(&cursor->endings, sizeof(RpCommandEnd), (int32_t)rp_max(tick, 0) - 1);

  if (!cursor->is_used) {
    cursor->event = event;
    cursor->ending = ending;
  }
  rp_array_forget(&run->events, sizeof(RpEvent), (int32_t)rp_min(event, cursor->event));
  rp_array_forget(&cursor->endings, sizeof(RpCommandEnd), (int32_t)rp_min(ending, cursor->ending));
}

const RpEvent *
rp_run_next_event(RpRun *run, int32_t tick)
{
  RpCursor *cursor = &run->cursor;
  const RpCommandEnd *end = rp_array_has(&cursor->endings, cursor->ending)
                                ? RP_AT(&cursor->endings, RpCommandEnd, cursor->ending)
                                : NULL;
  bool is_end = end != NULL && end->place <= cursor->event;
  const RpEvent *event = is_end ? &end->event : rp_run_get_event(run, cursor->event);

  cursor->is_used = true;
  if (event == NULL || event->tick > tick)
    return NULL;
  cursor->ending += is_end;
  cursor->event += !is_end;
  return event;
}
