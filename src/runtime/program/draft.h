/* A program's tables while program.json is read into them: they grow, and names may be used before
 * what they name has come. */
#pragma once

#include "../base/message.h"
#include "../json/tree.h"
#include "forms.h"

/* One word of a table. Unlike a pointer, it stays valid as the table grows. */
typedef struct {
  RpTableId table;
  int32_t word;
} RpSlot;

typedef struct {
  const char *text; /* that is being read */
  RpMessage *message;
  RpBudget budget;
  RpArray tables[RP_N_TABLES];
  int32_t open[RP_N_TABLES]; /* the record of each table that is being read, or RP_NONE */
  RpNameTable strings;
  RpArray identities, references;
} RpDraft;

/* Each function below that returns a bool returns false at a fault, which is in the message, or
 * when the budget is exhausted. */

bool rp_draft_init(RpDraft *draft, const char *text, RpMessage *message);
/* Gives the tables to @program, and frees the rest. */
void rp_draft_finish(RpDraft *draft, RpProgram *program);

/* Starts the message with the place that lies @offset bytes into the text. */
void rp_draft_locate(const RpDraft *draft, size_t offset);
/* Says what is wrong with @value, and evaluates to false. */
#define RP_DRAFT_FAIL(draft, value, ...) \
  (rp_draft_locate((draft), (value)->offset), rp_message_add((draft)->message, __VA_ARGS__), false)

/* Appends @count zeroed records to @table. */
bool rp_draft_add(RpDraft *draft, RpTableId table, int32_t count, RpSlice *added);

static inline RpSlot
rp_slot_of_record(RpTableId table, int32_t index)
{
  return (RpSlot){ table, index * (int32_t)(rp_layouts[table].size / RP_WORD_SIZE) };
}

/* Valid until the slot's table grows. */
static inline int32_t *
rp_draft_get_words(const RpDraft *draft, RpSlot slot)
{
  return (int32_t *)draft->tables[slot.table].items + slot.word;
}

/* The index of the string @text, which must outlive the draft; or RP_NONE without memory. */
int32_t rp_draft_intern(RpDraft *draft, const char *text);

/* Notes that the string @name names the open record of @table, within the record @owner of
 * another table, or else 0. */
bool rp_draft_identify(RpDraft *draft, RpTableId table, int32_t owner, const RpJsonValue *name);

/* Has @slot filled in with the record that @value names, as the reference @member. */
bool rp_draft_refer(RpDraft *draft, RpSlot slot, const RpMember *member, const RpJsonValue *value);

/* Fills in all references. */
bool rp_draft_resolve(RpDraft *draft);
