/* The least .xlsx file that holds a sheet. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Its one sheet, “S”, is the XML @sheet. Another part has @n_padding spaces. */
GBytes *rp_test_make_workbook(const char *sheet, gsize n_padding);

G_END_DECLS
