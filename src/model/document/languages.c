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
