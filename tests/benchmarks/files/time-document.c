/* Does one piece of work on one file, and prints the seconds of processor time that it took.
 *
 * A heap that has been used is much slower for json-glib, so each reading has a process to
 * itself. */
#include <json-glib/json-glib.h>
#include <stdlib.h>
#include <time.h>

#include "import/commands.h"
#include "import/reports/guess.h"
#include "model/document/document.h"
#include "model/editing/references.h"

typedef struct {
  GFile *file;
  RpNode *root; /* if the work needs the project open */
  const char *argument;
} Input;

/* Each returns what it made, which the process keeps to its end; or NULL on an error. */

static gpointer
parse_bare(const Input *input, GError **error)
{
  g_autoptr(JsonParser) parser = json_parser_new();

  if (!json_parser_load_from_file(parser, g_file_peek_path(input->file), error))
    return NULL;
  return g_steal_pointer(&parser);
}

static gpointer
open_project(const Input *input, GError **error)
{
  return rp_document_load(input->file, NULL, NULL, error);
}

static gpointer
save_project(const Input *input, GError **error)
{
  return rp_document_save(input->root, input->file, NULL, NULL, NULL, error) ? input->root : NULL;
}

static gpointer
rename_thing(const Input *input, GError **error)
{
  return rp_references_rename(input->root, input->argument, "renamed", error);
}

static gpointer
read_commands(const Input *input, GError **error)
{
  return rp_commands_load(input->file, NULL, NULL, error);
}

static gpointer
map_report(const Input *input, GError **error)
{
  RpReport *report = rp_report_load(input->file, NULL, NULL, error);
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(RpNode) mapping = report != NULL ? rp_report_guess_mapping(report) : NULL;

  return report != NULL ? rp_report_read(report, root, mapping, NULL, error) : NULL;
}

static const struct {
  const char *name;
  gpointer (*run)(const Input *input, GError **error);
  gboolean needs_project;
} works[] = {
  { "json-glib", parse_bare },      { "open", open_project },      { "save", save_project, TRUE },
  { "rename", rename_thing, TRUE }, { "commands", read_commands }, { "report", map_report },
};

int
main(int argc, char **argv)
{
  for (gsize i = 0; argc >= 3 && i < G_N_ELEMENTS(works); i++) {
    g_autoptr(GFile) file = g_file_new_for_path(argv[2]);
    Input input = { file, .argument = argv[3] };
    GError *error = NULL;
    clock_t start;

    if (!g_str_equal(works[i].name, argv[1]))
      continue;
    if (works[i].needs_project)
      input.root = open_project(&input, &error);
    start = clock();
    if (error != NULL || works[i].run(&input, &error) == NULL)
      g_error("%s", error->message);
    g_print("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    return EXIT_SUCCESS;
  }
  g_printerr("Usage: time-document WORK FILE [ARGUMENT]\n");
  return EXIT_FAILURE;
}
