/* Compiling machines. Each state gets the rows that leave it, in the table's order. */
#include "compile/compiler.h"

typedef struct {
  RpCompiler *compiler;
  RpNode *states;
  int first_state;
  GPtrArray *rows_by_state; /* arrays of RpLinkRecord */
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
link_from_any(const Machine *machine, RpLinkRecord link)
{
  for (guint i = 0; i < machine->rows_by_state->len; i++) {
    if (!rp_node_get_bool(rp_node_get_nth(machine->states, i), "final"))
      g_array_append_val(machine->rows_by_state->pdata[i], link);
  }
}

static void
link_from(const Machine *machine, RpNode *from, const char *path, RpLinkRecord link)
{
  if (rp_node_count_values(from) == 0 && link.index != RP_NONE)
    link_from_any(machine, link);
  for (guint i = 0; i < rp_node_count_values(from); i++) {
    const char *name = rp_node_as_text(rp_node_get_value(from, i));
    gboolean is_any = g_strcmp0(name, RP_ANY_STATE) == 0;
    int position = is_any ? RP_NONE : find_state(machine, name, path, "from");

    if (link.index != RP_NONE && is_any)
      link_from_any(machine, link);
    else if (link.index != RP_NONE && position != RP_NONE)
      g_array_append_val(machine->rows_by_state->pdata[position], link);
  }
}

static void
compile_row(Machine *machine, RpNode *node, const char *path)
{
  RpCompiler *compiler = machine->compiler;
  int to = find_state(machine, rp_node_get_text(node, "to"), path, "to");
  RpLinkRecord link = { rp_compile_string(compiler, rp_node_get_text(node, "event")), RP_NONE };
  RpRowRecord row = { machine->first_state + to };

  rp_compiler_require(compiler, node, path);
  row.when = rp_compile_expression(compiler, node, path, "when");
  row.after = rp_compile_expression(compiler, node, path, "after");
  if (link.name == RP_NONE && row.after == RP_NONE)
    rp_compiler_fail(compiler, "missing-value", path, "event",
                     _("A transition needs an event or a delay"));
  if (link.name >= 0 && link.name < RP_N_WORDS)
    machine->record.words |= 1U << link.name;
  if (to != RP_NONE) {
    link.index = rp_compiler_add(compiler, RP_TABLE_ROW, &row);
    g_ptr_array_add(compiler->row_paths, g_strdup(path));
  }
  link_from(machine, rp_node_get(node, "from"), path, link);
}

/* Adds those of @links whose rows have a delay. */
static RpSlice
add_delays(RpCompiler *compiler, const GArray *links)
{
  RpSlice delays = rp_compiler_open_slice(compiler, RP_TABLE_ROW_LINK);

  for (guint i = 0; i < links->len; i++) {
    const RpLinkRecord *link = &g_array_index(links, RpLinkRecord, i);

    if (RP_RECORD(compiler, RP_TABLE_ROW, RpRowRecord, link->index)->after != RP_NONE) {
      rp_compiler_add(compiler, RP_TABLE_ROW_LINK, link);
      delays.count++;
    }
  }
  return delays;
}

static void
compile_state(const Machine *machine, guint position, const char *machine_path)
{
  RpCompiler *compiler = machine->compiler;
  RpNode *node = rp_node_get_nth(machine->states, position);
  const char *name = rp_node_get_key(machine->states, position);
  g_autofree char *path = rp_path_join(machine_path, "states", name, NULL);
  const GArray *links = machine->rows_by_state->pdata[position];
  RpStateRecord state = { rp_compile_string(compiler, name), rp_node_get_bool(node, "final") };

  state.enter = rp_compile_steps(compiler, node, path, "enter");
  state.exit = rp_compile_steps(compiler, node, path, "exit");
  state.rows = rp_compiler_add_all(compiler, RP_TABLE_ROW_LINK, links);
  state.delays = add_delays(compiler, links);
  rp_compiler_add(compiler, RP_TABLE_STATE, &state);
}

static void
compile_machine(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  g_autoptr(GPtrArray) rows_by_state =
      g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autofree char *rows_path = rp_path_join(path, "transitions", NULL);
  RpNode *rows = rp_node_get(node, "transitions");
  Machine machine = { compiler, rp_node_get(node, "states"),
                      rp_compiler_open_slice(compiler, RP_TABLE_STATE).first, rows_by_state };
  guint n_states = rp_node_get_length(machine.states);
  int initial = find_state(&machine, rp_node_get_text(node, "initial"), path, "initial");

  machine.record.initial = n_states > 0 ? machine.first_state + MAX(initial, 0) : RP_NONE;
  machine.record.variables = rp_compile_stats(compiler, rp_node_get(node, "variables"));
  for (guint i = 0; i < n_states; i++)
    g_ptr_array_add(rows_by_state, g_array_new(FALSE, FALSE, sizeof(RpLinkRecord)));
  for (guint i = 0; i < rp_node_get_length(rows); i++) {
    g_autofree char *row_path = rp_path_index(rows_path, i);

    compile_row(&machine, rp_node_get_nth(rows, i), row_path);
  }
  for (guint i = 0; i < n_states; i++)
    compile_state(&machine, i, path);
  *RP_RECORD(compiler, RP_TABLE_MACHINE, RpMachineRecord, index) = machine.record;
}

const RpSection rp_machines = { "machines", RP_TABLE_MACHINE, compile_machine, RP_NAMES_MACHINE };
