/* The log in the real window: going to entries, their reasons, pausing and sending events. */
#include "analysis/narration.h"
#include "editor/table/cells.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "machines": { "beast": {
    "states": {
      "calm": { "enter": [{ "do": "timer", "name": "itch", "ms": 200, "event": "poke" }] },
      "angry": { "final": true }
    },
    "transitions": [
      { "event": "poke", "from": "calm", "to": "angry", "when": "self.hp < 50" },
      { "event": "taunt", "from": "calm", "to": "angry" }
    ]
  } },
  "characters": { "ogre": { "machine": "beast", "stats": { "hp": 80 } }, "hero": {} },
  "battles": { "den": {
    "limit": 1,
    "cast": { "hero": { "character": "hero" }, "ogre": { "character": "ogre", "side": "right" } }
  } }
});
/* clang-format on */

static RpPlayer *
open_log(void)
{
  rp_driver_open_text(project);
  rp_driver_wait_for_playback();
  rp_click("Log");
  return rp_session_get_player(rp_driver_get_session());
}

static void
test_explains_an_ignored_event(void)
{
  RpPlayer *player = open_log();

  click_cell("ogre ignores “poke”: no condition held in calm");
  g_assert_cmpint(rp_player_get_tick(player), ==, 12);
  rp_find("Row 1: “self.hp < 50” fails\nself.hp is 80");
  rp_find_in(NULL, GTK_TYPE_BUTTON, "0:00.20  ogre’s timer “itch” fires");
  rp_click("Show in the Event Grid");
  find_cell("→ angry if…");
}

/* clang-format off */
static const char feud[] = RP_JSON({
  "riposte": 2,
  "statuses": { "daze": { "turns": 1, "skips": true, "percentages": { "def": -50 } } },
  "moves": { "bash": { "amount": 7, "steps": [{ "do": "damage" }, { "do": "status", "who": "target", "status": "daze" }, { "do": "wait" }] } },
  "characters": {
    "hero": { "rules": [{ "move": "bash" }] },
    "ogre": { "stats": { "def": 8 }, "on": [{ "event": "hurt", "pick": "attacker", "when": "!self.daze" }] } },
  "battles": { "den": {
    "auto": { "order": "sides", "rounds": 1 },
    "cast": { "hero": { "character": "hero" }, "ogre": { "character": "ogre", "side": "right" } }
  } }
});
/* clang-format on */

static void
test_explains_statuses_and_triggers(void)
{
  rp_driver_open_text(feud);
  rp_driver_wait_for_playback();
  rp_click("Log");
  click_cell("ogre loses 7 health*");
  rp_find("ogre does not answer “hurt” with “attack”: the condition fails\n“!self.daze” "
          "fails\nself.daze is 1");
  click_cell("ogre’s def becomes 4");
  rp_find("8 − 50% (daze) = 4");
  click_cell("ogre loses its turn to “daze”");
  rp_find_in(NULL, GTK_TYPE_BUTTON, "0:00.00  hero uses “bash”");
  rp_click("Show What Does This");
  g_assert_cmpstr(rp_session_get_selection(rp_driver_get_session()), ==, "/statuses/daze");
}

static void
test_opens_at_the_playhead(void)
{
  g_autofree char *cards = rp_test_get_example("cards");

  rp_driver_open(cards);
  rp_driver_wait_for_playback();
  rp_player_seek(rp_session_get_player(rp_driver_get_session()), 852);
  rp_click("Log");
  find_cell("monster tells the game*");
}

static void
test_filters(void)
{
  open_log();
  rp_choose("Filter by Kind", "State Changes");
  find_cell("ogre starts in calm");
  g_assert_null(peek_cell("ogre receives*").row);
  rp_choose("Filter by Actor", "hero");
  rp_find("Nothing of this kind happens*");
}

static void
test_sends_an_event_and_pauses_on_its_state(void)
{
  RpPlayer *player = open_log();

  rp_player_seek(player, 7);
  rp_choose("Send Event", "taunt*");
  g_assert_cmpint(rp_node_as_int(rp_driver_lookup("/battles/den/events/0/tick")), ==, 7);
  find_cell("ogre goes from calm to angry on “taunt”");
  rp_choose("Pause On", "Entering angry");
  rp_player_seek(player, 0);
  rp_player_set_playing(player, TRUE);
  rp_find("Paused: ogre goes from calm to angry*");
  g_assert_cmpint(rp_player_get_tick(player), ==, 7);
  g_assert_false(rp_player_get_playing(player));
  rp_press("<Control>z");
  g_assert_null(rp_driver_lookup("/battles/den/events"));
}

static void
test_pauses_on_an_ignored_event(void)
{
  RpPlayer *player = open_log();

  rp_choose("Pause On", "An ignored event");
  rp_player_seek(player, 0);
  rp_player_set_playing(player, TRUE);
  rp_find("Paused: ogre ignores “poke”*");
  g_assert_cmpint(rp_player_get_tick(player), ==, 12);
  g_assert_false(rp_player_get_playing(player));
}

static void
test_words_every_event(void)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(RpPlayback) playback = rp_playback_new(root, NULL, NULL);
  g_autofree char *time = rp_narrate_tick(141);

  g_assert_cmpstr(time, ==, "0:02.35");
  for (int i = 0; i < RP_EVENT_FAULT + RP_N_FAULTS - 1; i++) {
    RpEvent event = { .kind = MIN(i, RP_EVENT_FAULT),
                      .fault = MAX(0, i + 1 - RP_EVENT_FAULT),
                      .name = "x",
                      .from = "y" };
    g_autofree char *sentence = rp_narrate_event(rp_playback_get_run(playback), &event);

    g_assert_cmpstr(sentence, !=, "");
    g_assert_null(strchr(sentence, '{'));
  }
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/log/explains-an-ignored-event", test_explains_an_ignored_event);
  rp_driver_add("/log/opens-at-the-playhead", test_opens_at_the_playhead);
  rp_driver_add("/log/explains-statuses-and-triggers", test_explains_statuses_and_triggers);
  rp_driver_add("/log/filters", test_filters);
  rp_driver_add("/log/sends-an-event-and-pauses-on-its-state",
                test_sends_an_event_and_pauses_on_its_state);
  rp_driver_add("/log/pauses-on-an-ignored-event", test_pauses_on_an_ignored_event);
  rp_driver_add("/log/words-every-event", test_words_every_event);
  return rp_driver_run();
}
