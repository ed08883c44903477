#include "editor/forms/places/named-things.h"

#include <glib/gi18n.h>

#include "editor/forms/places/place.h"
#include "editor/forms/places/uses.h"
#include "model/document/built-ins.h"
#include "model/editing/edits.h"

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
rp_thing_add_emitter(GtkWidget *widget, RpSession *session, const char *preset, const char *use)
{
  /* Translators: the name of a copy of a preset, as in "my-fire". */
  g_autofree char *name = g_strdup_printf(_("my-%s"), preset);
  g_autofree char *path = NULL;
  RpNode *value = rp_node_ref(rp_node_get(rp_built_ins_get(RP_NAMES_EMITTER), preset));
  RpNode *root = rp_edit_add(rp_session_get_root(session), "/emitters", name, value, &path);
  g_autofree char *unique = rp_path_get_leaf(path);

  if (use != NULL)
    rp_record_put_at(&root, use, rp_node_new_text(unique));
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
on_delete_confirmed(RpUses *uses)
{
  delete_now(uses->session, uses->path);
}

static void
delete_or_ask(RpUses *uses)
{
  guint n_uses = uses->places->len;
  g_autofree char *name = rp_path_get_leaf(uses->path);
  AdwMessageDialog *dialog;

  if (n_uses == 0) {
    delete_now(uses->session, uses->path);
    return;
  }
  dialog = rp_uses_create_dialog(uses);
  adw_message_dialog_format_heading(dialog, _("Delete “%s”?"), name);
  adw_message_dialog_format_body(dialog,
                                 ngettext("%u place uses it, and will have to do without.",
                                          "%u places use it, and will have to do without.", n_uses),
                                 n_uses);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "delete", _("_Delete"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "close");
  g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(on_delete_confirmed), uses);
  gtk_window_present(GTK_WINDOW(dialog));
}

void
rp_thing_delete(GtkWidget *widget, RpSession *session, const char *path)
{
  g_autofree char *kept_path = g_strdup(path);
  g_autofree char *parent = rp_path_get_parent(path);

  if (rp_node_get_kind(rp_path_lookup(rp_session_get_root(session), parent)) == RP_NODE_MAP)
    rp_uses_find(widget, session, path, delete_or_ask);
  else
    delete_now(session, kept_path);
}

static void
show_uses(RpUses *uses)
{
  AdwMessageDialog *dialog = rp_uses_create_dialog(uses);
  guint n_uses = uses->places->len;
  g_autofree char *name = rp_path_get_leaf(uses->path);

  adw_message_dialog_format_heading(dialog, _("Uses of “%s”"), name);
  if (n_uses == 0)
    adw_message_dialog_set_body(dialog, _("Nothing uses it."));
  else
    adw_message_dialog_format_body(
        dialog, ngettext("%u place uses it.", "%u places use it.", n_uses), n_uses);
  adw_message_dialog_add_response(dialog, "close", _("_Close"));
  gtk_window_present(GTK_WINDOW(dialog));
}

void
rp_thing_show_uses(GtkWidget *widget, RpSession *session, const char *path)
{
  rp_uses_find(widget, session, path, show_uses);
}
