/* A row view's selection, cursor and focus. */
#include "editor/table/row-view-private.h"

#include "editor/widgets/widget.h"

G_DEFINE_FINAL_TYPE(RpRowView, rp_row_view, ADW_TYPE_BIN)

enum {
  SELECTED,
  ACTIVATE,
  SCROLLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

void
rp_row_view_set_source(RpRowView *self, const char *label, const RpRowViewSource *source,
                       gpointer data)
{
  self->source = source;
  self->data = data;
  rp_widget_set_accessible_label(self->view, label);
}

guint
rp_row_view_get_length(RpRowView *self)
{
  return g_list_model_get_n_items(G_LIST_MODEL(self->model));
}

GtkAdjustment *
rp_row_view_get_adjustment(RpRowView *self)
{
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
}

/* The view's inner list, which has the actions that scroll and select. */
static GtkWidget *
get_list(RpRowView *self)
{
  return gtk_widget_get_last_child(GTK_WIDGET(self->view));
}

static void
scroll_to_row(RpRowView *self)
{
  if (gtk_widget_get_height(get_list(self)) > 0 &&
      self->row_to_reveal < rp_row_view_get_length(self))
    gtk_widget_activate_action(get_list(self), "list.scroll-to-item", "u", self->row_to_reveal);
}

static gboolean
scroll_after_layout(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpRowView *self = RP_ROW_VIEW(widget);

  scroll_to_row(self);
  return --self->frames_to_reveal > 0;
}

/* Rows that have not been laid out yet are not where they will be, so it aims again once they are.
 */
void
rp_row_view_reveal(RpRowView *self, guint row)
{
  g_autoptr(GtkBitset) selected = rp_row_view_dup_selection(self);

  /* With nothing selected, the focus comes in where the user is looking. */
  if (gtk_bitset_is_empty(selected) && row < rp_row_view_get_length(self))
    self->cursor.row = row;
  self->row_to_reveal = row;
  scroll_to_row(self);
  if (self->frames_to_reveal == 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_after_layout, NULL, NULL);
  self->frames_to_reveal = 2;
}

static gboolean
has_focus(RpRowView *self)
{
  return gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
}

static gboolean
rp_row_view_grab_focus(GtkWidget *widget)
{
  RpRowView *self = RP_ROW_VIEW(widget);
  RpCell *cell;

  rp_row_view_reveal(self, self->cursor.row);
  cell = rp_row_view_find_cell(self, self->cursor.row, 0);
  return cell != NULL && gtk_widget_grab_focus(rp_row_view_get_row_widget(cell));
}

/* Tab passes the row view as a whole, where the view would stop at each row. */
static gboolean
rp_row_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
  return !has_focus(RP_ROW_VIEW(widget)) && rp_row_view_grab_focus(widget);
}

GtkBitset *
rp_row_view_dup_selection(RpRowView *self)
{
  return gtk_selection_model_get_selection(GTK_SELECTION_MODEL(self->model));
}

void
rp_row_view_select(RpRowView *self, GtkBitset *rows, guint current)
{
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, rp_row_view_get_length(self));

  self->selecting = TRUE;
  if (gtk_bitset_contains(rows, current) && gtk_bitset_contains(all, current)) {
    self->cursor.line = self->cursor.row == current ? self->cursor.line : 0;
    self->cursor.row = current;
    /* This also makes it the row that Shift extends from. */
    gtk_widget_activate_action(get_list(self), "list.select-item", "(ubb)", current, FALSE, FALSE);
    rp_row_view_reveal(self, current);
    if (has_focus(self))
      gtk_widget_grab_focus(GTK_WIDGET(self));
  }
  gtk_selection_model_set_selection(GTK_SELECTION_MODEL(self->model), rows, all);
  self->selecting = FALSE;
  rp_row_view_refresh_cursor(self);
}

void
rp_row_view_select_row(RpRowView *self, int row)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_range(MAX(row, 0), row >= 0);

  rp_row_view_select(self, rows, row);
}

RpCellSpot
rp_row_view_get_cursor(RpRowView *self)
{
  return self->cursor;
}

/* In a narrow pane, the columns scroll sideways. */
static void
reveal_column(RpRowView *self)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->view));
  double left = gtk_adjustment_get_value(across);
  graphene_rect_t cell;

  if (rp_row_view_get_bounds(self, self->cursor, &cell))
    gtk_adjustment_clamp_page(across, left + cell.origin.x, left + cell.origin.x + cell.size.width);
}

void
rp_row_view_set_cursor(RpRowView *self, guint column, guint line)
{
  self->cursor.column = column;
  self->cursor.line = line;
  reveal_column(self);
  rp_row_view_refresh_cursor(self);
}

/* The row that has the keyboard's focus, or else the cursor's. */
static guint
find_focused_row(RpRowView *self)
{
  GtkWidget *row = gtk_widget_get_focus_child(get_list(self));
  GtkWidget *frame = row != NULL ? gtk_widget_get_first_child(row) : NULL;
  GtkWidget *cell = frame != NULL ? gtk_widget_get_first_child(frame) : NULL;

  return RP_IS_CELL(cell) ? rp_cell_get_row(RP_CELL(cell)) : self->cursor.row;
}

static void
on_selection_changed(RpRowView *self)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self);
  guint row = find_focused_row(self);

  if (self->selecting)
    return;
  if (!gtk_bitset_contains(rows, row) && !gtk_bitset_is_empty(rows))
    row = gtk_bitset_get_minimum(rows);
  self->row_to_reveal = GTK_INVALID_LIST_POSITION;
  self->cursor.line = self->cursor.row == row ? self->cursor.line : 0;
  self->cursor.row = row;
  rp_row_view_refresh_cursor(self);
  g_signal_emit(self, signals[SELECTED], 0);
}

static void
on_activate(RpRowView *self, guint row)
{
  if (!gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->model), row))
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), row, TRUE);
  g_signal_emit(self, signals[ACTIVATE], 0);
}

static void
on_pressed(RpRowView *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  g_autoptr(GtkBitset) rows = rp_row_view_dup_selection(self);
  gboolean is_primary = gtk_gesture_single_get_current_button(click) == GDK_BUTTON_PRIMARY;
  RpCellSpot spot;

  if (!rp_row_view_pick(self, x, y, &spot))
    return;
  self->cursor = spot;
  rp_row_view_refresh_cursor(self);
  if (!is_primary) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!gtk_bitset_contains(rows, spot.row))
      gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), spot.row, TRUE);
  } else if (n_presses == 1 && gtk_bitset_get_size(rows) == 1 &&
             gtk_bitset_contains(rows, spot.row)) {
    g_signal_emit(self, signals[SELECTED], 0);
  }
}

static void
on_scrolled(RpRowView *self)
{
  g_signal_emit(self, signals[SCROLLED], 0);
}

static void
rp_row_view_dispose(GObject *object)
{
  RP_ROW_VIEW(object)->source = NULL;
  G_OBJECT_CLASS(rp_row_view_parent_class)->dispose(object);
}

static void
rp_row_view_finalize(GObject *object)
{
  RpRowView *self = RP_ROW_VIEW(object);

  g_object_unref(self->model);
  g_hash_table_unref(self->cells);
  g_array_unref(self->sizes);
  G_OBJECT_CLASS(rp_row_view_parent_class)->finalize(object);
}

static void
rp_row_view_class_init(RpRowViewClass *klass)
{
  static const char *const names[N_SIGNALS] = { "selected", "activate", "scrolled" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_row_view_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_row_view_finalize;
  widget_class->focus = rp_row_view_focus;
  widget_class->grab_focus = rp_row_view_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "rowview");
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new(names[i], RP_TYPE_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
rp_row_view_init(RpRowView *self)
{
  GtkWidget *scroller = gtk_scrolled_window_new();
  GtkGesture *click = gtk_gesture_click_new();

  self->cells = g_hash_table_new(NULL, NULL);
  self->sizes = g_array_new(FALSE, FALSE, sizeof(RpColumnSize));
  self->model = rp_row_model_new();
  self->view = GTK_COLUMN_VIEW(gtk_column_view_new(GTK_SELECTION_MODEL(g_object_ref(self->model))));
  gtk_column_view_set_reorderable(self->view, FALSE);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), GTK_WIDGET(self->view));
  adw_bin_set_child(ADW_BIN(self), scroller);
  g_signal_connect_swapped(self->model, "selection-changed", G_CALLBACK(on_selection_changed),
                           self);
  g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activate), self);
  g_signal_connect_object(rp_row_view_get_adjustment(self), "value-changed",
                          G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
