#include "editor/balance/knob-bar.h"

#include <glib/gi18n.h>

#include "analysis/balance/sweep.h"
#include "editor/editor.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/forms/pickers/picker.h"
#include "editor/widgets/widget.h"

#define FACE_CHARS 36

/* In the order of the drop-down, each with the target that it starts with. */
static const RpGoal goals[] = {
  { RP_MEASURE_LEFT, 50 },
  { RP_MEASURE_RIGHT, 50 },
  { RP_MEASURE_ROUNDS, 6 },
  { RP_MEASURE_SECONDS, 30 },
};

struct _RpKnobBar {
  GtkBox parent_instance;
  GtkWidget *heading;
  GtkWidget *goal;
  GtkDropDown *measure;
  GtkSpinButton *target;
  AdwBin *knob_place;
  GtkSpinButton *from;
  GtkSpinButton *to;

  RpPicker *picker;
  RpNode *root;
  RpKnob knob;
  gboolean solves;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(RpKnobBar, rp_knob_bar, GTK_TYPE_BOX)

static guint changed_signal;

static void
set_end(RpKnobBar *self, GtkSpinButton *spin, gint64 value)
{
  double step = rp_knob_to_number(&self->knob, 1);

  gtk_spin_button_set_digits(spin, self->knob.n_decimals);
  gtk_spin_button_set_increments(spin, step, 10 * step);
  gtk_spin_button_set_value(spin, rp_knob_to_number(&self->knob, value));
}

static void
suggest_range(RpKnobBar *self)
{
  RpKnobRange range =
      self->solves ? rp_solver_suggest_range(&self->knob) : rp_sweep_suggest_range(&self->knob);

  self->updating = TRUE;
  set_end(self, self->from, range.from);
  set_end(self, self->to, range.to);
  self->updating = FALSE;
}

/* Takes the knob called @name, or else the first there is. */
static void
choose(RpKnobBar *self, const char *battle, const char *name)
{
  const char *before = self->knob.name;
  g_autofree char *face = NULL;

  if (name == NULL || !rp_knob_find(self->root, battle, name, &self->knob, NULL)) {
    g_auto(GStrv) names = rp_knob_list(self->root, battle);

    rp_knob_find(self->root, battle, names[0], &self->knob, NULL);
  }
  face = rp_knob_describe(&self->knob, self->root, self->knob.current);
  rp_picker_show(self->picker, face);
  rp_widget_set_tooltip(GTK_WIDGET(self->picker), face);
  if (self->knob.name != before)
    suggest_range(self);
}

static const char *
describe_owner(RpKnobBar *self, const RpKnob *knob)
{
  g_autofree char *cast = rp_path_join("/battles", knob->battle, "cast", knob->subject, NULL);

  if (knob->path != NULL)
    return NULL;
  return rp_path_lookup(self->root, cast) != NULL ? _("Actor") : _("Character");
}

static void
on_fill(RpKnobBar *self, GArray *options)
{
  g_auto(GStrv) names = rp_knob_list(self->root, self->knob.battle);
  RpKnob knob;

  for (char **name = names; *name != NULL; name++) {
    if (rp_knob_find(self->root, self->knob.battle, *name, &knob, NULL)) {
      g_autofree char *label = rp_knob_describe(&knob, self->root, knob.current);
      const char *owner = describe_owner(self, &knob);

      rp_options_add(options, *name, label, owner)->is_current = knob.name == self->knob.name;
    }
  }
}

static void
on_changed(RpKnobBar *self)
{
  if (!self->updating)
    g_signal_emit(self, changed_signal, 0);
}

static void
on_chosen(RpKnobBar *self, const char *name)
{
  choose(self, self->knob.battle, name);
  on_changed(self);
}

static void
on_measure_chosen(RpKnobBar *self)
{
  RpGoal goal = goals[gtk_drop_down_get_selected(self->measure)];

  self->updating = TRUE;
  gtk_spin_button_set_range(self->target, 0, rp_measure_is_share(goal.measure) ? 100 : 100000);
  gtk_spin_button_set_value(self->target, goal.target);
  self->updating = FALSE;
  on_changed(self);
}

void
rp_knob_bar_set_battle(RpKnobBar *self, RpNode *root, const char *battle, gboolean solves)
{
  g_autoptr(RpNode) old_root = self->root;

  self->root = rp_node_ref(root);
  choose(self, battle, self->knob.name);
  if (solves != self->solves) {
    self->solves = solves;
    suggest_range(self);
  }
  gtk_widget_set_visible(self->heading, !solves);
  gtk_widget_set_visible(self->goal, solves);
}

RpKnobRange
rp_knob_bar_get_range(RpKnobBar *self)
{
  gint64 from = rp_knob_from_number(&self->knob, gtk_spin_button_get_value(self->from));
  gint64 to = rp_knob_from_number(&self->knob, gtk_spin_button_get_value(self->to));

  return (RpKnobRange){ self->knob, MIN(from, to), MAX(from, to) };
}

RpGoal
rp_knob_bar_get_goal(RpKnobBar *self)
{
  return (RpGoal){ goals[gtk_drop_down_get_selected(self->measure)].measure,
                   gtk_spin_button_get_value(self->target) };
}

static void
rp_knob_bar_dispose(GObject *object)
{
  g_clear_pointer(&RP_KNOB_BAR(object)->root, rp_node_unref);
  G_OBJECT_CLASS(rp_knob_bar_parent_class)->dispose(object);
}

static void
rp_knob_bar_class_init(RpKnobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_knob_bar_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "balance/knob-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpKnobBar, heading);
  gtk_widget_class_bind_template_child(widget_class, RpKnobBar, goal);
  gtk_widget_class_bind_template_child(widget_class, RpKnobBar, measure);
  gtk_widget_class_bind_template_child(widget_class, RpKnobBar, target);
  gtk_widget_class_bind_template_child(widget_class, RpKnobBar, knob_place);
  gtk_widget_class_bind_template_child(widget_class, RpKnobBar, from);
  gtk_widget_class_bind_template_child(widget_class, RpKnobBar, to);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_measure_chosen);
  changed_signal = g_signal_new("changed", RP_TYPE_KNOB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
rp_knob_bar_init(RpKnobBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_spin_button_check_text(self->target);
  rp_spin_button_check_text(self->from);
  rp_spin_button_check_text(self->to);
  self->picker = rp_picker_new(_("Stat or Number to Vary"), RP_PICKER_ONE);
  rp_picker_add_toolbar_face(self->picker, FACE_CHARS);
  gtk_menu_button_set_has_frame(rp_picker_get_button(self->picker), TRUE);
  adw_bin_set_child(self->knob_place, GTK_WIDGET(self->picker));
  g_signal_connect_swapped(self->picker, "fill", G_CALLBACK(on_fill), self);
  g_signal_connect_swapped(self->picker, "chosen", G_CALLBACK(on_chosen), self);
}
