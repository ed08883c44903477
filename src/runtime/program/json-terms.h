/* Reading the expressions of program.json, which are trees such as ["+", ["ask", "hurt"], 1]. */
#pragma once

#include "draft.h"

/* Appends the terms of @value to the draft, so that the last is the expression. */
bool rp_draft_add_expression(RpDraft *draft, const RpJsonValue *value);
