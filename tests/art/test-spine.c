/* libGDX atlases and Spine's skeletons are read as their files mean them. */
#include "art/importing/source.h"
#include "art/pictures.h"
#include "art/sheet-formats.h"

static RpSheet *
try_reading(const char *name, const char *text, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_write(name, text));
  g_autoptr(RpSheet) sheet = rp_sheet_new();

  return rp_sheet_read(sheet, file, error) ? g_steal_pointer(&sheet) : NULL;
}

static RpSheet *
read_text(const char *name, const char *text)
{
  g_autoptr(GError) error = NULL;
  RpSheet *sheet = try_reading(name, text, &error);

  g_assert_no_error(error);
  return sheet;
}

static void
save_plain_page(const char *name, int side, guint32 color)
{
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(side, side, color);

  rp_test_save(page, name);
}

static guint32
get_color(RpSheet *sheet, const char *name, int x, int y)
{
  const RpSheetFrame *frame = rp_sheet_get_frame(sheet, rp_sheet_find_frame(sheet, name));
  g_autoptr(RpStill) still = rp_sheet_cut(sheet, &frame->cut, NULL);

  return rp_test_get_still_color(still, x, y);
}

/* Atlases */

static guint32
number_pixel(int x, int y)
{
  return (guint32)(1 + x + 5 * y) << 24 | 0xff;
}

/* The page has 5 × 3 numbered pixels at x = 0, 6, 12 and 18, each a further quarter turn
 * counterclockwise. */
static void
save_turned_page(void)
{
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(24, 8, 0);

  for (int i = 0; i < 15; i++) {
    int x = i % 5;
    int y = i / 5;
    const RpPoint places[] = { { x, y }, { 6 + y, 4 - x }, { 16 - x, 2 - y }, { 20 - y, x } };

    for (guint j = 0; j < G_N_ELEMENTS(places); j++)
      rp_test_fill(page, (RpRect){ places[j].x, 1 + places[j].y, 1, 1 }, number_pixel(x, y));
  }
  rp_test_save(page, "page.png");
}

static void
test_regions_land_exactly(void)
{
  static const char *const atlases[] = {
    "\r\npage.png\r\nsize: 24,8\r\nformat: RGBA8888\r\na\r\n  rotate: false\r\n  xy: 0, 1\r\n"
    "  size: 5, 3\r\n  orig: 12, 10\r\n  offset: 2, 6\r\n  index: -1\r\n",
    "page.png\na\n  rotate: true\n  xy: 6, 1\n  size: 5, 3\n  orig: 12, 10\n  offset: 2, 6",
    "\xef\xbb\xbfpage.png\nsize:22,6\na\nbounds:6,1,5,3\noffsets:2,6,12,10\nrotate:90\n",
    "page.png\na\n\tbounds: 12, 1, 5, 3\n\toffsets: 2, 6, 12, 10\n\trotate: 180\n\torigin: 1, 2\n",
    "C:\\art\\page.png\na\nrotate:270\nbounds:18,1,5,3\noffsets:2,6,12,10\n\n",
  };

  save_turned_page();
  for (guint i = 0; i < G_N_ELEMENTS(atlases); i++) {
    g_autoptr(RpSheet) sheet = read_text("a.atlas", atlases[i]);

    g_assert_cmpint(rp_sheet_get_frame(sheet, 0)->cut.size.x, ==, 12);
    g_assert_cmpint(rp_sheet_get_frame(sheet, 0)->cut.size.y, ==, 10);
    g_assert_cmpuint(sheet->notes->len, ==, 0);
    for (int j = 0; j < 15; j++)
      g_assert_cmphex(get_color(sheet, "a", 2 + j % 5, 1 + j / 5), ==, number_pixel(j % 5, j / 5));
  }
}

static void
test_pages_have_their_own_settings(void)
{
  g_autoptr(RpSheet) sheet = NULL;

  save_plain_page("one.png", 8, 0x40201080);
  save_plain_page("half.png", 4, 0x00ff00ff);
  sheet = read_text("a.atlas.txt", "one.png\npma:true\nwalk\nindex:2\nbounds:0,0,2,2\n\n"
                                   "one.png\nscale:0.5\nwalk\nindex:1\nbounds:0,0,2,2\n\n"
                                   "half.png\nsize:8,8\ncorner\nbounds:6,6,2,2\n");
  g_assert_cmphex(get_color(sheet, "walk_2", 0, 0), ==, 0x80402080);
  g_assert_cmphex(get_color(sheet, "walk_1", 0, 0), ==, 0x40201080);
  g_assert_cmphex(get_color(sheet, "corner", 1, 1), ==, 0x00ff00ff);
  g_assert_cmpuint(sheet->notes->len, ==, 2);
  rp_assert_contains(sheet->notes->pdata[0], "packed at 50%");
  rp_assert_contains(sheet->notes->pdata[1], "“half.png” is 4 × 4 px");
}

static void
test_bad_atlases_are_named(void)
{
  static const char *const faults[][2] = {
    { "", "no frames" },
    { "page.png\na\nbounds:0,1,", "line 3: “bounds” lacks some" },
    { "page.png\na\nxy:0,1\nsi", "line 2: Frame “a” has no rectangle" },
    { "page.png\na\nbounds:20,1,5,3", "outside the image" },
    { "page.png\na\nbounds:0,1,5,3\nrotate:45", "45°" },
    { "page.png\nsize:60000,20000\na\nbounds:0,1,5,3", "past the limit" },
    { "page.png\na\nbounds:0,1,5,3\n\ngone.png\nb\nbounds:0,0,1,1", "gone.png” is missing" },
  };

  save_turned_page();
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(try_reading("bad.atlas", faults[i][0], &error));
    rp_assert_contains(error->message, "“bad.atlas”");
    rp_assert_contains(error->message, faults[i][1]);
  }
}

static void
test_atlas_claims_its_pages(void)
{
  static const char *const offers[] = { "hero", "hero/hero.png" };
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);

  save_plain_page("hero/hero.png", 8, 0xff0000ff);
  save_plain_page("hero/hero2.png", 8, 0x00ff00ff);
  rp_test_write("hero/hero.atlas", "hero.png\nrun\nbounds:0,0,2,2\nindex:0\n\n"
                                   "hero2.png\nrun\nbounds:0,0,2,2\nindex:1\n");
  for (guint i = 0; i < G_N_ELEMENTS(offers); i++) {
    g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(RpSource) source = NULL;

    g_ptr_array_add(offered, g_file_new_for_path(rp_test_path(offers[i])));
    source = rp_source_load(art, offered, NULL, NULL);
    g_assert_cmpuint(source->files->len, ==, 1);
    g_assert_cmpuint(((RpSourceFile *)source->files->pdata[0])->sheet->frames->len, ==, 2);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/gdx/regions-land-exactly", test_regions_land_exactly);
  g_test_add_func("/gdx/pages-have-their-own-settings", test_pages_have_their_own_settings);
  g_test_add_func("/gdx/bad-atlases-are-named", test_bad_atlases_are_named);
  g_test_add_func("/gdx/atlas-claims-its-pages", test_atlas_claims_its_pages);
  return g_test_run();
}
