/* Making, renaming and removing the sidebar's folders, and putting things into them. */
#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/sidebar/folds.h"
#include "editor/sidebar/sidebar-private.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/widget.h"
#include "model/editing/folders.h"

static RpNode *
get_root(RpSidebar *self)
{
  return rp_session_get_root(self->session);
}

void
rp_sidebar_move_to_folder(RpSidebar *self, GStrv paths, const char *folder)
{
  rp_session_commit(self->session, rp_folders_put(get_root(self), paths, folder),
                    _("Move to Folder"), NULL);
}

/* What was in the folder of @row is then in @new_folder. */
static void
replace_folder(RpSidebar *self, const char *row, const char *new_folder, const char *label)
{
  const RpField *section = rp_outline_get_section(row);
  g_autofree char *folder = rp_outline_get_folder(get_root(self), row);

  rp_session_commit(self->session,
                    rp_folders_rename(get_root(self), section->key, folder, new_folder), label,
                    NULL);
}

void
rp_sidebar_remove_folder(RpSidebar *self)
{
  g_autofree char *row = g_strdup(rp_sidebar_get_first_selected(self));
  g_autofree char *folder = rp_outline_get_folder(get_root(self), row);
  g_autofree char *parent = rp_path_get_parent(folder);

  replace_folder(self, row, parent, _("Remove Folder"));
}

/* Asking for a name */

/* The folder that has been typed into @dialog, or NULL if that is blank. */
static char *
read_folder(AdwMessageDialog *dialog)
{
  g_autofree char *folder = rp_folder_from_text(
      gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog))));

  return *folder != '\0' ? g_steal_pointer(&folder) : NULL;
}

static void
on_new_folder_named(RpSidebar *self, const char *response, AdwMessageDialog *dialog)
{
  g_auto(GStrv) things = rp_sidebar_list_selected(self, RP_ROW_THING);
  const RpField *section = rp_outline_get_section(g_object_get_data(G_OBJECT(dialog), "row"));
  g_autofree char *folder = read_folder(dialog);

  if (folder != NULL && things[0] != NULL)
    rp_sidebar_move_to_folder(self, things, folder);
  else if (folder != NULL)
    rp_session_commit(self->session, rp_folders_add(get_root(self), section->key, folder),
                      _("New Folder"), NULL);
}

static void
on_folder_renamed(RpSidebar *self, const char *response, AdwMessageDialog *dialog)
{
  const char *row = g_object_get_data(G_OBJECT(dialog), "row");
  const RpField *section = rp_outline_get_section(row);
  g_autofree char *folder = read_folder(dialog);
  g_autofree char *new_row = folder != NULL ? rp_outline_name_folder(section, folder) : NULL;

  if (folder == NULL)
    return;
  rp_folds_set(self->session, new_row, rp_folds_contain(self->session, row));
  replace_folder(self, row, folder, _("Rename Folder"));
}

/* Asks about @row. The entry starts as @text, with what follows its last slash selected. */
static void
ask(RpSidebar *self, const char *row, const char *heading, const char *verb, const char *text,
    GCallback on_named)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      NULL, heading, _("A slash puts one folder within another, as in Heroes/Fire.")));
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE,
                                  "truncate-multiline", TRUE, NULL);
  const char *slash = strrchr(text, '/');

  rp_dialog_set_parent(dialog, self);
  g_object_set_data_full(G_OBJECT(dialog), "row", g_strdup(row), g_free);
  rp_widget_set_accessible_label(entry, _("Folder name"));
  adw_message_dialog_set_extra_child(dialog, entry);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "accept", verb, NULL);
  adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "accept");
  g_signal_connect_object(dialog, "response::accept", on_named, self, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(entry);
  gtk_editable_select_region(
      GTK_EDITABLE(entry), slash != NULL ? (int)g_utf8_pointer_to_offset(text, slash + 1) : 0, -1);
}

void
rp_sidebar_ask_for_new_folder(RpSidebar *self)
{
  g_auto(GStrv) things = rp_sidebar_list_selected(self, RP_ROW_THING);
  const char *row = things[0] != NULL ? things[0] : rp_sidebar_get_first_selected(self);
  g_autofree char *parent = rp_outline_get_folder(get_root(self), row);
  g_autofree char *start = g_strconcat(parent, *parent != '\0' ? "/" : "", NULL);

  ask(self, row, things[0] != NULL ? _("New Folder for the Selection") : _("New Folder"),
      _("C_reate"), start, G_CALLBACK(on_new_folder_named));
}

void
rp_sidebar_ask_to_rename_folder(RpSidebar *self)
{
  const char *row = rp_sidebar_get_first_selected(self);
  g_autofree char *folder = rp_outline_get_folder(get_root(self), row);

  ask(self, row, _("Rename Folder"), _("_Rename"), folder, G_CALLBACK(on_folder_renamed));
}

/* The menu */

static void
offer_folder(GMenu *menu, const char *folder)
{
  g_autoptr(GString) label = g_string_new(folder);

  g_string_replace(label, "_", "__", 0);
  rp_menu_add_item(menu, label->str, "sidebar.move", folder);
}

void
rp_sidebar_offer_folders(RpSidebar *self, const RpField *section, GMenu *menu)
{
  g_auto(GStrv) rows = rp_outline_list(get_root(self), &(RpOutlineExtras){ 0 });
  g_autoptr(GMenu) folders = g_menu_new();

  for (char **row = rows; *row != NULL; row++) {
    if (rp_outline_get_kind(*row) == RP_ROW_FOLDER && rp_outline_get_section(*row) == section)
      offer_folder(folders, strchr(*row, '/') + 1);
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(folders)) == 0)
    return;
  rp_menu_add_item(folders, _("_No Folder"), "sidebar.move", "");
  g_menu_append_submenu(menu, _("_Move to Folder"), G_MENU_MODEL(folders));
}
