/* Undo and redo, as a line of roots. The oldest are forgotten when they hold too many bytes. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpHistory RpHistory;

/* A cap that suits the editor: some hundred edits of a list of 100,000 commands. */
#define RP_HISTORY_DEFAULT_BYTES (128 * 1024 * 1024)

/* Starts at @root, which it references, and counts that as saved. */
RpHistory *rp_history_new(RpNode *root, gsize max_bytes);
void rp_history_free(RpHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpHistory, rp_history_free)

/* Borrows the current root. */
RpNode *rp_history_get_root(const RpHistory *history);

/* Makes @root, whose reference it takes, current, as a step called @label. @selection is the path
 * that was selected before the edit. Commits in a row with the same @merge_key are one step; NULL
 * never merges. Returns FALSE, and changes nothing, if @root equals the current one. */
gboolean rp_history_commit(RpHistory *history, RpNode *root, const char *label,
                           const char *merge_key, const char *selection);
/* Ends a run of merging commits. */
void rp_history_seal(RpHistory *history);

/* Ends it by going back to where it began, which leaves no step. Returns FALSE if none was open. */
gboolean rp_history_take_back(RpHistory *history);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *rp_history_get_undo_label(const RpHistory *history);
const char *rp_history_get_redo_label(const RpHistory *history);

/* Each takes the current @selection, for the way back, and returns the one to restore, which the
 * caller frees. With no step to take, they return NULL. */
char *rp_history_undo(RpHistory *history, const char *selection);
char *rp_history_redo(RpHistory *history, const char *selection);

/* Records that the file holds @root, which need not be current. NULL means that nothing is
 * saved. */
void rp_history_set_saved(RpHistory *history, RpNode *root);
/* Borrows that root, or returns NULL. */
RpNode *rp_history_get_saved(const RpHistory *history);
/* Whether the current root differs from the saved one. */
gboolean rp_history_is_modified(const RpHistory *history);

/* Replaces every root held, the saved one too, with the new reference that @rewrite returns for it.
 * This is no step: it is for a project that has moved to another folder. */
void rp_history_rewrite(RpHistory *history, RpNode *(*rewrite)(RpNode *root, gpointer user_data),
                        gpointer user_data);

/* The bytes that the steps hold beyond what they share with each other. */
gsize rp_history_get_size(const RpHistory *history);

G_END_DECLS
