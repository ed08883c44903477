/* What happened in a run, as JSON: the output of `riposte-cli run --json`, and the events of a
 * baked timeline. */
#pragma once

#include "model/json/writer.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* Writes "result", "ticks", "seed", "actors" and "events" into the open object. */
void rp_run_write_json(const RpRun *run, RpJsonWriter *writer);

G_END_DECLS
