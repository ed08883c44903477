/* Checks what a reader has made of a skeleton, so that all that follows may index freely. */
#include <glib/gi18n.h>

#include "art/skeleton/skeleton.h"
#include "model/io/input.h"

#define MAX_SECONDS 3600
#define MAX_ENTRIES 100000
/* Skins times entries: the size of the table that says what each slot shows. */
#define MAX_CHOICES 4000000

static gboolean
is_in(const GPtrArray *list, double index)
{
  return index >= 0 && index < list->len;
}

static gboolean
is_none_or_in(const GPtrArray *list, double index)
{
  return index == RP_NONE || is_in(list, index);
}

static gboolean
check_limit(gint64 count, int limit, const char *things, GError **error)
{
  if (count > limit)
    g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
                /* Translators: such as “It is past the limit of 4096 bones”. */
                _("It is past the limit of %d %s"), limit, things);
  return count <= limit;
}

static gboolean
check_bone(const RpSkeleton *skeleton, gconstpointer thing, GError **error)
{
  const RpBone *bone = thing;
  guint depth = 0;

  for (const RpBone *at = bone; at->parent != RP_NONE; at = skeleton->bones->pdata[at->parent]) {
    if (!is_in(skeleton->bones, at->parent))
      return rp_input_fail(error, _("The parent of the bone “%s” is missing"), at->name);
    if (++depth > skeleton->bones->len)
      return rp_input_fail(error, _("The parents of the bone “%s” form a circle"), bone->name);
  }
  return TRUE;
}

static gboolean
is_entry_of(const RpSkeleton *skeleton, const RpBoneSlot *slot, double index)
{
  const RpSlotEntry *entry =
      is_in(skeleton->entries, index) ? skeleton->entries->pdata[(int)index] : NULL;

  return entry != NULL && is_in(skeleton->slots, entry->slot) &&
         skeleton->slots->pdata[entry->slot] == slot;
}

static gboolean
check_slot(const RpSkeleton *skeleton, gconstpointer thing, GError **error)
{
  const RpBoneSlot *slot = thing;
  double shown = slot->setup[RP_SLOT_ENTRY];

  if (!is_in(skeleton->bones, slot->bone))
    return rp_input_fail(error, _("The bone of the slot “%s” is missing"), slot->name);
  return ((shown == RP_NONE || is_entry_of(skeleton, slot, shown)) &&
          is_none_or_in(skeleton->entries, slot->holder)) ||
         rp_input_fail(error, _("The slot “%s” shows something that it does not have"), slot->name);
}

static gboolean
check_entry(const RpSkeleton *skeleton, gconstpointer thing, GError **error)
{
  const RpSlotEntry *entry = thing;

  return is_in(skeleton->slots, entry->slot) ||
         rp_input_fail(error, _("The slot of “%s” is missing"), entry->name);
}

static gboolean
is_whole_mesh(const RpSkeleton *skeleton, const RpAttachment *mesh)
{
  guint n_vertices = mesh->uvs->len / 2;
  int vertex = -1;

  for (guint i = 0; i < mesh->triangles->len; i++) {
    if ((guint)g_array_index(mesh->triangles, int, i) >= n_vertices)
      return FALSE;
  }
  for (guint i = 0; i < mesh->influences->len; i++) {
    const RpInfluence *influence = &g_array_index(mesh->influences, RpInfluence, i);

    if (!is_in(skeleton->bones, influence->bone) ||
        (influence->vertex != MAX(vertex, 0) && influence->vertex != vertex + 1))
      return FALSE;
    vertex = influence->vertex;
  }
  return mesh->uvs->len == 2 * (guint)(vertex + 1) && mesh->triangles->len % 3 == 0;
}

static gboolean
check_attachment(const RpSkeleton *skeleton, gconstpointer thing, GError **error)
{
  const RpAttachment *attachment = thing;

  if (!is_in(skeleton->entries, attachment->entry) || !is_in(skeleton->skins, attachment->skin) ||
      !is_in(skeleton->attachments, attachment->deformer))
    return rp_input_fail(error, _("A picture belongs to no slot"));
  return check_limit(attachment->uvs->len / 2, RP_MAX_MESH_VERTICES, _("vertices in a mesh"),
                     error) &&
         (is_whole_mesh(skeleton, attachment) ||
          rp_input_fail(error, _("The vertices, triangles and bones of the mesh “%s” do not agree"),
                        ((RpSlotEntry *)skeleton->entries->pdata[attachment->entry])->name));
}

static gboolean
check_constraint(const RpSkeleton *skeleton, gconstpointer thing, GError **error)
{
  const RpConstraint *constraint = thing;
  const int *bones = (int *)constraint->bones->data;
  guint n_bones = constraint->bones->len;
  gboolean has_all = n_bones > 0 && is_in(skeleton->bones, constraint->target);

  for (guint i = 0; i < n_bones; i++)
    has_all &= is_in(skeleton->bones, bones[i]);
  if (!has_all)
    return rp_input_fail(error, _("A bone of the constraint “%s” is missing"), constraint->name);
  if (constraint->kind == RP_CONSTRAINT_REACH && n_bones > 2)
    return rp_input_fail(error, _("The constraint “%s” bends more than two bones"),
                         constraint->name);
  return check_limit(n_bones, RP_MAX_BONES, _("bones"), error);
}

static gboolean
has_target(const RpSkeleton *skeleton, const RpKeyChannel *channel)
{
  const GPtrArray *const lists[] = { skeleton->bones, skeleton->slots, skeleton->constraints,
                                     skeleton->attachments };

  return channel->kind == RP_CHANNEL_ORDER || is_in(lists[channel->kind], channel->target);
}

static gboolean
has_value(const RpSkeleton *skeleton, const RpKeyChannel *channel, double value)
{
  if (channel->kind == RP_CHANNEL_SLOT && channel->value == RP_SLOT_ENTRY)
    return value == RP_NONE ||
           is_entry_of(skeleton, skeleton->slots->pdata[channel->target], value);
  if (channel->kind == RP_CHANNEL_SHAPE || channel->kind == RP_CHANNEL_ORDER)
    return is_none_or_in(channel->kind == RP_CHANNEL_SHAPE ? skeleton->shapes : skeleton->orders,
                         value);
  return TRUE;
}

static gboolean
check_channel(const RpSkeleton *skeleton, const RpKeyChannel *channel, GError **error)
{
  const RpKeyframe *keys = (RpKeyframe *)channel->keys->data;

  if (!has_target(skeleton, channel))
    return rp_input_fail(error, _("It has keys for something that is missing"));
  for (guint i = 0; i < channel->keys->len; i++) {
    if (!(keys[i].time >= (i > 0 ? keys[i - 1].time : -MAX_SECONDS) && keys[i].time <= MAX_SECONDS))
      return rp_input_fail(error, _("Its keys are not in the order of their times"));
    if (!has_value(skeleton, channel, keys[i].value))
      return rp_input_fail(error, _("A key shows something that is missing"));
  }
  return TRUE;
}

static gboolean
check_animation(const RpSkeleton *skeleton, gconstpointer thing, GError **error)
{
  const RpAnimation *animation = thing;
  gboolean good = (animation->duration >= 0 && animation->duration <= MAX_SECONDS) ||
                  rp_input_fail(error, _("Its length is not between 0 and %d s"), MAX_SECONDS);

  for (guint i = 0; good && i < animation->channels->len; i++)
    good = check_channel(skeleton, animation->channels->pdata[i], error);
  if (!good && animation->name != NULL)
    g_prefix_error(error, _("Animation “%s”: "), animation->name);
  return good;
}

static gboolean
check_order(const RpSkeleton *skeleton, gconstpointer thing, GError **error)
{
  const GArray *order = thing;
  gboolean good = order != NULL && order->len == skeleton->slots->len;

  for (guint i = 0; good && i < order->len; i++)
    good = is_in(skeleton->slots, g_array_index(order, int, i));
  return good || rp_input_fail(error, _("A draw order does not fit the slots"));
}

gboolean
rp_skeleton_check(const RpSkeleton *skeleton, GError **error)
{
  const struct {
    const GPtrArray *list;
    gboolean (*check)(const RpSkeleton *skeleton, gconstpointer thing, GError **error);
  } parts[] = {
    { skeleton->bones, check_bone },
    { skeleton->entries, check_entry },
    { skeleton->slots, check_slot },
    { skeleton->attachments, check_attachment },
    { skeleton->constraints, check_constraint },
    { skeleton->orders, check_order },
    { skeleton->animations, check_animation },
  };

  if (!check_limit(skeleton->bones->len, RP_MAX_BONES, _("bones"), error) ||
      !check_limit(skeleton->slots->len, RP_MAX_SLOTS, _("slots"), error) ||
      !check_limit(skeleton->constraints->len, RP_MAX_CONSTRAINTS, _("constraints"), error) ||
      !check_limit(MAX(skeleton->entries->len, skeleton->attachments->len), MAX_ENTRIES,
                   _("pictures"), error) ||
      !check_limit((gint64)skeleton->skins->len * skeleton->entries->len, MAX_CHOICES,
                   _("pictures in all skins"), error))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    for (guint j = 0; j < parts[i].list->len; j++) {
      if (!parts[i].check(skeleton, parts[i].list->pdata[j], error))
        return FALSE;
    }
  }
  return TRUE;
}
