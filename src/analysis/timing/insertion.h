/* Insertion: the steps that play an effect, a sound or a move, and the edit that starts them at a
 * tick of a pass. Nothing waits for them, so no other step moves. */
#pragma once

#include "analysis/timing/bars.h"

G_BEGIN_DECLS

/* The sections whose things a step can play, ending with NULL. "sounds" stands for sound files. */
extern const char *const rp_insertion_sections[];

typedef struct {
  const char *section; /* one of those */
  GStrv names;
  gboolean on_performer; /* otherwise a move's effects show on its targets */
} RpInsertion;

/* A new list of the steps, for the list at @path, each with @delay in milliseconds. */
RpNode *rp_insertion_make_steps(const RpInsertion *insertion, RpNode *root, const char *path,
                                int delay);

/* Returns a new root in which the steps start at @tick of @pass, and gives the @path of the first.
 * A built-in move becomes the project's own. */
RpNode *rp_insertion_apply(const RpInsertion *insertion, RpNode *root, const RpPass *pass, int tick,
                           char **path);

G_END_DECLS
