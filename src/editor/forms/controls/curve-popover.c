#include "editor/forms/controls/curve-popover.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/controls/curve-graph.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/widgets/shortcuts.h"
#include "editor/widgets/widget.h"
#include "model/fields/types.h"

#define N_COLUMNS 3
#define N_EASINGS (RP_EASE_OVERSHOOT + 1)

typedef struct {
  const char *label;
  RpCurve curve;
} Preset;

/* clang-format off */
/* In percent of the curve's highest value. */
static const Preset amounts[] = {
  { N_("Constant"), { 1, { { 0, 100 } } } },
  { N_("Fade In"), { 2, { { 0, 0 }, { 40, 100, RP_EASE_OUT } } } },
  { N_("Fade Out"), { 2, { { 40, 100 }, { 100, 0, RP_EASE_IN } } } },
  { N_("In and Out"), { 4, { { 0, 0 }, { 20, 100, RP_EASE_OUT }, { 60, 100 }, { 100, 0, RP_EASE_IN } } } },
  { N_("Pop"), { 2, { { 0, 20 }, { 35, 100, RP_EASE_OVERSHOOT } } } },
  { N_("Pulse"), { 5, { { 0, 60 }, { 25, 100, RP_EASE_IN_OUT }, { 50, 60, RP_EASE_IN_OUT },
                        { 75, 100, RP_EASE_IN_OUT }, { 100, 60, RP_EASE_IN_OUT } } } },
  { NULL },
};

/* In degrees. */
static const Preset turns[] = {
  { N_("Constant"), { 1, { { 0, 0 } } } },
  { N_("Spin"), { 2, { { 0, 0 }, { 100, 360 } } } },
  { N_("Spin Back"), { 2, { { 0, 0 }, { 100, -360 } } } },
  { N_("Whirl"), { 2, { { 0, 0 }, { 100, 720, RP_EASE_OUT } } } },
  { N_("Swing"), { 2, { { 0, -60 }, { 60, 60, RP_EASE_OUT } } } },
  { N_("Wobble"), { 5, { { 0, 0 }, { 20, 20, RP_EASE_OUT }, { 50, -15, RP_EASE_IN_OUT },
                         { 80, 8, RP_EASE_IN_OUT }, { 100, 0, RP_EASE_IN_OUT } } } },
  { NULL },
};

/* In percent of the way. */
static const Preset paces[] = {
  { N_("Steady"), { 2, { { 0, 0 }, { 100, 100 } } } },
  { N_("Speed up"), { 2, { { 0, 0 }, { 100, 100, RP_EASE_IN } } } },
  { N_("Slow down"), { 2, { { 0, 0 }, { 100, 100, RP_EASE_OUT } } } },
  { N_("Speed up, then slow down"), { 2, { { 0, 0 }, { 100, 100, RP_EASE_IN_OUT } } } },
  { N_("Overshoot"), { 2, { { 0, 0 }, { 100, 100, RP_EASE_OVERSHOOT } } } },
  { N_("Wind up"), { 3, { { 0, 0 }, { 45, -15, RP_EASE_OUT }, { 100, 100, RP_EASE_IN } } } },
  { N_("Dart"), { 3, { { 0, 0 }, { 25, 85 }, { 100, 100, RP_EASE_OUT } } } },
  { N_("Bounce"), { 4, { { 0, 0 }, { 55, 100, RP_EASE_IN }, { 78, 80, RP_EASE_OUT }, { 100, 100, RP_EASE_IN } } } },
  { NULL },
};
/* clang-format on */

struct _RpCurvePopover {
  GtkPopover parent_instance;
  GtkGrid *presets;
  RpCurveGraph *graph;
  GtkSpinButton *at;
  GtkSpinButton *value;
  GtkBox *easings;
  GtkToggleButton *easing_buttons[N_EASINGS];
  RpSlot *slot;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(RpCurvePopover, rp_curve_popover, GTK_TYPE_POPOVER)

static RpCurveKeyRecord
get_key(RpCurvePopover *self)
{
  return rp_curve_graph_get_curve(self->graph)->keys[rp_curve_graph_get_selected(self->graph)];
}

static void
show_key(RpCurvePopover *self)
{
  RpCurveKeyRecord key = get_key(self);

  self->is_updating = TRUE;
  gtk_spin_button_set_value(self->at, key.at);
  gtk_spin_button_set_value(self->value, key.value);
  gtk_toggle_button_set_active(self->easing_buttons[key.ease], TRUE);
  gtk_widget_set_sensitive(GTK_WIDGET(self->at), !rp_curve_graph_is_key_fixed(self->graph));
  gtk_widget_set_sensitive(GTK_WIDGET(self->value), !rp_curve_graph_is_key_fixed(self->graph));
  /* Nothing leads to the first key. */
  gtk_widget_set_sensitive(GTK_WIDGET(self->easings), rp_curve_graph_get_selected(self->graph) > 0);
  self->is_updating = FALSE;
}

static void
on_number_changed(RpCurvePopover *self, GtkSpinButton *spin)
{
  RpCurveKeyRecord key = get_key(self);

  *(spin == self->at ? &key.at : &key.value) = gtk_spin_button_get_value_as_int(spin);
  if (!self->is_updating)
    rp_curve_graph_set_key(self->graph, key);
}

static void
on_easing_toggled(RpCurvePopover *self, GtkToggleButton *button)
{
  RpCurveKeyRecord key = get_key(self);

  if (self->is_updating || !gtk_toggle_button_get_active(button))
    return;
  for (key.ease = 0; self->easing_buttons[key.ease] != button;)
    key.ease++;
  rp_slot_seal(self->slot);
  rp_curve_graph_set_key(self->graph, key);
  rp_slot_seal(self->slot);
}

static void
on_add(RpCurvePopover *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self->graph), "curve.add-key", NULL);
}

static void
on_remove(RpCurvePopover *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self->graph), "curve.remove-key", NULL);
}

static const Preset *
get_presets(RpCurvePopover *self)
{
  const RpField *field = rp_slot_get_field(self->slot);

  if (rp_field_is_easing(field))
    return paces;
  return field->min < 0 ? turns : amounts;
}

/* The highest value of the curve, or if it has none to speak of, the field's usual one. */
static int
find_peak(RpCurvePopover *self)
{
  const RpField *field = rp_slot_get_field(self->slot);
  const RpCurve *curve = rp_curve_graph_get_curve(self->graph);
  int peak = 0;

  for (int i = 0; i < curve->n_keys; i++)
    peak = MAX(peak, curve->keys[i].value);
  return peak > 0 ? peak : (int)(field->fallback > 0 ? field->fallback : field->max);
}

static void
apply_preset(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpCurvePopover *self = RP_CURVE_POPOVER(widget);
  RpCurve curve = get_presets(self)[g_variant_get_int32(parameter)].curve;
  int unit = get_presets(self) == amounts ? find_peak(self) : 100;

  for (int i = 0; i < curve.n_keys; i++)
    curve.keys[i].value =
        MAX(curve.keys[i].value * unit / 100, (int)rp_slot_get_field(self->slot)->min);
  rp_slot_seal(self->slot);
  rp_slot_set(self->slot, rp_curve_to_node(rp_slot_get_field(self->slot), &curve));
  rp_slot_seal(self->slot);
}

static void
add_presets(RpCurvePopover *self)
{
  int n_columns = get_presets(self) == paces ? N_COLUMNS - 1 : N_COLUMNS;

  for (int i = 0; get_presets(self)[i].label != NULL; i++) {
    const Preset *preset = &get_presets(self)[i];
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, NULL);

    gtk_box_append(GTK_BOX(face), rp_curve_icon_new(&preset->curve));
    gtk_box_append(GTK_BOX(face), gtk_label_new(_(preset->label)));
    rp_widget_set_accessible_label(button, _(preset->label));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", i);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "curve.preset");
    gtk_grid_attach(self->presets, button, i % n_columns, i / n_columns, 1, 1);
  }
}

static void
add_easings(RpCurvePopover *self)
{
  for (int ease = 0; ease < N_EASINGS; ease++) {
    const char *label = _(rp_ease_field.choices[ease].label);
    GtkWidget *icon = rp_curve_icon_new(&(RpCurve){ 2, { { 0, 0 }, { 100, 100, ease } } });
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", icon, "tooltip-text", label,
                                     "group", self->easing_buttons[0], "hexpand", TRUE, NULL);

    rp_widget_set_accessible_label(button, label);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_easing_toggled), self);
    self->easing_buttons[ease] = GTK_TOGGLE_BUTTON(button);
    gtk_box_append(self->easings, button);
  }
}

/* A form would scroll after the focus even within the popover, and take that from under the
 * pointer. */
static void
hold_form_still(GtkWidget *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(self, GTK_TYPE_VIEWPORT);

  if (viewport != NULL)
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), !gtk_widget_get_mapped(self));
}

static void
on_closed(RpCurvePopover *self)
{
  rp_slot_seal(self->slot);
  g_signal_emit_by_name(self->slot, "done");
}

GtkWidget *
rp_curve_popover_new(RpSlot *slot)
{
  RpCurvePopover *self = g_object_new(RP_TYPE_CURVE_POPOVER, NULL);
  const RpField *field = rp_slot_get_field(slot);

  self->slot = g_object_ref(slot);
  self->is_updating = TRUE;
  gtk_spin_button_set_range(self->value, field->min, field->max);
  rp_spin_button_finish_with(self->at, rp_slot_get_session(slot));
  rp_spin_button_finish_with(self->value, rp_slot_get_session(slot));
  add_presets(self);
  add_easings(self);
  rp_curve_graph_bind(self->graph, slot);
  return GTK_WIDGET(self);
}

static void
rp_curve_popover_finalize(GObject *object)
{
  g_object_unref(RP_CURVE_POPOVER(object)->slot);
  G_OBJECT_CLASS(rp_curve_popover_parent_class)->finalize(object);
}

static void
rp_curve_popover_class_init(RpCurvePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_curve_popover_finalize;
  g_type_ensure(RP_TYPE_CURVE_GRAPH);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "forms/curve-popover.ui");
  gtk_widget_class_bind_template_child(widget_class, RpCurvePopover, presets);
  gtk_widget_class_bind_template_child(widget_class, RpCurvePopover, graph);
  gtk_widget_class_bind_template_child(widget_class, RpCurvePopover, at);
  gtk_widget_class_bind_template_child(widget_class, RpCurvePopover, value);
  gtk_widget_class_bind_template_child(widget_class, RpCurvePopover, easings);
  gtk_widget_class_bind_template_callback(widget_class, hold_form_still);
  gtk_widget_class_bind_template_callback(widget_class, on_add);
  gtk_widget_class_bind_template_callback(widget_class, on_closed);
  gtk_widget_class_bind_template_callback(widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_remove);
  gtk_widget_class_bind_template_callback(widget_class, show_key);
  gtk_widget_class_install_action(widget_class, "curve.preset", "i", apply_preset);
}

static void
rp_curve_popover_init(RpCurvePopover *self)
{
  /* The window's shortcuts do not reach into an open popover. */
  static const RpShortcut history[] = {
    { "win.undo", "<Control>z", .local = TRUE },
    { "win.redo", "<Control><Shift>z|<Control>y", .local = TRUE },
    { NULL },
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  rp_shortcuts_bind_local(GTK_WIDGET(self), history);
}
