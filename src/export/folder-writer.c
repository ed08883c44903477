/* New files are first written to a hidden folder within the target. Committing only renames: each
 * old file moves into that folder, so that it can be moved back. While files move, the manifest
 * lists both the old and the new, since the process may be killed at any point. */
#include "export/folder-writer.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/export.h"
#include "model/io/lock.h"
#include "model/json/json.h"

#define NAME "[^./\\\\:][^/\\\\:]*"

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
  RpLock *lock; /* within that, to show that its writer lives */
  RpInputSet *inputs;
  GRegex *form;         /* of a path */
  GBytes *old_manifest; /* NULL if there was none */
  GTree *old_files;     /* checksums by path, with spaces between them if there are several */
  GTree *new_files;     /* likewise */
  RpNode *notes;
  GPtrArray *changes;
  GPtrArray *made_folders;
  gboolean lists_both; /* the manifest has been replaced by the list of old and new */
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

char *
rp_folder_writer_make_checksum(GBytes *contents)
{
  return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, contents);
}

/* The contents of the ordinary file at @path, or NULL. */
static GBytes *
load(const char *path)
{
  char *contents;
  gsize size;

  return get_type(path) == G_FILE_TYPE_REGULAR && g_file_get_contents(path, &contents, &size, NULL)
             ? g_bytes_new_take(contents, size)
             : NULL;
}

static gboolean
has_contents(const char *path, GBytes *contents)
{
  g_autoptr(GBytes) actual = load(path);

  return actual != NULL && g_bytes_equal(actual, contents);
}

static gboolean
has_checksum(const char *path, const char *checksums)
{
  g_autoptr(GBytes) contents = load(path);
  g_autofree char *actual = contents != NULL ? rp_folder_writer_make_checksum(contents) : NULL;

  return actual != NULL && strstr(checksums, actual) != NULL;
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

static gboolean
passes_link(const RpFolderWriter *writer, const char *path)
{
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *full_parent = g_build_filename(writer->folder, parent, NULL);

  return !g_str_equal(parent, ".") &&
         (g_file_test(full_parent, G_FILE_TEST_IS_SYMLINK) || passes_link(writer, parent));
}

/* Whether @path has the form that rp_folder_writer_add() takes, and passes through no link. */
static gboolean
stays_inside(const RpFolderWriter *writer, const char *path)
{
  return g_regex_match(writer->form, path, 0, NULL) && !passes_link(writer, path);
}

static gboolean
read_manifest(RpFolderWriter *writer, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr(RpNode) root = NULL;
  const RpNode *files;
  GFileType type = get_type(writer->manifest);
  gsize size = 0;

  if (type == G_FILE_TYPE_UNKNOWN)
    return TRUE;
  if (type == G_FILE_TYPE_REGULAR && g_file_get_contents(writer->manifest, &text, &size, NULL))
    root = rp_json_read(text, size, NULL);
  files = rp_node_get(root, "files");
  if (rp_node_get_kind(files) != RP_NODE_MAP)
    return refuse(writer->manifest, error);

  writer->old_manifest = g_bytes_new(text, size);
  for (guint i = 0; i < rp_node_get_length(files); i++) {
    const char *path = rp_node_get_key(files, i);
    const char *checksum = rp_node_as_text(rp_node_get_nth(files, i));

    if (checksum != NULL && stays_inside(writer, path))
      g_tree_insert(writer->old_files, g_strdup(path), g_strdup(checksum));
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

static RpLock *
lock_staging(const char *path)
{
  g_autofree char *file = g_build_filename(path, "lock", NULL);

  return rp_lock_try(file);
}

/* Takes @lock. */
static void
remove_staging(const char *path, RpLock *lock)
{
  g_autoptr(GDir) staging = g_dir_open(path, 0, NULL);
  const char *name;

  while (staging != NULL && (name = g_dir_read_name(staging)) != NULL) {
    g_autofree char *file = g_build_filename(path, name, NULL);

    if (g_str_has_suffix(name, ".new") || g_str_has_suffix(name, ".old"))
      g_unlink(file);
  }
  g_clear_pointer(&staging, g_dir_close);
  rp_lock_free(lock, TRUE);
  g_rmdir(path);
}

/* A staging folder that nobody has locked is that of a writer that was killed. */
static void
remove_abandoned(const char *target)
{
  g_autoptr(GDir) folder = g_dir_open(target, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name(folder)) != NULL) {
    g_autofree char *path = g_build_filename(target, name, NULL);
    RpLock *lock =
        g_pattern_match_simple(".riposte-??????", name) && get_type(path) == G_FILE_TYPE_DIRECTORY
            ? lock_staging(path)
            : NULL;

    if (lock != NULL)
      remove_staging(path, lock);
  }
}

static int
compare_paths(gconstpointer a, gconstpointer b, gpointer user_data)
{
  return strcmp(a, b);
}

static GTree *
new_file_list(void)
{
  return g_tree_new_full(compare_paths, NULL, g_free, g_free);
}

RpFolderWriter *
rp_folder_writer_new(GFile *folder, const char *manifest, RpInputSet *inputs, GError **error)
{
  if (g_file_peek_path(folder) == NULL) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("Choose a folder on this computer"));
    return NULL;
  }

  g_autoptr(RpFolderWriter) writer = g_new0(RpFolderWriter, 1);
  writer->folder = g_file_get_path(folder);
  writer->manifest = g_build_filename(writer->folder, manifest, NULL);
  writer->inputs = inputs;
  writer->form = g_regex_new("^(" NAME "/){0,16}" NAME "$", 0, 0, NULL);
  writer->old_files = new_file_list();
  writer->new_files = new_file_list();
  writer->changes = g_ptr_array_new_with_free_func(change_free);
  writer->made_folders = g_ptr_array_new_with_free_func(g_free);
  if (!make_folder(writer, writer->folder, error) || !read_manifest(writer, error) ||
      !rp_input_set_check(inputs, writer->manifest, error))
    return NULL;
  remove_abandoned(writer->folder);

  g_autofree char *staging = g_build_filename(writer->folder, ".riposte-XXXXXX", NULL);
  writer->lock = g_mkdtemp(staging) != NULL ? lock_staging(staging) : NULL;
  if (writer->lock == NULL) {
    fail_on(writer->folder, error);
    return NULL;
  }
  writer->staging = g_steal_pointer(&staging);
  return g_steal_pointer(&writer);
}

/* Writes what is to become @target to the path @fresh. */
static gboolean
write_fresh(const char *fresh, const char *target, GBytes *contents, GError **error)
{
  g_autoptr(GError) fault = NULL;
  /* The bytes must be on the disk before they replace a good file; a new one needs no such wait. */
  GFileSetContentsFlags flags =
      g_file_test(target, G_FILE_TEST_EXISTS) ? G_FILE_SET_CONTENTS_DURABLE : 0;

  if (g_file_set_contents_full(fresh, g_bytes_get_data(contents, NULL),
                               (gssize)g_bytes_get_size(contents), flags, 0666, &fault))
    return TRUE;

  /* The message should name the file that the user knows. */
  g_autofree char *name = g_filename_display_name(target);
  g_autofree char *fresh_name = g_filename_display_name(fresh);
  g_autoptr(GString) message = g_string_new(fault->message);

  g_string_replace(message, fresh_name, name, 0);
  g_set_error_literal(error, fault->domain, fault->code, message->str);
  return FALSE;
}

static gboolean
set_aside(RpFolderWriter *writer, const char *target, GBytes *contents, GError **error)
{
  Change *change = g_new0(Change, 1);

  change->target = g_strdup(target);
  change->fresh = g_strdup_printf("%s/%u.new", writer->staging, writer->changes->len);
  change->backup = g_strdup_printf("%s/%u.old", writer->staging, writer->changes->len);
  g_ptr_array_add(writer->changes, change);
  return write_fresh(change->fresh, target, contents, error);
}

gboolean
rp_folder_writer_put(RpFolderWriter *writer, const char *path, GBytes *contents,
                     const char *checksum, GError **error)
{
  g_autofree char *target = g_build_filename(writer->folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname(target);
  gboolean listed = g_tree_lookup(writer->old_files, path) != NULL;

  if (!stays_inside(writer, path))
    return refuse(parent, error);

  gboolean same = contents == NULL || has_contents(target, contents);
  GFileType type = same ? G_FILE_TYPE_REGULAR : get_type(target);
  if (!same && !rp_input_set_check(writer->inputs, target, error))
    return FALSE;
  if (type != G_FILE_TYPE_UNKNOWN && !same && !(listed && type == G_FILE_TYPE_REGULAR))
    return refuse(target, error);

  /* Someone else's file that happens to be the same, such as the very sound that is being copied,
   * stays off the list: it must not be replaced or deleted later. */
  if (listed || !same)
    g_tree_insert(writer->new_files, g_strdup(path), g_strdup(checksum));
  return same || (make_folder(writer, parent, error) && set_aside(writer, target, contents, error));
}

gboolean
rp_folder_writer_add(RpFolderWriter *writer, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *checksum = rp_folder_writer_make_checksum(contents);

  return rp_folder_writer_put(writer, path, contents, checksum, error);
}

void
rp_folder_writer_set_notes(RpFolderWriter *writer, RpNode *notes)
{
  rp_node_unref(writer->notes);
  writer->notes = notes;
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

static gboolean
delete_leftover(gpointer path, gpointer checksums, gpointer user_data)
{
  const RpFolderWriter *writer = user_data;
  g_autofree char *target = g_build_filename(writer->folder, path, NULL);

  if (g_tree_lookup(writer->new_files, path) == NULL && has_checksum(target, checksums) &&
      rp_input_set_check(writer->inputs, target, NULL))
    g_unlink(target);
  return FALSE;
}

static gboolean
write_entry(gpointer path, gpointer checksums, gpointer json)
{
  rp_json_write_text(json, path, checksums);
  return FALSE;
}

static gboolean
add_entry(gpointer path, gpointer checksums, gpointer files)
{
  g_tree_insert(files, g_strdup(path), g_strjoin(" ", checksums, g_tree_lookup(files, path), NULL));
  return FALSE;
}

static GBytes *
spell_manifest(GTree *files, const RpNode *notes)
{
  g_autoptr(RpJsonWriter) json = rp_json_writer_new();

  rp_json_begin_object(json, NULL, RP_JSON_BLOCK);
  rp_json_begin_object(json, "files", RP_JSON_BLOCK);
  g_tree_foreach(files, write_entry, json);
  rp_json_end(json);
  for (guint i = 0; i < rp_node_get_length(notes); i++)
    rp_json_write_node(json, rp_node_get_key(notes, i), rp_node_get_nth(notes, i));
  rp_json_end(json);
  return rp_json_writer_finish(json);
}

/* Unlike the other files, the manifest is never away for a moment. */
static gboolean
put_manifest(const RpFolderWriter *writer, GBytes *contents, GError **error)
{
  g_autofree char *fresh = g_build_filename(writer->staging, "manifest.new", NULL);

  return write_fresh(fresh, writer->manifest, contents, error) &&
         (g_rename(fresh, writer->manifest) == 0 || fail_on(writer->manifest, error));
}

static gboolean
list_both(RpFolderWriter *writer, GError **error)
{
  g_autoptr(GTree) both = new_file_list();
  g_autoptr(GBytes) manifest = NULL;

  g_tree_foreach(writer->old_files, add_entry, both);
  g_tree_foreach(writer->new_files, add_entry, both);
  manifest = spell_manifest(both, NULL);
  writer->lists_both = put_manifest(writer, manifest, error);
  return writer->lists_both;
}

gboolean
rp_folder_writer_commit(RpFolderWriter *writer, GError **error)
{
  g_autoptr(GBytes) manifest = spell_manifest(writer->new_files, writer->notes);

  if (!list_both(writer, error))
    return FALSE;
  for (guint i = 0; i < writer->changes->len; i++) {
    if (!apply(writer->changes->pdata[i], error))
      return FALSE;
  }
  writer->committed = TRUE;
  g_tree_foreach(writer->old_files, delete_leftover, writer);
  /* The export is whole by now, and if this fails the longer list serves the next as well. */
  put_manifest(writer, manifest, NULL);
  return TRUE;
}

static void
undo(RpFolderWriter *writer)
{
  for (guint i = 0; i < writer->changes->len; i++) {
    const Change *change = writer->changes->pdata[i];

    if (change->backed_up)
      (void)g_rename(change->backup, change->target);
    else if (change->placed)
      g_unlink(change->target);
  }
  if (writer->old_manifest != NULL)
    put_manifest(writer, writer->old_manifest, NULL);
  else
    g_unlink(writer->manifest);
}

void
rp_folder_writer_free(RpFolderWriter *writer)
{
  if (writer->lists_both && !writer->committed)
    undo(writer);
  if (writer->staging != NULL)
    remove_staging(writer->staging, writer->lock);
  for (guint i = writer->made_folders->len; !writer->committed && i > 0; i--)
    g_rmdir(writer->made_folders->pdata[i - 1]);

  g_ptr_array_unref(writer->made_folders);
  g_ptr_array_unref(writer->changes);
  rp_node_unref(writer->notes);
  g_regex_unref(writer->form);
  g_tree_unref(writer->new_files);
  g_tree_unref(writer->old_files);
  g_clear_pointer(&writer->old_manifest, g_bytes_unref);
  g_free(writer->staging);
  g_free(writer->manifest);
  g_free(writer->folder);
  g_free(writer);
}
