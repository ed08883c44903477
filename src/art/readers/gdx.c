/* Reads the text atlases of libGDX, which Spine also writes, in the old spelling and the new.
 *
 * The text is a series of entries, each a name and then lines of "key: values". The first entry,
 * and each after a blank line, is a page; the others are regions of that page. */
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "art/sheet-formats.h"
#include "model/io/input.h"

#define MAX_PAGES 256
#define ABSENT G_MININT

typedef struct {
  const char *name;
  guint line;
  gboolean is_page;
  int bounds[4];  /* x, y, and the upright width and height */
  int offsets[4]; /* what is trimmed from the left and the bottom, and the untrimmed size */
  int index;
  int degrees; /* counterclockwise */
  gboolean premultiplied;
  double scale;
  gboolean is_nine_patch;
} Entry;

typedef struct {
  RpSheet *sheet;
  GFile *file;
  gboolean is_for_spine;
  Entry entry; /* that is being read; it has no name between pages */
} Reader;

/* The keys that hold whole numbers, and where in an entry those go. */
static const struct {
  const char *key;
  gsize offset;
  int count;
} number_keys[] = {
  { "bounds", offsetof(Entry, bounds), 4 },  { "xy", offsetof(Entry, bounds), 2 },
  { "size", offsetof(Entry, bounds[2]), 2 }, { "offsets", offsetof(Entry, offsets), 4 },
  { "offset", offsetof(Entry, offsets), 2 }, { "orig", offsetof(Entry, offsets[2]), 2 },
  { "index", offsetof(Entry, index), 1 },
};

static gboolean
read_numbers(const char *text, int *numbers, int count)
{
  for (int i = 0; i < count; i++) {
    char *end;

    numbers[i] = rp_sheet_round(g_ascii_strtod(text, &end));
    if (end == text)
      return FALSE;
    text = end + strspn(end, ", \t");
  }
  return TRUE;
}

static gboolean
read_rotation(const char *text, int *degrees)
{
  *degrees = g_str_equal(text, "true") ? 90 : 0;
  return *degrees != 0 || g_str_equal(text, "false") || read_numbers(text, degrees, 1);
}

/* Other keys say how a game is to store the page, or are the game's own. */
static gboolean
read_property(Entry *entry, const char *key, const char *value)
{
  for (guint i = 0; i < G_N_ELEMENTS(number_keys); i++) {
    if (g_str_equal(key, number_keys[i].key))
      return read_numbers(value, G_STRUCT_MEMBER_P(entry, number_keys[i].offset),
                          number_keys[i].count);
  }
  if (g_str_equal(key, "rotate"))
    return read_rotation(value, &entry->degrees);
  if (g_str_equal(key, "pma"))
    entry->premultiplied = g_str_equal(value, "true");
  if (g_str_equal(key, "scale"))
    entry->scale = g_ascii_strtod(value, NULL);
  entry->is_nine_patch |= g_str_equal(key, "split");
  return TRUE;
}

/* Engines go by fractions of the stated size, so games ship pages that were resized after packing.
 * A page that was only padded has another shape, or nearly the same size. */
static gboolean
was_resized(RpPoint actual, RpPoint stated)
{
  double across = (double)actual.x / MAX(1, stated.x);
  double down = (double)actual.y / MAX(1, stated.y);

  return stated.x > 0 && stated.y > 0 && fabs(across / down - 1) < 0.02 && fabs(across - 1) > 0.02;
}

static gboolean
add_at_stated_size(Reader *reader, GdkPixbuf *image, GError **error)
{
  RpPoint actual = rp_image_get_size(image);
  RpPoint stated = { reader->entry.bounds[2], reader->entry.bounds[3] };
  g_autoptr(GdkPixbuf) restored = NULL;

  if (!was_resized(actual, stated))
    return rp_sheet_add_page(reader->sheet, image, error);
  if (!rp_image_check_size(stated.x, stated.y, error))
    return FALSE;
  rp_sheet_add_note(reader->sheet,
                    _("“%s” is %d × %d px, and was resized to the %d × %d px that its atlas gives"),
                    reader->entry.name, actual.x, actual.y, stated.x, stated.y);
  restored = gdk_pixbuf_scale_simple(image, stated.x, stated.y, GDK_INTERP_BILINEAR);
  return rp_sheet_add_page(reader->sheet, restored, error);
}

static gboolean
add_page(Reader *reader, GError **error)
{
  const Entry *entry = &reader->entry;
  RpSheet *sheet = reader->sheet;
  g_autoptr(GFile) file = NULL;
  g_autoptr(GdkPixbuf) image = NULL;

  if (sheet->pages->len >= MAX_PAGES)
    return rp_input_fail(error, _("It is past the limit of %d pages"), MAX_PAGES);
  file = rp_sheet_find_page(sheet, reader->file, entry->name, sheet->pages->len == 0, error);
  if (file == NULL)
    return FALSE;
  image = rp_image_load(file, error);
  if (image == NULL) {
    rp_input_prefix_error(error, file);
    return FALSE;
  }
  if (entry->premultiplied || (reader->is_for_spine && rp_image_looks_premultiplied(image)))
    rp_image_unpremultiply(image);
  /* A skeleton gives the size of each of its pictures itself. */
  if (entry->scale != 1 && !reader->is_for_spine)
    rp_sheet_add_note(sheet,
                      _("The art was packed at %g%% of its size. Set the sprite’s scale to make up "
                        "for that."),
                      100 * entry->scale);
  return add_at_stated_size(reader, image, error);
}

static RpCut
make_cut(const Entry *entry, int page)
{
  const int *bounds = entry->bounds;
  const int *offsets = entry->offsets;
  int turns = (4 - entry->degrees / 90 % 4) % 4;
  RpPoint size = { offsets[2] > 0 ? offsets[2] : bounds[2],
                   offsets[3] > 0 ? offsets[3] : bounds[3] };

  return (RpCut){
    .page = page,
    .area = { bounds[0], bounds[1], bounds[2 + turns % 2], bounds[3 - turns % 2] },
    .rotated = turns,
    .offset = { offsets[0], size.y - offsets[1] - bounds[3] },
    .size = size,
  };
}

/* The packer took the index from the end of a file's name, such as walk_3.png. */
static gboolean
add_region(Reader *reader, GError **error)
{
  const Entry *entry = &reader->entry;
  RpSheet *sheet = reader->sheet;
  g_autofree char *numbered = g_strdup_printf("%s_%d", entry->name, entry->index);
  RpSheetFrame frame = { .name = entry->index >= 0 ? numbered : entry->name };

  if (entry->bounds[0] == ABSENT || entry->bounds[2] == ABSENT)
    return rp_input_fail(error, _("Frame “%s” has no rectangle"), entry->name);
  if (entry->degrees % 90 != 0)
    return rp_input_fail(error, _("Frame “%s” is stored at %d°, which is not a right angle"),
                         entry->name, entry->degrees);
  if (entry->is_nine_patch)
    rp_sheet_add_note(sheet, _("Nine-patch borders are not read, so those frames stretch evenly"));
  frame.cut = make_cut(entry, (int)sheet->pages->len - 1);
  if (!rp_sheet_add_frame(sheet, frame, error))
    return FALSE;
  if (rp_sheet_find_frame(sheet, entry->name) < 0)
    rp_sheet_add_alias(sheet, entry->name, (int)sheet->frames->len - 1);
  return TRUE;
}

/* Adds the entry that has been read, and starts the one called @name, which may be NULL. */
static gboolean
start_entry(Reader *reader, const char *name, guint line, GError **error)
{
  Entry *entry = &reader->entry;

  if (entry->name != NULL && !(entry->is_page ? add_page : add_region)(reader, error)) {
    rp_input_prefix_line(error, entry->line, NULL);
    return FALSE;
  }
  *entry = (Entry){ name,
                    line,
                    .is_page = entry->name == NULL,
                    .bounds = { ABSENT, ABSENT, ABSENT, ABSENT },
                    .index = -1,
                    .scale = 1 };
  return TRUE;
}

static gboolean
read_line(Reader *reader, char *text, guint line, GError **error)
{
  char *colon = strchr(text, ':');

  /* A page's name may have a drive letter. */
  if (colon == NULL || reader->entry.name == NULL)
    return start_entry(reader, *text != '\0' ? text : NULL, line, error);
  *colon = '\0';
  if (read_property(&reader->entry, g_strchomp(text), g_strchug(colon + 1)))
    return TRUE;
  rp_input_fail(error, _("“%s” lacks some of its numbers"), text);
  rp_input_prefix_line(error, line, NULL);
  return FALSE;
}

static gboolean
read_atlas(Reader *reader, GError **error)
{
  g_autoptr(GBytes) bytes = rp_sheet_load_description(reader->sheet, reader->file, error);
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
  g_autofree char *text = NULL;
  char *next;

  if (bytes == NULL || !rp_input_check_text(data, size, error))
    return FALSE;
  text = g_strndup(size > 0 ? data : "", size);
  next = text + (rp_input_skip_mark(text, size) - text);
  for (guint line = 1; *next != '\0'; line++) {
    char *start = next;

    next += strcspn(next, "\n");
    if (*next != '\0')
      *next++ = '\0';
    if (!read_line(reader, g_strstrip(start), line, error))
      return FALSE;
  }
  return start_entry(reader, NULL, 0, error);
}

gboolean
rp_sheet_read_gdx(RpSheet *sheet, GFile *file, GError **error)
{
  return read_atlas(&(Reader){ sheet, file }, error);
}

gboolean
rp_sheet_read_spine_atlas(RpSheet *sheet, GFile *file, GError **error)
{
  return read_atlas(&(Reader){ sheet, file, .is_for_spine = TRUE }, error);
}
