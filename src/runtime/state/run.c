#include "run.h"

#include <string.h>

/* The first place for a string that is free, or NULL without memory. */
static char **
find_gap(RpRun *run)
{
  RpArray *strings = &run->strings;

  while (run->first_gap < strings->end && *RP_AT(strings, char *, run->first_gap) != NULL)
    run->first_gap++;
  return run->first_gap < strings->end || RP_APPEND(strings, &run->budget, char *, NULL)
             ? RP_AT(strings, char *, run->first_gap)
             : NULL;
}

int32_t
rp_run_intern(RpRun *run, const char *text)
{
  int32_t index;
  char **place;
  char *copy;

  if (text == NULL)
    return RP_NONE;
  index = rp_name_table_find(&run->program->string_table, text);
  if (index == RP_NONE)
    index = rp_name_table_find(&run->string_table, text);
  if (index != RP_NONE)
    return index;

  place = find_gap(run);
  copy = place != NULL ? rp_budget_allocate(&run->budget, strlen(text) + 1) : NULL;
  if (copy == NULL)
    return RP_NONE;
  *place = copy;
  index = run->program->counts[RP_TABLE_STRING] + run->first_gap;
  memcpy(copy, text, strlen(text) + 1);
  rp_name_table_add(&run->string_table, copy, index, &run->budget);
  return index;
}

const RpProgram *
rp_run_get_program(const RpRun *run)
{
  return run->program;
}

int64_t
rp_run_get_seed(const RpRun *run)
{
  return run->seed;
}

RpOutcome
rp_run_get_outcome(const RpRun *run)
{
  return run->outcome;
}

int32_t
rp_run_get_ticks(const RpRun *run)
{
  return rp_clock_get_tick(&run->clock, run->last_step);
}

int32_t
rp_run_get_playhead(const RpRun *run)
{
  return run->playhead;
}

RpError
rp_run_set_language(RpRun *run, const char *tag)
{
  int32_t language = rp_program_match_language(run->program, tag);

  if (language == RP_NONE)
    return RP_ERROR_UNKNOWN;
  run->language = language;
  return RP_OK;
}

const char *
rp_run_get_language(const RpRun *run)
{
  return rp_program_get_name(run->program, RP_THING_LANGUAGE, run->language);
}
