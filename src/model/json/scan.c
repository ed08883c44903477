#include "model/json/scan.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpJsonTokens, rp_json_tokens_clear)

static gboolean
is_container(const RpJsonValue *value)
{
  return value->type == RP_JSON_ARRAY || value->type == RP_JSON_OBJECT;
}

static void
append_string(GString *strict, const char *text)
{
  g_string_append_c(strict, '"');
  for (const char *c = text; *c != '\0'; c++) {
    if (*c == '"' || *c == '\\')
      g_string_append_c(strict, '\\');
    if ((guchar)*c < ' ')
      g_string_append_printf(strict, "\\u%04x", *c);
    else
      g_string_append_c(strict, *c);
  }
  g_string_append_c(strict, '"');
}

/* Numbers the key of an object if it is among those @seen, a set that is made when it is needed. */
static void
append_unique_key(GString *strict, const char *key, guint position, GHashTable **seen)
{
  g_autofree char *numbered = NULL;

  if (*seen == NULL)
    *seen = g_hash_table_new(g_str_hash, g_str_equal);
  if (!g_hash_table_add(*seen, (gpointer)key))
    numbered = g_strdup_printf("%s #%u", key, position);
  append_string(strict, numbered != NULL ? numbered : key);
}

/* Appends the values up to a closing bracket or the end, without blanks: json-glib is slow at
 * them. */
static void
append_values(GString *strict, RpJsonTokens *tokens)
{
  g_autoptr(GHashTable) seen = NULL;
  RpJsonValue value;

  for (guint i = 0; rp_json_tokens_next(tokens, &value) && value.type != RP_JSON_CLOSE; i++) {
    if (i > 0)
      g_string_append_c(strict, ',');
    if (value.key != NULL) {
      if (tokens->may_repeat && value.type == RP_JSON_OBJECT)
        append_unique_key(strict, value.key, i, &seen);
      else
        append_string(strict, value.key);
      g_string_append_c(strict, ':');
    }
    if (is_container(&value)) {
      g_string_append_c(strict, value.type == RP_JSON_ARRAY ? '[' : '{');
      append_values(strict, tokens);
      g_string_append_c(strict, value.type == RP_JSON_ARRAY ? ']' : '}');
    } else if (value.type == RP_JSON_STRING) {
      append_string(strict, value.text);
    } else {
      g_string_append(strict, value.type == RP_JSON_NULL ? "null" : value.text);
    }
  }
}

static void
report_fault(const RpJsonTokens *tokens, const char *text, GError **error)
{
  gboolean is_limit =
      tokens->fault == RP_JSON_FAULT_TOO_DEEP || tokens->fault == RP_JSON_FAULT_TOO_LARGE;
  int32_t line;
  int32_t column;

  rp_json_locate(text, tokens->at - tokens->start, &line, &column);
  g_set_error(error, RP_INPUT_ERROR, is_limit ? RP_INPUT_ERROR_LIMIT : RP_INPUT_ERROR_MALFORMED,
              _("line %u, column %ld: %s"), (guint)line, (long)column,
              _(rp_json_fault_describe(tokens->fault)));
}

GBytes *
rp_json_scan(const char *text, gsize size, RpJsonScanMode mode, GError **error)
{
  gboolean many = mode == RP_JSON_SCAN_MANY;
  g_autoptr(GString) strict = g_string_sized_new(size + sizeof "[]");
  g_auto(RpJsonTokens) tokens;

  rp_json_tokens_init(&tokens, text, size, many);
  tokens.may_repeat = mode == RP_JSON_SCAN_LOOSE;
  g_string_append(strict, many ? "[" : "");
  append_values(strict, &tokens);
  g_string_append(strict, many ? "]" : "");
  if (tokens.fault != RP_JSON_FAULT_NONE) {
    report_fault(&tokens, text, error);
    return NULL;
  }
  return g_string_free_to_bytes(g_steal_pointer(&strict));
}

/* Takes values up to the one that @key names among those at the present depth. */
static gboolean
find_child(RpJsonTokens *tokens, const char *key, RpJsonValue *child)
{
  guint64 index = g_ascii_strtoull(key, NULL, 10);
  int32_t depth = tokens->depth;

  while (rp_json_tokens_next(tokens, child) && tokens->depth >= depth) {
    if (child->type == RP_JSON_CLOSE || tokens->depth - is_container(child) > depth)
      continue;
    if (child->key != NULL ? strcmp(child->key, key) == 0 : index-- == 0)
      return TRUE;
  }
  return FALSE;
}

const char *
rp_json_scan_for(const char *text, gsize size, const char *const *keys)
{
  const char *found = text;
  g_auto(RpJsonTokens) tokens;
  RpJsonValue value = { .type = RP_JSON_ARRAY };

  rp_json_tokens_init(&tokens, text, size, TRUE);
  while (*keys != NULL && is_container(&value) && find_child(&tokens, *keys++, &value))
    found = text + value.offset;
  return found;
}

gboolean
rp_json_scan_for_comments(const char *text, gsize size)
{
  g_auto(RpJsonTokens) tokens;
  RpJsonValue value;

  rp_json_tokens_init(&tokens, text, size, TRUE);
  while (rp_json_tokens_next(&tokens, &value))
    continue;
  return tokens.fault == RP_JSON_FAULT_NONE && tokens.has_comments;
}
