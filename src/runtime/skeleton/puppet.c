#include "puppet.h"

#include <stdlib.h>

#include "../base/arithmetic.h"
#include "constraints.h"

void
rp_puppet_clear(RpPuppet *puppet)
{
  free(puppet->memory);
  *puppet = (RpPuppet){ 0 };
}

/* Takes the room for a skeleton's keyed values from @memory, and returns its end. */
static void *
lay_out(RpKeyed *keyed, const RpSkeletonRecord *skeleton, void *memory)
{
  keyed->values = memory;
  keyed->morphs = (RpMorph *)(keyed->values + skeleton->setup.count);
  keyed->order = (int32_t *)(keyed->morphs + skeleton->morphs);
  return keyed->order + skeleton->slots.count;
}

static bool
make_room(RpPuppet *puppet, const RpSkeletonRecord *skeleton)
{
  size_t keyed = skeleton->setup.count * sizeof(float) + skeleton->morphs * sizeof(RpMorph) +
                 skeleton->slots.count * sizeof(int32_t);
  size_t size = 2 * keyed + skeleton->bones.count * sizeof(RpPlacedBone);

  if (puppet->memory == NULL || size > puppet->size) {
    rp_puppet_clear(puppet);
    puppet->memory = malloc(size + 1);
    puppet->size = size;
  }
  if (puppet->memory == NULL)
    return false;
  puppet->bones.placed =
      lay_out(&puppet->before, skeleton, lay_out(&puppet->now, skeleton, puppet->memory));
  return true;
}

bool
rp_puppet_pose(RpPuppet *puppet, const RpProgram *program, const RpSkeletonRecord *skeleton,
               const RpPosing *posing)
{
  if (!make_room(puppet, skeleton))
    return false;
  puppet->program = program;
  puppet->skeleton = skeleton;
  puppet->fade = posing->fade;
  rp_keys_read(program, skeleton, posing->now, &puppet->now);
  if (posing->fade > 0) {
    rp_keys_read(program, skeleton, posing->before, &puppet->before);
    rp_keys_blend(skeleton, &puppet->now, &puppet->before, posing->fade);
  }
  puppet->bones.records = skeleton->bones.count > 0 ? &program->bones[skeleton->bones.first] : NULL;
  puppet->bones.count = skeleton->bones.count;
  puppet->bones.values = puppet->now.values;
  rp_bones_place(&puppet->bones);
  for (int32_t i = 0; i < skeleton->constraints.count; i++)
    rp_constraint_apply(program, &program->constraints[skeleton->constraints.first + i],
                        &puppet->now.values[rp_skeleton_locate_constraint(skeleton, i)],
                        &puppet->bones);
  rp_bones_join_spaces(&puppet->bones);
  return true;
}

static inline const float *
get_slot_values(const RpPuppet *puppet, int32_t slot)
{
  return &puppet->now.values[rp_skeleton_locate_slot(puppet->skeleton, slot)];
}

static inline float
limit(float value)
{
  value = value > 0 ? value : 0;
  return value < 1 ? value : 1;
}

/* Multiplies @color by that of each slot that holds @slot. Returns false if one of them shows
 * something else. */
static inline bool
take_from_holders(const RpPuppet *puppet, const RpSlotRecord *slot, float color[4])
{
  const RpSlotRecord *slots = &puppet->program->slots[puppet->skeleton->slots.first];

  for (; slot->holder != RP_NONE; slot = &slots[slot->holder]) {
    const float *values = get_slot_values(puppet, slot->holder);

    if (rp_value_get_choice(values[RP_SLOT_ENTRY], RP_MAX_COUNT) != slot->holder_entry)
      return false;
    for (int i = 0; i < 4; i++)
      color[i] *= limit(values[RP_SLOT_RED + i]);
  }
  return true;
}

bool
rp_puppet_get_part(const RpPuppet *puppet, int32_t place, int32_t skin, RpShownPart *part)
{
  const RpProgram *program = puppet->program;
  const RpSkeletonRecord *skeleton = puppet->skeleton;
  int32_t slot = puppet->now.order[place];
  const float *values = get_slot_values(puppet, slot);
  RpSlice answers = program->outfits[skeleton->skins.first + skin].attachments;
  int32_t entry = rp_value_get_choice(values[RP_SLOT_ENTRY], answers.count);
  int32_t attachment = entry != RP_NONE ? program->numbers[answers.first + entry] : RP_NONE;

  if (attachment == RP_NONE)
    return false;
  part->slot = &program->slots[skeleton->slots.first + slot];
  part->attachment = &program->attachments[skeleton->attachments.first + attachment];
  part->mesh = &program->meshes[skeleton->meshes.first + part->attachment->mesh];
  part->picture = skeleton->pictures.first + part->attachment->picture;
  part->n_vertices = part->mesh->uvs.count >> 1;
  for (int i = 0; i < 4; i++)
    part->color[i] = limit(values[RP_SLOT_RED + i]) * rp_unfix(part->attachment->color[i]);
  for (int i = 0; i < 3; i++)
    part->dark[i] = limit(values[RP_SLOT_DARK_RED + i]);
  return take_from_holders(puppet, part->slot, part->color);
}

/* Moves the @vertices of @mesh by @weight of a shape. */
static void
add_shape(const RpPuppet *puppet, const RpMeshRecord *mesh, int32_t index, float weight,
          RpDot *vertices)
{
  const RpProgram *program = puppet->program;
  const RpSeriesRecord *shape;
  int32_t count;

  if (index == RP_NONE || weight == 0)
    return;
  shape = &program->series[puppet->skeleton->shapes.first + index];
  count = (int32_t)rp_min(shape->numbers.count >> 1, mesh->influences.count - shape->start);
  weight /= RP_FIXED_ONE;
  for (int32_t i = 0; i < count; i++) {
    const RpInfluenceRecord *influence =
        &program->influences[mesh->influences.first + shape->start + i];
    const int32_t *offset = &program->numbers[shape->numbers.first + 2 * i];
    RpDot shift = rp_matrix_apply_axes(&puppet->bones.placed[influence->bone].world,
                                       (RpDot){ (float)offset[0], (float)offset[1] });

    vertices[influence->vertex] =
        rp_dot_add(vertices[influence->vertex], rp_dot_scale(shift, weight));
  }
}

static void
add_morph(const RpPuppet *puppet, const RpMeshRecord *mesh, const RpMorph *morph, float weight,
          RpDot *vertices)
{
  add_shape(puppet, mesh, morph->from, weight * (1 - morph->part), vertices);
  add_shape(puppet, mesh, morph->to, weight * morph->part, vertices);
}

static inline RpDot
get_pull(const RpPlacedBone *bones, const RpInfluenceRecord *influence)
{
  const RpMatrix *world = &bones[influence->bone].world;
  RpDot place = { (float)influence->place.x, (float)influence->place.y };

  return rp_dot_scale(rp_dot_add(rp_matrix_apply_axes(world, place),
                                 rp_dot_scale(world->origin, (float)influence->weight)),
                      1.0F / RP_FIXED_ONE);
}

void
rp_puppet_place_vertices(const RpPuppet *puppet, const RpShownPart *part, RpDot *vertices)
{
  const RpInfluenceRecord *influences = puppet->program->influences;
  const RpPlacedBone *bones = puppet->bones.placed;
  RpSlice all = part->mesh->influences;
  int32_t morph = part->attachment->morph;

  if (all.count == part->n_vertices) {
    RP_FOR_EACH (i, all)
      vertices[i - all.first] = get_pull(bones, &influences[i]);
  } else {
    memset(vertices, 0, part->n_vertices * sizeof(RpDot));
    RP_FOR_EACH (i, all)
      vertices[influences[i].vertex] =
          rp_dot_add(vertices[influences[i].vertex], get_pull(bones, &influences[i]));
  }
  if (morph != RP_NONE)
    add_morph(puppet, part->mesh, &puppet->now.morphs[morph], 1 - puppet->fade, vertices);
  if (morph != RP_NONE && puppet->fade > 0)
    add_morph(puppet, part->mesh, &puppet->before.morphs[morph], puppet->fade, vertices);
}

/* Each record of @table begins with its name. */
static int32_t
find(const RpProgram *program, RpTableId table, RpSlice slice, const char *name, int32_t otherwise)
{
  for (int32_t i = 0; i < slice.count && name != NULL; i++) {
    const int32_t *record = rp_program_get_record(program, table, slice.first + i);

    if (*record != RP_NONE && strcmp(rp_program_get_string(program, *record), name) == 0)
      return i;
  }
  return otherwise;
}

int32_t
rp_puppet_find_animation(const RpProgram *program, const RpSkeletonRecord *skeleton,
                         const char *name)
{
  return find(program, RP_TABLE_ANIMATION, skeleton->animations, name, RP_NONE);
}

int32_t
rp_puppet_find_skin(const RpProgram *program, const RpSkeletonRecord *skeleton, const char *name)
{
  return find(program, RP_TABLE_OUTFIT, skeleton->skins, name, skeleton->usual_skin);
}
