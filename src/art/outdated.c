#include "art/outdated.h"

#include <math.h>

#include "art/clip.h"
#include "model/editing/edits.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

#define FINGERPRINT_LENGTH 8

gboolean
rp_source_record_covers(const RpNode *settings, const char *file)
{
  RpNode *paths = rp_node_get(settings, "files");

  for (guint i = 0; file != NULL && i < rp_node_count_values(paths); i++) {
    const char *path = rp_node_as_text(rp_node_get_value(paths, i));

    if (rp_path_is_within(file, path) || (g_str_equal(path, ".") && !g_str_has_prefix(file, "../")))
      return TRUE;
  }
  return FALSE;
}

GPtrArray *
rp_source_record_list_files(const RpNode *settings, GFile *folder)
{
  RpNode *paths = rp_node_get(settings, "files");
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < rp_node_count_values(paths); i++)
    g_ptr_array_add(
        files, g_file_resolve_relative_path(folder, rp_node_as_text(rp_node_get_value(paths, i))));
  return files;
}

static void
describe_frames(GString *text, const RpSheet *sheet)
{
  for (int i = 0; i < (int)sheet->frames->len; i++) {
    const RpSheetFrame *frame = rp_sheet_get_frame(sheet, i);

    g_string_append_printf(text, "%s\t%d\n", frame->name, frame->ms);
  }
  g_string_append(text, sheet->has_chosen_pivots ? "pivots\n" : "");
}

static void
describe_tags(GString *text, const RpSheet *sheet)
{
  for (guint i = 0; i < sheet->tags->len; i++) {
    const RpSheetTag *tag = &g_array_index(sheet->tags, RpSheetTag, i);

    g_string_append_printf(text, "\n%s\t%d\t%d", tag->name, tag->pingpong, tag->repeats);
    for (guint j = 0; j < tag->frames->len; j++)
      g_string_append_printf(text, "\t%d", g_array_index(tag->frames, int, j));
  }
}

static void
describe_animations(GString *text, const RpSkeleton *skeleton)
{
  for (guint i = 0; i < skeleton->animations->len; i++) {
    const RpAnimation *animation = skeleton->animations->pdata[i];

    g_string_append_printf(text, "\n%s\t%ld", animation->name != NULL ? animation->name : "",
                           lround(1000 * animation->duration));
    for (guint j = 0; j < animation->events->len; j++) {
      const RpAnimationEvent *event = &g_array_index(animation->events, RpAnimationEvent, j);

      g_string_append_printf(text, "\t%s\t%ld", event->name, lround(1000 * event->time));
    }
  }
}

/* NULL for a file that cannot be read now, and for a plain image, which says nothing of time. */
static char *
take_fingerprint(RpArtLibrary *art, const char *file)
{
  g_autoptr(RpSheet) sheet =
      rp_art_library_check_file(art, file, NULL) ? rp_art_library_get_sheet(art, file, NULL) : NULL;
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *digest = NULL;

  if (sheet == NULL || (sheet->kind == RP_SHEET_IMAGE && rp_sheet_get_frame(sheet, 0)->ms == 0))
    return NULL;
  if (sheet->kind != RP_SHEET_SKELETON)
    describe_frames(text, sheet);
  for (guint i = 0; i < sheet->skeletons->len; i++)
    describe_animations(text, sheet->skeletons->pdata[i]);
  describe_tags(text, sheet);
  digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, (gssize)text->len);
  return g_strndup(digest, FINGERPRINT_LENGTH);
}

/* The paths of the files of its source that the clips of @sprite name, each once. */
static GPtrArray *
list_files(const RpNode *sprite)
{
  const RpNode *clips = rp_node_get(sprite, "clips");
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *files = g_ptr_array_new();

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    const char *file = rp_node_as_text(rp_node_get(rp_node_get_nth(clips, i), "image"));

    if (rp_source_record_covers(rp_node_get(sprite, "source"), file) &&
        g_hash_table_add(seen, (gpointer)file))
      g_ptr_array_add(files, (gpointer)file);
  }
  return files;
}

void
rp_sprite_note_timelines(RpNode **sprite, RpArtLibrary *art)
{
  g_autoptr(GPtrArray) files = list_files(*sprite);
  g_autoptr(GArray) fingerprints = rp_children_new(0);

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *fingerprint = take_fingerprint(art, files->pdata[i]);

    if (fingerprint != NULL)
      rp_children_add(fingerprints, NULL, rp_node_new_text(fingerprint));
  }
  rp_record_put_at(sprite, "/source/timelines",
                   fingerprints->len > 0 ? rp_children_to_list(fingerprints) : NULL);
}

const char *
rp_sprite_find_outdated_file(const RpNode *sprite, RpArtLibrary *art)
{
  const RpNode *known = rp_node_get(rp_node_get(sprite, "source"), "timelines");
  guint n_known = rp_node_get_length(known);
  g_autoptr(GPtrArray) files = n_known > 0 ? list_files(sprite) : g_ptr_array_new();

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *fingerprint = take_fingerprint(art, files->pdata[i]);
    gboolean is_current = fingerprint == NULL;

    for (guint j = 0; j < n_known && !is_current; j++)
      is_current = g_strcmp0(rp_node_as_text(rp_node_get_nth(known, j)), fingerprint) == 0;
    if (!is_current)
      return files->pdata[i];
  }
  return NULL;
}
