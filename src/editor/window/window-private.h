/* The inside of a window, which window.c and window-files.c share. */
#pragma once

#include "editor/session/draft.h"
#include "editor/session/file-watch.h"
#include "editor/window/notice-bar.h"
#include "editor/window/window.h"
#include "editor/window/workspace.h"

G_BEGIN_DECLS

struct _RpWindow {
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *project_tools;
  GtkWidget *open_button;
  GtkWidget *export_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *save_section;
  GMenuModel *export_menu;
  RpNoticeBar *notices;
  AdwToastOverlay *toasts;
  AdwToast *toast; /* weak: the one on show */
  AdwBin *page;

  RpSession *session;
  RpWorkspace *workspace;
  RpDraft *draft;
  GCancellable *opening;

  /* While the user is asked about unsaved changes */
  RpSession *next_session; /* NULL if the window is to close */
  gboolean leaves_once_saved;
  GtkWidget *question; /* weak */
};

/* Adds the actions that open and save, and takes over closing the window. */
void rp_window_install_file_actions(GtkWidgetClass *widget_class);
/* Lets the window take files by drop. */
void rp_window_accept_drops(RpWindow *self);

G_END_DECLS
