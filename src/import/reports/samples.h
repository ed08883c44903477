/* Looking at some of a report's items through a mapping that is still being made. */
#pragma once

#include "import/reports/report.h"
#include "runtime/reports/selector.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* How many items of a list are looked at to tell its shape. */
#define RP_N_SAMPLES 100

/* The selector @key of the mapping's @part, such as "roster" and "hp"; or NULL. @part is NULL for
 * the winner. */
const char *rp_samples_get_selector(const RpNode *mapping, const char *part, const char *key);

/* Each of these returns RpDatums, up to @limit of them. */

/* Those of the list that @selector leads to from @item. NULL selects the item itself. */
GPtrArray *rp_samples_select(const RpDatum *item, const char *selector, guint limit);
/* The same from the top of @report. */
GPtrArray *rp_samples_select_top(const RpReport *report, const char *selector, guint limit);
/* Those that the selectors of @part start from. */
GPtrArray *rp_samples_select_part(const RpReport *report, const RpNode *mapping, const char *part,
                                  guint limit);

/* Distinct texts, in the order in which they first came. */
typedef struct {
  GPtrArray *all;
  GHashTable *seen;
} RpCodes;

RpCodes *rp_codes_new(void);
void rp_codes_free(RpCodes *codes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpCodes, rp_codes_free)

/* Adds the code of @value, which may be NULL, or those in it if it is an array; until there are
 * @limit. */
void rp_codes_add_value(RpCodes *codes, const RpJsonValue *value, guint limit);
/* Does so for what @selector, which may be NULL, picks from each of @items. */
void rp_codes_add_selected(RpCodes *codes, const GPtrArray *items, const char *selector,
                           guint limit);
/* Those of @selector alone, up to some thousands. */
RpCodes *rp_codes_select(const GPtrArray *items, const char *selector);

static inline gboolean
rp_codes_contain(const RpCodes *codes, const char *code)
{
  return g_hash_table_contains(codes->seen, code);
}

/* How many of @items have a value at @selector, which may be NULL. */
guint rp_samples_count(const GPtrArray *items, const char *selector);

G_END_DECLS
