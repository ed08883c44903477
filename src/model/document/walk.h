/* Visiting, and rewriting, the text that chosen fields hold throughout a document.
 *
 * The walk never enters a type that cannot hold a chosen field, so looking for files or states
 * costs nothing for each command. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Where the walk is. It lives only as long as the call that it is given to. */
typedef struct RpWalkPlace RpWalkPlace;
struct RpWalkPlace {
  const RpWalkPlace *parent; /* NULL for the root */
  const char *key;           /* NULL in a list */
  guint index;
  RpNode *node; /* NULL for an omitted field, whose default is visited */
  const RpField *field;
};

/* Is given the @text at @place, and returns a newly allocated one to put there, or NULL. */
typedef char *(*RpVisitFunc)(const RpWalkPlace *place, const char *text, gpointer user_data);

typedef struct {
  gboolean (*wants)(const RpField *field, gpointer user_data);
  RpVisitFunc visit_value;
  RpVisitFunc visit_key; /* for the keys of maps; may be NULL */
  gpointer user_data;
  const char *only_battle; /* unless NULL, the other battles are passed over */
} RpWalker;

/* Returns a new reference to @root as rewritten, which shares all that was left alone. */
RpNode *rp_walk(RpNode *root, const RpWalker *walker);

/* The caller frees the path. */
char *rp_walk_place_get_path(const RpWalkPlace *place);
/* The nearest record above @place. */
RpNode *rp_walk_place_get_record(const RpWalkPlace *place);
/* The name of the thing in the project's @section, such as "battles", that @place is in; or
 * NULL. */
const char *rp_walk_place_get_thing(const RpWalkPlace *place, const char *section);

G_END_DECLS
