/* Where the programs find the files that are installed with them. The environment can name other
 * places, which is how they run from a build folder. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The folder that holds examples/ and schemas/: RIPOSTE_DATA_DIR, or else the installed one. */
const char *rp_installation_get_data_dir(void);

/* Adopts the user's locale, with translations from RIPOSTE_LOCALE_DIR or else the installed ones.
 * Call it first thing in main(). */
void rp_installation_set_up_language(void);

G_END_DECLS
