/* Turns the keys of a Spine sequence, which flips through a series of pictures, into keys that say
 * what its slot shows. */
#include <math.h>

#include "art/skeleton/spine.h"

/* Times in a file have four decimals, so steps drift from the keys that they are meant to meet. */
#define SLACK 0.002
#define KEY_COST (sizeof(RpKeyframe) / sizeof(double))

typedef enum {
  HOLD,
  ONCE,
  LOOP,
  PINGPONG,
  ONCE_REVERSE,
  LOOP_REVERSE,
  PINGPONG_REVERSE,
} Mode;

static const char *const modes[] = {
  "hold", "once", "loop", "pingpong", "onceReverse", "loopReverse", "pingpongReverse", NULL
};

/* Which of @count pictures shows at @step. */
static int
find_picture(Mode mode, int step, int count)
{
  int period = MAX(1, 2 * count - 2);

  if (mode >= ONCE_REVERSE)
    return count - 1 - find_picture(mode - ONCE_REVERSE + ONCE, step, count);
  if (mode == PINGPONG)
    return MIN(step % period, period - step % period);
  return mode == LOOP ? step % count : MIN(step, count - 1);
}

/* Lists each change of picture as a key whose value is that picture's entry. */
static GArray *
list_steps(RpSpineReader *reader, const RpAttachment *attachment, const RpNode *keys, int count,
           double duration)
{
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(RpKeyframe));
  double delay = 0;

  for (guint i = 0; i < rp_node_get_length(keys); i++) {
    const RpNode *key = rp_node_get_nth(keys, i);
    Mode mode = rp_spine_get_choice(reader, key, "mode", modes);
    int first = MAX(0, (int)rp_spine_get_number(reader, key, "index", 0));
    double start = rp_spine_get_number(reader, key, "time", 0);
    double end = rp_spine_get_number(reader, rp_node_get_nth(keys, i + 1), "time", duration);
    double n_steps;

    delay = rp_spine_get_number(reader, key, "delay", delay);
    n_steps = mode != HOLD && delay > 0 ? fmax(1, ceil((end - start - SLACK) / delay)) : 1;
    if (!rp_skeleton_spend(&reader->guard, n_steps * KEY_COST))
      break;
    for (int j = 0; j < n_steps; j++) {
      RpKeyframe step = { start + j * delay,
                          rp_spine_obtain_sequence_entry(reader, attachment->entry,
                                                         find_picture(mode, first + j, count)) };

      g_array_append_val(steps, step);
    }
  }
  return steps;
}

static RpKeyChannel *
obtain_entry_channel(RpAnimation *animation, int slot)
{
  for (guint i = 0; i < animation->channels->len; i++) {
    RpKeyChannel *channel = animation->channels->pdata[i];

    if (channel->kind == RP_CHANNEL_SLOT && channel->target == slot &&
        channel->value == RP_SLOT_ENTRY)
      return channel;
  }
  return rp_animation_add_channel(animation, RP_CHANNEL_SLOT, slot, RP_SLOT_ENTRY);
}

static double
get_time(const GArray *keys, guint index)
{
  return index < keys->len ? g_array_index(keys, RpKeyframe, index).time : INFINITY;
}

/* Wherever @channel, which starts out as @shown, shows @entry, it comes to show @steps. */
static void
merge_steps(RpKeyChannel *channel, double shown, int entry, const GArray *steps)
{
  g_autoptr(GArray) own = g_array_copy(channel->keys);
  double picture = entry;

  g_array_set_size(channel->keys, 0);
  for (guint i = 0, j = 0; i < own->len || j < steps->len;) {
    double time = MIN(get_time(own, i), get_time(steps, j));
    gboolean changes = get_time(own, i) == time;

    if (changes)
      shown = g_array_index(own, RpKeyframe, i++).value;
    if (get_time(steps, j) == time)
      picture = g_array_index(steps, RpKeyframe, j++).value;
    if (changes || shown == entry)
      rp_channel_add_key(channel, time, shown == entry ? picture : shown)->curve = RP_KEY_HOLD;
  }
}

void
rp_spine_read_sequence_keys(RpSpineReader *reader, RpAnimation *animation,
                            const RpAttachment *attachment, const RpNode *keys)
{
  int count = GPOINTER_TO_INT(g_hash_table_lookup(reader->sequences, attachment));
  const RpSlotEntry *entry = reader->skeleton->entries->pdata[attachment->entry];
  const RpBoneSlot *slot = reader->skeleton->slots->pdata[entry->slot];
  g_autoptr(GArray) steps = NULL;
  RpKeyChannel *channel;

  if (count == 0)
    return;
  steps = list_steps(reader, attachment, keys, count, animation->duration);
  channel = obtain_entry_channel(animation, entry->slot);
  if (rp_skeleton_spend(&reader->guard, animation->channels->len + channel->keys->len))
    merge_steps(channel, slot->setup[RP_SLOT_ENTRY], attachment->entry, steps);
}
