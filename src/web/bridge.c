/* What riposte.js needs beside the runtime's own functions: memory, and the layout of the public
 * structs. The compiler works out that layout, so the two languages cannot disagree about it. */
#include <stdlib.h>

#include "runtime/riposte.h"

/* A member of a struct; or with no member, the struct itself, whose size is in @offset. */
typedef struct {
  const char *record;
  const char *member;
  const char *type;
  uint32_t offset;
} RpWebLayout;

RP_API const RpWebLayout *rp_web_get_layouts(void);
RP_API void *rp_web_allocate(size_t size);
RP_API void rp_web_free(void *memory);

#define TYPE_OF(value) \
  _Generic((value), bool: "bool", int64_t: "int64", const char *: "text", RpHit: "RpHit", default: "int32")
#define RECORD                                  \
  {                                             \
    NAME_OF(STRUCT), NULL, NULL, sizeof(STRUCT) \
  }
#define MEMBER(name)                                                                \
  {                                                                                 \
    NAME_OF(STRUCT), #name, TYPE_OF(((STRUCT *)NULL)->name), offsetof(STRUCT, name) \
  }
#define NAME_OF(type) QUOTE(type)
#define QUOTE(type) #type

/* clang-format off */
static const RpWebLayout layouts[] = {
#define STRUCT RpPicture
  RECORD, MEMBER(sprite), MEMBER(clip), MEMBER(frame), MEMBER(direction), MEMBER(page), MEMBER(x),
  MEMBER(y), MEMBER(width), MEMBER(height), MEMBER(left), MEMBER(top),
#undef STRUCT
#define STRUCT RpHit
  RECORD, MEMBER(kind), MEMBER(crit), MEMBER(has_hp), MEMBER(amount), MEMBER(hp),
#undef STRUCT
#define STRUCT RpValue
  RECORD, MEMBER(name), MEMBER(text), MEMBER(number),
#undef STRUCT
#define STRUCT RpResult
  RECORD, MEMBER(target), MEMBER(total), MEMBER(hits), MEMBER(n_hits), MEMBER(changes),
  MEMBER(n_changes), MEMBER(statuses), MEMBER(n_statuses), MEMBER(aimed),
#undef STRUCT
#define STRUCT RpCommand
  RECORD, MEMBER(attacker), MEMBER(cmd), MEMBER(results), MEMBER(n_results), MEMBER(values),
  MEMBER(n_values), MEMBER(round), MEMBER(together), MEMBER(event), MEMBER(path), MEMBER(no_slide),
  MEMBER(has_cell), MEMBER(column), MEMBER(row),
#undef STRUCT
#define STRUCT RpCastEntry
  RECORD, MEMBER(name), MEMBER(character), MEMBER(side), MEMBER(slot), MEMBER(has_position),
  MEMBER(x), MEMBER(y), MEMBER(reserve), MEMBER(stats), MEMBER(n_stats), MEMBER(has_cell),
  MEMBER(column), MEMBER(row), MEMBER(facing), MEMBER(through), MEMBER(fixed_facing),
  MEMBER(vehicle), MEMBER(encounter), MEMBER(trigger),
#undef STRUCT
#define STRUCT RpRunOptions
  RECORD, MEMBER(battle), MEMBER(arena), MEMBER(own_cast), MEMBER(no_auto), MEMBER(has_seed),
  MEMBER(seed),
#undef STRUCT
#define STRUCT RpEvent
  RECORD, MEMBER(tick), MEMBER(kind), MEMBER(actor), MEMBER(source), MEMBER(command), MEMBER(crit),
  MEMBER(amount), MEMBER(hp), MEMBER(name), MEMBER(from), MEMBER(to),
#undef STRUCT
#define STRUCT RpItem
  RECORD, MEMBER(kind), MEMBER(actor), MEMBER(side), MEMBER(picture), MEMBER(x), MEMBER(y),
  MEMBER(width), MEMBER(height), MEMBER(scale), MEMBER(angle), MEMBER(turn_y), MEMBER(opacity),
  MEMBER(color), MEMBER(tint), MEMBER(facing), MEMBER(mirror), MEMBER(crit), MEMBER(on_screen),
  MEMBER(value), MEMBER(trail), MEMBER(max), MEMBER(text), MEMBER(clip),
#undef STRUCT
#define STRUCT RpScene
  RECORD, MEMBER(tick), MEMBER(width), MEMBER(height), MEMBER(color), MEMBER(camera_x),
  MEMBER(camera_y), MEMBER(zoom), MEMBER(n_items), MEMBER(items),
#undef STRUCT
  { NULL },
};
/* clang-format on */

const RpWebLayout *
rp_web_get_layouts(void)
{
  return layouts;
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
