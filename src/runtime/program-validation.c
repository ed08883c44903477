/* What each word of a program may hold. A program that passes cannot lead a run out of bounds. */
#include <string.h>

#include "program.h"

typedef enum {
  CHECK_END,
  CHECK_NUMBER, /* from @low to @high */
  CHECK_INDEX,  /* into the table @high, from @low */
  CHECK_SLICE,  /* of the table @high */
} CheckKind;

typedef struct {
  CheckKind kind;
  size_t offset, size; /* of a member, which may be an array */
  int32_t low, high;
} Check;

typedef struct {
  size_t size;
  const Check *checks;
} Layout;

#define MEMBER(Type, member) offsetof(Type, member), sizeof(((Type *)NULL)->member)
#define NUMBER(Type, member, low, high) CHECK_NUMBER, MEMBER(Type, member), (low), (high)
#define BELOW(Type, member, end) NUMBER(Type, member, 0, (end)-1)
#define FLAG(Type, member) NUMBER(Type, member, 0, 1)
#define PIXELS(Type, member) NUMBER(Type, member, -RP_MAX_COORDINATE, RP_MAX_COORDINATE)
#define TICKS(Type, member, low) NUMBER(Type, member, low, RP_MAX_DURATION)
#define INDEX(Type, member, table) CHECK_INDEX, MEMBER(Type, member), 0, RP_TABLE_##table
#define OPTIONAL(Type, member, table) CHECK_INDEX, MEMBER(Type, member), RP_NONE, RP_TABLE_##table
#define SLICE(Type, member, table) \
  CHECK_SLICE, offsetof(Type, member), sizeof(int32_t), 0, RP_TABLE_##table
#define LAYOUT(Type, ...)       \
  sizeof(Type), (const Check[]) \
  {                             \
    __VA_ARGS__,                \
    {                           \
      CHECK_END                 \
    }                           \
  }

#define MAX_SIDE 8192
#define MAX_VALUE 1000000

static const Layout layouts[RP_N_TABLES] = {
  [RP_TABLE_TEXT] = { LAYOUT(int32_t, { CHECK_END }) },
  [RP_TABLE_STRING] = { LAYOUT(int32_t, { CHECK_END }) },
  [RP_TABLE_STAGE] = { LAYOUT(RpStageRecord, { NUMBER(RpStageRecord, width, 1, MAX_SIDE) },
                              { NUMBER(RpStageRecord, height, 1, MAX_SIDE) }) },
  [RP_TABLE_ALIAS] = { LAYOUT(RpAliasRecord, { INDEX(RpAliasRecord, name, STRING) },
                              { BELOW(RpAliasRecord, thing, RP_N_THINGS) }) },
  [RP_TABLE_STAT] = { LAYOUT(int32_t, { CHECK_INDEX, 0, sizeof(int32_t), 0, RP_TABLE_STRING }) },
  [RP_TABLE_VALUE] = { LAYOUT(RpValueRecord, { INDEX(RpValueRecord, name, STRING) },
                              { OPTIONAL(RpValueRecord, text, STRING) }) },
  [RP_TABLE_TERM] = { LAYOUT(RpTermRecord, { BELOW(RpTermRecord, op, RP_N_OPS) },
                             { NUMBER(RpTermRecord, size, 1, RP_MAX_TERMS) },
                             { BELOW(RpTermRecord, scope, RP_N_SCOPES) },
                             { INDEX(RpTermRecord, name, STRING) }) },
  [RP_TABLE_PAGE] = { LAYOUT(RpPageRecord, { INDEX(RpPageRecord, file, STRING) },
                             { NUMBER(RpPageRecord, width, 1, MAX_VALUE) },
                             { NUMBER(RpPageRecord, height, 1, MAX_VALUE) }) },
  [RP_TABLE_PICTURE] = { LAYOUT(RpPictureRecord, { OPTIONAL(RpPictureRecord, sprite, STRING) },
                                { INDEX(RpPictureRecord, clip, STRING) },
                                { OPTIONAL(RpPictureRecord, page, PAGE) }) },
  [RP_TABLE_FRAME] = { LAYOUT(RpFrameRecord, { TICKS(RpFrameRecord, end, 0) },
                              { INDEX(RpFrameRecord, picture, PICTURE) }) },
  [RP_TABLE_MARKER] = { LAYOUT(RpMarkerRecord, { INDEX(RpMarkerRecord, name, STRING) },
                               { TICKS(RpMarkerRecord, tick, 0) }) },
  [RP_TABLE_CLIP] = { LAYOUT(
      RpClipRecord, { INDEX(RpClipRecord, name, STRING) }, { FLAG(RpClipRecord, faces_left) },
      { NUMBER(RpClipRecord, scale, 1, MAX_SIDE) }, { TICKS(RpClipRecord, duration, 1) },
      { SLICE(RpClipRecord, frames, FRAME) }, { NUMBER(RpClipRecord, frames.count, 1, INT32_MAX) },
      { SLICE(RpClipRecord, markers, MARKER) }, { SLICE(RpClipRecord, pictures, PICTURE) },
      { INDEX(RpClipRecord, offsets, PICTURE) }) },
  [RP_TABLE_CLIP_LINK] = { LAYOUT(RpLinkRecord, { INDEX(RpLinkRecord, name, STRING) },
                                  { INDEX(RpLinkRecord, index, CLIP) }) },
  [RP_TABLE_SPRITE] = { LAYOUT(RpSpriteRecord, { SLICE(RpSpriteRecord, clips, CLIP_LINK) }) },
  [RP_TABLE_STATUS] = { LAYOUT(RpStatusRecord, { INDEX(RpStatusRecord, stat, STAT) },
                               { OPTIONAL(RpStatusRecord, clip, CLIP) }) },
  [RP_TABLE_ARGUMENT] = { LAYOUT(int32_t, { CHECK_END }) },
  [RP_TABLE_STEP] = { LAYOUT(
      RpStepRecord, { BELOW(RpStepRecord, kind, RP_N_STEP_KINDS) },
      { BELOW(RpStepRecord, who, RP_N_ROLES) }, { OPTIONAL(RpStepRecord, when, TERM) },
      { OPTIONAL(RpStepRecord, ticks, TERM) }, { SLICE(RpStepRecord, arguments, ARGUMENT) }) },
  [RP_TABLE_MOVE] = { LAYOUT(
      RpMoveRecord, { INDEX(RpMoveRecord, name, STRING) }, { SLICE(RpMoveRecord, steps, STEP) },
      { OPTIONAL(RpMoveRecord, amount, TERM) }, { OPTIONAL(RpMoveRecord, accuracy, TERM) },
      { OPTIONAL(RpMoveRecord, critical, TERM) }) },
  [RP_TABLE_MOVE_LINK] = { LAYOUT(RpLinkRecord, { INDEX(RpLinkRecord, name, STRING) },
                                  { INDEX(RpLinkRecord, index, MOVE) }) },
  [RP_TABLE_ROW] = { LAYOUT(RpRowRecord, { INDEX(RpRowRecord, to, STATE) },
                            { OPTIONAL(RpRowRecord, when, TERM) },
                            { OPTIONAL(RpRowRecord, after, TERM) }) },
  [RP_TABLE_ROW_LINK] = { LAYOUT(RpLinkRecord, { OPTIONAL(RpLinkRecord, name, STRING) },
                                 { INDEX(RpLinkRecord, index, ROW) }) },
  [RP_TABLE_STATE] = { LAYOUT(
      RpStateRecord, { INDEX(RpStateRecord, name, STRING) }, { SLICE(RpStateRecord, enter, STEP) },
      { SLICE(RpStateRecord, exit, STEP) }, { SLICE(RpStateRecord, rows, ROW_LINK) },
      { SLICE(RpStateRecord, delays, ROW_LINK) }) },
  [RP_TABLE_MACHINE] = { LAYOUT(RpMachineRecord, { OPTIONAL(RpMachineRecord, initial, STATE) },
                                { SLICE(RpMachineRecord, variables, VALUE) }) },
  [RP_TABLE_RULE] = { LAYOUT(
      RpRuleRecord, { INDEX(RpRuleRecord, cmd, STRING) }, { BELOW(RpRuleRecord, pick, RP_N_PICKS) },
      { OPTIONAL(RpRuleRecord, when, TERM) }, { NUMBER(RpRuleRecord, weight, 0, MAX_VALUE) }) },
  [RP_TABLE_CHARACTER] = { LAYOUT(
      RpCharacterRecord, { INDEX(RpCharacterRecord, name, STRING) },
      { OPTIONAL(RpCharacterRecord, sprite, SPRITE) },
      { OPTIONAL(RpCharacterRecord, machine, MACHINE) },
      { NUMBER(RpCharacterRecord, width, 1, MAX_SIDE) },
      { NUMBER(RpCharacterRecord, height, 1, MAX_SIDE) }, { TICKS(RpCharacterRecord, pace, 1) },
      { SLICE(RpCharacterRecord, stats, VALUE) }, { SLICE(RpCharacterRecord, moves, MOVE_LINK) },
      { SLICE(RpCharacterRecord, rules, RULE) }) },
  [RP_TABLE_POINT] = { LAYOUT(RpPointRecord, { OPTIONAL(RpPointRecord, name, STRING) },
                              { PIXELS(RpPointRecord, x) }, { PIXELS(RpPointRecord, y) }) },
  [RP_TABLE_ARENA] = { LAYOUT(
      RpArenaRecord, { INDEX(RpArenaRecord, name, STRING) },
      { OPTIONAL(RpArenaRecord, picture, PICTURE) }, { SLICE(RpArenaRecord, slots, POINT) },
      { NUMBER(RpArenaRecord, cell, 0, MAX_SIDE) },
      { NUMBER(RpArenaRecord, columns, 1, RP_MAX_GRID_SIDE) },
      { NUMBER(RpArenaRecord, rows, 1, RP_MAX_GRID_SIDE) }, { INDEX(RpArenaRecord, marks, STRING) },
      { BELOW(RpArenaRecord, diagonals, RP_N_DIAGONALS) },
      { SLICE(RpArenaRecord, triggers, POINT) }) },
  [RP_TABLE_CAST] = { LAYOUT(RpCastRecord, { INDEX(RpCastRecord, name, STRING) },
                             { OPTIONAL(RpCastRecord, character, STRING) },
                             { OPTIONAL(RpCastRecord, trigger, STRING) },
                             { FLAG(RpCastRecord, side) }, { SLICE(RpCastRecord, stats, VALUE) }) },
  [RP_TABLE_HIT] = { LAYOUT(RpHitRecord, { NUMBER(RpHitRecord, kind, 0, RP_HIT_MISS) }) },
  [RP_TABLE_RESULT] = { LAYOUT(
      RpResultRecord, { OPTIONAL(RpResultRecord, target, STRING) },
      { NUMBER(RpResultRecord, total.kind, 0, RP_HIT_MISS) }, { SLICE(RpResultRecord, hits, HIT) },
      { SLICE(RpResultRecord, changes, VALUE) }, { SLICE(RpResultRecord, statuses, VALUE) }) },
  [RP_TABLE_COMMAND] = { LAYOUT(
      RpCommandRecord, { OPTIONAL(RpCommandRecord, attacker, STRING) },
      { OPTIONAL(RpCommandRecord, cmd, STRING) }, { OPTIONAL(RpCommandRecord, event, STRING) },
      { OPTIONAL(RpCommandRecord, path, STRING) }, { SLICE(RpCommandRecord, results, RESULT) },
      { SLICE(RpCommandRecord, values, VALUE) }) },
  [RP_TABLE_SENDING] = { LAYOUT(RpSendingRecord, { INDEX(RpSendingRecord, actor, STRING) },
                                { INDEX(RpSendingRecord, event, STRING) }) },
  [RP_TABLE_BATTLE] = { LAYOUT(
      RpBattleRecord, { INDEX(RpBattleRecord, name, STRING) },
      { OPTIONAL(RpBattleRecord, arena, ARENA) }, { OPTIONAL(RpBattleRecord, follow, STRING) },
      { TICKS(RpBattleRecord, limit, 0) }, { NUMBER(RpBattleRecord, rounds, 0, MAX_VALUE) },
      { BELOW(RpBattleRecord, order, RP_N_ORDERS) }, { SLICE(RpBattleRecord, cast, CAST) },
      { SLICE(RpBattleRecord, commands, COMMAND) }, { SLICE(RpBattleRecord, sendings, SENDING) }) },
};

size_t
rp_table_get_record_size(RpTableId table)
{
  return layouts[table].size;
}

static bool
is_word_valid(const RpProgram *program, const Check *check, const int32_t *word)
{
  if (word[0] < check->low)
    return false;
  if (check->kind == CHECK_SLICE)
    return word[1] >= 0 && word[1] <= program->counts[check->high] - word[0];
  return word[0] <= (check->kind == CHECK_INDEX ? program->counts[check->high] - 1 : check->high);
}

static bool
is_record_valid(const RpProgram *program, const Layout *layout, const char *record)
{
  for (const Check *check = layout->checks; check->kind != CHECK_END; check++) {
    for (size_t at = check->offset; at < check->offset + check->size; at += sizeof(int32_t)) {
      if (!is_word_valid(program, check, (const int32_t *)(record + at)))
        return false;
    }
  }
  return true;
}

static bool
is_string_valid(const RpProgram *program, int32_t index)
{
  int32_t size = program->counts[RP_TABLE_TEXT] * (int32_t)sizeof(int32_t);

  return program->strings[index] >= 0 && program->strings[index] < size &&
         program->text[size - 1] == '\0';
}

static bool
is_alias_valid(const RpProgram *program, int32_t index)
{
  const RpAliasRecord *alias = &program->aliases[index];

  return alias->index >= 0 && alias->index < rp_program_count(program, alias->thing);
}

/* The sizes make the terms a tree, which bounds the depth and the time of evaluating them. */
static bool
is_term_valid(const RpProgram *program, int32_t index)
{
  const RpTermRecord *term = &program->terms[index];
  int32_t n_indices = term->op == RP_OP_STAT   ? program->counts[RP_TABLE_STAT]
                      : term->op == RP_OP_FACT ? RP_N_FACTS
                                               : RP_N_ASKS;
  int n_operands = (term->op >= RP_OP_NEGATE) + (term->op >= RP_OP_ADD);
  int32_t size = 1;

  for (int i = 0; i < n_operands; i++) {
    if (size > index)
      return false;
    size += program->terms[index - size].size;
  }
  return term->size == size && term->index >= 0 && term->index < n_indices;
}

static bool
is_argument_valid(const RpProgram *program, const RpMember *member, int32_t word)
{
  int32_t n_choices = 0;

  if (member->optional && word == RP_NONE)
    return true;
  if (member->kind >= RP_MEMBER_STRING)
    return word >= 0 && word < program->counts[member->table];
  if (member->kind != RP_MEMBER_CHOICE)
    return word >= member->low && word <= member->high;
  while (member->choices[n_choices] != NULL)
    n_choices++;
  return word >= 0 && word < n_choices;
}

static bool
is_step_valid(const RpProgram *program, int32_t index)
{
  const RpStepRecord *step = &program->steps[index];
  const RpStepKind *kind = &rp_step_kinds[step->kind];
  const int32_t *word = rp_step_get_args(program, step);
  bool is_valid = step->arguments.count == kind->n_words;

  for (const RpMember *member = kind->arguments; is_valid && member->key != NULL; member++) {
    for (int32_t i = 0; i < member->n_words; i++)
      is_valid &= is_argument_valid(program, member, *word++);
  }
  return is_valid;
}

static bool
is_arena_valid(const RpProgram *program, int32_t index)
{
  const RpArenaRecord *arena = &program->arenas[index];

  return strlen(rp_program_get_string(program, arena->marks)) ==
         (size_t)arena->columns * arena->rows;
}

/* What a layout cannot say. Each may rely on the tables before its own. */
static bool (*const further_checks[RP_N_TABLES])(const RpProgram *, int32_t) = {
  [RP_TABLE_STRING] = is_string_valid, [RP_TABLE_ALIAS] = is_alias_valid,
  [RP_TABLE_TERM] = is_term_valid,     [RP_TABLE_STEP] = is_step_valid,
  [RP_TABLE_ARENA] = is_arena_valid,
};

bool
rp_program_validate(const RpProgram *program)
{
  if (program->counts[RP_TABLE_STAGE] != 1 || program->counts[RP_TABLE_STRING] < RP_N_WORDS ||
      program->counts[RP_TABLE_STAT] < RP_N_FIXED_STATS)
    return false;
  for (int table = 0; table < RP_N_TABLES; table++) {
    const char *record = program->tables[table];

    for (int32_t i = 0; i < program->counts[table]; i++, record += layouts[table].size) {
      if (!is_record_valid(program, &layouts[table], record) ||
          (further_checks[table] != NULL && !further_checks[table](program, i)))
        return false;
    }
  }
  return true;
}
