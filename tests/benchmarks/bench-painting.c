/* Paints the storm with Riposte's rasterizer, with cairo and with Mesa's llvmpipe, in turn, and
 * compares their CPU time. All three must give the same picture.
 *
 * On 1280x720, a backdrop zooms behind 240 turning parts and 1,000 additive sparks. All are
 * filtered smoothly, and each painter works out its geometry anew for each frame. */
#include <cairo.h>
#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "art/raster/rasterizer.h"

#define WIDTH 1280
#define HEIGHT 720
#define SPRITE_SIDE 64
#define N_FRAMES 30
#define N_ROUNDS 7
/* The mean difference of a channel. cairo smooths the outline of a part, and the others do not. */
#define MAX_DIFFERENCE 1.0

typedef struct {
  int count;
  RpPoint size;
  double rim_alpha;
  RpBlend blend;
  guint8 opacity;
  /* Its picture, for each painter */
  GdkPixbuf *image;
  RpTexture *texture;
  cairo_surface_t *surface;
  GLuint name;
} Layer;

enum {
  BACKDROP,
  PARTS,
  SPARKS,
  N_LAYERS
};

static Layer layers[N_LAYERS] = {
  [BACKDROP] = { 1, { WIDTH, HEIGHT }, 1, RP_BLEND_NORMAL, 255 },
  [PARTS] = { 240, { SPRITE_SIDE, SPRITE_SIDE }, 1, RP_BLEND_NORMAL, 255 },
  [SPARKS] = { 1000, { SPRITE_SIDE, SPRITE_SIDE }, 0, RP_BLEND_ADD, 153 },
};

static const RpPoint quad_corners[6] = {
  { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }
};
static RpRasterizer *rasterizer;

/* From the pixels of the picture of @layer to those of the frame, for its sprite @i. */
static cairo_matrix_t
place(const Layer *layer, int i, int frame)
{
  double seconds = frame / (double)N_FRAMES, zoom = 1.05 + 0.12 * seconds;
  double scale = layer == &layers[PARTS] ? 0.9 : 0.3 + 0.06 * (i % 7) + 0.1 * seconds;
  cairo_matrix_t matrix;

  cairo_matrix_init(&matrix, zoom, 0, 0, zoom, WIDTH / 2.0, HEIGHT / 2.0);
  if (layer != &layers[BACKDROP]) {
    /* Steps of irrational length scatter them evenly. */
    cairo_matrix_translate(&matrix, 1060 * (fmod(i * 0.754878, 1) - 0.5) + 30 * seconds,
                           560 * (fmod(i * 0.569840, 1) - 0.5));
    cairo_matrix_rotate(&matrix, i + 2 * seconds);
    cairo_matrix_scale(&matrix, scale, scale);
  }
  cairo_matrix_translate(&matrix, -layer->size.x / 2.0, -layer->size.y / 2.0);
  return matrix;
}

static RpVertex
find_corner(const Layer *layer, const cairo_matrix_t *matrix, int corner)
{
  RpPoint unit = quad_corners[corner];
  double x = unit.x * layer->size.x, y = unit.y * layer->size.y;

  cairo_matrix_transform_point(matrix, &x, &y);
  return (RpVertex){ x, y, unit.x, unit.y, { 255, 255, 255, layer->opacity } };
}

static GdkPixbuf *
get_image(gpointer layer, int id, RpRect area)
{
  return gdk_pixbuf_new_subpixbuf(((Layer *)layer)->image, area.x, area.y, area.width, area.height);
}

/* A glow that fills the backdrop, and is a disc on the others. */
static void
make_picture(Layer *layer)
{
  guint8 *rgba;
  guint32 *pixel;

  layer->image = rp_image_new_blank(layer->size.x, layer->size.y);
  rgba = gdk_pixbuf_get_pixels(layer->image);
  layer->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, layer->size.x, layer->size.y);
  pixel = (guint32 *)cairo_image_surface_get_data(layer->surface);
  for (int i = 0; i < layer->size.x * layer->size.y; i++, rgba += 4, pixel++) {
    double out = hypot(i % layer->size.x + 0.5 - layer->size.x / 2.0,
                       i / layer->size.x + 0.5 - layer->size.y / 2.0) /
                 (layer->size.x / 2.0 - 1);
    double part = MIN(out, 1);

    rgba[3] = out < 1 || layer->count == 1 ? 255 * (1 - part + part * layer->rim_alpha) : 0;
    *pixel = rgba[3];
    for (int channel = 0; channel < 3; channel++) {
      rgba[channel] = (230 - 90 * channel) * (1 - part) + (25 << channel) * part;
      *pixel = *pixel << 8 | (rgba[channel] * rgba[3] + 127) / 255;
    }
  }
  cairo_surface_mark_dirty(layer->surface);
  layer->texture = rp_texture_new(layer->size, get_image, layer, 0);
}

static void
paint_with_riposte(guint32 *pixels, int frame)
{
  rp_rasterizer_begin(rasterizer, &(RpTarget){ pixels, WIDTH, HEIGHT, WIDTH, .zoom = 1 },
                      0xff000000);
  for (const Layer *layer = layers; layer < layers + N_LAYERS; layer++) {
    RpMaterial material = { layer->texture, layer->blend, RP_SAMPLING_SMOOTH };

    for (int i = 0; i < layer->count; i++) {
      cairo_matrix_t matrix = place(layer, i, frame);
      RpVertex v[6];

      for (int corner = 0; corner < 6; corner++)
        v[corner] = find_corner(layer, &matrix, corner);
      rp_rasterizer_add(rasterizer, v, (uint32_t[]){ 0, 1, 2, 3, 4, 5 }, 6, &material);
    }
  }
  rp_rasterizer_flush(rasterizer);
}

/* The peers are spared clearing the frame and blending the backdrop. */
static void
paint_with_cairo(guint32 *pixels, int frame)
{
  static const cairo_operator_t operators[] = { CAIRO_OPERATOR_SOURCE, CAIRO_OPERATOR_OVER,
                                                CAIRO_OPERATOR_ADD };
  cairo_surface_t *target = cairo_image_surface_create_for_data(
      (guint8 *)pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, 4 * WIDTH);
  cairo_t *cr = cairo_create(target);

  for (const Layer *layer = layers; layer < layers + N_LAYERS; layer++) {
    cairo_set_operator(cr, operators[layer - layers]);
    for (int i = 0; i < layer->count; i++) {
      cairo_matrix_t matrix = place(layer, i, frame);

      cairo_set_matrix(cr, &matrix);
      cairo_set_source_surface(cr, layer->surface, 0, 0);
      cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
      cairo_paint_with_alpha(cr, layer->opacity / 255.0);
    }
  }
  cairo_destroy(cr);
  cairo_surface_destroy(target);
}

static void
add_shader(GLuint program, GLenum kind, const char *source)
{
  GLuint shader = glCreateShader(kind);

  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

static GLuint
make_gl_texture(RpPoint size, const guint8 *pixels)
{
  GLuint name;

  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  /* Every channel is treated alike, so their order does not matter. */
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return name;
}

static void
start_llvmpipe(void)
{
  EGLDisplay display;
  GLuint program, framebuffer;

  g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
  display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  if (!eglInitialize(display, NULL, NULL) ||
      !eglMakeCurrent(display, NULL, NULL,
                      eglCreateContext(display, NULL, NULL,
                                       (EGLint[]){ EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE })))
    g_error("Mesa does not start; install libegl-mesa0 and libgl1-mesa-dri");

  program = glCreateProgram();
  add_shader(program, GL_VERTEX_SHADER,
             "attribute vec4 corner; varying vec2 uv;"
             "void main() { gl_Position = vec4(corner.xy * 2. - 1., 0, 1); uv = corner.zw; }");
  add_shader(
      program, GL_FRAGMENT_SHADER,
      "precision highp float; uniform sampler2D page; uniform float opacity; varying vec2 uv;"
      "void main() { gl_FragColor = texture2D(page, uv) * opacity; }");
  glLinkProgram(program);
  glUseProgram(program);
  glEnableVertexAttribArray(0);

  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                         make_gl_texture((RpPoint){ WIDTH, HEIGHT }, NULL), 0);
  glViewport(0, 0, WIDTH, HEIGHT);
  for (Layer *layer = layers; layer < layers + N_LAYERS; layer++)
    layer->name = make_gl_texture(layer->size, cairo_image_surface_get_data(layer->surface));
}

static void
paint_with_llvmpipe(guint32 *pixels, int frame)
{
  GLint program;

  glGetIntegerv(GL_CURRENT_PROGRAM, &program);
  glDisable(GL_BLEND);
  for (const Layer *layer = layers; layer < layers + N_LAYERS; layer++) {
    g_autofree float *vertices = g_new(float, 4 * 6 * layer->count);
    float *vertex = vertices;

    for (int i = 0; i < layer->count; i++) {
      cairo_matrix_t matrix = place(layer, i, frame);

      for (int corner = 0; corner < 6; corner++, vertex += 4) {
        RpVertex found = find_corner(layer, &matrix, corner);

        memcpy(vertex, (float[]){ found.x / WIDTH, found.y / HEIGHT, found.u, found.v },
               4 * sizeof(float));
      }
    }
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, vertices);
    glUniform1f(glGetUniformLocation(program, "opacity"), layer->opacity / 255.0F);
    glBindTexture(GL_TEXTURE_2D, layer->name);
    glBlendFunc(GL_ONE, layer->blend == RP_BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLES, 0, 6 * layer->count);
    glEnable(GL_BLEND);
  }
  glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

typedef struct {
  const char *name;
  void (*paint)(guint32 *pixels, int frame);
  guint32 *pixels;
  double cpu[N_ROUNDS], wall[N_ROUNDS]; /* in milliseconds a frame */
} Painter;

static double
read_clock(clockid_t clock)
{
  struct timespec now;

  clock_gettime(clock, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
time_round(Painter *painter, int round)
{
  double cpu = read_clock(CLOCK_PROCESS_CPUTIME_ID), wall = read_clock(CLOCK_MONOTONIC);

  for (int frame = 0; frame < N_FRAMES; frame++)
    painter->paint(painter->pixels, frame);
  painter->cpu[round] = (read_clock(CLOCK_PROCESS_CPUTIME_ID) - cpu) / N_FRAMES;
  painter->wall[round] = (read_clock(CLOCK_MONOTONIC) - wall) / N_FRAMES;
}

static int
compare_times(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
find_median(double times[N_ROUNDS])
{
  qsort(times, N_ROUNDS, sizeof *times, compare_times);
  return times[N_ROUNDS / 2];
}

static double
measure_difference(const Painter *one, const Painter *other)
{
  const guint8 *a = (const guint8 *)one->pixels, *b = (const guint8 *)other->pixels;
  double sum = 0;

  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
    sum += abs(a[i] - b[i]);
  return sum / (4 * WIDTH * HEIGHT);
}

static void
bench_storm(void)
{
  Painter painters[] = { { "Riposte", paint_with_riposte },
                         { "llvmpipe", paint_with_llvmpipe },
                         { "cairo", paint_with_cairo } };
  Painter *end = painters + G_N_ELEMENTS(painters);

  for (int i = 0; i < N_LAYERS; i++)
    make_picture(&layers[i]);
  start_llvmpipe();
  rasterizer = rp_rasterizer_new();

  /* The first frame pays for textures and for compiling shaders. */
  for (Painter *painter = painters; painter < end; painter++) {
    painter->pixels = g_new0(guint32, WIDTH * HEIGHT);
    painter->paint(painter->pixels, 0);
  }
  for (int round = 0; round < N_ROUNDS; round++) {
    for (Painter *painter = painters; painter < end; painter++)
      time_round(painter, round);
  }
  for (Painter *painter = painters; painter < end; painter++) {
    double cpu = find_median(painter->cpu), difference = measure_difference(painter, painters);

    g_test_message("The storm, %s: %.1f ms of CPU time a frame, %.1f times Riposte's; %.1f ms of "
                   "wall time; differs by %.2f in 255",
                   painter->name, cpu, cpu / find_median(painters->cpu), find_median(painter->wall),
                   difference);
    g_assert_cmpfloat(difference, <, MAX_DIFFERENCE);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painting/storm", bench_storm);
  return g_test_run();
}
