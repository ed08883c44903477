#include "model/fields/expression.h"

#include <glib/gi18n.h>
#include <string.h>

#include "runtime/program/vocabulary.h"

G_DEFINE_QUARK(rp_expression_error, rp_expression_error)

const RpChoice rp_expression_functions[] = {
  { "min", N_("The smaller of two values") },
  { "max", N_("The larger of two values") },
  { "abs", N_("A value without its sign") },
  { "if", N_("The second value if the first holds, and otherwise the third") },
  { "floor", N_("A value rounded down") },
  { "ceil", N_("A value rounded up") },
  { "round", N_("The nearest whole number; a half goes away from zero") },
  { "random", N_("A whole number from the first value to the second, both included") },
  { 0 },
};

const RpChoice rp_expression_actor_names[] = {
  { "hp", N_("Health") },
  { "max_hp", N_("Most health") },
  { "alive", N_("1 if alive and on the stage") },
  { "x", N_("Position from the left") },
  { "y", N_("Position from the top") },
  { "distance", N_("Distance between self and target, in pixels, or in steps on a grid") },
  { "allies", N_("How many others of its side are alive") },
  { "enemies", N_("How many of the other side are alive") },
  { "state", N_("The machine’s state, as text") },
  { "name", N_("The actor’s name, as text") },
  { "character", N_("The character’s name, as text") },
  { "trigger", N_("The name of what it last touched or examined, as text") },
  { 0 },
};

const RpChoice rp_expression_battle_names[] = {
  { "round", N_("The round, from 1") },
  { "wave", N_("The latest wave that has come on, from 1") },
  { "waves", N_("How many waves there are") },
  { "own_turn", N_("1 if it is self’s turn") },
  { 0 },
};

const RpChoice rp_expression_shown_names[] = {
  { "amount", N_("A number’s amount, or the total of a combo") },
  { "crit", N_("1 if the number is a critical hit") },
  { "count", N_("A status’s stacks, or the hits of a combo") },
  { "turns", N_("The turns that a status has left") },
  { "index", N_("An entry’s place in its list, from 1") },
  { "right", N_("1 on the right side") },
  { "acting", N_("1 while a command of self’s runs") },
  { "side_hp", N_("On a side, the health of all its actors") },
  { "side_max_hp", N_("On a side, the most health of all its actors") },
  { "status", N_("The status’s name, as text") },
  { "winner", N_("The result, as text: left, right, draw or undecided") },
  { 0 },
};

const RpChoice rp_expression_command_names[] = {
  { "hurt", N_("The damage that the command does") },
  { "heal", N_("The healing that the command gives") },
  { "miss", N_("1 if it misses") },
  { "crit", N_("1 if it is a critical hit") },
  { "kill", N_("1 if it kills") },
  { "targets", N_("How many targets it has") },
  { "round", N_("Its round") },
  { "cmd", N_("Its move or skill id, as text") },
  { "dealt", N_("For a trigger: the health that was taken or dealt"), .since = 2 },
  { 0 },
};

const RpChoice rp_expression_details[] = {
  { "turns", N_("The turns that the status has left") },
  { "absorb", N_("The damage that the status can still absorb") },
  { "base", N_("The stat without its modifiers") },
  { 0 },
};

/* Longer symbols come before the shorter ones that they begin with. */
static const struct {
  const char *symbol;
  int precedence;
} binary_operators[] = {
  { "||", 1 }, { "&&", 2 }, { "==", 3 }, { "!=", 3 }, { "<=", 4 }, { ">=", 4 }, { "<", 4 },
  { ">", 4 },  { "+", 5 },  { "-", 5 },  { "*", 6 },  { "/", 6 },  { "%", 6 },
};

#define UNARY_PRECEDENCE 7

/* The largest power of ten in 64 bits has this many zeros. */
#define MAX_DECIMALS 18

typedef struct {
  const char *source;
  const char *at;
  GArray *terms;
  guint depth;
  const char *fault; /* the translated message, once parsing has failed */
} Parser;

static gboolean parse_binary(Parser *parser, int min_precedence);

static gboolean
fail(Parser *parser, const char *message)
{
  parser->fault = message;
  return FALSE;
}

static char
peek(Parser *parser)
{
  while (g_unichar_isspace(g_utf8_get_char(parser->at)))
    parser->at = g_utf8_next_char(parser->at);
  return *parser->at;
}

static gboolean
take(Parser *parser, const char *symbol)
{
  if (peek(parser) != symbol[0] || !g_str_has_prefix(parser->at, symbol))
    return FALSE;
  parser->at += strlen(symbol);
  return TRUE;
}

static gboolean
emit(Parser *parser, RpTerm term)
{
  g_array_append_val(parser->terms, term);
  return parser->terms->len <= RP_EXPRESSION_MAX_TERMS ||
         fail(parser, _("The expression is too long"));
}

static gboolean
emit_operator(Parser *parser, const char *symbol, guint n_operands)
{
  guint offset = parser->at - parser->source;

  return emit(parser, (RpTerm){ RP_TERM_OPERATOR, .text = g_strdup(symbol),
                                .n_operands = n_operands, .start = offset, .end = offset });
}

static gboolean
is_word_character(gunichar c)
{
  return c == '_' || g_unichar_isalnum(c) || g_unichar_ismark(c);
}

static char *
take_word(Parser *parser)
{
  const char *start = parser->at;

  while (is_word_character(g_utf8_get_char(parser->at)))
    parser->at = g_utf8_next_char(parser->at);
  return g_strndup(start, parser->at - start);
}

static gboolean
is_quote(char c)
{
  return c == '"' || c == '\'';
}

/* Reads a quoted text into @term, whose range then includes the quotes. */
static gboolean
take_quoted(Parser *parser, RpTerm *term)
{
  const char *close = strchr(parser->at + 1, *parser->at);

  if (close == NULL)
    return fail(parser, _("This text has no closing quote"));
  term->text = g_strndup(parser->at + 1, close - parser->at - 1);
  term->start = parser->at - parser->source;
  parser->at = close + 1;
  term->end = parser->at - parser->source;
  return TRUE;
}

static gboolean
parse_number(Parser *parser)
{
  const char *start = parser->at;
  g_autofree char *whole = take_word(parser);
  gboolean has_point = *parser->at == '.' && take(parser, ".");
  g_autofree char *decimals = has_point ? take_word(parser) : NULL;
  g_autofree char *digits = g_strconcat(whole, decimals, NULL);
  RpTerm above = { RP_TERM_NUMBER, .start = start - parser->source,
                   .end = parser->at - parser->source };
  RpTerm below = { RP_TERM_NUMBER, .number = 1 };

  if (!g_ascii_string_to_signed(digits, 10, 0, G_MAXINT64, &above.number, NULL) ||
      (has_point && strlen(decimals) > MAX_DECIMALS)) {
    parser->at = start;
    return fail(parser, _("Expected a number of at most 18 digits, such as 120 or 1.5"));
  }
  if (!has_point)
    return emit(parser, above);
  for (const char *digit = decimals; *digit != '\0'; digit++)
    below.number *= 10;
  return emit(parser, above) && emit(parser, below) && emit_operator(parser, "fraction", 2);
}

/* Reads what follows the owner of @term into it. A key that is not one word is quoted. */
static gboolean
take_key(Parser *parser, RpTerm *term)
{
  if (!take(parser, ".") ||
      !(is_quote(*parser->at) || is_word_character(g_utf8_get_char(parser->at))))
    return fail(parser, _("Expected a dot and a name, as in self.hp"));
  if (is_quote(*parser->at))
    return take_quoted(parser, term);
  term->start = parser->at - parser->source;
  term->text = take_word(parser);
  term->end = parser->at - parser->source;
  return TRUE;
}

/* Parses any number of values, up to the closing bracket. */
static gboolean
parse_inputs(Parser *parser, guint *count)
{
  while (!take(parser, ")")) {
    if ((*count)++ > 0 && !take(parser, ","))
      return fail(parser, _("Expected “)”"));
    if (!parse_binary(parser, 0))
      return FALSE;
  }
  return TRUE;
}

static gboolean
take_detail(Parser *parser, RpTerm *term)
{
  g_autofree char *word = NULL;
  const RpChoice *detail;

  if (*parser->at != '.' || !rp_term_names_an_actor(term))
    return TRUE;
  parser->at++;
  word = take_word(parser);
  detail = rp_field_find_choice(&(RpField){ .choices = rp_expression_details }, word);
  if (detail != NULL) {
    term->detail = detail->key;
    return TRUE;
  }
  parser->at -= strlen(word);
  return fail(parser, _("Expected “turns”, “absorb” or “base”, as in self.poison.turns"));
}

static gboolean
parse_name(Parser *parser, RpTerm term)
{
  if (!take_key(parser, &term))
    return FALSE;
  if (term.kind != RP_TERM_FORMULA ? take_detail(parser, &term)
                                   : !take(parser, "(") || parse_inputs(parser, &term.n_operands))
    return emit(parser, term);
  g_free(term.text);
  return FALSE;
}

static gboolean
parse_call(Parser *parser, const char *function)
{
  guint n_operands = rp_op_count_operands(rp_names_find(rp_op_names, function));

  if (!take(parser, "("))
    return fail(parser, _("Expected “(”"));
  for (guint i = 0; i < n_operands; i++) {
    if (i > 0 && !take(parser, ","))
      return fail(parser, _("Expected “,” and another value"));
    if (!parse_binary(parser, 0))
      return FALSE;
  }
  return take(parser, ")") ? emit_operator(parser, function, n_operands)
                           : fail(parser, _("Expected “)”"));
}

static gboolean
parse_word(Parser *parser)
{
  static const RpTerm owners[] = {
    { RP_TERM_NAME, .owner = "self" },   { RP_TERM_NAME, .owner = "target" },
    { RP_TERM_NAME, .owner = "cmd" },    { RP_TERM_FORMULA, .owner = "formula" },
    { RP_TERM_INPUT, .owner = "input" }, { RP_TERM_NAME, .owner = "battle" },
    { RP_TERM_NAME, .owner = "shown" },
  };
  const char *start = parser->at;
  g_autofree char *word = take_word(parser);

  for (guint i = 0; i < G_N_ELEMENTS(owners); i++) {
    if (g_str_equal(word, owners[i].owner))
      return parse_name(parser, owners[i]);
  }
  /* Spreadsheets write functions in capitals. */
  for (const RpChoice *function = rp_expression_functions; function->key != NULL; function++) {
    if (g_ascii_strcasecmp(word, function->key) == 0)
      return parse_call(parser, function->key);
  }
  if (g_str_equal(word, "true") || g_str_equal(word, "false"))
    return emit(parser, (RpTerm){ RP_TERM_NUMBER, .number = word[0] == 't' });
  parser->at = start;
  return fail(parser,
              word[0] == '\0'
                  ? _("Expected a number or a name")
                  : _("A name starts with “self.”, “target.”, “cmd.”, “battle.” or “formula.”"));
}

static gboolean
parse_operand(Parser *parser)
{
  RpTerm literal = { RP_TERM_TEXT };

  if (take(parser, "("))
    return parse_binary(parser, 0) && (take(parser, ")") || fail(parser, _("Expected “)”")));
  if (take(parser, "-"))
    return parse_binary(parser, UNARY_PRECEDENCE) && emit_operator(parser, "negate", 1);
  if (take(parser, "!"))
    return parse_binary(parser, UNARY_PRECEDENCE) && emit_operator(parser, "!", 1);
  if (take(parser, "+"))
    return parse_binary(parser, UNARY_PRECEDENCE);
  if (is_quote(peek(parser)))
    return take_quoted(parser, &literal) && emit(parser, literal);
  if (g_ascii_isdigit(parser->at[*parser->at == '.']))
    return parse_number(parser);
  return parse_word(parser);
}

/* Takes the next binary operator if it binds at least as tightly as asked, and returns its row. */
static int
take_operator(Parser *parser, int min_precedence)
{
  for (guint i = 0; i < G_N_ELEMENTS(binary_operators); i++) {
    if (binary_operators[i].precedence >= min_precedence &&
        take(parser, binary_operators[i].symbol))
      return (int)i;
  }
  return -1;
}

static gboolean
parse_binary(Parser *parser, int min_precedence)
{
  gboolean parsed;
  int row;

  if (++parser->depth > RP_EXPRESSION_MAX_TERMS)
    return fail(parser, _("The expression is too long"));
  parsed = parse_operand(parser);
  while (parsed && (row = take_operator(parser, min_precedence)) >= 0) {
    parsed = parse_binary(parser, binary_operators[row].precedence + 1) &&
             emit_operator(parser, binary_operators[row].symbol, 2);
  }
  parser->depth--;
  return parsed;
}

/* The name that the literal at @index is compared with, or NULL if it is used in another way. */
static const RpTerm *
find_compared_name(GArray *terms, guint index)
{
  for (guint first = MAX(index, 1) - 1; first <= index && first + 2 < terms->len; first++) {
    const RpTerm *operands = &g_array_index(terms, RpTerm, first);
    const RpTerm *other = &operands[first == index ? 1 : 0];

    if (other->kind == RP_TERM_NAME && operands[2].kind == RP_TERM_OPERATOR &&
        (g_str_equal(operands[2].text, "==") || g_str_equal(operands[2].text, "!=")))
      return other;
  }
  return NULL;
}

static gboolean
check_texts(Parser *parser)
{
  for (guint i = 0; i < parser->terms->len; i++) {
    const RpTerm *term = &g_array_index(parser->terms, RpTerm, i);

    if (term->kind == RP_TERM_TEXT && find_compared_name(parser->terms, i) == NULL) {
      parser->at = parser->source + term->start;
      return fail(parser, _("Text can only be compared with a name, by == or !="));
    }
  }
  return TRUE;
}

static gboolean
check_end(Parser *parser)
{
  if (peek(parser) == '=')
    return fail(parser, _("To compare two values, write =="));
  if (peek(parser) == '?')
    return fail(parser, _("To choose between two values, write if(condition, one, other)"));
  if (peek(parser) == ',')
    return fail(parser, _("Write decimals with a point, as in 1.5"));
  return peek(parser) == '\0' || fail(parser, _("Expected an operator or the end"));
}

static void
clear_term(gpointer term)
{
  g_free(((RpTerm *)term)->text);
}

GArray *
rp_expression_parse(const char *source, guint *error_offset, GError **error)
{
  g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(RpTerm));
  Parser parser = { source, source, terms };

  g_array_set_clear_func(terms, clear_term);
  if (parse_binary(&parser, 0) && check_end(&parser) && check_texts(&parser))
    return g_steal_pointer(&terms);
  if (error_offset != NULL)
    *error_offset = parser.at - source;
  g_set_error_literal(error, RP_EXPRESSION_ERROR, RP_EXPRESSION_ERROR_SYNTAX, parser.fault);
  return NULL;
}

static char *
spell(const char *text, gboolean always_quoted)
{
  Parser parser = { text, text };
  g_autofree char *word = take_word(&parser);
  const char *quote = strchr(text, '"') != NULL ? "'" : "\"";

  if (!always_quoted && word[0] != '\0' && *parser.at == '\0')
    return g_steal_pointer(&word);
  return g_strconcat(quote, text, quote, NULL);
}

char *
rp_expression_spell_key(const char *key)
{
  return spell(key, FALSE);
}

/* Takes @spelling, puts it in place of @term in @source, and moves the ranges behind it along. */
static void
replace_term(GString *source, GArray *terms, const RpTerm *term, char *spelling)
{
  guint growth = strlen(spelling) - (term->end - term->start);

  g_string_erase(source, term->start, term->end - term->start);
  g_string_insert(source, term->start, spelling);
  for (guint i = 0; i < terms->len; i++) {
    RpTerm *later = &g_array_index(terms, RpTerm, i);

    if (later->start > term->start) {
      later->start += growth;
      later->end += growth;
    }
  }
  g_free(spelling);
}

/* Returns a newly allocated text for the term at @index, or NULL to leave it. */
typedef char *(*RenameFunc)(GArray *terms, guint index, gconstpointer data);

static char *
rename_terms(const char *source, RenameFunc rename, gconstpointer data)
{
  g_autoptr(GArray) terms = rp_expression_parse(source, NULL, NULL);
  g_autoptr(GString) result = g_string_new(source);
  gboolean found = FALSE;

  for (guint i = 0; terms != NULL && i < terms->len; i++) {
    const RpTerm *term = &g_array_index(terms, RpTerm, i);
    g_autofree char *text = rename(terms, i, data);

    if (text != NULL)
      replace_term(result, terms, term, spell(text, term->kind == RP_TERM_TEXT));
    found |= text != NULL;
  }
  return found ? g_string_free(g_steal_pointer(&result), FALSE) : NULL;
}

typedef struct {
  const char *key; /* that the text is compared with; NULL for a stat */
  RpRenameFunc rename;
  gpointer user_data;
} Renaming;

static char *
rename_stat_or_text(GArray *terms, guint index, gconstpointer data)
{
  const Renaming *renaming = data;
  const RpTerm *term = &g_array_index(terms, RpTerm, index);
  gboolean is_of_kind =
      renaming->key == NULL
          ? rp_term_names_an_actor(term)
          : term->kind == RP_TERM_TEXT &&
                g_str_equal(find_compared_name(terms, index)->text, renaming->key);

  return is_of_kind ? g_strdup(renaming->rename(term->text, renaming->user_data)) : NULL;
}

char *
rp_expression_rename(const char *source, const char *key, RpRenameFunc rename, gpointer user_data)
{
  return rename_terms(source, rename_stat_or_text, &(Renaming){ key, rename, user_data });
}

typedef struct {
  const char *owner;
  RpKeyFunc func;
  gpointer user_data;
} KeyRenaming;

static char *
rename_key(GArray *terms, guint index, gconstpointer data)
{
  const KeyRenaming *renaming = data;
  const RpTerm *term = &g_array_index(terms, RpTerm, index);

  if (g_strcmp0(term->owner, renaming->owner) != 0)
    return NULL;
  return renaming->func(term->text, renaming->user_data);
}

char *
rp_expression_rename_keys(const char *source, const char *owner, RpKeyFunc func, gpointer user_data)
{
  return rename_terms(source, rename_key, &(KeyRenaming){ owner, func, user_data });
}
