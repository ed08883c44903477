/* The parts of a report mapping. Their text fields are selectors: see import/selector.h. */
#pragma once

#include "model/types.h"

G_BEGIN_DECLS

extern const RpType rp_report_action_type;
extern const RpType rp_report_result_type;
extern const RpType rp_report_unit_type;

G_END_DECLS
