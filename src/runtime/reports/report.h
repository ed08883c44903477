/* A server's report as a cast and commands, through a designer's mapping. The editor, the command
 * line, C games and JavaScript all come through here.
 *
 * One reading takes any number of reports in turn, which may be the parts of one battle. */
#pragma once

#include "units.h"

/* Clear @reading when done. */
void rp_reading_init(RpReading *reading, const RpProgram *program, const RpMappingRecord *mapping);
void rp_reading_clear(RpReading *reading);

/* Drops what the last report came to. This comes before each, and is followed by rp_units_know()
 * for each actor that the battle has already. */
void rp_reading_begin(RpReading *reading);

/* Fills in the reading's @mapped, or else its @flaw and returns false. A report that @is_whole must
 * have its roster and some actions, and its final health is read too. */
bool rp_reading_take(RpReading *reading, const RpJsonValue *top, bool is_whole);

void rp_mapped_clear(RpMapped *mapped);

/* The selectors by which a mapping knows its reports. Each may be NULL. */
typedef struct {
  const char *actions, *attacker;
  const char *results, *target;
} RpReportMarks;

/* Whether some of the first actions of the report at @top have an attacker; or a target, if no
 * attacker is mapped. */
bool rp_report_has_actions(const RpJsonValue *top, const RpReportMarks *marks);

/* The report that a tree of JSON Lines holds: its only value, or else the list of all. */
static inline const RpJsonValue *
rp_json_tree_get_report(const RpJsonTree *tree)
{
  return tree->root + (tree->root->n_children == 1);
}
