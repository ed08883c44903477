/* A flat button for a toolbar that shows a name, and opens the list of those to pick from. */
#pragma once

#include "editor/forms/picker.h"
#include "model/node.h"

G_BEGIN_DECLS

/* Puts a picker called @title into @slot, and borrows it. @owner, a GObject, is the first argument
 * of the handlers of its signals "fill" and "chosen". */
RpPicker *rp_name_picker_add(AdwBin *slot, const char *title, GCallback fill, GCallback chosen,
                             gpointer owner);
void rp_name_picker_show(RpPicker *picker, const char *name);

/* Offers the keys of @map, of which @current, which may be NULL, is marked. */
void rp_name_picker_offer(GArray *options, const RpNode *map, const char *current);

G_END_DECLS
