/* Reads the skins of a Spine skeleton: the pictures and meshes that its slots can show. */
#include <glib/gi18n.h>
#include <string.h>

#include "art/skeleton/spine.h"

#define MAX_DIGITS 32
/* About how many numbers' worth of memory an attachment takes. */
#define ATTACHMENT_COST 100

/* One attachment of the file. */
typedef struct {
  int skin;
  int slot;
  const char *name;
  const RpNode *record;
} Item;

typedef void (*ReadItem)(RpSpineReader *reader, const Item *item);

static const RpSpineValue color[] = {
  { { "color" }, RP_SLOT_RED, RP_SPINE_COLOR, 1 },
  { { "color" }, RP_SLOT_GREEN, RP_SPINE_COLOR, 1 },
  { { "color" }, RP_SLOT_BLUE, RP_SPINE_COLOR, 1 },
  { { "color" }, RP_SLOT_ALPHA, RP_SPINE_COLOR, 1 },
  { { NULL } },
};

static const RpSpineValue placement[] = {
  { { "x" }, RP_BONE_X },
  { { "y" }, RP_BONE_Y, RP_SPINE_MIRRORED },
  { { "rotation" }, RP_BONE_ANGLE, RP_SPINE_MIRRORED },
  { { "scaleX" }, RP_BONE_SCALE_X, .fallback = 1 },
  { { "scaleY" }, RP_BONE_SCALE_Y, .fallback = 1 },
  { { NULL } },
};

static int
get_bone(RpSpineReader *reader, int slot)
{
  return ((RpBoneSlot *)reader->skeleton->slots->pdata[slot])->bone;
}

/* The frame of the sheet for @item, or for picture @nth if it is a sequence. */
static int
find_frame(RpSpineReader *reader, const Item *item, int nth)
{
  const RpNode *sequence = rp_node_get(item->record, "sequence");
  const char *path = rp_node_as_text(rp_spine_get_either(item->record, "path", "name"));
  g_autoptr(GString) name = g_string_new(path != NULL ? path : item->name);
  int digits = (int)rp_spine_get_number(reader, sequence, "digits", 0);
  int frame;

  if (sequence != NULL)
    g_string_append_printf(name, "%0*d", CLAMP(digits, 0, MAX_DIGITS),
                           (int)rp_spine_get_number(reader, sequence, "start", 1) + nth);
  /* An atlas cannot hold the spaces at the ends of a name. */
  frame = rp_sheet_find_frame(reader->sheet, g_strstrip(name->str));
  if (frame < 0)
    rp_skeleton_fail(&reader->guard, _("The atlas has no picture called “%s”. Export both again."),
                     name->str);
  return frame;
}

/* A picture is centered on its place, and has the size that it had before it was packed. */
static RpAffine
place_picture(RpSpineReader *reader, const RpNode *record, RpPoint size)
{
  double values[RP_N_BONE_VALUES] = { 0 };
  double width = rp_spine_get_number(reader, record, "width", size.x);
  double height = rp_spine_get_number(reader, record, "height", size.y);

  rp_spine_get_values(reader, record, placement, values);
  return rp_affine_multiply(
      rp_affine_from_values(values),
      (RpAffine){ .a = width / size.x, .d = height / size.y, .tx = -width / 2, .ty = -height / 2 });
}

static RpAttachment *
add_attachment(RpSpineReader *reader, const Item *item, int entry, int nth)
{
  int frame = find_frame(reader, item, nth);
  RpAttachment *attachment = rp_skeleton_add_attachment(reader->skeleton, item->skin, entry, frame);

  rp_spine_get_values(reader, item->record, color, attachment->color);
  if (frame >= 0)
    attachment->place =
        place_picture(reader, item->record, rp_sheet_get_frame(reader->sheet, frame)->cut.size);
  return attachment;
}

int
rp_spine_obtain_sequence_entry(RpSpineReader *reader, int entry, int nth)
{
  const RpSlotEntry *whole = reader->skeleton->entries->pdata[entry];
  g_autofree char *name = g_strdup_printf("%s [%d]", whole->name, nth);

  return rp_skeleton_obtain_entry(reader->skeleton, whole->slot, name);
}

/* Adds the attachment for @item, with the mesh of @source unless that is NULL. Each picture of a
 * sequence becomes one more, under an entry of its own. */
static RpAttachment *
add_pictures(RpSpineReader *reader, const Item *item, const RpAttachment *source, int deformer)
{
  const RpNode *sequence = rp_node_get(item->record, "sequence");
  int count = (int)rp_spine_get_number(reader, sequence, "count", 0);
  int entry = rp_skeleton_obtain_entry(reader->skeleton, item->slot, item->name);
  RpAttachment *first =
      add_attachment(reader, item, entry, (int)rp_spine_get_number(reader, sequence, "setup", 0));

  if (source != NULL)
    rp_attachment_share_mesh(first, source);
  if (deformer != RP_NONE)
    first->deformer = deformer;
  if (count > 0)
    g_hash_table_insert(reader->sequences, first, GINT_TO_POINTER(count));
  for (int i = 0; i < count && rp_skeleton_spend(&reader->guard, ATTACHMENT_COST); i++) {
    RpAttachment *picture =
        add_attachment(reader, item, rp_spine_obtain_sequence_entry(reader, entry, i), i);

    rp_attachment_share_mesh(picture, first);
    picture->deformer = first->deformer;
  }
  return first;
}

static void
read_picture(RpSpineReader *reader, const Item *item)
{
  add_pictures(reader, item, NULL, RP_NONE);
}

static double
get_nth(RpSpineReader *reader, const RpNode *numbers, guint index)
{
  return rp_spine_as_number(reader, rp_node_get_nth(numbers, index), 0);
}

/* Each vertex is a count of bones, and then a bone, an x, a y and a weight for each. */
static void
read_weighted_vertices(RpSpineReader *reader, const RpNode *numbers, GArray *influences)
{
  guint length = rp_node_get_length(numbers);

  for (guint at = 0, vertex = 0; at < length; vertex++) {
    double count = get_nth(reader, numbers, at++);

    if (count < 1 || at + 4 * count > length) {
      rp_skeleton_fail(&reader->guard, _("Its vertices are cut short"));
      return;
    }
    for (int i = 0; i < (int)count; i++, at += 4) {
      RpInfluence influence = { (int)vertex, (int)get_nth(reader, numbers, at),
                                get_nth(reader, numbers, at + 1), -get_nth(reader, numbers, at + 2),
                                get_nth(reader, numbers, at + 3) };

      g_array_append_val(influences, influence);
    }
  }
}

static void
read_plain_vertices(RpSpineReader *reader, const RpNode *numbers, int bone, GArray *influences)
{
  for (guint i = 0; i < rp_node_get_length(numbers) / 2; i++) {
    RpInfluence influence = { (int)i, bone, get_nth(reader, numbers, 2 * i),
                              -get_nth(reader, numbers, 2 * i + 1), 1 };

    g_array_append_val(influences, influence);
  }
}

/* Spine does export meshes with an empty list of triangles, which show nothing. */
static void
read_mesh(RpSpineReader *reader, const Item *item)
{
  const RpNode *uvs = rp_node_get(item->record, "uvs");
  const RpNode *triangles = rp_node_get(item->record, "triangles");
  const RpNode *vertices = rp_node_get(item->record, "vertices");
  RpAttachment *mesh;

  if (rp_node_get_kind(triangles) != RP_NODE_LIST)
    rp_skeleton_fail(&reader->guard, _("It has no triangles"));
  if (rp_node_get_length(triangles) == 0)
    return;
  mesh = add_pictures(reader, item, NULL, RP_NONE);
  g_array_set_size(mesh->uvs, rp_node_get_length(uvs));
  for (guint i = 0; i < mesh->uvs->len; i++)
    g_array_index(mesh->uvs, double, i) = get_nth(reader, uvs, i);
  g_array_set_size(mesh->triangles, rp_node_get_length(triangles));
  for (guint i = 0; i < mesh->triangles->len; i++)
    g_array_index(mesh->triangles, int, i) = (int)get_nth(reader, triangles, i);
  if (rp_node_get_length(vertices) == mesh->uvs->len)
    read_plain_vertices(reader, vertices, get_bone(reader, item->slot), mesh->influences);
  else
    read_weighted_vertices(reader, vertices, mesh->influences);
}

static void
read_linked_mesh(RpSpineReader *reader, const Item *item)
{
  static const RpSpineValue shares_keys = { { "timelines", "deform", "ffd" }, 0, RP_SPINE_FLAG, 1 };
  const RpSkeleton *skeleton = reader->skeleton;
  const char *name = rp_node_as_text(rp_spine_get_either(item->record, "parent", "source"));
  const char *skin = rp_spine_get_text(item->record, "skin");
  const char *slot = rp_spine_get_text(item->record, "slot");
  int source = rp_skeleton_find_attachment(
      skeleton, skin != NULL ? rp_skeleton_find_skin(skeleton, skin) : 0,
      rp_skeleton_find_entry(skeleton, slot != NULL ? rp_spine_find_slot(reader, slot) : item->slot,
                             name));
  const RpAttachment *mesh = source != RP_NONE ? skeleton->attachments->pdata[source] : NULL;

  if (mesh == NULL || mesh->triangles->len == 0)
    rp_skeleton_fail(&reader->guard, _("There is no mesh called “%s”"), name != NULL ? name : "");
  else if (rp_skeleton_spend(&reader->guard, mesh->triangles->len + 5.0 * mesh->influences->len))
    add_pictures(reader, item, mesh,
                 rp_spine_get_value(reader, item->record, &shares_keys) != 0 ? source : RP_NONE);
}

/* A point becomes a bone, as effects can hang on those. */
static void
read_point(RpSpineReader *reader, const Item *item)
{
  RpBone *bone;

  if (rp_skeleton_find_bone(reader->skeleton, item->name) != RP_NONE)
    return;
  bone = rp_skeleton_add_bone(reader->skeleton, item->name);
  bone->parent = get_bone(reader, item->slot);
  rp_spine_get_values(reader, item->record, placement, bone->setup);
}

static void
note_clipping(RpSpineReader *reader, const Item *item)
{
  rp_skeleton_add_note(reader->skeleton,
                       _("The clipping “%s” is not read, so what it hides shows whole. Trim those "
                         "pictures as meshes in Spine, or export the animation as PNG frames."),
                       item->name);
}

/* Boxes and paths are never seen. A link is read late, as its mesh may be in a later skin. */
static const struct {
  const char *type;
  ReadItem read;
  gboolean is_late;
} kinds[] = {
  { "region", read_picture },
  { "mesh", read_mesh },
  { "weightedmesh", read_mesh },
  { "skinnedmesh", read_mesh },
  { "linkedmesh", read_linked_mesh, TRUE },
  { "weightedlinkedmesh", read_linked_mesh, TRUE },
  { "point", read_point },
  { "clipping", note_clipping },
  { "boundingbox" },
  { "path" },
};

static void
read_item(RpSpineReader *reader, const Item *item, gboolean is_late)
{
  const char *type = rp_spine_get_text(item->record, "type");
  guint kind = 0;

  rp_skeleton_obtain_entry(reader->skeleton, item->slot, item->name);
  while (type != NULL && kind < G_N_ELEMENTS(kinds) && !g_str_equal(type, kinds[kind].type))
    kind++;
  if (kind == G_N_ELEMENTS(kinds))
    rp_spine_note_unknown(reader, type);
  else if (kinds[kind].read != NULL && kinds[kind].is_late == is_late)
    kinds[kind].read(reader, item);
  if (reader->guard.error != NULL)
    g_prefix_error(&reader->guard.error, _("Attachment “%s”: "), item->name);
}

static void
read_skin(RpSpineReader *reader, const char *name, const RpNode *slots, gboolean is_late)
{
  Item item = { .skin = rp_skeleton_obtain_skin(reader->skeleton, name) };

  for (guint i = 0; rp_node_get_key(slots, i) != NULL && reader->guard.error == NULL; i++) {
    const RpNode *records = rp_node_get_nth(slots, i);

    item.slot = rp_spine_find_slot(reader, rp_node_get_key(slots, i));
    for (guint j = 0; rp_node_get_key(records, j) != NULL && reader->guard.error == NULL; j++) {
      item.name = rp_node_get_key(records, j);
      item.record = rp_node_get_nth(records, j);
      read_item(reader, &item, is_late);
    }
  }
}

/* Some bones exist only in the skins that list them, and so does whatever hangs on those. */

static int
get_carrier(RpSpineReader *reader, const RpAttachment *attachment)
{
  const RpSlotEntry *entry = reader->skeleton->entries->pdata[attachment->entry];

  return get_bone(reader, entry->slot);
}

/* For each bone, whether @skin lists it or one that hangs on it. */
static gboolean *
find_listed_bones(RpSpineReader *reader, const RpNode *skin)
{
  const GPtrArray *bones = reader->skeleton->bones;
  const RpNode *names = rp_node_get(skin, "bones");
  gboolean *is_listed = g_new0(gboolean, bones->len);

  for (guint i = 0; i < rp_node_get_length(names); i++) {
    for (int bone = rp_spine_find_bone(reader, rp_node_as_text(rp_node_get_nth(names, i)));
         bone != RP_NONE && !is_listed[bone]; bone = ((RpBone *)bones->pdata[bone])->parent)
      is_listed[bone] = TRUE;
  }
  return is_listed;
}

/* Gives @skin its own copy of each of the @hidden attachments that hangs on a bone of its own. */
static void
reveal(RpSpineReader *reader, const RpNode *skin, const GPtrArray *hidden)
{
  RpSkeleton *skeleton = reader->skeleton;
  int index = rp_skeleton_find_skin(skeleton, rp_spine_get_text(skin, "name"));
  g_autofree gboolean *is_listed = find_listed_bones(reader, skin);

  for (guint i = 0;
       i < hidden->len && index > 0 && rp_skeleton_spend(&reader->guard, ATTACHMENT_COST); i++) {
    const RpAttachment *model = hidden->pdata[i];
    RpAttachment *copy;

    if (!is_listed[get_carrier(reader, model)] ||
        rp_skeleton_find_attachment(skeleton, index, model->entry) != RP_NONE)
      continue;
    copy = rp_skeleton_add_attachment(skeleton, index, model->entry, model->frame);
    memcpy(copy->color, model->color, sizeof copy->color);
    copy->place = model->place;
    copy->deformer = model->deformer;
    rp_attachment_share_mesh(copy, model);
  }
}

/* Those in the default skin stay there unseen, as keys refer to them. */
static void
confine_to_skins(RpSpineReader *reader, const RpNode *root)
{
  const GPtrArray *attachments = reader->skeleton->attachments;
  const RpNode *skins = rp_node_get(root, "skins");
  g_autoptr(GPtrArray) hidden = g_ptr_array_new();

  for (guint i = 0; i < attachments->len; i++) {
    RpAttachment *attachment = attachments->pdata[i];
    const RpNode *bone =
        rp_node_get_nth(rp_node_get(root, "bones"), get_carrier(reader, attachment));

    if (attachment->skin == 0 && rp_node_as_int(rp_node_get(bone, "skin")) != 0)
      g_ptr_array_add(hidden, attachment);
  }
  for (guint i = 0; i < rp_node_get_length(skins) && hidden->len > 0 && reader->guard.error == NULL;
       i++)
    reveal(reader, rp_node_get_nth(skins, i), hidden);
  for (guint i = 0; i < hidden->len; i++)
    ((RpAttachment *)hidden->pdata[i])->color[RP_SLOT_ALPHA] = 0;
}

/* Skins are a map by name up to version 3.7, and then a list. */
void
rp_spine_read_skins(RpSpineReader *reader, const RpNode *root)
{
  const RpNode *skins = rp_node_get(root, "skins");

  for (gboolean is_late = FALSE; is_late <= TRUE; is_late++) {
    for (guint i = 0; i < rp_node_get_length(skins); i++) {
      const RpNode *skin = rp_node_get_nth(skins, i);

      if (rp_node_get_key(skins, i) != NULL)
        read_skin(reader, rp_node_get_key(skins, i), skin, is_late);
      else
        read_skin(reader, rp_spine_get_text(skin, "name"), rp_node_get(skin, "attachments"),
                  is_late);
    }
  }
  if (reader->guard.error == NULL)
    confine_to_skins(reader, root);
}
