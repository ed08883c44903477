/* A skeleton's animations as the clips of a sprite. */
#pragma once

#include "art/library.h"
#include "model/fields/clip-rig.h"

G_BEGIN_DECLS

/* The index of the skeleton of @sheet that is called @name, or RP_NONE. A NULL @name means the main
 * one, which has the most to show. */
int rp_sheet_find_skeleton(const RpSheet *sheet, const char *name);

/* The clip that plays an @animation, which has a name, of the skeleton at @index in @sheet, whose
 * file is at @path. Its events are the clip's markers. One that comes again gains a number. */
RpNode *rp_skeleton_make_clip(const RpSheet *sheet, int index, const RpAnimation *animation,
                              const char *path);

/* Does for a @clip that has an animation what rp_clip_locate() does. Set the skin in the pose of
 * @found to see another than the usual one. */
gboolean rp_clip_locate_pose(const RpNode *clip, int index, const RpSheet *sheet,
                             RpSheetFrame *found, GError **error);

/* What lets a compiler find skeletons in @art, which it borrows. For NULL it finds none. */
RpRigSource rp_art_library_get_rigs(RpArtLibrary *art);

/* Returns the RpPictures of the parts of the skeletons that the clips of @sprite play, as a
 * compiler names them. They borrow from @sprite and its @name. */
GArray *rp_sprite_list_skeleton_parts(RpRigSource rigs, const char *name, const RpNode *sprite);

/* A reference to the still of part @index of the skeleton that @clip plays. Sets @area to what is
 * used of it. */
RpStill *rp_art_library_get_skeleton_part(RpArtLibrary *art, const RpNode *clip, int index,
                                          RpRect *area, GError **error);

G_END_DECLS
