/* First guesses at a mapping, from the words that servers use and from which values are ids. */
#pragma once

#include "import/reports/report.h"

G_BEGIN_DECLS

RpNode *rp_report_guess_mapping(const RpReport *report);

/* Returns @mapping with a guess for each kind, side and winner of @report that it does not explain
 * yet. */
RpNode *rp_report_guess_codes(const RpReport *report, RpNode *mapping);

/* Returns @mapping, after a list of its @part was changed, with new guesses for the parts whose
 * keys no longer find a unit. */
RpNode *rp_report_guess_again(const RpReport *report, RpNode *mapping, const char *part);

G_END_DECLS
