#include "selector.h"

#include <string.h>

/* No tree is deep enough for more, so a longer path leads nowhere. */
#define MAX_STEPS (2 * RP_JSON_MAX_DEPTH)
#define MAX_INDEX_DIGITS 9

/* A stretch of a selector. */
typedef struct {
  const char *text;
  size_t length;
} Step;

static Step
get_step(const char *path)
{
  Step step = { path };

  while (path[step.length] != '\0' && path[step.length] != '/' && path[step.length] != '|')
    step.length++;
  return step;
}

static const char *
pass_step(Step step)
{
  return step.text + step.length + (step.text[step.length] == '/');
}

static bool
is_at_end(const char *path)
{
  return *path == '\0' || *path == '|';
}

/* The path after the next bar, or NULL. */
static const char *
find_next_path(const char *path)
{
  while (!is_at_end(path))
    path++;
  return *path == '|' ? path + 1 : NULL;
}

static int
to_lower(char c)
{
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool
spells(Step step, const char *word)
{
  return (step.length == 0 || step.text[0] == word[0]) &&
         strncmp(step.text, word, step.length) == 0 && word[step.length] == '\0';
}

static bool
spells_in_any_case(Step step, const char *word)
{
  for (size_t i = 0; i < step.length; i++) {
    if (to_lower(step.text[i]) != to_lower(word[i]))
      return false;
  }
  return word[step.length] == '\0';
}

static bool
read_index(Step step, int32_t *index)
{
  size_t first = step.length > 0 && step.text[0] == '-';

  *index = 0;
  if (step.length == first || step.length - first > MAX_INDEX_DIGITS)
    return false;
  for (size_t i = first; i < step.length; i++) {
    if (step.text[i] < '0' || step.text[i] > '9')
      return false;
    *index = *index * 10 + (step.text[i] - '0');
  }
  *index = first > 0 ? -*index : *index;
  return true;
}

/* ---- One step ---- */

/* That of @array, or else the one that saves the least. */
static struct RpBookmark *
find_bookmark(RpBookmarks *bookmarks, const RpJsonValue *array)
{
  struct RpBookmark *end = bookmarks->marks + sizeof bookmarks->marks / sizeof *end;
  struct RpBookmark *least = bookmarks->marks;

  for (struct RpBookmark *mark = bookmarks->marks; mark < end; mark++) {
    if (mark->array == array || mark->array == NULL)
      return mark;
    if (mark->array->n_children < least->array->n_children)
      least = mark;
  }
  return least;
}

const RpJsonValue *
rp_json_get_item(const RpJsonValue *array, int32_t index, RpBookmarks *bookmarks)
{
  struct RpBookmark start = { 0 };
  struct RpBookmark *mark = &start;

  if (array->extent == array->n_children + 1)
    return array + 1 + index;
  if (bookmarks != NULL)
    mark = find_bookmark(bookmarks, array);
  if (mark->array != array || mark->index > index)
    *mark = (struct RpBookmark){ array, array + 1 };
  for (; mark->index < index; mark->index++)
    mark->item += mark->item->extent;
  return mark->item;
}

static bool
find_member(const RpDatum *object, Step key, bool (*matches)(Step, const char *), RpDatum *member)
{
  int32_t index = 0;

  RP_JSON_FOR_EACH (value, object->value) {
    if (matches(key, value->key)) {
      *member = (RpDatum){ value, object, index };
      return true;
    }
    index++;
  }
  return false;
}

/* Keys of one letter are few, so a report may well mean different things by "d" and "D". */
static bool
find_child(const RpDatum *item, Step step, RpDatum *child)
{
  int32_t index;

  if (item->value->type == RP_JSON_OBJECT)
    return find_member(item, step, spells, child) ||
           (step.length > 1 && find_member(item, step, spells_in_any_case, child));
  if (item->value->type != RP_JSON_ARRAY || !read_index(step, &index))
    return false;
  index += index < 0 ? item->value->n_children : 0;
  if (index < 0 || index >= item->value->n_children)
    return false;
  *child = (RpDatum){ rp_json_get_item(item->value, index, NULL), item, index };
  return true;
}

/* Whether @step is "." or a test that @item passes. */
static bool
lets_through(const RpDatum *item, Step step)
{
  size_t sign = 0;
  RpDatum tested;

  while (sign < step.length && step.text[sign] != '=')
    sign++;
  if (sign == step.length)
    return spells(step, ".");
  return find_child(item, (Step){ step.text, sign }, &tested) && tested.value->text != NULL &&
         spells_in_any_case((Step){ step.text + sign + 1, step.length - sign - 1 },
                            tested.value->text);
}

bool
rp_datum_is_tuple(const RpDatum *item)
{
  const RpJsonValue *value = item->value;

  return value->type == RP_JSON_ARRAY && item->parent != NULL && value->key == NULL &&
         value->n_children > 0 && rp_json_is_plain(value + 1);
}

const RpDatum *
rp_datum_get_enclosing(const RpDatum *item)
{
  const RpDatum *above = item->parent;

  while (above != NULL && above->value->type != RP_JSON_OBJECT)
    above = above->parent;
  return above;
}

/* ---- Values ---- */

static const RpJsonValue *
make_key(const RpDatum *item, RpJsonValue *key)
{
  if (item == NULL || item->parent == NULL)
    return NULL;
  *key = (RpJsonValue){ .text = item->value->key,
                        .number = item->index,
                        .extent = 1,
                        .type = item->value->key != NULL ? RP_JSON_STRING : RP_JSON_NUMBER,
                        .is_whole = item->value->key == NULL };
  return key;
}

static bool
find_passing_item(const RpDatum *array, Step test, RpDatum *item)
{
  if (array->value->type != RP_JSON_ARRAY)
    return false;
  *item = (RpDatum){ .parent = array };
  RP_JSON_FOR_EACH (value, array->value) {
    item->value = value;
    if (lets_through(item, test))
      return true;
    item->index++;
  }
  return false;
}

static const RpJsonValue *
follow(const RpDatum *item, const char *path, int n_steps, RpJsonValue *key)
{
  Step step = get_step(path);
  RpDatum child;

  if (item == NULL || n_steps > MAX_STEPS)
    return NULL;
  if (is_at_end(path))
    return n_steps > 0 ? item->value : NULL;
  if (spells(step, ".."))
    return follow(rp_datum_get_enclosing(item), pass_step(step), n_steps + 1, key);
  if (find_child(item, step, &child))
    return follow(&child, pass_step(step), n_steps + 1, key);
  if (lets_through(item, step))
    return follow(item, pass_step(step), n_steps + 1, key);
  if (find_passing_item(item, step, &child))
    return follow(&child, pass_step(step), n_steps + 1, key);
  if (spells(step, "@key"))
    return make_key(item, key);
  return spells(step, "@list") ? make_key(item->parent, key) : NULL;
}

const RpJsonValue *
rp_select_value(const RpDatum *from, const char *selector, RpJsonValue *key)
{
  RpDatum column;

  /* A column's name may have a slash or a bar of its own. */
  if (selector != NULL && selector[get_step(selector).length] != '\0' &&
      find_child(from, (Step){ selector, strlen(selector) }, &column))
    return !rp_json_is_blank(column.value) ? column.value : NULL;
  for (const char *path = selector; path != NULL; path = find_next_path(path)) {
    const RpJsonValue *value = follow(from, path, 0, key);

    if (value != NULL && !rp_json_is_blank(value))
      return value;
  }
  return NULL;
}

/* ---- Lists ---- */

/* Paths that have come the same way, and what is left of each. */
typedef struct {
  const char *rests[RP_MAX_PATHS];
  uint8_t selectors[RP_MAX_PATHS];
  int count;
  int n_steps;
  bool is_in_lane;
} Paths;

typedef struct {
  const RpSelection *walk;
  const RpJsonValue *latest[2]; /* that each selector found, since two paths may lead to one item */
} Walker;

static bool walk_from(Walker *walker, const RpDatum *item, const Paths *paths);

static void
add_path(Paths *paths, const char *rest, int selector)
{
  if (paths->count < RP_MAX_PATHS) {
    paths->rests[paths->count] = rest;
    paths->selectors[paths->count++] = (uint8_t)selector;
  }
}

static bool
has_items_with(const RpDatum *array, Step key)
{
  RP_JSON_FOR_EACH (value, array->value) {
    RpDatum item = { value, array };
    RpDatum child;

    if (value->type == RP_JSON_ARRAY && !rp_datum_is_tuple(&item) ? has_items_with(&item, key)
                                                                  : find_child(&item, key, &child))
      return true;
  }
  return false;
}

/* Whether @path goes on in each item of @array. A number does so if the items have it for a key. */
static bool
enters(const RpDatum *array, const char *path)
{
  int32_t index;

  return array->value->type == RP_JSON_ARRAY && !rp_datum_is_tuple(array) &&
         (!read_index(get_step(path), &index) ||
          (index >= 0 && has_items_with(array, get_step(path))));
}

static bool
walk_children(Walker *walker, const RpDatum *parent, const Paths *paths)
{
  RpDatum child = { .parent = parent };

  RP_JSON_FOR_EACH (value, parent->value) {
    child.value = value;
    if (!walk_from(walker, &child, paths))
      return false;
    child.index++;
  }
  return true;
}

static bool
enter(Walker *walker, const RpDatum *array, Paths *paths)
{
  const RpSelection *walk = walker->walk;

  if (walk->bookmarks == NULL || paths->is_in_lane)
    return walk_children(walker, array, paths);
  paths->is_in_lane = true;
  return walk->lane >= array->value->n_children ||
         walk_from(walker,
                   &(RpDatum){ rp_json_get_item(array->value, walk->lane, walk->bookmarks), array,
                               walk->lane },
                   paths);
}

static bool
take_step(Walker *walker, const RpDatum *item, Step step, Paths *paths)
{
  RpDatum child;

  if (++paths->n_steps > MAX_STEPS)
    return true;
  if (spells(step, "*") && item->value->type == RP_JSON_OBJECT)
    return walk_children(walker, item, paths);
  if (find_child(item, step, &child))
    return walk_from(walker, &child, paths);
  return !lets_through(item, step) || walk_from(walker, item, paths);
}

static bool
arrive(Walker *walker, const RpDatum *item, int selector)
{
  if (walker->latest[selector] == item->value)
    return true;
  walker->latest[selector] = item->value;
  return walker->walk->visit(item, selector, walker->walk->user_data);
}

/* Sends the path at @first on from @item, with the later ones that go its way. Each leaves the set
 * @waiting. */
static bool
send_on(Walker *walker, const RpDatum *item, const Paths *paths, int first, uint32_t *waiting)
{
  Step step = get_step(paths->rests[first]);
  bool is_entered = enters(item, step.text);
  Paths party;

  if (!is_entered && is_at_end(step.text))
    return arrive(walker, item, paths->selectors[first]);
  party.count = 0;
  party.n_steps = paths->n_steps;
  party.is_in_lane = paths->is_in_lane;
  for (int i = first; i < paths->count; i++) {
    Step other = get_step(paths->rests[i]);

    if (i == first || (is_entered ? enters(item, other.text)
                                  : other.length == step.length && !is_at_end(other.text) &&
                                        strncmp(other.text, step.text, step.length) == 0)) {
      add_path(&party, is_entered ? other.text : pass_step(other), paths->selectors[i]);
      *waiting &= ~(1U << i);
    }
  }
  return is_entered ? enter(walker, item, &party) : take_step(walker, item, step, &party);
}

static bool
walk_from(Walker *walker, const RpDatum *item, const Paths *paths)
{
  uint32_t waiting = item->value->type != RP_JSON_NULL ? UINT32_MAX : 0;

  for (int i = 0; i < paths->count; i++) {
    if ((waiting & 1U << i) != 0 && !send_on(walker, item, paths, i, &waiting))
      return false;
  }
  return true;
}

bool
rp_select_lists(const RpDatum *from, const RpSelection *walk)
{
  Paths paths = { .count = 0 };

  for (int i = 0; i < 2; i++) {
    for (const char *path = walk->selectors[i]; path != NULL; path = find_next_path(path))
      add_path(&paths, path, i);
  }
  return walk_from(&(Walker){ walk }, from, &paths);
}
