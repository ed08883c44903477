#include "formation.h"

#include "../state/grid.h"

#define SLOTS_IN_LAP 9

/* Each wave has the slots to itself, but a guest also keeps clear of all that are on the stage. */
static bool
is_rival(const RpActor *actor, const RpActor *other)
{
  return other != actor && other->side == actor->side && rp_actor_is_in_cast(other) &&
         (other->wave == actor->wave ||
          (actor->is_guest && rp_actor_get_settled(other, RP_CHANNEL_PRESENT)));
}

static int32_t
find_free_slot(const RpRun *run, const RpActor *actor)
{
  bool taken[RP_MAX_ACTORS + 1] = { false };
  int32_t slot = 1;

  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *other = rp_run_get_actors(run)[i];

    if (is_rival(actor, other) && other->slot <= RP_MAX_ACTORS)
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
set_cell(const RpRun *run, RpActor *actor, int32_t column, int32_t row)
{
  int32_t cell = rp_grid_get_nearest(run, column, row);

  actor->initial[RP_CHANNEL_CELL] = cell;
  actor->initial[RP_CHANNEL_X] = rp_grid_get_feet(run, cell).x;
  actor->initial[RP_CHANNEL_Y] = rp_grid_get_feet(run, cell).y;
}

static void
set_position(const RpRun *run, RpActor *actor, RpSpot spot)
{
  actor->initial[RP_CHANNEL_X] = rp_clamp(spot.x, -RP_MAX_COORDINATE, RP_MAX_COORDINATE);
  actor->initial[RP_CHANNEL_Y] = rp_clamp(spot.y, -RP_MAX_COORDINATE, RP_MAX_COORDINATE);
  if (rp_run_has_grid(run))
    set_cell(run, actor, (int32_t)actor->initial[RP_CHANNEL_X] / run->arena->cell,
             (int32_t)(actor->initial[RP_CHANNEL_Y] - 1) / run->arena->cell);
}

void
rp_formation_note_entry(const RpRun *run, RpActor *actor, const RpCastEntry *entry)
{
  bool faces = entry->facing > 0 && entry->facing < RP_N_DIRECTIONS;
  bool has_cell = entry->has_cell && rp_run_has_grid(run);

  actor->stated_slot = (int32_t)rp_max(0, entry->slot);
  actor->has_own_place = has_cell || entry->has_position;
  if (has_cell)
    set_cell(run, actor, entry->column, entry->row);
  else if (entry->has_position)
    set_position(run, actor, (RpSpot){ entry->x, entry->y });
  actor->initial[RP_CHANNEL_FACING] =
      faces ? entry->facing : rp_direction_from_offset(actor->side == RP_SIDE_LEFT ? 1 : -1, 0);
}

/* One that stands elsewhere still has a slot, so that placing it does not move the others. */
void
rp_formation_place(const RpRun *run, RpActor *actor)
{
  if (actor->slot == 0)
    actor->slot = actor->stated_slot > 0 ? actor->stated_slot : find_free_slot(run, actor);
  if (!actor->has_own_place)
    set_position(run, actor, get_slot_position(run, actor));
}
