#include "cli/console.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "model/tree/path.h"

gboolean
rp_cli_fail_usage(GError **error, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean
rp_cli_check_range(const char *option, int value, int min, int max, GError **error)
{
  return (value >= min && value <= max) ||
         rp_cli_fail_usage(error, _("%s takes a number from %d to %d"), option, min, max);
}

void
rp_cli_print_json(RpJsonWriter *writer)
{
  g_autoptr(GBytes) text = rp_json_writer_finish(writer);

  (void)fwrite(g_bytes_get_data(text, NULL), 1, g_bytes_get_size(text), stdout);
}

static char *
describe_place(const RpCliProject *project, const char *path)
{
  if (project->commands_path != NULL) {
    g_autofree char *list = rp_path_join("", "battles", project->battle, "commands", NULL);
    int row = rp_path_get_row(path, list);

    if (row >= 0)
      return g_strdup_printf(_("%s: command %d"), project->commands_path, row + 1);
  }
  if (project->report != NULL) {
    g_autofree char *battle = rp_path_join("", "battles", project->battle, NULL);

    if (g_str_equal(path, battle))
      return g_strdup(project->commands_path);
    if (rp_path_is_within(path, battle))
      return g_strdup_printf("%s: %s", project->commands_path, path + strlen(battle));
  }
  return *path == '\0' ? g_strdup(project->path) : g_strdup_printf("%s: %s", project->path, path);
}

/* Words a problem on one line, with its file and place. The caller frees it. */
static char *
describe_problem(const RpCliProject *project, const RpProblem *problem)
{
  g_autofree char *place = describe_place(project, problem->path);
  const char *severity = problem->severity == RP_SEVERITY_ERROR ? _("error") : _("warning");

  return g_strdup_printf("%s: %s: %s [%s]", place, severity, problem->message, problem->code);
}

static void
print_problems(const RpCliProject *project, const GPtrArray *problems, RpSeverity severity)
{
  for (guint i = 0; i < problems->len; i++) {
    const RpProblem *problem = problems->pdata[i];
    g_autofree char *line =
        problem->severity == severity ? describe_problem(project, problem) : NULL;

    if (line != NULL)
      g_printerr("%s\n", line);
  }
}

gboolean
rp_cli_report_problems(const RpCliProject *project, const GPtrArray *problems)
{
  print_problems(project, problems, RP_SEVERITY_ERROR);
  print_problems(project, problems, RP_SEVERITY_WARNING);
  return rp_problems_count(problems, RP_SEVERITY_ERROR) == 0;
}

void
rp_cli_show_progress(double fraction, gpointer user_data)
{
  if (!isatty(STDERR_FILENO))
    return;
  if (fraction < 1)
    g_printerr("%3d%%\r", (int)(fraction * 100));
  else
    g_printerr("    \r");
}

static volatile sig_atomic_t interrupted;

static void
on_interrupt(int number)
{
  interrupted = TRUE;
  (void)signal(number, SIG_DFL);
}

void
rp_cli_catch_interrupts(void)
{
  (void)signal(SIGINT, on_interrupt);
  (void)signal(SIGTERM, on_interrupt);
}

void
rp_cli_follow_progress(double fraction, gpointer cancellable)
{
  if (interrupted)
    g_cancellable_cancel(cancellable);
  rp_cli_show_progress(fraction, NULL);
}

GStrv
rp_cli_match(const char *pattern, const char *text)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}
