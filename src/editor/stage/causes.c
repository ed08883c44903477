#include "editor/stage/causes.h"

char *
rp_cause_of_event(RpPlayback *playback, int event)
{
  const RpEvent *entry = rp_run_get_event(rp_playback_get_run(playback), event);

  return entry ? rp_playback_locate(playback, entry) : NULL;
}

char *
rp_cause_of_span(RpPlayback *playback, const RpSpan *span)
{
  const char *step = rp_build_get_step_path(rp_playback_get_build(playback), span->step);

  return step ? g_strdup(step) : rp_cause_of_event(playback, span->cause);
}

char *
rp_cause_find_command(RpPlayback *playback, int tick)
{
  const RpRun *run = rp_playback_get_run(playback);
  RpCommandView command;

  if (!rp_run_view_command(run, rp_run_find_command(run, tick), &command))
    return NULL;
  return rp_cause_of_event(playback, command.event);
}

static int32_t
keep_span(const RpSpan *span, void *latest)
{
  *(RpSpan *)latest = *span;
  return 0;
}

char *
rp_cause_find_step(RpPlayback *playback, int actor, RpLane lane, int tick)
{
  RpSpan latest = { .step = RP_NONE, .cause = RP_NONE };

  rp_run_visit_spans(rp_playback_get_run(playback), actor, lane, tick, tick, keep_span, &latest);
  return rp_cause_of_span(playback, &latest);
}

char *
rp_cause_find_hit(RpPlayback *playback, int actor, int tick)
{
  const RpRun *run = rp_playback_get_run(playback);

  for (int i = rp_run_find_event(run, tick + 1) - 1; i >= 0; i--) {
    const RpEvent *event = rp_run_get_event(run, i);

    if (event->actor == actor && (event->kind == RP_EVENT_DAMAGE || event->kind == RP_EVENT_HEAL ||
                                  event->kind == RP_EVENT_MISS))
      return rp_playback_locate(playback, event);
  }
  return NULL;
}

char *
rp_cause_of_item(RpPlayback *playback, const RpItem *item, int tick)
{
  const char *step = rp_build_get_step_path(rp_playback_get_build(playback), item->step);

  if (step)
    return g_strdup(step);
  switch (item->kind) {
  case RP_ITEM_ACTOR:
    return rp_cause_find_step(playback, item->actor, RP_LANE_CLIP, tick);
  case RP_ITEM_BAR:
  case RP_ITEM_DAMAGE:
  case RP_ITEM_HEAL:
  case RP_ITEM_MISS:
    return rp_cause_find_hit(playback, item->actor, tick);
  default:
    return rp_cause_find_step(playback, item->actor, RP_LANE_EFFECT, tick);
  }
}

gboolean
rp_cause_is_in_project(RpSession *session, const char *path)
{
  RpPlayer *player = rp_session_get_player(session);
  RpNode *played = rp_playback_get_root(rp_player_get_playback(player));
  RpNode *node = path ? rp_path_lookup(rp_session_get_root(session), path) : NULL;

  return node && (!rp_player_get_scratch(player) || node == rp_path_lookup(played, path));
}

gboolean
rp_cause_reveal(RpSession *session, const char *path)
{
  RpPlayer *player = rp_session_get_player(session);
  int tick = rp_player_get_tick(player);

  if (!rp_cause_is_in_project(session, path))
    return FALSE;
  rp_session_select(session, path);
  rp_player_seek(player, tick);
  return TRUE;
}
