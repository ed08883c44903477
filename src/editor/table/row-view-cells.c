/* A row view's columns and cells: making them, filling them from the source, and finding them. */
#include "editor/table/row-view-private.h"

#include "editor/widgets/widget.h"

/* The style class of each of RpMarks, from the lowest bit. */
static const char *const mark_classes[] = {
  "playing",     "muted",     "divided",    "joins-above", "joins-below",
  "has-warning", "has-error", "drop-above", "drop-below",
};

typedef void (*CellFunc)(RpRowView *self, RpCell *cell);

static gboolean
is_in_use(RpRowView *self, RpCell *cell)
{
  return self->source != NULL && rp_cell_get_row(cell) < rp_row_view_get_length(self);
}

static void
for_each_cell(RpRowView *self, CellFunc func)
{
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init(&iter, self->cells);
  while (g_hash_table_iter_next(&iter, &cell, NULL)) {
    if (is_in_use(self, cell))
      func(self, cell);
  }
}

GtkWidget *
rp_row_view_get_row_widget(RpCell *cell)
{
  return gtk_widget_get_parent(gtk_widget_get_parent(GTK_WIDGET(cell)));
}

static guint
count_lines(RpRowView *self, guint row)
{
  return self->source->count_lines != NULL ? self->source->count_lines(row, self->data) : 1;
}

static void
mark_row(RpRowView *self, RpCell *cell)
{
  RpMarks marks;

  if (rp_cell_get_column(cell) != 0 || !gtk_widget_get_mapped(GTK_WIDGET(cell)))
    return;
  marks = self->source->mark(rp_cell_get_row(cell), self->data);
  for (guint i = 0; i < G_N_ELEMENTS(mark_classes); i++)
    rp_widget_set_css_class(rp_row_view_get_row_widget(cell), mark_classes[i],
                            (marks >> i & 1) != 0);
}

static void
mark_cursor(RpRowView *self, RpCell *cell)
{
  rp_widget_set_css_class(GTK_WIDGET(cell), "cursor",
                          rp_cell_get_row(cell) == self->cursor.row &&
                              rp_cell_get_column(cell) == self->cursor.column);
}

static GPtrArray *
describe_cell(RpRowView *self, RpCell *cell)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)rp_line_free);
  RpCellSpot spot = { rp_cell_get_row(cell), rp_cell_get_column(cell) };

  for (guint n_lines = count_lines(self, spot.row); spot.line < n_lines; spot.line++) {
    g_ptr_array_add(lines, rp_line_new());
    self->source->describe(spot, g_ptr_array_index(lines, spot.line), self->data);
  }
  return lines;
}

/* The view keeps a few hundred rows ready. Those out of sight need only their height. */
static void
fill_cell(RpRowView *self, RpCell *cell)
{
  if (!is_in_use(self, cell))
    return;
  if (rp_cell_get_column(cell) == 0)
    rp_cell_set_height(cell, count_lines(self, rp_cell_get_row(cell)));
  if (!gtk_widget_get_mapped(GTK_WIDGET(cell)))
    return;
  rp_cell_set_lines(cell, describe_cell(self, cell));
  mark_row(self, cell);
  mark_cursor(self, cell);
}

void
rp_row_view_refresh(RpRowView *self, guint length)
{
  rp_row_model_set_length(self->model, length);
  self->cursor.row = MIN(self->cursor.row, MAX(length, 1) - 1);
  for_each_cell(self, fill_cell);
}

void
rp_row_view_refresh_marks(RpRowView *self)
{
  for_each_cell(self, mark_row);
}

void
rp_row_view_refresh_cursor(RpRowView *self)
{
  for_each_cell(self, mark_cursor);
}

static gboolean
on_query_tooltip(RpRowView *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip,
                 RpCell *cell)
{
  RpCellSpot spot = { rp_cell_get_row(cell), rp_cell_get_column(cell), rp_cell_find_line(cell, y) };
  g_autofree char *text = NULL;

  if (is_in_use(self, cell) && self->source->explain != NULL)
    text = self->source->explain(spot, self->data);
  if (text == NULL)
    text = rp_cell_dup_cut_text(cell);
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static void
on_setup(RpRowView *self, GtkListItem *item, GObject *factory)
{
  GtkWidget *cell = rp_cell_new(item, GPOINTER_TO_UINT(g_object_get_data(factory, "column")));

  gtk_widget_set_has_tooltip(cell, TRUE);
  g_signal_connect_swapped(cell, "map", G_CALLBACK(fill_cell), self);
  g_signal_connect_swapped(cell, "query-tooltip", G_CALLBACK(on_query_tooltip), self);
  gtk_list_item_set_child(item, cell);
}

static void
on_bind(RpRowView *self, GtkListItem *item)
{
  g_hash_table_add(self->cells, gtk_list_item_get_child(item));
  fill_cell(self, RP_CELL(gtk_list_item_get_child(item)));
}

static void
on_unbind(RpRowView *self, GtkListItem *item)
{
  g_hash_table_remove(self->cells, gtk_list_item_get_child(item));
}

void
rp_row_view_add_column(RpRowView *self, const char *title, int width, gboolean expand)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  guint index = g_list_model_get_n_items(gtk_column_view_get_columns(self->view));
  g_autoptr(GtkColumnViewColumn) column = NULL;

  g_object_set_data(G_OBJECT(factory), "column", GUINT_TO_POINTER(index));

  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), self);
  column = gtk_column_view_column_new(title, factory);
  gtk_column_view_column_set_fixed_width(column, width);
  gtk_column_view_column_set_expand(column, expand);
  gtk_column_view_column_set_resizable(column, TRUE);
  gtk_column_view_append_column(self->view, column);
  g_array_append_vals(self->sizes, &(RpColumnSize){ width, expand }, 1);
}

/* Borrows a column, which the view keeps alive. */
static GtkColumnViewColumn *
get_column(RpRowView *self, guint index)
{
  GtkColumnViewColumn *column =
      g_list_model_get_item(gtk_column_view_get_columns(self->view), index);

  g_object_unref(column);
  return column;
}

void
rp_row_view_set_column_width(RpRowView *self, guint column, int width)
{
  gtk_column_view_column_set_fixed_width(get_column(self, column), width);
}

void
rp_row_view_set_column_title(RpRowView *self, guint column, const char *title)
{
  gtk_column_view_column_set_title(get_column(self, column), title);
}

/* GTK 4.8 keeps room for a hidden column, unless it has no width and does not expand. */
void
rp_row_view_show_column(RpRowView *self, guint column, gboolean shown)
{
  const RpColumnSize *size = &g_array_index(self->sizes, RpColumnSize, column);

  if (shown != rp_row_view_is_column_shown(self, column))
    g_object_set(get_column(self, column), "visible", shown, "fixed-width",
                 shown ? size->width : -1, "expand", shown && size->expand, NULL);
}

gboolean
rp_row_view_is_column_shown(RpRowView *self, guint column)
{
  return gtk_column_view_column_get_visible(get_column(self, column));
}

RpCell *
rp_row_view_find_cell(RpRowView *self, guint row, guint column)
{
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init(&iter, self->cells);
  while (g_hash_table_iter_next(&iter, &cell, NULL)) {
    if (rp_cell_get_column(cell) == column && rp_cell_get_row(cell) == row)
      return cell;
  }
  return NULL;
}

gboolean
rp_row_view_pick(RpRowView *self, double x, double y, RpCellSpot *spot)
{
  GtkWidget *cell = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);

  /* The point may be on the frame that the view puts around a cell. */
  if (cell != NULL && !RP_IS_CELL(cell))
    cell = gtk_widget_get_first_child(cell);
  if (!RP_IS_CELL(cell) || !is_in_use(self, RP_CELL(cell)))
    return FALSE;
  gtk_widget_translate_coordinates(GTK_WIDGET(self), cell, x, y, &x, &y);
  *spot = (RpCellSpot){ rp_cell_get_row(RP_CELL(cell)), rp_cell_get_column(RP_CELL(cell)),
                        rp_cell_find_line(RP_CELL(cell), y) };
  return TRUE;
}

gboolean
rp_row_view_get_bounds(RpRowView *self, RpCellSpot spot, graphene_rect_t *bounds)
{
  RpCell *cell = rp_row_view_find_cell(self, spot.row, spot.column);
  graphene_point_t corner;

  if (cell == NULL || !gtk_widget_get_mapped(GTK_WIDGET(cell)))
    return FALSE;
  *bounds = rp_cell_get_line_bounds(cell, spot.line);
  corner = bounds->origin;
  return gtk_widget_compute_point(GTK_WIDGET(cell), GTK_WIDGET(self), &corner, &bounds->origin);
}
