#include "import/parcels/parcel.h"

#include <glib/gi18n.h>

#include "art/importing/cutting.h"
#include "art/importing/importing.h"
#include "art/names.h"
#include "model/document/built-ins.h"
#include "model/document/files.h"
#include "model/document/fonts.h"
#include "model/document/name.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/io/input.h"

static RpParcel *
start_parcel(GFile *file, RpArtKind kind)
{
  RpParcel *parcel = g_new(RpParcel, 1);
  char *title = rp_input_get_name(file);
  const char *dot = strrchr(title, '.');

  *parcel = (RpParcel){ title, g_strndup(title, dot != NULL ? (gsize)(dot - title) : strlen(title)),
                        kind, .notes = g_ptr_array_new_with_free_func(g_free) };
  return parcel;
}

static void
add_notes(RpParcel *parcel, const GPtrArray *notes, const char *file)
{
  for (guint i = 0; i < notes->len; i++)
    g_ptr_array_add(parcel->notes, file != NULL ? g_strconcat(file, ": ", notes->pdata[i], NULL)
                                                : g_strdup(notes->pdata[i]));
}

static void
drop_emitter(RpParcel *parcel)
{
  if (parcel->scratch != NULL) {
    for (guint i = 0; parcel->emitter != NULL && i < parcel->emitter->textures->len; i++) {
      if (g_file_has_parent(parcel->emitter->textures->pdata[i], parcel->scratch))
        g_file_delete(parcel->emitter->textures->pdata[i], NULL, NULL);
    }
    g_file_delete(parcel->scratch, NULL, NULL);
  }
  g_clear_object(&parcel->scratch);
  g_clear_pointer(&parcel->emitter, rp_emitter_import_free);
}

void
rp_parcel_free(RpParcel *parcel)
{
  g_free(parcel->title);
  g_free(parcel->stem);
  g_clear_error(&parcel->error);
  g_ptr_array_unref(parcel->notes);
  g_clear_pointer(&parcel->source, rp_source_unref);
  rp_node_unref(parcel->sprite);
  g_strfreev(parcel->doubts);
  g_free(parcel->earlier);
  rp_node_unref(parcel->former);
  g_free(parcel->font);
  g_clear_object(&parcel->description);
  drop_emitter(parcel);
  g_free(parcel);
}

/* Reading */

static void
describe_source(RpParcel *parcel)
{
  const RpSource *source = parcel->source;
  guint count = source->files->len;

  g_free(parcel->stem);
  parcel->stem = g_strdup(source->name);
  if (count > 1 && !source->in_folder) {
    g_free(parcel->title);
    parcel->title = g_strdup_printf(ngettext("%s and %u more", "%s and %u more", count - 1),
                                    ((RpSourceFile *)source->files->pdata[0])->name, count - 1);
  }
  for (guint i = 0; i < source->faults->len; i++)
    g_ptr_array_add(parcel->notes, g_strdup_printf(_("Not all is imported. %s"),
                                                   ((GError *)source->faults->pdata[i])->message));
  for (guint i = 0; i < count; i++) {
    const RpSourceFile *file = source->files->pdata[i];

    add_notes(parcel, file->sheet->notes, file->name);
  }
}

void
rp_parcel_set_sprite(RpParcel *parcel, RpNode *sprite, GStrv doubts)
{
  g_autoptr(RpNode) old = parcel->sprite;

  parcel->sprite = rp_node_ref(sprite);
  parcel->kind = rp_art_kind_of_settings(rp_node_get(sprite, "source"));
  g_strfreev(parcel->doubts);
  parcel->doubts = g_strdupv(doubts);
  g_clear_error(&parcel->error);
}

void
rp_parcel_cut(RpParcel *parcel, RpArtLibrary *art, RpNode *settings, gboolean is_guess)
{
  GError *error = NULL;
  g_autoptr(RpNode) sprite =
      rp_import_make_sprite(art, parcel->source, settings, parcel->former, &error);

  if (sprite == NULL)
    sprite = rp_node_build(&rp_sprite_type, "source", rp_node_ref(settings), NULL);
  rp_parcel_set_sprite(parcel, sprite, NULL);
  parcel->error = error;
  if (is_guess && rp_parcel_get_replaced(parcel) == NULL)
    parcel->doubts = rp_source_list_doubts(parcel->source, settings, rp_node_get(sprite, "clips"));
}

RpParcel *
rp_parcel_read_pictures(RpArtLibrary *art, const RpNode *root, const GPtrArray *offered,
                        RpArtKind kind, const char *name, GCancellable *cancellable)
{
  RpParcel *parcel = start_parcel(offered->pdata[0], RP_ART_CHARACTER);
  g_autoptr(RpNode) settings = NULL;

  parcel->source = rp_source_load(art, offered, cancellable, &parcel->error);
  if (parcel->source == NULL)
    return parcel;
  describe_source(parcel);
  name = name != NULL ? name : rp_import_find_previous(root, parcel->source->paths);
  parcel->former = rp_node_ref(rp_node_get(rp_node_get(root, "sprites"), name));
  parcel->earlier = parcel->former != NULL ? g_strdup(name) : NULL;
  if (kind == RP_N_ART_KINDS || !rp_source_can_be(parcel->source, kind))
    kind = parcel->former != NULL ? rp_art_kind_of_settings(rp_node_get(parcel->former, "source"))
                                  : rp_source_guess_kind(art, parcel->source);
  settings = rp_import_choose_settings_as(art, parcel->source, parcel->former, kind);
  rp_parcel_cut(parcel, art, settings, TRUE);
  return parcel;
}

gboolean
rp_file_is_font(GFile *file)
{
  g_autofree char *name = rp_input_get_name(file);
  g_autofree char *start = NULL;

  if (!g_regex_match_simple("\\.xml$", name, G_REGEX_CASELESS, 0))
    return rp_font_file_has_outlines(name) ||
           g_regex_match_simple("\\.fnt$", name, G_REGEX_CASELESS, 0);
  start = rp_input_peek(file);
  return strstr(start, "<font") != NULL;
}

RpParcel *
rp_parcel_read_font(RpArtLibrary *art, GFile *file)
{
  RpParcel *parcel = start_parcel(file, RP_ART_FONT);
  g_autoptr(RpSheet) sheet = NULL;

  parcel->font = rp_files_refer(rp_art_library_get_folder(art), file);
  sheet = rp_art_library_get_font(art, parcel->font, &parcel->error);
  if (sheet != NULL)
    add_notes(parcel, sheet->notes, parcel->title);
  return parcel;
}

RpParcel *
rp_parcel_read_emitter(RpArtLibrary *art, GFile *file)
{
  RpParcel *parcel = start_parcel(file, RP_ART_EMITTER);
  g_autofree char *scratch = g_dir_make_tmp("riposte-import-XXXXXX", &parcel->error);

  parcel->description = g_object_ref(file);
  if (scratch == NULL)
    return parcel;
  parcel->scratch = g_file_new_for_path(scratch);
  parcel->emitter =
      rp_emitter_import_try(file, rp_art_library_get_folder(art), parcel->scratch, &parcel->error);
  if (parcel->emitter != NULL)
    add_notes(parcel, parcel->emitter->warnings, NULL);
  return parcel;
}

/* Asking */

gboolean
rp_parcel_can_be(const RpParcel *parcel, RpArtKind kind)
{
  return parcel->source != NULL ? rp_source_can_be(parcel->source, kind) : kind == parcel->kind;
}

const char *
rp_parcel_get_replaced(const RpParcel *parcel)
{
  return parcel->kind == rp_art_kind_of_settings(rp_node_get(parcel->former, "source"))
             ? parcel->earlier
             : NULL;
}

const char *
rp_parcel_get_file(const RpParcel *parcel)
{
  return parcel->source != NULL ? rp_source_get_lone_image(parcel->source)->path : parcel->font;
}

/* Adding */

static RpNode *
make_character(const RpParcel *parcel, RpArtLibrary *art, const char *name)
{
  return rp_import_make_character(art, name, parcel->sprite);
}

static RpNode *
make_arena(const RpParcel *parcel, RpArtLibrary *art, const char *name)
{
  return rp_node_build(&rp_arena_type, "background", rp_node_new_text(rp_parcel_get_file(parcel)),
                       NULL);
}

static RpNode *
make_font(const RpParcel *parcel, RpArtLibrary *art, const char *name)
{
  return rp_node_build(&rp_font_type, "file", rp_node_new_text(rp_parcel_get_file(parcel)), NULL);
}

static RpNode *
make_emitter(const RpParcel *parcel, RpArtLibrary *art, const char *name)
{
  RpNode *emitter = rp_node_build(&rp_emitter_type, "sprite", rp_node_new_text(name), NULL);

  rp_record_put(&emitter, "blend",
                rp_node_new_text(rp_node_get_text(rp_node_get(parcel->sprite, "source"), "blend")));
  return emitter;
}

/* What each kind adds to a project. */
static const struct {
  gboolean has_sprite;
  const char *section;
  RpNames built_ins; /* that a new thing must not hide */
  RpNode *(*make)(const RpParcel *parcel, RpArtLibrary *art, const char *name);
} things[RP_N_ART_KINDS] = {
  [RP_ART_CHARACTER] = { TRUE, "characters", RP_NAMES_NONE, make_character },
  [RP_ART_EFFECT] = { TRUE, "sprites" },
  [RP_ART_BACKDROP] = { FALSE, "arenas", RP_NAMES_NONE, make_arena },
  [RP_ART_ICON] = { TRUE, "sprites" },
  [RP_ART_FONT] = { FALSE, "fonts", RP_NAMES_FONT, make_font },
  [RP_ART_EMITTER] = { TRUE, "emitters", RP_NAMES_EMITTER, make_emitter },
};

gboolean
rp_parcel_is_name_taken(const RpParcel *parcel, const RpNode *root, const char *name)
{
  return rp_node_get(rp_node_get(root, things[parcel->kind].section), name) != NULL ||
         rp_node_get(rp_built_ins_get(things[parcel->kind].built_ins), name) != NULL ||
         (parcel->source != NULL && things[parcel->kind].has_sprite &&
          rp_node_get(rp_node_get(root, "sprites"), name) != NULL);
}

char *
rp_parcel_choose_name(const RpParcel *parcel, const RpNode *root, const char *text)
{
  g_autofree char *tidy = rp_name_from_text(text);
  const char *stem = *tidy != '\0' ? tidy : rp_art_kind_describe(parcel->kind)->key;
  char *name = g_strdup(stem);

  for (int i = 2; rp_parcel_is_name_taken(parcel, root, name); i++) {
    g_free(name);
    name = g_strdup_printf("%s-%d", stem, i);
  }
  return name;
}

gboolean
rp_parcel_settle(RpParcel *parcel, GFile *folder, gboolean has_file, GError **error)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  RpEmitterImport *settled;

  if (parcel->scratch == NULL)
    return TRUE;
  g_ptr_array_add(files, parcel->description);
  settled = rp_emitter_import_read(files, folder, has_file, error);
  if (settled == NULL)
    return FALSE;
  drop_emitter(parcel);
  parcel->emitter = settled;
  g_ptr_array_set_size(parcel->notes, 0);
  add_notes(parcel, settled->warnings, NULL);
  return TRUE;
}

char *
rp_parcel_add(const RpParcel *parcel, RpNode **root, RpArtLibrary *art, const char *name)
{
  g_autofree char *sprite_path = rp_path_join("/sprites", name, NULL);
  char *path;

  if (parcel->sprite != NULL &&
      (things[parcel->kind].has_sprite || rp_parcel_get_replaced(parcel) != NULL))
    rp_record_put_at(root, sprite_path, rp_node_ref(parcel->sprite));
  if (rp_parcel_get_replaced(parcel) != NULL)
    return g_steal_pointer(&sprite_path);
  path = rp_path_join("", things[parcel->kind].section, name, NULL);
  if (parcel->emitter != NULL) {
    g_autoptr(RpNode) before = *root;
    g_auto(GStrv) names = NULL;

    *root = rp_emitter_import_add(parcel->emitter, before, name, &names);
  } else if (rp_path_lookup(*root, path) == NULL) {
    rp_record_put_at(root, path, things[parcel->kind].make(parcel, art, name));
  }
  return path;
}
