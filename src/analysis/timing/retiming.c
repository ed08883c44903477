#include "analysis/timing/retiming.h"

#include "analysis/timing/paces.h"
#include "model/editing/edits.h"
#include "runtime/program/program.h"

static const RpField *
find_field(const RpBar *bar, const char *key)
{
  return rp_type_find_field(rp_node_get_record_type(bar->step), key);
}

gboolean
rp_bar_has_grip(const RpBar *bar, RpGrip grip)
{
  if (bar->pass->path == NULL || g_str_has_suffix(bar->pass->path, "/exit"))
    return FALSE;
  if (grip == RP_GRIP_BODY)
    return !rp_bar_floats(bar) || bar->anchor != NULL;
  if (bar->timing.length == 0 || (grip == RP_GRIP_START && rp_bar_is(bar, hit_stop)))
    return FALSE;
  return rp_bar_is(bar, play) || (find_field(bar, "ms") != NULL &&
                                  rp_node_get_kind(rp_node_get(bar->step, "ms")) != RP_NODE_TEXT);
}

int
rp_bar_get_grip_tick(const RpBar *bar, RpGrip grip)
{
  return rp_retiming_locate(&(RpRetiming){ bar, grip }, bar);
}

int
rp_retiming_locate(const RpRetiming *retiming, const RpBar *twin)
{
  return retiming->grip == RP_GRIP_END || rp_bar_floats(retiming->bar) ? twin->end : twin->start;
}

gboolean
rp_bar_is_current(const RpBar *bar, RpNode *root)
{
  for (; bar != NULL; bar = bar->pass->caller) {
    if (bar->pass->path != NULL &&
        !rp_node_equal(rp_path_lookup(root, bar->pass->path), bar->pass->steps))
      return FALSE;
  }
  return TRUE;
}

/* ---- Where the steps are wanted ---- */

static int
get_speed(const RpNode *step)
{
  return (int)rp_node_get_int(step, "speed");
}

/* Of the speeds that come nearest to @length, the clip's present one, or else the roundest. */
static int
choose_speed(const RpBar *bar, int length)
{
  static const int strides[] = { 100, 50, 10, 5, 1 };
  const RpField *field = find_field(bar, "speed");
  int time = bar->timing.clip_time;
  int best = get_speed(bar->step);

  for (guint i = 0; i < G_N_ELEMENTS(strides); i++) {
    int below = (int)((gint64)time * 100 / MAX(length, 1)) / strides[i] * strides[i];

    for (int speed = below; speed <= below + strides[i]; speed += strides[i]) {
      int allowed = (int)CLAMP(speed, field->min, field->max);

      if (ABS(rp_clip_get_beats(time, allowed) - length) <
          ABS(rp_clip_get_beats(time, best) - length))
        best = allowed;
    }
  }
  return best;
}

/* Makes a step about @growth longer, and returns by how much it did. One of no length would have
 * no edge to drag back. */
static int
resize(RpEntrance *entrance, int growth)
{
  const RpBar *bar = entrance->bar;

  if (rp_bar_is(bar, play)) {
    int speed = choose_speed(bar, entrance->length + growth);

    rp_record_put(&entrance->step, "speed", rp_node_new_int(speed));
    growth = rp_clip_get_beats(bar->timing.clip_time, speed) - entrance->length;
  } else {
    int ticks = bar->record->ticks != RP_NONE ? rp_ticks_from_ms(rp_node_get_int(bar->step, "ms"))
                                              : entrance->length;

    growth = MAX(growth, MIN(1 - ticks, 0));
    if (growth != 0)
      rp_record_put(&entrance->step, "ms", rp_node_new_int(rp_ms_from_ticks(ticks + growth)));
  }
  entrance->length += growth;
  entrance->held += entrance->held > 0 ? growth : 0;
  return growth;
}

/* Flags the rows that go by the whole shift. */
static gboolean *
choose_rows(const RpRetiming *retiming)
{
  const RpBar *grabbed = rp_bar_floats(retiming->bar) ? retiming->bar->anchor : retiming->bar;
  const RpPass *pass = grabbed->pass;
  gboolean *goes = g_new0(gboolean, pass->bars->len);
  int from = RP_FOREVER;

  goes[grabbed->row] = retiming->grip == RP_GRIP_BODY;
  for (guint i = 0; goes[grabbed->row] && retiming->rows != NULL && i < retiming->rows->len; i++) {
    const RpBar *bar = rp_pass_get_bar(pass, g_array_index(retiming->rows, guint, i));

    if (bar != NULL)
      goes[bar->row] = !rp_bar_floats(bar);
  }
  for (guint row = 0; retiming->pushes && row < pass->bars->len; row++) {
    const RpBar *bar = rp_pass_get_bar(pass, row);

    goes[row] |= bar->beat >= from && !rp_bar_floats(bar);
    if (goes[row])
      from = MIN(from, bar->beat);
    if (bar == grabbed && retiming->grip == RP_GRIP_END && !rp_bar_is(bar, hit_stop))
      from = bar->beat + bar->timing.length;
  }
  return goes;
}

/* Where the marker of the Wait for Marker in @row comes, once its clip is as in @all. */
static int
foresee_marker(const RpEntrance *all, guint row)
{
  const RpBar *wait = all[row].bar, *play = wait->anchor;

  if (!rp_bar_is(wait, wait_marker) || play == NULL)
    return all[row].marker;
  return all[row].marker + all[play->row].start - play->beat +
         rp_clip_get_beats(wait->timing.clip_time, get_speed(all[play->row].step)) -
         rp_clip_get_beats(wait->timing.clip_time, get_speed(play->step));
}

/* Where another list replaces the clip of @wait, as @twin shows, the wait begins ahead of that
 * clip, and so goes by it whatever happens. */
static void
guard_marker(RpEntrance *all, const RpBar *wait, const RpBar *twin)
{
  const RpBar *play = rp_pass_get_bar(twin->pass, wait->anchor->row);
  gboolean goes_ahead = twin->anchor != play || twin->beat < play->beat;

  if (goes_ahead || twin->beat == play->beat)
    all[wait->row].due = MAX(all[play->row].start - goes_ahead, wait->pass->beat);
}

/* The marker of another list's clip comes as it did for @twin. A wait that has lost it ties nothing
 * any more, and stays where it was seen. */
static void
learn_marker(RpEntrance *entrance, const RpBar *twin)
{
  const RpBar *wait = entrance->bar;
  int start = twin->beat - twin->pass->beat + wait->pass->beat;

  entrance->floats = twin->timing.source == wait->timing.source;
  if (entrance->floats)
    entrance->marker = start + twin->timing.held;
  else
    entrance->start = start;
}

/* Takes from @seen, which may be NULL, what only playing can tell: how long a step pursues or
 * calls, and what a wait catches. */
static void
learn(RpEntrance *all, const RpBar *bar, const RpPass *seen)
{
  const RpBar *twin = rp_pass_get_bar(seen, bar->row);

  if (twin == NULL)
    return;
  if (rp_bar_is(bar, wait_marker) && bar->anchor != NULL)
    guard_marker(all, bar, twin);
  else if (rp_bar_is(bar, wait_marker) && rp_bar_floats(bar))
    learn_marker(&all[bar->row], twin);
  if (!rp_bar_is_foreseeable(bar) || (rp_bar_is(bar, wait_marker) && !all[bar->row].floats))
    all[bar->row].held = twin->timing.held;
}

/* Takes the steps along that start from a marker, and those flagged in @goes by @shift instead. */
static void
follow_markers(GArray *schedule, const RpPass *seen, const gboolean *goes, int shift)
{
  RpEntrance *all = (RpEntrance *)schedule->data;

  for (guint row = 0; row < schedule->len; row++) {
    const RpBar *bar = all[row].bar, *wait = bar->anchor;

    all[row].marker = foresee_marker(all, row);
    learn(all, bar, seen);
    if (goes != NULL && goes[row])
      all[row].start += shift;
    else if (wait != NULL && !rp_bar_floats(bar))
      all[row].start += all[wait->row].marker - wait->beat - wait->timing.held;
    all[row].start = MAX(all[row].start, bar->pass->beat);
  }
}

static GArray *
plan(const RpRetiming *retiming, int shift, const RpPass *seen)
{
  const RpPass *pass = retiming->bar->pass;
  GArray *schedule = rp_schedule_new(pass, pass->bars->len);
  RpEntrance *all = (RpEntrance *)schedule->data;
  RpEntrance *own = &all[retiming->bar->row];
  g_autofree gboolean *goes = choose_rows(retiming);

  shift = CLAMP(shift, -RP_MAX_SHIFT, RP_MAX_SHIFT);
  for (guint row = 0; row < schedule->len; row++)
    shift = goes[row] ? MAX(shift, pass->beat - all[row].start) : shift;
  if (retiming->grip == RP_GRIP_END)
    shift = resize(own, shift);
  else if (retiming->grip == RP_GRIP_START)
    own->start -= resize(own, MIN(-shift, own->start - pass->beat));
  follow_markers(schedule, seen, goes, shift);
  return schedule;
}

void
rp_retiming_list_moved(const RpRetiming *retiming, GHashTable *set)
{
  /* Enough that a change of speed moves even an early marker. */
  g_autoptr(GArray) schedule =
      plan(retiming, retiming->grip == RP_GRIP_START ? RP_MAX_SHIFT : RP_TICKS_PER_SECOND, NULL);

  for (guint row = 0; row < schedule->len; row++) {
    const RpEntrance *entrance = &g_array_index(schedule, RpEntrance, row);
    const RpBar *bar = entrance->bar;

    if (bar == retiming->bar || entrance->start != bar->beat ||
        entrance->marker != bar->beat + bar->timing.held)
      g_hash_table_add(set, (gpointer)bar);
  }
}

/* ---- From ticks to beats ---- */

/* Where the grip lands after @shift, in ticks from some fixed one. */
static int
predict(const RpRetiming *retiming, const GArray *paces, int shift)
{
  const RpBar *bar = retiming->bar;
  g_autoptr(GArray) schedule = plan(retiming, shift, NULL);
  const RpEntrance *all = (const RpEntrance *)schedule->data;
  int length = retiming->grip == RP_GRIP_END ? all[bar->row].length : 0;
  int beat = rp_bar_floats(bar) ? all[bar->row].marker : all[bar->row].start;

  return rp_bar_is(bar, hit_stop) ? rp_paces_count_ticks(paces, schedule, beat) + length
                                  : rp_paces_count_ticks(paces, schedule, beat + length);
}

int
rp_retiming_aim(const RpRetiming *retiming, int tick)
{
  g_autoptr(GArray) paces = rp_paces_list(retiming->bar->pass, RP_MAX_SHIFT, retiming->pushes);
  int distance = CLAMP(tick - rp_bar_get_grip_tick(retiming->bar, retiming->grip), -RP_MAX_SHIFT,
                       RP_MAX_SHIFT);
  int goal = predict(retiming, paces, 0) + distance;
  int direction = distance < 0 ? -1 : 1;
  int near = 0, far = distance;

  /* A beat is at least a tick, but one slow motion that is dragged into another cuts it short. */
  while (far != 0 && ABS(far) < RP_MAX_SHIFT &&
         (goal - predict(retiming, paces, far)) * direction > 0)
    far *= 2;
  while (ABS(far - near) > 1) {
    int middle = (near + far) / 2;

    if ((goal - predict(retiming, paces, middle)) * direction > 0)
      near = middle;
    else
      far = middle;
  }
  return ABS(predict(retiming, paces, far) - goal) < ABS(predict(retiming, paces, near) - goal)
             ? far
             : near;
}

/* ---- The edit ---- */

/* Writes @schedule into the caller's own @root, and returns how much longer its pass becomes. */
static int
write_schedule(RpNode **root, GArray *schedule)
{
  const RpPass *pass = g_array_index(schedule, RpEntrance, 0).bar->pass;
  int last_beat = rp_schedule_settle(schedule);

  for (guint row = 0; row < schedule->len; row++) {
    const RpEntrance *entrance = &g_array_index(schedule, RpEntrance, row);
    g_autofree char *path = rp_path_index(pass->path, row);

    if (entrance->step != entrance->bar->step)
      rp_record_put_at(root, path, rp_node_ref(entrance->step));
  }
  return last_beat - pass->last_beat;
}

/* How often @bar plays the list at @path, one time after another. */
static int
count_rounds(const RpBar *bar, const char *path)
{
  int count = 0;
  int beat = RP_NONE;

  for (guint i = 0; bar->rounds != NULL && i < bar->rounds->len; i++) {
    const RpPass *round = bar->rounds->pdata[i];

    count += g_strcmp0(round->path, path) == 0 && round->beat != beat;
    beat = round->beat;
  }
  return count > 0 ? MAX(count, ((const RpCallArgs *)bar->record->args)->times) : 0;
}

/* The schedule of the list that calls @pass, once that is @growth longer. */
static GArray *
plan_caller(const RpPass *pass, int growth, gboolean pushes, const RpPass *seen)
{
  const RpBar *caller = pass->caller;
  GArray *schedule =
      rp_schedule_new(caller->pass, pushes ? caller->row + 1 : caller->pass->bars->len);

  for (guint row = 0; row < schedule->len; row++) {
    RpEntrance *entrance = &g_array_index(schedule, RpEntrance, row);

    entrance->held = MAX(entrance->held + growth * count_rounds(entrance->bar, pass->path), 0);
  }
  follow_markers(schedule, seen, NULL, 0);
  return schedule;
}

RpNode *
rp_retiming_apply(const RpRetiming *retiming, RpNode *root, int shift, const RpPass *seen)
{
  g_autoptr(GArray) schedule = plan(retiming, shift, seen);
  RpNode *edited = rp_node_ref(root);
  int growth = write_schedule(&edited, schedule);

  for (const RpPass *pass = retiming->bar->pass;
       pass->caller != NULL && pass->caller->pass->path != NULL; pass = pass->caller->pass) {
    g_autoptr(GArray) outer = NULL;

    seen = seen != NULL ? seen->caller->pass : NULL;
    outer = plan_caller(pass, growth, retiming->pushes, seen);
    growth = write_schedule(&edited, outer);
  }
  return edited;
}
