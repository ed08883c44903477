/* The rasterizer, against a reference that works out each pixel on its own, in doubles. */
#include <math.h>

#include "art/raster/rasterizer.h"
#include "support/fixtures.h"

/* Several bands tall, and no multiple of the lanes wide. */
#define WIDTH 61
#define HEIGHT 75
#define STRIDE (WIDTH + 3)
#define PAST_THE_ROW 0x12345678
#define GROUND 0xff406080
/* Eight-bit weights, and rounding after each of two mixes, the shading and the blend. */
#define TOLERANCE 4

typedef struct {
  RpRasterizer *rasterizer;
  GRand *random;
  GdkPixbuf *image;
  RpMaterial material;
  guint32 pixels[HEIGHT][STRIDE];
} Fixture;

typedef struct {
  double channels[4]; /* red, green, blue and alpha, premultiplied, from 0 to 1 */
} Color;

static GdkPixbuf *
get_image(gpointer fixture, int id, RpRect area)
{
  return gdk_pixbuf_new_subpixbuf(((Fixture *)fixture)->image, area.x, area.y, area.width,
                                  area.height);
}

/* Returns the bytes of the new picture, which is clear. */
static guint8 *
use_picture(Fixture *fixture, int width, int height)
{
  g_clear_pointer(&fixture->material.texture, rp_texture_free);
  g_clear_object(&fixture->image);
  fixture->image = rp_image_new_blank(width, height);
  fixture->material.texture = rp_texture_new((RpPoint){ width, height }, get_image, fixture, 0);
  return gdk_pixbuf_get_pixels(fixture->image);
}

static void
randomize(Fixture *fixture, guint8 *bytes, int count)
{
  for (int i = 0; i < count; i++)
    bytes[i] = g_rand_int(fixture->random);
}

static void
set_up(Fixture *fixture, gconstpointer data)
{
  fixture->rasterizer = rp_rasterizer_new();
  fixture->random = g_rand_new_with_seed(7);
  randomize(fixture, use_picture(fixture, 9, 7), 4 * 9 * 7);
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = WIDTH; x < STRIDE; x++)
      fixture->pixels[y][x] = PAST_THE_ROW;
  }
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = WIDTH; x < STRIDE; x++)
      g_assert_cmphex(fixture->pixels[y][x], ==, PAST_THE_ROW);
  }
  rp_texture_free(fixture->material.texture);
  g_object_unref(fixture->image);
  g_rand_free(fixture->random);
  rp_rasterizer_free(fixture->rasterizer);
}

static void
begin(Fixture *fixture, guint32 ground)
{
  rp_rasterizer_begin(fixture->rasterizer,
                      &(RpTarget){ fixture->pixels[0], WIDTH, HEIGHT, STRIDE, .zoom = 1 }, ground);
}

static void
add(Fixture *fixture, RpVertex a, RpVertex b, RpVertex c)
{
  rp_rasterizer_add(fixture->rasterizer, (RpVertex[]){ a, b, c }, (uint32_t[]){ 0, 1, 2 }, 3,
                    &fixture->material);
}

static RpVertex
corner(double x, double y, double u, double v)
{
  return (RpVertex){ x, y, u, v, { 255, 255, 255, 255 } };
}

/* Paints the whole picture over a box, and nothing else. */
static void
paint_box(Fixture *fixture, double x, double y, double width, double height)
{
  RpVertex first = corner(x, y, 0, 0), opposite = corner(x + width, y + height, 1, 1);

  begin(fixture, GROUND);
  add(fixture, first, corner(x + width, y, 1, 0), opposite);
  add(fixture, first, opposite, corner(x, y + height, 0, 1));
  rp_rasterizer_flush(fixture->rasterizer);
}

static Color
unpack(guint32 pixel)
{
  return (Color){ { (pixel >> 16 & 0xff) / 255.0, (pixel >> 8 & 0xff) / 255.0,
                    (pixel & 0xff) / 255.0, (pixel >> 24) / 255.0 } };
}

static Color
read_texel(const GdkPixbuf *image, double x, double y)
{
  RpPoint size = rp_image_get_size(image);
  const guint8 *rgba = rp_image_get_pixel(image, (int)CLAMP(floor(x), 0, size.x - 1),
                                          (int)CLAMP(floor(y), 0, size.y - 1));
  double alpha = rgba[3] / 255.0;

  return (Color){ { rgba[0] * alpha / 255, rgba[1] * alpha / 255, rgba[2] * alpha / 255, alpha } };
}

static Color
mix(Color a, Color b, double part)
{
  for (int i = 0; i < 4; i++)
    a.channels[i] += (b.channels[i] - a.channels[i]) * part;
  return a;
}

static Color
read_between(const GdkPixbuf *image, double x, double y)
{
  double left = floor(x - 0.5), top = floor(y - 0.5), across = x - 0.5 - left;

  return mix(mix(read_texel(image, left, top), read_texel(image, left + 1, top), across),
             mix(read_texel(image, left, top + 1), read_texel(image, left + 1, top + 1), across),
             y - 0.5 - top);
}

/* As riposte.h words it. */
static Color
shade_and_blend(Color texel, const RpVertex *vertex, RpBlend blend, Color under)
{
  double opacity = vertex->color[3] / 255.0, a = texel.channels[3] * opacity;

  for (int i = 0; i < 4; i++) {
    double tint = vertex->tint[i] / 255.0 * texel.channels[3], d = under.channels[i];
    double tinted = texel.channels[i] + (tint - texel.channels[i]) * vertex->tint[3] / 255;
    double s = i < 3 ? tinted * vertex->color[i] / 255 * opacity : a;

    under.channels[i] = (double[]){ [RP_BLEND_NORMAL] = s + d * (1 - a),
                                    [RP_BLEND_ADD] = MIN(s + d, 1),
                                    [RP_BLEND_MULTIPLY] = s * d + d * (1 - a),
                                    [RP_BLEND_SCREEN] = s + d * (1 - s) }[blend];
  }
  return under;
}

static double
measure(const RpVertex *a, const RpVertex *b, double x, double y)
{
  return ((double)b->x - a->x) * (y - a->y) - (x - a->x) * ((double)b->y - a->y);
}

static gboolean
is_near_whole(double number)
{
  return fabs(number - round(number)) < 0.01;
}

/* Returns whether the triangle covers the pixel. */
static gboolean
check_pixel(const Fixture *fixture, const RpVertex v[3], int x, int y)
{
  gboolean is_nearest = fixture->material.sampling == RP_SAMPLING_NEAREST;
  RpPoint size = rp_image_get_size(fixture->image);
  double area = measure(&v[0], &v[1], v[2].x, v[2].y), least = 1, across = 0, down = 0;
  Color found = unpack(fixture->pixels[y][x]), wanted;

  for (int i = 0; i < 3; i++) {
    double share = measure(&v[(i + 1) % 3], &v[(i + 2) % 3], x + 0.5, y + 0.5) / area;

    least = MIN(least, share);
    across += share * v[i].u * size.x;
    down += share * v[i].v * size.y;
  }
  if (least < 0) {
    g_assert_cmphex(fixture->pixels[y][x], ==, GROUND);
    return FALSE;
  }
  if (is_nearest && (is_near_whole(across) || is_near_whole(down)))
    return TRUE;

  wanted = shade_and_blend((is_nearest ? read_texel : read_between)(fixture->image, across, down),
                           v, fixture->material.blend, unpack(GROUND));
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon(255 * found.channels[i], 255 * wanted.channels[i], TOLERANCE);
  return TRUE;
}

/* The picture is turned, squeezed or mirrored, but not shrunk; it may end within the triangle. */
static void
make_random_triangle(Fixture *fixture, RpVertex v[3], double reach)
{
  RpPoint size = rp_image_get_size(fixture->image);
  double steps[4];

  for (int i = 0; i < 4; i++)
    steps[i] = g_rand_double_range(fixture->random, -0.3, 0.3);
  for (int i = 0; i < 3; i++) {
    double x = g_rand_double_range(fixture->random, -reach, reach);
    double y = g_rand_double_range(fixture->random, -reach, reach);

    v[i] = corner(WIDTH / 2 + x, HEIGHT / 2 + y, 0.5 + (x * steps[0] + y * steps[1]) / size.x,
                  0.5 + (x * steps[2] + y * steps[3]) / size.y);
  }
  if (g_rand_boolean(fixture->random))
    randomize(fixture, v->color, 4);
  if (g_rand_boolean(fixture->random))
    randomize(fixture, v->tint, 4);
}

static void
test_random_triangles_match_the_reference(Fixture *fixture, gconstpointer data)
{
  int n_covered = 0;

  for (int i = 0; i < 160; i++) {
    RpVertex v[3];

    fixture->material.blend = i % RP_N_BLENDS;
    fixture->material.sampling = i / RP_N_BLENDS % 2 ? RP_SAMPLING_NEAREST : RP_SAMPLING_SMOOTH;
    make_random_triangle(fixture, v, (double[]){ 3, 30, 60, 100, 1e6 }[i % 5]);
    begin(fixture, GROUND);
    add(fixture, v[0], v[1], v[2]);
    rp_rasterizer_flush(fixture->rasterizer);
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
      n_covered += check_pixel(fixture, v, pixel % WIDTH, pixel / WIDTH);
  }
  g_assert_cmpint(n_covered, >, 10 * WIDTH * HEIGHT);
}

/* Adds a mesh that reaches past the target. With a @grain of a half, its corners and edges lie
 * right on the centers of pixels. */
static void
add_mesh(Fixture *fixture, double cell, double grain)
{
  int side = (int)(HEIGHT / cell) + 4;
  g_autofree RpVertex *v = g_new(RpVertex, side * side);

  for (int i = 0; i < side * side; i++) {
    double x = (i % side - 1 + g_rand_double_range(fixture->random, -0.2, 0.2)) * cell;
    double y = (i / side - 1 + g_rand_double_range(fixture->random, -0.2, 0.2)) * cell;

    v[i] = corner(round(x / grain) * grain, round(y / grain) * grain, 0, 0);
    if (i % side > 0 && i / side > 0) {
      add(fixture, v[i], v[i - 1], v[i - side - 1]);
      add(fixture, v[i], v[i - side], v[i - side - 1]);
    }
  }
}

static void
test_a_mesh_covers_each_pixel_once(Fixture *fixture, gconstpointer data)
{
  memcpy(use_picture(fixture, 1, 1), (guint8[]){ 0, 0, 1, 255 }, 4);
  fixture->material.blend = RP_BLEND_ADD;
  begin(fixture, 0);
  for (int i = 0; i < 20; i++)
    add_mesh(fixture, 6 + 3 * i, i % 2 ? 0.5 : 1e-6);
  /* More triangles than wait at a time */
  add_mesh(fixture, 1, 1e-6);
  rp_rasterizer_flush(fixture->rasterizer);
  for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
    g_assert_cmphex(fixture->pixels[pixel / WIDTH][pixel % WIDTH], ==, 0xff000000 + 21);
}

static void
test_whole_scales_copy_each_pixel(Fixture *fixture, gconstpointer data)
{
  guint8 *bytes = gdk_pixbuf_get_pixels(fixture->image);

  for (int i = 0; i < 9 * 7; i++)
    bytes[4 * i + 3] = 255;
  for (int scale = 1; scale <= 6; scale++) {
    fixture->material.sampling =
        (RpSampling[]){ RP_SAMPLING_NEAREST, RP_SAMPLING_SMOOTH,
                        RP_SAMPLING_SHARP }[scale == 1 ? 1 : scale % 2 * 2];
    paint_box(fixture, 5, 20, 9 * scale, 7 * scale);
    for (int pixel = 0; pixel < 9 * 7 * scale * scale; pixel++) {
      int x = pixel % (9 * scale), y = pixel / (9 * scale);
      const guint8 *rgb = rp_image_get_pixel(fixture->image, x / scale, y / scale);

      g_assert_cmphex(fixture->pixels[20 + y][5 + x], ==,
                      0xff000000 | rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    }
  }
}

static void
test_sharp_squares_mix_only_where_they_meet(Fixture *fixture, gconstpointer data)
{
  memcpy(use_picture(fixture, 2, 1), (guint8[]){ 0, 0, 0, 255, 0, 0, 200, 255 }, 8);
  fixture->material.sampling = RP_SAMPLING_SHARP;
  paint_box(fixture, 0, 0, 6.5, 3.25);
  g_assert_cmphex(fixture->pixels[1][2], ==, 0xff000000);
  g_assert_cmpfloat_with_epsilon(fixture->pixels[1][3] & 0xff, 150, 2);
  g_assert_cmphex(fixture->pixels[1][4], ==, 0xff0000c8);
}

/* One column in four is blue, and the rest are a clear red that must not show. */
static void
test_shrinking_takes_the_mean(Fixture *fixture, gconstpointer data)
{
  guint8 *bytes = use_picture(fixture, 256, 256);

  for (int i = 0; i < 256 * 256; i++)
    memcpy(bytes + 4 * i, i % 4 == 0 ? "\0\0\xff\xff" : "\xff\0\0\0", 4);
  fixture->material.blend = RP_BLEND_ADD;
  for (int side = 60; side > 0; side /= 2) {
    fixture->material.sampling = side % 2 ? RP_SAMPLING_NEAREST : RP_SAMPLING_SMOOTH;
    paint_box(fixture, 0, 0, side, side);
    for (int x = 0; x < side; x++)
      g_assert_cmphex(fixture->pixels[side / 2][x], ==, GROUND + 64);
  }
  g_assert_cmpuint(rp_texture_count_bytes(fixture->material.texture), <, 4 * 256 * 256 / 8);
}

/* It is several bands tall, and odd at most levels. */
static void
test_a_level_is_the_same_by_any_route(Fixture *fixture, gconstpointer data)
{
  RpPoint size = { 13, 601 };

  randomize(fixture, use_picture(fixture, size.x, size.y), 4 * size.x * size.y);
  for (int level = 0; level <= RP_TEXTURE_MAX_LEVEL; level++) {
    g_autoptr(RpTexture) fresh = rp_texture_new(size, get_image, fixture, 0);
    const RpTexels *direct = rp_texture_get_level(fresh, level);
    const RpTexels *halved = rp_texture_get_level(fixture->material.texture, level);

    g_assert_cmpmem(direct->pixels, 4 * direct->width * direct->height, halved->pixels,
                    4 * halved->width * halved->height);
  }
}

static void
assert_bare(const Fixture *fixture)
{
  for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
    g_assert_cmphex(fixture->pixels[pixel / WIDTH][pixel % WIDTH], ==, GROUND);
}

static void
test_what_is_no_triangle_paints_nothing(Fixture *fixture, gconstpointer data)
{
  RpVertex a = corner(0.5, 0.5, 0, 0), b = corner(50.5, 50.5, 1, 1);

  begin(fixture, GROUND);
  add(fixture, a, a, a);
  add(fixture, a, b, b);
  add(fixture, a, b, corner(20.5, 20.5, 1, 0));
  for (int i = 0; i < 12; i++) {
    double numbers[4] = { 50, 0, 1, 0 };

    numbers[i % 4] = (double[]){ NAN, INFINITY, -INFINITY }[i / 4];
    add(fixture, a, b, corner(numbers[0], numbers[1], numbers[2], numbers[3]));
  }
  rp_rasterizer_flush(fixture->rasterizer);
  assert_bare(fixture);
}

/* Whichever texels such triangles read must be the picture's, which are all alike. */
static void
test_wild_numbers_stay_within_bounds(Fixture *fixture, gconstpointer data)
{
  int n_covered = 0;

  memset(use_picture(fixture, 5, 3), 0xff, 4 * 5 * 3);
  for (int i = 0; i < 300; i++) {
    float n[12];

    for (int j = 0; j < 12; j++)
      n[j] =
          (float)(g_rand_double_range(fixture->random, -1, 1) *
                  (double[]){ 1e-40, 1, 80, 1e9, 3e38 }[g_rand_int_range(fixture->random, 0, 5)]);
    fixture->material.sampling = i % 3;
    begin(fixture, GROUND);
    add(fixture, corner(n[0], n[1], n[2], n[3]), corner(n[4], n[5], n[6], n[7]),
        corner(n[8], n[9], n[10], n[11]));
    rp_rasterizer_flush(fixture->rasterizer);
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
      guint32 color = fixture->pixels[pixel / WIDTH][pixel % WIDTH];

      g_assert_true(color == GROUND || color == 0xffffffff);
      n_covered += color != GROUND;
    }
  }
  g_assert_cmpint(n_covered, >, 10 * WIDTH * HEIGHT);
}

#define ADD(name) g_test_add("/rasterizer/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(random_triangles_match_the_reference);
  ADD(a_mesh_covers_each_pixel_once);
  ADD(whole_scales_copy_each_pixel);
  ADD(sharp_squares_mix_only_where_they_meet);
  ADD(shrinking_takes_the_mean);
  ADD(a_level_is_the_same_by_any_route);
  ADD(what_is_no_triangle_paints_nothing);
  ADD(wild_numbers_stay_within_bounds);
  return g_test_run();
}
