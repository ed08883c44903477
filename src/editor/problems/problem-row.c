#include "editor/problems/problem-row.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "editor/editor.h"
#include "editor/forms/places/place.h"
#include "editor/forms/places/problem-label.h"

struct _RpProblemRow {
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *place;
  GtkButton *remedy; /* made when first needed */
};

G_DEFINE_FINAL_TYPE(RpProblemRow, rp_problem_row, GTK_TYPE_BOX)

static char *
describe_place(RpNode *root, const RpProblem *problem)
{
  g_autofree char *place = rp_place_describe(root, problem->path);
  g_autofree char *time = problem->battle != NULL ? rp_narrate_tick(problem->tick) : NULL;

  if (time == NULL)
    return g_steal_pointer(&place);
  /* Translators: the place of a problem, a time, and the name of a battle. */
  return g_strdup_printf(_("%s, at %s of “%s”"), place, time, problem->battle);
}

/* Gives the row a button for the @action, or none if that is NULL. */
static void
offer_remedy(RpProblemRow *self, const char *label, const char *action)
{
  if (action != NULL && self->remedy == NULL) {
    self->remedy = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->remedy));
  }
  if (self->remedy == NULL)
    return;
  gtk_button_set_label(self->remedy, label);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->remedy), action);
  gtk_widget_set_visible(GTK_WIDGET(self->remedy), action != NULL);
}

static void
on_dismiss(GtkWidget *row, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name(row, "dismiss");
}

void
rp_problem_row_show(RpProblemRow *self, RpNode *root, const RpProblem *problem, gboolean wraps)
{
  g_autofree char *place = describe_place(root, problem);

  rp_severity_show(self->icon, problem->severity);
  g_object_set(self->message, "label", problem->message, "wrap", wraps, "ellipsize",
               wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
  gtk_label_set_label(self->place, place);
  gtk_widget_set_opacity(GTK_WIDGET(self->message), problem->is_dismissed ? 0.55 : 1);
  if (problem->severity == RP_SEVERITY_WARNING)
    offer_remedy(self, problem->is_dismissed ? _("Bring Back") : _("Dismiss"), "row.dismiss");
  else
    offer_remedy(self, _("Relink…"),
                 g_str_equal(problem->code, "missing-file") ? "sprites.relink" : NULL);
}

static gboolean
rp_problem_row_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  GtkLabel *message = RP_PROBLEM_ROW(widget)->message;

  gtk_tooltip_set_text(tooltip, gtk_label_get_text(message));
  return pango_layout_is_ellipsized(gtk_label_get_layout(message));
}

static void
rp_problem_row_class_init(RpProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->query_tooltip = rp_problem_row_query_tooltip;
  g_signal_new("dismiss", RP_TYPE_PROBLEM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  gtk_widget_class_install_action(widget_class, "row.dismiss", NULL, on_dismiss);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "problems/problem-row.ui");
  gtk_widget_class_bind_template_child(widget_class, RpProblemRow, icon);
  gtk_widget_class_bind_template_child(widget_class, RpProblemRow, message);
  gtk_widget_class_bind_template_child(widget_class, RpProblemRow, place);
}

static void
rp_problem_row_init(RpProblemRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
