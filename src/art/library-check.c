/* Finds the files and frames that a project names and that cannot be had. */
#include <glib/gi18n.h>

#include "art/clip.h"
#include "art/library.h"
#include "art/outdated.h"
#include "art/skeleton/name-fields.h"
#include "model/document/files.h"
#include "model/tree/path.h"

typedef struct {
  RpArtLibrary *art;
  void (*on_fault)(const char *path, const GError *error, gpointer user_data);
  gpointer user_data;
  GCancellable *cancellable;
  GHashTable *noted; /* the files whose notes have been told */
} Check;

G_DEFINE_QUARK(rp_art_warning, rp_art_warning)

static void
report(const Check *check, const char *path, const GError *error)
{
  if (error != NULL && check->on_fault != NULL)
    check->on_fault(path, error, check->user_data);
}

/* Many clips share a file, and only the first has its notes. */
static void
report_notes(const Check *check, const char *file, const char *path)
{
  g_autoptr(RpSheet) sheet = g_hash_table_add(check->noted, g_strdup(file))
                                 ? rp_art_library_get_sheet(check->art, file, NULL)
                                 : NULL;

  for (guint i = 0; sheet != NULL && i < sheet->notes->len; i++) {
    g_autoptr(GError) warning = g_error_new(RP_ART_WARNING, RP_ART_WARNING_UNREAD, _("In “%s”: %s"),
                                            file, (const char *)sheet->notes->pdata[i]);

    report(check, path, warning);
  }
}

static char *
expect_file(const char *file, const RpField *field, const char *path, gpointer art)
{
  if (field->refers == RP_NAMES_IMAGE)
    rp_art_library_expect(art, file);
  return NULL;
}

static char *
check_file(const char *file, const RpField *field, const char *path, gpointer user_data)
{
  const Check *check = user_data;
  g_autoptr(GError) error = NULL;

  if (g_cancellable_is_cancelled(check->cancellable))
    return NULL;
  if (field->refers == RP_NAMES_IMAGE && rp_art_library_check_file(check->art, file, &error))
    report_notes(check, file, path);
  else if (field->refers == RP_NAMES_SOUND)
    rp_art_library_check_sound(check->art, file, &error);
  report(check, path, error);
  return NULL;
}

/* A frame whose file is unusable passes, because the file has its own fault. */
static gboolean
check_frame(const Check *check, RpNode *clip, int index, GError **error)
{
  g_autoptr(RpSheet) sheet =
      rp_art_library_get_sheet(check->art, rp_clip_get_file(clip, index), NULL);
  RpSheetFrame found;

  for (int i = 0; sheet != NULL && i < rp_clip_count_directions(clip); i++) {
    if (!rp_clip_locate(clip, index, rp_clip_get_direction(clip, i), sheet, &found, error))
      return FALSE;
  }
  return TRUE;
}

static void
check_timelines(const Check *check, const char *name, RpNode *sprite)
{
  const char *file = rp_sprite_find_outdated_file(sprite, check->art);
  g_autofree char *path = rp_path_join("/sprites", name, "source", NULL);
  g_autoptr(GError) warning = NULL;

  if (file != NULL)
    g_set_error(&warning, RP_ART_WARNING, RP_ART_WARNING_OUTDATED,
                _("“%s” has other frames, tags or times than when it was imported. Import it "
                  "again."),
                file);
  report(check, path, warning);
}

static void
check_sprite(const Check *check, const char *name, RpNode *sprite)
{
  RpNode *clips = rp_node_get(sprite, "clips");

  check_timelines(check, name, sprite);
  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);
    g_autofree char *path =
        rp_path_join("/sprites", name, "clips", rp_node_get_key(clips, i), "image", NULL);
    g_autoptr(GError) error = NULL;

    for (int frame = 0; error == NULL && frame < rp_clip_count_frames(clip); frame++)
      check_frame(check, clip, frame, &error);
    report(check, path, error);
  }
}

/* A skeleton that cannot be read has its own fault. */
static void
check_skin(const Check *check, RpNode *root, const char *name, const RpNode *character)
{
  const char *skin = rp_node_get_text(character, "skin");
  g_autofree char *path = rp_path_join("/characters", name, "skin", NULL);
  g_auto(GStrv) skins = skin != NULL ? rp_skeleton_offer_names(check->art, root, path) : NULL;
  g_autoptr(GError) warning = NULL;

  if (skins != NULL && *skins != NULL && !g_strv_contains((const char *const *)skins, skin))
    g_set_error(&warning, RP_ART_WARNING, RP_ART_WARNING_UNREAD,
                _("The skeleton of “%s” has no skin “%s”, so it wears the usual one"), name, skin);
  report(check, path, warning);
}

static void
check_font(const Check *check, const char *name, RpNode *font)
{
  g_autofree char *path = rp_path_join("/fonts", name, "file", NULL);
  g_autoptr(GError) error = NULL;

  if (rp_node_get(font, "file") != NULL)
    rp_art_library_check_font(check->art, font, &error);
  report(check, path, error);
}

void
rp_art_library_check(RpArtLibrary *self, RpNode *root,
                     void (*on_fault)(const char *path, const GError *error, gpointer user_data),
                     gpointer user_data, GCancellable *cancellable)
{
  g_autoptr(GHashTable) noted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Check check = { self, on_fault, user_data, cancellable, noted };
  RpNode *sprites = rp_node_get(root, "sprites");
  RpNode *characters = rp_node_get(root, "characters");
  RpNode *fonts = rp_node_get(root, "fonts");

  rp_node_unref(rp_files_rewrite(root, expect_file, self));
  rp_node_unref(rp_files_rewrite(root, check_file, &check));
  for (guint i = 0; i < rp_node_get_length(fonts); i++)
    check_font(&check, rp_node_get_key(fonts, i), rp_node_get_nth(fonts, i));
  for (guint i = 0; i < rp_node_get_length(sprites) && !g_cancellable_is_cancelled(cancellable);
       i++)
    check_sprite(&check, rp_node_get_key(sprites, i), rp_node_get_nth(sprites, i));
  for (guint i = 0; i < rp_node_get_length(characters) && !g_cancellable_is_cancelled(cancellable);
       i++)
    check_skin(&check, root, rp_node_get_key(characters, i), rp_node_get_nth(characters, i));
}
