/* What each word of a program may hold. */
#include <string.h>

#include "../base/message.h"
#include "forms.h"
#include "skeleton-checks.h"

RpError
rp_program_check_format(int64_t format, const char *writer, RpMessage *message)
{
  bool is_older = format < RP_PROGRAM_FORMAT;

  if (format == RP_PROGRAM_FORMAT)
    return RP_OK;
  if (format < 1) {
    rp_message_set(message, RP_DAMAGED "there is no format %lld", (long long)format);
    return RP_ERROR_DAMAGED;
  }
  rp_message_set(message, "%s wrote the program in format %lld, and this libriposte reads %d: %s",
                 writer != NULL ? writer : "another Riposte", (long long)format, RP_PROGRAM_FORMAT,
                 is_older ? "export it again" : "update the library");
  return is_older ? RP_ERROR_OLDER : RP_ERROR_NEWER;
}

/* The same place in @count records. A battle may have 100,000 commands, so each member is checked
 * down a whole table at once. */
typedef struct {
  const int32_t *words; /* in the first record */
  size_t stride;
  int32_t count;
} Column;

static int32_t count_valid_records(const RpProgram *program, const RpMember *members, Column column,
                                   const char **wrong_key);

/* Of a member that is absent, the words after the first are 0. */
static bool
is_absent(const RpMember *member, const int32_t *words, int32_t word)
{
  return member->optional && words[0] == RP_NONE && (word == 0 || words[word] == 0);
}

/* Each of these returns how many records come before the first that is wrong. */

static int32_t
count_in_range(const RpMember *member, Column column, int32_t low, int32_t high)
{
  for (int32_t word = 0; word < member->n_words; word++) {
    for (int32_t i = 0; i < column.count; i++) {
      int32_t value = column.words[i * column.stride + word];

      if ((value < low || value > high) &&
          !is_absent(member, &column.words[i * column.stride], word))
        column.count = i;
    }
  }
  return column.count;
}

static int32_t
count_slices(Column column, int32_t n_records)
{
  for (int32_t i = 0; i < column.count; i++) {
    const int32_t *slice = column.words + i * column.stride;

    if (slice[0] < 0 || slice[1] < 0 || slice[1] > n_records - slice[0])
      return i;
  }
  return column.count;
}

static int32_t
count_valid(const RpProgram *program, const RpMember *member, Column column)
{
  int32_t n_choices = 0;
  const char *key;

  switch (member->kind) {
  case RP_MEMBER_CHOICE:
    while (member->choices[n_choices] != NULL)
      n_choices++;
    return count_in_range(member, column, 0, n_choices - 1);
  case RP_MEMBER_STRING:
  case RP_MEMBER_EXPRESSION:
  case RP_MEMBER_REFERENCE:
  case RP_MEMBER_INDEX:
    return count_in_range(member, column, 0, program->counts[member->table] - 1);
  case RP_MEMBER_SPAN:
  case RP_MEMBER_LIST:
  case RP_MEMBER_MAP:
  case RP_MEMBER_ARGUMENTS:
    return count_slices(column, program->counts[member->table]);
  case RP_MEMBER_PART:
    return count_valid_records(program, rp_layouts[member->table].members, column, &key);
  default:
    return count_in_range(member, column, member->low, member->high);
  }
}

/* @wrong_key is that of the first wrong member of that record, or NULL if all are valid. */
static int32_t
count_valid_records(const RpProgram *program, const RpMember *members, Column column,
                    const char **wrong_key)
{
  *wrong_key = NULL;
  for (const RpMember *member = members; member->key != NULL && column.count > 0; member++) {
    int32_t n_valid = count_valid(program, member, column);

    if (n_valid < column.count)
      *wrong_key = member->key;
    column.count = n_valid;
    column.words += member->n_words;
  }
  return column.count;
}

/* Each of the following returns the key of a member that is wrong, or NULL. */

static const char *
check_string(const RpProgram *program, int32_t index)
{
  int32_t size = program->counts[RP_TABLE_TEXT] * RP_WORD_SIZE;

  return program->strings[index] >= 0 && program->strings[index] < size &&
                 program->text[size - 1] == '\0'
             ? NULL
             : "offset";
}

/* The sizes make the terms a tree, which bounds the depth and the time of evaluating them. */
static const char *
check_term(const RpProgram *program, int32_t index)
{
  const RpTermRecord *term = &program->terms[index];
  int32_t n_indices = term->op == RP_OP_STAT     ? program->counts[RP_TABLE_STAT]
                      : term->op == RP_OP_FACT   ? RP_N_FACTS
                      : term->op == RP_OP_BATTLE ? RP_N_PROGRESSES
                      : term->op == RP_OP_SHOWN  ? RP_N_SHOWN
                                                 : RP_N_ASKS;
  int32_t size = 1;

  for (int i = 0; i < rp_op_count_operands(term->op); i++) {
    if (size > index)
      return "size";
    size += program->terms[index - size].size;
  }
  if (term->size != size)
    return "size";
  return term->index >= 0 && term->index < n_indices ? NULL : "index";
}

static const char *
check_stat(const RpProgram *program, int32_t index)
{
  return index >= RP_N_FIXED_STATS || program->stats[index] == index ? NULL : "name";
}

static bool
is_health(int32_t stat)
{
  return stat == RP_STAT_HP || stat == RP_STAT_MAX_HP;
}

static const char *
check_status(const RpProgram *program, int32_t index)
{
  const RpStatusRecord *status = &program->statuses[index];

  return is_health(status->stat) || is_health(status->turns_stat) ||
                 is_health(status->absorb_stat) || is_health(status->giver_stat)
             ? "stat"
             : NULL;
}

static const char *
check_modifier(const RpProgram *program, int32_t index)
{
  const RpModifierRecord *modifier = &program->modifiers[index];

  return modifier->stat == RP_STAT_HP || is_health(modifier->base) ? "stat" : NULL;
}

static const char *
check_step(const RpProgram *program, int32_t index)
{
  const RpStepRecord *step = &program->steps[index];
  const RpStepKind *kind = &rp_step_kinds[step->kind];
  const char *key;

  if (step->arguments.count != kind->n_words)
    return "arguments";
  count_valid_records(program, kind->arguments, (Column){ rp_step_get_args(program, step), 0, 1 },
                      &key);
  return key;
}

static const char *
check_arena(const RpProgram *program, int32_t index)
{
  const RpArenaRecord *arena = &program->arenas[index];
  size_t n_marks = strlen(rp_program_get_string(program, arena->marks));

  return n_marks == (size_t)arena->columns * arena->rows ? NULL : "marks";
}

static const char *
check_clip(const RpProgram *program, int32_t index)
{
  return program->clips[index].frames.count > 0 ? NULL : "frames";
}

static const char *
check_picture(const RpProgram *program, int32_t index)
{
  const RpPictureRecord *picture = &program->pictures[index];

  return picture->skeleton == RP_NONE ||
                 (picture->animation != RP_NONE &&
                  picture->animation < program->skeletons[picture->skeleton].animations.count)
             ? NULL
             : "animation";
}

static const char *
check_emitter(const RpProgram *program, int32_t index)
{
  RpVaried life = program->emitters[index].life;

  return life.value >= 0 ? NULL : "life";
}

/* What a layout cannot say. Each may rely on its record's layout, and on the records before it. */
static const char *(*const further_checks[RP_N_TABLES])(const RpProgram *, int32_t) = {
  [RP_TABLE_STRING] = check_string,     [RP_TABLE_TERM] = check_term,
  [RP_TABLE_STAT] = check_stat,         [RP_TABLE_STEP] = check_step,
  [RP_TABLE_ARENA] = check_arena,       [RP_TABLE_CLIP] = check_clip,
  [RP_TABLE_EMITTER] = check_emitter,   [RP_TABLE_STATUS] = check_status,
  [RP_TABLE_MODIFIER] = check_modifier, [RP_TABLE_PICTURE] = check_picture,
};

static bool
has_enough_records(const RpProgram *program, RpTableId table)
{
  static const int32_t fewest[RP_N_TABLES] = { [RP_TABLE_STRING] = RP_N_WORDS,
                                               [RP_TABLE_STAT] = RP_N_FIXED_STATS,
                                               [RP_TABLE_STOCK] = RP_N_STOCK_SHAPES,
                                               [RP_TABLE_LANGUAGE] = 1 };

  return rp_layouts[table].standing == RP_STANDING_SINGLE ? program->counts[table] == 1
                                                          : program->counts[table] >= fewest[table];
}

static void
tell_wrong(RpMessage *message, RpTableId table, int32_t index, const char *key)
{
  rp_message_set(message, RP_DAMAGED "number %d of its %s has a wrong \"%s\"", (int)index,
                 rp_layouts[table].key, key);
}

static bool
is_table_valid(const RpProgram *program, RpTableId table, RpMessage *message)
{
  const RpLayout *layout = &rp_layouts[table];
  Column all = { program->tables[table], layout->size / RP_WORD_SIZE, program->counts[table] };
  const char *key;
  int32_t index;

  if (!has_enough_records(program, table)) {
    rp_message_set(message, RP_DAMAGED "\"%s\" is incomplete", layout->key);
    return false;
  }
  index = count_valid_records(program, layout->members, all, &key);
  for (int32_t i = 0; i < index && further_checks[table] != NULL; i++) {
    const char *further = further_checks[table](program, i);

    if (further != NULL) {
      key = further;
      index = i;
    }
  }
  if (key != NULL)
    tell_wrong(message, table, index, key);
  return key == NULL;
}

RpError
rp_program_validate(const RpProgram *program, RpMessage *message)
{
  const char *key;
  int32_t index;

  for (RpTableId table = RP_TABLE_STRING; table < RP_N_TABLES; table++) {
    if (!is_table_valid(program, table, message))
      return RP_ERROR_DAMAGED;
  }
  key = rp_program_check_skeletons(program, &index);
  if (key != NULL)
    tell_wrong(message, RP_TABLE_SKELETON, index, key);
  return key == NULL ? RP_OK : RP_ERROR_DAMAGED;
}
