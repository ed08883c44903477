/* Reading the two forms of a program into its tables, and the one check that both then pass.
 *
 * A reader leaves whatever it has allocated in @program, and puts the reason for a failure in
 * @message, which may be NULL. */
#pragma once

#include "program.h"

/* What every message about a program that does not hold together starts with. */
#define RP_DAMAGED "the program is damaged: "

/* Whether @bytes start as program.bin does. */
bool rp_program_is_binary(const void *bytes, size_t size);
RpError rp_program_read_binary(RpProgram *program, const void *bytes, size_t size,
                               RpMessage *message);

RpError rp_program_read_json(RpProgram *program, const char *text, size_t size, RpMessage *message);

/* Refuses any @format but RP_PROGRAM_FORMAT. @writer is the program's word for what wrote it, or
 * NULL. */
RpError rp_program_check_format(int64_t format, const char *writer, RpMessage *message);

/* Checks that every index and number is in range, so that no run can be led out of bounds. */
RpError rp_program_validate(const RpProgram *program, RpMessage *message);
