#include "art/files.h"

#include "model/path.h"

static void
clear_use(gpointer use)
{
  g_free(((RpFileUse *)use)->place);
}

static void
find_below(RpNode *node, const RpField *field, const char *path, GArray *uses)
{
  const RpType *type = rp_node_get_record_type(node);

  if (rp_node_as_text(node) != NULL) {
    RpFileUse use = { g_strdup(path), rp_node_as_text(node), field->refers };

    g_array_append_val(uses, use);
  }
  for (guint i = 0; i < rp_node_get_length(node); i++) {
    const char *key = rp_node_get_key(node, i);
    const RpField *row = type != NULL ? rp_type_find_field(type, key) : field;
    g_autofree char *below = NULL;

    /* Battles, whose commands are most of a large project, name no files. */
    if (row == NULL || row->keys == RP_NAMES_BATTLE ||
        (row->kind != RP_KIND_FILE && row->kind != RP_KIND_RECORD))
      continue;
    below = key != NULL ? rp_path_join(path, key, NULL) : rp_path_index(path, i);
    find_below(rp_node_get_nth(node, i), row, below, uses);
  }
}

GArray *
rp_file_uses_find(RpNode *root)
{
  GArray *uses = g_array_new(FALSE, FALSE, sizeof(RpFileUse));

  g_array_set_clear_func(uses, clear_use);
  find_below(root, NULL, "", uses);
  return uses;
}
