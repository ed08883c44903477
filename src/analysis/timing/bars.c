#include "analysis/timing/bars.h"

#include "analysis/surveys/step-index.h"
#include "model/tree/path.h"
#include "runtime/program/program.h"

static const RpTiming *
get_timing(const RpPlayback *playback, int number)
{
  return rp_run_get_timing(rp_playback_get_run(playback), number);
}

static const RpClock *
get_clock(const RpPlayback *playback)
{
  return rp_run_get_clock(rp_playback_get_run(playback));
}

static const RpProgram *
get_program(const RpPass *pass)
{
  return rp_build_get_program(rp_playback_get_build(pass->playback));
}

GArray *
rp_passes_list(const RpPlayback *playback, const char *path)
{
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
  g_autofree char *first = rp_path_index(path, 0);
  const RpTiming *timing;

  for (int number = 1; (timing = get_timing(playback, number)) != NULL; number++) {
    if (timing->pass == number &&
        g_strcmp0(rp_build_get_step_path(rp_playback_get_build(playback), timing->step), first) ==
            0)
      g_array_append_val(numbers, number);
  }
  return numbers;
}

guint
rp_passes_find(const RpPlayback *playback, const GArray *numbers, int tick)
{
  int beat = rp_clock_get_beat(get_clock(playback), tick);
  guint low = 0, high = numbers->len;

  while (low + 1 < high) {
    guint middle = (low + high) / 2;

    if (get_timing(playback, g_array_index(numbers, int, middle))->reached <= beat)
      low = middle;
    else
      high = middle;
  }
  return low;
}

int
rp_passes_find_running(const RpPlayback *playback, int actor, int tick)
{
  int beat = rp_clock_get_beat(get_clock(playback), tick);
  int own = 0, any = 0;
  const RpTiming *timing;

  for (int number = 1; (timing = get_timing(playback, number)) != NULL && timing->reached <= beat;
       number++) {
    if (timing->caller != 0 || timing->reached + timing->delay + timing->held <= beat)
      continue;
    any = MAX(any, timing->pass);
    if (timing->actor == actor)
      own = MAX(own, timing->pass);
  }
  return own != 0 ? own : any;
}

static const char *
find_move(const RpProgram *program, int step)
{
  for (int i = 0; i < program->counts[RP_TABLE_MOVE]; i++) {
    if (program->moves[i].steps.first == step && program->moves[i].steps.count > 0)
      return rp_program_get_string(program, program->moves[i].name);
  }
  return NULL;
}

static void
free_bar(gpointer data)
{
  RpBar *bar = data;

  g_clear_pointer(&bar->rounds, g_ptr_array_unref);
  g_free(bar);
}

static RpPass *
begin_pass(RpPlayback *playback, int number, const RpBar *caller)
{
  const RpTiming *timing = get_timing(playback, number);
  const char *first = rp_build_get_step_path(rp_playback_get_build(playback), timing->step);
  RpNode *root = rp_playback_get_root(playback);
  RpPass *pass = g_rc_box_new0(RpPass);

  pass->playback = rp_playback_ref(playback);
  pass->path = first != NULL ? rp_path_get_parent(first) : NULL;
  pass->move = find_move(get_program(pass), timing->step);
  pass->steps = first != NULL ? rp_path_lookup(root, pass->path)
                              : rp_node_get(rp_moves_find(root, pass->move), "steps");
  pass->number = number;
  pass->beat = pass->last_beat = timing->reached;
  pass->bars = g_ptr_array_new_with_free_func(free_bar);
  pass->caller = caller;
  return pass;
}

/* Whether a wait since the last Play above @wait had a time of its own. Which marker comes next
 * then depends on that time too. */
static gboolean
follows_late_wait(const RpBar *wait)
{
  const RpBar *bar;

  for (guint row = wait->row; (bar = rp_pass_get_bar(wait->pass, --row)) != NULL;) {
    if (bar->timing.done && bar->record->who == wait->record->who &&
        (rp_bar_is(bar, play) || rp_bar_is(bar, wait_marker)))
      return rp_bar_is(bar, wait_marker) && !rp_bar_floats(bar);
  }
  return FALSE;
}

/* The last Play above @wait, if that is what it hears. Another pass through the same list plays its
 * clips by the same steps, but at other times. */
static const RpBar *
find_source(const RpPass *pass, const RpBar *wait)
{
  const RpBar *bar;

  for (guint row = wait->row; (bar = rp_pass_get_bar(pass, --row)) != NULL;) {
    if (!rp_bar_is(bar, play) || bar->record->who != wait->record->who)
      continue;
    if (bar->timing.step == wait->timing.source && bar->beat == wait->timing.source_beat)
      return bar;
    if (bar->record->when == RP_NONE)
      break;
  }
  return NULL;
}

/* A marker's steps are those after it, up to one that waits anew or plays its actor's next clip. */
static const RpBar *
find_anchor(const RpPass *pass, const RpBar *bar)
{
  const RpBar *above = rp_pass_get_bar(pass, bar->row - 1);
  const RpBar *marker;

  if (rp_bar_is(bar, wait_marker))
    return find_source(pass, bar);
  if (above == NULL || rp_bar_is(bar, wait_all))
    return NULL;
  marker = rp_bar_is(above, wait_marker) ? above : above->anchor;
  if (marker == NULL || !rp_bar_floats(marker) || !marker->record->wait ||
      (rp_bar_is(bar, play) && bar->record->who == marker->record->who))
    return NULL;
  return marker;
}

static RpBar *
add_bar(RpPass *pass, const RpTiming *timing)
{
  RpBar *bar = g_new(RpBar, 1);

  *bar = (RpBar){ pass, pass->bars->len, rp_node_get_nth(pass->steps, pass->bars->len),
                  &get_program(pass)->steps[timing->step], *timing };
  bar->beat = timing->reached + timing->delay;
  if (rp_bar_is(bar, wait_marker) && follows_late_wait(bar))
    bar->timing.source = RP_NONE;
  bar->anchor = find_anchor(pass, bar);
  pass->last_beat = MAX(pass->last_beat, bar->beat + timing->held);
  g_ptr_array_add(pass->bars, bar);
  return bar;
}

/* The beat until which a clip shows. A called move is taken to replace one that stays. */
static int
find_cut(const RpBar *bar)
{
  int cut = bar->timing.stays ? bar->pass->last_beat : bar->beat + bar->timing.length;

  for (guint row = 0; row < bar->pass->bars->len; row++) {
    const RpBar *other = rp_pass_get_bar(bar->pass, row);
    gboolean replaces = (rp_bar_is(other, play) && other->record->who == bar->record->who) ||
                        (other->rounds != NULL && bar->timing.stays);

    if (replaces && other->timing.done && other->beat >= bar->beat + (row <= bar->row))
      cut = MIN(cut, other->beat);
  }
  return MAX(cut, bar->beat);
}

static void
place_bars(RpPass *pass)
{
  pass->start = pass->end = rp_pass_get_tick(pass, pass->beat);
  for (guint row = 0; row < pass->bars->len; row++) {
    RpBar *bar = pass->bars->pdata[row];
    gboolean plays = rp_bar_is(bar, play);

    if (bar->timing.stays && !plays)
      bar->timing.length = pass->last_beat - bar->beat;
    bar->start = rp_pass_get_tick(pass, bar->beat);
    bar->end = rp_bar_is(bar, hit_stop) ? bar->start + bar->timing.length
                                        : rp_pass_get_tick(pass, bar->beat + bar->timing.length);
    bar->cut = plays ? rp_pass_get_tick(pass, find_cut(bar)) : bar->end;
    pass->end = MAX(pass->end, bar->timing.stays ? bar->cut : bar->end);
    for (guint i = 0; bar->rounds != NULL && i < bar->rounds->len; i++) {
      place_bars(bar->rounds->pdata[i]);
      pass->end = MAX(pass->end, ((RpPass *)bar->rounds->pdata[i])->end);
    }
  }
}

static RpPass *
add_round(RpBar *caller, int number)
{
  RpPass *round = begin_pass(caller->pass->playback, number, caller);

  if (caller->rounds == NULL)
    caller->rounds = g_ptr_array_new_with_free_func((GDestroyNotify)rp_pass_unref);
  g_ptr_array_add(caller->rounds, round);
  return round;
}

RpPass *
rp_pass_new(RpPlayback *playback, int number)
{
  RpPass *outermost = begin_pass(playback, number, NULL);
  g_autoptr(GHashTable) bars = g_hash_table_new(NULL, NULL); /* by the number of their timing */
  const RpTiming *timing;

  for (; (timing = get_timing(playback, number)) != NULL; number++) {
    RpBar *first = g_hash_table_lookup(bars, GINT_TO_POINTER(timing->pass));
    RpBar *caller = g_hash_table_lookup(bars, GINT_TO_POINTER(timing->caller));
    RpPass *pass = first != NULL    ? (RpPass *)first->pass
                   : caller != NULL ? add_round(caller, number)
                                    : NULL;

    if (pass != NULL || number == outermost->number)
      g_hash_table_insert(bars, GINT_TO_POINTER(number),
                          add_bar(pass != NULL ? pass : outermost, timing));
  }
  place_bars(outermost);
  return outermost;
}

RpPass *
rp_pass_ref(RpPass *pass)
{
  return g_rc_box_acquire(pass);
}

static void
clear_pass(gpointer data)
{
  RpPass *pass = data;

  g_ptr_array_unref(pass->bars);
  g_free(pass->path);
  rp_playback_unref(pass->playback);
}

void
rp_pass_unref(RpPass *pass)
{
  g_rc_box_release_full(pass, clear_pass);
}

const RpBar *
rp_pass_get_bar(const RpPass *pass, guint row)
{
  return pass != NULL && row < pass->bars->len ? pass->bars->pdata[row] : NULL;
}

int
rp_pass_get_tick(const RpPass *pass, int beat)
{
  return rp_clock_get_tick(get_clock(pass->playback), beat);
}

guint
rp_pass_find_gap(const RpPass *pass, int tick, int *delay)
{
  int beat = MAX(rp_clock_get_beat(get_clock(pass->playback), tick), pass->beat);
  const RpBar *last = rp_pass_get_bar(pass, pass->bars->len - 1);
  int reached = last->timing.reached;
  guint row = pass->bars->len;

  if (rp_bar_is(last, wait_all))
    reached = last->beat + last->timing.held;
  else if (last->record->wait)
    reached = last->beat + MAX(last->timing.held - last->record->overlap, 0);
  while (reached > beat)
    reached = rp_pass_get_bar(pass, --row)->timing.reached;
  *delay = rp_ms_from_ticks(beat - reached);
  return row;
}

gboolean
rp_bar_floats(const RpBar *bar)
{
  return rp_bar_is(bar, wait_all) || (rp_bar_is(bar, wait_marker) && bar->timing.source != RP_NONE);
}

gboolean
rp_bar_is_foreseeable(const RpBar *bar)
{
  return !rp_step_has_trait(bar->record, RP_STEP_CALLS | RP_STEP_PURSUES | RP_STEP_ON_GRID);
}

const RpEvent *
rp_bar_find_hit(const RpBar *bar)
{
  const RpRun *run = rp_playback_get_run(bar->pass->playback);
  const RpEvent *event;

  for (int i = rp_run_find_event(run, bar->start);
       (event = rp_run_get_event(run, i)) != NULL && event->tick == bar->start; i++) {
    if (event->step == bar->timing.step &&
        (event->kind == RP_EVENT_DAMAGE || event->kind == RP_EVENT_HEAL ||
         event->kind == RP_EVENT_MISS))
      return event;
  }
  return NULL;
}

static void
add_mark(GArray *marks, const RpBar *bar, int clip_time, const char *marker)
{
  int speed = rp_bar_is(bar, play) ? ((const RpPlayArgs *)bar->record->args)->speed : 100;
  int beats = rp_clip_get_beats(clip_time, speed);
  RpClipMark mark = { rp_pass_get_tick(bar->pass, bar->beat + beats), marker };

  if (beats < bar->timing.length + (marker != NULL))
    g_array_append_val(marks, mark);
}

GArray *
rp_bar_list_marks(const RpBar *bar)
{
  const RpProgram *program = get_program(bar->pass);
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(RpClipMark));

  if (bar->timing.clip == RP_NONE)
    return marks;
  RP_FOR_EACH (i, program->clips[bar->timing.clip].frames)
    add_mark(marks, bar, program->frames[i].end, NULL);
  RP_FOR_EACH (i, program->clips[bar->timing.clip].markers)
    add_mark(marks, bar, program->markers[i].tick,
             rp_program_get_string(program, program->markers[i].name));
  return marks;
}

int
rp_ms_from_ticks(int ticks)
{
  return (int)(((gint64)ticks * 1000 + RP_TICKS_PER_SECOND / 2) / RP_TICKS_PER_SECOND);
}
