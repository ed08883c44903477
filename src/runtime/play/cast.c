#include "cast.h"

#include <stdlib.h>
#include <string.h>

#include "../rules/statuses.h"
#include "../state/grid.h"
#include "../state/mail.h"
#include "../state/roster.h"
#include "../state/timer.h"
#include "formation.h"

#define DEFAULT_HP 100
#define UNSET INT64_MIN

const RpCharacterRecord rp_figure = {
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

static void
describe(RpRun *run, RpActor *actor, const RpCastEntry *entry)
{
  int32_t character = rp_program_find(run->program, RP_THING_CHARACTER, entry->character);
  int64_t *initial = actor->initial;

  actor->name = rp_run_intern(run, entry->name);
  actor->character = character != RP_NONE ? &run->program->characters[character] : &rp_figure;
  actor->character_name =
      character != RP_NONE ? actor->character->name : rp_run_intern(run, entry->character);
  actor->trigger = rp_run_intern(run, entry->trigger);
  actor->side = entry->side == RP_SIDE_LEFT ? RP_SIDE_LEFT : RP_SIDE_RIGHT;
  actor->wave = (int32_t)rp_max(1, entry->wave);
  actor->is_reserve = entry->reserve;
  actor->through = entry->through;
  actor->fixed_facing = entry->fixed_facing;
  actor->vehicle = entry->vehicle;
  set_stats(run, actor, entry);
  rp_formation_note_entry(run, actor, entry);
  initial[RP_CHANNEL_OPACITY] = initial[RP_CHANNEL_SCALE] = 100;
  initial[RP_CHANNEL_STATE] = initial[RP_CHANNEL_TARGET] = initial[RP_CHANNEL_TRIGGER] = RP_NONE;
  initial[RP_CHANNEL_FORM] = RP_NONE;
  initial[RP_CHANNEL_ALIVE] = initial[RP_CHANNEL_HP] > 0;
  initial[RP_CHANNEL_PRESENT] = !entry->reserve && actor->wave <= run->waves.reached[actor->side];
  initial[RP_CHANNEL_ENCOUNTER] = rp_max(0, entry->encounter);
  rp_statuses_prepare(run, actor);
}

static void
describe_like(const RpRun *run, RpActor *actor, const RpActor *model)
{
  actor->name = model->name;
  actor->character = model->character;
  actor->character_name = model->character_name;
  actor->trigger = model->trigger;
  actor->side = model->side;
  actor->wave = model->wave;
  actor->stated_slot = model->stated_slot;
  actor->has_own_place = model->has_own_place;
  actor->through = model->through;
  actor->fixed_facing = model->fixed_facing;
  actor->vehicle = model->vehicle;
  memcpy(actor->initial, model->initial, rp_run_count_channels(run) * sizeof(int64_t));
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
  actor->awaited.marker = RP_NONE;
  actor->turned_in = 0;
  actor->is_greeted = false;
  actor->last_text = actor->lies_through = RP_NONE;
  actor->landings = (RpSlice){ RP_NONE };
  actor->n_turns = 0;
  rp_array_reset(&actor->cooldowns);
  actor->is_awaited = actor->is_leaving = actor->has_left = false;
  actor->joined_at = actor->is_guest ? RP_FOREVER : beat;
  if (!actor->initial[RP_CHANNEL_PRESENT]) {
    rp_actor_set_awaited(run, actor, !actor->is_reserve && !actor->is_guest);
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

/* Makes the memory of a forgotten actor as new, but for what its arrays hold on to. */
static void
wipe(const RpRun *run, RpActor *actor)
{
  rp_array_reset(&actor->timers);
  rp_name_table_reset(&actor->timer_table);
  *actor = (RpActor){ .timers = actor->timers,
                      .timer_table = actor->timer_table,
                      .cooldowns = actor->cooldowns };
  memset(actor->tracks + rp_run_count_channels(run), 0,
         rp_run_count_channels(run) * sizeof(int64_t));
}

RpActor *
rp_cast_allocate(RpRun *run)
{
  size_t n_channels = rp_run_count_channels(run);
  RpArray *spares = &run->spare_actors;
  RpActor *actor;

  if (!rp_array_make_room(&run->actors, sizeof(RpActor *), &run->budget))
    return NULL;
  actor = spares->end > 0
              ? *RP_AT(spares, RpActor *, --spares->end)
              : rp_budget_allocate(&run->budget,
                                   sizeof(RpActor) +
                                       n_channels * (sizeof(RpTrack) + 3 * sizeof(int64_t)));
  if (actor == NULL)
    return NULL;
  wipe(run, actor);
  actor->initial = (int64_t *)(actor->tracks + n_channels);
  actor->books.settled = actor->initial + n_channels;
  actor->books.shown = actor->books.settled + n_channels;
  actor->character = &rp_figure;
  actor->index = run->n_joined++;
  actor->position = run->actors.end++;
  *RP_AT(&run->actors, RpActor *, actor->position) = actor;
  return actor;
}

void
rp_cast_enroll(RpRun *run, RpActor *actor)
{
  const char *name = rp_run_get_string(run, actor->name);

  if (actor->character->machine != RP_NONE)
    actor->words = run->program->machines[actor->character->machine].words;
  run->words |= actor->words;
  run->n_waves = (int32_t)rp_max(run->n_waves, actor->wave);
  actor->predecessor = rp_name_table_find(&run->actor_table, name);
  if (name != NULL)
    rp_name_table_set(&run->actor_table, name, actor->index, &run->budget);
}

/* Takes in @actor, which has just been described. */
static void
add(RpRun *run, RpActor *actor, bool is_guest)
{
  actor->is_guest = is_guest;
  run->has_turnover |= is_guest;
  rp_cast_enroll(run, actor);
  if (is_guest)
    actor->initial[RP_CHANNEL_PRESENT] = false;
  else
    rp_formation_place(run, actor);
  for (int32_t channel = 0; channel < rp_run_count_channels(run); channel++)
    rp_track_reset(&actor->tracks[channel], actor->initial[channel]);
  begin(run, actor, run->clock.now);
}

RpError
rp_cast_add(RpRun *run, const RpCastEntry *entry, const RpActor *model, bool is_guest)
{
  RpActor *actor;

  if (run->actors.end == RP_MAX_ACTORS || run->n_joined == RP_FOREVER)
    return RP_ERROR_LIMIT;
  actor = rp_cast_allocate(run);
  if (actor == NULL)
    return RP_ERROR_NO_MEMORY;
  if (entry != NULL)
    describe(run, actor, entry);
  else
    describe_like(run, actor, model);
  add(run, actor, is_guest);
  return run->budget.exhausted ? RP_ERROR_NO_MEMORY : RP_OK;
}

static void
free_actor(const RpRun *run, RpActor *actor)
{
  for (int32_t channel = 0; channel < rp_run_count_channels(run); channel++)
    free(actor->tracks[channel].past.items);
  free(actor->timers.items);
  free(actor->cooldowns.items);
  rp_name_table_clear(&actor->timer_table);
  free(actor);
}

void
rp_cast_keep_only(RpRun *run, const bool kept[RP_MAX_ACTORS])
{
  int32_t count = run->actors.end;

  run->actors.end = 0;
  rp_name_table_reset(&run->actor_table);
  for (int32_t i = 0; i < count; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];

    if (!kept[i]) {
      if (!RP_APPEND(&run->spare_actors, &run->budget, RpActor *, actor))
        free_actor(run, actor);
      continue;
    }
    actor->position = run->actors.end++;
    *RP_AT(&run->actors, RpActor *, actor->position) = actor;
    rp_cast_enroll(run, actor);
  }
  rp_roster_rebuild(run);
}

/* Leaves the cast without those that commands added, and those whose names the game gave away. */
static void
undo_turnover(RpRun *run)
{
  bool kept[RP_MAX_ACTORS] = { false };

  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *actor = rp_run_get_actors(run)[i];

    kept[i] = !actor->is_guest;
    for (const RpActor *before = actor;
         kept[i] && (before = rp_run_get_actor(run, before->predecessor)) != NULL;)
      kept[before->position] = false;
  }
  rp_cast_keep_only(run, kept);
  run->n_joined = run->actors.end > 0 ? rp_run_get_actors(run)[run->actors.end - 1]->index + 1 : 0;
  run->has_turnover = false;
}

void
rp_cast_reset(RpRun *run)
{
  run->waves = (RpWaves){ .reached = { 1, 1 }, .called = { RP_NONE, RP_NONE } };
  for (int32_t i = 0; i < run->actors.end && rp_run_has_grid(run); i++)
    run->occupants[rp_actor_get_cell(rp_run_get_actors(run)[i])] = 0;
  if (run->has_turnover)
    undo_turnover(run);
  for (int side = 0; side < RP_N_SIDES; side++) {
    rp_array_reset(&run->rosters[side]);
    run->fielded[side] = false;
  }
  for (int32_t i = 0; i < run->actors.end; i++)
    begin(run, rp_run_get_actors(run)[i], 0);
}

void
rp_cast_clear(RpRun *run)
{
  for (int32_t i = 0; i < run->actors.end; i++)
    free_actor(run, rp_run_get_actors(run)[i]);
  for (int32_t i = 0; i < run->spare_actors.end; i++)
    free_actor(run, *RP_AT(&run->spare_actors, RpActor *, i));
  for (int side = 0; side < RP_N_SIDES; side++)
    free(run->rosters[side].items);
  free(run->actors.items);
  free(run->spare_actors.items);
  rp_name_table_clear(&run->actor_table);
}
