/* The languages of a project. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The tags of languages that games are often sold in, with what each calls itself. It ends with an
 * empty row. */
extern const RpChoice rp_common_languages[];

/* @tag with that name after it, if it is one of those. The caller frees it. */
char *rp_language_describe(const char *tag);

/* The tags of the project's own language and then of its translations, ending with NULL. The caller
 * frees the array, and borrows the tags. */
const char **rp_languages_list(RpNode *root);

/* Borrows the one of those that serves @tag best, or returns NULL. */
const char *rp_languages_match(RpNode *root, const char *tag);

/* The tag @given as @root spells it, or else as is usual: "zh_cn" becomes "zh-CN". It is interned.
 */
const char *rp_language_spell(RpNode *root, const char *given);

/* Whether @text has the form of a tag, such as "de" or "zh-Hans-CN". */
gboolean rp_language_is_tag(const char *text);

G_END_DECLS
