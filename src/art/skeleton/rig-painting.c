/* Paints one pose of a rig, by a draw list of a scene that has nothing else in it. */
#include "art/raster/rasterizer.h"
#include "art/skeleton/rig.h"
#include "runtime/program/program.h"

/* Each part is a page of its own, with the clear border that a draw list counts on. */
static bool
find_part(int32_t picture, int32_t density, RpRegion *region, void *rig)
{
  RpRect area;
  RpPoint size = rp_still_get_size(rp_rig_get_part(rig, picture, &area));

  *region = (RpRegion){
    picture, area.width + 2,        area.height + 2,       1, 1, area.width, area.height, area.x,
    area.y,  .frame_width = size.x, .frame_height = size.y
  };
  return true;
}

static GdkPixbuf *
load_part(gpointer rig, int part, RpRect wanted)
{
  RpRect area;
  RpStill *still = rp_rig_get_part(rig, part, &area);

  wanted.x += area.x - 1;
  wanted.y += area.y - 1;
  return rp_still_get_area(still, wanted);
}

static void
draw(RpDrawList *list, RpRig *rig, RpRigPose pose, RpRect box)
{
  RpProgram program = *rp_rig_get_tables(rig);
  int n_parts = program.skeletons->pictures.count;
  g_autofree RpPictureRecord *pictures = g_new0(RpPictureRecord, n_parts + 1);
  RpItem item = { RP_ITEM_EFFECT, RP_NONE,        .picture = n_parts, .x = -box.x, .y = -box.y,
                  .scale = 100,   .opacity = 100, .on_screen = true,  .id = 1 };
  RpScene scene = { .width = box.width, .height = box.height, .n_items = 1, .items = &item };

  pictures[n_parts] = (RpPictureRecord){ .left = box.x,
                                         .top = box.y,
                                         .width = box.width,
                                         .height = box.height,
                                         .animation = pose.animation,
                                         .time = pose.time };
  program.pictures = pictures;
  program.counts[RP_TABLE_PICTURE] = n_parts + 1;
  if (pose.skin != RP_NONE)
    item.skin = rp_program_get_string(&program, program.outfits[pose.skin].name);
  rp_draw_list_fill(list, &program, &scene,
                    &(RpDrawOptions){ .find_picture = find_part, .user_data = rig });
}

static void
fill(const RpTarget *target, const RpDrawList *list, RpRig *rig)
{
  GHashTable *by_part = rp_rig_lock_textures(rig);
  g_autoptr(RpRasterizer) rasterizer = rp_rasterizer_new();
  int32_t n_vertices, n_indices, n_batches;
  const RpVertex *vertices = rp_draw_list_get_vertices(list, &n_vertices);
  const uint32_t *indices = rp_draw_list_get_indices(list, &n_indices);
  const RpBatch *batches = rp_draw_list_get_batches(list, &n_batches);

  rp_rasterizer_begin(rasterizer, target, 0);
  for (int i = 0; i < n_batches; i++) {
    int part = batches[i].page;
    RpMaterial material = { g_hash_table_lookup(by_part, GINT_TO_POINTER(part)), batches[i].blend };
    RpRegion region;

    if (material.texture == NULL) {
      find_part(part, 100, &region, rig);
      material.texture =
          rp_texture_new((RpPoint){ region.page_width, region.page_height }, load_part, rig, part);
      g_hash_table_insert(by_part, GINT_TO_POINTER(part), material.texture);
    }
    rp_rasterizer_add(rasterizer, vertices, indices + batches[i].first, batches[i].count,
                      &material);
  }
  rp_rasterizer_flush(rasterizer);
  rp_rig_unlock_textures(rig);
}

GdkPixbuf *
rp_rig_paint(RpRig *rig, RpRigPose pose)
{
  RpRect box = rp_rig_get_bounds(rig, pose.animation);
  int step = 1 << pose.level;
  RpPoint size = { (box.width + step - 1) / step, (box.height + step - 1) / step };
  GdkPixbuf *image = rp_image_new_blank(size.x, size.y);
  guint8 *pixels = gdk_pixbuf_get_pixels(image);
  RpTarget target = { (guint32 *)(gpointer)pixels, size.x, size.y,
                      gdk_pixbuf_get_rowstride(image) / 4, 1.0 / step };
  RpDrawList *list = rp_draw_list_new();

  draw(list, rig, pose, box);
  fill(&target, list, rig);
  rp_draw_list_free(list);
  rp_pixels_unpremultiply(target.pixels, pixels, (gsize)target.stride * target.height);
  return image;
}
