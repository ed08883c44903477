/* The ground and the colors of raw frames and sheets, as the clip editor and the import dialog show
 * them. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The color of the pivot and of chosen cells, which stands out on the checks in either style. */
#define RP_PICTURE_HIGHLIGHT 0xffd230

/* Fills the clip of @cr with the checks that stand for transparency. */
void rp_picture_draw_checks(cairo_t *cr);

G_END_DECLS
