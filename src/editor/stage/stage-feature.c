/* What the stage adds to a window: its pane, and the actions that lead from it to causes. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/stage/causes.h"
#include "editor/stage/comparison.h"
#include "editor/stage/options.h"
#include "editor/stage/preview.h"
#include "editor/stage/stage-pane.h"

static char *
find_cause(RpPlayer *player, const char *of)
{
  RpPlayback *playback = rp_player_get_playback(player);
  int actor = rp_player_get_watched(player);
  int tick = rp_player_get_tick(player);
  RpActorView view;

  if (g_str_equal(of, "command"))
    return rp_cause_find_command(playback, tick);
  if (!rp_run_view_actor(rp_playback_get_run(playback), actor, tick, &view))
    return NULL;
  if (g_str_equal(of, "state"))
    return view.state ? rp_cause_of_event(playback, view.state_event) : NULL;
  if (g_str_equal(of, "health"))
    return rp_cause_find_hit(playback, actor, tick);
  return rp_cause_find_step(playback, actor, RP_LANE_CLIP, tick);
}

static void
go_to_cause(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  RpPlayer *player = rp_session_get_player(session);
  const char *of = g_variant_get_string(parameter, NULL);
  g_autofree char *path = find_cause(player, of);

  if (rp_cause_reveal(session, path))
    return;
  if (!g_str_equal(of, "command") && rp_player_get_watched(player) == RP_NONE)
    rp_session_tell(session, _("Click an actor first, to watch it"));
  else
    rp_session_tell(session, _("No step or command of the project has caused this"));
}

static void
attach(GtkWindow *window, RpSession *session)
{
  static const GActionEntry entry = { "go-to-cause", go_to_cause, "s" };
  GActionGroup *options = rp_stage_options_get(session);

  g_action_map_add_action_entries(G_ACTION_MAP(options), &entry, 1, session);
  rp_preview_attach(session);
  rp_comparison_attach(session);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "stage", options);
}

const RpFeature rp_stage_feature = {
  N_("Stage"),
  .panes =
      (const RpPane[]){
          { "stage", N_("Stage"), RP_AREA_STAGE, .create = rp_stage_pane_new },
          { 0 },
      },
  .shortcuts =
      (const RpShortcut[]){
          { "view.zoom-in", "<Control>plus|<Control>equal", N_("Zoom in") },
          { "view.zoom-out", "<Control>minus", N_("Zoom out") },
          { "view.fit", "<Control>0", N_("Fit") },
          { "view.actual-size", "<Control>1", N_("Actual size") },
          { NULL, "<Alt>Left|<Alt>Right", N_("Pan, with any arrow"), .local = TRUE },
          { NULL, "Left|<Shift>Left", N_("Nudge the selected actor or handle by 1 or 10"),
            .local = TRUE },
          { NULL, "Tab", N_("Pick the next handle"), .local = TRUE },
          { "stage.go-to-cause::command", "<Control>j", N_("Go to the playing command") },
          { "stage.go-to-cause::clip", "<Control><Shift>j", N_("Go to the watched actor’s step") },
          { "stage.onion-skin", "<Alt>o", N_("Show the onion skin") },
          { "stage.motion-paths", "<Alt>m", N_("Show motion paths") },
          { "stage.pivots", "<Alt>p", N_("Show pivots") },
          { "stage.pin", "<Alt>k", N_("Pin the rehearsed move, to compare with") },
          { "stage.preview", "F5", N_("Show or rehearse the open thing") },
          { "stage.leave-preview", "<Shift>F5", N_("Go back to the battle") },
          { 0 },
      },
  .attach = attach,
};
