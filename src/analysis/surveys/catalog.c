#include "analysis/surveys/catalog.h"

#include <glib/gi18n.h>

#include "model/document/languages.h"
#include "model/document/name.h"
#include "model/fields/phrase.h"
#include "model/fields/titles.h"
#include "model/tree/children.h"
#include "model/tree/path.h"
#include "runtime/program/program.h"

/* Past this, a language's missing texts are one problem, so that a new one buries no other. */
#define MAX_MISSING_LISTED 10
#define MAX_QUOTED_LENGTH 40

/* The first command with each move. */
static RpNode *
thin_out(RpNode *commands)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) kept = rp_children_new(0);

  for (guint i = 0; i < rp_node_get_length(commands); i++) {
    RpNode *command = rp_node_get_nth(commands, i);
    const char *cmd = rp_node_as_text(rp_node_get(command, "cmd"));

    if (g_hash_table_add(seen, (gpointer)(cmd != NULL ? cmd : "")))
      rp_children_add(kept, NULL, rp_node_ref(command));
  }
  return rp_children_to_list(kept);
}

static RpNode *
drop_commands(RpNode *root)
{
  RpNode *battles = rp_node_get(root, "battles");
  g_autoptr(GArray) kept = rp_children_new(rp_node_get_length(battles));

  for (guint i = 0; i < rp_node_get_length(battles); i++)
    rp_children_add(kept, rp_node_get_key(battles, i),
                    rp_node_with(rp_node_get_nth(battles, i), "commands",
                                 thin_out(rp_node_get(rp_node_get_nth(battles, i), "commands"))));
  return rp_node_with(root, "battles", rp_children_to_map(kept, FALSE));
}

static gboolean
shows_command_keys(const RpProgram *program)
{
  for (int i = 0; i < program->counts[RP_TABLE_BLANK]; i++) {
    if (program->terms[program->blanks[i]].op == RP_OP_KEY)
      return TRUE;
  }
  return FALSE;
}

/* Commands are most of a large project, and have texts only for a value such as {cmd.line}. */
static RpBuild *
build_texts(RpNode *root)
{
  const RpBuildOptions options = { .no_spare_moves = TRUE, .all_languages = TRUE };
  g_autoptr(RpNode) bare = drop_commands(root);
  g_autoptr(RpBuild) build = rp_build_new(bare, &options);

  return shows_command_keys(rp_build_get_program(build)) ? rp_build_new(root, &options)
                                                         : g_steal_pointer(&build);
}

static gboolean
has_words(const char *source)
{
  g_autoptr(GArray) parts = rp_phrase_parse(source, NULL);

  for (guint i = 0; parts != NULL && i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);

    for (const char *at = part->text; !part->is_value && *at != '\0'; at = g_utf8_next_char(at)) {
      if (g_unichar_isalpha(g_utf8_get_char(at)))
        return TRUE;
    }
  }
  return FALSE;
}

RpCatalog *
rp_catalog_new(RpNode *root)
{
  RpCatalog *catalog = g_new(RpCatalog, 1);
  const RpProgram *program;

  *catalog = (RpCatalog){ build_texts(root), g_array_new(FALSE, FALSE, sizeof(RpCatalogText)) };
  program = rp_build_get_program(catalog->build);
  for (int built_in = FALSE; built_in <= TRUE; built_in++) {
    for (int i = 0; i < program->counts[RP_TABLE_PHRASE]; i++) {
      RpCatalogText text = { rp_program_get_string(program, program->phrases[i].name),
                             rp_build_get_phrase_path(catalog->build, i) };

      if ((text.path == NULL) == built_in && has_words(text.source))
        g_array_append_val(catalog->texts, text);
    }
  }
  return catalog;
}

void
rp_catalog_free(RpCatalog *catalog)
{
  g_array_unref(catalog->texts);
  rp_build_free(catalog->build);
  g_free(catalog);
}

const char *
rp_catalog_text_translate(const RpCatalogText *text, RpNode *root, const char *language)
{
  return rp_translation_find(root, language, text->source, text->path == NULL);
}

char *
rp_text_abridge(const char *text)
{
  g_autofree char *line = rp_name_from_text(text);
  g_autofree char *start = NULL;

  if (g_utf8_strlen(line, -1) <= MAX_QUOTED_LENGTH)
    return g_steal_pointer(&line);
  start = g_utf8_substring(line, 0, MAX_QUOTED_LENGTH - 1);
  return g_strconcat(g_strchomp(start), "…", NULL);
}

/* Borrows the first value of @parts that @others lack, or returns NULL. */
static const char *
find_lone_value(const GArray *parts, const GArray *others)
{
  for (guint i = 0; i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);

    if (part->is_value && rp_phrase_find_value(others, part->text) < 0)
      return part->text;
  }
  return NULL;
}

char *
rp_translation_find_fault(const char *source, const char *translation, RpSeverity *severity)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) wanted = rp_phrase_parse(source, NULL);
  g_autoptr(GArray) given = wanted != NULL ? rp_phrase_parse(translation, &error) : NULL;
  const char *lone;

  *severity = RP_SEVERITY_ERROR;
  if (given == NULL)
    return error != NULL ? g_strdup(error->message) : NULL;
  lone = find_lone_value(given, wanted);
  if (lone != NULL)
    return g_strdup_printf(_("The translation has the value {%s}, which its source lacks"), lone);
  *severity = RP_SEVERITY_WARNING;
  lone = find_lone_value(wanted, given);
  return lone != NULL ? g_strdup_printf(_("The translation leaves out the value {%s}"), lone)
                      : NULL;
}

static void
find_faults(const RpCatalog *catalog, RpNode *texts, const char *path, GPtrArray *problems)
{
  const RpProgram *program = rp_build_get_program(catalog->build);

  for (int i = 0; i < program->counts[RP_TABLE_PHRASE]; i++) {
    const char *source = rp_program_get_string(program, program->phrases[i].name);
    const char *translation = rp_node_as_text(rp_node_get(texts, source));
    RpSeverity severity;
    g_autofree char *fault = translation != NULL && *translation != '\0'
                                 ? rp_translation_find_fault(source, translation, &severity)
                                 : NULL;
    g_autofree char *place = fault != NULL ? rp_path_join(path, source, NULL) : NULL;

    if (fault != NULL)
      rp_problems_add(problems, severity, "translation-values", place, "%s", fault);
  }
}

static void
find_missing(const RpCatalog *catalog, const char *language, const char *path, GPtrArray *problems)
{
  RpNode *root = rp_build_get_root(catalog->build);
  int n_missing = 0;

  for (guint i = 0; i < catalog->texts->len; i++) {
    const RpCatalogText *text = &g_array_index(catalog->texts, RpCatalogText, i);

    if (rp_catalog_text_translate(text, root, language) == NULL &&
        ++n_missing <= MAX_MISSING_LISTED) {
      g_autofree char *quoted = rp_text_abridge(text->source);
      g_autofree char *place = rp_path_join(path, text->source, NULL);

      rp_problems_add(problems, RP_SEVERITY_WARNING, "missing-translation", place,
                      _("“%s” has no translation into %s"), quoted, language);
    }
  }
  n_missing -= MAX_MISSING_LISTED;
  if (n_missing > 0)
    rp_problems_add(problems, RP_SEVERITY_WARNING, "missing-translation", path,
                    ngettext("%d more text has no translation into %s",
                             "%d more texts have no translation into %s", n_missing),
                    n_missing, language);
}

static void
check_tag(const char *tag, const char *path, GPtrArray *problems)
{
  if (!rp_language_is_tag(tag))
    rp_problems_add(
        problems, RP_SEVERITY_WARNING, "bad-language", path,
        _("“%s” is no language tag, such as de or zh-CN, so no player’s settings will pick it"),
        tag);
}

void
rp_catalog_find_problems(const RpCatalog *catalog, GPtrArray *problems)
{
  RpNode *root = rp_build_get_root(catalog->build);
  RpNode *translations = rp_node_get(root, "translations");
  const char *own = rp_node_get_text(root, "language");

  check_tag(own, "/language", problems);
  for (guint i = 0; i < rp_node_get_length(translations); i++) {
    const char *language = rp_node_get_key(translations, i);
    g_autofree char *path = rp_path_join("/translations", language, NULL);
    g_autofree char *texts_path = rp_path_join(path, "texts", NULL);

    check_tag(language, path, problems);
    find_faults(catalog, rp_node_get(rp_node_get_nth(translations, i), "texts"), texts_path,
                problems);
    if (!g_str_equal(language, own))
      find_missing(catalog, language, texts_path, problems);
  }
}
