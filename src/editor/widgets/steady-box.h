/* A column for remarks that come and go within a scrolled form, such as problems, above the help.
 *
 * It keeps its height while changing it would move what lies under the pointer. A new remark then
 * takes the room of what follows it, and the rest shows once the pointer has moved away. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RP_TYPE_STEADY_BOX (rp_steady_box_get_type())
G_DECLARE_FINAL_TYPE(RpSteadyBox, rp_steady_box, RP, STEADY_BOX, AdwBin)

/* Lets all that are within @form take their full height now, wherever the pointer is: for when it
 * shows another thing. */
void rp_steady_boxes_release(GtkWidget *form);

G_END_DECLS
