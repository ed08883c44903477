#include "name-table.h"

#include <stdlib.h>
#include <string.h>

#include "../riposte.h"

typedef struct RpNameSlot {
  const char *name;
  int32_t index;
} Slot;

/* FNV-1a */
uint32_t
rp_name_hash(const char *name)
{
  uint32_t value = 2166136261U;

  for (const char *c = name; *c != '\0'; c++)
    value = (value ^ (unsigned char)*c) * 16777619U;
  return value ^ value >> 15;
}

/* The slot that holds @name, or the empty one where it belongs. */
static Slot *
probe(const RpNameTable *table, const char *name)
{
  for (uint32_t i = rp_name_hash(name);; i++) {
    Slot *slot = &table->slots[i & (table->n_slots - 1)];

    if (slot->name == NULL || slot->name == name || strcmp(slot->name, name) == 0)
      return slot;
  }
}

static bool
grow(RpNameTable *table, RpBudget *budget)
{
  RpNameTable larger = { .n_slots = table->n_slots > 0 ? table->n_slots * 2 : 16,
                         .n_names = table->n_names };

  larger.slots = rp_budget_allocate(budget, larger.n_slots * sizeof(Slot));
  if (larger.slots == NULL)
    return false;
  for (uint32_t i = 0; i < table->n_slots; i++) {
    if (table->slots[i].name != NULL)
      *probe(&larger, table->slots[i].name) = table->slots[i];
  }
  free(table->slots);
  *table = larger;
  return true;
}

bool
rp_name_table_add(RpNameTable *table, const char *name, int32_t index, RpBudget *budget)
{
  Slot *slot;

  if (table->n_names >= table->n_slots / 2 && !grow(table, budget))
    return false;
  slot = probe(table, name);
  if (slot->name == NULL) {
    *slot = (Slot){ name, index };
    table->n_names++;
  }
  return true;
}

bool
rp_name_table_set(RpNameTable *table, const char *name, int32_t index, RpBudget *budget)
{
  if (!rp_name_table_add(table, name, index, budget))
    return false;
  probe(table, name)->index = index;
  return true;
}

int32_t
rp_name_table_find(const RpNameTable *table, const char *name)
{
  const Slot *slot = name != NULL && table->n_slots > 0 ? probe(table, name) : NULL;

  return slot != NULL && slot->name != NULL ? slot->index : RP_NONE;
}

const char *
rp_name_table_next(const RpNameTable *table, uint32_t *cursor, int32_t *index)
{
  while (*cursor < table->n_slots) {
    const Slot *slot = &table->slots[(*cursor)++];

    if (slot->name != NULL) {
      *index = slot->index;
      return slot->name;
    }
  }
  return NULL;
}

void
rp_name_table_reset(RpNameTable *table)
{
  for (uint32_t i = 0; i < table->n_slots; i++)
    table->slots[i].name = NULL;
  table->n_names = 0;
}

void
rp_name_table_clear(RpNameTable *table)
{
  free(table->slots);
  *table = (RpNameTable){ 0 };
}
