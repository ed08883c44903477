/* An editor window: the welcome page, or one session with the panes of every feature. */
#pragma once

#include <adwaita.h>

#include "editor/session/storage.h"

G_BEGIN_DECLS

#define RP_TYPE_WINDOW (rp_window_get_type())
G_DECLARE_FINAL_TYPE(RpWindow, rp_window, RP, WINDOW, AdwApplicationWindow)

/* Makes a window that shows the welcome page. @application may be NULL. */
RpWindow *rp_window_new(GtkApplication *application);

/* The window of @application that has @file open, or NULL. */
RpWindow *rp_window_find(GtkApplication *application, GFile *file);

/* Reads @file, presents the window, and shows the project once the user has agreed to leave the
 * open one. A file that cannot be read gives a message and changes nothing. */
void rp_window_open(RpWindow *self, GFile *file, RpOpenMode mode);
/* Shows @session in place of what was open, without asking about changes. */
void rp_window_set_session(RpWindow *self, RpSession *session);
/* Borrows the open session, or returns NULL. */
RpSession *rp_window_get_session(RpWindow *self);

/* Shows plain @text briefly. Unless @file is NULL, a button opens that in its own program. */
void rp_window_tell(RpWindow *self, const char *text, GFile *file);

/* Brings forward the tab of the RpPane called @name, as the action "win.show-pane" does, and
 * borrows its widget. Returns NULL if that pane is not offered for the open thing. */
GtkWidget *rp_window_show_pane(RpWindow *self, const char *name);

/* The action "win.reveal" selects the path that it is given, and brings forward the tab that shows
 * it even when a tab of the run is in front. "win.rename" puts the focus in the selection's
 * name. */

G_END_DECLS
