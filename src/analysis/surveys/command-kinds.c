#include "analysis/surveys/command-kinds.h"

static const char *const telling_keys[] = { "attacker", "cmd", "event" };

gboolean
rp_command_heals(const RpNode *command)
{
  RpNode *first = rp_node_get_nth(rp_node_get(command, "results"), 0);

  return rp_node_get(first != NULL ? first : command, "heal") != NULL;
}

/* No UTF-8 text holds either of these bytes. */
static void
append_name(GString *kind, const char *name)
{
  g_string_append_c(kind, '\xff');
  g_string_append(kind, name != NULL ? name : "\xfe");
}

/* Appends the stats, statuses and own keys of a command, a result or a hit, and which of those
 * keys hold text. */
static void
append_free_names(GString *kind, const RpNode *record)
{
  for (guint i = 0; i < rp_node_get_length(record); i++) {
    const char *key = rp_node_get_key(record, i);
    const RpField *field = rp_type_find_field(rp_node_get_record_type(record), key);
    RpNode *value = rp_node_get_nth(record, i);

    if (field == NULL) {
      append_name(kind, key);
      g_string_append_c(kind, rp_node_as_text(value) != NULL ? 't' : 'n');
    } else if (field->kind == RP_KIND_RECORD) {
      for (guint j = 0; j < rp_node_count_values(value); j++)
        append_free_names(kind, rp_node_get_value(value, j));
    } else if (field->keys == RP_NAMES_STAT) {
      for (guint j = 0; j < rp_node_get_length(value); j++)
        append_name(kind, rp_node_get_key(value, j));
    } else if (field->refers == RP_NAMES_STATUS) {
      for (guint j = 0; j < rp_node_count_values(value); j++)
        append_name(kind, rp_node_as_text(rp_node_get_value(value, j)));
    }
  }
}

static void
describe(const RpNode *command, GString *kind)
{
  g_string_assign(kind, rp_command_heals(command) ? "+" : "-");
  for (guint i = 0; i < G_N_ELEMENTS(telling_keys); i++)
    append_name(kind, rp_node_as_text(rp_node_get(command, telling_keys[i])));
  append_free_names(kind, command);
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
