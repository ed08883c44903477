/* What the parts of a bundle share while it is made. Only bundle*.c include this. */
#pragma once

#include "export/game/bundle.h"
#include "export/game/rig-store.h"

G_BEGIN_DECLS

typedef struct {
  const RpExportJob *job;
  const RpBundleOptions *options;
  RpBundle *bundle;
  RpMemo *memo; /* NULL unless files may be left where they are */
  RpNode *root; /* as rewritten so far */
  GRegex *device_names;
  GHashTable *taken_stems; /* case-folded */
  GHashTable *sprites;     /* their atlases, by name */
  GHashTable *copies;      /* what each of the project's other files has become */
  GHashTable *image_sizes; /* RpPoints, by the bundle's path */
  RpRigStore *rigs;
  GError *error;
} RpBundler;

/* A path in @folder, without a suffix, that no other has even where case is ignored. The caller
 * frees it. */
char *rp_bundler_take_stem(RpBundler *bundler, const char *folder, const char *name);

/* A part of the bundle is some files, and details of them. If the part called @key would come out
 * as it did before, and its files are intact, this enters them and returns its details. */
GVariant *rp_bundler_recall(RpBundler *bundler, const char *key);
/* Ends the memo's listening to the making of a part. @details are floating, or NULL if it failed.
 */
void rp_bundler_keep(RpBundler *bundler, const char *key, const GPtrArray *paths,
                     GVariant *details);

/* Copies the sounds, backgrounds, fonts and skeletons, and has the root name the copies. */
void rp_bundler_copy_files(RpBundler *bundler);

G_END_DECLS
