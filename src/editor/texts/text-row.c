#include "editor/texts/text-row.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/controls/field-editor.h"
#include "editor/forms/places/place.h"
#include "editor/widgets/widget.h"

struct _RpTextRow {
  GtkBox parent_instance;
  RpSession *session;
  GtkLabel *source, *place, *note;
  GtkBox *translation;
  RpFieldEditor *editor;
  char *path;
  char *built_in; /* what shows while there is no translation, or NULL */
};

G_DEFINE_FINAL_TYPE(RpTextRow, rp_text_row, GTK_TYPE_BOX)

/* That a translation is missing is plain to see. */
static void
show_note(RpTextRow *self)
{
  guint count = 0;
  RpProblem *const *problems =
      self->path != NULL ? rp_session_find_problems(self->session, self->path, &count) : NULL;
  gboolean is_set = count > 0 || self->built_in != NULL
                        ? rp_path_lookup(rp_session_get_root(self->session), self->path) != NULL
                        : FALSE;
  const RpProblem *problem =
      is_set && count > 0 && !g_str_equal(problems[0]->code, "missing-translation") ? problems[0]
                                                                                    : NULL;
  const char *text = problem != NULL ? problem->message : is_set ? NULL : self->built_in;

  gtk_label_set_text(self->note, text != NULL ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(self->note), text != NULL);
  rp_widget_set_css_class(GTK_WIDGET(self->note), "error",
                          problem != NULL && problem->severity == RP_SEVERITY_ERROR);
  rp_widget_set_css_class(GTK_WIDGET(self->note), "warning",
                          problem != NULL && problem->severity == RP_SEVERITY_WARNING);
}

static void
show_place(RpTextRow *self, const RpCatalogText *text)
{
  g_autofree char *label = NULL, *markup = NULL;

  if (text == NULL || text->path == NULL) {
    gtk_label_set_text(self->place,
                       text != NULL ? _("Built in") : _("The project no longer has this text"));
    return;
  }
  label = rp_place_describe_within_section(rp_session_get_root(self->session), text->path);
  markup = g_markup_printf_escaped("<a href=\"%s\">%s</a>", text->path, label);
  gtk_label_set_markup(self->place, markup);
}

void
rp_text_row_bind(RpTextRow *self, const char *path, const RpCatalogText *text)
{
  g_auto(GStrv) keys = path != NULL ? rp_path_split(path) : NULL;
  const char *built_in = text != NULL ? rp_catalog_text_translate(text, NULL, keys[1]) : NULL;

  g_free(self->path);
  g_free(self->built_in);
  self->path = g_strdup(path);
  self->built_in = built_in != NULL ? g_strdup_printf(_("“%s” unless set"), built_in) : NULL;
  rp_field_editor_bind(self->editor, path);
  if (path == NULL)
    return;
  gtk_label_set_text(self->source, keys[3]);
  show_place(self, text);
  show_note(self);
}

static gboolean
on_place_activated(GtkWidget *row, const char *path)
{
  g_autofree char *kept = g_strdup(path);

  gtk_widget_activate_action(row, "win.reveal", "s", kept);
  return TRUE;
}

/* Enter goes on to the next text, as in a spreadsheet. */
static void
on_done(GtkWidget *row)
{
  GtkWidget *next = gtk_widget_get_next_sibling(gtk_widget_get_parent(row));

  if (next != NULL && RP_IS_TEXT_ROW(gtk_widget_get_first_child(next)))
    gtk_widget_grab_focus(gtk_widget_get_first_child(next));
}

static gboolean
rp_text_row_grab_focus(GtkWidget *widget)
{
  rp_field_editor_start(RP_TEXT_ROW(widget)->editor, NULL);
  return TRUE;
}

GtkWidget *
rp_text_row_new(RpSession *session)
{
  RpTextRow *self = g_object_new(RP_TYPE_TEXT_ROW, NULL);

  self->session = g_object_ref(session);
  self->editor = RP_FIELD_EDITOR(rp_field_editor_new(session));
  gtk_box_prepend(self->translation, GTK_WIDGET(self->editor));
  g_signal_connect_swapped(self->editor, "done", G_CALLBACK(on_done), self);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(show_note), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void
rp_text_row_finalize(GObject *object)
{
  RpTextRow *self = RP_TEXT_ROW(object);

  g_object_unref(self->session);
  g_free(self->path);
  g_free(self->built_in);
  G_OBJECT_CLASS(rp_text_row_parent_class)->finalize(object);
}

static void
rp_text_row_class_init(RpTextRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_text_row_finalize;
  widget_class->grab_focus = rp_text_row_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "texts/text-row.ui");
  gtk_widget_class_bind_template_child(widget_class, RpTextRow, source);
  gtk_widget_class_bind_template_child(widget_class, RpTextRow, place);
  gtk_widget_class_bind_template_child(widget_class, RpTextRow, note);
  gtk_widget_class_bind_template_child(widget_class, RpTextRow, translation);
  gtk_widget_class_bind_template_callback(widget_class, on_place_activated);
}

static void
rp_text_row_init(RpTextRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
