#include "model/json.h"

#include "model/json-scan.h"
#include "model/path.h"

static JsonNode *
parse(const char *text, gsize size, gboolean many, GError **error)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GString) clean = NULL;
  g_autoptr(GError) fault = NULL;

  if (!rp_input_check_text(text, size, error))
    return NULL;
  clean = rp_json_scan(size > 0 ? text : "", size, many, error);
  if (clean == NULL)
    return NULL;
  if (!json_parser_load_from_data(parser, clean->str, (gssize)clean->len, &fault)) {
    rp_input_fail(error, "%s", fault->message);
    return NULL;
  }
  return json_parser_steal_root(parser);
}

JsonNode *
rp_json_parse(const char *text, gsize size, GError **error)
{
  return parse(text, size, FALSE, error);
}

JsonNode *
rp_json_parse_lines(const char *text, gsize size, GError **error)
{
  return parse(text, size, TRUE, error);
}

guint
rp_json_find_line(const char *text, gsize size, guint nth, const char *path)
{
  g_autofree char *whole_path = g_strdup_printf("/%u%s", nth, path);
  g_auto(GStrv) keys = rp_path_split(whole_path);

  return rp_input_count_lines(text, rp_json_scan_for(text, size, (const char *const *)keys));
}

gboolean
rp_json_has_comments(const char *text, gsize size)
{
  return size > 0 && rp_json_scan_for_comments(text, size);
}
