/* The catalog of a project: every text that a player may read, for translating and for checking. */
#pragma once

#include "compile/build.h"

G_BEGIN_DECLS

typedef struct {
  const char *source;
  const char *path; /* the first place that has it; NULL for a built-in text */
} RpCatalogText;

/* Everything in it is borrowed from its build. It is immutable. */
typedef struct {
  RpBuild *build; /* in all languages, though perhaps with few of the battles' commands */
  GArray *texts;  /* RpCatalogTexts: those that have words, with the built-in ones last */
} RpCatalog;

RpCatalog *rp_catalog_new(RpNode *root);
void rp_catalog_free(RpCatalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpCatalog, rp_catalog_free)

/* Borrows what @text is in @language of @root, or returns NULL if it has no translation. */
const char *rp_catalog_text_translate(const RpCatalogText *text, RpNode *root,
                                      const char *language);

/* Says how the values of @translation differ from those of @source, or returns NULL. A @severity of
 * error means that it cannot be shown. The caller frees the sentence. */
char *rp_translation_find_fault(const char *source, const char *translation, RpSeverity *severity);

/* Appends the texts that lack a translation, and the translations that have a fault. */
void rp_catalog_find_problems(const RpCatalog *catalog, GPtrArray *problems);

/* The start of @text on one line, for a message. The caller frees it. */
char *rp_text_abridge(const char *text);

G_END_DECLS
