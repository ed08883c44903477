#include "units.h"

#include <stdlib.h>
#include <string.h>

#define MAX_SLOT 10000

/* One pass over a list of units. */
typedef struct {
  RpReading *reading;
  int32_t side; /* of the whole list, or RP_NONE */
  bool is_arrival, is_late;
  RpLaneFunc read;
  int32_t n_read;
  bool taken[2];       /* some code stands for that side */
  RpArray details;     /* RpDatums, without a way up */
  RpCodebook detailed; /* from ids to those */
} Pass;

void
rp_units_clear(RpUnits *units)
{
  free(units->all.items);
  rp_codebook_clear(&units->ids);
  rp_scratch_clear(&units->names);
  *units = (RpUnits){ 0 };
}

static RpUnit *
find_exactly(const RpUnits *units, const char *name)
{
  int32_t index = rp_name_table_find(&units->ids.exact, name);

  return index != RP_NONE ? RP_AT(&units->all, RpUnit, index) : NULL;
}

/* Returns NULL without memory. */
static RpUnit *
add_unit(RpReading *reading, const char *name)
{
  RpUnits *units = &reading->units;
  const char *copy = rp_code_join(name, "", &units->names);

  if (copy == NULL ||
      !RP_APPEND(&units->all, &reading->budget, RpUnit, copy, .entry = RP_NONE, .tally = RP_NONE))
    return NULL;
  rp_codebook_add(&units->ids, name, units->all.end - 1, &reading->budget);
  return rp_reading_get_unit(reading, units->all.end - 1);
}

RpUnit *
rp_units_know(RpReading *reading, const char *name, RpSide side, const char *character)
{
  const RpUnit *earlier = find_exactly(&reading->earlier, name);
  RpUnit *unit = find_exactly(&reading->units, name);

  unit = unit != NULL ? unit : add_unit(reading, name);
  if (unit == NULL)
    return NULL;
  unit->side = side;
  unit->character = character != NULL ? rp_code_join(character, "", &reading->units.names) : NULL;
  if (earlier != NULL)
    unit->health = earlier->health;
  return unit;
}

/* ---- Ids and sides ---- */

static bool
goes_by_side(const RpReading *reading)
{
  return reading->mapping->actions.side != RP_NONE || reading->mapping->results.side != RP_NONE;
}

/* The name of the unit with @id on @side, such as "left-2". */
static const char *
qualify(RpReading *reading, const char *id, int32_t side)
{
  return goes_by_side(reading)
             ? rp_code_join(side == RP_SIDE_LEFT ? "left-" : "right-", id, &reading->scratch)
             : id;
}

/* An RpSide, even at a flaw. */
static RpSide
decode_side(const RpReportRow *row, const char *code)
{
  int32_t side = rp_row_decode(row, &row->reading->sides, code);

  if (side == RP_NONE || side == RP_DRAW)
    rp_row_fail(row, code != NULL ? RP_FLAW_UNKNOWN_SIDE : RP_FLAW_NO_SIDE, NULL, code);
  return side == RP_SIDE_RIGHT ? RP_SIDE_RIGHT : RP_SIDE_LEFT;
}

RpUnit *
rp_units_find(const RpReportRow *row, RpMention mention)
{
  RpReading *reading = row->reading;
  const RpJsonValue *value = rp_row_get(row, mention.id);
  const char *id = rp_code_from_value(value, &reading->scratch);
  /* Servers write 0 or -1 for nobody. */
  bool may_be_nobody = id != NULL && (strcmp(id, "0") == 0 || strcmp(id, "-1") == 0);
  RpUnit *unit;

  if (id == NULL) {
    if (value != NULL && (value->type != RP_JSON_ARRAY || value->n_children > 0))
      rp_row_fail(row, RP_FLAW_NOT_ID, value, NULL);
    return NULL;
  }
  if (goes_by_side(reading)) {
    const char *code = rp_row_get_code(row, mention.side);

    if (code == NULL && mention.likely_side == RP_NONE && may_be_nobody)
      return NULL;
    id = qualify(reading, id,
                 code == NULL && mention.likely_side != RP_NONE ? mention.likely_side
                                                                : (int32_t)decode_side(row, code));
    may_be_nobody |= mention.may_be_vacant;
  }
  unit = rp_reading_get_unit(reading, rp_row_decode(row, &reading->units.ids, id));
  if (unit == NULL && !may_be_nobody)
    rp_row_fail(row, RP_FLAW_UNKNOWN_UNIT, value, id);
  return unit;
}

/* Without a key for the side, its code is the key of the list that the unit is in. So it is for an
 * arrival that lacks that key. */
static const char *
get_side_code(const RpReportRow *row, const Pass *pass)
{
  RpReading *reading = row->reading;
  const char *code = rp_row_get_code(row, reading->mapping->roster.side);

  if (code != NULL || (reading->mapping->roster.side != RP_NONE && !pass->is_arrival))
    return code;
  code = rp_code_from_value(rp_select_value(row->item, "@list", &reading->key), &reading->scratch);
  return code != NULL ? code : rp_side_names[RP_SIDE_LEFT];
}

/* Where each side has a list, the codes that its units use serve to read actions and the winner. */
static RpSide
read_side(const RpReportRow *row, const Pass *pass)
{
  const char *code = get_side_code(row, pass);

  if (pass->side == RP_NONE)
    return decode_side(row, code);
  if (code != NULL)
    rp_codebook_add(&row->reading->sides, code, pass->side, &row->reading->budget);
  return (RpSide)pass->side;
}

static int32_t
get_first_slot(const RpReading *reading, RpSide side)
{
  RpSpot firsts = reading->mapping->roster.first_slots;

  return side == RP_SIDE_LEFT ? firsts.x : firsts.y;
}

/* The id that a unit states, or else its key; or NULL. A team may be a list of bare ids. */
static const char *
get_id(const RpReportRow *row)
{
  const RpMappedRoster *roster = &row->reading->mapping->roster;

  if (rp_json_is_plain(row->item->value) && (roster->id != RP_NONE || roster->details != RP_NONE))
    return rp_code_from_value(row->item->value, &row->reading->scratch);
  return roster->id != RP_NONE ? rp_row_get_code(row, roster->id) : row->item->value->key;
}

/* The name of a unit of @side. One without an id goes by its position. */
static const char *
read_name(const RpReportRow *row, const Pass *pass, RpSide side)
{
  RpReading *reading = row->reading;
  const char *id = get_id(row);
  RpJsonValue position = { .number = pass->n_read, .type = RP_JSON_NUMBER, .is_whole = true };

  if (goes_by_side(reading))
    position.number = (int64_t)get_first_slot(reading, side) + row->item->index;
  if (id == NULL && reading->mapping->roster.id == RP_NONE)
    id = rp_code_from_value(&position, &reading->scratch);
  if (id == NULL)
    rp_row_fail(row, RP_FLAW_NO_ID, NULL, NULL);
  return id != NULL ? qualify(reading, id, side) : NULL;
}

/* ---- Going through a list ---- */

/* A formation lists its empty slots too. */
static bool
is_empty_slot(const RpReportRow *row)
{
  const char *key = rp_reading_get_string(row->reading, row->reading->mapping->roster.id);
  const RpJsonValue *id = key != NULL ? rp_json_find_member(row->item->value, key) : NULL;

  return id != NULL && id->type == RP_JSON_NULL;
}

static void
read_lane(const RpReportRow *lane, void *user_data)
{
  Pass *pass = user_data;
  RpReportRow row = *lane;
  int32_t details = rp_row_decode(lane, &pass->detailed, get_id(lane));

  if (details != RP_NONE)
    row.details = RP_AT(&pass->details, RpDatum, details);
  if (!is_empty_slot(lane)) {
    pass->read(&row, pass);
    pass->n_read++;
  }
}

static bool
visit_unit(const RpDatum *item, int selector, void *user_data)
{
  Pass *pass = user_data;

  (void)selector;
  rp_row_split(&(RpReportRow){ pass->reading, item }, pass->reading->mapping->roster.id, read_lane,
               pass);
  return rp_reading_goes_on(pass->reading);
}

/* Calls @read for each unit of @list, and returns whether it has any. */
static bool
go_through(Pass *pass, const RpDatum *top, int32_t list, RpLaneFunc read)
{
  int32_t n_before = pass->n_read;

  pass->read = read;
  rp_select_lists(
      top, &(RpSelection){ { rp_reading_get_string(pass->reading, list) }, visit_unit, pass });
  return pass->n_read > n_before;
}

static bool
note_details(const RpDatum *item, int selector, void *user_data)
{
  Pass *pass = user_data;
  RpReading *reading = pass->reading;
  const char *id = get_id(&(RpReportRow){ reading, item });

  (void)selector;
  id = id != NULL ? id : item->value->key;
  if (id != NULL && RP_APPEND(&pass->details, &reading->budget, RpDatum, item->value))
    rp_codebook_add(&pass->detailed, id, pass->details.end - 1, &reading->budget);
  return rp_reading_goes_on(reading);
}

/* ---- The roster ---- */

static void
take_side(Pass *pass, int32_t side)
{
  if (side == RP_SIDE_LEFT || side == RP_SIDE_RIGHT)
    pass->taken[side] = true;
}

static void
note_side(const RpReportRow *row, void *pass)
{
  take_side(pass, rp_row_decode(row, &row->reading->sides, get_side_code(row, pass)));
}

static void
deal_side(const RpReportRow *row, void *user_data)
{
  Pass *pass = user_data;
  RpReading *reading = row->reading;
  const char *code = get_side_code(row, pass);
  RpSide side = pass->taken[RP_SIDE_LEFT] ? RP_SIDE_RIGHT : RP_SIDE_LEFT;

  if (code != NULL && !pass->taken[side] && rp_row_decode(row, &reading->sides, code) == RP_NONE) {
    rp_codebook_add(&reading->sides, code, side, &reading->budget);
    take_side(pass, side);
  }
}

/* A code that the mapping lacks gets a side that no other code has, the left one first. The
 * mapping's codes are not those of lists, whose keys stand in where units state no side. */
static void
deal_sides(Pass *pass, const RpDatum *top)
{
  const RpReading *reading = pass->reading;
  const RpMappingRecord *mapping = reading->mapping;

  RP_FOR_EACH (i, mapping->sides) {
    const char *side = rp_reading_get_string(reading, reading->program->codes[i].meaning);

    if (mapping->roster.side != RP_NONE)
      take_side(pass, rp_names_find(rp_side_names, side));
  }
  go_through(pass, top, mapping->roster.list, note_side);
  go_through(pass, top, mapping->roster.list, deal_side);
  pass->n_read = 0;
}

static int32_t
read_slot(const RpReportRow *row, RpSide side)
{
  const RpJsonValue *value = rp_row_get(row, row->reading->mapping->roster.slot);
  int64_t slot;

  if (!rp_row_read_count(row, value, 0, &slot))
    return 0;
  slot += 1 - (int64_t)get_first_slot(row->reading, side);
  if (slot >= 1 && slot <= MAX_SLOT)
    return (int32_t)slot;
  rp_row_fail(row, RP_FLAW_BAD_SLOT, value, rp_code_from_value(value, &row->reading->scratch));
  return 0;
}

static RpExactHealth
read_health(const RpReportRow *row)
{
  const RpMappedRoster *roster = &row->reading->mapping->roster;
  RpExactHealth health;

  health.has_most = rp_row_get_amount(row, roster->max_hp, &health.most);
  health.has_hp = rp_row_get_amount(row, roster->hp, &health.hp);
  if (!health.has_hp)
    health.hp = health.most;
  health.has_hp |= health.has_most;
  return health;
}

/* Fills in @unit, and returns its entry. A character that the project does not have is left out, so
 * the actor draws as a figure. */
static RpCastEntry
describe(const RpReportRow *row, RpUnit *unit)
{
  RpReading *reading = row->reading;
  RpValue *stats = rp_scratch_take(&reading->mapped.parts, 2, sizeof(RpValue));
  RpCastEntry entry = { unit->name, unit->character, unit->side, read_slot(row, unit->side),
                        .stats = stats };

  entry.reserve = rp_row_get_flag(row, reading->mapping->roster.reserve);
  unit->health = read_health(row);
  if (stats != NULL && unit->health.has_hp)
    stats[entry.n_stats++] = (RpValue){ "hp", .number = rp_decimal_round_up(unit->health.hp) };
  if (stats != NULL && unit->health.has_most)
    stats[entry.n_stats++] =
        (RpValue){ "max_hp", .number = rp_decimal_round_up(unit->health.most) };
  return entry;
}

static void
add_to_cast(const RpReportRow *row, RpUnit *unit)
{
  RpArray *cast = &row->reading->mapped.cast;
  RpCastEntry entry = describe(row, unit);

  if (cast->end == RP_MAX_ACTORS)
    rp_row_fail(row, RP_FLAW_TOO_MANY_UNITS, NULL, NULL);
  if (rp_array_make_room(cast, sizeof entry, &row->reading->budget)) {
    unit->entry = cast->end++;
    *RP_AT(cast, RpCastEntry, unit->entry) = entry;
  }
}

static void
add_join(const RpReportRow *row, RpUnit *unit)
{
  RpReading *reading = row->reading;
  RpCastEntry *entry = rp_scratch_take(&reading->mapped.parts, 1, sizeof(RpCastEntry));

  if (entry == NULL)
    return;
  *entry = describe(row, unit);
  unit->entry = RP_NONE;
  (void)RP_APPEND(&reading->mapped.commands, &reading->budget, RpCommand, unit->name, "join",
                  .entry = entry);
}

/* Many reports list their units again with each round, which is no news. */
static void
check_repeat(const RpReportRow *row, const RpUnit *unit, const RpUnit *again)
{
  if (unit->list != NULL && unit->side != again->side)
    rp_row_fail(row, RP_FLAW_ID_ON_BOTH_SIDES, NULL, unit->name);
  else if (unit->list != NULL && (unit->list == again->list || unit->character != again->character))
    rp_row_fail(row, RP_FLAW_REPEATED_ID, NULL, unit->name);
}

static void
read_unit(const RpReportRow *row, void *user_data)
{
  const Pass *pass = user_data;
  RpReading *reading = row->reading;
  RpUnit read = { .side = read_side(row, pass) };
  const char *name = read_name(row, pass, read.side);
  RpUnit *unit = find_exactly(&reading->units, name);

  read.character = rp_reading_get_string(
      reading, rp_row_decode(row, &reading->characters,
                             rp_row_get_code(row, reading->mapping->roster.character)));
  read.list =
      row->n_lanes == 0 && row->item->parent != NULL ? row->item->parent->value : row->item->value;
  reading->mapped.has_news = true;
  if (unit != NULL && !pass->is_late) {
    check_repeat(row, unit, &read);
    return;
  }
  unit = unit == NULL && name != NULL ? add_unit(reading, name) : unit;
  if (unit == NULL)
    return;
  unit->side = read.side;
  unit->character = read.character;
  unit->list = read.list;
  (pass->is_late ? add_join : add_to_cast)(row, unit);
}

static void
read_list(Pass *pass, const RpDatum *top, int32_t list, int32_t side, bool is_needed)
{
  pass->side = side;
  if (list != RP_NONE && !go_through(pass, top, list, read_unit) && is_needed)
    rp_row_fail(&(RpReportRow){ pass->reading, top }, RP_FLAW_NO_UNITS, NULL,
                rp_reading_get_string(pass->reading, list));
}

void
rp_units_read_roster(RpReading *reading, const RpDatum *top, bool is_whole)
{
  const RpMappedRoster *roster = &reading->mapping->roster;
  bool is_split = roster->right_list != RP_NONE;
  Pass pass = { reading };

  if (roster->list == RP_NONE)
    return;
  rp_select_lists(
      top,
      &(RpSelection){ { rp_reading_get_string(reading, roster->details) }, note_details, &pass });
  if (!is_split)
    deal_sides(&pass, top);
  read_list(&pass, top, roster->list, is_split ? RP_SIDE_LEFT : RP_NONE, is_whole);
  read_list(&pass, top, roster->right_list, RP_SIDE_RIGHT, is_whole);
  free(pass.details.items);
  rp_codebook_clear(&pass.detailed);
}

void
rp_units_read_arrival(RpReading *reading, const RpDatum *item, bool is_late)
{
  visit_unit(item, 0,
             &(Pass){ reading, RP_NONE, true, is_late, read_unit, reading->units.all.end });
}

/* ---- The end ---- */

static void
read_final(const RpReportRow *row, void *pass)
{
  RpReading *reading = row->reading;
  const char *name =
      read_name(row, pass, goes_by_side(reading) ? read_side(row, pass) : RP_SIDE_LEFT);
  const RpUnit *unit = rp_reading_get_unit(reading, rp_row_decode(row, &reading->units.ids, name));
  RpDecimal hp;

  if (unit == NULL)
    rp_row_fail(row, RP_FLAW_UNKNOWN_UNIT, NULL, name);
  else if (rp_row_get_amount(row, reading->mapping->roster.hp, &hp))
    (void)RP_APPEND(&reading->mapped.finals, &reading->budget, RpFinalHealth, unit->name,
                    hp.whole < 0 ? 0 : rp_decimal_round_up(hp));
}

void
rp_units_read_finals(RpReading *reading, const RpDatum *top)
{
  go_through(&(Pass){ reading, RP_NONE }, top, reading->mapping->roster.final, read_final);
}
