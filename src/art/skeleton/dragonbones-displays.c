/* Reads DragonBones' skins: the pictures and meshes that each slot can show. */
#include <glib/gi18n.h>

#include "art/skeleton/dragonbones.h"

/* A bone, and then its matrix. */
#define POSE_LENGTH 7

/* One display that is being read. */
typedef struct {
  RpArmature *armature;
  const RpNode *record;
  const char *skin_name, *slot_name;
  int skin, entry, bone;
} Display;

int
rp_dragon_get_display_kind(const RpNode *display)
{
  static const char *const kinds[] = { "image", "armature", "mesh", "boundingBox", "path", NULL };

  return rp_dragon_get_choice(display, "type", kinds, RP_DRAGON_IMAGE);
}

const char *
rp_dragon_get_path(const RpNode *display)
{
  return rp_dragon_get_text(display, "path", rp_dragon_get_text(display, "name", ""));
}

const RpNode *
rp_armature_get_default_skin(const RpArmature *armature)
{
  const RpNode *skins = rp_node_get(armature->record, "skin");

  for (guint i = 0; i < rp_node_get_length(skins); i++) {
    if (g_str_equal(rp_dragon_get_text(rp_node_get_nth(skins, i), "name", "default"), "default"))
      return rp_node_get_nth(skins, i);
  }
  return rp_node_get_nth(skins, 0);
}

RpDragonDisplay *
rp_armature_add_display(RpArmature *armature, RpDragonSlot *slot, const RpNode *display)
{
  RpSkeleton *skeleton = armature->reader->skeleton;
  GString *name = g_string_new(rp_dragon_get_text(display, "name", ""));
  RpDragonDisplay added = { 0 };

  while (rp_skeleton_find_entry(skeleton, slot->index, name->str) != RP_NONE)
    g_string_append_printf(name, " #%u", slot->displays->len);
  added.entry = rp_skeleton_obtain_entry(skeleton, slot->index, name->str);
  g_string_free(name, TRUE);
  g_array_append_val(slot->displays, added);
  rp_skeleton_spend(&armature->reader->guard, 100);
  return &g_array_index(slot->displays, RpDragonDisplay, slot->displays->len - 1);
}

int
rp_dragon_slot_get_entry(const RpDragonSlot *slot, double number)
{
  guint count = slot->displays->len;

  return number >= 0 && count > 0
             ? g_array_index(slot->displays, RpDragonDisplay, MIN((guint)number, count - 1)).entry
             : RP_NONE;
}

static RpAffine
read_place(const RpNode *display)
{
  double values[RP_N_BONE_VALUES];

  rp_dragon_read_transform(display, values);
  return rp_affine_from_values(values);
}

static RpAffine
read_matrix(const RpNode *list, guint first)
{
  return (RpAffine){ rp_dragon_get_nth(list, first),     rp_dragon_get_nth(list, first + 1),
                     rp_dragon_get_nth(list, first + 2), rp_dragon_get_nth(list, first + 3),
                     rp_dragon_get_nth(list, first + 4), rp_dragon_get_nth(list, first + 5) };
}

static RpAffine
invert(RpAffine map)
{
  double area = map.a * map.d - map.b * map.c;
  double factor = area != 0 ? 1 / area : 0;
  RpAffine axes = { map.d * factor, -map.b * factor, -map.c * factor, map.a * factor };

  return rp_affine_multiply(axes, (RpAffine){ 1, 0, 0, 1, -map.tx, -map.ty });
}

/* Adds the attachment of @display, unless the atlas lacks its picture. */
static RpAttachment *
add_attachment(const Display *display)
{
  RpDragonReader *reader = display->armature->reader;
  const char *path = rp_dragon_get_path(display->record);
  int frame = rp_sheet_find_frame(reader->sheet, path);

  if (frame >= 0)
    return rp_skeleton_add_attachment(reader->skeleton, display->skin, display->entry, frame);
  if (reader->skeleton->notes->len < RP_SHEET_MAX_NOTES)
    rp_skeleton_add_note(reader->skeleton,
                         _("The atlas has no picture “%s”, so nothing shows for it. Export the "
                           "skeleton and its atlas together."),
                         path);
  return NULL;
}

static void
read_image(const Display *display)
{
  RpAttachment *attachment = add_attachment(display);
  const RpNode *pivot = rp_node_get(display->record, "pivot");
  const RpDragonRegion *region;
  double x, y;

  if (attachment == NULL)
    return;
  region = &g_array_index(display->armature->reader->regions, RpDragonRegion, attachment->frame);
  x = region->left + region->width * rp_dragon_get_number(pivot, "x", pivot != NULL ? 0 : 0.5);
  y = region->top + region->height * rp_dragon_get_number(pivot, "y", pivot != NULL ? 0 : 0.5);
  attachment->place = rp_affine_multiply(
      read_place(display->record),
      (RpAffine){ region->scale, 0, 0, region->scale, -x * region->scale, -y * region->scale });
}

/* Meshes */

void
rp_dragon_mesh_free(gpointer mesh)
{
  g_array_unref(((RpDragonMesh *)mesh)->bindings);
  g_free(mesh);
}

static char *
name_mesh(const char *skin, const char *slot, const char *name)
{
  return slot != NULL ? g_strjoin("\n", skin, slot, name, NULL) : g_strdup(name);
}

const RpDragonMesh *
rp_armature_find_mesh(const RpArmature *armature, const char *skin, const char *slot,
                      const char *name)
{
  g_autofree char *key = name_mesh(skin, slot, name);

  return g_hash_table_lookup(armature->meshes, key);
}

static void
enter_mesh(const Display *display, const RpDragonMesh *mesh, const char *slot)
{
  const char *name = rp_dragon_get_text(display->record, "name", "");

  if (rp_armature_find_mesh(display->armature, display->skin_name, slot, name) != NULL)
    return;
  g_array_ref(mesh->bindings);
  g_hash_table_insert(display->armature->meshes, name_mesh(display->skin_name, slot, name),
                      g_memdup2(mesh, sizeof *mesh));
}

/* Adds @influence, whose place is the @nth of the mesh's vertices as @binding takes it. */
static void
bind(RpAttachment *attachment, const RpDragonMesh *mesh, RpInfluence influence, guint nth,
     RpAffine binding)
{
  const RpNode *vertices = rp_node_get(mesh->record, "vertices");
  RpAffine place =
      rp_affine_multiply(binding, (RpAffine){ .tx = rp_dragon_get_nth(vertices, 2 * nth),
                                              .ty = rp_dragon_get_nth(vertices, 2 * nth + 1) });

  influence.x = place.tx;
  influence.y = place.ty;
  g_array_append_val(attachment->influences, influence);
  g_array_append_val(mesh->bindings, binding);
}

/* For each of the armature's bones, where its matrix starts in "bonePose"; or else 0. */
static guint *
index_poses(const RpArmature *armature, const RpNode *poses)
{
  guint *starts = g_new0(guint, armature->n_bones + 1);

  for (guint i = 0; i + POSE_LENGTH <= rp_node_get_length(poses); i += POSE_LENGTH) {
    double bone = rp_dragon_get_nth(poses, i);

    if (bone >= 0 && bone < armature->n_bones)
      starts[(int)bone] = i + 1;
  }
  return starts;
}

/* With poses, a vertex is given once, in the mesh's space. Without, it is given for each of its
 * bones, in that bone's. Returns whether the lists agree. */
static gboolean
read_weights(const RpArmature *armature, RpAttachment *attachment, const RpDragonMesh *mesh)
{
  const RpNode *weights = rp_node_get(mesh->record, "weights");
  const RpNode *poses = rp_node_get(mesh->record, "bonePose");
  RpAffine slot_pose = read_matrix(rp_node_get(mesh->record, "slotPose"), 0);
  g_autofree guint *starts = index_poses(armature, poses);
  guint at = 0, n_vertices = attachment->uvs->len / 2;

  for (guint vertex = 0; vertex < n_vertices; vertex++) {
    double count = rp_dragon_get_nth(weights, at++);

    if (count < 1 || at + 2 * count > rp_node_get_length(weights))
      return FALSE;
    for (int i = 0; i < (int)count; i++, at += 2) {
      int bone = (int)rp_dragon_get_nth(weights, at);
      RpInfluence influence = { (int)vertex, armature->first_bone + bone,
                                .weight = rp_dragon_get_nth(weights, at + 1) };

      if (bone < 0 || bone >= armature->n_bones || (poses != NULL && starts[bone] == 0))
        return FALSE;
      if (poses == NULL)
        bind(attachment, mesh, influence, attachment->influences->len,
             (RpAffine){ .a = 1, .d = 1 });
      else
        bind(attachment, mesh, influence, vertex,
             rp_affine_multiply(invert(read_matrix(poses, starts[bone])), slot_pose));
    }
  }
  return rp_node_get_length(rp_node_get(mesh->record, "vertices")) ==
         2 * (poses != NULL ? n_vertices : attachment->influences->len);
}

static gboolean
read_vertices(const Display *display, RpAttachment *attachment, const RpDragonMesh *mesh)
{
  RpAffine place = read_place(display->record);

  if (rp_node_get_length(rp_node_get(mesh->record, "weights")) > 0)
    return read_weights(display->armature, attachment, mesh);
  for (guint i = 0; i < attachment->uvs->len / 2; i++)
    bind(attachment, mesh, (RpInfluence){ (int)i, display->bone, .weight = 1 }, i, place);
  return rp_node_get_length(rp_node_get(mesh->record, "vertices")) == attachment->uvs->len;
}

/* Reads the @geometry of a mesh, which is its own record unless it shares another's. Its frame is
 * only what is stored, so its places on that need no change. */
static RpAttachment *
read_mesh(const Display *display, const RpNode *geometry)
{
  RpDragonReader *reader = display->armature->reader;
  const RpNode *uvs = rp_node_get(geometry, "uvs"), *triangles = rp_node_get(geometry, "triangles");
  g_autoptr(GArray) bindings = g_array_new(FALSE, FALSE, sizeof(RpAffine));
  RpDragonMesh mesh = { geometry, (int)reader->skeleton->attachments->len, bindings };
  double size = 6.0 * rp_node_get_length(uvs) + rp_node_get_length(triangles) +
                5.0 * rp_node_get_length(rp_node_get(geometry, "weights")) +
                display->armature->n_bones + rp_node_get_length(rp_node_get(geometry, "bonePose"));
  RpAttachment *attachment =
      rp_skeleton_spend(&reader->guard, size) ? add_attachment(display) : NULL;

  if (attachment == NULL)
    return NULL;
  for (guint i = 0; i < rp_node_get_length(uvs); i++)
    g_array_append_vals(attachment->uvs, &(double){ rp_dragon_get_nth(uvs, i) }, 1);
  for (guint i = 0; i < rp_node_get_length(triangles); i++)
    g_array_append_vals(attachment->triangles, &(int){ (int)rp_dragon_get_nth(triangles, i) }, 1);
  if (!read_vertices(display, attachment, &mesh) || attachment->triangles->len == 0)
    rp_skeleton_fail(&reader->guard,
                     _("The vertices, triangles and bones of the mesh “%s” do not agree"),
                     rp_dragon_get_text(display->record, "name", ""));
  enter_mesh(display, &mesh, display->slot_name);
  enter_mesh(display, &mesh, NULL);
  return attachment;
}

static void
read_shared_mesh(const Display *display)
{
  const RpArmature *armature = display->armature;
  const char *name = rp_dragon_get_text(display->record, "share", "");
  const char *skin = rp_dragon_get_text(display->record, "skin", "default");
  const RpDragonMesh *source = rp_armature_find_mesh(armature, skin, display->slot_name, name);
  RpAttachment *attachment;

  if (source == NULL)
    source = rp_armature_find_mesh(armature, NULL, NULL, name);
  if (source == NULL) {
    rp_skeleton_fail(&armature->reader->guard, _("The mesh “%s”, which another shares, is missing"),
                     name);
    return;
  }
  attachment = read_mesh(display, source->record);
  if (attachment != NULL &&
      rp_dragon_get_flag(display->record, "inheritDeform",
                         rp_dragon_get_flag(display->record, "inheritFFD", TRUE)))
    attachment->deformer = source->attachment;
}

/* Skins */

/* Meshes that share others are read in a second pass, once those are there. */
static void
read_display(const Display *display, gboolean is_second_pass)
{
  RpSkeleton *skeleton = display->armature->reader->skeleton;
  int kind = rp_dragon_get_display_kind(display->record);
  gboolean shares = kind == RP_DRAGON_MESH && rp_node_get(display->record, "share") != NULL;

  if (shares != is_second_pass || rp_node_get_length(display->record) == 0)
    return;
  if (shares)
    read_shared_mesh(display);
  else if (kind == RP_DRAGON_MESH)
    read_mesh(display, display->record);
  else if (kind == RP_DRAGON_IMAGE)
    read_image(display);
  else if (kind == RP_DRAGON_ARMATURE && display->skin != 0)
    rp_skeleton_add_note(skeleton, _("Nested armatures show only as the default skin has them. Put "
                                     "them there, and switch between them with keys."));
  else if (kind == RP_DRAGON_BOUNDING_BOX)
    rp_skeleton_add_note(skeleton,
                         _("Bounding boxes are left out. A character’s size sets its body."));
  else if (kind != RP_DRAGON_ARMATURE && kind != RP_DRAGON_PATH)
    rp_skeleton_fail(&display->armature->reader->guard, _("The display “%s” is of an unknown type"),
                     rp_dragon_get_text(display->record, "name", ""));
}

static void
read_slot(Display display, const RpNode *record, gboolean is_second_pass)
{
  RpDragonReader *reader = display.armature->reader;
  const RpNode *displays = rp_node_get(record, "display");
  RpDragonSlot *slot;

  display.slot_name = rp_dragon_get_text(record, "name", "");
  slot = g_hash_table_lookup(display.armature->slots_by_name, display.slot_name);
  if (slot == NULL && rp_node_get_length(displays) > 0)
    rp_skeleton_add_note(reader->skeleton, _("A skin has pictures for a slot that is missing. They "
                                             "are left out; export the skeleton again."));
  for (guint i = 0;
       slot != NULL && i < rp_node_get_length(displays) && rp_skeleton_spend(&reader->guard, 50);
       i++) {
    display.record = rp_node_get_nth(displays, i);
    if (i == slot->displays->len)
      rp_armature_add_display(display.armature, slot, display.record);
    display.entry = rp_dragon_slot_get_entry(slot, i);
    display.bone = ((RpBoneSlot *)reader->skeleton->slots->pdata[slot->index])->bone;
    read_display(&display, is_second_pass);
  }
}

/* A nested armature's skin goes with the outermost one's of that name. */
static void
read_skin(RpArmature *armature, const RpNode *skin, gboolean is_default, gboolean is_second_pass)
{
  const RpNode *slots = rp_node_get(skin, "slot");
  Display display = { armature, .skin_name = rp_dragon_get_text(skin, "name", "default") };
  int named = rp_skeleton_obtain_skin(armature->reader->skeleton, display.skin_name);

  display.skin = is_default ? 0 : named;
  for (guint i = 0;
       i < rp_node_get_length(slots) && rp_skeleton_spend(&armature->reader->guard, 10); i++)
    read_slot(display, rp_node_get_nth(slots, i), is_second_pass);
}

void
rp_armature_read_skins(RpArmature *armature)
{
  const RpNode *skins = rp_node_get(armature->record, "skin");
  const RpNode *usual = rp_armature_get_default_skin(armature);

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0;
         i < rp_node_get_length(skins) && rp_skeleton_spend(&armature->reader->guard, 10); i++)
      read_skin(armature, rp_node_get_nth(skins, i), rp_node_get_nth(skins, i) == usual, pass);
  }
}
