/* riposte-cli frame: one picture, as the game shows it. */
#include "cli/console.h"
#include "cli/project.h"

static int tick;
static int scale = 100;

static gboolean
write_frame(const RpCliCall *call, GError **error)
{
  return rp_cli_check_range("--tick", tick, 0, RP_FOREVER - 1, error) &&
         rp_cli_check_range("--scale", scale, 1, RP_EXPORT_MAX_SCALE, error) &&
         rp_cli_project_check_battle(call->project, error) &&
         rp_cli_export(call, rp_export_frame, (RpExportJob){ .first = tick, .scale = scale },
                       error);
}

const RpCliCommand rp_frame_command = {
  "frame",
  N_("PROJECT --tick N -o FILE.png"),
  N_("Write the picture at one tick"),
  .n_operands = 1,
  .output_help = N_("The PNG file to write"),
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "tick", 0, 0, G_OPTION_ARG_INT, &tick, N_("The tick to show, at 60 a second"), "N" },
          { "scale", 0, 0, G_OPTION_ARG_INT, &scale, N_("The size, against the stage’s"),
            N_("PERCENT") },
          { NULL },
      },
  .run = write_frame,
};
