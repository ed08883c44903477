#include "model/io/input.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHUNK_BYTES (256 * 1024)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

G_DEFINE_QUARK(rp_input_error, rp_input_error)

gboolean
rp_input_fail(GError **error, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(
      error, g_error_new_valist(RP_INPUT_ERROR, RP_INPUT_ERROR_MALFORMED, format, arguments));
  va_end(arguments);
  return FALSE;
}

char *
rp_input_get_name(GFile *file)
{
  g_autofree char *basename = g_file_get_basename(file);

  return g_filename_display_name(basename);
}

void
rp_input_prefix_error(GError **error, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name(file);

  g_prefix_error(error, "%s: ", name);
}

void
rp_input_prefix_line(GError **error, guint line, const char *path)
{
  if (path == NULL || path[0] == '\0')
    g_prefix_error(error, _("line %u: "), line);
  else
    /* Translators: %s is a place in a file, such as /battles/duel/seed. */
    g_prefix_error(error, _("line %u, at %s: "), line, path);
}

guint
rp_input_count_lines(const char *start, const char *at)
{
  guint line = 1;

  for (const char *c = start; c < at; c++)
    line += *c == '\n' || (*c == '\r' && (c + 1 == at || c[1] != '\n'));
  return line;
}

const char *
rp_input_skip_mark(const char *text, gsize size)
{
  gsize length = strlen(BYTE_ORDER_MARK);

  return size >= length && memcmp(text, BYTE_ORDER_MARK, length) == 0 ? text + length : text;
}

static gboolean
check_size(gsize size, GError **error)
{
  if (size <= RP_INPUT_MAX_BYTES)
    return TRUE;
  g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
              _("The file is larger than the limit of %d MiB"), RP_INPUT_MAX_BYTES >> 20);
  return FALSE;
}

gboolean
rp_input_check_text(const char *text, gsize size, GError **error)
{
  const char *end;

  if (!check_size(size, error))
    return FALSE;
  if (size == 0 || g_utf8_validate_len(text, size, &end))
    return TRUE;
  g_set_error_literal(error, RP_INPUT_ERROR, RP_INPUT_ERROR_ENCODING,
                      _("The text is not in the UTF-8 encoding"));
  rp_input_prefix_line(error, rp_input_count_lines(text, end), NULL);
  return FALSE;
}

/* Reads by chunks, because a pipe or a device has no size to ask for. */
static GBytes *
read_stream(GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) contents = g_byte_array_new();
  gsize size = 0;
  gssize n_read;

  do {
    g_byte_array_set_size(contents, size + CHUNK_BYTES);
    n_read = g_input_stream_read(stream, contents->data + size, CHUNK_BYTES, cancellable, error);
    if (n_read < 0 || !check_size(size + n_read, error))
      return NULL;
    size += n_read;
  } while (n_read > 0);
  contents->data[size] = '\0';
  return g_bytes_new_take(g_realloc(g_byte_array_steal(contents, NULL), size + 1), size);
}

GBytes *
rp_input_load(GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  GBytes *bytes;

  if (stream == NULL)
    return NULL;
  bytes = read_stream(G_INPUT_STREAM(stream), cancellable, error);
  if (bytes == NULL)
    rp_input_prefix_error(error, file);
  else if (etag != NULL)
    *etag = rp_input_make_etag(bytes);
  return bytes;
}

char *
rp_input_make_etag(GBytes *contents)
{
  return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents);
}

gboolean
rp_input_has_version(GFile *file, const char *etag, GCancellable *cancellable)
{
  g_autofree char *found = NULL;
  g_autoptr(GBytes) bytes = rp_input_load(file, &found, cancellable, NULL);

  return bytes != NULL && g_strcmp0(found, etag) == 0;
}

char *
rp_input_peek(GFile *file)
{
  const gsize size = 2048;
  char *start = g_malloc0(size + 1);
  g_autoptr(GFileInputStream) stream = g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_REGULAR
                                           ? g_file_read(file, NULL, NULL)
                                           : NULL;

  if (stream != NULL)
    g_input_stream_read_all(G_INPUT_STREAM(stream), start, size, NULL, NULL, NULL);
  return start;
}
