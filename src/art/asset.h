/* One file of a library: read once, read again when it changes, and never worse than its last good
 * reading. Any thread may use it. */
#pragma once

#include "art/sheet.h"
#include "model/io/input-set.h"

G_BEGIN_DECLS

typedef struct RpAsset RpAsset;

/* Reads @file into an empty @sheet, and sets its stamps even if that fails. */
typedef gboolean (*RpAssetReader)(RpSheet *sheet, GFile *file, GError **error);

RpAsset *rp_asset_new(GFile *file, RpAssetReader read);
RpAsset *rp_asset_ref(RpAsset *asset);
void rp_asset_unref(RpAsset *asset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpAsset, rp_asset_unref)

/* Whether it has been read at all, with or without success. */
gboolean rp_asset_is_read(RpAsset *asset);
/* Reads it unless that is done, or waits for the thread that is doing so. */
void rp_asset_read(RpAsset *asset);
/* Reads it again if its files have changed, and returns whether they had. */
gboolean rp_asset_refresh(RpAsset *asset);

/* A reference to the last good sheet, or NULL if there never was one. */
RpSheet *rp_asset_get_sheet(RpAsset *asset);
/* Whether the latest reading was good. */
gboolean rp_asset_check(RpAsset *asset, GError **error);
/* Adds the paths of the folders that its files are in, or are linked from, to the set @folders,
 * which frees them. */
void rp_asset_list_folders(RpAsset *asset, GHashTable *folders);
/* Tells a memo that listens to this thread of those files. */
void rp_asset_tell_memo(RpAsset *asset);
/* Adds the files of its latest reading to @inputs. */
void rp_asset_list_inputs(RpAsset *asset, RpInputSet *inputs);

G_END_DECLS
