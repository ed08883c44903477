#include "flaw.h"

#include "../base/translatable.h"

const char *
rp_flaw_describe(RpFlawKind kind)
{
  static const char *const sentences[] = {
    [RP_FLAW_NONE] = "",
    [RP_FLAW_TOO_LARGE] = N_("Reading this report takes too much memory"),
    [RP_FLAW_NO_ACTIONS] = N_("The mapping finds no actions in this report"),
    [RP_FLAW_NO_UNITS] = N_("The report has no units at %s"),
    [RP_FLAW_TOO_MANY_UNITS] = N_("The roster has more than 2,000 units"),
    [RP_FLAW_NO_ID] = N_("This unit has no id"),
    [RP_FLAW_NOT_ID] = N_("This must be the id of a unit"),
    [RP_FLAW_REPEATED_ID] = N_("Another unit also has the id %s"),
    [RP_FLAW_ID_ON_BOTH_SIDES] =
        N_("Both sides have a unit with the id %s, so the mapping needs the side of each attacker"),
    [RP_FLAW_UNKNOWN_UNIT] = N_("No unit has the id %s"),
    [RP_FLAW_NO_SIDE] = N_("This unit has no side"),
    [RP_FLAW_UNKNOWN_SIDE] = N_("The mapping does not say which side %s is"),
    [RP_FLAW_UNKNOWN_KIND] = N_("The mapping does not say what the kind %s means"),
    [RP_FLAW_AMBIGUOUS_CODE] =
        N_("%s could be either of two names that differ only in letter case"),
    [RP_FLAW_BAD_SLOT] = N_("The slot %s does not follow the first slot of the mapping"),
    [RP_FLAW_NOT_NUMBER] = N_("%s is not a number that fits in 64 bits"),
    [RP_FLAW_AMBIGUOUS_NUMBER] = N_("The mark in %s could be for thousands or for a fraction"),
    [RP_FLAW_NOT_COUNT] = N_("%s is not a whole number from 0 to a billion"),
    [RP_FLAW_NOT_TRUTH] = N_("%s is neither true nor false"),
    [RP_FLAW_NO_TARGET] = N_("This result has an amount but no target"),
    [RP_FLAW_UNEVEN] = N_("This list must be as long as that of %s"),
  };

  _Static_assert(RP_MAX_ACTORS == 2000, "a sentence names the limit");
  return sentences[kind];
}

void
rp_flaw_add_reason(RpMessage *message, const RpFlaw *flaw)
{
  const char *sentence = rp_flaw_describe(flaw->kind);
  int length = 0;

  while (sentence[length] != '\0' && sentence[length] != '%')
    length++;
  rp_message_add(message, "%.*s", length, sentence);
  if (sentence[length] != '\0')
    rp_message_add(message, "\"%s\"%s", flaw->subject.text, sentence + length + 2);
}
