/* What playing by hand adds to a window: its actions and shortcuts. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/play/hand.h"

#define LEFT_SIDE (1U << RP_SIDE_LEFT)

static void
toggle(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  RpHand *hand = rp_hand_get(session);
  guint sides = rp_player_get_control(rp_session_get_player(session));

  rp_hand_take(hand, rp_hand_get_state(hand) != RP_HAND_AWAY ? 0 : sides != 0 ? sides : LEFT_SIDE);
}

static void
take_sides(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rp_hand_take(rp_hand_get(session), g_variant_get_uint32(parameter));
}

static void
pick(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rp_hand_pick(rp_hand_get(session), g_variant_get_int32(parameter));
}

static void
skip(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rp_hand_skip(rp_hand_get(session));
}

static void
start_over(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rp_hand_start_over(rp_hand_get(session));
}

static void
show_sides(RpPlayer *player, GParamSpec *pspec, GSimpleAction *action)
{
  g_simple_action_set_state(action, g_variant_new_uint32(rp_player_get_control(player)));
}

static void
show_presence(RpHand *hand, GSimpleAction *action)
{
  g_simple_action_set_state(action, g_variant_new_boolean(rp_hand_get_state(hand) != RP_HAND_AWAY));
}

static void
attach(GtkWindow *window, RpSession *session)
{
  static const GActionEntry entries[] = {
    { "toggle", toggle, NULL, "false" },
    { "sides", take_sides, "u", "uint32 0" },
    { "pick", pick, "i" },
    { "skip", skip },
    { "start-over", start_over },
  };
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), session);
  g_signal_connect_object(rp_session_get_player(session), "notify::control", G_CALLBACK(show_sides),
                          g_action_map_lookup_action(G_ACTION_MAP(group), "sides"), 0);
  g_signal_connect_object(rp_hand_get(session), "changed", G_CALLBACK(show_presence),
                          g_action_map_lookup_action(G_ACTION_MAP(group), "toggle"), 0);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "hand", G_ACTION_GROUP(group));
}

const RpFeature rp_hand_feature = {
  N_("Playing by Hand"),
  .shortcuts =
      (const RpShortcut[]){
          { "hand.toggle", "<Control>h", N_("Play the battle by hand, or stop") },
          { NULL, "1|9", N_("Choose a move by its number"), .local = TRUE },
          { NULL, "Left|Right", N_("Choose another move"), .local = TRUE },
          { NULL, "Up|Down", N_("Choose another target"), .local = TRUE },
          { NULL, "Return", N_("Play the move, or skip to your turn"), .local = TRUE },
          { 0 },
      },
  .attach = attach,
};
