/* A census of the free names in a project: which stats and keys of commands are given, and which
 * of them are read. */
#pragma once

#include "model/document/walk.h"
#include "model/fields/dictionary.h"
#include "model/fields/expression.h"

G_BEGIN_DECLS

typedef enum {
  RP_CENSUS_GIVEN_STATS, /* statuses too, which expressions read alike */
  RP_CENSUS_READ_STATS,  /* by an expression or by the engine; and the statuses that have a look */
  RP_CENSUS_LIVE_STATS,  /* those that the engine reads, and those that are both given and read */
  RP_CENSUS_GIVEN_KEYS,  /* what cmd.KEY can find: the engine's names and commands' own keys */
  RP_CENSUS_READ_KEYS,
  RP_CENSUS_TEXT_KEYS, /* those of them that are compared with a text */
  RP_CENSUS_STATES,    /* of all machines */
  RP_N_CENSUS_SETS,
} RpCensusSet;

typedef struct RpCensus RpCensus;

RpCensus *rp_census_new(RpNode *root);
void rp_census_free(RpCensus *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpCensus, rp_census_free)

gboolean rp_census_has(const RpCensus *census, RpCensusSet set, const char *name);
/* Borrows the names in @set, in the order in which they were met. */
const GPtrArray *rp_census_list(const RpCensus *census, RpCensusSet set);
/* Borrows the name in @set that @name is most like, or returns NULL. */
const char *rp_census_suggest(const RpCensus *census, RpCensusSet set, const char *name,
                              RpLikeness likeness);

/* Whether @term reads a stat, and not a key of the command or a fact such as self.x. */
gboolean rp_term_reads_stat(const RpTerm *term);
gboolean rp_term_reads_command(const RpTerm *term);
/* If the term at @index of @terms compares a name with a text, sets both and returns TRUE. */
gboolean rp_terms_get_comparison(const GArray *terms, guint index, const RpTerm **name,
                                 const RpTerm **text);

typedef void (*RpPlaceFunc)(const RpWalkPlace *place, gpointer user_data);

/* Calls @visit for each member of each record at or below @top, and for each item of their lists
 * and maps. A key that no table describes has no field, and is not entered. Of a battle's
 * commands, only the first of each kind is visited. */
void rp_places_visit(RpNode *top, RpPlaceFunc visit, gpointer user_data);

/* The RpTerms of the expression at @place; NULL if it holds none that parses. */
GArray *rp_place_parse_expression(const RpWalkPlace *place);
/* Borrows the name of the stat or status that @place gives to an actor, or returns NULL. */
const char *rp_place_get_given_stat(const RpWalkPlace *place);
/* The stat of which @place is a move's cost, or NULL. */
const char *rp_place_get_cost(const RpWalkPlace *place);

G_END_DECLS
