/* Reads the JSON that Spine exports, with its atlas. */
#include "art/skeleton/spine.h"

#include <glib/gi18n.h>
#include <string.h>

#include "art/names.h"
#include "art/sheet-formats.h"
#include "art/skeleton/formats.h"
#include "model/io/input.h"

/* Older versions scaled bones by other rules, and newer ones are not known. */
#define OLDEST_VERSION 3.0
#define NEWEST_VERSION 4.3
/* The rate only marks Spine's own timeline, and some files give 1. */
#define DEFAULT_FPS 30
#define MIN_FPS 12
#define MAX_FPS 120

static const RpSpineValue bone_values[] = {
  { { "x" }, RP_BONE_X },
  { { "y" }, RP_BONE_Y, RP_SPINE_MIRRORED },
  { { "rotation" }, RP_BONE_ANGLE, RP_SPINE_MIRRORED },
  { { "scaleX" }, RP_BONE_SCALE_X, .fallback = 1 },
  { { "scaleY" }, RP_BONE_SCALE_Y, .fallback = 1 },
  { { "shearX" }, RP_BONE_SHEAR_X, RP_SPINE_MIRRORED },
  { { "shearY" }, RP_BONE_SHEAR_Y, RP_SPINE_MIRRORED },
  { { "inherit", "transform" }, RP_BONE_INHERITS, RP_SPINE_INHERITANCE },
  { { NULL } },
};

static const RpSpineValue slot_values[] = {
  { { "color" }, RP_SLOT_RED, RP_SPINE_COLOR, 1 },
  { { "color" }, RP_SLOT_GREEN, RP_SPINE_COLOR, 1 },
  { { "color" }, RP_SLOT_BLUE, RP_SPINE_COLOR, 1 },
  { { "color" }, RP_SLOT_ALPHA, RP_SPINE_COLOR, 1 },
  { { "dark" }, RP_SLOT_DARK_RED, RP_SPINE_COLOR },
  { { "dark" }, RP_SLOT_DARK_GREEN, RP_SPINE_COLOR },
  { { "dark" }, RP_SLOT_DARK_BLUE, RP_SPINE_COLOR },
  { { NULL } },
};

/* Finding the atlas */

static gboolean
is_atlas_name(const char *name)
{
  return g_str_has_suffix(name, ".atlas") || g_str_has_suffix(name, ".atlas.txt");
}

/* How well the atlas called @name suits the skeleton whose name has the @stem: Spine packs
 * hero-pro.json on hero.atlas or hero-pma.atlas. One that has a skeleton of its own gets 0. */
static gsize
rate_atlas(GFile *skeleton, const char *stem, const char *name)
{
  g_autofree char *own = rp_name_drop_extension(name);
  g_autofree char *own_json = g_strconcat(own, ".json", NULL);
  g_autoptr(GFile) owner = rp_sheet_resolve(skeleton, own_json);
  gboolean is_premultiplied = g_str_has_suffix(own, "-pma");
  gsize length = strlen(own) - (is_premultiplied ? strlen("-pma") : 0);

  if (strncmp(stem, own, length) == 0 && !g_ascii_isalnum(stem[length]))
    return 2 * length + 2 + !is_premultiplied;
  return !rp_art_check_exists(owner, NULL);
}

/* The best of the atlases beside @skeleton, unless it is one of several unrelated ones. */
static char *
search_for_atlas(GFile *skeleton, const char *stem)
{
  g_autofree char *path = g_path_get_dirname(g_file_peek_path(skeleton));
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_autofree char *best = NULL;
  gsize best_rating = 0;
  int n_atlases = 0;

  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
    gsize rating = is_atlas_name(name) ? rate_atlas(skeleton, stem, name) : 0;

    n_atlases += is_atlas_name(name);
    if (rating > best_rating || (rating == best_rating && g_strcmp0(name, best) < 0)) {
      g_free(best);
      best = g_strdup(name);
      best_rating = rating;
    }
  }
  return best_rating > 1 || n_atlases == 1 ? g_steal_pointer(&best) : NULL;
}

static gboolean
read_atlas(RpSheet *sheet, GFile *skeleton, GError **error)
{
  g_autofree char *base = g_file_get_basename(skeleton);
  g_autofree char *stem = rp_name_drop_extension(base);
  g_autofree char *namesake = g_strconcat(stem, ".atlas", NULL);
  g_autofree char *found = search_for_atlas(skeleton, stem);
  g_autoptr(GFile) atlas = rp_sheet_resolve(skeleton, found != NULL ? found : namesake);
  g_autofree char *name = NULL;

  if (rp_sheet_read_spine_atlas(sheet, atlas, error))
    return sheet->frames->len > 0 || rp_input_fail(error, _("Its atlas has no pictures"));
  name = rp_input_get_name(atlas);
  if (found != NULL)
    g_prefix_error(error, _("Atlas “%s”: "), name);
  else
    g_prefix_error(error, "%s ",
                   _("It needs an atlas, which Spine exports when “Pack” is checked."));
  return FALSE;
}

/* Reading the skeleton */

static void
read_bones(RpSpineReader *reader, const RpNode *records)
{
  RpSkeleton *skeleton = reader->skeleton;

  for (guint i = 0; i < rp_node_get_length(records); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    RpBone *bone = rp_skeleton_add_bone(skeleton, rp_spine_get_text(record, "name"));

    bone->length = rp_spine_get_number(reader, record, "length", 0);
    rp_spine_get_values(reader, record, bone_values, bone->setup);
  }
  for (guint i = 0; i < skeleton->bones->len; i++) {
    const char *parent = rp_spine_get_text(rp_node_get_nth(records, i), "parent");

    if (parent != NULL)
      ((RpBone *)skeleton->bones->pdata[i])->parent = rp_spine_find_bone(reader, parent);
  }
  if (skeleton->bones->len == 0)
    rp_skeleton_fail(&reader->guard, _("It has no bones"));
}

static void
read_slots(RpSpineReader *reader, const RpNode *records)
{
  static const char *const blends[] = { [RP_BLEND_NORMAL] = "normal",
                                        [RP_BLEND_ADD] = "additive",
                                        [RP_BLEND_MULTIPLY] = "multiply",
                                        [RP_BLEND_SCREEN] = "screen",
                                        NULL };

  for (guint i = 0; i < rp_node_get_length(records); i++) {
    const RpNode *record = rp_node_get_nth(records, i);
    RpBoneSlot *slot =
        rp_skeleton_add_slot(reader->skeleton, rp_spine_get_text(record, "name"),
                             rp_spine_find_bone(reader, rp_spine_get_text(record, "bone")));

    slot->blend = rp_spine_get_choice(reader, record, "blend", blends);
    rp_spine_get_values(reader, record, slot_values, slot->setup);
    slot->setup[RP_SLOT_ENTRY] =
        rp_skeleton_obtain_entry(reader->skeleton, (int)i, rp_spine_get_text(record, "attachment"));
  }
}

static void
note_sounds(RpSpineReader *reader, const RpNode *events)
{
  for (guint i = 0; rp_node_get_key(events, i) != NULL; i++) {
    const char *audio = rp_spine_get_text(rp_node_get_nth(events, i), "audio");

    if (audio != NULL && *audio != '\0')
      rp_skeleton_add_note(reader->skeleton,
                           _("The sound of the event “%s” is not played. In a move, wait for that "
                             "marker and add a Sound step."),
                           rp_node_get_key(events, i));
  }
}

/* Converters write versions such as "3.8-from-4.0", and some files have none. */
static void
read_version(RpSpineReader *reader, const RpNode *root)
{
  const char *text = rp_spine_get_text(rp_node_get(root, "skeleton"), "spine");
  double version = text != NULL ? g_ascii_strtod(text, NULL) : 0;

  reader->has_absolute_curves =
      version > 0 ? version >= 4 : rp_node_get_kind(rp_node_get(root, "skins")) == RP_NODE_LIST;
  if (version > 0 && (version < OLDEST_VERSION || version > NEWEST_VERSION))
    rp_skeleton_add_note(reader->skeleton,
                         _("It is from Spine %s, and may not move as it does there. Export it for "
                           "a version from 3.7 to 4.3."),
                         text);
}

static void
read_animations(RpSpineReader *reader, const RpNode *root)
{
  const RpNode *animations = rp_node_get(root, "animations");
  double fps = rp_node_as_number(rp_node_get(rp_node_get(root, "skeleton"), "fps"));

  for (guint i = 0; rp_node_get_key(animations, i) != NULL && reader->guard.error == NULL; i++)
    rp_spine_read_animation(reader, rp_node_get_key(animations, i), rp_node_get_nth(animations, i),
                            fps >= MIN_FPS && fps <= MAX_FPS ? fps : DEFAULT_FPS);
}

static gboolean
read_spine(RpSheet *sheet, GFile *file, RpNode *root, GError **error)
{
  g_autoptr(GHashTable) sequences = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) unused = g_hash_table_new(NULL, NULL);
  RpSpineReader reader = { sheet, .sequences = sequences, .unused = unused };

  if (!read_atlas(sheet, file, error))
    return FALSE;
  reader.skeleton = rp_sheet_add_skeleton(sheet, "");
  read_version(&reader, root);
  read_bones(&reader, rp_node_get(root, "bones"));
  read_slots(&reader, rp_node_get(root, "slots"));
  rp_spine_read_constraints(&reader, root);
  rp_spine_read_skins(&reader, root);
  note_sounds(&reader, rp_node_get(root, "events"));
  read_animations(&reader, root);
  if (reader.guard.error != NULL)
    g_propagate_error(error, reader.guard.error);
  return reader.guard.error == NULL;
}

static gboolean
claims(const RpNode *root)
{
  return rp_node_get(rp_node_get(root, "skeleton"), "spine") != NULL ||
         (rp_node_get(root, "bones") != NULL && rp_node_get(root, "slots") != NULL);
}

const RpSkeletonFormat rp_spine_format = { claims, read_spine };
