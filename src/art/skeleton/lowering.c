#include "art/skeleton/lowering.h"

#include <math.h>

#define MAX_FIXED ((double)RP_LOWERING_MAX_NUMBER * RP_FIXED_ONE)

gint32
rp_lowering_fix(double number)
{
  return isnan(number) ? 0 : (gint32)lround(CLAMP(number * RP_FIXED_ONE, -MAX_FIXED, MAX_FIXED));
}

void
rp_lowering_add(RpLowering *lowering, RpTableId table, RpSlice *list, gconstpointer record)
{
  if (list->count++ == 0)
    list->first = (int)lowering->tables[table]->len;
  g_array_append_vals(lowering->tables[table], record, 1);
}

RpSlice
rp_lowering_add_numbers(RpLowering *lowering, const gint32 *numbers, guint count)
{
  GArray *table = lowering->tables[RP_TABLE_NUMBER];

  g_array_append_vals(table, numbers, count);
  return (RpSlice){ (int)(table->len - count), (int)count };
}

int
rp_lowering_add_name(RpLowering *lowering, const char *name)
{
  GArray *words = lowering->tables[RP_TABLE_TEXT];
  gint32 offset = (gint32)(words->len * RP_WORD_SIZE);

  if (name == NULL)
    return RP_NONE;
  g_array_set_size(words, words->len + strlen(name) / RP_WORD_SIZE + 1);
  memcpy(words->data + offset, name, strlen(name) + 1);
  return (int)g_array_append_val(lowering->tables[RP_TABLE_STRING], offset)->len - 1;
}

/* Adds the children of @parent, each followed by its own. */
static void
add_bones(RpLowering *lowering, int parent)
{
  const GPtrArray *bones = lowering->skeleton->bones;
  gboolean are_roots = parent == RP_NONE || ((RpBone *)bones->pdata[parent])->encloses;

  for (guint i = 0; i < bones->len; i++) {
    const RpBone *bone = bones->pdata[i];
    int place = lowering->record.bones.count;

    if (bone->parent != parent)
      continue;
    lowering->bones[i] = place;
    rp_lowering_add(lowering, RP_TABLE_BONE, &lowering->record.bones,
                    &(RpBoneRecord){ rp_lowering_add_name(lowering, bone->name),
                                     are_roots ? RP_NONE : lowering->bones[parent], 0,
                                     rp_lowering_fix(bone->length), !!bone->stays });
    add_bones(lowering, (int)i);
    g_array_index(lowering->tables[RP_TABLE_BONE], RpBoneRecord, place).descendants =
        lowering->record.bones.count - place - 1;
  }
}

static void
add_slots(RpLowering *lowering)
{
  const RpSkeleton *skeleton = lowering->skeleton;

  for (guint i = 0; i < skeleton->slots->len; i++) {
    const RpBoneSlot *slot = skeleton->slots->pdata[i];
    const RpSlotEntry *holder =
        slot->holder != RP_NONE ? skeleton->entries->pdata[slot->holder] : NULL;

    rp_lowering_add(lowering, RP_TABLE_SLOT, &lowering->record.slots,
                    &(RpSlotRecord){ rp_lowering_add_name(lowering, slot->name), slot->blend,
                                     holder != NULL ? holder->slot : RP_NONE, slot->holder });
  }
}

static void
order_constraints(RpLowering *lowering)
{
  RpConstraint **all = (RpConstraint **)lowering->skeleton->constraints->pdata;
  guint count = lowering->skeleton->constraints->len;

  for (guint i = 0; i < count; i++) {
    for (guint j = 0; j < count; j++)
      lowering->constraints[i] +=
          all[j]->order < all[i]->order || (all[j]->order == all[i]->order && j < i);
  }
}

static void
fix_all(gint32 *fixed, const double *numbers, int count)
{
  for (int i = 0; i < count; i++)
    fixed[i] = rp_lowering_fix(numbers[i]);
}

static void
add_setup(RpLowering *lowering)
{
  const RpSkeleton *skeleton = lowering->skeleton;
  RpSkeletonRecord *record = &lowering->record;
  int count = rp_skeleton_locate_constraint(record, (int)skeleton->constraints->len);
  g_autofree gint32 *setup = g_new(gint32, count);

  for (guint i = 0; i < skeleton->bones->len; i++)
    fix_all(setup + (gsize)lowering->bones[i] * RP_N_BONE_VALUES,
            ((RpBone *)skeleton->bones->pdata[i])->setup, RP_N_BONE_VALUES);
  for (guint i = 0; i < skeleton->slots->len; i++)
    fix_all(setup + rp_skeleton_locate_slot(record, (int)i),
            ((RpBoneSlot *)skeleton->slots->pdata[i])->setup, RP_N_SLOT_VALUES);
  for (guint i = 0; i < skeleton->constraints->len; i++)
    fix_all(setup + rp_skeleton_locate_constraint(record, lowering->constraints[i]),
            ((RpConstraint *)skeleton->constraints->pdata[i])->setup, RP_N_CONSTRAINT_VALUES);
  record->setup = rp_lowering_add_numbers(lowering, setup, count);
}

static void
add_constraint(RpLowering *lowering, const RpConstraint *constraint)
{
  g_autofree gint32 *bones = g_new(gint32, constraint->bones->len);
  RpConstraintRecord record = { .kind = constraint->kind,
                                .target = lowering->bones[constraint->target],
                                .local = !!constraint->local,
                                .relative = !!constraint->relative,
                                .uniform = !!constraint->uniform };

  for (guint i = 0; i < constraint->bones->len; i++)
    bones[i] = lowering->bones[g_array_index(constraint->bones, int, i)];
  record.bones = rp_lowering_add_numbers(lowering, bones, constraint->bones->len);
  fix_all(record.offsets, constraint->offsets, G_N_ELEMENTS(record.offsets));
  rp_lowering_add(lowering, RP_TABLE_CONSTRAINT, &lowering->record.constraints, &record);
}

static void
add_constraints(RpLowering *lowering)
{
  const GPtrArray *constraints = lowering->skeleton->constraints;
  g_autofree gpointer *ordered = g_new0(gpointer, constraints->len);

  for (guint i = 0; i < constraints->len; i++)
    ordered[lowering->constraints[i]] = constraints->pdata[i];
  for (guint i = 0; i < constraints->len; i++)
    add_constraint(lowering, ordered[i]);
}

static void
number_morphs(RpLowering *lowering)
{
  const RpSkeleton *skeleton = lowering->skeleton;

  for (guint i = 0; i < skeleton->attachments->len; i++)
    lowering->morphs[i] = RP_NONE;
  for (guint i = 0; i < skeleton->animations->len; i++) {
    const GPtrArray *channels = ((RpAnimation *)skeleton->animations->pdata[i])->channels;

    for (guint j = 0; j < channels->len; j++) {
      const RpKeyChannel *channel = channels->pdata[j];

      if (channel->kind == RP_CHANNEL_SHAPE && lowering->morphs[channel->target] == RP_NONE)
        lowering->morphs[channel->target] = lowering->record.morphs++;
    }
  }
}

/* Records are added in the order in which program.json has them, so that both forms of a program
 * number them alike. */
void
rp_skeleton_lower(const RpSkeleton *skeleton, const RpSheet *sheet, RpProgram *tables,
                  GArray *parts)
{
  g_autofree int *bones = g_new0(int, skeleton->bones->len);
  g_autofree int *constraints = g_new0(int, skeleton->constraints->len);
  g_autofree int *morphs = g_new0(int, skeleton->attachments->len);
  RpLowering lowering = { skeleton, sheet, .bones = bones, .constraints = constraints,
                          .morphs = morphs };

  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    lowering.tables[table] = g_array_sized_new(FALSE, TRUE, rp_layouts[table].size, 1);
  lowering.record.name = rp_lowering_add_name(&lowering, skeleton->name);
  add_bones(&lowering, RP_NONE);
  add_slots(&lowering);
  order_constraints(&lowering);
  add_setup(&lowering);
  add_constraints(&lowering);
  number_morphs(&lowering);
  rp_lowering_add_attachments(&lowering, parts);
  rp_lowering_add_animations(&lowering);
  g_array_append_val(lowering.tables[RP_TABLE_SKELETON], lowering.record);
  for (RpTableId table = 0; table < RP_N_TABLES; table++) {
    tables->counts[table] = (int)lowering.tables[table]->len;
    tables->tables[table] = g_array_free(lowering.tables[table], FALSE);
  }
}
