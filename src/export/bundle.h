/* A bundle: a project made self-contained, in memory.
 *
 * Its document refers only to the bundle's own files, whose names are safe on every file system. */
#pragma once

#include "export/atlas.h"
#include "export/export.h"

G_BEGIN_DECLS

typedef struct {
  RpBuild *build; /* its root is script.json, and its program is the game's */
  GTree
      *files; /* GBytes by relative path: backgrounds, sounds, fonts, and the pages added so far */
  GHashTable *atlases; /* private */
  GPtrArray *skin;     /* private */
} RpBundle;

/* Bundles the job's project. If @battle is not NULL, only that battle is compiled. */
RpBundle *rp_bundle_new(const RpExportJob *job, const char *battle, GError **error);
void rp_bundle_free(RpBundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpBundle, rp_bundle_free)

/* Adds atlas pages to the files, which is the slow part: the skin's, and those of the sprites that
 * @run may show, or of all if that is NULL. */
gboolean rp_bundle_add_pages(RpBundle *bundle, const RpExportJob *job, const RpRun *run,
                             GError **error);

/* Plays the job's battle from the bundle's program to its end, as a game would. The bundle must
 * outlive the run. */
RpRun *rp_bundle_play(const RpBundle *bundle, const RpExportJob *job, GError **error);

G_END_DECLS
