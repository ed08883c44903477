/* Bringing the named things of one project into another, without changing any that it has.
 *
 * A thing whose name is taken by a different one, even a built-in one, gets a number after its
 * name, and the others that come with it follow. One that is there already, under either name, is
 * not added again. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  RpNode *root;
  GHashTable *paths; /* from the path of each of the donor's things to its path in @root */
  guint n_added;
  guint n_renamed; /* of those */
} RpTransplant;

void rp_transplant_clear(RpTransplant *transplant);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpTransplant, rp_transplant_clear)

/* Fills in @result with a copy of @root that has the things of @donor too. The files of both are
 * relative to one folder. */
gboolean rp_transplant(RpNode *root, RpNode *donor, RpTransplant *result, GError **error);

G_END_DECLS
