#include "cast.h"

#include <stdlib.h>
#include <string.h>

#include "../rules/statuses.h"
#include "../state/grid.h"
#include "../state/mail.h"
#include "../state/roster.h"
#include "../state/timer.h"

#define DEFAULT_HP 100
#define SLOTS_IN_LAP 9
#define UNSET INT64_MIN

/* What an actor of an unknown character is. */
static const RpCharacterRecord figure = {
  .name = RP_NONE,
  .sprite = RP_NONE,
  .skin = RP_NONE,
  .machine = RP_NONE,
  .width = 56,
  .height = 112,
  .bar = true,
  .title = RP_NONE,
  .pace = 15,
};

static void
set_stat(const RpRun *run, RpActor *actor, int32_t name, int64_t value)
{
  int32_t stat = rp_program_get_meaning(run->program, name)->stat;

  if (stat != RP_NONE)
    actor->initial[RP_CHANNEL_STATS + stat] = value;
}

static void
set_stored_stats(const RpRun *run, RpActor *actor, RpSlice values)
{
  RP_FOR_EACH (i, values)
    set_stat(run, actor, run->program->values[i].name,
             rp_wide_unpack(run->program->values[i].number));
}

static void
set_stats(const RpRun *run, RpActor *actor, const RpCastEntry *entry)
{
  int64_t *hp = &actor->initial[RP_CHANNEL_HP];
  int64_t *max_hp = &actor->initial[RP_CHANNEL_MAX_HP];

  *hp = *max_hp = UNSET;
  if (actor->character->machine != RP_NONE)
    set_stored_stats(run, actor, run->program->machines[actor->character->machine].variables);
  set_stored_stats(run, actor, actor->character->stats);
  for (int32_t i = 0; i < entry->n_stats; i++)
    set_stat(run, actor, rp_name_table_find(&run->program->string_table, entry->stats[i].name),
             entry->stats[i].number);

  if (*hp == UNSET)
    *hp = *max_hp != UNSET ? *max_hp : DEFAULT_HP;
  *max_hp = rp_max(0, *max_hp != UNSET ? *max_hp : *hp);
  *hp = rp_max(0, rp_min(*hp, *max_hp));
}

/* Each wave has the slots to itself. */
static int32_t
find_free_slot(const RpRun *run, const RpActor *actor)
{
  bool taken[RP_MAX_ACTORS + 1] = { false };
  int32_t slot = 1;

  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *other = rp_run_get_actors(run)[i];

    if (other->side == actor->side && other->wave == actor->wave && other->slot <= RP_MAX_ACTORS)
      taken[other->slot] = true;
  }
  while (taken[slot])
    slot++;
  return slot;
}

/* A side stands in slanting ranks of three, in thousandths of the stage. Later ranks wrap around to
 * fill the gaps, so that a crowd stays on it. */
static RpSpot
get_landscape_slot(int32_t place, int32_t lap)
{
  static const int32_t rows[] = { 0, -1, 1 };
  int32_t row = rows[place % 3];

  return (RpSpot){ 350 - row * 35 - place / 3 * 115 - lap * 37 % 80,
                   740 + row * 160 + (lap * 61 + 60) % 120 - 60 };
}

/* Ranks have no room side by side here, so each stands in the gaps of the one before. */
static RpSpot
get_portrait_slot(int32_t place, int32_t lap)
{
  static const RpSpot places[SLOTS_IN_LAP] = { { 370, 740 }, { 345, 580 }, { 345, 900 },
                                               { 130, 660 }, { 130, 820 }, { 110, 975 },
                                               { 236, 595 }, { 250, 770 }, { 236, 945 } };

  return (RpSpot){ places[place].x + lap * 37 % 70, places[place].y - lap * 61 % 90 };
}

static RpSpot
get_usual_position(const RpStageRecord *stage, const RpActor *actor)
{
  int32_t index = (actor->slot - 1) % 3000;
  bool is_portrait = stage->height > stage->width;
  RpSpot part = (is_portrait ? get_portrait_slot : get_landscape_slot)(index % SLOTS_IN_LAP,
                                                                       index / SLOTS_IN_LAP);
  RpSpot spot = { stage->width * part.x / 1000, stage->height * part.y / 1000 };

  if (is_portrait)
    spot.x = (int32_t)rp_max(spot.x, rp_min(actor->character->width, stage->width) / 2);
  return spot;
}

static RpSpot
get_slot_position(const RpRun *run, const RpActor *actor)
{
  RpSpot spot = get_usual_position(run->program->stage, actor);

  if (actor->slot <= run->arena->slots.count) {
    const RpPointRecord *point = &run->program->points[run->arena->slots.first + actor->slot - 1];

    spot = (RpSpot){ point->x, point->y };
  }
  if (actor->side == RP_SIDE_RIGHT)
    spot.x = run->program->stage->width - spot.x;
  return spot;
}

static void
set_place(const RpRun *run, RpActor *actor, const RpCastEntry *entry)
{
  RpSpot spot = { rp_clamp(entry->x, -RP_MAX_COORDINATE, RP_MAX_COORDINATE),
                  rp_clamp(entry->y, -RP_MAX_COORDINATE, RP_MAX_COORDINATE) };
  bool faces = entry->facing > 0 && entry->facing < RP_N_DIRECTIONS;

  /* One that stands elsewhere still has a slot, so that placing it does not move the others. */
  actor->slot = entry->slot > 0 ? entry->slot : find_free_slot(run, actor);
  if (!entry->has_position)
    spot = get_slot_position(run, actor);
  if (rp_run_has_grid(run)) {
    int32_t cell = entry->has_cell ? rp_grid_get_nearest(run, entry->column, entry->row)
                                   : rp_grid_get_nearest(run, spot.x / run->arena->cell,
                                                         (spot.y - 1) / run->arena->cell);

    actor->initial[RP_CHANNEL_CELL] = cell;
    spot = rp_grid_get_feet(run, cell);
  }
  actor->initial[RP_CHANNEL_X] = spot.x;
  actor->initial[RP_CHANNEL_Y] = spot.y;
  actor->initial[RP_CHANNEL_FACING] =
      faces ? entry->facing : rp_direction_from_offset(actor->side == RP_SIDE_LEFT ? 1 : -1, 0);
}

static void
describe(RpRun *run, RpActor *actor, const RpCastEntry *entry)
{
  int32_t character = rp_program_find(run->program, RP_THING_CHARACTER, entry->character);
  int64_t *initial = actor->initial;

  actor->index = run->actors.end;
  actor->name = rp_run_intern(run, entry->name);
  actor->character = character != RP_NONE ? &run->program->characters[character] : &figure;
  actor->character_name =
      character != RP_NONE ? actor->character->name : rp_run_intern(run, entry->character);
  if (actor->character->machine != RP_NONE)
    actor->words = run->program->machines[actor->character->machine].words;
  run->words |= actor->words;
  actor->trigger = rp_run_intern(run, entry->trigger);
  actor->side = entry->side == RP_SIDE_LEFT ? RP_SIDE_LEFT : RP_SIDE_RIGHT;
  actor->wave = (int32_t)rp_max(1, entry->wave);
  run->n_waves = (int32_t)rp_max(run->n_waves, actor->wave);
  actor->is_reserve = entry->reserve;
  actor->through = entry->through;
  actor->fixed_facing = entry->fixed_facing;
  actor->vehicle = entry->vehicle;
  set_stats(run, actor, entry);
  set_place(run, actor, entry);
  initial[RP_CHANNEL_OPACITY] = initial[RP_CHANNEL_SCALE] = 100;
  initial[RP_CHANNEL_STATE] = initial[RP_CHANNEL_TARGET] = initial[RP_CHANNEL_TRIGGER] = RP_NONE;
  initial[RP_CHANNEL_FORM] = RP_NONE;
  initial[RP_CHANNEL_ALIVE] = initial[RP_CHANNEL_HP] > 0;
  initial[RP_CHANNEL_PRESENT] = !entry->reserve && actor->wave <= run->waves.reached[actor->side];
  initial[RP_CHANNEL_ENCOUNTER] = rp_max(0, entry->encounter);
  rp_statuses_prepare(run, actor);
  for (int32_t channel = 0; channel < rp_run_count_channels(run); channel++)
    rp_track_reset(&actor->tracks[channel], initial[channel]);
}

/* Gives @actor its first values again, and unless it has to wait, brings it on at @beat. */
static void
begin(RpRun *run, RpActor *actor, int32_t beat)
{
  RpTrack *presence = &actor->tracks[RP_CHANNEL_PRESENT];
  int32_t n_channels = rp_run_count_channels(run);

  for (int32_t channel = 0; channel < n_channels; channel++) {
    if (actor->tracks[channel].changed)
      rp_track_reset(&actor->tracks[channel], actor->initial[channel]);
  }
  memcpy(actor->books.settled, actor->initial, n_channels * sizeof(int64_t));
  memcpy(actor->books.shown, actor->initial, n_channels * sizeof(int64_t));
  actor->books = (RpBooks){ actor->books.settled, actor->books.shown, RP_NONE };
  actor->post.host = NULL;
  actor->posts_taken[0] = actor->posts_taken[1] = 0;
  rp_timers_stop(actor, true);
  actor->state = NULL;
  actor->state_scope = NULL;
  actor->marker = RP_NONE;
  actor->turned_in = 0;
  actor->is_greeted = false;
  actor->last_text = actor->lies_through = RP_NONE;
  actor->landings = (RpSlice){ RP_NONE };
  actor->n_turns = 0;
  rp_array_reset(&actor->cooldowns);
  actor->is_awaited = false;
  if (!actor->initial[RP_CHANNEL_PRESENT]) {
    rp_actor_set_awaited(run, actor, !actor->is_reserve);
    run->fielded[actor->side] |= actor->is_awaited;
    return;
  }

  if (beat > 0) {
    rp_track_reset(presence, false);
    *rp_track_append(presence, run->history) = (RpSegment){ beat, 0, RP_NONE, RP_NONE, .to = true };
  }
  run->fielded[actor->side] = true;
  if (actor->initial[RP_CHANNEL_ALIVE])
    rp_roster_add(run, actor, RP_NO_ORIGIN);
  rp_machine_start(run, actor, RP_NO_ORIGIN);
}

static RpActor *
allocate(RpRun *run)
{
  size_t n_channels = rp_run_count_channels(run);
  RpActor *actor = rp_budget_allocate(
      &run->budget, sizeof(RpActor) + n_channels * (sizeof(RpTrack) + 3 * sizeof(int64_t)));

  if (actor == NULL)
    return NULL;
  actor->initial = (int64_t *)(actor->tracks + n_channels);
  actor->books.settled = actor->initial + n_channels;
  actor->books.shown = actor->books.settled + n_channels;
  return actor;
}

RpError
rp_run_join(RpRun *run, const RpCastEntry *entry)
{
  RpActor *actor;

  if (run->closed || rp_run_is_over(run))
    return RP_ERROR_CLOSED;
  if (entry->name == NULL)
    return RP_ERROR_UNKNOWN;
  if (rp_run_find_actor(run, entry->name) != RP_NONE)
    return RP_ERROR_TAKEN;
  if (run->actors.end == RP_MAX_ACTORS)
    return RP_ERROR_LIMIT;
  actor = allocate(run);
  if (actor != NULL)
    describe(run, actor, entry);
  if (run->budget.exhausted || !RP_APPEND(&run->actors, &run->budget, RpActor *, actor)) {
    free(actor);
    return RP_ERROR_NO_MEMORY;
  }
  rp_name_table_add(&run->actor_table, rp_run_get_string(run, actor->name), actor->index,
                    &run->budget);
  begin(run, actor, run->clock.now);
  return run->budget.exhausted ? RP_ERROR_NO_MEMORY : RP_OK;
}

void
rp_cast_reset(RpRun *run)
{
  run->waves = (RpWaves){ .reached = { 1, 1 }, .called = { RP_NONE, RP_NONE } };
  for (int side = 0; side < RP_N_SIDES; side++)
    rp_array_reset(&run->rosters[side]);
  for (int32_t i = 0; i < run->actors.end && rp_run_has_grid(run); i++)
    run->occupants[rp_actor_get_cell(rp_run_get_actors(run)[i])] = 0;
  for (int32_t i = 0; i < run->actors.end; i++)
    begin(run, rp_run_get_actors(run)[i], 0);
}

void
rp_cast_clear(RpRun *run)
{
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];

    for (int32_t channel = 0; channel < rp_run_count_channels(run); channel++)
      free(actor->tracks[channel].past.items);
    free(actor->timers.items);
    free(actor->cooldowns.items);
    rp_name_table_clear(&actor->timer_table);
    free(actor);
  }
  for (int side = 0; side < RP_N_SIDES; side++)
    free(run->rosters[side].items);
  free(run->actors.items);
  rp_name_table_clear(&run->actor_table);
}
