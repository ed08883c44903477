/* Reads the JSON that DragonBones and LoongBones export, with its atlases. */
#include "art/skeleton/dragonbones.h"

#include <glib/gi18n.h>

#include "art/skeleton/formats.h"
#include "model/io/input.h"

#define OLDEST_VERSION 4.0
#define NEWEST_VERSION 5.6
#define DEFAULT_FPS 24
#define MAX_DEPTH 8
/* What one bone, slot or constraint takes, as so many numbers. */
#define THING_COST 50
#define ARMATURE_COST 2000

static RpArmature *read_armature(RpDragonReader *reader, const RpNode *record,
                                 const RpArmature *holder, const char *prefix, int bone, int entry);

static void
free_armature(RpArmature *armature)
{
  GHashTable *tables[] = { armature->bones,  armature->constraints, armature->slots_by_name,
                           armature->meshes, armature->animations,  armature->laps };

  for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
    g_hash_table_unref(tables[i]);
  g_ptr_array_unref(armature->slots);
  g_free(armature->prefix);
  g_free(armature);
}

static void
clear_display(gpointer display)
{
  g_clear_pointer(&((RpDragonDisplay *)display)->nested, free_armature);
}

static void
free_slot(gpointer slot)
{
  g_array_unref(((RpDragonSlot *)slot)->displays);
  g_free(slot);
}

/* Whether there is room for one more in @list, which holds these @things. */
static gboolean
may_add(RpDragonReader *reader, const GPtrArray *list, int limit, const char *things)
{
  if ((int)list->len >= limit)
    rp_skeleton_fail(&reader->guard, _("It is past the limit of %d %s"), limit, things);
  return rp_skeleton_spend(&reader->guard, THING_COST);
}

static int
require_bone(const RpArmature *armature, const RpNode *record, const char *key)
{
  const char *name = rp_dragon_get_text(record, key, "");
  int bone = rp_dragon_find(armature->bones, name);

  if (bone == RP_NONE)
    rp_skeleton_fail(&armature->reader->guard, _("“%s” refers to the bone “%s”, which is missing"),
                     rp_dragon_get_text(record, "name", ""), name);
  return bone;
}

/* Bones */

static RpInheritance
read_inheritance(const RpNode *bone)
{
  gboolean takes_angle = rp_dragon_get_flag(bone, "inheritRotation", TRUE);

  if (rp_dragon_get_flag(bone, "inheritScale", TRUE))
    return takes_angle ? RP_INHERITS_ALL : RP_INHERITS_ALL_BUT_ANGLE;
  if (!takes_angle)
    return RP_INHERITS_NOTHING;
  return rp_dragon_get_flag(bone, "inheritReflection", TRUE) ? RP_INHERITS_ANGLE
                                                             : RP_INHERITS_ANGLE_UNMIRRORED;
}

static void
note_opacity(RpSkeleton *skeleton, const RpNode *record)
{
  if (rp_dragon_get_number(record, "alpha", 1) != 1 ||
      rp_dragon_get_number(record, "zIndex", 0) != 0)
    rp_skeleton_add_note(skeleton,
                         _("The opacity and depth that version 5.6 gives to bones and slots "
                           "are left out. Export it for version 5.5."));
}

static void
add_bone(RpArmature *armature, const RpNode *record)
{
  static const char *const types[] = { "bone", "surface", NULL };
  RpSkeleton *skeleton = armature->reader->skeleton;
  const char *name = rp_dragon_get_text(record, "name", "");
  g_autofree char *full_name = g_strconcat(armature->prefix, name, NULL);
  RpBone *bone = rp_skeleton_add_bone(skeleton, full_name);

  rp_dragon_enter(armature->bones, name, GINT_TO_POINTER(skeleton->bones->len));
  rp_dragon_read_transform(record, bone->setup);
  bone->length = rp_dragon_get_number(record, "length", 0);
  armature->n_bones++;
  note_opacity(skeleton, record);
  if (rp_dragon_get_choice(record, "type", types, 0) == 1)
    rp_skeleton_add_note(skeleton, _("Surfaces are not read, so what lies on them is out of place. "
                                     "Use meshes with weights instead."));
}

/* Those without a parent hang on the skeleton's bone at @base, which may be RP_NONE. */
static void
read_bones(RpArmature *armature, int base)
{
  RpDragonReader *reader = armature->reader;
  const RpNode *records = rp_node_get(armature->record, "bone");

  armature->first_bone = (int)reader->skeleton->bones->len;
  for (guint i = 0; i < rp_node_get_length(records) &&
                    may_add(reader, reader->skeleton->bones, RP_MAX_BONES, _("bones"));
       i++)
    add_bone(armature, rp_node_get_nth(records, i));
  for (int i = 0; i < armature->n_bones; i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    RpBone *bone = reader->skeleton->bones->pdata[armature->first_bone + i];

    bone->parent = base;
    if (rp_dragon_get_text(record, "parent", NULL) == NULL)
      continue;
    bone->parent = require_bone(armature, record, "parent");
    bone->setup[RP_BONE_INHERITS] = read_inheritance(record);
    bone->stays = !rp_dragon_get_flag(record, "inheritTranslation", TRUE);
  }
}

/* Constraints */

static void
add_constraint(RpArmature *armature, const RpNode *record)
{
  RpSkeleton *skeleton = armature->reader->skeleton;
  const char *name = rp_dragon_get_text(record, "name", "");
  int bone = require_bone(armature, record, "bone");
  int target = require_bone(armature, record, "target");
  int parent = bone != RP_NONE ? ((RpBone *)skeleton->bones->pdata[bone])->parent : RP_NONE;
  RpConstraint *constraint;

  if (armature->reader->guard.error != NULL)
    return;
  constraint = rp_skeleton_add_constraint(skeleton, name, RP_CONSTRAINT_REACH);
  rp_dragon_enter(armature->constraints, name, GINT_TO_POINTER(skeleton->constraints->len));
  constraint->target = target;
  constraint->setup[RP_CONSTRAINT_MIX_ANGLE] = rp_dragon_get_number(record, "weight", 1);
  constraint->setup[RP_CONSTRAINT_BEND] = rp_dragon_get_flag(record, "bendPositive", TRUE) ? 1 : -1;
  if (rp_dragon_get_number(record, "chain", 0) > 0 && parent >= armature->first_bone)
    g_array_append_val(constraint->bones, parent);
  g_array_append_val(constraint->bones, bone);
}

/* How many constraints must come before the one that moves @bone, in the longest chain: those that
 * move its ancestors or their targets. @ranks has what is known, plus 1, by the armature's bone. */
static int
rank_bone(const RpArmature *armature, guint first_constraint, int *ranks, int bone)
{
  const RpSkeleton *skeleton = armature->reader->skeleton;
  int *known = bone >= armature->first_bone ? &ranks[bone - armature->first_bone] : NULL;
  int rank;

  if (known == NULL || *known > 0)
    return known != NULL ? *known - 1 : 0;
  /* This ends a circle. */
  *known = 1;
  rank = rank_bone(armature, first_constraint, ranks,
                   ((RpBone *)skeleton->bones->pdata[bone])->parent);
  for (guint i = first_constraint; i < skeleton->constraints->len; i++) {
    RpConstraint *constraint = skeleton->constraints->pdata[i];

    if (g_array_index(constraint->bones, int, 0) == bone) {
      int before = rank_bone(armature, first_constraint, ranks, constraint->target);

      rank = MAX(rank, before) + 1;
      constraint->order = armature->first_bone * RP_MAX_CONSTRAINTS + rank;
    }
  }
  *known = rank + 1;
  return rank;
}

static void
read_constraints(RpArmature *armature)
{
  RpDragonReader *reader = armature->reader;
  const RpNode *records = rp_node_get(armature->record, "ik");
  guint first = reader->skeleton->constraints->len;
  g_autofree int *ranks = g_new0(int, armature->n_bones);

  for (guint i = 0;
       i < rp_node_get_length(records) &&
       may_add(reader, reader->skeleton->constraints, RP_MAX_CONSTRAINTS, _("constraints")) &&
       rp_skeleton_spend(&reader->guard, armature->n_bones);
       i++)
    add_constraint(armature, rp_node_get_nth(records, i));
  for (int i = 0; i < armature->n_bones && reader->guard.error == NULL; i++)
    rank_bone(armature, first, ranks, armature->first_bone + i);
  if (rp_node_get_length(rp_node_get(armature->record, "path")) > 0)
    rp_skeleton_add_note(reader->skeleton,
                         _("Path constraints are not read, so their bones stay off "
                           "the path. Key those bones instead."));
}

/* Slots */

static const RpNode *
find_named(RpDragonReader *reader, const RpNode *list, const char *name)
{
  for (guint i = 0; i < rp_node_get_length(list) && rp_skeleton_spend(&reader->guard, 0.1); i++) {
    if (g_str_equal(rp_dragon_get_text(rp_node_get_nth(list, i), "name", ""), name))
      return rp_node_get_nth(list, i);
  }
  return NULL;
}

/* Reads the armature that @record, a display of @slot, shows as its @entry; or returns NULL. */
static RpArmature *
read_nested(RpArmature *armature, const RpDragonSlot *slot, const RpNode *record, int entry)
{
  RpDragonReader *reader = armature->reader;
  const RpBoneSlot *own = reader->skeleton->slots->pdata[slot->index];
  const char *name = rp_dragon_get_path(record);
  const RpNode *nested = find_named(reader, rp_node_get(reader->root, "armature"), name);
  g_autofree char *prefix = g_strconcat(own->name, ">", NULL);
  int depth = 0;
  RpBone *base;

  for (const RpArmature *outer = armature; outer != NULL; outer = outer->holder)
    depth += outer->record == nested ? MAX_DEPTH : 1;
  if (depth >= MAX_DEPTH)
    rp_skeleton_fail(&reader->guard,
                     _("The armature “%s” is nested in itself, or more than %d deep"), name,
                     MAX_DEPTH);
  if (nested == NULL)
    rp_skeleton_add_note(reader->skeleton,
                         _("The nested armature “%s” is not in the file, so nothing shows for it. "
                           "Export all armatures together."),
                         name);
  if (nested == NULL || !may_add(reader, reader->skeleton->bones, RP_MAX_BONES, _("bones")))
    return NULL;
  base = rp_skeleton_add_bone(reader->skeleton, prefix);
  base->parent = own->bone;
  base->encloses = TRUE;
  rp_dragon_read_transform(record, base->setup);
  return read_armature(reader, nested, armature, prefix, (int)reader->skeleton->bones->len - 1,
                       entry);
}

/* Those of the default skin, with the armatures among them. Old files say on the slot what its
 * first armature plays. */
static void
add_displays(RpArmature *armature, RpDragonSlot *slot, const RpNode *displays)
{
  for (guint i = 0; i < rp_node_get_length(displays) && armature->reader->guard.error == NULL;
       i++) {
    const RpNode *record = rp_node_get_nth(displays, i);
    RpDragonDisplay *display = rp_armature_add_display(armature, slot, record);

    if (rp_dragon_get_display_kind(record) != RP_DRAGON_ARMATURE)
      continue;
    display->nested = read_nested(armature, slot, record, display->entry);
    display->start = rp_dragon_get_played(rp_node_get(record, "actions"));
    if (display->start == NULL && i == rp_dragon_get_number(slot->record, "displayIndex", 0))
      display->start = rp_dragon_get_played(rp_node_get(slot->record, "actions"));
  }
}

static RpBlend
read_blend(RpSkeleton *skeleton, const RpNode *slot)
{
  /* Old files give their numbers. */
  static const char *const modes[] = { "normal",   "add",       "alpha",  "darken", "difference",
                                       "erase",    "hardlight", "invert", "layer",  "lighten",
                                       "multiply", "overlay",   "screen", NULL };
  enum {
    NORMAL = 0,
    ADD = 1,
    LAYER = 8,
    MULTIPLY = 10,
    SCREEN = 12
  };
  int mode = rp_dragon_get_choice(slot, "blendMode", modes, NORMAL);

  if (mode != NORMAL && mode != ADD && mode != LAYER && mode != MULTIPLY && mode != SCREEN)
    rp_skeleton_add_note(skeleton, _("A slot has a blend mode that is shown as normal. Choose add, "
                                     "multiply or screen instead."));
  return mode == ADD        ? RP_BLEND_ADD
         : mode == MULTIPLY ? RP_BLEND_MULTIPLY
         : mode == SCREEN   ? RP_BLEND_SCREEN
                            : RP_BLEND_NORMAL;
}

static void
add_slot(RpArmature *armature, const RpNode *record, const RpNode *dressed, int holder)
{
  RpDragonReader *reader = armature->reader;
  const char *name = rp_dragon_get_text(record, "name", "");
  g_autofree char *full_name = g_strconcat(armature->prefix, name, NULL);
  RpDragonSlot *slot = g_new(RpDragonSlot, 1);
  RpBoneSlot *own;

  *slot = (RpDragonSlot){ record, (int)reader->skeleton->slots->len,
                          .displays = g_array_new(FALSE, FALSE, sizeof(RpDragonDisplay)) };
  g_array_set_clear_func(slot->displays, clear_display);
  g_ptr_array_add(armature->slots, slot);
  own = rp_skeleton_add_slot(reader->skeleton, full_name, require_bone(armature, record, "parent"));
  own->holder = holder;
  own->blend = read_blend(reader->skeleton, record);
  rp_dragon_read_color(reader, rp_node_get(record, "color"), own->setup);
  note_opacity(reader->skeleton, record);
  if (rp_dragon_enter(armature->slots_by_name, name, slot))
    add_displays(armature, slot, rp_node_get(find_named(reader, dressed, name), "display"));
  slot->end = (int)reader->skeleton->slots->len;
}

static void
read_slots(RpArmature *armature, int holder)
{
  RpDragonReader *reader = armature->reader;
  const RpNode *records = rp_node_get(armature->record, "slot");
  const RpNode *dressed = rp_node_get(rp_armature_get_default_skin(armature), "slot");

  for (guint i = 0; i < rp_node_get_length(records) &&
                    may_add(reader, reader->skeleton->slots, RP_MAX_SLOTS, _("slots"));
       i++)
    add_slot(armature, rp_node_get_nth(records, i), dressed, holder);
  rp_armature_read_skins(armature);
  for (guint i = 0; i < armature->slots->len; i++) {
    const RpDragonSlot *slot = armature->slots->pdata[i];

    ((RpBoneSlot *)reader->skeleton->slots->pdata[slot->index])->setup[RP_SLOT_ENTRY] =
        rp_dragon_slot_get_entry(slot, rp_dragon_get_number(slot->record, "displayIndex", 0));
  }
}

/* Armatures */

static double
read_rate(const RpNode *record, double fallback)
{
  double rate = rp_dragon_get_number(record, "frameRate", fallback);

  return rate > 0 ? rate : DEFAULT_FPS;
}

/* Adds all but its animations. A nested one hangs on the skeleton's @bone, and shows with @entry.
 */
static RpArmature *
read_armature(RpDragonReader *reader, const RpNode *record, const RpArmature *holder,
              const char *prefix, int bone, int entry)
{
  const RpNode *animations = rp_node_get(record, "animation");
  RpArmature *armature = g_new(RpArmature, 1);

  *armature = (RpArmature){
    reader,
    record,
    holder,
    g_strdup(prefix),
    read_rate(record, read_rate(reader->root, DEFAULT_FPS)),
    .slots = g_ptr_array_new_with_free_func(free_slot),
    .bones = g_hash_table_new(g_str_hash, g_str_equal),
    .constraints = g_hash_table_new(g_str_hash, g_str_equal),
    .slots_by_name = g_hash_table_new(g_str_hash, g_str_equal),
    .meshes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, rp_dragon_mesh_free),
    .animations = g_hash_table_new(g_str_hash, g_str_equal),
    .laps = g_hash_table_new(NULL, NULL),
  };
  for (guint i = 0; i < rp_node_get_length(animations) && rp_skeleton_spend(&reader->guard, 4); i++)
    rp_dragon_enter(armature->animations,
                    rp_dragon_get_text(rp_node_get_nth(animations, i), "name", "default"),
                    rp_node_get_nth(animations, i));
  read_bones(armature, bone);
  read_constraints(armature);
  read_slots(armature, entry);
  return armature;
}

static void
add_skeleton(RpDragonReader *reader, const RpNode *record)
{
  const char *name = rp_dragon_get_text(record, "name", "");
  RpArmature *armature;

  reader->skeleton = rp_sheet_add_skeleton(reader->sheet, name);
  armature = read_armature(reader, record, NULL, "", RP_NONE, RP_NONE);
  rp_armature_read_animations(armature);
  free_armature(armature);
  g_prefix_error(&reader->guard.error, _("Armature “%s”: "), name);
}

static gboolean
check_version(RpSheet *sheet, const RpNode *root, GError **error)
{
  double version = rp_dragon_get_number(root, "version", 0);

  if (version < OLDEST_VERSION || rp_dragon_get_flag(root, "isGlobal", FALSE))
    return rp_input_fail(error,
                         _("It is in an old format of DragonBones. Open it there, and export "
                           "it as JSON for version 5.5."));
  if (rp_dragon_get_number(root, "compatibleVersion", version) > NEWEST_VERSION)
    rp_sheet_add_note(sheet,
                      _("It is in a newer format of DragonBones, and may not move as it does "
                        "there. Export it for version 5.5."));
  return TRUE;
}

static gboolean
read_dragonbones(RpSheet *sheet, GFile *file, RpNode *root, GError **error)
{
  const RpNode *armatures = rp_node_get(root, "armature");
  g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(RpDragonRegion));
  RpDragonReader reader = { sheet, root, regions };

  if (!check_version(sheet, root, error) || !rp_dragon_read_atlases(&reader, file, error))
    return FALSE;
  for (guint i = 0;
       i < rp_node_get_length(armatures) && rp_skeleton_spend(&reader.guard, ARMATURE_COST); i++)
    add_skeleton(&reader, rp_node_get_nth(armatures, i));
  if (reader.guard.error != NULL)
    g_propagate_error(error, reader.guard.error);
  return reader.guard.error == NULL;
}

static gboolean
claims(const RpNode *root)
{
  return rp_node_get_kind(rp_node_get(root, "armature")) == RP_NODE_LIST;
}

const RpSkeletonFormat rp_dragonbones_format = { claims, read_dragonbones };
