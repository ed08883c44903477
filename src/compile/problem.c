#include "compile/problem.h"

static void
free_problem(gpointer data)
{
  RpProblem *problem = data;

  g_free(problem->path);
  g_free(problem->message);
  g_free(problem->battle);
  g_free(problem->actor);
  g_free(problem);
}

GPtrArray *
rp_problems_new(void)
{
  return g_ptr_array_new_with_free_func(free_problem);
}

RpProblem *
rp_problems_add(GPtrArray *problems, RpSeverity severity, const char *code, const char *path,
                const char *format, ...)
{
  RpProblem *problem = g_new(RpProblem, 1);
  va_list arguments;

  va_start(arguments, format);
  *problem = (RpProblem){ severity, code, g_strdup(path), g_strdup_vprintf(format, arguments) };
  va_end(arguments);
  g_ptr_array_add(problems, problem);
  return problem;
}

static guint
hash_problem(gconstpointer data)
{
  const RpProblem *problem = data;

  return g_str_hash(problem->path) ^ g_str_hash(problem->message);
}

static gboolean
problems_equal(gconstpointer a, gconstpointer b)
{
  const RpProblem *one = a;
  const RpProblem *other = b;

  return g_str_equal(one->path, other->path) && g_str_equal(one->message, other->message);
}

void
rp_problems_merge(GPtrArray *problems, const GPtrArray *others)
{
  g_autoptr(GHashTable) held = g_hash_table_new(hash_problem, problems_equal);

  for (guint i = 0; i < problems->len; i++)
    g_hash_table_add(held, problems->pdata[i]);
  for (guint i = 0; i < others->len; i++) {
    RpProblem *other = others->pdata[i];
    RpProblem *copy;

    if (!g_hash_table_add(held, other))
      continue;
    copy =
        rp_problems_add(problems, other->severity, other->code, other->path, "%s", other->message);
    copy->battle = g_strdup(other->battle);
    copy->tick = other->tick;
    copy->actor = g_strdup(other->actor);
  }
}

/* A message may quote a file's name, which need not be UTF-8. */
GVariant *
rp_problems_pack(const GPtrArray *problems)
{
  GVariantBuilder list;

  g_variant_builder_init(&list, G_VARIANT_TYPE("a(ussaymsims)"));
  for (guint i = 0; i < problems->len; i++) {
    const RpProblem *problem = problems->pdata[i];

    g_variant_builder_add(&list, "(uss^aymsims)", problem->severity, problem->code, problem->path,
                          problem->message, problem->battle, problem->tick, problem->actor);
  }
  return g_variant_builder_end(&list);
}

void
rp_problems_unpack(GPtrArray *problems, GVariant *packed)
{
  RpProblem problem = { 0 };
  GVariantIter iter;

  g_variant_iter_init(&iter, packed);
  while (g_variant_iter_next(&iter, "(u&ss^aymsims)", &problem.severity, &problem.code,
                             &problem.path, &problem.message, &problem.battle, &problem.tick,
                             &problem.actor)) {
    problem.code = g_intern_string(problem.code);
    g_ptr_array_add(problems, g_memdup2(&problem, sizeof problem));
  }
}

guint
rp_problems_count(const GPtrArray *problems, RpSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const RpProblem *)problems->pdata[i])->severity == severity;
  return count;
}

const RpProblem *
rp_problems_find_error(const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    if (((const RpProblem *)problems->pdata[i])->severity == RP_SEVERITY_ERROR)
      return problems->pdata[i];
  }
  return NULL;
}

char *
rp_problems_join(const GPtrArray *problems, guint limit, const char *separator)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < problems->len && i <= limit; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? separator : "",
                           i < limit ? ((const RpProblem *)problems->pdata[i])->message : "…");
  return g_string_free(text, FALSE);
}
