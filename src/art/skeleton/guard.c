#include "art/skeleton/guard.h"

#include <glib/gi18n.h>

#include "model/io/input.h"

#define MAX_NUMBERS 32000000

void
rp_skeleton_fail(RpSkeletonGuard *guard, const char *format, ...)
{
  va_list arguments;

  if (guard->error != NULL)
    return;
  va_start(arguments, format);
  guard->error = g_error_new_valist(RP_INPUT_ERROR, RP_INPUT_ERROR_MALFORMED, format, arguments);
  va_end(arguments);
}

gboolean
rp_skeleton_spend(RpSkeletonGuard *guard, double n_numbers)
{
  guard->n_numbers += n_numbers;
  if (guard->n_numbers > MAX_NUMBERS && guard->error == NULL)
    g_set_error(&guard->error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
                _("Its bones, keys and meshes are past the limit of %d million numbers"),
                MAX_NUMBERS / 1000000);
  return guard->error == NULL;
}
