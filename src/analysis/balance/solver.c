#include "analysis/balance/solver.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/balance/sweep.h"

/* The ends of the interval are found to within this part of their distance from the answer. */
#define EDGE_PRECISION 4

static RpProbe
get_probe(const RpSolver *solver, guint index)
{
  return g_array_index(solver->probes, RpProbe, index);
}

static double
get_miss(const RpSolver *solver, guint index)
{
  return get_probe(solver, index).estimate.mean - solver->goal.target;
}

static int
get_side(const RpSolver *solver, guint index)
{
  return (get_miss(solver, index) > 0) - (get_miss(solver, index) < 0);
}

static gboolean
may_meet_goal(const RpSolver *solver, guint index)
{
  return rp_estimate_admits(get_probe(solver, index).estimate, solver->goal.target);
}

static gint64
get_start(const RpSolver *solver)
{
  return CLAMP(solver->range.knob.current, solver->range.from, solver->range.to);
}

static gint64
get_distance(const RpSolver *solver, guint index)
{
  return ABS(get_probe(solver, index).value - get_start(solver));
}

/* The position of the first probe whose value is at least @value. */
static guint
find_place(const RpSolver *solver, gint64 value)
{
  guint place = 0;

  while (place < solver->probes->len && get_probe(solver, place).value < value)
    place++;
  return place;
}

/* ---- Choosing the next value. Each of these sets it, or returns FALSE. ---- */

static gboolean
scan(RpSolver *solver)
{
  gint64 values[RP_SWEEP_MAX_POINTS];
  guint n_values = rp_sweep_list_values(&solver->range, values);

  for (guint i = 0; i < n_values; i++) {
    guint place = find_place(solver, values[i]);

    solver->value = values[i];
    if (place == solver->probes->len || get_probe(solver, place).value != values[i])
      return TRUE;
  }
  return FALSE;
}

/* Halves the gap after the probe at @index, if it is wider than @precision. */
static gboolean
halve(RpSolver *solver, int index, gint64 precision)
{
  gint64 gap;

  if (index < 0 || index + 1 >= (int)solver->probes->len)
    return FALSE;
  gap = get_probe(solver, index + 1).value - get_probe(solver, index).value;
  solver->value = get_probe(solver, index).value + gap / 2;
  return gap > MAX(precision, 1);
}

/* The probe after which the goal is crossed or left, nearest to the start; or -1. */
static int
find_crossing(const RpSolver *solver)
{
  gint64 least = G_MAXINT64;
  int crossing = -1;

  for (guint i = 0; i + 1 < solver->probes->len; i++) {
    gint64 distance = MIN(get_distance(solver, i), get_distance(solver, i + 1));

    if (get_side(solver, i) != get_side(solver, i + 1) && distance < least) {
      least = distance;
      crossing = (int)i;
    }
  }
  return crossing;
}

/* Of the probes from @first to @last, the nearest to the goal, and then to the start. */
static int
find_best(const RpSolver *solver, int first, int last)
{
  int best = first;

  for (int i = first + 1; i <= last; i++) {
    double gain = fabs(get_miss(solver, best)) - fabs(get_miss(solver, i));

    if (gain > 0 || (gain == 0 && get_distance(solver, i) < get_distance(solver, best)))
      best = i;
  }
  return best;
}

/* Sets @edge to the last value in @direction from the probe at @best that is not ruled out. */
static gboolean
seek_edge(RpSolver *solver, int best, int direction, gint64 *edge)
{
  int outer = best + direction;

  while (outer >= 0 && outer < (int)solver->probes->len && may_meet_goal(solver, outer))
    outer += direction;
  if (outer < 0 || outer == (int)solver->probes->len) {
    *edge = get_probe(solver, outer - direction).value;
    return FALSE;
  }
  *edge = get_probe(solver, outer).value - direction;
  return halve(solver, MIN(outer, outer - direction),
               ABS(*edge - get_probe(solver, best).value) / EDGE_PRECISION);
}

/* Leaves the solution filled in when there is nothing more to try. Without a crossing, it looks
 * beside the best value, since a peak there may still reach the goal. */
static gboolean
search(RpSolver *solver)
{
  RpSolution *solution = &solver->solution;
  int start = (int)find_place(solver, get_start(solver));
  int crossing = get_side(solver, start) != 0 ? find_crossing(solver) : -1;
  int best = crossing >= 0 ? find_best(solver, crossing, crossing + 1)
                           : find_best(solver, 0, (int)solver->probes->len - 1);

  if (halve(solver, crossing, 1))
    return TRUE;
  *solution = (RpSolution){ RP_SOLUTION_FOUND, get_probe(solver, best) };
  if (may_meet_goal(solver, best))
    return seek_edge(solver, best, -1, &solution->low) ||
           seek_edge(solver, best, 1, &solution->high);
  if (crossing >= 0) {
    solution->kind = RP_SOLUTION_BETWEEN;
    solution->other = get_probe(solver, best == crossing ? crossing + 1 : crossing);
    return FALSE;
  }
  solution->kind = RP_SOLUTION_OUT_OF_REACH;
  return halve(solver, best - 1, 1) || halve(solver, best, 1);
}

/* ---- The study ---- */

static gboolean
go_on(RpStudy *study)
{
  RpSolver *solver = (RpSolver *)study;
  RpProbe probe = { solver->value, rp_measure_estimate(solver->goal.measure, &solver->sample) };

  solver->sample = (RpSample){ 0 };
  if (study->n_skipped > 0) {
    solver->solution.best = probe;
    return FALSE;
  }
  g_array_insert_val(solver->probes, find_place(solver, probe.value), probe);
  if (!scan(solver) && !search(solver)) {
    solver->value = solver->solution.best.value;
    study->n_skipped = study->options.n_runs;
  }
  return TRUE;
}

static RpNode *
derive(const RpStudy *study, RpNode *root, guint variant)
{
  const RpSolver *solver = (const RpSolver *)study;

  return rp_knob_apply(&solver->range.knob, root, solver->value);
}

static char *
describe(const RpStudy *study, guint variant)
{
  const RpSolver *solver = (const RpSolver *)study;

  return rp_knob_describe(&solver->range.knob, study->options.root, solver->value);
}

static void
count(RpStudy *study, const RpFights *batch)
{
  RpSolver *solver = (RpSolver *)study;

  for (guint64 i = 0; i < batch->tally->n_runs; i++)
    rp_sample_add(&solver->sample, rp_measure_read(solver->goal.measure, &batch->endings[i]));
}

static void
clear(RpStudy *study)
{
  g_array_unref(((RpSolver *)study)->probes);
}

RpStudy *
rp_solver_new(const RpStudyOptions *options, const RpKnobRange *range, RpGoal goal)
{
  static const RpStudyKind kind = { derive, describe, count, clear, go_on };
  RpSolver *solver = rp_study_new(&kind, sizeof(RpSolver), options, 1);

  solver->range = *range;
  solver->range.from = CLAMP(range->from, -RP_KNOB_MAX_VALUE, RP_KNOB_MAX_VALUE);
  solver->range.to = CLAMP(range->to, -RP_KNOB_MAX_VALUE, RP_KNOB_MAX_VALUE);
  solver->goal = goal;
  solver->probes = g_array_new(FALSE, FALSE, sizeof(RpProbe));
  solver->value = get_start(solver);
  solver->study.n_stages =
      RP_SWEEP_MAX_POINTS + 2 + g_bit_storage(solver->range.to - solver->range.from);
  return &solver->study;
}

/* It leaves out 0, which as health is death and as a divisor an error. */
RpKnobRange
rp_solver_suggest_range(const RpKnob *knob)
{
  gint64 far = 10 * CLAMP(knob->current, -RP_KNOB_MAX_VALUE / 10, RP_KNOB_MAX_VALUE / 10);

  if (far > 0)
    return (RpKnobRange){ *knob, 1, far };
  return (RpKnobRange){ *knob, far, far < 0 ? -far : 100 };
}

/* ---- Words ---- */

char *
rp_solver_describe_answer(const RpSolver *solver)
{
  const RpKnob *knob = &solver->range.knob;
  g_autofree char *from = rp_knob_format(knob, solver->range.from);
  g_autofree char *to = rp_knob_format(knob, solver->range.to);
  g_autofree char *setting =
      rp_knob_describe(knob, solver->study.options.root, solver->solution.best.value);

  if (solver->solution.kind == RP_SOLUTION_OUT_OF_REACH)
    return g_strdup_printf(_("No value from %s to %s reaches the goal"), from, to);
  if (solver->solution.kind == RP_SOLUTION_BETWEEN)
    return g_strdup_printf(_("No value meets the goal exactly. The nearest is %s"), setting);
  return g_steal_pointer(&setting);
}

static char *
describe_probe(const RpSolver *solver, RpProbe probe)
{
  g_autofree char *value = rp_knob_format(&solver->range.knob, probe.value);
  g_autofree char *estimate = rp_measure_describe_estimate(solver->goal.measure, probe.estimate);

  /* Translators: a value, a heading such as "Left wins" or "Rounds", and a figure */
  return g_strdup_printf(_("With %s: %s %s."), value, rp_measure_get_label(solver->goal.measure),
                         estimate);
}

static char *
describe_rest(const RpSolver *solver)
{
  const RpSolution *solution = &solver->solution;
  g_autofree char *low = rp_knob_format(&solver->range.knob, solution->low);
  g_autofree char *high = rp_knob_format(&solver->range.knob, solution->high);

  if (solution->kind == RP_SOLUTION_OUT_OF_REACH)
    return g_strdup(_("No value that was tried comes nearer."));
  if (solution->kind == RP_SOLUTION_BETWEEN)
    return describe_probe(solver, solution->other);
  if (solution->low == solution->high)
    /* xgettext: no-c-format */
    return g_strdup(_("The values beside it miss the goal, with 95% confidence."));
  return g_strdup_printf(_("Any value from %s to %s may meet the goal, with 95%% confidence."), low,
                         high);
}

char *
rp_solver_describe_confidence(const RpSolver *solver)
{
  g_autofree char *best = describe_probe(solver, solver->solution.best);
  g_autofree char *rest = describe_rest(solver);

  return g_strconcat(best, "\n", rest, NULL);
}
