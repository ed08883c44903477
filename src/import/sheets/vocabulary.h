/* The words that designers use in their sheets, in English and Chinese, where Riposte has others.
 */
#pragma once

#include "model/tree/field.h"

G_BEGIN_DECLS

/* Whether @title says that its column holds names: “Name”, “Hero name”. */
gboolean rp_vocabulary_is_name(const char *title);
/* Whether it is just a kind of thing: “Hero”, “Skill”. */
gboolean rp_vocabulary_is_kind(const char *title);
/* The project's section that @text mentions, such as "moves" for “Skills 2”; or NULL. */
const char *rp_vocabulary_find_section(const char *text);

/* A copy of @title without a unit at its end, as in “Cooldown (turns)” and “Crit %”. */
char *rp_vocabulary_drop_unit(const char *title);
/* Where a column with @title commonly goes in a table of @type, or NULL. The caller frees it. */
char *rp_vocabulary_find_target(const RpType *type, const char *title);
/* Whether that @target of a character means something in every game, as health does. */
gboolean rp_vocabulary_is_built_in(const char *target);

/* The key of the choice of @field that @text is the label of, or another word for; or @text. */
const char *rp_vocabulary_find_choice(const RpField *field, const char *text);

G_END_DECLS
