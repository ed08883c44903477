/* The text field that renames a map entry. Since every use follows a name, it is changed only when
 * the user presses Enter, leaves the field, or saves. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_NAME_ENTRY (rp_name_entry_get_type())
G_DECLARE_FINAL_TYPE(RpNameEntry, rp_name_entry, RP, NAME_ENTRY, GtkEntry)

/* Shows the name of the entry at @path of @session. NULL @path shows none. */
void rp_name_entry_bind(RpNameEntry *self, RpSession *session, const char *path);

G_END_DECLS
