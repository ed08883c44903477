/* The generated schemas and reference are current, and describe the projects that are shipped. */
#include "model/schema/schema.h"
#include "support/fixtures.h"

static const char *
get_source(const char *path)
{
  return g_test_get_filename(G_TEST_DIST, "..", path, NULL);
}

static void
test_the_generated_files_are_current(void)
{
  static const char *const files[][2] = {
    { "project", "data/schemas/project.schema.json" },
    { "commands", "data/schemas/commands.schema.json" },
    { "reference", "docs/format.md" },
    { "program", "data/schemas/program.schema.json" },
    { "program-reference", "docs/program-reference.md" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(RpTestOutput) fresh = rp_test_cli("schema", files[i][0]);
    g_autofree char *kept = rp_test_read(get_source(files[i][1]));

    if (!g_str_equal(kept, fresh->out))
      g_error("%s is out of date: build the target update-format", files[i][1]);
  }
}

/* Returns the validator's complaints about the files at @paths, which are "" if there are none. */
static char *
validate(GBytes *schema, const char *const *paths)
{
  const char *schema_path = rp_test_write("schema.json", g_bytes_get_data(schema, NULL));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) argv = NULL;
  g_autoptr(RpTestOutput) output = NULL;

  g_strv_builder_add_many(builder, "/usr/bin/python3", "-W", "ignore", "-m", "jsonschema",
                          schema_path, NULL);
  for (const char *const *path = paths; *path != NULL; path++)
    g_strv_builder_add_many(builder, "-i", *path, NULL);
  argv = g_strv_builder_end(builder);
  output = rp_test_run((const char *const *)argv);
  g_assert_true((output->status == 0) == (output->err[0] == '\0'));
  return g_steal_pointer(&output->err);
}

static void
test_the_examples_are_valid(void)
{
  g_autoptr(GBytes) schema = rp_schema_describe_project();
  g_autoptr(GDir) examples = g_dir_open(get_source("data/examples"), 0, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  g_autofree char *complaints = NULL;
  const char *name;

  while ((name = g_dir_read_name(examples)) != NULL) {
    g_autofree char *path = rp_test_get_example(name);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
      g_ptr_array_add(paths, g_steal_pointer(&path));
  }
  g_assert_cmpuint(paths->len, >=, 2);
  g_ptr_array_add(paths, g_strdup(get_source("tests/import/reports/mapped.riposte.json")));
  complaints = validate(schema, (const char *const *)paths->pdata);
  g_assert_cmpstr(complaints, ==, "");
}

static void
test_a_wrong_command_is_invalid(void)
{
  g_autoptr(GBytes) schema = rp_schema_describe_commands();
  const char *path = rp_test_write("commands.json", RP_JSON([
                                     { "attacker" : 1001, "target" : [ "A", "B" ], "power" : 1.5 },
                                     { "results" : [ { "target" : "A", "hurt" : "lots" } ] }
                                   ]));
  g_autofree char *complaints = validate(schema, (const char *const[]){ path, NULL });

  g_assert_cmpstr(complaints, ==, "lots: 'lots' is not of type 'integer'\n");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/format/the-generated-files-are-current", test_the_generated_files_are_current);
  g_test_add_func("/format/the-examples-are-valid", test_the_examples_are_valid);
  g_test_add_func("/format/a-wrong-command-is-invalid", test_a_wrong_command_is_invalid);
  return g_test_run();
}
