/* Compiling the skin: its elements and motions, and a picture for each of its shapes and texts. */
#include "compile/built-in-skin.h"
#include "compile/compiler.h"

/* An export has each picture at the densities up to this. */
#define MOST_DENSITY 400
/* Until the pictures are placed, elements, emitters and letters refer to them by their index in
 * @pictures. */
typedef struct {
  RpCompiler *compiler;
  const RpSkin *skin;
  GArray *pictures;   /* RpPicture, each followed by its sharper ones */
  GHashTable *shapes; /* their pictures, by name */
  GStringChunk *texts;
} Tailor;

static int
want_picture(Tailor *tailor, RpPicture picture)
{
  int first = (int)tailor->pictures->len;

  picture.density = RP_LEAST_SHAPE_DENSITY;
  do {
    g_array_append_val(tailor->pictures, picture);
    picture.density *= 2;
  } while (tailor->compiler->options.place_skin != NULL && picture.density <= MOST_DENSITY);
  return first;
}

static int
want_shape(Tailor *tailor, const char *name)
{
  int picture = rp_index_find(tailor->shapes, name);

  if (picture != RP_NONE || name == NULL)
    return picture;
  picture = want_picture(tailor, (RpPicture){ .clip = name, .kind = RP_PICTURE_SHAPE });
  return rp_index_add(tailor->shapes, name, picture);
}

static void
want_particles(Tailor *tailor)
{
  RpCompiler *compiler = tailor->compiler;

  for (guint i = 0; i < compiler->tables[RP_TABLE_EMITTER]->len; i++) {
    RpEmitterRecord *emitter = RP_RECORD(compiler, RP_TABLE_EMITTER, RpEmitterRecord, i);

    if (emitter->clip == RP_NONE)
      emitter->picture = want_shape(
          tailor,
          g_string_chunk_insert(tailor->texts, rp_compiler_get_string(compiler, emitter->shape)));
  }
}

static void
compile_text(Tailor *tailor, const RpSkinElement *element, RpElementRecord *record)
{
  RpCompiler *compiler = tailor->compiler;
  const RpSkinFont *font = &tailor->skin->fonts[record->font];
  int stage = RP_RECORD(compiler, RP_TABLE_STAGE, RpStageRecord, 0)->width;

  record->font = rp_compile_font(compiler, NULL, font->size, font->outline);
  record->box = (RpTextBox){ font->lines > 1 ? CLAMP(stage * 9 / 10, font->width / 4, font->width)
                                             : font->width,
                             font->lines };
  record->text = rp_compile_phrase(compiler, element->name, NULL, NULL);
  if (record->text != RP_NONE)
    rp_wording_show_phrase(compiler->wording, record->font, record->box, record->text);
  else
    rp_wording_show_items(compiler->wording, record->font, record->box, record->item,
                          record->source);
}

static void
compile_element(Tailor *tailor, const RpSkinElement *element)
{
  RpElementRecord record = element->record;
  gboolean is_text = record.kind == RP_ELEMENT_TEXT;

  record.picture = want_shape(tailor, is_text ? NULL : element->name);
  if (is_text)
    compile_text(tailor, element, &record);
  else
    record.font = record.text = RP_NONE;
  if (record.left_color == 0)
    record.left_color = record.right_color = 0xffffff;
  rp_compiler_add(tailor->compiler, RP_TABLE_ELEMENT, &record);
}

static void
compile_motion(RpCompiler *compiler, const RpSkinMotion *motion)
{
  RpSlice keys = rp_compiler_open_slice(compiler, RP_TABLE_KEY);

  for (; keys.count < RP_SKIN_N_KEYS; keys.count++)
    rp_compiler_add(compiler, RP_TABLE_KEY, &motion->keys[keys.count]);
  for (int i = 0; i == 0 || (i < RP_SKIN_MAX_WORDS && motion->words[i] != NULL); i++)
    rp_compiler_add(
        compiler, RP_TABLE_MOTION,
        &(RpMotionRecord){ motion->item, rp_compile_string(compiler, motion->words[i]), keys });
}

static void
place_pictures(const Tailor *tailor)
{
  RpCompiler *compiler = tailor->compiler;
  g_autofree int *added = rp_compile_drawn_pictures(compiler, tailor->pictures, NULL);

  for (guint i = 0; i < compiler->tables[RP_TABLE_ELEMENT]->len; i++) {
    RpElementRecord *element = RP_RECORD(compiler, RP_TABLE_ELEMENT, RpElementRecord, i);

    element->picture = element->picture != RP_NONE ? added[element->picture] : RP_NONE;
  }
  for (guint i = 0; i < compiler->tables[RP_TABLE_EMITTER]->len; i++) {
    RpEmitterRecord *emitter = RP_RECORD(compiler, RP_TABLE_EMITTER, RpEmitterRecord, i);

    emitter->picture = emitter->picture != RP_NONE ? added[emitter->picture] : RP_NONE;
  }
}

/* Whether every frame of a sprite has been placed on a page. */
static gboolean
is_placed(const RpCompiler *compiler, int sprite)
{
  RpSlice clips = RP_RECORD(compiler, RP_TABLE_SPRITE, RpSpriteRecord, sprite)->clips;

  RP_FOR_EACH (clip, clips) {
    RP_FOR_EACH (i, RP_RECORD(compiler, RP_TABLE_CLIP, RpClipRecord, clip)->pictures) {
      if (RP_RECORD(compiler, RP_TABLE_PICTURE, RpPictureRecord, i)->page == RP_NONE)
        return FALSE;
    }
  }
  return clips.count > 0;
}

/* Only a stand-in shows its name. */
static void
add_names(RpCompiler *compiler)
{
  g_autofree gboolean *has_art = g_new0(gboolean, compiler->tables[RP_TABLE_STRING]->len);

  for (guint i = 0; i < compiler->tables[RP_TABLE_CHARACTER]->len; i++) {
    const RpCharacterRecord *character =
        RP_RECORD(compiler, RP_TABLE_CHARACTER, RpCharacterRecord, i);

    has_art[character->name] =
        character->sprite != RP_NONE && is_placed(compiler, character->sprite);
  }
  for (guint i = 0; i < compiler->tables[RP_TABLE_CAST]->len; i++) {
    const RpCastRecord *actor = RP_RECORD(compiler, RP_TABLE_CAST, RpCastRecord, i);

    if (actor->character == RP_NONE || !has_art[actor->character])
      rp_wording_add_stand_in(compiler->wording, rp_compiler_get_string(compiler, actor->name));
  }
}

void
rp_compile_skin(RpCompiler *compiler)
{
  const RpSkin *skin = &rp_built_in_skin;
  g_autoptr(GArray) pictures = g_array_new(FALSE, FALSE, sizeof(RpPicture));
  g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(1024);
  Tailor tailor = { compiler, skin, pictures, shapes, texts };

  add_names(compiler);
  for (int i = 0; i < skin->n_elements; i++)
    compile_element(&tailor, &skin->elements[i]);
  for (int i = 0; i < skin->n_motions; i++)
    compile_motion(compiler, &skin->motions[i]);
  want_particles(&tailor);
  place_pictures(&tailor);
}
