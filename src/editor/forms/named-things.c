#include "editor/forms/named-things.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/forms/place.h"
#include "editor/widgets/dialogs.h"
#include "model/edits.h"
#include "model/references.h"

#define MAX_USES_SHOWN 50

typedef struct {
  RpSession *session;
  char *path;
  GPtrArray *uses;
} Question;

static void
commit_new_thing(GtkWidget *widget, RpSession *session, RpNode *root, const char *label,
                 const char *path)
{
  /* The edit may remove @widget from its window. */
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));

  rp_session_commit_selecting(session, root, label, path);
  gtk_widget_activate_action(window, "win.reveal", "s", path);
  gtk_widget_activate_action(window, "win.rename", NULL);
}

void
rp_thing_add(GtkWidget *widget, RpSession *session, const char *map_path, const char *name,
             RpNode *value)
{
  g_autofree char *path = NULL;
  RpNode *root = rp_edit_add(rp_session_get_root(session), map_path, name, value, &path);

  commit_new_thing(widget, session, root, _("Add"), path);
}

void
rp_thing_duplicate(GtkWidget *widget, RpSession *session, const char *path)
{
  g_autofree char *new_path = NULL;
  RpNode *root = rp_edit_duplicate(rp_session_get_root(session), path, &new_path);

  commit_new_thing(widget, session, root, _("Duplicate"), new_path);
}

/* After a deletion, the selection goes to a neighbor of a thing of the project, and otherwise to
 * what held the thing. */
static char *
find_successor(RpNode *root, const char *path)
{
  g_autofree char *map_path = rp_path_get_parent(path);
  g_autofree char *owner = rp_path_get_parent(map_path);
  g_autofree char *name = rp_path_get_leaf(path);
  const RpNode *map = rp_path_lookup(root, map_path);
  guint index;

  if (*owner != '\0' || rp_node_get_length(map) < 2)
    return *owner != '\0' ? g_steal_pointer(&owner) : g_strdup(path);
  index = rp_node_find_key(map, name);
  return rp_path_join(
      map_path, rp_node_get_key(map, index + 1 < rp_node_get_length(map) ? index + 1 : index - 1),
      NULL);
}

static void
delete_now(RpSession *session, const char *path)
{
  RpNode *root = rp_session_get_root(session);
  const char *selection = rp_session_get_selection(session);
  g_autofree char *name = NULL;
  g_autofree char *label = NULL;
  g_autofree char *next = NULL;

  if (rp_path_lookup(root, path) == NULL)
    return;
  name = rp_place_get_label(root, path);
  label = g_strdup_printf(_("Delete “%s”"), name);
  next = rp_path_is_within(selection, path) ? find_successor(root, path) : g_strdup(selection);
  rp_session_commit_selecting(session, rp_path_replace(root, path, NULL), label, next);
}

static void
question_free(gpointer data)
{
  Question *question = data;

  g_object_unref(question->session);
  g_ptr_array_unref(question->uses);
  g_free(question->path);
  g_free(question);
}

static void
on_delete_confirmed(Question *question)
{
  delete_now(question->session, question->path);
}

static void
on_use_activated(GtkWindow *dialog, GtkListBoxRow *row)
{
  const Question *question = g_object_get_data(G_OBJECT(dialog), "question");

  gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(dialog)), "win.reveal", "s",
                             question->uses->pdata[gtk_list_box_row_get_index(row)]);
  gtk_window_close(dialog);
}

static GtkWidget *
new_use_list(GtkWidget *dialog, const Question *question)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (guint i = 0; i < MIN(question->uses->len, MAX_USES_SHOWN); i++) {
    g_autofree char *place =
        rp_place_describe(rp_session_get_root(question->session), question->uses->pdata[i]);

    gtk_list_box_append(GTK_LIST_BOX(list),
                        g_object_new(GTK_TYPE_LABEL, "label", place, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_MIDDLE, NULL));
  }
  gtk_widget_add_css_class(list, "navigation-sidebar");
  g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_use_activated), dialog);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height", 240,
                      "width-request", 360, NULL);
}

/* Takes @uses. */
static AdwMessageDialog *
new_use_dialog(GtkWidget *widget, RpSession *session, const char *path, GPtrArray *uses)
{
  GtkWidget *dialog = adw_message_dialog_new(NULL, NULL, NULL);
  Question *question = g_new(Question, 1);

  rp_dialog_set_parent(dialog, widget);
  *question = (Question){ g_object_ref(session), g_strdup(path), uses };
  g_object_set_data_full(G_OBJECT(dialog), "question", question, question_free);
  if (uses->len > 0)
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), new_use_list(dialog, question));
  g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(on_delete_confirmed), question);
  return ADW_MESSAGE_DIALOG(dialog);
}

static void
ask_to_delete(GtkWidget *widget, RpSession *session, const char *path, GPtrArray *uses)
{
  AdwMessageDialog *dialog = new_use_dialog(widget, session, path, uses);
  g_autofree char *name = rp_path_get_leaf(path);

  adw_message_dialog_format_heading(dialog, _("Delete “%s”?"), name);
  adw_message_dialog_format_body(dialog,
                                 ngettext("%u place uses it, and will have to do without.",
                                          "%u places use it, and will have to do without.",
                                          uses->len),
                                 uses->len);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "delete", _("_Delete"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "close");
  gtk_window_present(GTK_WINDOW(dialog));
}

void
rp_thing_delete(GtkWidget *widget, RpSession *session, const char *path)
{
  g_autofree char *kept_path = g_strdup(path);
  g_autofree char *parent = rp_path_get_parent(path);
  RpNode *root = rp_session_get_root(session);
  g_autoptr(GPtrArray) uses = rp_node_get_kind(rp_path_lookup(root, parent)) == RP_NODE_MAP
                                  ? rp_references_find_usages(root, path)
                                  : NULL;

  if (uses != NULL && uses->len > 0)
    ask_to_delete(widget, session, path, g_steal_pointer(&uses));
  else
    delete_now(session, kept_path);
}

void
rp_thing_show_uses(GtkWidget *widget, RpSession *session, const char *path)
{
  GPtrArray *uses = rp_references_find_usages(rp_session_get_root(session), path);
  AdwMessageDialog *dialog = new_use_dialog(widget, session, path, uses);
  g_autofree char *name = rp_path_get_leaf(path);

  adw_message_dialog_format_heading(dialog, _("Uses of “%s”"), name);
  if (uses->len == 0)
    adw_message_dialog_set_body(dialog, _("Nothing uses it."));
  else
    adw_message_dialog_format_body(
        dialog, ngettext("%u place uses it.", "%u places use it.", uses->len), uses->len);
  adw_message_dialog_add_response(dialog, "close", _("_Close"));
  gtk_window_present(GTK_WINDOW(dialog));
}
