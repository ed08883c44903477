/* Finding a table's cells by their text, for the tests of every table. */
#pragma once

#include "editor/table/table.h"
#include "support/driver.h"

/* Waits for the cell that shows @text in the table on show. */
static inline GtkWidget *
find_cell(const char *text)
{
  return rp_find_in(rp_find_in(NULL, RP_TYPE_TABLE, NULL), GTK_TYPE_WIDGET, text);
}

/* Whether that cell's row has the style class @mark. */
static inline gboolean
is_marked(const char *text, const char *mark)
{
  return gtk_widget_has_css_class(gtk_widget_get_parent(gtk_widget_get_parent(find_cell(text))),
                                  mark);
}
