/* Reads the constraints of a Spine skeleton, and names those that Riposte lacks. */
#include <glib/gi18n.h>

#include "art/skeleton/spine.h"

#define N_MIXES (RP_CONSTRAINT_MIX_SHEAR + 1)

const char *const rp_spine_constraint_names[] = {
  [RP_CONSTRAINT_REACH] = "ik",
  [RP_CONSTRAINT_FOLLOW] = "transform",
};

const RpSpineValue *const rp_spine_constraint_values[] = {
  [RP_CONSTRAINT_REACH] =
      (const RpSpineValue[]){
          { { "mix" }, RP_CONSTRAINT_MIX_ANGLE, .fallback = 1 },
          { { "softness" }, RP_CONSTRAINT_SOFTNESS },
          { { "bendPositive" }, RP_CONSTRAINT_BEND, RP_SPINE_BEND },
          { { "stretch" }, RP_CONSTRAINT_STRETCH, RP_SPINE_FLAG },
          { { "compress" }, RP_CONSTRAINT_COMPRESS, RP_SPINE_FLAG },
          { { NULL } },
      },
  [RP_CONSTRAINT_FOLLOW] =
      (const RpSpineValue[]){
          { { "mixRotate", "rotateMix" }, RP_CONSTRAINT_MIX_ANGLE, .fallback = 1 },
          { { "mixX", "translateMix" }, RP_CONSTRAINT_MIX_X, .fallback = 1 },
          { { "mixY", "mixX", "translateMix" }, RP_CONSTRAINT_MIX_Y, .fallback = 1 },
          { { "mixScaleX", "scaleMix" }, RP_CONSTRAINT_MIX_SCALE_X, .fallback = 1 },
          { { "mixScaleY", "mixScaleX", "scaleMix" }, RP_CONSTRAINT_MIX_SCALE_Y, .fallback = 1 },
          { { "mixShearY", "shearMix" }, RP_CONSTRAINT_MIX_SHEAR, .fallback = 1 },
          { { NULL } },
      },
};

static const RpSpineValue offsets[] = {
  { { "x" }, RP_BONE_X },
  { { "y" }, RP_BONE_Y, RP_SPINE_MIRRORED },
  { { "rotation" }, RP_BONE_ANGLE, RP_SPINE_MIRRORED },
  { { "scaleX" }, RP_BONE_SCALE_X },
  { { "scaleY" }, RP_BONE_SCALE_Y },
  { { "shearY" }, RP_BONE_SHEAR_Y, RP_SPINE_MIRRORED },
  { { NULL } },
};

/* What version 4.3 calls the property of each mix. */
static const char *const properties[N_MIXES] = { "rotate", "x", "y", "scaleX", "scaleY", "shearY" };

static const struct {
  const char *kind;
  const char *note;
} unread[] = {
  { "path", N_("Path constraints are not read, so their bones keep to their own keys. Key those "
               "bones in Spine, or export the animation as PNG frames.") },
  { "physics", N_("Physics constraints are not read, so their bones do not sway. Key those bones "
                  "in Spine, or export the animation as PNG frames.") },
  { "slider", N_("Sliders are not read, so they pose nothing. Key that pose in Spine, or export "
                 "the animation as PNG frames.") },
};

static gboolean
is_set(const RpNode *record, const char *key)
{
  return rp_node_as_int(rp_node_get(record, key)) != 0;
}

/* From version 4.3 any property may drive any other, along a line. This has a bit for each that is
 * plainly copied. */
static guint
list_copied(RpSpineReader *reader, const RpNode *record, const char *name)
{
  const RpNode *links = rp_node_get(record, "properties");
  gboolean is_plain =
      !is_set(record, "clamp") && is_set(record, "localSource") == is_set(record, "localTarget");
  guint copied = 0;

  for (int i = 0; i < N_MIXES; i++) {
    const RpNode *from = rp_node_get(links, properties[i]);
    const RpNode *to = rp_node_get(rp_node_get(from, "to"), properties[i]);
    gboolean is_copy = to != NULL && rp_spine_get_number(reader, to, "scale", 1) == 1 &&
                       rp_spine_get_number(reader, to, "offset", 0) ==
                           rp_spine_get_number(reader, from, "offset", 0);

    copied |= (guint)is_copy << i;
    is_plain &= rp_node_get_length(rp_node_get(from, "to")) == (guint)is_copy;
  }
  if (!is_plain)
    rp_skeleton_add_note(reader->skeleton,
                         _("The transform constraint “%s” converts or limits what it copies, which "
                           "is not read. Key its bones in Spine instead."),
                         name);
  return copied;
}

static void
read_following(RpSpineReader *reader, const RpNode *record, RpConstraint *constraint)
{
  guint copied;

  rp_spine_get_values(reader, record, offsets, constraint->offsets);
  constraint->local = is_set(record, "local") || is_set(record, "localTarget");
  constraint->relative = is_set(record, "relative") || is_set(record, "additive");
  if (rp_node_get(record, "source") == NULL)
    return;
  copied = list_copied(reader, record, constraint->name);
  g_hash_table_insert(reader->unused, constraint, GUINT_TO_POINTER(~copied));
  for (int i = 0; i < N_MIXES; i++)
    constraint->setup[i] *= copied >> i & 1;
}

static void
read_reaching(RpSpineReader *reader, const RpNode *record, RpConstraint *constraint)
{
  static const char *const widths[] = { "none", "uniform", NULL };

  constraint->uniform =
      is_set(record, "uniform") || rp_spine_get_choice(reader, record, "scaleY", widths) == 1;
}

/* A skin's own constraint is harmless in other skins, as long as it moves only the skin's bones. */
static void
check_skin_constraint(RpSpineReader *reader, const RpNode *root, const RpConstraint *constraint)
{
  for (guint i = 0; i < constraint->bones->len; i++) {
    guint bone = g_array_index(constraint->bones, int, i);

    if (!is_set(rp_node_get_nth(rp_node_get(root, "bones"), bone), "skin"))
      rp_skeleton_add_note(reader->skeleton,
                           _("The constraint “%s” belongs to some skins only, but here it acts in "
                             "all. Export a skeleton for each skin instead."),
                           constraint->name);
  }
}

static void
read_constraint(RpSpineReader *reader, const RpNode *root, const RpNode *record,
                RpConstraintKind kind)
{
  RpConstraint *constraint =
      rp_skeleton_add_constraint(reader->skeleton, rp_spine_get_text(record, "name"), kind);
  const RpNode *bones = rp_node_get(record, "bones");

  constraint->order = (int)rp_spine_get_number(reader, record, "order", 0);
  constraint->target =
      rp_spine_find_bone(reader, rp_node_as_text(rp_spine_get_either(record, "target", "source")));
  for (guint i = 0; i < rp_node_get_length(bones); i++) {
    int bone = rp_spine_find_bone(reader, rp_node_as_text(rp_node_get_nth(bones, i)));

    g_array_append_val(constraint->bones, bone);
  }
  rp_spine_get_values(reader, record, rp_spine_constraint_values[kind], constraint->setup);
  (kind == RP_CONSTRAINT_REACH ? read_reaching : read_following)(reader, record, constraint);
  if (is_set(record, "skin"))
    check_skin_constraint(reader, root, constraint);
  if (reader->guard.error != NULL)
    g_prefix_error(&reader->guard.error, _("Constraint “%s”: "), constraint->name);
}

static gboolean
is_of_kind(const RpNode *record, const char *kind)
{
  return g_strcmp0(rp_spine_get_text(record, "type"), kind) == 0;
}

static void
note_unread(RpSpineReader *reader, const RpNode *root, const char *kind, const char *note)
{
  const RpNode *mixed = rp_node_get(root, "constraints");
  const RpNode *first = rp_node_get_nth(rp_node_get(root, kind), 0);
  int count = (int)rp_node_get_length(rp_node_get(root, kind));
  const char *name;

  for (guint i = 0; i < rp_node_get_length(mixed); i++) {
    if (is_of_kind(rp_node_get_nth(mixed, i), kind) && count++ == 0)
      first = rp_node_get_nth(mixed, i);
  }
  name = rp_spine_get_text(first, "name");
  if (name != NULL && count > 1)
    /* Translators: the first %s is a note such as “Path constraints are not read…”. */
    rp_skeleton_add_note(reader->skeleton, _("%s This concerns “%s” and %d more."), _(note), name,
                         count - 1);
  else if (name != NULL)
    rp_skeleton_add_note(reader->skeleton, _("%s This concerns “%s”."), _(note), name);
}

/* Version 4.3 has one list, in the order in which they apply. */
static void
read_mixed(RpSpineReader *reader, const RpNode *root, const RpNode *record)
{
  const char *type = rp_spine_get_text(record, "type");

  for (RpConstraintKind kind = 0; kind < RP_N_CONSTRAINT_KINDS; kind++) {
    if (is_of_kind(record, rp_spine_constraint_names[kind])) {
      read_constraint(reader, root, record, kind);
      return;
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS(unread); i++) {
    if (is_of_kind(record, unread[i].kind))
      return;
  }
  rp_spine_note_unknown(reader, type);
}

void
rp_spine_read_constraints(RpSpineReader *reader, const RpNode *root)
{
  const RpNode *mixed = rp_node_get(root, "constraints");

  for (RpConstraintKind kind = 0; kind < RP_N_CONSTRAINT_KINDS; kind++) {
    const RpNode *list = rp_node_get(root, rp_spine_constraint_names[kind]);

    for (guint i = 0; i < rp_node_get_length(list) && reader->guard.error == NULL; i++)
      read_constraint(reader, root, rp_node_get_nth(list, i), kind);
  }
  for (guint i = 0; i < rp_node_get_length(mixed) && reader->guard.error == NULL; i++)
    read_mixed(reader, root, rp_node_get_nth(mixed, i));
  for (guint i = 0; i < G_N_ELEMENTS(unread); i++)
    note_unread(reader, root, unread[i].kind, unread[i].note);
}
