/* The tool that clicks out a path. It extends the selected walk, or else starts one for the watched
 * actor after the selected command. */
#include <glib/gi18n.h>

#include "editor/arena/steering.h"
#include "editor/arena/walks.h"
#include "editor/stage/layer.h"
#include "editor/stage/options.h"
#include "model/editing/edits.h"

typedef struct {
  gboolean is_replaying; /* the run does not have the latest steps yet */
  RpPoint aim;           /* where they lead, if nothing is in the way */
} Path;

/* The place in the battle's commands that the next steps go to. */
typedef struct {
  char *list_path;
  RpNode *walk; /* borrowed: the one to extend, or NULL */
  guint row;    /* of that walk, or of the one to insert */
  int actor;
} Spot;

static void
spot_clear(Spot *spot)
{
  g_free(spot->list_path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spot, spot_clear)

static Spot
find_spot(const RpSight *sight)
{
  Spot spot = { rp_path_join(sight->battle_path, "commands", NULL),
                .actor = rp_player_get_watched(sight->player) };
  RpNode *list = rp_path_lookup(rp_session_get_root(sight->session), spot.list_path);
  int selected = rp_sight_get_selected_command(sight);
  RpNode *command = selected >= 0 ? rp_node_get_nth(list, selected) : NULL;
  int walker = rp_walk_get_path(command)
                   ? rp_run_find_actor(sight->run, rp_node_get_text(command, "attacker"))
                   : RP_NONE;

  if (spot.actor == RP_NONE)
    spot.actor = MAX(walker, 0);
  spot.walk = walker == spot.actor ? command : NULL;
  spot.row = selected < 0 ? rp_node_get_length(list) : (guint)selected + !spot.walk;
  return spot;
}

static int
find_end(const RpSight *sight, const Spot *spot)
{
  return rp_walk_find_end(sight->run, (int)spot->row + (spot->walk != NULL));
}

static RpPoint
find_last_cell(const Path *path, const RpSight *sight, const Spot *spot)
{
  if (path->is_replaying)
    return path->aim;
  return rp_walk_find_cell(&sight->grid, sight->run, spot->actor, find_end(sight, spot));
}

static void
go_to(Path *path, const RpSight *sight, RpPoint cell, const char *digits)
{
  g_auto(Spot) spot = find_spot(sight);
  g_autofree char *row_path = rp_path_index(spot.list_path, spot.row);
  RpNode *root = rp_session_get_root(sight->session);
  RpNode *walk;

  if (*digits == '\0')
    return;
  walk = spot.walk ? rp_walk_extend(spot.walk, digits)
                   : rp_walk_new(rp_run_get_actor_name(sight->run, spot.actor), digits, TRUE);
  root = spot.walk
             ? rp_path_replace(root, row_path, walk)
             : rp_edit_insert_rows(root, spot.list_path, spot.row, rp_node_new_list(&walk, 1));
  rp_session_commit_selecting(sight->session, root, _("Draw Path"), row_path);
  *path = (Path){ TRUE, cell };
}

static void
step_back(Path *path, const RpSight *sight)
{
  g_auto(Spot) spot = find_spot(sight);
  g_autofree char *row_path = rp_path_index(spot.list_path, spot.row);
  glong n_steps = spot.walk ? g_utf8_strlen(rp_walk_get_path(spot.walk), -1) : 0;

  if (n_steps == 0)
    return;
  path->aim = find_last_cell(path, sight, &spot);
  rp_session_set(sight->session, row_path, rp_walk_cut(spot.walk, n_steps - 1), _("Shorten Path"),
                 NULL);
  path->is_replaying = TRUE;
}

static void
update(gpointer state, const RpSight *sight)
{
  Path *path = state;

  if (!rp_stage_holds(sight->session, "path")) {
    path->is_replaying = FALSE;
  } else if (!rp_sight_can_walk(sight)) {
    rp_stage_drop_tool(sight->session);
  } else if (path->is_replaying && rp_player_is_current(sight->player)) {
    g_auto(Spot) spot = find_spot(sight);

    path->is_replaying = FALSE;
    g_object_set(sight->player, "playing", FALSE, "tick", find_end(sight, &spot), NULL);
  }
}

static const char *
hover(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  if (!rp_stage_holds(sight->session, "path"))
    return NULL;
  return rp_terrain_contains(&sight->grid,
                             rp_terrain_find_cell(&sight->grid, pointer->place.x, pointer->place.y))
             ? "crosshair"
             : NULL;
}

static void
press(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  g_auto(Spot) spot = find_spot(sight);
  RpPoint cell = rp_terrain_find_cell(&sight->grid, pointer->place.x, pointer->place.y);
  g_autofree char *digits = rp_walk_aim(&sight->grid, find_last_cell(state, sight, &spot), cell);

  go_to(state, sight, cell, digits);
}

static gboolean
key_down(gpointer state, const RpSight *sight, const RpKey *key)
{
  int direction = rp_steering_read_direction(key->keyval);

  if (!rp_stage_holds(sight->session, "path") || key->modifiers & GDK_CONTROL_MASK)
    return FALSE;
  if (key->keyval == GDK_KEY_BackSpace) {
    step_back(state, sight);
  } else if (direction) {
    g_auto(Spot) spot = find_spot(sight);
    RpPoint from = find_last_cell(state, sight, &spot), by = rp_keypad_to_offset(direction);

    go_to(state, sight, (RpPoint){ from.x + by.x, from.y + by.y },
          (char[]){ (char)('0' + direction), '\0' });
  }
  return direction || key->keyval == GDK_KEY_BackSpace;
}

const RpCanvasLayer rp_path_layer = {
  .size = sizeof(Path),
  .update = update,
  .hover = hover,
  .press = press,
  .key_down = key_down,
};
