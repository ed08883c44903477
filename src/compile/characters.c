/* Compiling characters, with their own moves and their turn rules. */
#include "compile/compiler.h"

static RpSlice
compile_own_moves(RpCompiler *compiler, RpNode *character, const char *path)
{
  g_autofree char *moves_path = rp_path_join(path, "moves", NULL);
  RpNode *moves = rp_node_get(character, "moves");
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_MOVE_LINK);

  for (guint i = 0; i < rp_node_get_length(moves); i++) {
    const char *cmd = rp_node_get_key(moves, i);
    int move = rp_compile_reference(compiler, &rp_moves, moves, moves_path, cmd);

    if (move != RP_NONE) {
      rp_compiler_add(compiler, RP_TABLE_MOVE_LINK,
                      &(RpLinkRecord){ rp_compile_string(compiler, cmd), move });
      slice.count++;
    }
  }
  return slice;
}

static RpSlice
compile_rules(RpCompiler *compiler, RpNode *character, const char *path)
{
  g_autofree char *rules_path = rp_path_join(path, "rules", NULL);
  RpNode *rules = rp_node_get(character, "rules");
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_RULE);

  for (; slice.count < (int)rp_node_get_length(rules); slice.count++) {
    g_autofree char *rule_path = rp_path_index(rules_path, slice.count);
    RpNode *node = rp_node_get_nth(rules, slice.count);
    const char *cmd = rp_node_get_text(node, "move");
    RpRuleRecord rule = { rp_compile_string(compiler, cmd),
                          rp_names_find(rp_pick_names, rp_node_get_text(node, "pick")),
                          .priority = (int)rp_node_get_int(node, "priority"),
                          .weight = (int)rp_node_get_int(node, "weight") };

    rule.prefer = rp_compile_expression(compiler, node, rule_path, "prefer");
    rule.when = rp_compile_expression(compiler, node, rule_path, "when");
    if (rp_node_get(rp_node_get(character, "moves"), cmd) == NULL &&
        rp_compile_skill(compiler, cmd) == RP_NONE)
      rp_compiler_fail_reference(compiler, RP_NAMES_MOVE, cmd, rule_path, "move");
    rp_compiler_add(compiler, RP_TABLE_RULE, &rule);
  }
  return slice;
}

static void
compile_character(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  RpCharacterRecord character = {
    .name = rp_compile_string(compiler, name),
    .skin = rp_compile_string(compiler, rp_node_as_text(rp_node_get(node, "skin"))),
    .width = rp_node_get_point(node, "size").x,
    .height = rp_node_get_point(node, "size").y,
    .shadow = rp_node_get_bool(node, "shadow"),
    .bar = rp_node_get_bool(node, "bar"),
    .pace = MAX(1, rp_ticks_from_ms(rp_node_get_int(node, "pace"))),
  };

  character.title = rp_compile_phrase(compiler, rp_node_get_text(node, "title"), path, "title");
  character.sprite = rp_compile_reference(compiler, &rp_sprites, node, path, "sprite");
  character.machine = rp_compile_reference(compiler, &rp_machines, node, path, "machine");
  character.stats = rp_compile_stats(compiler, rp_node_get(node, "stats"));
  character.moves = compile_own_moves(compiler, node, path);
  character.rules = compile_rules(compiler, node, path);
  character.on = rp_compile_triggers(compiler, node, path);
  *RP_RECORD(compiler, RP_TABLE_CHARACTER, RpCharacterRecord, index) = character;
}

const RpSection rp_characters = { "characters", RP_TABLE_CHARACTER, compile_character,
                                  RP_NAMES_CHARACTER };
