/* Lowers animations. Every curve becomes an easing of evenly spaced samples, and keys that change
 * nothing are left out. */
#include <math.h>

#include "art/skeleton/lowering.h"

/* How many straight pieces stand for a Bezier curve, for each second or part of one. */
#define PIECES_PER_SECOND 16
#define MAX_PIECES 64

/* Lists of numbers, each different. A list is GBytes of its start and then its numbers. */
typedef struct {
  GPtrArray *lists;
  GHashTable *places;
} Series;

typedef struct {
  RpLowering *lowering;
  Series easings, shapes;
} Keyer;

static Series
series_new(void)
{
  return (Series){ g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                   g_hash_table_new(g_bytes_hash, g_bytes_equal) };
}

static int
series_obtain(Series *series, const gint32 *words, gsize count)
{
  g_autoptr(GBytes) list = g_bytes_new(words, count * sizeof(gint32));

  if (!g_hash_table_contains(series->places, list)) {
    g_hash_table_insert(series->places, list, GINT_TO_POINTER(series->lists->len));
    g_ptr_array_add(series->lists, g_bytes_ref(list));
  }
  return GPOINTER_TO_INT(g_hash_table_lookup(series->places, list));
}

/* Adds them to the tables, and frees them. */
static void
series_finish(Series *series, RpLowering *lowering, RpSlice *added)
{
  for (guint i = 0; i < series->lists->len; i++) {
    gsize size;
    const gint32 *words = g_bytes_get_data(series->lists->pdata[i], &size);

    rp_lowering_add(
        lowering, RP_TABLE_SERIES, added,
        &(RpSeriesRecord){ words[0],
                           rp_lowering_add_numbers(lowering, words + 1, size / RP_WORD_SIZE - 1) });
  }
  g_hash_table_unref(series->places);
  g_ptr_array_unref(series->lists);
}

static gint32
count_moments(double seconds)
{
  double moments = isnan(seconds) ? 0 : seconds * RP_MOMENTS_PER_SECOND;

  return (gint32)lround(CLAMP(moments, -RP_MAX_MOMENTS, RP_MAX_MOMENTS));
}

/* The easing of @count @samples, as parts of @whole. */
static int
obtain_easing(Keyer *keyer, const double *samples, guint count, double whole)
{
  g_autofree gint32 *words = g_new0(gint32, count + 1);

  for (guint i = 0; i < count; i++)
    words[i + 1] = rp_lowering_fix(samples[i] / whole);
  return series_obtain(&keyer->easings, words, count + 1);
}

/* Sets the easing of @record to the Bezier curve of @key, which goes @from one value @to another.
 * Returns what that has to be multiplied by, since a curve may leave a value only to come back. */
static double
ease_by_bezier(Keyer *keyer, RpKeyRecord *record, const RpKeyframe *key, double from, double to)
{
  double span = key[1].time - key->time, farthest = 0, whole = to - from;
  const double points[] = { 0,
                            0,
                            (key->handles[0] - key->time) / span,
                            key->handles[1] - from,
                            (key->handles[2] - key->time) / span,
                            key->handles[3] - from,
                            1,
                            whole };
  int n_pieces = (int)MIN(ceil(span) * PIECES_PER_SECOND, MAX_PIECES);
  double samples[MAX_PIECES + 1] = { 0 };

  samples[n_pieces] = whole;
  for (int i = 1; i < n_pieces; i++) {
    samples[i] = rp_bezier_solve(points, (double)i / n_pieces);
    farthest = fmax(farthest, fabs(samples[i]));
  }
  whole = farthest > 100 * fabs(whole) ? farthest : whole;
  if (rp_lowering_fix(whole) != 0)
    record->easing = obtain_easing(keyer, samples, n_pieces + 1, whole);
  return whole;
}

/* The shape @index as it moves @mesh, without the zeros at its ends. */
static int
obtain_shape(Keyer *keyer, const RpAttachment *mesh, int index)
{
  const GArray *shape = index != RP_NONE ? keyer->lowering->skeleton->shapes->pdata[index] : NULL;
  guint count = shape != NULL ? MIN(shape->len, 2 * mesh->influences->len) : 0;
  g_autofree gint32 *words = g_new0(gint32, count + 2);
  guint first = count, end = 0;

  for (guint i = 0; i < count; i++) {
    words[i + 1] = rp_lowering_fix(g_array_index(shape, double, i) *
                                   g_array_index(mesh->influences, RpInfluence, i / 2).weight);
    if (words[i + 1] != 0) {
      first = MIN(first, i / 2 * 2);
      end = i / 2 * 2 + 2;
    }
  }
  if (end == 0)
    return RP_NONE;
  words[first] = (gint32)first / 2;
  return series_obtain(&keyer->shapes, words + first, end - first + 1);
}

static gint32
lower_value(Keyer *keyer, const RpKeyChannel *channel, double value)
{
  if (channel->kind == RP_CHANNEL_SHAPE)
    return obtain_shape(keyer, keyer->lowering->skeleton->attachments->pdata[channel->target],
                        (int)value);
  return channel->kind == RP_CHANNEL_ORDER ? (gint32)value : rp_lowering_fix(value);
}

static gboolean
holds_choices(const RpKeyChannel *channel)
{
  static const int first_choices[RP_N_CHANNEL_KINDS] = {
    [RP_CHANNEL_BONE] = RP_BONE_INHERITS,
    [RP_CHANNEL_SLOT] = RP_SLOT_ENTRY,
    [RP_CHANNEL_CONSTRAINT] = RP_CONSTRAINT_BEND,
    [RP_CHANNEL_SHAPE] = G_MAXINT,
    [RP_CHANNEL_ORDER] = G_MININT,
  };

  return channel->value >= first_choices[channel->kind];
}

/* Has @record, that of @key, get to the @next value. */
static void
lead_on(Keyer *keyer, const RpKeyChannel *channel, const RpKeyframe *key, RpKeyRecord *record,
        gint32 next)
{
  if (key->curve == RP_KEY_HOLD || holds_choices(channel) ||
      count_moments(key[1].time) == record->time)
    return;
  record->change = (gint32)CLAMP((gint64)next - record->value, -G_MAXINT32, G_MAXINT32);
  if (key->curve == RP_KEY_BEZIER && channel->kind != RP_CHANNEL_SHAPE)
    record->change = rp_lowering_fix(ease_by_bezier(keyer, record, key, key->value, key[1].value));
  else if (key->curve == RP_KEY_BEZIER && record->change != 0)
    ease_by_bezier(keyer, record, key, 0, 1);
  else if (key->curve == RP_KEY_SAMPLED && record->change != 0 && key->samples->len >= 2)
    record->easing = obtain_easing(keyer, (double *)key->samples->data, key->samples->len, 1);
}

static RpChannelRecord
aim_channel(const RpLowering *lowering, const RpKeyChannel *channel)
{
  const RpSkeletonRecord *record = &lowering->record;
  int target = channel->target;

  switch (channel->kind) {
  case RP_CHANNEL_BONE:
    return (RpChannelRecord){ .target =
                                  lowering->bones[target] * RP_N_BONE_VALUES + channel->value };
  case RP_CHANNEL_SLOT:
    return (RpChannelRecord){ .target = rp_skeleton_locate_slot(record, target) + channel->value };
  case RP_CHANNEL_CONSTRAINT:
    return (RpChannelRecord){ .target = rp_skeleton_locate_constraint(
                                            record, lowering->constraints[target]) +
                                        channel->value };
  case RP_CHANNEL_SHAPE:
    return (RpChannelRecord){ RP_KEYED_SHAPE, lowering->morphs[target] };
  default:
    return (RpChannelRecord){ RP_KEYED_ORDER };
  }
}

static void
add_channel(Keyer *keyer, const RpKeyChannel *channel, RpSlice *channels)
{
  RpLowering *lowering = keyer->lowering;
  RpChannelRecord record = aim_channel(lowering, channel);
  const RpKeyframe *keys = (RpKeyframe *)channel->keys->data;
  gint32 next = channel->keys->len > 0 ? lower_value(keyer, channel, keys->value) : 0;
  RpKeyRecord last = { .value = record.kind == RP_KEYED_VALUE
                                    ? g_array_index(lowering->tables[RP_TABLE_NUMBER], gint32,
                                                    lowering->record.setup.first + record.target)
                                    : RP_NONE };

  for (guint i = 0; i < channel->keys->len; i++) {
    RpKeyRecord key = { count_moments(keys[i].time), next, 0, RP_NONE };

    if (i + 1 < channel->keys->len) {
      next = lower_value(keyer, channel, keys[i + 1].value);
      lead_on(keyer, channel, &keys[i], &key, next);
    }
    if (last.change != 0 || key.change != 0 || key.value != last.value)
      rp_lowering_add(lowering, RP_TABLE_KEY, &record.keys, &key);
    last = key;
  }
  if (record.keys.count > 0)
    rp_lowering_add(lowering, RP_TABLE_CHANNEL, channels, &record);
}

static void
add_animation(Keyer *keyer, const RpAnimation *animation)
{
  RpLowering *lowering = keyer->lowering;
  RpAnimationRecord record = { rp_lowering_add_name(lowering, animation->name),
                               count_moments(animation->duration) };

  for (guint i = 0; i < animation->channels->len; i++)
    add_channel(keyer, animation->channels->pdata[i], &record.channels);
  for (guint i = 0; i < animation->insets->len; i++) {
    const RpInset *inset = &g_array_index(animation->insets, RpInset, i);

    rp_lowering_add(lowering, RP_TABLE_INSET, &record.insets,
                    &(RpInsetRecord){ inset->animation, count_moments(MAX(inset->from, 0)),
                                      count_moments(MAX(inset->until, 0)),
                                      count_moments(inset->start),
                                      rp_lowering_fix(CLAMP(inset->speed, 0, 100)),
                                      !!inset->runs_on, CLAMP(inset->plays, 0, RP_MAX_COUNT) });
  }
  rp_lowering_add(lowering, RP_TABLE_ANIMATION, &lowering->record.animations, &record);
}

void
rp_lowering_add_animations(RpLowering *lowering)
{
  const RpSkeleton *skeleton = lowering->skeleton;
  Keyer keyer = { lowering, series_new(), series_new() };

  for (guint i = 0; i < skeleton->animations->len; i++)
    add_animation(&keyer, skeleton->animations->pdata[i]);
  series_finish(&keyer.easings, lowering, &lowering->record.easings);
  series_finish(&keyer.shapes, lowering, &lowering->record.shapes);
  for (guint i = 0; i < skeleton->orders->len; i++) {
    const GArray *order = skeleton->orders->pdata[i];

    rp_lowering_add(lowering, RP_TABLE_SERIES, &lowering->record.orders,
                    &(RpSeriesRecord){
                        0, rp_lowering_add_numbers(lowering, (gint32 *)order->data, order->len) });
  }
}
