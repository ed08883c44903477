/* Shorthand for the rows of field tables. Only the *-fields.c files include this. */
#pragma once

#include <glib/gi18n.h>

#include "model/fields/types.h"

/* A row within another macro, where braces would be laid out as if they held statements. */
#define ROW(...) \
  {              \
    __VA_ARGS__  \
  }

#define FIELDS(...) .fields = ((const RpField[]){ __VA_ARGS__, { 0 } })
#define CHOICES(...) .choices = ((const RpChoice[]){ __VA_ARGS__, { 0 } })

#define RANGE(low, high) .min = (low), .max = (high)
#define IN_PIXELS .unit = N_("px"), RANGE(-RP_MAX_PIXELS, RP_MAX_PIXELS)
#define IN_PERCENT(low, high) .unit = "%", RANGE(low, high)
#define IN_MILLISECONDS .unit = N_("ms")

/* Every kind of named thing in the project has this row. */
#define IN_FOLDER                                                                      \
  ROW("folder", RP_KIND_TEXT, N_("Folder"),                                            \
      N_("Where the sidebar lists it, such as Heroes/Fire. It has no other meaning."), \
      .optional = TRUE, .advanced = TRUE, .since = 2)

#define LIST_OF(record_type) .shape = RP_SHAPE_LIST, .type = &(record_type)
#define MAP_OF(record_type, names) .shape = RP_SHAPE_MAP, .type = &(record_type), .keys = (names)
#define SORTED_MAP_OF(record_type, names) \
  .shape = RP_SHAPE_SORTED_MAP, .type = &(record_type), .keys = (names)

/* Whom a turn rule, a trigger or a queued command can be aimed at. */
#define PICK_CHOICES                                                       \
  ROW("front", N_("Front enemy")), ROW("weakest", N_("Weakest enemy")),    \
      ROW("random", N_("Random enemy")), ROW("row", N_("Front row")),      \
      ROW("all", N_("All enemies")), ROW("ally", N_("Most wounded ally")), \
      ROW("allies", N_("All allies")), ROW("self", N_("Self")), ROW("fallen", N_("Fallen ally"))
