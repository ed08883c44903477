#include "import/sheets/update.h"

#include <glib/gi18n.h>

#include "import/sheets/command-sheet.h"
#include "import/sheets/thing-sheet.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

void
rp_sheet_update_free(RpSheetUpdate *update)
{
  rp_node_unref(update->root);
  g_ptr_array_unref(update->changes);
  g_ptr_array_unref(update->notes);
  g_hash_table_unref(update->picks);
  g_free(update);
}

char *
rp_sheet_update_summarize(const RpSheetUpdate *update)
{
  return g_strdup_printf(_("%u new, %u changed, %u unchanged"), update->n_added, update->n_changed,
                         update->n_same);
}

static gboolean
replace_commands(RpSheetUpdate *update, const RpMappedSheet *table, const char *battle,
                 GError **error)
{
  RpNode *battles = rp_node_get(update->root, "battles");
  const char *name = battle != NULL ? battle : rp_node_get_key(battles, 0);
  RpNode *old = rp_node_get(rp_node_get(battles, name), "commands");
  g_autoptr(RpNode) commands = rp_command_sheet_read(table, error);
  guint count = rp_node_get_length(commands);
  g_autofree char *path = NULL;

  if (commands == NULL)
    return FALSE;
  if (rp_node_get(battles, name) == NULL)
    return rp_input_fail(error, _("The project has no battle for the commands"));
  if (old != NULL ? rp_node_equal(old, commands) : count == 0) {
    update->n_same++;
    return TRUE;
  }
  update->n_changed++;
  g_ptr_array_add(update->changes,
                  g_strdup_printf(ngettext("Battle “%s”: %u command in place of its %u",
                                           "Battle “%s”: %u commands in place of its %u", count),
                                  name, count, rp_node_get_length(old)));
  path = rp_path_join("/battles", name, "commands", NULL);
  rp_record_put_at(&update->root, path, g_steal_pointer(&commands));
  return TRUE;
}

static void
note_left_out(RpSheetUpdate *update, const RpNode *mapping)
{
  const RpNode *columns = rp_node_get(mapping, "columns");

  for (guint i = 0; i < rp_node_get_length(columns); i++) {
    const char *title = rp_node_get_text(rp_node_get_nth(columns, i), "title");

    if (rp_node_get(rp_node_get_nth(columns, i), "to") == NULL)
      g_ptr_array_add(update->notes, g_strdup_printf(_("The column “%s” is left out"), title));
  }
}

static gboolean
import_sheet(RpSheetUpdate *update, const RpMappingClues *clues, const RpNode *given,
             const RpType *type, GError **error)
{
  const char *name = rp_node_get_text(given, "sheet");
  const RpWorksheet *sheet = rp_workbook_find_sheet(clues->book, name);
  g_autoptr(RpNode) mapping = NULL;
  g_autoptr(RpMappedSheet) table = NULL;

  if (rp_node_get(given, "as") != NULL && rp_mapping_get_row_type(given) != type)
    return TRUE;
  if (sheet == NULL)
    return rp_input_fail(error, _("There is no sheet called “%s”"), name);
  mapping = rp_mapping_complete(clues, sheet, given);
  if (rp_mapping_get_row_type(mapping) != type)
    return TRUE;
  table = rp_mapped_sheet_new(sheet, mapping, error);
  if (table == NULL)
    return FALSE;
  note_left_out(update, mapping);
  return type == &rp_command_type
             ? replace_commands(update, table, rp_node_get_text(mapping, "battle"), error)
             : rp_thing_sheet_import(table, rp_node_get_text(mapping, "as"), update, error);
}

static gboolean
imports_any(const RpNode *mappings)
{
  for (guint i = 0; i < rp_node_get_length(mappings); i++) {
    if (g_strcmp0(rp_node_get_text(rp_node_get_nth(mappings, i), "as"), "none") != 0)
      return TRUE;
  }
  return FALSE;
}

RpSheetUpdate *
rp_sheet_update_new(RpNode *root, const RpWorkbook *book, const RpNode *mappings, GError **error)
{
  /* Each may name those before it. Their changes are listed the other way round. */
  static const RpType *const order[] = { &rp_status_type, &rp_move_type, &rp_character_type,
                                         &rp_command_type };
  g_autoptr(RpSheetUpdate) update = g_new(RpSheetUpdate, 1);

  *update = (RpSheetUpdate){ rp_node_ref(root), .changes = g_ptr_array_new_with_free_func(g_free),
                             .notes = g_ptr_array_new_with_free_func(g_free),
                             .picks = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                                            (GDestroyNotify)rp_node_unref) };
  for (guint i = 0; i < G_N_ELEMENTS(order); i++) {
    g_autoptr(GPtrArray) earlier = update->changes;

    update->changes = g_ptr_array_new_with_free_func(g_free);
    for (guint j = 0; j < rp_node_get_length(mappings); j++) {
      if (!import_sheet(update, &(RpMappingClues){ book, root }, rp_node_get_nth(mappings, j),
                        order[i], error))
        return NULL;
    }
    g_ptr_array_extend_and_steal(update->changes, g_steal_pointer(&earlier));
  }
  if (!imports_any(mappings)) {
    rp_input_fail(error,
                  _("No sheet is imported. Say what one holds, and which column has the names"));
    return NULL;
  }
  rp_thing_sheet_aim_rules(update);
  return g_steal_pointer(&update);
}
