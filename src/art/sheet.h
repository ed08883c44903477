/* A sheet: what one art file holds, in the same plain terms whatever its format.
 *
 * A reader fills it in. After that it does not change, and any thread may use it. */
#pragma once

#include "art/skeleton/rig.h"
#include "art/skeleton/skeleton.h"
#include "art/still.h"
#include "art/typeface.h"

G_BEGIN_DECLS

/* The most frames that one file may describe, the most pixels on all its pages, and the most in
 * all its frames once they are untrimmed. */
#define RP_SHEET_MAX_FRAMES 100000
#define RP_SHEET_MAX_PAGE_PIXELS 250000000
#define RP_SHEET_MAX_FRAME_PIXELS 1000000000

/* Past so many notes, more would tell a designer nothing. */
#define RP_SHEET_MAX_NOTES 100

typedef enum {
  RP_SHEET_IMAGE,     /* one picture, which a clip may cut into cells */
  RP_SHEET_ANIMATION, /* whole pictures in order, such as a GIF's */
  RP_SHEET_ATLAS,     /* named frames packed on pages */
  RP_SHEET_SKELETON,  /* an atlas, and the skeletons that wear its frames */
} RpSheetKind;

typedef struct {
  const char *name; /* unique within the sheet */
  RpCut cut;
  gboolean has_pivot;
  RpPoint pivot;
  int ms;     /* 0 if the file does not say */
  RpRig *rig; /* of a frame that is a pose. Its cut then has nothing but a size. */
  RpRigPose pose;
} RpSheetFrame;

/* An animation that the file itself names. */
typedef struct {
  const char *name;
  GArray *frames; /* of int, indices of the sheet's frames */
  gboolean pingpong;
  int repeats; /* how often it plays, each way of a ping-pong counting; 0 if the file does not say
                */
} RpSheetTag;

typedef struct {
  RpSheetKind kind;
  GPtrArray *pages;     /* of RpPage */
  GArray *frames;       /* of RpSheetFrame, in the file's order */
  GArray *tags;         /* of RpSheetTag */
  GPtrArray *skeletons; /* of RpSkeleton */
  GPtrArray *rigs;      /* of RpRig, one for each of those */
  RpTypeface *typeface; /* of a font, which has no frames; otherwise NULL */
  GPtrArray *notes;     /* of text: what the file has that is not honored, and what to do */
  GHashTable *stamps;   /* from the path of each file that was read or missed, to its version */

  gboolean has_chosen_pivots; /* the artist placed them, so they are no packer's default */

  /*< private >*/
  gint64 page_pixels;
  gint64 frame_pixels;
  GStringChunk *strings;
  GHashTable *names;
  GHashTable *stills;
  GHashTable *poses;
  GMutex stills_lock; /* for both of those */
} RpSheet;

RpSheet *rp_sheet_new(void);
RpSheet *rp_sheet_ref(RpSheet *sheet);
void rp_sheet_unref(RpSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpSheet, rp_sheet_unref)

/* Filling in */

gboolean rp_sheet_add_page(RpSheet *sheet, GdkPixbuf *image, GError **error);
/* Adds @frame, whose cut must lie on one of the pages so far. A frame that its area overflows
 * grows to hold it, and a name that is taken gains a number. */
gboolean rp_sheet_add_frame(RpSheet *sheet, RpSheetFrame frame, GError **error);
/* Adds @image as a page, and the whole of it as a frame. */
gboolean rp_sheet_add_picture(RpSheet *sheet, GdkPixbuf *image, int ms, GError **error);
/* Lets frame @index be found by another name too. */
void rp_sheet_add_alias(RpSheet *sheet, const char *name, int index);
/* Checks beforehand that so many pictures of @size are within the limits. */
gboolean rp_sheet_check_room(RpPoint size, guint count, GError **error);
/* Adds a tag, and lends its empty list of frames. */
GArray *rp_sheet_add_tag(RpSheet *sheet, const char *name, gboolean pingpong);
/* Adds a skeleton, and lends it to be filled in. */
RpSkeleton *rp_sheet_add_skeleton(RpSheet *sheet, const char *name);
/* Adds a note for the designer, unless the sheet has one that says the same. */
void rp_sheet_add_note(RpSheet *sheet, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reading */

/* The frame at @index, or NULL if there is none. */
const RpSheetFrame *rp_sheet_get_frame(const RpSheet *sheet, int index);
/* The index of the frame called @name, or -1. */
int rp_sheet_find_frame(const RpSheet *sheet, const char *name);
/* The first page, which is the picture of a plain image. It is borrowed. */
RpPage *rp_sheet_get_first_page(const RpSheet *sheet);
/* A reference to the still of @cut, less the color @key unless that is NULL. Equal cuts give the
 * same still. */
RpStill *rp_sheet_cut(RpSheet *sheet, const RpCut *cut, const char *key);
/* The same for a @frame, which may be a pose. */
RpStill *rp_sheet_cut_frame(RpSheet *sheet, const RpSheetFrame *frame, const char *key);
/* The same for the whole of page @index. */
RpStill *rp_sheet_cut_page(RpSheet *sheet, int index, const char *key);

G_END_DECLS
