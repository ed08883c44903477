#include "cli/sheet-import.h"

#include <string.h>

#include "cli/console.h"
#include "import/sheets/reading.h"
#include "import/sheets/update.h"
#include "model/document/document.h"
#include "model/document/files.h"
#include "model/document/value.h"
#include "model/editing/edits.h"

/* Roughly how much of a large import is done once its file is read, and once its rows are in. */
#define READ_SHARE 0.3
#define MAPPED_SHARE 0.8

static gboolean
states_mapping(const RpSheetOptions *options)
{
  return options->sheet != NULL || options->battle != NULL || options->header != 0 ||
         options->targets != NULL || options->scales != NULL;
}

gboolean
rp_cli_is_table(GFile *file, const RpSheetOptions *options)
{
  return options->as != NULL || states_mapping(options) || options->encoding != NULL ||
         options->links || options->is_dry_run || options->prints_json ||
         rp_workbook_has_suffix(file);
}

static gboolean
check_options(const RpSheetOptions *options, GError **error)
{
  if (options->as != NULL &&
      rp_field_find_choice(rp_type_find_field(&rp_sheet_mapping_type, "as"), options->as) == NULL)
    return rp_cli_fail_usage(error, _("“%s” is not characters, moves, statuses or commands"),
                             options->as);
  return options->header == 0 ||
         rp_cli_check_range("--header", options->header, 1, RP_WORKSHEET_MAX_ROWS, error);
}

/* The position of the sheet that the options are about, among @mappings; or -1. */
static int
choose_sheet(const RpWorkbook *book, const RpNode *mappings, const RpSheetOptions *options,
             GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);
  int chosen = -1;
  guint n_fitting = 0;

  for (guint i = 0; i < book->sheets->len; i++) {
    const char *name = ((RpWorksheet *)book->sheets->pdata[i])->name;
    const char *as = rp_node_get_text(rp_node_get_nth(mappings, i), "as");

    g_string_append_printf(names, "\n  %s", name);
    if (options->sheet != NULL ? g_ascii_strcasecmp(name, options->sheet) == 0
                               : book->sheets->len == 1 || g_strcmp0(as, options->as) == 0) {
      chosen = (int)i;
      n_fitting++;
    }
  }
  if (n_fitting == 1)
    return chosen;
  rp_input_fail(error, _("Choose one of the sheets with --sheet:%s"), names->str);
  return -1;
}

static gboolean
set_in_columns(RpNode **mapping, GStrv pairs, const char *key, GError **error)
{
  const RpField *field = rp_type_find_field(&rp_column_mapping_type, key);

  for (char **pair = pairs; pair != NULL && *pair != NULL; pair++) {
    const char *equals = strrchr(*pair, '=');
    g_autofree char *title = g_strndup(*pair, equals != NULL ? (gsize)(equals - *pair) : 0);
    int found = rp_mapping_find_column(*mapping, title);
    g_autofree char *column = rp_path_index(
        "/columns",
        found >= 0 ? (guint)found : rp_node_get_length(rp_node_get(*mapping, "columns")));
    g_autofree char *path = rp_path_join(column, key, NULL);
    RpNode *value = NULL;

    if (*title == '\0' || !rp_value_parse(field, equals + 1, &value, NULL))
      return rp_cli_fail_usage(
          error, _("“%s” is not like Power=atk for --map, or crit=100 for --multiply"), *pair);
    if (found < 0)
      rp_record_put_at(
          mapping, column,
          rp_node_build(&rp_column_mapping_type, "title", rp_node_new_text(title), NULL));
    rp_record_put_at(mapping, path, value);
  }
  return TRUE;
}

static gboolean
check_titles(const RpNode *mapping, GStrv pairs, GError **error)
{
  for (char **pair = pairs; pair != NULL && *pair != NULL; pair++) {
    g_autofree char *title = g_strndup(*pair, strrchr(*pair, '=') - *pair);

    if (rp_mapping_find_column(mapping, title) < 0)
      return rp_input_fail(error, _("The header has no column called “%s”"), title);
  }
  return TRUE;
}

/* The complete mapping of @sheet, from the options, then the @saved one, then guesses. */
static RpNode *
apply_options(const RpMappingClues *clues, const RpWorksheet *sheet, RpNode *saved,
              const RpSheetOptions *options, GError **error)
{
  gboolean still_fits =
      saved != NULL && options->header == 0 &&
      (options->as == NULL || g_strcmp0(options->as, rp_node_get_text(saved, "as")) == 0);
  g_autoptr(RpNode) given =
      still_fits ? rp_node_ref(saved) : rp_edit_new_record(&rp_sheet_mapping_type);
  g_autoptr(RpNode) mapping = NULL;

  if (options->as != NULL)
    rp_record_put(&given, "as", rp_node_new_text(options->as));
  if (options->battle != NULL)
    rp_record_put(&given, "battle", rp_node_new_text(options->battle));
  if (options->header != 0)
    rp_record_put(&given, "header", rp_node_new_int(options->header));
  if (!set_in_columns(&given, options->targets, "to", error))
    return NULL;
  mapping = rp_mapping_complete(clues, sheet, given);
  if (!check_titles(mapping, options->targets, error))
    return NULL;
  g_clear_pointer(&given, rp_node_unref);
  given = rp_node_ref(mapping);
  if (!set_in_columns(&mapping, options->scales, "scale", error) ||
      !check_titles(given, options->scales, error))
    return NULL;
  return g_steal_pointer(&mapping);
}

/* Returns the mappings to import by, and puts them among those of @spreadsheet. */
static RpNode *
choose_mappings(const RpMappingClues *clues, RpNode **spreadsheet, const RpSheetOptions *options,
                GError **error)
{
  RpNode *saved = rp_node_get(*spreadsheet, "sheets");
  g_autoptr(RpNode) all = rp_mapping_complete_all(clues, saved);
  const RpWorksheet *sheet;
  RpNode *mapping;
  int index;

  if (options->as == NULL && !states_mapping(options)) {
    if (saved == NULL)
      rp_record_put(spreadsheet, "sheets", g_steal_pointer(&all));
    return rp_node_ref(rp_node_get(*spreadsheet, "sheets"));
  }
  index = choose_sheet(clues->book, all, options, error);
  sheet = index >= 0 ? clues->book->sheets->pdata[index] : NULL;
  mapping = sheet != NULL ? apply_options(clues, sheet, rp_mapping_find_sheet(saved, sheet->name),
                                          options, error)
                          : NULL;
  if (mapping == NULL)
    return NULL;
  rp_record_put(spreadsheet, "sheets", rp_mapping_put_sheet(saved, mapping));
  return rp_node_new_list(&mapping, 1);
}

static void
write_lines(RpJsonWriter *writer, const char *key, const GPtrArray *lines)
{
  rp_json_begin_array(writer, key, RP_JSON_BLOCK);
  for (guint i = 0; i < lines->len; i++)
    rp_json_write_text(writer, NULL, lines->pdata[i]);
  rp_json_end(writer);
}

static void
print_json(const RpSheetUpdate *update)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_int(writer, "added", update->n_added);
  rp_json_write_int(writer, "changed", update->n_changed);
  rp_json_write_int(writer, "unchanged", update->n_same);
  write_lines(writer, "changes", update->changes);
  write_lines(writer, "notes", update->notes);
  rp_json_end(writer);
  rp_cli_print_json(writer);
}

static void
print_text(const RpSheetUpdate *update)
{
  g_autofree char *summary = rp_sheet_update_summarize(update);

  for (guint i = 0; i < update->notes->len; i++)
    g_printerr("%s\n", (const char *)update->notes->pdata[i]);
  for (guint i = 0; i < update->changes->len; i++)
    g_print("%s\n", (const char *)update->changes->pdata[i]);
  g_print("%s\n", summary);
}

static RpSheetUpdate *
read_update(GFile *file, const RpSheetOptions *options, RpNode *root, RpNode **spreadsheet,
            GError **error)
{
  g_autofree char *name = rp_input_get_name(file);
  g_autoptr(RpWorkbook) book =
      rp_workbook_load(file, rp_node_get_text(*spreadsheet, "encoding"), NULL, NULL, error);
  g_autoptr(RpNode) mappings = NULL;
  RpSheetUpdate *update = NULL;

  if (book == NULL)
    return NULL;
  rp_cli_show_progress(READ_SHARE, NULL);
  mappings = choose_mappings(&(RpMappingClues){ book, root, name }, spreadsheet, options, error);
  if (mappings != NULL)
    update = rp_sheet_update_new(root, book, mappings, error);
  if (update == NULL)
    rp_input_prefix_error(error, file);
  return update;
}

/* Until now Ctrl+C ends the program, which has written nothing. From now on it is too late. */
static gboolean
save(RpNode *root, GFile *project, const char *etag, GError **error)
{
  rp_cli_catch_interrupts();
  rp_cli_show_progress(MAPPED_SHARE, NULL);
  return rp_document_save(root, project, etag, NULL, NULL, error);
}

/* What is only guessed can be guessed again, so a plain import leaves no record of the file. */
gboolean
rp_cli_import_table(GFile *file, const RpSheetOptions *options, RpNode *root, GFile *project,
                    const char *etag, GError **error)
{
  g_autoptr(GFile) folder = rp_files_find_folder(root, project);
  g_autoptr(RpNode) spreadsheet = rp_mapping_recall(root, folder, file);
  g_autoptr(RpSheetUpdate) update = NULL;
  g_autoptr(RpNode) result = NULL;

  if (options->encoding != NULL)
    rp_record_put(&spreadsheet, "encoding", rp_node_new_text(options->encoding));
  if (options->links)
    rp_record_put(&spreadsheet, "linked", rp_node_new_bool(TRUE));
  if (!check_options(options, error))
    return FALSE;
  rp_cli_show_progress(0, NULL);
  update = read_update(file, options, root, &spreadsheet, error);
  if (update == NULL)
    return FALSE;
  result = options->links || states_mapping(options)
               ? rp_mapping_remember(update->root, spreadsheet)
               : rp_node_ref(update->root);
  if (!options->is_dry_run && (result != root || etag == NULL) &&
      !save(result, project, etag, error))
    return FALSE;
  rp_cli_show_progress(1, NULL);
  (options->prints_json ? print_json : print_text)(update);
  return TRUE;
}
