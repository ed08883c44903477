/* The ways in which the cells of one image make clips: rows, directions, RPG Maker's sheets. */
#pragma once

#include "art/clip.h"

G_BEGIN_DECLS

typedef struct RpLayout RpLayout;

/* One image being cut. */
typedef struct {
  const RpLayout *layout;
  const RpNode *settings; /* a record of rp_source_type */
  GdkPixbuf *image;       /* less its color key */
  RpGrid grid;
  RpNode *plain;    /* a clip of its first cell, which the others are copies of */
  GPtrArray *names; /* the clips so far: their names, and their records */
  GPtrArray *clips;
} RpLayoutJob;

struct RpLayout {
  const char *key; /* a choice of the field "layout" */
  void (*cut)(RpLayoutJob *job);
  const char *order; /* its directions unless set; NULL if it has none */
  RpPoint shape;     /* its columns and rows, if it fixes them */
  int n_characters;  /* if it holds several */
  gboolean faces_left;
  RpPoint cell; /* if it fixes that, its shape is the least that it has */
};

/* The layout that @settings ask for. Those that are not about one image give that of a strip. */
const RpLayout *rp_layout_find(const RpNode *settings);

/* The keypad direction of each row or column of @grid, or NULL if the layout has none. */
const char *rp_layout_get_order(const RpNode *settings, const RpGrid *grid);

/* Guesses the layout of the image at @path, which is the only one offered, and sets it and its grid
 * in @settings. */
void rp_layout_guess(GdkPixbuf *image, const char *path, RpNode **settings);

/* Sets the cell size, margin and spacing of @grid in @record, or clears them if that is NULL. */
void rp_layout_put_grid(RpNode **record, const RpGrid *grid);

G_END_DECLS
