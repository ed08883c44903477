/* riposte-cli import: adds art to a project as a sprite and a character, or imports it again; or
 * adds particle emitters, or the rows of a table. */
#include "art/importing/cutting.h"
#include "art/importing/importing.h"
#include "cli/art-options.h"
#include "cli/console.h"
#include "cli/sheet-import.h"
#include "import/emitters/emitters.h"
#include "model/document/document.h"
#include "model/document/files.h"
#include "model/document/name.h"
#include "model/fields/types.h"
#include "model/io/input.h"

static char *project_path;
static char *given_name;
static char *actor;
static RpSheetOptions table;

static RpNode *
recast(RpNode *root, const char *name, GError **error)
{
  const RpNode *battles = rp_node_get(root, "battles");

  if (actor == NULL)
    return rp_node_ref(root);
  for (guint i = 0; i < rp_node_get_length(battles); i++) {
    if (rp_node_get(rp_node_get(rp_node_get_nth(battles, i), "cast"), actor) != NULL)
      return rp_import_recast(root, rp_node_get_key(battles, i), actor, name);
  }
  rp_input_fail(error, _("%s: No battle has an actor called “%s”"), project_path, actor);
  return NULL;
}

static char *
choose_name(const RpNode *root, const RpSource *source)
{
  const char *known = given_name != NULL ? given_name : rp_import_find_previous(root, source);

  return known != NULL ? g_strdup(known) : rp_import_choose_name(root, source);
}

static RpNode *
make_sprite(RpArtLibrary *art, const RpSource *source, RpNode *previous, GError **error)
{
  g_autoptr(RpNode) settings = rp_import_choose_settings(source, previous);

  rp_cli_apply_art_options(&settings);
  return rp_import_make_sprite(art, source, settings, previous, error);
}

static void
print_summary(const char *name, const RpNode *sprite)
{
  const RpNode *clips = rp_node_get(sprite, "clips");

  g_print(_("%s: Imported the sprite “%s”\n"), project_path, name);
  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    int count = rp_clip_count_frames(rp_node_get_nth(clips, i));

    g_print(ngettext("  %s: %d frame\n", "  %s: %d frames\n", count), rp_node_get_key(clips, i),
            count);
  }
}

static gboolean
import_source(RpArtLibrary *art, const RpSource *source, RpNode *root, GFile *project,
              const char *etag, GError **error)
{
  g_autofree char *name = choose_name(root, source);
  g_autoptr(RpNode) sprite = NULL;
  g_autoptr(RpNode) added = NULL;
  g_autoptr(RpNode) result = NULL;

  sprite = make_sprite(art, source, rp_node_get(rp_node_get(root, "sprites"), name), error);
  if (sprite == NULL)
    return FALSE;
  added = rp_import_add_sprite(root, art, name, sprite);
  result = recast(added, name, error);
  if (result == NULL || !rp_document_save(rp_node_equal(result, root) ? root : result, project,
                                          etag, NULL, NULL, error))
    return FALSE;
  print_summary(name, sprite);
  return TRUE;
}

static gboolean
has_art_options(void)
{
  g_autoptr(RpNode) settings = rp_node_build(&rp_source_type, NULL);

  rp_cli_apply_art_options(&settings);
  return actor != NULL || rp_node_get_length(settings) > 0;
}

static gboolean
check_emitter_options(guint n_emitters, GError **error)
{
  if (has_art_options())
    return rp_cli_fail_usage(error, _("An emitter takes no options but --into and --name"));
  if (given_name != NULL && n_emitters > 1)
    return rp_cli_fail_usage(error,
                             _("The folder has several emitters, which cannot share a name"));
  return TRUE;
}

static gboolean
import_emitters(const GPtrArray *files, GFile *folder, RpNode *root, GFile *project,
                const char *etag, GError **error)
{
  g_autoptr(RpEmitterImport) import = NULL;
  g_autoptr(RpNode) result = NULL;
  g_auto(GStrv) names = NULL;

  if (!check_emitter_options(files->len, error))
    return FALSE;
  import = rp_emitter_import_read(files, folder, TRUE, error);
  if (import == NULL)
    return FALSE;
  result = rp_emitter_import_add(import, root, given_name, &names);
  if (!rp_document_save(rp_node_equal(result, root) ? root : result, project, etag, NULL, NULL,
                        error))
    return FALSE;
  for (guint i = 0; i < import->warnings->len; i++)
    g_printerr("%s\n", (const char *)import->warnings->pdata[i]);
  for (guint i = 0; names[i] != NULL; i++)
    g_print(_("%s: Imported the emitter “%s”\n"), project_path, names[i]);
  return TRUE;
}

static gboolean
import_file(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(call->operands[0]);
  g_autoptr(GFile) project = project_path != NULL ? g_file_new_for_path(project_path) : NULL;
  g_autofree char *etag = NULL;
  g_autoptr(RpNode) root = NULL;
  g_autoptr(GFile) folder = NULL;
  g_autoptr(RpArtLibrary) art = NULL;
  g_autoptr(RpSource) source = NULL;
  g_autoptr(GPtrArray) emitters = g_ptr_array_new_with_free_func(g_object_unref);

  if (project == NULL || !g_file_has_parent(project, NULL))
    return rp_cli_fail_usage(error, _("Say which project to import into, with --into"));
  if (given_name != NULL && *g_strstrip(given_name) == '\0')
    return rp_cli_fail_usage(error, _("The name cannot be blank"));
  if (given_name != NULL && !rp_name_check(given_name, error))
    return FALSE;
  root = g_file_query_exists(project, NULL) ? rp_document_load(project, &etag, NULL, error)
                                            : rp_document_new();
  if (root == NULL)
    return FALSE;
  if (rp_cli_is_table(file, &table))
    return has_art_options() || given_name != NULL
               ? rp_cli_fail_usage(error, _("A table takes none of the options for art"))
               : rp_cli_import_table(file, &table, root, project, etag, error);
  folder = rp_files_find_folder(root, project);
  if (rp_emitter_import_find(file, emitters))
    return import_emitters(emitters, folder, root, project, etag, error);
  art = rp_art_library_new(folder);
  source = rp_cli_load_source(art, file, error);
  return source != NULL && import_source(art, source, root, project, etag, error);
}

const RpCliCommand rp_import_command = {
  "import",
  N_("FILE --into PROJECT"),
  N_("Add art, a particle emitter, or the rows of a spreadsheet to a project"),
  .n_operands = 1,
  .options =
      (const GOptionEntry[]){
          { "into", 0, 0, G_OPTION_ARG_FILENAME, &project_path,
            N_("The project to change, or to make"), N_("PROJECT") },
          { "name", 0, 0, G_OPTION_ARG_STRING, &given_name,
            N_("The sprite or emitter to add, or to import again"), N_("NAME") },
          { "actor", 0, 0, G_OPTION_ARG_STRING, &actor,
            N_("Give the character the part of this actor"), N_("NAME") },
          RP_CLI_ART_OPTIONS,
          { "as", 0, 0, G_OPTION_ARG_STRING, &table.as,
            N_("What a table’s rows are: characters, moves, statuses or commands"), N_("NAME") },
          { "sheet", 0, 0, G_OPTION_ARG_STRING, &table.sheet, N_("The sheet of a workbook to read"),
            N_("NAME") },
          { "header", 0, 0, G_OPTION_ARG_INT, &table.header,
            N_("The row with the titles of the columns"), "N" },
          { "map", 0, 0, G_OPTION_ARG_STRING_ARRAY, &table.targets,
            N_("Where a column goes; nothing after = leaves it out"), N_("TITLE=FIELD") },
          { "multiply", 0, 0, G_OPTION_ARG_STRING_ARRAY, &table.scales,
            N_("Scale a column of fractions or percentages"), N_("TITLE=N") },
          { "battle", 0, 0, G_OPTION_ARG_STRING, &table.battle,
            N_("The battle whose commands a table replaces; the first unless set"), N_("NAME") },
          { "encoding", 0, 0, G_OPTION_ARG_STRING, &table.encoding,
            N_("The encoding of a table of text, such as GB18030"), N_("NAME") },
          { "link", 0, 0, G_OPTION_ARG_NONE, &table.links,
            N_("Have the editor import the table again whenever it is saved") },
          { "dry-run", 0, 0, G_OPTION_ARG_NONE, &table.is_dry_run,
            N_("Only show what a table would add and change") },
          { "json", 0, 0, G_OPTION_ARG_NONE, &table.prints_json, N_("Print that as JSON") },
          { NULL },
      },
  .run = import_file,
};
