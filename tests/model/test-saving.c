/* Saving never loses what was there. */
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "model/document/document.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define OLD "{ \"riposte\": 1 }"

static gboolean
save(const char *path, const char *etag, char **new_etag, GError **error)
{
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return rp_document_save(root, file, etag, new_etag, NULL, error);
}

static void
assert_untouched(const char *path)
{
  g_autofree char *text = rp_test_read(path);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  g_assert_cmpstr(text, ==, OLD);
  g_assert_nonnull(g_dir_read_name(files));
  g_assert_null(g_dir_read_name(files));
}

static void
test_links_and_permissions_are_kept(void)
{
  const char *real = rp_test_write("戦闘/real.json", OLD);
  const char *link = rp_test_path("links/link.json");
  g_autoptr(RpNode) saved = NULL;
  GStatBuf status;

  g_assert_no_errno(g_chmod(real, 0662));
  g_assert_no_errno(symlink("../戦闘/real.json", link));
  g_assert_true(save(link, NULL, NULL, NULL));
  g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno(g_stat(real, &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0662);
  saved = rp_test_load(real);
  g_assert_nonnull(rp_node_get(saved, "battles"));
}

static void
test_a_file_with_comments_is_copied_first(void)
{
  const char *commented = "{ \"riposte\": 1 } // ask about the boss";
  g_autofree char *copy = NULL;

  g_assert_true(
      save(rp_test_write("plain.json", "{ \"riposte\": 1, \"a\": \"//\" }"), NULL, NULL, NULL));
  g_assert_false(g_file_test(rp_test_path("plain.json.commented"), G_FILE_TEST_EXISTS));
  g_assert_true(save(rp_test_write("noted.json", commented), NULL, NULL, NULL));
  g_assert_true(save(rp_test_path("noted.json"), NULL, NULL, NULL));
  copy = rp_test_read(rp_test_path("noted.json.commented"));
  g_assert_cmpstr(copy, ==, commented);
}

/* A limit on the size of files fails a write halfway, as a full disk does. */
static void
test_a_failed_write_leaves_the_old_file(void)
{
  const char *real = rp_test_write("project/real.json", OLD);
  const char *link = rp_test_path("link.json");
  g_autoptr(GError) error = NULL;
  struct rlimit usual;
  gboolean saved;

  g_assert_no_errno(symlink(real, link));
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max }));
  saved = save(link, NULL, NULL, &error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_false(saved);
  rp_assert_contains(error->message, "link.json");
  assert_untouched(real);
}

/* Permissions do not bind the superuser, who therefore tries as another user. */
static void
test_a_read_only_folder_leaves_the_old_file(void)
{
  const char *path = rp_test_write("locked/project.json", OLD);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GError) error = NULL;
  uid_t user = geteuid();

  g_assert_no_errno(g_chmod(path, 0666));
  g_assert_no_errno(g_chmod(folder, 0555));
  if (user == 0 && seteuid(G_MAXUINT16 - 1) != 0) {
    g_test_skip("There is no other user to try as");
    return;
  }
  g_assert_false(save(path, NULL, NULL, &error));
  g_assert_no_errno(seteuid(user));
  g_assert_no_errno(g_chmod(folder, 0755));
  rp_assert_contains(error->message, "project.json");
  assert_untouched(path);
}

static void
test_an_outside_change_is_not_overwritten(void)
{
  const char *path = rp_test_path("project/project.json");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *saved_etag = NULL;
  g_autofree char *loaded_etag = NULL;
  g_autoptr(GError) error = NULL;

  g_assert_true(save(path, NULL, &saved_etag, NULL));
  rp_node_unref(rp_document_load(file, &loaded_etag, NULL, NULL));
  g_assert_cmpstr(loaded_etag, ==, saved_etag);
  g_assert_true(save(path, loaded_etag, NULL, NULL));

  rp_test_backdate(path);
  g_assert_true(save(path, loaded_etag, NULL, NULL));

  rp_test_backdate(path);
  g_clear_pointer(&loaded_etag, g_free);
  rp_node_unref(rp_document_load(file, &loaded_etag, NULL, NULL));
  rp_test_backdate(rp_test_write("project/project.json", OLD));
  g_assert_false(save(path, loaded_etag, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_untouched(path);
}

static void
test_a_file_past_the_limit_is_refused(void)
{
  const char *path = rp_test_write("huge.json", OLD);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;

  g_assert_no_errno(truncate(path, (off_t)RP_INPUT_MAX_BYTES + 1));
  g_assert_null(rp_document_load(file, NULL, NULL, &error));
  g_assert_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT);
  rp_assert_contains(error->message, "huge.json");
}

static void
test_a_decimal_comma_changes_nothing(void)
{
  static const char text[] =
      RP_JSON({ "riposte" : 1, "sprites" : { "s" : { "clips" : { "c" : { "fps" : 7.5 } } } } });
  const char *locale = rp_test_path("locales/de_DE");
  g_autofree char *folder = g_path_get_dirname(locale);
  g_autoptr(RpTestOutput) made = rp_test_run(
      (const char *const[]){ "localedef", "-i", "de_DE", "-f", "ISO-8859-1", locale, NULL });
  g_autoptr(RpNode) root = NULL;
  g_autoptr(GBytes) bytes = NULL;

  g_assert_cmpint(made->status, ==, 0);
  g_setenv("LOCPATH", folder, TRUE);
  g_assert_nonnull(setlocale(LC_NUMERIC, "de_DE"));
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
  root = rp_test_parse(text);
  bytes = rp_document_to_bytes(root);
  g_unsetenv("LOCPATH");
  g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
  g_assert_cmpfloat(rp_node_as_number(rp_path_lookup(root, "/sprites/s/clips/c/fps")), ==, 7.5);
  rp_assert_contains(g_bytes_get_data(bytes, NULL), "{ \"fps\": 7.5 }");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/saving/links-and-permissions-are-kept", test_links_and_permissions_are_kept);
  g_test_add_func("/saving/a-failed-write-leaves-the-old-file",
                  test_a_failed_write_leaves_the_old_file);
  g_test_add_func("/saving/a-read-only-folder-leaves-the-old-file",
                  test_a_read_only_folder_leaves_the_old_file);
  g_test_add_func("/saving/an-outside-change-is-not-overwritten",
                  test_an_outside_change_is_not_overwritten);
  g_test_add_func("/saving/a-file-past-the-limit-is-refused",
                  test_a_file_past_the_limit_is_refused);
  g_test_add_func("/saving/a-decimal-comma-changes-nothing", test_a_decimal_comma_changes_nothing);
  g_test_add_func("/saving/a-file-with-comments-is-copied-first",
                  test_a_file_with_comments_is_copied_first);
  return g_test_run();
}
