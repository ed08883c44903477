/* What a report offers to a mapping: its lists, its keys and its codes. */
#pragma once

#include "import/reports/samples.h"

G_BEGIN_DECLS

typedef struct {
  char *selector;
  RpCodes *samples; /* the first few values that it picks; of a list, the keys of its first item */
  guint count;      /* how many values or items it has, as far as they were looked at */
  gboolean is_narrow; /* it picks a part of a list, by position or by a test */
} RpSelectorOffer;

/* Whether the selector @key of a mapping's part leads to a list. */
gboolean rp_selector_leads_to_list(const char *key);

/* The RpSelectorOffers for the selector @key of @mapping's @part, such as "roster" and "hp", given
 * the lists that @mapping has chosen. @part is NULL for the winner. Narrow ones come last. */
GPtrArray *rp_report_list_offers(const RpReport *report, const RpNode *mapping, const char *part,
                                 const char *key);

/* The codes that @mapping's @table, such as "moves", has to explain for @report, up to some
 * hundreds. Each is spelled as the table has it, or else as it first comes. */
GStrv rp_report_list_codes(const RpReport *report, const RpNode *mapping, const char *table);

G_END_DECLS
