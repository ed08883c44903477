/* Retiming: the edit that dragging a bar, or one of its edges, comes to.
 *
 * The steps that are not dragged keep their times, except that those which start from a marker go
 * where it goes. No step changes its row, so what a move decides stays the same. Nothing is played
 * here, so it is quick enough to follow the pointer; landing.h has the last word. */
#pragma once

#include "analysis/timing/bars.h"

G_BEGIN_DECLS

/* No drag goes further than this, which is well within what a delay may be. */
#define RP_MAX_SHIFT (600 * RP_TICKS_PER_SECOND)

typedef enum {
  RP_GRIP_BODY,
  RP_GRIP_START,
  RP_GRIP_END,
} RpGrip;

typedef struct {
  const RpBar *bar;
  RpGrip grip;
  const GArray *rows; /* guints: more rows of its pass that go with its body; may be NULL */
  gboolean pushes;    /* the later steps follow */
} RpRetiming;

/* Whether @bar can be dragged by @grip. The body of a Wait for Marker drags its clip. */
gboolean rp_bar_has_grip(const RpBar *bar, RpGrip grip);
/* The tick at which @grip lies. That of a body is its start, or the marker that it waits for. */
int rp_bar_get_grip_tick(const RpBar *bar, RpGrip grip);
/* Where the grip of @retiming lies on @twin, which is what has become of its bar. A wait that came
 * too late for its marker is held by its start, even once it has caught that. */
int rp_retiming_locate(const RpRetiming *retiming, const RpBar *twin);

/* Whether @root has the steps that @bar was made from. */
gboolean rp_bar_is_current(const RpBar *bar, RpNode *root);

/* The beats by which to shift the grip, so that it should land as near to @tick as it can. */
int rp_retiming_aim(const RpRetiming *retiming, int tick);
/* Adds to @set the bars of the same pass that a shift would move or resize. */
void rp_retiming_list_moved(const RpRetiming *retiming, GHashTable *set);
/* Returns a new root, in which the grip is @shift beats later, or as far as it goes. Steps that are
 * not foreseeable are taken to last as they did in @seen, which is the bar's pass in a playback of
 * an earlier try; or as they do now, if that is NULL. */
RpNode *rp_retiming_apply(const RpRetiming *retiming, RpNode *root, int shift, const RpPass *seen);

G_END_DECLS
