/* A hash table from names to indices. It borrows the names. */
#pragma once

#include "array.h"

typedef struct {
  struct RpNameSlot *slots;
  uint32_t n_slots, n_names;
} RpNameTable;

uint32_t rp_name_hash(const char *name);

/* Adds @name unless it is there already. Returns false if there is no memory. */
bool rp_name_table_add(RpNameTable *table, const char *name, int32_t index, RpBudget *budget);

/* The same, but a name that is there gets the new @index. */
bool rp_name_table_set(RpNameTable *table, const char *name, int32_t index, RpBudget *budget);

/* The index of @name, which may be NULL; or RP_NONE. */
int32_t rp_name_table_find(const RpNameTable *table, const char *name);

/* Steps through the names, in no order, and gives the @index of each. @cursor starts at 0. NULL
 * follows the last. */
const char *rp_name_table_next(const RpNameTable *table, uint32_t *cursor, int32_t *index);

/* Empties the table, and keeps its memory. */
void rp_name_table_reset(RpNameTable *table);

void rp_name_table_clear(RpNameTable *table);
