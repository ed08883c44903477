/* The table that edits any list or map of records in the document: commands, steps, the cast.
 *
 * It follows the session and its one selection. Its actions are in the group "table": add, insert,
 * duplicate, delete, move-up, move-down, cut, copy, paste, edit, clear and toggle(key). */
#pragma once

#include "editor/session/session.h"
#include "editor/table/row-view.h"

G_BEGIN_DECLS

#define RP_TYPE_TABLE (rp_table_get_type())
G_DECLARE_FINAL_TYPE(RpTable, rp_table, RP, TABLE, GtkBox)

/* Signals:
 *   "picked" (row)   the user has chosen or added a row in this very table
 *   "bound"          it shows another list
 *   "list-changed" (old list)   it is about to show an edit; now is the time to set the order */

typedef struct {
  RpTable *table;
  RpNode *node;
  guint index;     /* in the list, whatever the order on show */
  const char *key; /* of the column that asks, if any */
} RpRow;

typedef struct {
  const char *key;   /* the field that it shows and edits; NULL for a derived column */
  const char *title; /* marked for translation; the field's label unless set */
  int width;         /* at least, in pixels */
  RpSizing sizing;
  const char *entry; /* if @key holds a map, such as the stats: which of its values */
  gboolean if_used;  /* it is hidden while no row sets @key */
  gboolean wraps;    /* it holds a condition, which takes several lines if it is long */
  gboolean names;    /* it holds the names of a map's rows, and has no @key */
  /* The functions may be NULL. A column with @locate and no @key is a summary, whose
   * values @describe words as one line. */
  void (*describe)(const RpRow *row, guint index, RpLine *line);
  /* For a cell that holds several values: returns the path, from the row, of that at @index, such
   * as "/results/1/hurt"; or NULL past the last. */
  char *(*locate)(const RpRow *row, guint index);
  /* Edits the selected rows in another way than with the field's control. */
  void (*edit)(RpTable *table, const char *typed);
} RpColumn;

/* What a table is of. Texts are marked for translation. */
typedef struct {
  const RpType *type;
  const RpColumn *columns;
  guint n_columns;
  const char *title;
  const char *add_label;
  const char *empty_title;
  const char *empty_hint;
  /* Makes a row, now or after asking, and gives it to rp_table_insert(). */
  void (*add)(RpTable *table, guint position);
  /* The functions below may be NULL. */
  guint (*count_lines)(const RpRow *row); /* that the columns describe */
  /* RP_MARK_JOINS_BELOW follows by itself from the next row's marks. */
  RpMarks (*mark)(const RpRow *row);
  /* Whether an extra row comes from the user's own choice, and is marked so. */
  gboolean (*is_by_hand)(const RpRow *row);
} RpTableKind;

/* Makes a table that shows no list yet. @kind is static. */
RpTable *rp_table_new(RpSession *session, const RpTableKind *kind);

/* Shows the list at @list_path, which may be omitted from the document; NULL shows only the
 * extra rows. */
void rp_table_bind(RpTable *self, const char *list_path);
/* Keeps the table on the list @key of whichever thing of the project's @section is open. */
void rp_table_follow(RpTable *self, const char *section, const char *key);

/* Shows a copy of @columns in place of the kind's. */
void rp_table_set_columns(RpTable *self, const RpColumn *columns, guint n_columns);
/* Shows only the rows whose indexes are in @order, an array of guint that it takes. Such a table is
 * like a spreadsheet: its rows cannot be moved, a drag marks a range, and pasted rows replace those
 * of the same name. */
void rp_table_set_order(RpTable *self, GArray *order);

/* These are borrowed. The path and the list may be NULL. */
RpSession *rp_table_get_session(RpTable *self);
const char *rp_table_get_path(RpTable *self);
RpNode *rp_table_get_list(RpTable *self);
/* The row that shows at @position, of the list or the extra rows; its node is NULL past the end. */
RpRow rp_table_get_row(RpTable *self, guint position);
/* The boxes in the toolbar for a pane's own tools. */
GtkBox *rp_table_get_start_tools(RpTable *self);
GtkBox *rp_table_get_end_tools(RpTable *self);
RpRowView *rp_table_get_view(RpTable *self);
/* The box that shows while there are no rows. */
GtkBox *rp_table_get_empty_page(RpTable *self);

/* The selected rows of the list, as ascending guints. The caller owns the array. */
GArray *rp_table_dup_selection(RpTable *self);

/* Lays @cover over the whole row view, below the cell that is being edited. */
void rp_table_add_cover(RpTable *self, GtkWidget *cover);
/* Adds @section to the context menu. */
void rp_table_extend_menu(RpTable *self, GMenuModel *section);
/* Shows the list @rows, which may be NULL, after the document's own: they can be looked at and
 * copied, but not changed. */
void rp_table_set_extra_rows(RpTable *self, RpNode *rows);
/* Marks @rows as playing, and keeps the first in sight during playback. */
void rp_table_set_playing(RpTable *self, GtkBitset *rows);

/* Inserts the list @rows, whose reference it takes, as one undo step, and selects them. Rows for a
 * map say what to call them under the key "name". */
void rp_table_insert(RpTable *self, guint position, RpNode *rows, const char *label);
/* Replaces each selected row by the new node that @change makes of it, as one undo step. */
void rp_table_change_selection(RpTable *self, RpNode *(*change)(RpNode *row), const char *label);
/* Moves the cursor to the kind's @column. */
void rp_table_set_cursor(RpTable *self, guint column);

G_END_DECLS
