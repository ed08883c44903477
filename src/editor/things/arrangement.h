/* Which things of a section a table shows, and in what order. */
#pragma once

#include "model/editing/columns.h"

G_BEGIN_DECLS

typedef struct {
  /* Words that a thing's name or texts must all hold, and comparisons such as "atk > 50". */
  const char *filter;
  RpDataColumn sorted_by; /* without a field, the name */
  gboolean descends;
} RpArrangement;

/* The indexes, as guints, of the @things of @type that show. Those that @earlier lacks are new, and
 * show whatever the filter. Numbers come before texts, and blanks last. */
GArray *rp_arrangement_apply(const RpArrangement *arrangement, const RpType *type,
                             const RpNode *things, const RpNode *earlier);

G_END_DECLS
