/* The events as a game reads them, each once: the log's, and among them the ends of commands. Those
 * are kept apart, since programs that were written for API version 1 go through the whole log. */
#pragma once

#include "queue.h"

typedef struct {
  RpEvent event;
  int32_t place; /* the index of the log's event that it comes before */
} RpCommandEnd;

/* Notes that the command at @index has just ended. */
void rp_cursor_note_end(RpRun *run, int32_t index);

/* Drops the events before @tick, unless they are still to be read. */
void rp_cursor_forget(RpRun *run, int32_t tick);
