#include "bones.h"

static inline RpMatrix
get_local(const float *values)
{
  RpDot along = rp_dot_from_angle(values[RP_BONE_ANGLE] + values[RP_BONE_SHEAR_X]);
  RpDot sheared = values[RP_BONE_SHEAR_X] == values[RP_BONE_SHEAR_Y]
                      ? along
                      : rp_dot_from_angle(values[RP_BONE_ANGLE] + values[RP_BONE_SHEAR_Y]);

  return (RpMatrix){ rp_dot_scale(along, values[RP_BONE_SCALE_X]),
                     rp_dot_scale((RpDot){ -sheared.y, sheared.x }, values[RP_BONE_SCALE_Y]),
                     { values[RP_BONE_X], values[RP_BONE_Y] } };
}

static float
get_sign(const RpMatrix *matrix)
{
  return rp_matrix_get_determinant(matrix) < 0 ? -1 : 1;
}

/* The axes that give a bone at @angle the direction that @parent would, and no scale. With a
 * @handedness of -1 they mirror it about that direction. */
static RpMatrix
inherit_direction(const RpMatrix *parent, float angle, float handedness)
{
  RpDot own = rp_dot_from_angle(angle);
  RpDot along = rp_dot_from_angle(rp_dot_get_angle(rp_matrix_apply_axes(parent, own)));
  RpMatrix aimed = { along, rp_dot_scale((RpDot){ -along.y, along.x }, handedness), { 0, 0 } };
  RpMatrix unturned = { { own.x, -own.y }, { own.y, own.x }, { 0, 0 } };

  return rp_matrix_multiply(&aimed, &unturned);
}

/* Likewise, but its angle counts from the parent's direction, and the other way in a mirror. */
static RpMatrix
inherit_angle(const RpMatrix *parent, float angle, float handedness)
{
  RpMatrix axes = { { 1, 0 }, { 0, 1 }, { 0, 0 } };

  rp_matrix_turn(&axes, rp_dot_get_angle(parent->across) + (handedness - 1) * angle);
  return axes;
}

/* The lengths of the parent's axes, as they would be without shear. */
static RpMatrix
inherit_size(const RpMatrix *parent)
{
  float width = rp_dot_get_length(parent->across);
  float height = width > 0 ? rp_matrix_get_determinant(parent) * get_sign(parent) / width
                           : rp_dot_get_length(parent->down);

  return (RpMatrix){ { width, 0 }, { 0, height }, { 0, 0 } };
}

/* A parent that is flipped by its own scale counts as facing right, and not as turned around. */
static RpMatrix
inherit_all_but_angle(const RpMatrix *parent, bool is_flipped)
{
  RpMatrix unturned = { { 1, 0 }, { 0, 1 }, { 0, 0 } };
  float sign = is_flipped && parent->across.x < 0 ? -1 : 1;

  rp_matrix_turn(&unturned, -rp_dot_get_angle(rp_dot_scale(parent->across, sign)));
  return rp_matrix_multiply(parent, &unturned);
}

/* What stands in for the axes of the parent of @bone. */
static RpMatrix
inherit(const RpBones *bones, int32_t bone, RpInheritance inheritance)
{
  int32_t index = bones->records[bone].parent;
  const RpMatrix *parent = &bones->placed[index].world;
  float angle = bones->values[bone * RP_N_BONE_VALUES + RP_BONE_ANGLE];

  switch (inheritance) {
  case RP_INHERITS_NOTHING:
    return (RpMatrix){ { 1, 0 }, { 0, 1 }, { 0, 0 } };
  case RP_INHERITS_SIZE:
    return inherit_size(parent);
  case RP_INHERITS_DIRECTION:
    return inherit_direction(parent, angle, get_sign(parent));
  case RP_INHERITS_DIRECTION_UNMIRRORED:
    return inherit_direction(parent, angle, 1);
  case RP_INHERITS_ALL_BUT_ANGLE:
    return inherit_all_but_angle(parent,
                                 bones->values[index * RP_N_BONE_VALUES + RP_BONE_SCALE_X] < 0);
  case RP_INHERITS_ANGLE:
  case RP_INHERITS_ANGLE_UNMIRRORED:
    return inherit_angle(parent, angle, get_sign(parent));
  default:
    return *parent;
  }
}

/* For a bone that does not simply take all from its parent. */
static void
place_partly(const RpBones *bones, int32_t bone)
{
  RpPlacedBone *placed = &bones->placed[bone];
  const RpMatrix *parent = &bones->placed[bones->records[bone].parent].world;
  int32_t inheritance = rp_value_get_choice(
      bones->values[bone * RP_N_BONE_VALUES + RP_BONE_INHERITS], RP_N_INHERITANCES);
  RpMatrix axes = inherit(bones, bone, inheritance);

  placed->world = rp_matrix_multiply(&axes, &placed->local);
  if (inheritance == RP_INHERITS_ANGLE)
    placed->world.down = rp_dot_scale(placed->world.down, get_sign(parent));
  placed->world.origin = bones->records[bone].stays ? placed->local.origin
                                                    : rp_matrix_apply(parent, placed->local.origin);
}

/* Places the bones from @first up to @end by their local maps. */
static void
place(const RpBones *bones, int32_t first, int32_t end)
{
  for (int32_t i = first; i < end; i++) {
    const RpBoneRecord *record = &bones->records[i];
    RpPlacedBone *placed = &bones->placed[i];
    bool takes_all = bones->values[i * RP_N_BONE_VALUES + RP_BONE_INHERITS] == 0 && !record->stays;

    if (record->parent == RP_NONE)
      placed->world = placed->local;
    else if (takes_all || placed->is_moved)
      placed->world = rp_matrix_multiply(&bones->placed[record->parent].world, &placed->local);
    else
      place_partly(bones, i);
  }
}

void
rp_bones_place(const RpBones *bones)
{
  for (int32_t i = 0; i < bones->count; i++) {
    bones->placed[i].local = get_local(&bones->values[i * RP_N_BONE_VALUES]);
    bones->placed[i].is_moved = false;
  }
  place(bones, 0, bones->count);
}

void
rp_bones_move(const RpBones *bones, int32_t bone, const RpMatrix *world)
{
  const RpBoneRecord *record = &bones->records[bone];
  RpPlacedBone *placed = &bones->placed[bone];

  placed->world = *world;
  placed->is_moved = true;
  if (record->parent == RP_NONE) {
    placed->local = *world;
  } else if (rp_matrix_get_determinant(&bones->placed[record->parent].world) != 0) {
    RpMatrix inverse = rp_matrix_invert(&bones->placed[record->parent].world);

    placed->local = rp_matrix_multiply(&inverse, world);
  }
  place(bones, bone + 1, bone + 1 + record->descendants);
}

float *
rp_bones_get_values(const RpBones *bones, int32_t bone)
{
  const RpMatrix *local = &bones->placed[bone].local;
  float *values = &bones->values[bone * RP_N_BONE_VALUES];
  RpDot down = rp_dot_scale(local->down, get_sign(local));

  if (!bones->placed[bone].is_moved)
    return values;
  values[RP_BONE_X] = local->origin.x;
  values[RP_BONE_Y] = local->origin.y;
  values[RP_BONE_ANGLE] = rp_dot_get_angle(local->across);
  values[RP_BONE_SCALE_X] = rp_dot_get_length(local->across);
  values[RP_BONE_SCALE_Y] = rp_dot_get_length(down) * get_sign(local);
  values[RP_BONE_SHEAR_X] = 0;
  values[RP_BONE_SHEAR_Y] = rp_angle_wrap(rp_dot_get_angle(down) - 90 - values[RP_BONE_ANGLE]);
  return values;
}

void
rp_bones_update(const RpBones *bones, int32_t bone)
{
  bones->placed[bone].local = get_local(&bones->values[bone * RP_N_BONE_VALUES]);
  place(bones, bone, bone + 1 + bones->records[bone].descendants);
}

/* From the last, so that a space is whole before it goes into the one around it. */
void
rp_bones_join_spaces(const RpBones *bones)
{
  for (int32_t i = bones->count - 2; i >= 0; i--) {
    int32_t count = bones->records[i + 1].parent == RP_NONE ? bones->records[i].descendants : 0;

    for (RpPlacedBone *inner = &bones->placed[i + 1]; count-- > 0; inner++)
      inner->world = rp_matrix_multiply(&bones->placed[i].world, &inner->world);
  }
}

bool
rp_bones_is_in_mirror(const RpBones *bones, int32_t bone)
{
  int32_t parent = bones->records[bone].parent;

  return parent != RP_NONE && get_sign(&bones->placed[parent].world) < 0;
}
