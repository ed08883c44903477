#include "compile/generated-command.h"

#include "model/fields/types.h"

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

/* A result, or with an @attacker, a command with that one result. */
static RpNode *
new_outcome(const RpResult *result, const char *attacker)
{
  const RpHit *hit = &result->total;

  return rp_node_build(attacker != NULL ? &rp_command_type : &rp_result_type, "attacker",
                       attacker != NULL ? rp_node_new_text(attacker) : NULL, "target",
                       rp_node_new_text(result->target), "hurt", new_amount(hit, RP_HIT_HURT),
                       "heal", new_amount(hit, RP_HIT_HEAL), "crit", new_flag(hit->crit), "miss",
                       new_flag(hit->kind == RP_HIT_MISS), NULL);
}

/* A result on the attacker makes it a target only if it is named as one too. */
static RpNode *
new_group_command(const RpCommand *command)
{
  g_autoptr(GPtrArray) results = g_ptr_array_new();
  gboolean is_aimed_at_self = FALSE;

  for (int i = 0; i < command->n_results; i++) {
    g_ptr_array_add(results, new_outcome(&command->results[i], NULL));
    is_aimed_at_self |= command->results[i].aimed;
  }
  return rp_node_build(&rp_command_type, "attacker", rp_node_new_text(command->attacker), "target",
                       is_aimed_at_self ? rp_node_new_text(command->attacker) : NULL, "results",
                       rp_node_new_list((RpNode **)results->pdata, results->len), NULL);
}

RpNode *
rp_generated_command_to_node(const RpCommand *command)
{
  g_autoptr(RpNode) outcome = command->n_results == 1
                                  ? new_outcome(command->results, command->attacker)
                                  : new_group_command(command);
  g_autoptr(RpNode) with_move = rp_node_with(outcome, "cmd", rp_node_new_text(command->cmd));

  return rp_node_with(with_move, "round", rp_node_new_int(command->round));
}
