#include "model/document/languages.h"

#include "runtime/program/languages.h"

const RpChoice rp_common_languages[] = {
  { "ar", "العربية" },
  { "cs", "Čeština" },
  { "da", "Dansk" },
  { "de", "Deutsch" },
  { "el", "Ελληνικά" },
  { "en", "English" },
  { "es", "Español" },
  { "fi", "Suomi" },
  { "fr", "Français" },
  { "he", "עברית" },
  { "hi", "हिन्दी" },
  { "hu", "Magyar" },
  { "id", "Bahasa Indonesia" },
  { "it", "Italiano" },
  { "ja", "日本語" },
  { "ko", "한국어" },
  { "nb", "Norsk" },
  { "nl", "Nederlands" },
  { "pl", "Polski" },
  { "pt", "Português" },
  { "pt-BR", "Português do Brasil" },
  { "ro", "Română" },
  { "ru", "Русский" },
  { "sv", "Svenska" },
  { "th", "ไทย" },
  { "tr", "Türkçe" },
  { "uk", "Українська" },
  { "vi", "Tiếng Việt" },
  { "zh-CN", "简体中文" },
  { "zh-TW", "繁體中文" },
  { 0 },
};

char *
rp_language_describe(const char *tag)
{
  const RpChoice *known = rp_field_find_choice(&(RpField){ .choices = rp_common_languages }, tag);

  return g_strjoin(" · ", tag, known != NULL ? known->label : NULL, NULL);
}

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
