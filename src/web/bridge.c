/* What riposte.js needs beside the runtime's own functions: memory, and what riposte.h declares.
 * The compiler works out each offset and value, so the two languages cannot disagree about them. */
#include <stdlib.h>

#include "runtime/riposte.h"

/* Five words, which describe one of three things:
 * - a struct, whose size is @number. It has no @name.
 * - a member of the struct @owner at the offset @number. An array has a @length.
 * - a constant of the enum @owner, which is "" for a macro. It has no @type. */
typedef struct {
  const char *owner;
  const char *name;
  const char *type;
  int32_t number;
  int32_t length;
} RpWebDeclaration;

/* The list ends with one that has no owner. */
RP_API const RpWebDeclaration *rp_web_get_declarations(void);
RP_API void *rp_web_allocate(size_t size);
RP_API void rp_web_free(void *memory);

typedef bool (*RpWebLabelFinder)(const RpLabel *label, RpRegion *region, void *user_data);

/* A find_label for RpDrawOptions that calls riposte.js. */
RP_API RpWebLabelFinder rp_web_get_label_finder(void);
__attribute__((import_module("riposte"), import_name("find_label"))) bool
rp_web_find_label(const RpLabel *label, RpRegion *region, void *user_data);

#define STRUCT(Type, n_spare) { #Type, NULL, NULL, sizeof(Type) },
#define MEMBER(Type, name, type, length) { #Type, #name, type, offsetof(Type, name), length },
#define CONSTANT(owner, value, name) { owner, name, NULL, value },

static const RpWebDeclaration declarations[] = {
#include "web/declarations.h"
  { NULL },
};

const RpWebDeclaration *
rp_web_get_declarations(void)
{
  return declarations;
}

void *
rp_web_allocate(size_t size)
{
  return calloc(1, size > 0 ? size : 1);
}

void
rp_web_free(void *memory)
{
  free(memory);
}

RpWebLabelFinder
rp_web_get_label_finder(void)
{
  return rp_web_find_label;
}
