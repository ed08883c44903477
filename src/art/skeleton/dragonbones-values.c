/* Reads DragonBones' values, as leniently as its own runtime does. */
#include <glib/gi18n.h>
#include <math.h>

#include "art/skeleton/dragonbones.h"

#define MAX_NUMBER 1e8

const char *
rp_dragon_get_text(const RpNode *record, const char *key, const char *fallback)
{
  const char *text = rp_node_as_text(rp_node_get(record, key));

  return text != NULL && *text != '\0' ? text : fallback;
}

static double
as_number(const RpNode *node, double fallback)
{
  const char *text = rp_node_as_text(node);
  double number = text != NULL ? g_ascii_strtod(text, NULL) : rp_node_as_number(node);

  if (rp_node_get_kind(node) == RP_NODE_NULL || isnan(number))
    return fallback;
  return CLAMP(number, -MAX_NUMBER, MAX_NUMBER);
}

double
rp_dragon_get_number(const RpNode *record, const char *key, double fallback)
{
  return as_number(rp_node_get(record, key), fallback);
}

double
rp_dragon_get_nth(const RpNode *list, guint index)
{
  return as_number(rp_node_get_nth(list, index), 0);
}

gboolean
rp_dragon_get_flag(const RpNode *record, const char *key, gboolean fallback)
{
  const RpNode *node = rp_node_get(record, key);

  if (rp_node_get_kind(node) == RP_NODE_BOOL)
    return rp_node_as_int(node) != 0;
  return g_strcmp0(rp_node_as_text(node), "true") == 0 || as_number(node, fallback) != 0;
}

int
rp_dragon_get_choice(const RpNode *record, const char *key, const char *const *words, int fallback)
{
  const char *text = rp_node_as_text(rp_node_get(record, key));

  if (text == NULL)
    return (int)rp_dragon_get_number(record, key, fallback);
  for (int i = 0; words[i] != NULL; i++) {
    if (g_ascii_strcasecmp(text, words[i]) == 0)
      return i;
  }
  return RP_NONE;
}

int
rp_dragon_find(GHashTable *table, const char *name)
{
  return name != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(table, name)) - 1 : RP_NONE;
}

gboolean
rp_dragon_enter(GHashTable *table, const char *name, gpointer value)
{
  return !g_hash_table_contains(table, name) && g_hash_table_insert(table, (gpointer)name, value);
}

double
rp_dragon_wrap(double degrees)
{
  double shifted = fmod(degrees + 180, 360);

  return shifted + (shifted > 0 ? -180 : 180);
}

void
rp_dragon_read_transform(const RpNode *record, double *values)
{
  const RpNode *transform = rp_node_get(record, "transform");
  gboolean has_turn =
      rp_node_get(transform, "rotate") != NULL || rp_node_get(transform, "skew") != NULL;
  double angle = rp_dragon_wrap(rp_dragon_get_number(transform, has_turn ? "rotate" : "skY", 0));
  double skew = rp_dragon_wrap(rp_dragon_get_number(transform, has_turn ? "skew" : "skX", 0));

  values[RP_BONE_X] = rp_dragon_get_number(transform, "x", 0);
  values[RP_BONE_Y] = rp_dragon_get_number(transform, "y", 0);
  values[RP_BONE_ANGLE] = angle;
  values[RP_BONE_SCALE_X] = rp_dragon_get_number(transform, "scX", 1);
  values[RP_BONE_SCALE_Y] = rp_dragon_get_number(transform, "scY", 1);
  values[RP_BONE_SHEAR_X] = 0;
  values[RP_BONE_SHEAR_Y] = has_turn ? skew : skew - angle;
}

void
rp_dragon_read_color(RpDragonReader *reader, const RpNode *color, double *values)
{
  static const char *const multipliers[] = { "rM", "gM", "bM", "aM" };
  static const char *const offsets[] = { "rO", "gO", "bO", "aO" };

  for (int i = 0; i < 4; i++) {
    values[i] = rp_dragon_get_number(color, multipliers[i], 100) / 100;
    if (rp_dragon_get_number(color, offsets[i], 0) != 0)
      rp_skeleton_add_note(reader->skeleton,
                           _("Color offsets are left out. For a flash, use a Flash or Tint step."));
  }
}
