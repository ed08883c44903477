#include "import/report.h"

#include <glib/gi18n.h>

#include "import/data-file.h"
#include "import/report-reading.h"
#include "model/document/built-in-moves.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

struct RpReport {
  RpDataFile *data;
  GFile *file; /* may be NULL */
};

RpReport *
rp_report_parse(GBytes *bytes, const char *encoding, GError **error)
{
  RpDataFile *data = rp_data_file_new(bytes, encoding, NULL, error);
  RpReport *report;

  if (data == NULL)
    return NULL;
  report = g_atomic_rc_box_new0(RpReport);
  report->data = data;
  return report;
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

  rp_data_file_free(report->data);
  g_clear_object(&report->file);
}

void
rp_report_unref(RpReport *report)
{
  g_atomic_rc_box_release_full(report, clear_report);
}

RpDatum *
rp_report_get_top(const RpReport *report)
{
  return rp_datum_new_root(rp_data_file_get_root(report->data));
}

void
rp_reading_fail(RpReading *reading, const RpDatum *item, const char *format, ...)
{
  g_autofree char *path = NULL;
  va_list arguments;

  if (reading->error != NULL)
    return;
  va_start(arguments, format);
  reading->error = g_error_new_valist(RP_INPUT_ERROR, RP_INPUT_ERROR_MALFORMED, format, arguments);
  va_end(arguments);
  path = rp_datum_get_path(item);
  if (item->parent != NULL)
    rp_data_file_prefix_error(reading->report->data, path, &reading->error);
}

const char *
rp_mapping_get_selector(const RpNode *mapping, const char *part, const char *key)
{
  return rp_node_get_text(rp_node_get(mapping, part), key);
}

RpNode *
rp_reading_get(RpReading *reading, RpDatum *item, const char *part, const char *key, RpKind kind)
{
  g_autoptr(RpDatum) found =
      rp_datum_select_value(item, rp_mapping_get_selector(reading->mapping, part, key));
  g_autoptr(GError) error = NULL;
  const RpSpreadsheet *table = rp_data_file_get_table(reading->report->data);
  RpNode *value = NULL;

  if (found == NULL)
    return NULL;
  if (table == NULL ||
      rp_spreadsheet_check_number(table, found->key, rp_node_as_text(found->node), &error))
    value = rp_value_from_node(&(RpField){ .kind = kind }, found->node, &error);
  if (value == NULL)
    rp_reading_fail(reading, found, "%s", error->message);
  return value;
}

const char *
rp_reading_decode(RpReading *reading, const RpCodebook *book, const RpDatum *item, const char *code)
{
  g_autoptr(GError) error = NULL;
  const char *meaning = rp_codebook_find(book, code, &error);

  if (error != NULL)
    rp_reading_fail(reading, item, "%s", error->message);
  return meaning;
}

/* The codes of one of the mapping's tables, and after them the plain names for the same things. */
static RpCodebook *
open_table(RpNode *root, RpNode *mapping, const char *key)
{
  const RpField *field = rp_type_find_field(&rp_report_type, key);
  RpCodebook *book = rp_codebook_new();

  rp_codebook_add_table(book, rp_node_get(mapping, key));
  for (const RpChoice *choice = field->choices; choice != NULL && choice->key != NULL; choice++)
    rp_codebook_add(book, choice->key, choice->key);
  rp_codebook_add_things(book, rp_node_get(root, key));
  if (field->refers == RP_NAMES_MOVE)
    rp_codebook_add_things(book, rp_built_in_moves_get());
  return book;
}

static RpReading
begin_reading(const RpReport *report, RpNode *root, RpNode *mapping)
{
  RpReading reading = {
    report,
    rp_report_get_top(report),
    root,
    mapping,
    .actors = g_hash_table_new(g_str_hash, g_str_equal),
    .units = rp_codebook_new(),
    .moves = open_table(root, mapping, "moves"),
    .characters = open_table(root, mapping, "characters"),
    .statuses = rp_codebook_new(),
    .kinds = open_table(root, mapping, "kinds"),
    .sides = open_table(root, mapping, "sides"),
    .own_moves = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rp_codebook_free),
  };

  rp_codebook_add_things(reading.statuses, rp_node_get(root, "statuses"));
  return reading;
}

static void
clear_reading(RpReading *reading)
{
  rp_datum_unref(reading->top);
  g_hash_table_unref(reading->actors);
  rp_codebook_free(reading->units);
  rp_codebook_free(reading->moves);
  rp_codebook_free(reading->characters);
  rp_codebook_free(reading->statuses);
  rp_codebook_free(reading->kinds);
  rp_codebook_free(reading->sides);
  g_hash_table_unref(reading->own_moves);
  g_clear_error(&reading->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpReading, clear_reading)

static gboolean
has_roster(const RpNode *mapping)
{
  return rp_mapping_get_selector(mapping, "roster", "list") != NULL;
}

RpNode *
rp_report_read_cast(const RpReport *report, RpNode *mapping)
{
  g_auto(RpReading) reading = begin_reading(report, NULL, mapping);
  g_autoptr(RpNode) cast = has_roster(mapping) ? rp_reading_read_roster(&reading) : NULL;

  return reading.error == NULL ? g_steal_pointer(&cast) : NULL;
}

void
rp_report_battle_free(RpReportBattle *battle)
{
  rp_node_unref(battle->root);
  g_free(battle->battle);
  g_free(battle);
}

static RpReportBattle *
read_battle(RpReading *reading, RpNode *base)
{
  g_autoptr(RpNode) cast = has_roster(reading->mapping) ? rp_reading_read_roster(reading)
                                                        : rp_node_ref(rp_node_get(base, "cast"));
  g_autoptr(RpNode) commands = NULL;
  const char *winner;
  RpReportBattle *result;

  for (guint i = 0; i < rp_node_get_length(cast); i++)
    g_hash_table_insert(reading->actors, (gpointer)rp_node_get_key(cast, i),
                        rp_node_get_nth(cast, i));
  rp_codebook_add_things(reading->units, cast);
  commands = rp_reading_read_actions(reading);
  winner = rp_reading_read_winner(reading);
  if (reading->error != NULL)
    return NULL;
  result = g_new(RpReportBattle, 1);
  result->battle = rp_edit_make_unique_name(rp_node_get(reading->root, "battles"), "report");
  result->winner = winner;
  result->root = rp_edit_add(
      reading->root, "/battles", result->battle,
      rp_node_build(&rp_battle_type, "arena", rp_node_ref(rp_node_get(base, "arena")), "cast",
                    rp_node_ref(cast), "commands", rp_node_ref(commands), "reported",
                    rp_node_new_bool(TRUE), "music", rp_node_ref(rp_node_get(base, "music")),
                    "music_volume", rp_node_ref(rp_node_get(base, "music_volume")), "music_fade",
                    rp_node_ref(rp_node_get(base, "music_fade")), NULL),
      NULL);
  return result;
}

RpReportBattle *
rp_report_read(const RpReport *report, RpNode *root, RpNode *mapping, const char *battle,
               GError **error)
{
  g_auto(RpReading) reading = begin_reading(report, root, mapping);
  RpNode *battles = rp_node_get(root, "battles");
  RpReportBattle *result = read_battle(&reading, battle != NULL ? rp_node_get(battles, battle)
                                                                : rp_node_get_nth(battles, 0));

  if (result == NULL)
    g_propagate_error(error, g_steal_pointer(&reading.error));
  return result;
}

/* Whether the first actions are where @mapping looks for them, and name a unit where it says. */
static gboolean
fits(const RpReport *report, const RpNode *mapping)
{
  g_autoptr(RpDatum) top = rp_report_get_top(report);
  g_autoptr(GPtrArray) actions = rp_datum_select_list(
      top, rp_mapping_get_selector(mapping, "actions", "list"), RP_REPORT_SAMPLE);

  for (guint i = 0; i < actions->len; i++) {
    g_autoptr(RpDatum) attacker = rp_datum_select_value(
        actions->pdata[i], rp_mapping_get_selector(mapping, "actions", "attacker"));

    if (attacker != NULL)
      return TRUE;
  }
  return FALSE;
}

const char *
rp_report_find_mapping(const RpReport *report, const RpNode *root)
{
  RpNode *mappings = rp_node_get(root, "reports");

  for (guint i = 0; i < rp_node_get_length(mappings); i++) {
    if (fits(report, rp_node_get_nth(mappings, i)))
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
