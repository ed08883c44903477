#include "art/pictures.h"
#include "compile/build.h"
#include "draw/painter.h"
#include "draw/pictures.h"
#include "draw/resampling.h"
#include "draw/stamp-cache.h"

#define WIDTH 320
#define HEIGHT 240
#define GROUND 0x202020

typedef struct {
  RpBuild *build;
  RpPainter *painter;
  RpScene scene;
} Fixture;

static void
set_up(Fixture *fixture, gconstpointer data)
{
  g_autoptr(RpNode) root = rp_test_load(test_write_duel());
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);

  fixture->build = rp_build_new(root, NULL);
  fixture->painter = rp_painter_new(art);
  fixture->scene = (RpScene){ 0, WIDTH, HEIGHT, GROUND, WIDTH / 2, HEIGHT / 2, 100 };
  rp_painter_set_source(fixture->painter, root, rp_build_get_program(fixture->build));
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  rp_painter_free(fixture->painter);
  rp_build_free(fixture->build);
}

static RpItem
make_item(RpItemKind kind)
{
  return (RpItem){ kind,          .picture = RP_NONE, .x = 160,         .y = 150,
                   .width = 56,   .height = 80,       .scale = 100,     .opacity = 100,
                   .facing = 6,   .value = 1,         .trail = 1,       .max = 2,
                   .text = "<b>", .clip = "stand",    .color = 0xff00ff };
}

/* The first frame of "stand", which is 40 by 60. */
static RpItem
make_soldier(const Fixture *fixture)
{
  RpItem item = make_item(RP_ITEM_ACTOR);
  RpPicture picture;

  do
    g_assert_true(
        rp_program_get_picture(rp_build_get_program(fixture->build), ++item.picture, &picture));
  while (!g_str_equal(picture.clip, "stand") || picture.frame != 0);
  return item;
}

static GBytes *
paint(Fixture *fixture, RpItem item, double zoom)
{
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  fixture->scene.items = &item;
  fixture->scene.n_items = 1;
  rp_painter_paint(fixture->painter, cr, &fixture->scene, zoom);
  fixture->scene.items = NULL;
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(surface);
  return g_bytes_new(cairo_image_surface_get_data(surface), (gsize)4 * WIDTH * HEIGHT);
}

static guint32
color_at(GBytes *pixels, int x, int y)
{
  return ((const guint32 *)g_bytes_get_data(pixels, NULL))[y * WIDTH + x] & 0xffffff;
}

static gboolean
look_alike(Fixture *fixture, RpItem a, RpItem b)
{
  g_autoptr(GBytes) first = paint(fixture, a, 1);
  g_autoptr(GBytes) second = paint(fixture, b, 1);

  return g_bytes_equal(first, second);
}

static void
test_a_sprite_mirrors_about_its_pivot(Fixture *fixture, gconstpointer data)
{
  RpItem soldier = make_soldier(fixture);
  g_autoptr(GBytes) plain = paint(fixture, soldier, 1);

  soldier.mirror = TRUE;
  g_autoptr(GBytes) mirrored = paint(fixture, soldier, 1);

  g_assert_cmphex(color_at(plain, 160, 149), ==, TEST_STAND);
  g_assert_cmphex(color_at(plain, 159, 149), ==, TEST_WHITE);
  g_assert_cmphex(color_at(plain, 160, 150), ==, GROUND);
  for (int x = 0; x < WIDTH; x++)
    g_assert_cmphex(color_at(mirrored, x, 120), ==, color_at(plain, WIDTH - 1 - x, 120));
}

static void
test_enlarged_art_is_crisp_and_reduced_art_is_smooth(Fixture *fixture, gconstpointer data)
{
  RpItem soldier = make_soldier(fixture);

  for (soldier.scale = 200; soldier.scale <= 700; soldier.scale += 100) {
    g_autoptr(GBytes) large = paint(fixture, soldier, 1);

    g_assert_cmphex(color_at(large, 159, 140), ==, TEST_WHITE);
    g_assert_cmphex(color_at(large, 160, 140), ==, TEST_STAND);
  }

  /* The back edge, 17 px behind the pivot, now falls within a pixel. */
  soldier.scale = 50;
  g_autoptr(GBytes) small = paint(fixture, soldier, 1);
  g_assert_cmphex(color_at(small, 151, 140), >, GROUND);
  g_assert_cmphex(color_at(small, 151, 140), <, TEST_WHITE);
}

static void
test_tint_and_opacity_blend(Fixture *fixture, gconstpointer data)
{
  RpItem soldier = make_soldier(fixture);

  soldier.color = 0;
  soldier.tint = 50;
  soldier.opacity = 50;

  g_autoptr(GBytes) pixels = paint(fixture, soldier, 1);
  g_assert_cmpfloat_with_epsilon(color_at(pixels, 155, 140) & 0xff, 0xff / 4.0 + 0x20 / 2.0, 2);
  g_assert_cmphex(color_at(pixels, 130, 140), ==, GROUND);
}

static void
test_the_camera_moves_only_what_is_in_the_world(Fixture *fixture, gconstpointer data)
{
  RpItem soldier = make_soldier(fixture);

  fixture->scene.camera_x += 30;
  fixture->scene.zoom = 200;

  g_autoptr(GBytes) moved = paint(fixture, soldier, 1);
  g_assert_cmphex(color_at(moved, 100, 179), ==, TEST_STAND);
  g_assert_cmphex(color_at(moved, 99, 179), ==, TEST_WHITE);

  soldier.on_screen = TRUE;
  g_autoptr(GBytes) fixed = paint(fixture, soldier, 1);
  g_assert_cmphex(color_at(fixed, 160, 149), ==, TEST_STAND);
}

static void
test_a_bar_drains_toward_its_anchor(Fixture *fixture, gconstpointer data)
{
  RpItem bar = { RP_ITEM_BAR,    .x = 110,    .y = 20,     .width = 100, .height = 10,
                 .opacity = 100, .value = 30, .trail = 60, .max = 100 };
  g_autoptr(GBytes) left = paint(fixture, bar, 1);

  bar.mirror = TRUE;
  g_autoptr(GBytes) right = paint(fixture, bar, 1);

  g_assert_cmphex(color_at(left, 139, 25), !=, color_at(left, 140, 25));
  g_assert_cmphex(color_at(left, 140, 25), ==, color_at(left, 169, 25));
  g_assert_cmphex(color_at(left, 169, 25), !=, color_at(left, 170, 25));
  for (int x = 115; x < 205; x++)
    g_assert_cmphex(color_at(right, x, 25), ==, color_at(left, WIDTH - 1 - x, 25));
}

static void
test_every_kind_shows_in_its_own_way(Fixture *fixture, gconstpointer data)
{
  /* Without a picture, the background is the one kind that leaves the stage bare. */
  for (int i = 0; i < RP_N_ITEM_KINDS; i++) {
    for (int j = 0; j < i; j++)
      g_assert_false(look_alike(fixture, make_item(i), make_item(j)));
  }
}

static void
test_the_stand_in_acts_and_turns(Fixture *fixture, gconstpointer data)
{
  static const char *const clips[] = { "stand", "attack", "defense", "run", "cast", "dead", "bow" };

  for (gsize i = 0; i < G_N_ELEMENTS(clips); i++) {
    RpItem early = make_item(RP_ITEM_ACTOR);

    early.clip = clips[i];
    early.max = 4;

    RpItem later = early, turned = early;
    later.value = 2;
    g_assert_false(look_alike(fixture, early, later));
    turned.facing = (int[]){ 1, 2, 3, 4, 7, 8, 9 }[i];
    g_assert_false(look_alike(fixture, early, turned));
  }
}

static void
test_missing_art_draws_the_stand_in(Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint(remove(rp_test_path("stand.png")), ==, 0);
  g_assert_true(look_alike(fixture, make_soldier(fixture), make_item(RP_ITEM_ACTOR)));
}

static void
test_extreme_sizes_leave_cairo_working(Fixture *fixture, gconstpointer data)
{
  for (int kind = 0; kind < RP_N_ITEM_KINDS; kind++) {
    RpItem item = make_item(kind);

    item.width = item.height = item.scale = 0;
    g_bytes_unref(paint(fixture, item, 1));
    g_bytes_unref(paint(fixture, make_item(kind), 1 / 64.0));
  }

  RpItem giant = make_soldier(fixture);
  giant.scale = 102400;
  g_autoptr(GBytes) pixels = paint(fixture, giant, 1);
  g_assert_cmphex(color_at(pixels, 200, 10), ==, TEST_STAND);
}

/* Huge art is enlarged as it is painted, and huge shapes are kept as strokes. */
static void
test_a_close_view_shows_what_reaches_into_it(Fixture *fixture, gconstpointer data)
{
  RpItem bar = { RP_ITEM_BAR,    .x = -500,  .y = -20,   .width = 1000, .height = 40,
                 .opacity = 100, .value = 1, .trail = 1, .max = 1 };
  RpItem soldier = make_soldier(fixture);
  g_autoptr(GBytes) strokes = paint(fixture, bar, 8);

  g_assert_cmphex(color_at(strokes, 100, 100), !=, GROUND);
  g_assert_cmphex(color_at(strokes, 100, 200), ==, GROUND);

  /* It stands beside the view, and is turned about its feet to lie across it. */
  soldier.scale = 1600;
  soldier.x = -300;
  soldier.y = 200;
  g_autoptr(GBytes) upright = paint(fixture, soldier, 1);
  soldier.angle = 90;
  g_autoptr(GBytes) lying = paint(fixture, soldier, 1);

  g_assert_cmphex(color_at(upright, 160, 120), ==, GROUND);
  g_assert_cmphex(color_at(lying, 160, 120), !=, GROUND);
}

static void
test_reducing_averages_by_alpha(void)
{
  g_autoptr(GdkPixbuf) image = rp_test_new_canvas(5, 2, 0x00ff0000);
  g_autoptr(cairo_surface_t) reduced = NULL;
  const guint32 *pixels;

  rp_test_fill(image, (RpRect){ 0, 0, 1, 2 }, 0xff0000ff);
  rp_test_fill(image, (RpRect){ 3, 0, 1, 2 }, 0x0000ffff);
  reduced = rp_resample_reduce(image, 2, TRUE);
  pixels = (const guint32 *)cairo_image_surface_get_data(reduced);
  g_assert_cmpint(cairo_image_surface_get_width(reduced), ==, 3);
  g_assert_cmphex(pixels[0], ==, 0x80000080);
  g_assert_cmphex(pixels[1], ==, 0);
  g_assert_cmphex(pixels[2], ==, 0xffff0000);
}

static void
test_the_cache_keeps_what_is_in_use_and_stays_bounded(void)
{
  RpStampCache *cache = rp_stamp_cache_new(100000);
  int n_rendered = 0;

  for (int i = 0; i < 200; i++) {
    RpStamp *stamp = rp_stamp_cache_get(cache, 1, "%d", i % 2 == 0 ? 0 : i);

    if (stamp->surface == NULL) {
      cairo_destroy(rp_stamp_begin_pixels(stamp, &(cairo_rectangle_t){ 0, 0, 64, 64 }, 1));
      n_rendered++;
    }
    g_assert_cmpuint(rp_stamp_cache_get_size(cache), <=, 100000);
  }
  g_assert_cmpint(n_rendered, ==, 101);
  g_assert_null(rp_stamp_cache_get(cache, 1, "%d", 1)->surface);
  rp_stamp_cache_free(cache);
}

/* Asks for three stamps at @scale with no time to spare, and returns how many were rendered. */
static int
hurry_through(RpStampCache *cache, double scale, gboolean is_zooming, gboolean *is_rough)
{
  int n_rendered = 0;

  rp_stamp_cache_begin_hurry(cache, -1, is_zooming);
  for (int i = 0; i < 3; i++) {
    RpStamp *stamp = rp_stamp_cache_get(cache, scale, "%d", i);

    if (stamp->surface == NULL) {
      cairo_destroy(rp_stamp_begin_pixels(stamp, &(cairo_rectangle_t){ 0, 0, 8, 8 }, scale));
      n_rendered++;
    }
  }
  *is_rough = rp_stamp_cache_end_hurry(cache);
  return n_rendered;
}

static void
test_a_hurried_picture_becomes_sharp(void)
{
  RpStampCache *cache = rp_stamp_cache_new(100000);
  gboolean is_rough;

  g_assert_cmpint(hurry_through(cache, 1, TRUE, &is_rough), ==, 3);
  g_assert_false(is_rough);
  g_assert_cmpint(hurry_through(cache, 1.5, TRUE, &is_rough), ==, 0);
  g_assert_cmpint(hurry_through(cache, 3, TRUE, &is_rough), ==, 1);
  g_assert_cmpint(hurry_through(cache, 3, FALSE, &is_rough), ==, 1);
  g_assert_true(is_rough);
  g_assert_cmpint(hurry_through(cache, 3, FALSE, &is_rough), ==, 1);
  g_assert_false(is_rough);
  g_assert_null(rp_stamp_cache_get(cache, 2, "%d", 0)->surface);
  rp_stamp_cache_free(cache);
}

#define ADD(name) g_test_add("/painter/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(a_sprite_mirrors_about_its_pivot);
  ADD(enlarged_art_is_crisp_and_reduced_art_is_smooth);
  ADD(tint_and_opacity_blend);
  ADD(the_camera_moves_only_what_is_in_the_world);
  ADD(a_bar_drains_toward_its_anchor);
  ADD(every_kind_shows_in_its_own_way);
  ADD(the_stand_in_acts_and_turns);
  ADD(missing_art_draws_the_stand_in);
  ADD(extreme_sizes_leave_cairo_working);
  ADD(a_close_view_shows_what_reaches_into_it);
  g_test_add_func("/resampling/reducing-averages-by-alpha", test_reducing_averages_by_alpha);
  g_test_add_func("/stamps/a-hurried-picture-becomes-sharp", test_a_hurried_picture_becomes_sharp);
  g_test_add_func("/stamps/bounded", test_the_cache_keeps_what_is_in_use_and_stays_bounded);
  return g_test_run();
}
