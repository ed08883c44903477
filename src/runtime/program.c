#include "program.h"

#include <stdlib.h>
#include <string.h>

#include "program/survey.h"

#include "message.h"
#include "version.h"

#define WORD_SIZE 4
#define HEADER_WORDS (2 + RP_N_TABLES)
#define MAX_SIZE ((size_t)1 << 30)

static const RpMeaning no_meaning = { { RP_NONE, RP_NONE, RP_NONE, RP_NONE }, RP_NONE };

static uint32_t
read_word(const unsigned char *bytes, size_t index)
{
  const unsigned char *b = bytes + index * WORD_SIZE;

  return b[0] | b[1] << 8 | b[2] << 16 | (uint32_t)b[3] << 24;
}

static RpStatus
check_header(const unsigned char *bytes, size_t size)
{
  if (size < 2 * (size_t)WORD_SIZE || read_word(bytes, 0) != RP_PROGRAM_MAGIC)
    return RP_ERROR_DAMAGED;
  if (read_word(bytes, 1) != RP_PROGRAM_VERSION)
    return read_word(bytes, 1) > RP_PROGRAM_VERSION ? RP_ERROR_NEWER : RP_ERROR_DAMAGED;
  return size % WORD_SIZE == 0 && size / WORD_SIZE >= HEADER_WORDS && size <= MAX_SIZE
             ? RP_OK
             : RP_ERROR_DAMAGED;
}

/* Points each table into the words. Fails unless they fill those exactly. */
static bool
locate_tables(RpProgram *program, size_t n_words)
{
  size_t offset = HEADER_WORDS;

  for (int table = 0; table < RP_N_TABLES; table++) {
    size_t record_words = rp_table_get_record_size(table) / WORD_SIZE;
    uint32_t count = program->words[2 + table];

    if (count > (n_words - offset) / record_words)
      return false;
    program->tables[table] = program->words + offset;
    program->counts[table] = (int32_t)count;
    offset += count * record_words;
  }
  return offset == n_words;
}

static int32_t
get_name_string(const RpProgram *program, RpThing thing, int32_t index)
{
  RpTableId table = rp_thing_get_table(thing);

  return *(const int32_t *)((const char *)program->tables[table] +
                            index * rp_table_get_record_size(table));
}

static bool
index_names(RpProgram *program)
{
  RpBudget budget = { SIZE_MAX };
  RpMeaning *meanings = calloc(program->counts[RP_TABLE_STRING], sizeof(RpMeaning));

  program->meanings = meanings;
  if (meanings == NULL)
    return false;
  for (int32_t i = 0; i < program->counts[RP_TABLE_STRING]; i++) {
    meanings[i] = no_meaning;
    rp_name_table_add(&program->string_table, rp_program_get_string(program, i), i, &budget);
  }
  for (int thing = 0; thing < RP_N_THINGS; thing++) {
    for (int32_t i = 0; i < rp_program_count(program, thing); i++)
      meanings[get_name_string(program, thing, i)].things[thing] = i;
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_ALIAS]; i++)
    meanings[program->aliases[i].name].things[program->aliases[i].thing] =
        program->aliases[i].index;
  for (int32_t i = 0; i < program->counts[RP_TABLE_STAT]; i++)
    meanings[program->stats[i]].stat = i;
  return !budget.exhausted;
}

static bool
prepare_conditions(RpProgram *program)
{
  int32_t n_terms = program->counts[RP_TABLE_TERM];

  program->stat_tests = calloc(n_terms + 1, sizeof(RpStatTest));
  for (int32_t i = 0; i < n_terms && program->stat_tests != NULL; i++)
    program->stat_tests[i] = rp_stat_test_from_term(&program->terms[i]);
  return program->stat_tests != NULL;
}

static RpStatus
load(RpProgram *program, const unsigned char *bytes, size_t size)
{
  RpStatus status = check_header(bytes, size);

  if (status != RP_OK)
    return status;
  program->words = calloc(size / WORD_SIZE, WORD_SIZE);
  if (program->words == NULL)
    return RP_ERROR_NO_MEMORY;
  for (size_t i = 0; i < size / WORD_SIZE; i++)
    program->words[i] = read_word(bytes, i);
  if (!locate_tables(program, size / WORD_SIZE))
    return RP_ERROR_DAMAGED;
  /* Text has no byte order. */
  memcpy(program->words + HEADER_WORDS, bytes + (size_t)HEADER_WORDS * WORD_SIZE,
         (size_t)program->counts[RP_TABLE_TEXT] * WORD_SIZE);
  if (!rp_program_validate(program))
    return RP_ERROR_DAMAGED;
  return index_names(program) && rp_program_survey(program) && rp_program_find_reaches(program) &&
                 prepare_conditions(program)
             ? RP_OK
             : RP_ERROR_NO_MEMORY;
}

RpProgram *
rp_program_open(int32_t api_version, const void *bytes, size_t size, RpStatus *status,
                RpMessage *message)
{
  RpProgram *program = NULL;
  RpStatus result = rp_version_check(api_version, message);

  if (result == RP_OK) {
    program = calloc(1, sizeof(RpProgram));
    result = program != NULL ? load(program, bytes, size) : RP_ERROR_NO_MEMORY;
    rp_message_set(message, "%s", rp_status_describe(result));
  }
  if (status != NULL)
    *status = result;
  if (result == RP_OK)
    return program;
  rp_program_free(program);
  return NULL;
}

void
rp_program_free(RpProgram *program)
{
  if (program == NULL)
    return;
  rp_name_table_clear(&program->string_table);
  free(program->meanings);
  free(program->stat_tests);
  free(program->step_reaches);
  free(program->move_reaches);
  free(program->words);
  free(program);
}

int32_t
rp_program_get_width(const RpProgram *program)
{
  return program->stage->width;
}

int32_t
rp_program_get_height(const RpProgram *program)
{
  return program->stage->height;
}

RpTableId
rp_thing_get_table(RpThing thing)
{
  static const RpTableId tables[RP_N_THINGS] = { RP_TABLE_BATTLE, RP_TABLE_CHARACTER, RP_TABLE_MOVE,
                                                 RP_TABLE_ARENA };

  return tables[thing];
}

int32_t
rp_program_count(const RpProgram *program, RpThing thing)
{
  return (unsigned)thing < RP_N_THINGS ? program->counts[rp_thing_get_table(thing)] : 0;
}

const char *
rp_program_get_name(const RpProgram *program, RpThing thing, int32_t index)
{
  if (index < 0 || index >= rp_program_count(program, thing))
    return NULL;
  return rp_program_get_string(program, get_name_string(program, thing, index));
}

const RpMeaning *
rp_program_get_meaning(const RpProgram *program, int32_t string)
{
  return string >= 0 && string < program->counts[RP_TABLE_STRING] ? &program->meanings[string]
                                                                  : &no_meaning;
}

int32_t
rp_program_find(const RpProgram *program, RpThing thing, const char *name)
{
  if ((unsigned)thing >= RP_N_THINGS)
    return RP_NONE;
  return rp_program_get_meaning(program, rp_name_table_find(&program->string_table, name))
      ->things[thing];
}

int32_t
rp_step_find_reference(const RpProgram *program, const RpStepRecord *step, RpTableId table)
{
  const int32_t *word = rp_step_get_args(program, step);

  for (const RpMember *member = rp_step_kinds[step->kind].arguments; member->key != NULL;
       word += member++->n_words) {
    if (member->kind == RP_MEMBER_REFERENCE && member->table == (int32_t)table)
      return *word;
  }
  return RP_NONE;
}

int32_t
rp_links_follow(const RpLinkRecord *links, RpSlice slice, int32_t name)
{
  RP_FOR_EACH (i, slice) {
    if (links[i].name == name)
      return links[i].index;
  }
  return RP_NONE;
}

int32_t
rp_program_count_pictures(const RpProgram *program)
{
  return program->counts[RP_TABLE_PICTURE];
}

bool
rp_program_get_picture(const RpProgram *program, int32_t index, RpPicture *picture)
{
  const RpPictureRecord *record;

  if (index < 0 || index >= rp_program_count_pictures(program))
    return false;
  record = &program->pictures[index];
  *picture = (RpPicture){
    .sprite = rp_program_get_string(program, record->sprite),
    .clip = rp_program_get_string(program, record->clip),
    .frame = record->frame,
    .direction = record->direction,
    .page = rp_program_get_page(program, record->page),
    .x = record->x,
    .y = record->y,
    .width = record->width,
    .height = record->height,
    .left = record->left,
    .top = record->top,
    .page_width = record->page != RP_NONE ? program->pages[record->page].width : 0,
    .page_height = record->page != RP_NONE ? program->pages[record->page].height : 0,
  };
  return true;
}

int32_t
rp_program_count_pages(const RpProgram *program)
{
  return program->counts[RP_TABLE_PAGE];
}

const char *
rp_program_get_page(const RpProgram *program, int32_t page)
{
  if (page < 0 || page >= rp_program_count_pages(program))
    return NULL;
  return rp_program_get_string(program, program->pages[page].file);
}
