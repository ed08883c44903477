/* What the editor remembers between runs, in small key files under the user's state folder.
 *
 * None of it is the user's work, so a file that cannot be read or written is passed over. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The one group of every state file. */
#define RP_STATE_GROUP "State"

/* The path of @name in the editor's state folder. The caller frees it. */
char *rp_state_get_path(const char *name);

/* Reads the state called @name, which is empty if there is none yet. */
GKeyFile *rp_state_load(const char *name);
void rp_state_save(const char *name, GKeyFile *state);

/* The URIs of the projects last opened or saved, the latest first. */
GStrv rp_state_list_recent(void);
void rp_state_add_recent(GFile *file);

G_END_DECLS
