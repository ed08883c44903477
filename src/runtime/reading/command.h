/* What commands and cast entries mean: from the keys that a server writes to the structs that a run
 * takes. Projects, command files, C games and JavaScript all come through here. */
#pragma once

#include "reader.h"

/* What is read borrows from the JSON, and from the reader until that reads again. */

RpCommand rp_read_command(RpReader *reader, const RpJsonValue *json);

/* The entry has no name yet. */
RpCastEntry rp_read_cast_entry(RpReader *reader, const RpJsonValue *json);
