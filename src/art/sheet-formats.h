/* The art formats: one table from a file's name to its reader, and what the readers share. */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

/* The largest atlas description, in bytes. */
#define RP_ATLAS_MAX_BYTES (32 * 1000 * 1000)

/* Whether @name ends as art files do; @is_atlas, which may be NULL, tells a description from an
 * image. */
gboolean rp_sheet_is_art_name(const char *name, gboolean *is_atlas);

/* Fills the empty @sheet from @file. An error names the file, and is G_IO_ERROR_NOT_SUPPORTED for
 * JSON or XML that describes something other than art. The stamps are set even so. */
gboolean rp_sheet_read(RpSheet *sheet, GFile *file, GError **error);

/* Whether each file in a sheet's @stamps is still as it was. */
gboolean rp_stamps_are_current(GHashTable *stamps);

/* Fails, naming @file, unless that is an ordinary file. */
gboolean rp_art_check_exists(GFile *file, GError **error);

G_END_DECLS
