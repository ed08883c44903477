#include "art/aseprite/shot-names.h"

#include <string.h>

#include "art/names.h"

#define MAX_DIGITS 6
#define MAX_TAG_LENGTH 128
#define SEPARATORS " _-.:/#"

/* How a name format may count: {tagframe}, {frame}, {tagframe1} and {frame1}. */
static const struct {
  gboolean within_tag;
  int first;
} countings[] = { { TRUE, 0 }, { FALSE, 0 }, { TRUE, 1 }, { FALSE, 1 } };

/* A name less its extension, and where the digits at its end start. */
typedef struct {
  char *text;
  int length;
  int digits;
} Bare;

static Bare
strip(const char *name)
{
  Bare bare = { rp_name_drop_extension(name) };

  /* A sprite that was never saved has a dot and no extension. */
  bare.digits = bare.length = (int)strlen(bare.text) - g_str_has_suffix(bare.text, ".");
  while (bare.digits > MAX(0, bare.length - MAX_DIGITS) &&
         g_ascii_isdigit(bare.text[bare.digits - 1]))
    bare.digits--;
  return bare;
}

static int
read_number(const Bare *bare, int start)
{
  return start < bare->length ? (int)g_ascii_strtoll(bare->text + start, NULL, 10) : -1;
}

static RpShotName
read_plainly(const char *text)
{
  Bare bare = strip(text);
  g_autofree char *own = bare.text;
  gboolean is_spaced = bare.digits > 0 && own[bare.digits - 1] == ' ';
  gboolean is_default = g_str_has_prefix(text + bare.length, ".ase") && strstr(text, " #") == NULL;

  return (RpShotName){ text, bare.digits, read_number(&bare, bare.digits), -1,
                       is_default && (is_spaced || bare.digits == bare.length) };
}

static gboolean
starts_word(const char *text, int at)
{
  return at == 0 || !g_ascii_isalnum(text[at - 1]) ||
         (g_ascii_isupper(text[at]) && g_ascii_islower(text[at - 1]));
}

/* Looks for the longest tag that ends at @end, and is followed by a number from @number on. */
static gboolean
match_tag(GHashTable *tags, const Bare *bare, int end, int number, RpShotName *name)
{
  g_autofree char *head = g_strndup(bare->text, end);

  for (int start = MAX(0, end - MAX_TAG_LENGTH); start < end; start++) {
    int found =
        starts_word(head, start) ? GPOINTER_TO_INT(g_hash_table_lookup(tags, head + start)) : 0;

    if (found > 0) {
      *name = (RpShotName){ name->text, start, read_number(bare, number), found - 1 };
      return TRUE;
    }
  }
  return FALSE;
}

/* A tag may end in digits, with its number right after them. One of a single frame has no number
 * under Split Tags, which puts a "#" before it. */
static void
find_tag(GHashTable *tags, RpShotName *name)
{
  Bare bare = strip(name->text);
  g_autofree char *own = bare.text;
  int end = bare.digits;

  if (strchr(own, '#') != NULL && match_tag(tags, &bare, bare.length, bare.length, name))
    return;
  for (int split = bare.length - 1; split >= bare.digits; split--) {
    if (match_tag(tags, &bare, split, split, name))
      return;
  }
  while (end > 0 && bare.digits - end < MAX_DIGITS && strchr(SEPARATORS, own[end - 1]) != NULL) {
    if (match_tag(tags, &bare, --end, bare.digits, name))
      return;
  }
  match_tag(tags, &bare, bare.length, bare.length, name);
}

gboolean
rp_shot_names_share_stem(const RpShotName *a, const RpShotName *b)
{
  return a->stem_length == b->stem_length && strncmp(a->text, b->text, a->stem_length) == 0;
}

static int
find_namesake(const GArray *tags, int tag)
{
  for (guint i = tag + 1; i < tags->len; i++) {
    if (g_str_equal(g_array_index(tags, RpAsepriteTag, i).name,
                    g_array_index(tags, RpAsepriteTag, tag).name))
      return (int)i;
  }
  return tag;
}

/* Of tags that share a name, each has the next run of frames that bear it. */
static void
find_tags(GArray *names, const GArray *tags)
{
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree int *next = g_new(int, tags->len);
  RpShotName before = { .tag = -1 };
  int current = -1;

  for (int i = (int)tags->len - 1; i >= 0; i--) {
    g_hash_table_insert(by_name, g_array_index(tags, RpAsepriteTag, i).name,
                        GINT_TO_POINTER(i + 1));
    next[i] = i;
  }
  for (guint i = 0; i < names->len; i++) {
    RpShotName *name = &g_array_index(names, RpShotName, i);
    gboolean goes_on;

    find_tag(by_name, name);
    goes_on = name->tag == before.tag && (name->written < 0 || name->written > before.written);
    if (name->tag >= 0 && !(goes_on && rp_shot_names_share_stem(name, &before))) {
      current = next[name->tag];
      next[name->tag] = find_namesake(tags, current);
    }
    before = *name;
    if (name->tag >= 0)
      name->tag = current;
  }
}

/* Numbers the shots that name a tag by one of the countings, unless that takes one out of it. */
static gboolean
try_counting(guint counting, const GArray *names, GArray *shots, const GArray *tags)
{
  for (guint i = 0; i < names->len; i++) {
    const RpShotName *name = &g_array_index(names, RpShotName, i);
    RpAsepriteShot *shot = &g_array_index(shots, RpAsepriteShot, i);
    const RpAsepriteTag *tag;

    if (name->tag < 0)
      continue;
    tag = &g_array_index(tags, RpAsepriteTag, name->tag);
    if (name->written < 0)
      shot->number = i > 0 && name[-1].tag == name->tag ? shot[-1].number + 1 : tag->from;
    else
      shot->number = name->written - countings[counting].first +
                     (countings[counting].within_tag ? tag->from : 0);
    if (shot->number < tag->from || shot->number > tag->to)
      return FALSE;
  }
  return TRUE;
}

GArray *
rp_shot_names_read(GArray *shots, const GArray *tags)
{
  g_autoptr(GArray) plain = g_array_new(FALSE, FALSE, sizeof(RpShotName));
  g_autoptr(GArray) tagged = NULL;

  for (guint i = 0; i < shots->len; i++) {
    RpShotName name = read_plainly(g_array_index(shots, RpAsepriteShot, i).name);

    g_array_append_val(plain, name);
  }
  if (tags->len == 0)
    return g_steal_pointer(&plain);
  tagged = g_array_copy(plain);
  find_tags(tagged, tags);
  for (guint i = 0; i < G_N_ELEMENTS(countings); i++) {
    if (try_counting(i, tagged, shots, tags))
      return g_steal_pointer(&tagged);
  }
  return g_steal_pointer(&plain);
}
