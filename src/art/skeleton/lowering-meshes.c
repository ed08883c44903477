/* Lowers what a skeleton wears. A picture becomes a mesh of two triangles. */
#include <math.h>

#include "art/skeleton/lowering.h"

typedef struct {
  RpLowering *lowering;
  GArray *parts;
  GHashTable *parts_by_frame;
  GHashTable *meshes; /* by their influences, which linked meshes share */
} Dresser;

/* Sets @index to what @table has for @key, or else enters it. Returns whether it is new. */
static gboolean
enter(GHashTable *table, gconstpointer key, int *index)
{
  gpointer found;

  if (!g_hash_table_lookup_extended(table, key, NULL, &found))
    return g_hash_table_insert(table, (gpointer)key, GINT_TO_POINTER(*index));
  *index = GPOINTER_TO_INT(found);
  return FALSE;
}

static double
limit(double part)
{
  return part > 0 ? MIN(part, 1) : 0;
}

static int
obtain_part(Dresser *dresser, int frame)
{
  const RpSheet *sheet = dresser->lowering->sheet;
  const RpCut *cut = &rp_sheet_get_frame(sheet, frame)->cut;
  int index = (int)dresser->parts->len;

  if (enter(dresser->parts_by_frame, GINT_TO_POINTER(frame), &index)) {
    RpRigPart part = { rp_still_new(sheet->pages->pdata[cut->page], cut, NULL),
                       rp_cut_get_upright_area(cut) };

    g_array_append_val(dresser->parts, part);
  }
  return index;
}

/* A mesh may reach past what was packed, where a page would have other pictures. */
static void
cover_mesh(RpRigPart *part, const GArray *uvs)
{
  RpPoint size = rp_still_get_size(part->still);
  RpPoint low = { part->area.x, part->area.y };
  RpPoint high = { low.x + part->area.width, low.y + part->area.height };

  for (guint i = 0; i + 1 < uvs->len; i += 2) {
    double x = limit(g_array_index(uvs, double, i)) * size.x;
    double y = limit(g_array_index(uvs, double, i + 1)) * size.y;

    low = (RpPoint){ MIN(low.x, (int)floor(x)), MIN(low.y, (int)floor(y)) };
    high = (RpPoint){ MAX(high.x, (int)ceil(x)), MAX(high.y, (int)ceil(y)) };
  }
  part->area = (RpRect){ low.x, low.y, high.x - low.x, high.y - low.y };
}

static void
add_mesh(RpLowering *lowering, RpMeshRecord mesh, const double *uvs, const int *triangles,
         const RpInfluence *influences)
{
  g_autofree gint32 *places = g_new(gint32, mesh.uvs.count);
  int n_influences = mesh.influences.count;

  for (int i = 0; i < mesh.uvs.count; i++)
    places[i] = (gint32)lround(limit(uvs[i]) * RP_UV_ONE);
  mesh.uvs = rp_lowering_add_numbers(lowering, places, mesh.uvs.count);
  mesh.triangles = rp_lowering_add_numbers(lowering, triangles, mesh.triangles.count);
  mesh.influences.count = 0;
  for (const RpInfluence *each = influences; each < influences + n_influences; each++)
    rp_lowering_add(lowering, RP_TABLE_INFLUENCE, &mesh.influences,
                    &(RpInfluenceRecord){ each->vertex,
                                          lowering->bones[each->bone],
                                          { rp_lowering_fix(each->x * each->weight),
                                            rp_lowering_fix(each->y * each->weight) },
                                          rp_lowering_fix(each->weight) });
  rp_lowering_add(lowering, RP_TABLE_MESH, &lowering->record.meshes, &mesh);
}

static void
add_picture(RpLowering *lowering, const RpAttachment *picture)
{
  static const int triangles[] = { 0, 1, 2, 0, 2, 3 };
  const RpSkeleton *skeleton = lowering->skeleton;
  const RpSlotEntry *entry = skeleton->entries->pdata[picture->entry];
  const RpBoneSlot *slot = skeleton->slots->pdata[entry->slot];
  const RpCut *cut = &rp_sheet_get_frame(lowering->sheet, picture->frame)->cut;
  const RpAffine *place = &picture->place;
  RpRect area = rp_cut_get_upright_area(cut);
  RpInfluence corners[4];
  double uvs[4][2];

  for (int i = 0; i < 4; i++) {
    double x = area.x + (i == 1 || i == 2) * area.width, y = area.y + (i >= 2) * area.height;

    uvs[i][0] = x / cut->size.x;
    uvs[i][1] = y / cut->size.y;
    corners[i] = (RpInfluence){ i, slot->bone, place->a * x + place->c * y + place->tx,
                                place->b * x + place->d * y + place->ty, 1 };
  }
  add_mesh(lowering, (RpMeshRecord){ TRUE, { 0, 8 }, { 0, 6 }, { 0, 4 } }, (double *)uvs, triangles,
           corners);
}

static void
add_attachment(Dresser *dresser, const RpAttachment *attachment)
{
  RpLowering *lowering = dresser->lowering;
  RpAttachmentRecord record = { obtain_part(dresser, attachment->frame),
                                lowering->record.meshes.count,
                                lowering->morphs[attachment->deformer] };

  cover_mesh(&g_array_index(dresser->parts, RpRigPart, record.picture), attachment->uvs);
  if (attachment->triangles->len == 0)
    add_picture(lowering, attachment);
  else if (enter(dresser->meshes, attachment->influences, &record.mesh))
    add_mesh(lowering,
             (RpMeshRecord){ .uvs.count = (int)attachment->uvs->len,
                             .triangles.count = (int)attachment->triangles->len,
                             .influences.count = (int)attachment->influences->len },
             (double *)attachment->uvs->data, (int *)attachment->triangles->data,
             (RpInfluence *)attachment->influences->data);
  for (int i = 0; i < 4; i++)
    record.color[i] = rp_lowering_fix(limit(attachment->color[i]));
  rp_lowering_add(lowering, RP_TABLE_ATTACHMENT, &lowering->record.attachments, &record);
}

/* How many slots show something in the setup, with these @attachments for the entries. */
static int
count_shown(const RpSkeleton *skeleton, const gint32 *attachments)
{
  int count = 0;

  for (guint i = 0; i < skeleton->slots->len; i++) {
    int entry = (int)((RpBoneSlot *)skeleton->slots->pdata[i])->setup[RP_SLOT_ENTRY];

    count += entry != RP_NONE && attachments[entry] != RP_NONE;
  }
  return count;
}

/* The usual skin is the default one, unless that leaves most of the figure to the others. */
static void
add_skins(RpLowering *lowering)
{
  const RpSkeleton *skeleton = lowering->skeleton;
  gsize n_entries = skeleton->entries->len;
  g_autofree gint32 *all = g_new(gint32, skeleton->skins->len * n_entries + 1);
  int most = 0;

  for (gsize i = 0; i < skeleton->skins->len * n_entries; i++)
    all[i] = RP_NONE;
  for (int i = (int)skeleton->attachments->len - 1; i >= 0; i--) {
    const RpAttachment *attachment = skeleton->attachments->pdata[i];

    all[attachment->skin * n_entries + attachment->entry] = i;
  }
  for (guint i = 0; i < skeleton->skins->len; i++) {
    gint32 *own = all + i * n_entries;
    int shown;

    for (gsize entry = 0; entry < n_entries; entry++)
      own[entry] = own[entry] != RP_NONE ? own[entry] : all[entry];
    shown = count_shown(skeleton, own);
    if (2 * shown > 3 * most) {
      most = shown;
      lowering->record.usual_skin = (int)i;
    }
    rp_lowering_add(lowering, RP_TABLE_OUTFIT, &lowering->record.skins,
                    &(RpOutfitRecord){ rp_lowering_add_name(lowering, skeleton->skins->pdata[i]),
                                       rp_lowering_add_numbers(lowering, own, n_entries) });
  }
}

void
rp_lowering_add_attachments(RpLowering *lowering, GArray *parts)
{
  g_autoptr(GHashTable) parts_by_frame = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) meshes = g_hash_table_new(NULL, NULL);
  Dresser dresser = { lowering, parts, parts_by_frame, meshes };

  for (guint i = 0; i < lowering->skeleton->attachments->len; i++)
    add_attachment(&dresser, lowering->skeleton->attachments->pdata[i]);
  lowering->record.pictures.count = (int)parts->len;
  add_skins(lowering);
}
