/* The control for a curve: a number to type, or else a summary, beside a button for the graph. */
#include <glib/gi18n.h>

#include "editor/forms/controls/control.h"
#include "editor/forms/controls/curve-graph.h"
#include "editor/forms/controls/curve-popover.h"
#include "editor/widgets/widget.h"

#define RP_TYPE_CURVE_BOX (rp_curve_box_get_type())
G_DECLARE_FINAL_TYPE(RpCurveBox, rp_curve_box, RP, CURVE_BOX, GtkBox)

struct _RpCurveBox {
  GtkBox parent_instance;
  GtkWidget *number;
  GtkWidget *summary;
  GtkLabel *summary_text;
  GtkMenuButton *button;
  GtkWidget *icon;
  gboolean is_easing; /* which is never a number */
};

G_DEFINE_FINAL_TYPE(RpCurveBox, rp_curve_box, GTK_TYPE_BOX)

/* What the button shows while there is no curve. */
static const RpCurve emblem = { 2, { { 0, 0 }, { 100, 100, RP_EASE_IN_OUT } } };

static void
show_number(RpCurveBox *self, gboolean is_number)
{
  gtk_widget_set_visible(self->number, is_number);
  gtk_widget_set_visible(self->summary, !is_number);
}

static void
show_value(RpCurveBox *self, RpSlot *slot)
{
  const RpField *field = rp_slot_get_field(slot);
  RpCurve curve = rp_curve_from_node(field, rp_slot_get_value(slot));
  const RpChoice *choice = rp_field_find_choice(field, rp_node_as_text(rp_slot_get_value(slot)));
  g_autofree char *values =
      choice != NULL ? g_strdup(_(choice->label)) : rp_curve_summarize(&curve);
  g_autofree char *text = g_strjoin(" ", values, field->unit != NULL ? _(field->unit) : NULL, NULL);

  gtk_label_set_text(self->summary_text, rp_slot_is_mixed(slot) ? _("Mixed") : text);
  rp_curve_icon_set_curve(self->icon, curve.n_keys > 1 ? &curve : &emblem);
  gtk_widget_set_opacity(self->icon, curve.n_keys > 1 ? 1 : 0.55);
  show_number(self, curve.n_keys == 1 || rp_widget_contains_focus(self->number));
}

static void
make_popover(GtkMenuButton *button, gpointer slot)
{
  if (gtk_menu_button_get_popover(button) == NULL)
    gtk_menu_button_set_popover(button, rp_curve_popover_new(slot));
}

static GtkWidget *
create(RpSlot *slot)
{
  RpCurveBox *self = g_object_new(RP_TYPE_CURVE_BOX, "spacing", 4, NULL);
  g_autofree char *label = g_strdup_printf(_("Change “%s” over Time"), rp_slot_get_label(slot));

  self->is_easing = rp_field_is_easing(rp_slot_get_field(slot));
  if (self->is_easing)
    gtk_label_set_ellipsize(self->summary_text, PANGO_ELLIPSIZE_END);
  self->number = rp_text_control.create(slot);
  gtk_box_prepend(GTK_BOX(self), self->number);
  rp_widget_set_accessible_label(self->summary, rp_slot_get_label(slot));
  rp_widget_set_accessible_label(self->button, label);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), label);
  gtk_menu_button_set_create_popup_func(self->button, make_popover, g_object_ref(slot),
                                        g_object_unref);
  g_signal_connect_object(slot, "changed", G_CALLBACK(show_value), self, G_CONNECT_SWAPPED);
  show_value(self, slot);
  return GTK_WIDGET(self);
}

static void
start(GtkWidget *widget, const char *typed)
{
  RpCurveBox *self = RP_CURVE_BOX(widget);

  if ((typed == NULL || self->is_easing) && gtk_widget_get_visible(self->summary)) {
    gtk_widget_grab_focus(self->summary);
    gtk_menu_button_popup(self->button);
    return;
  }
  show_number(self, TRUE);
  rp_text_control.start(self->number, typed);
}

static void
rp_curve_box_class_init(RpCurveBoxClass *klass)
{
}

static void
rp_curve_box_init(RpCurveBox *self)
{
  self->summary_text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
  self->summary = g_object_new(GTK_TYPE_BUTTON, "child", self->summary_text, "hexpand", TRUE, NULL);
  self->icon = rp_curve_icon_new(&emblem);
  self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->icon, "css-classes",
                              (const char *[]){ "curve", NULL }, NULL);
  g_signal_connect_swapped(self->summary, "clicked", G_CALLBACK(gtk_menu_button_popup),
                           self->button);
  gtk_box_append(GTK_BOX(self), self->summary);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
}

const RpControl rp_curve_control = { create, start };
