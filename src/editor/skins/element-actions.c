#include "editor/skins/element-actions.h"

#include <glib/gi18n.h>

#include "editor/forms/places/place.h"
#include "model/document/built-ins.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

/* The selected element. Without one, it is the place after the skin's last. */
typedef struct {
  RpNode *root;
  char *path; /* NULL without one */
  char *list_path;
  guint row;
} Cursor;

static void
cursor_clear(Cursor *cursor)
{
  g_free(cursor->path);
  g_free(cursor->list_path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cursor, cursor_clear)

char *
rp_element_dup_selected(RpSession *session)
{
  const char *selection = rp_session_get_selection(session);
  g_auto(GStrv) keys = rp_path_split(selection);
  guint depth = 2;
  g_autofree char *path = NULL;

  if (!rp_path_is_within(selection, "/skins"))
    return NULL;
  while (depth + 2 <= g_strv_length(keys) && g_str_equal(keys[depth], "elements"))
    depth += 2;
  path = rp_path_truncate(selection, depth);
  return depth > 2 && rp_path_lookup(rp_session_get_root(session), path) != NULL
             ? g_steal_pointer(&path)
             : NULL;
}

static Cursor
find_cursor(RpSession *session)
{
  g_autofree char *skin = rp_session_dup_open_path(session, "skins");
  Cursor cursor = { rp_session_get_root(session), rp_element_dup_selected(session) };

  cursor.list_path = cursor.path != NULL ? rp_path_get_parent(cursor.path)
                                         : rp_path_join(skin != NULL ? skin : "", "elements", NULL);
  cursor.row = cursor.path != NULL
                   ? (guint)rp_path_get_row(cursor.path, cursor.list_path)
                   : rp_node_get_length(rp_path_lookup(cursor.root, cursor.list_path));
  return cursor;
}

/* Takes the reference to @element, and selects it where it goes in @root. */
static void
insert(RpSession *session, RpNode *root, const char *list_path, guint row, RpNode *element,
       const char *label)
{
  g_autofree char *path =
      rp_path_index(list_path, MIN(row, rp_node_get_length(rp_path_lookup(root, list_path))));

  rp_session_commit_selecting(
      session, rp_edit_insert_rows(root, list_path, row, rp_node_new_list(&element, 1)), label,
      path);
}

static void
append(RpSession *session, const char *holder, RpNode *element)
{
  g_autofree char *list_path = rp_path_join(holder, "elements", NULL);

  insert(session, rp_session_get_root(session), list_path, G_MAXUINT, element, _("Add"));
}

/* A new element shows something at once, so that there is something to change. */
static RpNode *
new_element(const char *kind)
{
  RpNode *element = rp_edit_new_record(rp_type_find_variant(&rp_element_type, kind));

  if (g_str_equal(kind, "text")) {
    rp_record_put(&element, "text", rp_node_new_text(_("Text")));
  } else if (g_str_equal(kind, "bar")) {
    rp_record_put(&element, "size", rp_node_new_point(120, 12));
    rp_record_put(&element, "color", rp_node_new_text("#52ea88"));
  } else if (!g_str_equal(kind, "picture")) {
    rp_record_put(&element, "size", rp_node_new_point(140, 48));
  }
  if (g_str_equal(kind, "panel"))
    rp_record_put(&element, "color", rp_node_new_text("#272b3b"));
  if (g_str_equal(kind, "list"))
    rp_record_put(&element, "elements", rp_node_new_list((RpNode *[]){ new_element("text") }, 1));
  return element;
}

static void
add(GSimpleAction *action, GVariant *kind, gpointer session)
{
  g_autofree char *skin = rp_session_dup_open_path(session, "skins");

  append(session, skin, new_element(g_variant_get_string(kind, NULL)));
}

static void
add_within(GSimpleAction *action, GVariant *kind, gpointer session)
{
  g_autofree char *holder = rp_element_dup_selected(session);

  append(session, holder, new_element(g_variant_get_string(kind, NULL)));
}

/* @path leads from the built-in skins to one of their elements. */
static void
borrow(GSimpleAction *action, GVariant *path, gpointer session)
{
  g_autofree char *skin = rp_session_dup_open_path(session, "skins");

  append(session, skin,
         rp_node_ref(
             rp_path_lookup(rp_built_ins_get(RP_NAMES_SKIN), g_variant_get_string(path, NULL))));
}

static void
duplicate(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_auto(Cursor) at = find_cursor(session);

  insert(session, at.root, at.list_path, at.row + 1, rp_node_ref(rp_path_lookup(at.root, at.path)),
         _("Duplicate"));
}

static void
delete_element(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_auto(Cursor) at = find_cursor(session);
  guint n_left = rp_node_get_length(rp_path_lookup(at.root, at.list_path)) - 1;
  g_autofree char *next = n_left > 0 ? rp_path_index(at.list_path, MIN(at.row, n_left - 1))
                                     : rp_path_get_parent(at.list_path);
  g_autofree char *label =
      g_strdup_printf(_("Delete “%s”"), rp_element_get_title(rp_path_lookup(at.root, at.path)));

  rp_session_commit_selecting(session, rp_path_replace(at.root, at.path, NULL), label, next);
}

/* Takes the selected element out, and puts it at @row of the list then at @list_path. */
static void
move_to(RpSession *session, const Cursor *at, const char *list_path, guint row)
{
  g_autoptr(RpNode) rest = rp_path_replace(at->root, at->path, NULL);

  insert(session, rest, list_path, row, rp_node_ref(rp_path_lookup(at->root, at->path)),
         _("Reorder"));
}

static void
move_up(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_auto(Cursor) at = find_cursor(session);

  move_to(session, &at, at.list_path, at.row - 1);
}

static void
move_down(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_auto(Cursor) at = find_cursor(session);

  move_to(session, &at, at.list_path, at.row + 1);
}

static void
move_in(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_auto(Cursor) at = find_cursor(session);
  g_autofree char *holder = rp_path_index(at.list_path, at.row - 1);
  g_autofree char *list_path = rp_path_join(holder, "elements", NULL);

  move_to(session, &at, list_path, G_MAXUINT);
}

static void
move_out(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_auto(Cursor) at = find_cursor(session);
  g_autofree char *holder = rp_path_get_parent(at.list_path);
  g_autofree char *list_path = rp_path_get_parent(holder);

  move_to(session, &at, list_path, rp_path_get_row(holder, list_path) + 1);
}

static void
use(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_autofree char *skin = rp_session_dup_open_path(session, "skins");
  g_autofree char *name = rp_path_get_leaf(skin);

  rp_session_set(session, "/skin", rp_node_new_text(name), _("Use Skin"), NULL);
}

const RpShortcut rp_element_shortcuts[] = {
  { "element.duplicate", "<Control>d", N_("Duplicate the element"), TRUE },
  { "element.delete", "Delete|KP_Delete", N_("Delete the element"), TRUE },
  { "element.move-up", "<Alt>Up", N_("Move it up"), TRUE },
  { "element.move-down", "<Alt>Down", N_("Move it down"), TRUE },
  { "element.move-in", "<Alt><Shift>Right", N_("Put it in the element above"), TRUE },
  { "element.move-out", "<Alt><Shift>Left", N_("Take it out of its holder"), TRUE },
  { 0 },
};

static void
enable(GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
}

static void
update(GActionMap *actions, RpSession *session)
{
  g_auto(Cursor) at = find_cursor(session);
  g_autofree char *skin = rp_session_dup_open_path(session, "skins");
  g_autofree char *used = rp_path_join("/skins", rp_node_get_text(at.root, "skin"), NULL);
  g_autofree char *holder = rp_path_get_parent(at.list_path);
  gboolean has_one = at.path != NULL;

  enable(actions, "add", skin != NULL);
  enable(actions, "borrow", skin != NULL);
  enable(actions, "use", skin != NULL && !g_str_equal(skin, used));
  enable(actions, "add-within", has_one);
  enable(actions, "duplicate", has_one);
  enable(actions, "delete", has_one);
  enable(actions, "move-up", has_one && at.row > 0);
  enable(actions, "move-in", has_one && at.row > 0);
  enable(actions, "move-out", has_one && g_strcmp0(holder, skin) != 0);
  enable(actions, "move-down",
         at.row + 1 < rp_node_get_length(rp_path_lookup(at.root, at.list_path)));
}

void
rp_element_actions_add(GtkWidget *widget, RpSession *session)
{
  static const GActionEntry entries[] = {
    { "add", add, "s" },          { "add-within", add_within, "s" },
    { "borrow", borrow, "s" },    { "duplicate", duplicate },
    { "delete", delete_element }, { "move-up", move_up },
    { "move-down", move_down },   { "move-in", move_in },
    { "move-out", move_out },     { "use", use },
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), session);
  gtk_widget_insert_action_group(widget, "element", G_ACTION_GROUP(actions));
  rp_shortcuts_bind_local(widget, rp_element_shortcuts);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(update), actions,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), actions, G_CONNECT_SWAPPED);
  update(G_ACTION_MAP(actions), session);
}

static void
add_item(GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

  g_menu_item_set_action_and_target(item, action, "s", target);
  g_menu_append_item(menu, item);
}

static GMenuModel *
new_kind_menu(const char *action)
{
  GMenu *menu = g_menu_new();

  for (const RpType *const *kind = rp_element_type.variants; *kind != NULL; kind++)
    add_item(menu, _((*kind)->label), action, (*kind)->name);
  return G_MENU_MODEL(menu);
}

static void
add_built_in(GMenu *menu, const char *name, RpNode *elements)
{
  g_autoptr(GMenu) submenu = g_menu_new();
  g_autofree char *label = g_strdup_printf(_("From “%s”"), name);
  g_autofree char *list_path = rp_path_join("", name, "elements", NULL);

  for (guint i = 0; i < rp_node_get_length(elements); i++) {
    g_autofree char *path = rp_path_index(list_path, i);

    add_item(submenu, rp_element_get_title(rp_node_get_nth(elements, i)), "element.borrow", path);
  }
  g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

GMenuModel *
rp_element_actions_new_add_menu(void)
{
  RpNode *skins = rp_built_ins_get(RP_NAMES_SKIN);
  g_autoptr(GMenuModel) within = new_kind_menu("element.add-within");
  g_autoptr(GMenu) ready = g_menu_new();
  GMenu *menu = G_MENU(new_kind_menu("element.add"));

  g_menu_append_submenu(menu, _("_Within the Selected One"), within);
  for (guint i = 0; i < rp_node_get_length(skins); i++)
    add_built_in(ready, rp_node_get_key(skins, i),
                 rp_node_get(rp_node_get_nth(skins, i), "elements"));
  g_menu_append_section(menu, _("Ready-Made"), G_MENU_MODEL(ready));
  return G_MENU_MODEL(menu);
}
