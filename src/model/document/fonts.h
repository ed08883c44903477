/* Finding a project's fonts, and telling what sort each is without opening its file. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The size of a font that has none, in pixels. */
#define RP_FONT_USUAL_SIZE 24
/* Those of the files that a chooser offers. */
#define RP_FONT_SUFFIXES "ttf otf ttc otc fnt xml png webp"

/* Borrows the font of @root, or else the built-in one, called @name. For NULL or an unknown name it
 * is the system's plain font. */
RpNode *rp_font_find(RpNode *root, const char *name);

/* Whether the file at @path has outlines, as opposed to pictures of letters. */
gboolean rp_font_file_has_outlines(const char *path);

/* Whether @font is a BMFont or a strip. */
gboolean rp_font_is_bitmap(RpNode *font);

G_END_DECLS
