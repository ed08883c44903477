#include "version.h"

#include "message.h"

RpStatus
rp_version_check(int32_t api_version, RpMessage *message)
{
  if (api_version >= RP_OLDEST_API_VERSION && api_version <= RP_API_VERSION)
    return RP_OK;
  rp_message_set(message,
                 "the game was compiled for API version %d, and this libriposte has %d: %s",
                 (int)api_version, RP_API_VERSION,
                 api_version > RP_API_VERSION ? "update the library" : "compile the game again");
  return RP_ERROR_VERSION;
}

/* Version 1 states no version: a game that was compiled with it calls a function of this name. It
 * gets a status to show, where it would otherwise fail to link. */
#undef rp_program_load
RP_API RpProgram *rp_program_load(const void *bytes, size_t size, RpStatus *status);

RpProgram *
rp_program_load(const void *bytes, size_t size, RpStatus *status)
{
  return rp_program_open(1, bytes, size, status, NULL);
}
