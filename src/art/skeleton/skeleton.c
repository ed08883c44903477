#include "art/skeleton/skeleton.h"

#include <math.h>

#define DEFAULT_FPS 30
#define BEZIER_HALVINGS 17

/* The sorts of things that are found by name. */
typedef enum {
  BONE,
  SLOT,
  SKIN,
  ENTRY,
  ATTACHMENT,
  CONSTRAINT,
  ANIMATION,
  NOTE
} Sort;

static void
free_attachment(gpointer data)
{
  RpAttachment *attachment = data;

  g_array_unref(attachment->uvs);
  g_array_unref(attachment->triangles);
  g_array_unref(attachment->influences);
  g_free(attachment);
}

static void
free_constraint(gpointer constraint)
{
  g_array_unref(((RpConstraint *)constraint)->bones);
  g_free(constraint);
}

static void
clear_key(gpointer key)
{
  g_clear_pointer(&((RpKeyframe *)key)->samples, g_array_unref);
}

static void
free_channel(gpointer channel)
{
  g_array_unref(((RpKeyChannel *)channel)->keys);
  g_free(channel);
}

static void
free_animation(gpointer data)
{
  RpAnimation *animation = data;

  g_ptr_array_unref(animation->channels);
  g_array_unref(animation->events);
  g_array_unref(animation->insets);
  g_free(animation);
}

RpSkeleton *
rp_skeleton_new(const char *name)
{
  RpSkeleton *skeleton = g_new0(RpSkeleton, 1);

  skeleton->strings = g_string_chunk_new(1024);
  skeleton->indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  skeleton->name = g_string_chunk_insert(skeleton->strings, name);
  skeleton->bones = g_ptr_array_new_with_free_func(g_free);
  skeleton->slots = g_ptr_array_new_with_free_func(g_free);
  skeleton->entries = g_ptr_array_new_with_free_func(g_free);
  skeleton->skins = g_ptr_array_new();
  skeleton->attachments = g_ptr_array_new_with_free_func(free_attachment);
  skeleton->constraints = g_ptr_array_new_with_free_func(free_constraint);
  skeleton->animations = g_ptr_array_new_with_free_func(free_animation);
  skeleton->shapes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  skeleton->orders = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  skeleton->notes = g_ptr_array_new();
  rp_skeleton_obtain_skin(skeleton, "default");
  return skeleton;
}

void
rp_skeleton_free(RpSkeleton *skeleton)
{
  GPtrArray *lists[] = { skeleton->bones,      skeleton->slots,       skeleton->entries,
                         skeleton->skins,      skeleton->attachments, skeleton->constraints,
                         skeleton->animations, skeleton->shapes,      skeleton->orders,
                         skeleton->notes };

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    g_ptr_array_unref(lists[i]);
  g_hash_table_unref(skeleton->indices);
  g_string_chunk_free(skeleton->strings);
  g_free(skeleton);
}

/* Names of one @sort are told apart by a @scope too, such as an entry's slot. */
static char *
make_key(Sort sort, int scope, const char *name)
{
  return g_strdup_printf("%d %d %s", sort, scope, name);
}

static int
find(const RpSkeleton *skeleton, Sort sort, int scope, const char *name)
{
  g_autofree char *key = name != NULL ? make_key(sort, scope, name) : NULL;

  return key != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(skeleton->indices, key)) - 1 : RP_NONE;
}

/* Gives @name to what will next be added to @list, and returns the skeleton's copy of it. */
static char *
name_next(RpSkeleton *skeleton, const GPtrArray *list, Sort sort, int scope, const char *name)
{
  if (name == NULL)
    return NULL;
  if (find(skeleton, sort, scope, name) == RP_NONE)
    g_hash_table_insert(skeleton->indices, make_key(sort, scope, name),
                        GINT_TO_POINTER(list->len + 1));
  return g_string_chunk_insert(skeleton->strings, name);
}

static gpointer
add_copy(GPtrArray *list, gconstpointer thing, gsize size)
{
  g_ptr_array_add(list, g_memdup2(thing, size));
  return list->pdata[list->len - 1];
}

RpBone *
rp_skeleton_add_bone(RpSkeleton *skeleton, const char *name)
{
  RpBone bone = { .name = name_next(skeleton, skeleton->bones, BONE, 0, name ? name : ""),
                  .parent = RP_NONE,
                  .setup = { [RP_BONE_SCALE_X] = 1, [RP_BONE_SCALE_Y] = 1 } };

  return add_copy(skeleton->bones, &bone, sizeof bone);
}

RpBoneSlot *
rp_skeleton_add_slot(RpSkeleton *skeleton, const char *name, int bone)
{
  RpBoneSlot slot = { .name = name_next(skeleton, skeleton->slots, SLOT, 0, name ? name : ""),
                      .bone = bone,
                      .setup = { 1, 1, 1, 1, [RP_SLOT_ENTRY] = RP_NONE },
                      .holder = RP_NONE };

  return add_copy(skeleton->slots, &slot, sizeof slot);
}

RpAttachment *
rp_skeleton_add_attachment(RpSkeleton *skeleton, int skin, int entry, int frame)
{
  g_autofree char *name = g_strdup_printf("%d", entry);
  RpAttachment attachment = { .skin = skin,
                              .entry = entry,
                              .frame = frame,
                              .color = { 1, 1, 1, 1 },
                              .place = { .a = 1, .d = 1 },
                              .uvs = g_array_new(FALSE, TRUE, sizeof(double)),
                              .triangles = g_array_new(FALSE, TRUE, sizeof(int)),
                              .influences = g_array_new(FALSE, TRUE, sizeof(RpInfluence)),
                              .deformer = skeleton->attachments->len };

  name_next(skeleton, skeleton->attachments, ATTACHMENT, skin, name);
  return add_copy(skeleton->attachments, &attachment, sizeof attachment);
}

RpConstraint *
rp_skeleton_add_constraint(RpSkeleton *skeleton, const char *name, RpConstraintKind kind)
{
  RpConstraint constraint = {
    .name = name_next(skeleton, skeleton->constraints, CONSTRAINT, kind, name ? name : ""),
    .kind = kind,
    .target = RP_NONE,
    .bones = g_array_new(FALSE, TRUE, sizeof(int)),
    .setup = { 1, 1, 1, 1, 1, 1, [RP_CONSTRAINT_BEND] = 1 },
  };

  return add_copy(skeleton->constraints, &constraint, sizeof constraint);
}

RpAnimation *
rp_skeleton_add_animation(RpSkeleton *skeleton, const char *name)
{
  RpAnimation animation = { .name = name_next(skeleton, skeleton->animations, ANIMATION, 0, name),
                            .fps = DEFAULT_FPS,
                            .loops = RP_NONE,
                            .channels = g_ptr_array_new_with_free_func(free_channel),
                            .events = g_array_new(FALSE, TRUE, sizeof(RpAnimationEvent)),
                            .insets = g_array_new(FALSE, TRUE, sizeof(RpInset)) };

  return add_copy(skeleton->animations, &animation, sizeof animation);
}

void
rp_skeleton_add_event(RpSkeleton *skeleton, RpAnimation *animation, const char *name, double time)
{
  RpAnimationEvent event = { g_string_chunk_insert_const(skeleton->strings, name), time };

  g_array_append_val(animation->events, event);
}

/* The index of @name in @list, which is one of names alone. */
static int
obtain_name(RpSkeleton *skeleton, GPtrArray *list, Sort sort, const char *name)
{
  if (find(skeleton, sort, 0, name) == RP_NONE)
    g_ptr_array_add(list, name_next(skeleton, list, sort, 0, name));
  return find(skeleton, sort, 0, name);
}

void
rp_skeleton_add_note(RpSkeleton *skeleton, const char *format, ...)
{
  g_autofree char *note = NULL;
  va_list arguments;

  va_start(arguments, format);
  note = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  obtain_name(skeleton, skeleton->notes, NOTE, note);
}

int
rp_skeleton_obtain_skin(RpSkeleton *skeleton, const char *name)
{
  return name != NULL ? obtain_name(skeleton, skeleton->skins, SKIN, name) : 0;
}

int
rp_skeleton_obtain_entry(RpSkeleton *skeleton, int slot, const char *name)
{
  if (name != NULL && find(skeleton, ENTRY, slot, name) == RP_NONE) {
    RpSlotEntry entry = { name_next(skeleton, skeleton->entries, ENTRY, slot, name), slot };

    add_copy(skeleton->entries, &entry, sizeof entry);
  }
  return find(skeleton, ENTRY, slot, name);
}

int
rp_skeleton_take_shape(RpSkeleton *skeleton, GArray *shape)
{
  g_ptr_array_add(skeleton->shapes, shape);
  return skeleton->shapes->len - 1;
}

int
rp_skeleton_take_order(RpSkeleton *skeleton, GArray *order)
{
  g_ptr_array_add(skeleton->orders, order);
  return skeleton->orders->len - 1;
}

GArray *
rp_order_new_shifted(int n_slots, const int *shifts, guint n_shifts)
{
  g_autoptr(GArray) order = g_array_sized_new(FALSE, FALSE, sizeof(int), n_slots);
  g_autofree gboolean *is_moved = g_new0(gboolean, n_slots);
  int *places = (int *)g_array_set_size(order, n_slots)->data;

  for (int i = 0; i < n_slots; i++)
    places[i] = RP_NONE;
  for (guint i = 0; i < n_shifts; i++) {
    int slot = shifts[2 * i];
    gint64 place = (gint64)slot + shifts[2 * i + 1];

    if (slot < 0 || slot >= n_slots || place < 0 || place >= n_slots || is_moved[slot] ||
        places[place] != RP_NONE)
      return NULL;
    places[place] = slot;
    is_moved[slot] = TRUE;
  }
  for (int slot = 0, place = 0; slot < n_slots; slot++) {
    while (!is_moved[slot] && places[place] != RP_NONE)
      place++;
    if (!is_moved[slot])
      places[place] = slot;
  }
  return g_steal_pointer(&order);
}

static void
share_array(GArray **array, GArray *source)
{
  g_array_ref(source);
  g_array_unref(*array);
  *array = source;
}

void
rp_attachment_share_mesh(RpAttachment *attachment, const RpAttachment *source)
{
  share_array(&attachment->uvs, source->uvs);
  share_array(&attachment->triangles, source->triangles);
  share_array(&attachment->influences, source->influences);
}

RpKeyChannel *
rp_animation_add_channel(RpAnimation *animation, RpChannelKind kind, int target, int value)
{
  RpKeyChannel channel = { kind, target, value, g_array_new(FALSE, TRUE, sizeof(RpKeyframe)) };

  g_array_set_clear_func(channel.keys, clear_key);
  return add_copy(animation->channels, &channel, sizeof channel);
}

RpKeyframe *
rp_channel_add_key(RpKeyChannel *channel, double time, double value)
{
  RpKeyframe key = { .time = time, .value = value };

  g_array_append_val(channel->keys, key);
  return &g_array_index(channel->keys, RpKeyframe, channel->keys->len - 1);
}

int
rp_skeleton_find_bone(const RpSkeleton *skeleton, const char *name)
{
  return find(skeleton, BONE, 0, name);
}

int
rp_skeleton_find_slot(const RpSkeleton *skeleton, const char *name)
{
  return find(skeleton, SLOT, 0, name);
}

int
rp_skeleton_find_skin(const RpSkeleton *skeleton, const char *name)
{
  return find(skeleton, SKIN, 0, name);
}

int
rp_skeleton_find_entry(const RpSkeleton *skeleton, int slot, const char *name)
{
  return find(skeleton, ENTRY, slot, name);
}

int
rp_skeleton_find_constraint(const RpSkeleton *skeleton, RpConstraintKind kind, const char *name)
{
  return find(skeleton, CONSTRAINT, kind, name);
}

int
rp_skeleton_find_animation(const RpSkeleton *skeleton, const char *name)
{
  return find(skeleton, ANIMATION, 0, name);
}

int
rp_skeleton_find_attachment(const RpSkeleton *skeleton, int skin, int entry)
{
  g_autofree char *name = g_strdup_printf("%d", entry);

  return find(skeleton, ATTACHMENT, skin, name);
}

RpAffine
rp_affine_from_values(const double *values)
{
  double along = (values[RP_BONE_ANGLE] + values[RP_BONE_SHEAR_X]) * G_PI / 180;
  double across = (values[RP_BONE_ANGLE] + values[RP_BONE_SHEAR_Y]) * G_PI / 180;

  return (RpAffine){ cos(along) * values[RP_BONE_SCALE_X],
                     sin(along) * values[RP_BONE_SCALE_X],
                     -sin(across) * values[RP_BONE_SCALE_Y],
                     cos(across) * values[RP_BONE_SCALE_Y],
                     values[RP_BONE_X],
                     values[RP_BONE_Y] };
}

RpAffine
rp_affine_multiply(RpAffine outer, RpAffine inner)
{
  return (RpAffine){ outer.a * inner.a + outer.c * inner.b,
                     outer.b * inner.a + outer.d * inner.b,
                     outer.a * inner.c + outer.c * inner.d,
                     outer.b * inner.c + outer.d * inner.d,
                     outer.a * inner.tx + outer.c * inner.ty + outer.tx,
                     outer.b * inner.tx + outer.d * inner.ty + outer.ty };
}

/* One coordinate of a curve, whose values for it are every other one of @values. */
static double
evaluate_bezier(const double *values, double t)
{
  double rest = 1 - t;

  return rest * rest * (rest * values[0] + 3 * t * values[2]) +
         t * t * (3 * rest * values[4] + t * values[6]);
}

double
rp_bezier_solve(const double *points, double x)
{
  double t = 0.5, step = 0.25;

  for (int i = 0; i < BEZIER_HALVINGS; i++) {
    t += evaluate_bezier(points, t) < x ? step : -step;
    step /= 2;
  }
  return evaluate_bezier(points + 1, t);
}
