/* The plain dialogs that every feature needs: choosing a file, and saying that something failed. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What to ask for. Every member but the title may be left out. */
typedef struct {
  const char *title;
  GtkFileChooserAction action;
  const char *accept_label;
  GFile *folder;           /* where to start */
  const char *name;        /* to suggest for a new file */
  const char *filter_name; /* such as "Images" */
  const char *suffixes;    /* for that filter, in any case: "png jpg" */
  gboolean allows_several; /* which are then heard one after another */
} RpFileRequest;

/* Hears the borrowed @file that was chosen. */
typedef void (*RpFileChosen)(GFile *file, gpointer owner);

/* Asks for a file, over the window of @parent. @on_chosen gets @owner, which is a GObject; it is
 * not called if the user cancels or @owner has been freed. */
void rp_dialog_choose_file(GtkWidget *parent, const RpFileRequest *request, RpFileChosen on_chosen,
                           gpointer owner);

/* Makes the window @dialog belong to the window of @parent, until it is closed. */
void rp_dialog_set_parent(gpointer dialog, gpointer parent);

/* Shows plain text over the window of @parent until it is dismissed. */
void rp_dialog_show_error(GtkWidget *parent, const char *heading, const char *message);

G_END_DECLS
