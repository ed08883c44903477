#include "report.h"

#include <stdlib.h>

#include "actions.h"

/* How many actions are looked at to tell whether a mapping fits. */
#define N_TRIED 200

static const char *const effect_names[] = { "hurt",   "crit",   "heal",  "miss",  "skip",
                                            "signed", "revive", "enter", "leave", NULL };
static const char *const winner_names[] = { "left", "right", "draw", NULL };

/* A code means a string; or with @choices, which are codes for themselves, the index of one. */
static void
fill_book(RpReading *reading, RpCodebook *book, RpSlice codes, const char *const *choices)
{
  RP_FOR_EACH (i, codes) {
    const RpCodeRecord *code = &reading->program->codes[i];
    int32_t meaning = choices != NULL
                          ? rp_names_find(choices, rp_reading_get_string(reading, code->meaning))
                          : code->meaning;

    if (meaning != RP_NONE)
      rp_codebook_add(book, rp_reading_get_string(reading, code->code), meaning, &reading->budget);
  }
  for (int32_t i = 0; choices != NULL && choices[i] != NULL; i++)
    rp_codebook_add(book, choices[i], i, &reading->budget);
}

static void
fill_own_moves(RpReading *reading)
{
  const RpProgram *program = reading->program;

  RP_FOR_EACH (i, reading->mapping->own_moves) {
    RP_FOR_EACH (j, program->own_moves[i].cmds) {
      const char *code = rp_actions_spell_own_move(
          reading, rp_program_get_string(program, program->own_moves[i].character),
          rp_program_get_string(program, program->names[j]));

      if (code != NULL)
        rp_codebook_add(&reading->own_moves, code, program->names[j], &reading->budget);
    }
  }
}

void
rp_reading_init(RpReading *reading, const RpProgram *program, const RpMappingRecord *mapping)
{
  *reading = (RpReading){ program, mapping, .budget.left = RP_MAX_RUN_BYTES };
  fill_book(reading, &reading->kinds, mapping->kinds, effect_names);
  fill_book(reading, &reading->sides, mapping->sides, winner_names);
  fill_book(reading, &reading->winners, mapping->winners, winner_names);
  fill_book(reading, &reading->moves, mapping->moves, NULL);
  fill_book(reading, &reading->characters, mapping->characters, NULL);
  fill_book(reading, &reading->statuses, mapping->statuses, NULL);
  fill_own_moves(reading);
}

void
rp_mapped_clear(RpMapped *mapped)
{
  free(mapped->cast.items);
  free(mapped->commands.items);
  free(mapped->finals.items);
  rp_scratch_clear(&mapped->parts);
  *mapped = (RpMapped){ 0 };
}

void
rp_reading_clear(RpReading *reading)
{
  RpCodebook *books[] = { &reading->kinds,   &reading->sides,     &reading->winners,
                          &reading->moves,   &reading->own_moves, &reading->characters,
                          &reading->statuses };

  for (size_t i = 0; i < sizeof books / sizeof(RpCodebook *); i++)
    rp_codebook_clear(books[i]);
  rp_mapped_clear(&reading->mapped);
  rp_units_clear(&reading->units);
  rp_units_clear(&reading->earlier);
  rp_scratch_clear(&reading->scratch);
}

void
rp_reading_begin(RpReading *reading)
{
  rp_mapped_clear(&reading->mapped);
  rp_units_clear(reading->is_sound ? &reading->earlier : &reading->units);
  if (reading->is_sound)
    reading->earlier = reading->units;
  reading->units = (RpUnits){ 0 };
  reading->is_sound = false;
  reading->flaw.kind = RP_FLAW_NONE;
  reading->bookmarks = (RpBookmarks){ 0 };
  reading->budget.left = RP_MAX_RUN_BYTES;
}

/* Of winners that the mapping lists for one side only, any other code means the other side. Where
 * it lists none, the code is that of a side or of a unit. */
static int32_t
decode_winner(const RpReportRow *row, const char *code)
{
  const RpReading *reading = row->reading;
  int32_t winner = rp_row_decode(row, &reading->winners, code);
  bool is_listed[2] = { false, false };
  const RpUnit *unit;

  RP_FOR_EACH (i, reading->mapping->winners) {
    int32_t side = rp_names_find(
        rp_side_names, rp_reading_get_string(reading, reading->program->codes[i].meaning));

    if (side != RP_NONE)
      is_listed[side] = true;
  }
  if (is_listed[RP_SIDE_LEFT] && is_listed[RP_SIDE_RIGHT])
    return winner;
  if (is_listed[RP_SIDE_LEFT] || is_listed[RP_SIDE_RIGHT])
    return winner != RP_NONE ? winner : is_listed[RP_SIDE_LEFT] ? RP_SIDE_RIGHT : RP_SIDE_LEFT;
  if (winner != RP_DRAW)
    winner = rp_row_decode(row, &reading->sides, code);
  if (winner != RP_NONE)
    return winner;
  unit = rp_reading_get_unit(reading, rp_row_decode(row, &reading->units.ids, code));
  return unit != NULL ? (int32_t)unit->side : RP_NONE;
}

static void
read_winner(const RpReportRow *row)
{
  static const RpValue winners[] = { { "winner", "left" },
                                     { "winner", "right" },
                                     { "winner", "draw" } };
  RpReading *reading = row->reading;
  const RpJsonValue *value = rp_row_get(row, reading->mapping->winner);
  const char *code = rp_code_from_value(value, &reading->scratch);
  int32_t winner = code != NULL ? decode_winner(row, code) : RP_NONE;

  if (code != NULL && winner == RP_NONE)
    rp_row_fail(row, RP_FLAW_UNKNOWN_SIDE, value, code);
  if (winner == RP_NONE)
    return;
  reading->mapped.winner = (RpOutcome)(RP_OUTCOME_LEFT + winner);
  if (reading->mapping->declares)
    (void)RP_APPEND(&reading->mapped.commands, &reading->budget, RpCommand, .cmd = "end",
                    .values = &winners[winner], .n_values = 1);
}

bool
rp_reading_take(RpReading *reading, const RpJsonValue *top, bool is_whole)
{
  RpDatum item = { top };
  RpReportRow row = { reading, &item };

  rp_units_read_roster(reading, &item, is_whole);
  if (rp_reading_goes_on(reading))
    rp_actions_read(reading, &item);
  if (is_whole && rp_reading_goes_on(reading) && reading->mapped.commands.end == 0)
    rp_row_fail(&row, RP_FLAW_NO_ACTIONS, NULL, NULL);
  if (is_whole)
    rp_units_read_finals(reading, &item);
  read_winner(&row);
  reading->mapped.has_news |=
      reading->mapped.commands.end > 0 || reading->mapped.winner != RP_OUTCOME_PENDING;
  reading->is_sound = rp_reading_goes_on(reading);
  if (!reading->is_sound)
    rp_row_fail(&row, RP_FLAW_TOO_LARGE, NULL, NULL);
  return reading->is_sound;
}

typedef struct {
  const RpReportMarks *marks;
  int n_tried;
  bool fits;
} Trial;

/* An object of that name is another server's way to give the unit. */
static bool
names_unit(const RpDatum *item, const char *selector)
{
  RpJsonValue key;
  const RpJsonValue *value = rp_select_value(item, selector, &key);

  return value != NULL && value->type != RP_JSON_OBJECT;
}

static bool
try_result(const RpDatum *item, int selector, void *user_data)
{
  Trial *trial = user_data;

  (void)selector;
  trial->fits = names_unit(item, trial->marks->target);
  return !trial->fits;
}

static bool
try_action(const RpDatum *item, int selector, void *user_data)
{
  Trial *trial = user_data;
  const RpReportMarks *marks = trial->marks;

  (void)selector;
  if (marks->attacker != NULL)
    trial->fits = names_unit(item, marks->attacker);
  else
    rp_select_lists(
        item,
        &(RpSelection){ { marks->results != NULL ? marks->results : "" }, try_result, trial });
  return !trial->fits && ++trial->n_tried < N_TRIED;
}

bool
rp_report_has_actions(const RpJsonValue *top, const RpReportMarks *marks)
{
  Trial trial = { marks };

  rp_select_lists(
      &(RpDatum){ top },
      &(RpSelection){ { marks->actions != NULL ? marks->actions : "" }, try_action, &trial });
  return trial.fits;
}
