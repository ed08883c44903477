#include "editor/forms/places/uses.h"

#include "editor/forms/places/place.h"
#include "editor/widgets/dialogs.h"
#include "model/editing/references.h"

#define MAX_SHOWN 50
/* More things than this may span every section, and each of those takes a pass. */
#define FEW_THINGS 16

static void
uses_clear(gpointer data)
{
  RpUses *uses = data;

  g_clear_weak_pointer(&uses->window);
  g_object_unref(uses->session);
  rp_node_unref(uses->root);
  g_ptr_array_unref(uses->places);
  g_strfreev(uses->paths);
}

static void
uses_unref(gpointer uses)
{
  g_rc_box_release_full(uses, uses_clear);
}

static gboolean
is_within_any(const char *path, GHashTable *ancestors)
{
  g_autofree char *parent = rp_path_get_parent(path);

  return g_hash_table_contains(ancestors, path) ||
         (*path != '\0' && is_within_any(parent, ancestors));
}

/* Takes one pass for the run of things from @first that share a map. Returns where that ends. */
static char **
find_in_map(RpUses *uses, char **first, GHashTable *things)
{
  g_autofree char *map_path = rp_path_get_parent(*first);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) found = NULL;
  char **end = first;

  while (*end != NULL && rp_path_is_within(*end, map_path))
    g_hash_table_add(names, rp_path_get_leaf(*end++));
  found = rp_references_find_all_usages(uses->root, map_path, names);
  for (char **path = first; path < end; path++) {
    g_autofree char *name = rp_path_get_leaf(*path);
    const GPtrArray *places = g_hash_table_lookup(found, name);

    for (guint i = 0; i < places->len; i++) {
      if (!is_within_any(places->pdata[i], things))
        g_ptr_array_add(uses->places, g_strdup(places->pdata[i]));
    }
  }
  return end;
}

static void
find_in_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr(GHashTable) things = g_hash_table_new(g_str_hash, g_str_equal);
  RpUses *uses = data;

  for (char **path = uses->paths; *path != NULL; path++)
    g_hash_table_add(things, *path);
  for (char **path = uses->paths; *path != NULL;)
    path = find_in_map(uses, path, things);
  g_task_return_boolean(task, TRUE);
}

static void
on_searched(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpUses *uses = user_data;

  if (uses->window != NULL && gtk_widget_get_mapped(uses->window)) {
    if (uses->root == rp_session_get_root(uses->session))
      uses->on_found(uses);
    else
      rp_uses_find(uses->window, uses->session, uses->paths, uses->on_found);
  }
  uses_unref(uses);
}

void
rp_uses_find(GtkWidget *widget, RpSession *session, GStrv paths, RpUsesFound on_found)
{
  RpUses *uses = g_rc_box_new(RpUses);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_searched, uses);

  *uses = (RpUses){ NULL,
                    g_object_ref(session),
                    rp_node_ref(rp_session_get_root(session)),
                    g_strdupv(paths),
                    g_ptr_array_new_with_free_func(g_free),
                    on_found };
  g_set_weak_pointer(&uses->window, GTK_WIDGET(gtk_widget_get_root(widget)));
  g_task_set_task_data(task, uses, NULL);
  if (g_strv_length(paths) > FEW_THINGS)
    g_task_run_in_thread(task, find_in_task);
  else
    rp_session_run_pass(session, task, find_in_task);
}

static void
on_use_activated(GtkWindow *dialog, GtkListBoxRow *row)
{
  const RpUses *uses = g_object_get_data(G_OBJECT(dialog), "uses");

  gtk_widget_activate_action(uses->window, "win.reveal", "s",
                             uses->places->pdata[gtk_list_box_row_get_index(row)]);
  gtk_window_close(dialog);
}

static GtkWidget *
new_use_list(GtkWidget *dialog, RpUses *uses)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (guint i = 0; i < MIN(uses->places->len, MAX_SHOWN); i++) {
    g_autofree char *place = rp_place_describe(uses->root, uses->places->pdata[i]);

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

AdwMessageDialog *
rp_uses_create_dialog(RpUses *uses)
{
  GtkWidget *dialog = adw_message_dialog_new(NULL, NULL, NULL);

  rp_dialog_set_parent(dialog, uses->window);
  g_object_set_data_full(G_OBJECT(dialog), "uses", g_rc_box_acquire(uses), uses_unref);
  if (uses->places->len > 0)
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), new_use_list(dialog, uses));
  return ADW_MESSAGE_DIALOG(dialog);
}
