/* The skeletons of an export, as its compiler takes them. A memo keeps them, since reading one
 * again would decode all its pages. */
#pragma once

#include "art/library.h"
#include "model/fields/clip-rig.h"
#include "model/memo/memo.h"

G_BEGIN_DECLS

typedef struct RpRigStore RpRigStore;

/* It borrows @art, and @memo, which may be NULL. */
RpRigStore *rp_rig_store_new(RpArtLibrary *art, RpMemo *memo);
void rp_rig_store_free(RpRigStore *store);

/* From now on, a clip whose image is @copy plays the skeleton in @original. */
void rp_rig_store_add_copy(RpRigStore *store, const char *copy, const char *original);

/* It borrows the store, and must not be asked while the memo listens. */
RpRigSource rp_rig_store_get_source(RpRigStore *store);

G_END_DECLS
