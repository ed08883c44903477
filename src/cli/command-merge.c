/* riposte-cli merge: a git merge driver for projects. */
#include "cli/console.h"
#include "model/document.h"
#include "model/merge.h"
#include "model/output.h"

static char *shown_name;

/* Git gives an empty base when both branches added the file. */
static gboolean
load_base(GFile *file, RpNode **base, GError **error)
{
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL);

  if (info != NULL && g_file_info_get_size(info) == 0)
    return TRUE;
  *base = rp_document_load(file, NULL, NULL, error);
  return *base != NULL;
}

static gboolean
merge(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) base_file = g_file_new_for_path(call->operands[0]);
  g_autoptr(GFile) our_file = g_file_new_for_path(call->operands[1]);
  g_autoptr(GFile) their_file = g_file_new_for_path(call->operands[2]);
  g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *name =
      g_filename_display_name(shown_name != NULL ? shown_name : call->operands[1]);
  g_autoptr(RpNode) ours = rp_document_load(our_file, NULL, NULL, error);
  g_autoptr(RpNode) theirs = ours != NULL ? rp_document_load(their_file, NULL, NULL, error) : NULL;
  g_autoptr(RpNode) base = NULL;
  g_autoptr(GBytes) merged = NULL;

  if (theirs == NULL || !load_base(base_file, &base, error))
    return FALSE;
  merged = rp_merge_to_bytes(base, ours, theirs, conflicts);
  for (guint i = 0; i < conflicts->len; i++)
    g_printerr(_("%s: Both sides changed %s\n"), name, (char *)conflicts->pdata[i]);
  return rp_output_save(our_file, merged, NULL, error) && conflicts->len == 0;
}

const RpCliCommand rp_merge_command = {
  "merge",
  N_("BASE OURS THEIRS"),
  N_("Merge two versions of a project into OURS, as a git merge driver"),
  .n_operands = 3,
  .options =
      (const GOptionEntry[]){
          { "name", 0, 0, G_OPTION_ARG_FILENAME, &shown_name,
            N_("What to call the project in messages"), N_("FILE") },
          { NULL },
      },
  .run = merge,
};
