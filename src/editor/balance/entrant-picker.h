/* The picker of who plays in matchups: all characters, those of a folder, or teams. */
#pragma once

#include "editor/forms/pickers/picker.h"

G_BEGIN_DECLS

/* @session outlives it. A choice counts by the time that others hear "chosen". */
RpPicker *rp_entrant_picker_new(RpSession *session);

/* Returns the chosen entrants of @root, as in entrants.h. */
RpNode *rp_entrant_picker_list(RpPicker *picker, RpNode *root);

G_END_DECLS
