/* The list that drops from a text field to complete a name, alone or within an expression. The
 * field keeps the focus. */
#pragma once

#include "editor/forms/controls/slot.h"

G_BEGIN_DECLS

#define RP_TYPE_SUGGESTIONS (rp_suggestions_get_type())
G_DECLARE_FINAL_TYPE(RpSuggestions, rp_suggestions, RP, SUGGESTIONS, GObject)

/* Completes @entry, which edits @slot, in a popover of @parent. All three must outlive it. */
RpSuggestions *rp_suggestions_new(GtkWidget *parent, GtkEditable *entry, RpSlot *slot);

/* Offers what the word at the cursor could become, once the cursor has moved past what was
 * typed. */
void rp_suggestions_queue(RpSuggestions *self);
/* Offers all that could stand at the cursor, or hides an open list. */
void rp_suggestions_toggle(RpSuggestions *self);
void rp_suggestions_hide(RpSuggestions *self);
/* Lets an open list handle a key of its field, and returns whether it did. */
gboolean rp_suggestions_handle_key(RpSuggestions *self, guint keyval);

G_END_DECLS
