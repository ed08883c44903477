#include "analysis/tally.h"

#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
#define Z 1.959964

static guint
hash_damage(gconstpointer data)
{
  const RpDamage *damage = data;

  return g_str_hash(damage->character) * 31 + g_str_hash(damage->move);
}

static int
compare_sources(const RpDamage *a, const RpDamage *b)
{
  int order = strcmp(a->character, b->character);

  if (order == 0)
    order = strcmp(a->move, b->move);
  return order != 0 ? order : ((int)a->side - (int)b->side) * 2 + a->to_self - b->to_self;
}

static gboolean
have_same_source(gconstpointer a, gconstpointer b)
{
  return compare_sources(a, b) == 0;
}

static void
free_damage(gpointer data)
{
  RpDamage *damage = data;

  g_free(damage->character);
  g_free(damage->move);
  g_free(damage);
}

RpTally *
rp_tally_new(void)
{
  RpTally *tally = g_new0(RpTally, 1);

  tally->shortest = tally->closest = (RpRecord){ G_MAXINT64, G_MAXINT64 };
  tally->longest = (RpRecord){ -1, G_MAXINT64 };
  tally->damage = g_ptr_array_new_with_free_func(free_damage);
  tally->damage_index = g_hash_table_new(hash_damage, have_same_source);
  return tally;
}

void
rp_tally_free(RpTally *tally)
{
  g_hash_table_unref(tally->damage_index);
  g_ptr_array_unref(tally->damage);
  g_free(tally);
}

void
rp_bin_merge(RpBin *bin, RpBin other)
{
  if (other.count > 0 && (bin->count == 0 || other.seed < bin->seed))
    bin->seed = other.seed;
  bin->count += other.count;
}

static void
keep_least(RpRecord *record, RpRecord other)
{
  if (other.value < record->value || (other.value == record->value && other.seed < record->seed))
    *record = other;
}

static void
keep_greatest(RpRecord *record, RpRecord other)
{
  if (other.value > record->value || (other.value == record->value && other.seed < record->seed))
    *record = other;
}

static void
widen_length_bins(RpTally *tally)
{
  for (guint i = 1; i < RP_LENGTH_BINS; i++) {
    RpBin bin = tally->lengths[i];

    tally->lengths[i] = (RpBin){ 0 };
    rp_bin_merge(&tally->lengths[i / 2], bin);
  }
  tally->length_shift++;
}

static void
add_length(RpTally *tally, guint64 ticks, RpBin runs)
{
  while (ticks >> tally->length_shift >= RP_LENGTH_BINS)
    widen_length_bins(tally);
  rp_bin_merge(&tally->lengths[ticks >> tally->length_shift], runs);
}

RpDamage *
rp_tally_get_damage(RpTally *tally, const RpDamage *source)
{
  RpDamage *damage = g_hash_table_lookup(tally->damage_index, source);

  if (damage != NULL)
    return damage;
  damage = g_new(RpDamage, 1);
  *damage = (RpDamage){ g_strdup(source->character), g_strdup(source->move), source->side,
                        source->to_self };
  g_ptr_array_add(tally->damage, damage);
  g_hash_table_add(tally->damage_index, damage);
  return damage;
}

void
rp_damage_add(RpDamage *damage, gint64 total, RpRecord hardest)
{
  damage->total += MIN(total, G_MAXINT64 - damage->total);
  keep_greatest(&damage->hardest, hardest);
}

void
rp_tally_add_ending(RpTally *tally, const RpEnding *ending)
{
  const RpBin one = { 1, ending->seed };
  const RpRecord length = { ending->ticks, ending->seed };

  tally->n_runs++;
  tally->total_ticks += length.value;
  rp_bin_merge(&tally->outcomes[ending->outcome], one);
  rp_bin_merge(&tally->margins[ending->margin + RP_MAX_MARGIN], one);
  rp_bin_merge(&tally->faulty, (RpBin){ ending->faulty, ending->seed });
  add_length(tally, length.value, one);
  keep_least(&tally->shortest, length);
  keep_greatest(&tally->longest, length);
  keep_least(&tally->closest, (RpRecord){ ABS(ending->margin), ending->seed });
}

void
rp_tally_merge(RpTally *tally, const RpTally *other)
{
  tally->n_runs += other->n_runs;
  tally->total_ticks += other->total_ticks;
  rp_bin_merge(&tally->faulty, other->faulty);
  for (guint i = 0; i < RP_N_OUTCOMES; i++)
    rp_bin_merge(&tally->outcomes[i], other->outcomes[i]);
  for (guint i = 0; i < G_N_ELEMENTS(tally->margins); i++)
    rp_bin_merge(&tally->margins[i], other->margins[i]);
  while (tally->length_shift < other->length_shift)
    widen_length_bins(tally);
  for (guint64 i = 0; i < RP_LENGTH_BINS; i++)
    add_length(tally, i << other->length_shift, other->lengths[i]);
  keep_least(&tally->shortest, other->shortest);
  keep_greatest(&tally->longest, other->longest);
  keep_least(&tally->closest, other->closest);
  for (guint i = 0; i < other->damage->len; i++) {
    const RpDamage *damage = other->damage->pdata[i];

    rp_damage_add(rp_tally_get_damage(tally, damage), damage->total, damage->hardest);
  }
}

static int
compare_totals(gconstpointer a, gconstpointer b)
{
  const RpDamage *one = *(const RpDamage *const *)a;
  const RpDamage *other = *(const RpDamage *const *)b;

  if (one->total == other->total)
    return compare_sources(one, other);
  return one->total > other->total ? -1 : 1;
}

GPtrArray *
rp_tally_rank_damage(const RpTally *tally)
{
  GPtrArray *ranked = g_ptr_array_new();

  g_ptr_array_extend(ranked, tally->damage, NULL, NULL);
  g_ptr_array_sort(ranked, compare_totals);
  return ranked;
}

static gboolean
is_spread(const RpBin *bins, guint n_bins, guint64 n_runs)
{
  for (guint i = 0; i < n_bins; i++) {
    if (bins[i].count == n_runs)
      return FALSE;
  }
  return TRUE;
}

gboolean
rp_tally_varies(const RpTally *tally)
{
  return tally->shortest.value < tally->longest.value ||
         is_spread(tally->outcomes, RP_N_OUTCOMES, tally->n_runs) ||
         is_spread(tally->margins, G_N_ELEMENTS(tally->margins), tally->n_runs);
}

RpOdds
rp_tally_get_odds(const RpTally *tally, RpOutcome outcome)
{
  double n = (double)MAX(tally->n_runs, 1);
  double share = (double)tally->outcomes[outcome].count / n;
  double middle = (share + Z * Z / (2 * n)) / (1 + Z * Z / n);
  double reach = Z * sqrt(share * (1 - share) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);

  return (RpOdds){ share, CLAMP(middle - reach, 0, share), CLAMP(middle + reach, share, 1) };
}
