#include "import/data-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/json/json.h"
#include "model/tree/path.h"

#define FENCE "```"
#define FENCE_LENGTH 3

struct RpDataFile {
  GBytes *text;
  RpNode *values;       /* a list of the JSON values or the rows */
  RpSpreadsheet *table; /* NULL for JSON */
};

void
rp_data_file_free(RpDataFile *data)
{
  g_clear_pointer(&data->text, g_bytes_unref);
  rp_node_unref(data->values);
  g_clear_pointer(&data->table, rp_spreadsheet_free);
  g_free(data);
}

static const char *
get_text(GBytes *bytes, gsize *size)
{
  const char *text = g_bytes_get_data(bytes, size);

  return text != NULL ? text : "";
}

static GBytes *
convert(GBytes *bytes, const char *encoding, GError **error)
{
  gsize size;
  const char *text = get_text(bytes, &size);
  g_autoptr(GError) fault = NULL;
  char *converted = g_convert(text, (gssize)size, "UTF-8", encoding, NULL, &size, &fault);

  if (converted != NULL)
    return g_bytes_new_take(converted, size);
  g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_ENCODING,
              _("The text cannot be read as %s (%s). Name the right one with --encoding"), encoding,
              fault->message);
  return NULL;
}

static GBytes *
decode(GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr(GBytes) decoded =
      encoding != NULL ? convert(bytes, encoding, error) : g_bytes_ref(bytes);
  g_autoptr(GError) fault = NULL;

  if (decoded == NULL ||
      rp_input_check_text(g_bytes_get_data(decoded, NULL), g_bytes_get_size(decoded), &fault))
    return g_steal_pointer(&decoded);
  if (fault->code == RP_INPUT_ERROR_ENCODING)
    g_set_error(error, fault->domain, fault->code,
                _("%s. Name its encoding with --encoding, such as GB18030, WINDOWS-1252 or UTF-16"),
                fault->message);
  else
    g_propagate_error(error, g_steal_pointer(&fault));
  return NULL;
}

/* Text that is copied from a chat or a wiki may come in Markdown's code fence. The line numbers
 * stay as they were. */
static GBytes *
cut_fence(GBytes *bytes)
{
  gsize size;
  const char *text = get_text(bytes, &size);
  const char *start = rp_input_skip_mark(text, size);
  const char *end = text + size;
  const char *body = memchr(start, '\n', end - start);

  while (end > start && g_ascii_isspace(end[-1]))
    end--;
  if (body == NULL || body - start < FENCE_LENGTH || end - body <= FENCE_LENGTH ||
      memcmp(start, FENCE, FENCE_LENGTH) != 0 ||
      memcmp(end - FENCE_LENGTH, FENCE, FENCE_LENGTH) != 0)
    return g_bytes_ref(bytes);
  return g_bytes_new_from_bytes(bytes, body - text, end - FENCE_LENGTH - body);
}

GBytes *
rp_data_decode(GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr(GBytes) decoded = decode(bytes, encoding, error);

  return decoded != NULL ? cut_fence(decoded) : NULL;
}

static gboolean
starts_like_json(const char *text, gsize size)
{
  const char *at = rp_input_skip_mark(text, size);

  while (at < text + size && g_ascii_isspace(*at))
    at++;
  return at == text + size || strchr("[{/", *at) != NULL;
}

static void
fail_without_header(const RpType *type, GError **error)
{
  if (type != NULL)
    rp_input_fail(error, _("This is neither JSON nor a table with a column called “%s”"),
                  type->fields[0].key);
  else
    rp_input_fail(error, _("This is neither JSON nor a table with a header"));
}

/* A table's title may start with a bracket, so one whose header is certain gets a second chance. */
static gboolean
parse(RpDataFile *data, const RpType *type, GError **error)
{
  gsize size;
  const char *text = get_text(data->text, &size);
  g_autoptr(GError) json_fault = NULL;
  g_autoptr(GError) table_fault = NULL;

  if (starts_like_json(text, size))
    data->values = rp_json_read_lines(text, size, &json_fault);
  if (data->values == NULL && (json_fault == NULL || type != NULL))
    data->table = rp_spreadsheet_parse(text, size, type, &table_fault);
  if (data->table != NULL)
    data->values = rp_node_ref(data->table->rows);
  if (data->values != NULL)
    return TRUE;
  if (json_fault != NULL || table_fault != NULL)
    g_propagate_error(error, g_error_copy(json_fault != NULL ? json_fault : table_fault));
  else
    fail_without_header(type, error);
  return FALSE;
}

RpDataFile *
rp_data_file_new(GBytes *bytes, const char *encoding, const RpType *type, GError **error)
{
  g_autoptr(RpDataFile) data = g_new0(RpDataFile, 1);

  data->text = rp_data_decode(bytes, encoding, error);
  return data->text != NULL && parse(data, type, error) ? g_steal_pointer(&data) : NULL;
}

const RpSpreadsheet *
rp_data_file_get_table(const RpDataFile *data)
{
  return data->table;
}

static gboolean
is_one_value(const RpDataFile *data)
{
  return data->table == NULL && rp_node_get_length(data->values) == 1;
}

RpNode *
rp_data_file_get_root(const RpDataFile *data)
{
  return is_one_value(data) ? rp_node_get_nth(data->values, 0) : data->values;
}

void
rp_data_file_prefix_error(const RpDataFile *data, const char *path, GError **error)
{
  gsize size;
  const char *text = get_text(data->text, &size);
  int row = is_one_value(data) ? -1 : rp_path_get_row(path, "");
  const char *below = row < 0 ? path : path + 1 + strcspn(path + 1, "/");

  if (data->table == NULL)
    rp_input_prefix_line(error, rp_json_find_line(text, size, MAX(row, 0), below), below);
  else if (row >= 0 && (guint)row < data->table->lines->len)
    rp_input_prefix_line(error, g_array_index(data->table->lines, guint, row),
                         below + (*below == '/'));
}
