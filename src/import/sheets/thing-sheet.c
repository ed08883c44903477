#include "import/sheets/thing-sheet.h"

#include <glib/gi18n.h>

#include "import/sheets/repertoire.h"
#include "model/document/built-in-moves.h"
#include "model/document/value.h"
#include "model/editing/columns.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

static const RpField name_field = { .kind = RP_KIND_NAME, .refers = RP_NAMES_CHARACTER };
static const RpField text_field = { .kind = RP_KIND_TEXT };

typedef struct {
  const RpMappedSheet *table;
  RpSheetUpdate *update;
  RpNode *things;       /* as they were */
  GArray *places;       /* an RpDataColumn for each column; without a field for the special ones */
  GHashTable *imported; /* the new nodes, by their interned names */
  RpRepertoire *repertoire;
} Import;

/* A thing while its row is read. */
typedef struct {
  const char *name;
  RpNode *old; /* NULL for a new one */
  RpNode *node;
  GPtrArray *moves; /* the names that its cells list */
  GString *changes;
} Thing;

static void
clear_thing(Thing *thing)
{
  rp_node_unref(thing->node);
  g_ptr_array_unref(thing->moves);
  g_string_free(thing->changes, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Thing, clear_thing)

static gboolean
goes_to(const Import *import, const RpMappedColumn *column, const RpType *type, const char *target)
{
  return import->table->type == type && g_str_equal(column->target, target);
}

static gboolean
find_places(Import *import, GError **error)
{
  const RpMappedSheet *table = import->table;

  for (guint i = 0; i < table->columns->len; i++) {
    const RpMappedColumn *column = &g_array_index(table->columns, RpMappedColumn, i);
    RpDataColumn place = { 0 };

    if (column->index != table->key.index && !goes_to(import, column, &rp_move_type, RP_TO_PICK) &&
        !goes_to(import, column, &rp_character_type, RP_TO_RULES) &&
        !rp_column_find(table->type, column->target, &place)) {
      rp_input_fail(error, _("“%s” is no field that a column can go to"), column->target);
      return rp_mapped_sheet_blame(table, table->header, column, error);
    }
    g_array_append_val(import->places, place);
  }
  return TRUE;
}

/* Takes @text. */
static void
add_note(const Import *import, guint row, const RpMappedColumn *column, char *text)
{
  g_autofree char *place =
      rp_worksheet_describe_place(import->table->sheet, row, column->index, column->title);

  g_ptr_array_add(import->update->notes, g_strconcat(place, ": ", text, NULL));
  g_free(text);
}

static void
note_change(GString *changes, const char *title, const char *before, const char *after)
{
  if (g_str_equal(before, after))
    return;
  g_string_append_printf(changes, "%s%s %s%s%s", changes->len > 0 ? " · " : "", title, before,
                         *before != '\0' ? " → " : "", after);
}

/* A cell that reads as the value is exported leaves that as it is, however it was spelled. */
static gboolean
read_value(const Import *import, guint row, const RpMappedColumn *column, const RpDataColumn *place,
           Thing *thing, GError **error)
{
  const RpBookCell *cell = rp_worksheet_get(import->table->sheet, row, column->index);
  RpNode *old = rp_column_get_value(place, thing->node);
  g_autofree char *before = g_strstrip(rp_value_format(old));
  g_autofree char *path = rp_column_get_path(place);
  g_autofree char *title = NULL;
  g_autofree char *after = NULL;
  g_autoptr(RpNode) value = NULL;

  if (column->scale == 0 && !cell->is_percentage && g_str_equal(cell->text, before))
    return TRUE;
  value = rp_mapped_sheet_read(import->table, row, column, place->field, error);
  if (value == NULL)
    return FALSE;
  if (rp_node_equal(value, old) || (old == NULL && rp_edit_is_default(place->field, value)))
    return TRUE;
  title = rp_column_get_title(place);
  after = rp_value_format(value);
  note_change(thing->changes, title, before, after);
  rp_record_put_at(&thing->node, path, g_steal_pointer(&value));
  return TRUE;
}

static gboolean
read_pick(const Import *import, guint row, const RpMappedColumn *column, const Thing *thing,
          GError **error)
{
  RpNode *pick = rp_mapped_sheet_read(import->table, row, column,
                                      rp_type_find_field(&rp_rule_type, "pick"), error);

  if (pick != NULL)
    g_hash_table_insert(import->update->picks, (gpointer)thing->name, pick);
  return pick != NULL;
}

static gboolean
read_moves(const Import *import, guint row, const RpMappedColumn *column, Thing *thing,
           GError **error)
{
  g_autoptr(RpNode) text = rp_mapped_sheet_read(import->table, row, column, &text_field, error);
  guint first = thing->moves->len;

  if (text == NULL)
    return FALSE;
  rp_repertoire_read(import->repertoire, rp_node_as_text(text), thing->node, thing->moves);
  for (guint i = first; i < thing->moves->len; i++) {
    const char *move = thing->moves->pdata[i];

    if (!rp_repertoire_has(import->repertoire, move))
      add_note(import, row, column, g_strdup_printf(_("There is no move called “%s” yet"), move));
  }
  return TRUE;
}

static gboolean
fail_as_repeated(const Import *import, guint row, const RpMappedColumn *column, const char *name,
                 GError **error)
{
  rp_input_fail(error, _("“%s” has a row above already"), name);
  return rp_mapped_sheet_blame(import->table, row, column, error);
}

/* Below the first of the rows that a merged name spans, only further moves can be listed. */
static gboolean
read_row(const Import *import, guint row, gboolean is_first, Thing *thing, GError **error)
{
  const RpMappedColumn *column;
  gboolean is_read = TRUE;

  for (guint i = 0; is_read && (column = rp_mapped_sheet_get_column(import->table, row, i)) != NULL;
       i++) {
    const RpBookCell *cell = rp_worksheet_get(import->table->sheet, row, column->index);
    const RpDataColumn *place = &g_array_index(import->places, RpDataColumn, i);

    if (*cell->text == '\0' || column->index == import->table->key.index ||
        (cell->joins_above && !is_first))
      continue;
    if (goes_to(import, column, &rp_character_type, RP_TO_RULES))
      is_read = cell->joins_left || read_moves(import, row, column, thing, error);
    else if (!is_first)
      is_read = fail_as_repeated(import, row, column, thing->name, error);
    else if (place->field == NULL)
      is_read = read_pick(import, row, column, thing, error);
    else
      is_read = read_value(import, row, column, place, thing, error);
  }
  return is_read;
}

static const char *
read_name(const Import *import, guint row, GError **error)
{
  const RpMappedSheet *table = import->table;
  g_autoptr(RpNode) name = NULL;

  if (*rp_worksheet_get(table->sheet, row, table->key.index)->text == '\0') {
    rp_input_fail(error, _("A name cannot be empty"));
    rp_mapped_sheet_blame(table, row, &table->key, error);
    return NULL;
  }
  name = rp_mapped_sheet_read(table, row, &table->key, &name_field, error);
  if (name != NULL && g_hash_table_contains(import->imported, rp_node_as_text(name))) {
    fail_as_repeated(import, row, &table->key, rp_node_as_text(name), error);
    return NULL;
  }
  return g_intern_string(rp_node_as_text(name));
}

/* A new move needs steps to land its amount, so it takes those of a built-in one. */
static void
give_steps(Thing *thing)
{
  const char *model = rp_node_get_bool(thing->node, "heals") ? "heal" : "attack";

  if (rp_node_get(rp_built_in_moves_get(), thing->name) == NULL)
    rp_record_put(&thing->node, "steps",
                  rp_node_ref(rp_node_get(rp_node_get(rp_built_in_moves_get(), model), "steps")));
}

static void
set_rules(const RpRepertoire *repertoire, Thing *thing)
{
  g_autofree char *before = rp_repertoire_format(thing->node);
  g_autoptr(RpNode) rules = rp_repertoire_make_rules(repertoire, thing->node, thing->moves);
  g_autofree char *after = NULL;

  if (rp_node_get_length(rules) == 0 || rp_node_equal(rules, rp_node_get(thing->node, "rules")))
    return;
  rp_record_put(&thing->node, "rules", g_steal_pointer(&rules));
  after = rp_repertoire_format(thing->node);
  if (g_str_equal(before, after))
    note_change(thing->changes, _("Targets"), "", after);
  else
    note_change(thing->changes, _("Turn rules"), before, after);
}

static void
count(RpSheetUpdate *update, const RpType *type, const Thing *thing)
{
  const char *colon = thing->changes->len > 0 ? ": " : "";

  if (thing->node == thing->old) {
    update->n_same++;
    return;
  }
  *(thing->old == NULL ? &update->n_added : &update->n_changed) += 1;
  /* Translators: a kind of thing, its name, and then a colon and its values if there are any. */
  g_ptr_array_add(update->changes,
                  g_strdup_printf(thing->old == NULL ? _("New %s “%s”%s%s") : _("%s “%s”%s%s"),
                                  _(type->label), thing->name, colon, thing->changes->str));
}

static RpNode *
start_thing(const RpType *type, const char *name, RpNode *old)
{
  RpNode *start =
      old == NULL && type == &rp_move_type ? rp_node_get(rp_built_in_moves_get(), name) : old;

  return start != NULL ? rp_node_ref(start) : rp_edit_new_record(type);
}

/* Reads the thing at @position among the rows, and moves that past it. */
static gboolean
import_thing(const Import *import, guint *position, GError **error)
{
  const RpMappedSheet *table = import->table;
  const guint *rows = &g_array_index(table->rows, guint, 0);
  guint first = *position;
  g_auto(Thing) thing = { read_name(import, rows[first], error), .moves = g_ptr_array_new(),
                          .changes = g_string_new(NULL) };

  if (thing.name == NULL)
    return FALSE;
  thing.old = rp_node_get(import->things, thing.name);
  thing.node = start_thing(table->type, thing.name, thing.old);
  do {
    if (!read_row(import, rows[*position], *position == first, &thing, error))
      return FALSE;
  } while (++*position < table->rows->len &&
           rp_worksheet_get(table->sheet, rows[*position], table->key.index)->joins_above);
  if (table->type == &rp_move_type && thing.old == NULL)
    give_steps(&thing);
  if (table->type == &rp_character_type)
    set_rules(import->repertoire, &thing);
  if (thing.old == NULL && thing.changes->len == 0 && table->columns->len > 1)
    add_note(import, rows[first], &table->key,
             g_strdup_printf(_("“%s” has only a name. Is it a heading?"), thing.name));
  count(import->update, table->type, &thing);
  g_hash_table_insert(import->imported, (gpointer)thing.name, g_steal_pointer(&thing.node));
  return TRUE;
}

/* The section is made once, so that the time grows only with the rows. */
static void
store(RpSheetUpdate *update, const char *section, GHashTable *imported)
{
  RpNode *old = rp_node_get(update->root, section);
  g_autoptr(GArray) things = rp_children_new(g_hash_table_size(imported));
  gboolean differs = FALSE;
  GHashTableIter iter;
  gpointer name, thing;

  for (guint i = 0; i < rp_node_get_length(old); i++) {
    if (!g_hash_table_contains(imported, rp_node_get_key(old, i)))
      rp_children_add(things, rp_node_get_key(old, i), rp_node_ref(rp_node_get_nth(old, i)));
  }
  g_hash_table_iter_init(&iter, imported);
  while (g_hash_table_iter_next(&iter, &name, &thing)) {
    differs |= thing != rp_node_get(old, name);
    rp_children_add(things, name, rp_node_ref(thing));
  }
  if (differs)
    rp_record_put(&update->root, section, rp_children_to_map(things, TRUE));
}

static GHashTable *
new_things(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)rp_node_unref);
}

gboolean
rp_thing_sheet_import(const RpMappedSheet *table, const char *section, RpSheetUpdate *update,
                      GError **error)
{
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(RpDataColumn));
  g_autoptr(GHashTable) imported = new_things();
  g_autoptr(RpRepertoire) repertoire = rp_repertoire_new(update->root, update->picks);
  Import import = {
    table, update, rp_node_get(update->root, section), places, imported, repertoire
  };

  if (!find_places(&import, error))
    return FALSE;
  for (guint position = 0; position < table->rows->len;) {
    if (!import_thing(&import, &position, error))
      return FALSE;
  }
  store(update, section, imported);
  return TRUE;
}

void
rp_thing_sheet_aim_rules(RpSheetUpdate *update)
{
  RpNode *characters = rp_node_get(update->root, "characters");
  g_autoptr(GHashTable) aimed = new_things();
  g_autoptr(RpRepertoire) repertoire = rp_repertoire_new(update->root, update->picks);

  for (guint i = 0; g_hash_table_size(update->picks) > 0 && i < rp_node_get_length(characters);
       i++) {
    RpNode *old = rp_node_get_nth(characters, i);
    g_auto(Thing) thing = { rp_node_get_key(characters, i), old, rp_node_ref(old),
                            g_ptr_array_new(), g_string_new(NULL) };

    set_rules(repertoire, &thing);
    if (thing.node != old)
      count(update, &rp_character_type, &thing);
    g_hash_table_insert(aimed, (gpointer)thing.name, g_steal_pointer(&thing.node));
  }
  store(update, "characters", aimed);
}
