/* A bundle: a project made self-contained, in memory.
 *
 * Its document refers only to the bundle's own files, whose names are safe on every file system. */
#pragma once

#include "export/export.h"

G_BEGIN_DECLS

typedef struct {
  RpBuild *build; /* its root is script.json, and its bytes are program.bin */
  GTree *files;   /* the art and sounds: GBytes, by their relative paths */
} RpBundle;

/* Bundles the job's project. If @battle is not NULL, only that battle is compiled. */
RpBundle *rp_bundle_new(const RpExportJob *job, const char *battle, GError **error);
void rp_bundle_free(RpBundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpBundle, rp_bundle_free)

/* Plays the job's battle from the bundle's program to its end, as a game would. The bundle must
 * outlive the run. */
RpRun *rp_bundle_play(const RpBundle *bundle, const RpExportJob *job, GError **error);

G_END_DECLS
