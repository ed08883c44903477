#include "editor/sidebar/sidebar-row.h"

#include <glib/gi18n.h>

#include "editor/forms/places/place.h"
#include "editor/forms/places/problem-label.h"
#include "editor/pane.h"
#include "editor/previews/thumbnail.h"
#include "editor/sidebar/add-button.h"
#include "editor/sidebar/folds.h"
#include "editor/sidebar/outline.h"
#include "editor/widgets/widget.h"
#include "model/document/value.h"

#define THUMBNAIL_SIZE 22
#define INDENT 10

struct _RpSidebarRow {
  GtkBox parent_instance;
  RpSession *session;
  char *path;
  RpRowKind kind;
  GtkLabel *label;
  GtkLabel *detail;      /* of a match */
  RpProblemLabel *badge; /* of a thing */
  RpThumbnail *thumbnail;
};

G_DEFINE_FINAL_TYPE(RpSidebarRow, rp_sidebar_row, GTK_TYPE_BOX)

static GtkLabel *
append_label(GtkBox *box, const char *text)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                  "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  gtk_box_append(box, label);
  return GTK_LABEL(label);
}

static void
show_table(RpSidebarRow *self)
{
  const char *key = rp_outline_get_section(self->path)->key;
  const RpNode *things = rp_node_get(rp_session_get_root(self->session), key);
  g_autofree char *open = rp_session_dup_open_path(self->session, key);
  g_autofree char *first = rp_path_join("", key, rp_node_get_key(things, 0), NULL);
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));

  if (open == NULL)
    rp_session_select(self->session, first);
  gtk_widget_activate_action(window, "win.show-pane", "s", key);
}

/* The pane that lists a section goes by its key. */
static void
offer_table(RpSidebarRow *self, const RpField *section)
{
  g_autoptr(GPtrArray) panes = rp_panes_list(RP_AREA_THING);

  for (guint i = 0; i < panes->len; i++) {
    const RpPane *pane = panes->pdata[i];
    g_autofree char *label = NULL;
    GtkWidget *button;

    if (pane->keys != NULL || !g_str_equal(pane->name, section->key))
      continue;
    /* Translators: with a section of the project, as in "Show Moves as a Table". */
    label = g_strdup_printf(_("Show %s as a Table"), _(section->label));
    button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "view-list-symbolic", "has-frame", FALSE,
                          "tooltip-text", label, NULL);
    rp_widget_set_accessible_label(button, label);
    gtk_widget_add_css_class(button, "on-hover");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_table), self);
    gtk_box_append(GTK_BOX(self), button);
  }
}

static void
build_section(RpSidebarRow *self)
{
  const RpField *section = rp_outline_get_section(self->path);

  gtk_box_append(GTK_BOX(self), gtk_image_new());
  append_label(GTK_BOX(self), _(section->label));
  offer_table(self, section);
  gtk_box_append(GTK_BOX(self), rp_add_button_new(section));
}

static void
build_sounds(RpSidebarRow *self)
{
  gtk_box_append(GTK_BOX(self), gtk_image_new());
  append_label(GTK_BOX(self), _("Sounds"));
}

static void
build_folder(RpSidebarRow *self)
{
  gtk_box_append(GTK_BOX(self), gtk_image_new());
  gtk_box_append(GTK_BOX(self), gtk_image_new_from_icon_name("folder-symbolic"));
  append_label(GTK_BOX(self), strrchr(self->path, '/') + 1);
}

static void
build_sound(RpSidebarRow *self)
{
  gtk_box_append(GTK_BOX(self), gtk_image_new_from_icon_name("audio-volume-high-symbolic"));
  self->label = append_label(GTK_BOX(self), "");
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
  self->thumbnail = rp_thumbnail_new(self->session, THUMBNAIL_SIZE, FALSE);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->thumbnail));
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
    [RP_ROW_MATCHES] = { build_heading, "section" },
    [RP_ROW_SOUNDS] = { build_sounds, "section" },
    [RP_ROW_SECTION] = { build_section, "section" },
    [RP_ROW_FOLDER] = { build_folder, "folder" },
    [RP_ROW_SOUND] = { build_sound, "sound" },
    [RP_ROW_THING] = { build_thing, "thing" },
    [RP_ROW_MATCH] = { build_match, "match", GTK_ORIENTATION_VERTICAL },
  };

  rp_box_remove_all(GTK_BOX(self));
  gtk_widget_set_css_classes(GTK_WIDGET(self),
                             (const char *[]){ kinds[self->kind].css_class, NULL });
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), kinds[self->kind].orientation);
  kinds[self->kind].build(self);
  /* If what was pressed went away before the release, GTK 4.8 would leave the row looking pressed.
   * So the row takes the pointer itself, but for its buttons and its badge. */
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_set_can_target(child, !GTK_IS_LABEL(child) && !GTK_IS_IMAGE(child) &&
                                         !RP_IS_THUMBNAIL(child));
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
  /* The list binds a row again when it is selected, perhaps while one of its buttons is down. */
  gboolean is_another = g_strcmp0(self->path, path) != 0;

  g_free(self->path);
  self->path = g_strdup(path);
  self->kind = rp_outline_get_kind(path);
  if (is_another && (self->kind < RP_ROW_SOUND || self->kind != old_kind))
    rebuild(self);
  if (self->kind == RP_ROW_THING) {
    g_autofree char *name = rp_path_get_leaf(path);

    gtk_label_set_text(self->label, name);
    rp_problem_label_bind(self->badge, self->session, path, RP_PROBLEMS_BADGE);
  } else if (self->kind == RP_ROW_SOUND) {
    g_autofree char *name = g_path_get_basename(path + 1);

    gtk_label_set_text(self->label, name);
  }
  rp_sidebar_row_refresh(self);
}

static void
indent(RpSidebarRow *self, RpNode *root)
{
  g_autofree char *folder = rp_outline_get_folder(root, self->path);
  int depth = *folder != '\0';

  for (const char *c = folder; *c != '\0'; c++)
    depth += *c == '/';
  gtk_widget_set_margin_start(gtk_widget_get_first_child(GTK_WIDGET(self)),
                              INDENT * (self->kind == RP_ROW_FOLDER ? depth - 1
                                        : depth > 0                 ? depth + 1
                                                                    : 0));
}

void
rp_sidebar_row_refresh(RpSidebarRow *self)
{
  RpNode *root = rp_session_get_root(self->session);

  if (self->path == NULL)
    return;
  indent(self, root);
  if (self->kind == RP_ROW_THING)
    rp_thumbnail_show(self->thumbnail, rp_motif_of_thing(root, rp_path_lookup(root, self->path)));
  else if (self->kind == RP_ROW_MATCH)
    show_match(self);
  else if (rp_row_kind_folds(self->kind))
    rp_image_show_icon(GTK_IMAGE(gtk_widget_get_first_child(GTK_WIDGET(self))),
                       rp_folds_contain(self->session, self->path) ? "pan-end-symbolic"
                                                                   : "pan-down-symbolic");
}

static char *
describe(RpSidebarRow *self)
{
  if (self->kind == RP_ROW_SECTION)
    return g_strdup(_(rp_outline_get_section(self->path)->help));
  if (self->kind == RP_ROW_SOUND)
    return g_strdup(self->path + 1);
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
