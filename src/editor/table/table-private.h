/* What the files of the table share. */
#pragma once

#include "editor/table/table.h"

G_BEGIN_DECLS

struct _RpTable {
  GtkBox parent_instance;
  RpSession *session;
  const RpTableKind *kind;
  const char *section; /* what it follows, if anything */
  const char *key;
  char *path;
  RpNode *list;
  RpNode *extra_rows;
  RpColumn *columns;
  guint n_columns;
  GArray *order;   /* the index in the list of each row on show; NULL for the list's own order */
  int marked_tick; /* that the playing rows were last set at */
  gboolean publishing; /* the session's selection is being set from the row view's */

  /* Dragging rows */
  gboolean dragging;
  RpCellSpot pressed;
  graphene_point_t pointer;
  int drop_position; /* or -1 */

  /* Editing a cell */
  GtkWidget *editor; /* NULL while no cell is open */
  int tab_direction; /* of the Tab that is closing its list, or 0 */

  /* From the template */
  RpRowView *view;
  GtkOverlay *overlay;
  GtkWidget *editor_frame;
  GtkLabel *editor_label;
  GtkWidget *add_button;
  AdwButtonContent *add_content;
  GtkWidget *move_buttons;
  GtkBox *start_tools;
  GtkBox *end_tools;
  GtkWidget *empty_page;
  GtkLabel *empty_title;
  GtkLabel *empty_hint;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GMenu *own_menu;
};

/* Cells of a table: some rows on show, and a run of the row view's columns. */
typedef struct {
  GtkBitset *rows;
  guint first_column;
  guint last_column;
} RpRange;

/* table.c */

/* The indexes in the list of the selected rows, without the extra ones. The caller owns the set. */
GtkBitset *rp_table_dup_selected_indexes(RpTable *self);
/* Makes the row view's selection the session's. */
void rp_table_publish_selection(RpTable *self);
/* Makes @count rows from @first the session's selection. */
void rp_table_select_range(RpTable *self, guint first, guint count);
/* Whether the session's selection is within one of the rows. */
gboolean rp_table_has_selection(RpTable *self);
/* Emits "picked" for the cursor's row. */
void rp_table_announce_pick(RpTable *self);

/* table-cells.c */

/* Gives the row view its source and the kind's columns. */
void rp_table_add_columns(RpTable *self);
/* The title of @column, which the caller frees. */
char *rp_table_dup_title(RpTable *self, const RpColumn *column);
/* The path from @row to the value at @line of @column, or NULL if there is none. */
char *rp_table_locate_in_row(RpRow row, const RpColumn *column, guint line);
/* If the value at @path is one that every row can have, its key or its path from the row. */
char *rp_table_find_common_place(RpTable *self, const char *path);
/* The column at @index of the row view, or NULL for its margin. */
const RpColumn *rp_table_get_column(RpTable *self, guint index);
/* The path of the value at @spot, or NULL if there is none to edit. */
char *rp_table_locate(RpTable *self, RpCellSpot spot);
/* Hides the columns that no row uses. @old_list is the one they were last chosen for, or NULL. */
void rp_table_choose_columns(RpTable *self, const RpNode *old_list);

/* table-actions.c */

void rp_table_install_actions(GtkWidgetClass *widget_class);
/* Makes the keys and the menus work. */
void rp_table_set_up_actions(RpTable *self);
/* Enables the actions that suit the selection. */
void rp_table_update_actions(RpTable *self);
/* Gathers the selected rows before the row at @before. */
void rp_table_move_selection(RpTable *self, guint before);
/* Flips the switch at @path, which is in the cursor's row, in every selected row. */
void rp_table_toggle(RpTable *self, const char *path);

/* table-editing.c */

void rp_table_set_up_editing(RpTable *self);
/* Opens the cursor's cell. @typed, unless NULL, is the start of its new text. */
void rp_table_start_editing(RpTable *self, const char *typed);
void rp_table_stop_editing(RpTable *self);

/* table-clipboard.c */

/* Puts the list @rows on the clipboard, which keeps a reference. */
void rp_table_copy(RpTable *self, RpNode *rows);
/* Inserts the rows on the clipboard at @position, or pastes its cells, once they have been read. */
void rp_table_paste(RpTable *self, guint position);

/* table-ranges.c */

/* The marked range, or else the cursor's column in the selected rows. The caller owns the rows. */
RpRange rp_table_get_range(RpTable *self);
/* Whether copying is of that range, and not of whole rows. */
gboolean rp_table_copies_range(RpTable *self);
/* Lists, borrowed, the RpColumns on show from the row view's column @first to @last. */
GPtrArray *rp_table_list_columns(RpTable *self, guint first, guint last);
/* The text that is copied for a cell. The caller frees it. */
char *rp_table_spell_cell(RpRow row, const RpColumn *column);
void rp_table_copy_range(RpTable *self);

/* table-pasting.c */

/* Writes the cells of @text from the corner of @range on, as one undo step called @label. */
gboolean rp_table_paste_range(RpTable *self, const RpRange *range, const char *text,
                              const char *label, GError **error);

/* table-drag.c */

void rp_table_set_up_dragging(RpTable *self);

G_END_DECLS
