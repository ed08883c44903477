/* The steps of a list as bars in time: where each lay in one pass of a playback through it. */
#pragma once

#include "analysis/playback.h"
#include "runtime/program/format.h"
#include "runtime/state/timing.h"

G_BEGIN_DECLS

typedef struct RpPass RpPass;
typedef struct RpBar RpBar;

/* Whatever a bar or a pass points to lives as long as the outermost pass. */
struct RpBar {
  const RpPass *pass;
  guint row;
  RpNode *step;
  const RpStepRecord *record;
  RpTiming timing;
  int beat;       /* at which it starts */
  int start, end; /* in ticks */
  int cut; /* the tick until which a clip shows, as it loops, holds or is replaced; or else @end */
  /* For a Wait for Marker, the step of this pass that plays its clip. For a step that starts from
   * that marker, the Wait for Marker. Otherwise NULL. */
  const RpBar *anchor;
  GPtrArray *rounds; /* the passes through the move that it calls, or NULL */
};

struct RpPass {
  RpPlayback *playback;
  char *path;       /* of the list; NULL for a built-in move */
  const char *move; /* whose list it is; NULL for a state */
  RpNode *steps;
  int number;          /* of its first timing */
  int beat, last_beat; /* at which it begins, and by which all that it waits for has ended */
  int start, end;      /* in ticks; the end is that of its last bar */
  GPtrArray *bars;     /* one for each row that it reached */
  const RpBar *caller; /* NULL for the outermost */
};

/* The numbers of all passes through the list at @path, as ints in order of time. */
GArray *rp_passes_list(const RpPlayback *playback, const char *path);
/* The index among those of the last that has begun by @tick, or else 0. */
guint rp_passes_find(const RpPlayback *playback, const GArray *numbers, int tick);
/* The number of a pass that nothing has called and that is under way at @tick, or 0. It is the
 * latest of @actor, or else the latest of anyone. */
int rp_passes_find_running(const RpPlayback *playback, int actor, int tick);

/* Reads the pass with one of those numbers, and those of the moves that it calls. */
RpPass *rp_pass_new(RpPlayback *playback, int number);
RpPass *rp_pass_ref(RpPass *pass);
void rp_pass_unref(RpPass *pass);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpPass, rp_pass_unref)

/* The bar of @row, or NULL if @pass is NULL or did not get that far. */
const RpBar *rp_pass_get_bar(const RpPass *pass, guint row);
/* The first tick that shows @beat. */
int rp_pass_get_tick(const RpPass *pass, int beat);
/* The row before which a step that nothing waits for can start at @tick, and its @delay there in
 * milliseconds. It is the last that will do, so that the step starts from the nearest marker. */
guint rp_pass_find_gap(const RpPass *pass, int tick, int *delay);

#define rp_bar_is(bar, id) ((bar)->record->kind == RP_STEP_KIND(id))

/* Whether @bar only waits for others, so that it has no time of its own. */
gboolean rp_bar_floats(const RpBar *bar);
/* Whether the engine knows how long @bar will take when it starts, as it does not for a call, an
 * Approach or a Walk. */
gboolean rp_bar_is_foreseeable(const RpBar *bar);
/* Borrows the first damage, healing or miss that @bar landed, or returns NULL. */
const RpEvent *rp_bar_find_hit(const RpBar *bar);

/* A moment within the clip of a bar. */
typedef struct {
  int tick;
  const char *marker; /* NULL where a frame begins */
} RpClipMark;

/* The RpClipMarks of the first round of the clip that @bar plays or shows; perhaps none. */
GArray *rp_bar_list_marks(const RpBar *bar);

/* The milliseconds that come to @ticks. */
int rp_ms_from_ticks(int ticks);

G_END_DECLS
