#include "export/preflight/proofs.h"

#include <glib/gi18n.h>

#include "compile/wording.h"
#include "draw/pictures/text-shape.h"
#include "model/document/fonts.h"
#include "model/fields/phrase.h"
#include "model/tree/path.h"
#include "runtime/base/words.h"
#include "runtime/drawing/typesetting.h"

/* What stands for a number. How large one gets is only known in play. */
#define SAMPLE_NUMBER "88"
/* Nobody notices a text that is shrunk by this many percent. */
#define SLIGHT_SHRINKAGE 10
#define MAX_CHARACTERS_NAMED 12

/* The proofs of one language. */
typedef struct {
  const RpBuild *build;
  const RpProgram *program;
  RpArtLibrary *art;
  GPtrArray *problems;
  int language;
  RpDrawList *list;
  GHashTable *rooms;   /* RpRegions, by picture */
  GHashTable *longest; /* for a font and a value that gives names, the phrase of the longest */
  GHashTable *tried;   /* a set of characters, each after its font's name */
  GHashTable *gaps;    /* for the name of a font, a GString of the characters that it lacks */
} Proof;

static const char *
get_language(const Proof *proof)
{
  return rp_program_get_name(proof->program, RP_THING_LANGUAGE, proof->language);
}

/* Where the wording of a phrase is changed. NULL for a built-in one. */
static char *
locate(const Proof *proof, int phrase)
{
  const char *source = rp_program_get_string(proof->program, proof->program->phrases[phrase].name);
  g_autofree char *path = rp_path_join("/translations", get_language(proof), "texts", source, NULL);

  return g_strdup(rp_path_lookup(rp_build_get_root(proof->build), path) != NULL
                      ? path
                      : rp_build_get_phrase_path(proof->build, phrase));
}

/* A text that is not translated has its problems in the project's own language. */
static gboolean
is_repeated(const Proof *proof, const RpShowing *showing)
{
  const RpFontRecord *first = &proof->program->fonts[showing->font];

  return proof->language > 0 && first->name == first[proof->language].name &&
         proof->program->phrases[showing->phrase].values.count == 0 &&
         rp_program_get_wording(proof->program, showing->phrase, 0) ==
             rp_program_get_wording(proof->program, showing->phrase, proof->language);
}

/* ---- Samples ---- */

static char *
name_value(int font, int value)
{
  return g_strdup_printf("%d %d", font, value);
}

static void
append_sample(const Proof *proof, GString *sample, int font, int phrase, gboolean has_names)
{
  const RpProgram *program = proof->program;
  g_autoptr(GArray) parts =
      rp_phrase_parse(rp_program_get_wording(program, phrase, proof->language), NULL);

  for (guint i = 0; i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);
    int blank = program->phrases[phrase].values.first + (int)g_ascii_strtoll(part->text, NULL, 10);
    const RpTermRecord *term = part->is_value ? &program->terms[program->blanks[blank]] : NULL;
    g_autofree char *key =
        term != NULL && has_names && term->op != RP_OP_STAT && term->op < RP_OP_NEGATE
            ? name_value(font, term->name)
            : NULL;
    gpointer name;

    if (term == NULL)
      g_string_append(sample, part->text);
    else if (key != NULL && g_hash_table_lookup_extended(proof->longest, key, NULL, &name))
      append_sample(proof, sample, font, GPOINTER_TO_INT(name), FALSE);
    else if (!rp_term_is_text(term))
      g_string_append(sample, SAMPLE_NUMBER);
  }
}

/* What @phrase shows with its longest names, or with none. */
static char *
make_sample(const Proof *proof, int font, int phrase, gboolean has_names)
{
  GString *sample = g_string_new(NULL);

  append_sample(proof, sample, font, phrase, has_names);
  return g_string_free(sample, FALSE);
}

static glong
count_characters(const Proof *proof, int phrase)
{
  g_autofree char *sample = make_sample(proof, 0, phrase, FALSE);

  return g_utf8_strlen(sample, -1);
}

static void
note_name(const Proof *proof, const RpShowing *showing)
{
  char *key = name_value(showing->font, showing->value);
  gpointer longest;

  if (g_hash_table_lookup_extended(proof->longest, key, NULL, &longest) &&
      count_characters(proof, GPOINTER_TO_INT(longest)) >= count_characters(proof, showing->phrase))
    g_free(key);
  else
    g_hash_table_insert(proof->longest, key, GINT_TO_POINTER(showing->phrase));
}

/* ---- Missing characters ---- */

static void
try_character(const Proof *proof, const char *font, const char *character, int phrase)
{
  RpPicture picture = { .clip = character, .font = font, .language = get_language(proof) };
  g_auto(RpLettering) lettering = { 0 };
  g_auto(RpTextShape) shape = { 0 };
  g_autofree char *path = NULL;

  if (!rp_lettering_init(&lettering, proof->art, rp_build_get_root(proof->build), &picture, NULL))
    return;
  if (lettering.is_missing && !g_hash_table_contains(proof->gaps, font))
    g_hash_table_insert(proof->gaps, (gpointer)font, g_string_new(NULL));
  if (lettering.is_missing)
    g_string_append(g_hash_table_lookup(proof->gaps, font), character);
  if (lettering.used.sheet != NULL || g_str_is_ascii(character))
    return;
  rp_text_shape_init(&shape, &lettering);
  path = shape.ink.is_unknown ? locate(proof, phrase) : NULL;
  if (path != NULL)
    rp_problems_add(
        proof->problems, RP_SEVERITY_WARNING, "missing-glyph", path,
        _("No font of the project or of this computer has “%s” (U+%04X), so a box shows"),
        character, g_utf8_get_char(character));
}

static void
try_characters(const Proof *proof, const char *font, const char *text, int phrase)
{
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    g_autofree char *character = g_utf8_substring(text, 0, 1);

    if (!rp_character_is_space(g_utf8_get_char(text)) &&
        g_hash_table_add(proof->tried, g_strconcat(font, character, NULL)))
      try_character(proof, font, character, phrase);
  }
}

/* A number needs every digit, and its marks and first units. A minus is left to the fallback, since
 * most strips lack one and most numbers need none. */
static void
find_gaps(const Proof *proof, const RpShowing *showing)
{
  const char *font = rp_program_get_string(
      proof->program, proof->program->fonts[showing->font + proof->language].name);
  g_autoptr(GArray) parts = rp_phrase_parse(
      rp_program_get_wording(proof->program, showing->phrase, proof->language), NULL);
  g_autofree char *sample = make_sample(proof, showing->font, showing->phrase, FALSE);
  char number[RP_MAX_NUMBER_BYTES];

  if (strstr(sample, SAMPLE_NUMBER) != NULL &&
      proof->program->phrases[showing->phrase].values.count > 0)
    try_characters(proof, font, "0123456789", showing->phrase);
  try_characters(proof, font, sample, showing->phrase);
  for (guint i = 0; i < parts->len; i++) {
    RpForm form = g_array_index(parts, RpPhrasePart, i).form;

    for (gint64 value = 1100; form != RP_FORM_PLAIN && value < 10000000; value *= 10) {
      rp_number_write(value, form, get_language(proof), number);
      try_characters(proof, font, number, showing->phrase);
    }
  }
}

static void
report_gap(const Proof *proof, const char *font, const char *characters)
{
  g_autofree char *path = rp_path_join("/fonts", font, NULL);
  g_autoptr(GString) list = g_string_new(NULL);
  int count = (int)g_utf8_strlen(characters, -1);

  for (int i = 0; i < MIN(count, MAX_CHARACTERS_NAMED);
       i++, characters = g_utf8_next_char(characters))
    g_string_append_printf(list, "%s“%.*s” (U+%04X)", i > 0 ? ", " : "",
                           (int)(g_utf8_next_char(characters) - characters), characters,
                           g_utf8_get_char(characters));
  rp_problems_add(proof->problems, RP_SEVERITY_WARNING, "missing-glyph", path,
                  ngettext("The font “%s” lacks %d character of the texts in %s, so the system’s "
                           "font stands in: %s%s",
                           "The font “%s” lacks %d characters of the texts in %s, so the system’s "
                           "font stands in: %s%s",
                           count),
                  font, count, get_language(proof), list->str,
                  count > MAX_CHARACTERS_NAMED ? "…" : "");
}

/* ---- Fitting ---- */

/* Only the room that a picture takes matters, so none is drawn. */
static bool
find_room(int32_t index, int32_t density, RpRegion *region, void *user_data)
{
  const Proof *proof = user_data;
  const RpRegion *known = g_hash_table_lookup(proof->rooms, GINT_TO_POINTER(index));
  g_auto(RpLettering) lettering = { 0 };
  g_auto(RpTextShape) shape = { 0 };
  RpPicture picture;

  if (known != NULL) {
    *region = *known;
    return true;
  }
  rp_program_get_picture(proof->program, index, &picture);
  if (!rp_lettering_init(&lettering, proof->art, rp_build_get_root(proof->build), &picture, NULL))
    return false;
  rp_text_shape_init(&shape, &lettering);
  *region = (RpRegion){ .frame_width = shape.frame.width, .frame_height = shape.frame.height };
  g_hash_table_insert(proof->rooms, GINT_TO_POINTER(index), g_memdup2(region, sizeof *region));
  return true;
}

static int32_t
find_kerning(int32_t first, int32_t second, void *user_data)
{
  const Proof *proof = user_data;

  return rp_lettering_find_kerning(proof->art, rp_build_get_root(proof->build), proof->program,
                                   first, second);
}

/* No letter of the system's font is much wider than its size, and wrapping wastes less than half of
 * a line. So most projects are checked without starting Pango. */
static gboolean
surely_fits(const Proof *proof, const RpShowing *showing, const char *text)
{
  const RpFontRecord *font = &proof->program->fonts[showing->font + proof->language];
  RpNode *node = rp_font_find(rp_build_get_root(proof->build),
                              rp_program_get_string(proof->program, font->name));
  gint64 width = g_utf8_strlen(text, -1) * (gint64)font->size + (gint64)2 * font->outline;

  return rp_node_get(node, "file") == NULL && strchr(text, '\n') == NULL &&
         (showing->box.width == 0 ||
          width <= (gint64)showing->box.width * MAX(1, showing->box.lines / 2));
}

static void
try_fit(Proof *proof, const RpShowing *showing)
{
  g_autofree char *sample = make_sample(proof, showing->font, showing->phrase, TRUE);
  RpCanvas canvas = { proof->list,
                      proof->program,
                      &(RpScene){ .language = proof->language },
                      { 1, find_room, NULL, proof, find_kerning } };
  g_autofree char *path = NULL, *quoted = NULL;
  RpParagraph paragraph;

  rp_draw_list_reset(proof->list);
  if (showing->is_name || surely_fits(proof, showing, sample) ||
      !rp_paragraph_set(&paragraph, &(RpPen){ &canvas, .scale = 1 }, showing->font, showing->box,
                        sample) ||
      paragraph.shrinkage <= SLIGHT_SHRINKAGE || (path = locate(proof, showing->phrase)) == NULL)
    return;
  quoted = rp_text_abridge(sample);
  if (paragraph.is_cut)
    rp_problems_add(proof->problems, RP_SEVERITY_WARNING, "text-overflow", path,
                    _("“%s” does not fit even at half its size, so it is cut short"), quoted);
  else
    rp_problems_add(proof->problems, RP_SEVERITY_WARNING, "text-overflow", path,
                    _("“%s” does not fit, so it is shrunk to %d%%"), quoted,
                    100 - paragraph.shrinkage);
}

static void
free_string(gpointer string)
{
  g_string_free(string, TRUE);
}

static void
prove(Proof proof, GCancellable *cancellable)
{
  const GArray *showings = rp_build_get_showings(proof.build);
  RpNode *fonts = rp_node_get(rp_build_get_root(proof.build), "fonts");
  g_autoptr(GHashTable) longest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) gaps = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_string);

  proof.longest = longest;
  proof.gaps = gaps;
  for (guint i = 0; i < showings->len; i++) {
    const RpShowing *showing = &g_array_index(showings, RpShowing, i);

    if (showing->phrase != RP_NONE && showing->is_name)
      note_name(&proof, showing);
  }
  /* The project's own texts come first, so that a message names their characters. */
  for (int built_in = FALSE; built_in <= TRUE; built_in++) {
    for (guint i = 0; i < showings->len && !g_cancellable_is_cancelled(cancellable); i++) {
      const RpShowing *showing = &g_array_index(showings, RpShowing, i);

      if (showing->phrase != RP_NONE && !is_repeated(&proof, showing) &&
          (rp_build_get_phrase_path(proof.build, showing->phrase) == NULL) == built_in) {
        find_gaps(&proof, showing);
        try_fit(&proof, showing);
      }
    }
  }
  for (guint i = 0; i < rp_node_get_length(fonts); i++) {
    const GString *gap = g_hash_table_lookup(gaps, rp_node_get_key(fonts, i));

    if (gap != NULL)
      report_gap(&proof, rp_node_get_key(fonts, i), gap->str);
  }
}

void
rp_proofs_find_problems(const RpCatalog *catalog, RpArtLibrary *art, GPtrArray *problems,
                        GCancellable *cancellable)
{
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  g_autoptr(GPtrArray) found = rp_problems_new();
  g_autoptr(GHashTable) rooms = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Proof proof = {
    catalog->build, rp_build_get_program(catalog->build), art, found, .list = list, .rooms = rooms,
    .tried = tried
  };

  for (; proof.language < proof.program->counts[RP_TABLE_LANGUAGE]; proof.language++)
    prove(proof, cancellable);
  /* A text may show in several elements that are alike. */
  rp_problems_merge(problems, found);
}
