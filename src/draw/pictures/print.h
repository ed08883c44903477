/* A print: the pixels of one of a program's pictures.
 *
 * The preview's pages and the export's are both made of prints, so a game shows what the preview
 * showed. */
#pragma once

#include "art/library.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* The clear pixels that surround a print on a page, unless it is a background. */
#define RP_PRINT_BORDER 1

typedef struct {
  RpStill *still; /* the whole frame */
  RpRect area;    /* its part that is not transparent; empty for a blank frame */
  RpPoint pivot;  /* from the frame's top left */
  RpRect room;    /* what a word takes of its line, from the pivot; otherwise empty */
} RpPrint;

/* Finds the art that @picture names in @root. A background is left untrimmed, with its pivot in its
 * top left corner. A picture of the skin is drawn at its density, and fails only while its font
 * loads. */
gboolean rp_print_init(RpPrint *print, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
                       GError **error);
void rp_print_clear(RpPrint *print);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpPrint, rp_print_clear)

G_END_DECLS
