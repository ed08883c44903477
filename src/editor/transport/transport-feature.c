/* What playback adds to a window: the transport bar, the "play" actions and sound. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/transport/play-actions.h"
#include "editor/transport/speaker.h"
#include "editor/transport/transport-bar.h"

static void
attach(GtkWindow *window, RpSession *session)
{
  g_autoptr(GSimpleActionGroup) actions = rp_play_actions_new(rp_session_get_player(session));
  g_autoptr(RpSpeaker) speaker = rp_speaker_new(session);
  g_autoptr(GPropertyAction) mute = g_property_action_new("mute", speaker, "muted");

  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(mute));
  gtk_widget_insert_action_group(GTK_WIDGET(window), "play", G_ACTION_GROUP(actions));
}

const RpFeature rp_transport_feature = {
  N_("Playback"),
  .panes =
      (const RpPane[]){
          { "transport", N_("Playback"), RP_AREA_TRANSPORT, .create = rp_transport_bar_new },
          { 0 },
      },
  .shortcuts =
      (const RpShortcut[]){
          { "play.toggle", "space|<Control>space", N_("Play or pause") },
          { "play.step-tick(-1)", "comma|Left", N_("Back one tick") },
          { "play.step-tick(1)", "period|Right", N_("Forward one tick") },
          { "play.step-picture(-1)", "less|<Shift>Left", N_("Back one picture") },
          { "play.step-picture(1)", "greater|<Shift>Right", N_("Forward one picture") },
          { "play.step-command(-1)", "bracketleft|<Control>Left", N_("Back one command") },
          { "play.step-command(1)", "bracketright|<Control>Right", N_("Forward one command") },
          { "play.start", "Home", N_("Go to the start") },
          { "play.end", "End", N_("Go to the end") },
          { "play.step-speed(-1)", "braceleft", N_("Slower") },
          { "play.step-speed(1)", "braceright", N_("Faster") },
          { "play.loop", "l", N_("Loop") },
          { "play.loop-from-here", "i", N_("Start the loop range here") },
          { "play.loop-to-here", "o", N_("End the loop range here") },
          { "play.loop-command", "<Shift>l", N_("Loop the playing command") },
          { "play.clear-range", "x", N_("Clear the loop range") },
          { "play.mute", "m", N_("Mute") },
          { 0 },
      },
  .attach = attach,
};
