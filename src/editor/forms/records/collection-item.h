/* One item of a list or map in a form: a plain value to edit in place, or a record to go into. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_COLLECTION_ITEM (rp_collection_item_get_type())
G_DECLARE_FINAL_TYPE(RpCollectionItem, rp_collection_item, RP, COLLECTION_ITEM, GtkBox)

/* Makes an item for the values of @field, or for a key of the user's own if that is NULL. */
GtkWidget *rp_collection_item_new(RpSession *session, const RpField *field);
/* Shows the item at @path as it is now. */
void rp_collection_item_bind(RpCollectionItem *self, const char *path);
/* Puts the focus in a plain value, ready to be typed over. */
void rp_collection_item_focus_value(RpCollectionItem *self);

G_END_DECLS
