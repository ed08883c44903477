/* The rows of a report mapping, from its field tables. Each picks from what the report has. */
#pragma once

#include <adwaita.h>

#include "editor/reports/mapping-trial.h"

G_BEGIN_DECLS

#define RP_TYPE_MAPPING_FORM (rp_mapping_form_get_type())
G_DECLARE_FINAL_TYPE(RpMappingForm, rp_mapping_form, RP, MAPPING_FORM, GtkBox)

/* The signal "changed" says that the user has made the mapping another one. */

/* Shows the mapping of a finished @trial that has a report, with a row for each of its codes. */
void rp_mapping_form_show(RpMappingForm *self, const RpMappingTrial *trial);
/* Borrows the mapping as it stands. */
RpNode *rp_mapping_form_get_mapping(RpMappingForm *self);

G_END_DECLS
