/* What all exports share, and the one that only hands commands on. */
#include "export/export.h"

#include "art/skeleton/clips.h"
#include "export/preflight/file-survey.h"
#include "model/io/output.h"
#include "model/json/writer.h"

G_DEFINE_QUARK(rp_export_error, rp_export_error)

gboolean
rp_export_job_advance(const RpExportJob *job, double fraction, GError **error)
{
  if (job->on_progress != NULL)
    job->on_progress(fraction, job->user_data);
  return !g_cancellable_set_error_if_cancelled(job->cancellable, error);
}

RpPlayback *
rp_export_job_play(const RpExportJob *job, GError **error)
{
  RpPlaybackOptions options = job->playback;
  RpPlayback *playback;

  options.rigs = rp_art_library_get_rigs(job->art);
  playback = rp_playback_new(job->root, &options, job->cancellable);
  if (playback == NULL)
    g_cancellable_set_error_if_cancelled(job->cancellable, error);
  return playback;
}

gboolean
rp_export_run(RpExportFunc write, const RpExportJob *job, const RpExportOrigin *origin,
              GFile *target, GError **error)
{
  GFile *const files[] = { origin->project_file, origin->commands_file };
  g_autoptr(RpInputSet) inputs = NULL;
  RpExportJob guarded = *job;

  /* Listing them reads every atlas, and a new target can hold none of them. */
  if (!g_file_query_exists(target, NULL))
    return write(job, target, error);
  guarded.inputs = inputs = rp_file_survey_list_inputs(origin->project, job->art, job->memo);
  for (guint i = 0; i < G_N_ELEMENTS(files); i++)
    rp_input_set_add(inputs, files[i] != NULL ? g_file_peek_path(files[i]) : NULL);
  return rp_input_set_check(inputs, g_file_peek_path(target), error) &&
         write(&guarded, target, error);
}

static void
write_items(RpJsonWriter *writer, const RpNode *list)
{
  for (guint i = 0; i < rp_node_get_length(list); i++)
    rp_json_write_node(writer, NULL, rp_node_get_nth(list, i));
}

gboolean
rp_export_commands(const RpExportJob *job, GFile *target, GError **error)
{
  g_autoptr(RpPlayback) playback = rp_export_job_play(job, error);
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  if (playback == NULL)
    return FALSE;

  const char *name = rp_playback_get_battle(playback);
  RpNode *battle = name != NULL ? rp_node_get(rp_node_get(job->root, "battles"), name) : NULL;

  rp_json_begin_array(writer, NULL, RP_JSON_BLOCK);
  write_items(writer, rp_node_get(battle, "commands"));
  write_items(writer, rp_playback_get_generated(playback));
  rp_json_end(writer);

  g_autoptr(GBytes) text = rp_json_writer_finish(writer);
  return rp_output_save(target, text, job->cancellable, error);
}
