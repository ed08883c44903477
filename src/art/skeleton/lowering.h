/* Lowering: from a checked skeleton to the tables that a program has for it. All that does not
 * depend on the time is settled here: names, the order of bones and constraints, what each skin
 * shows, and the shapes of curves. */
#pragma once

#include "art/sheet.h"
#include "runtime/program/program.h"

G_BEGIN_DECLS

/* A number that is farther from 0 becomes this. */
#define RP_LOWERING_MAX_NUMBER 200000

/* One of the frames that a skeleton wears. */
typedef struct {
  RpStill *still;
  RpRect area; /* all of it that any triangle shows */
} RpRigPart;

/* Fills @tables, which are zeroed, with @skeleton alone, and appends its RpRigParts to @parts. The
 * caller frees each table with g_free(). */
void rp_skeleton_lower(const RpSkeleton *skeleton, const RpSheet *sheet, RpProgram *tables,
                       GArray *parts);

/* What the files that do so share */

typedef struct {
  const RpSkeleton *skeleton;
  const RpSheet *sheet;
  GArray *tables[RP_N_TABLES];
  RpSkeletonRecord record;
  /* For each of the skeleton's, its place in the tables */
  int *bones, *constraints;
  int *morphs; /* by the attachment that has the keys; RP_NONE if it has none */
} RpLowering;

/* A number as a program has it. */
gint32 rp_lowering_fix(double number);
/* Appends a record, and counts it into @list, which starts as all zeros. */
void rp_lowering_add(RpLowering *lowering, RpTableId table, RpSlice *list, gconstpointer record);
RpSlice rp_lowering_add_numbers(RpLowering *lowering, const gint32 *numbers, guint count);
/* Returns RP_NONE for NULL. */
int rp_lowering_add_name(RpLowering *lowering, const char *name);

/* lowering-meshes.c: adds the meshes, the attachments and the skins. */
void rp_lowering_add_attachments(RpLowering *lowering, GArray *parts);
/* lowering-keys.c: adds the animations, and all that their keys refer to. */
void rp_lowering_add_animations(RpLowering *lowering);

G_END_DECLS
