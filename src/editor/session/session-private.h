/* The inside of a session, for the files of this folder. */
#pragma once

#include "editor/session/problem-watch.h"
#include "editor/session/session.h"
#include "model/editing/history.h"

G_BEGIN_DECLS

struct _RpSession {
  GObject parent_instance;
  RpHistory *history;
  RpPlayer *player; /* made on first use, since a dialog's session needs none */
  RpArtLibrary *art;
  RpProblemWatch *problems;

  GFile *file;
  GFile *folder;
  char *name;
  char *etag;       /* the version of the file that was last read or written */
  GQueue renamings; /* those under way, each borrowed from its task */
  GQueue saving;    /* GTasks; the first is under way */

  char *selection;
  char *rows_path; /* the list that @rows are of, when several are selected */
  GtkBitset *rows;

  GKeyFile *state;
  guint state_timeout;
};

/* Tells everyone that the root is another one, and selects @path in it. */
void rp_session_announce(RpSession *self, const char *path);

/* Makes @path, cut back to what exists, the selection, without telling anyone. Selected rows stay
 * if it is among them. Returns whether anything changed. */
gboolean rp_session_settle_selection(RpSession *self, const char *path);
/* Plays the selected battle, and emits "selection-changed". */
void rp_session_announce_selection(RpSession *self);

/* Says that the project now lives in @file, with paths relative to @folder. */
void rp_session_set_location(RpSession *self, GFile *file, GFile *folder);

/* Carries out now what rp_session_rename_soon() has begun. */
void rp_session_finish_renaming(RpSession *self);

/* What is remembered about the project in @file, which is nothing if that is NULL. */
GKeyFile *rp_project_state_load(GFile *file);

/* Writes the session's state shortly, if it has a file. */
void rp_session_queue_state(RpSession *self);

G_END_DECLS
