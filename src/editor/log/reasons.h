/* Why an event of the log happened: the rows that were tried for it, and its chain of causes. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

typedef struct {
  int event;  /* the entry of the log that it tells of */
  char *text; /* translated plain text */
} RpReason;

/* Each returns an array of RpReason that owns the texts. */

/* The causes of the event at @index, the nearest first, back to a timer, the start, or a command
 * that is no reaction. */
GArray *rp_reasons_list_causes(const RpPlayback *playback, int index);

/* For a command, a blow or a death: the trigger that made the command, and each that it set off,
 * fired or not, with the values that its condition saw. For a trigger, those values. */
GArray *rp_reasons_list_triggers(const RpPlayback *playback, int index);

/* For an event that reaches a machine, or that moves one or is ignored: each row whose condition
 * was tried, with the values that it saw, and the row that was taken. */
GArray *rp_reasons_list_rows(const RpPlayback *playback, int index);

/* For a command of automatic turns and what it does, or a turn without one: the choice, and then
 * what became of each turn rule. */
GArray *rp_reasons_list_rules(const RpPlayback *playback, int index);

/* For a blow: the formulas of its amount and its chances, with their values. */
GArray *rp_reasons_list_formulas(const RpPlayback *playback, int index);

G_END_DECLS
