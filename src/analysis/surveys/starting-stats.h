/* The stats that an actor or a character starts with, and the maps that they come from. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

#define RP_N_STAT_SOURCES 3

typedef struct {
  /* The actor's stats, its character's, and its machine's variables. An earlier one wins. They are
   * borrowed, and any may be NULL. */
  RpNode *sources[RP_N_STAT_SOURCES];
} RpStartingStats;

/* @record is a cast entry or a character of @root, or NULL. */
RpStartingStats rp_starting_stats_find(RpNode *root, RpNode *record);

/* Borrows the value of @stat; NULL if nothing sets it. */
RpNode *rp_starting_stats_get(const RpStartingStats *stats, const char *stat);

G_END_DECLS
