/* Playing a side by hand, with the pointer and the keys. */
#include "editor/play/hand.h"
#include "editor/stage/stage-driver.h"

#define CHOICES "/battles/fight/auto/choices"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 2,
  "moves": { "jab": { "amount": 30, "steps": [{ "do": "damage" }, { "do": "wait", "ms": 50 }] },
             "storm": { "amount": 70, "cost": { "mana": 10 }, "steps": [{ "do": "damage" }] } },
  "characters": {
    "mage": { "stats": { "hp": 500, "speed": 9, "mana": 15 },
              "rules": [{ "move": "jab" }, { "move": "storm", "pick": "all", "weight": 0 }] },
    "rat": { "rules": [{ "move": "jab" }] } },
  "battles": { "fight": { "auto": { "order": "sides" }, "cast": {
    "Ann": { "character": "mage", "at": [300, 400] },
    "Bob": { "character": "rat", "side": "right", "at": [600, 400] },
    "Cid": { "character": "rat", "side": "right", "at": [800, 400] } } } }
});
/* clang-format on */

static void
wait_for(RpHandState state)
{
  rp_driver_wait_for_playback();
  rp_wait_until(rp_hand_get_state(rp_hand_get(rp_driver_get_session())) == state);
}

static void
assert_json(const char *path, const char *expected)
{
  rp_test_assert_json(rp_session_get_root(rp_driver_get_session()), path, expected);
}

static void
test_the_pointer_wins_a_fight(void)
{
  rp_driver_open_text(project);
  rp_click("Play by Hand");
  rp_find("Ann’s turn");
  rp_audit_labels(NULL);
  rp_click_place(800, 350, 1);
  assert_json(CHOICES "/0", "{ 'attacker': 'Ann', 'cmd': 'jab', 'target': 'Cid' }");
  wait_for(RP_HAND_CHOOSING);
  rp_click("storm");
  wait_for(RP_HAND_CHOOSING);
  rp_click("“storm” needs 10 mana, and Ann has 5");
  g_assert_null(rp_driver_lookup(CHOICES "/2"));
  rp_click("jab");
  wait_for(RP_HAND_DONE);
  rp_find("The left side wins");
  rp_choose("Sides and Starting Over", "Start Over");
  g_assert_null(rp_driver_lookup(CHOICES));
}

static void
test_the_keys_play_and_undo_takes_a_turn_back(void)
{
  rp_driver_open_text(project);
  rp_press("<Control>h");
  wait_for(RP_HAND_CHOOSING);
  rp_press("Down Return");
  wait_for(RP_HAND_CHOOSING);
  rp_press("Left Return");
  wait_for(RP_HAND_CHOOSING);
  assert_json(CHOICES "/0/target", "'Cid'");
  assert_json(CHOICES "/1/cmd", "'pass'");
  rp_find("Round 3");
  rp_press("<Control>z");
  wait_for(RP_HAND_CHOOSING);
  rp_find("Round 2");
  rp_press("2");
  assert_json(CHOICES "/1", "{ 'attacker': 'Ann', 'cmd': 'storm' }");
  wait_for(RP_HAND_CHOOSING);
  rp_press("Escape");
  g_assert_cmpint(rp_run_get_outcome(rp_playback_get_run(rp_driver_wait_for_playback())), ==,
                  RP_OUTCOME_LEFT);
}

static void
test_a_new_choice_replaces_those_that_no_longer_fit(void)
{
  rp_driver_open_text(project);
  rp_press("<Control>h");
  wait_for(RP_HAND_CHOOSING);
  rp_press("2");
  wait_for(RP_HAND_CHOOSING);
  rp_session_set(rp_driver_get_session(), "/moves/storm/cost/mana", rp_node_new_int(99), "", NULL);
  wait_for(RP_HAND_CHOOSING);
  rp_press("Return");
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup(CHOICES)), ==, 1);
  assert_json(CHOICES "/0/cmd", "'jab'");
}

static void
test_the_other_side_can_be_played(void)
{
  rp_driver_open_text(project);
  rp_click("Play by Hand");
  rp_choose("Sides and Starting Over", "Play the Right Side");
  rp_find("Bob’s turn");
  rp_click("Freeze");
  wait_for(RP_HAND_AWAY);
  assert_json("/battles/fight/commands/0/attacker", "'Ann'");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/hand/pointer", test_the_pointer_wins_a_fight);
  rp_driver_add("/hand/keys", test_the_keys_play_and_undo_takes_a_turn_back);
  rp_driver_add("/hand/stale-choices", test_a_new_choice_replaces_those_that_no_longer_fit);
  rp_driver_add("/hand/other-side", test_the_other_side_can_be_played);
  return rp_driver_run();
}
