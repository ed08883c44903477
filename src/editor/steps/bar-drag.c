/* Moving a bar, by the pointer or by keys: snapping, and making one undo step of it. */
#include "editor/steps/step-bars-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/timing/landing.h"

/* How near the pointer has to be, in the widget's units. Frames are many, so they pull less. */
#define SNAP_REACH 6
#define FRAME_REACH 3

#define MERGE_KEY "retime"

void
rp_bar_drag_free(RpBarDrag *drag)
{
  rp_pass_unref(drag->pass);
  g_array_unref(drag->rows);
  g_array_unref(drag->snaps);
  rp_node_unref(drag->before);
  rp_node_unref(drag->after);
  g_free(drag);
}

static void
add_snap(GArray *snaps, int tick, const char *name)
{
  g_array_append_vals(snaps, &(RpSnap){ tick, name }, 1);
}

/* Adds what the bars of @pass offer, but for those that have @moved. */
static void
list_snaps(GArray *snaps, const RpPass *pass, GHashTable *moved)
{
  const RpBar *bar;

  for (guint row = 0; (bar = rp_pass_get_bar(pass, row)) != NULL; row++) {
    const char *label = _(rp_node_get_record_type(bar->step)->label);
    g_autoptr(GArray) marks = rp_bar_list_marks(bar);

    if (g_hash_table_contains(moved, bar) || rp_bar_floats(bar) || !bar->timing.done)
      continue;
    for (guint i = 0; i < marks->len; i++)
      add_snap(snaps, g_array_index(marks, RpClipMark, i).tick,
               g_array_index(marks, RpClipMark, i).marker);
    add_snap(snaps, bar->start, label);
    add_snap(snaps, bar->end, label);
    for (guint i = 0; bar->rounds != NULL && i < bar->rounds->len; i++)
      list_snaps(snaps, bar->rounds->pdata[i], moved);
  }
}

static void
find_snaps(RpBarDrag *drag)
{
  g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);

  rp_retiming_list_moved(&drag->retiming, moved);
  g_array_set_size(drag->snaps, 0);
  list_snaps(drag->snaps, drag->pass, moved);
}

gboolean
rp_bar_drag_begin(RpStepBars *self, const RpBar *bar, RpGrip grip)
{
  RpNode *root = rp_session_get_root(self->session);
  RpBarDrag *drag;

  rp_bar_drag_end(self, FALSE);
  if (bar == NULL || !rp_bar_has_grip(bar, grip) || !rp_bar_is_current(bar, root))
    return FALSE;
  drag = self->drag = g_new(RpBarDrag, 1);
  *drag = (RpBarDrag){ rp_pass_ref(self->pass),
                       { bar, grip },
                       rp_table_dup_selection(self->table),
                       rp_node_ref(root),
                       rp_node_ref(root),
                       .tick = rp_bar_get_grip_tick(bar, grip),
                       .snaps = g_array_new(FALSE, FALSE, sizeof(RpSnap)),
                       .snapped = { RP_NONE } };
  drag->retiming.rows = bar->pass == self->pass ? drag->rows : NULL;
  find_snaps(drag);
  rp_session_finish_editing(self->session);
  return TRUE;
}

/* Whether nothing else has edited the project since, as an undo may have. */
static gboolean
is_undisturbed(RpStepBars *self)
{
  return self->drag != NULL && self->drag->after == rp_session_get_root(self->session);
}

static void
commit(RpStepBars *self, RpNode *root)
{
  RpBarDrag *drag = self->drag;

  rp_session_commit(self->session, root,
                    drag->retiming.grip == RP_GRIP_BODY ? _("Move Step in Time")
                                                        : _("Change Step Time"),
                    MERGE_KEY);
  rp_node_unref(drag->after);
  drag->after = rp_node_ref(rp_session_get_root(self->session));
}

/* Pulls the grip, or the far end of a body, from @wanted to the snap that is nearest for its
 * reach. Returns the tick of the grip. */
static int
snap(RpBarDrag *drag, double wanted, double scale)
{
  const RpBar *bar = drag->retiming.bar;
  int width =
      drag->retiming.grip == RP_GRIP_BODY && !rp_bar_floats(bar) ? bar->end - bar->start : 0;
  int tick = (int)round(wanted);
  double best = 1;

  for (guint i = 0; i < drag->snaps->len; i++) {
    const RpSnap *one = &g_array_index(drag->snaps, RpSnap, i);

    for (int end = 0; end <= (one->name != NULL); end++) {
      double pull = fabs(one->tick - end * width - wanted) * scale /
                    (one->name != NULL ? SNAP_REACH : FRAME_REACH);

      if (pull < best) {
        best = pull;
        tick = one->tick - end * width;
        drag->snapped = *one;
      }
    }
  }
  return tick;
}

void
rp_bar_drag_move(RpStepBars *self, double distance, gboolean snaps, gboolean pushes)
{
  RpBarDrag *drag = self->drag;
  double wanted;

  if (!is_undisturbed(self))
    return;
  if (drag->retiming.pushes != pushes) {
    drag->retiming.pushes = pushes;
    find_snaps(drag);
  }
  wanted = rp_bar_get_grip_tick(drag->retiming.bar, drag->retiming.grip) + distance;
  wanted = CLAMP(wanted, drag->retiming.bar->pass->start, RP_FOREVER);
  drag->snapped.tick = RP_NONE;
  drag->tick = snaps ? snap(drag, wanted, rp_axis_get_scale(rp_step_bars_get_axis(self)))
                     : (int)round(wanted);
  commit(self, rp_retiming_apply(&drag->retiming, drag->before,
                                 rp_retiming_aim(&drag->retiming, drag->tick), NULL));
  rp_step_bars_seek(self, drag->tick);
  rp_step_bars_redraw(self);
}

void
rp_bar_drag_drop(RpStepBars *self)
{
  const RpBarDrag *drag = self->drag;

  if (is_undisturbed(self) && drag->after != drag->before)
    commit(self, rp_retiming_apply_exactly(&drag->retiming, drag->before,
                                           rp_retiming_aim_exactly(&drag->retiming, drag->tick)));
}

void
rp_bar_drag_end(RpStepBars *self, gboolean cancelled)
{
  if (self->drag == NULL)
    return;
  if (cancelled && is_undisturbed(self)) {
    commit(self, rp_node_ref(self->drag->before));
    rp_step_bars_seek(self, rp_bar_get_grip_tick(self->drag->retiming.bar, RP_GRIP_BODY));
  }
  rp_session_seal(self->session);
  g_clear_pointer(&self->drag, rp_bar_drag_free);
  rp_step_bars_measure(self);
}

/* Keys repeat faster than a battle replays, so a run of them counts from where it began. */
void
rp_bar_nudge(RpStepBars *self, RpGrip grip, int direction, gboolean pushes)
{
  guint row = rp_row_view_get_cursor(self->view).row;
  g_autoptr(RpNode) before = rp_node_ref(rp_session_get_root(self->session));
  gboolean goes_on = is_undisturbed(self) && self->drag->retiming.bar->row == row &&
                     self->drag->retiming.grip == grip && self->drag->retiming.pushes == pushes;

  if (self->press != RP_PRESS_NOTHING)
    return;
  if (!goes_on && !rp_bar_drag_begin(self, rp_pass_get_bar(self->pass, row), grip)) {
    gtk_widget_error_bell(GTK_WIDGET(self));
    return;
  }
  self->drag->retiming.pushes = pushes;
  self->drag->shift += direction;
  commit(self,
         rp_retiming_apply_exactly(&self->drag->retiming, self->drag->before, self->drag->shift));
  /* At the start of the list, or at the least length, the presses do not pile up. */
  if (direction < 0 && rp_session_get_root(self->session) == before)
    self->drag->shift -= direction;
  self->seeks = !rp_player_is_current(self->player);
}
