/* What a report offers to a mapping: its lists, its keys and its codes. */
#pragma once

#include "import/report.h"

G_BEGIN_DECLS

typedef struct {
  char *selector;
  char *sample; /* of a value: the first that it picks */
  guint count;  /* of a list: how many items it has, as far as they were looked at */
} RpCandidate;

/* The RpCandidates for the selector @key of @mapping's @part, such as "roster" and "hp", given the
 * lists that @mapping has chosen. @part is NULL for the winner. */
GPtrArray *rp_report_list_candidates(const RpReport *report, const RpNode *mapping,
                                     const char *part, const char *key);

/* The distinct codes that the selector @key of @mapping's @part picks, up to some hundreds. */
GStrv rp_report_list_codes(const RpReport *report, const RpNode *mapping, const char *part,
                           const char *key);

/* The codes that @mapping's @table, such as "moves", has to explain for @report. */
GStrv rp_report_list_table_codes(const RpReport *report, const RpNode *mapping, const char *table);

/* A first mapping for @report, from the names of its keys and from their values. */
RpNode *rp_report_guess_mapping(const RpReport *report);

/* Returns @mapping with a guess for each kind and side of @report that it does not explain yet. */
RpNode *rp_report_guess_codes(const RpReport *report, RpNode *mapping);

G_END_DECLS
