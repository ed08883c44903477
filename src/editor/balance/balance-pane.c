/* The tab that shows the odds of the battle being played. It works only while it is in view. */
#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/balance/balancer.h"
#include "editor/balance/entrant-picker.h"
#include "editor/balance/grids.h"
#include "editor/balance/knob-bar.h"
#include "editor/balance/plot-view.h"
#include "editor/editor.h"
#include "editor/forms/places/place.h"
#include "model/io/input.h"

/* In the order of their drop-downs. */
static const guint run_counts[] = { 1000, 10000, 100000, 1000000 };
static const guint matchup_run_counts[] = { 100, 1000, 10000 };

#define RP_TYPE_BALANCE_PANE (rp_balance_pane_get_type())
G_DECLARE_FINAL_TYPE(RpBalancePane, rp_balance_pane, RP, BALANCE_PANE, AdwBin)

struct _RpBalancePane {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *page_buttons;
  GtkDropDown *runs, *matchup_runs;
  GtkWidget *matchup_tools;
  AdwBin *entrants;
  GtkLabel *status;
  GtkWidget *records;
  RpKnobBar *knob_bar;
  RpPlotView *outcomes, *lengths, *margins, *damage;
  GtkCheckButton *in_rounds;
  GtkWidget *no_dice;
  RpPlotView *actors, *moves, *statuses;
  GtkWidget *statuses_column;
  RpPlotView *curve, *map, *changes;
  GtkLabel *answer, *confidence;
  GtkWidget *apply;
  GtkLabel *error;
  GtkActionable *show_error;
  GtkLabel *hint;

  RpSession *session;
  RpBalancer *balancer;
  gint64 shortest_seed, longest_seed, closest_seed;
  RpKnob solved_knob;
  gint64 solved_value;
};

G_DEFINE_FINAL_TYPE(RpBalancePane, rp_balance_pane, ADW_TYPE_BIN)

/* ---- Watching ---- */

/* One of the fights that were counted. */
typedef struct {
  RpStudy *study;
  guint variant;
  gint64 seed;
} Fight;

static void
free_fight(gpointer data)
{
  Fight *fight = data;

  rp_study_unref(fight->study);
  g_free(fight);
}

static RpNode *
derive_fight(RpNode *root, RpPlaybackOptions *options, gpointer data)
{
  const Fight *fight = data;

  options->battle = fight->study->options.battle;
  options->has_seed = TRUE;
  options->seed = fight->seed;
  return fight->study->kind->derive(fight->study, root, fight->variant);
}

static char *
describe_fight(const Fight *fight)
{
  g_autofree char *seed = g_strdup_printf("%" G_GINT64_FORMAT, fight->seed);
  g_autofree char *setting = fight->study->kind->describe(fight->study, fight->variant);

  if (setting == NULL)
    return g_strdup_printf(_("Seed %s"), seed);
  /* Translators: a seed, and a setting such as "knight.hp = 900" or "knight against ogre" */
  return g_strdup_printf(_("Seed %s, with %s"), seed, setting);
}

static void
watch(RpBalancePane *self, const RpPlot *plot, guint variant, gint64 seed)
{
  RpPlayer *player = rp_session_get_player(self->session);
  const Fight fight = { rp_study_ref(plot->study), variant, seed };
  g_autofree char *title = describe_fight(&fight);

  rp_player_set_scratch(
      player, &(RpScratch){ title, derive_fight, g_memdup2(&fight, sizeof fight), free_fight });
  rp_player_seek(player, 0);
  rp_player_set_playing(player, TRUE);
}

static void
on_picked(RpBalancePane *self, guint index, RpPlotView *chart)
{
  const RpPlot *plot = rp_plot_view_get_plot(chart);
  const RpPlotMark *mark = &g_array_index(plot->marks, RpPlotMark, index);

  watch(self, plot, mark->variant, mark->runs.seed);
}

static void
on_watch_record(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpBalancePane *self = RP_BALANCE_PANE(widget);
  const RpPlot *plot = rp_plot_view_get_plot(self->outcomes);

  if (g_str_equal(action, "balance.watch-shortest"))
    watch(self, plot, 0, self->shortest_seed);
  else if (g_str_equal(action, "balance.watch-longest"))
    watch(self, plot, 0, self->longest_seed);
  else
    watch(self, plot, 0, self->closest_seed);
}

/* ---- The pages ---- */

static void
set_plot(RpPlotView *view, RpPlot *plot, RpStudy *study)
{
  plot->study = rp_study_ref(study);
  rp_plot_view_set_plot(view, plot);
}

static gboolean
has_cast(const RpStudyOptions *options, GError **error)
{
  RpNode *battle = rp_node_get(rp_node_get(options->root, "battles"), options->battle);

  return rp_node_get_length(rp_node_get(battle, "cast")) > 0 ||
         rp_input_fail(error, _("Add actors to a battle to see its odds."));
}

static RpStudy *
start_plain(RpBalancePane *self, RpStudyOptions *options, GError **error)
{
  return has_cast(options, error) ? rp_sweep_new(options, NULL) : NULL;
}

static void
show_overview(RpBalancePane *self, RpStudy *study)
{
  const RpTally *tally = ((const RpSweep *)study)->tallies[0];
  gboolean has_rounds = tally->rounds.total > 0;

  set_plot(self->outcomes, rp_plot_outcomes(tally), study);
  set_plot(self->lengths,
           rp_plot_lengths(tally, has_rounds && gtk_check_button_get_active(self->in_rounds)),
           study);
  set_plot(self->margins, rp_plot_margins(tally), study);
  set_plot(self->damage, rp_plot_damage(tally), study);
  self->shortest_seed = tally->ticks.least.seed;
  self->longest_seed = tally->ticks.greatest.seed;
  self->closest_seed = tally->closest.seed;
  gtk_widget_set_sensitive(self->records, TRUE);
  gtk_widget_set_visible(GTK_WIDGET(self->in_rounds), has_rounds);
  gtk_widget_set_visible(self->no_dice, !rp_tally_varies(tally));
}

static void
show_actors(RpBalancePane *self, RpStudy *study)
{
  const RpTally *tally = ((const RpSweep *)study)->tallies[0];

  set_plot(self->actors, rp_plot_actors(tally), study);
  set_plot(self->moves, rp_plot_usages(tally, RP_USE_MOVE), study);
  set_plot(self->statuses, rp_plot_usages(tally, RP_USE_STATUS), study);
  gtk_widget_set_visible(self->statuses_column,
                         rp_plot_view_get_plot(self->statuses)->marks->len > 0);
}

static RpStudy *
start_matchups(RpBalancePane *self, RpStudyOptions *options, GError **error)
{
  g_autoptr(RpNode) entrants =
      rp_entrant_picker_list(RP_PICKER(adw_bin_get_child(self->entrants)), options->root);

  options->n_runs = matchup_run_counts[gtk_drop_down_get_selected(self->matchup_runs)];
  return rp_matchups_new(options, entrants, error);
}

static void
show_matchups(RpBalancePane *self, RpStudy *study)
{
  set_plot(self->map, rp_plot_matchups((const RpMatchups *)study), study);
}

static RpStudy *
start_sweep(RpBalancePane *self, RpStudyOptions *options, GError **error)
{
  RpKnobRange range;

  if (!has_cast(options, error))
    return NULL;
  rp_knob_bar_set_battle(self->knob_bar, options->root, options->battle, FALSE);
  range = rp_knob_bar_get_range(self->knob_bar);
  return rp_sweep_new(options, &range);
}

static void
show_sweep(RpBalancePane *self, RpStudy *study)
{
  const RpSweep *sweep = (const RpSweep *)study;
  g_autofree char *cut = rp_knob_describe_cut(&sweep->range, study->options.root);

  if (study->n_played > 0)
    set_plot(self->curve, rp_plot_sweep(sweep), study);
  if (study->is_done && cut != NULL)
    gtk_label_set_text(self->status, cut);
}

/* An old answer goes at once, since it must not be applied to another project. */
static RpStudy *
start_solver(RpBalancePane *self, RpStudyOptions *options, GError **error)
{
  RpKnobRange range;

  if (!has_cast(options, error))
    return NULL;
  rp_knob_bar_set_battle(self->knob_bar, options->root, options->battle, TRUE);
  range = rp_knob_bar_get_range(self->knob_bar);
  gtk_label_set_text(self->answer, _("Solving…"));
  gtk_label_set_text(self->confidence, "\n");
  gtk_widget_set_sensitive(self->apply, FALSE);
  options->is_gradual = FALSE;
  return rp_solver_new(options, &range, rp_knob_bar_get_goal(self->knob_bar));
}

static void
show_solution(RpBalancePane *self, RpStudy *study)
{
  const RpSolver *solver = (const RpSolver *)study;
  g_autofree char *answer = NULL;
  g_autofree char *confidence = NULL;

  if (!study->is_done)
    return;
  answer = rp_solver_describe_answer(solver);
  confidence = rp_solver_describe_confidence(solver);
  gtk_label_set_text(self->answer, answer);
  gtk_label_set_text(self->confidence, confidence);
  self->solved_knob = solver->range.knob;
  self->solved_value = solver->solution.best.value;
  gtk_widget_set_sensitive(self->apply, solver->solution.kind != RP_SOLUTION_OUT_OF_REACH &&
                                            self->solved_value != self->solved_knob.current);
}

static void
on_apply(RpBalancePane *self)
{
  RpNode *root = rp_session_get_root(self->session);

  rp_session_commit(self->session, rp_knob_apply(&self->solved_knob, root, self->solved_value),
                    _("Apply Solution"), NULL);
}

static RpStudy *
start_comparison(RpBalancePane *self, RpStudyOptions *options, GError **error)
{
  RpNode *saved = rp_session_get_saved_root(self->session);

  if (!has_cast(options, error))
    return NULL;
  if (rp_node_get(rp_node_get(saved, "battles"), options->battle) == NULL)
    rp_input_fail(error, _("Save this battle, and then see here what your edits do to its odds."));
  else if (saved == options->root)
    rp_input_fail(
        error,
        _("Nothing has changed since you saved. Make an edit to see what it does to the odds."));
  else
    return rp_comparison_new(options, saved);
  return NULL;
}

static void
show_comparison(RpBalancePane *self, RpStudy *study)
{
  if (study->n_played > 0)
    set_plot(self->changes, rp_plot_comparison((const RpComparison *)study), study);
}

typedef struct {
  const char *name; /* in the stack */
  /* Returns what to play, or sets @error to what the designer has to do first. */
  RpStudy *(*start)(RpBalancePane *self, RpStudyOptions *options, GError **error);
  void (*show)(RpBalancePane *self, RpStudy *study);
  gboolean turns_a_knob;
} Page;

/* In the order of their buttons. */
static const Page pages[] = {
  { "overview", start_plain, show_overview },     { "actors", start_plain, show_actors },
  { "matchups", start_matchups, show_matchups },  { "sweep", start_sweep, show_sweep, TRUE },
  { "solve", start_solver, show_solution, TRUE }, { "changes", start_comparison, show_comparison },
};

/* ---- Playing ---- */

static const Page *
get_page(RpBalancePane *self)
{
  const Page *page = pages;

  for (GtkWidget *button = gtk_widget_get_first_child(self->page_buttons); button != NULL;
       button = gtk_widget_get_next_sibling(button), page++) {
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
      return page;
  }
  return pages;
}

/* A page's controls stay beside an error, since another choice may not have it. */
static void
show_child(RpBalancePane *self, const char *name)
{
  const Page *page = get_page(self);

  gtk_stack_set_visible_child_name(self->stack, name);
  gtk_widget_set_visible(self->records, g_str_equal(name, "overview"));
  gtk_widget_set_visible(self->matchup_tools, page->start == start_matchups);
  gtk_widget_set_visible(GTK_WIDGET(self->runs), page->start != start_matchups);
  gtk_widget_set_visible(GTK_WIDGET(self->knob_bar),
                         page->turns_a_knob && !g_str_equal(name, "hint"));
}

static void
show_progress(RpBalancePane *self, const RpStudy *study)
{
  g_autofree char *text =
      g_strdup_printf(_("Playing… %d%%"), (int)(100 * rp_study_get_progress(study)));

  gtk_label_set_text(self->status, study->is_done ? "" : text);
}

static void
show_error(RpBalancePane *self, const RpStudy *study)
{
  const RpProblem *error = rp_problems_find_error(study->errors);
  g_autofree char *place = rp_place_describe(rp_build_get_root(study->build), error->path);
  /* Translators: the place of an error, and its message */
  g_autofree char *text = g_strdup_printf(_("%s: %s"), place, error->message);
  g_autofree char *both = study->faulty_setting != NULL
                              /* Translators: an error, and a setting such as "knight.hp = 900" */
                              ? g_strdup_printf(_("%s (with %s)"), text, study->faulty_setting)
                              : NULL;

  gtk_label_set_text(self->status, "");
  gtk_label_set_text(self->error, both != NULL ? both : text);
  gtk_actionable_set_action_target(self->show_error, "s", error->path);
  gtk_actionable_set_action_name(self->show_error, "win.reveal");
  show_child(self, "error");
}

static void
on_advanced(RpBalancePane *self, RpStudy *study)
{
  if (study->errors != NULL) {
    show_error(self, study);
    return;
  }
  show_child(self, get_page(self)->name);
  show_progress(self, study);
  get_page(self)->show(self, study);
}

/* The battle that the player plays when it has no scratch. Matchups need none, but a name. */
static const char *
find_battle(RpBalancePane *self)
{
  RpNode *battles = rp_node_get(rp_session_get_root(self->session), "battles");
  const char *name = rp_player_get_battle(rp_session_get_player(self->session));

  if (name != NULL && rp_node_get(battles, name) != NULL)
    return name;
  return rp_node_get_length(battles) > 0 ? rp_node_get_key(battles, 0) : "battle";
}

/* The old plots, or the old error, stay up until the first new batch is in, so that typing does
 * not make them blink. */
static void
restart(RpBalancePane *self)
{
  g_autoptr(GError) hint = NULL;
  g_autoptr(RpStudy) study = NULL;
  RpStudyOptions options = { .is_gradual = TRUE };
  gboolean shows_error;

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  options.root = rp_session_get_root(self->session);
  options.battle = find_battle(self);
  options.n_runs = run_counts[gtk_drop_down_get_selected(self->runs)];
  study = get_page(self)->start(self, &options, &hint);
  if (study == NULL) {
    rp_balancer_stop(self->balancer);
    gtk_label_set_text(self->status, "");
    gtk_label_set_text(self->hint, hint->message);
    show_child(self, "hint");
    return;
  }
  shows_error = g_strcmp0(gtk_stack_get_visible_child_name(self->stack), "error") == 0;
  show_child(self, shows_error ? "error" : get_page(self)->name);
  show_progress(self, study);
  rp_balancer_start(self->balancer, study);
}

static void
on_page_toggled(RpBalancePane *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active(button))
    restart(self);
}

static void
on_saved(RpBalancePane *self)
{
  if (get_page(self)->start == start_comparison)
    restart(self);
}

/* ---- The widget ---- */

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
  g_type_ensure(RP_TYPE_KNOB_BAR);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "balance/balance-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, stack);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, page_buttons);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, runs);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, matchup_runs);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, matchup_tools);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, entrants);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, status);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, records);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, knob_bar);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, outcomes);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, lengths);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, margins);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, damage);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, in_rounds);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, no_dice);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, actors);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, moves);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, statuses);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, statuses_column);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, curve);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, map);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, changes);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, answer);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, confidence);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, apply);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, error);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, show_error);
  gtk_widget_class_bind_template_child(widget_class, RpBalancePane, hint);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
  gtk_widget_class_bind_template_callback(widget_class, on_page_toggled);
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
  g_signal_connect_object(self->balancer, "advanced", G_CALLBACK(on_advanced), self,
                          G_CONNECT_SWAPPED);
}

static GtkWidget *
create(RpSession *session)
{
  RpBalancePane *self = g_object_new(RP_TYPE_BALANCE_PANE, NULL);
  RpPicker *entrants = rp_entrant_picker_new(session);

  self->session = g_object_ref(session);
  adw_bin_set_child(self->entrants, GTK_WIDGET(entrants));
  g_signal_connect_swapped(entrants, "chosen", G_CALLBACK(restart), self);
  g_signal_connect_object(session, "saved", G_CALLBACK(on_saved), self, G_CONNECT_SWAPPED);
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
