#include "editor/forms/pickers/options.h"

#include <string.h>

static void
option_clear(gpointer data)
{
  RpOption *option = data;

  g_free(option->key);
  g_free(option->label);
  g_free(option->detail);
}

GArray *
rp_options_new(void)
{
  GArray *options = g_array_new(FALSE, FALSE, sizeof(RpOption));

  g_array_set_clear_func(options, option_clear);
  return options;
}

RpOption *
rp_options_add(GArray *options, const char *key, const char *label, const char *detail)
{
  RpOption option = { g_strdup(key), g_strdup(label != NULL ? label : key), g_strdup(detail) };

  g_array_append_val(options, option);
  return &g_array_index(options, RpOption, options->len - 1);
}

RpOption *
rp_options_find(const GArray *options, const char *key)
{
  for (guint i = 0; i < options->len; i++) {
    if (g_strcmp0(g_array_index(options, RpOption, i).key, key) == 0)
      return &g_array_index(options, RpOption, i);
  }
  return NULL;
}

typedef enum {
  MATCH_EXACT,
  MATCH_WHOLE,
  MATCH_START,
  MATCH_PART,
  MATCH_NONE
} Match;

static Match
match_text(const char *text, const char *search, const char *folded_search)
{
  g_autofree char *folded = g_utf8_casefold(text, -1);
  const char *found = strstr(folded, folded_search);

  if (found != folded)
    return found != NULL ? MATCH_PART : MATCH_NONE;
  if (*search == '\0' || !g_str_equal(folded, folded_search))
    return MATCH_START;
  return g_str_equal(text, search) ? MATCH_EXACT : MATCH_WHOLE;
}

GArray *
rp_options_filter(const GArray *options, const char *search)
{
  g_autofree char *folded = g_utf8_casefold(search, -1);
  g_autofree Match *matches = g_new(Match, options->len);
  GArray *found = rp_options_new();

  for (guint i = 0; i < options->len; i++) {
    const RpOption *option = &g_array_index(options, RpOption, i);
    Match by_key = match_text(option->key, search, folded);
    Match by_label = match_text(option->label, search, folded);

    matches[i] = MIN(by_key, by_label);
  }
  for (Match match = MATCH_EXACT; match < MATCH_NONE; match++) {
    for (guint i = 0; i < options->len; i++) {
      const RpOption *option = &g_array_index(options, RpOption, i);

      if (matches[i] == match)
        rp_options_add(found, option->key, option->label, option->detail)->is_current =
            option->is_current;
    }
  }
  return found;
}
