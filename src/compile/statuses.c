/* Compiling statuses, with their icons, tints and auras. */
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
  rp_wording_add(compiler->wording, RP_ITEM_STATUS, name);
  record = compile_looks(compiler, status != NULL ? status : plain, path);
  record.stat = stat;
  rp_compiler_add(compiler, RP_TABLE_STATUS, &record);
  return stat;
}
