/* Notices when a session's file is changed from outside, as by a git pull.
 *
 * An unmodified project is reloaded, as a step that can be undone. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_FILE_WATCH (rp_file_watch_get_type())
G_DECLARE_FINAL_TYPE(RpFileWatch, rp_file_watch, RP, FILE_WATCH, GObject)

/* The signal "changed" says that the next two functions may have other answers. */

RpFileWatch *rp_file_watch_new(RpSession *session);

/* Whether the file holds changes that were not loaded because the session has its own. */
gboolean rp_file_watch_has_conflict(RpFileWatch *self);
/* Why the changed file cannot be read, or NULL. */
const char *rp_file_watch_get_fault(RpFileWatch *self);

/* Settles a conflict by taking the file's version. */
void rp_file_watch_reload(RpFileWatch *self);

G_END_DECLS
