/* A small square picture of a motif. It is painted on a worker once it is first drawn. */
#pragma once

#include "editor/previews/motif.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_THUMBNAIL (rp_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(RpThumbnail, rp_thumbnail, RP, THUMBNAIL, GtkWidget)

/* Makes an empty one of @size. If it @plays, it repeats its clip or its particles. */
RpThumbnail *rp_thumbnail_new(RpSession *session, int size, gboolean plays);
void rp_thumbnail_show(RpThumbnail *self, RpMotif motif);

/* Borrows the picture that it now draws, or returns NULL. */
GdkTexture *rp_thumbnail_get_texture(RpThumbnail *self);

G_END_DECLS
