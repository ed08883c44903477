/* What is fuzzed: each target feeds any bytes to one reader, and aborts if a promise is broken. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  const char *name; /* also that of its folder under samples/ */
  void (*feed)(const char *bytes, gsize size);
} RpFuzzTarget;

/* Ends with an empty row. */
extern const RpFuzzTarget rp_fuzz_targets[];

G_END_DECLS
