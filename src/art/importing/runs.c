#include "art/importing/runs.h"

#include "art/names.h"

typedef struct {
  int number;
  int item;
} Member;

typedef struct {
  char *stem;
  char *first_name;
  GArray *members;
} Run;

struct RpRuns {
  GPtrArray *runs;
  GHashTable *numbered; /* from a stem to its Run */
};

static void
free_run(gpointer data)
{
  Run *run = data;

  g_free(run->stem);
  g_free(run->first_name);
  g_array_unref(run->members);
  g_free(run);
}

RpRuns *
rp_runs_new(void)
{
  RpRuns *runs = g_new(RpRuns, 1);

  *runs = (RpRuns){ g_ptr_array_new_with_free_func(free_run),
                    g_hash_table_new(g_str_hash, g_str_equal) };
  return runs;
}

void
rp_runs_free(RpRuns *runs)
{
  g_ptr_array_unref(runs->runs);
  g_hash_table_unref(runs->numbered);
  g_free(runs);
}

void
rp_runs_add(RpRuns *runs, const char *name, int item)
{
  Member member = { .item = item };
  g_autofree char *stem = rp_name_split_number(name, &member.number);
  Run *run = member.number >= 0 ? g_hash_table_lookup(runs->numbered, stem) : NULL;

  if (run == NULL) {
    run = g_new(Run, 1);
    *run = (Run){ g_strdup(stem), rp_name_drop_extension(name),
                  g_array_new(FALSE, FALSE, sizeof(Member)) };
    g_ptr_array_add(runs->runs, run);
    if (member.number >= 0)
      g_hash_table_insert(runs->numbered, run->stem, run);
  }
  g_array_append_val(run->members, member);
}

static int
compare_runs(gconstpointer a, gconstpointer b)
{
  return rp_name_compare((*(Run *const *)a)->first_name, (*(Run *const *)b)->first_name);
}

void
rp_runs_sort(RpRuns *runs)
{
  g_ptr_array_sort(runs->runs, compare_runs);
}

guint
rp_runs_count(const RpRuns *runs)
{
  return runs->runs->len;
}

const char *
rp_runs_get_stem(const RpRuns *runs, guint index)
{
  const Run *run = runs->runs->pdata[index];
  gboolean is_counted = run->members->len > 1 || g_array_index(run->members, Member, 0).number == 0;

  return is_counted ? run->stem : run->first_name;
}

static int
compare_members(gconstpointer a, gconstpointer b)
{
  return ((const Member *)a)->number - ((const Member *)b)->number;
}

GArray *
rp_runs_get_items(RpRuns *runs, guint index)
{
  Run *run = runs->runs->pdata[index];
  GArray *items = g_array_sized_new(FALSE, FALSE, sizeof(int), run->members->len);

  g_array_sort(run->members, compare_members);
  for (guint i = 0; i < run->members->len; i++)
    g_array_append_val(items, g_array_index(run->members, Member, i).item);
  return items;
}
