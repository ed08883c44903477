/* Cutting a source into clips, by settings that are a record of rp_source_type. */
#pragma once

#include "art/clip.h"
#include "art/importing/source.h"

G_BEGIN_DECLS

/* The most clips that one source may give. */
#define RP_SOURCE_MAX_CLIPS 2000

/* A first guess at the settings for @source. */
RpNode *rp_source_guess_settings(const RpSource *source);

/* The grid that @settings lay over @file, which is a plain image. */
RpGrid rp_source_get_grid(const RpSourceFile *file, const RpNode *settings);

/* Says, in a sentence or two for each, which images of the @clips that @settings cut from @source
 * have cells that are only a guess. */
GStrv rp_source_list_doubts(const RpSource *source, const RpNode *settings, const RpNode *clips);

/* Returns a map of the clips of @source, with at least one. Fails, naming the file, if the settings
 * leave an image without cells. */
RpNode *rp_source_cut(const RpSource *source, const RpNode *settings, GError **error);

G_END_DECLS
