#include "editor/forms/places/problem-label.h"

#include <glib/gi18n.h>

#include "editor/widgets/widget.h"

#define MAX_MESSAGES 3

struct _RpProblemLabel {
  GtkBox parent_instance;
  RpSession *session;
  char *path;
  RpProblemStyle style;
  /* Made for the first problem, since most places never have one */
  GtkImage *icon;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(RpProblemLabel, rp_problem_label, GTK_TYPE_BOX)

void
rp_severity_show(GtkImage *image, RpSeverity severity)
{
  gboolean is_error = severity == RP_SEVERITY_ERROR;

  rp_image_show_icon(image, is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes(GTK_WIDGET(image),
                             (const char *[]){ is_error ? "error" : "warning", NULL });
  rp_widget_set_accessible_label(image, is_error ? _("Error") : _("Warning"));
}

static void
show_messages(RpProblemLabel *self, const char *text, RpSeverity severity)
{
  gboolean is_badge = self->style == RP_PROBLEMS_BADGE;

  if (self->icon == NULL) {
    self->icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL);
    self->label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                               "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->icon));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
  }
  rp_severity_show(self->icon, severity);
  gtk_label_set_label(self->label, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->icon), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text, -1);
  gtk_widget_set_visible(GTK_WIDGET(self->label), !is_badge);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

static void
update(RpProblemLabel *self)
{
  guint n_problems = 0;
  RpProblem *const *problems =
      self->path != NULL ? rp_session_find_problems(self->session, self->path, &n_problems) : NULL;
  g_autoptr(GString) text = g_string_new(NULL);
  RpSeverity severity = RP_SEVERITY_WARNING;

  /* The problems of the place itself come first. */
  for (guint i = 0; i < n_problems; i++) {
    if (self->style == RP_PROBLEMS_AT && !g_str_equal(problems[i]->path, self->path))
      break;
    severity = MAX(severity, problems[i]->severity);
    if (i <= MAX_MESSAGES)
      g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                             i < MAX_MESSAGES ? problems[i]->message : "…");
  }
  if (text->len > 0)
    show_messages(self, text->str, severity);
  gtk_widget_set_visible(GTK_WIDGET(self), text->len > 0);
}

void
rp_problem_label_bind(RpProblemLabel *self, RpSession *session, const char *path,
                      RpProblemStyle style)
{
  if (g_set_object(&self->session, session))
    g_signal_connect_object(session, "problems-changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
  if (g_strcmp0(self->path, path) == 0)
    return;
  g_free(self->path);
  self->path = g_strdup(path);
  self->style = style;
  update(self);
}

static gboolean
rp_problem_label_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                               GtkTooltip *tooltip)
{
  gtk_tooltip_set_text(tooltip, gtk_label_get_text(RP_PROBLEM_LABEL(widget)->label));
  return TRUE;
}

static void
rp_problem_label_finalize(GObject *object)
{
  RpProblemLabel *self = RP_PROBLEM_LABEL(object);

  g_clear_object(&self->session);
  g_free(self->path);
  G_OBJECT_CLASS(rp_problem_label_parent_class)->finalize(object);
}

static void
rp_problem_label_class_init(RpProblemLabelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_problem_label_finalize;
  GTK_WIDGET_CLASS(klass)->query_tooltip = rp_problem_label_query_tooltip;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "problem-label");
}

static void
rp_problem_label_init(RpProblemLabel *self)
{
  g_object_set(self, "visible", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
}
