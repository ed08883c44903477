#include "editor/sheets/column-grid.h"

#include <glib/gi18n.h>

#include "editor/forms/pickers/picker.h"
#include "model/document/value.h"
#include "model/editing/columns.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define TITLE_CHARS 14
#define SAMPLE_ROWS 20
#define N_SAMPLES 3

enum {
  TITLE_COLUMN,
  TARGET_COLUMN,
  SCALE_COLUMN
};

struct _RpColumnGrid {
  AdwBin parent_instance;
  GtkGrid *grid;
  RpNode *mapping;
  RpNode *root;
};

G_DEFINE_FINAL_TYPE(RpColumnGrid, rp_column_grid, ADW_TYPE_BIN)

static RpNode *
get_column(RpColumnGrid *self, guint index)
{
  return rp_node_get_nth(rp_node_get(self->mapping, "columns"), index);
}

/* The first row has the headings. */
static guint
get_index(RpColumnGrid *self, RpPicker *picker)
{
  int row;

  gtk_grid_query_child(self->grid, GTK_WIDGET(picker), NULL, &row, NULL, NULL);
  return row - 1;
}

static void
offer_column(GArray *options, const RpDataColumn *column)
{
  g_autofree char *name = rp_column_get_name(column);
  g_autofree char *title = rp_column_get_title(column);

  if (rp_options_find(options, name) == NULL)
    rp_options_add(options, name, title,
                   g_str_equal(column->field->key, "stats") ? _("Stat") : NULL);
}

/* A cost or a modifier can be of any stat that a character has. */
static void
offer_stats(GArray *options, const RpField *field, RpNode *root)
{
  g_autoptr(GArray) columns = rp_columns_list(&rp_character_type, rp_node_get(root, "characters"));

  for (guint i = 0; i < columns->len; i++) {
    const RpDataColumn *column = &g_array_index(columns, RpDataColumn, i);

    if (column->field->keys == RP_NAMES_STAT)
      offer_column(options, &(RpDataColumn){ field, column->key });
  }
}

static void
offer_targets(RpColumnGrid *self, const char *title, GArray *options)
{
  const RpType *type = rp_mapping_get_row_type(self->mapping);
  g_autoptr(GArray) columns = rp_columns_list(type, NULL);
  RpDataColumn own;

  rp_options_add(options, "", _("Leave out"), NULL);
  if (type != &rp_command_type)
    rp_options_add(options, RP_TO_NAME, _("Name"), NULL);
  if (type == &rp_character_type)
    rp_options_add(options, RP_TO_RULES, _("Turn rules"), _("a list of moves"));
  if (type == &rp_move_type)
    rp_options_add(options, RP_TO_PICK, _("Targets"), _("of its turn rules"));
  if (rp_column_find(type, title, &own))
    offer_column(options, &own);
  for (guint i = 0; i < columns->len; i++)
    offer_column(options, &g_array_index(columns, RpDataColumn, i));
  for (const RpField *field = type->fields; type != &rp_command_type && field->key != NULL;
       field++) {
    if (field->keys == RP_NAMES_STAT)
      offer_stats(options, field, self->root);
  }
}

static void
mark_current(GArray *options, const RpNode *value)
{
  g_autofree char *key = rp_value_format(value);

  if (rp_options_find(options, key) == NULL)
    rp_options_add(options, key, NULL, NULL);
  rp_options_find(options, key)->is_current = TRUE;
}

static void
fill_targets(RpColumnGrid *self, GArray *options, RpPicker *picker)
{
  const RpNode *column = get_column(self, get_index(self, picker));

  offer_targets(self, rp_node_get_text(column, "title"), options);
  mark_current(options, rp_node_get(column, "to"));
}

static void
fill_scales(RpColumnGrid *self, GArray *options, RpPicker *picker)
{
  rp_options_add(options, "", "—", _("as it is"));
  rp_options_add(options, "1", NULL, "150% → 1.5");
  rp_options_add(options, "10", NULL, "1.5 → 15");
  rp_options_add(options, "100", NULL, "0.15, 15% → 15");
  rp_options_add(options, "1000", NULL, "12.5% → 125");
  rp_options_add(options, "10000", NULL, "12.25% → 1225");
  mark_current(options, rp_node_get(get_column(self, get_index(self, picker)), "scale"));
}

static char *
describe_target(const RpType *type, const char *target)
{
  RpDataColumn column;

  if (target == NULL || g_str_equal(target, RP_TO_NAME))
    return g_strdup(target == NULL ? _("Leave out") : _("Name"));
  if (type == &rp_character_type && g_str_equal(target, RP_TO_RULES))
    return g_strdup(_("Turn rules"));
  if (type == &rp_move_type && g_str_equal(target, RP_TO_PICK))
    return g_strdup(_("Targets"));
  return rp_column_find(type, target, &column) ? rp_column_get_title(&column) : g_strdup(target);
}

static gboolean
takes_numbers(const RpType *type, const char *target)
{
  RpDataColumn column;

  if (target == NULL || g_str_equal(target, RP_TO_NAME))
    return FALSE;
  if (!rp_column_find(type, target, &column))
    return type == &rp_command_type;
  return column.field->kind == RP_KIND_INT || column.field->kind == RP_KIND_EXPRESSION;
}

static void
show_row(RpColumnGrid *self, guint index)
{
  const RpType *type = rp_mapping_get_row_type(self->mapping);
  const char *target = rp_node_get_text(get_column(self, index), "to");
  g_autofree char *label = describe_target(type, target);
  g_autofree char *scale = rp_value_format(rp_node_get(get_column(self, index), "scale"));
  GtkWidget *scaler = gtk_grid_get_child_at(self->grid, SCALE_COLUMN, (int)index + 1);

  rp_picker_show(RP_PICKER(gtk_grid_get_child_at(self->grid, TARGET_COLUMN, (int)index + 1)),
                 label);
  rp_picker_show(RP_PICKER(scaler), *scale != '\0' ? scale : "—");
  gtk_widget_set_visible(scaler, takes_numbers(type, target));
}

static void
choose(RpColumnGrid *self, RpPicker *picker, const char *key, const char *text)
{
  guint index = get_index(self, picker);
  g_autofree char *path = g_strdup_printf("/columns/%u/%s", index, key);
  RpNode *value;

  if (!rp_value_parse(rp_type_find_field(&rp_column_mapping_type, key), text, &value, NULL)) {
    gtk_widget_error_bell(GTK_WIDGET(picker));
    return;
  }
  rp_record_put_at(&self->mapping, path, value);
  show_row(self, index);
  g_signal_emit_by_name(self, "changed");
}

static void
on_target_chosen(RpColumnGrid *self, const char *text, RpPicker *picker)
{
  choose(self, picker, "to", text);
}

static void
on_scale_chosen(RpColumnGrid *self, const char *text, RpPicker *picker)
{
  choose(self, picker, "scale", text);
}

static GtkWidget *
new_label(const char *text, const char *style)
{
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                      PANGO_ELLIPSIZE_END, "max-width-chars", TITLE_CHARS, "single-line-mode", TRUE,
                      "css-classes", (const char *[]){ style, NULL }, NULL);
}

static char *
sample_cells(const RpWorksheet *sheet, guint header, const char *title)
{
  GString *sample = g_string_new(NULL);
  guint column = 0, n_samples = 0;

  while (column < RP_MAPPING_MAX_COLUMNS &&
         !g_str_equal(rp_worksheet_get(sheet, header, column)->text, title))
    column++;
  for (guint row = header + 1; row <= header + SAMPLE_ROWS && n_samples < N_SAMPLES; row++) {
    const RpBookCell *cell = rp_worksheet_get(sheet, row, column);

    if (*cell->text != '\0' && !cell->joins_left &&
        !rp_worksheet_get(sheet, row, column + 1)->joins_left)
      g_string_append_printf(sample, "%s%s", n_samples++ > 0 ? " · " : "", cell->text);
  }
  return g_string_free(sample, FALSE);
}

static void
add_picker(RpColumnGrid *self, int column, guint index, const char *name, GCallback fill,
           GCallback on_chosen)
{
  RpPicker *picker = rp_picker_new(name, RP_PICKER_TAKES_NEW);

  gtk_label_set_width_chars(rp_picker_add_form_face(picker),
                            column == TARGET_COLUMN ? TITLE_CHARS : 5);
  gtk_widget_set_hexpand(GTK_WIDGET(picker), FALSE);
  gtk_widget_set_valign(GTK_WIDGET(picker), GTK_ALIGN_CENTER);
  g_signal_connect_object(picker, "fill", fill, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "chosen", on_chosen, self, G_CONNECT_SWAPPED);
  gtk_grid_attach(self->grid, GTK_WIDGET(picker), column, (int)index + 1, 1, 1);
}

static void
add_row(RpColumnGrid *self, const RpWorksheet *sheet, guint index)
{
  const char *title = rp_node_get_text(get_column(self, index), "title");
  g_autofree char *sample =
      sample_cells(sheet, (guint)rp_node_get_int(self->mapping, "header") - 1, title);
  g_autofree char *target_name = g_strdup_printf(_("%s goes to"), title);
  g_autofree char *scale_name = g_strdup_printf(_("Multiply %s by"), title);
  GtkBox *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append(box, new_label(title, NULL));
  gtk_box_append(box, new_label(sample, "sample"));
  gtk_grid_attach(self->grid, GTK_WIDGET(box), TITLE_COLUMN, (int)index + 1, 1, 1);
  add_picker(self, TARGET_COLUMN, index, target_name, G_CALLBACK(fill_targets),
             G_CALLBACK(on_target_chosen));
  add_picker(self, SCALE_COLUMN, index, scale_name, G_CALLBACK(fill_scales),
             G_CALLBACK(on_scale_chosen));
  show_row(self, index);
}

/* The user's own change comes back as it is, which leaves the focus where it was. */
void
rp_column_grid_show(RpColumnGrid *self, const RpWorksheet *sheet, RpNode *mapping, RpNode *root)
{
  const char *const headings[] = { _("Column"), _("Goes to"), _("Multiply by") };
  guint n_columns = rp_node_get_length(rp_node_get(mapping, "columns"));

  rp_node_unref(self->root);
  self->root = rp_node_ref(root);
  if (rp_node_equal(mapping, self->mapping))
    return;
  rp_node_unref(self->mapping);
  self->mapping = rp_node_ref(mapping);
  self->grid = GTK_GRID(gtk_grid_new());
  for (guint i = 0; n_columns > 0 && i < G_N_ELEMENTS(headings); i++)
    gtk_grid_attach(self->grid, new_label(headings[i], "heading"), (int)i, 0, 1, 1);
  for (guint i = 0; i < n_columns; i++)
    add_row(self, sheet, i);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->grid));
}

RpNode *
rp_column_grid_get_mapping(RpColumnGrid *self)
{
  return self->mapping;
}

static void
rp_column_grid_finalize(GObject *object)
{
  RpColumnGrid *self = RP_COLUMN_GRID(object);

  rp_node_unref(self->mapping);
  rp_node_unref(self->root);
  G_OBJECT_CLASS(rp_column_grid_parent_class)->finalize(object);
}

static void
rp_column_grid_class_init(RpColumnGridClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_column_grid_finalize;
  g_signal_new("changed", RP_TYPE_COLUMN_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
rp_column_grid_init(RpColumnGrid *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(self), "column-grid");
}
