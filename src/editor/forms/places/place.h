/* Places in the document as a designer reads them, in translated plain text that the caller
 * frees. */
#pragma once

#include "model/tree/path.h"

G_BEGIN_DECLS

/* The last step of @path: a name, the label of a field, or a numbered item such as "Command 4". */
char *rp_place_get_label(RpNode *root, const char *path);
/* All its steps: "Battles › duel › Command 4 › Damage". */
char *rp_place_describe(RpNode *root, const char *path);

/* The same without the first: "duel › Command 4 › Damage". */
char *rp_place_describe_within_section(RpNode *root, const char *path);

/* The table of the record at @path, also while a field leaves that record out; otherwise NULL. */
const RpType *rp_place_get_type(RpNode *root, const char *path);

/* Whether the child at @index of @record is under a key of the user's own. */
gboolean rp_record_is_own_key(const RpNode *record, guint index);

/* A few words on what @record holds: "soldier · Left · Position 300, 400". */
char *rp_record_summarize(const RpNode *record);

/* Borrows what an @element of a skin is called. */
const char *rp_element_get_title(const RpNode *element);

G_END_DECLS
