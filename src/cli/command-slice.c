/* riposte-cli slice: shows how an art file or folder is read, as a picture for each frame. */
#include "art/importing/cutting.h"
#include "art/importing/layouts.h"
#include "cli/art-options.h"
#include "cli/console.h"
#include "model/editing/edits.h"
#include "model/io/links.h"
#include "model/io/output.h"

/* A skeleton may have thousands of frames, each of millions of pixels. */
#define MAX_POSE_SIDE 512

typedef struct {
  RpArtLibrary *art;
  GFile *folder;
  RpInputSet *inputs;
  GPtrArray *names;    /* of the frames written, in order */
  GHashTable *written; /* the same, as a set */
  RpJsonWriter *json;
  gboolean has_one_file;
} Slicer;

static char *
name_file(guint index)
{
  return g_strdup_printf("%04u.png", index);
}

static char *
name_frame(const Slicer *slicer, const RpNode *clip, int index, const RpSheet *sheet,
           const RpSheetFrame *frame)
{
  const char *path = rp_clip_get_file(clip, index);
  RpRect area = frame->cut.area;

  if (frame->rig != NULL)
    return g_strdup_printf("%s:%s/%d", path, rp_node_get_text(clip, "animation"), index);
  if (sheet->kind == RP_SHEET_IMAGE)
    return g_strdup_printf("%s:%d,%d", path, area.x, area.y);
  if (sheet->kind == RP_SHEET_ATLAS && slicer->has_one_file)
    return g_strdup(frame->name);
  return g_strdup_printf("%s:%s", path, frame->name);
}

static gboolean
write_picture(Slicer *slicer, const char *name, RpStill *still, GError **error)
{
  g_autoptr(GdkPixbuf) pixels = rp_still_get_image(still);
  g_autofree char *file_name = name_file(slicer->names->len);
  g_autoptr(GFile) file = g_file_get_child(slicer->folder, file_name);
  char *own_name = g_strdup(name);

  g_ptr_array_add(slicer->names, own_name);
  g_hash_table_add(slicer->written, own_name);
  return rp_input_set_check(slicer->inputs, g_file_peek_path(file), error) &&
         gdk_pixbuf_save(pixels, g_file_peek_path(file), "png", error, NULL);
}

static gboolean
slice_frame(Slicer *slicer, RpNode *clip, int index, int direction, GError **error)
{
  g_autoptr(RpSheet) sheet =
      rp_art_library_get_sheet(slicer->art, rp_clip_get_file(clip, index), error);
  g_autoptr(RpStill) still = NULL;
  g_autofree char *name = NULL;
  RpSheetFrame frame;

  if (sheet == NULL || !rp_clip_locate(clip, index, direction, sheet, &frame, error))
    return FALSE;
  name = name_frame(slicer, clip, index, sheet, &frame);
  rp_json_begin_object(slicer->json, NULL, RP_JSON_LINE);
  rp_json_write_text(slicer->json, "frame", name);
  rp_json_write_int(slicer->json, "ms", (gint64)(rp_clip_get_ms(clip, index) + 0.5));
  rp_json_end(slicer->json);
  if (g_hash_table_contains(slicer->written, name))
    return TRUE;
  while (frame.rig != NULL &&
         MAX(frame.cut.size.x, frame.cut.size.y) >> frame.pose.level > MAX_POSE_SIDE)
    frame.pose.level++;
  still = rp_sheet_cut_frame(sheet, &frame, NULL);
  return write_picture(slicer, name, still, error);
}

/* Each direction is listed as a clip of its own, and only once, however often it repeats. */
static gboolean
slice_clip(Slicer *slicer, const char *name, RpNode *repeating, GError **error)
{
  g_autoptr(RpNode) clip = rp_node_with(repeating, "repeats", NULL);

  for (int i = 0; i < rp_clip_count_directions(clip); i++) {
    int direction = rp_clip_get_direction(clip, i);
    g_autofree char *turned = g_strdup_printf("%s@%d", name, direction);

    rp_json_begin_array(slicer->json, direction != 0 ? turned : name, RP_JSON_BLOCK);
    for (int step = 0; step < rp_clip_count_steps(clip); step++) {
      if (!slice_frame(slicer, clip, rp_clip_get_frame_at_step(clip, step), direction, error))
        return FALSE;
    }
    rp_json_end(slicer->json);
  }
  return TRUE;
}

static gboolean
slice_clips(Slicer *slicer, const RpSource *source, const RpNode *settings, const char *prefix,
            GError **error)
{
  g_autoptr(RpNode) clips = rp_source_cut(source, settings, error);

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    g_autofree char *name = g_strconcat(prefix, rp_node_get_key(clips, i), NULL);

    if (!slice_clip(slicer, name, rp_node_get_nth(clips, i), error))
      return FALSE;
  }
  return clips != NULL;
}

static gboolean
slice_characters(Slicer *slicer, const RpSource *source, RpNode *settings, GError **error)
{
  int count = rp_layout_find(settings)->n_characters;

  if (count == 0 || rp_node_get(settings, "character") != NULL)
    return slice_clips(slicer, source, settings, "", error);
  for (int i = 1; i <= count; i++) {
    g_autoptr(RpNode) chosen = rp_node_with(settings, "character", rp_node_new_int(i));
    g_autofree char *prefix = g_strdup_printf("%d/", i);

    if (!slice_clips(slicer, source, chosen, prefix, error))
      return FALSE;
  }
  return TRUE;
}

static void
list_frames(const Slicer *slicer)
{
  rp_json_begin_array(slicer->json, "frames", RP_JSON_BLOCK);
  for (guint i = 0; i < slicer->names->len; i++) {
    g_autofree char *file = name_file(i);

    rp_json_begin_object(slicer->json, NULL, RP_JSON_LINE);
    rp_json_write_text(slicer->json, "name", slicer->names->pdata[i]);
    rp_json_write_text(slicer->json, "file", file);
    rp_json_end(slicer->json);
  }
  rp_json_end(slicer->json);
}

static gboolean
write_slices(RpArtLibrary *art, const RpSource *source, RpNode *settings, GFile *folder,
             GError **error)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(RpJsonWriter) json = rp_json_writer_new();
  g_autoptr(GFile) index = g_file_get_child(folder, "frames.json");
  g_autoptr(GBytes) bytes = NULL;
  g_autoptr(RpInputSet) inputs = rp_input_set_new();
  Slicer slicer = { art, folder, inputs, names, written, json, source->files->len == 1 };

  for (guint i = 0; i < source->files->len; i++)
    rp_art_library_add_input(art, ((RpSourceFile *)source->files->pdata[i])->path, inputs);
  if (!rp_input_set_check(inputs, g_file_peek_path(index), error))
    return FALSE;
  rp_json_begin_object(json, NULL, RP_JSON_BLOCK);
  rp_json_begin_object(json, "clips", RP_JSON_BLOCK);
  if (!slice_characters(&slicer, source, settings, error))
    return FALSE;
  rp_json_end(json);
  list_frames(&slicer);
  rp_json_end(json);
  bytes = rp_json_writer_finish(json);
  return rp_output_save(index, bytes, NULL, error);
}

/* Frames are numbered, and so is much art, which they must not mix with. */
static gboolean
prepare_folder(RpArtLibrary *art, const RpSource *source, GFile *folder, GError **error)
{
  for (guint i = 0; i < source->files->len; i++) {
    g_autoptr(GFile) file = g_file_resolve_relative_path(
        rp_art_library_get_folder(art), ((RpSourceFile *)source->files->pdata[i])->path);
    g_autoptr(GFile) parent = g_file_get_parent(file);

    if (rp_links_meet(parent, folder))
      return rp_cli_fail_usage(error, _("The frames need a folder other than the art’s own"));
  }
  return g_file_query_exists(folder, NULL) ||
         g_file_make_directory_with_parents(folder, NULL, error);
}

static void
warn(const RpSource *source, const RpNode *settings)
{
  g_autoptr(RpNode) clips = rp_source_cut(source, settings, NULL);
  g_auto(GStrv) doubts =
      rp_cli_has_art_option("cell") ? NULL : rp_source_list_doubts(source, settings, clips);

  rp_cli_warn(doubts);
  for (guint i = 0; i < source->files->len; i++) {
    const RpSourceFile *file = source->files->pdata[i];

    for (guint k = 0; k < file->sheet->notes->len; k++)
      g_printerr("%s: %s\n", file->name, (const char *)file->sheet->notes->pdata[k]);
  }
}

static gboolean
slice(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(call->operands[0]);
  g_autoptr(GFile) parent = g_file_get_parent(file);
  g_autoptr(GFile) folder = g_file_new_for_path(call->output);
  g_autoptr(RpArtLibrary) art = rp_art_library_new(parent != NULL ? parent : file);
  g_autoptr(RpSource) source = rp_source_load_literally(art, file, error);
  g_autoptr(RpNode) settings = NULL;

  if (source == NULL || !rp_cli_check_source(source))
    return FALSE;
  settings = rp_source_guess_settings(source);
  /* In a folder, each image is one clip, even if it is the only one. */
  if (source->in_folder)
    rp_record_put(&settings, "layout", NULL);
  rp_cli_apply_art_options(&settings);
  if (!prepare_folder(art, source, folder, error) ||
      !write_slices(art, source, settings, folder, error))
    return FALSE;
  warn(source, settings);
  return TRUE;
}

const RpCliCommand rp_slice_command = {
  "slice",
  N_("ART -o DIR"),
  N_("Show how an art file or folder is read, as a picture for each frame"),
  .n_operands = 1,
  .output_help = N_("The folder for the pictures and frames.json"),
  .options = (const GOptionEntry[]){ RP_CLI_ART_OPTIONS, { NULL } },
  .run = slice,
};
