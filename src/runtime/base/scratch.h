/* Memory for the parts of one command or cast entry at a time, which stay where they are. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct RpScratchBlock RpScratchBlock;

/* It starts as all zeros. */
typedef struct {
  RpScratchBlock *block; /* the newest and largest */
  size_t used, capacity; /* of that block, in words */
  bool exhausted;        /* a request has failed */
} RpScratch;

/* Room for @count items, not zeroed. NULL if @count is 0, or without memory. */
void *rp_scratch_take(RpScratch *scratch, size_t count, size_t item_size);

/* Takes back all that was given out, and keeps a block for what comes next. */
void rp_scratch_reset(RpScratch *scratch);

void rp_scratch_clear(RpScratch *scratch);
