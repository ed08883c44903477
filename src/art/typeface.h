/* A typeface: the letters that one font file holds, as outlines or as pictures.
 *
 * A reader fills it in. After that it does not change, and any thread may use it. */
#pragma once

#include <hb.h>

#include "art/page.h"

G_BEGIN_DECLS

/* The longest side of a bitmap font's letter or line, and the most letters and pairs. */
#define RP_TYPEFACE_MAX_SIDE 1024
#define RP_TYPEFACE_MAX_ENTRIES 500000

typedef struct {
  RpPage *page;   /* borrowed; NULL if it has no ink */
  RpRect area;    /* on that page */
  RpPoint offset; /* from the pen, at the top of the line */
  int advance;
  int channel; /* 0 for the page's colors, or from 1, the one of RGBA that holds its coverage */
} RpGlyph;

typedef struct {
  gunichar first, second;
  int amount;
} RpKerning;

typedef struct {
  guint id;            /* no other has had it, for the keys of caches */
  GBytes *file;        /* of outlines */
  hb_font_t *outlines; /* NULL for a bitmap font */
  /* In the font's own units, which for a bitmap font are pixels */
  int size, line_height, base;
  GHashTable *glyphs; /* RpGlyphs, by character */
  GArray *kernings;   /* RpKernings, in the order of their characters */
  RpPage *strip;      /* borrowed; NULL unless it is one */
  GArray *inks; /* of a strip, as RpPoints: each run of columns with ink, from x to before y */
} RpTypeface;

RpTypeface *rp_typeface_new(void);
void rp_typeface_free(RpTypeface *typeface);

/* Whether the characters of a strip, given as @strip, can be told apart. Any other
 * typeface passes. */
gboolean rp_typeface_check_strip(const RpTypeface *typeface, const char *strip, GError **error);

/* Whether it has @character. For a bitmap font this fills in @glyph. */
gboolean rp_typeface_find_glyph(const RpTypeface *typeface, const char *strip, gunichar character,
                                RpGlyph *glyph);

int rp_kerning_compare(gconstpointer a, gconstpointer b);
/* What a bitmap font adds between two characters. */
int rp_typeface_get_kerning(const RpTypeface *typeface, gunichar first, gunichar second);

/* The pixels of a glyph that has ink. The caller owns a reference, and must not change them. */
GdkPixbuf *rp_glyph_get_image(const RpGlyph *glyph);

G_END_DECLS
