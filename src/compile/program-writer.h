/* Writing a program in its two forms, by the layouts of its records. */
#pragma once

#include <glib.h>

#include "runtime/riposte.h"

G_BEGIN_DECLS

/* The contents of program.bin and program.json. These read nothing but the program's tables. */
GBytes *rp_program_write_binary(const RpProgram *program);
GBytes *rp_program_write_json(const RpProgram *program);

/* Loads what one of those wrote, which can only fail for lack of memory or by a bug, and then
 * aborts. */
RpProgram *rp_program_load_own(GBytes *bytes);

G_END_DECLS
