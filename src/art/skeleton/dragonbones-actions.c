/* Reads what DragonBones' frames set off: events, and animations of nested armatures. */
#include <glib/gi18n.h>

#include "art/skeleton/dragonbones.h"

typedef enum {
  PLAY = 0,
  EVENT = 10,
  SOUND = 11
} Kind;

static Kind
get_kind(const RpNode *action, Kind usual)
{
  static const char *const names[] = { "play", "frame", "sound", NULL };
  static const Kind kinds[] = { PLAY, EVENT, SOUND };
  int choice = rp_dragon_get_choice(action, "type", names, (int)usual);

  if (rp_node_get(action, "gotoAndPlay") != NULL)
    return PLAY;
  return rp_node_as_text(rp_node_get(action, "type")) != NULL ? kinds[MAX(choice, 0)]
                                                              : (Kind)choice;
}

static const char *
get_name(const RpNode *action)
{
  const char *bare = rp_node_as_text(action);

  return bare != NULL
             ? bare
             : rp_dragon_get_text(action, "gotoAndPlay", rp_dragon_get_text(action, "name", ""));
}

const char *
rp_dragon_get_played(const RpNode *actions)
{
  const char *name = NULL;

  for (guint i = 0; i < rp_node_count_values(actions); i++) {
    const RpNode *action = rp_node_get_value((RpNode *)actions, i);

    if (get_kind(action, PLAY) == PLAY)
      name = get_name(action);
  }
  return name;
}

static void
read_action(RpDragonLap *lap, const RpNode *record, Kind kind, RpDragonAction action)
{
  const RpArmature *armature = lap->armature;
  RpSkeleton *skeleton = armature->reader->skeleton;
  const char *slot = rp_dragon_get_text(record, "slot", NULL);
  const char *bone = rp_dragon_get_text(record, "bone", NULL);

  action.animation = get_name(record);
  action.slot = slot != NULL ? g_hash_table_lookup(armature->slots_by_name, slot) : action.slot;
  action.bone = bone != NULL ? rp_dragon_find(armature->bones, bone) : action.bone;
  if (*action.animation == '\0')
    return;
  if (kind != PLAY)
    rp_skeleton_add_event(skeleton, lap->animation, action.animation, action.time);
  else if (action.slot != NULL || action.bone != RP_NONE)
    g_array_append_val(lap->actions, action);
  else
    rp_skeleton_add_note(skeleton, _("An animation does not go on to another by itself. In a move, "
                                     "play them one after the other."));
  if (kind == SOUND)
    rp_skeleton_add_note(skeleton,
                         _("Its sounds are markers, and are not played. In a move, wait for "
                           "the marker and add a Sound step."));
}

void
rp_dragon_lap_read_actions(RpDragonLap *lap, const RpNode *frame, double time,
                           const RpDragonSlot *slot, int bone)
{
  static const struct {
    const char *key;
    Kind usual;
  } lists[] = {
    { "event", EVENT },  { "sound", SOUND },  { "action", PLAY },
    { "events", EVENT }, { "actions", PLAY },
  };

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
    RpNode *list = rp_node_get(frame, lists[i].key);

    for (guint j = 0;
         j < rp_node_count_values(list) && rp_skeleton_spend(&lap->armature->reader->guard, 10);
         j++) {
      const RpNode *action = rp_node_get_value(list, j);

      read_action(lap, action, get_kind(action, lists[i].usual),
                  (RpDragonAction){ time, slot, bone });
    }
  }
}
