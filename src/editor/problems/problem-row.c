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
  GtkWidget *relink; /* made when first needed */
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

static void
offer_relink(RpProblemRow *self, gboolean is_offered)
{
  if (is_offered && self->relink == NULL) {
    self->relink = g_object_new(GTK_TYPE_BUTTON, "label", _("Relink…"), "valign", GTK_ALIGN_CENTER,
                                "action-name", "sprites.relink", NULL);
    gtk_box_append(GTK_BOX(self), self->relink);
  }
  if (self->relink != NULL)
    gtk_widget_set_visible(self->relink, is_offered);
}

void
rp_problem_row_show(RpProblemRow *self, RpNode *root, const RpProblem *problem, gboolean wraps)
{
  g_autofree char *place = describe_place(root, problem);

  rp_severity_show(self->icon, problem->severity);
  g_object_set(self->message, "label", problem->message, "wrap", wraps, "ellipsize",
               wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
  gtk_label_set_label(self->place, place);
  offer_relink(self, g_str_equal(problem->code, "missing-file"));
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
