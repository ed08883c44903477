#include "import/sheets/mapping.h"

#include <math.h>
#include <string.h>

#include "import/sheets/vocabulary.h"
#include "model/document/files.h"
#include "model/editing/columns.h"
#include "model/editing/edits.h"
#include "model/fields/titles.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

/* How far down a header is looked for, and how many rows tell what a column holds. */
#define SAMPLE_ROWS 100

/* One sheet whose columns are being guessed. */
typedef struct {
  const RpMappingClues *clues;
  const RpWorksheet *sheet;
  const RpType *type;
  guint header;
  int key_column;
  GArray *known;     /* the RpDataColumns of the project's characters */
  GHashTable *taken; /* the targets that have a column */
} Guess;

const RpType *
rp_mapping_get_row_type(const RpNode *mapping)
{
  const char *as = rp_node_as_text(rp_node_get(mapping, "as"));
  const RpField *section = as != NULL ? rp_type_find_field(&rp_project_type, as) : NULL;

  if (g_strcmp0(as, "commands") == 0)
    return &rp_command_type;
  return section != NULL ? section->type : NULL;
}

const char *
rp_mapping_get_key_target(const RpType *type)
{
  return type == &rp_command_type ? type->fields[0].key : RP_TO_NAME;
}

static int
find_by(const RpNode *list, const char *key, const char *text)
{
  for (guint i = 0; i < rp_node_get_length(list); i++) {
    if (g_strcmp0(rp_node_get_text(rp_node_get_nth(list, i), key), text) == 0)
      return (int)i;
  }
  return -1;
}

int
rp_mapping_find_column(const RpNode *mapping, const char *title)
{
  return find_by(rp_node_get(mapping, "columns"), "title", title);
}

RpNode *
rp_mapping_find_sheet(const RpNode *mappings, const char *name)
{
  return rp_node_get_nth(mappings, find_by(mappings, "sheet", name));
}

/* Copies @list with @record in place of the one that has the same text under @key, or at its end.
 */
static RpNode *
put_by(RpNode *list, const char *key, RpNode *record)
{
  int at = find_by(list, key, rp_node_get_text(record, key));

  rp_node_ref(record);
  return rp_node_splice(list, at >= 0 ? (guint)at : rp_node_get_length(list), at >= 0, &record, 1);
}

RpNode *
rp_mapping_put_sheet(RpNode *mappings, RpNode *mapping)
{
  return put_by(mappings, "sheet", mapping);
}

static guint
get_width(const RpWorksheet *sheet, guint row)
{
  return MIN(rp_worksheet_count_columns(sheet, row), RP_MAPPING_MAX_COLUMNS);
}

static const char *
get_text(const RpWorksheet *sheet, guint row, guint column)
{
  return rp_worksheet_get(sheet, row, column)->text;
}

/* The header */

static guint
count_titles(const RpWorksheet *sheet, guint row)
{
  guint count = 0;

  for (guint i = 0; i < get_width(sheet, row); i++)
    count += *get_text(sheet, row, i) != '\0' && !rp_worksheet_get(sheet, row, i)->joins_left;
  return count;
}

/* The column of @row that names the things or the attackers, or -1. A title such as “Skill” does
 * that only at the start, and if no other says “name”. */
static int
find_key_column(const RpWorksheet *sheet, guint row, const RpType *type, const RpNode *given)
{
  RpNode *columns = rp_node_get(given, "columns");
  int stated = find_by(columns, "to", rp_mapping_get_key_target(type));
  const char *wanted =
      stated >= 0 ? rp_node_get_text(rp_node_get_nth(columns, stated), "title") : NULL;
  int kind_column = -1;

  for (guint i = 0, n_titles = 0; i < get_width(sheet, row); i++) {
    const char *title = get_text(sheet, row, i);

    if (*title == '\0')
      continue;
    if (wanted != NULL             ? g_str_equal(title, wanted)
        : type == &rp_command_type ? rp_type_find_titled_field(type, title) == type->fields
                                   : rp_vocabulary_is_name(title))
      return (int)i;
    if (n_titles++ < 2 && kind_column < 0 && wanted == NULL && type != &rp_command_type &&
        rp_vocabulary_is_kind(title))
      kind_column = (int)i;
  }
  return kind_column;
}

/* A title above the table may look like the key's, but it has no others beside it. Of a header in
 * two rows, the lower counts. Without the key anywhere, it is the first of the fullest rows. */
static guint
find_header(const RpWorksheet *sheet, const RpType *type, const RpNode *given)
{
  int stated = (int)rp_node_as_int(rp_node_get(given, "header")) - 1;
  guint found = 0, best = 0, fullest = 0;

  if (stated >= 0 &&
      (find_by(rp_node_get(given, "columns"), "to", rp_mapping_get_key_target(type)) < 0 ||
       find_key_column(sheet, stated, type, given) >= 0))
    return stated;
  for (guint row = 0; row < SAMPLE_ROWS && best < 2; row++) {
    int key = find_key_column(sheet, row, type, given);

    if (count_titles(sheet, row) > count_titles(sheet, fullest))
      fullest = row;
    if (key >= 0 && count_titles(sheet, row) > best &&
        !rp_worksheet_get(sheet, row + 1, key)->joins_above) {
      found = row;
      best = count_titles(sheet, row);
    }
  }
  return best > 0 ? found : stated >= 0 ? (guint)stated : fullest;
}

/* What the rows are */

static gboolean
has_key(const RpWorksheet *sheet, const RpType *type, const RpNode *given)
{
  return find_key_column(sheet, find_header(sheet, type, given), type, given) >= 0;
}

/* How many titles are fields of @type, or stats that most games have. */
static guint
count_fields(const RpWorksheet *sheet, guint header, const RpType *type)
{
  guint count = 0;

  for (guint i = 0; i < get_width(sheet, header); i++) {
    g_autofree char *title = rp_vocabulary_drop_unit(get_text(sheet, header, i));
    g_autofree char *target = rp_vocabulary_find_target(type, title);
    RpDataColumn column;

    if (target != NULL
            ? !g_str_equal(target, "id")
            : rp_column_find(type, title, &column) && !g_str_equal(column.field->key, "stats") &&
                  column.field->kind != RP_KIND_TEXT)
      count++;
  }
  return count;
}

static const char *
guess_section(const RpMappingClues *clues, const RpWorksheet *sheet, const RpNode *given)
{
  static const char *const sections[] = { "characters", "moves", "statuses" };
  guint header = find_header(sheet, &rp_character_type, given);
  int key = find_key_column(sheet, header, &rp_character_type, given);
  const char *hints[] = { sheet->name, get_text(sheet, header, key) };
  const char *guessed = NULL;
  guint best = 0;

  if (!sheet->is_hidden && has_key(sheet, &rp_command_type, NULL))
    return "commands";
  if (sheet->is_hidden || key < 0)
    return "none";
  for (guint i = 0; i < G_N_ELEMENTS(hints); i++) {
    if (rp_vocabulary_find_section(hints[i]) != NULL)
      return rp_vocabulary_find_section(hints[i]);
  }
  for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
    guint count =
        count_fields(sheet, header, rp_type_find_field(&rp_project_type, sections[i])->type);

    guessed = count > best ? sections[i] : guessed;
    best = MAX(best, count);
  }
  /* A sheet of items has names and attack too, so among several sheets one match is not enough. */
  if (clues->book->sheets->len > 1)
    return best > 1 ? guessed : "none";
  if (guessed == NULL && clues->file_name != NULL)
    guessed = rp_vocabulary_find_section(clues->file_name);
  return guessed != NULL ? guessed : sections[0];
}

/* The columns */

static const RpDataColumn *
find_known_stat(const Guess *guess, const char *name)
{
  const RpDataColumn *found = NULL;

  for (guint i = 0; guess->type == &rp_character_type && i < guess->known->len; i++) {
    const RpDataColumn *column = &g_array_index(guess->known, RpDataColumn, i);

    if (g_str_equal(column->field->key, "stats") && g_ascii_strcasecmp(column->key, name) == 0 &&
        (found == NULL || g_str_equal(column->key, name)))
      found = column;
  }
  return found;
}

/* Whether an expression anywhere in the workbook reads @stat. */
static gboolean
is_read(const RpWorkbook *book, const char *stat)
{
  g_autofree char *reading = g_strconcat(".", stat, NULL);

  for (guint i = 0; i < book->sheets->len; i++) {
    const RpWorksheet *sheet = book->sheets->pdata[i];

    for (guint row = 0; row < MIN(sheet->rows->len, SAMPLE_ROWS); row++) {
      for (guint column = 0; column < get_width(sheet, row); column++) {
        const char *found = strstr(get_text(sheet, row, column), reading);

        if (found != NULL && !g_ascii_isalpha(found[strlen(reading)]))
          return TRUE;
      }
    }
  }
  return FALSE;
}

/* “Attack” means atk only in a game that has that stat. */
static gboolean
accepts_synonym(const Guess *guess, const char *title, const char *target)
{
  g_autofree char *own = g_ascii_strdown(title, -1);

  if (g_str_equal(target, RP_TO_RULES) || g_str_equal(target, own))
    return TRUE;
  if (g_hash_table_contains(guess->taken, target))
    return FALSE;
  for (guint i = 0; i < get_width(guess->sheet, guess->header); i++) {
    if (g_ascii_strcasecmp(get_text(guess->sheet, guess->header, i), target) == 0)
      return FALSE;
  }
  return guess->type != &rp_character_type ||
         (!is_read(guess->clues->book, own) &&
          (rp_vocabulary_is_built_in(target) || find_known_stat(guess, target) != NULL ||
           is_read(guess->clues->book, target)));
}

static gboolean
holds_only_words(const Guess *guess, guint column)
{
  gboolean has_words = FALSE;

  for (guint row = guess->header + 1; row <= guess->header + SAMPLE_ROWS; row++) {
    const RpBookCell *cell = rp_worksheet_get(guess->sheet, row, column);
    const char *start = cell->text + strspn(cell->text, "+-");

    if (!cell->is_date &&
        (cell->content != RP_CONTENT_TEXT || g_unichar_isdigit(g_utf8_get_char(start))))
      return FALSE;
    has_words |= *cell->text != '\0';
  }
  return has_words;
}

static char *
guess_target(const Guess *guess, guint index)
{
  const char *whole = get_text(guess->sheet, guess->header, index);
  g_autofree char *title = rp_vocabulary_drop_unit(whole);
  g_autofree char *synonym = rp_vocabulary_find_target(guess->type, title);
  const RpField *field = rp_type_find_titled_field(guess->type, title);
  const RpDataColumn *known = find_known_stat(guess, whole);
  RpDataColumn column;

  if ((int)index == guess->key_column)
    return g_strdup(rp_mapping_get_key_target(guess->type));
  if (guess->type == &rp_command_type)
    return g_strdup(field != NULL && accepts_synonym(guess, title, field->key) ? field->key
                                                                               : whole);
  if (g_str_has_prefix(whole, "stats.") && guess->type == &rp_character_type)
    return g_strdup(whole);
  known = known != NULL ? known : find_known_stat(guess, title);
  if (known != NULL && field == NULL)
    return rp_column_get_name(known);
  if (synonym != NULL && accepts_synonym(guess, title, synonym))
    return g_steal_pointer(&synonym);
  if (!rp_column_find(guess->type, title, &column) ||
      (g_str_equal(column.field->key, "stats") && synonym == NULL &&
       holds_only_words(guess, index)))
    return NULL;
  return rp_column_get_name(&column);
}

/* Whether a column for whole numbers or percentages has shares of 1, such as 15% or 0.15. */
static gboolean
holds_shares(const Guess *guess, guint index, const char *target)
{
  gboolean has_share = FALSE;
  RpDataColumn column;

  if (target == NULL || !rp_column_find(guess->type, target, &column) ||
      (column.field->kind != RP_KIND_INT && g_strcmp0(column.field->unit, "%") != 0))
    return FALSE;
  for (guint row = guess->header + 1; row <= guess->header + SAMPLE_ROWS; row++) {
    const RpBookCell *cell = rp_worksheet_get(guess->sheet, row, index);
    g_autofree char *text = g_strdelimit(g_strdup(cell->text), ",", '.');
    double size = fabs(g_ascii_strtod(text, NULL));

    if (cell->is_percentage || g_str_has_suffix(text, "%"))
      has_share = TRUE;
    else if (size > 1)
      return FALSE;
    has_share |= size > 0 && size < 1;
  }
  return has_share;
}

static RpNode *
guess_column(const Guess *guess, guint index)
{
  g_autofree char *target = guess_target(guess, index);
  gboolean is_scaled = guess->clues->suggests_scales && holds_shares(guess, index, target);

  if (target != NULL)
    g_hash_table_add(guess->taken, (gpointer)g_intern_string(target));
  return rp_node_build(&rp_column_mapping_type, "title",
                       rp_node_new_text(get_text(guess->sheet, guess->header, index)), "to",
                       target != NULL ? rp_node_new_text(target) : NULL, "scale",
                       is_scaled ? rp_node_new_int(100) : NULL, NULL);
}

static RpNode *
complete_columns(const Guess *guess, const RpNode *given)
{
  g_autoptr(GArray) columns = rp_children_new(0);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  RpNode *stated = rp_node_get(given, "columns");

  for (guint i = 0; i < rp_node_get_length(stated); i++) {
    const char *target = rp_node_get_text(rp_node_get_nth(stated, i), "to");

    g_hash_table_add(guess->taken, (gpointer)(target != NULL ? target : ""));
  }
  for (guint i = 0; i < get_width(guess->sheet, guess->header); i++) {
    const char *title = get_text(guess->sheet, guess->header, i);
    int at = rp_mapping_find_column(given, title);

    if (*title != '\0' && g_hash_table_add(seen, (gpointer)title))
      rp_children_add(columns, NULL,
                      at >= 0 ? rp_node_ref(rp_node_get_nth(stated, at)) : guess_column(guess, i));
  }
  return rp_children_to_list(columns);
}

RpNode *
rp_mapping_complete(const RpMappingClues *clues, const RpWorksheet *sheet, const RpNode *given)
{
  const char *as = rp_node_as_text(rp_node_get(given, "as"));
  const char *battle =
      rp_node_get(given, "battle") != NULL ? rp_node_get_text(given, "battle") : clues->battle;
  RpNode *mapping = rp_node_build(&rp_sheet_mapping_type, NULL);
  g_autoptr(GArray) known =
      rp_columns_list(&rp_character_type, rp_node_get(clues->root, "characters"));
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  Guess guess = { clues, sheet, .known = known, .taken = taken };

  rp_record_put(&mapping, "sheet", rp_node_new_text(sheet->name));
  rp_record_put(&mapping, "as",
                rp_node_new_text(as != NULL ? as : guess_section(clues, sheet, given)));
  guess.type = rp_mapping_get_row_type(mapping);
  if (guess.type == NULL)
    return mapping;
  guess.header = find_header(sheet, guess.type, given);
  guess.key_column = find_key_column(sheet, guess.header, guess.type, given);
  if (guess.type == &rp_command_type && battle != NULL)
    rp_record_put(&mapping, "battle", rp_node_new_text(battle));
  rp_record_put(&mapping, "header", rp_node_new_int(guess.header + 1));
  rp_record_put(&mapping, "columns", complete_columns(&guess, given));
  return mapping;
}

RpNode *
rp_mapping_complete_all(const RpMappingClues *clues, const RpNode *given)
{
  g_autoptr(GArray) mappings = rp_children_new(clues->book->sheets->len);

  for (guint i = 0; i < clues->book->sheets->len; i++) {
    const RpWorksheet *sheet = clues->book->sheets->pdata[i];

    rp_children_add(mappings, NULL,
                    rp_mapping_complete(clues, sheet, rp_mapping_find_sheet(given, sheet->name)));
  }
  return rp_children_to_list(mappings);
}

/* In the project */

RpNode *
rp_mapping_recall(RpNode *root, GFile *folder, GFile *file)
{
  g_autofree char *path = rp_files_refer(folder, file);
  g_autofree char *name = g_utf8_make_valid(path, -1);
  RpNode *saved = rp_node_get(root, "spreadsheets");
  int at = find_by(saved, "file", name);

  return at >= 0 ? rp_node_ref(rp_node_get_nth(saved, at))
                 : rp_node_build(&rp_spreadsheet_type, "file", rp_node_new_text(name), NULL);
}

RpNode *
rp_mapping_remember(RpNode *root, RpNode *spreadsheet)
{
  RpNode *saved = rp_node_get(root, "spreadsheets");
  g_autoptr(RpNode) list = put_by(saved, "file", spreadsheet);

  return rp_node_equal(list, saved) ? rp_node_ref(root)
                                    : rp_node_with(root, "spreadsheets", g_steal_pointer(&list));
}
