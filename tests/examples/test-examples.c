/* The shipped examples are sound, end as their descriptions say, and are saved as Riposte saves. */

#include "analysis/playback.h"
#include "export/preflight/preflight.h"
#include "model/document/document.h"
#include "support/fixtures.h"

typedef struct {
  const char *example;
  const char *battle;
  const char *ending; /* the result, then each actor's health */
} Ending;

static const char *const examples[] = { "duel", "cards", "raid", "boss", "walk", "siege" };

static const Ending endings[] = {
  { "duel", "duel", "undecided: A 550, B 320" },
  { "duel", "corrected", "left: A 910, B 0" },
  { "cards", "cards", "left: player 200, monster 0" },
  { "raid", "raid",
    "left: Knight 458, Wizard 262, Ranger 260, Ogre 0, Necromancer 0, Goblin 147, Skeleton 0" },
  { "raid", "automatic",
    "right: Knight 0, Wizard 0, Ranger 0, Ogre 50, Necromancer 163, Goblin 0, Skeleton 0" },
  { "boss", "boss", "left: Ronin 305, Ranger 15, Warlord 0, Goblin 1 0, Goblin 2 0" },
  { "walk", "walk", "left: hero 64, ranger 100, wizard 100, goblin 0" },
};

static RpPlayback *
play(const char *example, const char *battle)
{
  g_autofree char *path = rp_test_get_example(example);
  g_autoptr(RpNode) root = rp_test_load(path);

  return rp_playback_new(root, &(RpPlaybackOptions){ .battle = battle }, NULL);
}

static char *
describe_ending(const RpRun *run)
{
  GString *text = g_string_new(rp_outcome_get_name(rp_run_get_outcome(run)));
  RpActorView view;

  for (int i = 0; rp_run_view_actor(run, i, rp_run_get_ticks(run), &view); i++)
    g_string_append_printf(text, "%s %s %" G_GINT64_FORMAT, i == 0 ? ":" : ",", view.name,
                           (gint64)view.hp);
  return g_string_free(text, FALSE);
}

static void
test_ending(gconstpointer data)
{
  const Ending *expected = data;
  g_autoptr(RpPlayback) playback = play(expected->example, expected->battle);
  g_autofree char *ending = describe_ending(rp_playback_get_run(playback));

  g_assert_cmpstr(ending, ==, expected->ending);
}

static void
test_saves_unchanged(gconstpointer example)
{
  g_autofree char *path = rp_test_get_example(example);
  g_autofree char *text = rp_test_read(path);
  g_autoptr(RpNode) root = rp_test_load(path);
  g_autoptr(GBytes) saved = rp_document_to_bytes(root);

  g_assert_cmpstr(g_bytes_get_data(saved, NULL), ==, text);
}

static void
test_has_no_problems(gconstpointer example)
{
  g_autofree char *path = rp_test_get_example(example);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpNode) root = rp_test_load(path);
  g_autoptr(GPtrArray) problems = rp_preflight_check(root, art, NULL, NULL);

  /* Duel keeps one slip, for the reader to find. */
  if (g_str_equal(example, "duel")) {
    gpointer slip = (gpointer)rp_test_find_problem(problems, "undecided", NULL);

    g_assert_true(g_ptr_array_remove(problems, slip));
  }
  rp_test_assert_no_problems(problems);
}

/* The index of the first event of @kind from @start on, with the state or name @what if given. */
static int
find_event(const RpRun *run, int start, RpEventKind kind, const char *what)
{
  for (int i = start; i < rp_run_count_events(run); i++) {
    const RpEvent *event = rp_run_get_event(run, i);
    const char *name = kind == RP_EVENT_STATE ? event->to : event->name;

    if (event->kind == kind && (what == NULL || g_strcmp0(name, what) == 0))
      return i;
  }
  g_error("No %s %s follows event %d", rp_event_kind_get_name(kind), what ? what : "", start);
}

static void
test_boss_goes_through_its_phases(void)
{
  g_autoptr(RpPlayback) playback = play("boss", NULL);
  const RpRun *run = rp_playback_get_run(playback);
  int enrage = find_event(run, 0, RP_EVENT_STATE, "enrage");
  int rally = find_event(run, enrage, RP_EVENT_STATE, "rally");
  const RpEvent *enraged = rp_run_get_event(run, enrage);
  RpActorView boss;

  rp_run_view_actor(run, enraged->actor, enraged->tick, &boss);
  g_assert_cmpint(boss.hp * 2, <=, boss.max_hp);
  g_assert_cmpint(find_event(run, 0, RP_EVENT_SUMMON, NULL), >, rally);
  g_assert_cmpint(rp_run_count_commands(run), ==, 0);
}

static void
test_walk_tells_its_story(void)
{
  g_autoptr(RpPlayback) playback = play("walk", NULL);
  const RpRun *run = rp_playback_get_run(playback);
  int encounter = find_event(run, 0, RP_EVENT_ENCOUNTER, NULL);
  int touch = find_event(run, encounter, RP_EVENT_TOUCH, "signpost");
  int examine = find_event(run, touch, RP_EVENT_EXAMINE, "rock");
  int chase = find_event(run, examine, RP_EVENT_STATE, "chase");

  g_assert_cmpint(find_event(run, 0, RP_EVENT_DAMAGE, NULL), >, chase);
}

static void
add_test(const char *example, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf("/examples/%s/%s", example, name);

  g_test_add_data_func(path, data, test);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    add_test(examples[i], "saves-unchanged", examples[i], test_saves_unchanged);
    add_test(examples[i], "has-no-problems", examples[i], test_has_no_problems);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
    add_test(endings[i].example, endings[i].battle, &endings[i], test_ending);
  g_test_add_func("/examples/boss/goes-through-its-phases", test_boss_goes_through_its_phases);
  g_test_add_func("/examples/walk/tells-its-story", test_walk_tells_its_story);
  return g_test_run();
}
