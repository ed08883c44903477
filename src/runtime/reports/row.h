/* Reading the values of one unit, action or result.
 *
 * A row is an item of a list, or with parallel arrays one *lane* of it: where the attacker is a
 * list, each attacker has a row, in which every other list stands for its item at that position.
 *
 * A selector here is a string of the program, or RP_NONE. A value that is wrong becomes the
 * reading's flaw, and reads as if it were absent. */
#pragma once

#include "reading.h"

/* For attackers, their targets, and the hits on each. */
#define RP_MAX_LANES 3

typedef struct {
  RpReading *reading;
  const RpDatum *item;
  const RpDatum *details; /* has what the item lacks; may be NULL */
  struct {
    int32_t index, count;
    int32_t selector; /* of the list that it is a lane of */
  } lanes[RP_MAX_LANES];
  int n_lanes;
} RpReportRow;

typedef void (*RpLaneFunc)(const RpReportRow *row, void *user_data);

/* Calls @func for each lane of @row if @selector gives a list, and otherwise for the row itself. */
void rp_row_split(const RpReportRow *row, int32_t selector, RpLaneFunc func, void *user_data);

/* Records a flaw at @value, or at the row if that is NULL, unless there already is one. @subject
 * may be NULL. */
void rp_row_fail(const RpReportRow *row, RpFlawKind kind, const RpJsonValue *value,
                 const char *subject);

/* NULL if there is none. */
const RpJsonValue *rp_row_get(const RpReportRow *row, int32_t selector);
/* For what may be a list in its own right: beyond the first @n_sure lanes, only a list of lists is
 * taken apart. */
const RpJsonValue *rp_row_get_several(const RpReportRow *row, int32_t selector, int n_sure);
const char *rp_row_get_code(const RpReportRow *row, int32_t selector);
/* Returns whether there is a number. */
bool rp_row_get_amount(const RpReportRow *row, int32_t selector, RpDecimal *amount);
/* An object counts as true, so that a test such as "outcome=critical" does. */
bool rp_row_get_flag(const RpReportRow *row, int32_t selector);

/* Reads @value, which may be NULL, as a whole number from @least to a billion. */
bool rp_row_read_count(const RpReportRow *row, const RpJsonValue *value, int32_t least,
                       int64_t *count);

/* What @code, which may be NULL, means in @book; or RP_NONE. */
int32_t rp_row_decode(const RpReportRow *row, const RpCodebook *book, const char *code);
