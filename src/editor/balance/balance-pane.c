/* The tab that shows the odds of the battle being played. It works only while it is in view. */
#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/balance/balancer.h"
#include "editor/balance/plot-view.h"
#include "editor/balance/sweep-bar.h"
#include "editor/editor.h"
#include "editor/forms/places/place.h"

/* In the order of the drop-down. */
static const guint run_counts[] = { 1000, 10000, 100000, 1000000 };

#define RP_TYPE_BALANCE_PANE (rp_balance_pane_get_type())
G_DECLARE_FINAL_TYPE(RpBalancePane, rp_balance_pane, RP, BALANCE_PANE, AdwBin)

struct _RpBalancePane {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkToggleButton *sweep_button;
  GtkDropDown *runs;
  GtkLabel *status;
  GtkWidget *records;
  GtkWidget *no_dice;
  GtkLabel *error;
  GtkActionable *show_error;
  RpSweepBar *sweep_bar;
  RpPlotView *outcomes, *lengths, *margins, *damage, *curve;

  RpSession *session;
  RpBalancer *balancer;
  RpSweep sweep; /* the one being played; its stat is NULL in the overview */
  RpSweep plotted_sweep;
  gint64 shortest_seed, longest_seed, closest_seed;
};

G_DEFINE_FINAL_TYPE(RpBalancePane, rp_balance_pane, ADW_TYPE_BIN)

/* One of the fights that were counted. */
typedef struct {
  gint64 seed;
  RpSweep sweep; /* its stat is NULL unless the fight was part of one */
  gint64 value;
} Fight;

static RpNode *
derive_fight(RpNode *root, RpPlaybackOptions *options, gpointer data)
{
  const Fight *fight = data;

  options->has_seed = TRUE;
  options->seed = fight->seed;
  if (fight->sweep.stat == NULL)
    return rp_node_ref(root);
  return rp_sweep_apply(&fight->sweep, root, fight->value);
}

static char *
describe_fight(const Fight *fight)
{
  g_autofree char *seed = g_strdup_printf("%" G_GINT64_FORMAT, fight->seed);
  g_autofree char *value = g_strdup_printf("%" G_GINT64_FORMAT, fight->value);

  if (fight->sweep.stat == NULL)
    return g_strdup_printf(_("Seed %s"), seed);
  /* Translators: a seed, an actor, one of its stats, and a value */
  return g_strdup_printf(_("Seed %s, with %s.%s = %s"), seed, fight->sweep.subject,
                         fight->sweep.stat, value);
}

static void
watch(RpBalancePane *self, Fight fight)
{
  RpPlayer *player = rp_session_get_player(self->session);
  g_autofree char *title = describe_fight(&fight);

  rp_player_set_scratch(
      player, &(RpScratch){ title, derive_fight, g_memdup2(&fight, sizeof fight), g_free });
  rp_player_seek(player, 0);
  rp_player_set_playing(player, TRUE);
}

static void
on_picked(RpBalancePane *self, guint index, RpPlotView *chart)
{
  Fight fight = { g_array_index(rp_plot_view_get_plot(chart)->marks, RpPlotMark, index).runs.seed };
  gint64 values[RP_SWEEP_MAX_POINTS];

  if (chart == self->curve) {
    rp_sweep_list_values(&self->plotted_sweep, values);
    fight.sweep = self->plotted_sweep;
    fight.value = values[index];
  }
  watch(self, fight);
}

static void
on_watch_record(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpBalancePane *self = RP_BALANCE_PANE(widget);

  if (g_str_equal(action, "balance.watch-shortest"))
    watch(self, (Fight){ self->shortest_seed });
  else if (g_str_equal(action, "balance.watch-longest"))
    watch(self, (Fight){ self->longest_seed });
  else
    watch(self, (Fight){ self->closest_seed });
}

static guint
get_run_count(RpBalancePane *self)
{
  return run_counts[gtk_drop_down_get_selected(self->runs)];
}

static void
show_progress(RpBalancePane *self, guint64 n_runs)
{
  g_autofree char *text =
      g_strdup_printf(_("Playing… %d%%"), (int)(100 * n_runs / get_run_count(self)));

  gtk_label_set_text(self->status, text);
}

static gboolean
is_sweeping(RpBalancePane *self)
{
  return gtk_toggle_button_get_active(self->sweep_button);
}

/* The sweep's bar stays beside an error, since another range may not have it. */
static void
show_page(RpBalancePane *self, const char *name)
{
  gtk_stack_set_visible_child_name(self->stack, name);
  gtk_widget_set_visible(self->records, g_str_equal(name, "overview"));
  gtk_widget_set_visible(GTK_WIDGET(self->sweep_bar),
                         is_sweeping(self) && !g_str_equal(name, "empty"));
}

static void
show_plots(RpBalancePane *self)
{
  show_page(self, is_sweeping(self) ? "sweep" : "overview");
}

static void
show_error(RpBalancePane *self, const RpProblem *error, guint point)
{
  gint64 values[RP_SWEEP_MAX_POINTS];
  g_autofree char *setting = NULL;
  g_autofree char *place = rp_place_describe(rp_session_get_root(self->session), error->path);
  /* Translators: the place of an error, and its message */
  g_autofree char *text = g_strdup_printf(_("%s: %s"), place, error->message);

  if (self->sweep.stat != NULL && point < rp_sweep_list_values(&self->sweep, values))
    setting = g_strdup_printf("%s.%s = %" G_GINT64_FORMAT, self->sweep.subject, self->sweep.stat,
                              values[point]);
  gtk_label_set_text(self->status, setting != NULL ? setting : "");
  gtk_label_set_text(self->error, text);
  gtk_actionable_set_action_target(self->show_error, "s", error->path);
  gtk_actionable_set_action_name(self->show_error, "win.reveal");
  show_page(self, "error");
}

static void
show_ending(RpBalancePane *self)
{
  g_autofree char *cut =
      self->sweep.stat != NULL
          ? rp_sweep_describe_cut(&self->sweep, rp_session_get_root(self->session))
          : NULL;

  gtk_label_set_text(self->status, cut != NULL ? cut : "");
}

static void
show_overview(RpBalancePane *self, const RpTally *tally)
{
  rp_plot_view_set_plot(self->outcomes, rp_plot_outcomes(tally));
  rp_plot_view_set_plot(self->lengths, rp_plot_lengths(tally));
  rp_plot_view_set_plot(self->margins, rp_plot_margins(tally));
  rp_plot_view_set_plot(self->damage, rp_plot_damage(tally));
  self->shortest_seed = tally->shortest.seed;
  self->longest_seed = tally->longest.seed;
  self->closest_seed = tally->closest.seed;
  gtk_widget_set_sensitive(self->records, TRUE);
  gtk_widget_set_visible(self->no_dice, !rp_tally_varies(tally));
}

static void
show_sweep(RpBalancePane *self)
{
  const RpTally *tallies[RP_SWEEP_MAX_POINTS];
  gint64 values[RP_SWEEP_MAX_POINTS];
  guint n_points = rp_sweep_list_values(&self->sweep, values);

  for (guint i = 0; i < n_points; i++)
    tallies[i] = rp_balancer_get_tally(self->balancer, i);
  self->plotted_sweep = self->sweep;
  rp_plot_view_set_plot(self->curve, rp_plot_sweep(tallies, values, n_points, self->sweep.stat));
}

static void
on_tallied(RpBalancePane *self)
{
  guint point;
  const RpProblem *error = rp_balancer_get_error(self->balancer, &point);
  const RpTally *tally = error == NULL ? rp_balancer_get_tally(self->balancer, 0) : NULL;

  if (error != NULL) {
    show_error(self, error, point);
    return;
  }
  show_plots(self);
  if (tally->n_runs < get_run_count(self))
    show_progress(self, tally->n_runs);
  else
    show_ending(self);
  if (tally->n_runs == 0)
    return;
  if (self->sweep.stat != NULL)
    show_sweep(self);
  else
    show_overview(self, tally);
}

static GPtrArray *
list_roots(RpBalancePane *self, RpNode *root)
{
  GPtrArray *roots = g_ptr_array_new_with_free_func((GDestroyNotify)rp_node_unref);
  gint64 values[RP_SWEEP_MAX_POINTS];
  guint n_points = self->sweep.stat != NULL ? rp_sweep_list_values(&self->sweep, values) : 0;

  for (guint i = 0; i < n_points; i++)
    g_ptr_array_add(roots, rp_sweep_apply(&self->sweep, root, values[i]));
  if (n_points == 0)
    g_ptr_array_add(roots, rp_node_ref(root));
  return roots;
}

/* The battle that the player plays when it has no scratch; "" if there is none. */
static const char *
find_battle(RpBalancePane *self)
{
  RpNode *battles = rp_node_get(rp_session_get_root(self->session), "battles");
  const char *name = rp_player_get_battle(rp_session_get_player(self->session));

  if (name != NULL && rp_node_get(battles, name) != NULL)
    return name;
  return rp_node_get_length(battles) > 0 ? rp_node_get_key(battles, 0) : "";
}

/* The old plots, or the old error, stay up until the first new batch is in, so that typing does
 * not make them blink. */
static void
restart(RpBalancePane *self)
{
  g_autoptr(GPtrArray) roots = NULL;
  const RpSweep *sweep;

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  rp_sweep_bar_set_battle(self->sweep_bar, rp_session_get_root(self->session), find_battle(self));
  sweep = rp_sweep_bar_get_sweep(self->sweep_bar);
  if (sweep == NULL) {
    show_page(self, "empty");
    rp_balancer_stop(self->balancer);
    gtk_label_set_text(self->status, "");
    return;
  }
  if (g_strcmp0(gtk_stack_get_visible_child_name(self->stack), "error") != 0)
    show_plots(self);
  self->sweep = is_sweeping(self) ? *sweep : (RpSweep){ 0 };
  roots = list_roots(self, rp_session_get_root(self->session));
  show_progress(self, 0);
  rp_balancer_start(self->balancer, roots, sweep->battle, get_run_count(self));
}

static void
rp_balance_pane_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(rp_balance_pane_parent_class)->map(widget);
  restart(RP_BALANCE_PANE(widget));
}

static void
rp_balance_pane_unmap(GtkWidget *widget)
{
  rp_balancer_stop(RP_BALANCE_PANE(widget)->balancer);
  GTK_WIDGET_CLASS(rp_balance_pane_parent_class)->unmap(widget);
}

static void
rp_balance_pane_finalize(GObject *object)
{
  RpBalancePane *self = RP_BALANCE_PANE(object);

  g_object_unref(self->balancer);
  g_object_unref(self->session);
  G_OBJECT_CLASS(rp_balance_pane_parent_class)->finalize(object);
}

static void
rp_balance_pane_class_init(RpBalancePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_balance_pane_finalize;
  widget_class->map = rp_balance_pane_map;
  widget_class->unmap = rp_balance_pane_unmap;
  g_type_ensure(RP_TYPE_PLOT_VIEW);
  g_type_ensure(RP_TYPE_SWEEP_BAR);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "balance/balance-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, stack);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, sweep_button);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, runs);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, status);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, records);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, no_dice);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, error);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, show_error);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, sweep_bar);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, outcomes);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, lengths);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, margins);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, damage);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, curve);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
  gtk_widget_class_bind_template_callback(widget_class, restart);
  gtk_widget_class_install_action(widget_class, "balance.watch-shortest", NULL, on_watch_record);
  gtk_widget_class_install_action(widget_class, "balance.watch-longest", NULL, on_watch_record);
  gtk_widget_class_install_action(widget_class, "balance.watch-closest", NULL, on_watch_record);
}

static void
rp_balance_pane_init(RpBalancePane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->balancer = rp_balancer_new();
  g_signal_connect_object(self->balancer, "tallied", G_CALLBACK(on_tallied), self,
                          G_CONNECT_SWAPPED);
}

static GtkWidget *
create(RpSession *session)
{
  RpBalancePane *self = g_object_new(RP_TYPE_BALANCE_PANE, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(restart), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_session_get_player(session), "notify::battle", G_CALLBACK(restart),
                          self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static const RpPane panes[] = {
  { "balance", N_("Balance"), RP_AREA_RUN, .order = 80, .create = create },
  { 0 },
};

static const RpShortcut shortcuts[] = {
  { "win.show-pane::balance", "F7", N_("Show the odds of the battle") },
  { 0 },
};

const RpFeature rp_balance_feature = { N_("Balance"), panes, shortcuts };
