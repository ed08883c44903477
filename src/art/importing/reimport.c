/* Makes a sprite from a source, keeping the designer's work on the sprite that it replaces. */

#include "art/importing/cells.h"
#include "art/importing/clip-merge.h"
#include "art/importing/cutting.h"
#include "art/importing/figure.h"
#include "art/importing/importing.h"
#include "art/importing/pose.h"
#include "art/importing/prop.h"
#include "art/outdated.h"
#include "art/skeleton/survey.h"
#include "model/editing/edits.h"
#include "model/fields/clip-rig.h"

typedef struct {
  RpArtLibrary *art;
  const RpNode *settings;
  gboolean same_cut;   /* the cells mean what they did before */
  const RpNode *known; /* the names of the clips that the source gave before */
} Merge;

/* Whether the designer's count of a strip's frames still beats the guess, which has found no cells
 * or cuts through figures. */
static gboolean
has_better_count(const Merge *merge, const RpNode *old, const RpNode *fresh)
{
  const char *path = rp_node_as_text(rp_node_get(fresh, "image"));
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(merge->art, path, NULL);
  int guess = (int)rp_node_get_int(fresh, "frames");
  gboolean down = rp_node_get_bool(old, "vertical");
  g_autoptr(GdkPixbuf) image = NULL;
  RpPoint size;

  if (sheet == NULL || sheet->kind != RP_SHEET_IMAGE || !merge->same_cut ||
      rp_fields_differ(old, fresh, "image") || rp_node_get(merge->settings, "cell") != NULL ||
      rp_node_get(old, "cell") != NULL || rp_node_get(fresh, "cell") != NULL)
    return FALSE;
  image = rp_page_get_image(rp_sheet_get_first_page(sheet));
  size = rp_image_get_size(image);
  return (down ? size.y : size.x) % rp_node_get_int(old, "frames") == 0 &&
         (guess == 1 || !rp_cells_fit(image, rp_node_as_text(rp_node_get(fresh, "key")),
                                      down ? 1 : guess, down ? guess : 1));
}

/* A clip goes on playing the animation that the designer chose for it, while that exists. */
static RpNode *
follow_animation(const Merge *merge, RpNode *old, RpNode *fallback)
{
  g_autoptr(RpNode) remade = rp_skeleton_remake_clip(merge->art, old);

  return remade != NULL ? rp_clip_merge_animation(old, remade) : rp_node_ref(fallback);
}

static RpNode *
merge_clip(const Merge *merge, RpNode *old, RpNode *fresh)
{
  RpNode *clip;

  if (rp_clip_is_skeletal(old) || rp_clip_is_skeletal(fresh))
    return merge->same_cut && !rp_fields_differ(old, fresh, "image")
               ? follow_animation(merge, old, fresh)
               : rp_node_ref(fresh);
  if (rp_fields_differ(old, fresh, "frames") && has_better_count(merge, old, fresh))
    return rp_node_with(old, "key", rp_node_ref(rp_node_get(fresh, "key")));
  clip = rp_clip_merge(old, fresh, merge->same_cut);
  /* An artist who places the pivot goes on doing so. */
  if (rp_pose_has_own_pivot(merge->art, fresh, 0))
    rp_record_put(&clip, "pivot", NULL);
  return clip;
}

/* The name in @fresh of the clip that has the first picture of the renamed @old; or NULL. */
static const char *
find_successor(const RpNode *fresh, const RpNode *old)
{
  for (guint i = 0; i < rp_node_get_length(fresh); i++) {
    if (rp_clip_has_picture(rp_node_get_nth(fresh, i), old, 0))
      return rp_node_get_key(fresh, i);
  }
  return NULL;
}

/* A clip with no successor stays, unless it came from the source and is no longer there. */
static gboolean
survives(const Merge *merge, RpNode *old)
{
  RpRect box;

  if (!rp_source_record_covers(merge->settings, rp_clip_get_file(old, 0)))
    return TRUE;
  return merge->same_cut && rp_art_library_check_file(merge->art, rp_clip_get_file(old, 0), NULL) &&
         rp_art_library_measure_frame(merge->art, old, 0, 0, &box, NULL);
}

static gboolean
was_known(const Merge *merge, const char *name)
{
  for (guint i = 0; i < rp_node_get_length(merge->known); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get_nth(merge->known, i)), name) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Clips that keep their names pair off first, so that a copy does not take its original's place. */
static RpNode *
merge_clips(const Merge *merge, const RpNode *old_clips, RpNode *fresh_clips)
{
  RpNode *clips = rp_node_new_map(NULL, 0, FALSE);
  g_autoptr(RpNode) unclaimed = rp_node_ref(fresh_clips);
  gboolean lost_track = FALSE; /* of a renamed clip, whose successor would look deleted */

  for (guint i = 0; i < rp_node_get_length(old_clips); i++)
    rp_record_put(&unclaimed, rp_node_get_key(old_clips, i), NULL);
  for (guint i = 0; i < rp_node_get_length(old_clips); i++) {
    const char *name = rp_node_get_key(old_clips, i);
    RpNode *old = rp_node_get_nth(old_clips, i);
    const char *successor = rp_node_get(fresh_clips, name) != NULL ? name
                            : merge->same_cut                      ? find_successor(unclaimed, old)
                                                                   : NULL;

    if (successor != NULL) {
      rp_record_put(&clips, name, merge_clip(merge, old, rp_node_get(fresh_clips, successor)));
      rp_record_put(&unclaimed, successor, NULL);
    } else if (survives(merge, old)) {
      rp_record_put(&clips, name, follow_animation(merge, old, old));
    } else {
      lost_track |= !was_known(merge, name);
    }
  }
  for (guint i = 0; i < rp_node_get_length(unclaimed); i++) {
    const char *name = rp_node_get_key(unclaimed, i);

    if (lost_track || rp_node_get_length(old_clips) == 0 || !was_known(merge, name))
      rp_record_put(&clips, name, rp_node_ref(rp_node_get_nth(unclaimed, i)));
  }
  return clips;
}

static RpNode *
keep_usable_aliases(const RpNode *aliases, const RpNode *clips)
{
  RpNode *kept = rp_node_new_map(NULL, 0, FALSE);

  for (guint i = 0; i < rp_node_get_length(aliases); i++) {
    if (rp_node_get(clips, rp_node_as_text(rp_node_get_nth(aliases, i))) != NULL)
      rp_record_put(&kept, rp_node_get_key(aliases, i), rp_node_ref(rp_node_get_nth(aliases, i)));
  }
  return kept;
}

static RpNode *
merge_sprite(RpArtLibrary *art, RpNode *old, RpNode *fresh)
{
  RpNode *settings = rp_node_get(fresh, "source");
  RpNode *before = rp_node_get(old, "source");
  Merge merge = { art, settings,
                  before == NULL || !(rp_fields_differ(before, settings, "layout") ||
                                      rp_fields_differ(before, settings, "cell") ||
                                      rp_fields_differ(before, settings, "armature")) };
  RpNode *sprite = rp_node_ref(old);

  if (merge.same_cut && !rp_fields_differ(before, settings, "files"))
    merge.known = rp_node_get(before, "known");
  rp_record_put(&sprite, "source", rp_node_ref(settings));
  rp_record_put(&sprite, "clips",
                merge_clips(&merge, rp_node_get(old, "clips"), rp_node_get(fresh, "clips")));
  rp_record_put(&sprite, "aliases",
                keep_usable_aliases(rp_node_get(old, "aliases"), rp_node_get(sprite, "clips")));
  if (rp_art_kind_of_settings(settings) == RP_ART_CHARACTER)
    rp_figure_add_aliases(&sprite);
  return sprite;
}

/* Cells chosen by hand stay as they are, and only the grid under them changes. */
static RpNode *
regrid_sprite(RpNode *old, RpNode *settings)
{
  RpNode *clips = rp_node_ref(rp_node_get(old, "clips"));
  RpNode *sprite = rp_node_with(old, "source", rp_node_ref(settings));

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);

    if (rp_node_get(settings, "cell") != NULL &&
        rp_source_record_covers(settings, rp_clip_get_file(clip, 0)))
      rp_record_put(&clips, rp_node_get_key(clips, i), rp_grid_copy_fields(clip, settings));
  }
  rp_record_put(&sprite, "clips", clips);
  return sprite;
}

static RpNode *
list_names(const RpNode *clips)
{
  guint count = rp_node_get_length(clips);
  g_autofree RpNode **names = g_new(RpNode *, count);

  for (guint i = 0; i < count; i++)
    names[i] = rp_node_new_text(rp_node_get_key(clips, i));
  return rp_node_new_list(names, count);
}

RpNode *
rp_import_make_sprite(RpArtLibrary *art, const RpSource *source, RpNode *settings, RpNode *previous,
                      GError **error)
{
  static RpNode *(*const guessers[RP_N_ART_KINDS])(RpArtLibrary *, RpNode *, RpNode *) = {
    [RP_ART_CHARACTER] = rp_figure_guess,    [RP_ART_EFFECT] = rp_prop_guess_effect,
    [RP_ART_BACKDROP] = rp_prop_guess_plain, [RP_ART_ICON] = rp_prop_guess_icons,
    [RP_ART_FONT] = rp_prop_guess_plain,     [RP_ART_EMITTER] = rp_prop_guess_particle,
  };
  g_autoptr(RpNode) clips = rp_source_cut(source, settings, error);
  g_autoptr(RpNode) fresh = NULL;
  RpNode *sprite;

  if (clips == NULL)
    return NULL;
  /* Work on a character means nothing to an effect. */
  if (rp_fields_differ(rp_node_get(previous, "source"), settings, "as"))
    previous = NULL;
  if (previous != NULL && g_str_equal(rp_node_get_text(settings, "layout"), "custom"))
    return regrid_sprite(previous, settings);
  fresh = guessers[rp_art_kind_of_settings(settings)](art, clips, settings);
  rp_record_put_at(&fresh, "/source/known", list_names(rp_node_get(fresh, "clips")));
  sprite = previous != NULL ? merge_sprite(art, previous, fresh) : g_steal_pointer(&fresh);
  rp_sprite_note_timelines(&sprite, art);
  return sprite;
}

RpNode *
rp_import_forget_deletions(RpNode *sprite)
{
  return rp_path_replace(sprite, "/source/known", NULL);
}

gboolean
rp_import_lacks_clips(RpArtLibrary *art, const RpSource *source, RpNode *sprite)
{
  g_autoptr(RpNode) forgetful = rp_import_forget_deletions(sprite);
  g_autoptr(RpNode) whole =
      rp_import_make_sprite(art, source, rp_node_get(sprite, "source"), forgetful, NULL);

  return rp_node_get_length(rp_node_get(whole, "clips")) >
         rp_node_get_length(rp_node_get(sprite, "clips"));
}

const char *
rp_import_find_previous(const RpNode *root, const RpNode *paths)
{
  const RpNode *sprites = rp_node_get(root, "sprites");

  for (guint i = 0; i < rp_node_get_length(sprites); i++) {
    if (rp_node_equal(rp_node_get(rp_node_get(rp_node_get_nth(sprites, i), "source"), "files"),
                      paths))
      return rp_node_get_key(sprites, i);
  }
  return NULL;
}

RpNode *
rp_import_choose_settings(const RpSource *source, RpNode *previous)
{
  RpNode *settings = rp_node_get(previous, "source");

  return rp_node_equal(rp_node_get(settings, "files"), source->paths)
             ? rp_node_ref(settings)
             : rp_source_guess_settings(source);
}

RpNode *
rp_import_choose_settings_as(RpArtLibrary *art, const RpSource *source, RpNode *previous,
                             RpArtKind kind)
{
  RpNode *settings = rp_node_get(previous, "source");

  return rp_node_equal(rp_node_get(settings, "files"), source->paths) &&
                 rp_art_kind_of_settings(settings) == kind
             ? rp_node_ref(settings)
             : rp_source_guess_settings_as(art, source, kind);
}
