#include "import/reports/report.h"

#include <glib/gi18n.h>

#include "compile/generated-command.h"
#include "compile/ids.h"
#include "compile/mappings.h"
#include "import/data-file.h"
#include "model/editing/edits.h"
#include "model/json/json.h"
#include "model/tree/children.h"
#include "runtime/reports/report.h"

struct RpReport {
  GBytes *text;      /* as JSON */
  RpDataFile *table; /* that it was made from; NULL if it came as JSON */
  RpJsonTree tree;
  GFile *file; /* may be NULL */
};

/* ---- Parsing ---- */

static gboolean
parse_json(RpReport *report)
{
  gsize size;
  const char *text = g_bytes_get_data(report->text, &size);

  rp_json_tree_clear(&report->tree);
  return size > 0 && rp_json_tree_read(&report->tree, text, size, TRUE) &&
         report->tree.root[1].type >= RP_JSON_ARRAY;
}

/* This also finds the words for what is wrong with a text that was meant as JSON. */
static gboolean
parse_table(RpReport *report, GError **error)
{
  char *json;

  report->table = rp_data_file_new(report->text, NULL, NULL, error);
  if (report->table == NULL)
    return FALSE;
  json = rp_json_format_line(rp_data_file_get_root(report->table));
  g_bytes_unref(report->text);
  report->text = g_bytes_new_take(json, strlen(json));
  return parse_json(report) || rp_input_fail(error, _("This is no battle report"));
}

RpReport *
rp_report_parse(GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr(RpReport) report = g_atomic_rc_box_new0(RpReport);

  report->text = rp_data_decode(bytes, encoding, error);
  return report->text != NULL && (parse_json(report) || parse_table(report, error))
             ? g_steal_pointer(&report)
             : NULL;
}

RpReport *
rp_report_load(GFile *file, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) bytes = rp_input_load(file, NULL, cancellable, error);
  RpReport *report = bytes != NULL ? rp_report_parse(bytes, encoding, error) : NULL;

  if (report != NULL)
    report->file = g_object_ref(file);
  else if (bytes != NULL)
    rp_input_prefix_error(error, file);
  return report;
}

RpReport *
rp_report_ref(RpReport *report)
{
  return g_atomic_rc_box_acquire(report);
}

static void
clear_report(gpointer box)
{
  RpReport *report = box;

  g_clear_pointer(&report->text, g_bytes_unref);
  g_clear_pointer(&report->table, rp_data_file_free);
  rp_json_tree_clear(&report->tree);
  g_clear_object(&report->file);
}

void
rp_report_unref(RpReport *report)
{
  g_atomic_rc_box_release_full(report, clear_report);
}

const RpJsonValue *
rp_report_get_top(const RpReport *report)
{
  return rp_json_tree_get_report(&report->tree);
}

/* ---- Reading ---- */

/* The JSON Pointer of @value. */
static char *
find_path(const RpJsonValue *top, const RpJsonValue *value)
{
  char *path = g_strdup("");

  while (top != value) {
    g_autofree char *above = path;
    guint index = 0;

    for (top++; top + top->extent <= value; top += top->extent)
      index++;
    path = top->key != NULL ? rp_path_join(above, top->key, NULL) : rp_path_index(above, index);
  }
  return path;
}

static void
set_flaw(const RpReport *report, const RpFlaw *flaw, GError **error)
{
  const char *text = g_bytes_get_data(report->text, NULL);
  g_autoptr(GString) message = g_string_new(_(rp_flaw_describe(flaw->kind)));
  g_autofree char *subject = g_strdup_printf("“%s”", flaw->subject.text);
  g_autofree char *path = find_path(rp_report_get_top(report), flaw->value);

  g_string_replace(message, "%s", subject, 1);
  rp_input_fail(error, "%s", message->str);
  if (path[0] != '\0' && report->table != NULL)
    rp_data_file_prefix_error(report->table, path, error);
  else if (path[0] != '\0')
    rp_input_prefix_line(error, rp_input_count_lines(text, text + flaw->value->offset), path);
}

static bool
vet_cell(const RpJsonValue *value, void *table)
{
  return value->key == NULL || rp_spreadsheet_check_number(table, value->key, value->text, NULL);
}

static void
know_cast(RpReading *reading, RpNode *root, const RpNode *cast)
{
  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    const RpNode *actor = rp_node_get_nth(cast, i);

    rp_units_know(reading, rp_node_get_key(cast, i),
                  g_strcmp0(rp_node_get_text(actor, "side"), "right") == 0 ? RP_SIDE_RIGHT
                                                                           : RP_SIDE_LEFT,
                  rp_id_resolve(root, "characters", rp_node_get_text(actor, "character")));
  }
}

static RpNode *
make_cast(const RpMapped *mapped)
{
  g_autoptr(GArray) cast = rp_children_new(mapped->cast.end);

  for (int i = 0; i < mapped->cast.end; i++) {
    const RpCastEntry *entry = RP_AT(&mapped->cast, RpCastEntry, i);

    rp_children_add(cast, g_intern_string(entry->name), rp_generated_entry_to_node(entry));
  }
  return rp_children_to_map(cast, FALSE);
}

static RpNode *
make_commands(const RpMapped *mapped)
{
  g_autoptr(GArray) commands = rp_children_new(mapped->commands.end);

  for (int i = 0; i < mapped->commands.end; i++)
    rp_children_add(commands, NULL,
                    rp_generated_command_to_node(RP_AT(&mapped->commands, RpCommand, i)));
  return rp_children_to_list(commands);
}

static RpNode *
make_finals(const RpMapped *mapped)
{
  g_autoptr(GArray) finals = rp_children_new(mapped->finals.end);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  for (int i = mapped->finals.end; i-- > 0;) {
    const RpFinalHealth *final = RP_AT(&mapped->finals, RpFinalHealth, i);

    if (g_hash_table_add(seen, (gpointer) final->name))
      rp_children_add(finals, g_intern_string(final->name), rp_node_new_int(final->hp));
  }
  return rp_children_to_map(finals, TRUE);
}

/* Takes @cast. */
static RpReportBattle *
make_battle(const RpMapped *mapped, RpNode *root, RpNode *base, RpNode *cast)
{
  RpReportBattle *result = g_new(RpReportBattle, 1);

  result->battle = rp_edit_make_unique_name(rp_node_get(root, "battles"), "report");
  result->winner =
      mapped->winner != RP_OUTCOME_PENDING ? rp_outcome_get_name(mapped->winner) : NULL;
  result->finals = make_finals(mapped);
  result->n_stated = mapped->n_stated + rp_node_get_length(result->finals);
  result->root = rp_edit_add(
      root, "/battles", result->battle,
      rp_node_build(&rp_battle_type, "arena", rp_node_ref(rp_node_get(base, "arena")), "cast", cast,
                    "commands", make_commands(mapped), "reported", rp_node_new_bool(TRUE), "music",
                    rp_node_ref(rp_node_get(base, "music")), "music_volume",
                    rp_node_ref(rp_node_get(base, "music_volume")), "music_fade",
                    rp_node_ref(rp_node_get(base, "music_fade")), NULL),
      NULL);
  return result;
}

void
rp_report_battle_free(RpReportBattle *battle)
{
  rp_node_unref(battle->root);
  rp_node_unref(battle->finals);
  g_free(battle->battle);
  g_free(battle);
}

/* Initializes the first three, which each borrow from the next. */
static void
begin_reading(RpReading *reading, RpProgram *program, RpCompiler *compiler, RpNode *root,
              RpNode *mapping)
{
  rp_compiler_init(compiler, root, NULL);
  rp_compile_mapping(compiler, "", mapping);
  *program = rp_compiler_view(compiler);
  rp_reading_init(reading, program, program->reports);
  rp_reading_begin(reading);
}

static RpReportBattle *
read_battle(const RpReport *report, RpReading *reading, RpNode *root, RpNode *base, GError **error)
{
  const RpMappedRoster *roster = &reading->mapping->roster;
  gboolean has_roster = roster->list != RP_NONE || roster->arrivals != RP_NONE;
  RpNode *cast = has_roster ? NULL : rp_node_get(base, "cast");

  reading->user_data =
      report->table != NULL ? (gpointer)rp_data_file_get_table(report->table) : NULL;
  reading->vet_number = reading->user_data != NULL ? vet_cell : NULL;
  know_cast(reading, root, cast);
  if (rp_reading_take(reading, rp_report_get_top(report), TRUE))
    return make_battle(&reading->mapped, root, base,
                       has_roster ? make_cast(&reading->mapped) : rp_node_ref(cast));
  set_flaw(report, &reading->flaw, error);
  return NULL;
}

RpReportBattle *
rp_report_read(const RpReport *report, RpNode *root, RpNode *mapping, const char *battle,
               GError **error)
{
  RpNode *battles = rp_node_get(root, "battles");
  RpNode *base = battle != NULL ? rp_node_get(battles, battle) : rp_node_get_nth(battles, 0);
  g_auto(RpCompiler) compiler;
  RpProgram program;
  RpReading reading;
  RpReportBattle *result;

  begin_reading(&reading, &program, &compiler, root, mapping);
  result = read_battle(report, &reading, root, base, error);
  rp_reading_clear(&reading);
  return result;
}

RpNode *
rp_report_read_cast(const RpReport *report, RpNode *mapping)
{
  g_auto(RpCompiler) compiler;
  RpProgram program;
  RpReading reading;
  RpNode *cast;

  begin_reading(&reading, &program, &compiler, NULL, mapping);
  rp_units_read_roster(&reading, &(RpDatum){ rp_report_get_top(report) }, TRUE);
  cast = rp_reading_goes_on(&reading) ? make_cast(&reading.mapped) : NULL;
  rp_reading_clear(&reading);
  return cast;
}

const char *
rp_report_find_mapping(const RpReport *report, const RpNode *root)
{
  RpNode *mappings = rp_node_get(root, "reports");

  for (guint i = 0; i < rp_node_get_length(mappings); i++) {
    const RpNode *actions = rp_node_get(rp_node_get_nth(mappings, i), "actions");
    const RpNode *results = rp_node_get(rp_node_get_nth(mappings, i), "results");
    RpReportMarks marks = { rp_node_get_text(actions, "list"),
                            rp_node_get_text(actions, "attacker"),
                            rp_node_get_text(results, "list"),
                            rp_node_get_text(results, "target") };

    if (rp_report_has_actions(rp_report_get_top(report), &marks))
      return rp_node_get_key(mappings, i);
  }
  return NULL;
}

RpReportBattle *
rp_report_to_battle(const RpReport *report, RpNode *root, const char *mapping, const char *battle,
                    GError **error)
{
  RpNode *chosen = rp_node_get(rp_node_get(root, "reports"),
                               mapping != NULL ? mapping : rp_report_find_mapping(report, root));
  RpReportBattle *result = NULL;

  if (chosen != NULL)
    result = rp_report_read(report, root, chosen, battle, error);
  else if (mapping != NULL)
    rp_input_fail(error, _("The project has no report mapping called “%s”"), mapping);
  else
    rp_input_fail(error, _("None of the project’s report mappings fits this report. Open it in the "
                           "editor to make one"));
  if (result == NULL && report->file != NULL)
    rp_input_prefix_error(error, report->file);
  return result;
}
