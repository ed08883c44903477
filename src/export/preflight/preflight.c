#include "export/preflight/preflight.h"

#include <glib/gi18n.h>

#include "export/preflight/file-survey.h"
#include "export/preflight/proofs.h"
#include "model/document/files.h"
#include "model/document/migration.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

/* Whoever has typed a new key into an old file would otherwise wonder why it does nothing. */
static void
warn_of_moved_key(const char *old_key, const char *path, gpointer problems)
{
  g_autofree char *key = rp_path_get_leaf(path);

  rp_problems_add(problems, RP_SEVERITY_WARNING, "own-key", path,
                  _("The file is of an older format, in which “%s” is a key of your own, so it is "
                    "kept as “%s”. If you mean Riposte’s key, set “riposte” to %d in the file."),
                  old_key, key, RP_FORMAT_VERSION);
}

static char *
warn_if_absolute(const char *file, const RpField *field, const char *path, gpointer problems)
{
  gboolean names_drive = g_ascii_isalpha(file[0]) && g_str_has_prefix(file + 1, ":/");

  if (file[0] == '/' || names_drive)
    rp_problems_add(problems, RP_SEVERITY_WARNING, "absolute-path", path,
                    _("“%s” is an absolute path, so it breaks on other computers. Keep the file "
                      "near the project, and choose it again."),
                    file);
  return NULL;
}

static void
check_texts(RpNode *root, RpArtLibrary *art, GPtrArray *problems, GCancellable *cancellable)
{
  g_autoptr(RpCatalog) catalog = rp_catalog_new(root);

  rp_catalog_find_problems(catalog, problems);
  rp_proofs_find_problems(catalog, art, problems, cancellable);
}

/* Takes @found, the problems that show without opening any file; NULL if that was cancelled. */
static GPtrArray *
check_the_rest(RpNode *root, RpArtLibrary *art, RpMemo *memo, GPtrArray *found,
               GCancellable *cancellable)
{
  g_autoptr(GPtrArray) problems = found;

  if (problems == NULL)
    return NULL;
  rp_file_survey_find_problems(root, art, memo, problems, cancellable);
  check_texts(root, art, problems, cancellable);
  rp_node_unref(rp_files_rewrite(root, warn_if_absolute, problems));
  rp_migration_list_moved_keys(root, warn_of_moved_key, problems);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&problems);
}

/* A window's library has read the files already, and follows their changes. */
GPtrArray *
rp_preflight_check(RpNode *root, RpArtLibrary *art, RpChecker *checker, GCancellable *cancellable)
{
  return check_the_rest(root, art, NULL,
                        checker != NULL ? rp_checker_check(checker, root, cancellable)
                                        : rp_check_project(root, NULL, cancellable),
                        cancellable);
}

GPtrArray *
rp_preflight_check_with_memo(RpNode *root, RpArtLibrary *art, RpMemo *memo,
                             GCancellable *cancellable)
{
  return check_the_rest(root, art, memo, rp_check_project(root, memo, cancellable), cancellable);
}
