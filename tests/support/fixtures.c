#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <locale.h>

#include "model/document/document.h"
#include "model/json/writer.h"
#include "model/tree/path.h"
#include "support/leaks.h"

/* The status that test_env has the sanitizers exit with. */
#define SANITIZER_STATUS 99

static char *home;
static char *scratch;

static void
remove_tree(const char *path)
{
  g_autoptr(GDir) folder =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name(folder)) != NULL) {
    g_autofree char *child = g_build_filename(path, name, NULL);

    remove_tree(child);
  }
  g_remove(path);
}

static void
remove_home(void)
{
  remove_tree(home);
}

void
rp_test_init(int *argc, char ***argv)
{
  static const char *const folders[] = { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                         "XDG_STATE_HOME" };

  /* GLib's own isolation would also hide the system's MIME types, icons and settings schemas. */
  home = g_dir_make_tmp("riposte-home-XXXXXX", NULL);
  g_assert_nonnull(home);
  g_setenv("HOME", home, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS(folders); i++)
    g_unsetenv(folders[i]);
  g_assert_cmpint(atexit(remove_home), ==, 0);
  g_assert_nonnull(setlocale(LC_ALL, ""));
  rp_leaks_excuse_quarks();
  g_test_init(argc, argv, NULL);
}

void
rp_test_clear_home(void)
{
  remove_home();
  g_assert_no_errno(g_mkdir_with_parents(g_get_user_data_dir(), 0700));
}

RpNode *
rp_test_parse(const char *json)
{
  g_autoptr(GError) error = NULL;
  RpNode *root = rp_document_parse(json, strlen(json), &error);

  g_assert_no_error(error);
  return root;
}

RpNode *
rp_test_load(const char *path)
{
  g_autofree char *json = rp_test_read(path);

  return rp_test_parse(json);
}

char *
rp_test_get_example(const char *name)
{
  return g_strdup_printf("%s/examples/%s/%s.riposte.json", g_getenv("RIPOSTE_DATA_DIR"), name,
                         name);
}

static void
remove_scratch(gpointer unused)
{
  remove_tree(scratch);
  g_clear_pointer(&scratch, g_free);
}

const char *
rp_test_path(const char *name)
{
  g_autofree char *folder = NULL;
  char *path;

  if (scratch == NULL) {
    scratch = g_dir_make_tmp("riposte-test-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    g_test_queue_destroy(remove_scratch, NULL);
  }
  path = g_build_filename(scratch, name, NULL);
  folder = g_path_get_dirname(path);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_test_queue_free(path);
  return path;
}

const char *
rp_test_write(const char *name, const char *text)
{
  const char *path = rp_test_path(name);
  g_autoptr(GError) error = NULL;

  g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
  g_assert_no_error(error);
  return path;
}

char *
rp_test_read(const char *path)
{
  g_autoptr(GError) error = NULL;
  char *text = NULL;

  g_file_get_contents(path, &text, NULL, &error);
  g_assert_no_error(error);
  return text;
}

const RpProblem *
rp_test_find_problem(const GPtrArray *problems, const char *code, const char *path)
{
  for (guint i = 0; i < problems->len; i++) {
    const RpProblem *problem = problems->pdata[i];

    if (g_str_equal(problem->code, code) && (path == NULL || g_str_equal(problem->path, path)))
      return problem;
  }
  return NULL;
}

void
rp_test_assert_no_problems(const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const RpProblem *problem = problems->pdata[i];

    g_printerr("%s: %s [%s]\n", problem->path, problem->message, problem->code);
  }
  g_assert_cmpuint(problems->len, ==, 0);
}

void
rp_test_assert_json(RpNode *root, const char *path, const char *expected)
{
  g_autofree char *line = rp_json_format_line(rp_path_lookup(root, path));

  g_assert_cmpstr(g_strdelimit(line, "\"", '\''), ==, expected);
}

void
rp_test_assert_round_trip(RpNode *root)
{
  g_autoptr(GBytes) saved = rp_document_to_bytes(root);
  g_autoptr(RpNode) loaded = rp_test_parse(g_bytes_get_data(saved, NULL));
  g_autoptr(GBytes) saved_again = rp_document_to_bytes(loaded);

  g_assert_cmpstr(g_bytes_get_data(saved_again, NULL), ==, g_bytes_get_data(saved, NULL));
  g_assert_true(rp_node_equal(loaded, root));
}

void
rp_test_check_contains(const char *text, const char *part, const char *place)
{
  if (text == NULL || strstr(text, part) == NULL)
    g_error("%s: “%s” is not in:\n%s", place, part, text != NULL ? text : "NULL");
}

void
rp_test_output_free(RpTestOutput *output)
{
  g_free(output->out);
  g_free(output->err);
  g_free(output);
}

RpTestOutput *
rp_test_run(const char *const *argv)
{
  RpTestOutput *output = g_new0(RpTestOutput, 1);
  g_autoptr(GError) error = NULL;
  int wait_status;

  g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output->out,
               &output->err, &wait_status, &error);
  g_assert_no_error(error);
  if (g_spawn_check_wait_status(wait_status, &error))
    return output;
  if (error->domain != G_SPAWN_EXIT_ERROR || error->code == SANITIZER_STATUS)
    g_error("%s: %s\n%s", argv[0], error->message, output->err);
  output->status = error->code;
  return output;
}

void
rp_test_backdate(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(1);
  g_autoptr(GFileInfo) info = g_file_info_new();

  g_file_info_set_modification_date_time(info, time);
  g_assert_true(g_file_set_attributes_from_info(file, info, G_FILE_QUERY_INFO_NONE, NULL, NULL));
}
