#include "editor/window/feature-shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/widgets/dialogs.h"

void
rp_feature_shortcuts_bind(GtkWindow *window)
{
  for (const RpFeature *const *feature = rp_features; *feature != NULL; feature++) {
    if ((*feature)->shortcuts != NULL)
      rp_shortcuts_bind_global(window, (*feature)->shortcuts);
  }
}

/* Without its own translations, GTK shows the names of keys raw, as in "Page_Down". */
static GtkWidget *
new_keys(const char *trigger)
{
  g_autofree char *accelerators = g_strdelimit(g_strdup(trigger), "|", ' ');
  GtkWidget *keys = g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", accelerators, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  for (GtkWidget *key = gtk_widget_get_first_child(keys); key != NULL;
       key = gtk_widget_get_next_sibling(key)) {
    if (GTK_IS_LABEL(key)) {
      g_autofree char *name = g_strdup(gtk_label_get_label(GTK_LABEL(key)));

      gtk_label_set_label(GTK_LABEL(key), g_strdelimit(name, "_", ' '));
    }
  }
  return keys;
}

static GtkWidget *
new_row(const RpShortcut *shortcut)
{
  GtkWidget *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(shortcut->title), NULL);

  adw_action_row_add_suffix(ADW_ACTION_ROW(row), new_keys(shortcut->trigger));
  return row;
}

static AdwPreferencesGroup *
new_group(const RpFeature *feature)
{
  g_autofree char *title = g_markup_escape_text(_(feature->title), -1);
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  for (const RpShortcut *shortcut = feature->shortcuts; shortcut->trigger != NULL; shortcut++)
    adw_preferences_group_add(group, new_row(shortcut));
  return group;
}

void
rp_feature_shortcuts_show(GtkWindow *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
  GtkWidget *window = g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"),
                                   "destroy-with-parent", TRUE, "default-height", 660, NULL);

  rp_dialog_set_parent(window, parent);
  for (const RpFeature *const *feature = rp_features; *feature != NULL; feature++) {
    if ((*feature)->shortcuts != NULL)
      adw_preferences_page_add(page, new_group(*feature));
  }
  gtk_widget_add_css_class(window, "shortcut-list");
  adw_preferences_window_add(ADW_PREFERENCES_WINDOW(window), page);
  gtk_window_present(GTK_WINDOW(window));
}
