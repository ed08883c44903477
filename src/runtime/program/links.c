#include "links.h"

#include <stdlib.h>

#include "program.h"

/* Up to this many records are quicker to go through than to search for. */
#define FEW 16

typedef struct {
  int32_t table;
  int32_t name;
  int32_t record;
} Key;

struct RpLinks {
  size_t n_keys;
  Key keys[];
};

/* Each record of these begins with its name. */
static const RpTableId named_tables[] = { RP_TABLE_CLIP, RP_TABLE_CLIP_LINK, RP_TABLE_MOVE_LINK };
#define N_NAMED_TABLES (sizeof named_tables / sizeof *named_tables)

static int
compare_keys(const void *a, const void *b)
{
  const Key *first = a;
  const Key *second = b;

  if (first->table != second->table)
    return first->table < second->table ? -1 : 1;
  if (first->name != second->name)
    return first->name < second->name ? -1 : 1;
  return (first->record > second->record) - (first->record < second->record);
}

bool
rp_program_index_links(RpProgram *program)
{
  size_t n_keys = 0;
  RpLinks *links;

  for (size_t i = 0; i < N_NAMED_TABLES; i++)
    n_keys += program->counts[named_tables[i]];
  links = program->links = calloc(1, sizeof(RpLinks) + n_keys * sizeof(Key));
  if (links == NULL)
    return false;
  for (size_t i = 0; i < N_NAMED_TABLES; i++) {
    RpTableId table = named_tables[i];

    for (int32_t record = 0; record < program->counts[table]; record++) {
      const int32_t *name = rp_program_get_record(program, table, record);

      links->keys[links->n_keys++] = (Key){ table, *name, record };
    }
  }
  qsort(links->keys, n_keys, sizeof(Key), compare_keys);
  return true;
}

static int32_t
search(const RpLinks *links, RpTableId table, RpSlice slice, int32_t name)
{
  Key first = { table, name, slice.first };
  Key end = { table, name, slice.first + slice.count };
  size_t low = 0;

  for (size_t high = links->n_keys; low < high;) {
    size_t middle = (low + high) / 2;

    if (compare_keys(&links->keys[middle], &first) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low < links->n_keys && compare_keys(&links->keys[low], &end) < 0 ? links->keys[low].record
                                                                          : RP_NONE;
}

/* The first record of @slice in @table that is called @name, or RP_NONE. */
static inline int32_t
find(const RpProgram *program, RpTableId table, RpSlice slice, int32_t name)
{
  if (slice.count > FEW)
    return search(program->links, table, slice, name);
  RP_FOR_EACH (i, slice) {
    if (*(const int32_t *)rp_program_get_record(program, table, i) == name)
      return i;
  }
  return RP_NONE;
}

int32_t
rp_sprite_find_clip(const RpProgram *program, int32_t sprite, int32_t name)
{
  const RpSpriteRecord *record = &program->sprites[sprite];
  int32_t alias = find(program, RP_TABLE_CLIP_LINK, record->aliases, name);

  return alias != RP_NONE ? program->clip_links[alias].index
                          : find(program, RP_TABLE_CLIP, record->clips, name);
}

int32_t
rp_character_find_move(const RpProgram *program, const RpCharacterRecord *character, int32_t cmd)
{
  int32_t link = find(program, RP_TABLE_MOVE_LINK, character->moves, cmd);

  return link != RP_NONE ? program->move_links[link].index : RP_NONE;
}
