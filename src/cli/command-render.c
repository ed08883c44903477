/* riposte-cli render: a battle or a move as a GIF, a video or a folder of pictures. */
#include <signal.h>

#include "analysis/staging/rehearsal.h"
#include "cli/console.h"
#include "cli/project.h"
#include "model/document/built-in-moves.h"
#include "model/io/input.h"

#define UNSET G_MININT

static int first;
static int last = RP_FOREVER - 1;
static int fps = UNSET;
static int scale = 100;
static char *move;
static char *performer;

static gboolean
check_options(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) target = g_file_new_for_path(call->output);
  g_autoptr(GError) fault = NULL;

  if (!rp_export_check_film_name(target, &fault))
    return rp_cli_fail_usage(error, "%s: %s", call->output, fault->message);
  if (performer != NULL && move == NULL)
    return rp_cli_fail_usage(error, _("--performer needs --move"));
  return rp_cli_check_range("--from", first, 0, RP_FOREVER - 2, error) &&
         rp_cli_check_range("--to", last, first + 1, RP_FOREVER - 1, error) &&
         (fps == UNSET || rp_cli_check_range("--fps", fps, 1, RP_TICKS_PER_SECOND, error)) &&
         rp_cli_check_range("--scale", scale, 1, RP_EXPORT_MAX_SCALE, error);
}

static RpNode *
stage_move(const RpCliProject *project, GError **error)
{
  RpNode *root = project->root;

  if (rp_node_get(rp_node_get(root, "moves"), move) == NULL &&
      rp_node_get(rp_built_in_moves_get(), move) == NULL) {
    rp_input_fail(error, _("%s: There is no move called “%s”"), project->path, move);
    return NULL;
  }
  if (performer != NULL && rp_node_get(rp_node_get(root, "characters"), performer) == NULL) {
    rp_input_fail(error, _("%s: There is no character called “%s”"), project->path, performer);
    return NULL;
  }

  RpRehearsal rehearsal = rp_rehearsal_suggest(root, move);

  if (performer != NULL)
    rehearsal.performer = performer;
  return rp_rehearsal_stage(root, &rehearsal);
}

static gboolean
render(const RpCliCall *call, GError **error)
{
  g_autoptr(RpNode) rehearsal = NULL;

  if (!check_options(call, error))
    return FALSE;
  if (move != NULL ? (rehearsal = stage_move(call->project, error)) == NULL
                   : !rp_cli_project_check_battle(call->project, error))
    return FALSE;

#ifdef SIGPIPE
  /* If ffmpeg gives up, the write fails and its reason is shown. */
  (void)signal(SIGPIPE, SIG_IGN);
#endif
  RpExportJob job = { rehearsal, .first = first, .last = last, .fps = MAX(fps, 0), .scale = scale };
  return rp_cli_export(call, rp_export_film, job, error);
}

const RpCliCommand rp_render_command = {
  "render",
  N_("PROJECT -o OUT"),
  N_("Write a battle or a move as a GIF, a video or PNG files"),
  .n_operands = 1,
  .output_help = N_("A .gif, .mp4 or .webm file, or a folder"),
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "from", 0, 0, G_OPTION_ARG_INT, &first, N_("The first tick to show"), N_("TICK") },
          { "to", 0, 0, G_OPTION_ARG_INT, &last, N_("The last tick to show"), N_("TICK") },
          { "fps", 0, 0, G_OPTION_ARG_INT, &fps,
            N_("Frames a second; 60 unless set, or 30 for a GIF, which has at most 50"), "N" },
          { "scale", 0, 0, G_OPTION_ARG_INT, &scale, N_("The size, against the stage’s"),
            N_("PERCENT") },
          { "move", 0, 0, G_OPTION_ARG_STRING, &move, N_("Show a rehearsal of this move"),
            N_("NAME") },
          { "performer", 0, 0, G_OPTION_ARG_STRING, &performer,
            N_("The character that performs it"), N_("NAME") },
          { NULL },
      },
  .run = render,
};
