/* Compiling moves, and counting ahead of time the damage steps that will share a command's
 * result. */
#include "compile/compiler.h"

/* The amounts of automatic turns for a move that gives none. An actor without "atk" has 10. */
#define DEFAULT_HEALING "self.atk + 10 * !self.atk"
#define DEFAULT_HARM "max(1, " DEFAULT_HEALING " - target.def)"

static void
add_blows(RpMoveRecord *move, RpRole role, gint64 blows, gint64 shares)
{
  move->blows[role] = (int)MIN(move->blows[role] + blows, RP_MAX_SHARES);
  move->shares[role] = (int)MIN(move->shares[role] + shares, RP_MAX_SHARES);
}

static void
count_step(const RpCompiler *compiler, RpMoveRecord *move, const RpStepRecord *step)
{
  const RpMoveRecord *callee = rp_compiler_get_callee(compiler, step);

  move->hits |= rp_compiler_step_hits(compiler, step);
  if (callee != NULL) {
    move->restores |= callee->restores;
    /* Within the called move, "self" is whoever the call is for. */
    for (int role = 0; role < RP_N_ROLES; role++)
      add_blows(move, role == RP_ROLE_SELF ? step->who : role,
                (gint64)callee->blows[role] * step->value,
                (gint64)callee->shares[role] * step->value);
  } else if (rp_compiler_step_hits(compiler, step) && step->amount == RP_NONE) {
    add_blows(move, step->who, 1, step->value);
  } else {
    move->restores |=
        step->kind == rp_step_kind_find("revive") || step->kind == rp_step_kind_find("summon");
  }
}

static void
compile_move(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  RpMoveRecord move = { .name = rp_compile_string(compiler, name),
                        .heals = rp_node_get_bool(node, "heals") };

  move.steps = rp_compile_steps(compiler, node, path, "steps");
  move.amount = rp_compile_expression(compiler, node, path, "amount");
  move.accuracy = rp_compile_expression(compiler, node, path, "accuracy");
  move.critical = rp_compile_expression(compiler, node, path, "critical");
  RP_FOR_EACH (i, move.steps)
    count_step(compiler, &move, RP_RECORD(compiler, RP_TABLE_STEP, RpStepRecord, i));
  if (move.amount == RP_NONE && move.blows[RP_ROLE_TARGET] > 0)
    move.amount = rp_compile_formula(compiler, move.heals ? DEFAULT_HEALING : DEFAULT_HARM);
  *RP_RECORD(compiler, RP_TABLE_MOVE, RpMoveRecord, index) = move;
}

const RpSection rp_moves = { "moves", RP_TABLE_MOVE, compile_move, RP_NAMES_MOVE };

int
rp_compile_skill(RpCompiler *compiler, const char *cmd)
{
  if (!g_hash_table_contains(compiler->skills, cmd))
    return rp_index_add(compiler->skills, cmd, rp_compile_id(compiler, &rp_moves, cmd));
  return rp_index_find(compiler->skills, cmd);
}
