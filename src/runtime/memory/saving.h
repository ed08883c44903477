/* A saved run: a mark, the format, the program's fingerprint, the options, the run, and a checksum.
 * The checksum tells accidents from the rest, and loading does not depend on it to be safe. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define RP_CHECKSUM_SIZE 8

/* Ends @size bytes, which are at least that many, with the checksum of those before. */
void rp_saved_run_seal(uint8_t *bytes, size_t size);
