/* A still: the picture of one frame, upright, untrimmed and less its color key.
 *
 * It only says where on a page the pixels are, so it is cheap to keep. Any thread may use it. */
#pragma once

#include "art/page.h"

G_BEGIN_DECLS

/* Where the pixels of a frame are, and where they belong. */
typedef struct {
  int page;
  RpRect area;    /* on the page, as stored there */
  int rotated;    /* by how many quarter turns clockwise it is stored, from 0 to 3 */
  RpPoint offset; /* of the upright area, from the top left of the untrimmed frame */
  RpPoint size;   /* of the untrimmed frame */
} RpCut;

/* The part of the untrimmed frame that is stored. */
RpRect rp_cut_get_upright_area(const RpCut *cut);

typedef struct RpStill RpStill;

/* Makes the still of @cut, which lies on @page. @key is a color, as "#rrggbb", or NULL. */
RpStill *rp_still_new(RpPage *page, const RpCut *cut, const char *key);
RpStill *rp_still_ref(RpStill *still);
void rp_still_unref(RpStill *still);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpStill, rp_still_unref)

/* A number that no other still has had, for the keys of caches. */
guint rp_still_get_id(const RpStill *still);
RpPoint rp_still_get_size(const RpStill *still);
/* The smallest rectangle that holds every pixel that is not transparent; empty if none. */
RpRect rp_still_get_visible(RpStill *still);

/* The pixels of @area, which is not empty; outside the still they are clear. The caller owns a
 * reference, and must not change them. */
GdkPixbuf *rp_still_get_area(const RpStill *still, RpRect area);
/* The same for the whole still. */
GdkPixbuf *rp_still_get_image(const RpStill *still);

G_END_DECLS
