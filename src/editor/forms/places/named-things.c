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
rp_thing_add_preset(GtkWidget *widget, RpSession *session, RpNames names, const char *preset,
                    const char *use)
{
  /* Translators: the name of a copy of a preset, as in "my-fire". */
  g_autofree char *name = g_strdup_printf(_("my-%s"), preset);
  g_autofree char *path = NULL;
  RpNode *value = rp_node_ref(rp_node_get(rp_built_ins_get(names), preset));
  RpNode *root = rp_edit_add(rp_session_get_root(session),
                             names == RP_NAMES_SKIN ? "/skins" : "/emitters", name, value, &path);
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

/* After the deletion that leads from @old_root to @root, the selection goes to a neighbor of the
 * thing at @path: the next that is left, or else the last. */
static char *
find_successor(RpNode *old_root, RpNode *root, const char *path)
{
  g_autofree char *map_path = rp_path_get_parent(path);
  const RpNode *old_map = rp_path_lookup(old_root, map_path);
  const RpNode *map = rp_path_lookup(root, map_path);
  guint n_before = 0;

  if (rp_node_get_kind(map) != RP_NODE_MAP)
    return rp_node_get_kind(old_map) == RP_NODE_MAP ? g_strdup(path) : rp_path_get_parent(map_path);
  for (int i = rp_path_find_row(path, map_path, old_map) - 1; i >= 0; i--)
    n_before += rp_node_get(map, rp_node_get_key(old_map, i)) != NULL;
  return rp_path_nth(map_path, map, MIN(n_before, rp_node_get_length(map) - 1));
}

static char *
describe_deletion(RpNode *root, GStrv paths)
{
  g_autofree char *name = rp_place_get_label(root, paths[0]);
  guint count = g_strv_length(paths);

  return count == 1
             ? g_strdup_printf(_("Delete “%s”"), name)
             : g_strdup_printf(ngettext("Delete %u Thing", "Delete %u Things", count), count);
}

static void
delete_now(RpSession *session, GStrv paths)
{
  RpNode *old_root = rp_session_get_root(session);
  RpNode *root = rp_node_ref(old_root);
  const char *selection = rp_session_get_selection(session);
  g_autofree char *label = describe_deletion(old_root, paths);
  g_autofree char *next = NULL;

  for (char **path = paths; *path != NULL; path++)
    rp_record_put_at(&root, *path, NULL);
  for (char **path = paths; *path != NULL && next == NULL; path++) {
    if (rp_path_is_within(selection, *path))
      next = find_successor(old_root, root, *path);
  }
  rp_session_commit_selecting(session, root, label, next != NULL ? next : selection);
}

static void
on_delete_confirmed(RpUses *uses)
{
  delete_now(uses->session, uses->paths);
}

static void
delete_or_ask(RpUses *uses)
{
  guint n_uses = uses->places->len;
  guint n_things = g_strv_length(uses->paths);
  g_autofree char *name = rp_path_get_leaf(uses->paths[0]);
  AdwMessageDialog *dialog;

  if (n_uses == 0) {
    delete_now(uses->session, uses->paths);
    return;
  }
  dialog = rp_uses_create_dialog(uses);
  if (n_things == 1)
    adw_message_dialog_format_heading(dialog, _("Delete “%s”?"), name);
  else
    adw_message_dialog_format_heading(
        dialog, ngettext("Delete %u Thing?", "Delete %u Things?", n_things), n_things);
  adw_message_dialog_format_body(
      dialog,
      n_things == 1 ? ngettext("%u place uses it, and will have to do without.",
                               "%u places use it, and will have to do without.", n_uses)
                    : ngettext("%u place uses them, and will have to do without.",
                               "%u places use them, and will have to do without.", n_uses),
      n_uses);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "delete", _("_Delete"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "close");
  g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(on_delete_confirmed), uses);
  gtk_window_present(GTK_WINDOW(dialog));
}

void
rp_things_delete(GtkWidget *widget, RpSession *session, GStrv paths)
{
  rp_uses_find(widget, session, paths, delete_or_ask);
}

void
rp_thing_delete(GtkWidget *widget, RpSession *session, const char *path)
{
  g_autofree char *kept_path = g_strdup(path);
  g_autofree char *parent = rp_path_get_parent(path);

  if (rp_node_get_kind(rp_path_lookup(rp_session_get_root(session), parent)) == RP_NODE_MAP)
    rp_things_delete(widget, session, (char *[]){ kept_path, NULL });
  else
    delete_now(session, (char *[]){ kept_path, NULL });
}

static void
show_uses(RpUses *uses)
{
  AdwMessageDialog *dialog = rp_uses_create_dialog(uses);
  guint n_uses = uses->places->len;
  g_autofree char *name = rp_path_get_leaf(uses->paths[0]);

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
  rp_uses_find(widget, session, (char *[]){ (char *)path, NULL }, show_uses);
}
