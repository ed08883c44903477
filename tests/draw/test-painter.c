#include "art/pictures.h"
#include "compile/build.h"
#include "draw/painter.h"
#include "draw/pictures.h"
#include "draw/shapes.h"
#include "draw/texture-cache.h"

/* The first element of the usual skin. */
#define HEALTH_BAR 1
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
  RpItem bar = { RP_ITEM_BAR,  .x = 110,           .y = 20,        .width = 100,
                 .height = 10, .picture = RP_NONE, .opacity = 100, .scale = 100,
                 .value = 30,  .trail = 60,        .max = 100,     .element = HEALTH_BAR };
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
test_extreme_sizes_are_painted(Fixture *fixture, gconstpointer data)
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

static void
test_a_close_view_shows_what_reaches_into_it(Fixture *fixture, gconstpointer data)
{
  RpItem bar = { RP_ITEM_BAR,  .x = -500,          .y = -20,       .width = 1000,
                 .height = 40, .picture = RP_NONE, .opacity = 100, .scale = 100,
                 .value = 1,   .trail = 1,         .max = 1,       .element = HEALTH_BAR };
  RpItem soldier = make_soldier(fixture);
  g_autoptr(GBytes) close = paint(fixture, bar, 8);

  g_assert_cmphex(color_at(close, 100, 100), !=, GROUND);
  g_assert_cmphex(color_at(close, 100, 200), ==, GROUND);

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
test_a_layer_leaves_the_ground_and_a_clip_moves_nothing(Fixture *fixture, gconstpointer data)
{
  RpItem soldier = make_soldier(fixture);
  g_autoptr(GBytes) whole = paint(fixture, soldier, 1.5);
  g_autoptr(cairo_surface_t) part = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 60, 30);
  g_autoptr(cairo_t) cr = cairo_create(part);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(part);

  fixture->scene.items = &soldier;
  cairo_translate(cr, -200, -180);
  rp_painter_paint_over(fixture->painter, cr, &fixture->scene, 1.5);
  g_assert_cmphex(pixels[0], ==, 0);
  g_assert_cmphex(pixels[50], ==, 0xff000000 | TEST_STAND);
  rp_painter_paint(fixture->painter, cr, &fixture->scene, 1.5);
  for (int i = 0; i < 60 * 30; i++)
    g_assert_cmphex(pixels[i] & 0xffffff, ==, color_at(whole, 200 + i % 60, 180 + i / 60));

  /* The stage is wholly out of view. */
  cairo_translate(cr, 1000, 0);
  rp_painter_paint(fixture->painter, cr, &fixture->scene, 1.5);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
}

static GdkPixbuf *
make_square(gpointer n_made, int id, RpRect area)
{
  ++*(int *)n_made;
  return rp_image_new_blank(64, 64);
}

static void
use_texture(RpTextureCache *cache, int id, int *n_made)
{
  if (rp_texture_cache_find(cache, id) == NULL)
    rp_texture_cache_add(cache, id, rp_texture_new((RpPoint){ 64, 64 }, make_square, n_made, id));
  rp_texture_get_level(rp_texture_cache_find(cache, id), 0);
}

/* It has room for five. */
static void
test_the_cache_keeps_what_is_in_use_and_stays_bounded(void)
{
  RpTextureCache *cache = rp_texture_cache_new(100000);
  int n_made = 0;

  for (int id = 1; id <= 20; id++) {
    use_texture(cache, 0, &n_made);
    use_texture(cache, id, &n_made);
    rp_texture_cache_trim(cache);
  }
  g_assert_cmpint(n_made, ==, 21);
  g_assert_null(rp_texture_cache_find(cache, 16));
  g_assert_nonnull(rp_texture_cache_find(cache, 17));

  for (int i = 0; i < 30; i++) {
    use_texture(cache, 100 + i % 10, &n_made);
    if (i % 10 == 9)
      rp_texture_cache_trim(cache);
  }
  g_assert_cmpint(n_made, ==, 31);
  rp_texture_cache_free(cache);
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
  ADD(the_stand_in_acts_and_turns);
  ADD(missing_art_draws_the_stand_in);
  ADD(extreme_sizes_are_painted);
  ADD(a_close_view_shows_what_reaches_into_it);
  ADD(a_layer_leaves_the_ground_and_a_clip_moves_nothing);
  g_test_add_func("/texture-cache/bounded", test_the_cache_keeps_what_is_in_use_and_stays_bounded);
  return g_test_run();
}
