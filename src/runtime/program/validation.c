/* What each word of a program may hold. */
#include <string.h>

#include "../base/message.h"
#include "forms.h"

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

static const RpMember *find_wrong_member(const RpProgram *program, const RpMember *members,
                                         const int32_t *words);

static bool
is_choice(const char *const *choices, int32_t word)
{
  while (word > 0 && *choices != NULL) {
    choices++;
    word--;
  }
  return word == 0 && *choices != NULL;
}

static bool
are_in_range(const RpMember *member, const int32_t *words)
{
  for (int32_t i = member->optional && words[0] == RP_NONE; i < member->n_words; i++) {
    if (words[i] < member->low || words[i] > member->high)
      return false;
  }
  return true;
}

static bool
is_member_valid(const RpProgram *program, const RpMember *member, const int32_t *words)
{
  int32_t count = program->counts[member->table];

  switch (member->kind) {
  case RP_MEMBER_CHOICE:
    return is_choice(member->choices, words[0]) || (member->optional && words[0] == RP_NONE);
  case RP_MEMBER_STRING:
  case RP_MEMBER_EXPRESSION:
  case RP_MEMBER_REFERENCE:
  case RP_MEMBER_INDEX:
    return words[0] >= (member->optional ? RP_NONE : 0) && words[0] < count;
  case RP_MEMBER_SPAN:
  case RP_MEMBER_LIST:
  case RP_MEMBER_MAP:
  case RP_MEMBER_ARGUMENTS:
    return words[0] >= 0 && words[1] >= 0 && words[1] <= count - words[0];
  case RP_MEMBER_PART:
    return find_wrong_member(program, rp_layouts[member->table].members, words) == NULL;
  default:
    return are_in_range(member, words);
  }
}

static const RpMember *
find_wrong_member(const RpProgram *program, const RpMember *members, const int32_t *words)
{
  for (const RpMember *member = members; member->key != NULL; words += member++->n_words) {
    if (!is_member_valid(program, member, words))
      return member;
  }
  return NULL;
}

/* Each of the following returns the key of a member that is wrong, or NULL. */

static const char *
check_members(const RpProgram *program, const RpMember *members, const int32_t *words)
{
  const RpMember *wrong = find_wrong_member(program, members, words);

  return wrong != NULL ? wrong->key : NULL;
}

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
  int32_t n_indices = term->op == RP_OP_STAT   ? program->counts[RP_TABLE_STAT]
                      : term->op == RP_OP_FACT ? RP_N_FACTS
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

static const char *
check_step(const RpProgram *program, int32_t index)
{
  const RpStepRecord *step = &program->steps[index];
  const RpStepKind *kind = &rp_step_kinds[step->kind];

  if (step->arguments.count != kind->n_words)
    return "arguments";
  return check_members(program, kind->arguments, rp_step_get_args(program, step));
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

/* What a layout cannot say. Each may rely on its record's layout, and on the records before it. */
static const char *(*const further_checks[RP_N_TABLES])(const RpProgram *, int32_t) = {
  [RP_TABLE_STRING] = check_string, [RP_TABLE_TERM] = check_term,   [RP_TABLE_STAT] = check_stat,
  [RP_TABLE_STEP] = check_step,     [RP_TABLE_ARENA] = check_arena, [RP_TABLE_CLIP] = check_clip,
};

static bool
has_enough_records(const RpProgram *program, RpTableId table)
{
  static const int32_t fewest[RP_N_TABLES] = {
    [RP_TABLE_STRING] = RP_N_WORDS, [RP_TABLE_STAT] = RP_N_FIXED_STATS
  };

  return rp_layouts[table].standing == RP_STANDING_SINGLE ? program->counts[table] == 1
                                                          : program->counts[table] >= fewest[table];
}

static bool
is_table_valid(const RpProgram *program, RpTableId table, RpMessage *message)
{
  const RpLayout *layout = &rp_layouts[table];

  if (!has_enough_records(program, table)) {
    rp_message_set(message, RP_DAMAGED "\"%s\" is incomplete", layout->key);
    return false;
  }
  for (int32_t i = 0; i < program->counts[table]; i++) {
    const char *key =
        check_members(program, layout->members, rp_program_get_record(program, table, i));

    if (key == NULL && further_checks[table] != NULL)
      key = further_checks[table](program, i);
    if (key != NULL) {
      rp_message_set(message, RP_DAMAGED "number %d of its %s has a wrong \"%s\"", (int)i,
                     layout->key, key);
      return false;
    }
  }
  return true;
}

RpError
rp_program_validate(const RpProgram *program, RpMessage *message)
{
  for (RpTableId table = RP_TABLE_STRING; table < RP_N_TABLES; table++) {
    if (!is_table_valid(program, table, message))
      return RP_ERROR_DAMAGED;
  }
  return RP_OK;
}
