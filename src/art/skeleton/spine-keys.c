/* Reads the animations of a Spine skeleton. */
#include <glib/gi18n.h>
#include <math.h>

#include "art/skeleton/spine.h"

#define VALUES(...) ((const RpSpineValue[]){ __VA_ARGS__, { { NULL } } })
#define RGB(key, red, fallback)                                                                 \
  { { key }, red, RP_SPINE_COLOR, fallback }, { { key }, (red) + 1, RP_SPINE_COLOR, fallback }, \
  {                                                                                             \
    { key }, (red) + 2, RP_SPINE_COLOR, fallback                                                \
  }
#define RGBA(key)                             \
  RGB(key, RP_SLOT_RED, 1),                   \
  {                                           \
    { key }, RP_SLOT_ALPHA, RP_SPINE_COLOR, 1 \
  }
#define DARK RGB("dark", RP_SLOT_DARK_RED, 0)

/* A list of keys, and the values that each of them has. */
typedef struct {
  const char *name;
  const RpSpineValue *values;
} Timeline;

/* clang-format off */
static const Timeline bone_timelines[] = {
  { "rotate", VALUES({ { "value", "angle" }, RP_BONE_ANGLE, RP_SPINE_MIRRORED }) },
  { "translate", VALUES({ { "x" }, RP_BONE_X }, { { "y" }, RP_BONE_Y, RP_SPINE_MIRRORED }) },
  { "translatex", VALUES({ { "value" }, RP_BONE_X }) },
  { "translatey", VALUES({ { "value" }, RP_BONE_Y, RP_SPINE_MIRRORED }) },
  { "scale", VALUES({ { "x" }, RP_BONE_SCALE_X, .fallback = 1 },
                    { { "y" }, RP_BONE_SCALE_Y, .fallback = 1 }) },
  { "scalex", VALUES({ { "value" }, RP_BONE_SCALE_X, .fallback = 1 }) },
  { "scaley", VALUES({ { "value" }, RP_BONE_SCALE_Y, .fallback = 1 }) },
  { "shear", VALUES({ { "x" }, RP_BONE_SHEAR_X, RP_SPINE_MIRRORED },
                    { { "y" }, RP_BONE_SHEAR_Y, RP_SPINE_MIRRORED }) },
  { "shearx", VALUES({ { "value" }, RP_BONE_SHEAR_X, RP_SPINE_MIRRORED }) },
  { "sheary", VALUES({ { "value" }, RP_BONE_SHEAR_Y, RP_SPINE_MIRRORED }) },
  { "inherit", VALUES({ { "inherit" }, RP_BONE_INHERITS, RP_SPINE_INHERITANCE }) },
  { NULL },
};

static const Timeline slot_timelines[] = {
  { "color", VALUES(RGBA("color")) },
  { "rgba", VALUES(RGBA("color")) },
  { "rgb", VALUES(RGB("color", RP_SLOT_RED, 1)) },
  { "alpha", VALUES({ { "value" }, RP_SLOT_ALPHA }) },
  { "twoColor", VALUES(RGBA("light"), DARK) },
  { "rgba2", VALUES(RGBA("light"), DARK) },
  { "rgb2", VALUES(RGB("light", RP_SLOT_RED, 1), DARK) },
  { NULL },
};
/* clang-format on */

/* Takes a number in a key to the whole of its value. */
typedef struct {
  double base;
  double factor;
} Scale;

static double
get_time(RpSpineReader *reader, const RpNode *key)
{
  return rp_spine_get_number(reader, key, "time", 0);
}

/* Curves */

/* Before version 4, one curve in the unit square serves all the values of a key. */
static void
read_unit_curve(RpSpineReader *reader, const RpNode *record, double *handles)
{
  static const char *const keys[] = { "curve", "c2", "c3", "c4" };
  const RpNode *list = rp_node_get(record, "curve");

  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    handles[i] =
        rp_spine_as_number(reader,
                           rp_node_get_kind(list) == RP_NODE_LIST ? rp_node_get_nth(list, i)
                                                                  : rp_node_get(record, keys[i]),
                           i >= 2);
}

/* Sets how @key, which is the @nth value of @record, gets to @next. */
static void
read_curve(RpSpineReader *reader, const RpNode *record, guint nth, Scale scale, RpKeyframe *key,
           const RpKeyframe *next)
{
  const RpNode *curve = rp_node_get(record, "curve");
  Scale scales[2] = { { 0, 1 }, scale };

  if (g_strcmp0(rp_node_as_text(curve), "stepped") == 0)
    key->curve = RP_KEY_HOLD;
  if (rp_node_get_kind(curve) == RP_NODE_NULL || rp_node_as_text(curve) != NULL)
    return;
  if (!reader->has_absolute_curves) {
    read_unit_curve(reader, record, key->handles);
    scales[0] = (Scale){ key->time, next->time - key->time };
    scales[1] = (Scale){ key->value, next->value - key->value };
  } else if (rp_node_get_length(curve) >= 4 * (nth + 1)) {
    for (guint i = 0; i < 4; i++)
      key->handles[i] = rp_spine_as_number(reader, rp_node_get_nth(curve, 4 * nth + i), 0);
  } else {
    rp_skeleton_fail(&reader->guard, _("A curve is cut short"));
  }
  key->curve = RP_KEY_BEZIER;
  for (guint i = 0; i < 4; i++)
    key->handles[i] = scales[i % 2].base + scales[i % 2].factor * key->handles[i];
}

/* Bones, slots and constraints */

/* A bone's keys add to its setup, or multiply its scale. */
static Scale
find_scale(RpSpineReader *reader, const RpKeyChannel *channel)
{
  const RpBone *bone;

  if (channel->kind != RP_CHANNEL_BONE || channel->value == RP_BONE_INHERITS)
    return (Scale){ 0, 1 };
  bone = reader->skeleton->bones->pdata[channel->target];
  if (channel->value == RP_BONE_SCALE_X || channel->value == RP_BONE_SCALE_Y)
    return (Scale){ 0, bone->setup[channel->value] };
  return (Scale){ bone->setup[channel->value], 1 };
}

/* Before version 4, when its key was called "angle", a bone turned the shorter way. */
static gboolean
turns_shorter_way(const RpNode *records)
{
  for (guint i = 0; i < rp_node_get_length(records); i++) {
    if (rp_node_get(rp_node_get_nth(records, i), "angle") != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
read_channel(RpSpineReader *reader, RpKeyChannel *channel, const RpNode *records,
             const RpSpineValue *value, guint nth)
{
  Scale scale = find_scale(reader, channel);
  Scale handle_scale = { scale.base, value->spelling == RP_SPINE_MIRRORED ? -1 : scale.factor };
  gboolean wraps = turns_shorter_way(records);

  for (guint i = 0; i < rp_node_get_length(records); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    RpKeyframe *key =
        rp_channel_add_key(channel, get_time(reader, record),
                           scale.base + scale.factor * rp_spine_get_value(reader, record, value));

    if (i > 0 && wraps)
      key->value = key[-1].value + remainder(key->value - key[-1].value, 360);
    if (value->spelling >= RP_SPINE_FLAG)
      key->curve = RP_KEY_HOLD;
    else if (i > 0)
      read_curve(reader, rp_node_get_nth(records, i - 1), nth, handle_scale, key - 1, key);
  }
}

/* Adds a channel for each of @values but those with a bit in @unused. */
static void
read_channels(RpSpineReader *reader, RpAnimation *animation, RpChannelKind kind, int target,
              const RpNode *records, const RpSpineValue *values, guint unused)
{
  for (guint i = 0; values[i].keys[0] != NULL && rp_node_get_length(records) > 0; i++) {
    if ((unused >> values[i].value & 1) == 0)
      read_channel(reader, rp_animation_add_channel(animation, kind, target, values[i].value),
                   records, &values[i], i);
  }
}

static void
read_attachment_keys(RpSpineReader *reader, RpAnimation *animation, int slot, const RpNode *records)
{
  RpKeyChannel *channel = rp_animation_add_channel(animation, RP_CHANNEL_SLOT, slot, RP_SLOT_ENTRY);

  for (guint i = 0; i < rp_node_get_length(records); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    int entry = rp_skeleton_obtain_entry(reader->skeleton, slot, rp_spine_get_text(record, "name"));

    rp_channel_add_key(channel, get_time(reader, record), entry)->curve = RP_KEY_HOLD;
  }
}

static void
read_timelines(RpSpineReader *reader, RpAnimation *animation, RpChannelKind kind, int target,
               const RpNode *timelines)
{
  for (guint i = 0; rp_node_get_key(timelines, i) != NULL && reader->guard.error == NULL; i++) {
    const Timeline *known = kind == RP_CHANNEL_BONE ? bone_timelines : slot_timelines;
    const char *name = rp_node_get_key(timelines, i);
    const RpNode *records = rp_node_get_nth(timelines, i);

    while (known->name != NULL && !g_str_equal(known->name, name))
      known++;
    if (known->name != NULL)
      read_channels(reader, animation, kind, target, records, known->values, 0);
    else if (kind == RP_CHANNEL_SLOT && g_str_equal(name, "attachment"))
      read_attachment_keys(reader, animation, target, records);
    else
      rp_spine_note_unknown(reader, name);
  }
}

static void
read_bones(RpSpineReader *reader, RpAnimation *animation, const RpNode *bones)
{
  for (guint i = 0; i < rp_node_get_length(bones); i++)
    read_timelines(reader, animation, RP_CHANNEL_BONE,
                   rp_spine_find_bone(reader, rp_node_get_key(bones, i)),
                   rp_node_get_nth(bones, i));
}

static void
read_slots(RpSpineReader *reader, RpAnimation *animation, const RpNode *slots)
{
  for (guint i = 0; i < rp_node_get_length(slots); i++)
    read_timelines(reader, animation, RP_CHANNEL_SLOT,
                   rp_spine_find_slot(reader, rp_node_get_key(slots, i)),
                   rp_node_get_nth(slots, i));
}

static void
read_constraints(RpSpineReader *reader, RpAnimation *animation, RpConstraintKind kind,
                 const RpNode *constraints)
{
  for (guint i = 0; rp_node_get_key(constraints, i) != NULL; i++) {
    const char *name = rp_node_get_key(constraints, i);
    int target = rp_skeleton_find_constraint(reader->skeleton, kind, name);
    gpointer unused;

    if (target == RP_NONE) {
      rp_skeleton_fail(&reader->guard, _("There is no constraint called “%s”"), name);
      return;
    }
    unused = g_hash_table_lookup(reader->unused, reader->skeleton->constraints->pdata[target]);
    read_channels(reader, animation, RP_CHANNEL_CONSTRAINT, target, rp_node_get_nth(constraints, i),
                  rp_spine_constraint_values[kind], GPOINTER_TO_UINT(unused));
  }
}

static void
read_reaching(RpSpineReader *reader, RpAnimation *animation, const RpNode *constraints)
{
  read_constraints(reader, animation, RP_CONSTRAINT_REACH, constraints);
}

static void
read_following(RpSpineReader *reader, RpAnimation *animation, const RpNode *constraints)
{
  read_constraints(reader, animation, RP_CONSTRAINT_FOLLOW, constraints);
}

/* Meshes */

/* A key leaves out the zeros at either end, so it may start with a y. */
static int
read_shape(RpSpineReader *reader, const RpNode *record, const RpAttachment *mesh)
{
  const RpNode *numbers = rp_node_get(record, "vertices");
  int offset = (int)rp_spine_get_number(reader, record, "offset", 0);
  guint end = offset + rp_node_get_length(numbers);
  GArray *shape;

  if (rp_node_get_length(numbers) == 0)
    return RP_NONE;
  if (offset < 0 || end > 2 * mesh->influences->len)
    rp_skeleton_fail(&reader->guard, _("A key moves vertices that the mesh “%s” does not have"),
                     ((RpSlotEntry *)reader->skeleton->entries->pdata[mesh->entry])->name);
  if (!rp_skeleton_spend(&reader->guard, end))
    return RP_NONE;
  shape = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(double)), end + end % 2);
  for (guint i = offset; i < end; i++)
    g_array_index(shape, double, i) =
        rp_spine_as_number(reader, rp_node_get_nth(numbers, i - offset), 0) * (i % 2 ? -1 : 1);
  return rp_skeleton_take_shape(reader->skeleton, shape);
}

static void
read_shapes(RpSpineReader *reader, RpAnimation *animation, int mesh, const RpNode *records)
{
  RpKeyChannel *channel = rp_animation_add_channel(animation, RP_CHANNEL_SHAPE, mesh, 0);

  for (guint i = 0; i < rp_node_get_length(records); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    RpKeyframe *key = rp_channel_add_key(channel, get_time(reader, record), 0);
    RpKeyframe next = { get_time(reader, rp_node_get_nth(records, i + 1)), 1 };

    if (i + 1 < rp_node_get_length(records))
      read_curve(reader, record, 0, (Scale){ 0, 1 }, key, &next);
    key->value = read_shape(reader, record, reader->skeleton->attachments->pdata[mesh]);
  }
}

/* Before version 4.1 an attachment has only a list of shapes. */
static void
read_attachment(RpSpineReader *reader, RpAnimation *animation, int attachment,
                const RpNode *timelines)
{
  if (rp_node_get_kind(timelines) == RP_NODE_LIST)
    read_shapes(reader, animation, attachment, timelines);
  for (guint i = 0; rp_node_get_key(timelines, i) != NULL; i++) {
    const char *name = rp_node_get_key(timelines, i);

    if (g_str_equal(name, "deform"))
      read_shapes(reader, animation, attachment, rp_node_get_nth(timelines, i));
    else if (g_str_equal(name, "sequence"))
      rp_spine_read_sequence_keys(reader, animation,
                                  reader->skeleton->attachments->pdata[attachment],
                                  rp_node_get_nth(timelines, i));
    else
      rp_spine_note_unknown(reader, name);
  }
}

/* Paths, boxes and clippings have an entry, and may have keys, but are no attachments here. */
static void
read_slot_attachments(RpSpineReader *reader, RpAnimation *animation, int skin, int slot,
                      const RpNode *attachments)
{
  for (guint i = 0; rp_node_get_key(attachments, i) != NULL && reader->guard.error == NULL; i++) {
    const char *name = rp_node_get_key(attachments, i);
    int entry = rp_skeleton_find_entry(reader->skeleton, slot, name);
    int attachment = rp_skeleton_find_attachment(reader->skeleton, skin, entry);

    if (entry == RP_NONE || skin == RP_NONE)
      rp_skeleton_fail(&reader->guard, _("There is no mesh called “%s”"), name);
    else if (attachment != RP_NONE)
      read_attachment(reader, animation, attachment, rp_node_get_nth(attachments, i));
  }
}

static void
read_skins(RpSpineReader *reader, RpAnimation *animation, const RpNode *skins)
{
  for (guint i = 0; rp_node_get_key(skins, i) != NULL; i++) {
    int skin = rp_skeleton_find_skin(reader->skeleton, rp_node_get_key(skins, i));
    const RpNode *slots = rp_node_get_nth(skins, i);

    for (guint j = 0; j < rp_node_get_length(slots); j++)
      read_slot_attachments(reader, animation, skin,
                            rp_spine_find_slot(reader, rp_node_get_key(slots, j)),
                            rp_node_get_nth(slots, j));
  }
}

/* Draw order and events */

static int
read_order(RpSpineReader *reader, const RpNode *offsets)
{
  guint count = rp_node_get_length(offsets);
  int n_slots = (int)reader->skeleton->slots->len;
  g_autofree int *shifts = g_new(int, 2 * (gsize)count);
  GArray *order;

  for (gsize i = 0; i < count; i++) {
    const RpNode *offset = rp_node_get_nth(offsets, i);

    shifts[2 * i] = rp_spine_find_slot(reader, rp_spine_get_text(offset, "slot"));
    shifts[2 * i + 1] = (int)rp_spine_get_number(reader, offset, "offset", 0);
  }
  if (count == 0 || !rp_skeleton_spend(&reader->guard, n_slots))
    return RP_NONE;
  order = rp_order_new_shifted(n_slots, shifts, count);
  if (order == NULL)
    rp_skeleton_fail(&reader->guard, _("A draw order does not fit the slots"));
  return order != NULL ? rp_skeleton_take_order(reader->skeleton, order) : RP_NONE;
}

static void
read_orders(RpSpineReader *reader, RpAnimation *animation, const RpNode *records)
{
  RpKeyChannel *channel = rp_animation_add_channel(animation, RP_CHANNEL_ORDER, RP_NONE, 0);

  for (guint i = 0; i < rp_node_get_length(records); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    int order = read_order(reader, rp_node_get(record, "offsets"));

    rp_channel_add_key(channel, get_time(reader, record), order)->curve = RP_KEY_HOLD;
  }
}

static void
read_events(RpSpineReader *reader, RpAnimation *animation, const RpNode *records)
{
  for (guint i = 0; i < rp_node_get_length(records); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    const char *name = rp_spine_get_text(record, "name");

    if (name != NULL)
      rp_skeleton_add_event(reader->skeleton, animation, name, get_time(reader, record));
    else
      rp_skeleton_fail(&reader->guard, _("An event has no name"));
  }
}

/* The whole */

/* Sequences build on the keys of slots, so they come later. The last rows are for constraints that
 * have a note already. */
static const struct {
  const char *name;
  void (*read)(RpSpineReader *reader, RpAnimation *animation, const RpNode *part);
} parts[] = {
  { "bones", read_bones },
  { "slots", read_slots },
  { "ik", read_reaching },
  { "transform", read_following },
  { "attachments", read_skins },
  { "deform", read_skins },
  { "ffd", read_skins },
  { "drawOrder", read_orders },
  { "draworder", read_orders },
  { "events", read_events },
  { "path" },
  { "paths" },
  { "physics" },
  { "slider" },
};

static gboolean
is_part(const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (g_str_equal(name, parts[i].name))
      return TRUE;
  }
  return FALSE;
}

/* An animation ends with its last key, even if that is of a kind that is not read. */
static double
find_last_time(const RpNode *node)
{
  double time = fmax(0, rp_node_as_number(rp_node_get(node, "time")));

  for (guint i = 0; i < rp_node_get_length(node); i++)
    time = fmax(time, find_last_time(rp_node_get_nth(node, i)));
  return time;
}

void
rp_spine_read_animation(RpSpineReader *reader, const char *name, const RpNode *record, double fps)
{
  RpAnimation *animation = rp_skeleton_add_animation(reader->skeleton, name);

  animation->duration = find_last_time(record);
  animation->fps = fps;
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (parts[i].read != NULL && rp_node_get_length(rp_node_get(record, parts[i].name)) > 0)
      parts[i].read(reader, animation, rp_node_get(record, parts[i].name));
  }
  for (guint i = 0; rp_node_get_key(record, i) != NULL; i++) {
    if (!is_part(rp_node_get_key(record, i)))
      rp_spine_note_unknown(reader, rp_node_get_key(record, i));
  }
  if (reader->guard.error != NULL)
    g_prefix_error(&reader->guard.error, _("Animation “%s”: "), name);
}
