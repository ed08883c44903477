#include "decimal.h"

#include "../base/arithmetic.h"

#define ONE 1000000
#define N_PLACES 6
/* With more, a number has been through a double, and has no fraction left. */
#define MAX_WHOLE_DIGITS 15
#define MAX_EXPONENT 10000

static const RpDecimal zero;

static bool
is_digit(char c)
{
  return c >= '0' && c <= '9';
}

static const char *
skip_digits(const char *text)
{
  while (is_digit(*text))
    text++;
  return text;
}

/* Reads what follows a number's last digit. */
static bool
read_exponent(const char *text, int64_t *exponent)
{
  const char *digits;

  *exponent = 0;
  if (*text != 'e' && *text != 'E')
    return *text == '\0';
  digits = text + 1 + (text[1] == '-' || text[1] == '+');
  for (const char *c = digits; is_digit(*c); c++)
    *exponent = rp_min(*exponent * 10 + (*c - '0'), MAX_EXPONENT);
  *exponent *= text[1] == '-' ? -1 : 1;
  return is_digit(*digits) && *skip_digits(digits) == '\0';
}

bool
rp_decimal_read(const char *text, RpDecimal *number)
{
  const char *at = text + (*text == '-' || *text == '+');
  const char *point = skip_digits(at);
  const char *end = *point == '.' || *point == ',' ? skip_digits(point + 1) : point;
  int64_t place; /* of the next digit: 1 for units, and 0 for tenths */
  int64_t fraction = 0;
  RpDecimal size = zero;

  if (point == at || !read_exponent(end, &place) || place + (point - at) > MAX_WHOLE_DIGITS)
    return false;
  for (place += point - at; place >= -N_PLACES; place--) {
    int64_t *sum = place > 0 ? &size.whole : &fraction;

    at += at == point && at < end;
    *sum = *sum * 10 + (at < end ? *at++ - '0' : 0);
  }
  fraction = (fraction + 5) / 10;
  size = (RpDecimal){ size.whole + fraction / ONE, (int32_t)(fraction % ONE) };
  *number = *text == '-' ? rp_decimal_subtract(zero, size) : size;
  return true;
}

RpDecimal
rp_decimal_subtract(RpDecimal a, RpDecimal b)
{
  bool borrows = a.millionths < b.millionths;

  return (RpDecimal){ rp_subtract(rp_subtract(a.whole, b.whole, NULL), borrows, NULL),
                      a.millionths - b.millionths + (borrows ? ONE : 0) };
}

int32_t
rp_decimal_get_sign(RpDecimal number)
{
  return number.whole != 0 ? rp_sign(number.whole) : number.millionths > 0;
}

int64_t
rp_decimal_round_up(RpDecimal number)
{
  return rp_add(number.whole, number.millionths > 0, NULL);
}

static RpDecimal
confine(const RpExactHealth *health, RpDecimal hp)
{
  if (!health->has_hp)
    return (RpDecimal){ 0, hp.millionths };
  if (health->has_most && rp_decimal_get_sign(rp_decimal_subtract(hp, health->most)) > 0)
    return health->most;
  return hp.whole < 0 ? zero : hp;
}

int64_t
rp_exact_health_lose(RpExactHealth *health, RpDecimal loss, const RpDecimal *stated)
{
  RpDecimal before = health->hp;
  RpDecimal after = rp_decimal_subtract(before, loss);
  RpDecimal miss = rp_decimal_subtract(after, stated != NULL ? *stated : after);
  bool has_fraction = (before.millionths | loss.millionths | miss.millionths) != 0;

  /* A server rounds the numbers that it states, so they agree only to less than 1. */
  if (stated != NULL && health->has_hp && (miss.whole == 0 || rp_decimal_round_up(miss) == 0))
    after = *stated;
  health->hp = stated == NULL ? confine(health, after) : stated->whole < 0 ? zero : *stated;
  health->has_hp |= stated != NULL;
  return has_fraction ? rp_subtract(rp_decimal_round_up(before), rp_decimal_round_up(after), NULL)
                      : loss.whole;
}
