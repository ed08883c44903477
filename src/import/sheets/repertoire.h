/* A character's turn rules as a sheet has them: a list of moves, by their names or ids. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpRepertoire RpRepertoire;

/* For the moves of @root. @picks has the node of a rule's "pick" for some of their names. */
RpRepertoire *rp_repertoire_new(RpNode *root, GHashTable *picks);
void rp_repertoire_free(RpRepertoire *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpRepertoire, rp_repertoire_free)

/* Whether the project has a move with this name, or it is built in. */
gboolean rp_repertoire_has(const RpRepertoire *self, const char *move);

/* The moves of the rules of @character: "slash, mend". */
char *rp_repertoire_format(const RpNode *character);
/* Adds the interned names of the moves that @text lists for @character to @moves. */
void rp_repertoire_read(const RpRepertoire *self, const char *text, const RpNode *character,
                        GPtrArray *moves);

/* A list with a rule for each of @moves, or without any for each that @character has now. A rule
 * that it has for the move is kept. A new one for a move that heals is aimed at an ally. */
RpNode *rp_repertoire_make_rules(const RpRepertoire *self, const RpNode *character,
                                 GPtrArray *moves);

G_END_DECLS
