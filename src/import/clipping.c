#include "import/clipping.h"

#include <glib/gi18n.h>

#include "art/delivery.h"
#include "model/document/document.h"
#include "model/document/files.h"
#include "model/editing/needs.h"
#include "model/tree/children.h"

GBytes *
rp_clipping_write(RpNode *root, GFile *folder, GStrv paths)
{
  g_autofree char *uri = g_file_get_uri(folder);
  g_autoptr(GArray) chosen = rp_children_new(0);
  g_autoptr(RpNode) things = rp_needs_extract(root, paths);
  g_autoptr(RpNode) placed = rp_node_with(things, "$folder", rp_node_new_text(uri));
  g_autoptr(RpNode) clipping = NULL;

  for (char **path = paths; *path != NULL; path++)
    rp_children_add(chosen, NULL, rp_node_new_text(*path));
  clipping = rp_node_with(placed, "$chosen", rp_children_to_list(chosen));
  return rp_document_to_bytes(clipping);
}

static GStrv
find_chosen(const RpNode *chosen, GHashTable *new_paths)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  for (guint i = 0; i < rp_node_get_length(chosen); i++) {
    const char *old_path = rp_node_as_text(rp_node_get_nth(chosen, i));
    const char *path = old_path != NULL ? g_hash_table_lookup(new_paths, old_path) : NULL;

    if (path != NULL)
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

gboolean
rp_clipping_paste(GBytes *clipping, RpNode *root, GFile *folder, gboolean takes_files,
                  RpPasted *pasted, GError **error)
{
  g_autoptr(RpNode) donor =
      rp_document_parse(g_bytes_get_data(clipping, NULL), g_bytes_get_size(clipping), error);
  const char *uri = rp_node_as_text(rp_node_get(donor, "$folder"));
  g_autoptr(GFile) from = uri != NULL ? g_file_new_for_uri(uri) : NULL;
  g_autoptr(RpNode) moved = NULL;

  if (donor == NULL)
    return FALSE;
  if (from == NULL || !g_file_is_native(from))
    return rp_input_fail(error, _("The clipboard holds nothing from a project’s sidebar"));
  moved = takes_files ? rp_delivery_copy(donor, from, root, folder, &pasted->n_files, error)
                      : rp_files_rebase(donor, from, folder);
  if (moved == NULL || !rp_transplant(root, moved, &pasted->transplant, error))
    return FALSE;
  pasted->chosen = find_chosen(rp_node_get(donor, "$chosen"), pasted->transplant.paths);
  return TRUE;
}

void
rp_pasted_clear(RpPasted *pasted)
{
  rp_transplant_clear(&pasted->transplant);
  g_clear_pointer(&pasted->chosen, g_strfreev);
}
