/* A report's units: who is there at the start, who arrives, and which of them an id means. */
#pragma once

#include "row.h"

void rp_units_clear(RpUnits *units);

/* Adds a unit that is in the battle already. @character may be NULL. */
RpUnit *rp_units_know(RpReading *reading, const char *name, RpSide side, const char *character);

/* How a row names a unit. All but the first count only where ids repeat across sides. */
typedef struct {
  int32_t id, side;    /* selectors */
  int32_t likely_side; /* where the row has none; or RP_NONE */
  bool may_be_vacant;  /* it is only aimed at, so the position need not be filled */
} RpMention;

/* That unit; NULL for nobody. */
RpUnit *rp_units_find(const RpReportRow *row, RpMention mention);

/* Adds the roster to the cast. In a report that @is_whole, a list without units is a flaw. */
void rp_units_read_roster(RpReading *reading, const RpDatum *top, bool is_whole);

/* Has the units of @item join: by a command if @is_late, and otherwise with the cast. */
void rp_units_read_arrival(RpReading *reading, const RpDatum *item, bool is_late);

void rp_units_read_finals(RpReading *reading, const RpDatum *top);
