/* Telling what an art file is by how it starts, whatever it is called. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The usual suffix of files that start as @file does, such as ".png", if such files are read;
 * otherwise NULL. */
const char *rp_file_sniff_suffix(GFile *file);

/* If @file is art of a kind that is not read: what it is and what to do instead. Otherwise NULL. */
const char *rp_file_explain_refusal(GFile *file);

G_END_DECLS
