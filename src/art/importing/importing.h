/* Bringing a source into a project: as a sprite, as a character, and onto the stage. */
#pragma once

#include "art/importing/kind.h"

G_BEGIN_DECLS

/* Makes the sprite that @settings cut from @source, blocking.
 *
 * @previous, which may be NULL, is the sprite that it replaces. Its facing, scale, aliases, clip
 * names, markers and pivots carry over, and so do the clips that @source has no say in. Clips
 * that were deleted from it stay out. */
RpNode *rp_import_make_sprite(RpArtLibrary *art, const RpSource *source, RpNode *settings,
                              RpNode *previous, GError **error);

/* Whether clips that @source gives were deleted from @sprite, which was just made from it. */
gboolean rp_import_lacks_clips(RpArtLibrary *art, const RpSource *source, RpNode *sprite);
/* Copies @sprite, which then gets those clips back when it is next replaced. */
RpNode *rp_import_forget_deletions(RpNode *sprite);

/* The name of the sprite of @root that was imported from the @paths of a source before, or NULL.
 * It is borrowed. */
const char *rp_import_find_previous(const RpNode *root, const RpNode *paths);

/* The settings to start from: those of @previous, which may be NULL, or else a guess. */
RpNode *rp_import_choose_settings(const RpSource *source, RpNode *previous);
/* The same for importing it as a @kind of thing, which @previous may not be. It blocks. */
RpNode *rp_import_choose_settings_as(RpArtLibrary *art, const RpSource *source, RpNode *previous,
                                     RpArtKind kind);

/* Makes a character that wears @sprite, which is called @name. */
RpNode *rp_import_make_character(RpArtLibrary *art, const char *name, RpNode *sprite);

/* These return a new root. */

/* Adds the clips of the sprite @cut to the one called @name, and gives the path of the last. A
 * sprite that had none takes over its scale too. @clip_path must start as NULL. */
RpNode *rp_import_add_clips(RpNode *root, RpArtLibrary *art, const char *name, RpNode *cut,
                            char **clip_path);

/* Gives the part of @actor in @battle to the character called @name, who takes over the stats,
 * moves and machine of the one before. That one goes if it is left unused and had nothing more. */
RpNode *rp_import_recast(RpNode *root, const char *battle, const char *actor, const char *name);

/* Adds a battle in which the character called @name fights its double, and gives its path. */
RpNode *rp_import_add_tryout(RpNode *root, const char *name, char **battle_path);

G_END_DECLS
