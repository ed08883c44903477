/* New files are first written to a hidden folder within the target. Committing only renames: each
 * old file moves into that folder, so that it can be moved back. */
#include "export/folder-writer.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/export.h"
#include "model/json.h"

typedef struct {
  char *target;
  char *fresh;  /* the new contents, set aside */
  char *backup; /* where the old contents go */
  gboolean backed_up, placed;
} Change;

struct RpFolderWriter {
  char *folder;
  char *manifest;
  char *staging;
  GHashTable *leftovers; /* checksums by path: what the old manifest lists, until added again */
  RpJsonWriter *listing;
  GPtrArray *changes;
  GPtrArray *made_folders;
  gboolean committed;
};

static gboolean
fail_on(const char *path, GError **error)
{
  int code = errno;
  g_autofree char *name = g_filename_display_name(path);

  g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), _("%s could not be written: %s"),
              name, g_strerror(code));
  return FALSE;
}

static gboolean
refuse(const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);

  g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_IN_THE_WAY,
              _("%s is in the way, and no export wrote it. Move it, or choose another folder."),
              name);
  return FALSE;
}

static GFileType
get_type(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);
}

static gboolean
has_checksum(const char *path, const char *checksum)
{
  g_autofree char *contents = NULL;
  gsize size;

  if (get_type(path) != G_FILE_TYPE_REGULAR || !g_file_get_contents(path, &contents, &size, NULL))
    return FALSE;

  g_autofree char *actual = g_compute_checksum_for_data(G_CHECKSUM_SHA1, (guint8 *)contents, size);
  return g_strcmp0(actual, checksum) == 0;
}

/* Makes @path and its missing parents, and remembers them. */
static gboolean
make_folder(RpFolderWriter *writer, const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname(path);

  if (g_file_test(path, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (!g_str_equal(parent, path) && !make_folder(writer, parent, error))
    return FALSE;
  if (g_mkdir(path, 0777) != 0)
    return fail_on(path, error);
  g_ptr_array_add(writer->made_folders, g_strdup(path));
  return TRUE;
}

/* Whether @path has the form that rp_folder_writer_add() takes, and passes through no link. */
static gboolean
stays_inside(const RpFolderWriter *writer, const char *path)
{
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *full_parent = g_build_filename(writer->folder, parent, NULL);

  return g_regex_match_simple("^([\\w-]+/)?[^./\\\\:][^/\\\\:]*$", path, 0, 0) &&
         (g_str_equal(parent, ".") || get_type(full_parent) != G_FILE_TYPE_SYMBOLIC_LINK);
}

static gboolean
read_manifest(RpFolderWriter *writer, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr(RpNode) root = NULL;
  const RpNode *files;
  GFileType type = get_type(writer->manifest);
  gsize size;

  if (type == G_FILE_TYPE_UNKNOWN)
    return TRUE;
  if (type == G_FILE_TYPE_REGULAR && g_file_get_contents(writer->manifest, &text, &size, NULL))
    root = rp_json_read(text, size, NULL);
  files = rp_node_get(root, "files");
  if (rp_node_get_kind(files) != RP_NODE_MAP)
    return refuse(writer->manifest, error);

  for (guint i = 0; i < rp_node_get_length(files); i++) {
    const char *path = rp_node_get_key(files, i);
    const char *checksum = rp_node_as_text(rp_node_get_nth(files, i));

    if (checksum != NULL && stays_inside(writer, path))
      g_hash_table_insert(writer->leftovers, g_strdup(path), g_strdup(checksum));
  }
  return TRUE;
}

static void
change_free(gpointer data)
{
  Change *change = data;

  g_free(change->target);
  g_free(change->fresh);
  g_free(change->backup);
  g_free(change);
}

RpFolderWriter *
rp_folder_writer_new(GFile *folder, const char *manifest, GError **error)
{
  if (g_file_peek_path(folder) == NULL) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("Choose a folder on this computer"));
    return NULL;
  }

  g_autoptr(RpFolderWriter) writer = g_new0(RpFolderWriter, 1);
  writer->folder = g_file_get_path(folder);
  writer->manifest = g_build_filename(writer->folder, manifest, NULL);
  writer->leftovers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  writer->listing = rp_json_writer_new();
  writer->changes = g_ptr_array_new_with_free_func(change_free);
  writer->made_folders = g_ptr_array_new_with_free_func(g_free);
  rp_json_begin_object(writer->listing, NULL, RP_JSON_BLOCK);
  rp_json_begin_object(writer->listing, "files", RP_JSON_BLOCK);
  if (!make_folder(writer, writer->folder, error) || !read_manifest(writer, error))
    return NULL;

  g_autofree char *staging = g_build_filename(writer->folder, ".riposte-XXXXXX", NULL);
  if (g_mkdtemp(staging) == NULL) {
    fail_on(writer->folder, error);
    return NULL;
  }
  writer->staging = g_steal_pointer(&staging);
  return g_steal_pointer(&writer);
}

static gboolean
set_aside(RpFolderWriter *writer, const char *target, GBytes *contents, GError **error)
{
  Change *change = g_new0(Change, 1);
  g_autoptr(GError) fault = NULL;

  change->target = g_strdup(target);
  change->fresh = g_strdup_printf("%s/%u.new", writer->staging, writer->changes->len);
  change->backup = g_strdup_printf("%s/%u.old", writer->staging, writer->changes->len);
  g_ptr_array_add(writer->changes, change);

  /* The bytes must be on the disk before they replace a good file; a new one needs no such wait. */
  GFileSetContentsFlags flags =
      g_file_test(target, G_FILE_TEST_EXISTS) ? G_FILE_SET_CONTENTS_DURABLE : 0;
  if (g_file_set_contents_full(change->fresh, g_bytes_get_data(contents, NULL),
                               (gssize)g_bytes_get_size(contents), flags, 0666, &fault))
    return TRUE;

  /* The message should name the file that the user knows. */
  g_autofree char *name = g_filename_display_name(target);
  g_autofree char *fresh_name = g_filename_display_name(change->fresh);
  g_autoptr(GString) message = g_string_new(fault->message);

  g_string_replace(message, fresh_name, name, 0);
  g_set_error_literal(error, fault->domain, fault->code, message->str);
  return FALSE;
}

gboolean
rp_folder_writer_add(RpFolderWriter *writer, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, contents);
  g_autofree char *target = g_build_filename(writer->folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname(target);
  gboolean listed = g_hash_table_remove(writer->leftovers, path);

  if (!stays_inside(writer, path))
    return refuse(parent, error);

  GFileType type = get_type(target);
  gboolean same = has_checksum(target, checksum);
  if (type != G_FILE_TYPE_UNKNOWN && !same && !(listed && type == G_FILE_TYPE_REGULAR))
    return refuse(target, error);

  /* Someone else's file that happens to be the same, such as the very sound that is being copied,
   * stays off the list: it must not be replaced or deleted later. */
  if (listed || !same)
    rp_json_write_text(writer->listing, path, checksum);
  return same || (make_folder(writer, parent, error) && set_aside(writer, target, contents, error));
}

static gboolean
apply(Change *change, GError **error)
{
  change->backed_up = g_rename(change->target, change->backup) == 0;
  if (!change->backed_up && errno != ENOENT)
    return fail_on(change->target, error);
  change->placed = g_rename(change->fresh, change->target) == 0;
  return change->placed || fail_on(change->target, error);
}

static void
delete_leftover(gpointer path, gpointer checksum, gpointer user_data)
{
  const RpFolderWriter *writer = user_data;
  g_autofree char *target = g_build_filename(writer->folder, path, NULL);

  if (has_checksum(target, checksum))
    g_unlink(target);
}

gboolean
rp_folder_writer_commit(RpFolderWriter *writer, GError **error)
{
  rp_json_end(writer->listing);
  rp_json_end(writer->listing);

  g_autoptr(GBytes) listing = rp_json_writer_finish(writer->listing);
  if (!set_aside(writer, writer->manifest, listing, error))
    return FALSE;
  for (guint i = 0; i < writer->changes->len; i++) {
    if (!apply(writer->changes->pdata[i], error))
      return FALSE;
  }
  writer->committed = TRUE;
  g_hash_table_foreach(writer->leftovers, delete_leftover, writer);
  return TRUE;
}

static void
clean_up(const Change *change, gboolean committed)
{
  if (committed)
    g_unlink(change->backup);
  else if (change->backed_up)
    (void)g_rename(change->backup, change->target);
  else if (change->placed)
    g_unlink(change->target);
  g_unlink(change->fresh);
}

void
rp_folder_writer_free(RpFolderWriter *writer)
{
  for (guint i = 0; i < writer->changes->len; i++)
    clean_up(writer->changes->pdata[i], writer->committed);
  if (writer->staging != NULL)
    g_rmdir(writer->staging);
  for (guint i = writer->made_folders->len; !writer->committed && i > 0; i--)
    g_rmdir(writer->made_folders->pdata[i - 1]);

  g_ptr_array_unref(writer->made_folders);
  g_ptr_array_unref(writer->changes);
  rp_json_writer_free(writer->listing);
  g_hash_table_unref(writer->leftovers);
  g_free(writer->staging);
  g_free(writer->manifest);
  g_free(writer->folder);
  g_free(writer);
}
