/* What a field can tell of the expression being typed: the names that could follow, where it is
 * wrong, and what it comes to. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* The byte at which the name that ends at the byte @end of @source starts, with its scope: the "s"
 * of "self.h". It is @end where no name is being typed. */
guint rp_expression_find_word(const char *source, guint end);

/* The RpOptions that could replace @word in an expression at @path. */
GArray *rp_expression_list_completions(RpNode *root, const char *path, const char *word);

/* If @source does not parse: its fault as a message, and in @marks an underline for its place.
 * Otherwise NULL, and @marks is left alone. The caller frees both. */
char *rp_expression_find_fault(const char *source, PangoAttrList **marks);

/* A sentence on what @source, at @path, comes to at the playhead; NULL if what is being played does
 * not use it. The caller frees it. */
char *rp_expression_describe_value(RpSession *session, const char *path, const char *source);

G_END_DECLS
