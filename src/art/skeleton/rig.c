#include "art/skeleton/rig.h"

#include <math.h>

#include "art/raster/texture.h"
#include "art/skeleton/lowering.h"
#include "runtime/skeleton/puppet.h"

/* The longest side of a box. A skeleton that reaches farther is still drawn whole on the stage. */
#define MAX_SIDE 4096
/* Room for soft edges, and for what happens between the moments that are measured. */
#define MARGIN 2
#define MAX_MOMENTS_MEASURED 120
/* Measuring takes fewer of those rather than look at more vertices, slots and keys than this. */
#define MAX_WORK 4000000

typedef struct {
  gsize is_known;
  RpRect box;
} Bounds;

struct RpRig {
  RpProgram tables;
  GArray *parts;
  Bounds *bounds; /* by animation */
  GHashTable *textures;
  GMutex textures_lock;
};

typedef struct {
  RpDot low, high;
} Extent;

RpRig *
rp_rig_new(const RpProgram *tables, GArray *parts)
{
  RpRig *rig = g_atomic_rc_box_new(RpRig);

  *rig = (RpRig){ *tables, parts, g_new0(Bounds, tables->counts[RP_TABLE_ANIMATION]),
                  g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rp_texture_free) };
  g_mutex_init(&rig->textures_lock);
  return rig;
}

static void
clear_rig(gpointer data)
{
  RpRig *rig = data;

  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    g_free(rig->tables.tables[table]);
  for (guint i = 0; i < rig->parts->len; i++)
    rp_still_unref(g_array_index(rig->parts, RpRigPart, i).still);
  g_array_unref(rig->parts);
  g_free(rig->bounds);
  g_hash_table_unref(rig->textures);
  g_mutex_clear(&rig->textures_lock);
}

RpRig *
rp_rig_ref(RpRig *rig)
{
  return g_atomic_rc_box_acquire(rig);
}

void
rp_rig_unref(RpRig *rig)
{
  g_atomic_rc_box_release_full(rig, clear_rig);
}

const RpProgram *
rp_rig_get_tables(const RpRig *rig)
{
  return &rig->tables;
}

RpStill *
rp_rig_get_part(const RpRig *rig, int index, RpRect *area)
{
  if ((guint)index >= rig->parts->len)
    return NULL;
  *area = g_array_index(rig->parts, RpRigPart, index).area;
  return g_array_index(rig->parts, RpRigPart, index).still;
}

GHashTable *
rp_rig_lock_textures(RpRig *rig)
{
  g_mutex_lock(&rig->textures_lock);
  return rig->textures;
}

void
rp_rig_unlock_textures(RpRig *rig)
{
  g_mutex_unlock(&rig->textures_lock);
}

/* Widens @extent to hold the pose of @puppet. Returns how much work that took. */
static gint64
measure_pose(const RpPuppet *puppet, Extent *extent, RpDot *vertices)
{
  const RpSkeletonRecord *skeleton = puppet->skeleton;
  gint64 work = skeleton->setup.count;

  for (int place = 0; place < skeleton->slots.count; place++) {
    const RpAttachmentRecord *usual = NULL;

    for (int skin = 0; skin < skeleton->skins.count && work < MAX_WORK; skin++, work++) {
      RpShownPart part;

      if (!rp_puppet_get_part(puppet, place, skin, &part) || part.attachment == usual ||
          part.color[3] == 0)
        continue;
      usual = skin == 0 ? part.attachment : usual;
      rp_puppet_place_vertices(puppet, &part, vertices);
      work += part.mesh->influences.count;
      for (const RpDot *dot = vertices; dot < vertices + part.n_vertices; dot++)
        *extent = (Extent){ { MIN(dot->x, extent->low.x), MIN(dot->y, extent->low.y) },
                            { MAX(dot->x, extent->high.x), MAX(dot->y, extent->high.y) } };
    }
  }
  return work;
}

/* The whole pixels from @low to @high, or as many of those nearest the origin as are allowed. */
static void
fit_side(double low, double high, int *start, int *length)
{
  if (!(low <= high))
    low = high = 0;
  low = floor(CLAMP(low, -RP_MAX_PIXELS / 2.0, RP_MAX_PIXELS / 2.0)) - MARGIN;
  high = ceil(CLAMP(high, -RP_MAX_PIXELS / 2.0, RP_MAX_PIXELS / 2.0)) + MARGIN;
  *length = (int)MIN(high - low, MAX_SIDE);
  *start = (int)CLAMP(-MAX_SIDE / 2.0, low, high - *length);
}

static RpRect
measure(const RpProgram *tables, int animation)
{
  g_autofree RpDot *vertices = g_new(RpDot, RP_MAX_MESH_VERTICES);
  Extent extent = { { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
  int length = tables->animations[animation].length;
  gint64 stride = MAX(RP_MOMENTS_PER_TICK, length / MAX_MOMENTS_MEASURED);
  RpPuppet puppet = { 0 };
  RpRect box;

  for (gint64 time = 0; time < length + stride; time += stride) {
    RpPosing posing = { .now = { animation, (int)MIN(time, length), time } };

    if (rp_puppet_pose(&puppet, tables, tables->skeletons, &posing))
      stride = MAX(stride, length * measure_pose(&puppet, &extent, vertices) / MAX_WORK);
  }
  rp_puppet_clear(&puppet);
  fit_side(extent.low.x, extent.high.x, &box.x, &box.width);
  fit_side(extent.low.y, extent.high.y, &box.y, &box.height);
  return box;
}

RpRect
rp_rig_get_bounds(RpRig *rig, int animation)
{
  Bounds *bounds = &rig->bounds[animation];

  if (g_once_init_enter(&bounds->is_known)) {
    bounds->box = measure(&rig->tables, animation);
    g_once_init_leave(&bounds->is_known, TRUE);
  }
  return bounds->box;
}
