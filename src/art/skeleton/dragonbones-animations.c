/* Reads DragonBones' animations, and works out from their keys what nested armatures play when. */
#include <glib/gi18n.h>
#include <math.h>

#include "art/skeleton/dragonbones.h"

/* The most events that an animation has by playing several times. */
#define MAX_REPEATED_EVENTS 1000

/* What the armature in one slot is doing, as a lap goes on. */
typedef struct {
  RpDragonLap *lap;
  const RpDragonSlot *slot;
  const RpDragonDisplay *display; /* or NULL */
  const RpNode *playing;          /* or NULL */
  double since;
  gboolean fades_in; /* so that it waits at its start for as long as it says */
  gboolean has_changed;
} Nest;

static int add_lap(RpArmature *armature, const RpNode *record, const char *name, int plays,
                   gboolean *leads_back);

static int
count_plays(const RpNode *animation)
{
  return (int)MAX(rp_dragon_get_number(animation, "playTimes", 1), 0);
}

static const RpNode *
find_animation(const RpArmature *armature, const char *name)
{
  return name != NULL ? g_hash_table_lookup(armature->animations, name) : NULL;
}

/* Adds what has played so far as an inset, which ends at @time. */
static void
finish(const Nest *nest, double time)
{
  RpArmature *nested = nest->display != NULL ? nest->display->nested : NULL;
  double wait = nest->fades_in ? rp_dragon_get_number(nest->playing, "fadeInTime", 0) : 0;
  RpInset inset = { .from = nest->since,
                    .until = time,
                    .start = nest->since + MAX(wait, 0),
                    .speed = 1,
                    .runs_on = !nest->has_changed || nest->lap->plays == 1,
                    .plays = count_plays(nest->playing) };

  if (nest->playing == NULL || time <= nest->since)
    return;
  if (wait > 0)
    rp_skeleton_add_note(nested->reader->skeleton,
                         _("A nested armature cuts to its next animation, and holds that still "
                           "for its fade-in time. Set that time to 0, and key the change."));
  if (!g_hash_table_contains(nested->laps, nest->playing))
    g_hash_table_insert(nested->laps, (gpointer)nest->playing,
                        GINT_TO_POINTER(add_lap(nested, nest->playing, NULL, inset.plays, NULL)));
  inset.animation = GPOINTER_TO_INT(g_hash_table_lookup(nested->laps, nest->playing));
  g_array_append_val(nest->lap->animation->insets, inset);
}

/* Has the slot show @entry. An armature that appears starts on its own. */
static void
show(Nest *nest, double entry)
{
  const GArray *displays = nest->slot->displays;
  const RpArmature *nested;

  nest->display = NULL;
  nest->playing = NULL;
  rp_skeleton_spend(&nest->lap->armature->reader->guard, displays->len);
  for (guint i = 0; i < displays->len; i++) {
    if (g_array_index(displays, RpDragonDisplay, i).entry == entry)
      nest->display = &g_array_index(displays, RpDragonDisplay, i);
  }
  nested = nest->display != NULL ? nest->display->nested : NULL;
  if (nested == NULL)
    return;
  nest->playing = find_animation(nested, nest->display->start);
  nest->fades_in = nest->playing != NULL;
  if (nest->display->start == NULL)
    nest->playing =
        find_animation(nested, rp_dragon_get_played(rp_node_get(nested->record, "defaultActions")));
  if (nest->display->start == NULL && nest->playing == NULL)
    nest->playing = rp_node_get_nth(rp_node_get(nested->record, "animation"), 0);
}

static void
start_over(Nest *nest, double time)
{
  nest->has_changed = TRUE;
  finish(nest, time);
  nest->since = time;
}

static void
take_key(Nest *nest, const RpKeyframe *key)
{
  if (key->value == (nest->display != NULL ? nest->display->entry : RP_NONE))
    return;
  start_over(nest, key->time);
  show(nest, key->value);
}

/* The animation called @name of the armature that shows, or NULL. */
static const RpNode *
find_shown(const Nest *nest, const char *name)
{
  return nest->display != NULL && nest->display->nested != NULL
             ? find_animation(nest->display->nested, name)
             : NULL;
}

static void
take_action(Nest *nest, const RpDragonAction *action, int bone)
{
  gboolean is_meant = action->slot != NULL ? action->slot == nest->slot : action->bone == bone;
  const RpNode *animation = is_meant ? find_shown(nest, action->animation) : NULL;

  if (animation == NULL)
    return;
  start_over(nest, action->time);
  nest->playing = animation;
  nest->fades_in = TRUE;
}

/* An armature that shows at the start joins in, if it has an animation of the same name. At any one
 * time, a key comes before an action. */
static void
follow_slot(RpDragonLap *lap, const RpDragonSlot *slot)
{
  const RpBoneSlot *own = lap->armature->reader->skeleton->slots->pdata[slot->index];
  const RpKeyChannel *channel = g_hash_table_lookup(lap->displays, slot);
  guint n_keys = channel != NULL ? channel->keys->len : 0, next = 0;
  const RpKeyframe *keys = channel != NULL ? (RpKeyframe *)channel->keys->data : NULL;
  Nest nest = { lap, slot };
  const RpNode *namesake;

  show(&nest, own->setup[RP_SLOT_ENTRY]);
  namesake = find_shown(&nest, rp_dragon_get_text(lap->record, "name", "default"));
  nest.playing = namesake != NULL ? namesake : nest.playing;
  nest.fades_in |= namesake != NULL;
  for (guint i = 0; i <= lap->actions->len && rp_skeleton_spend(&lap->armature->reader->guard, 1);
       i++) {
    const RpDragonAction *action =
        i < lap->actions->len ? &g_array_index(lap->actions, RpDragonAction, i) : NULL;

    while (next < n_keys && (action == NULL || keys[next].time <= action->time) &&
           lap->armature->reader->guard.error == NULL)
      take_key(&nest, &keys[next++]);
    if (action != NULL)
      take_action(&nest, action, own->bone);
  }
  finish(&nest, INFINITY);
}

static int
compare_actions(gconstpointer a, gconstpointer b)
{
  double first = ((const RpDragonAction *)a)->time, second = ((const RpDragonAction *)b)->time;

  return (first > second) - (first < second);
}

static void
read_own_frames(RpDragonLap *lap)
{
  const RpNode *frames = rp_node_get(lap->record, "frame");
  double start = 0;

  for (guint i = 0;
       i < rp_node_get_length(frames) && rp_skeleton_spend(&lap->armature->reader->guard, 1); i++) {
    rp_dragon_lap_read_actions(lap, rp_node_get_nth(frames, i), start / lap->animation->fps, NULL,
                               RP_NONE);
    start += rp_dragon_get_number(rp_node_get_nth(frames, i), "duration", 1);
  }
}

/* Adds one pass through the animation in @record, as one of so many @plays, and returns its index.
 * @leads_back may be NULL. */
static int
add_lap(RpArmature *armature, const RpNode *record, const char *name, int plays,
        gboolean *leads_back)
{
  RpSkeleton *skeleton = armature->reader->skeleton;
  int index = (int)skeleton->animations->len;
  double scale = rp_dragon_get_number(record, "scale", 1);
  g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(RpDragonAction));
  g_autoptr(GHashTable) displays = g_hash_table_new(NULL, NULL);
  RpDragonLap lap = { armature,
                      record,
                      rp_skeleton_add_animation(skeleton, name),
                      (int)rp_dragon_get_number(record, "duration", 0),
                      plays,
                      actions,
                      displays };

  lap.animation->fps = armature->fps / (scale > 0 ? scale : 1);
  lap.animation->duration = lap.n_frames / lap.animation->fps;
  lap.animation->loops = lap.plays == 0;
  read_own_frames(&lap);
  rp_dragon_lap_read_timelines(&lap);
  g_array_sort(actions, compare_actions);
  for (guint i = 0; i < armature->slots->len && rp_skeleton_spend(&armature->reader->guard, 1);
       i++) {
    const RpDragonSlot *slot = armature->slots->pdata[i];

    if (slot->end > slot->index + 1)
      follow_slot(&lap, slot);
  }
  if (leads_back != NULL)
    *leads_back = lap.leads_back;
  return index;
}

/* An animation that plays several times is one long one, with a pass as its inset. The last pass
 * does not lead back to the start. */
static void
add_repeated(RpArmature *armature, const RpNode *record, const char *name)
{
  RpSkeleton *skeleton = armature->reader->skeleton;
  int plays = count_plays(record);
  gboolean leads_back;
  RpInset inset = { add_lap(armature, record, NULL, plays, &leads_back), .until = INFINITY,
                    .speed = 1, .runs_on = TRUE, .plays = plays };
  const RpAnimation *lap = skeleton->animations->pdata[inset.animation];
  RpAnimation *whole = rp_skeleton_add_animation(skeleton, name);

  whole->fps = lap->fps;
  whole->duration = lap->duration * inset.plays;
  whole->loops = FALSE;
  if (leads_back) {
    RpInset last = inset;

    last.animation = add_lap(armature, record, NULL, 1, NULL);
    last.from = last.start = inset.until = whole->duration - lap->duration;
    last.plays = 1;
    g_array_append_val(whole->insets, last);
  }
  g_array_append_val(whole->insets, inset);
  for (guint i = 0; i < MIN((gint64)lap->events->len * inset.plays, MAX_REPEATED_EVENTS); i++) {
    const RpAnimationEvent *event =
        &g_array_index(lap->events, RpAnimationEvent, i % lap->events->len);
    guint pass = i / lap->events->len;

    rp_skeleton_add_event(skeleton, whole, event->name, event->time + pass * lap->duration);
  }
}

void
rp_armature_read_animations(RpArmature *armature)
{
  const RpNode *records = rp_node_get(armature->record, "animation");

  for (guint i = 0;
       i < rp_node_get_length(records) && rp_skeleton_spend(&armature->reader->guard, 100); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    const char *name = rp_dragon_get_text(record, "name", "default");

    if (find_animation(armature, name) != record)
      continue;
    if (count_plays(record) > 1)
      add_repeated(armature, record, name);
    else
      add_lap(armature, record, name, count_plays(record), NULL);
  }
}
