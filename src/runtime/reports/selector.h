/* Selectors pick lists and values out of a report. One is steps with slashes between them, or
 * several such paths with bars between them: "rounds/opening|rounds/actions".
 *
 *   key         a member of an object, in any letter case if it has several letters
 *   2, -1       an item of an array, from its start or its end
 *   key=value   what has that value there
 *   .           what has been reached so far
 *   *           on the way to a list: each member of an object. Arrays there are entered unasked.
 *   ..          on the way to a value: the enclosing object
 *   @key, @list as a value: the key of what has been reached, or of the list that it is in
 *
 * A member that is spelled like one of these comes first. */
#pragma once

#include "../json/tree.h"

/* The most paths that one walk follows. */
#define RP_MAX_PATHS 32

/* A value of a tree, with the way up from it. */
typedef struct RpDatum RpDatum;
struct RpDatum {
  const RpJsonValue *value;
  const RpDatum *parent; /* NULL for the top */
  int32_t index;         /* within that */
};

/* Where the longest arrays were last read, since a tree finds an item by passing over those before
 * it. It starts as all zeros, and serves one tree. */
typedef struct {
  struct RpBookmark {
    const RpJsonValue *array, *item;
    int32_t index;
  } marks[24];
} RpBookmarks;

/* The item of @array at @index, which it must have. @bookmarks may be NULL. */
const RpJsonValue *rp_json_get_item(const RpJsonValue *array, int32_t index,
                                    RpBookmarks *bookmarks);

typedef struct {
  /* Each leads to a list; a NULL one to none. What they have in common is walked once, so their
   * items come round by round, and within a round in the order of the selectors. */
  const char *selectors[2];
  /* Hears each item, and which selector found it. Returns whether to go on. */
  bool (*visit)(const RpDatum *item, int selector, void *user_data);
  void *user_data;
  /* Unless this is NULL, only the item at @lane counts of the first array on the way. */
  RpBookmarks *bookmarks;
  int32_t lane;
} RpSelection;

/* Returns whether the walk came to its end. */
bool rp_select_lists(const RpDatum *from, const RpSelection *walk);

/* The first value that a path of @selector leads to and that is not null or ""; or NULL, as for a
 * NULL @selector. A key is made up in @key. */
const RpJsonValue *rp_select_value(const RpDatum *from, const char *selector, RpJsonValue *key);

/* The nearest object above @item, or NULL. */
const RpDatum *rp_datum_get_enclosing(const RpDatum *item);

/* Whether @item is an array that stands for one thing, with numbers for keys: it lies in another,
 * and starts with a plain value. */
bool rp_datum_is_tuple(const RpDatum *item);

/* Whether @value is a text, a number or a truth value. */
static inline bool
rp_json_is_plain(const RpJsonValue *value)
{
  return value->type > RP_JSON_NULL && value->type < RP_JSON_ARRAY;
}

static inline bool
rp_json_is_blank(const RpJsonValue *value)
{
  return value->type == RP_JSON_NULL || (value->type == RP_JSON_STRING && value->text[0] == '\0');
}
