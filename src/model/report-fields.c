/* The fields of a mapping from a server's battle report to a battle. */
#include "model/field-rows.h"

const RpType rp_report_type = {
  "report",
  N_("Report Mapping"),
  N_("How to read one shape of battle report."),
  FIELDS({ "moves", RP_KIND_REFERENCE, N_("Moves"),
           N_("The move that each of the server’s skill ids means."), .shape = RP_SHAPE_MAP,
           .refers = RP_NAMES_MOVE },
         { "characters", RP_KIND_REFERENCE, N_("Characters"),
           N_("The character that each of the server’s character ids means."),
           .shape = RP_SHAPE_MAP, .refers = RP_NAMES_CHARACTER }),
};
