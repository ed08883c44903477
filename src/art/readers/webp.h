/* Decoding WebP, which gdk-pixbuf does only with a loader that few systems have. */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

/* Decodes the picture in @file, or the first of an animation. */
GdkPixbuf *rp_webp_load(GFile *file, GError **error);

/* Adds each picture of @file to @sheet, composited as a viewer shows it. */
gboolean rp_sheet_read_webp(RpSheet *sheet, GFile *file, GError **error);

G_END_DECLS
