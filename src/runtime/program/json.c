/* Reading program.json, by the layouts of its records. */
#include <string.h>

#include "json-terms.h"

/* An expression may nest as deep as it has terms, within the records that hold it. */
#define MAX_DEPTH (RP_MAX_TERMS + RP_JSON_MAX_DEPTH / 2)
_Static_assert(MAX_DEPTH <= RP_JSON_DEEPEST, "the tokenizer has room for the deepest expression");

/* An object whose members are being taken, so that any left over can be named. */
typedef struct {
  const RpJsonValue *value;
  const RpJsonValue *next; /* the member that is likely to be asked for */
  int32_t next_position;
  uint64_t taken; /* a bit for each position */
} Object;

#define MAX_MEMBERS 64

/* The record that is being read. */
typedef struct {
  RpDraft *draft;
  RpTableId table;
  int32_t owner; /* the record that it is listed in, or 0 */
} Record;

static bool read_record(const Record *record, RpSlot slot, const RpJsonValue *value);

static bool
open_object(RpDraft *draft, Object *object, const RpJsonValue *value)
{
  *object = (Object){ value, value + 1 };
  if (value->type != RP_JSON_OBJECT)
    return RP_DRAFT_FAIL(draft, value, "an object is expected here");
  return value->n_children <= MAX_MEMBERS || RP_DRAFT_FAIL(draft, value, "it has too many keys");
}

/* The member called @key, or NULL if it is absent or null. The search goes round from the last
 * one taken, since members usually come in the order of their layout. */
static const RpJsonValue *
take(Object *object, const char *key)
{
  for (int32_t i = 0; i < object->value->n_children; i++) {
    const RpJsonValue *member = object->next;
    int32_t position = object->next_position;

    object->next_position = position + 1 < object->value->n_children ? position + 1 : 0;
    object->next = object->next_position > 0 ? member + member->extent : object->value + 1;
    if (member->key[0] == key[0] && strcmp(member->key, key) == 0) {
      object->taken |= (uint64_t)1 << position;
      return member->type != RP_JSON_NULL ? member : NULL;
    }
  }
  return NULL;
}

static bool
close_object(RpDraft *draft, const Object *object)
{
  uint64_t taken = object->taken;

  RP_JSON_FOR_EACH (member, object->value) {
    if ((taken & 1) == 0)
      return RP_DRAFT_FAIL(draft, member, "the key \"%s\" does not belong here", member->key);
    taken >>= 1;
  }
  return true;
}

static bool
expect(RpDraft *draft, const RpMember *member, const RpJsonValue *value, RpJsonType type)
{
  static const char *const types[] = { [RP_JSON_BOOLEAN] = "true or false",
                                       [RP_JSON_NUMBER] = "a whole number",
                                       [RP_JSON_STRING] = "a text",
                                       [RP_JSON_ARRAY] = "a list",
                                       [RP_JSON_OBJECT] = "an object" };

  return (value->type == type && (type != RP_JSON_NUMBER || value->is_whole)) ||
         RP_DRAFT_FAIL(draft, value, "\"%s\" must be %s", member->key, types[type]);
}

static bool
read_number(RpDraft *draft, const RpMember *member, const RpJsonValue *value, int32_t *word)
{
  if (!value->is_whole || value->number < member->low || value->number > member->high)
    return RP_DRAFT_FAIL(draft, value, "\"%s\" must be a whole number from %d to %d", member->key,
                         (int)member->low, (int)member->high);
  *word = (int32_t)value->number;
  return true;
}

static bool
read_numbers(RpDraft *draft, const RpMember *member, const RpJsonValue *value, int32_t *words)
{
  if (member->n_words == 1)
    return read_number(draft, member, value, words);
  if (value->type != RP_JSON_ARRAY || value->n_children != member->n_words)
    return RP_DRAFT_FAIL(draft, value, "\"%s\" must be a list of %d numbers", member->key,
                         (int)member->n_words);
  RP_JSON_FOR_EACH (number, value) {
    if (!read_number(draft, member, number, words++))
      return false;
  }
  return true;
}

static bool
read_color(RpDraft *draft, const RpMember *member, const RpJsonValue *value, int32_t *word)
{
  bool is_color =
      value->type == RP_JSON_STRING && value->text[0] == '#' && strlen(value->text) == 7;

  for (int i = 1; is_color && value->text[i] != '\0'; i++) {
    int digit = rp_json_read_hex_digit(value->text[i]);

    is_color = digit >= 0;
    *word = *word * 16 + digit;
  }
  return is_color || RP_DRAFT_FAIL(draft, value, "\"%s\" must be a color, as #rrggbb", member->key);
}

static bool
read_choice(RpDraft *draft, const RpMember *member, const RpJsonValue *value, int32_t *word)
{
  *word = rp_names_find(member->choices, value->text);
  if (*word != RP_NONE)
    return true;
  (void)RP_DRAFT_FAIL(draft, value, "\"%s\" must be one of", member->key);
  for (const char *const *choice = member->choices; *choice != NULL; choice++)
    rp_message_add(draft->message, "%s %s", choice > member->choices ? "," : "", *choice);
  return false;
}

static bool
put_string(RpDraft *draft, RpSlot slot, const char *text)
{
  int32_t string = rp_draft_intern(draft, text);

  *rp_draft_get_words(draft, slot) = string;
  return string != RP_NONE;
}

static bool read_value(const Record *record, RpSlot slot, const RpMember *member,
                       const RpJsonValue *value);

/* The key is the first member and the value is the last. Any between them are absent. */
static bool
read_entry(const Record *record, RpSlot slot, const RpJsonValue *value)
{
  const RpMember *member = rp_layouts[record->table].members;

  if (!put_string(record->draft, slot, value->key))
    return false;
  for (slot.word++, member++; member[1].key != NULL; slot.word += member++->n_words)
    *rp_draft_get_words(record->draft, slot) = RP_NONE;
  return read_value(record, slot, member, value);
}

/* Adds a record for each item or member of @values. */
static bool
read_records(const Record *record, const RpJsonValue *values, RpSlice *added)
{
  RpDraft *draft = record->draft;
  int32_t outer = draft->open[record->table];
  int32_t index;

  if (!rp_draft_add(draft, record->table, values->n_children, added))
    return false;
  index = added->first;
  RP_JSON_FOR_EACH (value, values) {
    RpSlot slot = rp_slot_of_record(record->table, index);

    draft->open[record->table] = index++;
    if (!(values->type == RP_JSON_OBJECT ? read_entry : read_record)(record, slot, value))
      return false;
  }
  draft->open[record->table] = outer;
  return true;
}

static bool
read_slice(const Record *record, RpSlot slot, const RpMember *member, const RpJsonValue *value)
{
  RpDraft *draft = record->draft;
  RpSlice slice;

  if (!expect(draft, member, value,
              member->kind == RP_MEMBER_MAP ? RP_JSON_OBJECT : RP_JSON_ARRAY) ||
      !read_records(&(Record){ draft, member->table, draft->open[record->table] }, value, &slice))
    return false;
  memcpy(rp_draft_get_words(draft, slot), &slice, sizeof slice);
  return true;
}

static bool
read_value(const Record *record, RpSlot slot, const RpMember *member, const RpJsonValue *value)
{
  RpDraft *draft = record->draft;
  int32_t *words = rp_draft_get_words(draft, slot);
  RpWide wide = rp_wide_pack(value->number);

  switch (member->kind) {
  case RP_MEMBER_FLAG:
    *words = value->number != 0;
    return expect(draft, member, value, RP_JSON_BOOLEAN);
  case RP_MEMBER_WIDE:
    memcpy(words, &wide, sizeof wide);
    return expect(draft, member, value, RP_JSON_NUMBER);
  case RP_MEMBER_COLOR:
    return read_color(draft, member, value, words);
  case RP_MEMBER_CHOICE:
    return read_choice(draft, member, value, words);
  case RP_MEMBER_STRING:
    return expect(draft, member, value, RP_JSON_STRING) && put_string(draft, slot, value->text) &&
           (!member->identifies || rp_draft_identify(draft, record->table, record->owner, value));
  case RP_MEMBER_EXPRESSION:
    if (!rp_draft_add_expression(draft, value))
      return false;
    *words = draft->tables[RP_TABLE_TERM].end - 1;
    return true;
  case RP_MEMBER_REFERENCE:
    return rp_draft_refer(draft, slot, member, value);
  case RP_MEMBER_LIST:
  case RP_MEMBER_MAP:
    return read_slice(record, slot, member, value);
  case RP_MEMBER_PART:
    return read_record(&(Record){ draft, member->table }, slot, value);
  default:
    return read_numbers(draft, member, value, words);
  }
}

static bool read_members(const Record *record, RpSlot slot, const RpMember *members,
                         Object *object);

/* A step's arguments stand beside its other members, and its kind has been read. */
static bool
read_arguments(const Record *record, Object *object)
{
  RpDraft *draft = record->draft;
  RpStepRecord *step =
      RP_AT(&draft->tables[RP_TABLE_STEP], RpStepRecord, draft->open[RP_TABLE_STEP]);
  const RpStepKind *kind = &rp_step_kinds[step->kind];

  return rp_draft_add(draft, RP_TABLE_ARGUMENT, kind->n_words, &step->arguments) &&
         read_members(record, (RpSlot){ RP_TABLE_ARGUMENT, step->arguments.first }, kind->arguments,
                      object);
}

static bool
read_member(const Record *record, RpSlot slot, const RpMember *member, Object *object)
{
  const RpJsonValue *value;

  if (member->kind == RP_MEMBER_ARGUMENTS)
    return read_arguments(record, object);
  value = take(object, member->key);
  if (value != NULL)
    return read_value(record, slot, member, value);
  *rp_draft_get_words(record->draft, slot) = RP_NONE;
  return member->optional ||
         RP_DRAFT_FAIL(record->draft, object->value, "\"%s\" is missing", member->key);
}

static bool
is_any_given(const RpMember *guard, Object *object)
{
  bool is_given = false;

  for (int32_t i = 1; i <= guard->n_guarded; i++)
    is_given |= take(object, guard[i].key) != NULL;
  return is_given;
}

static bool
read_members(const Record *record, RpSlot slot, const RpMember *members, Object *object)
{
  const RpMember *wanted = members;

  for (const RpMember *member = members; member->key != NULL; slot.word += member++->n_words) {
    if (member->kind == RP_MEMBER_GUARD) {
      bool is_given = is_any_given(member, object);

      *rp_draft_get_words(record->draft, slot) = is_given;
      wanted = is_given ? member : member + member->n_guarded + 1;
    } else if (member >= wanted && !read_member(record, slot, member, object)) {
      return false;
    }
  }
  return true;
}

static bool
read_record(const Record *record, RpSlot slot, const RpJsonValue *value)
{
  const RpMember *members = rp_layouts[record->table].members;
  Object object;

  if (rp_table_is_bare(record->table))
    return read_value(record, slot, members, value);
  return open_object(record->draft, &object, value) &&
         read_members(record, slot, members, &object) && close_object(record->draft, &object);
}

static bool
read_table(RpDraft *draft, RpTableId table, Object *root)
{
  const RpMember member = { rp_layouts[table].key };
  const RpJsonValue *value = take(root, member.key);
  Record record = { draft, table };
  RpSlice added;

  if (value == NULL)
    return RP_DRAFT_FAIL(draft, root->value, "\"%s\" is missing", member.key);
  if (rp_layouts[table].standing == RP_STANDING_LISTED)
    return expect(draft, &member, value, RP_JSON_ARRAY) && read_records(&record, value, &added);
  draft->open[table] = 0;
  return rp_draft_add(draft, table, 1, &added) && read_record(&record, (RpSlot){ table }, value);
}

static bool
read_root(RpDraft *draft, const RpJsonValue *value)
{
  Object root;

  if (!open_object(draft, &root, value))
    return false;
  take(&root, RP_PROGRAM_FORMAT_KEY);
  take(&root, RP_PROGRAM_WRITER_KEY);
  for (RpTableId table = 0; table < RP_N_TABLES; table++) {
    if (rp_layouts[table].standing != RP_STANDING_NESTED && !read_table(draft, table, &root))
      return false;
  }
  return close_object(draft, &root) && rp_draft_resolve(draft);
}

/* A text that does not even start an object, such as a server's error page, is another file. */
static RpError
check_header(const RpDraft *draft, const RpJsonTree *tree)
{
  const RpJsonValue *format = rp_json_find_member(tree->root, RP_PROGRAM_FORMAT_KEY);
  const RpJsonValue *writer = rp_json_find_member(tree->root, RP_PROGRAM_WRITER_KEY);

  if (tree->fault == RP_JSON_FAULT_TOO_LARGE)
    return RP_ERROR_NO_MEMORY;
  if (format != NULL && format->is_whole)
    return rp_program_check_format(format->number, writer != NULL ? writer->text : NULL,
                                   draft->message);
  if (tree->root == NULL && (tree->starts_object || tree->fault == RP_JSON_FAULT_EMPTY)) {
    rp_draft_locate(draft, tree->fault_offset);
    rp_message_add(draft->message, "%s", rp_json_fault_describe(tree->fault));
  } else {
    rp_message_set(draft->message, "this is %s: load an export's program.json or program.bin",
                   rp_json_find_member(tree->root, "riposte") != NULL ? "a project, not a program"
                                                                      : "not a Riposte program");
  }
  return RP_ERROR_DAMAGED;
}

RpError
rp_program_read_json(RpProgram *program, const char *text, size_t size, RpMessage *message)
{
  RpJsonTokens tokens;
  RpJsonTree tree;
  RpDraft draft;
  RpError error;

  /* The size of a string literal counts its NUL. */
  if (size > 0 && text[size - 1] == '\0')
    size--;
  rp_json_tokens_init(&tokens, text, size, false);
  tokens.max_depth = MAX_DEPTH;
  rp_json_tree_take(&tree, &tokens);
  error = rp_draft_init(&draft, text, message) ? check_header(&draft, &tree) : RP_ERROR_NO_MEMORY;
  if (error == RP_OK && !read_root(&draft, tree.root))
    error = draft.budget.exhausted ? RP_ERROR_NO_MEMORY : RP_ERROR_DAMAGED;
  rp_draft_finish(&draft, program);
  rp_json_tree_clear(&tree);
  return error;
}
