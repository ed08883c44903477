/* The figure is drawn facing right, 100 units tall, with y down and its feet at the origin. */
#include "draw/stand-in.h"

#include <math.h>

#include "draw/shapes.h"

#define OUTLINE 2.0
#define LEG 24.0
#define TORSO 33.0
#define ARM 19.0
#define HEAD 18.0
#define SKIN 0xffdfbd
#define STEEL 0xe3e9f2
#define GOLD 0xf6c945

static double
get_angle(const RpStandIn *figure, RpJoint joint)
{
  return figure->pose.joints[joint] * G_PI / 180;
}

/* Draws a limb from the origin, and moves the origin to its end, with y pointing along it. */
static void
draw_limb(cairo_t *cr, double angle, double length, double width, guint32 color)
{
  cairo_rotate(cr, -angle);
  rp_trace_rounded_box(cr, -width / 2, -width / 2, width, length + width / 2, width);
  rp_fill_outlined(cr, color, OUTLINE);
  cairo_translate(cr, 0, length);
}

static void
draw_leg(cairo_t *cr, double x, double angle, guint32 color)
{
  cairo_save(cr);
  cairo_translate(cr, x, 0);
  draw_limb(cr, angle, LEG - 2, 9, color);
  cairo_rotate(cr, angle * 0.7);
  rp_trace_rounded_box(cr, -5, -6, 15, 7, 3.5);
  rp_fill_outlined(cr, 0x6b4a36, OUTLINE);
  cairo_restore(cr);
}

static void
draw_sword_arm(cairo_t *cr, const RpStandIn *figure, double x)
{
  cairo_save(cr);
  cairo_translate(cr, x, 8 - TORSO);
  draw_limb(cr, get_angle(figure, RP_JOINT_SWORD_ARM), ARM, 8, figure->color);
  cairo_rotate(cr, 0.25);
  cairo_move_to(cr, 6, -3);
  cairo_line_to(cr, 36, -3);
  cairo_line_to(cr, 43, 0);
  cairo_line_to(cr, 36, 3);
  cairo_line_to(cr, 6, 3);
  cairo_close_path(cr);
  rp_fill_outlined(cr, STEEL, OUTLINE);
  rp_trace_rounded_box(cr, 4, -7, 4, 14, 2);
  rp_fill_outlined(cr, GOLD, OUTLINE);
  rp_trace_ellipse(cr, 0, 0, 4.5, 4.5);
  rp_fill_outlined(cr, SKIN, OUTLINE);
  cairo_restore(cr);
}

static void
draw_glow(cairo_t *cr, double radius)
{
  g_autoptr(cairo_pattern_t) light = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1.8 * radius);

  rp_add_color_stop(light, 0.2, 0xfff3b0, 0.95);
  rp_add_color_stop(light, 1, GOLD, 0);
  cairo_set_source(cr, light);
  rp_trace_ellipse(cr, 0, 0, 1.8 * radius, 1.8 * radius);
  cairo_fill(cr);
  rp_trace_star(cr, 4, 1.2 * radius, 0.3 * radius);
  rp_set_color(cr, RP_WHITE, 1);
  cairo_fill(cr);
}

static void
draw_shield_arm(cairo_t *cr, const RpStandIn *figure, double x)
{
  guint32 shade = rp_mix_colors(figure->color, RP_INK, 0.3);
  double glow = figure->pose.joints[RP_JOINT_GLOW];

  cairo_save(cr);
  cairo_translate(cr, x, 8 - TORSO);
  draw_limb(cr, get_angle(figure, RP_JOINT_SHIELD_ARM), ARM, 8, shade);
  rp_trace_ellipse(cr, 0, -1, 10, 10);
  rp_fill_outlined(cr, rp_mix_colors(STEEL, RP_INK, 0.2), OUTLINE);
  rp_trace_ellipse(cr, 0, -1, 6, 6);
  rp_fill_outlined(cr, shade, 0);
  if (glow > 0) {
    cairo_translate(cr, 0, 12);
    draw_glow(cr, glow);
  }
  cairo_restore(cr);
}

static void
draw_torso(cairo_t *cr, guint32 color, double width)
{
  rp_trace_rounded_box(cr, -width / 2, -TORSO, width, TORSO + 5, 9);
  rp_fill_outlined(cr, color, OUTLINE);
  cairo_rectangle(cr, -width / 2, -8, width, 4.5);
  rp_fill_outlined(cr, rp_mix_colors(color, RP_INK, 0.65), 0);
  rp_trace_rounded_box(cr, 1, -9, 6.5, 6.5, 1.5);
  rp_fill_outlined(cr, GOLD, 0);
}

/* @inward is 1 if the other eye is to the right, and otherwise -1. */
static void
draw_eye(cairo_t *cr, RpFace face, double x, double inward)
{
  /* Each is two strokes, as x and y of their ends. */
  static const double strokes[][2][4] = {
    [RP_FACE_CALM] = { { 0, -1.6, 0, 1.6 }, { 0.7, -1.6, 0.7, 1.6 } },
    [RP_FACE_FIERCE] = { { 0.3, -0.5, 0.3, 2 }, { -2.5, -3.5, 2.5, -1.5 } },
    [RP_FACE_WINCING] = { { -2, -2.5, 2, 0 }, { 2, 0, -2, 2.5 } },
    [RP_FACE_OUT] = { { -2.2, -2.2, 2.2, 2.2 }, { -2.2, 2.2, 2.2, -2.2 } },
  };

  for (int i = 0; i < 2; i++) {
    const double *ends = strokes[face][i];

    cairo_move_to(cr, x + inward * ends[0], 4 + ends[1]);
    cairo_line_to(cr, x + inward * ends[2], 4 + ends[3]);
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, 2.3);
  rp_set_color(cr, RP_INK, 1);
  cairo_stroke(cr);
}

static void
draw_head(cairo_t *cr, const RpStandIn *figure)
{
  /* How far to the side the face shows in the helmet, by keypad direction. */
  static const double face_x[] = { 6, 3.5, 0, 3.5, 6, 6, 6, 20, 40, 20 };
  double x = face_x[CLAMP(figure->facing, 0, 9)];

  cairo_save(cr);
  cairo_translate(cr, 1, 2 - TORSO - HEAD);
  rp_trace_ellipse(cr, -MIN(x, 6), -HEAD - 1, 10, 6);
  rp_fill_outlined(cr, figure->color, OUTLINE);
  rp_trace_ellipse(cr, 0, 0, HEAD, HEAD);
  rp_fill_outlined(cr, STEEL, OUTLINE);

  rp_trace_ellipse(cr, 0, 0, HEAD, HEAD);
  cairo_clip(cr);
  rp_trace_rounded_box(cr, x - 13, -4, 26, 24, 7);
  rp_fill_outlined(cr, SKIN, OUTLINE * 0.75);
  draw_eye(cr, figure->pose.face, x - 5, 1);
  draw_eye(cr, figure->pose.face, x + 5, -1);
  cairo_restore(cr);
}

cairo_rectangle_t
rp_stand_in_get_bounds(double height)
{
  return (cairo_rectangle_t){ -0.95 * height, -1.25 * height, 1.9 * height, 1.45 * height };
}

void
rp_stand_in_render(const RpStandIn *figure, double scale, RpStamp *stamp)
{
  double unit = figure->height / 100.0;
  double girth = CLAMP(0.5 * figure->width / unit, 20, 46);
  double stride = get_angle(figure, RP_JOINT_STRIDE);
  double fall = get_angle(figure, RP_JOINT_FALL);
  gboolean raised = figure->pose.joints[RP_JOINT_SWORD_ARM] > 98;
  guint32 trousers = rp_mix_colors(figure->color, RP_INK, 0.55);
  cairo_rectangle_t bounds = rp_stand_in_get_bounds(figure->height);
  g_autoptr(cairo_t) cr = rp_stamp_begin_strokes(stamp, &bounds, scale);

  cairo_scale(cr, figure->facing % 3 == 1 ? -unit : unit, unit);
  /* It comes to rest on its back, around the place where it stood. */
  cairo_translate(cr, figure->pose.joints[RP_JOINT_SHIFT] + 36 * sin(fall), -16 * sin(fall));
  cairo_rotate(cr, -fall);
  cairo_translate(cr, 0, -1 - LEG * cos(stride));
  draw_leg(cr, girth / 5, stride, rp_mix_colors(trousers, RP_INK, 0.3));
  draw_leg(cr, -girth / 5, -stride, trousers);

  cairo_rotate(cr, get_angle(figure, RP_JOINT_LEAN));
  draw_shield_arm(cr, figure, girth / 3);
  draw_torso(cr, figure->color, girth);
  /* A raised sword passes behind the head, so that the face stays in view. */
  if (raised)
    draw_sword_arm(cr, figure, -girth / 4);
  draw_head(cr, figure);
  if (!raised)
    draw_sword_arm(cr, figure, -girth / 4);
}
