/* The tabs that list all characters, moves or statuses: a table with a column for each stat and
 * field, and the tools to sort and filter it. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/editor.h"
#include "editor/pane.h"
#include "editor/table/table.h"
#include "editor/things/arrangement.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define NUMBER_WIDTH 60
#define TEXT_WIDTH 84
#define FORMULA_WIDTH 150
#define MOST_NAME_WIDTH 220

#define RP_TYPE_THINGS_PANE (rp_things_pane_get_type())
G_DECLARE_FINAL_TYPE(RpThingsPane, rp_things_pane, RP, THINGS_PANE, AdwBin)

struct _RpThingsPane {
  AdwBin parent_instance;
  const RpType *type;
  RpTable *table;
  GArray *columns; /* the RpDataColumns on show. The first, without a field, is the name. */
  RpArrangement arrangement;

  GtkWidget *tools;
  GtkLabel *count;
  GtkEditable *filter;
  GtkToggleButton *all_columns;
  GtkActionable *export_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE(RpThingsPane, rp_things_pane, ADW_TYPE_BIN)

static const RpColumn name_column = { NULL, N_("Name"), 110, RP_SIZING_FIT, .names = TRUE };

/* Columns */

static gboolean
is_same_column(const RpDataColumn *a, const RpDataColumn *b)
{
  return a->field == b->field && a->key == b->key;
}

static gboolean
has_column(const GArray *columns, const RpDataColumn *column)
{
  for (guint i = 0; i < columns->len; i++) {
    if (is_same_column(&g_array_index(columns, RpDataColumn, i), column))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_used(const RpDataColumn *column, const RpNode *things)
{
  for (guint i = 0; i < rp_node_get_length(things); i++) {
    if (rp_column_get_value(column, rp_node_get_nth(things, i)) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* Each character may have other keys for its own moves, which would make hundreds of columns. */
static gboolean
is_wanted(RpThingsPane *self, const RpDataColumn *column)
{
  if (gtk_toggle_button_get_active(self->all_columns))
    return TRUE;
  if (column->key != NULL)
    return column->field->keys == RP_NAMES_STAT;
  return !column->field->advanced || is_used(column, rp_table_get_list(self->table));
}

static gboolean
leads(const RpDataColumn *column)
{
  return g_str_equal(column->field->key, "stats");
}

static int
compare_columns(gconstpointer a, gconstpointer b)
{
  return leads(b) - leads(a);
}

static GArray *
list_columns(RpThingsPane *self)
{
  g_autoptr(GArray) all = rp_columns_list(self->type, rp_table_get_list(self->table));
  GArray *columns = g_array_new(FALSE, TRUE, sizeof(RpDataColumn));

  g_array_sort(all, compare_columns);
  g_array_set_size(columns, 1);
  for (guint i = 0; i < all->len; i++) {
    if (is_wanted(self, &g_array_index(all, RpDataColumn, i)))
      g_array_append_val(columns, g_array_index(all, RpDataColumn, i));
  }
  return columns;
}

static char *
dup_title(const RpDataColumn *column)
{
  return column->field != NULL ? rp_column_get_title(column) : g_strdup(_(name_column.title));
}

static int
measure_text(RpThingsPane *self, const char *text)
{
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  int width;

  pango_layout_get_pixel_size(layout, &width, NULL);
  return width + 2 * RP_COLUMN_PADDING;
}

static RpColumn
make_name_column(RpThingsPane *self)
{
  const RpNode *things = rp_table_get_list(self->table);
  RpColumn column = name_column;
  const char *longest = "";

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    if (strlen(rp_node_get_key(things, i)) > strlen(longest))
      longest = rp_node_get_key(things, i);
  }
  column.width = CLAMP(measure_text(self, longest), column.width, MOST_NAME_WIDTH);
  return column;
}

/* Many columns leave no room to spare, so each is at least as wide as its title. */
static RpColumn
make_column(RpThingsPane *self, const RpDataColumn *column)
{
  g_autofree char *title = dup_title(column);
  gboolean is_number = column->field->kind <= RP_KIND_NUMBER;
  gboolean is_formula = column->field->kind == RP_KIND_EXPRESSION && column->field->optional;
  int least = is_number ? NUMBER_WIDTH : is_formula ? FORMULA_WIDTH : TEXT_WIDTH;

  return (RpColumn){ column->field->key, .width = MAX(measure_text(self, title), least),
                     .sizing = is_number ? RP_SIZING_FIXED : RP_SIZING_FIT, .entry = column->key };
}

static void
mark_sorted_column(RpThingsPane *self)
{
  RpColumnHeader *header = rp_row_view_get_header(rp_table_get_view(self->table));

  for (guint i = 0; i < self->columns->len; i++) {
    const RpDataColumn *column = &g_array_index(self->columns, RpDataColumn, i);
    g_autofree char *title = dup_title(column);
    g_autofree char *marked = g_strconcat(title, self->arrangement.descends ? " ▾" : " ▴", NULL);

    rp_column_header_set_title(
        header, i + 1, is_same_column(column, &self->arrangement.sorted_by) ? marked : title);
  }
}

/* Takes the RpDataColumns @wanted. */
static void
show_columns(RpThingsPane *self, GArray *wanted)
{
  g_autofree RpColumn *columns = g_new(RpColumn, wanted->len);

  g_array_unref(self->columns);
  self->columns = wanted;
  columns[0] = make_name_column(self);
  for (guint i = 1; i < wanted->len; i++)
    columns[i] = make_column(self, &g_array_index(wanted, RpDataColumn, i));
  rp_table_set_columns(self->table, columns, wanted->len);
  mark_sorted_column(self);
}

static void
choose_columns(RpThingsPane *self)
{
  show_columns(self, list_columns(self));
}

/* A column that an edit empties stays for now, since the user may be typing in it. */
static void
add_new_columns(RpThingsPane *self)
{
  g_autoptr(GArray) wanted = list_columns(self);

  for (guint i = 0; i < wanted->len; i++) {
    if (!has_column(self->columns, &g_array_index(wanted, RpDataColumn, i))) {
      show_columns(self, g_steal_pointer(&wanted));
      return;
    }
  }
}

/* Rows */

static void
arrange(RpThingsPane *self, const RpNode *earlier)
{
  const RpNode *things = rp_table_get_list(self->table);
  g_autofree char *count = NULL;
  GArray *order;

  self->arrangement.filter = gtk_editable_get_text(self->filter);
  order = rp_arrangement_apply(&self->arrangement, self->type, things, earlier);
  /* Translators: how many rows a filter lets through, and how many there are. */
  count = g_strdup_printf(_("%u of %u"), order->len, rp_node_get_length(things));
  gtk_label_set_label(self->count, order->len < rp_node_get_length(things) ? count : NULL);
  rp_table_set_order(self->table, order);
}

static gboolean
have_same_names(const RpNode *a, const RpNode *b)
{
  for (guint i = 0; i < MAX(rp_node_get_length(a), rp_node_get_length(b)); i++) {
    if (g_strcmp0(rp_node_get_key(a, i), rp_node_get_key(b, i)) != 0)
      return FALSE;
  }
  return TRUE;
}

/* As in a spreadsheet, a row stays where it is while its values are edited. */
static void
on_list_changed(RpThingsPane *self, const RpNode *earlier)
{
  if (have_same_names(earlier, rp_table_get_list(self->table))) {
    add_new_columns(self);
  } else {
    arrange(self, earlier);
    choose_columns(self);
  }
}

static void
on_filter_changed(RpThingsPane *self)
{
  if (self->table != NULL)
    arrange(self, rp_table_get_list(self->table));
}

static void
leave_filter(RpThingsPane *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->table));
}

static void
clear_filter(RpThingsPane *self)
{
  gtk_editable_set_text(self->filter, "");
  leave_filter(self);
}

/* The row view's first column is its margin, which goes with the names. */
static const RpDataColumn *
get_column(RpThingsPane *self, guint index)
{
  return &g_array_index(self->columns, RpDataColumn, MAX(index, 1) - 1);
}

static void
sort_by(RpThingsPane *self, guint index, gboolean descends)
{
  rp_session_finish_editing(rp_table_get_session(self->table));
  leave_filter(self);
  self->arrangement.sorted_by = *get_column(self, index);
  self->arrangement.descends = descends;
  mark_sorted_column(self);
  arrange(self, rp_table_get_list(self->table));
  rp_row_view_reveal(rp_table_get_view(self->table), 0);
}

static void
on_title_clicked(RpThingsPane *self, guint index)
{
  sort_by(self, index,
          is_same_column(get_column(self, index), &self->arrangement.sorted_by) &&
              !self->arrangement.descends);
}

static void
activate_sort(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpThingsPane *self = RP_THINGS_PANE(widget);

  sort_by(self, rp_row_view_get_cursor(rp_table_get_view(self->table)).column,
          g_variant_get_boolean(parameter));
}

static void
add_thing(RpTable *table, guint position)
{
  RpSession *session = rp_table_get_session(table);
  g_autofree char *path = NULL;
  RpNode *root =
      rp_edit_add(rp_session_get_root(session), rp_table_get_path(table), NULL, NULL, &path);

  rp_session_commit_selecting(session, root, _("Add"), path);
  gtk_widget_grab_focus(GTK_WIDGET(table));
  rp_table_set_cursor(table, 0);
  gtk_widget_activate_action(GTK_WIDGET(table), "table.edit", NULL);
}

/* The object */

static gboolean
rp_things_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_THINGS_PANE(widget)->table));
}

static void
rp_things_pane_dispose(GObject *object)
{
  RP_THINGS_PANE(object)->table = NULL;
  gtk_widget_dispose_template(GTK_WIDGET(object), RP_TYPE_THINGS_PANE);
  G_OBJECT_CLASS(rp_things_pane_parent_class)->dispose(object);
}

static void
rp_things_pane_finalize(GObject *object)
{
  g_array_unref(RP_THINGS_PANE(object)->columns);
  G_OBJECT_CLASS(rp_things_pane_parent_class)->finalize(object);
}

static void
rp_things_pane_class_init(RpThingsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_things_pane_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_things_pane_finalize;
  widget_class->grab_focus = rp_things_pane_grab_focus;
  gtk_widget_class_install_action(widget_class, "things.sort", "b", activate_sort);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "things/things-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpThingsPane, tools);
  gtk_widget_class_bind_template_child(widget_class, RpThingsPane, count);
  gtk_widget_class_bind_template_child(widget_class, RpThingsPane, filter);
  gtk_widget_class_bind_template_child(widget_class, RpThingsPane, all_columns);
  gtk_widget_class_bind_template_child(widget_class, RpThingsPane, export_button);
  gtk_widget_class_bind_template_child(widget_class, RpThingsPane, menu);
  gtk_widget_class_bind_template_callback(widget_class, choose_columns);
  gtk_widget_class_bind_template_callback(widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback(widget_class, leave_filter);
  gtk_widget_class_bind_template_callback(widget_class, clear_filter);
}

static void
rp_things_pane_init(RpThingsPane *self)
{
  self->columns = g_array_new(FALSE, FALSE, sizeof(RpDataColumn));
  gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *
create_pane(RpSession *session, const char *path, const RpTableKind *kind)
{
  RpThingsPane *self = g_object_new(RP_TYPE_THINGS_PANE, NULL);
  g_autofree char *export_action = g_strconcat("export.", path + 1, NULL);

  self->type = kind->type;
  gtk_actionable_set_action_name(self->export_button, export_action);
  self->table = rp_table_new(session, kind);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->table));
  gtk_box_append(rp_table_get_end_tools(self->table), self->tools);
  rp_table_extend_menu(self->table, self->menu);
  g_signal_connect_object(self->table, "list-changed", G_CALLBACK(on_list_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_row_view_get_header(rp_table_get_view(self->table)), "clicked",
                          G_CALLBACK(on_title_clicked), self, G_CONNECT_SWAPPED);
  arrange(self, NULL);
  choose_columns(self);
  rp_table_bind(self->table, path);
  rp_table_set_cursor(self->table, 0);
  return GTK_WIDGET(self);
}

#define OF_THINGS(thing_type)                                                       \
  .type = &(thing_type), .columns = &name_column, .n_columns = 1, .add = add_thing, \
  .empty_hint = N_("Add one, or paste rows from a spreadsheet with a column “name”.")

static GtkWidget *
create_characters(RpSession *session)
{
  static const RpTableKind kind = { OF_THINGS(rp_character_type), .title = N_("Character table"),
                                    .add_label = N_("New Character"),
                                    .empty_title = N_("No Characters") };

  return create_pane(session, "/characters", &kind);
}

static GtkWidget *
create_moves(RpSession *session)
{
  static const RpTableKind kind = { OF_THINGS(rp_move_type), .title = N_("Move table"),
                                    .add_label = N_("New Move"), .empty_title = N_("No Moves") };

  return create_pane(session, "/moves", &kind);
}

static GtkWidget *
create_statuses(RpSession *session)
{
  static const RpTableKind kind = { OF_THINGS(rp_status_type), .title = N_("Status table"),
                                    .add_label = N_("New Status"),
                                    .empty_title = N_("No Statuses") };

  return create_pane(session, "/statuses", &kind);
}

static const RpPane panes[] = {
  { "characters", N_("All Characters"), RP_AREA_THING, 9, "characters", NULL, create_characters },
  { "moves", N_("All Moves"), RP_AREA_THING, 9, "moves", NULL, create_moves },
  { "statuses", N_("All Statuses"), RP_AREA_THING, 9, "statuses", NULL, create_statuses },
  { 0 },
};

const RpFeature rp_things_feature = { N_("Tables"), panes };
