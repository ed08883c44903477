/* Edits to the frames of a clip. Each returns a new clip, in which markers are still on
 * their pictures, and lists the frames one by one only for as long as that says something. */
#pragma once

#include "art/clip.h"

G_BEGIN_DECLS

/* Text that is the same for frames that show the same picture, such as "run.png#3". */
char *rp_clip_name_picture(const RpNode *clip, int index);

/* Sets @key of frame @index to @value, whose reference it takes; NULL leaves it out. */
RpNode *rp_clip_set_in_frame(RpNode *clip, int index, const char *key, RpNode *value);
/* Moves frame @from so that it is frame @to. */
RpNode *rp_clip_move_frame(RpNode *clip, int from, int to);
/* Shows frame @index twice. */
RpNode *rp_clip_repeat_frame(RpNode *clip, int index);
/* Drops frame @index, unless it is the only one. Its markers pass to the frame in its place. */
RpNode *rp_clip_remove_frame(RpNode *clip, int index);
/* Moves the pivot that frame @index uses: its own if it has one, and otherwise the clip's. */
RpNode *rp_clip_move_pivot(RpNode *clip, int index, RpPoint from, RpPoint to);
/* Borrows where the point @name is on frame @index, or returns NULL if the clip has no such. */
RpNode *rp_clip_find_point(const RpNode *clip, int index, const char *name);
/* Puts the point @name at @place from frame @index on, or on all frames if it is new. */
RpNode *rp_clip_set_point(RpNode *clip, int index, const char *name, RpPoint place);
RpNode *rp_clip_remove_point(RpNode *clip, const char *name);
/* Makes it the cells of @grid from one to another: down their column if they share one, and
 * otherwise along the rows. In a clip with directions, the cells may be those of any of them. */
RpNode *rp_clip_span_cells(RpNode *clip, const RpGrid *grid, int from, int to);

G_END_DECLS
