/* The entry points of libFuzzer. RIPOSTE_FUZZ names the target. */
#include <stdint.h>

#include "fuzz/targets.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const RpFuzzTarget *target = rp_fuzz_targets;

int
LLVMFuzzerInitialize(int *argc, char ***argv)
{
  while (target->name != NULL && g_strcmp0(target->name, g_getenv("RIPOSTE_FUZZ")) != 0)
    target++;
  if (target->name == NULL)
    g_error("RIPOSTE_FUZZ names no target");
  return 0;
}

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
  target->feed((const char *)bytes, size);
  return 0;
}
