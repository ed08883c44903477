/* Compiling the triggers of statuses and characters. */
#include "compile/compiler.h"

static RpTriggerRecord
compile_trigger(RpCompiler *compiler, RpNode *node, const char *path)
{
  RpTriggerRecord trigger = { rp_compile_string(compiler, rp_node_get_text(node, "event")),
                              .pick =
                                  rp_names_find(rp_pick_names, rp_node_get_text(node, "pick")) };

  trigger.cmd = rp_compile_cmd(compiler, rp_node_get_text(node, "move"), path, "move");
  trigger.prefer = rp_compile_expression(compiler, node, path, "prefer");
  trigger.when = rp_compile_expression(compiler, node, path, "when");
  trigger.chance = rp_compile_expression(compiler, node, path, "chance");
  return trigger;
}

RpSlice
rp_compile_triggers(RpCompiler *compiler, RpNode *owner, const char *path)
{
  g_autofree char *list_path = rp_path_join(path, "on", NULL);
  RpNode *list = rp_node_get(owner, "on");
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_TRIGGER);

  for (; slice.count < (int)rp_node_get_length(list); slice.count++) {
    char *row_path = rp_path_index(list_path, slice.count);
    RpTriggerRecord trigger =
        compile_trigger(compiler, rp_node_get_nth(list, slice.count), row_path);

    rp_compiler_add(compiler, RP_TABLE_TRIGGER, &trigger);
    g_ptr_array_add(compiler->trigger_paths, row_path);
  }
  return slice;
}
