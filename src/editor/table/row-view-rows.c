/* A row view's rows: making them, filling them from the source, and finding them. */
#include "editor/table/row-view-private.h"

#include "editor/table/line-painter.h"

/* Columns fit the text of this many rows from the top, so that they stand still in scrolling. */
#define FITTED_ROWS 100

typedef void (*RowFunc)(RpRowView *self, RpDrawnRow *row);

static gboolean
is_in_use(RpRowView *self, RpDrawnRow *row)
{
  return self->source != NULL && rp_drawn_row_get_position(row) < rp_row_view_get_length(self);
}

static void
for_each_row(RpRowView *self, RowFunc func)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init(&iter, self->rows);
  while (g_hash_table_iter_next(&iter, &row, NULL)) {
    if (is_in_use(self, row))
      func(self, row);
  }
}

static guint
count_lines(RpRowView *self, guint row)
{
  return self->source->count_lines != NULL ? self->source->count_lines(row, self->data) : 1;
}

static void
describe_cell(RpRowView *self, guint row, guint column, guint n_lines, GPtrArray *lines)
{
  for (RpCellSpot spot = { row, column }; spot.line < n_lines; spot.line++) {
    RpLine *line = rp_line_new();

    if (rp_column_header_is_shown(self->header, column))
      self->source->describe(spot, line, self->data);
    g_ptr_array_add(lines, line);
  }
}

static void
mark_row(RpRowView *self, RpDrawnRow *row)
{
  guint position = rp_drawn_row_get_position(row);
  RpMarks marks = gtk_bitset_contains(self->playing, position) ? RP_MARK_PLAYING : 0;

  if (!gtk_widget_get_mapped(GTK_WIDGET(row)))
    return;
  if (self->source->mark != NULL)
    marks |= self->source->mark(position, self->data);
  rp_drawn_row_set_marks(row, marks);
}

static void
mark_cursor(RpRowView *self, RpDrawnRow *row)
{
  guint position = rp_drawn_row_get_position(row);
  gboolean is_here = self->shows_cursor && position == self->cursor.row;

  if (self->anchor > 0 &&
      gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->model), position))
    rp_drawn_row_set_range(row, MIN(self->anchor, self->cursor.column),
                           MAX(self->anchor, self->cursor.column));
  else
    rp_drawn_row_set_range(row, 0, 0);
  rp_drawn_row_set_cursor(row, is_here ? (int)self->cursor.column : -1);
}

/* Rows out of sight need only their height. */
static void
fill_row(RpRowView *self, RpDrawnRow *row)
{
  guint position = rp_drawn_row_get_position(row);
  GPtrArray *lines;
  guint n_lines;

  if (!is_in_use(self, row))
    return;
  n_lines = count_lines(self, position);
  rp_drawn_row_set_height(row, n_lines, self->line_height);
  if (!gtk_widget_get_mapped(GTK_WIDGET(row)))
    return;
  lines = g_ptr_array_new_with_free_func((GDestroyNotify)rp_line_free);
  for (guint column = 0; column < rp_column_header_count(self->header); column++)
    describe_cell(self, position, column, n_lines, lines);
  rp_drawn_row_set_lines(row, lines);
  mark_row(self, row);
  mark_cursor(self, row);
}

/* The list view warns of any scrolling between a change of its length and its next layout, so the
 * range is closed until that opens it again. Setting the value ends an animation. */
static void
hold_still(GtkAdjustment *scroll)
{
  double value = gtk_adjustment_get_value(scroll);

  gtk_adjustment_set_value(scroll, value);
  g_object_set(scroll, "lower", value, "upper", value + gtk_adjustment_get_page_size(scroll), NULL);
}

void
rp_row_view_refresh(RpRowView *self, guint length)
{
  if (length != rp_row_view_get_length(self)) {
    hold_still(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->list)));
    hold_still(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)));
  }
  self->line_height = rp_line_get_height(GTK_WIDGET(self));
  rp_row_model_set_length(self->model, length);
  self->cursor.row = MIN(self->cursor.row, MAX(length, 1) - 1);
  for_each_row(self, fill_row);
  rp_column_header_refit(self->header);
  if (length > 0 && gtk_widget_is_focus(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
rp_row_view_refresh_marks(RpRowView *self)
{
  for_each_row(self, mark_row);
}

gboolean
rp_row_view_set_playing(RpRowView *self, GtkBitset *rows)
{
  if (gtk_bitset_equals(self->playing, rows))
    return FALSE;
  gtk_bitset_remove_all(self->playing);
  gtk_bitset_union(self->playing, rows);
  rp_row_view_refresh_marks(self);
  return TRUE;
}

void
rp_row_view_set_playing_row(RpRowView *self, int row)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_range(MAX(row, 0), row >= 0);

  rp_row_view_set_playing(self, rows);
}

void
rp_row_view_refresh_cursor(RpRowView *self)
{
  for_each_row(self, mark_cursor);
}

int
rp_row_view_measure_column(guint column, gpointer data)
{
  RpRowView *self = data;
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)rp_line_free);

  for (guint row = 0; row < MIN(rp_row_view_get_length(self), FITTED_ROWS); row++)
    describe_cell(self, row, column, count_lines(self, row), lines);
  return rp_lines_measure_widest(lines, GTK_WIDGET(self));
}

static void
resize_row(RpRowView *self, RpDrawnRow *row)
{
  gtk_widget_queue_resize(GTK_WIDGET(row));
}

static void
on_columns_resized(RpRowView *self)
{
  for_each_row(self, resize_row);
}

static void
redraw_row(RpRowView *self, RpDrawnRow *row)
{
  gtk_widget_queue_draw(GTK_WIDGET(row));
}

static void
on_columns_moved(RpRowView *self)
{
  for_each_row(self, redraw_row);
}

RpDrawnRow *
rp_row_view_find_row(RpRowView *self, guint position)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init(&iter, self->rows);
  while (g_hash_table_iter_next(&iter, &row, NULL)) {
    if (rp_drawn_row_get_position(row) == position)
      return row;
  }
  return NULL;
}

gboolean
rp_row_view_pick(RpRowView *self, double x, double y, RpCellSpot *spot)
{
  GtkWidget *row = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);

  if (!RP_IS_DRAWN_ROW(row) || !is_in_use(self, RP_DRAWN_ROW(row)))
    return FALSE;
  gtk_widget_translate_coordinates(GTK_WIDGET(self), row, x, y, &x, &y);
  *spot = (RpCellSpot){ rp_drawn_row_get_position(RP_DRAWN_ROW(row)),
                        rp_column_header_find(self->header, x) };
  spot->line = rp_drawn_row_find_value(RP_DRAWN_ROW(row), spot->column, x, y);
  return TRUE;
}

gboolean
rp_row_view_get_bounds(RpRowView *self, RpCellSpot spot, graphene_rect_t *bounds)
{
  RpDrawnRow *row = rp_row_view_find_row(self, spot.row);
  graphene_point_t corner;

  if (row == NULL || !gtk_widget_get_mapped(GTK_WIDGET(row)))
    return FALSE;
  *bounds = rp_drawn_row_get_bounds(row, spot.column, spot.line);
  corner = bounds->origin;
  return gtk_widget_compute_point(GTK_WIDGET(row), GTK_WIDGET(self), &corner, &bounds->origin);
}

static gboolean
on_query_tooltip(RpRowView *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = NULL;
  graphene_rect_t cell;
  RpCellSpot spot;
  RpDrawnRow *row;

  if (!rp_row_view_pick(self, x, y, &spot) || !rp_row_view_get_bounds(self, spot, &cell))
    return FALSE;
  row = rp_row_view_find_row(self, spot.row);
  if (self->source->explain != NULL)
    text = self->source->explain(spot, self->data);
  if (text == NULL && rp_drawn_row_is_cut(row, spot.column))
    text = rp_drawn_row_dup_text(row, spot.column);
  gtk_tooltip_set_text(tooltip, text);
  gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){ (int)cell.origin.x, (int)cell.origin.y,
                                                     (int)cell.size.width, (int)cell.size.height });
  return text != NULL;
}

static void
on_setup(RpRowView *self, GtkListItem *item)
{
  GtkWidget *row =
      rp_drawn_row_new(item, self->header, gtk_widget_has_css_class(GTK_WIDGET(self), "ruled"));

  g_signal_connect_swapped(row, "map", G_CALLBACK(fill_row), self);
  gtk_list_item_set_child(item, row);
}

static void
on_bind(RpRowView *self, GtkListItem *item)
{
  g_hash_table_add(self->rows, gtk_list_item_get_child(item));
  fill_row(self, RP_DRAWN_ROW(gtk_list_item_get_child(item)));
}

static void
on_unbind(RpRowView *self, GtkListItem *item)
{
  g_hash_table_remove(self->rows, gtk_list_item_get_child(item));
}

void
rp_row_view_set_up_rows(RpRowView *self)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), self);
  gtk_list_view_set_factory(GTK_LIST_VIEW(self->list), factory);
  g_signal_connect_swapped(self->header, "resized", G_CALLBACK(on_columns_resized), self);
  g_signal_connect_swapped(self->header, "moved", G_CALLBACK(on_columns_moved), self);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
