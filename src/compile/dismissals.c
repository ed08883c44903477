#include "compile/dismissals.h"

#include "model/fields/types.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

/* The path of the nearest record at or above @path. */
static char *
find_record(RpNode *root, const char *path)
{
  g_autofree char *parent = rp_path_get_parent(path);

  return rp_node_get_kind(rp_path_lookup(root, path)) == RP_NODE_RECORD ? g_strdup(path)
                                                                        : find_record(root, parent);
}

static char *
spell(const RpProblem *warning, const char *record_path)
{
  return g_strconcat(warning->code, warning->path + strlen(record_path), NULL);
}

static gboolean
is_dismissed_in(RpNode *root, const RpProblem *warning)
{
  g_autofree char *record = find_record(root, warning->path);
  g_autofree char *entry = spell(warning, record);
  RpNode *entries = rp_node_get(rp_path_lookup(root, record), RP_DISMISSED_KEY);

  for (guint i = 0; i < rp_node_count_values(entries); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get_value(entries, i)), entry) == 0)
      return TRUE;
  }
  return FALSE;
}

RpNode *
rp_dismissals_set(RpNode *root, const RpProblem *warning, gboolean is_dismissed)
{
  g_autofree char *record = find_record(root, warning->path);
  g_autofree char *entry = spell(warning, record);
  g_autofree char *path = rp_path_join(record, RP_DISMISSED_KEY, NULL);
  RpNode *entries = rp_path_lookup(root, path);
  g_autoptr(GArray) kept = rp_children_new(0);

  for (guint i = 0; i < rp_node_count_values(entries); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get_value(entries, i)), entry) != 0)
      rp_children_add(kept, NULL, rp_node_ref(rp_node_get_value(entries, i)));
  }
  if (is_dismissed)
    rp_children_add(kept, NULL, rp_node_new_text(entry));
  return rp_path_replace(root, path, kept->len > 0 ? rp_children_to_list(kept) : NULL);
}

GPtrArray *
rp_dismissals_sift(RpNode *root, GPtrArray *problems)
{
  GPtrArray *dismissed = rp_problems_new();
  gsize count;
  g_autofree gpointer *all = g_ptr_array_steal(problems, &count);

  for (gsize i = 0; i < count; i++) {
    RpProblem *problem = all[i];

    problem->is_dismissed =
        problem->severity == RP_SEVERITY_WARNING && is_dismissed_in(root, problem);
    g_ptr_array_add(problem->is_dismissed ? dismissed : problems, problem);
  }
  return dismissed;
}
