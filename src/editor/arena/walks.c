#include "editor/arena/walks.h"

#include "model/fields/types.h"

RpNode *
rp_walk_new(const char *actor, const char *path, gboolean slide)
{
  return rp_node_build(&rp_command_type, "attacker", rp_node_new_text(actor), "cmd",
                       rp_node_new_text("walk"), "path", rp_node_new_text(path), "slide",
                       slide ? NULL : rp_node_new_bool(FALSE), NULL);
}

RpNode *
rp_walk_new_examine(const char *actor)
{
  return rp_node_build(&rp_command_type, "attacker", rp_node_new_text(actor), "cmd",
                       rp_node_new_text("examine"), NULL);
}

const char *
rp_walk_get_path(const RpNode *command)
{
  return rp_node_get(command, "attacker") ? rp_node_as_text(rp_node_get(command, "path")) : NULL;
}

RpNode *
rp_walk_extend(RpNode *walk, const char *digits)
{
  g_autofree char *path = g_strconcat(rp_walk_get_path(walk), digits, NULL);

  return rp_node_with(walk, "path", rp_node_new_text(path));
}

RpNode *
rp_walk_cut(RpNode *walk, gsize n_steps)
{
  g_autofree char *path = g_utf8_substring(rp_walk_get_path(walk), 0, (glong)n_steps);

  return n_steps > 0 ? rp_node_with(walk, "path", rp_node_new_text(path)) : NULL;
}

char *
rp_walk_aim(const RpTerrain *grid, RpPoint from, RpPoint to)
{
  gboolean has_diagonals = !g_str_equal(rp_node_get_text(grid->node, "diagonals"), "none");
  GString *digits = g_string_new(NULL);

  while (from.x != to.x || from.y != to.y) {
    int dx = CLAMP(to.x - from.x, -1, 1);
    int dy = has_diagonals || dx == 0 ? CLAMP(to.y - from.y, -1, 1) : 0;

    g_string_append_printf(digits, "%d", rp_keypad_from_offset(dx, dy));
    from = (RpPoint){ from.x + dx, from.y + dy };
  }
  return g_string_free(digits, FALSE);
}

RpPoint
rp_walk_find_cell(const RpTerrain *grid, const RpRun *run, int actor, int tick)
{
  RpActorView view = { 0 };

  rp_run_view_actor(run, actor, tick, &view);
  return rp_terrain_find_cell(grid, view.x, view.y - grid->cell / 2.0);
}

int
rp_walk_find_end(const RpRun *run, int n_commands)
{
  RpCommandView last, earlier;

  if (!rp_run_view_command(run, n_commands - 1, &last))
    return 0;
  /* One that started together with the last may outlast it. */
  for (int i = n_commands - 2; rp_run_view_command(run, i, &earlier) &&
                               earlier.start == last.start && earlier.end > earlier.start;
       i--)
    last.end = MAX(last.end, earlier.end);
  return MIN(last.end, rp_run_get_duration(run));
}
