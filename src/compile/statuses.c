/* Compiling statuses: their looks, their rules, and the stats that count for them. */
#include "compile/compiler.h"

static RpStatusRecord
compile_looks(RpCompiler *compiler, RpNode *status, const char *path)
{
  g_autofree char *aura_path = rp_path_join(path, "aura", NULL);
  g_autoptr(RpNode) no_aura = rp_node_new_record(&rp_aura_type, NULL, 0);
  RpNode *aura = rp_node_get(status, "aura") != NULL ? rp_node_get(status, "aura") : no_aura;
  RpStatusRecord record = {
    .color = rp_compile_color(rp_node_get_text(status, "color")),
    .aura_at = rp_names_find(rp_place_names, rp_node_get_text(aura, "at")),
  };

  if (rp_node_get(status, "tint") != NULL) {
    record.tint = rp_compile_color(rp_node_get_text(status, "tint"));
    record.tint_strength = (int)rp_node_get_int(status, "tint_strength");
  }
  record.clip = rp_compile_art(compiler, status, path);
  record.aura = rp_compile_decor(compiler, aura, aura_path);
  return record;
}

static gboolean
is_modified(const RpCompiler *compiler, const char *stat)
{
  RpNode *statuses = rp_node_get(compiler->root, "statuses");

  for (guint i = 0; i < rp_node_get_length(statuses); i++) {
    RpNode *status = rp_node_get_nth(statuses, i);

    if (rp_node_get(rp_node_get(status, "modifiers"), stat) != NULL ||
        rp_node_get(rp_node_get(status, "percentages"), stat) != NULL)
      return TRUE;
  }
  return FALSE;
}

static int
compile_companion(RpCompiler *compiler, const char *name, const char *detail)
{
  g_autofree char *stat = g_strconcat(name, ".", detail, NULL);

  return rp_compile_stat(compiler, stat);
}

int
rp_compile_detail(RpCompiler *compiler, const char *name, const char *detail)
{
  return g_str_equal(detail, "base") && !is_modified(compiler, name)
             ? rp_compile_stat(compiler, name)
             : compile_companion(compiler, name, detail);
}

int
rp_compile_status(RpCompiler *compiler, const char *name)
{
  int stat = rp_index_find(compiler->statuses, name);
  g_autofree char *path = NULL;
  g_autoptr(RpNode) plain = NULL;
  RpNode *status;
  RpStatusRecord record;

  if (stat != RP_NONE)
    return stat;
  stat = rp_index_add(compiler->statuses, name, rp_compile_stat(compiler, name));
  if (stat <= RP_STAT_MAX_HP)
    return stat;
  path = rp_path_join("/statuses", name, NULL);
  status = rp_path_lookup(compiler->root, path);
  plain = rp_node_new_record(&rp_status_type, NULL, 0);
  record = compile_looks(compiler, status != NULL ? status : plain, path);
  record.stat = stat;
  record.turns_stat = compile_companion(compiler, name, "turns");
  record.absorb = record.absorb_stat = record.giver_stat = RP_NONE;
  record.stacks = 1;
  rp_compiler_add(compiler, RP_TABLE_STATUS, &record);
  return stat;
}

/* ---- Rules ---- */

static gboolean
check_modifiable(RpCompiler *compiler, const char *stat, const char *path)
{
  if (g_str_equal(stat, rp_words[RP_WORD_HP]))
    rp_compiler_fail(
        compiler, "bad-value", path, stat,
        _("Health cannot be modified. Modify “max_hp”, or let a trigger hurt or heal"));
  else if (rp_node_get(rp_node_get(compiler->root, "statuses"), stat) != NULL)
    rp_compiler_fail(compiler, "bad-value", path, stat,
                     _("“%s” is a status, so it cannot be modified"), stat);
  else
    return TRUE;
  return FALSE;
}

/* Adds those under @key of the status at @path. */
static void
add_modifiers(RpCompiler *compiler, RpNode *status, const char *path, const char *key)
{
  g_autofree char *map_path = rp_path_join(path, key, NULL);
  RpNode *map = rp_node_get(status, key);

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *stat = rp_node_get_key(map, i);
    RpModifierRecord modifier = { 0 };

    if (!check_modifiable(compiler, stat, map_path))
      continue;
    modifier.stat = rp_compile_stat(compiler, stat);
    modifier.base = compile_companion(compiler, stat, "base");
    *(g_str_equal(key, "modifiers") ? &modifier.amount : &modifier.percent) =
        rp_wide_pack(rp_node_as_int(rp_node_get_nth(map, i)));
    rp_compiler_add(compiler, RP_TABLE_MODIFIER, &modifier);
  }
}

static RpSlice
compile_names(RpCompiler *compiler, RpNode *names)
{
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_NAME);

  for (; slice.count < (int)rp_node_count_values(names); slice.count++) {
    int name = rp_compile_string(compiler, rp_node_as_text(rp_node_get_value(names, slice.count)));

    rp_compiler_add(compiler, RP_TABLE_NAME, &name);
  }
  return slice;
}

/* Its moves may bring further statuses, so @record is a copy. */
static RpStatusRecord
compile_rules(RpCompiler *compiler, RpStatusRecord record, const char *name, RpNode *status)
{
  g_autofree char *path = rp_path_join("/statuses", name, NULL);
  RpNode *bars = rp_node_get(status, "bars");

  record.stacks = (int)rp_node_get_int(status, "stacks");
  record.turns = (int)rp_node_get_int(status, "turns");
  record.skips = rp_node_get_bool(status, "skips");
  record.ends_when_hit = rp_node_get_bool(status, "ends_when_hit");
  record.target = rp_names_find(rp_lure_names, rp_node_get_text(status, "target"));
  record.groups = compile_names(compiler, rp_node_get(status, "group"));
  record.bars = compile_names(compiler, bars);
  for (guint i = 0; i < rp_node_count_values(bars); i++)
    rp_compile_cmd(compiler, rp_node_as_text(rp_node_get_value(bars, i)), path, "bars");
  record.modifiers = rp_compiler_open_slice(compiler, RP_TABLE_MODIFIER);
  add_modifiers(compiler, status, path, "modifiers");
  add_modifiers(compiler, status, path, "percentages");
  record.modifiers.count =
      rp_compiler_open_slice(compiler, RP_TABLE_MODIFIER).first - record.modifiers.first;
  record.absorb = rp_compile_expression(compiler, status, path, "absorb");
  if (record.absorb != RP_NONE)
    record.absorb_stat = compile_companion(compiler, name, "absorb");
  record.on = rp_compile_triggers(compiler, status, path);
  if (record.on.count > 0 || record.target == RP_LURE_GIVER)
    record.giver_stat = compile_companion(compiler, name, "giver");
  return record;
}

/* All have their place before any move is compiled, so they stay in the order of their names. */
void
rp_compile_statuses(RpCompiler *compiler)
{
  RpNode *statuses = rp_node_get(compiler->root, "statuses");
  int index = 0;

  for (guint i = 0; i < rp_node_get_length(statuses); i++)
    rp_compile_status(compiler, rp_node_get_key(statuses, i));
  for (guint i = 0; i < rp_node_get_length(statuses); i++) {
    const char *name = rp_node_get_key(statuses, i);
    RpStatusRecord record;

    if (rp_compile_status(compiler, name) <= RP_STAT_MAX_HP)
      continue;
    record = compile_rules(compiler, *RP_RECORD(compiler, RP_TABLE_STATUS, RpStatusRecord, index),
                           name, rp_node_get_nth(statuses, i));
    *RP_RECORD(compiler, RP_TABLE_STATUS, RpStatusRecord, index++) = record;
  }
}
