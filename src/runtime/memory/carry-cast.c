/* Carrying the actors. */
#include "../play/cast.h"
#include "../state/grid.h"
#include "../state/roster.h"
#include "../state/timer.h"
#include "carry.h"

#define MAX_POST_RANK 31

/* Makes all the actors first, since they refer to each other. */
static void
carry_indices(RpArchive *archive)
{
  RpRun *run = archive->run;
  int32_t count = (int32_t)rp_carry_value(archive, run->actors.end, 0, RP_MAX_ACTORS);

  for (int32_t i = 0; i < count && !archive->failed; i++) {
    int32_t index = rp_archive_loads(archive) ? 0 : rp_run_get_actors(run)[i]->index;

    RP_CARRY(archive, index, run->n_joined, RP_FOREVER - 1);
    if (rp_archive_has_loaded(archive)) {
      run->n_joined = index;
      rp_archive_require(archive, rp_cast_allocate(run) != NULL);
    }
  }
  RP_CARRY(archive, run->n_joined, run->n_joined, RP_FOREVER);
}

static void
carry_casting(RpArchive *archive, RpActor *actor)
{
  const RpCharacterRecord *character = actor->character != &rp_figure ? actor->character : NULL;

  rp_carry_required_string(archive, &actor->name);
  rp_carry_string(archive, &actor->character_name);
  rp_carry_string(archive, &actor->trigger);
  rp_carry_record(archive, &character, RP_TABLE_CHARACTER);
  if (rp_archive_loads(archive) && character != NULL)
    actor->character = character;
  RP_CARRY(archive, actor->side, RP_SIDE_LEFT, RP_SIDE_RIGHT);
  RP_CARRY(archive, actor->slot, 0, INT32_MAX);
  RP_CARRY(archive, actor->stated_slot, 0, INT32_MAX);
  RP_CARRY(archive, actor->wave, 1, INT32_MAX);
  RP_CARRY_FLAG(archive, actor->has_own_place);
  RP_CARRY_FLAG(archive, actor->is_reserve);
  RP_CARRY_FLAG(archive, actor->through);
  RP_CARRY_FLAG(archive, actor->fixed_facing);
  RP_CARRY_FLAG(archive, actor->vehicle);
  RP_CARRY_FLAG(archive, actor->is_guest);
  RP_CARRY(archive, actor->joined_at, 0, RP_FOREVER);
  RP_CARRY_FLAG(archive, actor->is_leaving);
  RP_CARRY_FLAG(archive, actor->has_left);
}

static void
carry_channels(RpArchive *archive, RpActor *actor)
{
  for (int32_t channel = 0; channel < rp_run_count_channels(archive->run); channel++) {
    RpTrackKind kind = rp_channel_get_kind(channel);

    rp_carry_track_value(archive, &actor->initial[channel], kind);
    rp_carry_track(archive, &actor->tracks[channel], kind, actor->initial[channel]);
    if (rp_archive_loads(archive))
      actor->books.settled[channel] = actor->initial[channel];
    if (kind == RP_TRACK_FLAG || channel >= RP_CHANNEL_STATS)
      rp_carry_track_value(archive, &actor->books.settled[channel], kind);
    if (channel >= RP_CHANNEL_STATS)
      RP_CARRY_WIDE(archive, actor->books.shown[channel]);
  }
  rp_archive_require(archive, actor->joined_at != RP_FOREVER ||
                                  !rp_actor_get_latest(actor, RP_CHANNEL_PRESENT));
}

static void
carry_books(RpArchive *archive, RpBooks *books)
{
  rp_carry_link(archive, &books->first);
  rp_carry_link(archive, &books->last);
  RP_CARRY_COUNT(archive, books->era_settled);
  RP_CARRY_COUNT(archive, books->era_shown);
  RP_CARRY_COUNT(archive, books->n_deaths_ahead);
}

static void
carry_cooldown(RpArchive *archive, void *item)
{
  RpCooldown *cooldown = item;

  rp_carry_index(archive, &cooldown->move, RP_TABLE_MOVE);
  RP_CARRY_COUNT(archive, cooldown->last_turn);
}

static void
carry_timer(RpArchive *archive, void *item)
{
  RpTimer *timer = item;

  rp_carry_index(archive, &timer->name, RP_TABLE_STRING);
  RP_CARRY(archive, timer->serial, 0, archive->run->serial);
  RP_CARRY(archive, timer->period, 1, RP_MAX_DURATION);
  RP_CARRY_FLAG(archive, timer->is_owned);
  rp_carry_origin(archive, &timer->origin);
  rp_archive_require(archive, timer->name != RP_NONE);
  rp_archive_require_step(archive, timer->origin.step, RP_STEP_KIND(timer));
}

static void
carry_activity(RpArchive *archive, RpActor *actor)
{
  RP_CARRY_FLAG(archive, actor->is_awaited);
  RP_CARRY_FLAG(archive, actor->is_greeted);
  RP_CARRY_COUNT(archive, actor->n_turns);
  rp_carry_array(archive, &actor->cooldowns, sizeof(RpCooldown), carry_cooldown);
  rp_carry_actor(archive, &actor->post.host);
  if (actor->post.host != NULL) {
    RP_CARRY_FLAG(archive, actor->post.behind);
    RP_CARRY(archive, actor->post.rank, 0, MAX_POST_RANK);
  }
  RP_CARRY(archive, actor->posts_taken[0], 0, UINT32_MAX);
  RP_CARRY(archive, actor->posts_taken[1], 0, UINT32_MAX);
  rp_carry_record(archive, &actor->state, RP_TABLE_STATE);
  rp_carry_array(archive, &actor->timers, sizeof(RpTimer), carry_timer);
  rp_carry_index(archive, &actor->awaited.marker, RP_TABLE_STRING);
  RP_CARRY(archive, actor->awaited.beat, 0, RP_LAST_BEAT);
  RP_CARRY(archive, actor->turned_in, 0, archive->run->serial);
  if (actor->turned_in != 0)
    RP_CARRY(archive, actor->turned_from, 1, RP_N_DIRECTIONS - 1);
  rp_carry_link(archive, &actor->lies_through);
  rp_carry_link(archive, &actor->last_text);
  RP_CARRY(archive, actor->taken, 0, INT64_MAX);
  RP_CARRY(archive, actor->dealt, 0, INT64_MAX);
}

static void
take_in(RpRun *run, RpActor *actor)
{
  rp_cast_enroll(run, actor);
  actor->landings = (RpSlice){ RP_NONE };
  run->waves.n_awaited[actor->side] += actor->is_awaited;
  for (int32_t i = 0; i < actor->timers.end; i++)
    rp_name_table_add(&actor->timer_table,
                      rp_run_get_string(run, RP_AT(&actor->timers, RpTimer, i)->name), i,
                      &run->budget);
}

/* Of several on one cell, the last to have come is the one that others run into. */
static void
carry_occupants(RpArchive *archive)
{
  RpRun *run = archive->run;
  RpActor *const *actors = rp_run_get_actors(run);
  uint16_t n_before[RP_MAX_ACTORS] = { 0 };
  int32_t most = 0;

  for (int32_t i = 0; i < run->actors.end; i++) {
    if (!rp_actor_is_fighting(actors[i], run->clock.now))
      continue;
    for (const RpActor *other = actors[i]->next_on_cell; other != NULL; other = other->next_on_cell)
      n_before[i]++;
    RP_CARRY(archive, n_before[i], 0, run->actors.end - 1);
    most = (int32_t)rp_max(most, n_before[i]);
  }
  for (int32_t turn = 0; turn <= most && rp_archive_has_loaded(archive); turn++) {
    for (int32_t i = 0; i < run->actors.end; i++) {
      if (n_before[i] == turn && rp_actor_is_fighting(actors[i], run->clock.now))
        rp_grid_occupy(run, actors[i]);
    }
  }
}

void
rp_carry_cast(RpArchive *archive)
{
  RpRun *run = archive->run;

  carry_indices(archive);
  for (int32_t i = 0; i < run->actors.end && !archive->failed; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];

    carry_casting(archive, actor);
    carry_channels(archive, actor);
    carry_books(archive, &actor->books);
    carry_activity(archive, actor);
    if (rp_archive_has_loaded(archive))
      take_in(run, actor);
  }
  if (rp_archive_has_loaded(archive))
    rp_roster_rebuild(run);
  if (rp_run_has_grid(run) && !archive->failed)
    carry_occupants(archive);
}
