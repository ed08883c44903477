/* The game's folder. */
#include "compile/program-writer.h"
#include "export/folder-writer.h"
#include "export/game/bundle.h"
#include "export/game/cache.h"
#include "export/game/manifest.h"
#include "model/document/document.h"

/* Each of the bundle's files is remembered by its digest, and by its checksum for the manifest. */
#define OUTPUT_TYPE "(tts)"

typedef struct {
  const RpExportJob *job;
  GFile *target;
} Game;

static char *
name_output(const char *path)
{
  return g_strconcat("output\n", path, NULL);
}

/* Borrows the checksum of the file at @path as it was last written, or returns NULL. */
static const char *
recall_output(RpMemo *memo, const char *path, RpDigest *digest)
{
  g_autofree char *key = name_output(path);
  GVariant *output = rp_memo_recall(memo, key);
  const char *checksum = NULL;

  if (output != NULL)
    g_variant_get(output, "(tt&s)", &digest->low, &digest->high, &checksum);
  return checksum;
}

static gboolean
is_intact(const char *path, gpointer user_data)
{
  const Game *game = user_data;
  g_autofree char *file = g_build_filename(g_file_peek_path(game->target), path, NULL);
  RpDigest digest;

  return recall_output(game->job->memo, path, &digest) != NULL &&
         !g_file_test(file, G_FILE_TEST_IS_SYMLINK) &&
         rp_digest_equal(rp_digest_file(file), digest);
}

/* NULL @contents are those that the folder has already. */
static gboolean
add_file(RpFolderWriter *folder, RpMemo *memo, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *key = name_output(path);
  g_autofree char *checksum = NULL;
  RpDigest digest;

  if (contents == NULL)
    return rp_folder_writer_put(folder, path, NULL, recall_output(memo, path, &digest), error);
  checksum = rp_folder_writer_make_checksum(contents);
  digest = rp_digest_bytes(contents);
  rp_memo_keep(memo, key, g_variant_new(OUTPUT_TYPE, digest.low, digest.high, checksum));
  return rp_folder_writer_put(folder, path, contents, checksum, error);
}

static gboolean
add_programs(RpFolderWriter *folder, const RpBuild *build, GError **error)
{
  g_autoptr(GBytes) script = rp_document_to_bytes(rp_build_get_root(build));
  g_autoptr(GBytes) program = rp_program_write_json(rp_build_get_program(build));

  rp_folder_writer_set_notes(folder, rp_manifest_group_files(rp_build_get_program(build)));
  return rp_folder_writer_add(folder, "script.json", script, error) &&
         rp_folder_writer_add(folder, "program.json", program, error) &&
         rp_folder_writer_add(folder, "program.bin", rp_build_get_bytes(build), error);
}

gboolean
rp_export_game(const RpExportJob *job, GFile *target, GError **error)
{
  const RpBundleOptions options = { .is_intact = is_intact, &(Game){ job, target } };
  g_autoptr(RpBundle) bundle = rp_bundle_new(job, &options, error);
  g_autoptr(RpFolderWriter) folder = NULL;

  if (bundle == NULL || !rp_bundle_add_pages(bundle, job, NULL, error))
    return FALSE;
  folder = rp_folder_writer_new(target, "riposte-export.json", job->inputs, error);
  if (folder == NULL)
    return FALSE;
  for (GTreeNode *file = g_tree_node_first(bundle->files); file != NULL;
       file = g_tree_node_next(file)) {
    if (!add_file(folder, job->memo, g_tree_node_key(file), g_tree_node_value(file), error))
      return FALSE;
  }
  if (!add_programs(folder, bundle->build, error) || !rp_export_job_advance(job, 1, error) ||
      !rp_folder_writer_commit(folder, error))
    return FALSE;
  if (job->memo != NULL)
    rp_export_cache_save(job->memo, rp_art_library_get_folder(job->art), target);
  return TRUE;
}
