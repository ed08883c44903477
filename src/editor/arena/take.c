#include "editor/arena/take.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/arena/walks.h"

/* The next step is written this many ticks early, so that its replay is ready in time. */
#define LEAD 3

struct RpTake {
  RpSession *session;
  RpPlayer *player;
  char *actor;
  char *list_path;
  guint first_row;
  RpNode *root; /* as the take last left it */
  gboolean was_looping;
  gboolean has_machines; /* so time passes while the driver stands still */
  gboolean is_replaying; /* an order has been written, and has not started to play */
  int previous_end;      /* where the commands ended before that order */
};

static char *
find_list_path(RpPlayer *player)
{
  return rp_path_join("/battles", rp_player_get_battle(player), "commands", NULL);
}

static guint
count_rows(const RpTake *take)
{
  return rp_node_get_length(rp_path_lookup(take->root, take->list_path));
}

static int
find_end(const RpTake *take)
{
  return rp_walk_find_end(rp_player_get_run(take->player), (int)count_rows(take));
}

/* Borrows the take's last command if that is a walk. */
static RpNode *
get_last_walk(const RpTake *take)
{
  RpNode *list = rp_path_lookup(take->root, take->list_path);
  RpNode *last =
      count_rows(take) > take->first_row ? rp_node_get_nth(list, count_rows(take) - 1) : NULL;

  return rp_walk_get_path(last) ? last : NULL;
}

static void
write_row(RpTake *take, guint row, RpNode *command)
{
  g_autofree char *path = rp_path_index(take->list_path, row);
  g_autoptr(RpNode) before = take->root;

  take->root = rp_path_replace(before, path, command);
  rp_session_commit(take->session, rp_node_ref(take->root), _("Record Drive"), "drive");
}

static void
write_order(RpTake *take, RpDriveOrder order)
{
  RpNode *walk = get_last_walk(take);
  char digit[] = { (char)('0' + order.direction), '\0' };

  if (order.direction == 0)
    write_row(take, count_rows(take), rp_walk_new_examine(take->actor));
  else if (walk && (*digit == RP_WALK_WAIT || rp_node_get_bool(walk, "slide") == order.slide))
    write_row(take, count_rows(take) - 1, rp_walk_extend(walk, digit));
  else
    write_row(take, count_rows(take), rp_walk_new(take->actor, digit, order.slide));
}

static gboolean
has_machines(const RpRun *run)
{
  RpActorView view;

  for (int actor = 0; rp_run_view_actor(run, actor, 0, &view); actor++)
    if (view.state)
      return TRUE;
  return FALSE;
}

RpTake *
rp_take_new(RpSession *session, const char *actor)
{
  RpTake *take = g_new0(RpTake, 1);

  take->session = session;
  take->player = rp_session_get_player(session);
  take->actor = g_strdup(actor);
  take->list_path = find_list_path(take->player);
  take->root = rp_node_ref(rp_session_get_root(session));
  take->first_row = count_rows(take);
  take->has_machines = has_machines(rp_player_get_run(take->player));
  take->previous_end = -1;
  rp_session_seal(session);
  g_object_get(take->player, "looping", &take->was_looping, NULL);
  g_object_set(take->player, "looping", FALSE, "playing", FALSE, "actor", actor, "tick",
               find_end(take), NULL);
  return take;
}

static gboolean
owns_document(const RpTake *take)
{
  return take->root == rp_session_get_root(take->session);
}

gboolean
rp_take_is_undisturbed(const RpTake *take)
{
  g_autofree char *list_path = find_list_path(take->player);

  return owns_document(take) && g_str_equal(list_path, take->list_path);
}

gboolean
rp_take_has_driver(const RpTake *take)
{
  const RpRun *run = rp_player_get_run(take->player);
  RpActorView view;

  return rp_run_view_actor(run, rp_run_find_actor(run, take->actor),
                           rp_player_get_tick(take->player), &view) &&
         view.alive && view.present;
}

static gboolean
choose_order(const RpTake *take, RpSteering *steering, int end, RpDriveOrder *order)
{
  /* A key held against a step that takes no time would write it without end. */
  gboolean took_time = end > take->previous_end;

  if (rp_steering_take(steering, took_time, order))
    return TRUE;
  *order = (RpDriveOrder){ RP_WALK_WAIT - '0', TRUE };
  return take->has_machines && rp_player_get_playing(take->player);
}

void
rp_take_advance(RpTake *take, RpSteering *steering)
{
  int tick = rp_player_get_tick(take->player);
  int end = find_end(take);
  gboolean playing;
  RpDriveOrder order;

  if (!rp_player_is_current(take->player))
    return;
  if (take->is_replaying && tick < end)
    rp_player_set_playing(take->player, TRUE);
  take->is_replaying = FALSE;
  playing = rp_player_get_playing(take->player);
  if ((playing && tick < end - LEAD) || !choose_order(take, steering, end, &order))
    return;
  if (!playing || tick > end + LEAD)
    g_object_set(take->player, "playing", FALSE, "tick", end, NULL);
  take->previous_end = end;
  take->is_replaying = TRUE;
  write_order(take, order);
}

/* The time between the last step and the end of the take is no part of it. */
static void
drop_last_waits(RpTake *take)
{
  RpNode *walk = get_last_walk(take);
  const char *path = walk ? rp_walk_get_path(walk) : "";
  gsize n_steps = strlen(path);

  while (n_steps > 0 && path[n_steps - 1] == RP_WALK_WAIT)
    n_steps--;
  if (path[n_steps] != '\0')
    write_row(take, count_rows(take) - 1, rp_walk_cut(walk, n_steps));
}

void
rp_take_finish(RpTake *take, RpSteering *steering)
{
  RpDriveOrder order;

  while (owns_document(take) && rp_steering_take(steering, FALSE, &order))
    write_order(take, order);
  if (owns_document(take))
    drop_last_waits(take);
  rp_session_seal(take->session);
  if (take->has_machines)
    rp_player_set_playing(take->player, FALSE);
  g_object_set(take->player, "looping", take->was_looping, NULL);
  rp_take_free(take);
}

void
rp_take_free(RpTake *take)
{
  rp_node_unref(take->root);
  g_free(take->list_path);
  g_free(take->actor);
  g_free(take);
}
