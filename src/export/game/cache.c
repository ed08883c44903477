#include "export/game/cache.h"

#include <fontconfig/fontconfig.h>
#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <png.h>

#include "config.h"
#include "model/io/installation.h"

/* A memo that has not been saved for this long is deleted. */
#define MAX_AGE (30 * G_TIME_SPAN_DAY)

/* Appends what changes when the file or folder at @path is replaced, or added to. */
static void
append_stamp(GString *text, const char *path)
{
  GStatBuf status = { 0 };

  g_stat(path, &status);
  g_string_append_printf(text, "%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", path,
                         (gint64)status.st_size, (gint64)status.st_mtime);
}

/* Any other build may make other bytes, and a memo holds messages in the user's language. */
static char *
describe_maker(void)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%s %s %s %s %s\n", RP_VERSION, png_get_libpng_ver(NULL),
                  cairo_version_string(), pango_version_string(), g_get_language_names()[0]);
  if (rp_installation_get_program() != NULL)
    append_stamp(text, rp_installation_get_program());
  return g_string_free(text, FALSE);
}

static char *
get_folder(void)
{
  return g_build_filename(g_get_user_cache_dir(), "riposte", "exports", NULL);
}

/* The editor and riposte-cli are different builds, and each keeps its own. */
static char *
get_path(GFile *folder, GFile *target)
{
  g_autofree char *from = g_file_get_uri(folder), *to = g_file_get_uri(target);
  g_autofree char *key = g_strjoin("\n", from, to, g_get_prgname(), NULL);
  g_autofree char *name = rp_digest_to_string(rp_digest_data(key, strlen(key)));
  g_autofree char *cache = get_folder();

  return g_build_filename(cache, name, NULL);
}

RpMemo *
rp_export_cache_open(RpNode *root, GFile *folder, GFile *target)
{
  g_autofree char *path = get_path(folder, target);
  g_autofree char *maker = describe_maker();
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
  RpMemo *memo = rp_memo_new_from_bytes(bytes, maker);

  rp_memo_begin(memo, root);
  return memo;
}

static void
delete_old_memos(const char *cache)
{
  g_autoptr(GDir) memos = g_dir_open(cache, 0, NULL);
  const char *name;

  while (memos != NULL && (name = g_dir_read_name(memos)) != NULL) {
    g_autofree char *path = g_build_filename(cache, name, NULL);
    GStatBuf status;

    if (g_lstat(path, &status) == 0 &&
        status.st_mtime < (g_get_real_time() - MAX_AGE) / G_TIME_SPAN_SECOND)
      g_unlink(path);
  }
}

void
rp_export_cache_save(RpMemo *memo, GFile *folder, GFile *target)
{
  g_autofree char *cache = get_folder();
  g_autofree char *path = get_path(folder, target);
  g_autofree char *maker = describe_maker();
  g_autoptr(GBytes) bytes = NULL;

  rp_memo_end(memo);
  bytes = rp_memo_to_bytes(memo, maker);
  g_mkdir_with_parents(cache, 0700);
  delete_old_memos(cache);
  /* A memo that is cut short fails its digest, so nothing waits for the disk. */
  g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                           G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

/* Takes @paths. */
static void
append_stamps(GString *text, FcStrList *paths)
{
  for (const FcChar8 *path; (path = FcStrListNext(paths)) != NULL;)
    append_stamp(text, (const char *)path);
  FcStrListDone(paths);
}

RpDigest
rp_export_cache_digest_fonts(void)
{
  g_autoptr(GString) text = g_string_new(NULL);

  append_stamps(text, FcConfigGetConfigFiles(NULL));
  append_stamps(text, FcConfigGetFontDirs(NULL));
  return rp_digest_data(text->str, text->len);
}
