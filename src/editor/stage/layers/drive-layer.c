/* The tool that drives the watched actor with the keys, and records a take. */
#include <glib/gi18n.h>

#include "editor/arena/take.h"
#include "editor/stage/layer.h"
#include "editor/stage/options.h"

/* How long a key waits for a second one that would make a diagonal of it. */
#define CHORD_MS 50

typedef struct {
  const RpSight *sight;
  RpTake *take;
  RpSteering steering;
  guint chord_timeout;
  gboolean is_updating; /* the take's own edits and seeks come back as updates */
} Drive;

static void
clear(gpointer state)
{
  Drive *drive = state;

  g_clear_handle_id(&drive->chord_timeout, g_source_remove);
  g_clear_pointer(&drive->take, rp_take_free);
}

static void
stop(Drive *drive)
{
  g_clear_handle_id(&drive->chord_timeout, g_source_remove);
  if (drive->take)
    rp_take_finish(g_steal_pointer(&drive->take), &drive->steering);
  drive->steering = (RpSteering){ 0 };
}

static void
drive_on(Drive *drive, const RpSight *sight)
{
  int actor = MAX(rp_player_get_watched(sight->player), 0);

  if (!drive->take && rp_sight_can_walk(sight) && rp_player_is_current(sight->player))
    drive->take = rp_take_new(sight->session, rp_run_get_actor_name(sight->run, actor));
  if (!rp_sight_can_walk(sight) || (drive->take && !rp_take_is_undisturbed(drive->take))) {
    rp_stage_drop_tool(sight->session);
  } else if (drive->take && !rp_take_has_driver(drive->take)) {
    rp_session_tell(sight->session, _("An actor that is dead or off the stage cannot be driven"));
    rp_stage_drop_tool(sight->session);
  } else if (drive->take && !drive->chord_timeout) {
    rp_take_advance(drive->take, &drive->steering);
  }
}

static void
update(gpointer state, const RpSight *sight)
{
  Drive *drive = state;

  if (drive->is_updating)
    return;
  drive->sight = sight;
  drive->is_updating = TRUE;
  if (rp_stage_holds(sight->session, "drive"))
    drive_on(drive, sight);
  if (!rp_stage_holds(sight->session, "drive"))
    stop(drive);
  drive->is_updating = FALSE;
}

static void
on_chord_settled(gpointer state)
{
  Drive *drive = state;

  drive->chord_timeout = 0;
  update(drive, drive->sight);
}

static gboolean
key_down(gpointer state, const RpSight *sight, const RpKey *key)
{
  Drive *drive = state;
  gboolean was_idle = drive->steering.n_keys == 0;

  if (!rp_stage_holds(sight->session, "drive") ||
      !rp_steering_press(&drive->steering, key->keyval, key->keycode, key->modifiers))
    return FALSE;
  if (was_idle && !drive->chord_timeout)
    drive->chord_timeout = g_timeout_add_once(CHORD_MS, on_chord_settled, drive);
  else
    update(drive, sight);
  return TRUE;
}

/* Keys that go elsewhere steer nothing, so the take ends with the focus. */
static void
key_up(gpointer state, const RpSight *sight, const RpKey *key)
{
  Drive *drive = state;

  if (key)
    rp_steering_release(&drive->steering, key->keyval, key->keycode);
  else if (drive->take)
    rp_stage_drop_tool(sight->session);
}

const RpCanvasLayer rp_drive_layer = {
  .size = sizeof(Drive),
  .clear = clear,
  .update = update,
  .key_down = key_down,
  .key_up = key_up,
};
