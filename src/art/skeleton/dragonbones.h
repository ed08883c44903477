/* What the parts of the DragonBones reader share.
 *
 * An armature that is shown in a slot of another becomes part of that one's skeleton: its bones
 * hang on the slot's, its slots come right after, and its animations play as insets. */
#pragma once

#include "art/sheet.h"
#include "art/skeleton/guard.h"

G_BEGIN_DECLS

/* What an atlas says of a frame, whose cut is only what is stored. */
typedef struct {
  double scale;         /* the skeleton's pixels for each of its own */
  double left, top;     /* of the untrimmed frame, from what is stored */
  double width, height; /* of that frame */
} RpDragonRegion;

typedef struct {
  RpSheet *sheet;
  const RpNode *root;
  GArray *regions; /* of RpDragonRegion, by frame */
  RpSkeleton *skeleton;
  RpSkeletonGuard guard;
} RpDragonReader;

typedef struct RpArmature RpArmature;

/* One of the things that a slot can show, by their number. */
typedef struct {
  int entry;
  RpArmature *nested; /* or NULL */
  const char *start;  /* the animation that it plays on appearing, or NULL for its usual one */
} RpDragonDisplay;

typedef struct {
  const RpNode *record;
  int index, end;   /* in the skeleton: of itself, and past the last slot that it holds */
  GArray *displays; /* of RpDragonDisplay */
} RpDragonSlot;

typedef struct {
  const RpNode *record;
  int attachment;
  GArray *bindings; /* of RpAffine: from the mesh's space to that of each influence's bone */
} RpDragonMesh;

/* One use of an armature. */
struct RpArmature {
  RpDragonReader *reader;
  const RpNode *record;
  const RpArmature *holder; /* or NULL */
  char *prefix;             /* of the names of its bones and slots */
  double fps;
  int first_bone, n_bones; /* in the skeleton, in the file's order */
  GPtrArray *slots;        /* of RpDragonSlot, likewise */
  /* By name. Indices are stored plus 1. */
  GHashTable *bones, *constraints, *slots_by_name;
  GHashTable *meshes;     /* RpDragonMeshes; see rp_armature_find_mesh() */
  GHashTable *animations; /* their records */
  GHashTable *laps;       /* the skeleton's animations that play them as insets, by those records */
};

/* dragonbones-values.c */

/* The text under @key; @fallback if there is none or it is empty. */
const char *rp_dragon_get_text(const RpNode *record, const char *key, const char *fallback);
/* Numbers come within a range that fits an int. Old files write some as text. */
double rp_dragon_get_number(const RpNode *record, const char *key, double fallback);
double rp_dragon_get_nth(const RpNode *list, guint index);
gboolean rp_dragon_get_flag(const RpNode *record, const char *key, gboolean fallback);
/* Where the text under @key is among @words, whatever its case, or else RP_NONE; or the number
 * there. */
int rp_dragon_get_choice(const RpNode *record, const char *key, const char *const *words,
                         int fallback);
/* The index under @name in one of an armature's tables, or RP_NONE. */
int rp_dragon_find(GHashTable *table, const char *name);
/* Enters @value under @name, unless that is taken. */
gboolean rp_dragon_enter(GHashTable *table, const char *name, gpointer value);

/* Sets the RpBoneValues that the "transform" of @record gives. */
void rp_dragon_read_transform(const RpNode *record, double *values);
/* Sets red, green, blue and alpha. */
void rp_dragon_read_color(RpDragonReader *reader, const RpNode *color, double *values);
/* The same turn, from -180 to 180 degrees. */
double rp_dragon_wrap(double degrees);

/* dragonbones-atlas.c */

/* Finds the atlases of the skeleton in @file, and adds their pages, frames and regions. */
gboolean rp_dragon_read_atlases(RpDragonReader *reader, GFile *file, GError **error);

/* dragonbones-displays.c */

typedef enum {
  RP_DRAGON_IMAGE,
  RP_DRAGON_ARMATURE,
  RP_DRAGON_MESH,
  RP_DRAGON_BOUNDING_BOX,
  RP_DRAGON_PATH,
} RpDragonDisplayKind;

int rp_dragon_get_display_kind(const RpNode *display);
/* The name of the region or the armature that @display shows. */
const char *rp_dragon_get_path(const RpNode *display);
/* The record of the skin that has what the others lack. */
const RpNode *rp_armature_get_default_skin(const RpArmature *armature);
/* Gives @slot the next of its displays, and borrows that. */
RpDragonDisplay *rp_armature_add_display(RpArmature *armature, RpDragonSlot *slot,
                                         const RpNode *display);
/* The entry that the display of this @number has, or RP_NONE. */
int rp_dragon_slot_get_entry(const RpDragonSlot *slot, double number);
/* Adds the pictures and meshes of all skins. */
void rp_armature_read_skins(RpArmature *armature);
/* Borrows the mesh called @name. With a NULL @slot it is in any skin and slot. */
const RpDragonMesh *rp_armature_find_mesh(const RpArmature *armature, const char *skin,
                                          const char *slot, const char *name);
void rp_dragon_mesh_free(gpointer mesh);

/* dragonbones-keys.c */

/* An order that a frame gives to nested armatures. */
typedef struct {
  double time;
  const RpDragonSlot *slot; /* if NULL, it is for all slots on @bone */
  int bone;
  const char *animation;
} RpDragonAction;

/* One pass through an animation, as it is being read. */
typedef struct {
  RpArmature *armature;
  const RpNode *record;
  RpAnimation *animation;
  int n_frames, plays;
  GArray *actions;      /* of RpDragonAction */
  GHashTable *displays; /* the RpKeyChannel of each RpDragonSlot's entries */
  gboolean leads_back; /* some last key blends toward a first, which it would not at the very end */
} RpDragonLap;

/* Adds the channels, events and actions of all timelines. */
void rp_dragon_lap_read_timelines(RpDragonLap *lap);

/* dragonbones-actions.c */

/* Notes the events and actions of a @frame at @time, on a timeline of @slot or @bone. */
void rp_dragon_lap_read_actions(RpDragonLap *lap, const RpNode *frame, double time,
                                const RpDragonSlot *slot, int bone);
/* The animation that the last of a list of @actions plays, or NULL. */
const char *rp_dragon_get_played(const RpNode *actions);

/* dragonbones-animations.c */

/* Adds the animations of the outermost @armature, and those of nested ones that they play. */
void rp_armature_read_animations(RpArmature *armature);

G_END_DECLS
