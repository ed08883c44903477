/* Compiling the languages, and each text that is shown as a phrase with a wording in every one. */
#include "compile/compiler.h"
#include "model/document/languages.h"
#include "model/fields/phrase.h"
#include "model/fields/titles.h"

void
rp_compile_languages(RpCompiler *compiler)
{
  g_autofree const char **tags = rp_languages_list(compiler->root);
  const char *chosen = compiler->options.language;

  if (!compiler->options.all_languages) {
    tags[0] = chosen != NULL && g_strv_contains(tags, chosen) ? chosen : tags[0];
    tags[1] = NULL;
  }
  for (const char **tag = tags; *tag != NULL; tag++)
    rp_compiler_add(compiler, RP_TABLE_LANGUAGE, &(gint32){ rp_compile_string(compiler, *tag) });
}

const char *
rp_compiler_get_language(const RpCompiler *compiler, int language)
{
  return rp_compiler_get_string(compiler,
                                *RP_RECORD(compiler, RP_TABLE_LANGUAGE, gint32, language));
}

/* The wording of @parts, with each value as its place among those of @source; or NULL if one is not
 * among them. */
static char *
number_values(const GArray *parts, const GArray *source)
{
  g_autoptr(GString) wording = g_string_new(NULL);

  for (guint i = 0; i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);
    int place = part->is_value ? rp_phrase_find_value(source, part->text) : 0;

    if (place < 0)
      return NULL;
    for (const char *at = part->text; !part->is_value && *at != '\0'; at++)
      g_string_append_len(wording, *at == '{' ? "{{" : at, *at == '{' ? 2 : 1);
    if (part->is_value && part->form == RP_FORM_PLAIN)
      g_string_append_printf(wording, "{%d}", place);
    else if (part->is_value)
      g_string_append_printf(wording, "{%d:%s}", place, rp_form_names[part->form]);
  }
  return g_string_free(g_steal_pointer(&wording), FALSE);
}

/* A translation that is missing or wrong gives way to the source. The check tells of both. */
static int
compile_wording(RpCompiler *compiler, const char *language, const char *source, const GArray *parts,
                gboolean is_built_in)
{
  const char *text = rp_translation_find(compiler->root, language, source, is_built_in);
  g_autoptr(GArray) translated = text != NULL ? rp_phrase_parse(text, NULL) : NULL;
  g_autofree char *wording = translated != NULL ? number_values(translated, parts) : NULL;

  if (wording == NULL)
    wording = number_values(parts, parts);
  return rp_compile_string(compiler, wording);
}

/* The parts of @source. One with a fault shows as it is written. */
static GArray *
parse(RpCompiler *compiler, const char *source, const char *path, const char *key)
{
  g_autoptr(GError) error = NULL;
  GArray *parts = rp_phrase_parse(source, &error);
  g_autofree char *plain = parts == NULL ? rp_phrase_escape(source) : NULL;

  if (parts != NULL)
    return parts;
  rp_compiler_fail(compiler, "bad-text", path, key, "%s", error->message);
  return rp_phrase_parse(plain, NULL);
}

static GArray *
compile_values(RpCompiler *compiler, const GArray *parts, const char *path, const char *key)
{
  GArray *values = g_array_new(FALSE, FALSE, sizeof(gint32));

  for (guint i = 0; i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);

    if (part->is_value)
      g_array_append_vals(values, &(gint32){ rp_compile_blank(compiler, part->text, path, key) },
                          1);
  }
  return values;
}

int
rp_compile_phrase(RpCompiler *compiler, const char *source, const char *path, const char *key)
{
  int index = rp_index_find(compiler->phrases, source);
  guint n_problems = compiler->problems->len;
  RpPhraseRecord phrase;

  if (source == NULL ||
      (index != RP_NONE && !g_hash_table_contains(compiler->faulty_phrases, source)))
    return index;

  /* A faulty text is read again, so that each of its places has the problem. */
  g_autoptr(GArray) parts = parse(compiler, source, path, key);
  g_autoptr(GArray) values = compile_values(compiler, parts, path, key);
  if (compiler->problems->len > n_problems)
    g_hash_table_add(compiler->faulty_phrases, g_strdup(source));
  if (index != RP_NONE)
    return index;

  phrase = (RpPhraseRecord){ rp_compile_string(compiler, source),
                             rp_compiler_add_all(compiler, RP_TABLE_BLANK, values),
                             rp_compiler_open_slice(compiler, RP_TABLE_WORDING) };
  for (; phrase.wordings.count < (int)compiler->tables[RP_TABLE_LANGUAGE]->len;
       phrase.wordings.count++) {
    const char *language = rp_compiler_get_language(compiler, phrase.wordings.count);

    rp_compiler_add(compiler, RP_TABLE_WORDING,
                    &(gint32){ compile_wording(compiler, language, source, parts, path == NULL) });
  }
  g_ptr_array_add(compiler->phrase_paths, path != NULL ? rp_path_join(path, key, NULL) : NULL);
  return rp_index_add(compiler->phrases, source,
                      rp_compiler_add(compiler, RP_TABLE_PHRASE, &phrase));
}

/* ---- The names that a value may give ---- */

static void
add_name(RpCompiler *compiler, GArray *phrases, int title, int name, const char *section, int thing)
{
  g_autofree char *source = NULL, *path = NULL;

  if (title == RP_NONE && name != RP_NONE) {
    source = rp_phrase_escape(rp_compiler_get_string(compiler, name));
    path = rp_path_join("", section, rp_compiler_get_string(compiler, thing), NULL);
    title = rp_compile_phrase(compiler, source, path, NULL);
  }
  if (title != RP_NONE)
    g_array_append_val(phrases, title);
}

int
rp_compile_title(RpCompiler *compiler, const char *name)
{
  g_autofree char *path = rp_path_join("/moves", name, NULL);
  g_autofree char *source = rp_phrase_escape(name);
  int move = rp_index_find(compiler->compiled, path);
  int title =
      move != RP_NONE ? RP_RECORD(compiler, RP_TABLE_MOVE, RpMoveRecord, move)->title : RP_NONE;

  return title != RP_NONE
             ? title
             : rp_compile_phrase(compiler, source, move != RP_NONE ? path : "/machines", NULL);
}

static void
add_actors(RpCompiler *compiler, const RpProgram *program, GArray *phrases, RpFact fact)
{
  g_autoptr(GHashTable) titled = g_hash_table_new(NULL, NULL);

  for (int i = 0; i < program->counts[RP_TABLE_CHARACTER]; i++) {
    const RpCharacterRecord *character = &program->characters[i];

    if (character->title != RP_NONE)
      g_hash_table_add(titled, GINT_TO_POINTER(character->name));
    add_name(compiler, phrases, character->title,
             fact == RP_FACT_CHARACTER ? character->name : RP_NONE, "characters", character->name);
  }
  for (int i = 0; fact == RP_FACT_NAME && i < program->counts[RP_TABLE_BATTLE]; i++) {
    RP_FOR_EACH (j, program->battles[i].cast) {
      if (!g_hash_table_contains(titled, GINT_TO_POINTER(program->cast[j].character)))
        add_name(compiler, phrases, RP_NONE, program->cast[j].name, "battles",
                 program->battles[i].name);
    }
  }
}

static void
add_states(RpCompiler *compiler, const RpProgram *program, GArray *phrases)
{
  for (int i = 0; i < program->counts[RP_TABLE_MACHINE]; i++) {
    RP_FOR_EACH (j, program->machines[i].states)
      add_name(compiler, phrases, RP_NONE, program->states[j].name, "machines",
               program->machines[i].name);
  }
}

static void
add_command_texts(RpCompiler *compiler, const RpProgram *program, GArray *phrases, int key)
{
  for (int i = 0; i < program->counts[RP_TABLE_BATTLE]; i++) {
    RP_FOR_EACH (j, program->battles[i].commands) {
      RP_FOR_EACH (k, program->commands[j].values) {
        const RpValueRecord *value = &program->values[k];

        if (g_ascii_strcasecmp(rp_compiler_get_string(compiler, value->name),
                               rp_compiler_get_string(compiler, key)) == 0)
          add_name(compiler, phrases, RP_NONE, value->text, "battles", program->battles[i].name);
      }
    }
  }
}

GArray *
rp_compile_names(RpCompiler *compiler, RpTermRecord term)
{
  /* Phrases without values add to none of the tables that are read here. */
  const RpProgram program = rp_compiler_view(compiler);
  GArray *phrases = g_array_new(FALSE, FALSE, sizeof(gint32));

  if (term.op == RP_OP_KEY) {
    add_command_texts(compiler, &program, phrases, term.name);
  } else if (term.op == RP_OP_ASK) {
    for (int i = 0; i < program.counts[RP_TABLE_MOVE]; i++)
      add_name(compiler, phrases, program.moves[i].title, program.moves[i].name, "moves",
               program.moves[i].name);
  } else if (term.op != RP_OP_FACT) {
    for (int i = 0; i < program.counts[RP_TABLE_STATUS]; i++)
      add_name(compiler, phrases, RP_NONE, program.stats[program.statuses[i].stat], "statuses",
               program.stats[program.statuses[i].stat]);
  } else if (term.index == RP_FACT_STATE) {
    add_states(compiler, &program, phrases);
  } else if (term.index != RP_FACT_TRIGGER) {
    add_actors(compiler, &program, phrases, term.index);
  }
  return phrases;
}
