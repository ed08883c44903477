#include "editor/timeline/chart-drawing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/causes.h"
#include "editor/timeline/sketch.h"

#define MIN_LABEL_WIDTH 22
#define DIGIT_WIDTH 8
#define THIN 3 /* blocks narrower than this run together */

static const char *const lane_titles[RP_N_LANES] = {
  [RP_LANE_CLIP] = N_("Clips"), [RP_LANE_MOTION] = N_("Motion"),  [RP_LANE_STATE] = N_("States"),
  [RP_LANE_LOOK] = N_("Looks"), [RP_LANE_EFFECT] = N_("Effects"), [RP_LANE_WAIT] = N_("Waits"),
};

typedef struct {
  const RpChart *chart;
  RpPlayback *playback;
  const RpSketch *sketch;
  int width;
  /* The line being drawn */
  RpChartLine line;
  RpChartLine shown; /* whose blocks lie under its hits */
  gboolean is_heading;
  double y, middle;
  int skip_start, skip_end; /* the ticks that the last thin block covers */
} Pen;

static double
to_x(const Pen *pen, double tick)
{
  return rp_sketch_to_x(pen->sketch, tick);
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
  double left = to_x(pen, span->start), right = to_x(pen, span->end);
  double text_left = fmax(left, RP_CHART_GUTTER) + 4;
  double room = find_label_end(pen, span) - text_left;

  rp_sketch_block(pen->sketch, left, right, pen->middle, rp_lane_get_color(pen->line.lane),
                  is_selected(pen, span));
  if (room >= MIN_LABEL_WIDTH) {
    g_autofree char *name = rp_chart_name_block(pen->chart, &(RpBlock){ pen->line, *span });

    rp_sketch_text(pen->sketch, name, text_left, pen->middle, room, 1);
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
  rp_sketch_box(pen->sketch, left, pen->y + 3, THIN - 1, RP_CHART_LINE - 6,
                rp_lane_get_color(pen->line.lane), 0.8);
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
    rp_sketch_text(pen->sketch, name, x + 7, pen->middle, pen->width, 0.9);
}

static int32_t
draw_hit(const RpSpan *span, void *data)
{
  Pen *pen = data;
  const RpEvent *hit = rp_run_get_event(rp_playback_get_run(pen->playback), span->cause);
  double x = to_x(pen, span->start) + 0.5;

  rp_sketch_hit(pen->sketch, hit, pen->middle + 0.5);
  label_hit(pen, span, x);
  return to_next_tick(pen, x + 5);
}

static void
draw_blocks(Pen *pen, RpChartLine line)
{
  int first = (int)floor(rp_chart_to_tick(pen->chart, RP_CHART_GUTTER));
  int last = to_next_tick(pen, pen->width);

  pen->line = line;
  cairo_save(pen->sketch->cr);
  cairo_rectangle(pen->sketch->cr, RP_CHART_GUTTER, pen->y, pen->width, RP_CHART_LINE);
  cairo_clip(pen->sketch->cr);
  rp_lines_visit(pen->chart->lines, line, first, last,
                 line.lane == RP_LANE_HIT ? draw_hit : draw_span, pen);
  cairo_restore(pen->sketch->cr);
}

static void
draw_heading(Pen *pen, int actor)
{
  const char *name = rp_run_get_actor_name(rp_playback_get_run(pen->playback), actor);
  gboolean watched = name && actor == rp_player_get_watched(pen->chart->player);

  rp_sketch_box(pen->sketch, 0, pen->y, pen->width, RP_CHART_LINE,
                watched ? RP_ACCENT_COLOR : pen->sketch->ink, watched ? 0.2 : 0.05);
  rp_sketch_box(pen->sketch, 0, pen->y, pen->width, 1, pen->sketch->ink, 0.1);
  rp_sketch_text(pen->sketch, rp_lines_is_unfolded(pen->chart->lines, actor) ? "▾" : "▸", 7,
                 pen->middle, RP_CHART_LINE, 0.7);
  rp_sketch_text(pen->sketch, name ? name : _("Stage"), RP_CHART_LINE, pen->middle,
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
  pen->middle = pen->y + RP_CHART_LINE / 2.0;
  pen->is_heading = rp_line_is_heading(line);
  if (index == pen->chart->cursor && gtk_widget_has_visible_focus(pen->chart->widget))
    rp_sketch_box(pen->sketch, 0, pen->y, 3, RP_CHART_LINE, RP_ACCENT_COLOR, 1);
  if (pen->is_heading) {
    draw_heading(pen, line.actor);
  } else {
    if (line.tier == 0)
      rp_sketch_text(pen->sketch, _(lane_titles[line.lane]), 30, pen->middle, RP_CHART_GUTTER - 34,
                     0.6);
    draw_blocks(pen, line);
  }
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
  rp_sketch_box(pen->sketch, left, 0, right - left, pen->sketch->height, RP_ACCENT_COLOR,
                0.1 * strength);
  rp_sketch_box(pen->sketch, left, 0, right - left, 4, RP_ACCENT_COLOR, strength);
  rp_sketch_box(pen->sketch, left, 0, 3, RP_CHART_RULER / 2.0, RP_ACCENT_COLOR, strength);
  rp_sketch_box(pen->sketch, right - 3, 0, 3, RP_CHART_RULER / 2.0, RP_ACCENT_COLOR, strength);
}

void
rp_chart_draw(const RpChart *chart, cairo_t *cr)
{
  g_auto(RpSketch) sketch = rp_sketch_begin(chart->widget, cr, rp_chart_get_axis(chart));
  Pen pen = { chart, rp_lines_get_playback(chart->lines), &sketch,
              gtk_widget_get_width(chart->widget) };
  int end = MIN(rp_chart_to_line(chart, sketch.height) + 1, rp_lines_count(chart->lines));

  draw_loop_range(&pen);
  rp_sketch_ruler(&sketch, RP_CHART_GUTTER, RP_CHART_RULER);
  cairo_save(cr);
  cairo_rectangle(cr, 0, RP_CHART_RULER, pen.width, sketch.height);
  cairo_clip(cr);
  for (int line = rp_chart_to_line(chart, RP_CHART_RULER); line < end; line++)
    draw_line(&pen, line);
  if (rp_lines_count(chart->lines) == 0)
    rp_sketch_text(&sketch, _("Each actor of the battle’s cast gets a line here"),
                   RP_CHART_GUTTER + 12, RP_CHART_RULER + 16, pen.width, 0.6);
  cairo_restore(cr);
  if (chart->drop_hint != NULL)
    rp_sketch_drop(&sketch, RP_CHART_GUTTER, RP_CHART_RULER, chart->drop_tick, chart->drop_hint);
}

void
rp_chart_snapshot_playhead(const RpChart *chart, GtkSnapshot *snapshot)
{
  double x = rp_chart_to_x(chart, rp_player_get_tick(chart->player));

  if (x >= RP_CHART_GUTTER)
    rp_playhead_snapshot(chart->widget, snapshot, x, RP_CHART_RULER);
}
