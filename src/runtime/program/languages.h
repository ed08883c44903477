/* What depends on a language: matching its tag, and writing numbers. */
#pragma once

#include <stdint.h>

/* Room for a number in any form. */
#define RP_MAX_NUMBER_BYTES 40

/* How a value of a text is written, as in {self.hp:short}. */
typedef enum {
  RP_FORM_PLAIN,
  RP_FORM_SHORT,   /* 1.2M, or 120万 */
  RP_FORM_GROUPED, /* 1,200,000 */
  RP_N_FORMS,
} RpForm;

extern const char *const rp_form_names[];

typedef enum {
  RP_ALIGN_CENTER,
  RP_ALIGN_LEFT,
  RP_ALIGN_RIGHT,
} RpAlign;

extern const char *const rp_align_names[];

#define RP_SAME_LANGUAGE INT32_MAX

/* How well the tag @offered serves one who wants @wanted: 0 for not at all, up to RP_SAME_LANGUAGE.
 * Letter case does not count, and a locale such as zh_CN.UTF-8 does as a tag. */
int32_t rp_language_match(const char *offered, const char *wanted);

/* Writes @value to @text, as the language with the tag @language does in @form. */
void rp_number_write(int64_t value, RpForm form, const char *language,
                     char text[RP_MAX_NUMBER_BYTES]);
