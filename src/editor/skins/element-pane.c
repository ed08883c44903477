/* The Elements tab: the outline of a skin, which opens the tree that the selection is in. */
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/places/place.h"
#include "editor/skins/element-actions.h"
#include "editor/skins/sighting.h"
#include "editor/table/problem-marks.h"
#include "editor/widgets/menus.h"
#include "model/fields/types.h"

/* Few enough to leave their holder in sight. */
#define MOST_REVEALED 3

enum {
  COLUMN_MARKS,
  COLUMN_NAME,
  COLUMN_HOST,
  COLUMN_BINDING,
  COLUMN_CONDITION,
};

#define RP_TYPE_ELEMENT_PANE (rp_element_pane_get_type())
G_DECLARE_FINAL_TYPE(RpElementPane, rp_element_pane, RP, ELEMENT_PANE, GtkBox)

struct _RpElementPane {
  GtkBox parent_instance;
  RpRowView *list;
  GtkMenuButton *add_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;

  RpSession *session;
  GPtrArray *paths; /* of the rows */
  char *selected;
  gboolean is_seeking; /* the stage has yet to show that */
};

G_DEFINE_FINAL_TYPE(RpElementPane, rp_element_pane, GTK_TYPE_BOX)

static RpNode *
look_up(RpElementPane *self, const char *path)
{
  return rp_path_lookup(rp_session_get_root(self->session), path);
}

/* 0 for one that no other holds. */
static guint
get_depth(const char *path)
{
  g_auto(GStrv) keys = rp_path_split(path);

  return g_strv_length(keys) / 2 - 2;
}

static gboolean
is_open(RpElementPane *self, const char *path)
{
  g_autofree char *root = rp_path_truncate(path, 4);

  return self->selected != NULL && rp_path_is_within(self->selected, root);
}

static void
list_rows(RpElementPane *self, const char *holder)
{
  g_autofree char *list_path = rp_path_join(holder, "elements", NULL);

  for (guint i = 0; i < rp_node_get_length(look_up(self, list_path)); i++) {
    char *path = rp_path_index(list_path, i);

    g_ptr_array_add(self->paths, path);
    if (is_open(self, path))
      list_rows(self, path);
  }
}

static void
describe_name(RpElementPane *self, const char *path, RpNode *element, RpLine *line)
{
  gboolean holds = rp_node_get_length(rp_node_get(element, "elements")) > 0;

  for (guint i = get_depth(path); i > 0; i--)
    rp_line_append(line, RP_STYLE_DIM, "\u2003\u2002");
  rp_line_append(line, RP_STYLE_DIM, !holds ? "\u2003" : is_open(self, path) ? "▾ " : "▸ ");
  rp_line_append(line, RP_STYLE_PLAIN, rp_element_get_title(element));
  if (rp_node_get(element, "name") != NULL)
    rp_line_printf(line, RP_STYLE_DIM, "  %s", _(rp_node_get_record_type(element)->label));
}

static void
describe_field(RpNode *element, const char *key, RpLine *line)
{
  const RpField *field = rp_type_find_field(rp_node_get_record_type(element), key);

  if (field != NULL && (rp_node_get(element, key) != NULL || field->choices != NULL))
    rp_line_append_value(line, field, rp_node_get(element, key), RP_STYLE_PLAIN);
}

/* The first of the fields that say what it shows. */
static void
describe_binding(RpNode *element, RpLine *line)
{
  static const char *const keys[] = { "text", "value", "of", "sprite" };

  for (gsize i = 0; i < G_N_ELEMENTS(keys) && line->text->len == 0; i++)
    describe_field(element, keys[i], line);
  if (line->text->len == 0 && g_str_equal(rp_node_get_text(element, "kind"), "bar"))
    rp_line_append(line, RP_STYLE_PLAIN, _("Health"));
  if (line->text->len == 0)
    describe_field(element,
                   rp_node_get(element, "shows") != NULL ||
                           rp_type_find_field(rp_node_get_record_type(element), "shape") == NULL
                       ? "shows"
                       : "shape",
                   line);
}

static void
describe(RpCellSpot spot, RpLine *line, gpointer data)
{
  RpElementPane *self = data;
  const char *path = spot.row < self->paths->len ? self->paths->pdata[spot.row] : NULL;
  RpNode *element = path != NULL ? look_up(self, path) : NULL;

  if (element == NULL)
    return;
  if (spot.column == COLUMN_NAME)
    describe_name(self, path, element, line);
  else if (spot.column == COLUMN_HOST && get_depth(path) == 0)
    describe_field(element, "on", line);
  else if (spot.column == COLUMN_BINDING)
    describe_binding(element, line);
  else if (spot.column == COLUMN_CONDITION)
    describe_field(element, "when", line);
}

static RpMarks
mark(guint row, gpointer data)
{
  RpElementPane *self = data;

  return row < self->paths->len ? rp_problem_marks_find(self->session, self->paths->pdata[row]) : 0;
}

static char *
explain(RpCellSpot spot, gpointer data)
{
  RpElementPane *self = data;

  return spot.row < self->paths->len
             ? rp_problem_marks_explain(self->session, self->paths->pdata[spot.row])
             : NULL;
}

static void
seek(RpElementPane *self)
{
  if (!self->is_seeking || self->selected == NULL)
    return;
  self->is_seeking = FALSE;
  self->is_seeking = !rp_sighting_seek(self->session, self->selected);
}

/* Scrolls to the last row that the selected element, at @row, holds. */
static void
reveal_contents(RpElementPane *self, guint row)
{
  guint last = row;

  while (row < self->paths->len && last + 1 < self->paths->len &&
         rp_path_is_within(self->paths->pdata[last + 1], self->selected))
    last++;
  if (last != row)
    rp_row_view_reveal(self->list, MIN(last, row + MOST_REVEALED));
}

static void
refresh(RpElementPane *self)
{
  g_autofree char *skin = rp_session_dup_open_path(self->session, "skins");
  g_autofree char *before = self->selected;
  guint row;

  self->selected = rp_element_dup_selected(self->session);
  g_ptr_array_set_size(self->paths, 0);
  if (skin != NULL)
    list_rows(self, skin);
  rp_row_view_refresh(self->list, self->paths->len);
  if (self->selected == NULL ||
      !g_ptr_array_find_with_equal_func(self->paths, self->selected, g_str_equal, &row))
    row = G_MAXUINT;
  if (g_strcmp0(before, self->selected) != 0)
    reveal_contents(self, row);
  rp_row_view_select_row(self->list, (int)row);
  self->is_seeking |= g_strcmp0(before, self->selected) != 0;
  seek(self);
}

/* An edit, such as another host or condition, may have taken the element out of sight. */
static void
on_changed(RpElementPane *self)
{
  self->is_seeking = !rp_player_get_playing(rp_session_get_player(self->session));
  refresh(self);
}

static void
on_picked(RpElementPane *self)
{
  guint row = rp_row_view_get_cursor(self->list).row;
  g_autofree char *path = row < self->paths->len ? g_strdup(self->paths->pdata[row]) : NULL;

  if (path != NULL)
    rp_session_select(self->session, path);
}

static gboolean
rp_element_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_ELEMENT_PANE(widget)->list));
}

static void
rp_element_pane_finalize(GObject *object)
{
  RpElementPane *self = RP_ELEMENT_PANE(object);

  g_object_unref(self->session);
  g_ptr_array_unref(self->paths);
  g_free(self->selected);
  G_OBJECT_CLASS(rp_element_pane_parent_class)->finalize(object);
}

static void
rp_element_pane_class_init(RpElementPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(RP_TYPE_ROW_VIEW);
  G_OBJECT_CLASS(klass)->finalize = rp_element_pane_finalize;
  widget_class->grab_focus = rp_element_pane_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "skins/element-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpElementPane, list);
  gtk_widget_class_bind_template_child(widget_class, RpElementPane, add_button);
  gtk_widget_class_bind_template_child(widget_class, RpElementPane, menu_button);
  gtk_widget_class_bind_template_child(widget_class, RpElementPane, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
}

static void
rp_element_pane_init(RpElementPane *self)
{
  static const RpRowViewSource source = { describe, mark, NULL, explain };
  g_autoptr(GMenuModel) add_menu = rp_element_actions_new_add_menu();
  RpColumnHeader *header;

  self->paths = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_menu_button_offer(self->add_button, add_menu);
  rp_menu_button_offer(self->menu_button, self->menu);
  rp_row_view_set_menu(self->list, self->menu);
  rp_row_view_set_source(self->list, _("Element list"), &source, self);
  header = rp_row_view_get_header(self->list);
  rp_column_header_add(header, NULL, RP_MARKS_WIDTH, RP_SIZING_FIXED);
  rp_column_header_add(header, _("Element"), 190, RP_SIZING_EXPAND);
  rp_column_header_add(header, _("Hangs on"), 110, RP_SIZING_EXPAND);
  rp_column_header_add(header, _("Shows"), 130, RP_SIZING_EXPAND);
  rp_column_header_add(header, _("Condition"), 130, RP_SIZING_EXPAND);
}

static GtkWidget *
new_pane(RpSession *session)
{
  RpElementPane *self = g_object_new(RP_TYPE_ELEMENT_PANE, NULL);

  self->session = g_object_ref(session);
  rp_element_actions_add(GTK_WIDGET(self), session);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(rp_row_view_refresh_marks),
                          self->list, G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_session_get_player(session), "notify::playback", G_CALLBACK(seek),
                          self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

/* What would have no effect on the element at @path, as its other fields stand. */
static void
add_idle_keys(RpNode *root, const char *path, GString *keys)
{
  RpNode *element = rp_path_lookup(root, path);

  if (rp_node_get(element, "kind") == NULL)
    return;
  g_string_append(keys, get_depth(path) > 0 ? "on " : "behind ");
  g_string_append(keys, rp_node_get(element, "sprite") != NULL ? "shape " : "clip ");
  if (rp_node_get(element, "text") != NULL)
    g_string_append(keys, "shows ");
  if (g_strcmp0(rp_node_as_text(rp_node_get(element, "shows")), "portrait") == 0)
    g_string_append(keys, "shape sprite clip ");
}

static const RpPane panes[] = {
  { "elements", N_("Elements"), RP_AREA_THING, 0, "skins", "elements", new_pane,
    .add_idle_keys = add_idle_keys },
  { 0 },
};

const RpFeature rp_skins_feature = { N_("Elements of a Skin"), panes, rp_element_shortcuts };
