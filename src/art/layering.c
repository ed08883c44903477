/* The modes are those of the W3C's Compositing and Blending, and three more. They are weighed and
 * rounded as in Aseprite, so that a frame has the very pixels of its export. */
#include "art/layering.h"

#include <math.h>
#include <string.h>

/* Each of these mixes one channel. */

static int
screen(int under, int over)
{
  return under + over - rp_layer_multiply(under, over);
}

static int
hard_light(int under, int over)
{
  return over < 128 ? rp_layer_multiply(under, 2 * over) : screen(under, 2 * over - 255);
}

static int
overlay(int base, int top)
{
  return hard_light(top, base);
}

static int
darken(int under, int over)
{
  return MIN(under, over);
}

static int
lighten(int under, int over)
{
  return MAX(under, over);
}

static int
divide(int under, int over)
{
  if (under == 0)
    return 0;
  return under >= over ? 255 : (under * 255 + over / 2) / over;
}

static int
dodge(int under, int over)
{
  return divide(under, 255 - over);
}

static int
burn(int under, int over)
{
  return 255 - divide(255 - under, over);
}

static int
soft_light(int under, int over)
{
  double base = under / 255.0;
  double strength = 2 * (over / 255.0) - 1;
  double lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : sqrt(base);

  return (int)lround(255 * (base + strength * (strength <= 0 ? base * (1 - base) : lit - base)));
}

static int
difference(int under, int over)
{
  return ABS(under - over);
}

static int
exclude(int under, int over)
{
  return under + over - 2 * rp_layer_multiply(under, over);
}

static int
add(int under, int over)
{
  return MIN(under + over, 255);
}

static int
subtract(int under, int over)
{
  return MAX(under - over, 0);
}

/* What a mode without a function takes from the upper color. The lower one gives the rest. */
enum {
  HUE = 1 << 0,
  SATURATION = 1 << 1,
  LUMINOSITY = 1 << 2
};

typedef struct {
  const char *name;
  int (*mix)(int under, int over);
  int takes;
} Mode;

static const Mode modes[RP_LAYER_N_MODES] = {
  { "normal" },
  { "multiply", rp_layer_multiply },
  { "screen", screen },
  { "overlay", overlay },
  { "darken", darken },
  { "lighten", lighten },
  { "color_dodge", dodge },
  { "color_burn", burn },
  { "hard_light", hard_light },
  { "soft_light", soft_light },
  { "difference", difference },
  { "exclusion", exclude },
  { "hsl_hue", .takes = HUE },
  { "hsl_saturation", .takes = SATURATION },
  { "hsl_color", .takes = HUE | SATURATION },
  { "hsl_luminosity", .takes = LUMINOSITY },
  { "addition", add },
  { "subtract", subtract },
  { "divide", divide },
};

RpLayerMode
rp_layer_mode_find(const char *name)
{
  for (int i = 0; i < RP_LAYER_N_MODES; i++) {
    if (g_str_equal(modes[i].name, name))
      return i;
  }
  return -1;
}

gboolean
rp_layer_mode_needs_color(RpLayerMode mode)
{
  return modes[mode].takes != 0;
}

/* Red, green and blue, from 0 to 1. */
typedef struct {
  double of[3];
} Color;

static Color
to_color(const guint8 *pixel)
{
  return (Color){ { pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0 } };
}

static double
get_least(Color color)
{
  return MIN(color.of[0], MIN(color.of[1], color.of[2]));
}

static double
get_most(Color color)
{
  return MAX(color.of[0], MAX(color.of[1], color.of[2]));
}

static double
get_luminosity(Color color)
{
  return 0.3 * color.of[0] + 0.59 * color.of[1] + 0.11 * color.of[2];
}

static Color
with_saturation_of(Color color, Color model)
{
  double least = get_least(color);
  double range = get_most(color) - least;

  for (int i = 0; i < 3; i++)
    color.of[i] =
        range > 0 ? (color.of[i] - least) * (get_most(model) - get_least(model)) / range : 0;
  return color;
}

/* A color that would leave the range is drawn toward gray. */
static Color
with_luminosity_of(Color color, Color model)
{
  double shift = get_luminosity(model) - get_luminosity(color);
  Color lit = { { color.of[0] + shift, color.of[1] + shift, color.of[2] + shift } };
  double gray = get_luminosity(lit);
  double least = get_least(lit);
  double most = get_most(lit);

  for (int i = 0; i < 3; i++) {
    if (least < 0 && gray > least)
      lit.of[i] = gray + (lit.of[i] - gray) * gray / (gray - least);
    if (most > 1 && most > gray)
      lit.of[i] = gray + (lit.of[i] - gray) * (1 - gray) / (most - gray);
  }
  return lit;
}

static void
mix_colors(int takes, const guint8 *under, const guint8 *over, guint8 *mixed)
{
  Color color = to_color(takes & HUE ? over : under);

  if (takes == HUE || takes == SATURATION)
    color = with_saturation_of(color, to_color(takes & SATURATION ? over : under));
  color = with_luminosity_of(color, to_color(takes & LUMINOSITY ? over : under));
  for (int i = 0; i < 3; i++)
    mixed[i] = (guint8)CLAMP(255 * color.of[i], 0, 255);
}

/* Lays the @color, with an @alpha above 0, on @under. */
static void
cover(guint8 *under, const guint8 *color, int alpha)
{
  int total = screen(under[3], alpha);

  for (int i = 0; i < 3; i++)
    under[i] += (color[i] - under[i]) * alpha / total;
  under[3] = total;
}

/* Where the lower pixel is translucent, the mixed color gives way to the upper one's own. */
static void
cover_mixing(guint8 *under, const guint8 *over, int alpha, const Mode *mode)
{
  const int weights[] = { under[3], rp_layer_multiply(under[3], alpha) };
  guint8 mixed[3];
  guint8 covered[4];

  if (mode->mix == NULL)
    mix_colors(mode->takes, under, over, mixed);
  for (int i = 0; mode->mix != NULL && i < 3; i++)
    mixed[i] = mode->mix(under[i], over[i]);
  memcpy(covered, under, sizeof covered);
  cover(covered, mixed, alpha);
  cover(under, over, alpha);
  for (int i = 0; i < 3; i++) {
    under[i] += rp_layer_multiply(covered[i] - under[i], weights[0]);
    under[i] += rp_layer_multiply(covered[i] - under[i], weights[1]);
  }
}

void
rp_layer_blend_row(guint8 *under, const guint8 *over, int count, RpLayerMode mode, int opacity)
{
  for (int x = 0; x < count; x++, under += 4, over += 4) {
    int alpha = rp_layer_multiply(over[3], opacity);

    if (alpha == 0)
      continue;
    if (under[3] == 0 || (alpha == 255 && mode == RP_LAYER_NORMAL)) {
      memcpy(under, over, 4);
      under[3] = alpha;
    } else if (mode == RP_LAYER_NORMAL) {
      cover(under, over, alpha);
    } else {
      cover_mixing(under, over, alpha, &modes[mode]);
    }
  }
}

void
rp_layer_blend(GdkPixbuf *canvas, const GdkPixbuf *image, RpPoint at, RpLayerMode mode, int opacity)
{
  RpPoint room = rp_image_get_size(canvas);
  RpPoint size = rp_image_get_size(image);
  RpRect shared =
      rp_rect_intersect((RpRect){ 0, 0, room.x, room.y }, (RpRect){ at.x, at.y, size.x, size.y });

  for (int y = shared.y; y < shared.y + shared.height; y++)
    rp_layer_blend_row(rp_image_edit_pixel(canvas, shared.x, y),
                       rp_image_get_pixel(image, shared.x - at.x, y - at.y), shared.width, mode,
                       opacity);
}
