#include "model/document/languages.h"

#include "runtime/program/languages.h"

const char **
rp_languages_list(RpNode *root)
{
  RpNode *translations = rp_node_get(root, "translations");
  const char **tags = g_new0(const char *, rp_node_get_length(translations) + 2);
  guint count = 1;

  tags[0] = rp_node_get_text(root, "language");
  for (guint i = 0; i < rp_node_get_length(translations); i++) {
    if (!g_str_equal(rp_node_get_key(translations, i), tags[0]))
      tags[count++] = rp_node_get_key(translations, i);
  }
  return tags;
}

const char *
rp_languages_match(RpNode *root, const char *tag)
{
  g_autofree const char **tags = rp_languages_list(root);
  const char *best = NULL;

  for (const char **at = tags; *at != NULL; at++) {
    if (rp_language_match(*at, tag) > (best != NULL ? rp_language_match(best, tag) : 0))
      best = *at;
  }
  return best;
}

gboolean
rp_language_is_tag(const char *text)
{
  return g_regex_match_simple("^[a-z]{2,3}([-_][a-z0-9]{2,8}){0,3}\\z", text, G_REGEX_CASELESS, 0);
}

const char *
rp_language_spell(RpNode *root, const char *given)
{
  const char *known = rp_languages_match(root, given);
  g_auto(GStrv) parts = NULL;
  g_autofree char *tag = NULL;

  if (known != NULL && rp_language_match(known, given) == RP_SAME_LANGUAGE)
    return g_intern_string(known);
  parts = g_strsplit_set(given, "-_", -1);
  for (int i = 0; parts[i] != NULL; i++) {
    for (char *at = parts[i]; *at != '\0'; at++)
      *at = i > 0 && (at == parts[i] || strlen(parts[i]) == 2) ? g_ascii_toupper(*at)
                                                               : g_ascii_tolower(*at);
  }
  tag = g_strjoinv("-", parts);
  return g_intern_string(tag);
}
