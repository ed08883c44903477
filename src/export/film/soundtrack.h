/* A soundtrack: the sounds and music of a run, mixed. */
#pragma once

#include "art/sound.h"
#include "export/export.h"

G_BEGIN_DECLS

/* Mixes @n_ticks of @run, from the job's first, into a new @file of bare RpSamples. A sound that
 * cannot be read is silent, as it is in the editor. @peak receives the size of the largest sample,
 * which may exceed 1, and is 0 if nothing is heard. */
gboolean rp_soundtrack_write(const RpExportJob *job, const RpRun *run, int n_ticks, GFile *file,
                             float *peak, GError **error);

G_END_DECLS
