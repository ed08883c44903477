#include "analysis/surveys/starting-stats.h"

#include "compile/ids.h"
#include "model/fields/types.h"

RpStartingStats
rp_starting_stats_find(RpNode *root, RpNode *record)
{
  RpNode *actor = rp_node_get_record_type(record) == &rp_cast_type ? record : NULL;
  const char *name = rp_id_resolve(root, "characters", rp_node_get_text(actor, "character"));
  RpNode *character = actor != NULL ? rp_node_get(rp_node_get(root, "characters"), name) : record;
  RpNode *machine =
      rp_node_get(rp_node_get(root, "machines"), rp_node_get_text(character, "machine"));

  return (RpStartingStats){ { rp_node_get(actor, "stats"), rp_node_get(character, "stats"),
                              rp_node_get(machine, "variables") } };
}

RpNode *
rp_starting_stats_get(const RpStartingStats *stats, const char *stat)
{
  RpNode *value = NULL;

  for (guint i = 0; value == NULL && i < RP_N_STAT_SOURCES; i++)
    value = rp_node_get(stats->sources[i], stat);
  return value;
}
