/* One open project in the editor: its document, its history and the one selection.
 *
 * Panes read the root, ask for edits, and redraw when they hear "changed". They keep no copy. */
#pragma once

#include <gtk/gtk.h>

#include "art/library.h"
#include "editor/session/player.h"
#include "model/tree/path.h"

G_BEGIN_DECLS

#define RP_TYPE_SESSION (rp_session_get_type())
G_DECLARE_FINAL_TYPE(RpSession, rp_session, RP, SESSION, GObject)

/* Signals:
 *   "changed"            the root is another one, by an edit, an undo or a reload
 *   "selection-changed"  comes after "changed" when both apply
 *   "problems-changed"
 *   "art-changed"        the library is another one, or its files have changed
 *   "saved"              the root has just been written to the file
 *   "finish-editing"     commit now whatever is still being typed
 *   "message" (text)     plain text for the window to show briefly */

/* Opens @root, which came from @file, or is unsaved if that is NULL. Its paths are relative to
 * @folder. */
RpSession *rp_session_new(RpNode *root, GFile *file, GFile *folder);

/* These are borrowed. */
RpNode *rp_session_get_root(RpSession *self);
GFile *rp_session_get_file(RpSession *self);
GFile *rp_session_get_folder(RpSession *self);
/* Where a file chooser starts: the folder, or NULL while the project has no file. */
GFile *rp_session_get_saved_folder(RpSession *self);
RpArtLibrary *rp_session_get_art(RpSession *self);
RpPlayer *rp_session_get_player(RpSession *self);
/* The RpProblems of the whole project, as last checked on a worker. */
const GPtrArray *rp_session_get_problems(RpSession *self);
/* Those at or below @path, found by a search, as a run of @n_problems. */
RpProblem *const *rp_session_find_problems(RpSession *self, const char *path, guint *n_problems);
/* The warnings that are left out of those, since the project dismisses them. */
const GPtrArray *rp_session_get_dismissed(RpSession *self);
/* Whether the problems are those of the current root. */
gboolean rp_session_is_checked(RpSession *self);

/* Makes @root, whose reference it takes, the document, as one undo step called @label. Edits in a
 * row with the same @merge_key, such as those of a drag or of typing, are one step; NULL never
 * merges. Undo restores the selection from before, and redo the one that was current when
 * undoing. */
void rp_session_commit(RpSession *self, RpNode *root, const char *label, const char *merge_key);
/* Commits rp_path_replace() of the current root. */
void rp_session_set(RpSession *self, const char *path, RpNode *value, const char *label,
                    const char *merge_key);
/* Commits @root and selects @path in it at one stroke, as after adding something. */
void rp_session_commit_selecting(RpSession *self, RpNode *root, const char *label,
                                 const char *path);
/* Renames the map entry at @path. Every use follows, and so does the selection. */
gboolean rp_session_rename(RpSession *self, const char *path, const char *name, GError **error);
/* Does the same from the main loop, without stalling it, and emits "message" if the name is
 * refused. rp_session_finish_editing() completes it at once. */
void rp_session_rename_soon(RpSession *self, const char *path, const char *name);

/* Runs @pass, which goes over a whole root, for @task. In a small project the result comes before
 * any further input; a large one gets a worker. */
void rp_session_run_pass(RpSession *self, GTask *task, GTaskThreadFunc pass);

/* Ends a run of merging edits. */
void rp_session_seal(RpSession *self);
/* Ends it by undoing it without a trace, as when a drag is cancelled. */
void rp_session_take_back(RpSession *self);

/* The selection is a path, to any depth: a named thing, an item in it, or one field. Its first two
 * keys are the open thing. Selecting within a battle makes that battle the one played. A path
 * that leads nowhere, at once or after an edit, is cut back to what exists. */
const char *rp_session_get_selection(RpSession *self);
void rp_session_select(RpSession *self, const char *path);
/* The path of the open thing if it is in the project's @section, such as "moves"; otherwise NULL.
 * The caller frees it. */
char *rp_session_dup_open_path(RpSession *self, const char *section);
/* Selects @rows of the list or map at @list_path. The selection's path is the @current one. */
void rp_session_select_rows(RpSession *self, const char *list_path, GtkBitset *rows, guint current);
/* The selected rows of the list at @list_path, which may be none. The caller owns a reference. */
GtkBitset *rp_session_get_rows(RpSession *self, const char *list_path);

/* What is remembered about the project outside its file, such as the zoom or an export's target,
 * under a @key like "stage-zoom". The value is borrowed, and NULL if unset; setting NULL unsets. */
const char *rp_session_get_state(RpSession *self, const char *key);
void rp_session_set_state(RpSession *self, const char *key, const char *value);
/* Writes that state now. Otherwise it is written shortly after a change. */
void rp_session_flush_state(RpSession *self);

/* Emits "finish-editing". Call it before writing the root anywhere. */
void rp_session_finish_editing(RpSession *self);
/* The project's name for titles and exported files, such as "duel". It is borrowed. */
const char *rp_session_get_name(RpSession *self);
/* Borrows what was opened or last saved, or returns NULL. */
RpNode *rp_session_get_saved_root(RpSession *self);
/* Whether the root differs from what was opened or last saved. */
gboolean rp_session_is_modified(RpSession *self);

/* Each returns whether there was a step to take. */
gboolean rp_session_undo(RpSession *self);
gboolean rp_session_redo(RpSession *self);
/* The label of that step, or NULL if there is none. */
const char *rp_session_get_undo_label(RpSession *self);
const char *rp_session_get_redo_label(RpSession *self);

/* Emits "message". */
void rp_session_tell(RpSession *self, const char *text);

G_END_DECLS
