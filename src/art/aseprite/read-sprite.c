/* Reads an .aseprite file as a sheet with a page for each frame.
 *
 * A frame is named by its tag and its place in that, as "attack 2", so that a clip and its markers
 * keep their pictures when frames are added to another tag. The sheet's first frames are the
 * sprite's, in order. Those that lie in a second tag come again after them. */
#include <glib/gi18n.h>

#include "art/aseprite/painting.h"
#include "art/sheet-formats.h"

typedef struct {
  const RpAsepriteSprite *sprite;
  RpSheet *sheet;
  GPtrArray *stems; /* for the names in each tag; no two are the same */
  int *owners;      /* for each frame of the sprite: the first tag that has it, plus 1; or 0 */
  GArray *numbers;  /* for each frame of the sheet: which of the sprite's it is */
} Naming;

static void
naming_clear(Naming *naming)
{
  g_ptr_array_unref(naming->stems);
  g_free(naming->owners);
  g_array_unref(naming->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Naming, naming_clear)

static RpAsepriteTag *
get_tag(const RpAsepriteSprite *sprite, guint index)
{
  return &g_array_index(sprite->timeline.tags, RpAsepriteTag, index);
}

/* Aseprite leaves a tag as it is in a file that has only some of the frames. */
static gboolean
fit_tags(RpAsepriteSprite *sprite, RpSheet *sheet, GError **error)
{
  int n_frames = (int)sprite->frames->len;

  for (guint i = sprite->timeline.tags->len; i-- > 0;) {
    RpAsepriteTag *tag = get_tag(sprite, i);

    if (tag->from > tag->to)
      return rp_aseprite_tag_check(tag, n_frames, error);
    if (tag->to >= n_frames)
      rp_sheet_add_note(sheet, _("The tag “%s” runs to frame %d, past the last one."), tag->name,
                        tag->to + 1);
    tag->to = MIN(tag->to, n_frames - 1);
    if (tag->from >= n_frames)
      g_array_remove_index(sprite->timeline.tags, i);
  }
  return TRUE;
}

static void
survey_tags(Naming *naming)
{
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < naming->sprite->timeline.tags->len; i++) {
    const RpAsepriteTag *tag = get_tag(naming->sprite, i);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, tag->name)) + 1;

    g_hash_table_insert(counts, tag->name, GINT_TO_POINTER(count));
    g_ptr_array_add(naming->stems,
                    count > 1 ? g_strdup_printf("%s (%d)", tag->name, count) : g_strdup(tag->name));
    for (int number = tag->from; number <= tag->to; number++) {
      if (naming->owners[number] == 0)
        naming->owners[number] = (int)i + 1;
    }
  }
}

static char *
name_in_tag(const Naming *naming, guint tag, int number)
{
  return g_strdup_printf("%s %d", (const char *)naming->stems->pdata[tag],
                         number - get_tag(naming->sprite, tag)->from);
}

static gboolean
add_frame(Naming *naming, int number, const char *name, GError **error)
{
  RpPoint size = naming->sprite->size;
  RpSheetFrame frame = { name,
                         { number, { 0, 0, size.x, size.y } },
                         .ms = g_array_index(naming->sprite->frames, RpAsepriteFrame, number).ms };

  g_array_append_val(naming->numbers, number);
  return rp_sheet_add_frame(naming->sheet, frame, error);
}

static gboolean
add_frames(Naming *naming, GError **error)
{
  int n_untagged = 0;

  for (int number = 0; number < (int)naming->sprite->frames->len; number++) {
    int owner = naming->owners[number];
    g_autofree char *name =
        owner > 0 ? name_in_tag(naming, owner - 1, number) : g_strdup_printf("%d", n_untagged++);

    if (!add_frame(naming, number, name, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_tag(Naming *naming, guint index, GError **error)
{
  const RpAsepriteTag *tag = get_tag(naming->sprite, index);
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(int));

  for (int number = tag->from; number <= tag->to; number++) {
    gboolean is_own = naming->owners[number] == (int)index + 1;
    g_autofree char *name = is_own ? NULL : name_in_tag(naming, index, number);
    int frame = is_own ? number : (int)naming->sheet->frames->len;

    if (!is_own && !add_frame(naming, number, name, error))
      return FALSE;
    g_array_append_val(frames, frame);
  }
  rp_aseprite_tag_apply(tag, naming->sheet, frames);
  return TRUE;
}

static gboolean
add_timeline(const RpAsepriteSprite *sprite, RpSheet *sheet, GError **error)
{
  const GArray *tags = sprite->timeline.tags;
  g_auto(Naming) naming = { sprite, sheet, g_ptr_array_new_with_free_func(g_free),
                            g_new0(int, sprite->frames->len),
                            g_array_new(FALSE, FALSE, sizeof(int)) };

  survey_tags(&naming);
  if (!add_frames(&naming, error))
    return FALSE;
  for (guint i = 0; i < tags->len; i++) {
    if (!add_tag(&naming, i, error))
      return FALSE;
  }
  if (tags->len > 0)
    rp_aseprite_tags_note_nesting(get_tag(sprite, 0), tags->len, sheet);
  return rp_aseprite_slices_apply(sprite->timeline.slices, sheet, naming.numbers, error);
}

gboolean
rp_sheet_read_aseprite(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GBytes) bytes = rp_sheet_load_description(sheet, file, error);
  g_autoptr(RpAsepriteSprite) sprite =
      bytes != NULL ? rp_aseprite_sprite_parse(bytes, sheet, error) : NULL;

  if (sprite == NULL || !fit_tags(sprite, sheet, error) ||
      !rp_aseprite_paint(sprite, sheet, error) || !add_timeline(sprite, sheet, error))
    return FALSE;
  /* A lone picture may be a backdrop, or a strip that was drawn as one. */
  if (sheet->frames->len == 1 && sheet->tags->len == 0 && !sheet->has_chosen_pivots)
    sheet->kind = RP_SHEET_IMAGE;
  return TRUE;
}
