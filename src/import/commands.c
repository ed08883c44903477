#include "import/commands.h"

#include <glib/gi18n.h>

#include "import/rows.h"
#include "import/sheets/command-sheet.h"
#include "import/sheets/reading.h"
#include "model/fields/types.h"

/* Commands keep any key, so a report of another shape would read as commands that do nothing. */
static gboolean
names_an_actor(const RpNode *commands)
{
  for (guint i = 0; i < rp_node_get_length(commands); i++) {
    const RpNode *command = rp_node_get_nth(commands, i);

    if (rp_node_get(command, "attacker") != NULL || rp_node_get(command, "target") != NULL ||
        rp_node_get(command, "results") != NULL)
      return TRUE;
  }
  return rp_node_get_length(commands) == 0;
}

static RpNode *
read_workbook(GBytes *bytes, GError **error)
{
  g_autoptr(RpWorkbook) book = rp_workbook_parse(bytes, NULL, error);

  return book != NULL ? rp_command_sheet_find(book, error) : NULL;
}

static RpNode *
read_commands(GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr(RpNode) commands =
      rp_workbook_is_binary(bytes)
          ? read_workbook(bytes, error)
          : rp_rows_read(&rp_command_type, "commands", bytes, encoding, error);

  if (commands == NULL || names_an_actor(commands))
    return g_steal_pointer(&commands);
  rp_input_fail(error, _("No command here has an “attacker” or a “target”. A report of another "
                         "shape needs a report mapping"));
  return NULL;
}

RpNode *
rp_commands_parse(const char *bytes, gsize size, const char *encoding, GError **error)
{
  g_autoptr(GBytes) view = g_bytes_new_static(bytes, size);

  return read_commands(view, encoding, error);
}

RpNode *
rp_commands_load(GFile *file, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) bytes = rp_input_load(file, NULL, cancellable, error);
  RpNode *commands = bytes != NULL ? read_commands(bytes, encoding, error) : NULL;

  if (bytes != NULL && commands == NULL)
    rp_input_prefix_error(error, file);
  return commands;
}
