/* Compiling the skin: its elements and motions, and a picture for each of its shapes and texts. */
#include "compile/built-in-skin.h"
#include "compile/compiler.h"

/* An export has each picture at the densities up to this. */
#define MOST_DENSITY 400
/* The percent of the stage's width at which a text wraps. */
#define TEXT_SHARE 90
#define DIGITS "-0123456789"

/* Until the pictures are placed, elements, emitters and letters refer to them by their index in
 * @pictures. */
typedef struct {
  RpCompiler *compiler;
  const RpSkin *skin;
  GArray *pictures;   /* RpPicture, each followed by its sharper ones */
  GArray *fonts;      /* for each picture */
  GHashTable *shapes; /* their pictures, by name */
  GStringChunk *texts;
} Tailor;

static int
want_picture(Tailor *tailor, RpPicture picture, int font)
{
  int first = (int)tailor->pictures->len;

  picture.density =
      picture.kind == RP_PICTURE_TEXT ? RP_LEAST_TEXT_DENSITY : RP_LEAST_SHAPE_DENSITY;
  do {
    g_array_append_val(tailor->pictures, picture);
    g_array_append_val(tailor->fonts, font);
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
  picture = want_picture(tailor, (RpPicture){ .clip = name, .kind = RP_PICTURE_SHAPE }, RP_NONE);
  return rp_index_add(tailor->shapes, name, picture);
}

static const char *
get_string(const RpCompiler *compiler, int string)
{
  return compiler->tables[RP_TABLE_TEXT]->data +
         *RP_RECORD(compiler, RP_TABLE_STRING, gint32, string);
}

static void
want_particles(Tailor *tailor)
{
  RpCompiler *compiler = tailor->compiler;

  for (guint i = 0; i < compiler->tables[RP_TABLE_EMITTER]->len; i++) {
    RpEmitterRecord *emitter = RP_RECORD(compiler, RP_TABLE_EMITTER, RpEmitterRecord, i);

    if (emitter->clip == RP_NONE)
      emitter->picture = want_shape(
          tailor, g_string_chunk_insert(tailor->texts, get_string(compiler, emitter->shape)));
  }
}

static const char *
get_own_text(const RpSkinElement *element)
{
  return element->record.kind == RP_ELEMENT_TEXT && element->name != NULL ? _(element->name) : NULL;
}

static void
compile_element(Tailor *tailor, const RpSkinElement *element)
{
  RpElementRecord record = element->record;
  gboolean is_text = record.kind == RP_ELEMENT_TEXT;

  record.picture = want_shape(tailor, is_text ? NULL : element->name);
  record.font = is_text ? record.font : RP_NONE;
  record.text = rp_compile_string(tailor->compiler, get_own_text(element));
  if (record.left_color == 0)
    record.left_color = record.right_color = 0xffffff;
  rp_compiler_add(tailor->compiler, RP_TABLE_ELEMENT, &record);
}

static void
add_characters(GTree *letters, const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    if (*text != RP_VALUE_MARK)
      g_tree_insert(letters, g_utf8_substring(text, 0, 1), g_utf8_substring(text, 0, 1));
  }
}

static int
compare_texts(gconstpointer a, gconstpointer b, gpointer user_data)
{
  return strcmp(a, b);
}

/* From each text that @font may be asked for, to what it shows for that. */
static GTree *
list_letters(const Tailor *tailor, int font)
{
  GTree *letters = g_tree_new_full(compare_texts, NULL, g_free, g_free);

  for (int i = 0; i < tailor->skin->n_elements; i++) {
    const RpElementRecord *element = &tailor->skin->elements[i].record;
    const char *own = get_own_text(&tailor->skin->elements[i]);

    if (element->kind != RP_ELEMENT_TEXT || element->font != font)
      continue;
    if (own == NULL) {
      rp_wording_list(tailor->compiler->wording, element->item, element->source, letters);
    } else if (tailor->skin->fonts[font].spells) {
      add_characters(letters, DIGITS);
      add_characters(letters, own);
    } else {
      g_tree_insert(letters, g_strdup(own), g_strdup(own));
    }
  }
  return letters;
}

static void
compile_font(Tailor *tailor, int index)
{
  RpCompiler *compiler = tailor->compiler;
  int stage = RP_RECORD(compiler, RP_TABLE_STAGE, RpStageRecord, 0)->width;
  RpFontRecord font = tailor->skin->fonts[index];
  g_autoptr(GTree) letters = list_letters(tailor, index);

  /* A single line shrinks to fit a narrow stage, which is better than cutting it short. */
  if (font.lines > 1)
    font.width = CLAMP(stage * TEXT_SHARE / 100, font.width / 4, font.width);
  font.letters = rp_compiler_open_slice(compiler, RP_TABLE_LETTER);
  for (GTreeNode *node = g_tree_node_first(letters); node != NULL; node = g_tree_node_next(node)) {
    const char *text = g_string_chunk_insert(tailor->texts, g_tree_node_value(node));
    RpPicture picture = { .clip = text,
                          .kind = RP_PICTURE_TEXT,
                          .label = rp_font_get_label(&font, text, 100) };

    rp_compiler_add(compiler, RP_TABLE_LETTER,
                    &(RpLinkRecord){ rp_compile_string(compiler, g_tree_node_key(node)),
                                     want_picture(tailor, picture, index) });
    font.letters.count++;
  }
  rp_compiler_add(compiler, RP_TABLE_FONT, &font);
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

/* Adds the picture at @index and its sharper ones, as far as those were placed. */
static int
add_picture(const Tailor *tailor, int index)
{
  const RpPicture *picture = &g_array_index(tailor->pictures, RpPicture, index);
  const RpPicture *last = &g_array_index(tailor->pictures, RpPicture, tailor->pictures->len - 1);
  int first = rp_compiler_open_slice(tailor->compiler, RP_TABLE_PICTURE).first;
  RpPictureRecord record;

  do {
    record = rp_compiler_describe_picture(tailor->compiler, picture);
    record.font = g_array_index(tailor->fonts, int, index);
    record.sharper = picture < last && picture[1].clip == picture->clip && picture[1].page != NULL;
    rp_compiler_add(tailor->compiler, RP_TABLE_PICTURE, &record);
    picture++;
  } while (record.sharper);
  return first;
}

static void
place_pictures(const Tailor *tailor)
{
  RpCompiler *compiler = tailor->compiler;
  g_autofree int *added = g_new(int, tailor->pictures->len);

  if (compiler->options.place_skin != NULL)
    compiler->options.place_skin((RpPicture *)tailor->pictures->data, tailor->pictures->len,
                                 compiler->options.user_data);
  for (guint i = 0; i < tailor->pictures->len; i++) {
    const RpPicture *picture = &g_array_index(tailor->pictures, RpPicture, i);

    added[i] = i == 0 || picture[-1].clip != picture->clip ? add_picture(tailor, (int)i) : RP_NONE;
  }
  for (guint i = 0; i < compiler->tables[RP_TABLE_ELEMENT]->len; i++) {
    RpElementRecord *element = RP_RECORD(compiler, RP_TABLE_ELEMENT, RpElementRecord, i);

    element->picture = element->picture != RP_NONE ? added[element->picture] : RP_NONE;
  }
  for (guint i = 0; i < compiler->tables[RP_TABLE_EMITTER]->len; i++) {
    RpEmitterRecord *emitter = RP_RECORD(compiler, RP_TABLE_EMITTER, RpEmitterRecord, i);

    emitter->picture = emitter->picture != RP_NONE ? added[emitter->picture] : RP_NONE;
  }
  for (guint i = 0; i < compiler->tables[RP_TABLE_LETTER]->len; i++) {
    RpLinkRecord *letter = RP_RECORD(compiler, RP_TABLE_LETTER, RpLinkRecord, i);

    letter->index = added[letter->index];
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
      rp_wording_add(compiler->wording, RP_ITEM_ACTOR, get_string(compiler, actor->name));
  }
}

void
rp_compile_skin(RpCompiler *compiler)
{
  const RpSkin *skin = &rp_built_in_skin;
  g_autoptr(GArray) pictures = g_array_new(FALSE, FALSE, sizeof(RpPicture));
  g_autoptr(GArray) fonts = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(1024);
  Tailor tailor = { compiler, skin, pictures, fonts, shapes, texts };

  add_names(compiler);
  for (int i = 0; i < skin->n_elements; i++)
    compile_element(&tailor, &skin->elements[i]);
  for (int i = 0; i < skin->n_fonts; i++)
    compile_font(&tailor, i);
  for (int i = 0; i < skin->n_motions; i++)
    compile_motion(compiler, &skin->motions[i]);
  want_particles(&tailor);
  place_pictures(&tailor);
}
