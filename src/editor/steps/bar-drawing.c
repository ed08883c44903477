/* Drawing the bars, with their frames, markers and hits, and what a drag is about to do. */
#include "editor/steps/step-bars-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/narration.h"
#include "draw/shapes.h"
#include "editor/timeline/sketch.h"

#define PIN_WIDTH 7 /* of a step that takes no time */
#define MIN_FRAME_WIDTH 3
#define FAINT 0.35 /* a skipped step, or a later round */
#define CLOCK_COLOR 0x2190a4
#define MARKER_COLOR 0xe66100

static guint32
choose_color(const RpBar *bar)
{
  if (rp_bar_is(bar, play))
    return rp_lane_get_color(RP_LANE_CLIP);
  if (rp_bar_is(bar, hit_stop) || rp_bar_is(bar, slow_motion))
    return CLOCK_COLOR;
  if (rp_bar_is(bar, wait))
    return rp_lane_get_color(RP_LANE_WAIT);
  if (rp_step_has_trait(bar->record, RP_STEP_TRAVELS | RP_STEP_PURSUES | RP_STEP_ON_GRID))
    return rp_lane_get_color(RP_LANE_MOTION);
  if (rp_step_has_trait(bar->record, RP_STEP_FIGHTS))
    return RP_HARM_COLOR;
  if (rp_step_has_trait(bar->record, RP_STEP_SIGNALS))
    return rp_lane_get_color(RP_LANE_STATE);
  if (rp_step_has_trait(bar->record, RP_STEP_LOOKS))
    return rp_lane_get_color(RP_LANE_LOOK);
  return bar->timing.length > 0 && !rp_bar_is(bar, call) ? rp_lane_get_color(RP_LANE_EFFECT)
                                                         : RP_NEUTRAL_COLOR;
}

static void
draw_dotted(const RpSketch *sketch, int from, int to, double middle, guint32 color)
{
  cairo_save(sketch->cr);
  cairo_set_dash(sketch->cr, (const double[]){ 2 }, 1, 0);
  cairo_set_line_width(sketch->cr, 1);
  rp_set_color(sketch->cr, color, 0.9);
  cairo_move_to(sketch->cr, rp_sketch_to_x(sketch, from), middle + 0.5);
  cairo_line_to(sketch->cr, rp_sketch_to_x(sketch, to), middle + 0.5);
  cairo_stroke(sketch->cr);
  cairo_restore(sketch->cr);
}

/* A marker is a flag. */
static void
draw_marker(const RpSketch *sketch, int tick, double middle)
{
  double x = rp_sketch_to_x(sketch, tick);

  rp_sketch_box(sketch, x - 0.5, middle - 8, 2, 16, MARKER_COLOR, 1);
  cairo_move_to(sketch->cr, x + 1, middle - 8);
  cairo_rel_line_to(sketch->cr, 7, 3.5);
  cairo_rel_line_to(sketch->cr, -7, 3.5);
  cairo_fill(sketch->cr);
}

static void
draw_clip_marks(const RpSketch *sketch, const RpBar *bar, double middle)
{
  g_autoptr(GArray) marks = rp_bar_list_marks(bar);
  double last = rp_sketch_to_x(sketch, bar->start);

  for (guint i = 0; i < marks->len; i++) {
    const RpClipMark *mark = &g_array_index(marks, RpClipMark, i);
    double x = rp_sketch_to_x(sketch, mark->tick);

    if (mark->marker != NULL) {
      draw_marker(sketch, mark->tick, middle);
    } else if (x - last >= MIN_FRAME_WIDTH) {
      rp_sketch_box(sketch, x, middle - 7, 1, 14, sketch->ink, 0.3);
      last = x;
    }
  }
}

/* Draws the hits of @bar and of the moves that it calls. */
static void
draw_hits(const RpSketch *sketch, const RpBar *bar, double middle)
{
  const RpEvent *hit = rp_bar_find_hit(bar);

  if (hit != NULL)
    rp_sketch_hit(sketch, hit, middle);
  for (guint i = 0; bar->rounds != NULL && i < bar->rounds->len; i++) {
    const RpPass *round = bar->rounds->pdata[i];

    rp_sketch_box(sketch, rp_sketch_to_x(sketch, round->start), middle - 7, i > 0, 14, sketch->ink,
                  0.4);
    for (guint row = 0; row < round->bars->len; row++)
      draw_hits(sketch, rp_pass_get_bar(round, row), middle);
  }
}

/* A step that waits for others has a line up to the moment that it waits for. */
static void
draw_waiting(const RpSketch *sketch, const RpBar *bar, double middle)
{
  draw_dotted(sketch, bar->start, bar->end, middle, RP_NEUTRAL_COLOR);
  if (rp_bar_is(bar, wait_marker))
    draw_marker(sketch, bar->end, middle);
  else
    rp_sketch_box(sketch, rp_sketch_to_x(sketch, bar->end) - 0.5, middle - 6, 2, 12,
                  RP_NEUTRAL_COLOR, 1);
}

static void
draw_shape(const RpSketch *sketch, const RpBar *bar, double middle, gboolean selected)
{
  double left = rp_sketch_to_x(sketch, bar->start), right = rp_sketch_to_x(sketch, bar->end);
  double cut = rp_sketch_to_x(sketch, bar->cut);
  double lack = fmax(PIN_WIDTH - (right - left), 0);

  if (bar->cut > bar->end)
    rp_sketch_box(sketch, right, middle - 2, cut - right, 4, choose_color(bar), 0.5);
  if (bar->anchor != NULL)
    draw_dotted(sketch, bar->anchor->end, bar->start, middle, MARKER_COLOR);
  if (rp_bar_find_hit(bar) == NULL)
    rp_sketch_block(sketch, left - floor(lack / 2), right + ceil(lack / 2), middle,
                    choose_color(bar), selected);
  draw_clip_marks(sketch, bar, middle);
  /* What another clip replaces is washed out. */
  if (bar->cut < bar->end)
    rp_sketch_box(sketch, cut, middle - 8.5, right - cut + 1, 17, sketch->paper, 1 - FAINT);
  draw_hits(sketch, bar, middle);
}

/* What is written after a bar. */
static char *
label_bar(const RpBar *bar)
{
  const RpEvent *hit = rp_bar_find_hit(bar);

  if (hit != NULL)
    return rp_hit_describe(hit);
  if (rp_bar_is(bar, wait_marker))
    return g_strdup(rp_node_get_text(bar->step, "marker"));
  return g_strdup(bar->timing.done ? "" : _("skipped"));
}

static void
draw_line(const RpSketch *sketch, const RpBarLine *line, gboolean selected)
{
  for (guint i = line->bars->len; i-- > 0;) {
    const RpBar *bar = line->bars->pdata[i];
    g_autofree char *label = line->bars->len == 1 ? label_bar(bar) : g_strdup("");
    gboolean is_faint = i > 0 || !bar->timing.done;

    if (is_faint)
      cairo_push_group(sketch->cr);
    if (rp_bar_floats(bar))
      draw_waiting(sketch, bar, line->middle);
    else
      draw_shape(sketch, bar, line->middle, selected);
    if (is_faint) {
      cairo_pop_group_to_source(sketch->cr);
      cairo_paint_with_alpha(sketch->cr, FAINT);
    }
    rp_sketch_text(sketch, label, rp_sketch_to_x(sketch, bar->end) + 11, line->middle, 120, 0.7);
  }
}

/* Shades the ticks that a hit-stop or slow motion takes, and marks each hit, across all rows. */
static void
draw_guides(const RpSketch *sketch, const RpPass *pass)
{
  const RpBar *bar;

  for (guint row = 0; (bar = rp_pass_get_bar(pass, row)) != NULL; row++) {
    double x = rp_sketch_to_x(sketch, bar->start);

    if (rp_bar_is(bar, hit_stop) || rp_bar_is(bar, slow_motion))
      rp_sketch_box(sketch, x, 0, rp_sketch_to_x(sketch, bar->end) - x, sketch->height, CLOCK_COLOR,
                    0.1);
    if (rp_bar_find_hit(bar) != NULL)
      rp_sketch_box(sketch, x, 0, 1, sketch->height, RP_HARM_COLOR, 0.2);
    for (guint i = 0; bar->rounds != NULL && i < bar->rounds->len; i++)
      draw_guides(sketch, bar->rounds->pdata[i]);
  }
}

static void
draw_drag(RpStepBars *self, const RpSketch *sketch, const RpBarDrag *drag)
{
  int distance = drag->tick - rp_bar_get_grip_tick(drag->retiming.bar, drag->retiming.grip);
  g_autofree char *time = rp_narrate_tick(drag->tick);
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%s (%+d)", time, distance);
  if (drag->snapped.tick != RP_NONE) {
    g_string_append_printf(text, " · %s",
                           drag->snapped.name != NULL ? drag->snapped.name : _("frame"));
    rp_sketch_box(sketch, rp_sketch_to_x(sketch, drag->snapped.tick) - 1, 0, 3, sketch->height,
                  RP_ACCENT_COLOR, 0.6);
  }
  rp_sketch_readout(sketch, rp_step_bars_get_left(self), rp_step_bars_get_ruler(self), drag->tick,
                    text->str);
}

static void
draw_rows(RpStepBars *self, const RpSketch *sketch)
{
  g_autoptr(GArray) lines = rp_step_bars_list_visible(self);
  g_autoptr(GtkBitset) selected = rp_row_view_dup_selection(self->view);
  double left = rp_step_bars_get_left(self);
  int ruler = rp_step_bars_get_ruler(self);

  cairo_save(sketch->cr);
  cairo_rectangle(sketch->cr, left, ruler, sketch->axis.right + PIN_WIDTH - left, sketch->height);
  cairo_clip(sketch->cr);
  draw_guides(sketch, self->pass);
  for (guint i = 0; i < lines->len; i++) {
    const RpBarLine *line = &g_array_index(lines, RpBarLine, i);

    draw_line(sketch, line, line->line == 0 && gtk_bitset_contains(selected, line->row));
    if (line->folds)
      rp_sketch_text(sketch, rp_step_bars_is_unfolded(self, line->row) ? "▾" : "▸", left + 8,
                     line->middle, 20, 0.9);
  }
  cairo_restore(sketch->cr);
}

void
rp_step_bars_draw(RpStepBars *self, cairo_t *cr)
{
  g_auto(RpSketch) sketch = rp_sketch_begin(GTK_WIDGET(self), cr, rp_step_bars_get_axis(self));
  double left = rp_step_bars_get_left(self);
  int ruler = rp_step_bars_get_ruler(self);

  rp_sketch_box(&sketch, left, 1, gtk_widget_get_width(GTK_WIDGET(self)), ruler - 1, sketch.paper,
                1);
  if (self->pass != NULL)
    rp_sketch_ruler(&sketch, left + 1, ruler);
  else
    rp_sketch_text(&sketch, _("What is on the stage never plays these steps"), left + 8,
                   ruler / 2.0, sketch.axis.right - left, 0.6);
  draw_rows(self, &sketch);
  if (self->press == RP_PRESS_BAR && self->drag != NULL)
    draw_drag(self, &sketch, self->drag);
  if (self->drop_tick != RP_NONE) {
    g_autofree char *time = rp_narrate_tick(self->drop_tick);

    rp_sketch_drop(&sketch, rp_step_bars_get_left(self), rp_step_bars_get_ruler(self),
                   self->drop_tick, time);
  }
}

char *
rp_bar_describe(const RpBar *bar)
{
  const char *label = _(rp_node_get_record_type(bar->step)->label);
  g_autofree char *start = rp_narrate_tick(bar->start);
  g_autofree char *when = bar->end > bar->start
                              ? g_strdup_printf(_("%s from %s for %.0f ms"), label, start,
                                                (double)rp_ms_from_ticks(bar->end - bar->start))
                              /* Translators: a step, and when it happens. */
                              : g_strdup_printf(_("%s at %s"), label, start);
  g_autofree char *tie = bar->anchor != NULL && !rp_bar_floats(bar)
                             ? g_strdup_printf(_("Tied to the marker “%s”"),
                                               rp_node_get_text(bar->anchor->step, "marker"))
                             : NULL;

  return g_strjoin("\n", when, tie, NULL);
}
