/* A lettering: which of a project's fonts draws a word, and how large. */
#pragma once

#include "art/library.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct {
  RpNode *font;   /* borrowed */
  RpSheet *sheet; /* with the font's typeface; NULL for the system's */
  int size, outline;
} RpFace;

typedef struct {
  const char *text, *language; /* borrowed */
  RpFace own;                  /* the font that was asked for, whose line it stands on */
  RpFace used;                 /* the first of that and its fallbacks to have all of the text */
  gboolean is_missing;         /* none has, so the system's fonts stand in */
} RpLettering;

/* Chooses the font for @picture, a text. A font that cannot be read gives way to its fallback. This
 * fails only with G_IO_ERROR_PENDING. */
gboolean rp_lettering_init(RpLettering *lettering, RpArtLibrary *art, RpNode *root,
                           const RpPicture *picture, GError **error);
void rp_lettering_clear(RpLettering *lettering);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpLettering, rp_lettering_clear)

/* A text that is the same only for letterings that look the same. The caller frees it. */
char *rp_lettering_describe(const RpLettering *lettering);

/* From the units of a face that has a typeface, to pixels. */
double rp_face_get_scale(const RpFace *face);

/* The pixels that the own font adds between two characters. */
int rp_lettering_get_kerning(const RpLettering *lettering, gunichar first, gunichar second);

/* The same between two pictures of @program, as a draw list's find_kerning gives it. */
int rp_lettering_find_kerning(RpArtLibrary *art, RpNode *root, const RpProgram *program, int first,
                              int second);

G_END_DECLS
