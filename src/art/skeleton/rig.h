/* A rig: a skeleton that is ready for the runtime to pose, with the pictures of its parts.
 *
 * What it shows does not change, and any thread may use it. */
#pragma once

#include "art/still.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct RpRig RpRig;

/* A moment of an animation, in a skin. Both count as the rig's skeleton does. */
typedef struct {
  int animation;
  int time;
  int skin;  /* RP_NONE for the usual one */
  int level; /* how many times its picture is halved */
} RpRigPose;

/* Takes over @parts, which are RpRigParts, and what @tables holds. */
RpRig *rp_rig_new(const RpProgram *tables, GArray *parts);
RpRig *rp_rig_ref(RpRig *rig);
void rp_rig_unref(RpRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpRig, rp_rig_unref)

/* Borrows a program in which there is nothing but the skeleton. */
const RpProgram *rp_rig_get_tables(const RpRig *rig);

/* Borrows the still of a part, and sets @area to what is used of it. NULL if there is no such
 * part. */
RpStill *rp_rig_get_part(const RpRig *rig, int index, RpRect *area);

/* A box that @animation keeps within in every skin, from the skeleton's origin. It is not empty. */
RpRect rp_rig_get_bounds(RpRig *rig, int animation);

/* Borrows the rig's table of the RpTextures that painting has made, by part, until it is unlocked.
 */
GHashTable *rp_rig_lock_textures(RpRig *rig);
void rp_rig_unlock_textures(RpRig *rig);

/* Paints that box as the stage would show it in @pose. The caller owns a reference. */
GdkPixbuf *rp_rig_paint(RpRig *rig, RpRigPose pose);

G_END_DECLS
