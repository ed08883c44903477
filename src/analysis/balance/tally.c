#include "analysis/balance/tally.h"

#include <math.h>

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

static void
free_usage(gpointer data)
{
  RpUsage *usage = data;

  g_free(usage->name);
  g_free(usage);
}

static void
free_actor(gpointer data)
{
  RpActorTally *actor = data;

  for (RpUseKind kind = 0; kind < RP_N_USE_KINDS; kind++)
    g_ptr_array_unref(actor->usages[kind]);
  g_free(actor->name);
  g_free(actor);
}

RpTally *
rp_tally_new(void)
{
  RpTally *tally = g_new0(RpTally, 1);

  tally->ticks.least = tally->rounds.least = tally->closest = (RpRecord){ G_MAXINT64, G_MAXINT64 };
  tally->ticks.greatest = tally->rounds.greatest = (RpRecord){ -1, G_MAXINT64 };
  tally->actors = g_ptr_array_new_with_free_func(free_actor);
  tally->damage = g_ptr_array_new_with_free_func(free_damage);
  tally->damage_index = g_hash_table_new(hash_damage, have_same_source);
  return tally;
}

void
rp_tally_free(RpTally *tally)
{
  g_hash_table_unref(tally->damage_index);
  g_ptr_array_unref(tally->damage);
  g_ptr_array_unref(tally->actors);
  g_free(tally);
}

void
rp_bin_merge(RpBin *bin, RpBin other)
{
  if (other.count > 0 && (bin->count == 0 || other.seed < bin->seed))
    bin->seed = other.seed;
  bin->count = MIN(bin->count + other.count, G_MAXINT64);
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
widen_bins(RpSpread *spread)
{
  for (guint i = 1; i < RP_SPREAD_BINS; i++) {
    RpBin bin = spread->bins[i];

    spread->bins[i] = (RpBin){ 0 };
    rp_bin_merge(&spread->bins[i / 2], bin);
  }
  spread->shift++;
}

static void
add_length(RpSpread *spread, RpRecord length)
{
  while (length.value >> spread->shift >= RP_SPREAD_BINS)
    widen_bins(spread);
  rp_bin_merge(&spread->bins[length.value >> spread->shift], (RpBin){ 1, length.seed });
  spread->total += length.value;
  keep_least(&spread->least, length);
  keep_greatest(&spread->greatest, length);
}

static void
merge_spread(RpSpread *spread, const RpSpread *other)
{
  while (spread->shift < other->shift)
    widen_bins(spread);
  for (guint i = 0; i < RP_SPREAD_BINS; i++)
    rp_bin_merge(&spread->bins[i >> (spread->shift - other->shift)], other->bins[i]);
  spread->total += other->total;
  keep_least(&spread->least, other->least);
  keep_greatest(&spread->greatest, other->greatest);
}

RpActorTally *
rp_tally_get_actor(RpTally *tally, guint index, const char *name, RpSide side)
{
  if (index == tally->actors->len) {
    RpActorTally actor = { g_strdup(name), side };

    for (RpUseKind kind = 0; kind < RP_N_USE_KINDS; kind++)
      actor.usages[kind] = g_ptr_array_new_with_free_func(free_usage);
    g_ptr_array_add(tally->actors, g_memdup2(&actor, sizeof actor));
  }
  return tally->actors->pdata[index];
}

RpBin *
rp_actor_tally_get_usage(RpActorTally *actor, RpUseKind kind, const char *name)
{
  GPtrArray *usages = actor->usages[kind];
  RpUsage *usage;
  guint place = 0;

  for (guint end = usages->len; place < end;) {
    guint middle = (place + end) / 2;
    int order;

    usage = usages->pdata[middle];
    order = strcmp(name, usage->name);
    if (order == 0)
      return &usage->times;
    if (order < 0)
      end = middle;
    else
      place = middle + 1;
  }
  usage = g_new0(RpUsage, 1);
  usage->name = g_strdup(name);
  g_ptr_array_insert(usages, (int)place, usage);
  return &usage->times;
}

static void
merge_actor(RpActorTally *actor, const RpActorTally *other)
{
  for (RpFigure figure = 0; figure < RP_N_FIGURES; figure++)
    rp_bin_merge(&actor->figures[figure], other->figures[figure]);
  for (RpUseKind kind = 0; kind < RP_N_USE_KINDS; kind++) {
    for (guint i = 0; i < other->usages[kind]->len; i++) {
      const RpUsage *usage = other->usages[kind]->pdata[i];

      rp_bin_merge(rp_actor_tally_get_usage(actor, kind, usage->name), usage->times);
    }
  }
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

  tally->n_runs++;
  rp_bin_merge(&tally->outcomes[ending->outcome], one);
  rp_bin_merge(&tally->margins[ending->margin + RP_MAX_MARGIN], one);
  rp_bin_merge(&tally->faulty, (RpBin){ ending->faulty, ending->seed });
  add_length(&tally->ticks, (RpRecord){ ending->ticks, ending->seed });
  add_length(&tally->rounds, (RpRecord){ MAX(ending->rounds, 0), ending->seed });
  keep_least(&tally->closest, (RpRecord){ ABS(ending->margin), ending->seed });
}

void
rp_tally_merge(RpTally *tally, const RpTally *other)
{
  tally->n_runs += other->n_runs;
  rp_bin_merge(&tally->faulty, other->faulty);
  for (guint i = 0; i < RP_N_OUTCOMES; i++)
    rp_bin_merge(&tally->outcomes[i], other->outcomes[i]);
  for (guint i = 0; i < G_N_ELEMENTS(tally->margins); i++)
    rp_bin_merge(&tally->margins[i], other->margins[i]);
  merge_spread(&tally->ticks, &other->ticks);
  merge_spread(&tally->rounds, &other->rounds);
  for (guint i = 0; i < other->actors->len; i++) {
    const RpActorTally *actor = other->actors->pdata[i];

    merge_actor(rp_tally_get_actor(tally, i, actor->name, actor->side), actor);
  }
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
  return tally->ticks.least.value < tally->ticks.greatest.value ||
         is_spread(tally->outcomes, RP_N_OUTCOMES, tally->n_runs) ||
         is_spread(tally->margins, G_N_ELEMENTS(tally->margins), tally->n_runs);
}

RpOdds
rp_odds_estimate(guint64 count, guint64 n_runs)
{
  const double z = RP_Z_95;
  double n = (double)MAX(n_runs, 1);
  double share = (double)count / n;
  double middle = (share + z * z / (2 * n)) / (1 + z * z / n);
  double reach = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);

  return (RpOdds){ share, CLAMP(middle - reach, 0, share), CLAMP(middle + reach, share, 1) };
}

RpOdds
rp_tally_get_odds(const RpTally *tally, RpOutcome outcome)
{
  return rp_odds_estimate(tally->outcomes[outcome].count, tally->n_runs);
}
