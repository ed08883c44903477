#include "draw/pictures/pages.h"

#include "draw/pictures/lettering.h"
#include "draw/pictures/print.h"
#include "runtime/drawing/draw-list.h"

/* The skin's pictures are forgotten when they have this many pixels between them. */
#define MAX_DRAWN_PIXELS (16 << 20)

typedef struct {
  RpPrint print; /* without a still if its art is missing */
  RpRegion region;
} Page;

struct RpPages {
  RpArtLibrary *art;
  RpNode *root;
  const RpProgram *program;
  RpDrawList *list;
  /* The first two own their Pages. */
  GPtrArray *art_pages;
  GHashTable *drawn_pages; /* the skin's, by a description that holds for any source */
  GHashTable *by_picture;  /* both, by picture and density */
  GHashTable *by_number;
  gint64 drawn_pixels;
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
  pages->list->keeps_placements = true;
  pages->art_pages = g_ptr_array_new_with_free_func(page_free);
  pages->drawn_pages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, page_free);
  pages->by_picture = g_hash_table_new(NULL, NULL);
  pages->by_number = g_hash_table_new(NULL, NULL);
  return pages;
}

void
rp_pages_free(RpPages *pages)
{
  g_hash_table_unref(pages->by_number);
  g_hash_table_unref(pages->by_picture);
  g_hash_table_unref(pages->drawn_pages);
  g_ptr_array_unref(pages->art_pages);
  rp_draw_list_free(pages->list);
  rp_node_unref(pages->root);
  g_object_unref(pages->art);
  g_free(pages);
}

static void
forget_pictures(RpPages *pages)
{
  g_hash_table_remove_all(pages->by_number);
  g_hash_table_remove_all(pages->by_picture);
  g_ptr_array_set_size(pages->art_pages, 0);
}

void
rp_pages_set_source(RpPages *pages, RpNode *root, const RpProgram *program)
{
  g_autoptr(RpNode) old = pages->root;

  pages->root = rp_node_ref(root);
  pages->program = program;
  forget_pictures(pages);
}

/* One still may serve both with a border and without. */
static RpRegion
lay_out(const RpPrint *print, int border)
{
  const RpRect *area = &print->area;
  RpPoint size = rp_still_get_size(print->still);
  RpRect frame = print->room.height > 0
                     ? print->room
                     : (RpRect){ -print->pivot.x, -print->pivot.y, size.x, size.y };

  return (RpRegion){ (int)(2 * rp_still_get_id(print->still)) + (border > 0),
                     area->width + 2 * border,
                     area->height + 2 * border,
                     border,
                     border,
                     area->width,
                     area->height,
                     area->x - print->pivot.x,
                     area->y - print->pivot.y,
                     .frame_left = frame.x,
                     .frame_top = frame.y,
                     .frame_width = frame.width,
                     .frame_height = frame.height };
}

static const Page *
number_page(RpPages *pages, Page *page)
{
  g_hash_table_insert(pages->by_number, GINT_TO_POINTER(page->region.page), page);
  return page;
}

/* Returns NULL while the art loads. */
static const Page *
add_art(RpPages *pages, const RpPicture *picture)
{
  g_autoptr(GError) error = NULL;
  Page found = { 0 };
  Page *page;

  if (rp_print_init(&found.print, pages->art, pages->root, picture, &error))
    found.region = lay_out(&found.print, picture->sprite != NULL ? RP_PRINT_BORDER : 0);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
    return NULL;
  page = g_memdup2(&found, sizeof found);
  g_ptr_array_add(pages->art_pages, page);
  return number_page(pages, page);
}

/* Returns NULL while a font loads. */
static char *
describe_drawing(const RpPages *pages, const RpPicture *picture)
{
  g_auto(RpLettering) lettering = { 0 };
  g_autofree char *looks = NULL;

  if (picture->kind == RP_PICTURE_SHAPE)
    return g_strdup_printf("%d %s", picture->density, picture->clip);
  if (!rp_lettering_init(&lettering, pages->art, pages->root, picture, NULL))
    return NULL;
  looks = rp_lettering_describe(&lettering);
  return g_strdup_printf("%d %s", picture->density, looks);
}

static const Page *
find_drawing(RpPages *pages, const RpPicture *picture)
{
  g_autofree char *key = describe_drawing(pages, picture);
  Page *page = key != NULL ? g_hash_table_lookup(pages->drawn_pages, key) : NULL;

  if (key == NULL)
    return NULL;
  if (page == NULL) {
    page = g_new(Page, 1);
    rp_print_init(&page->print, pages->art, pages->root, picture, NULL);
    page->region = lay_out(&page->print, RP_PRINT_BORDER);
    pages->drawn_pixels += (gint64)page->region.width * page->region.height;
    g_hash_table_insert(pages->drawn_pages, g_steal_pointer(&key), page);
  }
  return number_page(pages, page);
}

static bool
find_picture(int32_t index, int32_t density, RpRegion *region, void *user_data)
{
  RpPages *pages = user_data;
  /* Densities double, so their lengths in bits tell them apart. */
  gpointer key = GSIZE_TO_POINTER((gsize)index * 32 + g_bit_storage(density));
  const Page *page = g_hash_table_lookup(pages->by_picture, key);
  RpPicture picture;

  if (page == NULL) {
    rp_program_get_picture(pages->program, index, &picture);
    picture.density = density;
    page =
        picture.kind == RP_PICTURE_ART ? add_art(pages, &picture) : find_drawing(pages, &picture);
    if (page == NULL)
      return true;
    g_hash_table_insert(pages->by_picture, key, (gpointer)page);
  }
  *region = page->region;
  region->density = density;
  return page->print.still != NULL;
}

static bool
find_label(const RpLabel *label, RpRegion *region, void *user_data)
{
  g_autofree char *text = g_utf8_make_valid(label->text, -1);
  RpPicture picture = { .clip = text, .kind = RP_PICTURE_TEXT, .density = 100, .label = *label };
  const Page *page = find_drawing(user_data, &picture);
  int density = region->density;

  if (page != NULL)
    *region = page->region;
  region->density = density;
  return page != NULL;
}

static int32_t
find_kerning(int32_t first, int32_t second, void *user_data)
{
  const RpPages *pages = user_data;

  return rp_lettering_find_kerning(pages->art, pages->root, pages->program, first, second);
}

const RpDrawList *
rp_pages_draw(RpPages *pages, const RpScene *scene, double density)
{
  if (pages->drawn_pixels > MAX_DRAWN_PIXELS) {
    forget_pictures(pages);
    g_hash_table_remove_all(pages->drawn_pages);
    pages->drawn_pixels = 0;
  }
  rp_draw_list_fill(
      pages->list, pages->program, scene,
      &(RpDrawOptions){ (float)density, find_picture, find_label, pages, find_kerning });
  return pages->list;
}

RpPoint
rp_pages_get_size(const RpPages *pages, int number)
{
  const Page *page = g_hash_table_lookup(pages->by_number, GINT_TO_POINTER(number));

  return (RpPoint){ page->region.page_width, page->region.page_height };
}

GdkPixbuf *
rp_pages_load(const RpPages *pages, int number, RpRect area)
{
  const Page *page = g_hash_table_lookup(pages->by_number, GINT_TO_POINTER(number));
  const RpRegion *region = &page->region;

  /* The border is what lies around the print on its still, which is clear. */
  area.x += page->print.area.x - region->x;
  area.y += page->print.area.y - region->y;
  return rp_still_get_area(page->print.still, area);
}
