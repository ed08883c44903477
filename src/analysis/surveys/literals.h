/* The numbers that are written out in a project's expressions. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  double number;
  guint start, end; /* its bytes in the expression, as rp_value_format() gives that */
  gboolean has_point;
  /* How finely it is worth setting: as it is written, and to three digits if it scales another. */
  guint n_decimals;
} RpLiteral;

/* Returns the paths of the expressions that can decide a fight, and not those that only time or
 * place its looks. */
GPtrArray *rp_literals_list_expressions(RpNode *root);

/* Returns the RpLiterals of the expression at @path, as they are read. There are none if it is no
 * expression, or has an error. */
GArray *rp_literals_find(RpNode *root, const char *path);

G_END_DECLS
