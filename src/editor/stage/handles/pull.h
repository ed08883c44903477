/* A pull: one drag or nudge of a handle, as an edit of its field. */
#pragma once

#include "editor/stage/handles/handle.h"

G_BEGIN_DECLS

typedef struct {
  const RpSight *sight;
  RpHandle *handle; /* as it was at the start */
  GArray *magnets;
  RpNode *before, *after; /* the roots */
  graphene_point_t point; /* where the handle has been taken */
  RpPoint value;
  double turned;                          /* in degrees, which may be several turns */
  const RpMagnet *spot, *upright, *level; /* that it has snapped to, or NULL */
} RpPull;

/* Takes @handle. */
RpPull *rp_pull_new(const RpSight *sight, RpHandle *handle);
void rp_pull_free(RpPull *pull);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpPull, rp_pull_free)

/* Takes the handle @by from its start. Control turns snapping off. Shift keeps a point to one axis,
 * and a number to round steps. */
void rp_pull_drag(RpPull *pull, graphene_point_t by, GdkModifierType modifiers);
/* Changes the value by the size of @by, so that the handle goes that way. */
void rp_pull_nudge(RpPull *pull, RpPoint by);
/* Edits the project. Calls in a row are one undo step. */
void rp_pull_commit(RpPull *pull);

/* Words @handle at @value, such as "Height 60 px". The caller frees it. */
char *rp_handle_describe(const RpHandle *handle, RpPoint value);
/* The same for where a pull has got to. */
char *rp_pull_describe(const RpPull *pull);

G_END_DECLS
