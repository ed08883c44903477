#include "analysis/timing/landing.h"

/* A try puts at least one more step right, and few lists have more than two that are in doubt. */
#define MAX_TRIES 8
/* The shifts that one search tries, which halve its range. */
#define MAX_PROBES 24

const RpBar *
rp_bar_find_twin(const RpBar *bar, const RpPass *outermost)
{
  const RpBar *caller = bar->pass->caller, *twin;
  guint round = 0;

  if (caller == NULL)
    return rp_pass_get_bar(outermost, bar->row);
  twin = rp_bar_find_twin(caller, outermost);
  g_ptr_array_find(caller->rounds, bar->pass, &round);
  if (twin == NULL || twin->rounds == NULL || round >= twin->rounds->len)
    return NULL;
  return rp_pass_get_bar(twin->rounds->pdata[round], bar->row);
}

/* Plays @edited, and returns the outermost pass around @pass as it is there, or NULL. */
static RpPass *
play_again(const RpPass *pass, RpNode *edited)
{
  g_autoptr(RpPlayback) playback = NULL;
  g_autoptr(GArray) before = NULL;
  g_autoptr(GArray) after = NULL;
  guint ordinal = 0;

  while (pass->caller != NULL)
    pass = pass->caller->pass;
  playback = rp_playback_new_like(pass->playback, edited,
                                  MIN(pass->end, RP_FOREVER - RP_MAX_SHIFT) + RP_MAX_SHIFT);
  before = rp_passes_list(pass->playback, pass->path);
  after = rp_passes_list(playback, pass->path);
  while (g_array_index(before, int, ordinal) != pass->number)
    ordinal++;
  return ordinal < after->len ? rp_pass_new(playback, g_array_index(after, int, ordinal)) : NULL;
}

/* Tries the edit until playing it teaches nothing new. Returns the outermost pass of the last try,
 * or NULL if the battle no longer gets that far. */
static RpPass *
try_shift(const RpRetiming *retiming, int shift)
{
  RpNode *root = rp_playback_get_root(retiming->bar->pass->playback);
  g_autoptr(RpPass) seen = NULL;

  for (int i = 0; i < MAX_TRIES; i++) {
    const RpBar *twin = rp_bar_find_twin(retiming->bar, seen);
    g_autoptr(RpNode) edited =
        rp_retiming_apply(retiming, root, shift, twin != NULL ? twin->pass : NULL);

    if (seen != NULL && rp_node_equal(edited, rp_playback_get_root(seen->playback)))
      break;
    g_clear_pointer(&seen, rp_pass_unref);
    seen = play_again(retiming->bar->pass, edited);
    if (seen == NULL)
      break;
  }
  return g_steal_pointer(&seen);
}

/* How many ticks after @tick the grip lands with @shift; none if that cannot be seen. */
static int
measure_miss(const RpRetiming *retiming, int shift, int tick)
{
  g_autoptr(RpPass) seen = try_shift(retiming, shift);
  const RpBar *twin = rp_bar_find_twin(retiming->bar, seen);

  return twin != NULL ? rp_retiming_locate(retiming, twin) - tick : 0;
}

int
rp_retiming_aim_exactly(const RpRetiming *retiming, int tick)
{
  int best = rp_retiming_aim(retiming, tick);
  int miss = measure_miss(retiming, best, tick);
  int least = ABS(miss), direction = miss > 0 ? -1 : 1;
  /* The grip falls short with @near. Strides double until it passes, and then they halve. */
  int near = best, stride = 1;
  gboolean has_passed = FALSE;

  for (int i = 0; i < MAX_PROBES && least > 0 && stride > 0 && stride < RP_MAX_SHIFT; i++) {
    int shift = near + direction * stride;

    miss = measure_miss(retiming, shift, tick);
    if (ABS(miss) < least) {
      least = ABS(miss);
      best = shift;
    }
    has_passed |= miss * direction > 0;
    near = miss * direction > 0 ? near : shift;
    stride = has_passed ? stride / 2 : stride * 2;
  }
  return best;
}

RpNode *
rp_retiming_apply_exactly(const RpRetiming *retiming, RpNode *root, int shift)
{
  g_autoptr(RpPass) seen = try_shift(retiming, shift);
  const RpBar *twin = rp_bar_find_twin(retiming->bar, seen);

  return rp_retiming_apply(retiming, root, shift, twin != NULL ? twin->pass : NULL);
}
