/* What can keep a mapping from reading a report, and the words for it. */
#pragma once

#include "../base/message.h"
#include "../json/tree.h"

typedef enum {
  RP_FLAW_NONE,
  RP_FLAW_TOO_LARGE,
  RP_FLAW_NO_ACTIONS,
  RP_FLAW_NO_UNITS,
  RP_FLAW_TOO_MANY_UNITS,
  RP_FLAW_NO_ID,
  RP_FLAW_NOT_ID,
  RP_FLAW_REPEATED_ID,
  RP_FLAW_ID_ON_BOTH_SIDES,
  RP_FLAW_UNKNOWN_UNIT,
  RP_FLAW_NO_SIDE,
  RP_FLAW_UNKNOWN_SIDE,
  RP_FLAW_UNKNOWN_KIND,
  RP_FLAW_AMBIGUOUS_CODE,
  RP_FLAW_BAD_SLOT,
  RP_FLAW_NOT_NUMBER,
  RP_FLAW_AMBIGUOUS_NUMBER,
  RP_FLAW_NOT_COUNT,
  RP_FLAW_NOT_TRUTH,
  RP_FLAW_NO_TARGET,
  RP_FLAW_UNEVEN,
} RpFlawKind;

typedef struct {
  RpFlawKind kind;
  const RpJsonValue *value; /* where it lies */
  RpMessage subject;        /* the code, number or selector at fault */
} RpFlaw;

/* An English sentence without its full stop, which is also its id in Riposte's translations. Its
 * %s, if it has one, stands for the subject in quotes. */
const char *rp_flaw_describe(RpFlawKind kind);

/* Adds that sentence to @message. */
void rp_flaw_add_reason(RpMessage *message, const RpFlaw *flaw);
