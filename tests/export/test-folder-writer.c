/* A folder's files are replaced together or not at all, and nobody else's are touched. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "draw/pictures.h"
#include "export/export.h"
#include "export/folder-writer.h"

static RpFolderWriter *
begin(GError **error)
{
  g_autoptr(GFile) folder = g_file_new_build_filename(rp_test_path("."), "out", NULL);

  return rp_folder_writer_new(folder, "list.json", NULL, error);
}

static gboolean
add(RpFolderWriter *writer, const char *path, const char *text, GError **error)
{
  g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));

  return rp_folder_writer_add(writer, path, contents, error);
}

/* Writes @text to each of the @paths, which are separated by spaces. */
static gboolean
write_all(const char *paths, const char *text, GError **error)
{
  g_autoptr(RpFolderWriter) writer = begin(error);
  g_auto(GStrv) names = g_strsplit(paths, " ", -1);

  for (char **name = names; writer != NULL && *name != NULL; name++) {
    if (!add(writer, *name, text, error))
      return FALSE;
  }
  return writer != NULL && rp_folder_writer_commit(writer, error);
}

static void
assert_holds(const char *name, const char *text)
{
  g_autofree char *actual = rp_test_read(rp_test_path(name));

  g_assert_cmpstr(actual, ==, text);
}

static void
assert_refused(const char *paths)
{
  g_autoptr(GError) error = NULL;

  g_assert_false(write_all(paths, "new", &error));
  g_assert_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_IN_THE_WAY);
}

static int
count_entries(const char *name)
{
  g_autoptr(GDir) folder = g_dir_open(rp_test_path(name), 0, NULL);
  int count = 0;

  while (g_dir_read_name(folder) != NULL)
    count++;
  return count;
}

static void
test_only_its_own_unchanged_files_are_deleted(void)
{
  g_assert_true(write_all("kept art/stale art/edited", "old", NULL));
  rp_test_write("out/art/edited", "by hand");
  rp_test_write("out/notes", "mine");
  g_assert_true(write_all("kept", "new", NULL));

  assert_holds("out/kept", "new");
  assert_holds("out/art/edited", "by hand");
  assert_holds("out/notes", "mine");
  g_assert_false(test_exists(rp_test_path("out/art/stale")));
}

static void
test_another_file_is_never_replaced(void)
{
  rp_test_write("out/art/hero", "the original");
  assert_refused("first art/hero");
  assert_holds("out/art/hero", "the original");
  g_assert_cmpint(count_entries("out"), ==, 1);
}

static void
test_an_identical_file_is_not_adopted(void)
{
  rp_test_write("out/sound", "same");
  g_assert_true(write_all("sound", "same", NULL));
  g_assert_true(write_all("other", "same", NULL));
  assert_holds("out/sound", "same");
}

static void
test_nothing_outside_is_touched(void)
{
  rp_test_write("elsewhere/file", "x");
  /* That is the checksum of "x". */
  rp_test_write("out/list.json",
                "{\"files\": {\"../elsewhere/file\": \"11f6ad8ec52a2984abaafd7c3b516503785c2072\","
                " \"link/file\": \"11f6ad8ec52a2984abaafd7c3b516503785c2072\"}}");
  g_assert_cmpint(symlink("../elsewhere", rp_test_path("out/link")), ==, 0);

  assert_refused("link/new");
  assert_refused("../new");
  g_assert_true(write_all("file", "new", NULL));
  assert_holds("elsewhere/file", "x");
  g_assert_cmpint(count_entries("elsewhere"), ==, 1);
}

static void
test_a_commit_that_fails_halfway_is_undone(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_true(write_all("first", "old", NULL));

  RpFolderWriter *writer = begin(NULL);
  g_assert_true(add(writer, "first", "new", NULL) && add(writer, "second", "new", NULL) &&
                add(writer, "art/third", "new", NULL));
  g_assert_cmpint(g_rmdir(rp_test_path("out/art")), ==, 0);
  g_assert_false(rp_folder_writer_commit(writer, &error));
  rp_folder_writer_free(writer);

  rp_assert_contains(error->message, "third");
  assert_holds("out/first", "old");
  g_assert_cmpint(count_entries("out"), ==, 2);
}

static void
test_giving_up_leaves_no_new_folder(void)
{
  RpFolderWriter *writer = begin(NULL);

  g_assert_true(add(writer, "art/file", "new", NULL));
  rp_folder_writer_free(writer);
  g_assert_false(test_exists(rp_test_path("out")));
}

static int renames_to_live = -1;

/* This stands in for the C library's, so that a writer can die between any two moves. */
int
rename(const char *old, const char *new)
{
  if (renames_to_live >= 0 && renames_to_live-- == 0)
    _exit(EXIT_FAILURE);
  return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static gboolean
write_and_die(const char *paths, int n_renames)
{
  pid_t child = fork();
  int status;

  if (child == 0) {
    renames_to_live = n_renames;
    write_all(paths, "killed", NULL);
    _exit(EXIT_SUCCESS);
  }
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  return WEXITSTATUS(status) == EXIT_FAILURE;
}

static void
test_a_killed_writer_leaves_nothing_in_the_way(void)
{
  int n_renames = 0;

  g_assert_true(write_all("kept stale", "old", NULL));
  for (; write_and_die("kept added art/passing", n_renames); n_renames++) {
    g_assert_true(write_all("kept added", "new", NULL));
    assert_holds("out/added", "new");
    g_assert_cmpint(count_entries("out"), ==, 4);
    g_assert_cmpint(count_entries("out/art"), ==, 0);
    g_assert_true(write_all("kept stale", "old", NULL));
  }
  g_assert_cmpint(n_renames, >, 6);
}

static void
test_a_living_writer_is_left_alone(void)
{
  g_autoptr(RpFolderWriter) slow = begin(NULL);

  g_assert_true(add(slow, "file", "slow", NULL));
  g_assert_true(write_all("other", "quick", NULL));
  g_assert_true(rp_folder_writer_commit(slow, NULL));
  assert_holds("out/file", "slow");
}

#define ADD(name) g_test_add_func("/folder-writer/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(only_its_own_unchanged_files_are_deleted);
  ADD(another_file_is_never_replaced);
  ADD(an_identical_file_is_not_adopted);
  ADD(nothing_outside_is_touched);
  ADD(a_commit_that_fails_halfway_is_undone);
  ADD(giving_up_leaves_no_new_folder);
  ADD(a_killed_writer_leaves_nothing_in_the_way);
  ADD(a_living_writer_is_left_alone);
  return g_test_run();
}
