/* What the files of the sidebar share. */
#pragma once

#include "editor/sidebar/outline.h"
#include "editor/sidebar/sidebar.h"
#include "editor/widgets/paced-list.h"

G_BEGIN_DECLS

struct _RpSidebar {
  GtkBox parent_instance;
  GtkEditable *search;
  GtkMenuButton *add_button;
  GtkWidget *no_matches;
  GtkWidget *list;
  GtkWidget *context_menu; /* the latest, or NULL */

  RpSession *session;
  RpPacedList *paths;
  GtkSelectionModel *selection;
  GCancellable *searching;
  gboolean is_new_search; /* the list shows from the top, or else where the selection is */
  gboolean is_following;  /* the list's selection is being brought into step with the session's */
  GStrv wanted;           /* the things to select as their rows arrive, or NULL */
  GStrv sounds;
  GCancellable *listing; /* those */

  /* While something is dragged over the list */
  GtkWidget *drop_row; /* weak */
  double drop_y;
  guint scroll_callback;
};

/* sidebar.c */

void rp_sidebar_refresh(RpSidebar *self);
void rp_sidebar_set_folded(RpSidebar *self, const char *heading, gboolean is_folded);
/* The selected rows of @kind, in order. */
GStrv rp_sidebar_list_selected(RpSidebar *self, RpRowKind kind);
/* Borrows the first selected row, or returns NULL. */
const char *rp_sidebar_get_first_selected(RpSidebar *self);
/* Commits @root, which it takes, and selects the things at @paths, of which there is at least one.
 */
void rp_sidebar_commit_selecting(RpSidebar *self, RpNode *root, const char *label, GStrv paths);

/* sidebar-actions.c */

void rp_sidebar_install_actions(GtkWidgetClass *widget_class);
void rp_sidebar_bind_keys(RpSidebar *self);
/* Opens the menu for the selection at a point of @row. */
void rp_sidebar_open_menu(RpSidebar *self, GtkWidget *row, double x, double y);

/* sidebar-folders.c */

void rp_sidebar_move_to_folder(RpSidebar *self, GStrv paths, const char *folder);
/* The next three act on the selection. */
void rp_sidebar_ask_for_new_folder(RpSidebar *self);
void rp_sidebar_ask_to_rename_folder(RpSidebar *self);
/* What the folder held goes to the one above it. */
void rp_sidebar_remove_folder(RpSidebar *self);
/* Adds to @menu a submenu of the folders of @section, if it has any. */
void rp_sidebar_offer_folders(RpSidebar *self, const RpField *section, GMenu *menu);

/* sidebar-clipboard.c */

void rp_sidebar_copy(RpSidebar *self, GStrv paths);
void rp_sidebar_paste(RpSidebar *self);

/* sidebar-drag.c */

void rp_sidebar_set_up_dragging(RpSidebar *self);

G_END_DECLS
