#include "support/leaks.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define IF_SANITIZED(call) call
#else
#define IF_SANITIZED(call) (void)0
#endif

#define QUARKS_IN_FIRST_TABLE 2048

/* GLib allocates that table before main(). Pointing at it keeps it from counting as lost. */
static const volatile void *volatile first_quark_table;

void __sanitizer_malloc_hook(const volatile void *block, size_t size);

void
__sanitizer_malloc_hook(const volatile void *block, size_t size)
{
  if (size == QUARKS_IN_FIRST_TABLE * sizeof(char *) && first_quark_table == NULL)
    first_quark_table = block;
}

void
rp_leaks_set_excused(gboolean excuse)
{
  static gboolean excused;

  if (excuse != excused)
    IF_SANITIZED((excuse ? __lsan_disable : __lsan_enable)());
  excused = excuse;
}

void
rp_leaks_excuse_block(gconstpointer block)
{
  IF_SANITIZED(__lsan_ignore_object(block));
}

void
rp_leaks_excuse_quarks(void)
{
  rp_leaks_set_excused(TRUE);
  for (int i = 0; i < QUARKS_IN_FIRST_TABLE; i++) {
    g_autofree char *name = g_strdup_printf("spare-%d", i);

    g_quark_from_string(name);
  }
  rp_leaks_set_excused(FALSE);
}
