/* The characters that stand for a grid's cells, in a project's rows and in a program alike. */
#pragma once

#include <stdbool.h>

enum {
  RP_MARK_FREE = '.',
  RP_MARK_BLOCKED = '#',
  RP_MARK_BUSH = '*',
  RP_MARK_TRIGGER = '!', /* blocked, and walking into it is a touch */
};

/* All of them, as a string. */
#define RP_MARKS ((const char[]){ RP_MARK_FREE, RP_MARK_BLOCKED, RP_MARK_BUSH, RP_MARK_TRIGGER, 0 })

static inline bool
rp_mark_blocks(int mark)
{
  return mark == RP_MARK_BLOCKED || mark == RP_MARK_TRIGGER;
}
