/* Compiling battles: their settings, automatic turns and the events sent by hand. */
#include "compile/compiler.h"

/* The string of the actor under @key of the record at @path; RP_NONE if it is absent or unknown. */
static int
compile_actor_name(RpCompiler *compiler, RpNode *battle, RpNode *record, const char *path,
                   const char *key)
{
  const char *name = rp_node_get_text(record, key);

  if (name == NULL || rp_node_get(rp_node_get(battle, "cast"), name) != NULL)
    return rp_compile_string(compiler, name);
  rp_compiler_fail_reference(compiler, RP_NAMES_ACTOR, name, path, key);
  return RP_NONE;
}

static RpSlice
compile_sendings(RpCompiler *compiler, RpNode *battle, const char *battle_path)
{
  g_autofree char *list_path = rp_path_join(battle_path, "events", NULL);
  RpNode *list = rp_node_get(battle, "events");
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_SENDING);

  for (guint i = 0; i < rp_node_get_length(list); i++) {
    g_autofree char *path = rp_path_index(list_path, i);
    RpNode *node = rp_node_get_nth(list, i);
    RpSendingRecord sending = { (int)rp_node_get_int(node, "tick"),
                                compile_actor_name(compiler, battle, node, path, "actor") };

    rp_compiler_require(compiler, node, path);
    sending.event = rp_compile_string(compiler, rp_node_get_text(node, "event"));
    if (sending.actor != RP_NONE && sending.event != RP_NONE) {
      rp_compiler_add(compiler, RP_TABLE_SENDING, &sending);
      slice.count++;
    }
  }
  return slice;
}

/* The string of the move that @key of the record at @path names; RP_NONE if it is absent or
 * unknown. */
static int
compile_cmd(RpCompiler *compiler, RpNode *record, const char *path, const char *key)
{
  const char *cmd = rp_node_get_text(record, key);

  if (cmd == NULL || rp_compile_skill(compiler, cmd) != RP_NONE)
    return rp_compile_string(compiler, cmd);
  rp_compiler_fail_reference(compiler, RP_NAMES_MOVE, cmd, path, key);
  return RP_NONE;
}

/* One that asks for nothing yet is never met, or adding it would end the battle. */
static void
compile_end(RpCompiler *compiler, RpNode *battle, RpNode *node, const char *path)
{
  RpEndRecord end = { rp_names_find(rp_winner_names, rp_node_get_text(node, "winner")),
                      compile_actor_name(compiler, battle, node, path, "fallen") };

  end.when = rp_compile_expression(compiler, node, path, "when");
  if (rp_node_get(node, "rounds") != NULL)
    end.rounds = (int)rp_node_get_int(node, "rounds");
  else if (end.fallen == RP_NONE && end.when == RP_NONE)
    end.rounds = RP_MAX_COUNT;
  rp_compiler_add(compiler, RP_TABLE_END, &end);
}

static void
compile_choice(RpCompiler *compiler, RpNode *battle, RpNode *node, const char *path)
{
  RpChoiceRecord choice = { compile_actor_name(compiler, battle, node, path, "attacker") };

  rp_compiler_require(compiler, node, path);
  choice.cmd = rp_compile_string(compiler, rp_node_get_text(node, "cmd"));
  choice.target = compile_actor_name(compiler, battle, node, path, "target");
  rp_compiler_add(compiler, RP_TABLE_CHOICE, &choice);
}

/* The list under @key of a battle's automatic turns, as a record of @table for each row. */
static RpSlice
compile_rows(RpCompiler *compiler, RpNode *battle, const char *turns_path, const char *key,
             RpTableId table, void (*compile_row)(RpCompiler *, RpNode *, RpNode *, const char *))
{
  g_autofree char *list_path = rp_path_join(turns_path, key, NULL);
  RpNode *list = rp_node_get(rp_node_get(battle, "auto"), key);
  RpSlice slice = rp_compiler_open_slice(compiler, table);

  for (; slice.count < (int)rp_node_get_length(list); slice.count++) {
    g_autofree char *path = rp_path_index(list_path, slice.count);

    compile_row(compiler, battle, rp_node_get_nth(list, slice.count), path);
  }
  return slice;
}

static void
compile_turns(RpCompiler *compiler, RpNode *node, const char *battle_path, RpBattleRecord *battle)
{
  g_autofree char *path = rp_path_join(battle_path, "auto", NULL);
  RpNode *turns = rp_node_get(node, "auto");

  battle->opening = battle->between_waves = battle->ending = RP_NONE;
  if (turns == NULL)
    return;
  battle->rounds = (int)rp_node_get_int(turns, "rounds");
  battle->order = rp_names_find(rp_order_names, rp_node_get_text(turns, "order"));
  rp_compile_skill(compiler, rp_words[RP_WORD_ATTACK]);
  rp_compile_skill(compiler, rp_words[RP_WORD_SIGNAL]);
  rp_compile_skill(compiler, rp_words[RP_WORD_PASS]);
  rp_compile_skill(compiler, "end");
  battle->opening = compile_cmd(compiler, turns, path, "opening");
  battle->between_waves = compile_cmd(compiler, turns, path, "between_waves");
  battle->ending = compile_cmd(compiler, turns, path, "ending");
  battle->ends = compile_rows(compiler, node, path, "ends", RP_TABLE_END, compile_end);
  battle->choices = compile_rows(compiler, node, path, "choices", RP_TABLE_CHOICE, compile_choice);
}

static void
compile_battle(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  RpBattleRecord battle = {
    .name = rp_compile_string(compiler, name),
    .seed = rp_wide_pack(rp_node_get_int(node, "seed")),
    .limit = (int)rp_node_get_int(node, "limit") * RP_TICKS_PER_SECOND,
    .reported = rp_node_get_bool(node, "reported"),
    .music_volume = (int)rp_node_get_int(node, "music_volume"),
    .music_fade = rp_ticks_from_ms(rp_node_get_int(node, "music_fade")),
  };

  compile_turns(compiler, node, path, &battle);
  battle.arena = rp_compile_reference(compiler, &rp_arenas, node, path, "arena");
  battle.skin = rp_compile_reference(compiler, &rp_skins, node, path, "skin");
  battle.follow = compile_actor_name(compiler, node, node, path, "follow");
  battle.music = rp_compile_string(compiler, rp_node_get_text(node, "music"));
  battle.cast = rp_compile_cast(compiler, node, path);
  battle.commands = rp_compile_commands(compiler, node, path);
  battle.sendings = compile_sendings(compiler, node, path);
  *RP_RECORD(compiler, RP_TABLE_BATTLE, RpBattleRecord, index) = battle;
}

const RpSection rp_battles = { "battles", RP_TABLE_BATTLE, compile_battle, RP_NAMES_BATTLE };
