#include "skeleton-checks.h"

typedef struct {
  const RpProgram *program;
  const RpSkeletonRecord *skeleton;
  /* No two lists share a record, so the whole check visits each at most once. */
  int64_t visits_left;
} Check;

static bool
may_visit(Check *check, RpSlice slice)
{
  return (check->visits_left -= slice.count) >= 0;
}

/* Whether all of @numbers are at least @low, and less than @end. */
static bool
are_between(Check *check, RpSlice numbers, int32_t low, int32_t end)
{
  bool good = may_visit(check, numbers);

  for (int32_t i = 0; good && i < numbers.count; i++)
    good = check->program->numbers[numbers.first + i] >= low &&
           check->program->numbers[numbers.first + i] < end;
  return good;
}

/* Each of the following is given a record, and its place in the skeleton's list. */

static bool
is_good_bone(Check *check, const void *record, int32_t nth)
{
  const RpBoneRecord *bone = record;

  return bone->parent < nth && nth + bone->descendants < check->skeleton->bones.count;
}

static bool
is_good_slot(Check *check, const void *record, int32_t nth)
{
  (void)check;
  return ((const RpSlotRecord *)record)->holder < nth;
}

static bool
is_good_constraint(Check *check, const void *record, int32_t nth)
{
  const RpConstraintRecord *constraint = record;
  int32_t n_bones = check->skeleton->bones.count;

  return nth < RP_MAX_CONSTRAINTS && constraint->target < n_bones && constraint->bones.count > 0 &&
         constraint->bones.count <= RP_MAX_BONES &&
         are_between(check, constraint->bones, 0, n_bones);
}

/* Each vertex has influences, and they come in its order. */
static bool
is_good_mesh(Check *check, const void *record, int32_t nth)
{
  const RpMeshRecord *mesh = record;
  int32_t n_vertices = 0;

  (void)nth;
  if (!may_visit(check, mesh->influences))
    return false;
  RP_FOR_EACH (i, mesh->influences) {
    const RpInfluenceRecord *influence = &check->program->influences[i];

    n_vertices += influence->vertex == n_vertices;
    if (influence->vertex != n_vertices - 1 || influence->bone >= check->skeleton->bones.count)
      return false;
  }
  return n_vertices > 0 && mesh->uvs.count == 2 * n_vertices && mesh->triangles.count > 0 &&
         mesh->triangles.count % 3 == 0 && (!mesh->is_picture || n_vertices == 4) &&
         are_between(check, mesh->triangles, 0, n_vertices);
}

static bool
is_good_attachment(Check *check, const void *record, int32_t nth)
{
  const RpAttachmentRecord *attachment = record;

  (void)nth;
  return attachment->mesh < check->skeleton->meshes.count &&
         attachment->picture < check->skeleton->pictures.count &&
         attachment->morph < check->skeleton->morphs;
}

static bool
is_good_skin(Check *check, const void *record, int32_t nth)
{
  (void)nth;
  return are_between(check, ((const RpOutfitRecord *)record)->attachments, RP_NONE,
                     check->skeleton->attachments.count);
}

static bool
is_good_easing(Check *check, const void *record, int32_t nth)
{
  (void)check, (void)nth;
  return ((const RpSeriesRecord *)record)->numbers.count >= 2;
}

static bool
is_good_order(Check *check, const void *record, int32_t nth)
{
  RpSlice slots = ((const RpSeriesRecord *)record)->numbers;

  (void)nth;
  return slots.count == check->skeleton->slots.count && are_between(check, slots, 0, slots.count);
}

static bool
is_good_channel(Check *check, const RpChannelRecord *channel)
{
  const RpSkeletonRecord *skeleton = check->skeleton;
  const int32_t n_targets[] = { skeleton->setup.count, skeleton->morphs, 1 };
  int32_t n_choices =
      channel->kind == RP_KEYED_SHAPE ? skeleton->shapes.count : skeleton->orders.count;
  bool good = channel->target < n_targets[channel->kind] && channel->keys.count > 0 &&
              may_visit(check, channel->keys);

  for (int32_t i = 0; good && i < channel->keys.count; i++) {
    const RpKeyRecord *key = &check->program->keys[channel->keys.first + i];
    int64_t next = (int64_t)key->value + key->change;

    good = (i == 0 || key[-1].time <= key->time) && key->easing < skeleton->easings.count &&
           (channel->kind == RP_KEYED_VALUE || (key->value >= RP_NONE && key->value < n_choices &&
                                                next >= RP_NONE && next < n_choices));
  }
  return good;
}

static bool
is_good_animation(Check *check, const void *record, int32_t nth)
{
  const RpAnimationRecord *animation = record;
  bool good = may_visit(check, animation->channels) && may_visit(check, animation->insets);

  (void)nth;
  for (int32_t i = 0; good && i < animation->channels.count; i++)
    good = is_good_channel(check, &check->program->channels[animation->channels.first + i]);
  for (int32_t i = 0; good && i < animation->insets.count; i++)
    good = check->program->insets[animation->insets.first + i].animation <
           check->skeleton->animations.count;
  return good;
}

static const char *
check_skeleton(Check *check)
{
  const RpSkeletonRecord *skeleton = check->skeleton;
  const struct {
    const char *key;
    RpTableId table;
    RpSlice list;
    bool (*is_good)(Check *check, const void *record, int32_t nth);
  } lists[] = {
    { "bones", RP_TABLE_BONE, skeleton->bones, is_good_bone },
    { "slots", RP_TABLE_SLOT, skeleton->slots, is_good_slot },
    { "constraints", RP_TABLE_CONSTRAINT, skeleton->constraints, is_good_constraint },
    { "meshes", RP_TABLE_MESH, skeleton->meshes, is_good_mesh },
    { "attachments", RP_TABLE_ATTACHMENT, skeleton->attachments, is_good_attachment },
    { "skins", RP_TABLE_OUTFIT, skeleton->skins, is_good_skin },
    { "easings", RP_TABLE_SERIES, skeleton->easings, is_good_easing },
    { "orders", RP_TABLE_SERIES, skeleton->orders, is_good_order },
    { "animations", RP_TABLE_ANIMATION, skeleton->animations, is_good_animation },
  };

  if (skeleton->bones.count > RP_MAX_BONES || skeleton->slots.count > RP_MAX_SLOTS ||
      skeleton->constraints.count > RP_MAX_CONSTRAINTS ||
      skeleton->setup.count != rp_skeleton_locate_constraint(skeleton, skeleton->constraints.count))
    return "setup";
  for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
    bool good = may_visit(check, lists[i].list);

    for (int32_t nth = 0; good && nth < lists[i].list.count; nth++)
      good = lists[i].is_good(
          check, rp_program_get_record(check->program, lists[i].table, lists[i].list.first + nth),
          nth);
    if (!good)
      return lists[i].key;
  }
  return skeleton->usual_skin < skeleton->skins.count ? NULL : "usual_skin";
}

const char *
rp_program_check_skeletons(const RpProgram *program, int32_t *index)
{
  Check check = { program, NULL, 0 };

  for (RpTableId table = RP_FIRST_SKELETON_TABLE; table <= RP_LAST_SKELETON_TABLE; table++)
    check.visits_left += program->counts[table];
  for (*index = 0; *index < program->counts[RP_TABLE_SKELETON]; ++*index) {
    const char *key;

    check.skeleton = &program->skeletons[*index];
    key = check_skeleton(&check);
    if (key != NULL)
      return key;
  }
  return NULL;
}
