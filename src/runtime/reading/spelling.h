/* Keys and values as people, spreadsheets and servers spell them in text. The reader of commands
 * and every field of a project go by these rules. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
  RP_WHOLE_READ,
  RP_WHOLE_NONE,      /* it is no whole number that fits in 64 bits */
  RP_WHOLE_AMBIGUOUS, /* the point in 1.000 could mark thousands or a fraction */
  RP_WHOLE_ROUNDED,   /* an exponent hides digits: 3.10E+02 is 310, but 1.37E+03 may be 1374 */
} RpWholeVerdict;

typedef enum {
  RP_GUESS_TEXT,
  RP_GUESS_WHOLE,
  RP_GUESS_TRUTH,
} RpGuess;

/* Where @text starts without the spaces around it, and in @length how long it then is. */
const char *rp_spelling_trim(const char *text, size_t *length);

/* Whether @typed is @word, which is in lower case, but for its case and the spaces around it. */
bool rp_spelling_matches(const char *typed, const char *word);

/* Reads @text, passing over spaces around it, thousands separators and a fraction of zero. Its
 * characters may be of full width. */
RpWholeVerdict rp_spelling_read_whole(const char *text, int64_t *number);

/* Reads true, yes, on, 1 and the like, or their opposites. */
bool rp_spelling_read_truth(const char *text, bool *truth);

/* Reads two whole numbers, as in "3, 4", "(3; 4)" or "3x4". */
bool rp_spelling_read_point(const char *text, int64_t *x, int64_t *y);

/* What @text is under a key of the user's own. Unless it stays text, its value is in @number. A
 * code such as 007 stays text. */
RpGuess rp_spelling_guess(const char *text, int64_t *number);

/* Whether @text holds only the keypad digits of a walk, and spaces and commas between them. */
bool rp_spelling_is_path(const char *text);
