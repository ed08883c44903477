#include "compile/generated-command.h"

#include "model/fields/types.h"
#include "runtime/program/vocabulary.h"

static RpNode *
new_amount(const RpHit *hit, RpHitKind kind)
{
  return hit->kind == kind ? rp_node_new_int(hit->amount) : NULL;
}

static RpNode *
new_flag(gboolean value)
{
  return value ? rp_node_new_bool(TRUE) : NULL;
}

static RpNode *
new_count(gboolean is_stated, gint64 count)
{
  return is_stated ? rp_node_new_int(count) : NULL;
}

static RpNode *
new_statuses(const RpResult *result)
{
  g_autoptr(GPtrArray) statuses = NULL;

  if (result->n_counts == 0)
    return NULL;
  statuses = g_ptr_array_new();
  for (const RpStatusCounts *counts = result->counts; counts < result->counts + result->n_counts;
       counts++)
    g_ptr_array_add(statuses,
                    rp_node_build(&rp_counts_type, "name", rp_node_new_text(counts->name), "stacks",
                                  new_count(counts->has_stacks, counts->stacks), "turns",
                                  new_count(counts->has_turns, counts->turns), "absorb",
                                  new_count(counts->has_absorb, counts->absorb), NULL));
  return rp_node_new_list((RpNode **)statuses->pdata, statuses->len);
}

static RpNode *
new_name(const char *name)
{
  return name != NULL ? rp_node_new_text(name) : NULL;
}

/* Replaces the node at @node with one that has @value, which it takes, unless that is NULL. */
static void
put(RpNode **node, const char *key, RpNode *value)
{
  g_autoptr(RpNode) old = value != NULL ? *node : NULL;

  if (value != NULL)
    *node = rp_node_with(old, key, value);
}

static void
put_values(RpNode **node, const RpValue *values, int count)
{
  for (int i = 0; i < count; i++)
    put(node, values[i].name,
        values[i].text != NULL ? new_name(values[i].text) : rp_node_new_int(values[i].number));
}

static RpNode *
new_map(const RpValue *values, int count)
{
  RpNode *map = count > 0 ? rp_node_new_map(NULL, 0, FALSE) : NULL;

  put_values(&map, values, count);
  return map;
}

static RpNode *
new_names(const RpValue *values, int count)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();

  for (int i = 0; i < count; i++)
    g_ptr_array_add(names, new_name(values[i].name));
  return count > 0 ? rp_node_new_list((RpNode **)names->pdata, names->len) : NULL;
}

static RpNode *
new_status_names(const RpResult *result, gboolean are_gained)
{
  g_autoptr(GPtrArray) names = NULL;

  if (result->n_statuses == 0)
    return NULL;
  names = g_ptr_array_new();
  for (int i = 0; i < result->n_statuses; i++) {
    if ((result->statuses[i].number != 0) == are_gained)
      g_ptr_array_add(names, new_name(result->statuses[i].name));
  }
  return names->len > 0 ? rp_node_new_list((RpNode **)names->pdata, names->len) : NULL;
}

#define HIT_ENTRIES(hit)                                                              \
  "hurt", new_amount(hit, RP_HIT_HURT), "heal", new_amount(hit, RP_HIT_HEAL), "crit", \
      new_flag((hit)->crit), "miss", new_flag((hit)->kind == RP_HIT_MISS), "hp",      \
      new_count((hit)->has_hp, (hit)->hp)

static RpNode *
new_hits(const RpResult *result)
{
  g_autofree RpNode **hits = g_new(RpNode *, result->n_hits);

  for (int i = 0; i < result->n_hits; i++)
    hits[i] = rp_node_build(&rp_hit_type, HIT_ENTRIES(&result->hits[i]), NULL);
  return result->n_hits > 0 ? rp_node_new_list(hits, result->n_hits) : NULL;
}

/* A record of @type, a result or a command, that states @result. */
static RpNode *
new_outcome(const RpType *type, const RpResult *result)
{
  return rp_node_build(type, "target", new_name(result->target), HIT_ENTRIES(&result->total),
                       "hits", new_hits(result), "status", new_status_names(result, TRUE), "cure",
                       new_status_names(result, FALSE), "changes",
                       new_map(result->changes, result->n_changes), "statuses",
                       new_statuses(result), NULL);
}

/* A result on the attacker makes it a target only if it is named as one too. */
static RpNode *
new_group_command(const RpCommand *command)
{
  g_autoptr(GPtrArray) results = g_ptr_array_new();
  gboolean is_aimed_at_self = FALSE;

  for (int i = 0; i < command->n_results; i++) {
    g_ptr_array_add(results, new_outcome(&rp_result_type, &command->results[i]));
    is_aimed_at_self |= command->results[i].aimed;
  }
  return rp_node_build(
      &rp_command_type, "target", is_aimed_at_self ? new_name(command->attacker) : NULL, "results",
      results->len > 0 ? rp_node_new_list((RpNode **)results->pdata, results->len) : NULL, NULL);
}

RpNode *
rp_generated_entry_to_node(const RpCastEntry *entry)
{
  return rp_node_build(&rp_cast_type, "character", new_name(entry->character), "side",
                       new_name(rp_side_names[entry->side]), "slot",
                       new_count(entry->slot > 0, entry->slot), "reserve", new_flag(entry->reserve),
                       "stats", new_map(entry->stats, entry->n_stats), NULL);
}

RpNode *
rp_generated_command_to_node(const RpCommand *command)
{
  RpNode *node = command->n_results == 1 && command->results->n_hits == 0
                     ? new_outcome(&rp_command_type, command->results)
                     : new_group_command(command);

  put(&node, "attacker", new_name(command->attacker));
  put(&node, "cmd", new_name(command->cmd));
  put(&node, "as", command->entry != NULL ? rp_generated_entry_to_node(command->entry) : NULL);
  put(&node, "reacts_to", new_name(command->reacts_to));
  put(&node, "together", new_flag(command->together));
  put(&node, "round", command->round > 0 ? rp_node_new_int(command->round) : NULL);
  put(&node, "turn_order", new_names(command->turn_order, command->n_turn_order));
  put(&node, "pays", new_map(command->pays, command->n_pays));
  put_values(&node, command->values, command->n_values);
  return node;
}
