/* Compiling moves. */
#include "compile/compiler.h"
#include "model/document/built-in-moves.h"
#include "model/fields/outline.h"
#include "runtime/program/survey.h"

static gboolean
strikes_targets(const RpCompiler *compiler, RpMoveRecord *move)
{
  RpProgram so_far = rp_compiler_view(compiler);

  rp_move_survey(&so_far, move);
  return move->survey.blows[RP_ROLE_TARGET] > 0;
}

/* A gain of @map stops at the stat with "max_" before its name. */
static RpSlice
compile_amounts(RpCompiler *compiler, RpNode *map, gboolean is_gain)
{
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_AMOUNT);

  for (; slice.count < (int)rp_node_get_length(map); slice.count++) {
    const char *stat = rp_node_get_key(map, slice.count);
    g_autofree char *most = g_strconcat("max_", stat, NULL);
    RpAmountRecord amount = { rp_compile_stat(compiler, stat),
                              (int)rp_node_as_int(rp_node_get_nth(map, slice.count)), RP_NONE };

    if (is_gain)
      amount.most = rp_compile_stat(compiler, most);
    rp_compiler_add(compiler, RP_TABLE_AMOUNT, &amount);
  }
  return slice;
}

/* One that is left out is not rolled for. */
static int
compile_chance(RpCompiler *compiler, RpNode *move, const char *path, const char *key)
{
  return rp_node_get(move, key) != NULL ? rp_compile_expression(compiler, move, path, key)
                                        : RP_NONE;
}

static void
compile_move(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  RpMoveRecord move = { .name = rp_compile_string(compiler, name),
                        .heals = rp_node_get_bool(node, "heals"),
                        .posthumous = rp_node_get_bool(node, "posthumous") };

  rp_wording_add_steps(compiler->wording, name, rp_node_get(node, "steps"));
  move.title = rp_compile_phrase(compiler, rp_node_get_text(node, "title"), path, "title");
  move.steps = rp_compile_steps(compiler, node, path, "steps");
  move.amount = rp_compile_expression(compiler, node, path, "amount");
  move.accuracy = compile_chance(compiler, node, path, "accuracy");
  move.critical = compile_chance(compiler, node, path, "critical");
  move.critical_multiplier = rp_compile_expression(compiler, node, path, "critical_multiplier");
  if (move.critical_multiplier == RP_NONE)
    move.critical_multiplier = compiler->critical_multiplier;
  move.cost = compile_amounts(compiler, rp_node_get(node, "cost"), FALSE);
  move.gain = compile_amounts(compiler, rp_node_get(node, "gain"), TRUE);
  move.cooldown = (int)rp_node_get_int(node, "cooldown");
  if (strikes_targets(compiler, &move) && move.amount == RP_NONE)
    move.amount =
        rp_compile_source(compiler, rp_built_in_moves_get_amount(move.heals), path, "amount");
  *RP_RECORD(compiler, RP_TABLE_MOVE, RpMoveRecord, index) = move;
}

const RpSection rp_moves = { "moves", RP_TABLE_MOVE, compile_move, RP_NAMES_MOVE };

int
rp_compile_skill(RpCompiler *compiler, const char *cmd)
{
  int move = rp_index_find(compiler->skills, cmd);

  if (move != RP_NONE || g_hash_table_contains(compiler->skills, cmd))
    return move;
  move = rp_index_add(compiler->skills, cmd, rp_compile_id(compiler, &rp_moves, cmd));
  /* The plain attack stands in for a skill that is missing. */
  if (move == RP_NONE)
    rp_compile_skill(compiler, rp_words[RP_WORD_ATTACK]);
  return move;
}

int
rp_compile_cmd(RpCompiler *compiler, const char *cmd, const char *path, const char *key)
{
  if (rp_compile_skill(compiler, cmd) == RP_NONE &&
      !rp_outline_has_key(rp_node_get(compiler->root, "characters"), "moves", cmd))
    rp_compiler_fail_reference(compiler, RP_NAMES_MOVE, cmd, path, key);
  return rp_compile_string(compiler, cmd);
}
