/* Report mappings as the runtime reads them. */
#pragma once

#include "compile/compiler.h"

G_BEGIN_DECLS

/* Adds all of the project's. */
void rp_compile_mappings(RpCompiler *compiler);

/* Adds @mapping, which need not be in the project, and returns its index. Its record only names
 * moves and characters, so it can read a report with nothing else compiled. */
int rp_compile_mapping(RpCompiler *compiler, const char *name, RpNode *mapping);

G_END_DECLS
