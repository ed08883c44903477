#include "editor/timeline/sketch.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "analysis/narration.h"
#include "draw/shapes.h"
#include "editor/widgets/widget.h"

#define HEALING_COLOR 0x26a269
#define BLOCK_HEIGHT 15
#define MIN_RULER_GAP 64

RpSketch
rp_sketch_begin(GtkWidget *widget, cairo_t *cr, RpAxis axis)
{
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());

  return (RpSketch){ cr,
                     rp_widget_create_line_layout(widget, NULL),
                     axis,
                     .ink = dark ? RP_WHITE : RP_INK,
                     .paper = dark ? 0x1e1e1e : RP_WHITE,
                     .height = gtk_widget_get_height(widget) };
}

void
rp_sketch_clear(RpSketch *sketch)
{
  g_clear_object(&sketch->layout);
}

guint32
rp_lane_get_color(RpLane lane)
{
  static const guint32 colors[RP_N_LANES] = {
    [RP_LANE_CLIP] = 0x62a0ea, [RP_LANE_MOTION] = 0xf5c211, [RP_LANE_STATE] = 0x33d17a,
    [RP_LANE_LOOK] = 0xc061cb, [RP_LANE_EFFECT] = 0xff7800, [RP_LANE_WAIT] = 0xb5835a,
  };

  return lane < RP_N_LANES ? colors[lane] : RP_NEUTRAL_COLOR;
}

double
rp_sketch_to_x(const RpSketch *sketch, double tick)
{
  return round(fmax(0, fmin(rp_axis_to_x(sketch->axis, tick), sketch->axis.right + 32)));
}

void
rp_sketch_box(const RpSketch *sketch, double x, double y, double width, double height,
              guint32 color, double alpha)
{
  rp_set_color(sketch->cr, color, alpha);
  cairo_rectangle(sketch->cr, x, y, width, height);
  cairo_fill(sketch->cr);
}

void
rp_sketch_block(const RpSketch *sketch, double left, double right, double middle, guint32 color,
                gboolean selected)
{
  rp_trace_rounded_box(sketch->cr, left + 0.5, middle - BLOCK_HEIGHT / 2.0, right - left - 1,
                       BLOCK_HEIGHT, right - left > 6 ? 3 : 0);
  rp_set_color(sketch->cr, rp_color_mix(sketch->paper, color, selected ? 70 : 35, 100), 1);
  cairo_fill_preserve(sketch->cr);
  rp_set_color(sketch->cr, selected ? sketch->ink : color, 1);
  cairo_set_line_width(sketch->cr, selected ? 1.5 : 1);
  cairo_stroke(sketch->cr);
}

int
rp_sketch_text(const RpSketch *sketch, const char *text, double x, double middle, double room,
               double alpha)
{
  int width, height;

  pango_layout_set_text(sketch->layout, text, -1);
  pango_layout_set_width(sketch->layout, (int)room * PANGO_SCALE);
  pango_layout_get_pixel_size(sketch->layout, &width, &height);
  rp_set_color(sketch->cr, sketch->ink, alpha);
  cairo_move_to(sketch->cr, round(x), round(middle - height / 2.0));
  pango_cairo_show_layout(sketch->cr, sketch->layout);
  cairo_new_path(sketch->cr);
  return width;
}

/* Traces the shape around the origin, and returns its color. */
static guint32
trace_hit(cairo_t *cr, RpEventKind kind)
{
  if (kind == RP_EVENT_DAMAGE) {
    rp_trace_star(cr, 2, 6, 5);
    return RP_HARM_COLOR;
  }
  if (kind == RP_EVENT_HEAL) {
    cairo_translate(cr, 0, 1);
    rp_trace_star(cr, 3, 6.5, 3.25);
    return HEALING_COLOR;
  }
  rp_trace_ellipse(cr, 0, 0, 5, 5);
  cairo_new_sub_path(cr);
  cairo_arc_negative(cr, 0, 0, 3, 2 * G_PI, 0);
  return RP_NEUTRAL_COLOR;
}

void
rp_sketch_hit(const RpSketch *sketch, const RpEvent *hit, double middle)
{
  guint32 color;

  cairo_save(sketch->cr);
  cairo_translate(sketch->cr, rp_sketch_to_x(sketch, hit->tick) + 0.5, middle);
  color = trace_hit(sketch->cr, hit->kind);
  cairo_restore(sketch->cr);
  rp_set_color(sketch->cr, sketch->paper, 1);
  cairo_set_line_width(sketch->cr, 2.5);
  cairo_stroke_preserve(sketch->cr);
  rp_set_color(sketch->cr, color, 1);
  cairo_fill(sketch->cr);
}

/* The ticks between two labels of the ruler. */
static int
choose_interval(double scale)
{
  static const int intervals[] = { 1,   3,   6,    15,   30,   60,    120,
                                   300, 600, 1800, 3600, 7200, 18000, 36000 };
  int interval = 1;

  for (guint i = 1; interval * scale < MIN_RULER_GAP && interval < RP_FOREVER / 4; i++)
    interval = i < G_N_ELEMENTS(intervals) ? intervals[i] : interval * 2;
  return interval;
}

void
rp_sketch_ruler(const RpSketch *sketch, double left, int height)
{
  double scale = rp_axis_get_scale(sketch->axis);
  int interval = choose_interval(scale);
  int minor = scale >= 4 ? 1 : interval;
  int first = (int)CLAMP(ceil(rp_axis_to_tick(sketch->axis, left)), 0, RP_FOREVER);
  double x;

  for (int tick = (first + minor - 1) / minor * minor;
       (x = rp_sketch_to_x(sketch, tick)) < sketch->axis.right; tick += minor) {
    g_autofree char *time = tick % interval == 0 ? rp_narrate_tick(tick) : NULL;

    rp_sketch_box(sketch, x, height - (time ? 18 : 4), 1, time ? 18 : 4, sketch->ink, 0.3);
    if (time) {
      rp_sketch_box(sketch, x, height, 1, sketch->height, sketch->ink, 0.06);
      rp_sketch_text(sketch, time, x + 4, height - 13, MIN_RULER_GAP, 0.7);
    }
  }
  rp_sketch_box(sketch, 0, height - 1, sketch->axis.right + 32, 1, sketch->ink, 0.15);
  rp_sketch_box(sketch, left - 1, 0, 1, sketch->height, sketch->ink, 0.15);
}

void
rp_sketch_readout(const RpSketch *sketch, double left, int height, int tick, const char *text)
{
  RpSketch inverse = *sketch;
  double middle = height / 2.0;
  int width = rp_sketch_text(sketch, text, 0, 0, sketch->axis.right - sketch->axis.left, 0) + 12;
  double x = rp_sketch_to_x(sketch, tick) + 8;

  x = fmax(x + width > sketch->axis.right ? x - width - 16 : x, left);
  rp_trace_rounded_box(sketch->cr, x, middle - 9, width, 18, 4);
  rp_set_color(sketch->cr, RP_ACCENT_COLOR, 1);
  cairo_fill(sketch->cr);
  inverse.ink = RP_WHITE;
  rp_sketch_text(&inverse, text, x + 6, middle, width, 1);
}

void
rp_sketch_drop(const RpSketch *sketch, double left, int height, int tick, const char *text)
{
  rp_sketch_box(sketch, rp_sketch_to_x(sketch, tick) - 1, 0, 3, sketch->height, RP_ACCENT_COLOR, 1);
  rp_sketch_readout(sketch, left, height, tick, text);
}

void
rp_playhead_snapshot(GtkWidget *widget, GtkSnapshot *snapshot, double x, int ruler_height)
{
  static const GdkRGBA color = { 0.93, 0.2, 0.23, 1 };

  gtk_snapshot_append_color(snapshot, &color,
                            &GRAPHENE_RECT_INIT(round(x), 0, 1, gtk_widget_get_height(widget)));
  for (int row = 0; row < 5; row++)
    gtk_snapshot_append_color(
        snapshot, &color,
        &GRAPHENE_RECT_INIT(round(x) - 5 + row, ruler_height - 10, 11 - 2 * row, 4 + row));
}

char *
rp_hit_describe(const RpEvent *hit)
{
  const char *sign = hit->kind == RP_EVENT_HEAL ? "+" : "−";

  if (hit->kind == RP_EVENT_MISS)
    return g_strdup(_("Miss"));
  return g_strdup_printf("%s%" G_GINT64_FORMAT "%s", hit->amount != 0 ? sign : "", hit->amount,
                         hit->crit ? "!" : "");
}
