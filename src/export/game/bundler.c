/* Naming a bundle's files, and remembering its parts. */
#include "export/game/bundle-private.h"

#define MAX_STEM_LENGTH 48

/* Keeps the letters and digits of @name, in any script. */
static char *
make_safe(const RpBundler *bundler, const char *name)
{
  GString *safe = g_string_new(NULL);

  for (int i = 0; i < MAX_STEM_LENGTH && *name != '\0'; i++, name = g_utf8_next_char(name)) {
    gunichar letter = g_utf8_get_char(name);

    g_string_append_unichar(safe, g_unichar_isalnum(letter) || letter == '-' ? letter : '_');
  }
  if (g_regex_match(bundler->device_names, safe->str, 0, NULL))
    g_string_append_c(safe, '_');
  return g_string_free(safe, FALSE);
}

char *
rp_bundler_take_stem(RpBundler *bundler, const char *folder, const char *name)
{
  g_autofree char *safe = make_safe(bundler, name);
  char *stem = g_strdup_printf("%s/%s", folder, safe);

  for (int i = 2; !g_hash_table_add(bundler->taken_stems, g_utf8_casefold(stem, -1)); i++) {
    g_free(stem);
    stem = g_strdup_printf("%s/%s_%d", folder, safe, i);
  }
  return stem;
}

GVariant *
rp_bundler_recall(RpBundler *bundler, const char *key)
{
  GVariant *part = rp_memo_recall(bundler->memo, key);
  g_autoptr(GVariant) details = NULL;
  g_autofree const char **paths = NULL;

  if (part == NULL)
    return NULL;
  g_variant_get(part, "(^a&sv)", &paths, &details);
  for (const char **path = paths; *path != NULL; path++) {
    if (!bundler->options->is_intact(*path, bundler->options->user_data))
      return NULL;
  }
  for (const char **path = paths; *path != NULL; path++)
    g_tree_insert(bundler->bundle->files, g_strdup(*path), NULL);
  return g_steal_pointer(&details);
}

void
rp_bundler_keep(RpBundler *bundler, const char *key, const GPtrArray *paths, GVariant *details)
{
  GVariant *part = NULL;

  if (details != NULL)
    part = g_variant_new("(@asv)", g_variant_new_strv((const char **)paths->pdata, paths->len),
                         details);
  rp_memo_keep(bundler->memo, key, part);
}
