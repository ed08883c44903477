/* The library cuts what clips ask for, shares it, and follows the files as they change. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "art/clip-edits.h"
#include "art/folder-watch.h"
#include "art/library.h"
#include "art/pictures.h"
#include "art/relink.h"
#include "model/json/writer.h"
#include "model/tree/path.h"

#define CLIP_PATH "/sprites/s/clips/c"

static RpArtLibrary *
open_library(void)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));

  return rp_art_library_new(folder);
}

static RpNode *
parse_project(const char *clip)
{
  g_autofree char *text =
      g_strdup_printf("{\"riposte\": 1, \"sprites\": {\"s\": {\"clips\": {\"c\": %s}}}}", clip);

  return rp_test_parse(text);
}

static RpNode *
parse_clip(const char *clip)
{
  g_autoptr(RpNode) root = parse_project(clip);

  return rp_node_ref(rp_path_lookup(root, CLIP_PATH));
}

static int
read_number(RpArtLibrary *art, RpNode *clip, int index, int direction)
{
  g_auto(RpArtFrame) frame = { 0 };

  return rp_art_library_get_frame(art, clip, index, direction, &frame, NULL)
             ? rp_test_read_number(frame.still)
             : -1;
}

/* clang-format off */
static const struct {
  const char *clip;
  int index;
  int direction;
  int number;
} cuts[] = {
  { RP_JSON({"image": "strip.png", "frames": 4}), 3, 0, 3 },
  { RP_JSON({"image": "strip.png", "frames": 4, "sequence": [{"cell": 2}, {"cell": 0}]}), 0, 0, 2 },
  { RP_JSON({"image": "strip.png", "frames": 4, "sequence": [{"image": "one.png"}]}), 0, 0, 90 },
  { RP_JSON({"image": "tall.png", "frames": 3, "vertical": true}), 2, 0, 2 },
  { RP_JSON({"image": "grid.png", "cell": [8, 8], "margin": [3, 3], "spacing": [5, 5], "first": 2, "frames": 3}), 2, 0, 4 },
  { RP_JSON({"image": "grid.png", "cell": [8, 8], "margin": [3, 3], "spacing": [5, 5], "first": 1, "frames": 2,
             "vertical": true, "directions": {"2": 0, "6": 1}}), 1, 6, 5 },
  { RP_JSON({"image": "strip.png", "cell": [8, 8], "directions": {"1": 1, "2": 3}}), 0, 9, 3 },
  { RP_JSON({"image": "strip.png", "cell": [8, 8], "first": 4}), 0, 0, -1 },
  { RP_JSON({"image": "strip.json", "sequence": [{"name": "n"}], "directions": {"4": 0}}), 0, 4, 2 },
};
/* clang-format on */

static void
test_clips_find_their_cells(void)
{
  g_autoptr(RpArtLibrary) art = open_library();

  rp_test_save_sheet("strip.png", (RpTestSheet){ 4, 1, { 8, 8 } });
  rp_test_save_sheet("tall.png", (RpTestSheet){ 1, 3, { 8, 8 } });
  rp_test_save_sheet("one.png", (RpTestSheet){ 1, 1, { 8, 8 }, .first_number = 90 });
  rp_test_save_sheet("grid.png", (RpTestSheet){ 3, 2, { 8, 8 }, 3, 5 });
  rp_test_write("strip.json",
                "{\"frames\": {\"n@4\": {\"frame\": {\"x\": 16, \"w\": 8, \"h\": 8}}}}");
  for (guint i = 0; i < G_N_ELEMENTS(cuts); i++) {
    g_autoptr(RpNode) clip = parse_clip(cuts[i].clip);

    g_assert_cmpint(read_number(art, clip, cuts[i].index, cuts[i].direction), ==, cuts[i].number);
  }
}

static void
test_equal_frames_are_one_still(void)
{
  g_autoptr(RpArtLibrary) art = open_library();
  g_autoptr(RpNode) plain = parse_clip("{\"image\": \"a.png\", \"frames\": 2}");
  g_autoptr(RpNode) pinned = rp_clip_move_pivot(plain, 0, (RpPoint){ 5, 8 }, (RpPoint){ 1, 2 });
  g_autoptr(RpNode) keyed = rp_node_with(plain, "key", rp_node_new_text("#00ff00"));
  g_auto(RpArtFrame) first = { 0 };
  g_auto(RpArtFrame) second = { 0 };
  g_auto(RpArtFrame) third = { 0 };

  rp_test_save_sheet("a.png", (RpTestSheet){ 2, 1, { 10, 8 }, .background = 0x00ff00ff });
  g_assert_true(rp_art_library_get_frame(art, plain, 1, 0, &first, NULL));
  g_assert_true(rp_art_library_get_frame(art, pinned, 1, 0, &second, NULL));
  g_assert_true(rp_art_library_get_frame(art, keyed, 1, 0, &third, NULL));
  g_assert_true(first.still == second.still);
  g_assert_true(first.pivot.x == 5 && first.pivot.y == 8 && second.pivot.x == 1);
  g_assert_cmpint(rp_still_get_visible(third.still).width, ==, 5);
}

static void
note_fault(const char *path, const GError *error, gpointer text)
{
  g_string_append_printf(text, "%s: %s\n", path, error->message);
}

static void
test_check_lists_faults(void)
{
  g_autoptr(RpArtLibrary) art = open_library();
  g_autoptr(RpNode) missing = parse_project("{\"image\": \"gone.png\"}");
  g_autoptr(RpNode) outside = parse_project(
      "{\"image\": \"a.png\", \"cell\": [8, 8], \"directions\": {\"2\": 0, \"8\": 2}}");
  g_autoptr(GString) text = g_string_new(NULL);

  rp_test_save_sheet("a.png", (RpTestSheet){ 2, 1, { 8, 8 } });
  rp_art_library_check(art, missing, note_fault, text, NULL);
  rp_art_library_check(art, outside, note_fault, text, NULL);
  rp_assert_contains(text->str, "gone.png” is missing");
  rp_assert_contains(text->str, CLIP_PATH "/image: Cell 2 lies outside “a.png”");
}

/* The test's time limit ends a wait that nothing answers. */
#define wait_until(condition) \
  while (!(condition))        \
  g_main_context_iteration(NULL, TRUE)

static void
count_signal(int *count)
{
  ++*count;
}

static void
test_reload_keeps_last_good_picture(void)
{
  RpArtLibrary *art = open_library();
  g_autoptr(RpNode) clip = parse_clip("{\"image\": \"a.png\"}");
  g_autoptr(GError) error = NULL;
  g_autofree char *png = NULL;
  gsize size;
  int n_changes = 0;

  rp_test_save_sheet("a.png", (RpTestSheet){ 1, 1, { 64, 64 }, .first_number = 1 });
  g_signal_connect_swapped(art, "changed", G_CALLBACK(count_signal), &n_changes);
  rp_art_library_watch(art);
  g_assert_null(rp_art_library_get_still(art, "a.png", &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_PENDING);
  wait_until(n_changes > 0);
  g_assert_cmpint(read_number(art, clip, 0, 0), ==, 1);

  g_assert_true(g_file_get_contents(
      rp_test_save_sheet("b.png", (RpTestSheet){ 1, 1, { 64, 64 }, .first_number = 2 }), &png,
      &size, NULL));
  g_assert_true(g_file_set_contents(rp_test_path("a.png"), png, (gssize)size * 3 / 4, NULL));
  wait_until(n_changes > 1);
  g_assert_false(rp_art_library_check_file(art, "a.png", NULL));
  g_assert_cmpint(read_number(art, clip, 0, 0), ==, 1);

  g_assert_no_errno(g_rename(rp_test_path("b.png"), rp_test_path("a.png")));
  wait_until(n_changes > 2);
  g_assert_cmpint(read_number(art, clip, 0, 0), ==, 2);

  g_object_add_weak_pointer(G_OBJECT(art), (gpointer *)&art);
  g_object_unref(art);
  while (art != NULL)
    g_main_context_iteration(NULL, FALSE);
}

static void
test_the_target_of_a_link_is_watched(void)
{
  g_autoptr(RpNode) root = parse_project("{\"image\": \"art/a.png\"}");
  RpNode *clip = rp_path_lookup(root, CLIP_PATH);
  RpArtLibrary *art = open_library();
  int n_changes = 0;

  rp_test_save_sheet("far/a.png", (RpTestSheet){ 1, 1, { 64, 64 }, .first_number = 1 });
  rp_test_save_sheet("other/a.png", (RpTestSheet){ 1, 1, { 64, 64 }, .first_number = 3 });
  g_assert_no_errno(symlink("../far", rp_test_path("between/current")));
  g_assert_no_errno(symlink("../between/current/a.png", rp_test_path("art/a.png")));
  g_signal_connect_swapped(art, "changed", G_CALLBACK(count_signal), &n_changes);
  rp_art_library_watch(art);
  g_assert_null(rp_art_library_get_still(art, "art/a.png", NULL));
  wait_until(n_changes > 0);

  /* By the second edit, the sweep that follows the first reading is surely over. */
  for (int number = 4; number < 6; number++) {
    rp_test_save_sheet("far/a.png", (RpTestSheet){ 1, 1, { 64, 64 }, .first_number = number });
    wait_until(read_number(art, clip, 0, 0) == number);
  }
  g_assert_no_errno(g_unlink(rp_test_path("between/current")));
  g_assert_no_errno(symlink("../other", rp_test_path("between/current")));
  wait_until(read_number(art, clip, 0, 0) == 3);

  g_object_add_weak_pointer(G_OBJECT(art), (gpointer *)&art);
  g_object_unref(art);
  while (art != NULL)
    g_main_context_iteration(NULL, FALSE);
}

static void
test_relink_brings_neighbors(void)
{
  g_autoptr(RpNode) root = parse_project(
      "{\"sequence\": [{\"image\": \"old/run/1.png\"}, {\"image\": \"old/hit/1.png\"},"
      "{\"image\": \"old/run/lost.png\"}, {\"image\": \"old/run/kept.png\"}]}");
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(GFile) found = g_file_new_for_path(rp_test_write("new/run/first.png", ""));
  g_autofree char *missing = rp_relink_find_missing(root, folder, "");
  g_autoptr(RpNode) relinked = NULL;
  const char *const expected[] = { "new/run/first.png", "new/hit/1.png", "old/run/lost.png",
                                   "old/run/kept.png" };
  int count;

  rp_test_write("new/hit/1.png", "");
  rp_test_write("new/run/kept.png", "");
  rp_test_write("old/run/kept.png", "");
  relinked = rp_relink(root, folder, missing, found, &count);
  g_assert_cmpint(count, ==, 2);
  for (int i = 0; i < 4; i++)
    g_assert_cmpstr(rp_clip_get_file(rp_path_lookup(relinked, CLIP_PATH), i), ==, expected[i]);
}

static void
test_a_near_match_is_offered(void)
{
  g_autoptr(RpNode) root = parse_project(
      "{\"sequence\": [{\"image\": \"art/\u00e9p\u00e9e.png\"}, {\"image\": \"art/b.png\"}]}");
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(GFile) lost = g_file_new_for_path(rp_test_path("./\u00e9p\u00e9e.png"));
  g_autoptr(RpArtLibrary) art = open_library();
  g_autoptr(GFile) found = g_file_new_for_path(rp_test_write("Art/E\u0301pe\u0301e.PNG", ""));
  g_autoptr(GError) error = NULL;
  g_autoptr(RpNode) relinked = NULL;
  int count;

  rp_test_write("Art/B.png", "");
  g_assert_null(rp_relink_find_near_match(lost));
  g_assert_false(rp_art_library_check_file(art, "art/\u00e9p\u00e9e.png", &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  rp_assert_contains(error->message, "Art/E\u0301pe\u0301e.PNG");
  relinked = rp_relink(root, folder, "art/\u00e9p\u00e9e.png", found, &count);
  g_assert_cmpstr(rp_clip_get_file(rp_path_lookup(relinked, CLIP_PATH), 1), ==, "Art/B.png");
}

static void
test_markers_follow_frames(void)
{
  g_autoptr(RpNode) clip =
      parse_clip("{\"image\": \"a.png\", \"frames\": 3, \"markers\": {\"hit\": 2}}");
  g_autoptr(RpNode) moved = rp_clip_move_frame(clip, 2, 0);
  g_autoptr(RpNode) back = rp_clip_move_frame(moved, 0, 2);
  g_autoptr(RpNode) longer = rp_clip_repeat_frame(clip, 0);
  g_autoptr(RpNode) shorter = rp_clip_remove_frame(clip, 2);

  g_assert_cmpint(rp_node_as_int(rp_path_lookup(moved, "/sequence/0/cell")), ==, 2);
  g_assert_cmpint(rp_node_as_int(rp_path_lookup(moved, "/markers/hit")), ==, 0);
  g_assert_true(rp_node_equal(back, clip));
  g_assert_cmpint(rp_node_as_int(rp_path_lookup(longer, "/markers/hit")), ==, 3);
  g_assert_cmpint(rp_node_as_int(rp_path_lookup(shorter, "/markers/hit")), ==, 1);
}

static void
assert_span(const char *before, int from, int to, const char *expected)
{
  const RpGrid grid = { .cell = { 8, 8 }, .columns = 4, .rows = 4 };
  g_autoptr(RpNode) clip = parse_clip(before);
  g_autoptr(RpNode) span = rp_clip_span_cells(clip, &grid, from, to);
  g_autofree char *text = rp_json_format_line(span);

  rp_assert_contains(text, expected);
}

static void
test_spans_of_cells(void)
{
  assert_span("{}", 6, 2, "\"frames\": 2, \"vertical\": true, \"cell\": [8, 8], \"first\": 2");
  assert_span("{}", 2, 7, "\"frames\": 6, \"cell\": [8, 8], \"first\": 2");
  assert_span("{\"directions\": {\"2\": 0, \"4\": 4}}", 5, 7,
              "\"frames\": 3, \"cell\": [8, 8], \"first\": 1");
  assert_span("{\"directions\": {\"2\": 0, \"4\": 1}}", 5, 13,
              "\"frames\": 3, \"vertical\": true, \"cell\": [8, 8], \"first\": 4");
}

static void
count_change(gpointer owner)
{
  ++*(int *)g_object_get_data(owner, "count");
}

/* A second watch on the folder shows when its news has been handed out. */
static void
test_a_watch_is_silent_once_its_owner_is_gone(void)
{
  g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
  GObject *owners[2];
  RpFolderWatch *watches[2];
  int counts[2] = { 0 };

  g_hash_table_add(paths, (char *)rp_test_path("."));
  for (int i = 0; i < 2; i++) {
    owners[i] = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data(owners[i], "count", &counts[i]);
    watches[i] = rp_folder_watch_new(owners[i], count_change);
    g_assert_true(rp_folder_watch_add(watches[i], paths));
    g_assert_false(rp_folder_watch_add(watches[i], paths));
  }
  g_object_unref(owners[0]);
  rp_test_write("new.png", "");
  wait_until(counts[1] > 1);
  g_assert_cmpint(counts[0], ==, 0);
  rp_folder_watch_free(watches[0]);
  rp_folder_watch_free(watches[1]);
  g_object_unref(owners[1]);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/art/library/clips-find-their-cells", test_clips_find_their_cells);
  g_test_add_func("/art/library/frames-share-pixels", test_equal_frames_are_one_still);
  g_test_add_func("/art/library/check-lists-faults", test_check_lists_faults);
  g_test_add_func("/art/library/reload-keeps-last-good-picture",
                  test_reload_keeps_last_good_picture);
  g_test_add_func("/art/library/the-target-of-a-link-is-watched",
                  test_the_target_of_a_link_is_watched);
  g_test_add_func("/art/library/relink-brings-neighbors", test_relink_brings_neighbors);
  g_test_add_func("/art/clip/markers-follow-frames", test_markers_follow_frames);
  g_test_add_func("/art/clip/spans-of-cells", test_spans_of_cells);
  g_test_add_func("/art/library/a-watch-is-silent-once-its-owner-is-gone",
                  test_a_watch_is_silent_once_its_owner_is_gone);
  g_test_add_func("/art/library/near-match", test_a_near_match_is_offered);
  return g_test_run();
}
