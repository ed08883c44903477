#include "model/json/writer.h"

#include <math.h>
#include <string.h>

/* An open object or array. */
typedef struct {
  char close;
  RpJsonLayout layout;
  gboolean has_members;
} Level;

struct RpJsonWriter {
  GString *text;
  GArray *levels;
};

RpJsonWriter *
rp_json_writer_new(void)
{
  RpJsonWriter *writer = g_new(RpJsonWriter, 1);

  writer->text = g_string_new(NULL);
  writer->levels = g_array_new(FALSE, FALSE, sizeof(Level));
  return writer;
}

void
rp_json_writer_free(RpJsonWriter *writer)
{
  g_string_free(writer->text, TRUE);
  g_array_unref(writer->levels);
  g_free(writer);
}

GBytes *
rp_json_writer_finish(RpJsonWriter *writer)
{
  GBytes *bytes = g_string_free_to_bytes(g_string_append_c(writer->text, '\n'));

  writer->text = g_string_new(NULL);
  return bytes;
}

static Level *
get_level(RpJsonWriter *writer)
{
  guint depth = writer->levels->len;

  return depth > 0 ? &g_array_index(writer->levels, Level, depth - 1) : NULL;
}

static void
append_quoted(GString *out, const char *text)
{
  static const char specials[] = "\"\\\n\r\t";
  static const char letters[] = "\"\\nrt";

  g_string_append_c(out, '"');
  for (const char *c = text; *c != '\0'; c++) {
    if ((guchar)*c >= ' ' && *c != '"' && *c != '\\')
      g_string_append_c(out, *c);
    else if (strchr(specials, *c) != NULL)
      g_string_append_printf(out, "\\%c", letters[strchr(specials, *c) - specials]);
    else
      g_string_append_printf(out, "\\u%04x", *c);
  }
  g_string_append_c(out, '"');
}

static void
start_line(RpJsonWriter *writer)
{
  g_string_append_c(writer->text, '\n');
  for (guint i = 0; i < 2 * writer->levels->len; i++)
    g_string_append_c(writer->text, ' ');
}

/* Writes what comes before a value, and returns the text to append it to. */
static GString *
begin_value(RpJsonWriter *writer, const char *key)
{
  Level *level = get_level(writer);

  if (level == NULL)
    return writer->text;
  if (level->has_members)
    g_string_append_c(writer->text, ',');
  if (level->layout == RP_JSON_BLOCK)
    start_line(writer);
  else if (level->has_members || level->close == '}')
    g_string_append_c(writer->text, ' ');
  level->has_members = TRUE;
  if (level->close == '}') {
    append_quoted(writer->text, key);
    g_string_append_c(writer->text, ':');
    g_string_append_c(writer->text, ' ');
  }
  return writer->text;
}

static void
begin_level(RpJsonWriter *writer, const char *key, const char brackets[2], RpJsonLayout layout)
{
  const Level *outer = get_level(writer);
  Level level = { brackets[1],
                  outer != NULL && outer->layout == RP_JSON_LINE ? RP_JSON_LINE : layout };

  begin_value(writer, key);
  g_string_append_c(writer->text, brackets[0]);
  g_array_append_val(writer->levels, level);
}

void
rp_json_begin_object(RpJsonWriter *writer, const char *key, RpJsonLayout layout)
{
  begin_level(writer, key, "{}", layout);
}

void
rp_json_begin_array(RpJsonWriter *writer, const char *key, RpJsonLayout layout)
{
  begin_level(writer, key, "[]", layout);
}

void
rp_json_end(RpJsonWriter *writer)
{
  Level level;

  g_return_if_fail(writer->levels->len > 0);

  level = *get_level(writer);
  g_array_set_size(writer->levels, writer->levels->len - 1);
  if (level.has_members && level.layout == RP_JSON_BLOCK)
    start_line(writer);
  else if (level.has_members && level.close == '}')
    g_string_append_c(writer->text, ' ');
  g_string_append_c(writer->text, level.close);
}

static void
write_bare(RpJsonWriter *writer, const char *key, const char *word)
{
  g_string_append(begin_value(writer, key), word);
}

void
rp_json_write_text(RpJsonWriter *writer, const char *key, const char *text)
{
  if (text != NULL)
    append_quoted(begin_value(writer, key), text);
  else
    write_bare(writer, key, "null");
}

void
rp_json_write_int(RpJsonWriter *writer, const char *key, gint64 value)
{
  char digits[sizeof "-9223372036854775808"];

  g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  write_bare(writer, key, digits);
}

void
rp_json_write_number(RpJsonWriter *writer, const char *key, double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char digits[G_ASCII_DTOSTR_BUF_SIZE] = "null";

  for (guint i = 0; i < G_N_ELEMENTS(formats) && isfinite(value); i++) {
    if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, formats[i], value), NULL) == value)
      break;
  }
  write_bare(writer, key, digits);
}

void
rp_json_write_bool(RpJsonWriter *writer, const char *key, gboolean value)
{
  write_bare(writer, key, value ? "true" : "false");
}

static gboolean
holds_rows(const RpNode *record)
{
  for (guint i = 0; i < rp_node_get_length(record); i++) {
    const RpNode *child = rp_node_get_nth(record, i);

    if (rp_node_get_kind(child) == RP_NODE_LIST &&
        rp_node_get_kind(rp_node_get_nth(child, 0)) == RP_NODE_RECORD)
      return TRUE;
  }
  return FALSE;
}

/* A row of a list, such as a command with its results, is one line whatever it holds. */
static RpJsonLayout
choose_layout(const RpNode *node, gboolean is_row)
{
  const RpType *type = rp_node_get_record_type(node);

  if (rp_node_get_kind(node) == RP_NODE_LIST)
    return rp_node_get_kind(rp_node_get_nth(node, 0)) == RP_NODE_INT ? RP_JSON_LINE : RP_JSON_BLOCK;
  return type != NULL && type->one_line && (is_row || !holds_rows(node)) ? RP_JSON_LINE
                                                                         : RP_JSON_BLOCK;
}

static void
write_container(RpJsonWriter *writer, const char *key, const RpNode *node, RpJsonLayout layout)
{
  begin_level(writer, key, rp_node_get_kind(node) == RP_NODE_LIST ? "[]" : "{}", layout);
  for (guint i = 0; i < rp_node_get_length(node); i++)
    rp_json_write_node(writer, rp_node_get_key(node, i), rp_node_get_nth(node, i));
  rp_json_end(writer);
}

void
rp_json_write_node(RpJsonWriter *writer, const char *key, const RpNode *node)
{
  RpNodeKind kind = rp_node_get_kind(node);

  if (kind >= RP_NODE_LIST)
    write_container(writer, key, node, choose_layout(node, key == NULL));
  else if (kind == RP_NODE_BOOL)
    rp_json_write_bool(writer, key, rp_node_as_int(node) != 0);
  else if (kind == RP_NODE_INT)
    rp_json_write_int(writer, key, rp_node_as_int(node));
  else if (kind == RP_NODE_NUMBER)
    rp_json_write_number(writer, key, rp_node_as_number(node));
  else if (rp_node_is_numeric_name(node))
    write_bare(writer, key, rp_node_as_text(node));
  else
    rp_json_write_text(writer, key, rp_node_as_text(node));
}

char *
rp_json_format_line(const RpNode *node)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  if (rp_node_get_kind(node) >= RP_NODE_LIST)
    write_container(writer, NULL, node, RP_JSON_LINE);
  else
    rp_json_write_node(writer, NULL, node);
  return g_strdup(writer->text->str);
}
