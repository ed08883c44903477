/* A list of options that narrows as the user types elsewhere. It never takes the focus. */
#pragma once

#include <adwaita.h>

#include "editor/forms/pickers/options.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_OPTION_LIST (rp_option_list_get_type())
G_DECLARE_FINAL_TYPE(RpOptionList, rp_option_list, RP, OPTION_LIST, AdwBin)

/* The signals "chosen" (key) and "toggled" (key) report a click on a row and on its check box. */

/* Says that the next options are values for the field at @path of @session. Those that name art
 * then show it, and the one that is highlighted or pointed at plays, as does a sound. */
void rp_option_list_illustrate(RpOptionList *self, RpSession *session, const char *path);
/* Shows the first of @options, which it takes, with check boxes if @has_checks. */
void rp_option_list_set_options(RpOptionList *self, GArray *options, gboolean has_checks);
/* Highlights the row with @key, or the first if there is none. */
void rp_option_list_highlight(RpOptionList *self, const char *key);
/* Moves the highlight if @keyval is an arrow or page key, and returns whether it is. */
gboolean rp_option_list_navigate(RpOptionList *self, guint keyval);
/* Borrows the key of the highlighted row, or returns NULL. */
const char *rp_option_list_get_highlighted(RpOptionList *self);

G_END_DECLS
