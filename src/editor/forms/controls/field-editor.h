/* The compact control for one field, in a form or in the cell of a table.
 *
 * It picks its control from the field's table row, follows the session, and commits each change as
 * it is made; a run of typing is one undo step. A field that holds a map, a list or a record has no
 * compact control, and shows a summary. */
#pragma once

#include <adwaita.h>

#include "editor/forms/controls/slot.h"

G_BEGIN_DECLS

#define RP_TYPE_FIELD_EDITOR (rp_field_editor_get_type())
G_DECLARE_FINAL_TYPE(RpFieldEditor, rp_field_editor, RP, FIELD_EDITOR, AdwBin)

/* The signal "done" says that the user has pressed Enter, or has picked from or closed a list.
 * Escape takes back what was typed, and then goes on to the editor's parent. */

/* Makes an editor that is not yet bound. */
GtkWidget *rp_field_editor_new(RpSession *session);

/* Edits the value at @path, which need not be set yet. NULL unbinds. */
void rp_field_editor_bind(RpFieldEditor *self, const char *path);
/* Edits @key in all @rows of the list at @list_path at once. Rows without that field are left
 * alone, and values that differ show as mixed. @key may be a path to an entry, as "/stats/hp". */
void rp_field_editor_bind_rows(RpFieldEditor *self, const char *list_path, GtkBitset *rows,
                               const char *key);

/* Takes the focus and begins an edit: selects the text, opens the list, or flips the check box. If
 * @typed is not NULL, it becomes the text or the list's search. The editor must be in a window. */
void rp_field_editor_start(RpFieldEditor *self, const char *typed);

/* Makes a label, for the caller to place, that gives an expression's value or says why a text does
 * not fit. An editor without one gives that reason in a bubble. */
GtkWidget *rp_field_editor_make_note(RpFieldEditor *self);

/* Borrows the slot that it edits. */
RpSlot *rp_field_editor_get_slot(RpFieldEditor *self);

G_END_DECLS
