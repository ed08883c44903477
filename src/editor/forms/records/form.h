/* The form for any record, generated from its field table, with help and problems beside each
 * field. It follows the session and commits as the user types. It does not scroll by itself.
 *
 * To edit a record that is not in the project yet, as a dialog does, give the form a session of its
 * own over a root that holds the record. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_FORM (rp_form_get_type())
G_DECLARE_FINAL_TYPE(RpForm, rp_form, RP, FORM, GtkBox)

/* Makes a form for the record at @path, or an empty one if that is NULL. */
GtkWidget *rp_form_new(RpSession *session, const char *path);
/* Has a form within another name the static @subject on the button for its further fields. */
void rp_form_set_subject(RpForm *self, const char *subject);

/* Shows the record at @path, or nothing if that is NULL. */
void rp_form_bind(RpForm *self, const char *path);
/* Leaves out @keys, which are separated by spaces; NULL shows all. */
void rp_form_set_hidden_keys(RpForm *self, const char *keys);

/* Does both at one stroke. If @rows is not NULL, @path is that of a list: the form then shows the
 * fields that those rows share, and edits them all at once. */
void rp_form_bind_without(RpForm *self, const char *path, GtkBitset *rows, const char *keys);

/* Unfolds and marks the field that @path is within, and returns its borrowed row, or NULL. */
GtkWidget *rp_form_reveal(RpForm *self, const char *path);

G_END_DECLS
