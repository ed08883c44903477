#include "stat-test.h"

static RpStatTest
from_range(int32_t stat, int64_t first, int64_t last)
{
  return (RpStatTest){ stat, (uint64_t)first, (uint64_t)last - (uint64_t)first };
}

static RpStatTest
from_comparison(RpOp op, int32_t stat, int64_t number)
{
  switch (op) {
  case RP_OP_EQUAL:
    return from_range(stat, number, number);
  case RP_OP_UNEQUAL:
    return from_range(stat, number + 1, number - 1);
  case RP_OP_LESS:
    return from_range(stat, INT64_MIN, number - 1);
  case RP_OP_AT_MOST:
    return from_range(stat, INT64_MIN, number);
  case RP_OP_GREATER:
    return from_range(stat, number + 1, INT64_MAX);
  case RP_OP_AT_LEAST:
    return from_range(stat, number, INT64_MAX);
  default:
    return (RpStatTest){ RP_NONE };
  }
}

RpStatTest
rp_stat_test_from_term(const RpTermRecord *term)
{
  int64_t number;

  if (term->size != 3 || term[-2].op != RP_OP_STAT || term[-2].owner != RP_OWNER_SELF ||
      term[-1].op != RP_OP_NUMBER)
    return (RpStatTest){ RP_NONE };
  number = rp_wide_unpack(term[-1].number);
  /* No value lies beyond these two, and a range cannot be empty. */
  if (number == INT64_MIN || number == INT64_MAX)
    return (RpStatTest){ RP_NONE };
  return from_comparison(term->op, term[-2].index, number);
}
