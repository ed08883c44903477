/* A skeleton as a reader finds it, in the same plain terms whatever its format.
 *
 * x runs right and y down, in pixels. Angles are in degrees, clockwise, and times in seconds.
 * Colors and mixes run from 0 to 1. Things refer to each other by their index, or by RP_NONE.
 *
 * A reader adds things in any order, and then sets what differs from their defaults. What an adder
 * returns is borrowed, and stays where it is. Nothing needs checking beforehand:
 * rp_skeleton_check() follows every reading. */
#pragma once

#include <glib.h>

#include "runtime/program/skeleton.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* Takes (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct {
  double a, b, c, d, tx, ty;
} RpAffine;

typedef struct {
  const char *name;
  int parent;
  double length;
  double setup[RP_N_BONE_VALUES]; /* by RpBoneValue; at first with a scale of 1 */
  gboolean stays;                 /* its place is from the origin, and not from its parent */
  gboolean encloses; /* its children are posed as if they had no parent, and then carried along */
} RpBone;

/* Shows one attachment at a time. Slots are drawn in their order, unless a key says otherwise. */
typedef struct {
  const char *name;
  int bone;
  RpBlend blend;
  double setup[RP_N_SLOT_VALUES]; /* by RpSlotValue; at first white, and showing nothing */
  int holder; /* an entry of an earlier slot: this one shows only while that does, and in its color
               */
} RpBoneSlot;

/* A name by which a slot asks for an attachment. Each skin may answer it with another. */
typedef struct {
  const char *name;
  int slot;
} RpSlotEntry;

/* What one bone does to one vertex of a mesh. */
typedef struct {
  int vertex;
  int bone;
  double x, y; /* in that bone's space */
  double weight;
} RpInfluence;

/* A picture, or with triangles a mesh. */
typedef struct {
  int skin;
  int entry;
  int frame;       /* of the sheet */
  double color[4]; /* red, green, blue and alpha, which multiply the slot's */
  RpAffine place;  /* of a picture: from the pixels of its untrimmed frame to its slot's bone */

  GArray *uvs;        /* of double, two for each vertex, from 0 to 1 over the untrimmed frame */
  GArray *triangles;  /* of int, three vertices each */
  GArray *influences; /* of RpInfluence, in the order of their vertices; one at least for each */
  int deformer;       /* the attachment whose shape channels move it; at first itself */
} RpAttachment;

/* Moves bones by a target bone, once those have their keys. */
typedef struct {
  const char *name;
  RpConstraintKind kind;
  int order; /* the lowest is applied first, and among equals the earliest */
  int target;
  GArray *bones; /* of int. Those that reach are one bone, or a parent and its child. */
  double setup[RP_N_CONSTRAINT_VALUES]; /* by RpConstraintValue; at first with every mix at 1 */
  double offsets[RP_N_BONE_VALUES];     /* what following adds to the target's; at first 0 */
  gboolean local;    /* it follows the target's own values, and not where that ends up */
  gboolean relative; /* it adds those to the bones' own */
  gboolean uniform;  /* a bone that is stretched or compressed to reach changes its width too */
} RpConstraint;

typedef enum {
  RP_KEY_LINEAR,
  RP_KEY_HOLD,
  RP_KEY_BEZIER,
  RP_KEY_SAMPLED,
} RpKeyCurve;

/* A value from one moment on, and how it gets to the next key's. */
typedef struct {
  double time;
  double value; /* the whole of it, and not a change to the setup. Angles are never wrapped. */
  RpKeyCurve curve;
  /* Of a Bezier curve: two pairs of a time and a value. In a shape channel, such a value runs from
   * 0 at this key to 1 at the next. */
  double handles[4];
  /* Of a sampled one: doubles, from 0 for this key's value to 1 for the next's, at even steps from
   * its time to the next's, both included. The key owns them. */
  GArray *samples;
} RpKeyframe;

/* What a channel's keys change. */
typedef enum {
  RP_CHANNEL_BONE,
  RP_CHANNEL_SLOT,
  RP_CHANNEL_CONSTRAINT,
  RP_CHANNEL_SHAPE, /* the shape of a mesh. A key's value is an index, and they blend even so. */
  RP_CHANNEL_ORDER, /* the order of all the slots; it has no target */
  RP_N_CHANNEL_KINDS
} RpChannelKind;

/* One value over time. Before its first key it is as in the setup. Choices and indices hold. */
typedef struct {
  RpChannelKind kind;
  int target;   /* the bone, slot, constraint or attachment */
  int value;    /* which RpBoneValue, RpSlotValue or RpConstraintValue */
  GArray *keys; /* of RpKeyframe, in the order of their times */
} RpKeyChannel;

typedef struct {
  const char *name;
  double time;
} RpAnimationEvent;

/* Another animation that plays on a clock of its own during a part of this one. */
typedef struct {
  int animation;
  double from, until;
  double start; /* when its own time is 0, which may be before this animation's */
  double speed;
  gboolean runs_on; /* it does not start over when this one does */
  int plays;        /* how often; 0 for ever */
} RpInset;

typedef struct {
  const char *name; /* NULL for one that only plays as an inset */
  double duration;
  double fps;          /* at which it was made; at first 30 */
  int loops;           /* TRUE or FALSE, or at first RP_NONE for a file that does not say */
  GPtrArray *channels; /* of RpKeyChannel */
  GArray *events;      /* of RpAnimationEvent */
  GArray *insets;      /* of RpInset */
} RpAnimation;

typedef struct {
  const char *name;       /* tells it from the others in its file; it may be empty */
  GPtrArray *bones;       /* of RpBone; a child may come before its parent */
  GPtrArray *slots;       /* of RpBoneSlot */
  GPtrArray *entries;     /* of RpSlotEntry */
  GPtrArray *skins;       /* of names. The first is "default", and has what another lacks. */
  GPtrArray *attachments; /* of RpAttachment */
  GPtrArray *constraints; /* of RpConstraint */
  GPtrArray *animations;  /* of RpAnimation */
  GPtrArray *shapes;      /* of GArray of double: what is added to each influence's x and y */
  GPtrArray *orders;      /* of GArray of int: every slot, from back to front */
  GPtrArray *notes;       /* of sentences on what was not read, and what to do instead */

  /*< private >*/
  GStringChunk *strings;
  GHashTable *indices;
} RpSkeleton;

RpSkeleton *rp_skeleton_new(const char *name);
void rp_skeleton_free(RpSkeleton *skeleton);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpSkeleton, rp_skeleton_free)

/* Filling in. Names are copied. */

RpBone *rp_skeleton_add_bone(RpSkeleton *skeleton, const char *name);
RpBoneSlot *rp_skeleton_add_slot(RpSkeleton *skeleton, const char *name, int bone);
RpAttachment *rp_skeleton_add_attachment(RpSkeleton *skeleton, int skin, int entry, int frame);
RpConstraint *rp_skeleton_add_constraint(RpSkeleton *skeleton, const char *name,
                                         RpConstraintKind kind);
RpAnimation *rp_skeleton_add_animation(RpSkeleton *skeleton, const char *name);
void rp_skeleton_add_event(RpSkeleton *skeleton, RpAnimation *animation, const char *name,
                           double time);
/* A note that the skeleton has already is not added again. */
void rp_skeleton_add_note(RpSkeleton *skeleton, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The index of a skin or an entry, which is added if it is new. */
int rp_skeleton_obtain_skin(RpSkeleton *skeleton, const char *name);
int rp_skeleton_obtain_entry(RpSkeleton *skeleton, int slot, const char *name);

/* Each takes over an array, and returns the value of a key that uses it. A shape may end early, and
 * the rest is then 0. A key of RP_NONE gives the setup's shape or order. */
int rp_skeleton_take_shape(RpSkeleton *skeleton, GArray *shape);
int rp_skeleton_take_order(RpSkeleton *skeleton, GArray *order);

/* The order in which some of @n_slots are moved, and the others fill the gaps as they come. @shifts
 * has @n_shifts pairs of a slot and how far toward the front it goes. Returns NULL if one leaves
 * the list or two collide. */
GArray *rp_order_new_shifted(int n_slots, const int *shifts, guint n_shifts);

/* Makes @attachment share the mesh of @source. That may be filled in later. */
void rp_attachment_share_mesh(RpAttachment *attachment, const RpAttachment *source);

RpKeyChannel *rp_animation_add_channel(RpAnimation *animation, RpChannelKind kind, int target,
                                       int value);
/* Adds a linear key, which is borrowed until the next is added. */
RpKeyframe *rp_channel_add_key(RpKeyChannel *channel, double time, double value);

/* Finding. Each gives the index of the first of that name, or RP_NONE. @name may be NULL. */

int rp_skeleton_find_bone(const RpSkeleton *skeleton, const char *name);
int rp_skeleton_find_slot(const RpSkeleton *skeleton, const char *name);
int rp_skeleton_find_skin(const RpSkeleton *skeleton, const char *name);
int rp_skeleton_find_entry(const RpSkeleton *skeleton, int slot, const char *name);
int rp_skeleton_find_constraint(const RpSkeleton *skeleton, RpConstraintKind kind,
                                const char *name);
int rp_skeleton_find_animation(const RpSkeleton *skeleton, const char *name);
/* The attachment that @skin itself has for @entry. */
int rp_skeleton_find_attachment(const RpSkeleton *skeleton, int skin, int entry);

/* Whether every index leads somewhere, no bone is its own ancestor, keys are in order and all is
 * within the limits. An error names the part at fault. */
gboolean rp_skeleton_check(const RpSkeleton *skeleton, GError **error);

/* Geometry */

/* The map of a bone with these RpBoneValues, into its parent's space. */
RpAffine rp_affine_from_values(const double *values);
/* The map that does @inner, and then @outer. */
RpAffine rp_affine_multiply(RpAffine outer, RpAffine inner);

/* The y at which a cubic Bezier curve is at @x. @points has the x and y of each of its four. */
double rp_bezier_solve(const double *points, double x);

G_END_DECLS
