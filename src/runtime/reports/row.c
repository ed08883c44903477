#include "row.h"

#include "../reading/reader.h"

/* A longer subject would push the reason out of a message. */
#define MAX_SHOWN 60

void
rp_row_fail(const RpReportRow *row, RpFlawKind kind, const RpJsonValue *value, const char *subject)
{
  RpFlaw *flaw = &row->reading->flaw;
  int length = 0;

  if (flaw->kind != RP_FLAW_NONE)
    return;
  flaw->kind = kind;
  flaw->value = value != NULL && value != &row->reading->key ? value : row->item->value;
  subject = subject != NULL ? subject : "";
  while (subject[length] != '\0' && (length < MAX_SHOWN || (subject[length] & 0xc0) == 0x80))
    length++;
  rp_message_set(&flaw->subject, "%.*s%s", length, subject, subject[length] != '\0' ? "..." : "");
}

static void
fail_value(const RpReportRow *row, RpFlawKind kind, const RpJsonValue *value)
{
  const char *brackets = value->type == RP_JSON_ARRAY ? "[...]" : "{...}";

  rp_row_fail(row, kind, value, rp_json_is_plain(value) ? value->text : brackets);
}

static const RpJsonValue *
enter_lane(const RpReportRow *row, int lane, const RpJsonValue *array)
{
  const RpJsonValue *item;

  if (array->n_children != row->lanes[lane].count) {
    if (array->n_children > 0)
      rp_row_fail(row, RP_FLAW_UNEVEN, array,
                  rp_reading_get_string(row->reading, row->lanes[lane].selector));
    return NULL;
  }
  item = rp_json_get_item(array, row->lanes[lane].index, &row->reading->bookmarks);
  return !rp_json_is_blank(item) ? item : NULL;
}

const RpJsonValue *
rp_row_get_several(const RpReportRow *row, int32_t selector, int n_sure)
{
  const char *text = rp_reading_get_string(row->reading, selector);
  const RpJsonValue *value = rp_select_value(row->item, text, &row->reading->key);

  if (value == NULL && row->details != NULL)
    return rp_select_value(row->details, text, &row->reading->key);
  for (int lane = 0; lane < row->n_lanes && value != NULL && value->type == RP_JSON_ARRAY; lane++) {
    if (lane < n_sure || (value->n_children > 0 && value[1].type == RP_JSON_ARRAY))
      value = enter_lane(row, lane, value);
  }
  return value;
}

const RpJsonValue *
rp_row_get(const RpReportRow *row, int32_t selector)
{
  return rp_row_get_several(row, selector, RP_MAX_LANES);
}

void
rp_row_split(const RpReportRow *row, int32_t selector, RpLaneFunc func, void *user_data)
{
  const RpJsonValue *list = rp_row_get(row, selector);
  RpReportRow lane = *row;

  if (list == NULL || list->type != RP_JSON_ARRAY || list->n_children == 0 ||
      row->n_lanes == RP_MAX_LANES) {
    func(row, user_data);
    return;
  }
  lane.lanes[row->n_lanes].count = list->n_children;
  lane.lanes[row->n_lanes].selector = selector;
  lane.n_lanes++;
  for (int32_t i = 0; i < list->n_children && rp_reading_goes_on(row->reading); i++) {
    lane.lanes[row->n_lanes].index = i;
    func(&lane, user_data);
  }
}

const char *
rp_row_get_code(const RpReportRow *row, int32_t selector)
{
  return rp_code_from_value(rp_row_get(row, selector), &row->reading->scratch);
}

static void
note_slip(const RpSlip *slip, void *latest)
{
  *(RpSlip *)latest = *slip;
}

/* Whole numbers are spelled as in a command. */
static RpFlawKind
judge_amount(const RpReading *reading, const RpJsonValue *value, RpDecimal *amount)
{
  RpSlip slip = { .value = NULL };

  if (value->type == RP_JSON_STRING && reading->vet_number != NULL &&
      !reading->vet_number(value, reading->user_data))
    return RP_FLAW_AMBIGUOUS_NUMBER;
  *amount = (RpDecimal){ rp_read_whole(&(RpReader){ note_slip, &slip }, value) };
  if (slip.value == NULL)
    return RP_FLAW_NONE;
  if (slip.kind == RP_SLIP_AMBIGUOUS)
    return RP_FLAW_AMBIGUOUS_NUMBER;
  return slip.kind == RP_SLIP_NOT_WHOLE && value->text != NULL &&
                 rp_decimal_read(value->text, amount)
             ? RP_FLAW_NONE
             : RP_FLAW_NOT_NUMBER;
}

static bool
read_amount(const RpReportRow *row, const RpJsonValue *value, RpDecimal *amount)
{
  RpFlawKind flaw = value != NULL ? judge_amount(row->reading, value, amount) : RP_FLAW_NONE;

  if (flaw != RP_FLAW_NONE)
    fail_value(row, flaw, value);
  if (value == NULL || flaw != RP_FLAW_NONE)
    *amount = (RpDecimal){ 0 };
  return value != NULL && flaw == RP_FLAW_NONE;
}

bool
rp_row_get_amount(const RpReportRow *row, int32_t selector, RpDecimal *amount)
{
  return read_amount(row, rp_row_get(row, selector), amount);
}

bool
rp_row_read_count(const RpReportRow *row, const RpJsonValue *value, int32_t least, int64_t *count)
{
  RpDecimal amount;

  *count = 0;
  if (!read_amount(row, value, &amount))
    return false;
  if (amount.millionths != 0 || amount.whole < least || amount.whole > RP_MAX_AMOUNT) {
    fail_value(row, RP_FLAW_NOT_COUNT, value);
    return false;
  }
  *count = amount.whole;
  return true;
}

bool
rp_row_get_flag(const RpReportRow *row, int32_t selector)
{
  const RpJsonValue *value = rp_row_get(row, selector);
  RpSlip slip = { .value = NULL };
  bool is_true = value != NULL && (value->type == RP_JSON_OBJECT ||
                                   rp_read_truth(&(RpReader){ note_slip, &slip }, value));

  if (slip.value != NULL)
    fail_value(row, RP_FLAW_NOT_TRUTH, slip.value);
  return is_true;
}

int32_t
rp_row_decode(const RpReportRow *row, const RpCodebook *book, const char *code)
{
  int32_t meaning = rp_codebook_find(book, code, &row->reading->scratch);

  if (meaning != RP_CODE_AMBIGUOUS)
    return meaning;
  rp_row_fail(row, RP_FLAW_AMBIGUOUS_CODE, NULL, code);
  return RP_NONE;
}
