#include "analysis/balance/knob.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/surveys/literals.h"
#include "analysis/surveys/starting-stats.h"
#include "model/document/value.h"
#include "model/tree/path.h"

#define DEFAULT_HEALTH 100
/* How many characters of an expression are shown on each side of a number. */
#define CONTEXT 14

/* ---- Stats ---- */

static RpNode *
get_cast(RpNode *root, const char *battle)
{
  return rp_node_get(rp_node_get(rp_node_get(root, "battles"), battle), "cast");
}

static gboolean
is_subject(const RpKnob *knob, RpNode *cast, guint actor)
{
  const char *name = rp_node_get(cast, knob->subject) != NULL
                         ? rp_node_get_key(cast, actor)
                         : rp_node_get_text(rp_node_get_nth(cast, actor), "character");

  return g_strcmp0(name, knob->subject) == 0;
}

static RpNode *
find_actor(const RpKnob *knob, RpNode *root)
{
  RpNode *cast = get_cast(root, knob->battle);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    if (is_subject(knob, cast, i))
      return rp_node_get_nth(cast, i);
  }
  return NULL;
}

static RpNode *
get_stat(RpNode *root, RpNode *actor, const char *stat)
{
  const RpStartingStats start = rp_starting_stats_find(root, actor);

  return rp_starting_stats_get(&start, stat);
}

static void
list_stat(GPtrArray *names, GHashTable *listed, const char *subject, const char *stat)
{
  g_autofree char *name = g_strconcat(subject, ".", stat, NULL);

  if (g_hash_table_contains(listed, name))
    return;
  g_hash_table_add(listed, name);
  g_ptr_array_add(names, g_steal_pointer(&name));
}

static void
list_stats(GPtrArray *names, GHashTable *listed, const char *subject, RpStartingStats start)
{
  list_stat(names, listed, subject, "hp");
  for (guint i = 0; i < RP_N_STAT_SOURCES; i++) {
    for (guint j = 0; j < rp_node_get_length(start.sources[i]); j++)
      list_stat(names, listed, subject, rp_node_get_key(start.sources[i], j));
  }
}

static gboolean
find_stat(RpNode *root, RpKnob *knob, GError **error)
{
  const char *dot = strrchr(knob->name, '.');
  g_autofree char *subject = g_strndup(knob->name, dot != NULL ? dot - knob->name : 0);
  RpNode *actor, *value;

  if (dot == NULL)
    return rp_input_fail(error,
                         _("“%s” is neither a stat, as in knight.hp, nor a number in a formula, as "
                           "in /moves/slash/amount#1"),
                         knob->name);
  knob->subject = g_intern_string(subject);
  knob->stat = g_intern_string(dot + 1);
  actor = find_actor(knob, root);
  if (actor == NULL)
    return rp_input_fail(error, _("The battle has no actor or character called “%s”"), subject);
  value = get_stat(root, actor, knob->stat);
  if (value == NULL && !g_str_equal(knob->stat, "hp"))
    return rp_input_fail(error, _("“%s” has no stat called “%s”"), subject, knob->stat);
  if (value == NULL)
    value = get_stat(root, actor, "max_hp");
  knob->current = value != NULL ? rp_node_as_int(value) : DEFAULT_HEALTH;
  return TRUE;
}

/* A character's stat is set on the character, and on those of its actors that have their own. */
static void
set_stat(RpNode **root, const RpKnob *knob, guint actor, const char *stat, gint64 value)
{
  g_autoptr(RpNode) before = *root;
  RpNode *cast = get_cast(before, knob->battle);
  gboolean is_inherited =
      rp_node_get(cast, knob->subject) == NULL &&
      rp_node_get(rp_node_get(before, "characters"), knob->subject) != NULL &&
      rp_node_get(rp_node_get(rp_node_get_nth(cast, actor), "stats"), stat) == NULL;
  g_autofree char *path = is_inherited
                              ? rp_path_join("/characters", knob->subject, "stats", stat, NULL)
                              : rp_path_join("/battles", knob->battle, "cast",
                                             rp_node_get_key(cast, actor), "stats", stat, NULL);

  *root = rp_path_replace(before, path, rp_node_new_int(value));
}

static RpNode *
apply_stat(const RpKnob *knob, RpNode *root, gint64 value)
{
  RpNode *cast = get_cast(root, knob->battle);
  RpNode *turned = rp_node_ref(root);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    RpNode *most;

    if (!is_subject(knob, cast, i))
      continue;
    most = get_stat(root, rp_node_get_nth(cast, i), "max_hp");
    set_stat(&turned, knob, i, knob->stat, value);
    if (g_str_equal(knob->stat, "hp") && most != NULL && value > rp_node_as_int(most))
      set_stat(&turned, knob, i, "max_hp", value);
  }
  return turned;
}

char *
rp_knob_describe_cut(const RpKnobRange *range, RpNode *root)
{
  const RpKnob *knob = &range->knob;
  RpNode *cast = get_cast(root, knob->battle);

  for (guint i = 0; i < rp_node_get_length(cast) && g_strcmp0(knob->stat, "max_hp") == 0; i++) {
    RpNode *health =
        is_subject(knob, cast, i) ? get_stat(root, rp_node_get_nth(cast, i), "hp") : NULL;

    if (health != NULL && rp_node_as_int(health) > range->from) {
      g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, rp_node_as_int(health));

      return g_strdup_printf(_("A “max_hp” below %s also cuts the “hp” that %s starts with"),
                             number, rp_node_get_key(cast, i));
    }
  }
  return NULL;
}

/* ---- Numbers in expressions ---- */

static gboolean
find_number(RpNode *root, RpKnob *knob, GError **error)
{
  const char *mark = strrchr(knob->name, '#');
  guint64 which = 1;
  gboolean says_which =
      mark != NULL && g_ascii_string_to_unsigned(mark + 1, 10, 0, G_MAXINT, &which, NULL);
  g_autofree char *path =
      says_which ? g_strndup(knob->name, mark - knob->name) : g_strdup(knob->name);
  g_autoptr(GArray) literals = rp_literals_find(root, path);
  const RpLiteral *literal;

  if (literals->len == 0)
    return rp_input_fail(error, _("There is no formula with a number at %s"), path);
  if (which < 1 || which > literals->len || (!says_which && literals->len > 1))
    return rp_input_fail(error, _("Say which number of %s, with #1 to #%u after it"), path,
                         literals->len);
  knob->path = g_intern_string(path);
  knob->index = which - 1;
  literal = &g_array_index(literals, RpLiteral, knob->index);
  knob->n_decimals = literal->n_decimals;
  knob->current = rp_knob_from_number(knob, literal->number);
  return TRUE;
}

/* Returns the expression before the knob's number, that number at @value, and the rest; or NULL if
 * it has lost the number. A number with a point keeps it, since that decides how it divides. */
static GStrv
split_expression(const RpKnob *knob, RpNode *root, gint64 value)
{
  g_autoptr(GArray) literals = rp_literals_find(root, knob->path);
  g_autofree char *source = rp_value_format(rp_path_lookup(root, knob->path));
  g_autofree char *number = rp_knob_format(knob, value);
  const RpLiteral *literal;
  GStrv parts;

  if (knob->index >= literals->len)
    return NULL;
  literal = &g_array_index(literals, RpLiteral, knob->index);
  parts = g_new0(char *, 4);
  parts[0] = g_strndup(source, literal->start);
  parts[1] =
      g_strconcat(number, literal->has_point && strchr(number, '.') == NULL ? ".0" : "", NULL);
  parts[2] = g_strdup(source + literal->end);
  return parts;
}

static RpNode *
apply_number(const RpKnob *knob, RpNode *root, gint64 value)
{
  g_auto(GStrv) parts = split_expression(knob, root, value);
  g_autofree char *source = parts != NULL ? g_strjoinv("", parts) : NULL;
  gint64 whole;

  if (source == NULL)
    return rp_node_ref(root);
  return rp_path_replace(root, knob->path,
                         g_ascii_string_to_signed(source, 10, G_MININT64, G_MAXINT64, &whole, NULL)
                             ? rp_node_new_int(whole)
                             : rp_node_new_text(source));
}

static char *
describe_number(const RpKnob *knob, GStrv parts)
{
  g_auto(GStrv) keys = rp_path_split(knob->path);
  guint n_keys = g_strv_length(keys);
  g_autofree char *place =
      g_strjoin(".", keys[n_keys > 1], n_keys > 2 ? keys[n_keys - 1] : NULL, NULL);
  glong n_hidden = MAX(g_utf8_strlen(parts[0], -1) - CONTEXT, 0);
  g_autofree char *after = g_utf8_substring(parts[2], 0, MIN(g_utf8_strlen(parts[2], -1), CONTEXT));

  if (*parts[0] == '\0' && *parts[2] == '\0')
    return g_strdup_printf("%s = %s", place, parts[1]);
  return g_strdup_printf("%s: %s%s[%s]%s%s", place, n_hidden > 0 ? "…" : "",
                         g_utf8_offset_to_pointer(parts[0], n_hidden), parts[1], after,
                         g_str_equal(after, parts[2]) ? "" : "…");
}

/* ---- Either ---- */

GStrv
rp_knob_list(RpNode *root, const char *battle)
{
  GPtrArray *names = g_ptr_array_new();
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) paths = rp_literals_list_expressions(root);
  RpNode *cast = get_cast(root, battle);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    const char *name = rp_node_get_text(rp_node_get_nth(cast, i), "character");
    RpNode *character = rp_node_get(rp_node_get(root, "characters"), name);

    if (character != NULL && rp_node_get(cast, name) == NULL)
      list_stats(names, listed, name, rp_starting_stats_find(root, character));
  }
  for (guint i = 0; i < rp_node_get_length(cast); i++)
    list_stats(names, listed, rp_node_get_key(cast, i),
               rp_starting_stats_find(root, rp_node_get_nth(cast, i)));
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autoptr(GArray) literals = rp_literals_find(root, path);

    for (guint j = 0; j < literals->len; j++)
      g_ptr_array_add(names, g_strdup_printf("%s#%u", path, j + 1));
  }
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

gboolean
rp_knob_find(RpNode *root, const char *battle, const char *name, RpKnob *knob, GError **error)
{
  *knob = (RpKnob){ g_intern_string(name), g_intern_string(battle) };
  return *name == '/' ? find_number(root, knob, error) : find_stat(root, knob, error);
}

RpNode *
rp_knob_apply(const RpKnob *knob, RpNode *root, gint64 value)
{
  return knob->path != NULL ? apply_number(knob, root, value) : apply_stat(knob, root, value);
}

double
rp_knob_to_number(const RpKnob *knob, gint64 value)
{
  return (double)value / pow(10, knob->n_decimals);
}

gint64
rp_knob_from_number(const RpKnob *knob, double number)
{
  return llround(CLAMP(number * pow(10, knob->n_decimals), -RP_KNOB_MAX_VALUE, RP_KNOB_MAX_VALUE));
}

char *
rp_knob_format(const RpKnob *knob, gint64 value)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%0*" G_GINT64_FORMAT, (int)knob->n_decimals + 1 + (value < 0), value);
  g_string_insert_c(text, (gssize)(text->len - knob->n_decimals), '.');
  while (text->str[text->len - 1] == '0')
    g_string_truncate(text, text->len - 1);
  if (text->str[text->len - 1] == '.')
    g_string_truncate(text, text->len - 1);
  return g_string_free(text, FALSE);
}

char *
rp_knob_describe(const RpKnob *knob, RpNode *root, gint64 value)
{
  g_autofree char *number = rp_knob_format(knob, value);
  g_auto(GStrv) parts = knob->path != NULL ? split_expression(knob, root, value) : NULL;

  return parts != NULL ? describe_number(knob, parts)
                       : g_strdup_printf("%s = %s", knob->name, number);
}
