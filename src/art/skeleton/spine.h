/* What the parts of the reader of Spine's JSON share. Only the spine-*.c files include this.
 *
 * The reader is independent of Spine's runtimes: it was written from the public description of the
 * format and from exported files. Their license requires that it stays so. */
#pragma once

#include "art/sheet.h"
#include "art/skeleton/guard.h"

G_BEGIN_DECLS

typedef struct {
  RpSheet *sheet;
  RpSkeleton *skeleton;
  gboolean has_absolute_curves; /* as from version 4 */
  GHashTable *sequences; /* from an attachment that is a series of pictures, to their number */
  GHashTable *unused;    /* from a constraint, to a bit for each mix that it does not have */
  RpSkeletonGuard guard;
} RpSpineReader;

typedef enum {
  RP_SPINE_NUMBER,
  RP_SPINE_MIRRORED, /* a number that changes its sign, as Spine's y points up */
  RP_SPINE_COLOR,    /* a part of "rrggbbaa" */
  /* Keys of the rest hold until the next. */
  RP_SPINE_FLAG,
  RP_SPINE_BEND,
  RP_SPINE_INHERITANCE,
} RpSpineSpelling;

/* How a value is written in the setup or in a key. A list of these ends with an empty one, and
 * is in the order of the curves that a key has for them. */
typedef struct {
  const char *keys[3]; /* the first that is present counts */
  int value;           /* which RpBoneValue, RpSlotValue or RpConstraintValue */
  RpSpineSpelling spelling;
  double fallback;
} RpSpineValue;

/* For each RpConstraintKind, its name in the file, and its values. */
extern const char *const rp_spine_constraint_names[];
extern const RpSpineValue *const rp_spine_constraint_values[];

/* spine-values.c */

/* Notes that the file has a @kind of thing that this reader has not heard of. */
void rp_spine_note_unknown(RpSpineReader *reader, const char *kind);

const char *rp_spine_get_text(const RpNode *record, const char *key);
/* The child under @key, or else under @other_key, which other versions use. */
RpNode *rp_spine_get_either(const RpNode *record, const char *key, const char *other_key);
/* The number in @node, within a range that fits an int, or @fallback if @node is NULL. */
double rp_spine_as_number(RpSpineReader *reader, const RpNode *node, double fallback);
double rp_spine_get_number(RpSpineReader *reader, const RpNode *record, const char *key,
                           double fallback);
/* Where the text under @key is among @words, whatever its case. Without it, this is 0. */
int rp_spine_get_choice(RpSpineReader *reader, const RpNode *record, const char *key,
                        const char *const *words);
double rp_spine_get_value(RpSpineReader *reader, const RpNode *record, const RpSpineValue *value);
/* Reads each of @values into its place in @numbers. */
void rp_spine_get_values(RpSpineReader *reader, const RpNode *record, const RpSpineValue *values,
                         double *numbers);

/* Each gives an index, or fails and gives RP_NONE. */
int rp_spine_find_bone(RpSpineReader *reader, const char *name);
int rp_spine_find_slot(RpSpineReader *reader, const char *name);

/* spine-skins.c */

void rp_spine_read_skins(RpSpineReader *reader, const RpNode *root);
/* The entry for picture @nth of the sequence that @entry shows. */
int rp_spine_obtain_sequence_entry(RpSpineReader *reader, int entry, int nth);

/* spine-constraints.c */

void rp_spine_read_constraints(RpSpineReader *reader, const RpNode *root);

/* spine-keys.c */

void rp_spine_read_animation(RpSpineReader *reader, const char *name, const RpNode *record,
                             double fps);

/* spine-sequences.c */

/* Has @animation step through the pictures of @attachment as its sequence's @keys say. */
void rp_spine_read_sequence_keys(RpSpineReader *reader, RpAnimation *animation,
                                 const RpAttachment *attachment, const RpNode *keys);

G_END_DECLS
