/* Fuzzing rp_run_restore(). This needs the runtime alone. */
#pragma once

#include "runtime/riposte.h"

/* Tries @bytes as a saved run of @program, and then as edits of a sound one, which get much
 * further. Two bytes pick a battle and a tick, and each further four make an edit: where, how and
 * with what. Whatever is restored also plays, draws, forgets and saves. */
void rp_fuzz_saved_run(const RpProgram *program, const uint8_t *bytes, size_t size);
