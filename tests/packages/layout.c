/* Prints where the C compiler puts all that riposte.h declares, for a binding to be held against.
 */
#include <stdio.h>

#include "runtime/riposte.h"

#define STRUCT(Type, n_spare) printf("%s %zu\n", #Type, sizeof(Type));
#define MEMBER(Type, name, type, length) \
  printf("%s.%s%s %zu\n", #Type, #name, (length) > 0 ? "0" : "", offsetof(Type, name));
#define CONSTANT(owner, value, name) printf("%s.%s %d\n", owner, name, value);

int
main(void)
{
#include "web/declarations.h"
  return 0;
}
