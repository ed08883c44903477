/* The part of a form for a list or a map, or for the keys of a record that no table describes. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_COLLECTION_EDITOR (rp_collection_editor_get_type())
G_DECLARE_FINAL_TYPE(RpCollectionEditor, rp_collection_editor, RP, COLLECTION_EDITOR, GtkBox)

/* Makes an editor for @field, or for a record's other keys if that is NULL. */
GtkWidget *rp_collection_editor_new(RpSession *session, const RpField *field);
/* Shows the list, map or record at @path as it is now. Call it again after each change. */
void rp_collection_editor_bind(RpCollectionEditor *self, const char *path);

G_END_DECLS
