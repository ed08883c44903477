/* Compiling expressions: resolving the names in parsed terms. */
#include "compile/compiler.h"
#include "model/fields/expression.h"

G_STATIC_ASSERT(RP_EXPRESSION_MAX_TERMS < RP_MAX_TERMS);

static void
declare_keys(GHashTable *stats, RpNode *things, const char *key)
{
  for (guint i = 0; i < rp_node_get_length(things); i++) {
    RpNode *map = rp_node_get(rp_node_get_nth(things, i), key);

    for (guint j = 0; j < rp_node_get_length(map); j++)
      g_hash_table_add(stats, (gpointer)rp_node_get_key(map, j));
  }
}

/* Whether a character or machine has a stat of this name, which then hides a fact. */
static gboolean
is_declared(RpCompiler *compiler, const char *name)
{
  if (compiler->declared_stats == NULL) {
    compiler->declared_stats = g_hash_table_new(g_str_hash, g_str_equal);
    declare_keys(compiler->declared_stats, rp_node_get(compiler->root, "characters"), "stats");
    declare_keys(compiler->declared_stats, rp_node_get(compiler->root, "machines"), "variables");
  }
  return g_hash_table_contains(compiler->declared_stats, name);
}

static gboolean
resolve_name(RpCompiler *compiler, const RpTerm *term, gboolean as_text, RpTermRecord *record,
             GError **error)
{
  gboolean is_command = g_str_equal(term->owner, rp_owner_names[RP_OWNER_COMMAND]);
  int known = rp_names_find(is_command ? rp_ask_names : rp_fact_names, term->text);

  record->owner = rp_names_find(rp_owner_names, term->owner);
  record->name = rp_compile_string(compiler, term->text);
  if (is_command) {
    record->op = known != RP_NONE ? RP_OP_ASK : as_text ? RP_OP_TEXT_KEY : RP_OP_KEY;
    record->index = MAX(known, 0);
  } else {
    record->op = known != RP_NONE && !is_declared(compiler, term->text) ? RP_OP_FACT : RP_OP_STAT;
    record->index = record->op == RP_OP_FACT ? known : rp_compile_stat(compiler, term->text);
  }
  if (rp_term_is_text(record) == as_text)
    return TRUE;
  if (as_text)
    g_set_error(error, RP_EXPRESSION_ERROR, RP_EXPRESSION_ERROR_SYNTAX,
                _("%s.%s is a number, so it cannot be compared with text"), term->owner,
                term->text);
  else
    g_set_error(error, RP_EXPRESSION_ERROR, RP_EXPRESSION_ERROR_SYNTAX,
                _("%s.%s is text, so it can only be compared with text in quotes"), term->owner,
                term->text);
  return FALSE;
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

static gboolean
append_term(RpCompiler *compiler, const GArray *terms, GArray *records, GError **error)
{
  const RpTerm *term = &g_array_index(terms, RpTerm, records->len);
  RpTermRecord record = { RP_OP_NUMBER, .size = 1, .number = rp_wide_pack(term->number) };

  if (term->kind == RP_TERM_TEXT)
    record =
        (RpTermRecord){ RP_OP_TEXT, .size = 1, .name = rp_compile_string(compiler, term->text) };
  if (term->kind == RP_TERM_OPERATOR)
    record.op = rp_names_find(rp_op_names, term->text);
  if (term->kind == RP_TERM_NAME &&
      !resolve_name(compiler, term, is_compared_with_text(terms, records->len), &record, error))
    return FALSE;
  for (guint i = 0; i < term->n_operands; i++)
    record.size += g_array_index(records, RpTermRecord, records->len - record.size).size;
  g_array_append_val(records, record);
  return TRUE;
}

static int
compile_source(RpCompiler *compiler, const char *source, GError **error)
{
  int index = rp_index_find(compiler->expressions, source);
  g_autoptr(GArray) terms = index == RP_NONE ? rp_expression_parse(source, NULL, error) : NULL;
  g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(RpTermRecord));
  RpSlice slice;

  if (terms == NULL)
    return index;
  while (records->len < terms->len) {
    if (!append_term(compiler, terms, records, error))
      return RP_NONE;
  }
  slice = rp_compiler_add_all(compiler, RP_TABLE_TERM, records);
  return rp_index_add(compiler->expressions, source, slice.first + slice.count - 1);
}

int
rp_compile_formula(RpCompiler *compiler, const char *source)
{
  return compile_source(compiler, source, NULL);
}

static int
compile_number(RpCompiler *compiler, gint64 number)
{
  return rp_compiler_add(
      compiler, RP_TABLE_TERM,
      &(RpTermRecord){ RP_OP_NUMBER, .size = 1, .number = rp_wide_pack(number) });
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
  g_autoptr(GError) error = NULL;
  int index;

  if (rp_node_get(record, key) == NULL && field->optional)
    return RP_NONE;
  if (source == NULL)
    return compile_number(compiler, is_time ? rp_ticks_from_ms(number) : number);
  index = compile_source(compiler, source, &error);
  if (index != RP_NONE)
    return is_time ? compile_ticks(compiler, index) : index;
  rp_compiler_fail(compiler, "bad-expression", path, key, "%s", error->message);
  return compile_number(compiler, 0);
}
