/* The row view as a widget: its selection, cursor and focus. */
#include "editor/table/row-view-private.h"

#include "editor/table/line-painter.h"
#include "editor/widgets/widget.h"

G_DEFINE_FINAL_TYPE(RpRowView, rp_row_view, GTK_TYPE_BOX)

void
rp_row_view_set_source(RpRowView *self, const char *label, const RpRowViewSource *source,
                       gpointer data)
{
  self->source = source;
  self->data = data;
  rp_widget_set_accessible_label(self->list, label);
}

guint
rp_row_view_get_length(RpRowView *self)
{
  return g_list_model_get_n_items(G_LIST_MODEL(self->model));
}

GtkAdjustment *
rp_row_view_get_adjustment(RpRowView *self)
{
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
}

RpColumnHeader *
rp_row_view_get_header(RpRowView *self)
{
  return self->header;
}

static void
scroll_to_row(RpRowView *self)
{
  if (gtk_widget_get_height(self->list) > 0 && self->row_to_reveal < rp_row_view_get_length(self))
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", self->row_to_reveal);
}

static gboolean
scroll_after_layout(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpRowView *self = RP_ROW_VIEW(widget);

  scroll_to_row(self);
  return --self->frames_to_reveal > 0;
}

/* Rows that have not been laid out yet are not where they will be, so it aims again once they
 * are. */
void
rp_row_view_reveal(RpRowView *self, guint row)
{
  g_autoptr(GtkBitset) selected = rp_row_view_dup_selection(self);

  /* With nothing selected, the focus comes in where the user is looking. */
  if (gtk_bitset_is_empty(selected) && row < rp_row_view_get_length(self) &&
      !rp_widget_contains_focus(GTK_WIDGET(self)))
    self->cursor.row = row;
  self->row_to_reveal = row;
  scroll_to_row(self);
  if (self->frames_to_reveal == 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_after_layout, NULL, NULL);
  self->frames_to_reveal = 2;
}

static gboolean
rp_row_view_grab_focus(GtkWidget *widget)
{
  RpRowView *self = RP_ROW_VIEW(widget);
  RpDrawnRow *row;

  /* Without rows it takes the focus itself, for the keys that add or paste some. */
  if (rp_row_view_get_length(self) == 0)
    return GTK_WIDGET_CLASS(rp_row_view_parent_class)->grab_focus(widget);
  rp_row_view_reveal(self, self->cursor.row);
  row = rp_row_view_find_row(self, self->cursor.row);
  return row != NULL && gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(row)));
}

/* Tab passes the row view as a whole, where the list would stop at each row. */
static gboolean
rp_row_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
  return !rp_widget_contains_focus(widget) && rp_row_view_grab_focus(widget);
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
    gtk_widget_activate_action(self->list, "list.select-item", "(ubb)", current, FALSE, FALSE);
    rp_row_view_reveal(self, current);
    if (rp_widget_contains_focus(GTK_WIDGET(self)))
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
  GtkAdjustment *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->list));
  double left = gtk_adjustment_get_value(across);
  int covered = rp_column_header_get_cover(self->header, self->cursor.column).width;
  graphene_rect_t cell;

  if (rp_row_view_get_bounds(self, self->cursor, &cell))
    gtk_adjustment_clamp_page(across, left + cell.origin.x - RP_COLUMN_PADDING - covered,
                              left + cell.origin.x + cell.size.width + RP_COLUMN_PADDING);
}

void
rp_row_view_set_cursor(RpRowView *self, guint column, guint line)
{
  self->cursor.column = column;
  self->cursor.line = line;
  reveal_column(self);
  rp_row_view_set_anchor(self, 0);
}

guint
rp_row_view_get_anchor(RpRowView *self)
{
  return self->anchor;
}

void
rp_row_view_set_anchor(RpRowView *self, guint column)
{
  self->anchor = column;
  rp_row_view_refresh_cursor(self);
}

static void
rp_row_view_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
  RpRowView *self = RP_ROW_VIEW(widget);

  GTK_WIDGET_CLASS(rp_row_view_parent_class)->set_focus_child(widget, child);
  self->shows_cursor = child != NULL && gtk_widget_has_css_class(widget, "editable");
  rp_row_view_refresh_cursor(self);
}

/* The font may be another one. */
static void
rp_row_view_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
  RpRowView *self = RP_ROW_VIEW(widget);

  GTK_WIDGET_CLASS(rp_row_view_parent_class)->css_changed(widget, change);
  if (self->source != NULL && self->line_height != rp_line_get_height(widget))
    rp_row_view_refresh(self, rp_row_view_get_length(self));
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

  g_clear_object(&self->menu);
  g_object_unref(self->model);
  g_hash_table_unref(self->rows);
  gtk_bitset_unref(self->playing);
  G_OBJECT_CLASS(rp_row_view_parent_class)->finalize(object);
}

static void
rp_row_view_class_init(RpRowViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_row_view_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_row_view_finalize;
  widget_class->css_changed = rp_row_view_css_changed;
  widget_class->set_focus_child = rp_row_view_set_focus_child;
  widget_class->focus = rp_row_view_focus;
  widget_class->grab_focus = rp_row_view_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "rowview");
  rp_row_view_install_signals();
}

static void
rp_row_view_init(RpRowView *self)
{
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, NULL);

  self->rows = g_hash_table_new(NULL, NULL);
  self->playing = gtk_bitset_new_empty();
  self->model = rp_row_model_new();
  self->list = gtk_list_view_new(GTK_SELECTION_MODEL(g_object_ref(self->model)), NULL);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), self->list);
  self->header = rp_column_header_new(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->list)),
                                      rp_row_view_measure_column, self);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->header));
  gtk_box_append(GTK_BOX(self), scroller);
  rp_row_view_set_up_rows(self);
  rp_row_view_set_up_input(self);
}
