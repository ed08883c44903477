/* Which versions of riposte.h this library serves. */
#pragma once

#include "riposte.h"

/* The earliest version in which every struct has the size and the offsets that it has now. */
#define RP_OLDEST_API_VERSION 2

/* Returns RP_ERROR_VERSION, and says what to do in @message, unless @api_version is served. */
RpStatus rp_version_check(int32_t api_version, RpMessage *message);
