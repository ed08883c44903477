#include "art/importing/figure.h"

#include "art/clip.h"
#include "art/importing/layouts.h"
#include "art/importing/pose.h"
#include "art/names.h"
#include "model/editing/edits.h"
#include "model/fields/clip-rig.h"
#include "model/fields/types.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

/* On a stage of 540 px, art is scaled to about the usual height if it lies outside these. */
#define USUAL_HEIGHT 120
#define TALLEST 280
#define SCALED_DOWN_HEIGHT 200
#define MAX_BODY 8192

const char *
rp_figure_find_clip(const RpNode *sprite, const char *role)
{
  const RpNode *clips = rp_node_get(sprite, "clips");
  const char *alias = rp_node_as_text(rp_node_get(rp_node_get(sprite, "aliases"), role));

  return rp_node_get_key(clips, rp_node_find_key(clips, alias != NULL ? alias : role));
}

static RpNode *
get_clip(const RpNode *sprite, const char *role)
{
  return rp_node_get(rp_node_get(sprite, "clips"), rp_figure_find_clip(sprite, role));
}

static const char *
find_likeliest(const RpNode *clips, const RpClipRole *role)
{
  /* Whatever its clips are called, a figure has to stand. */
  const char *best = role == rp_clip_roles ? rp_node_get_key(clips, 0) : NULL;
  int best_rating = 0;

  if (rp_node_get(clips, role->name) != NULL)
    return role->name;

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    const RpNode *clip = rp_node_get_nth(clips, i);
    /* Animators leave empty animations under the names that a game asks for. */
    gboolean is_blank = rp_clip_is_skeletal(clip) && rp_clip_count_frames(clip) == 1;
    int rating = rp_name_rate(rp_node_get_key(clips, i), role) / (is_blank ? 2 : 1);

    if (rating > best_rating) {
      best = rp_node_get_key(clips, i);
      best_rating = rating;
    }
  }
  return best;
}

void
rp_figure_add_aliases(RpNode **sprite)
{
  for (const RpClipRole *role = rp_clip_roles; role->name != NULL; role++) {
    const char *best = find_likeliest(rp_node_get(*sprite, "clips"), role);
    g_autofree char *path = rp_path_join("/aliases", role->name, NULL);

    /* Even a clip of the role's own name gets one, which keeps the role if it is renamed. */
    if (best != NULL && rp_path_lookup(*sprite, path) == NULL)
      rp_record_put_at(sprite, path, rp_node_new_text(best));
  }
}

static gboolean
are_equal(RpPoint a, RpPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static void
drop_guessed_aliases(RpNode **sprite)
{
  for (const RpClipRole *role = rp_clip_roles; role->name != NULL; role++) {
    g_autofree char *path = rp_path_join("/aliases", role->name, NULL);

    if (g_strcmp0(rp_node_as_text(rp_path_lookup(*sprite, path)),
                  find_likeliest(rp_node_get(*sprite, "clips"), role)) == 0)
      rp_record_put_at(sprite, path, NULL);
  }
}

void
rp_figure_add_clip(RpArtLibrary *art, RpNode **sprite, const char *name, RpNode *clip)
{
  g_autofree char *path = rp_path_join("/clips", name, NULL);
  RpNode *model = rp_node_get_nth(rp_node_get(*sprite, "clips"), 0);
  RpNode *added = rp_node_ref(clip);

  if (model != NULL && rp_clip_is_skeletal(model) == rp_clip_is_skeletal(clip) &&
      are_equal(rp_pose_measure(art, model, 0).size, rp_pose_measure(art, clip, 0).size))
    rp_record_put(&added, "pivot", rp_node_ref(rp_node_get(model, "pivot")));
  drop_guessed_aliases(sprite);
  rp_record_put_at(sprite, path, added);
  rp_figure_add_aliases(sprite);
}

/* The artist's pivot stays, and so does the bottom center if it is at the feet. Packers default to
 * the middle, and artists leave room below. */
static RpPoint
find_feet(const RpPose *pose)
{
  int ground = pose->visible.y + pose->visible.height;
  gboolean is_centered = ABS(pose->middle - pose->pivot.x) <= pose->visible.width / 6;
  gboolean is_grounded =
      pose->pivot.y <= ground && ground - pose->pivot.y <= pose->visible.height / 4;

  if (pose->visible.width == 0 || pose->has_own_pivot)
    return pose->pivot;
  return (RpPoint){ is_centered ? pose->pivot.x : pose->middle,
                    is_grounded ? pose->pivot.y : ground };
}

/* Frames that differ in size share no point, so each stands on its own feet. */
static RpNode *
ground_each_frame(RpArtLibrary *art, RpNode *clip)
{
  g_autoptr(GPtrArray) frames = g_ptr_array_new();

  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    RpPose pose = rp_pose_measure(art, clip, i);
    RpPoint feet = find_feet(&pose);

    g_ptr_array_add(
        frames,
        rp_node_with(rp_clip_get_frame(clip, i), "pivot",
                     are_equal(feet, pose.pivot) ? NULL : rp_node_new_point(feet.x, feet.y)));
  }
  return rp_node_with(clip, "sequence", rp_node_new_list((RpNode **)frames->pdata, frames->len));
}

/* Clips drawn on the same canvas as the standing one share its feet, so that none of them jumps. */
static RpNode *
ground_clip(RpArtLibrary *art, RpNode *clip, const RpPose *standing)
{
  RpPose first = rp_pose_measure(art, clip, 0);
  const RpPose *model =
      are_equal(first.size, standing->size) && !first.has_own_pivot ? standing : &first;
  RpPoint feet = find_feet(model);

  if (!rp_pose_is_steady(art, clip, first.size))
    return ground_each_frame(art, clip);
  if (rp_node_get(clip, "directions") != NULL)
    feet.x = first.pivot.x;
  return rp_node_with(clip, "pivot",
                      are_equal(feet, model->pivot) ? NULL : rp_node_new_point(feet.x, feet.y));
}

/* A skeleton's origin is at its feet, unless the animator left it in the middle of the body. */
static RpNode *
ground_skeleton(RpNode *clip, const RpPose *standing)
{
  int depth = standing->visible.y + standing->visible.height - standing->pivot.y;
  gboolean is_sunken = standing->visible.height > 0 && depth * 3 > standing->visible.height;

  return rp_node_with(clip, "pivot", is_sunken ? rp_node_new_point(0, depth) : NULL);
}

static RpNode *
ground_clips(RpArtLibrary *art, const RpNode *clips, const RpPose *standing)
{
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(RpEntry));

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);
    RpEntry entry = { rp_node_get_key(clips, i), rp_clip_is_skeletal(clip)
                                                     ? ground_skeleton(clip, standing)
                                                     : ground_clip(art, clip, standing) };

    g_array_append_val(entries, entry);
  }
  return rp_node_new_like(clips, (RpEntry *)entries->data, entries->len);
}

/* How far a clip reaches to one side of its pivot, and in which frame. */
typedef struct {
  int distance;
  int frame;
} Reach;

static void
measure_reach(RpArtLibrary *art, RpNode *clip, Reach *left, Reach *right)
{
  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    RpRect seen = rp_pose_find_extent(art, clip, i);

    if (seen.width > 0 && -seen.x > left->distance)
      *left = (Reach){ -seen.x, i };
    if (seen.width > 0 && seen.x + seen.width > right->distance)
      *right = (Reach){ seen.x + seen.width, i };
  }
}

/* The marker that an animator most likely means as the hit, such as "OnAttack"; or NULL. */
static RpNode *
find_impact(const RpNode *markers)
{
  static const char *const patterns[] = {
    "hit|impact|damage|dmg|命中", "^(?!.*(start|begin|end|finish)).*(attack|atk|shoot|fire|cast)"
  };

  for (guint i = 0; i < G_N_ELEMENTS(patterns); i++) {
    for (guint j = 0; j < rp_node_get_length(markers); j++) {
      if (g_regex_match_simple(patterns[i], rp_node_get_key(markers, j), G_REGEX_CASELESS, 0))
        return rp_node_get_nth(markers, j);
    }
  }
  return NULL;
}

/* Twice the middle of what frame @index shows. */
static int
find_span(RpArtLibrary *art, RpNode *clip, int index)
{
  RpRect seen = rp_pose_find_extent(art, clip, index);

  return 2 * seen.x + seen.width;
}

/* A blow goes the way that the figure faces. A wind-up goes the other way, so unless the animator
 * has marked the hit, it takes a clear lead, past the first third of the clip, to overrule the
 * custom of facing right. */
static gboolean
strikes_left(RpArtLibrary *art, RpNode *attack)
{
  const RpNode *impact = find_impact(rp_node_get(attack, "markers"));
  Reach left = { 0 };
  Reach right = { 0 };

  if (attack == NULL || rp_node_get(attack, "directions") != NULL)
    return FALSE;
  measure_reach(art, attack, &left, &right);
  if (impact != NULL) {
    int hit = (int)MIN(rp_node_as_int(impact), rp_clip_count_frames(attack) - 1);

    return find_span(art, attack, 0) - find_span(art, attack, hit) >
           (left.distance + right.distance) / 20;
  }
  return left.distance * 3 > right.distance * 4 && left.frame * 3 >= rp_clip_count_frames(attack);
}

/* Whether moves wait for the clip called @name to land: it is an attack, a spell or a shot. */
static gboolean
is_blow(const char *name)
{
  const RpClipRole *best = rp_clip_roles;

  for (const RpClipRole *role = rp_clip_roles; role->name != NULL; role++) {
    if (rp_name_rate(name, role) > rp_name_rate(name, best))
      best = role;
  }
  return !rp_name_loops(name) &&
         g_strv_contains((const char *[]){ "attack", "cast", "shoot", NULL }, best->name);
}

/* A blow lands when it reaches furthest, or halfway if it never reaches out. The file's own marker
 * stays. */
static RpNode *
mark_hit(RpArtLibrary *art, const RpNode *sprite, const char *name, RpNode *clip)
{
  gboolean faces_left = g_str_equal(rp_node_get_text(sprite, "faces"), "left");
  Reach left = { 0 };
  Reach right = { 0 };
  RpNode *impact = find_impact(rp_node_get(clip, "markers"));
  int hit;

  if (!is_blow(name) || rp_path_lookup(clip, "/markers/hit") != NULL)
    return rp_node_ref(clip);
  if (impact != NULL)
    return rp_path_replace(clip, "/markers/hit", rp_node_ref(impact));
  measure_reach(art, clip, &left, &right);
  hit = faces_left ? left.frame : right.frame;
  return rp_path_replace(clip, "/markers/hit",
                         rp_node_new_int(hit > 0 ? hit : rp_clip_count_frames(clip) / 2));
}

static RpNode *
mark_hits(RpArtLibrary *art, const RpNode *sprite)
{
  const RpNode *clips = rp_node_get(sprite, "clips");
  g_autoptr(GArray) marked = rp_children_new(rp_node_get_length(clips));

  for (guint i = 0; i < rp_node_get_length(clips); i++)
    rp_children_add(marked, rp_node_get_key(clips, i),
                    mark_hit(art, sprite, rp_node_get_key(clips, i), rp_node_get_nth(clips, i)));
  return rp_children_to_like(marked, clips);
}

/* Pixel art is enlarged by whole steps, which keeps it crisp. Few skeletons are pixel art. */
static int
choose_scale(int height, gboolean is_skeleton)
{
  if (height > TALLEST)
    return MAX(1, 100 * SCALED_DOWN_HEIGHT / height);
  if (is_skeleton && height > USUAL_HEIGHT / 2)
    return 100;
  return height > 0 ? 100 * CLAMP((USUAL_HEIGHT + height / 3) / height, 1, 8) : 100;
}

RpNode *
rp_figure_guess(RpArtLibrary *art, RpNode *clips, RpNode *settings)
{
  RpNode *sprite = rp_node_build(&rp_sprite_type, "clips", rp_node_ref(clips), "source",
                                 rp_node_ref(settings), NULL);
  RpPose standing;

  rp_figure_add_aliases(&sprite);
  standing = rp_pose_measure(art, get_clip(sprite, "stand"), 0);
  rp_record_put(&sprite, "scale",
                rp_node_new_int(choose_scale(standing.visible.height,
                                             rp_clip_is_skeletal(get_clip(sprite, "stand")))));
  rp_record_put(&sprite, "clips", ground_clips(art, clips, &standing));
  if (rp_layout_find(settings)->faces_left || strikes_left(art, get_clip(sprite, "attack")))
    rp_record_put(&sprite, "faces", rp_node_new_text("left"));
  rp_record_put(&sprite, "clips", mark_hits(art, sprite));
  return sprite;
}

RpNode *
rp_figure_measure(RpArtLibrary *art, RpNode *sprite)
{
  RpPose pose = rp_pose_measure(art, get_clip(sprite, "stand"), 0);
  int scale = (int)rp_node_get_int(sprite, "scale");
  int height = MAX(pose.visible.height, pose.pivot.y - pose.visible.y);
  /* A spear or a tail lies to one side only, and is no part of the body. */
  int width =
      2 * MIN(pose.middle - pose.visible.x, pose.visible.x + pose.visible.width - pose.middle);

  if (pose.visible.width == 0)
    return NULL;
  return rp_node_new_point(CLAMP(width * scale / 100, 1, MAX_BODY),
                           (int)CLAMP((gint64)height * scale / 100, 1, MAX_BODY));
}
