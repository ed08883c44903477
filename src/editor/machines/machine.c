#include "editor/machines/machine.h"

#include <math.h>

#include "model/fields/types.h"

char *
rp_machine_dup_path(RpSession *session)
{
  return rp_session_dup_open_path(session, "machines");
}

RpNode *
rp_machine_get_open(RpSession *session)
{
  g_autofree char *path = rp_machine_dup_path(session);

  return path != NULL ? rp_path_lookup(rp_session_get_root(session), path) : NULL;
}

int
rp_machine_get_selected_state(RpSession *session)
{
  g_auto(GStrv) keys = rp_path_split(rp_session_get_selection(session));

  if (g_strv_length(keys) < 4 || !g_str_equal(keys[2], "states"))
    return -1;
  return rp_node_find_key(rp_node_get(rp_machine_get_open(session), "states"), keys[3]);
}

char *
rp_machine_dup_state_path(RpSession *session, int index)
{
  g_autofree char *path = rp_machine_dup_path(session);
  const char *name = rp_node_get_key(rp_node_get(rp_machine_get_open(session), "states"), index);

  return name != NULL ? rp_path_join(path, "states", name, NULL) : NULL;
}

RpNode *
rp_machine_new_place(double x, double y)
{
  return rp_node_new_point((int)round(CLAMP(x, -RP_MAX_PIXELS, RP_MAX_PIXELS)),
                           (int)round(CLAMP(y, -RP_MAX_PIXELS, RP_MAX_PIXELS)));
}

const char *
rp_machine_find_for_actor(const RpPlayback *playback, int actor)
{
  RpNode *characters = rp_node_get(rp_playback_get_root(playback), "characters");
  RpActorView view;

  if (!rp_run_view_actor(rp_playback_get_run(playback), actor, 0, &view))
    return NULL;
  return rp_node_get_text(rp_node_get(characters, view.character), "machine");
}

static int
find_actor(RpPlayer *player, const char *machine)
{
  const RpPlayback *playback = rp_player_get_playback(player);

  if (g_strcmp0(rp_machine_find_for_actor(playback, rp_player_get_watched(player)), machine) == 0)
    return rp_player_get_watched(player);
  for (int actor = 0; actor < rp_run_count_actors(rp_playback_get_run(playback)); actor++) {
    if (g_strcmp0(rp_machine_find_for_actor(playback, actor), machine) == 0)
      return actor;
  }
  return RP_NONE;
}

RpMachineActivity
rp_machine_get_activity(RpSession *session)
{
  RpPlayer *player = rp_session_get_player(session);
  const RpPlayback *playback = rp_player_get_playback(player);
  const RpRun *run = rp_playback_get_run(playback);
  g_autofree char *path = rp_machine_dup_path(session);
  g_autofree char *name = path != NULL ? rp_path_get_leaf(path) : NULL;
  g_autofree char *list_path = NULL;
  const char *row_path = NULL;
  const RpEvent *entry;
  RpActorView view;

  if (name == NULL ||
      !rp_run_view_actor(run, find_actor(player, name), rp_player_get_tick(player), &view))
    return (RpMachineActivity){ .row = -1 };
  entry = rp_run_get_event(run, view.state_event);
  if (entry != NULL)
    row_path = rp_build_get_row_path(rp_playback_get_build(playback), entry->row);
  if (row_path == NULL)
    return (RpMachineActivity){ view.name, view.state, -1 };
  list_path = rp_path_join(path, "transitions", NULL);
  return (RpMachineActivity){ view.name, view.state, rp_path_get_row(row_path, list_path),
                              entry->from };
}

int
rp_machine_find_live_state(RpSession *session)
{
  return rp_node_find_key(rp_node_get(rp_machine_get_open(session), "states"),
                          rp_machine_get_activity(session).state);
}
