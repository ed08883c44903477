/* A JPEG file without what is not its picture. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns a JPEG with exactly the pixels of the one in @contents, and with no EXIF data, thumbnail,
 * comment or trailer; or NULL if @contents is no JPEG, or would not look the same without that
 * data. */
GBytes *rp_jpeg_strip(GBytes *contents);

G_END_DECLS
