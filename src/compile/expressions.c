/* Compiling expressions: resolving the names in parsed terms, and writing out the formulas
 * that they use. */
#include "compile/compiler.h"
#include "model/fields/expression.h"
#include "model/fields/outline.h"
#include "model/tree/path.h"

G_STATIC_ASSERT(RP_EXPRESSION_MAX_TERMS < RP_MAX_TERMS);

/* A formula may drop an input, so a short result does not bound the work of reaching it. */
#define MAX_TERMS_READ (20 * RP_EXPRESSION_MAX_TERMS)

/* One expression on its way into the program. */
typedef struct {
  RpCompiler *compiler;
  GArray *records;   /* its RpTermRecords so far */
  gboolean is_blank; /* it is a value of a text, so it may be a name that gives text */
  guint n_read;
  char *fault;
  char *faulty_formula; /* in whose own text the fault lies, or NULL */
} Draft;

/* A formula that is being written out. */
typedef struct Use {
  const char *name;
  const RpNode *inputs;
  GPtrArray *values; /* the records for each input so far */
  const struct Use *outer;
} Use;

static gboolean append_source(Draft *draft, const char *source, const Use *use);

/* Takes @fault, which lies in the text of @use, or in the expression's own if that is NULL. */
static gboolean
fail(Draft *draft, const Use *use, char *fault)
{
  draft->fault = fault;
  draft->faulty_formula = use != NULL ? g_strdup(use->name) : NULL;
  return FALSE;
}

/* Whether a character or machine has a stat of this name, which then hides a fact. */
static gboolean
is_declared(const RpCompiler *compiler, const char *name)
{
  return rp_outline_has_key(rp_node_get(compiler->root, "characters"), "stats", name) ||
         rp_outline_has_key(rp_node_get(compiler->root, "machines"), "variables", name);
}

/* Returns what is wrong with the name, or NULL. */
static char *
resolve_name(RpCompiler *compiler, const RpTerm *term, gboolean as_text, RpTermRecord *record)
{
  gboolean is_command = g_str_equal(term->owner, rp_owner_names[RP_OWNER_COMMAND]);
  int known = rp_names_find(is_command ? rp_ask_names : rp_fact_names, term->text);

  record->owner = rp_names_find(rp_owner_names, term->owner);
  record->name = rp_compile_string(compiler, term->text);
  if (record->owner == RP_OWNER_BATTLE) {
    record->op = RP_OP_BATTLE;
    record->index = rp_names_find(rp_progress_names, term->text);
    if (record->index == RP_NONE)
      return g_strdup_printf(_("A battle has no “%s”; it has round, wave, waves and own_turn"),
                             term->text);
  } else if (record->owner == RP_OWNER_SHOWN) {
    record->op = RP_OP_SHOWN;
    record->index = rp_names_find(rp_shown_names, term->text);
    if (record->index == RP_NONE)
      return g_strdup_printf(_("What a skin shows has no “%s”"), term->text);
  } else if (is_command) {
    record->op = known != RP_NONE ? RP_OP_ASK : as_text ? RP_OP_TEXT_KEY : RP_OP_KEY;
    record->index = MAX(known, 0);
  } else if (term->detail != NULL) {
    record->op = RP_OP_STAT;
    record->index = rp_compile_detail(compiler, term->text, term->detail);
    record->name = *RP_RECORD(compiler, RP_TABLE_STAT, int, record->index);
  } else {
    record->op = known != RP_NONE && !is_declared(compiler, term->text) ? RP_OP_FACT : RP_OP_STAT;
    record->index = record->op == RP_OP_FACT ? known : rp_compile_stat(compiler, term->text);
  }
  if (rp_term_is_text(record) == as_text)
    return NULL;
  return g_strdup_printf(as_text
                             ? _("%s.%s is a number, so it cannot be compared with text")
                             : _("%s.%s is text, so it can only be compared with text in quotes"),
                         term->owner, term->text);
}

/* The parser lets a text stand only beside the name that it is compared with. */
static gboolean
is_compared_with_text(const GArray *terms, guint index)
{
  const RpTerm *term = &g_array_index(terms, RpTerm, index);

  return (index + 2 < terms->len && term[1].kind == RP_TERM_TEXT &&
          term[2].kind == RP_TERM_OPERATOR) ||
         (index > 0 && index + 1 < terms->len && term[-1].kind == RP_TERM_TEXT &&
          term[1].kind == RP_TERM_OPERATOR);
}

/* Whether the value of @term may have a fraction. It is whole if no decimal leads to it. */
static gboolean
is_decimal(const RpTermRecord *term)
{
  switch (term->op) {
  case RP_OP_FRACTION:
    return TRUE;
  case RP_OP_NEGATE:
  case RP_OP_ABS:
    return is_decimal(term - 1);
  case RP_OP_ADD:
  case RP_OP_SUBTRACT:
  case RP_OP_MULTIPLY:
  case RP_OP_REMAINDER:
  case RP_OP_MIN:
  case RP_OP_MAX:
  case RP_OP_IF:
    return is_decimal(term - 1) || is_decimal(term - 1 - term[-1].size);
  default:
    return FALSE;
  }
}

static const RpTermRecord *
get_last(const GArray *records)
{
  return &g_array_index(records, RpTermRecord, records->len - 1);
}

static RpTermRecord
make_operator(const GArray *records, const RpTerm *term)
{
  RpTermRecord record = { rp_names_find(rp_op_names, term->text), .size = 1 };

  for (guint i = 0; i < term->n_operands; i++) {
    const RpTermRecord *operand = get_last(records) + 1 - record.size;

    if (record.op == RP_OP_DIVIDE && is_decimal(operand))
      record.op = RP_OP_FRACTION;
    record.size += operand->size;
  }
  return record;
}

/* Appends a number, or the text of an expression. */
static gboolean
append_value(Draft *draft, const RpNode *value, const Use *use)
{
  RpTermRecord number = { RP_OP_NUMBER, .size = 1, .number = rp_wide_pack(rp_node_as_int(value)) };

  if (rp_node_as_text(value) != NULL)
    return append_source(draft, rp_node_as_text(value), use);
  g_array_append_val(draft->records, number);
  return TRUE;
}

/* Moves the records of the last operand out of @records. */
static GArray *
take_operand(GArray *records)
{
  guint size = get_last(records)->size;
  GArray *operand = g_array_sized_new(FALSE, FALSE, sizeof(RpTermRecord), size);

  g_array_append_vals(operand, get_last(records) + 1 - size, size);
  g_array_set_size(records, records->len - size);
  return operand;
}

static gboolean
append_formula(Draft *draft, const RpTerm *term, const Use *outer)
{
  RpNode *root = draft->compiler->root;
  const RpNode *formula = rp_node_get(rp_node_get(root, "formulas"), term->text);
  g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  Use use = { term->text, rp_node_get(formula, "inputs"), values, outer };
  guint depth = 0;

  if (formula == NULL)
    return fail(draft, outer, rp_describe_missing(root, RP_NAMES_FORMULA, term->text, ""));
  if (term->n_operands > rp_node_get_length(use.inputs))
    return fail(
        draft, outer,
        g_strdup_printf(_("The formula “%s” is given more values than it has inputs"), use.name));
  for (const Use *user = outer; user != NULL; user = user->outer) {
    if (g_str_equal(user->name, use.name))
      return fail(draft, &use,
                  g_strdup_printf(_("The formula “%s” leads back to itself"), use.name));
    if (++depth == RP_MAX_CALL_DEPTH)
      return fail(
          draft, NULL,
          g_strdup_printf(_("Formulas use each other more than %d deep"), RP_MAX_CALL_DEPTH));
  }
  while (values->len < term->n_operands)
    g_ptr_array_insert(values, 0, take_operand(draft->records));
  while (values->len < rp_node_get_length(use.inputs)) {
    if (!append_value(draft, rp_node_get_nth(use.inputs, values->len), &use))
      return FALSE;
    g_ptr_array_add(values, take_operand(draft->records));
  }
  return append_value(draft, rp_node_get(formula, "value"), &use);
}

static gboolean
rolls_dice(const GArray *records)
{
  for (guint i = 0; i < records->len; i++) {
    if (g_array_index(records, RpTermRecord, i).op == RP_OP_RANDOM)
      return TRUE;
  }
  return FALSE;
}

/* Each mention of an input gets a copy of its value. Dice would roll anew in each, so a value with
 * dice is used up by the first. */
static gboolean
append_input(Draft *draft, const RpTerm *term, const Use *use)
{
  int index = use != NULL ? rp_node_find_key(use->inputs, term->text) : -1;
  GArray *value = index >= 0 && index < (int)use->values->len ? use->values->pdata[index] : NULL;

  if (value == NULL)
    return fail(draft, use, g_strdup_printf(_("There is no input called “%s” here"), term->text));
  if (value->len == 0)
    return fail(
        draft, use->outer,
        g_strdup_printf(_("The formula “%s” reads its input “%s” twice, so that cannot be random"),
                        use->name, term->text));
  g_array_append_vals(draft->records, value->data, value->len);
  if (rolls_dice(value))
    g_array_set_size(value, 0);
  return TRUE;
}

static gboolean
append_term(Draft *draft, const GArray *terms, guint index, const Use *use)
{
  const RpTerm *term = &g_array_index(terms, RpTerm, index);
  RpTermRecord record = { RP_OP_NUMBER, .size = 1, .number = rp_wide_pack(term->number) };
  char *fault = NULL;

  if (term->kind == RP_TERM_FORMULA)
    return append_formula(draft, term, use);
  if (term->kind == RP_TERM_INPUT)
    return append_input(draft, term, use);
  if (term->kind == RP_TERM_TEXT)
    record = (RpTermRecord){ RP_OP_TEXT, .size = 1,
                             .name = rp_compile_string(draft->compiler, term->text) };
  if (term->kind == RP_TERM_OPERATOR)
    record = make_operator(draft->records, term);
  if (term->kind == RP_TERM_NAME)
    fault = resolve_name(draft->compiler, term, is_compared_with_text(terms, index), &record);
  if (draft->is_blank && use == NULL && terms->len == 1)
    g_clear_pointer(&fault, g_free);
  g_array_append_val(draft->records, record);
  return fault == NULL || fail(draft, use, fault);
}

static gboolean
append_source(Draft *draft, const char *source, const Use *use)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) terms = rp_expression_parse(source, NULL, &error);

  if (terms == NULL)
    return fail(draft, use, g_strdup(error->message));
  for (guint i = 0; i < terms->len; i++) {
    if (!append_term(draft, terms, i, use))
      return FALSE;
    if (draft->records->len > RP_EXPRESSION_MAX_TERMS || ++draft->n_read > MAX_TERMS_READ)
      return fail(draft, NULL,
                  g_strdup(_("With its formulas written out, the expression is too long")));
  }
  return TRUE;
}

/* A fault in a formula is listed there, once, and not at each of its uses. */
static void
list_fault(const Draft *draft, const char *path, const char *key)
{
  RpCompiler *compiler = draft->compiler;
  g_autofree char *formula = NULL;

  if (draft->faulty_formula == NULL) {
    rp_compiler_fail(compiler, "bad-expression", path, key, "%s", draft->fault);
    return;
  }
  formula = rp_path_join("/formulas", draft->faulty_formula, NULL);
  if (rp_index_find(compiler->compiled, formula) == RP_NONE)
    rp_compiler_fail(compiler, "bad-expression", formula, "value", "%s", draft->fault);
  rp_index_add(compiler->compiled, formula, 0);
}

/* The records of @source, or NULL if it has a fault. */
static GArray *
draft_source(RpCompiler *compiler, const char *source, gboolean is_blank, const char *path,
             const char *key)
{
  Draft draft = { compiler, g_array_new(FALSE, FALSE, sizeof(RpTermRecord)), is_blank };

  if (append_source(&draft, source, NULL))
    return draft.records;
  list_fault(&draft, path, key);
  g_array_unref(draft.records);
  g_free(draft.fault);
  g_free(draft.faulty_formula);
  return NULL;
}

int
rp_compile_source(RpCompiler *compiler, const char *source, const char *path, const char *key)
{
  int index = rp_index_find(compiler->expressions, source);
  g_autoptr(GArray) records =
      index == RP_NONE ? draft_source(compiler, source, FALSE, path, key) : NULL;
  RpSlice slice;

  if (records == NULL)
    return index;
  slice = rp_compiler_add_all(compiler, RP_TABLE_TERM, records);
  return rp_index_add(compiler->expressions, source, slice.first + slice.count - 1);
}

void
rp_compiler_check_formulas(RpCompiler *compiler)
{
  const RpNode *formulas = rp_node_get(compiler->root, "formulas");

  for (guint i = 0; i < rp_node_get_length(formulas); i++) {
    g_autofree char *path = rp_path_join("/formulas", rp_node_get_key(formulas, i), NULL);
    g_autofree char *key = rp_expression_spell_key(rp_node_get_key(formulas, i));
    g_autofree char *source = g_strconcat("formula.", key, NULL);
    GArray *records = draft_source(compiler, source, FALSE, path, "value");

    g_clear_pointer(&records, g_array_unref);
  }
}

static int
compile_number(RpCompiler *compiler, gint64 number)
{
  return rp_compiler_add(
      compiler, RP_TABLE_TERM,
      &(RpTermRecord){ RP_OP_NUMBER, .size = 1, .number = rp_wide_pack(number) });
}

int
rp_compile_blank(RpCompiler *compiler, const char *source, const char *path, const char *key)
{
  g_autoptr(GArray) records = draft_source(compiler, source, TRUE, path, key);

  if (records == NULL)
    return compile_number(compiler, 0);
  return rp_compiler_add_all(compiler, RP_TABLE_TERM, records).first + (int)records->len - 1;
}

/* An operator follows its operand, so the terms of @ms are copied. */
static int
compile_ticks(RpCompiler *compiler, int ms)
{
  int size = RP_RECORD(compiler, RP_TABLE_TERM, RpTermRecord, ms)->size;

  for (int i = ms - size + 1; i <= ms; i++) {
    RpTermRecord term = *RP_RECORD(compiler, RP_TABLE_TERM, RpTermRecord, i);

    rp_compiler_add(compiler, RP_TABLE_TERM, &term);
  }
  return rp_compiler_add(compiler, RP_TABLE_TERM, &(RpTermRecord){ RP_OP_TICKS, .size = size + 1 });
}

int
rp_compile_expression(RpCompiler *compiler, RpNode *record, const char *path, const char *key)
{
  const RpField *field = rp_type_find_field(rp_node_get_record_type(record), key);
  gboolean is_time = g_strcmp0(field->unit, "ms") == 0;
  const char *source = rp_node_get_text(record, key);
  gint64 number = rp_node_get_int(record, key);
  int index;

  if (rp_node_get(record, key) == NULL && field->optional)
    return RP_NONE;
  if (source == NULL)
    return compile_number(compiler, is_time ? rp_ticks_from_ms(number) : number);
  index = rp_compile_source(compiler, source, path, key);
  if (index == RP_NONE)
    return compile_number(compiler, 0);
  return is_time ? compile_ticks(compiler, index) : index;
}
