/* Work on a picture's rows, shared among the processors a band at a time. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Does the rows from @top to before @bottom. Other threads do other rows meanwhile. */
typedef void (*RpBandFunc)(int top, int bottom, gpointer user_data);

/* Calls @func for each band of @band_height of @height rows, and returns when all are done. */
void rp_bands_run(int height, int band_height, RpBandFunc func, gpointer user_data);

G_END_DECLS
