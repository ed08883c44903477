#include "editor/forms/controls/expression-hints.h"

#include <glib/gi18n.h>

#include "analysis/stories/stat-story.h"
#include "editor/forms/pickers/options.h"
#include "model/editing/offers.h"
#include "model/fields/expression.h"
#include "model/fields/types.h"

/* How many commands are searched for keys of the user's own, shared evenly among the battles. */
#define COMMANDS_SAMPLED 20000

static const RpChoice scopes[] = {
  { "self.", N_("The actor that this applies to") },
  { "target.", N_("Its target") },
  { "cmd.", N_("The command being played") },
  { "battle.", N_("The round, the wave and the turn") },
  { "shown.", N_("What an element of a skin shows") },
  { "formula.", N_("One of the project’s formulas") },
  { 0 },
};

static gboolean
is_in_word(char c)
{
  return g_ascii_isalnum(c) || c == '_' || c == '.' || (guchar)c >= 0x80;
}

static gboolean
is_in_quotes(const char *source, guint offset)
{
  char quote = '\0';

  for (const char *c = source; c < source + offset; c++) {
    if (*c == quote)
      quote = '\0';
    else if (quote == '\0' && (*c == '"' || *c == '\''))
      quote = *c;
  }
  return quote != '\0';
}

guint
rp_expression_find_word(const char *source, guint end)
{
  guint start = end;

  while (start > 0 && is_in_word(source[start - 1]))
    start--;
  return g_ascii_isdigit(source[start]) || is_in_quotes(source, start) ? end : start;
}

static void
add_completion(GArray *options, const char *prefix, const char *name, const char *suffix,
               const char *detail)
{
  g_autofree char *key = g_strconcat(prefix, name, suffix, NULL);

  if (rp_options_find(options, key) == NULL)
    rp_options_add(options, key, NULL, detail);
}

static void
add_choices(GArray *options, const char *prefix, const RpChoice *choices, const char *suffix)
{
  for (const RpChoice *choice = choices; choice->key != NULL; choice++)
    add_completion(options, prefix, choice->key, suffix, _(choice->label));
}

static void
add_names(GArray *options, const char *scope, GStrv names, const char *detail)
{
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *key = rp_expression_spell_key(*name);

    add_completion(options, scope, key, "", detail);
  }
  g_strfreev(names);
}

/* What may follow the stat or status that @word has got to, as in self.poison.turns. */
static void
add_details(GArray *options, const char *word)
{
  g_autofree char *prefix = g_strndup(word, strrchr(word, '.') + 1 - word);

  add_choices(options, prefix, rp_expression_details, "");
}

static void
add_own_keys(GArray *options, const RpNode *commands, guint n_sampled)
{
  for (guint i = 0; i < MIN(rp_node_get_length(commands), n_sampled); i++) {
    const RpNode *command = rp_node_get_nth(commands, i);

    for (guint k = 0; k < rp_node_get_length(command); k++) {
      if (rp_type_find_field(&rp_command_type, rp_node_get_key(command, k)) == NULL)
        add_completion(options, "cmd.", rp_node_get_key(command, k), "", NULL);
    }
  }
}

GArray *
rp_expression_list_completions(RpNode *root, const char *path, const char *word)
{
  GArray *options = rp_options_new();
  const RpNode *battles = rp_node_get(root, "battles");
  const char *scope = g_str_has_prefix(word, "target.") ? "target." : "self.";

  if (strchr(word, '.') == NULL) {
    add_choices(options, "", scopes, "");
    add_names(options, "input.", rp_offers_list_names(root, RP_NAMES_INPUT, path), _("Input"));
    add_choices(options, "", rp_expression_functions, "(");
  } else if (g_str_has_prefix(word, "formula.")) {
    add_names(options, "formula.", rp_offers_list_names(root, RP_NAMES_FORMULA, path),
              _("Formula"));
  } else if (g_str_has_prefix(word, "input.")) {
    add_names(options, "input.", rp_offers_list_names(root, RP_NAMES_INPUT, path), _("Input"));
  } else if (g_str_has_prefix(word, "shown.")) {
    add_choices(options, "shown.", rp_expression_shown_names, "");
  } else if (g_str_has_prefix(word, "battle.")) {
    add_choices(options, "battle.", rp_expression_battle_names, "");
  } else if (g_str_has_prefix(word, "cmd.")) {
    add_choices(options, "cmd.", rp_expression_command_names, "");
    for (guint i = 0; i < rp_node_get_length(battles); i++)
      add_own_keys(options, rp_node_get(rp_node_get_nth(battles, i), "commands"),
                   1 + COMMANDS_SAMPLED / rp_node_get_length(battles));
  } else if (strrchr(word, '.') != strchr(word, '.')) {
    add_details(options, word);
  } else {
    add_names(options, scope, rp_offers_list_names(root, RP_NAMES_STAT, path), _("Stat"));
    add_names(options, scope, rp_offers_list_names(root, RP_NAMES_STATUS, path), _("Status"));
    add_choices(options, scope, rp_expression_actor_names, "");
  }
  return options;
}

/* Marks the word or character at @offset, or the last character if the source ends too soon. */
static PangoAttrList *
mark_place(const char *source, guint offset)
{
  const char *start = source[offset] != '\0' ? source + offset : g_utf8_prev_char(source + offset);
  const char *end = g_utf8_next_char(start);
  PangoAttribute *attributes[] = { pango_attr_underline_new(PANGO_UNDERLINE_ERROR),
                                   pango_attr_weight_new(PANGO_WEIGHT_HEAVY) };
  PangoAttrList *marks = pango_attr_list_new();

  while (is_in_word(*start) && is_in_word(*end))
    end++;
  for (guint i = 0; i < G_N_ELEMENTS(attributes); i++) {
    attributes[i]->start_index = start - source;
    attributes[i]->end_index = end - source;
    pango_attr_list_insert(marks, attributes[i]);
  }
  return marks;
}

char *
rp_expression_find_fault(const char *source, PangoAttrList **marks)
{
  g_autoptr(GError) error = NULL;
  guint offset;
  g_autoptr(GArray) terms = *source != '\0' ? rp_expression_parse(source, &offset, &error) : NULL;

  if (error == NULL)
    return NULL;
  *marks = mark_place(source, offset);
  return g_strdup(error->message);
}

/* Whether @actor is of the character, or has the machine, that the keys of a path lead into. */
static gboolean
belongs_to(const RpPlayback *playback, int actor, char *const *keys)
{
  const RpNode *characters = rp_node_get(rp_playback_get_root(playback), "characters");
  RpActorView view;

  if (!rp_run_view_actor(rp_playback_get_run(playback), actor, 0, &view))
    return FALSE;
  if (g_str_equal(keys[0], "characters"))
    return g_strcmp0(view.character, keys[1]) == 0;
  return !g_str_equal(keys[0], "machines") ||
         (view.character != NULL &&
          g_strcmp0(rp_node_get_text(rp_node_get(characters, view.character), "machine"),
                    keys[1]) == 0);
}

/* The watched actor if the expression can apply to it, and otherwise the first that it can. */
static int
find_self(RpPlayer *player, const char *path)
{
  const RpPlayback *playback = rp_player_get_playback(player);
  g_auto(GStrv) keys = rp_path_split(path);

  if (belongs_to(playback, rp_player_get_watched(player), keys))
    return rp_player_get_watched(player);
  for (int actor = 0; actor < rp_run_count_actors(rp_playback_get_run(playback)); actor++) {
    if (belongs_to(playback, actor, keys))
      return actor;
  }
  return RP_NONE;
}

/* What modifies the stat of @actor, if that is all that @source reads; or NULL. */
static char *
explain_stat(const RpRun *run, int actor, const char *source, int tick)
{
  g_autoptr(GArray) terms = rp_expression_parse(source, NULL, NULL);
  const RpTerm *term = terms != NULL && terms->len == 1 ? &g_array_index(terms, RpTerm, 0) : NULL;

  if (term == NULL || g_strcmp0(term->owner, "self") != 0 || term->detail != NULL)
    return NULL;
  return rp_explain_stat(run, actor, term->text, tick);
}

char *
rp_expression_describe_value(RpSession *session, const char *path, const char *source)
{
  RpPlayer *player = rp_session_get_player(session);
  const RpPlayback *playback = rp_player_get_playback(player);
  const RpRun *run = rp_playback_get_run(playback);
  int expression = rp_build_find_expression(rp_playback_get_build(playback), source);
  int actor = expression != RP_NONE ? find_self(player, path) : RP_NONE;
  const RpField *field = rp_path_get_field(rp_session_get_root(session), path, NULL);
  g_autofree char *story = NULL;
  g_autofree char *value = NULL;

  /* Only a trigger that is being tried knows what was dealt, and only an element what it shows.
   * A value comes out whole, which a multiplier need not be. */
  if (actor == RP_NONE || strstr(source, "cmd.dealt") != NULL || strstr(source, "shown.") != NULL ||
      (field != NULL && field->factor))
    return NULL;
  story = explain_stat(run, actor, source, rp_player_get_tick(player));
  value = g_strdup_printf("%s%s%" G_GINT64_FORMAT, story != NULL ? story : "",
                          story != NULL ? " = " : "",
                          rp_run_evaluate(run, expression, actor, rp_player_get_tick(player)));
  /* Translators: the value of an expression, and the name of an actor. */
  return g_strdup_printf(_("= %s for %s at the playhead"), value,
                         rp_run_get_actor_name(run, actor));
}
