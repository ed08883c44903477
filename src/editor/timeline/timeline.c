#include "editor/timeline/timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/narration.h"
#include "draw/shapes.h"
#include "editor/forms/places/place.h"
#include "editor/stage/causes.h"
#include "editor/timeline/chart-drawing.h"
#include "editor/timeline/chart-drop.h"
#include "editor/timeline/chart-pointer.h"

/* A longer battle starts with this much of it in view. */
#define MAX_FIRST_PAGE (20 * RP_TICKS_PER_SECOND)
#define ROOM_AFTER_END 1.03

struct _RpTimeline {
  GtkWidget parent_instance;
  RpChart chart;
  RpChartPointer *pointer;
  GskRenderNode *drawing; /* all but the playhead, kept while only that moves */
  GCancellable *indexing;
};

G_DEFINE_FINAL_TYPE(RpTimeline, rp_timeline, GTK_TYPE_WIDGET)

static void
redraw(RpTimeline *self)
{
  g_clear_pointer(&self->drawing, gsk_render_node_unref);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
measure_time(RpTimeline *self)
{
  GtkAdjustment *time = self->chart.time;
  const RpRun *run = rp_playback_get_run(rp_lines_get_playback(self->chart.lines));
  double length = fmax(rp_run_get_duration(run) * ROOM_AFTER_END, RP_TICKS_PER_SECOND);
  double page = gtk_adjustment_get_page_size(time);
  gboolean showed_all = page >= gtk_adjustment_get_upper(time);

  rp_axis_set_length(rp_chart_get_axis(&self->chart), length,
                     showed_all ? fmax(page, MAX_FIRST_PAGE) : page);
}

static void
measure(GtkWidget *widget)
{
  RpTimeline *self = RP_TIMELINE(widget);
  RpChart *chart = &self->chart;
  int n_lines = rp_lines_count(chart->lines);
  int page = MAX(gtk_widget_get_height(widget) - RP_CHART_RULER, 0);

  chart->cursor = MAX(0, MIN(chart->cursor, n_lines - 1));
  gtk_adjustment_configure(chart->scroll, gtk_adjustment_get_value(chart->scroll), 0,
                           MAX(n_lines * RP_CHART_LINE, page), RP_CHART_LINE, page, page);
  if (!rp_chart_pointer_is_dragging(self->pointer))
    measure_time(self);
  redraw(self);
}

static void
on_tick(RpTimeline *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (!(rp_chart_pointer_is_dragging(self->pointer) && rp_player_get_playing(self->chart.player)))
    rp_axis_show_tick(rp_chart_get_axis(&self->chart), rp_player_get_tick(self->chart.player));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static RpLines *
start_lines(RpTimeline *self)
{
  g_cancellable_cancel(self->indexing);
  g_clear_object(&self->indexing);
  return rp_lines_new(rp_player_get_playback(self->chart.player), self->chart.lines);
}

static void
take_lines(RpTimeline *self, RpLines *lines)
{
  g_clear_pointer(&self->chart.lines, rp_lines_free);
  self->chart.lines = lines;
  measure(GTK_WIDGET(self));
}

static void
load_playback(RpTimeline *self)
{
  RpLines *lines = start_lines(self);

  rp_lines_index(lines);
  take_lines(self, lines);
}

static void
index_in_thread(GTask *task, gpointer source, gpointer lines, GCancellable *cancellable)
{
  rp_lines_index(lines);
  g_task_return_pointer(task, lines, (GDestroyNotify)rp_lines_free);
}

static void
on_indexed(GObject *source, GAsyncResult *result, gpointer self)
{
  RpLines *lines = g_task_propagate_pointer(G_TASK(result), NULL);

  if (lines == NULL)
    return;
  rp_lines_fold_like(lines, RP_TIMELINE(self)->chart.lines);
  take_lines(self, lines);
}

/* A hidden timeline costs an edit nothing, and one on show does not hold it up. */
static void
on_playback(RpTimeline *self)
{
  g_autoptr(GTask) task = NULL;
  RpLines *lines;

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  lines = start_lines(self);
  self->indexing = g_cancellable_new();
  task = g_task_new(NULL, self->indexing, on_indexed, self);
  g_task_set_task_data(task, lines, NULL);
  g_task_run_in_thread(task, index_in_thread);
}

static void
on_map(RpTimeline *self)
{
  load_playback(self);
  on_tick(self);
}

static void
on_actor(RpTimeline *self)
{
  const RpChart *chart = &self->chart;
  int actor = rp_player_get_watched(chart->player);
  int heading = actor == RP_NONE ? -1 : rp_lines_find_heading(chart->lines, actor);

  if (heading >= 0 && !gtk_widget_has_focus(GTK_WIDGET(self)))
    rp_chart_show_line(chart, heading);
  redraw(self);
}

static char *
describe_block(const RpChart *chart, const RpBlock *block)
{
  RpPlayback *playback = rp_lines_get_playback(chart->lines);
  const RpRun *run = rp_playback_get_run(playback);
  g_autofree char *name = rp_chart_name_block(chart, block);
  g_autofree char *start = rp_narrate_tick(block->span.start);
  int n_ticks = MIN(block->span.end, rp_run_get_duration(run)) - block->span.start;

  if (block->line.lane == RP_LANE_HIT)
    return rp_narrate_event(run, rp_run_get_event(run, block->span.cause));
  /* Translators: a clip, state or step; when it starts; how long it lasts. */
  return g_strdup_printf(_("%s from %s for %.0f ms"), name, start,
                         n_ticks * 1000.0 / RP_TICKS_PER_SECOND);
}

static gboolean
rp_timeline_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                          GtkTooltip *tooltip)
{
  const RpChart *chart = &RP_TIMELINE(widget)->chart;
  g_autofree char *about = NULL, *cause = NULL, *place = NULL, *text = NULL;
  RpBlock block;

  if (y < RP_CHART_RULER) {
    gtk_tooltip_set_text(tooltip, _("Drag to scrub. Hold Shift to set the loop range."));
    return x >= RP_CHART_GUTTER;
  }
  if (!rp_chart_find_block(chart, rp_chart_to_line(chart, y), x, &block))
    return FALSE;
  about = describe_block(chart, &block);
  cause = rp_cause_of_span(rp_lines_get_playback(chart->lines), &block.span);
  if (rp_cause_is_in_project(chart->session, cause))
    place = rp_place_describe(rp_session_get_root(chart->session), cause);
  text = g_strjoin("\n", about, place, NULL);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void
listen(RpTimeline *self, gpointer instance, const char *signal, void (*handler)(RpTimeline *self))
{
  g_signal_connect_object(instance, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

void
rp_timeline_set_up(RpTimeline *self, RpSession *session, GtkAdjustment *time, GtkAdjustment *scroll)
{
  RpPlayer *player = rp_session_get_player(session);

  self->chart =
      (RpChart){ GTK_WIDGET(self),     g_object_ref(session), player, NULL, g_object_ref(time),
                 g_object_ref(scroll), .refresh = measure };
  self->pointer = rp_chart_pointer_new(&self->chart);
  rp_chart_set_up_dropping(&self->chart);
  listen(self, player, "notify::playback", on_playback);
  listen(self, player, "notify::tick", on_tick);
  listen(self, player, "notify::actor", on_actor);
  listen(self, player, "notify::looping", redraw);
  listen(self, player, "notify::loop-start", redraw);
  listen(self, player, "notify::loop-end", redraw);
  listen(self, session, "selection-changed", redraw);
  listen(self, time, "changed", redraw);
  listen(self, time, "value-changed", redraw);
  listen(self, scroll, "value-changed", redraw);
  g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
  load_playback(self);
}

RpChart *
rp_timeline_get_chart(RpTimeline *self)
{
  return &self->chart;
}

static void
rp_timeline_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpTimeline *self = RP_TIMELINE(widget);

  if (!self->drawing) {
    GskRenderNode *drawing = gsk_cairo_node_new(
        &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(drawing);

    rp_chart_draw(&self->chart, cr);
    self->drawing = drawing;
  }
  gtk_snapshot_append_node(snapshot, self->drawing);
  rp_chart_snapshot_playhead(&self->chart, snapshot);
}

static void
rp_timeline_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  measure(widget);
}

static void
rp_timeline_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS(rp_timeline_parent_class)->css_changed(widget, change);
  redraw(RP_TIMELINE(widget));
}

static void
rp_timeline_dispose(GObject *object)
{
  RpTimeline *self = RP_TIMELINE(object);

  g_cancellable_cancel(self->indexing);
  g_clear_object(&self->indexing);
  G_OBJECT_CLASS(rp_timeline_parent_class)->dispose(object);
}

static void
rp_timeline_finalize(GObject *object)
{
  RpTimeline *self = RP_TIMELINE(object);

  g_clear_pointer(&self->drawing, gsk_render_node_unref);
  g_clear_pointer(&self->pointer, rp_chart_pointer_free);
  g_clear_pointer(&self->chart.lines, rp_lines_free);
  g_free(self->chart.drop_hint);
  g_clear_object(&self->chart.time);
  g_clear_object(&self->chart.scroll);
  g_clear_object(&self->chart.session);
  G_OBJECT_CLASS(rp_timeline_parent_class)->finalize(object);
}

static void
rp_timeline_class_init(RpTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_timeline_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_timeline_finalize;
  widget_class->snapshot = rp_timeline_snapshot;
  widget_class->size_allocate = rp_timeline_size_allocate;
  widget_class->css_changed = rp_timeline_css_changed;
  widget_class->query_tooltip = rp_timeline_query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "timeline");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rp_timeline_init(RpTimeline *self)
{
  g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(redraw), NULL);
}
