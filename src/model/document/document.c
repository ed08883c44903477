#include "model/document/document.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/document/migration.h"
#include "model/document/reader.h"
#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/io/output.h"
#include "model/json/json.h"

#define JSON(...) #__VA_ARGS__

/* clang-format off */
static const char new_project[] = JSON({
  "riposte": 2,
  "characters": {
    "hero": { "stats": { "hp": 100 } },
    "rival": { "stats": { "hp": 100 } }
  },
  "battles": {
    "battle": {
      "cast": {
        "hero": { "character": "hero", "side": "left", "at": [380, 400] },
        "rival": { "character": "rival", "side": "right", "at": [580, 400] }
      },
      "commands": [
        { "attacker": "hero", "target": "rival", "hurt": 40 },
        { "attacker": "rival", "target": "hero", "hurt": 25 },
        { "attacker": "hero", "target": "rival", "hurt": 60, "cmd": "dash-strike" }
      ]
    }
  }
});
/* clang-format on */

RpNode *
rp_document_new(void)
{
  return rp_document_parse(new_project, strlen(new_project), NULL);
}

/* This comes before reading, since a newer format may mean anything by the keys known here. A
 * value that is no format at all is left for reading to refuse, with its line. */
static gboolean
read_format(const RpNode *plain, int *format, GError **error)
{
  RpNode *member = rp_node_get(plain, "riposte");
  g_autoptr(RpNode) version = rp_value_from_node(&(RpField){ .kind = RP_KIND_INT }, member, NULL);

  *format = (int)CLAMP(rp_node_as_int(version), 1, RP_FORMAT_VERSION);
  if (rp_node_get_kind(member) == RP_NODE_NULL)
    return rp_input_fail(error, _("This is not a Riposte project: it has no “riposte” key"));
  if (rp_node_as_int(version) <= RP_FORMAT_VERSION)
    return TRUE;
  g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_NEWER,
              _("The project is in format %lld, and this version of Riposte reads format %d"),
              (long long)rp_node_as_int(version), RP_FORMAT_VERSION);
  return FALSE;
}

RpNode *
rp_document_parse(const char *bytes, gsize size, GError **error)
{
  g_autoptr(RpNode) plain = rp_json_read(bytes, size, error);
  g_autoptr(GString) place = g_string_new(NULL);
  g_autoptr(RpNode) migrated = NULL;
  RpNode *root;
  int format;

  if (plain == NULL || !read_format(plain, &format, error))
    return NULL;
  root = rp_read_record(&rp_project_type, plain, format, place, error);
  if (root == NULL)
    rp_input_prefix_line(error, rp_json_find_line(bytes, size, 0, place->str), place->str);
  if (root == NULL || format == RP_FORMAT_VERSION)
    return root;
  migrated = rp_migrate(root, format);
  return rp_node_with_original(migrated, root);
}

GBytes *
rp_document_to_bytes(const RpNode *root)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_write_node(writer, NULL, root);
  return rp_json_writer_finish(writer);
}

RpNode *
rp_document_load(GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
  g_autofree char *version = NULL;
  g_autoptr(GBytes) bytes = rp_input_load(file, etag != NULL ? &version : NULL, cancellable, error);
  RpNode *root;

  if (bytes == NULL)
    return NULL;
  root = rp_document_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
  if (root == NULL)
    rp_input_prefix_error(error, file);
  else if (etag != NULL)
    *etag = g_steal_pointer(&version);
  return root;
}

/* The document holds no comments, so a file that has some is copied before it is replaced. */
static gboolean
keep_comments(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) old = rp_input_load(file, NULL, cancellable, NULL);
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *copy_uri = g_strconcat(uri, ".commented", NULL);
  g_autoptr(GFile) copy = g_file_new_for_uri(copy_uri);

  return old == NULL || !rp_json_has_comments(g_bytes_get_data(old, NULL), g_bytes_get_size(old)) ||
         g_file_copy(file, copy, G_FILE_COPY_OVERWRITE | G_FILE_COPY_BACKUP, cancellable, NULL,
                     NULL, error);
}

gboolean
rp_document_save(const RpNode *root, GFile *file, const char *etag, char **new_etag,
                 GCancellable *cancellable, GError **error)
{
  const RpNode *original = rp_node_get_original(root);
  g_autoptr(GBytes) bytes = rp_document_to_bytes(original != NULL ? original : root);

  /* What is too large to open again must not take the place of what can be. */
  if (!rp_input_check_text(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)) {
    rp_input_prefix_error(error, file);
    return FALSE;
  }
  return keep_comments(file, cancellable, error) &&
         rp_output_save_version(file, bytes, etag, new_etag, cancellable, error);
}
