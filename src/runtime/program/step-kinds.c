#include "format.h"

#define CHOICE(value, key, label) [value] = (key),
#define CHOICE_SET(set, ...) const char *const rp_##set##_names[] = { __VA_ARGS__ NULL };
#include "step-list.h"

const char *const rp_step_names[] = {
#define STEP(id, key, ...) (key),
#include "step-list.h"
  NULL
};

const RpStepKind rp_step_kinds[] = {
#define ARGUMENT(key, type, ...) RP_DESCRIBE_MEMBER(key, RP_HOLDS_##type)
#define STEP(id, key, Struct, traits, who, heading, label, help, ...) \
  { (traits), offsetof(Struct, end) / RP_WORD_SIZE, (const RpMember[]){ __VA_ARGS__{ NULL } } },
#include "step-list.h"
};
