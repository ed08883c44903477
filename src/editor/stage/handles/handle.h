/* A handle: a field of the project that can be dragged on the stage.
 *
 * A source says where the handles of the selection are. What a drag or a key then does to a field
 * is the same for all of them, and is in pull.h. Points are in the widget's units. */
#pragma once

#include "editor/stage/sight.h"

G_BEGIN_DECLS

typedef enum {
  RP_GRIP_PLACE,  /* a point, which goes with the pointer */
  RP_GRIP_CHOICE, /* it only jumps from one magnet to another */
  RP_GRIP_RISE,   /* a number, which goes up and down with the pointer */
  RP_GRIP_SIZE,   /* one that grows with the distance from the origin */
  RP_GRIP_ZOOM,   /* one that shrinks with that */
  RP_GRIP_TURN,   /* degrees about the origin */
} RpGrip;

/* What a handle snaps to: a point, or a line if one coordinate is NAN. */
typedef struct {
  graphene_point_t point;
  float shift; /* of a line: how far from the handle it shows, as for the edge of a box */
  /* Of a named place: what the handle's record gets, so that the handle counts from there. */
  RpNode *values;
  char *label; /* may be NULL */
} RpMagnet;

typedef struct RpHandle RpHandle;

struct RpHandle {
  RpGrip grip;
  char *path;
  const RpField *field;
  const char *label;
  /* A number is its x. Of a curve it is the highest key if that is a size, or else the first. */
  RpPoint value;
  graphene_point_t point;
  graphene_point_t origin; /* where it would be at 0, or what it grows or turns about */
  graphene_point_t unit;   /* how far it goes for each 1 of x and y; of a turn, x is the sense */
  graphene_rect_t box;     /* if it is not empty, the handle is all of this */
  gpointer data;           /* the source's own; freed with g_free() */
  const char *cursor;
  guint number;           /* shown on it, unless 0 */
  int tick;               /* where a press takes the playhead, or RP_NONE */
  char *selects;          /* the path that a press selects, or NULL */
  gboolean is_selected;   /* it takes the arrow keys unless another has been picked */
  gboolean edits_on_drop; /* an edit would take the ground from under it */
  /* Appends RpMagnets. May be NULL. */
  void (*find_magnets)(const RpHandle *handle, const RpSight *sight, GArray *magnets);
  /* Puts @value in the caller's own @root. By default that is rp_handle_write(). */
  void (*write)(const RpHandle *handle, const RpSight *sight, RpNode **root, RpPoint value);
};

GPtrArray *rp_handles_new(void);
/* Appends a handle at @point for the field or item at @path, and borrows it to fill in. */
RpHandle *rp_handles_add(GPtrArray *handles, const RpSight *sight, RpGrip grip, const char *path,
                         graphene_point_t point);
/* Appends the handle of a size or a turn about @origin. At 100 percent it lies @radius away, toward
 * @forward, which is 1 or -1. */
RpHandle *rp_handles_add_on_ring(GPtrArray *handles, const RpSight *sight, RpGrip grip,
                                 const char *path, graphene_point_t origin, double radius,
                                 int forward);
void rp_handle_free(RpHandle *handle);

gboolean rp_handle_is_box(const RpHandle *handle);
/* Sets how far @handle goes for each 1 of its value, and so where its origin is. */
void rp_handle_set_unit(RpHandle *handle, double x, double y);
/* Sets the field to @value. A curve keeps its shape. */
void rp_handle_write(const RpHandle *handle, const RpSight *sight, RpNode **root, RpPoint value);

GArray *rp_magnets_new(void);
/* Appends the upright and the level line through @point. */
void rp_magnets_add_cross(GArray *magnets, graphene_point_t point);
/* A find_magnets function for the lines on which a point's x or y is 0. */
void rp_handle_find_axes(const RpHandle *handle, const RpSight *sight, GArray *magnets);

typedef struct {
  void (*list)(const RpSight *sight, GPtrArray *handles);
  /* Draws what explains its handles, under them. May be NULL. */
  void (*draw)(const RpSight *sight, cairo_t *cr);
} RpHandleSource;

extern const RpHandleSource rp_decor_handles;
extern const RpHandleSource rp_element_handles;
extern const RpHandleSource rp_pivot_handles;
extern const RpHandleSource rp_slot_handles;
extern const RpHandleSource rp_step_handles;

G_END_DECLS
