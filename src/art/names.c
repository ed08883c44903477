#include "art/names.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS " _-.:/"
#define DIGITS "0123456789"
#define SIZE_PATTERN "(\\d{1,5}) ?[x×] ?(\\d{1,5})"
#define COUNT_PATTERN "strip(\\d{1,4})"

const RpClipRole rp_clip_roles[] = {
  { "stand", "stand idle wait breath rest normal walk fly run", TRUE },
  { "attack", "attack atk swing slash thrust strike melee punch stab bite kick" },
  { "defense", "defense defence hurt takehit gethit damage hit pain ouch flinch guard block" },
  { "dead", "dead death die dying defeat faint" },
  { "run", "run dash sprint walk move fly", TRUE },
  { "cast", "cast spell magic skill special chant" },
  { "shoot", "shoot missile shot bow ranged throw fire" },
  { "walk", "walk move run fly", TRUE },
  { 0 },
};

/* Lower case, with one space before each word or number: "TakeHit_2" gives " take hit 2". */
static char *
space_words(const char *name)
{
  GString *words = g_string_new(NULL);
  char before = ' ';

  for (const char *c = name; *c != '\0'; before = *c++) {
    if (!g_ascii_isalnum(*c))
      continue;
    if (!g_ascii_isalnum(before) || (g_ascii_isupper(*c) && g_ascii_islower(before)) ||
        !g_ascii_isdigit(*c) != !g_ascii_isdigit(before))
      g_string_append_c(words, ' ');
    g_string_append_c(words, g_ascii_tolower(*c));
  }
  return g_string_free(words, FALSE);
}

/* Where @word ranks in @role if one of the @spaced words starts with it, from 1; otherwise 0. */
static int
rank_words(const char *spaced, const RpClipRole *role)
{
  g_auto(GStrv) words = g_strsplit(role->words, " ", -1);

  for (int i = 0; words[i] != NULL; i++) {
    g_autofree char *start = g_strconcat(" ", words[i], NULL);

    if (strstr(spaced, start) != NULL)
      return i + 1;
  }
  return 0;
}

int
rp_name_rate(const char *name, const RpClipRole *role)
{
  g_autofree char *spaced = space_words(name);
  int rank = rank_words(spaced, role);
  int extra = MIN((int)strlen(spaced), 99);

  if (rank == 0)
    return 0;
  /* "Dead Hit" is a death before it is a hit, and a battle is seen from the side. */
  for (const RpClipRole *other = rp_clip_roles; other->name != NULL; other++) {
    if (!other->loops && other != role && rank_words(spaced, other) > 0)
      rank += 10;
  }
  if (strstr(spaced, " right") != NULL || strstr(spaced, " side") != NULL)
    extra /= 2;
  if (strstr(spaced, " back") != NULL || strstr(spaced, " fx") != NULL)
    extra = 99;
  return 10000 - 100 * rank - extra;
}

gboolean
rp_name_is_action(const char *name)
{
  for (const RpClipRole *role = rp_clip_roles; role->name != NULL; role++) {
    if (rp_name_rate(name, role) > 0)
      return TRUE;
  }
  return FALSE;
}

/* A name such as "flying eye" only seems to be one. */
gboolean
rp_names_are_actions(const GPtrArray *names)
{
  guint count = 0;

  for (guint i = 0; i < names->len; i++) {
    if (g_regex_match_simple("idle|stand", names->pdata[i], G_REGEX_CASELESS | G_REGEX_RAW, 0))
      return TRUE;
    count += rp_name_is_action(names->pdata[i]);
  }
  return count > 0 && 2 * count >= names->len;
}

gboolean
rp_name_is_hidden(const char *name)
{
  return name[0] == '.' || g_str_equal(name, "__MACOSX");
}

gboolean
rp_name_loops(const char *name)
{
  g_autofree char *spaced = space_words(name);
  gboolean loops = strstr(spaced, "loop") != NULL;

  for (const RpClipRole *role = rp_clip_roles; role->name != NULL; role++) {
    if (rank_words(spaced, role) > 0 && !role->loops)
      return strstr(spaced, "loop") != NULL;
    loops |= rank_words(spaced, role) > 0;
  }
  return loops;
}

char *
rp_name_drop_extension(const char *name)
{
  static const char *const extensions[] = { "png",      "apng",      "gif",   "jpg", "jpeg",
                                            "bmp",      "tga",       "webp",  "psd", "ase",
                                            "aseprite", "json",      "plist", "xml", "pex",
                                            "atlas",    "atlas.txt", "skel",  NULL };
  /* Unity only takes an atlas that is named as text. */
  const char *dot =
      g_str_has_suffix(name, ".atlas.txt") ? g_strrstr(name, ".atlas") : strrchr(name, '.');
  g_autofree char *extension = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);

  return g_strv_contains(extensions, extension) ? g_strndup(name, dot - name) : g_strdup(name);
}

char *
rp_name_split_number(const char *name, int *number)
{
  char *stem = rp_name_drop_extension(name);
  char *end = stem + strlen(stem) - (g_str_has_suffix(stem, ")") || g_str_has_suffix(stem, "]"));
  char *start = end;

  while (start > stem && g_ascii_isdigit(start[-1]))
    start--;
  /* Animate appends four digits, even to a name that ends in one. */
  if (end - start > 4 && *start != '0')
    start = end - 4;
  if (start == end) {
    start = strrchr(stem, '/') != NULL ? strrchr(stem, '/') + 1 : stem;
    end = start + strspn(start, DIGITS);
  } else {
    *end = '\0';
  }
  if (number != NULL)
    *number = start < end ? (int)MIN(g_ascii_strtoull(start, NULL, 10), G_MAXINT) : -1;
  memmove(start, end, strlen(end) + 1);
  return stem;
}

int
rp_name_compare(const char *a, const char *b)
{
  while (*a != '\0' || *b != '\0') {
    guint64 left = (guchar)g_ascii_tolower(*a);
    guint64 right = (guchar)g_ascii_tolower(*b);

    if (g_ascii_isdigit(*a) && g_ascii_isdigit(*b)) {
      left = g_ascii_strtoull(a, (char **)&a, 10);
      right = g_ascii_strtoull(b, (char **)&b, 10);
    } else {
      a++;
      b++;
    }
    if (left != right)
      return left < right ? -1 : 1;
  }
  return 0;
}

static RpPoint
find_numbers(const char *name, const char *pattern)
{
  g_auto(GStrv) parts = g_regex_split_simple(pattern, name, G_REGEX_CASELESS, 0);
  guint count = g_strv_length(parts);

  return (RpPoint){ count > 1 ? (int)g_ascii_strtoll(parts[1], NULL, 10) : 0,
                    count > 2 ? (int)g_ascii_strtoll(parts[2], NULL, 10) : 0 };
}

RpPoint
rp_name_find_size(const char *name)
{
  return find_numbers(name, SIZE_PATTERN);
}

int
rp_name_find_count(const char *name)
{
  return find_numbers(name, COUNT_PATTERN).x;
}

static char *
erase(const char *text, const char *pattern)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
}

char *
rp_name_tidy(const char *stem)
{
  g_autofree char *bare =
      erase(stem, "\\(?" SIZE_PATTERN "\\)?|" COUNT_PATTERN "|^\\d+[-_. ]+(?=\\pL)");

  return erase(bare, "^[-_.:/ $!]+|[-_.:/ (\\[]+$");
}

/* The length of the first word of @stem with its separator, if that names no action. */
static gsize
measure_droppable_word(const char *stem)
{
  gsize length = strcspn(stem, SEPARATORS);
  g_autofree char *word = g_strndup(stem, length);

  return stem[length] != '\0' && !rp_name_is_action(word) ? length + 1 : 0;
}

static gsize
measure_shared_words(const GPtrArray *stems)
{
  const char *first = stems->pdata[0];
  gsize shared = 0;
  gsize word;

  while ((word = measure_droppable_word(first + shared)) > 0) {
    for (guint i = 0; i < stems->len; i++) {
      const char *stem = stems->pdata[i];

      if (strncmp(stem, first, shared + word) != 0 || stem[shared + word] == '\0')
        return shared;
    }
    shared += word;
  }
  return shared;
}

/* "Attack/knight_attack_" is named by its folder. */
static char *
drop_repeated_leaf(const char *stem)
{
  g_autofree char *folder = g_path_get_dirname(stem);
  g_autofree char *parent = g_path_get_basename(folder);
  g_autofree char *action = rp_name_tidy(parent);
  g_autofree char *leaf = g_path_get_basename(stem);
  gboolean repeats = *action != '\0' && g_str_match_string(action, leaf, FALSE);

  return g_strdelimit(rp_name_tidy(repeats ? folder : stem), "/", ' ');
}

void
rp_names_shorten(GPtrArray *stems)
{
  gsize shared = stems->len > 1 ? measure_shared_words(stems) : 0;

  for (guint i = 0; i < stems->len; i++) {
    g_autofree char *stem = stems->pdata[i];

    stems->pdata[i] = drop_repeated_leaf(stem + shared);
  }
}
