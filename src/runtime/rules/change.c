#include "change.h"

#include "../state/grid.h"
#include "../state/looks.h"
#include "../state/mail.h"
#include "../state/overlay.h"
#include "../state/queue.h"
#include "../state/roster.h"
#include "../state/timer.h"

static const struct {
  RpEventKind event;
  RpItemKind item;
  RpWord notice;
} hit_kinds[] = {
  [RP_HIT_HURT] = { RP_EVENT_DAMAGE, RP_ITEM_DAMAGE, RP_WORD_HURT },
  [RP_HIT_HEAL] = { RP_EVENT_HEAL, RP_ITEM_HEAL, RP_WORD_HEALED },
  [RP_HIT_MISS] = { RP_EVENT_MISS, RP_ITEM_MISS, RP_WORD_MISSED },
};

/* What each turning point sets. */
static const struct {
  RpChannel channel;
  bool value;
} turns[] = {
  [RP_CHANGE_DEATH] = { RP_CHANNEL_ALIVE, false },
  [RP_CHANGE_REVIVAL] = { RP_CHANNEL_ALIVE, true },
  [RP_CHANGE_ENTRANCE] = { RP_CHANNEL_PRESENT, true },
  [RP_CHANGE_EXIT] = { RP_CHANNEL_PRESENT, false },
};

/* NULL for RP_NONE, and for any index that a damaged saved run has left dangling. */
static RpChangeEntry *
get_entry(const RpRun *run, int32_t index)
{
  return rp_array_has(&run->changes, index) ? RP_AT(&run->changes, RpChangeEntry, index) : NULL;
}

static bool
is_turning_point(const RpChange *change)
{
  return change->kind >= RP_CHANGE_DEATH;
}

/* Sums wrap around, so that they come out right in any order. */
static void
add_up(int64_t *values, const RpChange *change)
{
  int64_t *stat = &values[RP_CHANNEL_STATS + change->stat];

  *stat = rp_add_wrapping(*stat, change->rise);
  values[RP_CHANNEL_HP] = rp_add_wrapping(values[RP_CHANNEL_HP], change->gain);
}

/* ---- Showing ---- */

/* Out of order, the sum of what has been shown can stray beyond the bar's ends. Below them, healing
 * is still to come, and the actor hangs on. */
static int64_t
get_health_to_show(const RpActor *actor)
{
  const RpBooks *books = &actor->books;
  int64_t sum = books->shown[RP_CHANNEL_HP];
  int64_t hp = rp_min(sum, rp_actor_get_latest(actor, RP_CHANNEL_MAX_HP));
  bool is_doomed = books->n_deaths_ahead > 0 || books->settled[RP_CHANNEL_HP] == 0;

  if (hp > 0)
    return hp;
  return sum == 0 && is_doomed ? 0 : rp_min(1, rp_actor_get_latest(actor, RP_CHANNEL_HP));
}

static void
show_value(RpRun *run, RpActor *actor, RpChannel channel, int64_t value, RpOrigin origin)
{
  if (value != rp_actor_get_latest(actor, channel))
    rp_actor_set(run, actor, channel, value, origin);
}

static void
show_stat(RpRun *run, const RpChange *change)
{
  RpChannel channel = RP_CHANNEL_STATS + change->stat;
  const RpBooks *books = &change->actor->books;
  int64_t sum = books->shown[channel];

  if ((change->kind == RP_CHANGE_STATUS || change->kind == RP_CHANGE_COUNT) && change->most > 0 &&
      sum != books->settled[channel])
    sum = rp_max(0, rp_min(sum, change->most));
  show_value(run, change->actor, channel, sum, change->origin);
}

static bool
is_by_another(const RpChangeEntry *entry)
{
  return entry->source != NULL && entry->source != entry->change.actor;
}

static void
show_hit(RpRun *run, const RpChangeEntry *entry)
{
  const RpChange *change = &entry->change;
  RpOrigin origin = change->origin;
  RpHit hit = change->hit;
  int64_t hp = get_health_to_show(change->actor);
  RpEvent *event =
      rp_log_add_named(run, hit_kinds[hit.kind].event, change->actor, entry->name, origin);
  RpOrigin consequence = rp_log_follow(run, event, origin);

  if (event != NULL) {
    event->source = rp_actor_get_index(entry->source);
    event->amount = hit.kind != RP_HIT_MISS ? hit.amount : 0;
    event->hp = hp;
    event->crit = hit.crit;
  }
  show_value(run, change->actor, RP_CHANNEL_HP, hp,
             (RpOrigin){ consequence.cause, origin.command, origin.step, RP_NONE });
  rp_overlay_add_number(run, change->actor, hit_kinds[hit.kind].item, hit, origin);
  if (hit.amount > 0 || hit.kind == RP_HIT_MISS)
    rp_machine_notice(run, change->actor, hit_kinds[hit.kind].notice, entry->source, consequence);
  if (hit.amount > 0 && hit.kind == RP_HIT_HURT && is_by_another(entry))
    rp_machine_notice(run, entry->source, RP_WORD_DEALT, change->actor, consequence);
}

static void
show_new_stat(RpRun *run, const RpChangeEntry *entry)
{
  const RpChange *change = &entry->change;
  RpEvent *event = rp_log_add_named(run, RP_EVENT_STAT, change->actor,
                                    run->program->stats[change->stat], change->origin);

  show_value(run, change->actor, RP_CHANNEL_HP, get_health_to_show(change->actor), change->origin);
  if (event != NULL)
    event->amount = rp_actor_get_latest(change->actor, RP_CHANNEL_STATS + change->stat);
}

static void
show_status(RpRun *run, const RpChangeEntry *entry)
{
  const RpChange *change = &entry->change;
  RpEvent *event =
      rp_log_add_named(run, change->news.kind, change->actor, change->news.name, change->origin);

  if (event != NULL) {
    event->amount = change->news.amount;
    event->turns = change->news.turns;
  }
}

/* Its cause is whatever took the last of the health. */
static void
show_death(RpRun *run, const RpChangeEntry *entry)
{
  RpActor *actor = entry->change.actor;
  RpOrigin origin = entry->change.origin;

  show_value(run, actor, RP_CHANNEL_HP, 0, origin);
  origin.cause = actor->tracks[RP_CHANNEL_HP].last.cause;
  rp_timers_stop(actor, false);
  origin = rp_log_follow(run, rp_log_add(run, RP_EVENT_DEATH, actor, origin), origin);
  rp_machine_notice_death(run, actor, origin);
  if (is_by_another(entry))
    rp_machine_notice(run, entry->source, RP_WORD_KILLED, actor, origin);
}

static void
show_revival(RpRun *run, const RpChangeEntry *entry)
{
  RpActor *actor = entry->change.actor;
  RpOrigin origin = entry->change.origin;
  RpHit hit = { RP_HIT_HEAL, .amount = entry->change.gain };
  RpEvent *event = rp_log_add(run, RP_EVENT_REVIVE, actor, origin);

  if (event != NULL)
    event->hp = hit.amount;
  rp_machine_notice(run, actor, RP_WORD_REVIVED, NULL, rp_log_follow(run, event, origin));
  show_value(run, actor, RP_CHANNEL_HP, get_health_to_show(actor), origin);
  rp_overlay_add_number(run, actor, RP_ITEM_HEAL, hit, origin);
  rp_looks_restore(run, actor, RP_SETTLING_BEATS, origin);
}

static void
show_entrance(RpRun *run, const RpChangeEntry *entry)
{
  RpActor *actor = entry->change.actor;
  RpOrigin origin = entry->change.origin;

  rp_actor_put_home(run, actor, origin);
  rp_looks_restore(run, actor, 0, origin);
  rp_machine_start(run, actor,
                   rp_log_follow(run, rp_log_add(run, RP_EVENT_SUMMON, actor, origin), origin));
}

static void
show_exit(RpRun *run, const RpChangeEntry *entry)
{
  rp_log_add(run, RP_EVENT_LEAVE, entry->change.actor, entry->change.origin);
  rp_timers_stop(entry->change.actor, true);
}

static void
show(RpRun *run, RpChangeEntry *entry)
{
  static void (*const showers[])(RpRun *, const RpChangeEntry *) = {
    [RP_CHANGE_HIT] = show_hit,         [RP_CHANGE_STAT] = show_new_stat,
    [RP_CHANGE_STATUS] = show_status,   [RP_CHANGE_DEATH] = show_death,
    [RP_CHANGE_REVIVAL] = show_revival, [RP_CHANGE_ENTRANCE] = show_entrance,
    [RP_CHANGE_EXIT] = show_exit,
  };
  const RpChange *change = &entry->change;
  RpBooks *books = &change->actor->books;

  entry->stage = RP_CHANGE_SHOWN;
  add_up(books->shown, change);
  if (change->stat != RP_STAT_HP)
    show_stat(run, change);
  if (is_turning_point(change)) {
    books->era_shown++;
    books->n_deaths_ahead -= change->kind == RP_CHANGE_DEATH;
    rp_actor_set_standing(run, change->actor, turns[change->kind].channel,
                          turns[change->kind].value, change->origin);
  }
  if (change->kind != RP_CHANGE_COUNT)
    showers[change->kind](run, entry);
}

/* ---- Keeping order ---- */

/* One that is struck down by another finishes its own move first. */
static bool
waits_for_move(const RpChangeEntry *entry)
{
  return entry->change.kind == RP_CHANGE_DEATH &&
         rp_actor_get_latest(entry->change.actor, RP_CHANNEL_ACTING) > entry->by_own_move;
}

static void
show_if_free(RpRun *run, RpChangeEntry *entry)
{
  if (entry->stage == RP_CHANGE_DUE && !is_turning_point(&entry->change) &&
      entry->era == entry->change.actor->books.era_shown)
    show(run, entry);
}

void
rp_changes_catch_up(RpRun *run, RpActor *actor)
{
  RpBooks *books = &actor->books;
  RpChangeEntry *first;

  for (; (first = get_entry(run, books->first)) != NULL; books->first = first->next) {
    if (first->stage == RP_CHANGE_SHOWN)
      continue;
    if (first->stage == RP_CHANGE_SETTLED || waits_for_move(first))
      return;
    show(run, first);
    for (RpChangeEntry *entry = get_entry(run, first->next);
         entry != NULL && entry->era == books->era_shown; entry = get_entry(run, entry->next))
      show_if_free(run, entry);
  }
}

static void
reach_next_hit(RpLanding *landing)
{
  landing->hits_reached += landing->hits_reached < landing->hits.count;
}

void
rp_changes_show(RpRun *run, RpSlice changes)
{
  RP_FOR_EACH (i, changes) {
    RpChangeEntry *entry = get_entry(run, i);

    if (entry == NULL)
      continue;
    if (rp_array_has(&run->queue.results, entry->change.landing))
      reach_next_hit(rp_queue_get_landing(run, entry->change.landing));
    entry->stage = RP_CHANGE_DUE;
    show_if_free(run, entry);
    rp_changes_catch_up(run, entry->change.actor);
  }
}

static void
enqueue(RpRun *run, const RpChangeEntry *entry)
{
  RpBooks *books = &entry->change.actor->books;
  int32_t index = run->changes.end;

  if (!rp_array_make_room(&run->changes, sizeof(RpChangeEntry), &run->budget))
    return;
  *get_entry(run, run->changes.end++) = *entry;
  if (books->first == RP_NONE || books->last >= index || get_entry(run, books->last) == NULL)
    books->first = index;
  else
    get_entry(run, books->last)->next = index;
  books->last = index;
}

void
rp_change_make(RpRun *run, const RpScope *scope, const RpChange *change)
{
  RpBooks *books = &change->actor->books;
  bool is_ahead = scope->mode == RP_SCOPE_SETTLING;
  RpChangeEntry entry = { *change,
                          scope->actor,
                          scope->name,
                          scope->kind == RP_SCOPE_KIND_COMMAND && scope->performer == change->actor,
                          is_ahead ? RP_CHANGE_SETTLED : RP_CHANGE_DUE,
                          books->era_settled,
                          RP_NONE };

  add_up(books->settled, change);
  if (is_turning_point(change)) {
    books->settled[turns[change->kind].channel] = turns[change->kind].value;
    books->era_settled++;
    books->n_deaths_ahead += change->kind == RP_CHANGE_DEATH;
  }
  if (is_ahead || (is_turning_point(change) && (books->first != RP_NONE || waits_for_move(&entry))))
    enqueue(run, &entry);
  else
    show(run, &entry);
}

void
rp_changes_forget(RpRun *run, int32_t end)
{
  for (int32_t i = 0; i < run->actors.end; i++) {
    if (rp_run_get_actors(run)[i]->books.first != RP_NONE)
      end = (int32_t)rp_min(end, rp_run_get_actors(run)[i]->books.first);
  }
  rp_array_forget(&run->changes, sizeof(RpChangeEntry), end);
}
