#include "editor/balance/sweep-bar.h"

#include <math.h>

#include "editor/editor.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/widgets/string-list.h"

struct _RpSweepBar {
  GtkBox parent_instance;
  GtkDropDown *subjects;
  GtkDropDown *stats;
  GtkSpinButton *from;
  GtkSpinButton *to;
  RpNode *root;
  RpSweep sweep;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(RpSweepBar, rp_sweep_bar, GTK_TYPE_BOX)

static guint changed_signal;

static const char *
get_choice(GtkDropDown *drop_down)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item(drop_down);

  return item != NULL ? g_intern_string(gtk_string_object_get_string(item)) : NULL;
}

/* Lists @names, and returns the choice: @wanted if it is among them, or else the first. */
static const char *
offer(GtkDropDown *drop_down, GStrv names, const char *wanted)
{
  guint position = 0;

  rp_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(drop_down)), names);
  for (guint i = 0; names[i] != NULL; i++) {
    if (g_strcmp0(names[i], wanted) == 0)
      position = i;
  }
  gtk_drop_down_set_selected(drop_down, position);
  return get_choice(drop_down);
}

/* Starts with half the stat's value on either side of it, in even steps. */
static void
suggest_range(RpSweepBar *self)
{
  double current = (double)rp_sweep_get_current(&self->sweep, self->root);
  double reach =
      MAX(round(fabs(current) / (RP_SWEEP_MAX_POINTS - 1)), 1) * (RP_SWEEP_MAX_POINTS - 1) / 2;

  gtk_spin_button_set_value(self->from, current >= 0 ? MAX(current - reach, 0) : current - reach);
  gtk_spin_button_set_value(self->to, current + reach);
}

static void
update(RpSweepBar *self, const char *subject, const char *stat)
{
  const RpSweep before = self->sweep;
  g_auto(GStrv) subjects = rp_sweep_list_subjects(&self->sweep, self->root);
  g_auto(GStrv) stats = NULL;

  self->updating = TRUE;
  self->sweep.subject = offer(self->subjects, subjects, subject);
  stats = rp_sweep_list_stats(&self->sweep, self->root);
  self->sweep.stat = offer(self->stats, stats, stat);
  if (self->sweep.stat != NULL &&
      (self->sweep.subject != before.subject || self->sweep.stat != before.stat))
    suggest_range(self);
  self->sweep.from = (gint64)gtk_spin_button_get_value(self->from);
  self->sweep.to = (gint64)gtk_spin_button_get_value(self->to);
  self->updating = FALSE;
}

static void
on_chosen(RpSweepBar *self)
{
  if (self->updating || self->root == NULL)
    return;
  update(self, get_choice(self->subjects), get_choice(self->stats));
  g_signal_emit(self, changed_signal, 0);
}

void
rp_sweep_bar_set_battle(RpSweepBar *self, RpNode *root, const char *battle)
{
  g_autoptr(RpNode) old_root = self->root;

  self->root = rp_node_ref(root);
  self->sweep.battle = g_intern_string(battle);
  update(self, self->sweep.subject, self->sweep.stat);
}

const RpSweep *
rp_sweep_bar_get_sweep(RpSweepBar *self)
{
  return self->sweep.stat != NULL ? &self->sweep : NULL;
}

static void
rp_sweep_bar_dispose(GObject *object)
{
  g_clear_pointer(&RP_SWEEP_BAR(object)->root, rp_node_unref);
  G_OBJECT_CLASS(rp_sweep_bar_parent_class)->dispose(object);
}

static void
rp_sweep_bar_class_init(RpSweepBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_sweep_bar_dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "balance/sweep-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpSweepBar, subjects);
  gtk_widget_class_bind_template_child(widget_class, RpSweepBar, stats);
  gtk_widget_class_bind_template_child(widget_class, RpSweepBar, from);
  gtk_widget_class_bind_template_child(widget_class, RpSweepBar, to);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
  changed_signal = g_signal_new("changed", RP_TYPE_SWEEP_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rp_sweep_bar_init(RpSweepBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_spin_button_check_text(self->from);
  rp_spin_button_check_text(self->to);
}
