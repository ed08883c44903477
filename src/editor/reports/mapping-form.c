#include "editor/reports/mapping-form.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/forms/pickers/picker.h"
#include "editor/widgets/paced-list.h"
#include "editor/widgets/widget.h"
#include "import/reports/guess.h"
#include "import/reports/offers.h"
#include "model/editing/edits.h"
#include "model/editing/offers.h"
#include "model/fields/types.h"

/* Each control keeps the path that it edits, within the mapping, under this key. */
#define PATH_KEY "rp-path"
#define CODE_CHARS 14
#define SAMPLE_CHARS 26

struct _RpMappingForm {
  GtkBox parent_instance;
  GtkBox *actions;
  GtkBox *roster;
  GtkBox *codes;
  GtkStack *pages;
  GtkStackPage *codes_page;
  GtkSizeGroup *labels;
  GStrv code_paths;       /* of each table that has codes, followed by those of its codes */
  RpPacedList *code_rows; /* the same, once their page is on show */
  RpReport *report;
  RpNode *root;
  RpNode *mapping;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(RpMappingForm, rp_mapping_form, GTK_TYPE_BOX)

static const char *
get_path(gpointer control)
{
  return g_object_get_data(control, PATH_KEY);
}

/* The value at @path, or else its default. */
static RpNode *
ref_value(RpMappingForm *self, const char *path)
{
  RpNode *value = rp_path_lookup(self->mapping, path);

  return value != NULL ? rp_node_ref(value)
                       : rp_edit_get_default(rp_path_get_field(self->mapping, path, NULL));
}

static const char *
describe_unset(const char *path)
{
  static const RpChoice meanings[] = {
    { "/actions/list", N_("The whole report") },  { "/results/list", N_("The action itself") },
    { "/roster/list", N_("This battle’s cast") }, { "/moves", N_("Automatic") },
    { "/characters", N_("Automatic") },           { "/winners", N_("Automatic") },
  };

  for (guint i = 0; i < G_N_ELEMENTS(meanings); i++) {
    if (rp_path_is_within(path, meanings[i].key))
      return _(meanings[i].label);
  }
  return _("None");
}

/* Whether @path is that of a code which nothing stands in for. */
static gboolean
needs_meaning(const char *path)
{
  return g_str_has_prefix(path, "/kinds/") || g_str_has_prefix(path, "/sides/");
}

static void
show_choice(RpMappingForm *self, RpPicker *picker)
{
  g_autoptr(RpNode) value = ref_value(self, get_path(picker));
  const RpField *field = rp_path_get_field(self->mapping, get_path(picker), NULL);
  const RpChoice *choice = rp_field_find_choice(field, rp_node_as_text(value));
  GtkWidget *face = gtk_menu_button_get_child(rp_picker_get_button(picker));
  g_autoptr(GString) text = g_string_new(choice != NULL  ? _(choice->label)
                                         : value != NULL ? rp_node_as_text(value)
                                                         : describe_unset(get_path(picker)));
  gboolean is_lacking = value == NULL && needs_meaning(get_path(picker)) &&
                        gtk_stack_page_get_needs_attention(self->codes_page);
  /* A path is known by its end, and several by the first. */
  gboolean has_several = g_string_replace(text, "|", ", ", 0) > 0;

  gtk_label_set_text(GTK_LABEL(face), text->str);
  gtk_label_set_ellipsize(GTK_LABEL(face),
                          has_several ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_START);
  rp_widget_set_css_class(face, "dim-label", value == NULL && !is_lacking);
  rp_widget_set_css_class(face, "error", is_lacking);
  rp_widget_set_tooltip(face, choice == NULL && value != NULL ? text->str : NULL);
}

static void
show_values(RpMappingForm *self, GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child(parent); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    g_autoptr(RpNode) point = GTK_IS_SPIN_BUTTON(child) ? ref_value(self, get_path(parent)) : NULL;
    guint axis = gtk_widget_get_prev_sibling(child) != NULL;

    /* A rare field that is set shows, and stays. */
    if (get_path(child) != NULL && rp_path_lookup(self->mapping, get_path(child)) != NULL)
      gtk_widget_set_visible(parent, TRUE);
    if (RP_IS_PICKER(child))
      show_choice(self, RP_PICKER(child));
    else if (point != NULL)
      gtk_spin_button_set_value(GTK_SPIN_BUTTON(child),
                                rp_node_as_number(rp_node_get_nth(point, axis)));
    else
      show_values(self, child);
  }
}

/* What was guessed or chosen for another key or list means little for this one. */
static void
follow_change(RpMappingForm *self, const char *path)
{
  static const char *const tables[][2] = {
    { "/results/kind", "/kinds" },
    { "/roster/side", "/sides" },
    { "/winner", "/winners" },
  };
  g_auto(GStrv) keys = rp_path_split(path);

  for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
    if (g_str_equal(path, tables[i][0]))
      rp_record_put_at(&self->mapping, tables[i][1], NULL);
  }
  if (g_strcmp0(keys[1], "list") == 0 &&
      !rp_field_is_map(rp_type_find_field(&rp_report_type, keys[0]))) {
    g_autoptr(RpNode) chosen = self->mapping;

    self->mapping = rp_report_guess_again(self->report, chosen, keys[0]);
  }
}

static void
on_chosen(RpMappingForm *self, const char *key, RpPicker *picker)
{
  g_autoptr(RpNode) old = rp_node_ref(self->mapping);
  const char *path = get_path(picker);

  rp_record_put_at(&self->mapping, path, key[0] != '\0' ? rp_node_new_text(key) : NULL);
  if (rp_node_equal(old, self->mapping))
    return;
  follow_change(self, path);
  show_choice(self, picker);
  g_signal_emit_by_name(self, "changed");
}

/* The paths of the selector that @picker edits. */
static GStrv
split_selector(RpMappingForm *self, RpPicker *picker)
{
  const char *selector = rp_node_as_text(rp_path_lookup(self->mapping, get_path(picker)));

  return g_strsplit(selector != NULL ? selector : "", "|", -1);
}

/* A path that is ticked comes after the others. */
static void
on_toggled(RpMappingForm *self, const char *key, RpPicker *picker)
{
  g_auto(GStrv) paths = split_selector(self, picker);
  g_autoptr(GString) selector = g_string_new(NULL);

  for (char **path = paths; key[0] != '\0' && *path != NULL; path++) {
    if (!g_str_equal(*path, key))
      g_string_append_printf(selector, "|%s", *path);
  }
  if (!g_strv_contains((const char *const *)paths, key))
    g_string_append_printf(selector, "|%s", key);
  rp_record_put_at(&self->mapping, get_path(picker),
                   selector->len > 1 ? rp_node_new_text(selector->str + 1) : NULL);
  show_choice(self, picker);
  g_signal_emit_by_name(self, "changed");
}

static void
on_spun(RpMappingForm *self, GtkWidget *spin)
{
  GtkWidget *pair = gtk_widget_get_parent(spin);

  if (self->is_showing)
    return;
  rp_record_put_at(
      &self->mapping, get_path(pair),
      rp_node_new_point(
          gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(gtk_widget_get_first_child(pair))),
          gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(gtk_widget_get_last_child(pair)))));
  g_signal_emit_by_name(self, "changed");
}

/* The first few values, or the keys of a list's items. */
static char *
describe_offer(const RpSelectorOffer *offer)
{
  const GPtrArray *samples = offer->samples->all;
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < samples->len; i++) {
    const char *sample = samples->pdata[i];
    glong room = SAMPLE_CHARS - g_utf8_strlen(text->str, -1);
    gboolean fits = g_utf8_strlen(sample, -1) <= room;

    g_string_append(text, i > 0 ? ", " : "");
    if (fits || i == 0)
      g_string_append_len(text, sample,
                          fits ? -1 : g_utf8_offset_to_pointer(sample, room) - sample);
    if (!fits)
      return g_string_free(g_string_append(text, "…"), FALSE);
  }
  return g_string_free(text, FALSE);
}

/* Those that are in use come first, even if this report lacks them. */
static void
offer_selectors(RpMappingForm *self, GArray *options, RpPicker *picker)
{
  g_auto(GStrv) keys = rp_path_split(get_path(picker));
  g_auto(GStrv) paths = split_selector(self, picker);
  gboolean has_part = keys[1] != NULL;
  g_autoptr(GPtrArray) offers =
      rp_report_list_offers(self->report, self->mapping, has_part ? keys[0] : NULL, keys[has_part]);

  for (char **path = paths; *path != NULL; path++)
    rp_options_add(options, *path, NULL, NULL)->is_current = TRUE;
  if (g_str_equal(get_path(picker), "/results/list") && paths[0] != NULL &&
      rp_options_find(options, ".") == NULL)
    rp_options_add(options, ".", _("And the action itself"), NULL);
  for (guint i = 0; i < offers->len; i++) {
    const RpSelectorOffer *offer = offers->pdata[i];
    RpOption *option = rp_options_find(options, offer->selector);

    if (option == NULL)
      option = rp_options_add(options, offer->selector, NULL, NULL);
    g_free(option->detail);
    option->detail = describe_offer(offer);
  }
}

static void
on_fill(RpMappingForm *self, GArray *options, RpPicker *picker)
{
  const char *path = get_path(picker);
  const RpField *field = rp_path_get_field(self->mapping, path, NULL);
  g_autoptr(RpNode) value = ref_value(self, path);
  g_auto(GStrv) names = rp_offers_list_names(self->root, field->refers, "");
  RpOption *current;

  if (field->fallback_text == NULL)
    rp_options_add(options, "", describe_unset(path), NULL);
  if (field->kind == RP_KIND_TEXT)
    offer_selectors(self, options, picker);
  for (const RpChoice *choice = field->choices; choice != NULL && choice->key != NULL; choice++)
    rp_options_add(options, choice->key, _(choice->label), NULL);
  for (char **name = names; *name != NULL; name++)
    rp_options_add(options, *name, NULL, NULL);
  current = rp_options_find(options, value != NULL ? rp_node_as_text(value) : "");
  if (current != NULL)
    current->is_current = TRUE;
}

static GtkWidget *
new_picker(RpMappingForm *self, const RpField *field, const char *name)
{
  RpPicker *picker = rp_picker_new(
      name, field->kind == RP_KIND_TEXT ? RP_PICKER_TAKES_NEW | RP_PICKER_SEVERAL : RP_PICKER_ONE);

  rp_picker_add_form_face(picker);
  g_signal_connect_swapped(picker, "fill", G_CALLBACK(on_fill), self);
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(on_chosen), self);
  g_signal_connect_swapped(picker, "toggled", G_CALLBACK(on_toggled), self);
  return GTK_WIDGET(picker);
}

static GtkWidget *
new_spin_pair(RpMappingForm *self, const RpField *field)
{
  const char *const names[] = { _("First slot on the left"), _("First slot on the right") };
  GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    GtkWidget *spin = gtk_spin_button_new_with_range(field->min, field->max, 1);

    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 2);
    rp_spin_button_check_text(GTK_SPIN_BUTTON(spin));
    rp_widget_set_accessible_label(spin, names[i]);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_spun), self);
    gtk_box_append(GTK_BOX(pair), spin);
  }
  return pair;
}

static GtkWidget *
new_heading(const RpField *field)
{
  GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "xalign", 0.0, NULL);

  gtk_widget_add_css_class(heading, "heading");
  return heading;
}

/* Its label is its first child. @part is the field whose heading it stands under. */
static GtkWidget *
new_row(RpMappingForm *self, const RpField *part, const char *path, const char *title)
{
  const RpField *field = rp_path_get_field(self->mapping, path, NULL);
  g_autofree char *name = g_strdup_printf(_("%s: %s"), _(part->label), title);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                   "max-width-chars", 20, "tooltip-text", _(field->help), NULL);
  GtkWidget *control =
      field->kind == RP_KIND_POINT ? new_spin_pair(self, field) : new_picker(self, field, name);

  g_object_set_data_full(G_OBJECT(control), PATH_KEY, g_strdup(path), g_free);
  gtk_widget_set_hexpand(control, TRUE);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(row), control);
  return row;
}

static void
add_selector_row(RpMappingForm *self, GtkBox *section, const RpField *part, const RpField *inner)
{
  g_autofree char *path = rp_path_join("", part->key, inner != NULL ? inner->key : NULL, NULL);
  GtkWidget *row = new_row(self, part, path, inner != NULL ? _(inner->label) : _("Key"));

  gtk_size_group_add_widget(self->labels, gtk_widget_get_first_child(row));
  gtk_widget_set_visible(row, inner == NULL || !inner->advanced);
  gtk_box_append(section, row);
}

/* The focus goes to the first row that this brings. */
static void
show_rare_rows(GtkWidget *button)
{
  GtkWidget *first = NULL;

  for (GtkWidget *row = gtk_widget_get_prev_sibling(button); row != NULL;
       row = gtk_widget_get_prev_sibling(row)) {
    first = gtk_widget_get_visible(row) ? first : row;
    gtk_widget_set_visible(row, TRUE);
  }
  if (first != NULL)
    gtk_widget_child_focus(first, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible(button, FALSE);
}

static GtkWidget *
new_more_button(const RpField *part)
{
  g_autofree char *name = g_strdup_printf(_("%s: %s"), _(part->label), _("More Fields"));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("More Fields"), "halign",
                                   GTK_ALIGN_END, "has-frame", FALSE, NULL);

  rp_widget_set_accessible_label(button, name);
  g_signal_connect(button, "clicked", G_CALLBACK(show_rare_rows), NULL);
  return button;
}

static void
add_section(RpMappingForm *self, const RpField *part)
{
  GtkBox *section = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gboolean is_of_units = part->type == NULL || part->type == &rp_report_unit_type;

  gtk_box_append(section, new_heading(part));
  if (part->type == NULL)
    add_selector_row(self, section, part, NULL);
  for (guint i = 0; part->type != NULL && part->type->fields[i].key != NULL; i++)
    add_selector_row(self, section, part, &part->type->fields[i]);
  if (part->type != NULL)
    gtk_box_append(section, new_more_button(part));
  gtk_box_append(is_of_units ? self->roster : self->actions, GTK_WIDGET(section));
}

/* There may be hundreds, so the labels have one width, and no size group to measure them all. */
static GtkWidget *
new_code_row(RpMappingForm *self, const char *path)
{
  g_auto(GStrv) keys = rp_path_split(path);
  const RpField *table = rp_type_find_field(&rp_report_type, keys[0]);
  GtkWidget *row = keys[1] != NULL ? new_row(self, table, path, keys[1]) : new_heading(table);

  if (keys[1] != NULL)
    g_object_set(gtk_widget_get_first_child(row), "width-chars", CODE_CHARS, "max-width-chars",
                 CODE_CHARS, NULL);
  show_values(self, row);
  return row;
}

/* A GtkListBox would do this, but the Tab key passes over its rows' controls. */
static void
on_code_paths_changed(RpMappingForm *self, guint position, guint n_removed, guint n_added)
{
  GtkWidget *next = gtk_widget_get_first_child(GTK_WIDGET(self->codes));

  for (guint i = 0; i < position + n_removed; i++) {
    GtkWidget *row = next;

    next = gtk_widget_get_next_sibling(row);
    if (i >= position)
      gtk_box_remove(self->codes, row);
  }
  for (guint i = position; i < position + n_added; i++)
    gtk_widget_insert_before(new_code_row(self, rp_paced_list_get(self->code_rows, i)),
                             GTK_WIDGET(self->codes), next);
}

static void
list_codes(RpMappingForm *self)
{
  if (gtk_stack_get_visible_child(self->pages) == gtk_stack_page_get_child(self->codes_page) &&
      self->code_paths != NULL)
    rp_paced_list_set(self->code_rows, g_strdupv(self->code_paths));
}

static void
forget(RpMappingForm *self)
{
  g_clear_pointer(&self->code_paths, g_strfreev);
  g_clear_pointer(&self->report, rp_report_unref);
  g_clear_pointer(&self->root, rp_node_unref);
  g_clear_pointer(&self->mapping, rp_node_unref);
}

/* Whether a kind or a side has no meaning yet, which may be why the report is not read. */
static gboolean
lacks_a_code(const RpMappingTrial *trial)
{
  for (char **path = trial->code_paths; trial->read == NULL && *path != NULL; path++) {
    if (needs_meaning(*path) && rp_path_lookup(trial->mapping, *path) == NULL)
      return TRUE;
  }
  return FALSE;
}

void
rp_mapping_form_show(RpMappingForm *self, const RpMappingTrial *trial)
{
  gboolean is_first = self->mapping == NULL;

  forget(self);
  self->report = rp_report_ref(trial->report);
  self->code_paths = g_strdupv(trial->code_paths);
  self->root = rp_node_ref(trial->root);
  self->mapping = rp_node_ref(trial->mapping);
  for (const RpField *field = rp_report_type.fields; is_first && field->key != NULL; field++) {
    if (!rp_field_is_map(field) && !field->advanced)
      add_section(self, field);
  }
  list_codes(self);
  gtk_stack_page_set_needs_attention(self->codes_page, lacks_a_code(trial));
  if (is_first && lacks_a_code(trial))
    gtk_stack_set_visible_child(self->pages, gtk_stack_page_get_child(self->codes_page));
  self->is_showing = TRUE;
  show_values(self, GTK_WIDGET(self));
  self->is_showing = FALSE;
}

RpNode *
rp_mapping_form_get_mapping(RpMappingForm *self)
{
  return self->mapping;
}

static void
rp_mapping_form_dispose(GObject *object)
{
  g_clear_object(&RP_MAPPING_FORM(object)->code_rows);
  G_OBJECT_CLASS(rp_mapping_form_parent_class)->dispose(object);
}

static void
rp_mapping_form_finalize(GObject *object)
{
  RpMappingForm *self = RP_MAPPING_FORM(object);

  forget(self);
  g_object_unref(self->labels);
  G_OBJECT_CLASS(rp_mapping_form_parent_class)->finalize(object);
}

static void
rp_mapping_form_class_init(RpMappingFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_mapping_form_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_mapping_form_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "reports/mapping-form.ui");
  gtk_widget_class_bind_template_child(widget_class, RpMappingForm, pages);
  gtk_widget_class_bind_template_child(widget_class, RpMappingForm, actions);
  gtk_widget_class_bind_template_child(widget_class, RpMappingForm, roster);
  gtk_widget_class_bind_template_child(widget_class, RpMappingForm, codes);
  gtk_widget_class_bind_template_child(widget_class, RpMappingForm, codes_page);
  g_signal_new("changed", RP_TYPE_MAPPING_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
rp_mapping_form_init(RpMappingForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  self->code_rows = rp_paced_list_new();
  g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(list_codes), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->code_rows, "items-changed", G_CALLBACK(on_code_paths_changed), self,
                          G_CONNECT_SWAPPED);
}
