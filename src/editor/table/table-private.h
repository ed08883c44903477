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
  int marked_tick;     /* that the playing rows were last set at */
  gboolean publishing; /* the session's selection is being set from the row view's */

  /* Dragging rows */
  gboolean dragging;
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
  GtkBox *start_tools;
  GtkBox *end_tools;
  GtkWidget *empty_page;
  GtkLabel *empty_title;
  GtkLabel *empty_hint;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GMenu *own_menu;
};

/* table.c */

/* Makes @count rows from @first the session's selection. */
void rp_table_select_range(RpTable *self, guint first, guint count);
/* Whether the session's selection is within one of the rows. */
gboolean rp_table_has_selection(RpTable *self);
/* Emits "picked" for the cursor's row. */
void rp_table_announce_pick(RpTable *self);

/* table-cells.c */

/* Gives the row view its columns and its source. */
void rp_table_add_columns(RpTable *self);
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
/* Inserts the rows on the clipboard at @position, once they have been read. */
void rp_table_paste(RpTable *self, guint position);

/* table-drag.c */

void rp_table_set_up_dragging(RpTable *self);

G_END_DECLS
