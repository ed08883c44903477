/* Where the programs find the files that are installed with them, wherever the installation has
 * been moved. The environment can name other places, which is how they run from a build folder. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Finds the installation of @program, which is argv[0], and adopts the user's locale, with
 * translations from RIPOSTE_LOCALE_DIR or else the installed ones. Call it first thing in main().
 */
void rp_installation_set_up(const char *program);

/* The path of the running program, or NULL before the set-up. */
const char *rp_installation_get_program(void);

/* A file or folder such as "examples", in RIPOSTE_DATA_DIR or else among the installed data. */
GFile *rp_installation_find(const char *name);

G_END_DECLS
