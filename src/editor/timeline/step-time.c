#include "editor/timeline/step-time.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/editing/edits.h"

#define MS_PER_TICK (1000.0 / RP_TICKS_PER_SECOND)

void
rp_step_time_clear(RpStepTime *time)
{
  g_clear_pointer(&time->path, g_free);
}

gboolean
rp_step_time_read(RpStepTime *time, const RpChart *chart, const RpBlock *block)
{
  RpBuild *build = rp_playback_get_build(rp_lines_get_playback(chart->lines));
  const char *path = rp_build_get_step_path(build, block->span.step);
  RpNode *step = path ? rp_path_lookup(rp_session_get_root(chart->session), path) : NULL;
  const RpField *field = step ? rp_type_find_field(rp_node_get_record_type(step), "ms") : NULL;
  RpNode *stated = rp_node_get(step, "ms");

  if (!field || rp_node_get_kind(stated) == RP_NODE_TEXT)
    return FALSE;
  time->path = rp_path_join(path, "ms", NULL);
  time->ms = stated || !field->optional
                 ? rp_node_get_int(step, "ms")
                 : llround((block->span.end - block->span.start) * MS_PER_TICK);
  return TRUE;
}

void
rp_step_time_change(const RpStepTime *time, RpSession *session, int n_ticks)
{
  /* A block of no length would have no edge to drag back. */
  double ticks = CLAMP(round((double)time->ms / MS_PER_TICK) + n_ticks, 1, RP_FOREVER);
  gint64 ms = n_ticks == 0 ? time->ms : llround(ticks * MS_PER_TICK);

  rp_session_commit(session,
                    rp_edit_set(rp_session_get_root(session), time->path, rp_node_new_int(ms)),
                    _("Change Step Time"), time->path);
}
