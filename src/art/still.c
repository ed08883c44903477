#include "art/still.h"

struct RpStill {
  guint id;
  RpPage *page;
  RpCut cut;
  char *key;
  gsize is_measured;
  RpRect visible;
};

RpRect
rp_cut_get_upright_area(const RpCut *cut)
{
  gboolean sideways = cut->rotated % 2;

  return (RpRect){ cut->offset.x, cut->offset.y, sideways ? cut->area.height : cut->area.width,
                   sideways ? cut->area.width : cut->area.height };
}

RpStill *
rp_still_new(RpPage *page, const RpCut *cut, const char *key)
{
  static int n_made;
  RpStill *still = g_atomic_rc_box_new(RpStill);

  *still = (RpStill){ g_atomic_int_add(&n_made, 1), rp_page_ref(page), *cut, g_strdup(key) };
  return still;
}

static void
clear_still(gpointer data)
{
  RpStill *still = data;

  rp_page_unref(still->page);
  g_free(still->key);
}

RpStill *
rp_still_ref(RpStill *still)
{
  return g_atomic_rc_box_acquire(still);
}

void
rp_still_unref(RpStill *still)
{
  g_atomic_rc_box_release_full(still, clear_still);
}

guint
rp_still_get_id(const RpStill *still)
{
  return still->id;
}

RpPoint
rp_still_get_size(const RpStill *still)
{
  return still->cut.size;
}

/* Where @part of the upright area is on the page. */
static RpRect
find_on_page(const RpCut *cut, RpRect part)
{
  RpRect whole = rp_cut_get_upright_area(cut);

  part.x -= whole.x;
  part.y -= whole.y;
  for (int i = 0; i < cut->rotated; i++) {
    part = (RpRect){ whole.height - part.y - part.height, part.x, part.height, part.width };
    whole = (RpRect){ .width = whole.height, .height = whole.width };
  }
  return (RpRect){ cut->area.x + part.x, cut->area.y + part.y, part.width, part.height };
}

static GdkPixbuf *
get_stored(const RpStill *still, RpRect part)
{
  g_autoptr(GdkPixbuf) plain = rp_page_get_area(still->page, find_on_page(&still->cut, part));
  g_autoptr(GdkPixbuf) keyed = rp_image_apply_key(plain, still->key);

  return still->cut.rotated > 0 ? gdk_pixbuf_rotate_simple(keyed, 90 * still->cut.rotated)
                                : g_steal_pointer(&keyed);
}

static RpRect
find_visible(const RpStill *still)
{
  RpRect stored = rp_cut_get_upright_area(&still->cut);

  if (stored.width == 0 || stored.height == 0)
    return (RpRect){ 0 };

  g_autoptr(GdkPixbuf) pixels = get_stored(still, stored);
  RpRect visible = rp_image_find_visible(pixels);

  if (visible.width == 0)
    return visible;
  return (RpRect){ stored.x + visible.x, stored.y + visible.y, visible.width, visible.height };
}

RpRect
rp_still_get_visible(RpStill *still)
{
  if (g_once_init_enter(&still->is_measured)) {
    still->visible = find_visible(still);
    g_once_init_leave(&still->is_measured, TRUE);
  }
  return still->visible;
}

GdkPixbuf *
rp_still_get_area(const RpStill *still, RpRect area)
{
  RpRect part = rp_rect_intersect(area, rp_cut_get_upright_area(&still->cut));
  g_autoptr(GdkPixbuf) stored = part.width > 0 ? get_stored(still, part) : NULL;
  GdkPixbuf *canvas;

  if (part.width == area.width && part.height == area.height)
    return g_steal_pointer(&stored);
  canvas = rp_image_new_blank(area.width, area.height);
  if (stored != NULL)
    gdk_pixbuf_copy_area(stored, 0, 0, part.width, part.height, canvas, part.x - area.x,
                         part.y - area.y);
  return canvas;
}

GdkPixbuf *
rp_still_get_image(const RpStill *still)
{
  return rp_still_get_area(still, (RpRect){ 0, 0, still->cut.size.x, still->cut.size.y });
}
