/* Compiling machines. */
#include "compile/compiler.h"
#include "model/fields/machine-defaults.h"

typedef struct {
  RpCompiler *compiler;
  RpNode *states;
  RpMachineRecord record;
} Machine;

/* The position among the machine's states of the one called @name, or RP_NONE. */
static int
find_state(const Machine *machine, const char *name, const char *path, const char *key)
{
  int position = rp_node_find_key(machine->states, name);

  if (position < 0 && name != NULL)
    rp_compiler_fail_reference(machine->compiler, RP_NAMES_STATE, name, path, key);
  return position;
}

static void
compile_sources(const Machine *machine, RpNode *transition, const char *path, RpRowRecord *row)
{
  row->from = rp_compiler_open_slice(machine->compiler, RP_TABLE_SOURCE);
  for (guint i = 0; i < rp_transition_count_sources(transition); i++) {
    const char *name = rp_transition_get_source(transition, i);
    int position = find_state(machine, name, path, "from");

    row->from_any |= name == NULL;
    if (position != RP_NONE) {
      rp_compiler_add(machine->compiler, RP_TABLE_SOURCE,
                      &(int){ machine->record.states.first + position });
      row->from.count++;
    }
  }
}

static void
compile_row(Machine *machine, RpNode *node, const char *path)
{
  RpCompiler *compiler = machine->compiler;
  int to = find_state(machine, rp_node_get_text(node, "to"), path, "to");
  RpRowRecord row = { .event = rp_compile_string(compiler, rp_node_get_text(node, "event")),
                      .to = machine->record.states.first + to };

  rp_compiler_require(compiler, node, path);
  row.when = rp_compile_expression(compiler, node, path, "when");
  row.after = rp_compile_expression(compiler, node, path, "after");
  if (row.event == RP_NONE && row.after == RP_NONE)
    rp_compiler_fail(compiler, "missing-value", path, "event",
                     _("A transition needs an event or a delay"));
  compile_sources(machine, node, path, &row);
  if (to != RP_NONE) {
    rp_compiler_add(compiler, RP_TABLE_ROW, &row);
    g_ptr_array_add(compiler->row_paths, g_strdup(path));
    machine->record.transitions.count++;
  }
}

static void
compile_state(const Machine *machine, guint position, const char *machine_path)
{
  RpCompiler *compiler = machine->compiler;
  RpNode *node = rp_node_get_nth(machine->states, position);
  const char *name = rp_node_get_key(machine->states, position);
  g_autofree char *path = rp_path_join(machine_path, "states", name, NULL);
  RpStateRecord state = { .name = rp_compile_string(compiler, name),
                          .final = rp_node_get_bool(node, "final") };

  rp_wording_add_steps(compiler->wording, name, rp_node_get(node, "enter"));
  rp_wording_add_steps(compiler->wording, name, rp_node_get(node, "exit"));
  state.enter = rp_compile_steps(compiler, node, path, "enter");
  state.exit = rp_compile_steps(compiler, node, path, "exit");
  rp_compiler_add(compiler, RP_TABLE_STATE, &state);
}

static void
compile_machine(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  g_autofree char *rows_path = rp_path_join(path, "transitions", NULL);
  RpNode *rows = rp_node_get(node, "transitions");
  Machine machine = { compiler,
                      rp_node_get(node, "states"),
                      { .name = rp_compile_string(compiler, name),
                        .no_turn_events = rp_node_get_bool(node, "no_turn_events"),
                        .states = rp_compiler_open_slice(compiler, RP_TABLE_STATE),
                        .transitions = rp_compiler_open_slice(compiler, RP_TABLE_ROW) } };
  RpSlice *states = &machine.record.states;
  int initial = rp_machine_find_initial(node);

  /* This reports a name that no state has. */
  find_state(&machine, rp_node_get_text(node, "initial"), path, "initial");
  states->count = (int)rp_node_get_length(machine.states);
  machine.record.initial = initial >= 0 ? states->first + initial : RP_NONE;
  machine.record.variables = rp_compile_stats(compiler, rp_node_get(node, "variables"));
  for (guint i = 0; i < rp_node_get_length(rows); i++) {
    g_autofree char *row_path = rp_path_index(rows_path, i);

    compile_row(&machine, rp_node_get_nth(rows, i), row_path);
  }
  for (int i = 0; i < states->count; i++)
    compile_state(&machine, i, path);
  *RP_RECORD(compiler, RP_TABLE_MACHINE, RpMachineRecord, index) = machine.record;
}

const RpSection rp_machines = { "machines", RP_TABLE_MACHINE, compile_machine, RP_NAMES_MACHINE };
