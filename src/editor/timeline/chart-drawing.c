#include "editor/timeline/chart-drawing.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "analysis/narration.h"
#include "draw/shapes.h"
#include "editor/stage/causes.h"
#include "editor/widgets/widget.h"

#define ACCENT 0x3584e4
#define HARM 0xe01b24
#define HEALING 0x26a269
#define NO_EFFECT 0x8b8e99
#define MIN_LABEL_WIDTH 22
#define DIGIT_WIDTH 8
#define MIN_RULER_GAP 64
#define THIN 3 /* blocks narrower than this run together */

static const struct {
  const char *title;
  guint32 color;
} lanes[] = {
  [RP_LANE_CLIP] = { N_("Clips"), 0x62a0ea },     [RP_LANE_MOTION] = { N_("Motion"), 0xf5c211 },
  [RP_LANE_STATE] = { N_("States"), 0x33d17a },   [RP_LANE_LOOK] = { N_("Looks"), 0xc061cb },
  [RP_LANE_EFFECT] = { N_("Effects"), 0xff7800 }, [RP_LANE_WAIT] = { N_("Waits"), 0xb5835a },
  [RP_LANE_COMMAND] = { NULL, 0x8b8e99 },
};

typedef struct {
  const RpChart *chart;
  RpPlayback *playback;
  cairo_t *cr;
  PangoLayout *layout;
  guint32 ink, paper;
  int width, height;
  /* The line being drawn */
  RpChartLine line;
  RpChartLine shown; /* whose blocks lie under its hits */
  gboolean is_heading;
  double y;
  int skip_start, skip_end; /* the ticks that the last thin block covers */
} Pen;

static void
fill_box(const Pen *pen, double x, double y, double width, double height, guint32 color,
         double alpha)
{
  rp_set_color(pen->cr, color, alpha);
  cairo_rectangle(pen->cr, x, y, width, height);
  cairo_fill(pen->cr);
}

/* Writes @text, cut to @room, centered on the height of a line. Returns its width. */
static int
write_text(const Pen *pen, const char *text, double x, double y, double room, double alpha)
{
  int width, height;

  pango_layout_set_text(pen->layout, text, -1);
  pango_layout_set_width(pen->layout, (int)room * PANGO_SCALE);
  pango_layout_get_pixel_size(pen->layout, &width, &height);
  rp_set_color(pen->cr, pen->ink, alpha);
  cairo_move_to(pen->cr, round(x), round(y + (RP_CHART_LINE - height) / 2.0));
  pango_cairo_show_layout(pen->cr, pen->layout);
  cairo_new_path(pen->cr);
  return width;
}

/* Cairo's coordinates wrap round far outside the widget. */
static double
to_x(const Pen *pen, double tick)
{
  return round(fmax(0, fmin(rp_chart_to_x(pen->chart, tick), pen->width + 8)));
}

static int32_t
to_next_tick(const Pen *pen, double x)
{
  return (int32_t)fmin(ceil(rp_chart_to_tick(pen->chart, x)), RP_FOREVER);
}

static gboolean
is_selected(const Pen *pen, const RpSpan *span)
{
  g_autofree char *cause = rp_cause_of_span(pen->playback, span);
  g_autofree char *thing = cause ? rp_path_truncate(cause, 2) : NULL;

  /* What only its battle explains, such as a first state, is not marked with that battle. */
  return g_strcmp0(cause, thing) != 0 &&
         rp_path_is_within(rp_session_get_selection(pen->chart->session), cause);
}

static gboolean
is_thin(const Pen *pen, const RpSpan *span)
{
  return to_x(pen, span->end) - to_x(pen, span->start) < THIN;
}

/* On a heading, a block's name gives way to the first hit that its actor takes meanwhile. */
static double
find_label_end(const Pen *pen, const RpSpan *span)
{
  RpChartLine hits = { pen->line.actor, RP_LANE_HIT };
  int hit = pen->is_heading ? rp_lines_find_start(pen->chart->lines, hits, span->start, span->end)
                            : RP_NONE;

  return hit == RP_NONE ? to_x(pen, span->end) - 2 : to_x(pen, hit) - 5;
}

static void
draw_block(const Pen *pen, const RpSpan *span)
{
  guint32 color = lanes[pen->line.lane].color;
  double left = to_x(pen, span->start), right = to_x(pen, span->end);
  double text_left = fmax(left, RP_CHART_GUTTER) + 4;
  double room = find_label_end(pen, span) - text_left;
  gboolean selected = is_selected(pen, span);

  rp_trace_rounded_box(pen->cr, left + 0.5, pen->y + 2.5, right - left - 1, RP_CHART_LINE - 5,
                       right - left > 8 ? 3 : 0);
  rp_set_color(pen->cr, rp_mix_colors(pen->paper, color, selected ? 0.7 : 0.35), 1);
  cairo_fill_preserve(pen->cr);
  rp_set_color(pen->cr, selected ? pen->ink : color, 1);
  cairo_set_line_width(pen->cr, selected ? 2 : 1);
  cairo_stroke(pen->cr);
  if (room >= MIN_LABEL_WIDTH) {
    g_autofree char *name = rp_chart_name_block(pen->chart, &(RpBlock){ pen->line, *span });

    write_text(pen, name, text_left, pen->y, room, 1);
  }
}

static int32_t
draw_if_skipped(const RpSpan *span, void *data)
{
  const Pen *pen = data;

  if (span->start >= pen->skip_start && span->start < pen->skip_end && !is_thin(pen, span))
    draw_block(pen, span);
  return 0;
}

/* A thin block stands for all the thin ones that start under it. */
static int32_t
draw_span(const RpSpan *span, void *data)
{
  Pen *pen = data;
  double left = to_x(pen, span->start);

  if (!is_thin(pen, span)) {
    draw_block(pen, span);
    return 0;
  }
  fill_box(pen, left, pen->y + 3, THIN - 1, RP_CHART_LINE - 6, lanes[pen->line.lane].color, 0.8);
  pen->skip_start = span->start;
  pen->skip_end = to_next_tick(pen, left + THIN - 1);
  rp_lines_visit(pen->chart->lines, pen->line, pen->skip_end, pen->skip_end, draw_if_skipped, pen);
  return pen->skip_end;
}

/* Writes a hit's amount after it, if nothing else is there. */
static void
label_hit(const Pen *pen, const RpSpan *span, double x)
{
  const RpLines *lines = pen->chart->lines;
  g_autofree char *name = rp_chart_name_block(pen->chart, &(RpBlock){ pen->line, *span });
  int last = to_next_tick(pen, x + 10 + (double)g_utf8_strlen(name, -1) * DIGIT_WIDTH);

  if (rp_lines_find_start(lines, pen->line, span->start + 1, last) == RP_NONE &&
      rp_lines_find_start(lines, pen->shown, span->start + 1, last) == RP_NONE)
    write_text(pen, name, x + 7, pen->y, pen->width, 0.9);
}

/* Damage is a diamond, healing a triangle and a miss a ring, each around the origin. */
static guint32
trace_hit(cairo_t *cr, RpEventKind kind)
{
  if (kind == RP_EVENT_DAMAGE) {
    rp_trace_star(cr, 2, 6, 5);
    return HARM;
  }
  if (kind == RP_EVENT_HEAL) {
    cairo_translate(cr, 0, 1);
    rp_trace_star(cr, 3, 6.5, 3.25);
    return HEALING;
  }
  rp_trace_ellipse(cr, 0, 0, 5, 5);
  cairo_new_sub_path(cr);
  cairo_arc_negative(cr, 0, 0, 3, 2 * G_PI, 0);
  return NO_EFFECT;
}

static int32_t
draw_hit(const RpSpan *span, void *data)
{
  Pen *pen = data;
  const RpEvent *hit = rp_run_get_event(rp_playback_get_run(pen->playback), span->cause);
  double x = to_x(pen, span->start) + 0.5;
  guint32 color;

  cairo_save(pen->cr);
  cairo_translate(pen->cr, x, pen->y + RP_CHART_LINE / 2.0 + 0.5);
  color = trace_hit(pen->cr, hit->kind);
  cairo_restore(pen->cr);
  rp_set_color(pen->cr, pen->paper, 1);
  cairo_set_line_width(pen->cr, 2.5);
  cairo_stroke_preserve(pen->cr);
  rp_set_color(pen->cr, color, 1);
  cairo_fill(pen->cr);
  label_hit(pen, span, x);
  return to_next_tick(pen, x + 5);
}

static void
draw_blocks(Pen *pen, RpChartLine line)
{
  int first = (int)floor(rp_chart_to_tick(pen->chart, RP_CHART_GUTTER));
  int last = to_next_tick(pen, pen->width);

  pen->line = line;
  cairo_save(pen->cr);
  cairo_rectangle(pen->cr, RP_CHART_GUTTER, pen->y, pen->width, RP_CHART_LINE);
  cairo_clip(pen->cr);
  rp_lines_visit(pen->chart->lines, line, first, last,
                 line.lane == RP_LANE_HIT ? draw_hit : draw_span, pen);
  cairo_restore(pen->cr);
}

static void
draw_heading(Pen *pen, int actor)
{
  const char *name = rp_run_get_actor_name(rp_playback_get_run(pen->playback), actor);
  gboolean watched = name && actor == rp_player_get_watched(pen->chart->player);

  fill_box(pen, 0, pen->y, pen->width, RP_CHART_LINE, watched ? ACCENT : pen->ink,
           watched ? 0.2 : 0.05);
  fill_box(pen, 0, pen->y, pen->width, 1, pen->ink, 0.1);
  write_text(pen, rp_lines_is_unfolded(pen->chart->lines, actor) ? "▾" : "▸", 7, pen->y,
             RP_CHART_LINE, 0.7);
  write_text(pen, name ? name : _("Stage"), RP_CHART_LINE, pen->y,
             RP_CHART_GUTTER - RP_CHART_LINE - 4, 1);
  draw_blocks(pen, pen->shown);
  draw_blocks(pen, (RpChartLine){ actor, RP_LANE_HIT });
}

static void
draw_line(Pen *pen, int index)
{
  RpChartLine line = rp_lines_get(pen->chart->lines, index);

  pen->y = rp_chart_to_y(pen->chart, index);
  pen->shown = rp_lines_get_shown(pen->chart->lines, index);
  pen->is_heading = line.lane == RP_LANE_COMMAND;
  if (index == pen->chart->cursor && gtk_widget_has_visible_focus(pen->chart->widget))
    fill_box(pen, 0, pen->y, 3, RP_CHART_LINE, ACCENT, 1);
  if (pen->is_heading) {
    draw_heading(pen, line.actor);
  } else {
    write_text(pen, _(lanes[line.lane].title), 30, pen->y, RP_CHART_GUTTER - 34, 0.6);
    draw_blocks(pen, line);
  }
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

static void
draw_ruler(const Pen *pen)
{
  double scale = rp_chart_get_scale(pen->chart);
  int interval = choose_interval(scale);
  int minor = scale >= 5 ? 1 : interval;
  int first = MAX(0, to_next_tick(pen, RP_CHART_GUTTER));

  for (int tick = (first + minor - 1) / minor * minor; to_x(pen, tick) < pen->width;
       tick += minor) {
    g_autofree char *time = tick % interval == 0 ? rp_narrate_tick(tick) : NULL;

    fill_box(pen, to_x(pen, tick), RP_CHART_RULER - (time ? 18 : 4), 1, time ? 18 : 4, pen->ink,
             0.3);
    if (time) {
      fill_box(pen, to_x(pen, tick), RP_CHART_RULER, 1, pen->height, pen->ink, 0.06);
      write_text(pen, time, to_x(pen, tick) + 4, 5, pen->width, 0.7);
    }
  }
  fill_box(pen, 0, RP_CHART_RULER - 1, pen->width, 1, pen->ink, 0.15);
  fill_box(pen, RP_CHART_GUTTER - 1, 0, 1, pen->height, pen->ink, 0.15);
}

static void
draw_loop_range(const Pen *pen)
{
  int start, end;
  gboolean looping;
  double left, right, strength;

  g_object_get(pen->chart->player, "loop-start", &start, "loop-end", &end, "looping", &looping,
               NULL);
  left = fmax(to_x(pen, start), RP_CHART_GUTTER);
  right = to_x(pen, end);
  strength = looping ? 1 : 0.4;
  if (start >= end || left >= right)
    return;
  fill_box(pen, left, 0, right - left, pen->height, ACCENT, 0.1 * strength);
  fill_box(pen, left, 0, right - left, 4, ACCENT, strength);
  fill_box(pen, left, 0, 3, RP_CHART_RULER / 2.0, ACCENT, strength);
  fill_box(pen, right - 3, 0, 3, RP_CHART_RULER / 2.0, ACCENT, strength);
}

void
rp_chart_draw(const RpChart *chart, cairo_t *cr)
{
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  g_autoptr(PangoLayout) layout = rp_widget_create_line_layout(chart->widget, NULL);
  Pen pen = { chart,
              rp_lines_get_playback(chart->lines),
              cr,
              layout,
              .ink = dark ? RP_WHITE : RP_INK,
              .paper = dark ? 0x1e1e1e : RP_WHITE,
              .width = gtk_widget_get_width(chart->widget),
              .height = gtk_widget_get_height(chart->widget) };
  int end = MIN(rp_chart_to_line(chart, pen.height) + 1, rp_lines_count(chart->lines));

  draw_loop_range(&pen);
  draw_ruler(&pen);
  cairo_rectangle(cr, 0, RP_CHART_RULER, pen.width, pen.height);
  cairo_clip(cr);
  for (int line = rp_chart_to_line(chart, RP_CHART_RULER); line < end; line++)
    draw_line(&pen, line);
  if (rp_lines_count(chart->lines) == 0)
    write_text(&pen, _("Each actor of the battle’s cast gets a line here"), RP_CHART_GUTTER + 12,
               RP_CHART_RULER + 6, pen.width, 0.6);
}

void
rp_chart_snapshot_playhead(const RpChart *chart, GtkSnapshot *snapshot)
{
  static const GdkRGBA color = { 0.93, 0.2, 0.23, 1 };
  float x = round(rp_chart_to_x(chart, rp_player_get_tick(chart->player)));

  if (x < RP_CHART_GUTTER)
    return;
  gtk_snapshot_append_color(snapshot, &color,
                            &GRAPHENE_RECT_INIT(x, 0, 1, gtk_widget_get_height(chart->widget)));
  for (int row = 0; row < 5; row++)
    gtk_snapshot_append_color(
        snapshot, &color,
        &GRAPHENE_RECT_INIT(x - 5 + row, RP_CHART_RULER - 10, 11 - 2 * row, 4 + row));
}
