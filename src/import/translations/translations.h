/* Bringing translations into a project. What the file leaves out, or leaves empty, stays. */
#pragma once

#include <gio/gio.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  RpNode *root;
  const char *language; /* the first that has changed, or NULL */
  GPtrArray *summary;   /* a sentence for each language, on what has changed */
  GPtrArray *warnings;  /* a sentence for each entry that was left out or has a fault */
} RpTranslationImport;

/* Reads the PO file or table in @file into a copy of @root. @language serves for entries that the
 * file gives none. That and @encoding may be NULL. It blocks. */
RpTranslationImport *rp_translation_import_new(RpNode *root, GFile *file, const char *language,
                                               const char *encoding, GError **error);
void rp_translation_import_free(RpTranslationImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpTranslationImport, rp_translation_import_free)

G_END_DECLS
