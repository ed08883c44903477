#include "json-terms.h"

static bool
add_term(RpDraft *draft, RpTermRecord term)
{
  RpSlice added;

  if (term.name == RP_NONE || !rp_draft_add(draft, RP_TABLE_TERM, 1, &added))
    return false;
  *RP_AT(&draft->tables[RP_TABLE_TERM], RpTermRecord, added.first) = term;
  return true;
}

/* Has the index of the last term filled in with the stat that @name names. */
static bool
refer_to_stat(RpDraft *draft, const RpJsonValue *name)
{
  static const RpMember stat = { "stat", RP_MEMBER_REFERENCE, .table = RP_TABLE_STAT };
  RpSlot slot = rp_slot_of_record(RP_TABLE_TERM, draft->tables[RP_TABLE_TERM].end - 1);

  slot.word += offsetof(RpTermRecord, index) / RP_WORD_SIZE;
  return rp_draft_refer(draft, slot, &stat, name);
}

static bool
add_name(RpDraft *draft, RpOp op, const RpJsonValue *list)
{
  const RpJsonValue *name = list + list->extent - 1;
  bool of_actor = op == RP_OP_STAT || op == RP_OP_FACT;
  RpTermRecord term = { .op = op, .size = 1, .owner = RP_OWNER_COMMAND };

  if (of_actor && list->extent == 4)
    term.owner = rp_names_find(rp_owner_names, list[2].text);
  if (list->extent != 3 + of_actor || name->type != RP_JSON_STRING || term.owner == RP_NONE ||
      (term.owner >= RP_OWNER_COMMAND) == of_actor)
    return RP_DRAFT_FAIL(draft, list, "\"%s\" takes %sa name", rp_op_names[op],
                         of_actor ? "\"self\" or \"target\", and " : "");
  if (op == RP_OP_FACT || op == RP_OP_ASK)
    term.index = rp_names_find(of_actor ? rp_fact_names : rp_ask_names, name->text);
  if (op == RP_OP_BATTLE) {
    term.owner = RP_OWNER_BATTLE;
    term.index = rp_names_find(rp_progress_names, name->text);
  }
  if (op == RP_OP_SHOWN) {
    term.owner = RP_OWNER_SHOWN;
    term.index = rp_names_find(rp_shown_names, name->text);
  }
  if (term.index == RP_NONE)
    return RP_DRAFT_FAIL(draft, name, "\"%s\" does not know \"%s\"", rp_op_names[op], name->text);
  term.name = rp_draft_intern(draft, name->text);
  return add_term(draft, term) && (op != RP_OP_STAT || refer_to_stat(draft, name));
}

static bool
add_operation(RpDraft *draft, RpOp op, const RpJsonValue *list)
{
  static const char *const counts[] = { "one operand", "two operands", "three operands" };
  int32_t first = draft->tables[RP_TABLE_TERM].end;
  int32_t size;

  if (list->n_children != 1 + rp_op_count_operands(op))
    return RP_DRAFT_FAIL(draft, list, "\"%s\" takes %s", rp_op_names[op],
                         counts[rp_op_count_operands(op) - 1]);
  RP_JSON_FOR_EACH (operand, list) {
    if (operand > list + 1 && !rp_draft_add_expression(draft, operand))
      return false;
  }
  size = draft->tables[RP_TABLE_TERM].end - first + 1;
  if (size > RP_MAX_TERMS)
    return RP_DRAFT_FAIL(draft, list, "an expression has at most %d terms", RP_MAX_TERMS);
  return add_term(draft, (RpTermRecord){ .op = op, .size = size });
}

bool
rp_draft_add_expression(RpDraft *draft, const RpJsonValue *value)
{
  bool is_list = value->type == RP_JSON_ARRAY && value->n_children > 0;
  int32_t op = is_list ? rp_names_find(rp_op_names, value[1].text) : RP_NONE;

  if (value->is_whole)
    return add_term(
        draft,
        (RpTermRecord){ .op = RP_OP_NUMBER, .size = 1, .number = rp_wide_pack(value->number) });
  if (value->type == RP_JSON_STRING)
    return add_term(
        draft,
        (RpTermRecord){ .op = RP_OP_TEXT, .size = 1, .name = rp_draft_intern(draft, value->text) });
  if (op <= RP_OP_TEXT)
    return RP_DRAFT_FAIL(draft, value,
                         "an expression is a whole number, a text, or a list that starts with an "
                         "operator");
  return rp_op_count_operands(op) > 0 ? add_operation(draft, op, value)
                                      : add_name(draft, op, value);
}
