/* A popover for renaming something on the canvas where it is. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Opens at @box of @canvas, on the name of the map entry at @path, and frees itself once closed. */
void rp_name_popover_open(GtkWidget *canvas, RpSession *session, const char *path,
                          graphene_rect_t box);

G_END_DECLS
