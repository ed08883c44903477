/* An Aseprite sprite's tags and slices, which its own file and its JSON export both have. */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

/* The most tags, and the most slices. */
#define RP_ASEPRITE_MAX_TAGS 2000

typedef struct {
  char *name;
  int from, to; /* frames of the sprite, counted from 0; both are included */
  gboolean reverse;
  gboolean pingpong;
  int repeats; /* 0 unless set */
} RpAsepriteTag;

/* Where a slice is from one frame until its next key. */
typedef struct {
  int frame;
  RpRect bounds;
  gboolean has_pivot;
  RpPoint pivot; /* from the top left of the bounds */
} RpAsepriteKey;

typedef struct {
  char *name;
  GArray *keys; /* of RpAsepriteKey */
} RpAsepriteSlice;

typedef struct {
  GArray *tags;   /* of RpAsepriteTag, whose names it owns */
  GArray *slices; /* of RpAsepriteSlice */
} RpAsepriteTimeline;

RpAsepriteTimeline rp_aseprite_timeline_make(void);
void rp_aseprite_timeline_clear(RpAsepriteTimeline *timeline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpAsepriteTimeline, rp_aseprite_timeline_clear)

/* Adds a slice, taking its @name, and lends its empty list of keys. */
GArray *rp_aseprite_timeline_add_slice(RpAsepriteTimeline *timeline, char *name);
/* Fails if it is past the limit. */
gboolean rp_aseprite_timeline_check(const RpAsepriteTimeline *timeline, GError **error);

/* Fails unless @tag lies within @n_frames. */
gboolean rp_aseprite_tag_check(const RpAsepriteTag *tag, int n_frames, GError **error);
/* Adds @tag to @sheet. @frames are the indices of its frames there, from its first to its last. */
void rp_aseprite_tag_apply(const RpAsepriteTag *tag, RpSheet *sheet, const GArray *frames);
/* Notes each of the @count @tags of one sprite that another would have to play in its own way. */
void rp_aseprite_tags_note_nesting(const RpAsepriteTag *tags, guint count, RpSheet *sheet);

/* Gives the frames of @sheet their pivots, or divides its only frame into the slices. @numbers has
 * the sprite's number for each frame, as an int. */
gboolean rp_aseprite_slices_apply(const GArray *slices, RpSheet *sheet, const GArray *numbers,
                                  GError **error);

G_END_DECLS
