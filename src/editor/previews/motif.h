/* A motif: the art that stands for a thing in a list, such as a character's standing clip. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Its nodes are borrowed from a root. */
typedef struct {
  RpNode *art;    /* a clip, an emitter or the path of an image; NULL if there is nothing to show */
  RpNode *sprite; /* that the emitter's particles show, or NULL */
  RpNode *skin;   /* the name of the one that the clip's skeleton wears, or NULL */
} RpMotif;

/* That of a named @thing of @root: its own art, or else the first that it names. */
RpMotif rp_motif_of_thing(RpNode *root, RpNode *thing);

/* That of @name as a value for the field at @path. A clip that is named for whoever performs is
 * that of the character @performer, which may be NULL. */
RpMotif rp_motif_of_option(RpNode *root, const char *path, const char *name, const char *performer);

G_END_DECLS
