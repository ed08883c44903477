#include "codebook.h"

#include <stdlib.h>
#include <string.h>

#include "../base/message.h"
#include "selector.h"

char *
rp_code_join(const char *head, const char *tail, RpScratch *scratch)
{
  size_t n_head = strlen(head);
  size_t n_tail = strlen(tail) + 1;
  char *text = rp_scratch_take(scratch, n_head + n_tail, 1);

  if (text != NULL) {
    memcpy(text, head, n_head + 1);
    memcpy(text + n_head, tail, n_tail);
  }
  return text;
}

/* A spreadsheet writes a column of ids that has a gap as "7.0". */
static const char *
cut_zero_fraction(const char *text, RpScratch *scratch)
{
  size_t n_digits = 0;
  char *whole;

  while (text[n_digits] >= '0' && text[n_digits] <= '9')
    n_digits++;
  if (n_digits == 0 || strcmp(text + n_digits, ".0") != 0)
    return text;
  whole = rp_code_join(text, "", scratch);
  if (whole != NULL)
    whole[n_digits] = '\0';
  return whole;
}

const char *
rp_code_from_value(const RpJsonValue *value, RpScratch *scratch)
{
  RpDigits *digits;

  if (value == NULL || !rp_json_is_plain(value))
    return NULL;
  if (value->type == RP_JSON_STRING)
    return cut_zero_fraction(value->text, scratch);
  if (value->type == RP_JSON_BOOLEAN)
    return value->number != 0 ? "true" : "false";
  if (!value->is_whole)
    return value->text;
  digits = rp_scratch_take(scratch, 1, sizeof(RpDigits));
  return digits != NULL ? rp_digits_spell(digits, value->number) : NULL;
}

/* For the accented Latin, Greek and Cyrillic capitals, which like their small letters take two
 * bytes. */
static unsigned
to_small_letter(unsigned letter)
{
  static const struct {
    uint16_t first, last, stride, distance;
  } capitals[] = {
    { 0xc0, 0xd6, 1, 0x20 },   { 0xd8, 0xde, 1, 0x20 },   { 0x100, 0x12e, 2, 1 },
    { 0x139, 0x147, 2, 1 },    { 0x14a, 0x176, 2, 1 },    { 0x179, 0x17d, 2, 1 },
    { 0x391, 0x3ab, 1, 0x20 }, { 0x400, 0x40f, 1, 0x50 }, { 0x410, 0x42f, 1, 0x20 },
  };

  for (size_t i = 0; i < sizeof capitals / sizeof *capitals; i++) {
    if (letter >= capitals[i].first && letter <= capitals[i].last &&
        (letter - capitals[i].first) % capitals[i].stride == 0)
      return letter + capitals[i].distance;
  }
  return letter;
}

static const char *
fold(const char *code, RpScratch *scratch)
{
  char *folded = rp_code_join(code, "", scratch);

  for (unsigned char *c = (unsigned char *)folded; c != NULL && *c != '\0'; c++) {
    if (*c >= 'A' && *c <= 'Z') {
      *c += 'a' - 'A';
    } else if ((c[0] & 0xe0) == 0xc0 && (c[1] & 0xc0) == 0x80) {
      unsigned letter = to_small_letter((c[0] & 0x1fU) << 6 | (c[1] & 0x3fU));

      c[0] = (unsigned char)(0xc0 | letter >> 6);
      c[1] = (unsigned char)(0x80 | (letter & 0x3f));
    }
  }
  return folded;
}

void
rp_codebook_add(RpCodebook *book, const char *code, int32_t meaning, RpBudget *budget)
{
  RpArray *meanings = &book->folded_meanings;
  const char *folded;
  int32_t earlier;

  if (rp_name_table_find(&book->exact, code) != RP_NONE)
    return;
  folded = fold(code, &book->texts);
  code = rp_code_join(code, "", &book->texts);
  budget->exhausted |= folded == NULL || code == NULL;
  if (budget->exhausted || !rp_name_table_add(&book->exact, code, meaning, budget))
    return;
  earlier = rp_name_table_find(&book->folded, folded);
  if (earlier == RP_NONE && RP_APPEND(meanings, budget, int32_t, meaning))
    rp_name_table_add(&book->folded, folded, meanings->end - 1, budget);
  else if (earlier != RP_NONE && *RP_AT(meanings, int32_t, earlier) != meaning)
    *RP_AT(meanings, int32_t, earlier) = RP_CODE_AMBIGUOUS;
}

int32_t
rp_codebook_find(const RpCodebook *book, const char *code, RpScratch *scratch)
{
  int32_t found = rp_name_table_find(&book->exact, code);

  if (found != RP_NONE || code == NULL || book->exact.n_names == 0)
    return found;
  found = rp_name_table_find(&book->folded, fold(code, scratch));
  return found != RP_NONE ? *RP_AT(&book->folded_meanings, int32_t, found) : RP_NONE;
}

void
rp_codebook_clear(RpCodebook *book)
{
  rp_name_table_clear(&book->exact);
  rp_name_table_clear(&book->folded);
  free(book->folded_meanings.items);
  rp_scratch_clear(&book->texts);
  *book = (RpCodebook){ 0 };
}
