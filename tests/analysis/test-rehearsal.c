/* Rehearsals stage each kind of move so that it has something to do. */
#include "analysis/playback.h"
#include "analysis/rehearsal.h"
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
test_the_performer_comes_first(void)
{
  g_autoptr(RpNode) root = rp_document_new();
  const char *performer = rp_rehearsal_suggest_performer(root, "attack");
  g_autoptr(RpPlayback) playback = rehearse(&(RpRehearsal){ "attack", performer, RP_SIDE_RIGHT });
  RpActorView actor;

  g_assert_nonnull(performer);
  g_assert_cmpint(rp_run_count_actors(rp_playback_get_run(playback)), ==, 2);
  rp_run_view_actor(rp_playback_get_run(playback), 0, 0, &actor);
  g_assert_cmpstr(actor.character, ==, performer);
  g_assert_cmpint(actor.side, ==, RP_SIDE_RIGHT);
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
  return g_test_run();
}
