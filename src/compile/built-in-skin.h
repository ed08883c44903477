/* The skin that every program has: Riposte's own bars, numbers, banners and stand-ins. */
#pragma once

#include <glib.h>

#include "runtime/program/format.h"

G_BEGIN_DECLS

typedef struct {
  int size, outline, width, lines;
} RpSkinFont;

#define RP_SKIN_N_KEYS 5
#define RP_SKIN_MAX_WORDS 6

/* The dark of every outline and plate, and what tells the two sides apart. */
#define RP_SKIN_INK 0x171923
#define RP_SKIN_LEFT 0x3d84e0
#define RP_SKIN_RIGHT 0xe0523f

/* An element's record, but for its indices. A color of 0 is white. */
typedef struct {
  const char *name; /* its shape, or its own text before translation; may be NULL */
  RpElementRecord record;
} RpSkinElement;

typedef struct {
  RpItemKind item;
  const char *words[RP_SKIN_MAX_WORDS]; /* none for any clip */
  RpKeyRecord keys[RP_SKIN_N_KEYS];
} RpSkinMotion;

typedef struct {
  const RpSkinFont *fonts; /* without their letters */
  int n_fonts;
  const RpSkinElement *elements;
  int n_elements;
  const RpSkinMotion *motions;
  int n_motions;
} RpSkin;

extern const RpSkin rp_built_in_skin;

G_END_DECLS
