/* Giving a program the pictures of the built-in shapes that it shows. */
#include "compile/compiler.h"

/* An export has each picture at the densities up to this. */
#define MOST_DENSITY 400

typedef struct {
  RpCompiler *compiler;
  GArray *pictures;   /* RpPicture, each followed by its sharper ones */
  GHashTable *shapes; /* the index there of each name */
  int *added;         /* by that index: the one in the program */
} Tailor;

static void
want_shape(Tailor *tailor, const char *shape, gint32 *picture)
{
  RpPicture wanted = { .clip = g_intern_string(shape),
                       .kind = RP_PICTURE_SHAPE,
                       .density = RP_LEAST_SHAPE_DENSITY };

  if (rp_index_find(tailor->shapes, shape) != RP_NONE)
    return;
  rp_index_add(tailor->shapes, shape, (int)tailor->pictures->len);
  do {
    g_array_append_val(tailor->pictures, wanted);
    wanted.density *= 2;
  } while (tailor->compiler->options.place_skin != NULL && wanted.density <= MOST_DENSITY);
}

static void
give_picture(Tailor *tailor, const char *shape, gint32 *picture)
{
  *picture = tailor->added[rp_index_find(tailor->shapes, shape)];
}

/* Calls @visit for each place that has to hold the picture of a shape. */
static void
visit_uses(Tailor *tailor, void (*visit)(Tailor *tailor, const char *shape, gint32 *picture))
{
#define NAME(ID, name) name,
  static const char *const stock[] = { RP_STOCK_SHAPES(NAME) };
#undef NAME
  RpCompiler *compiler = tailor->compiler;

  for (int i = 0; i < RP_N_STOCK_SHAPES; i++)
    visit(tailor, stock[i], RP_RECORD(compiler, RP_TABLE_STOCK, gint32, i));
  for (guint i = 0; i < compiler->tables[RP_TABLE_ELEMENT]->len; i++) {
    RpElementRecord *element = RP_RECORD(compiler, RP_TABLE_ELEMENT, RpElementRecord, i);

    if (element->shape != RP_NONE)
      visit(tailor, rp_compiler_get_string(compiler, element->shape), &element->picture);
  }
  for (guint i = 0; i < compiler->tables[RP_TABLE_EMITTER]->len; i++) {
    RpEmitterRecord *emitter = RP_RECORD(compiler, RP_TABLE_EMITTER, RpEmitterRecord, i);

    if (emitter->clip == RP_NONE)
      visit(tailor, rp_compiler_get_string(compiler, emitter->shape), &emitter->picture);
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
rp_compile_shapes(RpCompiler *compiler)
{
  g_autoptr(GArray) pictures = g_array_new(FALSE, FALSE, sizeof(RpPicture));
  g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Tailor tailor = { compiler, pictures, shapes };

  add_names(compiler);
  rp_compiler_reserve(compiler, RP_TABLE_STOCK, RP_N_STOCK_SHAPES);
  visit_uses(&tailor, want_shape);
  tailor.added = rp_compile_drawn_pictures(compiler, pictures, NULL, NULL);
  visit_uses(&tailor, give_picture);
  g_free(tailor.added);
}
