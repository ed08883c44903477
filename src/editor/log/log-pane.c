/* The Log tab: the run's events, following the playhead. */
#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "editor/editor.h"
#include "editor/log/log-filter.h"
#include "editor/log/log-private.h"

enum {
  MARKS_COLUMN,
  TIME_COLUMN,
  SENTENCE_COLUMN
};

G_DEFINE_FINAL_TYPE(RpLogPane, rp_log_pane, GTK_TYPE_BOX)

static const RpRun *
get_run(RpLogPane *self)
{
  return rp_playback_get_run(self->playback);
}

static int
get_index(RpLogPane *self, guint row)
{
  return row < self->entries->len ? g_array_index(self->entries, int, row) : RP_NONE;
}

static const RpEvent *
get_event(RpLogPane *self, guint row)
{
  return rp_run_get_event(get_run(self), get_index(self, row));
}

static RpMarks
mark(guint row, gpointer data)
{
  RpLogPane *self = data;
  const RpEvent *event = get_event(self, row);
  RpMarks marks = row + 1 == self->n_past ? RP_MARK_PLAYING : 0;

  if (row >= self->n_past)
    marks |= RP_MARK_MUTED;
  if (event->kind == RP_EVENT_IGNORED || event->kind == RP_EVENT_FAULT)
    marks |= RP_MARK_WARNING;
  if (row > 0 && get_event(self, row - 1)->tick != event->tick)
    marks |= RP_MARK_DIVIDED;
  return marks;
}

static void
describe(RpCellSpot spot, RpLine *line, gpointer data)
{
  RpLogPane *self = data;
  const RpEvent *event = get_event(self, spot.row);
  g_autofree char *text = NULL;

  if (spot.column == TIME_COLUMN) {
    text = rp_narrate_tick(event->tick);
    rp_line_append(line, RP_STYLE_DIM, text);
  } else if (spot.column == SENTENCE_COLUMN) {
    text = rp_narrate_event(get_run(self), event);
    rp_line_append(line,
                   event->kind == RP_EVENT_COMMAND || event->kind == RP_EVENT_DEATH
                       ? RP_STYLE_STRONG
                       : RP_STYLE_PLAIN,
                   text);
  }
}

static void
follow_playhead(RpLogPane *self)
{
  int next = rp_run_find_event(get_run(self), rp_player_get_tick(self->player) + 1);
  guint n_past = rp_log_count_before(self->entries, next);

  if (n_past == self->n_past || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->n_past = n_past;
  rp_row_view_refresh_marks(self->view);
  rp_row_view_reveal(self->view, MAX(n_past, 1) - 1);
}

static void
select_event(RpLogPane *self, int index)
{
  guint row = rp_log_count_before(self->entries, index);

  rp_row_view_select_row(self->view,
                         index != RP_NONE && get_index(self, row) == index ? (int)row : -1);
  rp_log_pane_explain(self, index);
}

/* After an edit, the explained entry stays so if the new run still has it. */
static int
find_counterpart(const RpRun *run, const RpEvent *old)
{
  const RpEvent *event;

  for (int i = rp_run_find_event(run, old->tick);
       (event = rp_run_get_event(run, i)) != NULL && event->tick == old->tick; i++) {
    if (event->kind == old->kind && event->actor == old->actor &&
        g_strcmp0(event->name, old->name) == 0)
      return i;
  }
  return RP_NONE;
}

void
rp_log_pane_list(RpLogPane *self)
{
  g_autoptr(RpPlayback) old = self->playback;
  const RpEvent *explained = rp_run_get_event(get_run(self), self->explained);

  self->playback = rp_playback_ref(rp_player_get_playback(self->player));
  g_array_unref(self->entries);
  self->entries = rp_log_filter(get_run(self), self->actor, self->group);
  self->n_past = G_MAXUINT;
  rp_row_view_refresh(self->view, self->entries->len);
  gtk_widget_set_visible(self->empty_hint, self->entries->len == 0);
  follow_playhead(self);
  select_event(self, explained != NULL && old != self->playback
                         ? find_counterpart(get_run(self), explained)
                         : self->explained);
}

static void
refresh(RpLogPane *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    rp_log_pane_list(self);
}

static void
seek_to(RpLogPane *self, int index)
{
  const RpEvent *event = rp_run_get_event(get_run(self), index);

  rp_player_set_playing(self->player, FALSE);
  rp_player_seek(self->player, event->tick);
  if (event->actor != RP_NONE)
    rp_player_watch(self->player, rp_run_get_actor_name(get_run(self), event->actor));
}

void
rp_log_pane_go_to(RpLogPane *self, int index)
{
  seek_to(self, index);
  select_event(self, index);
}

void
rp_log_pane_reveal(RpLogPane *self, int index)
{
  g_autofree char *path =
      rp_playback_locate(self->playback, rp_run_get_event(get_run(self), index));

  gtk_widget_activate_action(GTK_WIDGET(self), "win.reveal", "s", path);
}

static void
on_selected(RpLogPane *self)
{
  rp_log_pane_go_to(self, get_index(self, rp_row_view_get_cursor(self->view).row));
}

static void
on_activate(RpLogPane *self)
{
  rp_log_pane_reveal(self, get_index(self, rp_row_view_get_cursor(self->view).row));
}

static gboolean
rp_log_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_LOG_PANE(widget)->view));
}

static void
rp_log_pane_finalize(GObject *object)
{
  RpLogPane *self = RP_LOG_PANE(object);

  g_object_unref(self->session);
  rp_playback_unref(self->playback);
  g_array_unref(self->entries);
  g_hash_table_unref(self->stops);
  g_free(self->actor);
  G_OBJECT_CLASS(rp_log_pane_parent_class)->finalize(object);
}

static void
rp_log_pane_class_init(RpLogPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_log_pane_finalize;
  widget_class->grab_focus = rp_log_pane_grab_focus;
  g_type_ensure(RP_TYPE_ROW_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "log/log-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpLogPane, filters);
  gtk_widget_class_bind_template_child(widget_class, RpLogPane, tools);
  gtk_widget_class_bind_template_child(widget_class, RpLogPane, view);
  gtk_widget_class_bind_template_child(widget_class, RpLogPane, empty_hint);
  gtk_widget_class_bind_template_child(widget_class, RpLogPane, reasons);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void
rp_log_pane_init(RpLogPane *self)
{
  static const RpRowViewSource source = { describe, mark };

  self->entries = g_array_new(FALSE, FALSE, sizeof(int));
  self->stops = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->group = rp_log_groups;
  self->explained = RP_NONE;
  self->stopped_at = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_row_view_set_source(self->view, _("Log entries"), &source, self);
  rp_column_header_add(rp_row_view_get_header(self->view), NULL, RP_MARKS_WIDTH, RP_SIZING_FIXED);
  rp_column_header_add(rp_row_view_get_header(self->view), C_("when something happens", "Time"), 88,
                       RP_SIZING_FIXED);
  rp_column_header_add(rp_row_view_get_header(self->view), _("What happens"), 120,
                       RP_SIZING_EXPAND);
}

static GtkWidget *
create_pane(RpSession *session)
{
  RpLogPane *self = g_object_new(RP_TYPE_LOG_PANE, NULL);

  self->session = g_object_ref(session);
  self->player = rp_session_get_player(session);
  self->playback = rp_playback_ref(rp_player_get_playback(self->player));
  rp_log_pane_add_filters(self);
  rp_log_pane_add_stops(self);
  rp_log_pane_add_sending(self);
  g_signal_connect_object(self->player, "notify::playback", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::tick", G_CALLBACK(follow_playhead), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static const RpPane panes[] = {
  { "log", N_("Log"), RP_AREA_RUN, 20, .create = create_pane },
  { 0 },
};

const RpFeature rp_log_feature = { N_("Log"), panes };
