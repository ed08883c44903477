#include "draw/pictures/pages.h"

#include "draw/pictures/print.h"

typedef struct {
  RpPrint print; /* without a still if its art is missing */
  RpRegion region;
} Page;

struct RpPages {
  RpArtLibrary *art;
  RpNode *root;
  const RpProgram *program;
  RpDrawList *list;
  GHashTable *by_picture; /* owns the Pages */
  GHashTable *by_number;
};

static void
page_free(gpointer page)
{
  rp_print_clear(&((Page *)page)->print);
  g_free(page);
}

RpPages *
rp_pages_new(RpArtLibrary *art)
{
  RpPages *pages = g_new0(RpPages, 1);

  pages->art = g_object_ref(art);
  pages->list = rp_draw_list_new();
  pages->by_picture = g_hash_table_new_full(NULL, NULL, NULL, page_free);
  pages->by_number = g_hash_table_new(NULL, NULL);
  return pages;
}

void
rp_pages_free(RpPages *pages)
{
  g_hash_table_unref(pages->by_number);
  g_hash_table_unref(pages->by_picture);
  rp_draw_list_free(pages->list);
  rp_node_unref(pages->root);
  g_object_unref(pages->art);
  g_free(pages);
}

void
rp_pages_set_source(RpPages *pages, RpNode *root, const RpProgram *program)
{
  g_autoptr(RpNode) old = pages->root;

  pages->root = rp_node_ref(root);
  pages->program = program;
  g_hash_table_remove_all(pages->by_number);
  g_hash_table_remove_all(pages->by_picture);
}

/* One still may serve both with a border and without. */
static RpRegion
lay_out(const RpPrint *print, int border)
{
  const RpRect *area = &print->area;

  return (RpRegion){ (int)(2 * rp_still_get_id(print->still)) + (border > 0),
                     area->width + 2 * border,
                     area->height + 2 * border,
                     border,
                     border,
                     area->width,
                     area->height,
                     area->x - print->pivot.x,
                     area->y - print->pivot.y };
}

/* Returns NULL while the art loads. */
static Page *
add_page(RpPages *pages, int index)
{
  g_autoptr(GError) error = NULL;
  Page found = { 0 };
  RpPicture picture;
  Page *page;

  rp_program_get_picture(pages->program, index, &picture);
  if (rp_print_init(&found.print, pages->art, pages->root, &picture, &error))
    found.region = lay_out(&found.print, picture.sprite != NULL ? RP_PRINT_BORDER : 0);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
    return NULL;
  page = g_memdup2(&found, sizeof found);
  g_hash_table_insert(pages->by_picture, GINT_TO_POINTER(index), page);
  g_hash_table_insert(pages->by_number, GINT_TO_POINTER(page->region.page), page);
  return page;
}

static bool
find_picture(int32_t picture, int32_t density, RpRegion *region, void *user_data)
{
  RpPages *pages = user_data;
  const Page *page = g_hash_table_lookup(pages->by_picture, GINT_TO_POINTER(picture));

  if (page == NULL)
    page = add_page(pages, picture);
  if (page != NULL)
    *region = page->region;
  return page == NULL || page->print.still != NULL;
}

const RpDrawList *
rp_pages_draw(RpPages *pages, const RpScene *scene, double density)
{
  rp_draw_list_fill(pages->list, pages->program, scene,
                    &(RpDrawOptions){ (float)density, find_picture, .user_data = pages });
  return pages->list;
}

GdkPixbuf *
rp_pages_load(const RpPages *pages, int number)
{
  const Page *page = g_hash_table_lookup(pages->by_number, GINT_TO_POINTER(number));
  const RpRegion *region = &page->region;
  g_autoptr(GdkPixbuf) pixels = rp_still_get_area(page->print.still, page->print.area);
  GdkPixbuf *image;

  if (region->x == 0)
    return g_steal_pointer(&pixels);
  image = rp_image_new_blank(region->page_width, region->page_height);
  gdk_pixbuf_copy_area(pixels, 0, 0, region->width, region->height, image, region->x, region->y);
  return image;
}
