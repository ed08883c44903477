#include "editor/sidebar/sidebar-row.h"

#include <glib/gi18n.h>

#include "editor/forms/places/place.h"
#include "editor/forms/places/problem-label.h"
#include "editor/sidebar/folds.h"
#include "editor/sidebar/outline.h"
#include "editor/widgets/widget.h"
#include "model/document/built-ins.h"
#include "model/document/value.h"
#include "model/fields/types.h"

struct _RpSidebarRow {
  GtkBox parent_instance;
  RpSession *session;
  char *path;
  RpRowKind kind;
  GtkLabel *label;
  GtkLabel *detail;      /* of a match */
  RpProblemLabel *badge; /* of a thing */
};

G_DEFINE_FINAL_TYPE(RpSidebarRow, rp_sidebar_row, GTK_TYPE_BOX)

RpRowKind
rp_row_kind_for_path(const char *path)
{
  guint depth = 0;

  for (const char *c = path; *c != '\0'; c++)
    depth += *c == '/';
  if (depth == 0)
    return g_str_equal(path, RP_OUTLINE_MATCHES) ? RP_ROW_HEADING : RP_ROW_SETTINGS;
  return depth == 1 ? RP_ROW_SECTION : depth == 2 ? RP_ROW_THING : RP_ROW_MATCH;
}

static GtkLabel *
append_label(GtkBox *box, const char *text)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                  "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  gtk_box_append(box, label);
  return GTK_LABEL(label);
}

static void
add_menu_item(GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

  g_menu_item_set_action_and_target(item, action, target != NULL ? "s" : NULL, target);
  g_menu_append_item(menu, item);
}

static void
add_built_ins(GMenu *menu, RpNames names, const char *action, const char *heading)
{
  const RpNode *things = rp_built_ins_get(names);
  g_autoptr(GMenu) section = g_menu_new();

  for (guint i = 0; i < rp_node_get_length(things); i++)
    add_menu_item(section, rp_node_get_key(things, i), action, rp_node_get_key(things, i));
  g_menu_append_section(menu, heading, G_MENU_MODEL(section));
}

static void
make_add_menu(GtkMenuButton *button, gpointer user_data)
{
  const RpField *section = user_data;
  g_autoptr(GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model(button) != NULL)
    return;
  menu = g_menu_new();
  if (section->keys == RP_NAMES_MOVE) {
    add_menu_item(menu, _("_New Move"), "sidebar.add", section->key);
    add_built_ins(menu, RP_NAMES_MOVE, "sidebar.copy-built-in", _("Copy a Built-in Move"));
  } else if (section->keys == RP_NAMES_SPRITE) {
    add_menu_item(menu, _("_Import Art…"), "sprites.import", NULL);
    add_menu_item(menu, _("Import Art _Folder…"), "sprites.import-folder", NULL);
    add_menu_item(menu, _("_New Sprite"), "sidebar.add", section->key);
  }
  /* The first emitter comes from among the sprites, since its own section is not yet in sight. */
  if (section->keys != RP_NAMES_MOVE) {
    add_menu_item(menu, _("Import _Emitter…"), "emitters.import", NULL);
    add_built_ins(menu, RP_NAMES_EMITTER, "sidebar.add-emitter", _("New Particle Emitter"));
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *
new_add_button(const RpField *section)
{
  /* Translators: with a kind of thing, as in "Add Battle". */
  g_autofree char *label = g_strdup_printf(_("Add %s"), _(section->type->label));
  gboolean has_menu = rp_built_ins_get(section->keys) != NULL || section->keys == RP_NAMES_SPRITE;
  GtkWidget *button =
      g_object_new(has_menu ? GTK_TYPE_MENU_BUTTON : GTK_TYPE_BUTTON, "icon-name",
                   "list-add-symbolic", "has-frame", FALSE, "tooltip-text", label, NULL);

  rp_widget_set_accessible_label(button, label);
  if (has_menu) {
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_add_menu, (gpointer)section,
                                          NULL);
  } else {
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", section->key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "sidebar.add");
  }
  return button;
}

static const RpField *
get_section(RpSidebarRow *self)
{
  return rp_type_find_field(&rp_project_type, self->path + 1);
}

static void
build_section(RpSidebarRow *self)
{
  const RpField *section = get_section(self);

  gtk_box_append(GTK_BOX(self), gtk_image_new());
  append_label(GTK_BOX(self), _(section->label));
  gtk_box_append(GTK_BOX(self), new_add_button(section));
}

static void
build_match(RpSidebarRow *self)
{
  self->label = append_label(GTK_BOX(self), "");
  self->detail = append_label(GTK_BOX(self), "");
  gtk_widget_add_css_class(GTK_WIDGET(self->detail), "detail");
}

static void
build_settings(RpSidebarRow *self)
{
  gtk_box_append(GTK_BOX(self), gtk_image_new_from_icon_name("emblem-system-symbolic"));
  append_label(GTK_BOX(self), _("Project Settings"));
}

static void
build_heading(RpSidebarRow *self)
{
  gtk_box_append(GTK_BOX(self), gtk_image_new_from_icon_name("edit-find-symbolic"));
  append_label(GTK_BOX(self), _("Found Within"));
}

static void
build_thing(RpSidebarRow *self)
{
  self->label = append_label(GTK_BOX(self), "");
  self->badge = g_object_new(RP_TYPE_PROBLEM_LABEL, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->badge));
}

static void
rebuild(RpSidebarRow *self)
{
  static const struct {
    void (*build)(RpSidebarRow *self);
    const char *css_class;
    GtkOrientation orientation;
  } kinds[] = {
    [RP_ROW_SETTINGS] = { build_settings, "section" },
    [RP_ROW_HEADING] = { build_heading, "section" },
    [RP_ROW_SECTION] = { build_section, "section" },
    [RP_ROW_THING] = { build_thing, "thing" },
    [RP_ROW_MATCH] = { build_match, "match", GTK_ORIENTATION_VERTICAL },
  };

  rp_box_remove_all(GTK_BOX(self));
  gtk_widget_set_css_classes(GTK_WIDGET(self),
                             (const char *[]){ kinds[self->kind].css_class, NULL });
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), kinds[self->kind].orientation);
  kinds[self->kind].build(self);
}

static void
show_match(RpSidebarRow *self)
{
  RpNode *root = rp_session_get_root(self->session);
  const RpNode *node = rp_path_lookup(root, self->path);
  g_autofree char *place = rp_place_describe_within_section(root, self->path);
  g_autofree char *text =
      rp_node_get_kind(node) < RP_NODE_LIST ? rp_value_format(node) : rp_path_get_leaf(self->path);

  gtk_label_set_label(self->label, text);
  gtk_label_set_label(self->detail, place);
}

void
rp_sidebar_row_bind(RpSidebarRow *self, const char *path)
{
  RpRowKind old_kind = self->kind;
  /* The list binds a row again when it is selected. If that took away the label under the pointer,
   * the row would look pressed for good. */
  gboolean is_another = g_strcmp0(self->path, path) != 0;

  g_free(self->path);
  self->path = g_strdup(path);
  self->kind = rp_row_kind_for_path(path);
  if (is_another && (self->kind < RP_ROW_THING || self->kind != old_kind))
    rebuild(self);
  if (self->kind == RP_ROW_THING) {
    g_autofree char *name = rp_path_get_leaf(path);

    gtk_label_set_text(self->label, name);
    rp_problem_label_bind(self->badge, self->session, path, RP_PROBLEMS_BADGE);
  }
  rp_sidebar_row_refresh(self);
}

void
rp_sidebar_row_refresh(RpSidebarRow *self)
{
  if (self->kind == RP_ROW_SECTION)
    gtk_image_set_from_icon_name(
        GTK_IMAGE(gtk_widget_get_first_child(GTK_WIDGET(self))),
        rp_folds_contain(self->session, self->path + 1) ? "pan-end-symbolic" : "pan-down-symbolic");
  else if (self->kind == RP_ROW_MATCH)
    show_match(self);
}

static char *
describe(RpSidebarRow *self)
{
  if (self->kind == RP_ROW_SECTION)
    return g_strdup(_(get_section(self)->help));
  if (self->kind == RP_ROW_MATCH)
    return rp_place_describe(rp_session_get_root(self->session), self->path);
  if (self->kind == RP_ROW_THING && pango_layout_is_ellipsized(gtk_label_get_layout(self->label)))
    return g_strdup(gtk_label_get_text(self->label));
  return NULL;
}

static gboolean
rp_sidebar_row_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  g_autofree char *text = describe(RP_SIDEBAR_ROW(widget));

  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

const char *
rp_sidebar_row_get_path(RpSidebarRow *self)
{
  return self->path;
}

GtkWidget *
rp_sidebar_row_new(RpSession *session)
{
  RpSidebarRow *self = g_object_new(RP_TYPE_SIDEBAR_ROW, "spacing", 3, "has-tooltip", TRUE, NULL);

  self->session = g_object_ref(session);
  return GTK_WIDGET(self);
}

static void
rp_sidebar_row_finalize(GObject *object)
{
  RpSidebarRow *self = RP_SIDEBAR_ROW(object);

  g_object_unref(self->session);
  g_free(self->path);
  G_OBJECT_CLASS(rp_sidebar_row_parent_class)->finalize(object);
}

static void
rp_sidebar_row_class_init(RpSidebarRowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_sidebar_row_finalize;
  GTK_WIDGET_CLASS(klass)->query_tooltip = rp_sidebar_row_query_tooltip;
}

static void
rp_sidebar_row_init(RpSidebarRow *self)
{
}
