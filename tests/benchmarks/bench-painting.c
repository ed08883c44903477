/* Paints 100 actors of 128 px at twice their size on 1280x720, with the painter and with the plain
 * cairo calls that it replaces. Half of them are mirrored. */
#include "benchmarks/stopwatch.h"
#include "compile/build.h"
#include "draw/painter.h"
#include "draw/pictures.h"
#include "draw/stamp.h"

#define N_ACTORS 100
#define N_FRAMES 8
#define SIDE 128

typedef struct {
  RpPainter *painter;
  RpScene scene;
  cairo_surface_t *frames[N_FRAMES];
  cairo_t *cr;
} Bench;

/* A figure that leaves its frame's corners clear, as characters do. */
static void
make_art(Bench *bench)
{
  g_autoptr(cairo_surface_t) strip =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE * N_FRAMES, SIDE);
  g_autoptr(cairo_t) whole = cairo_create(strip);

  for (int i = 0; i < N_FRAMES; i++) {
    bench->frames[i] = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);

    g_autoptr(cairo_t) cr = cairo_create(bench->frames[i]);
    cairo_set_source_rgb(cr, 0.1 * i, 0.5, 0.8);
    cairo_arc(cr, SIDE / 2.0, SIDE / 2.0, SIDE / 2.0, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_set_source_surface(whole, bench->frames[i], i * SIDE, 0);
    cairo_paint(whole);
  }
  cairo_surface_write_to_png(strip, rp_test_path("strip.png"));
}

static void
paint_cached(gpointer data)
{
  Bench *bench = data;

  rp_painter_paint(bench->painter, bench->cr, &bench->scene, 1);
}

static void
paint_plainly(gpointer data)
{
  Bench *bench = data;
  cairo_t *cr = bench->cr;

  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_paint(cr);
  for (int i = 0; i < N_ACTORS; i++) {
    const RpItem *item = &bench->scene.items[i];

    cairo_save(cr);
    cairo_translate(cr, item->x, item->y);
    cairo_scale(cr, item->mirror ? -2 : 2, 2);
    cairo_set_source_surface(cr, bench->frames[item->picture], -SIDE / 2.0, -SIDE);
    cairo_paint(cr);
    cairo_restore(cr);
  }
}

static void
bench_painting(void)
{
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({
    "riposte" : 1,
    "sprites" : { "s" : { "clips" : { "c" : { "image" : "strip.png", "frames" : 8 } } } }
  }));
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpPainter) painter = rp_painter_new(art);
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1280, 720);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  RpItem items[N_ACTORS];
  Bench bench = { painter, { 0, 1280, 720, 0, 640, 360, 100, N_ACTORS, items }, .cr = cr };

  make_art(&bench);
  rp_painter_set_source(painter, root, rp_build_get_program(build));
  for (int i = 0; i < N_ACTORS; i++)
    items[i] = (RpItem){ RP_ITEM_ACTOR,
                         .picture = i % N_FRAMES,
                         .x = 128 + i * 397 % 1024,
                         .y = 256 + i * 464 / N_ACTORS,
                         .scale = 200,
                         .opacity = 100,
                         .mirror = i % 2 };

  double cached = rp_stopwatch_measure(paint_cached, &bench) / 1000;
  double plain = rp_stopwatch_measure(paint_plainly, &bench) / 1000;
  g_test_message("Paint 100 actors on 1280x720: %.2f ms; plain cairo %.2f ms: %.1f times as fast",
                 cached, plain, plain / cached);
  for (int i = 0; i < N_FRAMES; i++)
    cairo_surface_destroy(bench.frames[i]);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/painting", bench_painting);
  return g_test_run();
}
