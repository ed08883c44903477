/* Taking a server's reports into a run, through the program's mappings. */
#pragma once

#include "../reports/reading.h"

struct RpReporting {
  RpReading reading;
};

/* The run's reading, which goes through @mapping if it is new; or NULL without memory. */
RpReading *rp_reporting_start(RpRun *run, const RpMappingRecord *mapping);

/* Frees what the run remembers of its reports. */
void rp_reporting_clear(RpRun *run);
