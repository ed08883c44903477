#include "editor/arena/formation.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* As parts of the stage's size */
#define FRONT 0.35
#define COLUMN_GAP 0.11
#define PORTRAIT_COLUMNS 0.24 /* from the front column to the last, however many there are */
#define MIDDLE 0.72
#define ROW_GAP 0.15
#define MAX_DEPTH 0.42
#define SLANT 0.2 /* nearer rows stand further back, so that they hide no one */

const RpFormation rp_formations[] = {
  { N_("Single"), "1" },
  { N_("Line of 3"), "2 1 3" },
  { N_("Line of 5"), "4 2 1 3 5" },
  { N_("Wedge"), "42. ..1 53." },
  { N_("2×3"), "52 41 63" },
  { N_("3×3"), "852 741 963" },
  { 0 },
};

RpNode *
rp_formation_build(const RpFormation *formation, RpPoint size)
{
  int n_columns = (int)strcspn(formation->plan, " ");
  int n_rows = (int)(strlen(formation->plan) + 1) / (n_columns + 1);
  double row_gap = fmin(ROW_GAP, MAX_DEPTH / MAX(n_rows - 1, 1));
  double column_gap = size.y > size.x ? PORTRAIT_COLUMNS / MAX(n_columns - 1, 1) : COLUMN_GAP;
  RpNode *slots[9];
  guint n_slots = 0;
  const char *digit;

  while (n_slots < G_N_ELEMENTS(slots) && (digit = strchr(formation->plan, (int)('1' + n_slots)))) {
    div_t place = div((int)(digit - formation->plan), n_columns + 1);
    double depth = (place.quot - (n_rows - 1) / 2.0) * row_gap;
    double x = FRONT - (n_columns - 1 - place.rem) * column_gap - depth * SLANT;

    slots[n_slots++] = rp_node_new_point(lround(x * size.x), lround((MIDDLE + depth) * size.y));
  }
  return rp_node_new_list(slots, n_slots);
}
