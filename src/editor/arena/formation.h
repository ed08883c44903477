/* Ready-made formations: the left side's slots, from front to back, for a stage of any size. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  const char *label; /* marked for translation */
  /* A picture of it, with rows separated by spaces. The enemy is to the right. The digits number
   * the slots, and "." is empty ground. */
  const char *plan;
} RpFormation;

/* Ends with an empty row. */
extern const RpFormation rp_formations[];

/* A new list of the slots of @formation on a stage of @size. */
RpNode *rp_formation_build(const RpFormation *formation, RpPoint size);

G_END_DECLS
