/* Selectors pick values out of a report: keys with slashes between them, such as "rounds/actions".
 *
 * On the way to a list, every array is entered, and "*" enters each member of an object. On the way
 * to a value, a number picks from an array, and ".." goes up to the enclosing object.
 * A key of several letters matches in any letter case. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* A place in a tree of plain nodes, which it borrows. */
typedef struct RpDatum RpDatum;
struct RpDatum {
  RpNode *node;
  RpDatum *parent; /* NULL for the root */
  const char *key; /* NULL in an array */
  guint index;
};

/* A place for the top of a tree. Each holds a reference to its parent, and stays on one thread. */
RpDatum *rp_datum_new_root(RpNode *node);
void rp_datum_unref(RpDatum *item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpDatum, rp_datum_unref)

gboolean rp_datum_is_object(const RpDatum *item);
gboolean rp_datum_is_array(const RpDatum *item);
/* Whether @item is text, a number or a truth value. */
gboolean rp_datum_is_value(const RpDatum *item);

/* The first @limit RpDatums of the list that @selector leads to. NULL selects @from itself. */
GPtrArray *rp_datum_select_list(RpDatum *from, const char *selector, guint limit);
/* Does the same from each of @items in turn. */
GPtrArray *rp_datum_select_lists(const GPtrArray *items, const char *selector, guint limit);

/* The value that @selector leads to; NULL if that is NULL, or the value is absent, null or "". */
RpDatum *rp_datum_select_value(RpDatum *from, const char *selector);

/* Borrows the nearest object above @item, or returns NULL. */
RpDatum *rp_datum_get_enclosing(const RpDatum *item);

/* The JSON Pointer of @item. The caller frees it. */
char *rp_datum_get_path(const RpDatum *item);

/* A plain value as the code that a mapping knows it by: 7, 7.0 and "7" all give "7". NULL for NULL,
 * an array or an object. The caller frees it. */
char *rp_datum_get_code(const RpDatum *item);
/* The code of the value that @selector leads to. */
char *rp_datum_select_code(RpDatum *from, const char *selector);

G_END_DECLS
