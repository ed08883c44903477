/* One pass of a report through a mapping: what its roster and its actions share. */
#pragma once

#include "import/codebook.h"
#include "import/report.h"
#include "import/selector.h"

G_BEGIN_DECLS

/* How many items of a list are looked at to tell its shape. */
#define RP_REPORT_SAMPLE 200

typedef struct {
  const RpReport *report;
  RpDatum *top;
  RpNode *root; /* the project */
  RpNode *mapping;
  GHashTable *actors; /* from each name in the cast to its node */
  /* What each code means: the name of an actor, move, character or status, or a choice's key. */
  RpCodebook *units, *moves, *characters, *statuses, *kinds, *sides;
  GHashTable *own_moves; /* from a character's map of moves to its RpCodebook */
  GError *error;         /* the first fault */
} RpReading;

/* A new item for the top of @report, which it borrows. */
RpDatum *rp_report_get_top(const RpReport *report);

/* Records a fault at @item, with its file and line, unless there already is one. */
void rp_reading_fail(RpReading *reading, const RpDatum *item, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Reads, as a value of @kind, what the selector @key of the mapping's @part picks from @item.
 * Returns NULL if there is nothing, or on a fault. */
RpNode *rp_reading_get(RpReading *reading, RpDatum *item, const char *part, const char *key,
                       RpKind kind);

/* The selector @key of the mapping's @part, such as "roster" and "hp"; or NULL. */
const char *rp_mapping_get_selector(const RpNode *mapping, const char *part, const char *key);

/* What @code, which may be NULL, means in @book; or NULL. One that could mean two things is a
 * fault at @item. */
const char *rp_reading_decode(RpReading *reading, const RpCodebook *book, const RpDatum *item,
                              const char *code);

/* The cast that @mapping reads from the roster of @report; or NULL if it has none, or at a
 * fault. */
RpNode *rp_report_read_cast(const RpReport *report, RpNode *mapping);

/* These return the cast, and the list of commands. */
RpNode *rp_reading_read_roster(RpReading *reading);
RpNode *rp_reading_read_actions(RpReading *reading);
/* "left", "right", "draw" or NULL. */
const char *rp_reading_read_winner(RpReading *reading);

G_END_DECLS
