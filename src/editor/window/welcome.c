#include "editor/window/welcome.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/session/examples.h"
#include "editor/session/state-file.h"
#include "editor/session/storage.h"
#include "editor/widgets/widget.h"

#define MAX_RECENT_SHOWN 5

struct _RpWelcome {
  AdwBin parent_instance;
  GtkWidget *examples_group;
  GtkBox *examples;
  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE(RpWelcome, rp_welcome, ADW_TYPE_BIN)

typedef struct {
  const char *name;
  const char *title;
  const char *about;
} Example;

/* From the simplest to the richest. */
static const Example examples[] = {
  { "duel", N_("Duel"), N_("Play a server’s commands") },
  { "cards", N_("Cards"), N_("Two state machines in real time") },
  { "raid", N_("Raid"), N_("Three against three, choreographed") },
  { "boss", N_("Boss"), N_("A machine with phases") },
  { "walk", N_("Walk"), N_("Eight directions on a grid") },
  { "siege", N_("Siege"), N_("A whole game’s battle") },
};

/* A remote file is taken on trust, since asking for it could stall the window. */
static gboolean
is_gone(GFile *file)
{
  return g_file_is_native(file) && !g_file_query_exists(file, NULL);
}

static void
open_on_click(gpointer widget, const char *action, GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);

  gtk_actionable_set_action_target(widget, "s", uri);
  gtk_actionable_set_action_name(widget, action);
}

static void
add_example(RpWelcome *self, const Example *example)
{
  g_autoptr(GFile) file = rp_examples_get_project(example->name);
  g_autoptr(GFile) thumbnail = g_file_resolve_relative_path(file, "../" RP_EXAMPLE_THUMBNAIL);
  g_autoptr(GtkBuilder) builder = NULL;
  GObject *card;

  if (is_gone(file))
    return;
  builder = gtk_builder_new_from_resource(RP_RESOURCE_PATH "window/example-card.ui");
  card = gtk_builder_get_object(builder, "card");
  g_object_set(gtk_builder_get_object(builder, "picture"), "file", thumbnail, NULL);
  g_object_set(gtk_builder_get_object(builder, "title"), "label", _(example->title), NULL);
  g_object_set(gtk_builder_get_object(builder, "about"), "label", _(example->about), NULL);
  rp_widget_set_accessible_label(card, _(example->title));
  open_on_click(card, "win.open-copy", file);
  gtk_box_append(self->examples, GTK_WIDGET(card));
  gtk_widget_set_visible(self->examples_group, TRUE);
}

static gboolean
add_recent(RpWelcome *self, const char *uri)
{
  g_autoptr(GFile) file = g_file_new_for_uri(uri);
  g_autofree char *name = rp_project_get_name(file);
  g_autofree char *place = g_file_get_parse_name(file);
  GtkWidget *row;

  if (is_gone(file))
    return FALSE;
  row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines",
                     1, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), name);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                            g_object_new(GTK_TYPE_LABEL, "label", place, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                                         (const char *[]){ "dim-label", NULL }, NULL));
  open_on_click(row, "win.open-file", file);
  adw_preferences_group_add(self->recent, row);
  gtk_widget_set_visible(GTK_WIDGET(self->recent), TRUE);
  return TRUE;
}

static void
add_menu_item(GMenu *menu, const char *name, const char *action, GFile *file)
{
  g_autoptr(GString) label = g_string_new(name);
  g_autofree char *uri = g_file_get_uri(file);
  g_autoptr(GMenuItem) item = NULL;

  if (is_gone(file))
    return;
  g_string_replace(label, "_", "__", 0);
  item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target(item, action, "s", uri);
  g_menu_append_item(menu, item);
}

GMenuModel *
rp_welcome_build_menu(void)
{
  g_auto(GStrv) uris = rp_state_list_recent();
  g_autoptr(GMenu) recent = g_menu_new();
  g_autoptr(GMenu) copies = g_menu_new();
  GMenu *menu = g_menu_new();

  for (char **uri = uris; *uri != NULL; uri++) {
    g_autoptr(GFile) file = g_file_new_for_uri(*uri);
    g_autofree char *name = rp_project_get_name(file);

    add_menu_item(recent, name, "win.open-file", file);
  }
  for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autoptr(GFile) file = rp_examples_get_project(examples[i].name);

    add_menu_item(copies, _(examples[i].title), "win.open-copy", file);
  }
  g_menu_append_section(menu, _("Recent Projects"), G_MENU_MODEL(recent));
  g_menu_append_section(menu, _("Examples"), G_MENU_MODEL(copies));
  return G_MENU_MODEL(menu);
}

GtkWidget *
rp_welcome_new(void)
{
  return g_object_new(RP_TYPE_WELCOME, NULL);
}

static void
rp_welcome_class_init(RpWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "window/welcome.ui");
  gtk_widget_class_bind_template_child(widget_class, RpWelcome, examples_group);
  gtk_widget_class_bind_template_child(widget_class, RpWelcome, examples);
  gtk_widget_class_bind_template_child(widget_class, RpWelcome, recent);
}

static void
rp_welcome_init(RpWelcome *self)
{
  g_auto(GStrv) uris = rp_state_list_recent();
  guint n_shown = 0;

  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(examples); i++)
    add_example(self, &examples[i]);
  for (char **uri = uris; *uri != NULL && n_shown < MAX_RECENT_SHOWN; uri++)
    n_shown += add_recent(self, *uri);
}
