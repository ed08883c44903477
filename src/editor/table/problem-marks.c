#include "editor/table/problem-marks.h"

#define MOST_MESSAGES 5

RpMarks
rp_problem_marks_find(RpSession *session, const char *path)
{
  guint n_problems;
  RpProblem *const *problems = rp_session_find_problems(session, path, &n_problems);

  for (guint i = 0; i < n_problems; i++) {
    if (problems[i]->severity == RP_SEVERITY_ERROR)
      return RP_MARK_ERROR;
  }
  return n_problems > 0 ? RP_MARK_WARNING : 0;
}

char *
rp_problem_marks_explain(RpSession *session, const char *path)
{
  guint n_problems;
  RpProblem *const *problems = rp_session_find_problems(session, path, &n_problems);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < MIN(n_problems, MOST_MESSAGES); i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", problems[i]->message);
  return g_string_free(text, n_problems == 0);
}
