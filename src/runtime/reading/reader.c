#include "reader.h"

#include <string.h>

#include "spelling.h"

/* From here on, a double cannot tell a whole number from its neighbours. */
#define EXACT_LIMIT ((int64_t)1 << 53)

void
rp_reader_report(RpReader *reader, RpSlipKind kind, const RpJsonValue *value)
{
  reader->report(&(RpSlip){ kind, value }, reader->user_data);
}

const RpJsonValue *
rp_reader_expect(RpReader *reader, const RpJsonValue *value, RpJsonType type)
{
  if (value == NULL || value->type == type)
    return value;
  rp_reader_report(reader, type == RP_JSON_ARRAY ? RP_SLIP_NOT_LIST : RP_SLIP_NOT_OBJECT, value);
  return NULL;
}

/* ---- Values ---- */

/* A large number with a point or an exponent has been through a double, and lost digits there. */
static bool
is_exact(const RpJsonValue *value)
{
  RpDigits digits;

  return value->type == RP_JSON_NUMBER && value->is_whole &&
         ((value->number > -EXACT_LIMIT && value->number < EXACT_LIMIT) || value->text == NULL ||
          strcmp(value->text, rp_digits_spell(&digits, value->number)) == 0);
}

static RpWholeVerdict
judge_whole(const RpJsonValue *value, int64_t *number)
{
  if (value->type == RP_JSON_STRING)
    return rp_spelling_read_whole(value->text, number);
  *number = value->number;
  return is_exact(value) ? RP_WHOLE_READ : RP_WHOLE_NONE;
}

static bool
take_whole(RpReader *reader, const RpJsonValue *value, int64_t *number)
{
  static const RpSlipKind slips[] = { [RP_WHOLE_NONE] = RP_SLIP_NOT_WHOLE,
                                      [RP_WHOLE_AMBIGUOUS] = RP_SLIP_AMBIGUOUS,
                                      [RP_WHOLE_ROUNDED] = RP_SLIP_ROUNDED };
  RpWholeVerdict verdict = judge_whole(value, number);

  if (verdict != RP_WHOLE_READ)
    rp_reader_report(reader, slips[verdict], value);
  return verdict == RP_WHOLE_READ;
}

static bool
check_range(RpReader *reader, const RpJsonValue *value, int64_t number, RpRange range)
{
  if (number >= range.min && number <= range.max)
    return true;
  reader->report(&(RpSlip){ RP_SLIP_OUT_OF_RANGE, value, range }, reader->user_data);
  return false;
}

int64_t
rp_read_whole(RpReader *reader, const RpJsonValue *value)
{
  int64_t number;

  return value != NULL && take_whole(reader, value, &number) ? number : 0;
}

int32_t
rp_read_within(RpReader *reader, const RpJsonValue *value, RpRange range)
{
  int64_t number;

  return value != NULL && take_whole(reader, value, &number) &&
                 check_range(reader, value, number, range)
             ? (int32_t)number
             : 0;
}

bool
rp_read_truth(RpReader *reader, const RpJsonValue *value)
{
  bool truth;

  if (value == NULL)
    return false;
  if (value->type == RP_JSON_BOOLEAN || (is_exact(value) && (uint64_t)value->number <= 1))
    return value->number != 0;
  if (value->type == RP_JSON_STRING && rp_spelling_read_truth(value->text, &truth))
    return truth;
  rp_reader_report(reader, RP_SLIP_NOT_TRUTH, value);
  return false;
}

const char *
rp_read_name(RpReader *reader, const RpJsonValue *value)
{
  RpDigits *digits;

  if (value == NULL || value->type == RP_JSON_STRING)
    return value != NULL ? value->text : NULL;
  if (!is_exact(value)) {
    rp_reader_report(reader, RP_SLIP_NOT_NAME, value);
    return NULL;
  }
  digits = rp_scratch_take(&reader->scratch, 1, sizeof(RpDigits));
  return digits != NULL ? rp_digits_spell(digits, value->number) : NULL;
}

static bool
take_point(const RpJsonValue *value, int64_t *x, int64_t *y)
{
  if (value->type == RP_JSON_STRING)
    return rp_spelling_read_point(value->text, x, y);
  return value->type == RP_JSON_ARRAY && value->n_children == 2 &&
         judge_whole(value + 1, x) == RP_WHOLE_READ && judge_whole(value + 2, y) == RP_WHOLE_READ;
}

bool
rp_read_point(RpReader *reader, const RpJsonValue *value, RpRange range, int32_t *x, int32_t *y)
{
  int64_t first;
  int64_t second;

  if (value == NULL)
    return false;
  if (!take_point(value, &first, &second)) {
    rp_reader_report(reader, RP_SLIP_NOT_POINT, value);
    return false;
  }
  if (!check_range(reader, value, first, range) || !check_range(reader, value, second, range))
    return false;
  *x = (int32_t)first;
  *y = (int32_t)second;
  return true;
}

const RpValue *
rp_read_amounts(RpReader *reader, const RpJsonValue *value, int32_t *count)
{
  RpValue *amounts = rp_reader_expect(reader, value, RP_JSON_OBJECT) != NULL
                         ? rp_scratch_take(&reader->scratch, value->n_children, sizeof(RpValue))
                         : NULL;

  *count = 0;
  if (amounts == NULL)
    return NULL;
  RP_JSON_FOR_EACH (member, value)
    amounts[(*count)++] = (RpValue){ member->key, .number = rp_read_whole(reader, member) };
  return amounts;
}

/* ---- Records ---- */

/* The index of the key that @typed means, or @n_keys. Nearly every key is typed as it is listed. */
static int
find_key(const char *typed, const RpKey *keys, int n_keys)
{
  int index = 0;

  for (const RpKey *key = keys; key < keys + n_keys; key++) {
    if ((*key)[0] == typed[0] && (*key)[1] == typed[1] && strcmp(*key, typed) == 0)
      return (int)(key - keys);
  }
  while (index < n_keys &&
         ((*typed >= 'a' && *typed != *keys[index]) || !rp_spelling_matches(typed, keys[index])))
    index++;
  return index;
}

static bool
is_left_out(const RpJsonValue *member, const char *key)
{
  /* An empty path is a walk of no steps. */
  return member->type == RP_JSON_NULL ||
         (member->type == RP_JSON_STRING && member->text[0] == '\0' && strcmp(key, "path") != 0);
}

static bool
is_same_when_trimmed(const char *typed, const char *key)
{
  size_t length;

  for (typed = rp_spelling_trim(typed, &length); length > 0 && *typed == *key; length--) {
    typed++;
    key++;
  }
  return length == 0 && *key == '\0';
}

/* The key of @member without the spaces around it, which may make it the same as another. */
static const char *
trim_key(RpReader *reader, const RpJsonValue *record, const RpJsonValue *member)
{
  size_t length;
  const char *start = rp_spelling_trim(member->key, &length);
  char *key;

  if (length == strlen(member->key))
    return member->key;
  key = rp_scratch_take(&reader->scratch, length + 1, 1);
  if (key == NULL)
    return member->key;
  memcpy(key, start, length);
  key[length] = '\0';
  RP_JSON_FOR_EACH (other, record) {
    if (other != member && is_same_when_trimmed(other->key, key))
      rp_reader_report(reader, RP_SLIP_REPEATED_KEY, member);
  }
  return key;
}

/* Expressions read a record's own keys, so "310" there is a number like any other amount. */
static RpValue
read_own(const char *key, const RpJsonValue *member)
{
  int64_t number = member->number;

  if (member->type == RP_JSON_STRING && rp_spelling_guess(member->text, &number) == RP_GUESS_TEXT)
    return (RpValue){ key, member->text };
  return (RpValue){ key, .number = number };
}

int32_t
rp_reader_sort_members(RpReader *reader, const RpJsonValue *record, const RpKey *keys, int n_keys,
                       const RpJsonValue **members, const RpValue **own)
{
  RpValue *values = NULL;
  int32_t n_values = 0;

  if (rp_reader_expect(reader, record, RP_JSON_OBJECT) == NULL)
    return 0;
  if (record->n_children > RP_READER_MAX_KEYS) {
    rp_reader_report(reader, RP_SLIP_TOO_MANY_KEYS, record);
    return 0;
  }
  RP_JSON_FOR_EACH (member, record) {
    int index = find_key(member->key, keys, n_keys);

    if (index == n_keys) {
      const char *key = trim_key(reader, record, member);

      if (own != NULL && values == NULL)
        *own = values = rp_scratch_take(&reader->scratch, record->n_children, sizeof(RpValue));
      if (values != NULL && member->type < RP_JSON_ARRAY)
        values[n_values++] = read_own(key, member);
    } else if (!is_left_out(member, keys[index])) {
      if (members[index] != NULL)
        rp_reader_report(reader, RP_SLIP_REPEATED_KEY, member);
      members[index] = member;
    }
  }
  return n_values;
}
