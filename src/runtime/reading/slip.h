/* What can be wrong in a command or a cast entry, and how to say what and where. */
#pragma once

#include "../base/message.h"
#include "../json/tree.h"

/* The most keys that one record may have, known or not. */
#define RP_READER_MAX_KEYS 1000

typedef enum {
  RP_SLIP_NOT_WHOLE,
  RP_SLIP_AMBIGUOUS,
  RP_SLIP_ROUNDED,
  RP_SLIP_OUT_OF_RANGE,
  RP_SLIP_NOT_TRUTH,
  RP_SLIP_NOT_NAME,
  RP_SLIP_NOT_POINT,
  RP_SLIP_NOT_SIDE,
  RP_SLIP_NOT_WINNER,
  RP_SLIP_NOT_PATH,
  RP_SLIP_NOT_LIST,
  RP_SLIP_NOT_OBJECT,
  RP_SLIP_REPEATED_KEY,
  RP_SLIP_TOO_MANY_KEYS,
  RP_SLIP_NO_TARGET,   /* of a result */
  RP_SLIP_NO_NAME,     /* of a status's counts */
  RP_SLIP_NO_ATTACKER, /* to join as an entry says */
  RP_SLIP_AIMLESS,     /* a command has an amount, and nobody to land it on */
} RpSlipKind;

typedef struct {
  int32_t min, max;
} RpRange;

typedef struct {
  RpSlipKind kind;
  const RpJsonValue *value;
  RpRange range; /* that it is out of */
} RpSlip;

/* Adds the way from @root down to @value to @message, as in "/results/1/hurt". */
void rp_slip_add_place(RpMessage *message, const RpJsonValue *root, const RpJsonValue *value);

/* Adds what is wrong to @message. */
void rp_slip_add_reason(RpMessage *message, const RpSlip *slip);
