/* riposte-cli export: the game's files, one battle in a form that needs no runtime, or a
 * spreadsheet. */
#include "cli/console.h"
#include "cli/project.h"
#include "export/game/cache.h"
#include "model/io/input.h"

static char *format;

static const struct {
  const char *name;
  RpExportFunc write;
} formats[] = {
  { "game", rp_export_game },
  { "commands", rp_export_commands },
  { "timeline", rp_export_timeline },
  { "html", rp_export_page },
};

static gboolean
export_as(const RpCliCall *call, RpExportFunc write, GError **error)
{
  const RpCliProject *project = call->project;
  g_autoptr(GFile) target = g_file_new_for_path(call->output);
  g_autoptr(RpMemo) memo =
      write == rp_export_game ? rp_export_cache_open(project->root, project->folder, target) : NULL;
  g_autoptr(GPtrArray) problems = rp_cli_project_check(project, memo);

  if (!rp_cli_report_problems(project, problems))
    return rp_input_fail(error, _("%s: Nothing was exported, because of these errors"),
                         project->path);
  return rp_cli_export(call, write, (RpExportJob){ .memo = memo }, error);
}

static gboolean
export_project(const RpCliCall *call, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    if (format == NULL || g_str_equal(format, formats[i].name))
      return export_as(call, formats[i].write, error);
  }
  if (g_str_equal(format, "workbook"))
    return rp_cli_export(call, rp_export_spreadsheet, (RpExportJob){ 0 }, error);
  if (g_strv_contains(rp_export_sheet_sections, format))
    return rp_cli_export(call, rp_export_spreadsheet, (RpExportJob){ .section = format }, error);
  return rp_cli_fail_usage(error,
                           _("The format “%s” is not game, commands, timeline, html, workbook, "
                             "characters, moves or statuses"),
                           format);
}

const RpCliCommand rp_export_command = {
  "export",
  N_("PROJECT -o OUT"),
  N_("Write the game’s files, a command array, a baked timeline, a web page or a spreadsheet"),
  .n_operands = 1,
  .output_help = N_("The game’s folder, or the file of another format"),
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "format", 0, 0, G_OPTION_ARG_STRING, &format,
            N_("One of game, commands, timeline, html, workbook, characters, moves and statuses; "
               "game unless set"),
            N_("NAME") },
          { NULL },
      },
  .run = export_project,
};
