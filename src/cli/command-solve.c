/* riposte-cli solve: finds the value of a stat, or of a number in a formula, that meets a goal. */
#include "analysis/balance/solver.h"
#include "cli/project.h"
#include "cli/study.h"
#include "import/spreadsheet.h"
#include "model/document/document.h"

#define DEFAULT_RUNS 10000

static char *knob_text;
static char *goal_text;
static gboolean applies;
static gboolean lists;

static const char *const verdicts[] = {
  [RP_SOLUTION_FOUND] = "found",
  [RP_SOLUTION_BETWEEN] = "between",
  [RP_SOLUTION_OUT_OF_REACH] = "out-of-reach",
};

static gboolean
read_goal(RpGoal *goal, GError **error)
{
  g_auto(GStrv) groups = rp_cli_match("^([a-z]+)=([0-9]+(?:\\.[0-9]+)?)%?$", goal_text);

  for (RpMeasure measure = 0; groups != NULL && measure < RP_N_MEASURES; measure++) {
    *goal = (RpGoal){ measure, g_ascii_strtod(groups[2], NULL) };
    if (g_str_equal(groups[1], rp_measure_get_name(measure)) &&
        (!rp_measure_is_share(measure) || goal->target <= 100))
      return TRUE;
  }
  return rp_cli_fail_usage(error,
                           _("--goal takes left, right, draw or undecided and a percentage, or "
                             "rounds or seconds and a number, as in left=60, and not “%s”"),
                           goal_text);
}

static void
print_table(gconstpointer solver)
{
  g_autofree char *answer = rp_solver_describe_answer(solver);
  g_autofree char *confidence = rp_solver_describe_confidence(solver);

  g_print("%s\n%s\n", answer, confidence);
}

static void
write_probe(RpJsonWriter *writer, const char *key, const RpKnob *knob, RpProbe probe)
{
  rp_json_begin_object(writer, key, RP_JSON_LINE);
  rp_json_write_number(writer, "value", rp_knob_to_number(knob, probe.value));
  rp_cli_write_estimate(writer, probe.estimate);
  rp_json_end(writer);
}

static void
write_json(RpJsonWriter *writer, gconstpointer found)
{
  const RpSolver *solver = found;
  const RpSolution *solution = &solver->solution;
  const RpKnob *knob = &solver->range.knob;

  rp_json_write_text(writer, "vary", knob->name);
  rp_json_write_text(writer, "measure", rp_measure_get_name(solver->goal.measure));
  rp_json_write_number(writer, "goal", solver->goal.target);
  rp_json_write_text(writer, "verdict", verdicts[solution->kind]);
  write_probe(writer, "best", knob, solution->best);
  if (solution->kind == RP_SOLUTION_BETWEEN)
    write_probe(writer, "other", knob, solution->other);
  if (solution->kind == RP_SOLUTION_FOUND) {
    rp_json_begin_array(writer, "values", RP_JSON_LINE);
    rp_json_write_number(writer, NULL, rp_knob_to_number(knob, solution->low));
    rp_json_write_number(writer, NULL, rp_knob_to_number(knob, solution->high));
    rp_json_end(writer);
  }
  rp_json_begin_array(writer, "tried", RP_JSON_BLOCK);
  for (guint i = 0; i < solver->probes->len; i++)
    write_probe(writer, NULL, knob, g_array_index(solver->probes, RpProbe, i));
  rp_json_end(writer);
}

static void
append_csv(GString *table, gconstpointer found)
{
  const RpSolver *solver = found;
  const RpSolution *solution = &solver->solution;
  const RpKnob *knob = &solver->range.knob;

  g_string_append(table,
                  "vary,measure,verdict,goal,value,mean,low,high,lowest_value,highest_value\n");
  rp_spreadsheet_append_csv_cell(table, knob->name);
  g_string_append_printf(table, ",%s,%s", rp_measure_get_name(solver->goal.measure),
                         verdicts[solution->kind]);
  rp_cli_append_number(table, solver->goal.target);
  rp_cli_append_number(table, rp_knob_to_number(knob, solution->best.value));
  rp_cli_append_estimate(table, solution->best.estimate);
  if (solution->kind == RP_SOLUTION_FOUND) {
    rp_cli_append_number(table, rp_knob_to_number(knob, solution->low));
    rp_cli_append_number(table, rp_knob_to_number(knob, solution->high));
  }
  g_string_append(table, solution->kind == RP_SOLUTION_FOUND ? "\n" : ",,\n");
}

static void
print_knobs(const RpCliProject *project)
{
  g_auto(GStrv) names = rp_knob_list(project->root, project->battle);
  RpKnob knob;

  for (char **name = names; *name != NULL; name++) {
    if (rp_knob_find(project->root, project->battle, *name, &knob, NULL)) {
      g_autofree char *setting = rp_knob_describe(&knob, project->root, knob.current);

      g_print("%s\t%s\n", *name, setting);
    }
  }
}

/* The file is read again, since options such as --seed have changed the root that was played. */
static gboolean
apply(const RpCliProject *project, const RpSolver *solver, GError **error)
{
  g_autofree char *etag = NULL;
  g_autoptr(RpNode) root = rp_document_load(project->file, &etag, NULL, error);
  g_autoptr(RpNode) solved = NULL;
  RpKnob knob;

  if (root == NULL || !rp_knob_find(root, project->battle, solver->range.knob.name, &knob, error))
    return FALSE;
  if (knob.current != solver->range.knob.current ||
      knob.n_decimals != solver->range.knob.n_decimals)
    return rp_input_fail(error, _("%s: “%s” has changed meanwhile, so it is left alone"),
                         project->path, knob.name);
  solved = rp_knob_apply(&knob, root, solver->solution.best.value);
  return rp_document_save(solved, project->file, etag, NULL, NULL, error);
}

static gboolean
solve(const RpCliCall *call, GError **error)
{
  static const RpCliForms forms = { print_table, write_json, append_csv };
  const RpCliProject *project = call->project;
  g_autoptr(RpStudy) study = NULL;
  const RpSolver *solver;
  RpStudyOptions options;
  RpKnobRange range;
  RpGoal goal;

  if (lists) {
    print_knobs(project);
    return TRUE;
  }
  if (knob_text == NULL || goal_text == NULL)
    return rp_cli_fail_usage(error, _("Give --vary and --goal, or --list"));
  if (!rp_cli_study_prepare(project, DEFAULT_RUNS, &options, error) || !read_goal(&goal, error) ||
      !rp_cli_project_check_battle(project, error) ||
      !rp_cli_study_read_range(project, "--vary", knob_text, rp_solver_suggest_range, &range,
                               error))
    return FALSE;
  study = rp_solver_new(&options, &range, goal);
  solver = (const RpSolver *)study;
  if (!rp_cli_study_play(project, study, error))
    return FALSE;
  rp_cli_study_print(study, &forms, solver);
  return solver->solution.kind != RP_SOLUTION_OUT_OF_REACH &&
         (!applies || apply(project, solver, error));
}

const RpCliCommand rp_solve_command = {
  "solve",
  N_("PROJECT --vary WHAT --goal GOAL"),
  N_("Find the value of a stat or number that meets a goal"),
  .n_operands = 1,
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "vary", 0, 0, G_OPTION_ARG_STRING, &knob_text,
            N_("The stat, or number in a formula, to find; a range may follow"),
            "knight.hp=800..1200" },
          { "goal", 0, 0, G_OPTION_ARG_STRING, &goal_text,
            N_("A result’s share in percent, or the mean rounds or seconds"), "left=60" },
          { "apply", 0, 0, G_OPTION_ARG_NONE, &applies, N_("Write the value into the project") },
          { "list", 0, 0, G_OPTION_ARG_NONE, &lists, N_("List what can be varied") },
          { NULL },
      },
  .shared_options = rp_cli_study_options,
  .run = solve,
};
