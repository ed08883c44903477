#include "draft.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  int32_t table, owner, name; /* what it is sought by */
  int32_t index;
  const RpJsonValue *value;
} Identity;

typedef struct {
  RpSlot slot;
  int32_t table, owner_table;
  int32_t owner; /* RP_NONE if @value is a pair, which names that first */
  const RpJsonValue *value;
} Reference;

bool
rp_draft_init(RpDraft *draft, const char *text, RpMessage *message)
{
  *draft = (RpDraft){ text, message, { RP_MAX_PROGRAM_BYTES } };
  for (RpTableId table = 0; table < RP_N_TABLES; table++) {
    draft->open[table] = RP_NONE;
    if (!rp_array_grow(&draft->tables[table], rp_layouts[table].size, &draft->budget))
      return false;
  }
  for (RpWord word = 0; word < RP_N_WORDS; word++)
    rp_draft_intern(draft, rp_words[word]);
  return !draft->budget.exhausted;
}

void
rp_draft_finish(RpDraft *draft, RpProgram *program)
{
  for (RpTableId table = 0; table < RP_N_TABLES; table++) {
    program->tables[table] = draft->tables[table].items;
    program->counts[table] = draft->tables[table].end;
  }
  rp_name_table_clear(&draft->strings);
  free(draft->identities.items);
  free(draft->references.items);
}

void
rp_draft_locate(const RpDraft *draft, size_t offset)
{
  int32_t line;
  int32_t column;

  rp_json_locate(draft->text, offset, &line, &column);
  rp_message_set(draft->message, RP_DAMAGED "line %d, column %d: ", (int)line, (int)column);
}

bool
rp_draft_add(RpDraft *draft, RpTableId table, int32_t count, RpSlice *added)
{
  RpArray *records = &draft->tables[table];
  size_t size = rp_layouts[table].size;

  while (records->capacity - records->end < count) {
    if (!rp_array_grow(records, size, &draft->budget))
      return false;
  }
  memset((char *)records->items + records->end * size, 0, count * size);
  *added = (RpSlice){ records->end, count };
  records->end += count;
  return true;
}

int32_t
rp_draft_intern(RpDraft *draft, const char *text)
{
  int32_t index = rp_name_table_find(&draft->strings, text);
  size_t length = index == RP_NONE ? strlen(text) : 0;
  RpSlice words;
  RpSlice string;

  if (index != RP_NONE ||
      !rp_draft_add(draft, RP_TABLE_TEXT, (int32_t)(length / RP_WORD_SIZE) + 1, &words) ||
      !rp_draft_add(draft, RP_TABLE_STRING, 1, &string) ||
      !rp_name_table_add(&draft->strings, text, string.first, &draft->budget))
    return index;
  memcpy(rp_draft_get_words(draft, (RpSlot){ RP_TABLE_TEXT, words.first }), text, length + 1);
  *rp_draft_get_words(draft, (RpSlot){ RP_TABLE_STRING, string.first }) =
      words.first * RP_WORD_SIZE;
  return string.first;
}

bool
rp_draft_identify(RpDraft *draft, RpTableId table, int32_t owner, const RpJsonValue *name)
{
  return RP_APPEND(&draft->identities, &draft->budget, Identity, table, owner,
                   rp_name_table_find(&draft->strings, name->text), draft->open[table], name);
}

bool
rp_draft_refer(RpDraft *draft, RpSlot slot, const RpMember *member, const RpJsonValue *value)
{
  int32_t owner = member->owner != 0 ? draft->open[member->owner] : 0;

  if (owner != RP_NONE && value->type != RP_JSON_STRING)
    return RP_DRAFT_FAIL(draft, value, "\"%s\" must be a name from \"%s\"", member->key,
                         rp_layouts[member->table].key);
  if (owner == RP_NONE && (value->type != RP_JSON_ARRAY || value->extent != 3 ||
                           value[1].type != RP_JSON_STRING || value[2].type != RP_JSON_STRING))
    return RP_DRAFT_FAIL(draft, value, "\"%s\" must be a name from \"%s\" and one from its \"%s\"",
                         member->key, rp_layouts[member->owner].key, rp_layouts[member->table].key);
  return RP_APPEND(&draft->references, &draft->budget, Reference, slot, member->table,
                   member->owner, owner, value);
}

static int
compare_identities(const void *a, const void *b)
{
  const Identity *first = a;
  const Identity *second = b;

  if (first->table != second->table)
    return first->table - second->table;
  return first->owner != second->owner ? first->owner - second->owner : first->name - second->name;
}

static bool
find(const RpDraft *draft, RpTableId table, int32_t owner, const RpJsonValue *name, int32_t *index)
{
  Identity sought = { table, owner, rp_name_table_find(&draft->strings, name->text) };
  const Identity *found = bsearch(&sought, draft->identities.items, draft->identities.end,
                                  sizeof(Identity), compare_identities);

  if (found == NULL)
    return RP_DRAFT_FAIL(draft, name, "\"%s\" is not among the %s", name->text,
                         rp_layouts[table].key);
  *index = found->index;
  return true;
}

static bool
resolve(RpDraft *draft, const Reference *reference)
{
  const RpJsonValue *value = reference->value;
  int32_t *word = rp_draft_get_words(draft, reference->slot);
  int32_t owner = reference->owner;

  if (owner != RP_NONE)
    return find(draft, reference->table, owner, value, word);
  return find(draft, reference->owner_table, 0, &value[1], &owner) &&
         find(draft, reference->table, owner, &value[2], word);
}

bool
rp_draft_resolve(RpDraft *draft)
{
  Identity *identities;

  /* Neither qsort() nor bsearch() may be given NULL. */
  if (!rp_array_make_room(&draft->identities, sizeof(Identity), &draft->budget))
    return false;
  identities = draft->identities.items;
  qsort(identities, draft->identities.end, sizeof(Identity), compare_identities);
  for (int32_t i = 1; i < draft->identities.end; i++) {
    const Identity *later = &identities[i - (identities[i - 1].index > identities[i].index)];

    if (compare_identities(&identities[i - 1], &identities[i]) == 0)
      return RP_DRAFT_FAIL(draft, later->value, "two of the %s are called \"%s\"",
                           rp_layouts[later->table].key, later->value->text);
  }
  for (int32_t i = 0; i < draft->references.end; i++) {
    if (!resolve(draft, RP_AT(&draft->references, Reference, i)))
      return false;
  }
  return true;
}
