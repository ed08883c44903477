/* Each battle in data/conformance, exported and loaded as a game does it, gives its listed events.
 * After changing a rule, build the target update-conformance and read the difference. */
#include "compile/build.h"
#include "export/run-json.h"
#include "support/fixtures.h"

#define SUFFIX ".riposte.json"

static const char *
get_source(const char *name)
{
  return g_test_get_filename(G_TEST_DIST, "..", "data", "conformance", name, NULL);
}

static void
assert_plays(const char *path, const char *expected)
{
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  g_autoptr(RpProgram) program =
      rp_program_load(g_mapped_file_get_contents(file), g_mapped_file_get_length(file), NULL);
  g_autoptr(RpRun) run = rp_run_new(program, NULL);
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();
  g_autoptr(GBytes) played = NULL;

  rp_run_play_stored(run);
  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_run_write_json(run, writer);
  rp_json_end(writer);
  played = rp_json_writer_finish(writer);
  g_assert_cmpstr(g_bytes_get_data(played, NULL), ==, expected);
}

static void
test_battle(gconstpointer name)
{
  g_autofree char *project = g_strconcat(name, SUFFIX, NULL);
  g_autofree char *events = g_strconcat(name, ".events.json", NULL);
  g_autofree char *expected = rp_test_read(get_source(events));
  g_autoptr(RpTestOutput) export =
      rp_test_cli("export", get_source(project), "-o", rp_test_path("game"));

  g_assert_cmpstr(export->err, ==, "");
  assert_plays(rp_test_path("game/program.json"), expected);
  assert_plays(rp_test_path("game/program.bin"), expected);
}

int
main(int argc, char **argv)
{
  g_autofree char *path = NULL;
  g_autoptr(GDir) folder = NULL;
  const char *file;
  int n_battles = 0;

  rp_test_init(&argc, &argv);
  path = g_test_build_filename(G_TEST_DIST, "..", "data", "conformance", NULL);
  folder = g_dir_open(path, 0, NULL);
  while ((file = g_dir_read_name(folder)) != NULL) {
    if (g_str_has_suffix(file, SUFFIX)) {
      char *name = g_strndup(file, strlen(file) - strlen(SUFFIX));
      g_autofree char *test = g_strconcat("/conformance/", name, NULL);

      g_test_add_data_func_full(test, name, test_battle, g_free);
      n_battles++;
    }
  }
  g_assert_cmpint(n_battles, >, 0);
  return g_test_run();
}
