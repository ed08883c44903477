/* A slot: the value that a control edits, at one path or at the same key of several rows.
 *
 * It follows the session, and hides from controls where the value lies and how it is committed. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SLOT (rp_slot_get_type())
G_DECLARE_FINAL_TYPE(RpSlot, rp_slot, RP, SLOT, GObject)

/* Signals:
 *   "changed"       the value is another one, or the slot has been bound elsewhere
 *   "note-changed"
 *   "done"          the user has finished with the control */

RpSlot *rp_slot_new(RpSession *session);
/* NULL @path unbinds. */
void rp_slot_bind(RpSlot *self, const char *path);
void rp_slot_bind_rows(RpSlot *self, const char *list_path, GtkBitset *rows, const char *key);

/* These are borrowed. */
RpSession *rp_slot_get_session(RpSlot *self);
/* The path, or that in the first of the rows; NULL if unbound. */
const char *rp_slot_get_path(RpSlot *self);
/* Never NULL: a key that no table describes reads as text. */
const RpField *rp_slot_get_field(RpSlot *self);
const char *rp_slot_get_label(RpSlot *self);
/* If the field picks the variant of its record, the type that lists them; otherwise NULL. */
const RpType *rp_slot_get_variants(RpSlot *self);
/* The value or else its default; NULL if there is neither, or if the rows differ. */
RpNode *rp_slot_get_value(RpSlot *self);

gboolean rp_slot_is_mixed(RpSlot *self);
/* Whether it is an item of a list or map, or a key of the user's own, and so cannot be unset. */
gboolean rp_slot_is_item(RpSlot *self);

/* Reads @text as a value for the slot. Blank text gives NULL. */
gboolean rp_slot_parse(RpSlot *self, const char *text, RpNode **value, GError **error);
/* Commits @value, whose reference it takes; NULL unsets. Calls in a row are one undo step. */
void rp_slot_set(RpSlot *self, RpNode *value);
/* Takes back that run of calls, unless something else has been edited since. */
void rp_slot_take_back(RpSlot *self);
/* Ends the run. */
void rp_slot_seal(RpSlot *self);

/* What a control has to say of its value, such as why the text does not fit; NULL for nothing. */
void rp_slot_set_note(RpSlot *self, const char *text, gboolean is_fault);
const char *rp_slot_get_note(RpSlot *self, gboolean *is_fault);

/* Whether any value of the one field is a value of the other. */
gboolean rp_fields_are_alike(const RpField *a, const RpField *b);

G_END_DECLS
