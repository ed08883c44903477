/* The commands of riposte-cli, in the order of --help. */
#include "cli/command.h"

const RpCliCommand *const rp_cli_commands[] = {
  &rp_check_command,
  &rp_run_command,
  &rp_frame_command,
  &rp_render_command,
  &rp_export_command,
  &rp_balance_command,
  &rp_matchups_command,
  &rp_solve_command,
  &rp_compare_command,
  &rp_slice_command,
  &rp_pose_command,
  &rp_import_command,
  &rp_texts_command,
  &rp_translate_command,
  &rp_merge_command,
  &rp_schema_command,
  NULL,
};
