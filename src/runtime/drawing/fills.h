/* What one element of a skin fills its box with: a picture, a panel, a bar or a text. */
#pragma once

#include "typesetting.h"

typedef struct {
  const RpElementRecord *element;
  const RpItem *part;  /* its own, or NULL if it needs none */
  const RpItem *about; /* the item, or the entry of a list, that it is on */
  bool mirrored;       /* and so is the pen */
  /* What measuring finds */
  RpVector size;
  int32_t picture;
  bool is_icon; /* it shows a status's own art, in place of all that it holds */
  RpParagraph paragraph;
} RpFill;

/* Works out the size, where @wanted leaves it open. Returns false if there is nothing to show. */
bool rp_fill_measure(RpFill *fill, const RpPen *pen, RpSpot wanted);

/* Draws it with its middle on @pen. */
void rp_fill_draw(const RpFill *fill, RpPen pen);
