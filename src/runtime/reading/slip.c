#include "slip.h"

/* A long text would push the reason out of the message. */
#define MAX_SHOWN 60

static void
add_start_of(RpMessage *message, const char *text)
{
  int length = 0;

  while (text[length] != '\0' && (length < MAX_SHOWN || (text[length] & 0xc0) == 0x80))
    length++;
  rp_message_add(message, "%.*s%s", length, text, text[length] != '\0' ? "..." : "");
}

void
rp_slip_add_place(RpMessage *message, const RpJsonValue *root, const RpJsonValue *value)
{
  while (root != value) {
    int index = 0;

    for (root++; root + root->extent <= value; root += root->extent)
      index++;
    rp_message_add(message, "/");
    if (root->key != NULL)
      add_start_of(message, root->key);
    else
      rp_message_add(message, "%d", index);
  }
}

static void
add_value(RpMessage *message, const RpJsonValue *value)
{
  static const char *const words[] = {
    [RP_JSON_NULL] = "null",      [RP_JSON_BOOLEAN] = "this",      [RP_JSON_NUMBER] = "this",
    [RP_JSON_ARRAY] = "the list", [RP_JSON_OBJECT] = "the object",
  };
  const char *quote = value->type == RP_JSON_STRING ? "\"" : "";

  rp_message_add(message, "%s", quote);
  add_start_of(message, value->text != NULL ? value->text : words[value->type]);
  rp_message_add(message, "%s", quote);
}

void
rp_slip_add_reason(RpMessage *message, const RpSlip *slip)
{
  /* One that starts with a space follows the value. */
  static const char *const reasons[] = {
    [RP_SLIP_NOT_WHOLE] = " is not a whole number that fits in 64 bits",
    [RP_SLIP_AMBIGUOUS] = " has a point that could mark thousands or a fraction",
    [RP_SLIP_ROUNDED] = " has an exponent that hides digits",
    [RP_SLIP_OUT_OF_RANGE] = " is out of range",
    [RP_SLIP_NOT_TRUTH] = " is neither true nor false",
    [RP_SLIP_NOT_NAME] = " is not a name",
    [RP_SLIP_NOT_POINT] = " is not two whole numbers, such as [3, 4]",
    [RP_SLIP_NOT_SIDE] = " is neither \"left\" nor \"right\"",
    [RP_SLIP_NOT_WINNER] = " is not \"left\", \"right\" or \"draw\"",
    [RP_SLIP_NOT_PATH] = " holds more than the keypad digits 1 to 9",
    [RP_SLIP_NOT_LIST] = " is not a list, in [ ]",
    [RP_SLIP_NOT_OBJECT] = " is not an object, in { }",
    [RP_SLIP_REPEATED_KEY] = "the key is repeated",
    [RP_SLIP_TOO_MANY_KEYS] = "there are too many keys",
    [RP_SLIP_NO_TARGET] = "a result needs a \"target\"",
    [RP_SLIP_NO_NAME] = "a status needs a \"name\"",
    [RP_SLIP_NO_ATTACKER] = "the command needs an \"attacker\", which names who joins",
    [RP_SLIP_AIMLESS] = "the command has an amount, but no \"target\" for it to land on",
  };

  if (reasons[slip->kind][0] == ' ')
    add_value(message, slip->value);
  rp_message_add(message, "%s", reasons[slip->kind]);
  if (slip->kind == RP_SLIP_OUT_OF_RANGE)
    rp_message_add(message, " (from %d to %d)", (int)slip->range.min, (int)slip->range.max);
  if (slip->kind == RP_SLIP_TOO_MANY_KEYS)
    rp_message_add(message, " (at most %d)", RP_READER_MAX_KEYS);
}
