/* Compiling fonts: in each language, a picture for each word or character that one may show. */
#include "model/document/fonts.h"
#include "compile/compiler.h"
#include "model/document/built-ins.h"
#include "model/fields/phrase.h"
#include "runtime/base/words.h"
#include "runtime/drawing/typesetting.h"

/* An export has each letter at twice its size, and at four times in a font with only this many. */
#define FEW_LETTERS 200
/* A longer word comes in parts of this many characters, between which it can be broken. */
#define MAX_WORD_LENGTH 16
/* Once an export has more pictures of words that go with one thing, each thing gets its own page.
 */
#define FEW_OWNED_PICTURES 400
#define DIGITS "-0123456789"

/* The letters of one font in one language, as they are gathered. */
typedef struct {
  RpNode *node;
  const char *language;
  GTree *letters;   /* for each text, its owner or NULL */
  gboolean is_open; /* it shows names, which may come from the game */
} Alphabet;

/* Until the pictures are placed, letters refer to them by their index in @pictures. */
typedef struct {
  RpCompiler *compiler;
  GStringChunk *texts;
  GArray *pictures;  /* RpPicture, each followed by its sharper ones */
  GArray *fonts;     /* for each picture */
  GPtrArray *owners; /* likewise */
  guint n_owned;
  GHashTable *wanted; /* the pictures, by how they look */
} Foundry;

static RpFontRecord
describe_font(RpCompiler *compiler, const char *name, int language, int size, int outline)
{
  RpNode *translation = rp_node_get(rp_node_get(compiler->root, "translations"),
                                    rp_compiler_get_language(compiler, language));
  const char *other = rp_node_as_text(rp_node_get(rp_node_get(translation, "fonts"), name));
  RpNode *node = rp_font_find(compiler->root, other != NULL ? other : name);

  size = size > 0 ? size : (int)rp_node_get_int(node, "size");
  return (RpFontRecord){ rp_compile_string(compiler, other != NULL ? other : name), language,
                         size > 0 || rp_font_is_bitmap(node) ? size : RP_FONT_USUAL_SIZE,
                         outline >= 0 ? outline : (int)rp_node_get_int(node, "outline") };
}

int
rp_compile_font(RpCompiler *compiler, const char *name, int size, int outline)
{
  const char *chosen = name != NULL ? name : rp_node_get_text(compiler->root, "font");
  g_autofree char *key = g_strdup_printf("font %d %d %s", size, outline, chosen);
  int first = rp_index_find(compiler->compiled, key);

  if (first != RP_NONE)
    return first;
  first = rp_index_add(compiler->compiled, key, (int)compiler->tables[RP_TABLE_FONT]->len);
  for (guint i = 0; i < compiler->tables[RP_TABLE_LANGUAGE]->len; i++) {
    RpFontRecord font = describe_font(compiler, chosen, (int)i, size, outline);

    rp_compiler_add(compiler, RP_TABLE_FONT, &font);
  }
  return first;
}

/* ---- Gathering the letters ---- */

static void
add_characters(Alphabet *alphabet, const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    if (*text == ' ' || (guchar)*text > ' ')
      g_tree_insert(alphabet->letters, g_utf8_substring(text, 0, 1), NULL);
  }
}

/* The end of the first part of the word from @text to @end. */
static const char *
skip_part(const char *text, const char *end)
{
  for (int i = 0; text < end && (i < MAX_WORD_LENGTH || g_unichar_ismark(g_utf8_get_char(text)));
       i++)
    text = g_utf8_next_char(text);
  return text;
}

/* Takes @word. It stays with its first owner, unless every run needs it. */
static void
add_word(Alphabet *alphabet, char *word, const char *owner)
{
  if (owner == NULL || rp_letter_is_general(word))
    g_tree_insert(alphabet->letters, word, NULL);
  else if (g_tree_lookup_node(alphabet->letters, word) == NULL)
    g_tree_insert(alphabet->letters, word, (gpointer)owner);
  else
    g_free(word);
}

/* Only whole words have the ligatures and joins of outlines. */
static void
add_words(Alphabet *alphabet, const char *text, const char *owner)
{
  if (rp_font_is_bitmap(alphabet->node)) {
    add_characters(alphabet, text);
    return;
  }
  for (const char *end = text, *next; *text != '\0'; text = next) {
    end = end > text ? end : rp_text_skip_word(text);
    next = skip_part(text, end);
    if ((guchar)*text > ' ')
      add_word(alphabet, g_strndup(text, next - text), owner);
  }
}

static void
add_numerals(Alphabet *alphabet, RpForm form)
{
  char number[RP_MAX_NUMBER_BYTES];

  add_characters(alphabet, DIGITS);
  for (gint64 value = 11; form != RP_FORM_PLAIN && value < G_MAXINT64 / 10; value *= 10) {
    rp_number_write(value, form, alphabet->language, number);
    add_characters(alphabet, number);
  }
}

/* The name of the thing that first has @phrase, or NULL if any run may show it. */
static const char *
find_owner(const Foundry *foundry, int phrase)
{
  const char *path = foundry->compiler->phrase_paths->pdata[phrase];
  g_auto(GStrv) keys = NULL;

  if (path == NULL || foundry->compiler->options.place_skin == NULL ||
      rp_path_is_within(path, "/skins"))
    return NULL;
  keys = rp_path_split(path);
  return g_strv_length(keys) >= 2 ? g_string_chunk_insert_const(foundry->texts, keys[1]) : NULL;
}

static void
add_phrase(const Foundry *foundry, Alphabet *alphabet, int phrase, int language)
{
  RpCompiler *compiler = foundry->compiler;
  RpPhraseRecord record = *RP_RECORD(compiler, RP_TABLE_PHRASE, RpPhraseRecord, phrase);
  int wording = *RP_RECORD(compiler, RP_TABLE_WORDING, gint32, record.wordings.first + language);
  g_autoptr(GArray) parts = rp_phrase_parse(rp_compiler_get_string(compiler, wording), NULL);

  for (guint i = 0; i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);

    if (part->is_value)
      add_numerals(alphabet, part->form);
    else
      add_words(alphabet, part->text, find_owner(foundry, phrase));
  }
}

/* A font of the project's own can spell what the game comes up with. The system's is left to the
 * game, which has one too. */
static void
add_spares(Alphabet *alphabet)
{
  if (rp_node_get(alphabet->node, "extra") != NULL)
    add_characters(alphabet, rp_node_get_text(alphabet->node, "extra"));
  if (!alphabet->is_open || (rp_node_get(alphabet->node, "file") == NULL &&
                             !rp_node_get_bool(alphabet->node, "pixelated")))
    return;
  for (int c = '!'; c <= '~'; c++)
    add_characters(alphabet, (char[]){ (char)c, '\0' });
}

static int
compare_texts(gconstpointer a, gconstpointer b, gpointer user_data)
{
  return strcmp(a, b);
}

static void
clear_alphabet(gpointer alphabet)
{
  g_tree_unref(((Alphabet *)alphabet)->letters);
}

/* Returns an Alphabet for each font. */
static GArray *
gather_letters(const Foundry *foundry)
{
  RpCompiler *compiler = foundry->compiler;
  GArray *alphabets = g_array_new(FALSE, FALSE, sizeof(Alphabet));

  g_array_set_clear_func(alphabets, clear_alphabet);
  for (guint i = 0; i < compiler->tables[RP_TABLE_FONT]->len; i++) {
    const RpFontRecord *font = RP_RECORD(compiler, RP_TABLE_FONT, RpFontRecord, i);
    Alphabet alphabet = {
      rp_font_find(compiler->root, rp_compiler_get_string(compiler, font->name)),
      g_string_chunk_insert_const(foundry->texts,
                                  rp_compiler_get_language(compiler, font->language)),
      g_tree_new_full(compare_texts, NULL, g_free, NULL),
    };

    add_characters(&alphabet, " ");
    g_array_append_val(alphabets, alphabet);
  }
  for (guint i = 0; i < compiler->showings->len; i++) {
    const RpShowing *showing = &g_array_index(compiler->showings, RpShowing, i);

    for (guint j = 0; j < compiler->tables[RP_TABLE_LANGUAGE]->len; j++) {
      Alphabet *alphabet = &g_array_index(alphabets, Alphabet, showing->font + j);

      alphabet->is_open |= showing->is_name;
      if (showing->box.width > 0 && !showing->is_name)
        add_characters(alphabet, RP_ELLIPSIS);
      if (showing->phrase != RP_NONE)
        add_phrase(foundry, alphabet, showing->phrase, (int)j);
      else if (showing->text != RP_NONE)
        add_words(alphabet, rp_compiler_get_string(compiler, showing->text), NULL);
    }
  }
  return alphabets;
}

/* ---- Their pictures ---- */

static RpPicture
describe_letter(const Foundry *foundry, const RpFontRecord *font, const Alphabet *alphabet,
                const char *letter)
{
  const char *text = g_string_chunk_insert(foundry->texts, letter);

  return (RpPicture){ .clip = text,
                      .kind = RP_PICTURE_TEXT,
                      .density = RP_LEAST_TEXT_DENSITY,
                      .label = rp_font_get_label(font, text, 100),
                      .font = g_string_chunk_insert_const(
                          foundry->texts, rp_compiler_get_string(foundry->compiler, font->name)),
                      .language = alphabet->language };
}

/* Languages share the pictures of ASCII. */
static int
want_letter(Foundry *foundry, int index, const Alphabet *alphabet, const char *letter)
{
  const RpFontRecord *font = RP_RECORD(foundry->compiler, RP_TABLE_FONT, RpFontRecord, index);
  g_autofree char *key = g_strdup_printf("%d %d %d %d %s", font->name, font->size, font->outline,
                                         g_str_is_ascii(letter) ? 0 : font->language, letter);
  char *owner = g_tree_lookup(alphabet->letters, letter);
  int first = rp_index_find(foundry->wanted, key);
  int most = foundry->compiler->options.place_skin == NULL    ? 100
             : g_tree_nnodes(alphabet->letters) > FEW_LETTERS ? 200
                                                              : 400;

  if (first != RP_NONE)
    return first;
  first = rp_index_add(foundry->wanted, key, (int)foundry->pictures->len);
  for (RpPicture picture = describe_letter(foundry, font, alphabet, letter);
       picture.density <= most; picture.density *= 2) {
    g_array_append_val(foundry->pictures, picture);
    g_array_append_val(foundry->fonts, index);
    g_ptr_array_add(foundry->owners, owner);
    foundry->n_owned += owner != NULL;
  }
  return first;
}

static gboolean
has_character(const Alphabet *alphabet, gunichar character)
{
  char text[8] = "";

  g_unichar_to_utf8(character, text);
  return g_tree_lookup_extended(alphabet->letters, text, NULL, NULL);
}

static RpSlice
compile_kernings(const Foundry *foundry, const RpFontRecord *font, const Alphabet *alphabet)
{
  const RpBuildOptions *options = &foundry->compiler->options;
  RpPicture space = describe_letter(foundry, font, alphabet, " ");
  g_autoptr(GArray) all =
      options->list_kernings != NULL ? options->list_kernings(&space, options->user_data) : NULL;
  RpSlice slice = rp_compiler_open_slice(foundry->compiler, RP_TABLE_KERNING);

  for (guint i = 0; all != NULL && i < all->len; i++) {
    const RpKerningRecord *pair = &g_array_index(all, RpKerningRecord, i);

    if (has_character(alphabet, pair->first) && has_character(alphabet, pair->second)) {
      rp_compiler_add(foundry->compiler, RP_TABLE_KERNING, pair);
      slice.count++;
    }
  }
  return slice;
}

static void
compile_letters(Foundry *foundry, int index, Alphabet *alphabet)
{
  RpCompiler *compiler = foundry->compiler;
  RpFontRecord *font = RP_RECORD(compiler, RP_TABLE_FONT, RpFontRecord, index);

  add_spares(alphabet);
  font->letters = rp_compiler_open_slice(compiler, RP_TABLE_LETTER);
  for (GTreeNode *node = g_tree_node_first(alphabet->letters); node != NULL;
       node = g_tree_node_next(node), font->letters.count++)
    rp_compiler_add(
        compiler, RP_TABLE_LETTER,
        &(RpLinkRecord){ rp_compile_string(compiler, g_tree_node_key(node)),
                         want_letter(foundry, index, alphabet, g_tree_node_key(node)) });
  font->kernings = compile_kernings(foundry, font, alphabet);
}

/* ---- The whole ---- */

static void
check_font_name(RpCompiler *compiler, RpNode *node, const char *path, const char *key)
{
  const char *name = rp_node_as_text(rp_node_get(node, key));

  if (name != NULL && rp_node_get(rp_node_get(compiler->root, "fonts"), name) == NULL &&
      rp_node_get(rp_built_ins_get(RP_NAMES_FONT), name) == NULL)
    rp_compiler_fail_reference(compiler, RP_NAMES_FONT, name, path, key);
}

static void
check_font_names(RpCompiler *compiler)
{
  RpNode *fonts = rp_node_get(compiler->root, "fonts");
  RpNode *translations = rp_node_get(compiler->root, "translations");

  check_font_name(compiler, compiler->root, "", "font");
  for (guint i = 0; i < rp_node_get_length(fonts); i++) {
    g_autofree char *path = rp_path_join("/fonts", rp_node_get_key(fonts, i), NULL);

    check_font_name(compiler, rp_node_get_nth(fonts, i), path, "fallback");
  }
  for (guint i = 0; i < rp_node_get_length(translations); i++) {
    g_autofree char *path =
        rp_path_join("/translations", rp_node_get_key(translations, i), "fonts", NULL);
    RpNode *others = rp_node_get(rp_node_get_nth(translations, i), "fonts");

    for (guint j = 0; j < rp_node_get_length(others); j++)
      check_font_name(compiler, others, path, rp_node_get_key(others, j));
  }
}

void
rp_compile_fonts(RpCompiler *compiler)
{
  g_autoptr(GStringChunk) texts = g_string_chunk_new(1024);
  g_autoptr(GArray) pictures = g_array_new(FALSE, FALSE, sizeof(RpPicture));
  g_autoptr(GArray) fonts = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) owners = g_ptr_array_new();
  Foundry foundry = { compiler, texts, pictures, fonts, owners, .wanted = wanted };

  check_font_names(compiler);
  rp_compile_showings(compiler);

  g_autoptr(GArray) alphabets = gather_letters(&foundry);
  for (guint i = 0; i < alphabets->len; i++)
    compile_letters(&foundry, (int)i, &g_array_index(alphabets, Alphabet, i));

  g_autofree int *added = rp_compile_drawn_pictures(
      compiler, pictures, fonts,
      foundry.n_owned > FEW_OWNED_PICTURES ? (const char **)owners->pdata : NULL);
  for (guint i = 0; i < compiler->tables[RP_TABLE_LETTER]->len; i++) {
    RpLinkRecord *letter = RP_RECORD(compiler, RP_TABLE_LETTER, RpLinkRecord, i);

    letter->index = added[letter->index];
  }
}
