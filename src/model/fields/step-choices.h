/* Each set of choices in the list of steps, such as blend_choices, for the field tables. */
#pragma once

#include "model/fields/field-rows.h"
#include "runtime/program/step-kinds.h"

#define CHOICE(value, key, label) { (key), (label) },
#define CHOICE_SET(set, ...) \
  G_GNUC_UNUSED static const RpChoice set##_choices[] = { __VA_ARGS__{ 0 } };
#include "runtime/program/step-list.h"
