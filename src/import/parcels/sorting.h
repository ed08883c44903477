/* Sorting the files that a designer offers at once into parcels, one for each thing. */
#pragma once

#include "import/parcels/parcel.h"

G_BEGIN_DECLS

/* The most parcels that one offer may make. */
#define RP_MAX_PARCELS 200

typedef enum {
  RP_GROUPING_GUESS,
  RP_GROUPING_TOGETHER, /* all pictures are one thing */
  RP_GROUPING_APART,    /* each file is a thing */
} RpGrouping;

typedef struct {
  GPtrArray *files; /* GFiles, of which some may be folders */
  RpArtKind kind;   /* what the designer has said they are, or RP_N_ART_KINDS */
  char *sprite;     /* that the pictures are to update, or NULL */
  RpGrouping grouping;
} RpOffer;

/* Whether @file is something that a parcel can be made of, by its name or its start. */
gboolean rp_file_suits_parcel(GFile *file);

/* Reads @offer for the project @root, blocking, and returns at least one RpParcel. Every file is
 * part of one, if only of one that says why it cannot be read. */
GPtrArray *rp_offer_sort(const RpOffer *offer, RpArtLibrary *art, const RpNode *root,
                         GCancellable *cancellable);

G_END_DECLS
