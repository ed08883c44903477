#include "scratch.h"

#include <stdlib.h>

#include "../riposte.h"

#define MIN_WORDS 128

struct RpScratchBlock {
  RpScratchBlock *older;
  int64_t words[];
};

static bool
add_block(RpScratch *scratch, size_t n_words)
{
  size_t capacity = MIN_WORDS + 2 * scratch->capacity + n_words;
  RpScratchBlock *block = capacity <= RP_MAX_RUN_BYTES / sizeof(int64_t)
                              ? calloc(1, sizeof(RpScratchBlock) + capacity * sizeof(int64_t))
                              : NULL;

  if (block == NULL)
    return false;
  block->older = scratch->block;
  *scratch = (RpScratch){ block, 0, capacity, scratch->exhausted };
  return true;
}

void *
rp_scratch_take(RpScratch *scratch, size_t count, size_t item_size)
{
  uint64_t n_words = ((uint64_t)count * item_size + sizeof(int64_t) - 1) / sizeof(int64_t);

  if (n_words == 0)
    return NULL;
  if (n_words > scratch->capacity - scratch->used &&
      (n_words > RP_MAX_RUN_BYTES || !add_block(scratch, (size_t)n_words))) {
    scratch->exhausted = true;
    return NULL;
  }
  scratch->used += (size_t)n_words;
  return scratch->block->words + scratch->used - n_words;
}

void
rp_scratch_reset(RpScratch *scratch)
{
  while (scratch->block != NULL && scratch->block->older != NULL) {
    RpScratchBlock *older = scratch->block->older;

    scratch->block->older = older->older;
    free(older);
  }
  scratch->used = 0;
}

void
rp_scratch_clear(RpScratch *scratch)
{
  rp_scratch_reset(scratch);
  free(scratch->block);
  *scratch = (RpScratch){ 0 };
}
