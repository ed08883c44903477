/* The kinds of step in step-list.h: their traits, their arguments' structs, and their choices. */
#pragma once

#include "member.h"
#include "vocabulary.h"

typedef enum {
  RP_STEP_TIMED = 1 << 0,     /* it may take time */
  RP_STEP_ACTORLESS = 1 << 1, /* it also happens for a command without an attacker */
  RP_STEP_ONCE = 1 << 2,      /* it happens once, for the first actor whose condition holds */
  RP_STEP_CALLS = 1 << 3,     /* it plays other steps, and takes as long as they do */
  RP_STEP_LOOKS = 1 << 4,     /* it takes its time, and changes only what is seen */
  RP_STEP_TRAVELS = 1 << 5,   /* it takes its time, and changes only where an actor is */
  RP_STEP_PURSUES = 1 << 6,   /* how long it takes depends on where the actors are */
  RP_STEP_ON_GRID = 1 << 7,   /* it needs a grid */
  RP_STEP_SIGNALS = 1 << 8,   /* it talks to a machine or to the game */
  RP_STEP_FIGHTS = 1 << 9,    /* it changes health, stats, or who is in the fight */
  RP_STEP_HARMS = 1 << 10,    /* it may leave an actor at 0 health */
  RP_STEP_LANDS = 1 << 11,    /* without an amount of its own, it lands the command's result */
  RP_STEP_REVIVES = 1 << 12,  /* it brings back the dead */
  RP_STEP_SUMMONS = 1 << 13,  /* it brings an actor onto the stage */
  RP_STEP_HEALS = 1 << 14,    /* it restores health */
  RP_STEP_ADORNS = 1 << 15,   /* it takes no time, and is only seen or heard */
} RpStepTrait;

#define CHOICE(value, key, label) value,
#define CHOICE_SET(set, ...) extern const char *const rp_##set##_names[];
#define ENUM(Type, end, set, ...) \
  typedef enum {                  \
    __VA_ARGS__ end               \
  }(Type);                        \
  CHOICE_SET(set, )
#include "step-list.h"

/* A struct cannot be empty, so each has one word more than the program holds for it. */
#define ARGUMENT(key, type, ...) RP_DECLARE_MEMBER(key, RP_HOLDS_##type, )
#define GROUP(Struct, ...) \
  typedef struct {         \
    __VA_ARGS__            \
  }(Struct);
#define USE(Struct, member, ...) Struct member;
#define STEP(id, key, Struct, traits, who, heading, label, help, ...) \
  GROUP(Struct, __VA_ARGS__ int32_t end;)
#include "step-list.h"

/* The number of one kind, as in RP_STEP_KIND(damage). A question about several asks their traits.
 */
#define RP_STEP_KIND(id) RP_STEP_KIND_##id
enum {
#define STEP(id, ...) RP_STEP_KIND(id),
#include "step-list.h"
  RP_N_STEP_KINDS
};

typedef struct {
  unsigned traits;
  int32_t n_words; /* of its arguments */
  const RpMember *arguments;
} RpStepKind;

extern const RpStepKind rp_step_kinds[RP_N_STEP_KINDS];
extern const char *const rp_step_names[];
