/* Taking a server's reports into a run, through the program's mappings. */
#pragma once

#include "../riposte.h"

/* Frees what the run remembers of its reports. */
void rp_reporting_clear(RpRun *run);
