/* What a source is, such as a character or an effect: the guess, and the settings that suit it. */
#pragma once

#include "art/importing/source.h"

G_BEGIN_DECLS

/* In the order of the choices of the field "as". */
typedef enum {
  RP_ART_CHARACTER,
  RP_ART_EFFECT,
  RP_ART_BACKDROP,
  RP_ART_ICON,
  RP_ART_FONT,
  RP_ART_EMITTER,
  RP_N_ART_KINDS,
} RpArtKind;

/* Its key, and its label, which is marked for translation. */
const RpChoice *rp_art_kind_describe(RpArtKind kind);
/* The kind with this @key, or RP_N_ART_KINDS. */
RpArtKind rp_art_kind_find(const char *key);
/* What a record of rp_source_type, which may be NULL, was imported as. */
RpArtKind rp_art_kind_of_settings(const RpNode *settings);

gboolean rp_source_can_be(const RpSource *source, RpArtKind kind);

/* These block. */

/* Goes by the names of its clips, then by those of its files and folders, then by its pixels. */
RpArtKind rp_source_guess_kind(RpArtLibrary *art, const RpSource *source);
/* A first guess at the settings for importing @source as @kind. */
RpNode *rp_source_guess_settings_as(RpArtLibrary *art, const RpSource *source, RpArtKind kind);

G_END_DECLS
