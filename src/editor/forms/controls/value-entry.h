/* The text field for a slot's value, which commits each keystroke that leaves a value that fits.
 *
 * While the text does not fit, the document keeps what it had before the typing began. The text is
 * never rewritten while it is being typed. */
#pragma once

#include <adwaita.h>

#include "editor/forms/controls/slot.h"

G_BEGIN_DECLS

#define RP_TYPE_VALUE_ENTRY (rp_value_entry_get_type())
G_DECLARE_FINAL_TYPE(RpValueEntry, rp_value_entry, RP, VALUE_ENTRY, AdwBin)

typedef enum {
  RP_PART_X,
  RP_PART_Y,
  RP_PART_WHOLE
} RpValuePart;

/* Edits the whole of the slot's value, or one @part of a point. */
GtkWidget *rp_value_entry_new(RpSlot *slot, RpValuePart part);
/* Takes the focus, and selects the text or replaces it with @typed. */
void rp_value_entry_start(RpValueEntry *self, const char *typed);

G_END_DECLS
