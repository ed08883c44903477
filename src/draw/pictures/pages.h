/* The pages of a preview. Its program has none, so each picture becomes a page of its own when a
 * draw list first shows it. This caches, so keep one for each thread. */
#pragma once

#include "art/library.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct RpPages RpPages;

RpPages *rp_pages_new(RpArtLibrary *art);
void rp_pages_free(RpPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpPages, rp_pages_free)

/* Says which document and program the next scenes come from; the program must outlive its use here.
 * Call it again when the art changes. */
void rp_pages_set_source(RpPages *pages, RpNode *root, const RpProgram *program);

/* Draws @scene for a screen with @density pixels for each stage pixel. The list is borrowed until
 * the next call. A page's number stands for the same pixels for as long as the process runs,
 * whatever the source, so it can be the key of a texture. Art that is still loading is left out. */
const RpDrawList *rp_pages_draw(RpPages *pages, const RpScene *scene, double density);

/* The size of a page that the latest list names. */
RpPoint rp_pages_get_size(const RpPages *pages, int number);

/* The pixels of @area of such a page, with alpha that is not premultiplied. The caller
 * owns a reference, and must not change them. Several threads may call this at once. */
GdkPixbuf *rp_pages_load(const RpPages *pages, int number, RpRect area);

G_END_DECLS
