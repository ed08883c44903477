/* riposte-cli import: adds art to a project as whatever it is, or imports it again; or adds the
 * rows of a table. */
#include "art/clip.h"
#include "art/importing/importing.h"
#include "cli/art-options.h"
#include "cli/console.h"
#include "cli/sheet-import.h"
#include "import/parcels/sorting.h"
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

static gboolean
has_art_options(void)
{
  return actor != NULL || rp_cli_has_art_option(NULL);
}

static gboolean
check_options(const RpParcel *parcel, guint n_parcels, RpArtKind kind, GError **error)
{
  if (parcel->source == NULL && has_art_options())
    return rp_cli_fail_usage(error,
                             _("A font or an emitter takes no options but --into and --name"));
  if (given_name != NULL && n_parcels > 1)
    return rp_cli_fail_usage(error, _("The folder has several things, which cannot share a name"));
  if (kind != RP_N_ART_KINDS && parcel->kind != kind)
    return rp_input_fail(error, _("“%s” cannot be imported as “%s”"), parcel->title,
                         rp_art_kind_describe(kind)->key);
  return actor == NULL || parcel->kind == RP_ART_CHARACTER ||
         rp_cli_fail_usage(error, _("Only a character can take the part of an actor"));
}

/* A file that cannot be read fails the whole folder. */
static gboolean
prepare(RpParcel *parcel, RpArtLibrary *art, GError **error)
{
  if (parcel->source != NULL && !rp_cli_check_source(parcel->source))
    return FALSE;
  if (parcel->source != NULL && rp_cli_has_art_option(NULL)) {
    g_autoptr(RpNode) settings = rp_node_ref(rp_node_get(parcel->sprite, "source"));

    rp_cli_apply_art_options(&settings);
    rp_parcel_cut(parcel, art, settings, !rp_cli_has_art_option("cell"));
  }
  if (parcel->error != NULL) {
    g_propagate_error(error, g_error_copy(parcel->error));
    return FALSE;
  }
  return TRUE;
}

static char *
choose_name(const RpParcel *parcel, const RpNode *root)
{
  const char *known = given_name != NULL ? given_name : rp_parcel_get_replaced(parcel);

  return known != NULL ? g_strdup(known) : rp_parcel_choose_name(parcel, root, parcel->stem);
}

static void
print_summary(const RpParcel *parcel, const char *name)
{
  static const char *const headings[RP_N_ART_KINDS] = {
    [RP_ART_CHARACTER] = N_("Imported the sprite “%s”"),
    [RP_ART_EFFECT] = N_("Imported the effect “%s”"),
    [RP_ART_BACKDROP] = N_("Imported the backdrop “%s”"),
    [RP_ART_ICON] = N_("Imported the icon “%s”"),
    [RP_ART_FONT] = N_("Imported the font “%s”"),
    [RP_ART_EMITTER] = N_("Imported the emitter “%s”"),
  };
  g_autoptr(GString) heading = g_string_new(_(headings[parcel->kind]));
  const RpNode *clips = parcel->kind <= RP_ART_EFFECT ? rp_node_get(parcel->sprite, "clips") : NULL;

  rp_cli_warn(parcel->doubts);
  for (guint i = 0; i < parcel->notes->len; i++)
    g_printerr("%s\n", (const char *)parcel->notes->pdata[i]);
  g_string_replace(heading, "%s", name, 1);
  g_print("%s: %s\n", project_path, heading->str);
  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    int count = rp_clip_count_frames(rp_node_get_nth(clips, i));

    g_print(ngettext("  %s: %d frame\n", "  %s: %d frames\n", count), rp_node_get_key(clips, i),
            count);
  }
}

/* Options that only a character takes say that it is one. */
static GPtrArray *
read_parcels(GFile *file, RpArtLibrary *art, const RpNode *root, RpArtKind kind)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  gboolean is_update = rp_node_get(rp_node_get(root, "sprites"), given_name) != NULL;

  g_ptr_array_add(files, file);
  if (kind == RP_N_ART_KINDS && (actor != NULL || (!is_update && rp_cli_has_art_option("layout"))))
    kind = RP_ART_CHARACTER;
  return rp_offer_sort(&(RpOffer){ files, kind, given_name }, art, root, NULL);
}

static gboolean
import_art(GFile *file, RpArtKind kind, RpNode *root, GFile *project, const char *etag,
           GError **error)
{
  g_autoptr(GFile) folder = rp_files_find_folder(root, project);
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(GPtrArray) parcels = read_parcels(file, art, root, kind);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(RpNode) added = rp_node_ref(root);
  g_autoptr(RpNode) result = NULL;

  for (guint i = 0; i < parcels->len; i++) {
    if (!prepare(parcels->pdata[i], art, error) ||
        !check_options(parcels->pdata[i], parcels->len, kind, error))
      return FALSE;
  }
  for (guint i = 0; i < parcels->len; i++) {
    if (!rp_parcel_settle(parcels->pdata[i], folder, TRUE, error))
      return FALSE;
    g_ptr_array_add(names, choose_name(parcels->pdata[i], added));
    g_free(rp_parcel_add(parcels->pdata[i], &added, art, names->pdata[i]));
  }
  result = recast(added, names->pdata[0], error);
  if (result == NULL || !rp_document_save(rp_node_equal(result, root) ? root : result, project,
                                          etag, NULL, NULL, error))
    return FALSE;
  for (guint i = 0; i < parcels->len; i++)
    print_summary(parcels->pdata[i], names->pdata[i]);
  return TRUE;
}

static gboolean
import_file(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(call->operands[0]);
  g_autoptr(GFile) project = project_path != NULL ? g_file_new_for_path(project_path) : NULL;
  g_autofree char *etag = NULL;
  g_autoptr(RpNode) root = NULL;
  RpArtKind kind = rp_art_kind_find(table.as);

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
  if (kind == RP_N_ART_KINDS && rp_cli_is_table(file, &table))
    return has_art_options() || given_name != NULL
               ? rp_cli_fail_usage(error, _("A table takes none of the options for art"))
               : rp_cli_import_table(file, &table, root, project, etag, error);
  return import_art(file, kind, root, project, etag, error);
}

const RpCliCommand rp_import_command = {
  "import",
  N_("FILE --into PROJECT"),
  N_("Add art, a font, a particle emitter, or the rows of a spreadsheet to a project"),
  .n_operands = 1,
  .options =
      (const GOptionEntry[]){
          { "into", 0, 0, G_OPTION_ARG_FILENAME, &project_path,
            N_("The project to change, or to make"), N_("PROJECT") },
          { "name", 0, 0, G_OPTION_ARG_STRING, &given_name,
            N_("The thing to add, or the sprite to import again"), N_("NAME") },
          { "actor", 0, 0, G_OPTION_ARG_STRING, &actor,
            N_("Give the character the part of this actor"), N_("NAME") },
          RP_CLI_ART_OPTIONS,
          { "as", 0, 0, G_OPTION_ARG_STRING, &table.as,
            N_("What art is: character, effect, backdrop, icon, font or emitter; or what a table’s "
               "rows are: characters, moves, statuses or commands"),
            N_("NAME") },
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
