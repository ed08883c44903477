#include "program.h"

#include <stdlib.h>

#include "../base/message.h"
#include "forms.h"
#include "needs.h"
#include "survey.h"

/* How wide a label may be, in sizes of its font. */
#define LABEL_WIDTH 30

static const RpMeaning no_meaning = {
  { RP_NONE, RP_NONE, RP_NONE, RP_NONE, RP_NONE }, RP_NONE, RP_NONE, RP_NONE, RP_NONE
};

static int32_t
get_name_string(const RpProgram *program, RpThing thing, int32_t index)
{
  return *(const int32_t *)rp_program_get_record(program, rp_thing_get_table(thing), index);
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
  for (int32_t i = 0; i < program->counts[RP_TABLE_ALIAS]; i++) {
    const RpAliasRecord *alias = &program->ids[i];

    if (alias->move != RP_NONE)
      meanings[alias->id].things[RP_THING_MOVE] = alias->move;
    if (alias->character != RP_NONE)
      meanings[alias->id].things[RP_THING_CHARACTER] = alias->character;
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_STAT]; i++)
    meanings[program->stats[i]].stat = i;
  for (int32_t i = 0; i < program->counts[RP_TABLE_PHRASE]; i++)
    meanings[program->phrases[i].name].phrase = i;
  return !budget.exhausted;
}

static void
index_statuses(RpProgram *program)
{
  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    const RpStatusRecord *status = &program->statuses[i];

    program->meanings[program->stats[status->stat]].status = i;
    program->has_guards |= status->absorb_stat != RP_NONE || status->ends_when_hit;
    program->has_restraints |=
        status->skips || status->bars.count > 0 || status->target != RP_LURE_NONE;
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_MODIFIER]; i++)
    program->meanings[program->stats[program->modifiers[i].stat]].base = program->modifiers[i].base;
  for (int32_t i = 0; i < program->counts[RP_TABLE_TRIGGER]; i++) {
    if (program->triggers[i].event < RP_N_WORDS)
      program->trigger_words |= RP_WORD_BIT(program->triggers[i].event);
  }
}

static bool
prepare_expressions(RpProgram *program)
{
  int32_t n_terms = program->counts[RP_TABLE_TERM];
  RpTermRecord *terms = program->tables[RP_TABLE_TERM];
  int32_t last_fraction = RP_NONE;

  for (int32_t i = 0; i < n_terms; i++) {
    last_fraction = terms[i].op == RP_OP_FRACTION ? i : last_fraction;
    terms[i].has_fraction = last_fraction > i - terms[i].size;
  }
  program->stat_tests = calloc(n_terms + 1, sizeof(RpStatTest));
  for (int32_t i = 0; i < n_terms && program->stat_tests != NULL; i++)
    program->stat_tests[i] = rp_stat_test_from_term(&program->terms[i]);
  return program->stat_tests != NULL;
}

static RpError
load(RpProgram *program, const void *bytes, size_t size, RpMessage *message)
{
  RpError error = RP_ERROR_NO_MEMORY;

  if (size < RP_MAX_PROGRAM_BYTES)
    error = rp_program_is_binary(bytes, size)
                ? rp_program_read_binary(program, bytes, size, message)
                : rp_program_read_json(program, bytes, size, message);
  if (error == RP_OK)
    error = rp_program_validate(program, message);
  if (error != RP_OK)
    return error;
  if (!index_names(program))
    return RP_ERROR_NO_MEMORY;
  index_statuses(program);
  return rp_program_index_links(program) && rp_program_survey(program) &&
                 rp_program_index_exits(program) && rp_program_find_reaches(program) &&
                 prepare_expressions(program) && rp_program_find_needs(program)
             ? RP_OK
             : RP_ERROR_NO_MEMORY;
}

/* The earliest version in which every struct has the size and the offsets that it has now. */
#define RP_OLDEST_API_VERSION 2

static RpError
check_version(int32_t api_version, RpMessage *message)
{
  if (api_version >= RP_OLDEST_API_VERSION && api_version <= RP_API_VERSION)
    return RP_OK;
  rp_message_set(message,
                 "the game was compiled for API version %d, and this libriposte has %d: %s",
                 (int)api_version, RP_API_VERSION,
                 api_version > RP_API_VERSION ? "update the library" : "compile the game again");
  return RP_ERROR_VERSION;
}

RpProgram *
rp_program_open(int32_t api_version, const void *bytes, size_t size, RpError *error,
                RpMessage *message)
{
  RpProgram *program = NULL;
  RpError result = check_version(api_version, message);

  if (result == RP_OK) {
    program = calloc(1, sizeof(RpProgram));
    result = program != NULL ? load(program, bytes, size, message) : RP_ERROR_NO_MEMORY;
    if (result == RP_OK || result == RP_ERROR_NO_MEMORY)
      rp_message_set(message, "%s", rp_error_describe(result));
    if (result == RP_ERROR_NO_MEMORY && !rp_program_is_binary(bytes, size))
      rp_message_add(message, ": loading may take up to 1 GiB, and program.bin needs far less");
  }
  if (error != NULL)
    *error = result;
  if (result == RP_OK)
    return program;
  rp_program_free(program);
  return NULL;
}

/* Version 1 states no version: a game that was compiled with it calls a function of this name. It
 * gets an error to show, where it would otherwise fail to link. */
#undef rp_program_load
RP_API RpProgram *rp_program_load(const void *bytes, size_t size, RpError *error);

RpProgram *
rp_program_load(const void *bytes, size_t size, RpError *error)
{
  return rp_program_open(1, bytes, size, error, NULL);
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
  free(program->sounds);
  free(program->common_needs);
  free(program->exits);
  free(program->links);
  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    free(program->tables[table]);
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
                                                 RP_TABLE_ARENA, RP_TABLE_LANGUAGE };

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

bool
rp_program_lists_name(const RpProgram *program, RpSlice names, int32_t name)
{
  RP_FOR_EACH (i, names) {
    if (program->names[i] == name)
      return true;
  }
  return false;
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
rp_program_count_pictures(const RpProgram *program)
{
  return program->counts[RP_TABLE_PICTURE];
}

const char *
rp_program_get_wording(const RpProgram *program, int32_t phrase, int32_t language)
{
  const RpPhraseRecord *record = phrase != RP_NONE ? &program->phrases[phrase] : NULL;

  if (record == NULL)
    return NULL;
  return rp_program_get_string(program, language >= 0 && language < record->wordings.count
                                            ? program->wordings[record->wordings.first + language]
                                            : record->name);
}

const RpFontRecord *
rp_program_get_font(const RpProgram *program, int32_t font, int32_t language)
{
  bool has_language = language >= 0 && language < program->counts[RP_TABLE_LANGUAGE];

  if (font == RP_NONE || !has_language || language >= program->counts[RP_TABLE_FONT] - font)
    return NULL;
  return &program->fonts[font + language];
}

int32_t
rp_program_match_language(const RpProgram *program, const char *tag)
{
  int32_t best = RP_NONE, most = 0;

  for (int32_t i = 0; tag != NULL && i < program->counts[RP_TABLE_LANGUAGE]; i++) {
    int32_t match = rp_language_match(rp_program_get_string(program, program->languages[i]), tag);

    if (match > most) {
      most = match;
      best = i;
    }
  }
  return best;
}

RpLabel
rp_font_get_label(const RpFontRecord *font, const char *text, int32_t density)
{
  return (RpLabel){ text, font->size * density / 100, font->outline * density / 100,
                    LABEL_WIDTH * font->size * density / 100, 1 };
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
    .kind = record->kind,
    .density = record->density,
    .frame_left = record->frame_corner.x,
    .frame_top = record->frame_corner.y,
    .frame_width = record->frame_size.x,
    .frame_height = record->frame_size.y,
    .is_pose = record->skeleton != RP_NONE,
    .is_part = record->is_part,
  };
  if (record->font != RP_NONE) {
    const RpFontRecord *font = &program->fonts[record->font];

    picture->label = rp_font_get_label(font, picture->clip, 100);
    picture->font = rp_program_get_string(program, font->name);
    picture->language = rp_program_get_name(program, RP_THING_LANGUAGE, font->language);
  }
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

int32_t
rp_program_count_sounds(const RpProgram *program)
{
  return program->n_sounds;
}

const char *
rp_program_get_sound(const RpProgram *program, int32_t sound)
{
  if (sound < 0 || sound >= program->n_sounds)
    return NULL;
  return rp_program_get_string(program, program->sounds[sound]);
}
