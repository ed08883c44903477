/* The Event Grid tab: a row for each state and a column for each event, so that holes show.
 *
 * A few columns slide over the events, so the states stay in sight and any number of events costs
 * the same. */
#include <glib/gi18n.h>
#include <math.h>

#include "analysis/surveys/machine-survey.h"
#include "editor/editor.h"
#include "editor/machines/ignored.h"
#include "editor/machines/machine-panes.h"
#include "editor/machines/machine.h"
#include "editor/machines/transitions.h"
#include "editor/table/row-view.h"

#define FIRST_EVENT_COLUMN 2
#define N_EVENT_COLUMNS 6

#define RP_TYPE_EVENT_GRID (rp_event_grid_get_type())
G_DECLARE_FINAL_TYPE(RpEventGrid, rp_event_grid, RP, EVENT_GRID, GtkBox)

struct _RpEventGrid {
  GtkBox parent_instance;
  RpSession *session;

  /* As last surveyed */
  char *name;
  RpNode *root;
  RpNode *machine; /* within that root */
  RpPlayback *playback;
  RpMachineSurvey *survey;
  GHashTable *ignored;

  RpRowView *view;
  GtkAdjustment *first_event;
  GtkWidget *scrollbar;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE(RpEventGrid, rp_event_grid, GTK_TYPE_BOX)

static RpNode *
get_states(RpEventGrid *self)
{
  return rp_node_get(self->machine, "states");
}

static RpNode *
get_transition(RpEventGrid *self, int row)
{
  return rp_node_get_nth(rp_node_get(self->machine, "transitions"), row);
}

/* The index of the event that @column shows, or -1. */
static int
get_event(RpEventGrid *self, guint column)
{
  guint event =
      (guint)round(gtk_adjustment_get_value(self->first_event)) + column - FIRST_EVENT_COLUMN;

  return column >= FIRST_EVENT_COLUMN && event < rp_machine_survey_count_events(self->survey)
             ? (int)event
             : -1;
}

static const char *
get_event_name(RpEventGrid *self, int event)
{
  return rp_machine_survey_get_event(self->survey, event)->name;
}

static guint
get_times_ignored(RpEventGrid *self, guint state, int event)
{
  return rp_ignored_get_count(self->ignored, rp_node_get_key(get_states(self), state),
                              get_event_name(self, event));
}

static void
describe_answer(RpEventGrid *self, guint state, int event, RpLine *line)
{
  RpSurveyCell cell = rp_machine_survey_get_cell(self->survey, state, event);
  guint times = get_times_ignored(self, state, event);
  const char *to = rp_node_get_text(get_transition(self, cell.row), "to");

  if (cell.cover == RP_COVER_NONE && times > 0)
    rp_line_printf(line, RP_STYLE_STRONG, _("Ignored ×%u"), times);
  else if (cell.cover == RP_COVER_NONE)
    rp_line_append(line, RP_STYLE_DIM, "+");
  else
    rp_line_printf(line, RP_STYLE_PLAIN, "→ %s", to != NULL ? to : "?");
  if (cell.n_rows > 1)
    rp_line_printf(line, RP_STYLE_DIM, " +%u", cell.n_rows - 1);
  if (cell.cover == RP_COVER_SOMETIMES)
    rp_line_printf(line, RP_STYLE_DIM, " %s", C_("transition with a condition", "if…"));
  if (times > 0)
    rp_line_underline(line);
}

static void
describe(RpCellSpot spot, RpLine *line, gpointer data)
{
  RpEventGrid *self = data;

  if (spot.column == FIRST_EVENT_COLUMN - 1)
    rp_line_append(line, RP_STYLE_STRONG, rp_node_get_key(get_states(self), spot.row));
  else if (get_event(self, spot.column) >= 0)
    describe_answer(self, spot.row, get_event(self, spot.column), line);
}

static char *
explain(RpCellSpot spot, gpointer data)
{
  RpEventGrid *self = data;
  int event = get_event(self, spot.column);

  if (event < 0 || rp_machine_survey_get_cell(self->survey, spot.row, event).cover != RP_COVER_NONE)
    return NULL;
  return g_strdup_printf(_("%s has no row for “%s”. Click to add one."),
                         rp_node_get_key(get_states(self), spot.row), get_event_name(self, event));
}

static void
show_events(RpEventGrid *self)
{
  RpColumnHeader *header = rp_row_view_get_header(self->view);

  for (guint column = FIRST_EVENT_COLUMN; column < FIRST_EVENT_COLUMN + N_EVENT_COLUMNS; column++) {
    int event = get_event(self, column);

    rp_column_header_set_title(header, column, event >= 0 ? get_event_name(self, event) : NULL);
    rp_column_header_set_shown(header, column, event >= 0);
  }
  rp_row_view_refresh(self->view, rp_node_get_length(get_states(self)));
}

static void
mark_live(RpEventGrid *self)
{
  rp_row_view_set_playing_row(self->view, rp_machine_find_live_state(self->session));
}

/* Surveys the open machine and its part in the playback, unless neither has changed. */
static void
survey(RpEventGrid *self)
{
  RpNode *root = rp_session_get_root(self->session), *machine = rp_machine_get_open(self->session);
  RpPlayback *playback = rp_player_get_playback(rp_session_get_player(self->session));
  g_autofree char *path = rp_machine_dup_path(self->session);
  g_autofree char *name = rp_path_get_leaf(path != NULL ? path : "");
  gboolean is_another = g_strcmp0(name, self->name) != 0;

  if (is_another || root != self->root) {
    g_clear_pointer(&self->survey, rp_machine_survey_free);
    rp_node_unref(self->root);
    self->root = rp_node_ref(root);
    self->machine = machine;
    self->survey = rp_machine_survey_new(root, name);
  }
  if (is_another || playback != self->playback) {
    g_clear_pointer(&self->ignored, g_hash_table_unref);
    g_clear_pointer(&self->playback, rp_playback_unref);
    self->playback = rp_playback_ref(playback);
    self->ignored = rp_ignored_count(playback, name);
  }
  g_free(self->name);
  self->name = g_steal_pointer(&name);
}

static void
refresh(RpEventGrid *self)
{
  guint n_events;

  if (self->survey != NULL && !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  survey(self);
  n_events = rp_machine_survey_count_events(self->survey);
  gtk_adjustment_configure(self->first_event, gtk_adjustment_get_value(self->first_event), 0,
                           MAX(n_events, N_EVENT_COLUMNS), 1, N_EVENT_COLUMNS, N_EVENT_COLUMNS);
  gtk_widget_set_visible(self->scrollbar, n_events > N_EVENT_COLUMNS);
  gtk_label_set_label(
      self->hint, n_events > 0
                      ? _("A + is a hole: that state ignores that event. Click it to add the row.")
                      : _("Add a transition with an event, and the event gets a column here."));
  show_events(self);
  mark_live(self);
}

/* Brings the selected state into sight, with the cursor on an event that it ignores. */
static void
follow_selection(RpEventGrid *self)
{
  int state = rp_machine_get_selected_state(self->session);
  int event = 0;
  int n_events;

  refresh(self);
  if (state < 0 || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  rp_row_view_select_row(self->view, state);
  n_events = (int)rp_machine_survey_count_events(self->survey);
  while (event < n_events && get_times_ignored(self, state, event) == 0)
    event++;
  if (event == n_events)
    return;
  gtk_adjustment_clamp_page(self->first_event, event, event + 1);
  rp_row_view_set_cursor(self->view,
                         FIRST_EVENT_COLUMN + event - get_event(self, FIRST_EVENT_COLUMN), 0);
}

/* An event most likely leads where it does from other states. */
static const char *
guess_goal(RpEventGrid *self, const char *event, const char *from)
{
  for (int row = 0; get_transition(self, row) != NULL; row++) {
    RpNode *transition = get_transition(self, row);

    if (g_strcmp0(rp_node_get_text(transition, "event"), event) == 0 &&
        rp_node_get(transition, "to") != NULL)
      return rp_node_get_text(transition, "to");
  }
  return from;
}

/* Selects the row that answers the cursor's cell, after adding one if none does. */
static void
open_cell(RpEventGrid *self)
{
  RpCellSpot spot = rp_row_view_get_cursor(self->view);
  int event = get_event(self, spot.column);
  const char *state = rp_node_get_key(get_states(self), spot.row);
  g_autofree char *machine = rp_machine_dup_path(self->session);
  g_autofree char *row_path = NULL;
  int row;

  if (event < 0 || state == NULL)
    return;
  row = rp_machine_survey_get_cell(self->survey, spot.row, event).row;
  if (row < 0) {
    const char *name = get_event_name(self, event);

    rp_machine_add_transition(self->session, self->machine,
                              rp_transition_new(name, state, guess_goal(self, name, state)));
    return;
  }
  row_path = g_strdup_printf("%s/transitions/%d", machine, row);
  rp_session_select(self->session, row_path);
}

/* A click beyond the last column is on no cell. */
static void
on_released(RpEventGrid *self, int n_presses, double x, double y)
{
  graphene_rect_t text;
  RpCellSpot spot;

  if (rp_row_view_pick(self->view, x, y, &spot) &&
      rp_row_view_get_bounds(self->view, spot, &text) &&
      x <= text.origin.x + text.size.width + RP_COLUMN_PADDING)
    open_cell(self);
}

static gboolean
on_key_pressed(RpEventGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  int direction = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  guint column = rp_row_view_get_cursor(self->view).column + direction;

  if (direction == 0)
    return GDK_EVENT_PROPAGATE;
  if (column < FIRST_EVENT_COLUMN + N_EVENT_COLUMNS && get_event(self, column) >= 0)
    rp_row_view_set_cursor(self->view, column, 0);
  else if (column < FIRST_EVENT_COLUMN && direction > 0)
    rp_row_view_set_cursor(self->view, FIRST_EVENT_COLUMN, 0);
  else
    gtk_adjustment_set_value(self->first_event,
                             gtk_adjustment_get_value(self->first_event) + direction);
  return GDK_EVENT_STOP;
}

static void
rp_event_grid_finalize(GObject *object)
{
  RpEventGrid *self = RP_EVENT_GRID(object);

  g_object_unref(self->session);
  g_free(self->name);
  rp_node_unref(self->root);
  rp_playback_unref(self->playback);
  rp_machine_survey_free(self->survey);
  g_hash_table_unref(self->ignored);
  G_OBJECT_CLASS(rp_event_grid_parent_class)->finalize(object);
}

static gboolean
rp_event_grid_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_EVENT_GRID(widget)->view));
}

static void
rp_event_grid_class_init(RpEventGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_event_grid_finalize;
  g_type_ensure(RP_TYPE_ROW_VIEW);
  widget_class->grab_focus = rp_event_grid_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "machines/event-grid.ui");
  gtk_widget_class_bind_template_child(widget_class, RpEventGrid, view);
  gtk_widget_class_bind_template_child(widget_class, RpEventGrid, first_event);
  gtk_widget_class_bind_template_child(widget_class, RpEventGrid, scrollbar);
  gtk_widget_class_bind_template_child(widget_class, RpEventGrid, hint);
  gtk_widget_class_bind_template_callback(widget_class, follow_selection);
  gtk_widget_class_bind_template_callback(widget_class, show_events);
  gtk_widget_class_bind_template_callback(widget_class, open_cell);
  gtk_widget_class_bind_template_callback(widget_class, on_released);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void
rp_event_grid_init(RpEventGrid *self)
{
  static const RpRowViewSource source = { describe, .explain = explain };

  gtk_widget_init_template(GTK_WIDGET(self));
  rp_row_view_set_source(self->view, _("States by events"), &source, self);
  rp_column_header_add(rp_row_view_get_header(self->view), NULL, RP_MARKS_WIDTH, RP_SIZING_FIXED);
  rp_column_header_add(rp_row_view_get_header(self->view), _("State"), 110, RP_SIZING_FIT);
  for (guint i = 0; i < N_EVENT_COLUMNS; i++)
    rp_column_header_add(rp_row_view_get_header(self->view), NULL, 108, RP_SIZING_FIT);
  rp_row_view_set_cursor(self->view, FIRST_EVENT_COLUMN, 0);
}

GtkWidget *
rp_event_grid_new(RpSession *session)
{
  RpEventGrid *self = g_object_new(RP_TYPE_EVENT_GRID, NULL);
  RpPlayer *player = rp_session_get_player(session);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(follow_selection), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "notify::playback", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "notify", G_CALLBACK(mark_live), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}
