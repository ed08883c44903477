/* A small stage that plays what an import would make, over and over. */
#pragma once

#include <gtk/gtk.h>

#include "art/library.h"

G_BEGIN_DECLS

#define RP_TYPE_IMPORT_PREVIEW (rp_import_preview_get_type())
G_DECLARE_FINAL_TYPE(RpImportPreview, rp_import_preview, RP, IMPORT_PREVIEW, GtkDrawingArea)

/* Gives it the library that it paints from, once. */
void rp_import_preview_set_art(RpImportPreview *self, RpArtLibrary *art);
/* Plays the battle at @path of @root, or else the showcase of the thing there. */
void rp_import_preview_show(RpImportPreview *self, RpNode *root, const char *path);

G_END_DECLS
