#include "editor/reports/file-preview.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/widgets/paced-list.h"
#include "model/document/value.h"
#include "model/io/input.h"

#define MAX_LINES 500
#define MAX_PARTS 12

struct _RpFilePreview {
  GtkBox parent_instance;
  GtkDropDown *encoding;
  GtkLabel *summary;
  GtkLabel *verdict;
  GtkLabel *fault;
  RpPacedList *lines;
};

G_DEFINE_FINAL_TYPE(RpFilePreview, rp_file_preview, GTK_TYPE_BOX)

static const RpChoice encodings[] = {
  { NULL, N_("Unicode (UTF-8)") },
  { "UTF-16", N_("Unicode (UTF-16)") },
  { "GB18030", N_("Simplified Chinese (GB18030)") },
  { "BIG5", N_("Traditional Chinese (Big5)") },
  { "CP932", N_("Japanese (Shift JIS)") },
  { "CP949", N_("Korean (CP949)") },
  { "WINDOWS-1252", N_("Western (Windows-1252)") },
  { "WINDOWS-1250", N_("Central European (Windows-1250)") },
  { "WINDOWS-1251", N_("Cyrillic (Windows-1251)") },
};

const char *
rp_file_preview_get_encoding(RpFilePreview *self)
{
  return encodings[gtk_drop_down_get_selected(self->encoding)].key;
}

void
rp_file_preview_set_encoding(RpFilePreview *self, const char *encoding)
{
  for (guint i = 1; encoding != NULL && i < G_N_ELEMENTS(encodings); i++) {
    if (g_ascii_strcasecmp(encodings[i].key, encoding) == 0)
      gtk_drop_down_set_selected(self->encoding, i);
  }
}

void
rp_file_preview_offer_encodings(RpFilePreview *self, gboolean offers)
{
  gtk_widget_set_visible(GTK_WIDGET(self->encoding), offers);
}

static void
append_part(GString *line, const char *separator, const char *text)
{
  g_string_append_printf(line, "%s%s", line->len > 0 ? separator : "", text);
}

static void append_values(GString *line, const RpNode *record, const char *const *unread);

static void
append_records(GString *line, const RpNode *list, const char *const *unread)
{
  for (guint i = 0; i < MIN(rp_node_get_length(list), MAX_PARTS); i++) {
    g_autoptr(GString) inner = g_string_new(NULL);

    append_values(inner, rp_node_get_nth(list, i), unread);
    g_string_append_printf(line, " (%s)", inner->str);
  }
}

static void
append_value(GString *line, const RpField *field, const char *key, const RpNode *value)
{
  const RpChoice *choice =
      field != NULL ? rp_field_find_choice(field, rp_node_as_text(value)) : NULL;
  g_autofree char *text = choice != NULL ? g_strdup(_(choice->label)) : rp_value_format(value);

  append_part(line, " · ", field != NULL ? _(field->label) : key);
  if (rp_node_get_kind(value) != RP_NODE_BOOL)
    append_part(line, " ", text);
}

/* A column of the user's own must not pass for a field, even if its name is a field's title. */
static void
append_own_value(GString *line, const char *key, const RpNode *value, gboolean is_unread)
{
  g_autofree char *text = rp_value_format(value);
  g_autofree char *part = is_unread
                              /* Translators: a column's name, and its value in one row */
                              ? g_strdup_printf(_("[not read: %s %s]"), key, text)
                              : g_strdup_printf("cmd.%s %s", key, text);

  append_part(line, " · ", part);
}

static void
append_values(GString *line, const RpNode *record, const char *const *unread)
{
  const RpType *type = rp_node_get_record_type(record);

  for (guint i = 0; i < MIN(rp_node_get_length(record), MAX_PARTS); i++) {
    const char *key = rp_node_get_key(record, i);
    const RpNode *value = rp_node_get_nth(record, i);
    const RpField *field = type != NULL ? rp_type_find_field(type, key) : NULL;

    if (type != NULL && field == NULL)
      append_own_value(line, key, value, unread != NULL && g_strv_contains(unread, key));
    else if (rp_node_get_kind(value) == RP_NODE_MAP || rp_node_get_kind(value) == RP_NODE_RECORD)
      append_values(line, value, unread);
    else if (field != NULL && field->kind == RP_KIND_RECORD)
      append_records(line, value, unread);
    else if (rp_node_get_kind(value) != RP_NODE_BOOL || rp_node_as_int(value) != 0)
      append_value(line, field, key, value);
  }
}

static void
add_lines(GStrvBuilder *lines, const RpNode *records, const char *const *unread)
{
  for (guint i = 0; i < MIN(rp_node_get_length(records), MAX_LINES); i++) {
    g_autoptr(GString) values = g_string_new(NULL);
    const char *name = rp_node_get_key(records, i);
    g_autofree char *line = NULL;

    append_values(values, rp_node_get_nth(records, i), unread);
    line = name != NULL ? g_strdup_printf(_("Unit %s: %s"), name, values->str)
                        : g_strdup_printf("%u. %s", i + 1, values->str);
    g_strv_builder_add(lines, line);
  }
}

static char *
summarize(const RpNode *cast, const RpNode *commands)
{
  guint n_units = rp_node_get_length(cast);
  guint n_commands = rp_node_get_length(commands);
  g_autofree char *units = g_strdup_printf(ngettext("%u unit", "%u units", n_units), n_units);
  g_autofree char *rows =
      g_strdup_printf(ngettext("%u command", "%u commands", n_commands), n_commands);

  return cast != NULL ? g_strjoin(" · ", units, rows, NULL) : g_steal_pointer(&rows);
}

static void
set_text(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

static void
show(RpFilePreview *self, const char *summary, GStrvBuilder *lines, const char *verdict,
     const char *warning)
{
  rp_paced_list_set(self->lines, g_strv_builder_end(lines));
  gtk_label_set_text(self->summary, summary != NULL ? summary : _("Nothing is read yet"));
  set_text(self->verdict, verdict);
  gtk_widget_remove_css_class(GTK_WIDGET(self->verdict), "success");
  set_text(self->fault, warning);
}

void
rp_file_preview_show_lines(RpFilePreview *self, const char *summary, const GPtrArray *lines,
                           const char *verdict, const char *warning)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; i < MIN(lines->len, MAX_LINES + 1); i++)
    g_strv_builder_add(builder, i < MAX_LINES ? lines->pdata[i] : "…");
  show(self, summary, builder, verdict, warning);
}

void
rp_file_preview_show(RpFilePreview *self, const RpNode *cast, const RpNode *commands,
                     const char *const *unread, const char *verdict, const char *warning)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autofree char *summary = commands != NULL ? summarize(cast, commands) : NULL;

  add_lines(builder, cast, NULL);
  add_lines(builder, commands, unread);
  if (rp_node_get_length(commands) > MAX_LINES)
    g_strv_builder_add(builder, "…");
  show(self, summary, builder, verdict, warning);
}

void
rp_file_preview_approve(RpFilePreview *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(self->verdict), "success");
}

void
rp_file_preview_show_error(RpFilePreview *self, const GError *error)
{
  gboolean is_encoding = g_error_matches(error, RP_INPUT_ERROR, RP_INPUT_ERROR_ENCODING);

  rp_file_preview_show(self, NULL, NULL, NULL, NULL,
                       is_encoding ? _("The file is not in this encoding. Choose the one that it "
                                       "was saved in.")
                                   : error->message);
}

static void
on_encoding_selected(RpFilePreview *self)
{
  g_signal_emit_by_name(self, "encoding-changed");
}

static void
rp_file_preview_class_init(RpFilePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_signal_new("encoding-changed", RP_TYPE_FILE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_type_ensure(RP_TYPE_PACED_LIST);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "reports/file-preview.ui");
  gtk_widget_class_bind_template_child(widget_class, RpFilePreview, encoding);
  gtk_widget_class_bind_template_child(widget_class, RpFilePreview, summary);
  gtk_widget_class_bind_template_child(widget_class, RpFilePreview, verdict);
  gtk_widget_class_bind_template_child(widget_class, RpFilePreview, fault);
  gtk_widget_class_bind_template_child(widget_class, RpFilePreview, lines);
}

static void
rp_file_preview_init(RpFilePreview *self)
{
  GtkStringList *names;

  gtk_widget_init_template(GTK_WIDGET(self));
  names = GTK_STRING_LIST(gtk_drop_down_get_model(self->encoding));
  for (guint i = 0; i < G_N_ELEMENTS(encodings); i++)
    gtk_string_list_append(names, _(encodings[i].label));
  g_signal_connect_swapped(self->encoding, "notify::selected", G_CALLBACK(on_encoding_selected),
                           self);
}
