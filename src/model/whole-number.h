/* Whole numbers as people and spreadsheets write them. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads @text, passing over spaces around it, thousands separators and a fraction of zero. What
 * could be read in two ways, such as 1.000, is refused, and so is an exponent that hides digits:
 * 3.10E+02 is 310, but 1.37E+03 may have been 1374. */
gboolean rp_value_parse_int(const char *text, gint64 *number, GError **error);

G_END_DECLS
