#include "analysis/command-kinds.h"

static const char *const telling_keys[] = { "attacker", "cmd", "event" };

gboolean
rp_command_heals(const RpNode *command)
{
  RpNode *first = rp_node_get_nth(rp_node_get(command, "results"), 0);

  return rp_node_get(first != NULL ? first : command, "heal") != NULL;
}

static void
describe(const RpNode *command, GString *kind)
{
  g_string_assign(kind, rp_command_heals(command) ? "+" : "-");
  for (guint i = 0; i < G_N_ELEMENTS(telling_keys); i++) {
    const char *text = rp_node_as_text(rp_node_get(command, telling_keys[i]));

    /* No UTF-8 text holds either of these bytes. */
    g_string_append_c(kind, '\xff');
    g_string_append(kind, text != NULL ? text : "\xfe");
  }
}

static RpNode *
list_kinds(RpNode *commands)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) firsts = g_ptr_array_new();
  g_autoptr(GString) kind = g_string_new(NULL);

  for (guint i = 0; i < rp_node_get_length(commands); i++) {
    RpNode *command = rp_node_get_nth(commands, i);

    describe(command, kind);
    if (g_hash_table_contains(seen, kind->str))
      continue;
    g_hash_table_add(seen, g_strdup(kind->str));
    g_ptr_array_add(firsts, rp_node_ref(command));
  }
  return rp_node_new_list((RpNode **)firsts->pdata, firsts->len);
}

RpNode *
rp_battle_get_command_kinds(RpNode *battle)
{
  return rp_node_get_summary(rp_node_get(battle, "commands"), list_kinds);
}
