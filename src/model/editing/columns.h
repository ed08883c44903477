/* The columns of a table in which each row is a thing, such as a character: one for each plain
 * field, and one for each key of a field such as its stats. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  const RpField *field;
  const char *key; /* within the field's map, interned; or NULL */
} RpDataColumn;

/* An array of the RpDataColumns of @things, a map or list of @type, which may be NULL. Fields that
 * hold records have none, and health always has one. */
GArray *rp_columns_list(const RpType *type, const RpNode *things);

/* Finds the column that @title means: a field's key or label in any language, or that and a key, as
 * in "cost.mp" and "Cost: mp". Where @type has stats, any other title is one, in lower case. */
gboolean rp_column_find(const RpType *type, const char *title, RpDataColumn *column);

/* The way to it from a thing: "/stats/atk". */
char *rp_column_get_path(const RpDataColumn *column);
/* What a file's header calls it, which rp_column_find() reads back: "atk", "cost.mp". */
char *rp_column_get_name(const RpDataColumn *column);
/* What the window calls it: "atk", "Cost: mp". */
char *rp_column_get_title(const RpDataColumn *column);
/* Borrows what @thing has there, or returns NULL. */
RpNode *rp_column_get_value(const RpDataColumn *column, const RpNode *thing);

G_END_DECLS
