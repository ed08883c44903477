/* A bundle: a project made self-contained, in memory.
 *
 * Its document refers only to the bundle's own files, whose names are safe on every file system. */
#pragma once

#include "export/atlas/atlas.h"
#include "export/export.h"

G_BEGIN_DECLS

typedef struct {
  RpBuild *build; /* its root is script.json, and its program is the game's */
  /* GBytes by relative path: backgrounds, sounds, fonts, and the pages added so far. They are NULL
   * for a file that is intact. */
  GTree *files;
  GPtrArray *atlases; /* private */
} RpBundle;

typedef struct {
  const char *battle; /* the only one to compile; NULL for all */
  /* Whether the file at @path is where it is to go, as the last export with the job's memo wrote
   * it. Unless this is NULL, parts that have not changed since then are not made again. */
  gboolean (*is_intact)(const char *path, gpointer user_data);
  gpointer user_data;
} RpBundleOptions;

/* Bundles the job's project. */
RpBundle *rp_bundle_new(const RpExportJob *job, const RpBundleOptions *options, GError **error);
void rp_bundle_free(RpBundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpBundle, rp_bundle_free)

/* Adds atlas pages to the files, which is the slow part: those whose paths are in the set @wanted,
 * or if that is NULL, all of them with their descriptions. */
gboolean rp_bundle_add_pages(RpBundle *bundle, const RpExportJob *job, GHashTable *wanted,
                             GError **error);

/* Plays the job's battle from the bundle's program to its end, as a game would. The bundle must
 * outlive the run. */
RpRun *rp_bundle_play(const RpBundle *bundle, const RpExportJob *job, GError **error);

G_END_DECLS
