#include "format.h"

const RpLayout rp_layouts[RP_N_TABLES] = {
#define ANY_MEMBER(member, key, help, ...) RP_DESCRIBE_MEMBER(key, __VA_ARGS__)
#define TABLE(ID, Type, table, standing, help, ...)                                            \
  { #table, RP_STANDING_##standing, sizeof(Type) < RP_WORD_SIZE ? RP_WORD_SIZE : sizeof(Type), \
    (const RpMember[]){ __VA_ARGS__{ NULL } } },
#include "record-list.h"
};

int32_t
rp_table_count_words(RpTableId table)
{
  int32_t n_words = 0;

  for (const RpMember *member = rp_layouts[table].members; member->key != NULL; member++)
    n_words += member->n_words;
  return n_words;
}
