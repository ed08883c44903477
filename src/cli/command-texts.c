/* riposte-cli texts and translate: a project's texts out to translators, and back in. */
#include "cli/console.h"
#include "cli/project.h"
#include "import/translations/translations.h"
#include "model/document/document.h"
#include "model/document/files.h"
#include "model/document/languages.h"

static char *language, *encoding, *project_path;

static gboolean
check_language(GError **error)
{
  return language == NULL || rp_language_is_tag(language) ||
         rp_cli_fail_usage(error, _("“%s” is no language tag, such as de or zh-CN"), language);
}

static gboolean
write_texts(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(call->operands[0]);
  g_autoptr(GFile) target = g_file_new_for_path(call->output);
  g_autoptr(RpNode) root = check_language(error) ? rp_document_load(file, NULL, NULL, error) : NULL;
  g_autoptr(GFile) folder = root != NULL ? rp_files_find_folder(root, file) : NULL;
  g_autoptr(RpArtLibrary) art = root != NULL ? rp_art_library_new(folder) : NULL;
  RpExportJob job = { root, art };

  if (root == NULL)
    return FALSE;
  job.playback.language = language != NULL ? rp_language_spell(root, language) : NULL;
  return rp_export_run(rp_export_texts, &job, &(RpExportOrigin){ root, file }, target, error);
}

static gboolean
translate(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(call->operands[0]);
  g_autoptr(GFile) project = project_path != NULL ? g_file_new_for_path(project_path) : NULL;
  g_autoptr(RpTranslationImport) import = NULL;
  g_autoptr(RpNode) root = NULL;
  g_autofree char *name = g_filename_display_name(call->operands[0]);
  g_autofree char *etag = NULL;

  if (project == NULL)
    return rp_cli_fail_usage(error, _("Say which project to import into, with --into"));
  root = check_language(error) ? rp_document_load(project, &etag, NULL, error) : NULL;
  import = root != NULL ? rp_translation_import_new(root, file, language, encoding, error) : NULL;
  if (import == NULL ||
      (import->root != root && !rp_document_save(import->root, project, etag, NULL, NULL, error)))
    return FALSE;
  for (guint i = 0; i < import->warnings->len; i++)
    g_printerr("%s: %s\n", name, (const char *)import->warnings->pdata[i]);
  for (guint i = 0; i < import->summary->len; i++)
    g_print("%s\n", (const char *)import->summary->pdata[i]);
  return TRUE;
}

const RpCliCommand rp_texts_command = {
  "texts",
  N_("PROJECT -o FILE"),
  N_("Write a project’s texts for translators"),
  .n_operands = 1,
  .output_help = N_("A .po, .pot or .csv file"),
  .options =
      (const GOptionEntry[]){
          { "language", 0, 0, G_OPTION_ARG_STRING, &language,
            N_("The language to translate into, which may be a new one; all unless set"),
            N_("TAG") },
          { NULL },
      },
  .run = write_texts,
};

const RpCliCommand rp_translate_command = {
  "translate",
  N_("FILE --into PROJECT"),
  N_("Add the translations of a PO file or a table to a project"),
  .n_operands = 1,
  .options =
      (const GOptionEntry[]){
          { "into", 0, 0, G_OPTION_ARG_FILENAME, &project_path, N_("The project to change"),
            N_("PROJECT") },
          { "language", 0, 0, G_OPTION_ARG_STRING, &language,
            N_("The language of a file that does not say"), N_("TAG") },
          { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
            N_("The encoding of the file, such as GB18030; UTF-8 unless set"), N_("NAME") },
          { NULL },
      },
  .run = translate,
};
