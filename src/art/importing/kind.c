#include "art/importing/kind.h"

#include <string.h>

#include "art/importing/cells.h"
#include "art/importing/cutting.h"
#include "art/importing/layouts.h"
#include "art/importing/pose.h"
#include "art/importing/prop.h"
#include "art/names.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

/* Names further up a path than this are the user's own, and say nothing of the art. */
#define NAMES_READ 3
#define LARGEST_ICON 128
/* A set has this many icons at least, and most differ from the one before by so much color. */
#define SMALLEST_ICON_SET 8
#define OTHER_COLORS 35
#define SMALLEST_BACKDROP 128
#define LARGE_BACKDROP 480
/* An effect is this translucent, or swells or fades by this much. */
#define EFFECT_SOFTNESS 0.4
#define EFFECT_SWELL 2.5
/* A figure that shrinks as it dies is this dark, with its outline. */
#define OUTLINED_DARKNESS 0.2
/* Light is this translucent at least, and this dark at most. */
#define LIGHT_SOFTNESS 0.25
#define LIGHT_DARKNESS 0.05

/* An earlier row wins within one name, so that "monster icons" are icons. */
static const struct {
  RpArtKind kind;
  const char *pattern;
} clues[] = {
  { RP_ART_FONT, "\\b(font|digit|numeral|number)s?\\b|数字|字体" },
  { RP_ART_ICON, "icon|\\b(item|face|faceset|portrait|avatar|badge|buff)s?\\b|图标|头像" },
  { RP_ART_EFFECT, "\\b(v?fx|effect|explo|boom|blast|burst|impact|spark|smoke|particle|"
                   "fireball|meteor|quake|lightning|thunder|splash|aura\\b)|特效" },
  { RP_ART_BACKDROP,
    "\\b(backg|backdrop|bg\\b|battleback|panorama|parallax|sky\\b|skies|arena)|背景|场景" },
  { RP_ART_CHARACTER, "\\b(char(acter|set)?s?\\b|hero|monster|enem|player|actor|npc|boss|unit|idle|"
                      "attack|run\\b|walk)|角色|怪物" },
};

const RpChoice *
rp_art_kind_describe(RpArtKind kind)
{
  return &rp_type_find_field(&rp_source_type, "as")->choices[kind];
}

RpArtKind
rp_art_kind_find(const char *key)
{
  RpArtKind kind = 0;

  while (kind < RP_N_ART_KINDS && g_strcmp0(rp_art_kind_describe(kind)->key, key) != 0)
    kind++;
  return kind;
}

RpArtKind
rp_art_kind_of_settings(const RpNode *settings)
{
  RpArtKind kind = rp_art_kind_find(rp_node_as_text(rp_node_get(settings, "as")));

  return kind < RP_N_ART_KINDS ? kind : RP_ART_CHARACTER;
}

gboolean
rp_source_can_be(const RpSource *source, RpArtKind kind)
{
  return (kind != RP_ART_BACKDROP && kind != RP_ART_FONT) ||
         rp_source_get_lone_image(source) != NULL;
}

/* Settings */

static gboolean
is_on_black(const RpNode *settings)
{
  const char *key = rp_node_as_text(rp_node_get(settings, "key"));

  return key != NULL && g_regex_match_simple("^#(0.){3}$", key, 0, 0);
}

/* The cells of a sheet make one clip, whichever rows they are in. */
static void
join_rows(const RpSource *source, RpNode **settings)
{
  const RpSourceFile *image = rp_source_get_lone_image(source);

  if (rp_layout_find(*settings) == rp_layout_find(NULL))
    return;
  if (image != NULL) {
    RpGrid grid = rp_source_get_grid(image, *settings);

    rp_layout_put_grid(settings, &grid);
  }
  rp_record_put(settings, "layout", rp_node_new_text("strips"));
  rp_record_put(settings, "order", NULL);
}

static gboolean
is_light(RpArtLibrary *art, const RpSource *source, const RpNode *settings)
{
  g_autoptr(RpNode) clips = rp_source_cut(source, settings, NULL);
  RpPropLook look = rp_prop_look_at(art, clips);

  return is_on_black(settings) ||
         (look.softness > LIGHT_SOFTNESS && look.darkness < LIGHT_DARKNESS);
}

RpNode *
rp_source_guess_settings_as(RpArtLibrary *art, const RpSource *source, RpArtKind kind)
{
  RpNode *settings;

  if (kind == RP_ART_BACKDROP || kind == RP_ART_FONT)
    settings = rp_node_build(&rp_source_type, "files", rp_node_ref(source->paths), "layout",
                             rp_node_new_text("frames"), NULL);
  else
    settings = rp_source_guess_settings(source);
  rp_record_put(&settings, "as", rp_node_new_text(rp_art_kind_describe(kind)->key));
  if (kind != RP_ART_CHARACTER)
    join_rows(source, &settings);
  if ((kind == RP_ART_EFFECT || kind == RP_ART_EMITTER) && is_light(art, source, settings))
    rp_record_put(&settings, "blend", rp_node_new_text("add"));
  return settings;
}

/* The guess */

/* Only a fighter stands, runs or dies, or has two of the other roles. */
static gboolean
has_roles(const RpNode *clips)
{
  int n_roles = 0;

  for (guint i = 0; i < rp_node_get_length(clips) && rp_node_get_length(clips) > 1; i++) {
    const RpClipRole *role = rp_clip_roles;

    while (role->name != NULL && rp_name_rate(rp_node_get_key(clips, i), role) == 0)
      role++;
    if (role->name != NULL && (role->loops || g_str_equal(role->name, "dead")))
      n_roles += 2;
    else
      n_roles += role->name != NULL;
  }
  return n_roles > 2;
}

/* RPG Maker's battle animations have five cells in a row. */
static gboolean
has_width_of_animation(const RpSourceFile *file)
{
  int width = file != NULL && file->image != NULL ? rp_image_get_size(file->image).x : 0;

  return width == 480 || width == 640 || width == 960;
}

/* RPG Maker keeps each kind in a folder of its own, under names such as "Actor1" in all. */
static RpArtKind
read_rpg_maker_folder(const RpSourceFile *file)
{
  if (g_regex_match_simple("/(faceset|faces)/[^/]*$", file->place, G_REGEX_CASELESS, 0))
    return RP_ART_ICON;
  if (has_width_of_animation(file) &&
      g_regex_match_simple("/(battle2?|animations)/[^/]*$", file->place, G_REGEX_CASELESS, 0))
    return RP_ART_EFFECT;
  return RP_N_ART_KINDS;
}

/* The name nearest to the file that says anything decides. */
static RpArtKind
read_names(const RpSource *source)
{
  g_auto(GStrv) names = g_strsplit(((RpSourceFile *)source->files->pdata[0])->place, "/", -1);
  g_autoptr(GRegex) joints = g_regex_new("[_\\d]|(?<=[a-z])(?=[A-Z])", 0, 0, NULL);
  int count = (int)g_strv_length(names);

  for (int i = count - 1; i >= MAX(0, count - NAMES_READ); i--) {
    g_autofree char *words = g_regex_replace_literal(joints, names[i], -1, 0, " ", 0, NULL);

    for (guint k = 0; k < G_N_ELEMENTS(clues); k++) {
      if (rp_source_can_be(source, clues[k].kind) &&
          g_regex_match_simple(clues[k].pattern, words, G_REGEX_CASELESS, 0))
        return clues[k].kind;
    }
  }
  return RP_N_ART_KINDS;
}

/* A figure keeps clear of the edges, while scenery runs along one, or off all four. */
static gboolean
is_scenery(const RpSourceFile *file, const RpNode *settings)
{
  g_autoptr(GdkPixbuf) image =
      rp_image_apply_key(file->image, rp_node_as_text(rp_node_get(settings, "key")));
  RpPoint size = rp_image_get_size(image);
  int n_top = 0;
  int n_bottom = 0;

  if (size.x < SMALLEST_BACKDROP || size.x > 6 * size.y ||
      (size.x * 4 < size.y * 5 && size.y < LARGE_BACKDROP))
    return FALSE;
  for (int x = 0; x < size.x; x++) {
    n_top += rp_image_get_pixel(image, x, 0)[3] != 0;
    n_bottom += rp_image_get_pixel(image, x, size.y - 1)[3] != 0;
  }
  return MAX(n_top, n_bottom) * 20 >= size.x * 19;
}

/* An icon is a small square that its picture all but fills. */
static gboolean
is_icon(RpArtLibrary *art, const RpNode *clips)
{
  RpPose pose = rp_pose_measure(art, rp_node_get_nth(clips, 0), 0);

  return pose.size.x <= LARGEST_ICON && ABS(pose.size.x - pose.size.y) * 16 <= pose.size.x &&
         pose.weight * 2 > pose.size.x * pose.size.y;
}

/* The frames of one thing change their colors little by little. */
static gboolean
is_icon_set(const RpSourceFile *file, const RpNode *settings)
{
  g_autoptr(GdkPixbuf) image =
      rp_image_apply_key(file->image, rp_node_as_text(rp_node_get(settings, "key")));
  RpGrid grid = rp_source_get_grid(file, settings);
  int count = 0;
  int n_changes = 0;

  if (grid.cell.x > LARGEST_ICON || grid.cell.x != grid.cell.y)
    return FALSE;
  for (int i = 0, last = -1; i < grid.columns * grid.rows; i++) {
    if (rp_cells_is_blank(image, &grid, i))
      continue;
    count++;
    n_changes += last >= 0 && rp_cells_compare_colors(image, &grid, last, i) > OTHER_COLORS;
    last = i;
  }
  return count >= SMALLEST_ICON_SET && n_changes * 3 >= count * 2;
}

static RpArtKind
look_at_pixels(RpArtLibrary *art, const RpSource *source)
{
  const RpSourceFile *image = rp_source_get_lone_image(source);
  g_autoptr(RpNode) settings = rp_source_guess_settings(source);
  g_autoptr(RpNode) clips = NULL;
  RpPropLook look;

  if (image != NULL && is_scenery(image, settings))
    return RP_ART_BACKDROP;
  join_rows(source, &settings);
  if (image != NULL && is_icon_set(image, settings))
    return RP_ART_ICON;
  clips = rp_source_cut(source, settings, NULL);
  look = rp_prop_look_at(art, clips);
  if (look.softness > EFFECT_SOFTNESS ||
      ((look.swell > EFFECT_SWELL || has_width_of_animation(image)) &&
       look.darkness < OUTLINED_DARKNESS))
    return RP_ART_EFFECT;
  return image != NULL && look.n_frames == 1 && is_icon(art, clips) ? RP_ART_ICON
                                                                    : RP_ART_CHARACTER;
}

/* A still picture that is called a particle, or lies among them, is no effect by itself. */
static gboolean
is_particle(const RpSource *source, const RpNode *clips)
{
  const RpSourceFile *image = rp_source_get_lone_image(source);

  return image != NULL && rp_node_get_length(clips) == 1 &&
         rp_clip_count_frames(rp_node_get_nth(clips, 0)) == 1 &&
         g_regex_match_simple("(particle|粒子)[^/]*(/[^/]*)?$", image->place, G_REGEX_CASELESS, 0);
}

RpArtKind
rp_source_guess_kind(RpArtLibrary *art, const RpSource *source)
{
  g_autoptr(RpNode) settings = rp_source_guess_settings(source);
  g_autoptr(RpNode) clips = rp_source_cut(source, settings, NULL);
  RpArtKind named = read_rpg_maker_folder(source->files->pdata[0]);

  if (named == RP_N_ART_KINDS)
    named = read_names(source);
  /* A sheet of effects or icons can have the shape of a walker's by chance. */
  if (has_roles(clips) &&
      (rp_layout_find(settings) == rp_layout_find(NULL) || named == RP_N_ART_KINDS))
    return RP_ART_CHARACTER;
  if (named == RP_ART_EFFECT && is_particle(source, clips))
    return RP_ART_EMITTER;
  return named != RP_N_ART_KINDS ? named : look_at_pixels(art, source);
}
