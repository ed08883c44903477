/* The pictures of an atlas, their names and their places. */
#include "export/atlas/atlas-private.h"

#include "art/clip.h"
#include "art/skeleton/clips.h"

/* The packer seldom fills more of a page than this many percent. */
#define FULL_PAGE 92
/* The pixels of a page of effects, unless one clip needs more. */
#define SMALL_PAGE_AREA (512 * 512)

static RpAtlas *
atlas_new(GArray *pictures, const char *stem)
{
  RpAtlas *atlas = g_new0(RpAtlas, 1);

  atlas->stem = g_strdup(stem);
  atlas->pictures = pictures;
  atlas->names = g_ptr_array_new_with_free_func(g_free);
  atlas->positions = g_hash_table_new(g_str_hash, g_str_equal);
  atlas->places = g_array_new(FALSE, TRUE, sizeof(RpAtlasPlace));
  atlas->page_sizes = g_array_new(FALSE, FALSE, sizeof(RpPoint));
  atlas->page_images = g_ptr_array_new_with_free_func(g_free);
  return atlas;
}

void
rp_atlas_free(RpAtlas *atlas)
{
  g_clear_pointer(&atlas->patches, g_array_unref);
  g_ptr_array_unref(atlas->page_images);
  g_array_unref(atlas->page_sizes);
  g_array_unref(atlas->places);
  g_hash_table_unref(atlas->positions);
  g_ptr_array_unref(atlas->names);
  g_array_unref(atlas->pictures);
  rp_node_unref(atlas->sprite);
  g_free(atlas->stem);
  g_free(atlas);
}

const char *
rp_atlas_get_key(const RpAtlas *atlas)
{
  return strchr(atlas->stem, '/') + 1;
}

char *
rp_atlas_get_page_path(const RpAtlas *atlas, guint page, const char *suffix)
{
  return g_strdup_printf("%s-%u.%s", atlas->stem, page, suffix);
}

char *
rp_atlas_name_frame(const RpAtlas *atlas, const char *clip, int index, int direction)
{
  const char turn[] = { direction != 0 ? '@' : '\0', (char)('0' + direction), '\0' };
  char number[16] = "";

  if (index != RP_NONE)
    g_snprintf(number, sizeof number, "/%d", index);
  return g_strconcat(rp_atlas_get_key(atlas), "/", clip, number, turn, NULL);
}

static char *
name_picture(const RpAtlas *atlas, const RpPicture *picture)
{
  return picture->is_part
             ? g_strdup_printf("%s/%s/part%d", rp_atlas_get_key(atlas), picture->clip,
                               picture->frame)
             : rp_atlas_name_frame(atlas, picture->clip, picture->frame, picture->direction);
}

/* Those of a clip stay together. A frame without an image only lends its timing to a stand-in, and
 * one of a skeleton is a pose of its parts. */
static GArray *
list_pictures(const char *name, RpNode *sprite, RpRigSource rigs)
{
  GArray *pictures = rp_sprite_list_skeleton_parts(rigs, name, sprite);
  RpNode *clips = rp_node_get(sprite, "clips");

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);
    int n_frames = rp_clip_is_skeletal(clip) ? 0 : rp_clip_count_frames(clip);

    for (int j = 0; j < rp_clip_count_directions(clip) * n_frames; j++) {
      RpPicture picture = { name, rp_node_get_key(clips, i), j % n_frames,
                            rp_clip_get_direction(clip, j / n_frames) };

      if (rp_clip_get_file(clip, picture.frame) != NULL)
        g_array_append_val(pictures, picture);
    }
  }
  return pictures;
}

RpAtlas *
rp_atlas_new_for_sprite(RpNode *root, const char *name, gboolean is_worn, RpRigSource rigs,
                        const char *stem)
{
  RpNode *sprite = rp_node_get(rp_node_get(root, "sprites"), name);
  RpAtlas *atlas = atlas_new(list_pictures(name, sprite, rigs), stem);

  atlas->name = name;
  atlas->sprite = rp_node_ref(sprite);
  atlas->page_area =
      is_worn ? RP_ATLAS_MAX_SIDE * RP_ATLAS_MAX_SIDE / 100 * FULL_PAGE : SMALL_PAGE_AREA;
  for (guint i = 0; i < atlas->pictures->len; i++) {
    const RpPicture *picture = &g_array_index(atlas->pictures, RpPicture, i);

    g_ptr_array_add(atlas->names, name_picture(atlas, picture));
    g_hash_table_insert(atlas->positions, atlas->names->pdata[i], GUINT_TO_POINTER(i));
  }
  return atlas;
}

RpAtlas *
rp_atlas_new_for_skin(GArray *pictures, const char *stem)
{
  return atlas_new(pictures, stem);
}

/* ---- The layout ---- */

static void
name_pages(RpAtlas *atlas)
{
  for (guint i = 0; i < atlas->page_sizes->len; i++)
    g_ptr_array_add(atlas->page_images, rp_atlas_get_page_path(atlas, i, "png"));
}

/* The items of both arrays are made of ints. */
static GVariant *
pack_array(GArray *array)
{
  return g_variant_new_fixed_array(G_VARIANT_TYPE_INT32, array->data,
                                   array->len * (g_array_get_element_size(array) / sizeof(int)),
                                   sizeof(int));
}

static void
unpack_array(GArray *array, GVariant *layout, gsize index)
{
  g_autoptr(GVariant) numbers = g_variant_get_child_value(layout, index);

  g_array_append_vals(array, g_variant_get_data(numbers),
                      g_variant_get_size(numbers) / g_array_get_element_size(array));
}

GVariant *
rp_atlas_pack(RpAtlas *atlas, RpNode *root, RpArtLibrary *art, GError **error)
{
  /* A memo must hear of the sprite even if it has no frame to cut. */
  if (atlas->name != NULL)
    rp_node_get(rp_node_get(root, "sprites"), atlas->name);
  if (!rp_atlas_lay_out(atlas, root, art, error))
    return NULL;
  name_pages(atlas);
  return g_variant_new("(@ai@ai)", pack_array(atlas->places), pack_array(atlas->page_sizes));
}

void
rp_atlas_recall(RpAtlas *atlas, GVariant *layout)
{
  unpack_array(atlas->places, layout, 0);
  unpack_array(atlas->page_sizes, layout, 1);
  name_pages(atlas);
}

const RpAtlasPlace *
rp_atlas_find_place(const RpAtlas *atlas, const char *name)
{
  gpointer index;

  return g_hash_table_lookup_extended(atlas->positions, name, NULL, &index)
             ? &g_array_index(atlas->places, RpAtlasPlace, GPOINTER_TO_UINT(index))
             : NULL;
}

static void
put_on_page(const RpAtlas *atlas, const RpAtlasPlace *place, RpPicture *picture)
{
  picture->page = atlas->page_images->pdata[place->page];
  picture->page_width = g_array_index(atlas->page_sizes, RpPoint, place->page).x;
  picture->page_height = g_array_index(atlas->page_sizes, RpPoint, place->page).y;
  picture->x = place->at.x;
  picture->y = place->at.y;
  picture->width = place->area.width;
  picture->height = place->area.height;
  picture->left = place->area.x - place->pivot.x;
  picture->top = place->area.y - place->pivot.y;
}

void
rp_atlas_place_frame(const RpAtlas *atlas, RpPicture *picture)
{
  g_autofree char *name = name_picture(atlas, picture);
  const RpAtlasPlace *place = rp_atlas_find_place(atlas, name);

  if (place == NULL)
    return;
  put_on_page(atlas, place, picture);
  picture->frame_left = -place->pivot.x;
  picture->frame_top = -place->pivot.y;
  picture->frame_width = place->size.x;
  picture->frame_height = place->size.y;
}

void
rp_atlas_place_drawing(const RpAtlas *atlas, guint index, RpPicture *picture)
{
  const RpAtlasPlace *place = &g_array_index(atlas->places, RpAtlasPlace, index);

  if (place->page == RP_NONE)
    return;
  put_on_page(atlas, place, picture);
  picture->frame_top = place->room.y;
  picture->frame_width = place->room.width;
  picture->frame_height = place->room.height;
}
