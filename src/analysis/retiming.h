/* Retiming: the edit that dragging a bar, or one of its edges, comes to.
 *
 * The steps that are not dragged keep their times, except that those which start from a marker go
 * where it goes. No step changes its row, so what a move decides stays the same. */
#pragma once

#include "analysis/bars.h"

G_BEGIN_DECLS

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

/* Whether @root has the steps that @bar was made from. */
gboolean rp_bar_is_current(const RpBar *bar, RpNode *root);

/* The beats by which to shift the grip, so that it lands as near to @tick as it can. */
int rp_retiming_aim(const RpRetiming *retiming, int tick);
/* Adds to @set the bars of the same pass that a shift would move or resize. */
void rp_retiming_list_moved(const RpRetiming *retiming, GHashTable *set);
/* Returns a new root, in which the grip is @shift beats later, or as far as it goes. */
RpNode *rp_retiming_apply(const RpRetiming *retiming, RpNode *root, int shift);

G_END_DECLS
