#include "analysis/sweep.h"

#include "model/path.h"

#define N_STAT_SOURCES 3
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

static RpNode *
follow(RpNode *root, const char *section, RpNode *record, const char *key)
{
  const char *name = rp_node_as_text(rp_node_get(record, key));

  return name != NULL ? rp_node_get(rp_node_get(root, section), name) : NULL;
}

/* The maps that give @actor its stats. An earlier one wins. */
static void
find_stat_sources(RpNode *root, RpNode *actor, RpNode *sources[N_STAT_SOURCES])
{
  RpNode *character = follow(root, "characters", actor, "character");

  sources[0] = rp_node_get(actor, "stats");
  sources[1] = rp_node_get(character, "stats");
  sources[2] = rp_node_get(follow(root, "machines", character, "machine"), "variables");
}

GStrv
rp_sweep_list_stats(const RpSweep *sweep, RpNode *root)
{
  g_autoptr(GStrvBuilder) stats = g_strv_builder_new();
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  RpNode *actor = find_actor(sweep, root);
  RpNode *sources[N_STAT_SOURCES];

  if (actor != NULL && g_hash_table_add(listed, (gpointer) "hp"))
    g_strv_builder_add(stats, "hp");
  find_stat_sources(root, actor, sources);
  for (guint i = 0; i < N_STAT_SOURCES; i++) {
    for (guint j = 0; j < rp_node_get_length(sources[i]); j++) {
      if (g_hash_table_add(listed, (gpointer)rp_node_get_key(sources[i], j)))
        g_strv_builder_add(stats, rp_node_get_key(sources[i], j));
    }
  }
  return g_strv_builder_end(stats);
}

gint64
rp_sweep_get_current(const RpSweep *sweep, RpNode *root)
{
  RpNode *sources[N_STAT_SOURCES];

  find_stat_sources(root, find_actor(sweep, root), sources);
  for (guint i = 0; i < N_STAT_SOURCES; i++) {
    if (rp_node_get(sources[i], sweep->stat) != NULL)
      return rp_node_as_int(rp_node_get(sources[i], sweep->stat));
  }
  return g_str_equal(sweep->stat, "hp") ? DEFAULT_HEALTH : 0;
}

RpNode *
rp_sweep_apply(const RpSweep *sweep, RpNode *root, gint64 value)
{
  RpNode *cast = get_cast(sweep, root);
  RpNode *swept = rp_node_ref(root);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    if (is_subject(sweep, cast, i)) {
      g_autoptr(RpNode) before = swept;
      g_autofree char *path = rp_path_join("/battles", sweep->battle, "cast",
                                           rp_node_get_key(cast, i), "stats", sweep->stat, NULL);

      swept = rp_path_replace(before, path, rp_node_new_int(value));
    }
  }
  return swept;
}
