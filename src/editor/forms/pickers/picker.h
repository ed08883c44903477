/* A button that opens a searchable list of options. */
#pragma once

#include "editor/forms/pickers/option-list.h"

G_BEGIN_DECLS

#define RP_TYPE_PICKER (rp_picker_get_type())
G_DECLARE_FINAL_TYPE(RpPicker, rp_picker, RP, PICKER, AdwBin)

typedef enum {
  RP_PICKER_ONE = 0,
  RP_PICKER_SEVERAL = 1 << 0,   /* options have check boxes */
  RP_PICKER_TAKES_NEW = 1 << 1, /* the search itself can be chosen */
} RpPickerFlags;

/* Signals:
 *   "fill" (GArray)   add the RpOptions that are on offer now
 *   "chosen" (key)    the list closes on this one
 *   "toggled" (key)   the list stays open
 *   "closed"          comes last, however it closed */

/* @name is the accessible label. */
RpPicker *rp_picker_new(const char *name, RpPickerFlags flags);
/* Gives it a face that takes the room that it is given, and borrows that. Typing then opens it. */
GtkLabel *rp_picker_add_form_face(RpPicker *self);
/* Makes it flat, with a face of up to @max_chars. */
void rp_picker_add_toolbar_face(RpPicker *self, int max_chars);
/* Shows @text on its face. */
void rp_picker_show(RpPicker *self, const char *text);
/* Borrows the button, to give it another face. */
GtkMenuButton *rp_picker_get_button(RpPicker *self);
/* Has the list show the art that its options name. Call it from "fill". See option-list.h. */
void rp_picker_illustrate(RpPicker *self, RpSession *session, const char *path);
/* Takes @options in place of those from "fill", for a listener that could not have them at once. */
void rp_picker_set_options(RpPicker *self, GArray *options);

/* Opens the list, searching for @typed unless that is NULL. */
void rp_picker_open(RpPicker *self, const char *typed);

G_END_DECLS
