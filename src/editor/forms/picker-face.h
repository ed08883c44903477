/* The label that a picker's button shows its choice on. */
#pragma once

#include "editor/forms/picker.h"

G_BEGIN_DECLS

/* Gives @picker a face that takes the room that it is given, and borrows that. */
GtkLabel *rp_picker_add_form_face(RpPicker *picker);
/* Makes @picker flat, with a face of up to @max_chars. */
void rp_picker_add_toolbar_face(RpPicker *picker, int max_chars);
/* Shows @text on its face. */
void rp_picker_show(RpPicker *picker, const char *text);

G_END_DECLS
