/* The part of a form for a field that holds one record: its own fields, under a heading that
 * switches the record on and off if it is optional. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_RECORD_EDITOR (rp_record_editor_get_type())
G_DECLARE_FINAL_TYPE(RpRecordEditor, rp_record_editor, RP, RECORD_EDITOR, GtkBox)

GtkWidget *rp_record_editor_new(RpSession *session, const RpField *field);
/* Shows the record at @path as it is now. Call it again after each change. */
void rp_record_editor_bind(RpRecordEditor *self, const char *path);

G_END_DECLS
