/* Putting messages into words, without stdio. */
#pragma once

#include "../riposte.h"

#ifdef __GNUC__
#define RP_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define RP_PRINTF(position)
#endif

/* Writes @format to @message, unless that is NULL. It knows %s, %.*s, %d and %lld. What does not
 * fit is left off, between two characters. */
void rp_message_set(RpMessage *message, const char *format, ...) RP_PRINTF(2);

/* The same, after what @message says so far. */
void rp_message_add(RpMessage *message, const char *format, ...) RP_PRINTF(2);

/* Room for any int64_t in decimal. */
typedef struct {
  char bytes[sizeof "-9223372036854775808"];
} RpDigits;

/* Returns @number as text, which lies within @digits. */
const char *rp_digits_spell(RpDigits *digits, int64_t number);
