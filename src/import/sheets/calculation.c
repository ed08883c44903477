#include "import/sheets/calculation.h"

#include <math.h>
#include <string.h>

/* Of brackets, and of formulas that wait for each other. */
#define MAX_DEPTH 256
/* For a whole workbook: the cells that formulas look at, and the bytes of those formulas. */
#define MAX_STEPS 20000000

/* A formula that is being read and worked out at once. NAN stands for an unknown value. */
typedef struct {
  RpWorkbook *book;
  gint64 *steps_left;
  const RpWorksheet *sheet;
  const char *at;
  guint depth;
  gboolean is_unread; /* its syntax is not known here */
} Formula;

typedef struct {
  double first[3];
  double sum, product, least, most;
  guint count;
} Arguments;

static double read_comparison(Formula *formula);

static double
give_up(Formula *formula)
{
  formula->is_unread = TRUE;
  return NAN;
}

static gboolean
take(Formula *formula, const char *token)
{
  formula->at += strspn(formula->at, " \r\n");
  if (formula->is_unread || g_ascii_strncasecmp(formula->at, token, strlen(token)) != 0)
    return FALSE;
  formula->at += strlen(token);
  return TRUE;
}

/* While it is worked out the cell counts as an error, which ends a circle. */
static void
calculate_cell(const Formula *user, const RpWorksheet *sheet, RpBookCell *cell)
{
  Formula formula = { user->book, user->steps_left, sheet, cell->text + 1, user->depth + 1 };
  double result;

  *formula.steps_left -= (gint64)strlen(cell->text);
  cell->content = RP_CONTENT_ERROR;
  result = read_comparison(&formula);
  cell->content = RP_CONTENT_FORMULA;
  if (formula.is_unread || *formula.at != '\0' || !isfinite(result))
    return;
  cell->content = RP_CONTENT_NUMBER;
  cell->text = rp_workbook_keep_number(formula.book, result);
}

static const RpBookCell *
get_calculated(const Formula *user, const RpWorksheet *sheet, guint row, guint column)
{
  const RpBookCell *cell = rp_worksheet_get(sheet, row, column);

  if (--*user->steps_left > 0 && cell->content == RP_CONTENT_FORMULA)
    calculate_cell(user, sheet, (RpBookCell *)cell);
  return cell;
}

static double
get_number(const RpBookCell *cell)
{
  return cell->content == RP_CONTENT_NUMBER || *cell->text == '\0'
             ? g_ascii_strtod(cell->text, NULL)
             : NAN;
}

/* Takes a cell's address, which may follow a sheet's name, and returns the sheet; or else NULL. */
static const RpWorksheet *
take_address(Formula *formula, guint *row, guint *column)
{
  const char *at = formula->at + strspn(formula->at, " ");
  gboolean is_quoted = *at == '\'';
  gsize length = strcspn(at + is_quoted, is_quoted ? "'" : "!+-*/^(),<>=:% ");
  const char *after = at + is_quoted + length;
  const RpWorksheet *sheet = formula->sheet;

  after += is_quoted && *after == '\'';
  if (*after == '!') {
    g_autofree char *name = g_strndup(at + is_quoted, length);

    sheet = rp_workbook_find_sheet(formula->book, name);
    *formula->steps_left -= formula->book->sheets->len;
    at = after + 1;
  }
  at = rp_worksheet_read_address(at, row, column);
  if (at == NULL || sheet == NULL)
    return NULL;
  formula->at = at;
  return sheet;
}

static void
add_argument(Arguments *arguments, double value)
{
  if (arguments->count < G_N_ELEMENTS(arguments->first))
    arguments->first[arguments->count] = value;
  arguments->least = arguments->count == 0 ? value : MIN(arguments->least, value);
  arguments->most = arguments->count == 0 ? value : MAX(arguments->most, value);
  arguments->product *= value;
  arguments->sum += value;
  arguments->count++;
}

/* A range gives its numbers, and passes over text and blank cells. */
static gboolean
take_range(Formula *formula, Arguments *arguments)
{
  Formula trial = *formula;
  guint top, left, bottom, right;
  const RpWorksheet *sheet = take_address(&trial, &top, &left);

  if (sheet == NULL || !take(&trial, ":") || take_address(&trial, &bottom, &right) == NULL ||
      bottom < top || right < left)
    return FALSE;
  for (guint row = top; row <= bottom && row < sheet->rows->len && --*formula->steps_left > 0;
       row++) {
    for (guint column = left; column <= right && column < rp_worksheet_count_columns(sheet, row);
         column++) {
      const RpBookCell *cell = get_calculated(formula, sheet, row, column);

      if (cell->content != RP_CONTENT_TEXT)
        add_argument(arguments, get_number(cell));
    }
  }
  formula->at = trial.at;
  return TRUE;
}

static double
drop_noise(double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod(g_ascii_formatd(text, sizeof text, RP_WORKBOOK_NUMBER_FORMAT, value), NULL);
}

static double
round_away(double value)
{
  return copysign(ceil(fabs(value)), value);
}

static double
round_with(double (*to_whole)(double), double value, double n_digits)
{
  double unit = pow(10, trunc(n_digits));

  return to_whole(drop_noise(value * unit)) / unit;
}

static double
call(const char *name, const Arguments *given)
{
  double x = given->first[0], y = given->first[1], z = given->first[2];
  const struct {
    const char *name;
    double result;
  } functions[] = {
    { "SUM", given->sum },
    { "PRODUCT", given->product },
    { "AVERAGE", given->count > 0 ? given->sum / given->count : NAN },
    { "MIN", given->least },
    { "MAX", given->most },
    { "ROUND", round_with(round, x, y) },
    { "ROUNDUP", round_with(round_away, x, y) },
    { "ROUNDDOWN", round_with(trunc, x, y) },
    { "TRUNC", round_with(trunc, x, y) },
    { "INT", round_with(floor, x, 0) },
    { "ABS", fabs(x) },
    { "SQRT", sqrt(x) },
    { "POWER", pow(x, y) },
    { "MOD", y != 0 ? x - y * floor(x / y) : NAN },
  };

  if (g_ascii_strcasecmp(name, "IF") == 0)
    return isnan(x) ? NAN : x != 0 ? y : z;
  for (guint i = 0; i < G_N_ELEMENTS(functions) && !isnan(given->sum); i++) {
    if (g_ascii_strcasecmp(name, functions[i].name) == 0)
      return functions[i].result;
  }
  return NAN;
}

/* Without a name, these are plain brackets. */
static double
read_call(Formula *formula)
{
  gsize length = 0;
  g_autofree char *name = NULL;
  Arguments arguments = { .product = 1 };

  while (g_ascii_isalpha(formula->at[length]))
    length++;
  name = g_strndup(formula->at, length);
  formula->at += length;
  if (!take(formula, "("))
    return give_up(formula);
  do {
    if (length == 0 || !take_range(formula, &arguments))
      add_argument(&arguments, read_comparison(formula));
  } while (length > 0 && take(formula, ","));
  if (!take(formula, ")"))
    return give_up(formula);
  return length > 0 ? call(name, &arguments) : arguments.sum;
}

/* A sign binds tighter than a power, as spreadsheets have it. */
static double
read_operand(Formula *formula)
{
  double sign = 1, value;
  const RpWorksheet *sheet;
  guint row, column;
  char *end;

  while (take(formula, "-") || take(formula, "+"))
    sign *= formula->at[-1] == '-' ? -1 : 1;
  sheet = take_address(formula, &row, &column);
  if (sheet != NULL) {
    value = get_number(get_calculated(formula, sheet, row, column));
  } else if (g_ascii_isdigit(*formula->at) || *formula->at == '.') {
    value = g_ascii_strtod(formula->at, &end);
    formula->at = end;
  } else if (take(formula, "TRUE") || take(formula, "FALSE")) {
    value = g_ascii_toupper(formula->at[-2]) == 'U';
    take(formula, "()");
  } else {
    value = read_call(formula);
  }
  return sign * (take(formula, "%") ? value / 100 : value);
}

static double
read_power(Formula *formula)
{
  double value = read_operand(formula);

  while (take(formula, "^")) {
    double exponent = read_operand(formula);

    value = isunordered(value, exponent) ? NAN : pow(value, exponent);
  }
  return value;
}

static double
read_product(Formula *formula)
{
  double value = read_power(formula);

  while (take(formula, "*") || take(formula, "/")) {
    gboolean divides = formula->at[-1] == '/';
    double operand = read_power(formula);

    value = !divides ? value * operand : operand != 0 ? value / operand : NAN;
  }
  return value;
}

static double
read_sum(Formula *formula)
{
  double value = read_product(formula);

  while (take(formula, "+") || take(formula, "-")) {
    double sign = formula->at[-1] == '-' ? -1 : 1;

    value += sign * read_product(formula);
  }
  return value;
}

static double
read_comparison(Formula *formula)
{
  double left, right;
  gboolean if_less, if_more, if_equal;

  if (++formula->depth > MAX_DEPTH)
    return give_up(formula);
  left = read_sum(formula);
  if_less = take(formula, "<");
  if_more = take(formula, ">");
  if_equal = take(formula, "=");
  if (if_less || if_more || if_equal) {
    left = drop_noise(left);
    right = drop_noise(read_sum(formula));
    left = isunordered(left, right) ? NAN
           : left < right           ? (double)if_less
           : left > right           ? (double)if_more
                                    : (double)if_equal;
  }
  formula->depth--;
  return *formula->steps_left > 0 ? left : give_up(formula);
}

void
rp_workbook_calculate(RpWorkbook *book)
{
  gint64 steps_left = MAX_STEPS;

  for (guint i = 0; i < book->sheets->len; i++) {
    const RpWorksheet *sheet = book->sheets->pdata[i];

    for (guint row = 0; row < sheet->rows->len; row++) {
      for (guint column = 0; column < rp_worksheet_count_columns(sheet, row); column++)
        get_calculated(&(Formula){ book, &steps_left }, sheet, row, column);
    }
  }
}
