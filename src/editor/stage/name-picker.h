/* A flat button for a toolbar that shows a name, and opens the list of those to pick from. */
#pragma once

#include "editor/forms/pickers/picker.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Appends a picker called @title to @box, and borrows it. @owner, a GObject, is the first argument
 * of the handlers of its signals "fill" and "chosen". */
RpPicker *rp_name_picker_add(GtkBox *box, const char *title, GCallback fill, GCallback chosen,
                             gpointer owner);

/* Offers the keys of @map, of which @current, which may be NULL, is marked. */
void rp_name_picker_offer(GArray *options, const RpNode *map, const char *current);

G_END_DECLS
