/* Finding the cells of row views by their text, for the tests of every table. As in the driver, a
 * text may have a * at either end. */
#pragma once

#include "editor/table/drawn-row.h"
#include "editor/table/table.h"
#include "support/driver.h"

typedef struct {
  GtkWidget *row; /* NULL for none */
  guint column;
  double x, y; /* a point of its first line, within the row */
} Cell;

static inline Cell
peek_cell_of_row(GtkWidget *row, const char *text)
{
  RpRowView *view = RP_ROW_VIEW(gtk_widget_get_ancestor(row, RP_TYPE_ROW_VIEW));

  for (guint i = 0; i < rp_column_header_count(rp_row_view_get_header(view)); i++) {
    g_autofree char *shown = rp_drawn_row_dup_text(RP_DRAWN_ROW(row), i);
    graphene_rect_t line = rp_drawn_row_get_bounds(RP_DRAWN_ROW(row), i, 0);

    if (g_pattern_match_simple(text, shown))
      return (Cell){ row, i, line.origin.x + 4, line.origin.y + line.size.height / 2 };
  }
  return (Cell){ 0 };
}

static inline Cell
peek_cell_in(GtkWidget *widget, const char *text)
{
  Cell cell = { 0 };

  if (!gtk_widget_get_mapped(widget))
    return cell;
  if (RP_IS_DRAWN_ROW(widget))
    return peek_cell_of_row(widget, text);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && cell.row == NULL;
       child = gtk_widget_get_next_sibling(child))
    cell = peek_cell_in(child, text);
  return cell;
}

/* The first cell on show in the active window that has @text. */
static inline Cell
peek_cell(const char *text)
{
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());

  return peek_cell_in(GTK_WIDGET(gtk_application_get_active_window(application)), text);
}

/* Waits for that cell, and for it to be in its place. */
static inline Cell
find_cell(const char *text)
{
  rp_wait_until(peek_cell(text).row != NULL);
  rp_driver_wait_for_calm();
  rp_wait_until(peek_cell(text).row != NULL);
  return peek_cell(text);
}

static inline void
click_cell(const char *text)
{
  Cell cell = find_cell(text);

  rp_click_at(cell.row, cell.x, cell.y, GDK_BUTTON_PRIMARY, 1);
}

/* Whether that cell's row shows all of @marks. */
static inline gboolean
is_marked(const char *text, RpMarks marks)
{
  return (rp_drawn_row_get_marks(RP_DRAWN_ROW(find_cell(text).row)) & marks) == marks;
}
