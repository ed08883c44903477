#include "needs.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "../base/words.h"
#include "letters.h"

typedef struct {
  RpTableId table;
  int32_t index;
} Record;

/* The commands that the engine makes by itself. */
static const char *const own_cmds[] = { "attack", "pass", "signal", "enter", "vanish", "end" };

/* ---- The set ---- */

static size_t
measure(const RpNeeds *needs)
{
  return needs->starts[RP_N_TABLES] / CHAR_BIT + 1;
}

static void
init_empty(RpNeeds *needs, const RpProgram *program)
{
  *needs = (RpNeeds){ program, .budget.left = SIZE_MAX };
  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    needs->starts[table + 1] = needs->starts[table] + program->counts[table];
  needs->bits = rp_budget_allocate(&needs->budget, measure(needs));
}

void
rp_needs_clear(RpNeeds *needs)
{
  free(needs->bits);
  free(needs->pending.items);
}

static bool
exists(const RpNeeds *needs, RpTableId table, int32_t index)
{
  return needs->bits != NULL && index >= 0 && index < needs->program->counts[table];
}

bool
rp_needs_has(const RpNeeds *needs, RpTableId table, int32_t index)
{
  size_t bit = needs->starts[table] + index;

  return exists(needs, table, index) && (needs->bits[bit / CHAR_BIT] >> bit % CHAR_BIT & 1);
}

bool
rp_needs_flag_files(const RpNeeds *needs, bool *pages, bool *sounds)
{
  for (int32_t i = 0; pages != NULL && i < needs->program->counts[RP_TABLE_PAGE]; i++)
    pages[i] = rp_needs_has(needs, RP_TABLE_PAGE, i);
  for (int32_t i = 0; sounds != NULL && i < needs->program->n_sounds; i++)
    sounds[i] = rp_needs_has(needs, RP_TABLE_STRING, needs->program->sounds[i]);
  return !needs->budget.exhausted;
}

/* Adds a record alone, and returns whether it is new. */
static bool
mark(RpNeeds *needs, RpTableId table, int32_t index)
{
  size_t bit = needs->starts[table] + index;

  if (!exists(needs, table, index) || rp_needs_has(needs, table, index))
    return false;
  needs->bits[bit / CHAR_BIT] |= 1U << bit % CHAR_BIT;
  return true;
}

static void
note(RpNeeds *needs, RpTableId table, int32_t index)
{
  if (mark(needs, table, index))
    (void)RP_APPEND(&needs->pending, &needs->budget, Record, table, index);
}

/* ---- What names and texts lead to ---- */

static void
note_cmd(RpNeeds *needs, const RpCharacterRecord *character, int32_t cmd)
{
  const RpProgram *program = needs->program;
  int32_t own = character != NULL ? rp_character_find_move(program, character, cmd) : RP_NONE;

  if (cmd == RP_NONE)
    return;
  note(needs, RP_TABLE_STRING, cmd);
  note(needs, RP_TABLE_MOVE, own != RP_NONE ? own : program->meanings[cmd].things[RP_THING_MOVE]);
}

static void
note_triggers(RpNeeds *needs, const RpCharacterRecord *bearer, RpSlice triggers)
{
  RP_FOR_EACH (i, triggers)
    note_cmd(needs, bearer, needs->program->triggers[i].cmd);
}

static void
spell_word(RpNeeds *needs, const RpFontRecord *font, const char *word, const char *end)
{
  while (word < end) {
    int32_t picture = rp_font_take_letter(needs->program, font, &word, end);

    if (picture == RP_NONE)
      rp_text_read(&word);
    note(needs, RP_TABLE_PICTURE, picture);
  }
}

/* The program does not say which font shows a text, but few fonts have its words. */
static void
spell(RpNeeds *needs, const char *text)
{
  for (const char *end; *text != '\0'; text = end) {
    end = rp_text_skip_word(text);
    for (int32_t i = 0; i < needs->program->counts[RP_TABLE_FONT]; i++)
      spell_word(needs, &needs->program->fonts[i], text, end);
  }
}

/* ---- Following a record ---- */

static void
follow_members(RpNeeds *needs, const RpMember *member, const int32_t *words)
{
  for (; member->key != NULL; words += member++->n_words) {
    /* A font has the words of every text, and each text asks for its own. */
    if (member->table == RP_TABLE_FONT || (member->optional && *words == RP_NONE))
      continue;
    if (member->is_sound) {
      mark(needs, RP_TABLE_STRING, *words);
    } else if (member->kind == RP_MEMBER_STRING || member->kind == RP_MEMBER_REFERENCE ||
               member->kind == RP_MEMBER_INDEX) {
      note(needs, member->table, *words);
    } else if (member->kind == RP_MEMBER_SPAN || member->kind == RP_MEMBER_LIST ||
               member->kind == RP_MEMBER_MAP) {
      for (int32_t i = 0; i < words[1]; i++)
        note(needs, member->table, words[0] + i);
    } else if (member->kind == RP_MEMBER_PART) {
      follow_members(needs, rp_layouts[member->table].members, words);
    }
  }
}

static void
follow_record(RpNeeds *needs, RpTableId table, int32_t index)
{
  follow_members(needs, rp_layouts[table].members,
                 rp_program_get_record(needs->program, table, index));
}

/* Any string may be shown, or else its translation, or the title of the move that it names. */
static void
follow_string(RpNeeds *needs, RpTableId table, int32_t index)
{
  const RpMeaning *meaning = &needs->program->meanings[index];

  spell(needs, rp_program_get_string(needs->program, index));
  note(needs, RP_TABLE_PHRASE, meaning->phrase);
  if (meaning->things[RP_THING_MOVE] != RP_NONE)
    note(needs, RP_TABLE_PHRASE, needs->program->moves[meaning->things[RP_THING_MOVE]].title);
}

/* Such a record begins with the name of a stat, which may hold the stacks of a status. */
static void
follow_stat(RpNeeds *needs, RpTableId table, int32_t index)
{
  const int32_t *name = rp_program_get_record(needs->program, table, index);

  follow_record(needs, table, index);
  note(needs, RP_TABLE_STATUS, needs->program->meanings[*name].status);
}

static void
follow_status(RpNeeds *needs, RpTableId table, int32_t index)
{
  follow_record(needs, table, index);
  note_triggers(needs, NULL, needs->program->statuses[index].on);
}

static void
follow_step(RpNeeds *needs, RpTableId table, int32_t index)
{
  const RpStepRecord *step = &needs->program->steps[index];
  const RpQueueArgs *queue = rp_step_get_args(needs->program, step);

  follow_members(needs, rp_step_kinds[step->kind].arguments,
                 rp_step_get_args(needs->program, step));
  if (step->kind == RP_STEP_KIND(queue))
    note_cmd(needs, NULL, queue->move);
}

static void
follow_character(RpNeeds *needs, RpTableId table, int32_t index)
{
  const RpCharacterRecord *character = &needs->program->characters[index];

  follow_record(needs, table, index);
  note_triggers(needs, character, character->on);
  RP_FOR_EACH (i, character->rules)
    note_cmd(needs, character, needs->program->rules[i].cmd);
}

static void
follow_battle(RpNeeds *needs, RpTableId table, int32_t index)
{
  const RpBattleRecord *battle = &needs->program->battles[index];

  note(needs, RP_TABLE_SKIN, battle->skin);
  mark(needs, RP_TABLE_STRING, battle->music);
  note_cmd(needs, NULL, battle->opening);
  note_cmd(needs, NULL, battle->between_waves);
  note_cmd(needs, NULL, battle->ending);
}

static void
follow_picture(RpNeeds *needs, RpTableId table, int32_t index)
{
  const RpPictureRecord *picture = &needs->program->pictures[index];

  mark(needs, RP_TABLE_PAGE, picture->page);
  note(needs, RP_TABLE_SKELETON, picture->skeleton);
  if (picture->sharper)
    note(needs, table, index + 1);
}

/* Its bones and keys are most of a program, and lead to no file. */
static void
follow_skeleton(RpNeeds *needs, RpTableId table, int32_t index)
{
  RP_FOR_EACH (i, needs->program->skeletons[index].pictures)
    note(needs, RP_TABLE_PICTURE, i);
}

/* For the records that lead to more or less than their members say. */
static void (*const followers[RP_N_TABLES])(RpNeeds *needs, RpTableId table, int32_t index) = {
  [RP_TABLE_STRING] = follow_string,   [RP_TABLE_STAT] = follow_stat,
  [RP_TABLE_VALUE] = follow_stat,      [RP_TABLE_COUNTS] = follow_stat,
  [RP_TABLE_STATUS] = follow_status,   [RP_TABLE_STEP] = follow_step,
  [RP_TABLE_BATTLE] = follow_battle,   [RP_TABLE_CHARACTER] = follow_character,
  [RP_TABLE_PICTURE] = follow_picture, [RP_TABLE_SKELETON] = follow_skeleton,
};

static void
follow_pending(RpNeeds *needs)
{
  while (needs->pending.end > 0) {
    Record next = *RP_AT(&needs->pending, Record, --needs->pending.end);

    (followers[next.table] != NULL ? followers[next.table] : follow_record)(needs, next.table,
                                                                            next.index);
  }
}

void
rp_needs_add(RpNeeds *needs, RpTableId table, int32_t index)
{
  note(needs, table, index);
  follow_pending(needs);
}

void
rp_needs_add_cmd(RpNeeds *needs, const RpCharacterRecord *character, int32_t cmd)
{
  note_cmd(needs, character, cmd);
  follow_pending(needs);
}

void
rp_needs_add_text(RpNeeds *needs, const char *text)
{
  int32_t string = rp_name_table_find(&needs->program->string_table, text);

  if (string != RP_NONE) {
    note(needs, RP_TABLE_STRING, string);
    note(needs, RP_TABLE_STATUS, needs->program->meanings[string].status);
  } else if (text != NULL) {
    spell(needs, text);
  }
  follow_pending(needs);
}

/* ---- What every run needs ---- */

static void
spell_numbers(RpNeeds *needs, const char *language)
{
  char number[RP_MAX_NUMBER_BYTES];

  for (int64_t value = 11; value < INT64_MAX / 10; value *= 10) {
    for (RpForm form = 0; form < RP_N_FORMS; form++) {
      rp_number_write(value, form, language, number);
      spell(needs, number);
    }
  }
}

static void
note_skin_pictures(RpNeeds *needs)
{
  const RpProgram *program = needs->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_PICTURE]; i++) {
    const RpPictureRecord *picture = &program->pictures[i];

    if (picture->kind == RP_PICTURE_SHAPE ||
        (picture->kind == RP_PICTURE_TEXT &&
         rp_letter_is_general(rp_program_get_string(program, picture->clip))))
      note(needs, RP_TABLE_PICTURE, i);
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_LANGUAGE]; i++)
    spell_numbers(needs, rp_program_get_string(program, program->languages[i]));
  spell(needs, RP_ELLIPSIS);
}

/* Notes each record of @table but those of @spared, which may be NULL. */
static void
note_table(RpNeeds *needs, RpTableId table, const RpNeeds *spared)
{
  for (int32_t i = 0; i < needs->program->counts[table]; i++) {
    if (spared == NULL || !rp_needs_has(spared, table, i))
      note(needs, table, i);
  }
}

/* @owned is what belongs to a character or a battle, or NULL. */
static void
add_common(RpNeeds *needs, const RpNeeds *owned)
{
  const RpProgram *program = needs->program;

  note_table(needs, RP_TABLE_MOVE, owned);
  note_table(needs, RP_TABLE_STATUS, owned);
  for (size_t i = 0; i < sizeof own_cmds / sizeof *own_cmds; i++)
    note_cmd(needs, NULL, rp_name_table_find(&program->string_table, own_cmds[i]));
  for (int32_t word = 0; word < RP_N_WORDS; word++)
    note(needs, RP_TABLE_STRING, word);
  note_skin_pictures(needs);
  follow_pending(needs);
}

void
rp_needs_init(RpNeeds *needs, const RpProgram *program)
{
  init_empty(needs, program);
  if (program->common_needs == NULL)
    add_common(needs, NULL);
  else if (needs->bits != NULL)
    memcpy(needs->bits, program->common_needs, measure(needs));
}

static bool
find_common_needs(RpProgram *program)
{
  RpNeeds owned, common;
  bool is_whole;

  init_empty(&owned, program);
  note_table(&owned, RP_TABLE_CHARACTER, NULL);
  note_table(&owned, RP_TABLE_BATTLE, NULL);
  follow_pending(&owned);
  init_empty(&common, program);
  add_common(&common, &owned);
  is_whole = !owned.budget.exhausted && !common.budget.exhausted;
  program->common_needs = common.bits;
  common.bits = NULL;
  rp_needs_clear(&owned);
  rp_needs_clear(&common);
  return is_whole;
}

/* ---- Sounds ---- */

static void
flag_sounds(const RpMember *member, const int32_t *words, int32_t *flags)
{
  for (; member->key != NULL; words += member++->n_words) {
    if (member->is_sound && *words != RP_NONE)
      flags[*words] = true;
  }
}

/* The list is made in place, from a flag for each string. */
static bool
list_sounds(RpProgram *program)
{
  int32_t *sounds = program->sounds = calloc(program->counts[RP_TABLE_STRING], sizeof *sounds);

  if (sounds == NULL)
    return false;
  for (int32_t i = 0; i < program->counts[RP_TABLE_STEP]; i++)
    flag_sounds(rp_step_kinds[program->steps[i].kind].arguments,
                rp_step_get_args(program, &program->steps[i]), sounds);
  for (int32_t i = 0; i < program->counts[RP_TABLE_BATTLE]; i++)
    flag_sounds(rp_layouts[RP_TABLE_BATTLE].members,
                rp_program_get_record(program, RP_TABLE_BATTLE, i), sounds);
  for (int32_t i = 0; i < program->counts[RP_TABLE_STRING]; i++) {
    if (sounds[i])
      sounds[program->n_sounds++] = i;
  }
  return true;
}

/* A preview has no pages, is loaded after every edit, and is never asked. */
bool
rp_program_find_needs(RpProgram *program)
{
  return list_sounds(program) &&
         (program->counts[RP_TABLE_PAGE] == 0 || find_common_needs(program));
}
