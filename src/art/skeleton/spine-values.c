/* Finds numbers, colors, choices and names in Spine's JSON, which leaves out every default. */
#include <glib/gi18n.h>
#include <string.h>

#include "art/skeleton/spine.h"

#define MAX_NUMBER 1e7

void
rp_spine_note_unknown(RpSpineReader *reader, const char *kind)
{
  rp_skeleton_add_note(reader->skeleton,
                       _("What Spine calls “%s” is not read. Do without it, or export the "
                         "animation as PNG frames."),
                       kind != NULL ? kind : "");
}

const char *
rp_spine_get_text(const RpNode *record, const char *key)
{
  return rp_node_as_text(rp_node_get(record, key));
}

RpNode *
rp_spine_get_either(const RpNode *record, const char *key, const char *other_key)
{
  RpNode *node = rp_node_get(record, key);

  return node != NULL ? node : rp_node_get(record, other_key);
}

double
rp_spine_as_number(RpSpineReader *reader, const RpNode *node, double fallback)
{
  RpNodeKind kind = rp_node_get_kind(node);

  if (kind == RP_NODE_INT || kind == RP_NODE_NUMBER)
    return CLAMP(rp_node_as_number(node), -MAX_NUMBER, MAX_NUMBER);
  if (kind != RP_NODE_NULL)
    rp_skeleton_fail(&reader->guard, _("It has something else where a number belongs"));
  return fallback;
}

double
rp_spine_get_number(RpSpineReader *reader, const RpNode *record, const char *key, double fallback)
{
  return rp_spine_as_number(reader, rp_node_get(record, key), fallback);
}

static int
choose(RpSpineReader *reader, const char *word, const char *const *words)
{
  for (int i = 0; word != NULL && words[i] != NULL; i++) {
    if (g_ascii_strcasecmp(word, words[i]) == 0)
      return i;
  }
  if (word != NULL)
    rp_skeleton_add_note(reader->skeleton, _("The mode “%s” is not known, and is read as “%s”"),
                         word, words[0]);
  return 0;
}

int
rp_spine_get_choice(RpSpineReader *reader, const RpNode *record, const char *key,
                    const char *const *words)
{
  return choose(reader, rp_spine_get_text(record, key), words);
}

static double
read_color_part(RpSpineReader *reader, const char *color, gsize part, double fallback)
{
  gsize length = color != NULL ? strlen(color) : 0;

  if (color != NULL &&
      ((length != 6 && length != 8) || strspn(color, "0123456789abcdefABCDEF") != length)) {
    rp_skeleton_fail(&reader->guard, _("“%s” is not a color"), color);
    return fallback;
  }
  if (2 * part >= length)
    return fallback;
  return (16 * g_ascii_xdigit_value(color[2 * part]) + g_ascii_xdigit_value(color[2 * part + 1])) /
         255.0;
}

/* Before version 3.5 there were two flags in place of a mode. */
static RpInheritance
read_inheritance(RpSpineReader *reader, const RpNode *record, const char *mode)
{
  static const char *const modes[] = {
    [RP_INHERITS_ALL] = "normal",
    [RP_INHERITS_NOTHING] = "onlyTranslation",
    [RP_INHERITS_SIZE] = "noRotationOrReflection",
    [RP_INHERITS_DIRECTION] = "noScale",
    [RP_INHERITS_DIRECTION_UNMIRRORED] = "noScaleOrReflection",
    NULL,
  };
  static const RpSpineValue turns = { { "inheritRotation" }, 0, RP_SPINE_FLAG, 1 };
  static const RpSpineValue scales = { { "inheritScale" }, 0, RP_SPINE_FLAG, 1 };
  gboolean takes_scale = rp_spine_get_value(reader, record, &scales) != 0;

  if (mode != NULL)
    return choose(reader, mode, modes);
  if (rp_spine_get_value(reader, record, &turns) != 0)
    return takes_scale ? RP_INHERITS_ALL : RP_INHERITS_DIRECTION;
  return takes_scale ? RP_INHERITS_SIZE : RP_INHERITS_NOTHING;
}

double
rp_spine_get_value(RpSpineReader *reader, const RpNode *record, const RpSpineValue *value)
{
  const RpNode *node = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(value->keys) && node == NULL; i++)
    node = rp_node_get(record, value->keys[i]);
  switch (value->spelling) {
  case RP_SPINE_MIRRORED:
    return -rp_spine_as_number(reader, node, 0);
  case RP_SPINE_COLOR:
    return read_color_part(reader, rp_node_as_text(node), value->value % RP_SLOT_DARK_RED,
                           value->fallback);
  case RP_SPINE_FLAG:
    return node != NULL ? rp_node_as_int(node) != 0 : value->fallback;
  case RP_SPINE_BEND:
    return node == NULL || rp_node_as_int(node) > 0 ? -1 : 1;
  case RP_SPINE_INHERITANCE:
    return read_inheritance(reader, record, rp_node_as_text(node));
  default:
    return rp_spine_as_number(reader, node, value->fallback);
  }
}

void
rp_spine_get_values(RpSpineReader *reader, const RpNode *record, const RpSpineValue *values,
                    double *numbers)
{
  for (const RpSpineValue *value = values; value->keys[0] != NULL; value++)
    numbers[value->value] = rp_spine_get_value(reader, record, value);
}

int
rp_spine_find_bone(RpSpineReader *reader, const char *name)
{
  int bone = rp_skeleton_find_bone(reader->skeleton, name);

  if (bone == RP_NONE)
    rp_skeleton_fail(&reader->guard, _("There is no bone called “%s”"), name != NULL ? name : "");
  return bone;
}

int
rp_spine_find_slot(RpSpineReader *reader, const char *name)
{
  int slot = rp_skeleton_find_slot(reader->skeleton, name);

  if (slot == RP_NONE)
    rp_skeleton_fail(&reader->guard, _("There is no slot called “%s”"), name != NULL ? name : "");
  return slot;
}
