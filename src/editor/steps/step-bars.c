/* The bars as a widget: where they lie, and following the playback. */
#include "editor/steps/step-bars-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/shapes.h"
#include "editor/steps/called-steps.h"
#include "editor/timeline/sketch.h"
#include "editor/widgets/widget.h"

#define LEAD 22      /* before the first tick in view, which holds the triangles */
#define SCROLLBAR 14 /* is left to the list's own */
#define ROW_PADDING 3
#define MIN_LENGTH (RP_TICKS_PER_SECOND / 2.0)
#define ROOM_AFTER_END 1.1

G_DEFINE_FINAL_TYPE(RpStepBars, rp_step_bars, GTK_TYPE_WIDGET)

/* ---- Where things are ---- */

static RpColumnSpan
get_column(RpStepBars *self)
{
  RpColumnHeader *header = rp_row_view_get_header(self->view);
  RpColumnSpan span = rp_column_header_get_span(header, rp_column_header_count(header) - 1);

  span.x -= rp_column_header_get_scroll(header);
  return span;
}

double
rp_step_bars_get_left(RpStepBars *self)
{
  return get_column(self).x;
}

int
rp_step_bars_get_ruler(RpStepBars *self)
{
  return gtk_widget_get_height(GTK_WIDGET(rp_row_view_get_header(self->view))) + 1;
}

RpAxis
rp_step_bars_get_axis(RpStepBars *self)
{
  RpColumnSpan span = get_column(self);

  return (RpAxis){ self->time, self->pass != NULL ? self->pass->start : 0, span.x + LEAD,
                   span.x + span.width - SCROLLBAR };
}

const RpPass *
rp_step_bars_get_pass(RpStepBars *self)
{
  return self->pass;
}

gboolean
rp_step_bars_is_unfolded(RpStepBars *self, guint row)
{
  return gtk_bitset_contains(self->unfolded, row);
}

GArray *
rp_step_bars_list_lines(RpStepBars *self, guint row)
{
  return rp_called_steps_list(rp_session_get_root(self->session),
                              rp_table_get_row(self->table, row).node,
                              rp_step_bars_is_unfolded(self, row));
}

/* Returns whether the row is in sight. */
static gboolean
add_visible_row(RpStepBars *self, guint row, GArray *visible)
{
  g_autoptr(GArray) lines = rp_step_bars_list_lines(self, row);
  graphene_rect_t text;

  for (guint i = 0; i < lines->len; i++) {
    RpBarLine line = { row, i };

    if (!rp_row_view_get_bounds(self->view, (RpCellSpot){ row, 0, i }, &text) ||
        text.origin.y > gtk_widget_get_height(GTK_WIDGET(self)))
      return FALSE;
    line.middle = round(text.origin.y + text.size.height / 2) + 1;
    line.top = text.origin.y + 1 - (i == 0 ? ROW_PADDING : 0);
    line.bottom = text.origin.y + 1 + text.size.height + (i + 1 == lines->len ? ROW_PADDING : 0);
    line.folds = i == 0 && rp_step_calls_any(rp_session_get_root(self->session),
                                             rp_table_get_row(self->table, row).node);
    line.bars = rp_called_steps_find_bars(lines, i, rp_pass_get_bar(self->pass, row));
    g_array_append_val(visible, line);
  }
  return TRUE;
}

static void
clear_line(gpointer line)
{
  g_ptr_array_unref(((RpBarLine *)line)->bars);
}

GArray *
rp_step_bars_list_visible(RpStepBars *self)
{
  GArray *visible = g_array_new(FALSE, FALSE, sizeof(RpBarLine));
  RpCellSpot top = { 0 };

  g_array_set_clear_func(visible, clear_line);
  rp_row_view_pick(self->view, 1, rp_step_bars_get_ruler(self) + 1, &top);
  while (top.row < rp_node_get_length(rp_table_get_list(self->table)) &&
         add_visible_row(self, top.row, visible))
    top.row++;
  return visible;
}

/* ---- Following ---- */

void
rp_step_bars_redraw(RpStepBars *self)
{
  g_clear_pointer(&self->drawing, gsk_render_node_unref);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The scale stays while the pass fills most of the axis, so that an edit moves only its own bars.
 */
void
rp_step_bars_measure(RpStepBars *self)
{
  double needed = self->pass != NULL ? self->pass->end - self->pass->start : 0;
  double length = gtk_adjustment_get_upper(self->time);
  double page = gtk_adjustment_get_page_size(self->time);

  if (self->press != RP_PRESS_BAR && (needed >= length || needed < length * 0.6))
    rp_axis_set_length(rp_step_bars_get_axis(self), fmax(needed * ROOM_AFTER_END, MIN_LENGTH),
                       page >= length ? G_MAXDOUBLE : page);
  rp_step_bars_redraw(self);
}

void
rp_step_bars_seek(RpStepBars *self, int tick)
{
  rp_player_set_playing(self->player, FALSE);
  rp_player_seek(self->player, tick);
}

static void
mark_running(RpStepBars *self)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_empty();
  int tick = rp_player_get_tick(self->player);
  const RpBar *bar;

  for (guint row = 0; (bar = rp_pass_get_bar(self->pass, row)) != NULL; row++) {
    if (bar->timing.done && bar->start <= tick && tick < MAX(bar->cut, bar->start + 1))
      gtk_bitset_add(rows, row);
  }
  rp_table_set_playing(self->table, rows);
}

static gboolean
is_on_show(RpStepBars *self, int tick)
{
  return self->pass != NULL && tick >= self->pass->start && tick <= self->pass->end;
}

/* A pass stays on show while the playhead is within it, and wherever a drag takes that. */
static guint
choose_ordinal(RpStepBars *self)
{
  int tick = rp_player_get_tick(self->player);

  if (self->press != RP_PRESS_NOTHING || self->seeks || is_on_show(self, tick))
    return self->ordinal;
  return rp_passes_find(rp_player_get_playback(self->player), self->numbers, tick);
}

static void
load_pass(RpStepBars *self)
{
  self->ordinal = MIN(choose_ordinal(self), MAX(self->numbers->len, 1) - 1);
  g_clear_pointer(&self->pass, rp_pass_unref);
  if (self->numbers->len > 0)
    self->pass = rp_pass_new(rp_player_get_playback(self->player),
                             g_array_index(self->numbers, int, self->ordinal));
  rp_step_bars_measure(self);
}

static void
on_tick(RpStepBars *self)
{
  int tick = rp_player_get_tick(self->player);

  if (self->numbers == NULL)
    return;
  if (choose_ordinal(self) != self->ordinal)
    load_pass(self);
  if (self->press == RP_PRESS_NOTHING && is_on_show(self, tick))
    rp_axis_show_tick(rp_step_bars_get_axis(self), tick);
  mark_running(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
seek_selected(RpStepBars *self)
{
  const RpBar *bar = rp_pass_get_bar(self->pass, rp_row_view_get_cursor(self->view).row);

  self->seeks = !rp_player_is_current(self->player);
  if (bar != NULL && !self->seeks)
    rp_step_bars_seek(self, rp_bar_get_grip_tick(bar, self->drag != NULL ? self->drag->retiming.grip
                                                                         : RP_GRIP_BODY));
}

/* Hidden bars cost an edit nothing. */
static void
load_playback(RpStepBars *self)
{
  const char *path = rp_table_get_path(self->table);

  g_clear_pointer(&self->numbers, g_array_unref);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || path == NULL) {
    g_clear_pointer(&self->pass, rp_pass_unref);
    rp_step_bars_redraw(self);
    return;
  }
  self->numbers = rp_passes_list(rp_player_get_playback(self->player), path);
  load_pass(self);
  if (self->seeks)
    seek_selected(self);
  on_tick(self);
}

static void
on_picked(RpStepBars *self)
{
  rp_bar_drag_end(self, FALSE);
  seek_selected(self);
}

static void
on_bound(RpStepBars *self)
{
  self->press = RP_PRESS_NOTHING;
  self->seeks = FALSE;
  rp_bar_drag_end(self, FALSE);
  g_clear_pointer(&self->pass, rp_pass_unref);
  gtk_bitset_remove_all(self->unfolded);
  rp_row_view_refresh(self->view, rp_row_view_get_length(self->view));
  gtk_adjustment_configure(self->time, 0, 0, 0, 0, 0, 0);
  load_playback(self);
}

void
rp_step_bars_toggle_fold(RpStepBars *self, guint row)
{
  if (!gtk_bitset_remove(self->unfolded, row))
    gtk_bitset_add(self->unfolded, row);
  rp_row_view_refresh(self->view, rp_row_view_get_length(self->view));
  rp_step_bars_redraw(self);
}

static void
listen(RpStepBars *self, gpointer instance, const char *signal, void (*handler)(RpStepBars *self))
{
  g_signal_connect_object(instance, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

RpStepBars *
rp_step_bars_get(RpTable *table)
{
  return g_object_get_data(G_OBJECT(table), "rp-step-bars");
}

void
rp_step_bars_attach(RpTable *table)
{
  RpStepBars *self = g_object_new(RP_TYPE_STEP_BARS, NULL);

  self->table = table;
  self->view = rp_table_get_view(table);
  self->session = rp_table_get_session(table);
  self->player = rp_session_get_player(self->session);
  g_object_set_data(G_OBJECT(table), "rp-step-bars", self);
  rp_table_add_cover(table, GTK_WIDGET(self));
  rp_step_bars_set_up_actions(self);
  rp_step_bars_set_up_pointer(self);
  rp_step_bars_set_up_dropping(self);

  listen(self, self->player, "notify::playback", load_playback);
  listen(self, self->player, "notify::tick", on_tick);
  listen(self, table, "bound", on_bound);
  listen(self, table, "picked", on_picked);
  listen(self, self->session, "changed", rp_step_bars_redraw);
  listen(self, self->session, "selection-changed", rp_step_bars_redraw);
  listen(self, self->time, "changed", rp_step_bars_redraw);
  listen(self, self->time, "value-changed", rp_step_bars_redraw);
  listen(self, rp_row_view_get_adjustment(self->view), "changed", rp_step_bars_redraw);
  listen(self, rp_row_view_get_adjustment(self->view), "value-changed", rp_step_bars_redraw);
  listen(self, rp_row_view_get_header(self->view), "moved", rp_step_bars_redraw);
  g_signal_connect_after(self, "map", G_CALLBACK(load_playback), NULL);
}

/* ---- The widget ---- */

/* It covers the whole table, and takes the pointer only over its own column. */
static gboolean
rp_step_bars_contains(GtkWidget *widget, double x, double y)
{
  RpStepBars *self = RP_STEP_BARS(widget);

  return x >= rp_step_bars_get_left(self) + 4 && x < gtk_widget_get_width(widget) - SCROLLBAR &&
         y >= 0 && y < gtk_widget_get_height(widget) && rp_row_view_get_length(self->view) > 0;
}

static void
rp_step_bars_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpStepBars *self = RP_STEP_BARS(widget);
  double left = rp_step_bars_get_left(self);
  double x = rp_axis_to_x(rp_step_bars_get_axis(self), rp_player_get_tick(self->player));

  if (rp_row_view_get_length(self->view) == 0 || left >= gtk_widget_get_width(widget))
    return;
  if (self->drawing == NULL) {
    GskRenderNode *drawing = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(
        left, 0, gtk_widget_get_width(widget) - left, gtk_widget_get_height(widget)));
    g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(drawing);

    rp_step_bars_draw(self, cr);
    self->drawing = drawing;
  }
  gtk_snapshot_append_node(snapshot, self->drawing);
  if (self->pass != NULL && x >= left && x < gtk_widget_get_width(widget))
    rp_playhead_snapshot(widget, snapshot, x, rp_step_bars_get_ruler(self));
}

static void
rp_step_bars_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  rp_step_bars_redraw(RP_STEP_BARS(widget));
}

static void
rp_step_bars_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS(rp_step_bars_parent_class)->css_changed(widget, change);
  rp_step_bars_redraw(RP_STEP_BARS(widget));
}

static void
rp_step_bars_finalize(GObject *object)
{
  RpStepBars *self = RP_STEP_BARS(object);

  g_clear_pointer(&self->drag, rp_bar_drag_free);
  g_clear_pointer(&self->drawing, gsk_render_node_unref);
  g_clear_pointer(&self->numbers, g_array_unref);
  g_clear_pointer(&self->pass, rp_pass_unref);
  g_clear_object(&self->time);
  gtk_bitset_unref(self->unfolded);
  G_OBJECT_CLASS(rp_step_bars_parent_class)->finalize(object);
}

static void
rp_step_bars_class_init(RpStepBarsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_step_bars_finalize;
  widget_class->contains = rp_step_bars_contains;
  widget_class->snapshot = rp_step_bars_snapshot;
  widget_class->size_allocate = rp_step_bars_size_allocate;
  widget_class->css_changed = rp_step_bars_css_changed;
  gtk_widget_class_set_css_name(widget_class, "timeline");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rp_step_bars_init(RpStepBars *self)
{
  self->unfolded = gtk_bitset_new_empty();
  self->drop_tick = RP_NONE;
  gtk_widget_add_css_class(GTK_WIDGET(self), "caption");
  rp_widget_set_accessible_label(self, _("Bars of the Steps"));
}
