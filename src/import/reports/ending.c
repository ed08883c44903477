#include "import/reports/ending.h"

#include <glib/gi18n.h>

#include "model/tree/path.h"

RpOutcome
rp_ending_get_standing(const RpRun *run)
{
  gboolean stands[] = { FALSE, FALSE };
  RpActorView view;

  for (int i = 0; i < rp_run_count_actors(run); i++) {
    if (rp_run_view_actor(run, i, rp_run_get_ticks(run), &view))
      stands[view.side] |= view.alive && view.present;
  }
  if (stands[RP_SIDE_LEFT] == stands[RP_SIDE_RIGHT])
    return stands[RP_SIDE_LEFT] ? RP_OUTCOME_UNDECIDED : RP_OUTCOME_DRAW;
  return stands[RP_SIDE_LEFT] ? RP_OUTCOME_LEFT : RP_OUTCOME_RIGHT;
}

static void
add_problem(const RpPlayback *playback, GPtrArray *problems, RpSeverity severity, const char *code,
            const char *message)
{
  g_autofree char *path = rp_path_join("/battles", rp_playback_get_battle(playback), NULL);
  RpProblem *problem = rp_problems_add(problems, severity, code, path, "%s", message);

  problem->battle = g_strdup(rp_playback_get_battle(playback));
  problem->tick = rp_run_get_ticks(rp_playback_get_run(playback));
}

static void
check_winner(const char *winner, const RpPlayback *playback, RpSeverity if_opposite,
             GPtrArray *problems)
{
  RpOutcome standing = rp_ending_get_standing(rp_playback_get_run(playback));

  if (winner == NULL || g_str_equal(winner, rp_outcome_get_name(standing)) ||
      (standing != RP_OUTCOME_LEFT && standing != RP_OUTCOME_RIGHT))
    return;
  if (g_str_equal(winner, "draw"))
    add_problem(playback, problems, RP_SEVERITY_WARNING, "wrong-winner",
                _("The report states a draw, but only one side falls"));
  else
    add_problem(
        playback, problems, if_opposite, "wrong-winner",
        standing == RP_OUTCOME_LEFT
            ? _("The report says that the right side wins, but that is the side that falls")
            : _("The report says that the left side wins, but that is the side that falls"));
}

static void
check_health(const char *actor, gint64 stated, const RpPlayback *playback, GPtrArray *problems)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autofree char *message = NULL;
  RpHealthView view;

  if (!rp_run_view_health(run, rp_run_find_actor(run, actor), rp_run_get_ticks(run), &view) ||
      view.hp == stated)
    return;
  message = g_strdup_printf(_("The report says that %s ends with %lld health, but its actions "
                              "leave %lld"),
                            actor, (long long)stated, (long long)view.hp);
  add_problem(playback, problems, RP_SEVERITY_WARNING, "wrong-health", message);
}

void
rp_ending_check(const RpReportBattle *battle, const RpPlayback *playback, RpSeverity if_opposite,
                GPtrArray *problems)
{
  check_winner(battle->winner, playback, if_opposite, problems);
  for (guint i = 0; i < rp_node_get_length(battle->finals); i++)
    check_health(rp_node_get_key(battle->finals, i),
                 rp_node_as_int(rp_node_get_nth(battle->finals, i)), playback, problems);
}
