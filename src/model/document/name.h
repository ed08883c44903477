/* What may be the name of a thing: one line of text, without spaces at its ends. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Fails, with the reason, if @name is empty or holds a tab, a line break or the like. */
gboolean rp_name_check(const char *name, GError **error);

/* Makes a name of any @text, such as a file's name, with a space for each run of those. */
char *rp_name_from_text(const char *text);

G_END_DECLS
