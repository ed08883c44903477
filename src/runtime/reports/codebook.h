/* What a server's codes mean, in whatever letter case a report spells them. */
#pragma once

#include "../base/name-table.h"
#include "../base/scratch.h"
#include "../json/tree.h"

/* The meaning of a code that entries which differ only in letter case leave open. */
#define RP_CODE_AMBIGUOUS (-2)

/* It starts as all zeros. */
typedef struct {
  RpNameTable exact;  /* to meanings */
  RpNameTable folded; /* to indices of @folded_meanings */
  RpArray folded_meanings;
  RpScratch texts;
} RpCodebook;

void rp_codebook_clear(RpCodebook *book);

/* Enters a copy of @code, unless it is there already. @meaning is 0 or more. */
void rp_codebook_add(RpCodebook *book, const char *code, int32_t meaning, RpBudget *budget);

/* What @code, which may be NULL, means as it is spelled, or else in another letter case; or
 * RP_NONE, or RP_CODE_AMBIGUOUS. */
int32_t rp_codebook_find(const RpCodebook *book, const char *code, RpScratch *scratch);

/* A plain value as the code that a mapping knows it by: 7, 7.0 and "7" all give "7". NULL for NULL,
 * an array or an object. It lies in @value or in @scratch. */
const char *rp_code_from_value(const RpJsonValue *value, RpScratch *scratch);

/* A copy of @head and @tail as one text, or NULL without memory. */
char *rp_code_join(const char *head, const char *tail, RpScratch *scratch);
