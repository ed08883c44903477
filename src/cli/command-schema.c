/* riposte-cli schema: prints a description of the file format. */
#include <stdio.h>

#include "cli/console.h"
#include "compile/program-schema.h"
#include "model/schema/schema.h"

static const struct {
  const char *name;
  GBytes *(*generate)(void);
} descriptions[] = {
  { "project", rp_schema_describe_project },           { "commands", rp_schema_describe_commands },
  { "reference", rp_schema_write_reference },          { "program", rp_program_describe },
  { "program-reference", rp_program_write_reference },
};

static gboolean
print_schema(const RpCliCall *call, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS(descriptions); i++) {
    if (g_str_equal(call->operands[0], descriptions[i].name)) {
      g_autoptr(GBytes) bytes = descriptions[i].generate();

      return fputs(g_bytes_get_data(bytes, NULL), stdout) >= 0;
    }
  }
  return rp_cli_fail_usage(error, _("Give one of: %s"),
                           "project, commands, reference, program, program-reference");
}

const RpCliCommand rp_schema_command = {
  "schema",
  "project|commands|reference|program|program-reference",
  N_("Print a JSON Schema, or the format reference in Markdown"),
  .n_operands = 1,
  .run = print_schema,
};
