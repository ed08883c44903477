/* Rehearsals stage each kind of move so that it has something to do. */
#include "analysis/playback.h"
#include "analysis/staging/rehearsal.h"
#include "model/document/built-in-moves.h"
#include "model/document/document.h"
#include "support/fixtures.h"

static RpPlayback *
rehearse(const RpRehearsal *rehearsal)
{
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(RpNode) staged = rp_rehearsal_stage(root, rehearsal);

  return rp_playback_new(staged, NULL, NULL);
}

static int
count_events(const RpRehearsal *rehearsal, RpEventKind kind)
{
  g_autoptr(RpPlayback) playback = rehearse(rehearsal);
  const RpRun *run = rp_playback_get_run(playback);
  int count = 0;

  for (int i = 0; i < rp_run_count_events(run); i++)
    count += rp_run_get_event(run, i)->kind == kind;
  return count;
}

static void
test_outcomes(void)
{
  static const struct {
    const char *move;
    RpRehearsalOutcome outcome;
    RpEventKind kind;
    int count;
  } rows[] = {
    { "attack", RP_REHEARSAL_HIT, RP_EVENT_DAMAGE, 3 },
    { "attack", RP_REHEARSAL_CRITICAL, RP_EVENT_DEATH, 0 },
    { "attack", RP_REHEARSAL_MISS, RP_EVENT_MISS, 3 },
    { "attack", RP_REHEARSAL_KILL, RP_EVENT_DEATH, 3 },
    { "heal", RP_REHEARSAL_HIT, RP_EVENT_HEAL, 3 },
    { "revive", RP_REHEARSAL_HIT, RP_EVENT_REVIVE, 3 },
    { "summon", RP_REHEARSAL_HIT, RP_EVENT_SUMMON, 3 },
    { "walk", RP_REHEARSAL_HIT, RP_EVENT_FOOTSTEP, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    for (RpSide side = RP_SIDE_LEFT; side <= RP_SIDE_RIGHT; side++) {
      const RpRehearsal rehearsal = { rows[i].move, NULL, side, 3, rows[i].outcome };

      g_test_message("%s, outcome %d", rows[i].move, rows[i].outcome);
      g_assert_cmpint(count_events(&rehearsal, rows[i].kind), ==, rows[i].count);
    }
  }
}

static void
test_no_built_in_move_has_a_fault(void)
{
  RpNode *moves = rp_built_in_moves_get();

  for (guint i = 0; i < rp_node_get_length(moves); i++) {
    for (int outcome = 0; outcome < RP_N_REHEARSAL_OUTCOMES; outcome++) {
      const RpRehearsal rehearsal = { rp_node_get_key(moves, i), NULL, RP_SIDE_LEFT, 99, outcome };

      g_test_message("%s, outcome %d", rehearsal.move, outcome);
      g_assert_cmpint(count_events(&rehearsal, RP_EVENT_FAULT), ==, 0);
    }
  }
}

static void
test_a_move_without_a_damage_step_does_no_harm(void)
{
  g_autoptr(RpNode) root = rp_test_parse(
      RP_JSON({ "riposte" : 1, "moves" : { "shout" : { "steps" : [ { "do" : "banner" } ] } } }));
  g_autoptr(RpNode) staged = rp_rehearsal_stage(root, &(RpRehearsal){ "shout" });
  g_autoptr(RpPlayback) playback = rp_playback_new(staged, NULL, NULL);
  const RpRun *run = rp_playback_get_run(playback);

  g_assert_cmpint(rp_run_count_events(run), ==, 1);
  g_assert_cmpint(rp_run_get_event(run, 0)->kind, ==, RP_EVENT_COMMAND);
}

static void
test_poison_harms_its_bearer(void)
{
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({ "riposte": 2,
    "moves": { "sting": { "amount": "10 * self.poison", "steps": [{ "do": "damage" }] } },
    "statuses": { "poison": { "on": [{ "event": "turn-start", "move": "sting" }] } } }));
  /* clang-format on */
  RpRehearsal rehearsal = rp_rehearsal_suggest(root, "sting");
  g_autoptr(RpNode) staged = rp_rehearsal_stage(root, &rehearsal);
  g_autoptr(RpPlayback) playback = rp_playback_new(staged, NULL, NULL);
  const RpEvent *blow = rp_run_get_event(rp_playback_get_run(playback), 1);

  g_assert_cmpint(blow->kind, ==, RP_EVENT_DAMAGE);
  g_assert_cmpint(blow->actor, ==, 0);
}

static void
test_the_performer_comes_first(void)
{
  g_autoptr(RpNode) root = rp_document_new();
  const char *performer = rp_rehearsal_suggest(root, "attack").performer;
  g_autoptr(RpPlayback) playback = rehearse(&(RpRehearsal){ "attack", performer, RP_SIDE_RIGHT });
  RpActorView actor;

  g_assert_nonnull(performer);
  g_assert_cmpint(rp_run_count_actors(rp_playback_get_run(playback)), ==, 2);
  rp_run_view_actor(rp_playback_get_run(playback), 0, 0, &actor);
  g_assert_cmpstr(actor.character, ==, performer);
  g_assert_cmpint(actor.side, ==, RP_SIDE_RIGHT);
}

/* The characters of the guessed rehearsal of @move, with + for those on the performer's side, and
 * ! for those that it leaves healthier. */
static char *
describe_guess(RpNode *root, const char *move)
{
  RpRehearsal rehearsal = rp_rehearsal_suggest(root, move);
  g_autoptr(RpNode) staged = rp_rehearsal_stage(root, &rehearsal);
  g_autoptr(RpPlayback) playback = rp_playback_new(staged, NULL, NULL);
  GString *text = g_string_new(NULL);
  RpActorView first, last;

  for (int i = 0; rp_run_view_actor(rp_playback_get_run(playback), i, 0, &first); i++) {
    rp_run_view_actor(rp_playback_get_run(playback), i, RP_FOREVER, &last);
    g_string_append_printf(text, "%c%s%s", first.side == RP_SIDE_LEFT ? '+' : '-', first.character,
                           last.hp > first.hp ? "!" : "");
  }
  return g_string_free(text, FALSE);
}

static void
test_guesses(void)
{
  static const char *const guesses[][2] = {
    { "sweep", "+monk-imp-orc" },       { "sweep-2", "+monk-imp-orc" },
    { "whirl", "+monk-imp-orc" },       { "mend", "+monk+elf!-orc" },
    { "mend-2", "+monk+elf!-orc" },     { "glow", "+monk+elf-orc" },
    { "cure", "+elf+monk!-orc" },       { "nap", "+orc!-monk" },
    { "quake", "+imp-monk-monk-monk" }, { "taunt", "+elf-orc" },
  };
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({
    "riposte": 2,
    "moves": {
      "sweep": { "steps": [ { "do": "spin" }, { "do": "jump" }, { "do": "damage" } ] },
      "sweep-2": { "steps": [ { "do": "flash" } ] },
      "whirl": { "steps": [ { "do": "spin" }, { "do": "shake" }, { "do": "damage" } ] },
      "mend": { "steps": [ { "do": "call", "move": "glow" }, { "do": "wait" }, { "do": "damage", "share": 2 } ] },
      "mend-2": { "steps": [ { "do": "wait" }, { "do": "damage", "share": 2 } ] },
      "glow": { "steps": [ { "do": "tint" } ] },
      "cure": { "steps": [ { "do": "wait", "ms": 50 }, { "do": "heal", "who": "target" } ] },
      "nap": { "steps": [ { "do": "wait", "ms": 90 }, { "do": "heal" } ] },
      "quake": { "steps": [ { "do": "damage", "share": 3 } ] },
      "taunt": { "steps": [ { "do": "banner" } ] } },
    "characters": { "elf": {}, "monk": {},
                    "imp": { "rules": [ { "move": "quake", "pick": "all" } ] },
                    "orc": { "rules": [ { "move": "nap", "pick": "self" } ] } },
    "battles": { "b": {
      "cast": { "M": { "character": "monk" }, "E": { "character": "elf" },
                "O": { "character": "orc", "side": "right" }, "I": { "character": "imp", "side": "right" } },
      "commands": [ { "attacker": "M", "cmd": "sweep", "target": ["I", "O"], "hurt": 5 },
                    { "attacker": "M", "cmd": "mend", "results": [ { "target": "E", "heal": 5 } ] } ] } } }));
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS(guesses); i++) {
    g_autofree char *guess = describe_guess(root, guesses[i][0]);

    g_assert_cmpstr(guess, ==, guesses[i][1]);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/rehearsal/outcomes", test_outcomes);
  g_test_add_func("/rehearsal/no-built-in-move-has-a-fault", test_no_built_in_move_has_a_fault);
  g_test_add_func("/rehearsal/a-move-without-a-damage-step-does-no-harm",
                  test_a_move_without_a_damage_step_does_no_harm);
  g_test_add_func("/rehearsal/the-performer-comes-first", test_the_performer_comes_first);
  g_test_add_func("/rehearsal/the-cast-is-guessed-from-uses-callers-and-originals", test_guesses);
  g_test_add_func("/rehearsal/poison-harms-its-bearer", test_poison_harms_its_bearer);
  return g_test_run();
}
