#include "import/emitters/emitters.h"

#include <glib/gi18n.h>
#include <math.h>

#include "art/names.h"
#include "art/sheet-formats.h"
#include "import/emitters/conversion.h"
#include "import/emitters/texture.h"
#include "model/document/built-ins.h"
#include "model/document/files.h"
#include "model/document/name.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/io/input.h"
#include "model/tree/path.h"

typedef struct {
  char *name;
  RpNode *emitter;
  RpNode *sprite; /* NULL without a texture */
} Emitter;

static int
compare_files(gconstpointer a, gconstpointer b)
{
  return rp_name_compare(g_file_peek_path(*(GFile **)a), g_file_peek_path(*(GFile **)b));
}

static gboolean
are_all_textures(GPtrArray *images, const GPtrArray *emitters)
{
  for (guint i = 0; i < emitters->len && images->len > 0; i++) {
    g_autoptr(RpEmitterDescription) description =
        rp_emitter_description_load(emitters->pdata[i], NULL);

    for (guint k = images->len; description != NULL && k-- > 0;) {
      if (rp_emitter_texture_matches(description, images->pdata[k]))
        g_ptr_array_remove_index_fast(images, k);
    }
  }
  return images->len == 0;
}

static gboolean
find_in_folder(GFile *folder, GPtrArray *files)
{
  g_autoptr(GFileEnumerator) entries =
      g_file_enumerate_children(folder, "standard::name,standard::type", 0, NULL, NULL);
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func(g_object_unref);
  GFileInfo *info;
  GFile *child;

  while (entries != NULL && g_file_enumerator_iterate(entries, &info, &child, NULL, NULL) &&
         info != NULL) {
    const char *name = g_file_info_get_name(info);
    gboolean is_atlas;

    if (name[0] == '.')
      continue;
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
      return FALSE;
    if (rp_emitter_description_detect(child))
      g_ptr_array_add(found, g_object_ref(child));
    else if (rp_sheet_is_art_name(name, &is_atlas) && !is_atlas)
      g_ptr_array_add(images, g_object_ref(child));
  }
  if (found->len == 0 || !are_all_textures(images, found))
    return FALSE;
  g_ptr_array_sort(found, compare_files);
  g_ptr_array_extend_and_steal(files, g_steal_pointer(&found));
  return TRUE;
}

gboolean
rp_emitter_import_find(GFile *offered, GPtrArray *files)
{
  if (!g_file_is_native(offered))
    return FALSE;
  if (g_file_query_file_type(offered, 0, NULL) == G_FILE_TYPE_DIRECTORY)
    return find_in_folder(offered, files);
  if (!rp_emitter_description_detect(offered))
    return FALSE;
  g_ptr_array_add(files, g_object_ref(offered));
  return TRUE;
}

/* The sprite is scaled to 100 pixels across, so that an emitter's percents of it read as the
 * pixels of its file, and still suit a shape. */
static RpNode *
make_sprite(GFile *folder, GFile *texture, RpPoint size)
{
  const RpField *scale = rp_type_find_field(&rp_sprite_type, "scale");
  g_autofree char *path = rp_files_refer(folder, texture);
  RpEntry clip = { "particle",
                   rp_node_build(&rp_clip_type, "image", rp_node_new_text(path), "pivot",
                                 rp_node_new_point(size.x / 2, size.y / 2), NULL) };
  RpNode *sprite = rp_node_build(&rp_sprite_type, "clips", rp_node_new_map(&clip, 1, FALSE), NULL);

  rp_record_put(&sprite, "scale",
                rp_node_new_int(lround(CLAMP(1e4 / size.x, scale->min, scale->max))));
  return sprite;
}

static char *
name_after(GFile *file)
{
  g_autofree char *base = rp_input_get_name(file);
  g_autofree char *stem = rp_name_drop_extension(base);
  g_autofree char *name = rp_name_from_text(stem);

  return g_strdup(*name != '\0' ? name : rp_emitter_type.name);
}

/* A texture without a name of its own goes by its emitter's file. */
static RpNode *
name_texture(const RpEmitterDescription *description)
{
  const char *name = rp_emitter_description_get_text(description, "textureFileName");
  g_autofree char *file = rp_input_get_name(description->file);

  return rp_node_new_text(name != NULL ? name : file);
}

static void
read_emitter(RpEmitterImport *self, RpEmitterDescription *description, GFile *folder, GFile *store)
{
  Emitter emitter = { name_after(description->file) };
  g_autoptr(GFile) home =
      store != NULL ? g_object_ref(store) : g_file_get_parent(description->file);
  g_autoptr(GError) error = NULL;
  RpPoint size;
  GFile *texture = rp_emitter_texture_obtain(description, home, emitter.name, &size, &error);
  double size_per_pixel = 1;

  if (texture == NULL) {
    rp_emitter_description_warn(description, _("%s. A built-in shape takes its place."),
                                error->message);
  } else {
    g_ptr_array_add(self->textures, texture);
    emitter.sprite = make_sprite(folder, texture, size);
    size_per_pixel = 1e4 / (double)(size.x * rp_node_get_int(emitter.sprite, "scale"));
    if (description->is_cocos && size.x != size.y)
      rp_emitter_description_warn(
          description, _("Its texture keeps its shape, where cocos2d stretches it to a square"));
  }
  emitter.emitter = rp_emitter_convert(description, size_per_pixel);
  if (texture == NULL)
    rp_record_put(&emitter.emitter, "lost_texture", name_texture(description));
  g_array_append_val(self->emitters, emitter);
  for (guint i = 0; i < description->warnings->len; i++)
    g_ptr_array_add(self->warnings, g_strdup(description->warnings->pdata[i]));
}

static void
clear_emitter(gpointer data)
{
  Emitter *emitter = data;

  g_free(emitter->name);
  rp_node_unref(emitter->emitter);
  rp_node_unref(emitter->sprite);
}

/* Embedded textures go in @store, or beside their emitters if that is NULL. */
static RpEmitterImport *
read_all(const GPtrArray *files, GFile *folder, GFile *store, GError **error)
{
  g_autoptr(GPtrArray) descriptions =
      g_ptr_array_new_with_free_func((GDestroyNotify)rp_emitter_description_free);
  RpEmitterImport *self;

  for (guint i = 0; i < files->len; i++) {
    RpEmitterDescription *description = rp_emitter_description_load(files->pdata[i], error);

    if (description == NULL)
      return NULL;
    g_ptr_array_add(descriptions, description);
  }
  self = g_new(RpEmitterImport, 1);
  *self = (RpEmitterImport){ g_array_new(FALSE, FALSE, sizeof(Emitter)),
                             g_ptr_array_new_with_free_func(g_object_unref),
                             g_ptr_array_new_with_free_func(g_free) };
  g_array_set_clear_func(self->emitters, clear_emitter);
  for (guint i = 0; i < descriptions->len; i++)
    read_emitter(self, descriptions->pdata[i], folder, store);
  return self;
}

RpEmitterImport *
rp_emitter_import_read(const GPtrArray *files, GFile *folder, gboolean has_file, GError **error)
{
  return read_all(files, folder, has_file ? folder : NULL, error);
}

RpEmitterImport *
rp_emitter_import_try(GFile *file, GFile *folder, GFile *scratch, GError **error)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new();

  g_ptr_array_add(files, file);
  return read_all(files, folder, scratch, error);
}

void
rp_emitter_import_free(RpEmitterImport *self)
{
  g_array_unref(self->emitters);
  g_ptr_array_unref(self->textures);
  g_ptr_array_unref(self->warnings);
  g_free(self);
}

/* A preset's name is taken too, or else every step that uses the preset would change. */
static char *
choose_name(const RpNode *root, const char *stem)
{
  char *name = g_strdup(stem);

  for (int i = 2; rp_node_get(rp_node_get(root, "emitters"), name) != NULL ||
                  rp_node_get(rp_built_ins_get(RP_NAMES_EMITTER), name) != NULL;
       i++) {
    g_free(name);
    name = g_strdup_printf("%s-%d", stem, i);
  }
  return name;
}

static void
put_thing(RpNode **root, const char *section, const char *name, RpNode *thing)
{
  g_autofree char *path = rp_path_join("", section, name, NULL);
  g_autoptr(RpNode) before = *root;

  *root = rp_path_replace(before, path, thing);
}

/* Adds @sprite to @root unless the same one is there, and returns its name. */
static RpNode *
add_sprite(RpNode **root, const char *emitter_name, RpNode *sprite)
{
  const RpNode *sprites = rp_node_get(*root, "sprites");
  g_autofree char *wanted = g_strconcat(emitter_name, "-texture", NULL);
  g_autofree char *name = rp_edit_make_unique_name(sprites, wanted);

  for (guint i = 0; i < rp_node_get_length(sprites); i++) {
    if (rp_node_equal(rp_node_get_nth(sprites, i), sprite))
      return rp_node_new_text(rp_node_get_key(sprites, i));
  }
  put_thing(root, "sprites", name, rp_node_ref(sprite));
  return rp_node_new_text(name);
}

RpNode *
rp_emitter_import_add(const RpEmitterImport *self, RpNode *root, const char *name, GStrv *names)
{
  RpNode *result = rp_node_ref(root);

  *names = g_new0(char *, self->emitters->len + 1);
  for (guint i = 0; i < self->emitters->len; i++) {
    const Emitter *emitter = &g_array_index(self->emitters, Emitter, i);
    RpNode *record = rp_node_ref(emitter->emitter);

    (*names)[i] = name != NULL ? g_strdup(name) : choose_name(result, emitter->name);
    if (emitter->sprite != NULL)
      rp_record_put(&record, "sprite", add_sprite(&result, (*names)[i], emitter->sprite));
    put_thing(&result, "emitters", (*names)[i], record);
  }
  return result;
}
