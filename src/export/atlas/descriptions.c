/* A sprite's pages and clips, in the forms that the loaders of PixiJS and Phaser read. */
#include "art/clip.h"
#include "export/atlas/atlas-private.h"
#include "model/json/writer.h"

/* A clip in one direction. */
typedef struct {
  const RpAtlas *atlas;
  RpJsonWriter *writer;
  const char *name;
  RpNode *clip;
  int direction;
} Animation;

/* ---- What both have ---- */

/* Writes an object with a one-letter key for each of @values. */
static void
write_numbers(RpJsonWriter *writer, const char *key, const char *letters, const double *values)
{
  rp_json_begin_object(writer, key, RP_JSON_LINE);
  for (int i = 0; letters[i] != '\0'; i++)
    rp_json_write_number(writer, (const char[]){ letters[i], '\0' }, values[i]);
  rp_json_end(writer);
}

static void
write_place(RpJsonWriter *writer, const RpAtlasPlace *place)
{
  RpPoint box = { MAX(place->area.width, 1), MAX(place->area.height, 1) };
  const double pivot[] = { (double)place->pivot.x / place->size.x,
                           (double)place->pivot.y / place->size.y };

  write_numbers(writer, "frame", "xywh", (double[]){ place->at.x, place->at.y, box.x, box.y });
  rp_json_write_bool(writer, "rotated", FALSE);
  rp_json_write_bool(writer, "trimmed", box.x < place->size.x || box.y < place->size.y);
  write_numbers(writer, "spriteSourceSize", "xywh",
                (double[]){ place->area.x, place->area.y, box.x, box.y });
  write_numbers(writer, "sourceSize", "wh", (double[]){ place->size.x, place->size.y });
  write_numbers(writer, "pivot", "xy", pivot);
  write_numbers(writer, "anchor", "xy", pivot);
}

/* The frames of a page go by their names, unless they are @in_list. */
static void
write_frames(RpJsonWriter *writer, const RpAtlas *atlas, guint page, gboolean in_list)
{
  (in_list ? rp_json_begin_array : rp_json_begin_object)(writer, "frames", RP_JSON_BLOCK);
  for (guint i = 0; i < atlas->places->len; i++) {
    const RpAtlasPlace *place = &g_array_index(atlas->places, RpAtlasPlace, i);

    if (place->page != (int)page)
      continue;
    rp_json_begin_object(writer, in_list ? NULL : atlas->names->pdata[i], RP_JSON_LINE);
    if (in_list)
      rp_json_write_text(writer, "filename", atlas->names->pdata[i]);
    write_place(writer, place);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_image(RpJsonWriter *writer, const char *name, RpPoint size)
{
  rp_json_write_text(writer, "image", name);
  rp_json_write_text(writer, "format", "RGBA8888");
  write_numbers(writer, "size", "wh", (double[]){ size.x, size.y });
}

static char *
name_frame(const Animation *animation, int index)
{
  return rp_atlas_name_frame(animation->atlas, animation->name, index, animation->direction);
}

/* Calls @write for those that start on @page, or for all if that is RP_NONE. */
static void
write_animations(RpJsonWriter *writer, const RpAtlas *atlas, int page,
                 void (*write)(const Animation *animation, const char *key))
{
  RpNode *clips = rp_node_get(atlas->sprite, "clips");

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);

    for (int j = 0; j < rp_clip_count_directions(clip); j++) {
      const Animation animation = { atlas, writer, rp_node_get_key(clips, i), clip,
                                    rp_clip_get_direction(clip, j) };
      g_autofree char *first = name_frame(&animation, 0);
      const RpAtlasPlace *place = rp_atlas_find_place(atlas, first);
      g_autofree char *key = NULL;

      if (place == NULL || (page != RP_NONE && place->page != page) ||
          !rp_atlas_has_whole_clip(clip))
        continue;
      key = name_frame(&animation, RP_NONE);
      write(&animation, key);
    }
  }
}

/* ---- PixiJS ---- */

static void
write_frame_names(const Animation *animation, const char *key)
{
  rp_json_begin_array(animation->writer, key, RP_JSON_LINE);
  for (RpClipWalk walk = { animation->clip }; rp_clip_walk_on(&walk);) {
    g_autofree char *name = name_frame(animation, walk.frame);

    rp_json_write_text(animation->writer, NULL, name);
  }
  rp_json_end(animation->writer);
}

static char *
get_page_name(const RpAtlas *atlas, guint page, const char *suffix)
{
  g_autofree char *path = rp_atlas_get_page_path(atlas, page, suffix);

  return g_path_get_basename(path);
}

static void
write_other_pages(RpJsonWriter *writer, const RpAtlas *atlas)
{
  rp_json_begin_array(writer, "related_multi_packs", RP_JSON_LINE);
  for (guint i = 1; i < atlas->page_sizes->len; i++) {
    g_autofree char *name = get_page_name(atlas, i, "json");

    rp_json_write_text(writer, NULL, name);
  }
  rp_json_end(writer);
}

GBytes *
rp_atlas_describe_page(const RpAtlas *atlas, guint page)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();
  g_autofree char *image = get_page_name(atlas, page, "png");

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  write_frames(writer, atlas, page, FALSE);
  rp_json_begin_object(writer, "animations", RP_JSON_BLOCK);
  write_animations(writer, atlas, (int)page, write_frame_names);
  rp_json_end(writer);

  rp_json_begin_object(writer, "meta", RP_JSON_BLOCK);
  rp_json_write_text(writer, "app", "Riposte");
  write_image(writer, image, g_array_index(atlas->page_sizes, RpPoint, page));
  rp_json_write_text(writer, "scale", "1");
  if (page == 0 && atlas->page_sizes->len > 1)
    write_other_pages(writer, atlas);
  rp_json_end(writer);
  rp_json_end(writer);
  return rp_json_writer_finish(writer);
}

/* ---- Phaser ---- */

static void
write_timed_frames(const Animation *animation, const char *key)
{
  RpJsonWriter *writer = animation->writer;
  RpClipWalk walk = { animation->clip };

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_text(writer, "key", key);
  rp_json_write_int(writer, "repeat", rp_node_get_bool(animation->clip, "loop") ? -1 : 0);
  rp_json_begin_array(writer, "frames", RP_JSON_BLOCK);
  while (rp_clip_walk_on(&walk)) {
    g_autofree char *name = name_frame(animation, walk.frame);

    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_text(writer, "key", rp_atlas_get_key(animation->atlas));
    rp_json_write_text(writer, "frame", name);
    rp_json_write_number(writer, "duration", rp_clip_get_ms(animation->clip, walk.frame));
    rp_json_end(writer);
  }
  rp_json_end(writer);
  rp_json_write_number(writer, "duration", walk.ms);
  rp_json_end(writer);
}

GBytes *
rp_atlas_describe_for_phaser(const RpAtlas *atlas)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_begin_array(writer, "textures", RP_JSON_BLOCK);
  for (guint i = 0; i < atlas->page_sizes->len; i++) {
    rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
    write_image(writer, atlas->page_images->pdata[i], g_array_index(atlas->page_sizes, RpPoint, i));
    rp_json_write_int(writer, "scale", 1);
    write_frames(writer, atlas, i, TRUE);
    rp_json_end(writer);
  }
  rp_json_end(writer);
  rp_json_begin_array(writer, "anims", RP_JSON_BLOCK);
  write_animations(writer, atlas, RP_NONE, write_timed_frames);
  rp_json_end(writer);
  rp_json_end(writer);
  return rp_json_writer_finish(writer);
}
