/* A page: the pixels of one decoded image, which can be packed into a fraction of their memory.
 *
 * What it shows never changes, and any thread may use it. */
#pragma once

#include "art/image.h"

G_BEGIN_DECLS

typedef struct RpPage RpPage;

/* Makes a page of @image, which has alpha and must not change. */
RpPage *rp_page_new(GdkPixbuf *image);
RpPage *rp_page_ref(RpPage *page);
void rp_page_unref(RpPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpPage, rp_page_unref)

RpPoint rp_page_get_size(const RpPage *page);

/* The pixels of @area, which lies on the page and is not empty. The caller owns a reference, and
 * must not change them. From a packed page this takes about a microsecond for each 500 pixels. */
GdkPixbuf *rp_page_get_area(RpPage *page, RpRect area);
/* The same for the whole page. */
GdkPixbuf *rp_page_get_image(RpPage *page);

/* Compresses the pixels, without loss, unless that is done. Readers do not wait for it. */
void rp_page_pack(RpPage *page);
/* How many bytes its pixels now take. */
gsize rp_page_count_bytes(RpPage *page);

G_END_DECLS
