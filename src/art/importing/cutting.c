#include "art/importing/cutting.h"

#include <glib/gi18n.h>

#include "art/importing/cells.h"
#include "art/importing/layouts.h"
#include "art/importing/runs.h"
#include "art/names.h"
#include "art/skeleton/clips.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/io/input.h"

/* The clips so far. Each name is a stem, which is shortened once all are known, and an ending. */
typedef struct {
  const RpNode *settings;
  GPtrArray *stems;
  GPtrArray *endings;
  GPtrArray *clips;
} Cutting;

static const char *
get_key(const RpNode *settings)
{
  return rp_node_as_text(rp_node_get(settings, "key"));
}

static void
add_clip(Cutting *cutting, const char *stem, const char *ending, RpNode *clip)
{
  g_ptr_array_add(cutting->stems, g_strdup(stem));
  g_ptr_array_add(cutting->endings, g_strdup(ending));
  g_ptr_array_add(cutting->clips, clip);
}

static RpNode *
start_clip(const Cutting *cutting, const char *path)
{
  return rp_node_build(&rp_clip_type, "image", path != NULL ? rp_node_new_text(path) : NULL, "key",
                       rp_node_ref(rp_node_get(cutting->settings, "key")), NULL);
}

/* The one duration of the @frames of @sheet, if a rate says it exactly; otherwise 0. */
static int
find_even_ms(const RpSheet *sheet, const GArray *frames)
{
  int ms = rp_sheet_get_frame(sheet, g_array_index(frames, int, 0))->ms;

  for (guint i = 1; i < frames->len; i++) {
    if (rp_sheet_get_frame(sheet, g_array_index(frames, int, i))->ms != ms)
      return 0;
  }
  return ms > 0 && 10000 % ms == 0 ? ms : 0;
}

/* An atlas's frames go by name, so that they survive being packed again. */
static RpNode *
make_packed_clip(const Cutting *cutting, const RpSourceFile *file, const GArray *frames)
{
  RpNode *clip = start_clip(cutting, file->path);
  g_autoptr(GPtrArray) sequence = g_ptr_array_new();
  int even_ms = find_even_ms(file->sheet, frames);

  for (guint i = 0; i < MIN(frames->len, RP_CLIP_MAX_FRAMES); i++) {
    int index = g_array_index(frames, int, i);
    const RpSheetFrame *frame = rp_sheet_get_frame(file->sheet, index);
    gboolean named = file->sheet->kind == RP_SHEET_ATLAS;

    g_ptr_array_add(
        sequence,
        rp_node_build(
            &rp_frame_type, named ? "name" : "cell",
            named ? rp_node_new_text(frame->name) : rp_node_new_int(index), "ms",
            frame->ms > 0 && even_ms == 0 ? rp_node_new_int(MIN(frame->ms, RP_FRAME_MAX_MS)) : NULL,
            NULL));
  }
  rp_record_put(&clip, "sequence", rp_node_new_list((RpNode **)sequence->pdata, sequence->len));
  if (even_ms > 0)
    rp_record_put(&clip, "fps", rp_node_new_number(1000.0 / even_ms));
  return clip;
}

/* Each tag is a clip, and the frames in no tag make clips by their names. */
static void
cut_packed(Cutting *cutting, const RpSourceFile *file)
{
  const RpSheet *sheet = file->sheet;
  g_autofree char *stem = rp_name_drop_extension(file->name);
  g_autofree gboolean *tagged = g_new0(gboolean, sheet->frames->len);
  g_autoptr(RpRuns) runs = rp_runs_new();

  for (guint i = 0; i < sheet->tags->len; i++) {
    const RpSheetTag *tag = &g_array_index(sheet->tags, RpSheetTag, i);
    RpNode *clip;

    if (tag->frames->len == 0)
      continue;
    clip = make_packed_clip(cutting, file, tag->frames);
    rp_record_put(&clip, "pingpong", rp_node_new_bool(tag->pingpong));
    rp_record_put(&clip, "repeats", tag->repeats > 1 ? rp_node_new_int(tag->repeats) : NULL);
    add_clip(cutting, "", tag->name, clip);
    for (guint j = 0; j < tag->frames->len; j++)
      tagged[g_array_index(tag->frames, int, j)] = TRUE;
  }
  for (guint i = 0; i < sheet->frames->len; i++) {
    if (!tagged[i])
      rp_runs_add(runs, rp_sheet_get_frame(sheet, i)->name, i);
  }
  rp_runs_sort(runs);
  for (guint i = 0; i < rp_runs_count(runs); i++) {
    g_autoptr(GArray) frames = rp_runs_get_items(runs, i);
    const char *own = rp_runs_get_stem(runs, i);

    add_clip(cutting, *own != '\0' ? own : stem, "", make_packed_clip(cutting, file, frames));
  }
}

/* Each animation is a clip. */
static gboolean
cut_skeleton(Cutting *cutting, const RpSourceFile *file, gboolean alone, GError **error)
{
  const char *armature = rp_node_as_text(rp_node_get(cutting->settings, "armature"));
  int index = rp_sheet_find_skeleton(file->sheet, armature);
  g_autofree char *stem = alone ? g_strdup("") : rp_name_drop_extension(file->name);
  const RpSkeleton *skeleton = index != RP_NONE ? file->sheet->skeletons->pdata[index] : NULL;

  if (skeleton == NULL)
    return rp_input_fail(error, _("“%s” has no armature “%s”"), file->name, armature);
  if (skeleton->animations->len == 0)
    return rp_input_fail(error, _("“%s” has no animations. Add one, even if it is empty."),
                         file->name);
  for (guint i = 0; i < skeleton->animations->len; i++) {
    const RpAnimation *animation = skeleton->animations->pdata[i];

    if (animation->name != NULL)
      add_clip(cutting, stem, animation->name,
               rp_skeleton_make_clip(file->sheet, index, animation, file->path));
  }
  return TRUE;
}

RpGrid
rp_source_get_grid(const RpSourceFile *file, const RpNode *settings)
{
  GdkPixbuf *image = file->image;
  RpPoint size = rp_image_get_size(image);
  const RpLayout *layout = rp_layout_find(settings);

  if (g_str_equal(rp_node_get_text(settings, "layout"), "frames"))
    return rp_cells_divide(size, 1, 1);
  if (rp_node_get(settings, "cell") != NULL)
    return rp_grid_measure(settings, size, 1);
  if (layout->cell.x > 0)
    return (RpGrid){ layout->cell, .columns = size.x / layout->cell.x,
                     .rows = size.y / layout->cell.y };
  if (layout->shape.x > 0)
    return rp_cells_divide(size, layout->shape.x, layout->shape.y);
  if (layout == rp_layout_find(NULL))
    return rp_cells_guess_strip(image, file->place, get_key(settings));
  return rp_cells_guess_grid(image, get_key(settings));
}

static gboolean
check_grid(const RpSourceFile *file, const RpLayout *layout, const RpGrid *grid, GError **error)
{
  RpPoint least = { MAX(1, layout->shape.x), MAX(1, layout->shape.y) };

  if (grid->cell.x < 1 || grid->cell.y < 1 || grid->columns < least.x || grid->rows < least.y)
    return rp_input_fail(error, _("“%s” is too small for %d × %d cells of this size"), file->name,
                         least.x, least.y);
  if (grid->columns * grid->rows > RP_SHEET_MAX_FRAMES)
    return rp_input_fail(error, _("“%s” holds more than %d cells of this size"), file->name,
                         RP_SHEET_MAX_FRAMES);
  return TRUE;
}

static gboolean
cut_image(Cutting *cutting, const RpSourceFile *file, gboolean alone, GError **error)
{
  g_autofree char *stem = rp_name_drop_extension(file->name);
  g_autoptr(GdkPixbuf) image = rp_image_apply_key(file->image, get_key(cutting->settings));
  g_autoptr(RpNode) plain = start_clip(cutting, file->path);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) clips = g_ptr_array_new();
  RpLayoutJob job = {
    rp_layout_find(cutting->settings),           cutting->settings, image,
    rp_source_get_grid(file, cutting->settings), .names = names,    .clips = clips
  };

  if (!check_grid(file, job.layout, &job.grid, error))
    return FALSE;
  rp_layout_put_grid(&plain, &job.grid);
  job.plain = plain;
  job.layout->cut(&job);
  for (guint i = 0; i < clips->len; i++) {
    const char *name = names->pdata[i];

    add_clip(cutting, alone && *name != '\0' ? "" : stem, name, clips->pdata[i]);
  }
  return TRUE;
}

static void
cut_numbered(Cutting *cutting, const RpSource *source, const char *stem, const GArray *members)
{
  RpNode *clip = start_clip(cutting, NULL);
  g_autoptr(GPtrArray) sequence = g_ptr_array_new();

  for (guint i = 0; i < members->len; i++) {
    const RpSourceFile *file = source->files->pdata[g_array_index(members, int, i)];

    g_ptr_array_add(sequence,
                    rp_node_build(&rp_frame_type, "image", rp_node_new_text(file->path), NULL));
  }
  rp_record_put(&clip, "sequence", rp_node_new_list((RpNode **)sequence->pdata, sequence->len));
  add_clip(cutting, stem, "", clip);
}

/* Tells Attack1.png and Attack2.png, which are strips, from the like frames of one clip. */
static gboolean
are_strips(const RpSource *source, const GArray *members, const char *key)
{
  GdkPixbuf *first_image =
      ((RpSourceFile *)source->files->pdata[g_array_index(members, int, 0)])->image;
  RpPoint first = rp_image_get_size(first_image);
  gboolean alike = TRUE;
  gboolean squares = TRUE;
  gboolean parted = TRUE;

  for (guint i = 0; i < members->len && (squares || parted); i++) {
    const RpSourceFile *file = source->files->pdata[g_array_index(members, int, i)];
    GdkPixbuf *image = file->image;
    RpPoint size = rp_image_get_size(image);
    gboolean is_long = MAX(size.x, size.y) >= 2 * MIN(size.x, size.y);
    RpGrid grid = parted && is_long ? rp_cells_guess_grid(image, key) : (RpGrid){ 0 };

    alike &= size.x == first.x;
    squares &= size.y == first.y && size.x % size.y == 0;
    parted &= grid.columns * grid.rows > 1;
  }
  /* A blank cell hides a strip's gaps, but a few long images are still no animation. */
  return parted || (squares && (!alike || (members->len <= 3 && first.x >= 3 * first.y &&
                                           rp_cells_fit(first_image, key, first.x / first.y, 1))));
}

static gboolean
is_numbered_clip(const RpSource *source, const RpNode *settings, const GArray *members)
{
  const char *layout = rp_node_get_text(settings, "layout");

  return members->len > 1 &&
         (g_str_equal(layout, "frames") ||
          (g_str_equal(layout, "auto") && !are_strips(source, members, get_key(settings))));
}

static gboolean
cut_files(Cutting *cutting, const RpSource *source, GError **error)
{
  g_autoptr(RpRuns) runs = rp_runs_new();

  for (guint i = 0; i < source->files->len; i++) {
    const RpSourceFile *file = source->files->pdata[i];

    if (file->image != NULL)
      rp_runs_add(runs, file->name, i);
    else if (file->sheet->kind != RP_SHEET_SKELETON)
      cut_packed(cutting, file);
    else if (!cut_skeleton(cutting, file, source->files->len == 1, error))
      return FALSE;
  }
  for (guint i = 0; i < rp_runs_count(runs); i++) {
    g_autoptr(GArray) members = rp_runs_get_items(runs, i);

    if (is_numbered_clip(source, cutting->settings, members)) {
      cut_numbered(cutting, source, rp_runs_get_stem(runs, i), members);
      continue;
    }
    for (guint j = 0; j < members->len; j++) {
      if (!cut_image(cutting, source->files->pdata[g_array_index(members, int, j)],
                     source->files->len == 1, error))
        return FALSE;
    }
  }
  return TRUE;
}

static RpNode *
name_clips(const Cutting *cutting)
{
  RpNode *clips = rp_node_new_map(NULL, 0, FALSE);

  rp_names_shorten(cutting->stems);
  for (guint i = 0; i < cutting->clips->len; i++) {
    const char *stem = cutting->stems->pdata[i];
    const char *ending = cutting->endings->pdata[i];
    g_autofree char *wanted =
        g_strstrip(g_strjoin(" ", stem, g_ascii_strcasecmp(stem, ending) != 0 ? ending : "", NULL));
    g_autofree char *name = rp_edit_make_unique_name(clips, *wanted != '\0' ? wanted : "clip");
    RpNode *clip = rp_node_ref(cutting->clips->pdata[i]);

    if (rp_name_loops(name))
      rp_record_put(&clip, "loop", rp_node_new_bool(TRUE));
    rp_record_put(&clips, name, clip);
  }
  return clips;
}

RpNode *
rp_source_cut(const RpSource *source, const RpNode *settings, GError **error)
{
  g_autoptr(GPtrArray) stems = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) endings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) clips = g_ptr_array_new_with_free_func((GDestroyNotify)rp_node_unref);
  Cutting cutting = { settings, stems, endings, clips };

  if (!cut_files(&cutting, source, error))
    return NULL;
  if (clips->len == 0)
    rp_input_fail(error, _("Every cell of “%s” is blank"), source->name);
  else if (clips->len > RP_SOURCE_MAX_CLIPS)
    rp_input_fail(error, _("“%s” makes more than the limit of %d clips"), source->name,
                  RP_SOURCE_MAX_CLIPS);
  else
    return name_clips(&cutting);
  return NULL;
}

/* Cells that a name or a known layout gives are no guess. */
static char *
doubt_image(const RpSourceFile *file, const RpNode *settings)
{
  RpPoint size = rp_image_get_size(file->image);
  RpGrid grid = rp_source_get_grid(file, settings);
  RpPoint named = rp_cells_read_name(file->place, size).cell;
  const char *doubt;

  if (rp_layout_find(settings)->shape.x > 0 || rp_cells_are_animation(size, &grid) ||
      (named.x == grid.cell.x && named.y == grid.cell.y) ||
      g_str_equal(rp_node_get_text(settings, "layout"), "frames"))
    return NULL;
  doubt = rp_cells_doubt(file->image, get_key(settings), &grid);
  /* Translators: the last part is a sentence that says why. */
  return doubt != NULL ? g_strdup_printf(_("%s: Cells of %d × %d are only a guess. %s"), file->name,
                                         grid.cell.x, grid.cell.y, doubt)
                       : NULL;
}

GStrv
rp_source_list_doubts(const RpSource *source, const RpNode *settings, const RpNode *clips)
{
  g_autoptr(GStrvBuilder) doubts = g_strv_builder_new();
  g_autoptr(GHashTable) cut = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    const char *path = rp_node_as_text(rp_node_get(rp_node_get_nth(clips, i), "image"));

    if (path != NULL)
      g_hash_table_add(cut, (gpointer)path);
  }
  for (guint i = 0; i < source->files->len; i++) {
    const RpSourceFile *file = source->files->pdata[i];
    g_autofree char *doubt = file->image != NULL && g_hash_table_contains(cut, file->path)
                                 ? doubt_image(file, settings)
                                 : NULL;

    if (doubt != NULL)
      g_strv_builder_add(doubts, doubt);
  }
  return g_strv_builder_end(doubts);
}

/* The layout of a fixed shape, such as RPG Maker's, that every file has; or NULL. */
static const RpLayout *
guess_shared_layout(const RpSource *source, RpNode *settings)
{
  const RpLayout *shared = NULL;

  for (guint i = 0; i < source->files->len; i++) {
    const RpSourceFile *file = source->files->pdata[i];
    g_autoptr(RpNode) own = rp_node_ref(settings);

    if (file->image != NULL)
      rp_layout_guess(file->image, file->place, &own);
    if (rp_layout_find(own)->shape.x == 0 || (shared != NULL && rp_layout_find(own) != shared))
      return NULL;
    shared = rp_layout_find(own);
  }
  return shared;
}

RpNode *
rp_source_guess_settings(const RpSource *source)
{
  RpNode *settings = rp_node_build(&rp_source_type, "files", rp_node_ref(source->paths), NULL);
  const RpSourceFile *first = source->files->pdata[0];
  GdkPixbuf *image = first->image;
  g_autofree char *key = image != NULL ? rp_cells_guess_key(image) : NULL;
  const RpLayout *shared;

  if (key != NULL)
    rp_record_put(&settings, "key", rp_node_new_text(key));
  if (rp_source_get_lone_image(source) != NULL)
    rp_layout_guess(image, first->place, &settings);
  else if ((shared = guess_shared_layout(source, settings)) != NULL)
    rp_record_put(&settings, "layout", rp_node_new_text(shared->key));
  return settings;
}
