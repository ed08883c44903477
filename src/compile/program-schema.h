/* Descriptions of program.json, generated from the list of records. They are always in English. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Its JSON Schema. */
GBytes *rp_program_describe(void);

/* The reference of every key, in Markdown. */
GBytes *rp_program_write_reference(void);

G_END_DECLS
