#include "analysis/sweep.h"

#include <glib/gi18n.h>

#include "analysis/starting-stats.h"
#include "model/tree/path.h"

#define DEFAULT_HEALTH 100

guint
rp_sweep_list_values(const RpSweep *sweep, gint64 values[RP_SWEEP_MAX_POINTS])
{
  guint64 least = (guint64)MIN(sweep->from, sweep->to);
  guint64 span = (guint64)MAX(sweep->from, sweep->to) - least;
  guint n_gaps = MIN(span, RP_SWEEP_MAX_POINTS - 1);

  values[0] = (gint64)least;
  for (guint i = 1; i <= n_gaps; i++)
    values[i] = (gint64)(least + span / n_gaps * i + span % n_gaps * i / n_gaps);
  return n_gaps + 1;
}

static RpNode *
get_cast(const RpSweep *sweep, RpNode *root)
{
  return rp_node_get(rp_node_get(rp_node_get(root, "battles"), sweep->battle), "cast");
}

static gboolean
is_subject(const RpSweep *sweep, RpNode *cast, guint actor)
{
  const char *name = rp_node_get(cast, sweep->subject) != NULL
                         ? rp_node_get_key(cast, actor)
                         : rp_node_get_text(rp_node_get_nth(cast, actor), "character");

  return g_strcmp0(name, sweep->subject) == 0;
}

static RpNode *
find_actor(const RpSweep *sweep, RpNode *root)
{
  RpNode *cast = get_cast(sweep, root);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    if (is_subject(sweep, cast, i))
      return rp_node_get_nth(cast, i);
  }
  return NULL;
}

GStrv
rp_sweep_list_subjects(const RpSweep *sweep, RpNode *root)
{
  g_autoptr(GStrvBuilder) subjects = g_strv_builder_new();
  g_autoptr(GHashTable) once = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  RpNode *cast = get_cast(sweep, root);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    g_strv_builder_add(subjects, rp_node_get_key(cast, i));
    g_hash_table_add(listed, (gpointer)rp_node_get_key(cast, i));
  }
  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    gpointer character = (gpointer)rp_node_get_text(rp_node_get_nth(cast, i), "character");

    if (character != NULL && !g_hash_table_add(once, character) &&
        g_hash_table_add(listed, character))
      g_strv_builder_add(subjects, character);
  }
  return g_strv_builder_end(subjects);
}

GStrv
rp_sweep_list_stats(const RpSweep *sweep, RpNode *root)
{
  g_autoptr(GStrvBuilder) stats = g_strv_builder_new();
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  RpNode *actor = find_actor(sweep, root);
  const RpStartingStats start = rp_starting_stats_find(root, actor);
  RpNode *const *sources = start.sources;

  if (actor != NULL && g_hash_table_add(listed, (gpointer) "hp"))
    g_strv_builder_add(stats, "hp");
  for (guint i = 0; i < RP_N_STAT_SOURCES; i++) {
    for (guint j = 0; j < rp_node_get_length(sources[i]); j++) {
      if (g_hash_table_add(listed, (gpointer)rp_node_get_key(sources[i], j)))
        g_strv_builder_add(stats, rp_node_get_key(sources[i], j));
    }
  }
  return g_strv_builder_end(stats);
}

static RpNode *
get_stat(RpNode *root, RpNode *actor, const char *stat)
{
  const RpStartingStats start = rp_starting_stats_find(root, actor);

  return rp_starting_stats_get(&start, stat);
}

gint64
rp_sweep_get_current(const RpSweep *sweep, RpNode *root)
{
  RpNode *actor = find_actor(sweep, root);
  RpNode *value = get_stat(root, actor, sweep->stat);

  if (value != NULL || !g_str_equal(sweep->stat, "hp"))
    return rp_node_as_int(value);
  value = get_stat(root, actor, "max_hp");
  return value != NULL ? rp_node_as_int(value) : DEFAULT_HEALTH;
}

static void
set_stat(RpNode **root, const RpSweep *sweep, const char *actor, const char *stat, gint64 value)
{
  g_autoptr(RpNode) before = *root;
  g_autofree char *path =
      rp_path_join("/battles", sweep->battle, "cast", actor, "stats", stat, NULL);

  *root = rp_path_replace(before, path, rp_node_new_int(value));
}

RpNode *
rp_sweep_apply(const RpSweep *sweep, RpNode *root, gint64 value)
{
  RpNode *cast = get_cast(sweep, root);
  RpNode *swept = rp_node_ref(root);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    RpNode *most;

    if (!is_subject(sweep, cast, i))
      continue;
    most = get_stat(root, rp_node_get_nth(cast, i), "max_hp");
    set_stat(&swept, sweep, rp_node_get_key(cast, i), sweep->stat, value);
    if (g_str_equal(sweep->stat, "hp") && most != NULL && value > rp_node_as_int(most))
      set_stat(&swept, sweep, rp_node_get_key(cast, i), "max_hp", value);
  }
  return swept;
}

char *
rp_sweep_describe_cut(const RpSweep *sweep, RpNode *root)
{
  RpNode *cast = get_cast(sweep, root);

  for (guint i = 0; i < rp_node_get_length(cast) && g_str_equal(sweep->stat, "max_hp"); i++) {
    RpNode *health =
        is_subject(sweep, cast, i) ? get_stat(root, rp_node_get_nth(cast, i), "hp") : NULL;

    if (health != NULL && rp_node_as_int(health) > MIN(sweep->from, sweep->to)) {
      g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, rp_node_as_int(health));

      return g_strdup_printf(_("A “max_hp” below %s also cuts the “hp” that %s starts with"),
                             number, rp_node_get_key(cast, i));
    }
  }
  return NULL;
}
