#include "exits.h"

#include <stdlib.h>

#include "program.h"

/* There is a list for each state, then for each machine, and last one that stays empty. */
typedef struct {
  RpProgram *program;
  RpArray exits;
  RpBudget budget;
} Index;

static void
add_row(Index *index, int32_t list, int32_t row)
{
  const RpRowRecord *record = &index->program->rows[row];

  if (record->event != RP_NONE)
    (void)RP_APPEND(&index->exits, &index->budget, RpExit, list, record->event, row);
  if (record->after != RP_NONE)
    (void)RP_APPEND(&index->exits, &index->budget, RpExit, list, RP_EXIT_BY_DELAY, row);
}

static void
add_machine(Index *index, int32_t number)
{
  const RpProgram *program = index->program;
  RpMachineRecord *machine = rp_program_get_record(program, RP_TABLE_MACHINE, number);

  RP_FOR_EACH (i, machine->transitions) {
    const RpRowRecord *row = &program->rows[i];

    if (index->budget.exhausted)
      return;
    if (row->event != RP_NONE &&
        row->event < (machine->no_turn_events ? RP_WORD_DEALT : RP_N_WORDS))
      machine->words |= RP_WORD_BIT(row->event);
    if (row->from_any)
      add_row(index, program->counts[RP_TABLE_STATE] + number, i);
    RP_FOR_EACH (j, row->from) {
      if (!row->from_any || program->states[program->sources[j]].final)
        add_row(index, program->sources[j], i);
    }
  }
}

static int
compare_exits(const void *a, const void *b)
{
  const RpExit *first = a;
  const RpExit *second = b;

  if (first->list != second->list)
    return first->list - second->list;
  if (first->event != second->event)
    return first->event < second->event ? -1 : 1;
  return first->row - second->row;
}

/* A row that names a state twice leaves it once. */
static void
sort_into_lists(RpExit *exits, int32_t n_exits, RpExitList *lists)
{
  int32_t n_kept = 0;

  qsort(exits, n_exits, sizeof(RpExit), compare_exits);
  for (int32_t i = 0; i < n_exits; i++) {
    RpExitList *list = &lists[exits[i].list];

    if (list->first == NULL)
      list->first = &exits[n_kept];
    else if (compare_exits(&exits[n_kept - 1], &exits[i]) == 0)
      continue;
    else
      list->count++;
    exits[n_kept++] = exits[i];
  }
}

static void
give_out_lists(RpProgram *program, const RpExitList *lists)
{
  RpStateRecord *states = program->tables[RP_TABLE_STATE];
  const RpExitList *shared = &lists[program->counts[RP_TABLE_STATE]];

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATE]; i++) {
    states[i].own_exits = lists[i];
    states[i].shared_exits = shared[program->counts[RP_TABLE_MACHINE]];
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_MACHINE]; i++) {
    RP_FOR_EACH (j, program->machines[i].states) {
      if (!states[j].final)
        states[j].shared_exits = shared[i];
    }
  }
}

bool
rp_program_index_exits(RpProgram *program)
{
  int32_t n_lists = program->counts[RP_TABLE_STATE] + program->counts[RP_TABLE_MACHINE] + 1;
  Index index = { program, .budget = { RP_MAX_PROGRAM_BYTES } };
  RpExitList *lists = rp_budget_allocate(&index.budget, n_lists * sizeof(RpExitList));

  for (int32_t list = 0; list < n_lists; list++)
    (void)RP_APPEND(&index.exits, &index.budget, RpExit, list, INT32_MAX);
  for (int32_t i = 0; i < program->counts[RP_TABLE_MACHINE]; i++)
    add_machine(&index, i);
  program->exits = index.exits.items;
  if (!index.budget.exhausted) {
    sort_into_lists(program->exits, index.exits.end, lists);
    give_out_lists(program, lists);
  }
  free(lists);
  return !index.budget.exhausted;
}
