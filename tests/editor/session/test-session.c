/* The session and its player: selection, history, replays, saving, outside changes and drafts. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "editor/session/draft.h"
#include "editor/session/examples.h"
#include "editor/session/file-watch.h"
#include "editor/session/state-file.h"
#include "editor/session/storage.h"
#include "model/document/document.h"
#include "model/fields/types.h"
#include "support/driver.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "moves": { "slow": { "steps": [{ "do": "wait", "ms": 2000 }, { "do": "damage" }] } },
  "arenas": { "field": { "background": "art/field.png" } },
  "battles": {
    "first": {
      "cast": { "A": {}, "B": { "side": "right" } },
      "commands": [
        { "attacker": "A", "target": "B", "hurt": 10, "cmd": "slow" },
        { "attacker": "B", "target": "A", "hurt": 20 },
        { "attacker": "A", "target": "B", "hurt": 30 }
      ]
    },
    "second": { "cast": { "C": {} } }
  }
});
/* clang-format on */

#define SEED "/battles/first/seed"

static void
keep_result(GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

static RpSession *
open_file(GFile *file, RpOpenMode mode)
{
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  RpSession *session;

  rp_session_open_async(file, mode, NULL, keep_result, &result);
  rp_wait_until(result != NULL);
  session = rp_session_open_finish(result, &error);
  g_assert_no_error(error);
  return session;
}

static RpSession *
open_project(void)
{
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_write("home/p.riposte.json", project));

  rp_test_backdate(g_file_peek_path(file));
  return open_file(file, RP_OPEN_FILE);
}

static gboolean
save(RpSession *session, const char *name, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_path(name));
  g_autoptr(GAsyncResult) result = NULL;

  rp_session_save_async(session, file, FALSE, keep_result, &result);
  rp_wait_until(result != NULL);
  return rp_session_save_finish(session, result, error);
}

static RpNode *
lookup(RpSession *session, const char *path)
{
  return rp_path_lookup(rp_session_get_root(session), path);
}

static void
set_int(RpSession *session, const char *path, int value)
{
  rp_session_set(session, path, rp_node_new_int(value), "Edit", NULL);
}

static RpPlayer *
wait_for_player(RpSession *session)
{
  RpPlayer *player = rp_session_get_player(session);

  rp_wait_until(rp_player_is_current(player));
  return player;
}

static void
test_selection_follows_edits(void)
{
  g_autoptr(RpSession) session = open_project();

  g_assert_cmpstr(rp_session_get_selection(session), ==, "/battles/first");
  rp_session_select(session, "/battles/first/commands/2/heal");
  g_assert_cmpstr(rp_session_get_selection(session), ==, "/battles/first/commands/2/heal");
  rp_session_set(session, "/battles/first/commands/2", NULL, "Delete", NULL);
  g_assert_cmpstr(rp_session_get_selection(session), ==, "/battles/first/commands");
  g_assert_true(rp_session_undo(session));
  g_assert_cmpstr(rp_session_get_selection(session), ==, "/battles/first/commands/2/heal");

  rp_session_select(session, "/moves/slow/steps/0");
  rp_session_set(session, "/moves/slow", NULL, "Delete", NULL);
  g_assert_cmpstr(rp_session_get_selection(session), ==, "/battles/first");
}

static void
test_rows_are_dropped_when_gone(void)
{
  g_autoptr(RpSession) session = open_project();
  g_autoptr(GtkBitset) wanted = gtk_bitset_new_range(1, 2);
  g_autoptr(GtkBitset) kept = NULL;
  g_autoptr(GtkBitset) left = NULL;

  rp_session_select_rows(session, "/battles/first/commands", wanted, 1);
  set_int(session, SEED, 5);
  kept = rp_session_get_rows(session, "/battles/first/commands");
  g_assert_true(gtk_bitset_equals(kept, wanted));
  rp_session_set(session, "/battles/first/commands/2", NULL, "Delete", NULL);
  left = rp_session_get_rows(session, "/battles/first/commands");
  g_assert_cmpuint(gtk_bitset_get_size(left), ==, 1);
}

static void
test_playhead_survives_edits(void)
{
  g_autoptr(RpSession) session = open_project();
  RpPlayer *player = wait_for_player(session);
  int duration = rp_run_get_duration(rp_playback_get_run(rp_player_get_playback(player)));

  rp_player_seek(player, duration + 100);
  g_assert_cmpint(rp_player_get_tick(player), ==, duration);
  set_int(session, "/moves/slow/steps/0/ms", 2);
  g_assert_cmpint(rp_player_get_tick(wait_for_player(session)), <, duration);
  set_int(session, "/moves/slow/steps/0/ms", 2500);
  g_assert_cmpint(rp_player_get_tick(wait_for_player(session)), ==, duration);

  rp_player_watch(player, "B");
  g_assert_true(rp_session_rename(session, "/battles/first", "opening", NULL));
  g_assert_true(rp_session_rename(session, "/battles/opening/cast/B", "boss", NULL));
  g_assert_cmpint(rp_player_get_tick(wait_for_player(session)), ==, duration);
  g_assert_cmpstr(rp_player_get_battle(player), ==, "opening");
  g_assert_cmpint(rp_player_get_watched(player), ==, 1);

  rp_session_select(session, "/battles/second/cast");
  g_assert_cmpint(rp_player_get_tick(wait_for_player(session)), ==, 0);
  g_assert_cmpstr(rp_playback_get_battle(rp_player_get_playback(player)), ==, "second");
}

static void
assert_is_latest(RpPlayer *player, GParamSpec *pspec, RpSession *session)
{
  g_assert_true(rp_playback_get_root(rp_player_get_playback(player)) ==
                rp_session_get_root(session));
}

static void
test_stale_replays_are_dropped(void)
{
  g_autoptr(RpSession) session = open_project();
  RpPlayer *player = wait_for_player(session);

  g_signal_connect(player, "notify::playback", G_CALLBACK(assert_is_latest), session);
  for (int seed = 2; seed < 40; seed++) {
    set_int(session, SEED, seed);
    g_main_context_iteration(NULL, FALSE);
  }
  wait_for_player(session);
  g_assert_cmpint(rp_run_get_seed(rp_playback_get_run(rp_player_get_playback(player))), ==, 39);
}

static void
on_played(RpPlayer *player, int from, int to, int *last)
{
  g_assert_cmpint(from, ==, *last);
  g_assert_cmpint(to, >, from);
  *last = to;
}

static void
test_playing_passes_each_tick_once(void)
{
  RpPlayer *player;
  int last = -1;

  rp_driver_open_text(project);
  rp_session_set(rp_driver_get_session(), "/battles/first/commands/0", NULL, "Delete", NULL);
  player = wait_for_player(rp_driver_get_session());
  g_signal_connect(player, "played", G_CALLBACK(on_played), &last);
  g_object_set(player, "speed", 4.0, "playing", TRUE, NULL);
  rp_wait_until(!rp_player_get_playing(player));
  g_assert_cmpint(last, ==,
                  rp_run_get_duration(rp_playback_get_run(rp_player_get_playback(player))));
}

/* Stands for a display that shows 20 frames a second at best. */
static void
on_played_slowly(RpPlayer *player, int from, int to, GtkWidget *window)
{
  static gint64 origin;
  gint64 now = gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(window));
  gint64 start = now - (gint64)to * G_USEC_PER_SEC / RP_TICKS_PER_SECOND;

  if (origin == 0)
    origin = start;
  if (to < 30)
    g_assert_cmpint(ABS(start - origin), <=, G_USEC_PER_SEC / RP_TICKS_PER_SECOND);
  g_usleep(G_USEC_PER_SEC / 20);
}

static void
test_the_tick_follows_time_and_not_frames(void)
{
  GtkWindow *window = rp_driver_open_text(project);
  RpPlayer *player = wait_for_player(rp_driver_get_session());

  g_signal_connect(player, "played", G_CALLBACK(on_played_slowly), window);
  rp_player_set_playing(player, TRUE);
  rp_wait_until(rp_player_get_tick(player) >= 30);
  rp_player_set_playing(player, FALSE);
}

static void
test_problems_are_found_by_path(void)
{
  g_autoptr(RpSession) session = open_project();
  guint n_problems;

  rp_session_set(session, "/characters/a",
                 rp_node_build(&rp_character_type, "sprite", rp_node_new_text("x"), NULL), "Add",
                 NULL);
  rp_session_set(session, "/characters/a-2", rp_node_ref(lookup(session, "/characters/a")), "Add",
                 NULL);
  rp_wait_until(rp_session_is_checked(session));
  g_assert_cmpstr(rp_session_find_problems(session, "/characters/a", &n_problems)[0]->path, ==,
                  "/characters/a/sprite");
  g_assert_cmpuint(n_problems, ==, 1);
  rp_session_find_problems(session, "/characters", &n_problems);
  g_assert_cmpuint(n_problems, ==, 2);
  g_assert_nonnull(rp_test_find_problem(rp_session_get_problems(session), "missing-file", NULL));
}

static void
test_save_undo_edit_is_modified(void)
{
  g_autoptr(RpSession) session = open_project();

  set_int(session, SEED, 2);
  g_assert_true(save(session, "home/p.riposte.json", NULL));
  g_assert_false(rp_session_is_modified(session));
  rp_session_undo(session);
  set_int(session, SEED, 3);
  g_assert_true(rp_session_is_modified(session));
}

static void
test_full_disk_keeps_the_old_file(void)
{
  g_autoptr(RpSession) session = open_project();
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  struct rlimit usual;

  set_int(session, SEED, 2);
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit(RLIMIT_FSIZE, &usual);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 64, usual.rlim_max });
  save(session, "home/p.riposte.json", &error);
  setrlimit(RLIMIT_FSIZE, &usual);
  g_assert_nonnull(error);
  text = rp_test_read(rp_test_path("home/p.riposte.json"));
  g_assert_cmpstr(text, ==, project);
  g_assert_true(rp_session_is_modified(session));
}

static void
test_save_as_keeps_references(void)
{
  g_autoptr(RpSession) session = open_project();
  g_autofree char *text = NULL;

  set_int(session, SEED, 2);
  g_assert_true(save(session, "项目/deep/copy.riposte.json", NULL));
  text = rp_test_read(rp_test_path("项目/deep/copy.riposte.json"));
  rp_assert_contains(text, "\"../../home/art/field.png\"");
  g_assert_cmpstr(rp_session_get_name(session), ==, "copy");
  g_assert_false(rp_session_is_modified(session));
  g_assert_true(rp_session_undo(session));
  g_assert_cmpstr(rp_node_as_text(lookup(session, "/arenas/field/background")), ==,
                  "../../home/art/field.png");
}

static void
test_save_as_through_a_link_keeps_references(void)
{
  static const char *const ways[] = { "a/b/folder/copy.json", "a/b/file.json" };

  g_assert_no_errno(symlink("../../real", rp_test_path("a/b/folder")));
  g_assert_no_errno(symlink(rp_test_path("real/copy.json"), rp_test_path("a/b/file.json")));
  for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
    g_autoptr(RpSession) session = open_project();
    g_autoptr(RpNode) copy = NULL;

    g_assert_true(save(session, ways[i], NULL));
    copy = rp_test_load(rp_test_path("real/copy.json"));
    rp_test_assert_json(copy, "/arenas/field/background", "'../home/art/field.png'");
  }
}

static void
test_save_as_replaces_no_art(void)
{
  g_autoptr(RpSession) session = open_project();
  g_autoptr(GError) error = NULL;
  g_autofree char *kept = NULL;

  g_assert_no_errno(symlink(rp_test_write("home/art/field.png", "art"), rp_test_path("link.json")));
  g_assert_false(save(session, "link.json", &error));
  g_assert_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_PROTECTED);
  kept = rp_test_read(rp_test_path("home/art/field.png"));
  g_assert_cmpstr(kept, ==, "art");
}

static void
test_example_brings_its_art(void)
{
  g_autoptr(GFile) file = rp_examples_get_project("duel");
  g_autoptr(RpSession) session = open_file(file, RP_OPEN_COPY);
  g_autofree char *text = NULL;

  g_assert_null(rp_session_get_file(session));
  rp_test_write("mine-art/keep.txt", "someone else’s");
  g_assert_true(save(session, "mine.riposte.json", NULL));
  text = rp_test_read(rp_test_path("mine.riposte.json"));
  rp_assert_contains(text, "\"mine-art-2/art/");
  g_assert_null(strstr(text, "../"));
  rp_wait_until(rp_session_is_checked(session));
  g_assert_cmpuint(rp_problems_count(rp_session_get_problems(session), RP_SEVERITY_ERROR), ==, 0);
}

static void
test_state_is_kept_outside(void)
{
  g_autoptr(RpSession) session = open_project();
  g_autoptr(RpSession) again = NULL;

  rp_session_select(session, "/moves/slow");
  rp_session_set_state(session, "zoom", "2");
  rp_session_flush_state(session);
  g_assert_false(rp_session_is_modified(session));
  again = open_file(rp_session_get_file(session), RP_OPEN_FILE);
  g_assert_cmpstr(rp_session_get_selection(again), ==, "/moves/slow");
  g_assert_cmpstr(rp_session_get_state(again, "zoom"), ==, "2");
}

static void
write_from_outside(RpSession *session, int seed)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(RpNode) changed = rp_path_replace(root, SEED, rp_node_new_int(seed));

  g_assert_true(rp_document_save(changed, rp_session_get_file(session), NULL, NULL, NULL, NULL));
  rp_test_backdate(g_file_peek_path(rp_session_get_file(session)));
}

static void
test_outside_changes(void)
{
  g_autoptr(RpSession) session = open_project();
  g_autoptr(RpFileWatch) watch = rp_file_watch_new(session);
  g_autoptr(GError) error = NULL;

  write_from_outside(session, 7);
  rp_wait_until(rp_node_as_int(lookup(session, SEED)) == 7);
  g_assert_false(rp_session_is_modified(session));

  set_int(session, SEED, 8);
  write_from_outside(session, 9);
  rp_wait_until(rp_file_watch_has_conflict(watch));
  g_assert_false(save(session, "home/p.riposte.json", &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  rp_file_watch_reload(watch);
  g_assert_cmpint(rp_node_as_int(lookup(session, SEED)), ==, 9);
  rp_session_undo(session);
  g_assert_cmpint(rp_node_as_int(lookup(session, SEED)), ==, 8);

  rp_test_write("home/p.riposte.json", "{\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n}");
  rp_wait_until(rp_file_watch_get_fault(watch) != NULL);
  rp_assert_contains(rp_file_watch_get_fault(watch), "conflict");
  g_assert_cmpint(rp_node_as_int(lookup(session, SEED)), ==, 8);
}

static void
test_what_the_file_lacks_is_modified(void)
{
  g_autoptr(RpSession) session = open_project();
  g_autoptr(RpFileWatch) watch = rp_file_watch_new(session);
  const char *path = g_file_peek_path(rp_session_get_file(session));

  g_assert_no_errno(g_unlink(path));
  rp_wait_until(rp_session_is_modified(session));
  rp_test_write("home/p.riposte.json", project);
  rp_wait_until(!rp_session_is_modified(session));

  /* As when git stops at a conflict, which is then resolved. */
  rp_test_write("home/p.riposte.json", "{");
  rp_wait_until(rp_session_is_modified(session));
  write_from_outside(session, 7);
  rp_wait_until(rp_node_as_int(lookup(session, SEED)) == 7);
  g_assert_false(rp_session_is_modified(session));

  set_int(session, SEED, 8);
  write_from_outside(session, 9);
  rp_wait_until(rp_file_watch_has_conflict(watch));
  rp_session_undo(session);
  g_assert_true(rp_session_is_modified(session));
}

static void
test_the_target_of_a_link_is_watched(void)
{
  g_autoptr(GFile) link = g_file_new_for_path(rp_test_path("desk/p.riposte.json"));
  g_autoptr(RpSession) session = NULL;
  g_autoptr(RpFileWatch) watch = NULL;

  g_assert_no_errno(symlink(rp_test_write("home/p.riposte.json", project), g_file_peek_path(link)));
  session = open_file(link, RP_OPEN_FILE);
  watch = rp_file_watch_new(session);
  /* The first edit is also found by the look that a new watch takes. */
  for (int seed = 7; seed < 9; seed++) {
    write_from_outside(session, seed);
    rp_wait_until(rp_node_as_int(lookup(session, SEED)) == seed);
  }
  g_assert_false(rp_file_watch_has_conflict(watch));
}

static guint
count_drafts(void)
{
  g_autofree char *path = rp_state_get_path("drafts");
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  const char *name;
  guint count = 0;

  while (folder != NULL && (name = g_dir_read_name(folder)) != NULL)
    count += g_str_has_suffix(name, RP_PROJECT_SUFFIX);
  return count;
}

static void
test_drafts(void)
{
  g_autoptr(RpSession) titled = open_project();
  g_autoptr(RpSession) untitled = rp_session_new_untitled();
  g_autoptr(RpDraft) living = rp_draft_new(titled);
  g_autoptr(RpDraft) claimed = NULL;
  g_autoptr(RpSession) recovered = NULL;
  g_autoptr(GAsyncResult) result = NULL;
  RpDraft *crashed = rp_draft_new(untitled);

  set_int(titled, SEED, 2);
  set_int(untitled, "/stage/width", 640);
  rp_wait_until(count_drafts() == 2);
  g_assert_null(rp_draft_claim_abandoned());

  g_object_add_weak_pointer(G_OBJECT(crashed), (gpointer *)&crashed);
  g_object_unref(crashed);
  rp_wait_until(crashed == NULL);
  claimed = rp_draft_claim_abandoned();
  g_assert_cmpstr(rp_draft_get_name(claimed), ==, "Untitled");
  rp_draft_recover_async(claimed, keep_result, &result);
  rp_wait_until(result != NULL);
  recovered = rp_draft_recover_finish(claimed, result, NULL);
  g_assert_true(rp_node_equal(rp_session_get_root(recovered), rp_session_get_root(untitled)));
  g_assert_true(rp_session_is_modified(recovered));

  g_assert_true(save(titled, "home/p.riposte.json", NULL));
  g_assert_cmpuint(count_drafts(), ==, 1);
  rp_draft_discard(claimed);
  g_assert_cmpuint(count_drafts(), ==, 0);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/session/selection-follows-edits", test_selection_follows_edits);
  rp_driver_add("/session/rows-are-dropped-when-gone", test_rows_are_dropped_when_gone);
  rp_driver_add("/session/problems-are-found-by-path", test_problems_are_found_by_path);
  rp_driver_add("/session/state-is-kept-outside", test_state_is_kept_outside);
  rp_driver_add("/player/playhead-survives-edits", test_playhead_survives_edits);
  rp_driver_add("/player/stale-replays-are-dropped", test_stale_replays_are_dropped);
  rp_driver_add("/player/playing-passes-each-tick-once", test_playing_passes_each_tick_once);
  rp_driver_add("/player/the-tick-follows-time-and-not-frames",
                test_the_tick_follows_time_and_not_frames);
  rp_driver_add("/storage/save-undo-edit-is-modified", test_save_undo_edit_is_modified);
  rp_driver_add("/storage/full-disk-keeps-the-old-file", test_full_disk_keeps_the_old_file);
  rp_driver_add("/storage/save-as-keeps-references", test_save_as_keeps_references);
  rp_driver_add("/storage/example-brings-its-art", test_example_brings_its_art);
  rp_driver_add("/storage/outside-changes", test_outside_changes);
  rp_driver_add("/storage/save-as-through-a-link-keeps-references",
                test_save_as_through_a_link_keeps_references);
  rp_driver_add("/storage/save-as-replaces-no-art", test_save_as_replaces_no_art);
  rp_driver_add("/storage/what-the-file-lacks-is-modified", test_what_the_file_lacks_is_modified);
  rp_driver_add("/storage/the-target-of-a-link-is-watched", test_the_target_of_a_link_is_watched);
  rp_driver_add("/storage/drafts", test_drafts);
  return rp_driver_run();
}
