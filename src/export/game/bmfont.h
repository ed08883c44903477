/* Writing a bitmap font as BMFont text, for the project that an export carries. */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

/* The text of a BMFont file for the typeface of @sheet, whose pages are called STEM-0.png and so
 * on. */
GBytes *rp_bmfont_write(const RpSheet *sheet, const char *stem);

G_END_DECLS
