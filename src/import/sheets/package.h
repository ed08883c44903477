/* The zip archive of XML parts that an .xlsx file is. */
#pragma once

#include "model/io/input.h"

G_BEGIN_DECLS

/* Unpacks the XML parts, which together may have up to RP_INPUT_MAX_BYTES. Returns a table of their
 * GBytes by their names in lower case, each of which starts with a slash. */
GHashTable *rp_package_unpack(GBytes *bytes, GError **error);

/* The name of an element, and that of the one around it, are without their prefixes. */
typedef struct {
  const char *name;
  const char *parent;
  const char **keys; /* of its attributes, while it opens */
  const char **values;
  const char *text; /* that precedes its end tag, while it closes */
} RpPartElement;

/* Borrows the value of the attribute @key, whatever its prefix; or returns @fallback. */
const char *rp_part_element_get(const RpPartElement *element, const char *key,
                                const char *fallback);

/* Setting @error ends the walk. */
typedef void (*RpPartFunc)(const RpPartElement *element, gpointer user_data, GError **error);

/* Walks through the part called @name. @on_close may be NULL. */
gboolean rp_package_walk(GHashTable *parts, const char *name, RpPartFunc on_open,
                         RpPartFunc on_close, gpointer user_data, GError **error);

/* Sets @error to say that the file is damaged, and returns FALSE. */
gboolean rp_package_fail(GError **error);

G_END_DECLS
