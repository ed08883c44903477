/* riposte-cli check: lists the problems of every battle. */
#include "cli/console.h"
#include "cli/project.h"

static gboolean as_json, is_strict;

static void
print_json(const GPtrArray *problems)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_begin_array(writer, "problems", RP_JSON_BLOCK);
  for (guint i = 0; i < problems->len; i++) {
    const RpProblem *problem = problems->pdata[i];

    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_text(writer, "severity",
                       problem->severity == RP_SEVERITY_ERROR ? "error" : "warning");
    rp_json_write_text(writer, "code", problem->code);
    rp_json_write_text(writer, "path", problem->path);
    rp_json_write_text(writer, "message", problem->message);
    if (problem->battle != NULL) {
      rp_json_write_text(writer, "battle", problem->battle);
      rp_json_write_int(writer, "tick", problem->tick);
    }
    rp_json_end(writer);
  }
  rp_json_end(writer);
  rp_json_end(writer);
  rp_cli_print_json(writer);
}

static gboolean
check(const RpCliCall *call, GError **error)
{
  const RpCliProject *project = call->project;
  g_autoptr(GPtrArray) problems = rp_cli_project_check(project, NULL);

  if (as_json)
    print_json(problems);
  else if (problems->len > 0)
    rp_cli_report_problems(project, problems);
  else
    g_print(_("%s: No problems\n"), project->path);
  return (is_strict ? problems->len : rp_problems_count(problems, RP_SEVERITY_ERROR)) == 0;
}

const RpCliCommand rp_check_command = {
  "check",
  N_("PROJECT"),
  N_("List the problems of every battle, move, machine and file"),
  .n_operands = 1,
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON") },
          { "strict", 0, 0, G_OPTION_ARG_NONE, &is_strict,
            N_("Fail on warnings too, unless they are dismissed"), NULL },
          { NULL },
      },
  .run = check,
};
