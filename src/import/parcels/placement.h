/* Placements: the ways to put a parcel to use as it is added, such as in the open move. */
#pragma once

#include "import/parcels/parcel.h"

G_BEGIN_DECLS

/* What the designer is looking at. */
typedef struct {
  const char *battle;    /* its name, or NULL */
  const char *selection; /* a path */
  gboolean is_alone;     /* only one thing is being imported */
} RpOutlook;

typedef struct RpWay RpWay;

typedef struct {
  const RpWay *way;   /* NULL only adds the thing */
  const char *target; /* the interned path of what it changes, or NULL */
} RpPlacement;

/* The RpPlacements that @parcel has in @root. The first only adds it. */
GArray *rp_placements_list(const RpParcel *parcel, RpNode *root, const RpOutlook *outlook);
/* The one of those that is most likely wanted. */
RpPlacement rp_placements_guess(const RpParcel *parcel, RpNode *root, const RpOutlook *outlook);
/* One that shows @parcel off, for a preview of what is otherwise not on the stage. */
RpPlacement rp_placements_get_trial(const RpParcel *parcel);

/* A translated label for a list, where @kind is that of the parcel. */
char *rp_placement_describe(RpPlacement placement, RpArtKind kind);

/* Like rp_parcel_add(), but puts the thing to use, and returns the path of what then shows it. */
char *rp_placement_apply(RpPlacement placement, const RpParcel *parcel, RpNode **root,
                         RpArtLibrary *art, const char *name);

G_END_DECLS
