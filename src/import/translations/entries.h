/* The entries of a file that a translator hands back: a PO file, or a table with a column for each
 * language. */
#pragma once

#include <gio/gio.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  char *language; /* as the file spells it; NULL if it does not say */
  char *source, *text;
  guint line;
  gboolean is_fuzzy; /* its translator is not sure of it */
} RpTranslationEntry;

/* Returns the RpTranslationEntries in @bytes that are not empty. @encoding is a name that iconv
 * knows, or NULL for UTF-8. */
GArray *rp_translation_entries_read(GBytes *bytes, const char *encoding, GError **error);

/* Whether @file is a PO file or a table of translations, by its name and its first bytes. */
gboolean rp_file_has_translations(GFile *file);

/* For the two readers */

/* Whether @text starts as a PO file does. */
gboolean rp_po_is_likely(const char *text);
gboolean rp_po_read(const char *text, GArray *entries, GError **error);

G_END_DECLS
