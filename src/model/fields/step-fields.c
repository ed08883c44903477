/* A field table for each step, made from the list that the runtime shares. */
#include "model/fields/step-choices.h"

const RpField rp_ease_field = { "ease", RP_KIND_CHOICE, N_("Easing"), .choices = ease_choices };

/* An hour, in milliseconds. */
#define MAX_DELAY 3600000

/* What each type of argument is in a project. */
#define AS_FLAG RP_KIND_BOOL
#define AS_NUMBER(low, high) RP_KIND_INT, RANGE(low, high)
#define AS_PERCENT(low, high) RP_KIND_INT, IN_PERCENT(low, high)
#define AS_PIXELS(low) RP_KIND_INT, RANGE(low, RP_MAX_PIXELS), .unit = N_("px")
#define AS_POINT(low, high) RP_KIND_POINT, RANGE(low, high)
#define AS_OFFSET RP_KIND_POINT, IN_PIXELS
#define AS_CURVE(low, high) RP_KIND_CURVE, RANGE(low, high)
#define AS_CURVE_PERCENT(low, high) RP_KIND_CURVE, IN_PERCENT(low, high)
#define AS_EASING RP_KIND_CURVE, RANGE(-100, 200), .choices = ease_choices
#define AS_COLOR RP_KIND_COLOR
#define AS_CHOICE(set) RP_KIND_CHOICE, .choices = set##_choices
#define AS_PICK RP_KIND_CHOICE, CHOICES(PICK_CHOICES)
#define AS_TEXT RP_KIND_TEXT
#define AS_PHRASE RP_KIND_TEXT, .shown = TRUE
#define AS_NAME(names) RP_KIND_NAME, .refers = RP_NAMES_##names
#define AS_PATH(names) RP_KIND_FILE, .refers = RP_NAMES_##names
#define AS_EXPRESSION RP_KIND_EXPRESSION
#define AS_TIME RP_KIND_EXPRESSION, IN_MILLISECONDS
#define AS_REFERENCE(names) RP_KIND_REFERENCE, .refers = RP_NAMES_##names
#define AS_STAT AS_NAME
#define AS_CLIP AS_NAME(CLIP)
#define AS_OPTIONAL(type) AS_##type, .optional = TRUE
#define AS_REQUIRED(type) AS_##type, .required = TRUE

/* The fields of every step. */
#define DO ROW("do", RP_KIND_TEXT, N_("Step"), N_("What kind of step it is."), .required = TRUE)
#define WHO(role)                                                                                 \
  ROW("who", RP_KIND_CHOICE, N_("Who"), N_("Whom the step applies to."), .fallback_text = (role), \
      .choices = role_choices)
#define WHEN                                       \
  ROW("when", RP_KIND_EXPRESSION, N_("Condition"), \
      N_("The step is skipped for an actor if this is 0."), .optional = TRUE)
#define WAIT(traits)                                                                            \
  ROW("wait", RP_KIND_BOOL, N_("Wait for it"),                                                  \
      N_("The next step starts when this one ends. Otherwise they overlap."), .fallback = TRUE, \
      .advanced = ((traits) & (RP_STEP_TIMED | RP_STEP_CALLS)) == 0)
#define LEEWAY(key, label, help)                                                             \
  ROW(key, RP_KIND_INT, label, help, RANGE(0, MAX_DELAY), IN_MILLISECONDS, .advanced = TRUE, \
      .since = 2)
#define DELAY LEEWAY("delay", N_("Delay"), N_("It starts this much later."))
#define OVERLAP \
  LEEWAY("overlap", N_("Overlap"), N_("The next step waits only until this much before the end."))

static const RpType *const steps[] = {
#define ARGUMENT(key, type, ...) ROW(#key, AS_##type, .label = __VA_ARGS__),
#define INPUT ARGUMENT
#define DURATION(...) ARGUMENT(ms, __VA_ARGS__)
#define STEP(id, key, Struct, bits, who, heading, label, help, ...) \
  &(const RpType){ (key),                                           \
                   (label),                                         \
                   (help),                                          \
                   .group = (heading),                              \
                   .traits = (bits),                                \
                   .one_line = TRUE,                                \
                   FIELDS(DO, WHO(who), __VA_ARGS__ WHEN, DELAY, WAIT(bits), OVERLAP) },
#include "runtime/program/step-list.h"
  NULL,
};

const RpType rp_step_type = {
  "step",           N_("Step"),        N_("One thing that happens in a move or a state."),
  .one_line = TRUE, .variants = steps, FIELDS(DO),
};
