/* Puts the frames of an export with Split Layers together again. */
#include <glib/gi18n.h>
#include <string.h>

#include "art/aseprite/export.h"
#include "art/atlas-json.h"
#include "art/layering.h"
#include "art/names.h"

/* With more layers than this, only Aseprite's own way to name one is looked for. */
#define MAX_SOUGHT_LAYERS 256
/* That way is "TITLE (LAYER) #TAG FRAME.aseprite". A bare number there marks a copy of a file. */
#define LAYER_PATTERN " (\\((?!\\d+\\))(?:[^()]++|(?1))*+\\))(?=( #.*| \\d+)?\\.ase(prite)?$)"

/* A stretch of a frame's name. */
typedef struct {
  int start, end;
} Span;

typedef struct {
  RpSheet *sheet;
  GRegex *pattern;
  GHashTable *layers; /* the records of meta, by name */
  GPtrArray *sought;  /* the names of those that no tag shares */
} Search;

static void
search_clear(Search *search)
{
  g_regex_unref(search->pattern);
  g_hash_table_unref(search->layers);
  g_ptr_array_unref(search->sought);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static void
clear_shot(gpointer data)
{
  RpAsepriteShot *shot = data;

  g_free(shot->name);
  g_clear_pointer(&shot->parts, g_array_unref);
}

static GArray *
new_shots(void)
{
  GArray *shots = g_array_new(FALSE, FALSE, sizeof(RpAsepriteShot));

  g_array_set_clear_func(shots, clear_shot);
  return shots;
}

/* The name that frame @index was exported with, less the number that tells it from a namesake. */
static char *
dup_exported_name(const RpSheet *sheet, int index)
{
  const char *name = rp_sheet_get_frame(sheet, index)->name;
  g_autofree char *ending = g_strdup_printf(" #%d", index);
  g_autofree char *bare =
      g_str_has_suffix(name, ending) ? g_strndup(name, strlen(name) - strlen(ending)) : NULL;

  return g_strdup(bare != NULL && rp_sheet_find_frame(sheet, bare) >= 0 ? bare : name);
}

static void
list_layers(Search *search, RpNode *layers, const GArray *tags)
{
  guint count = rp_node_get_length(layers);

  for (guint i = 0; i < count; i++) {
    RpNode *layer = rp_node_get_nth(layers, i);
    const char *name = rp_atlas_get_text(layer, "name");
    gboolean is_sought = count <= MAX_SOUGHT_LAYERS && *name != '\0';

    for (guint j = 0; is_sought && j < tags->len; j++)
      is_sought = !g_str_equal(g_array_index(tags, RpAsepriteTag, j).name, name);
    g_hash_table_insert(search->layers, (gpointer)name, layer);
    if (is_sought)
      g_ptr_array_add(search->sought, (gpointer)name);
  }
}

/* The last word or words of @name that are the name of a layer. */
static Span
find_bare_layer(const Search *search, const char *name)
{
  Span best = { 0 };

  for (guint i = 0; i < search->sought->len; i++) {
    const char *at = g_strrstr(name, search->sought->pdata[i]);
    const char *end = at != NULL ? at + strlen(search->sought->pdata[i]) : NULL;

    if (at == NULL || (at > name && g_ascii_isalnum(at[-1])) || g_ascii_isalpha(*end) ||
        (g_ascii_isdigit(*end) && g_ascii_isdigit(end[-1])))
      continue;
    if (end - name > best.end || (end - name == best.end && at - name < best.start))
      best = (Span){ (int)(at - name), (int)(end - name) };
  }
  return best;
}

/* Takes the layer out of @name and returns it interned, or returns NULL if it has none. */
static const char *
take_layer(const Search *search, char *name)
{
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *layer = NULL;
  Span span;

  if (g_regex_match(search->pattern, name, 0, &match)) {
    g_match_info_fetch_pos(match, 0, &span.start, &span.end);
    layer = g_strndup(name + span.start + strlen(" ("), span.end - span.start - strlen(" ()"));
  } else {
    span = find_bare_layer(search, name);
    layer = g_strndup(name + span.start, span.end - span.start);
  }
  if (*layer == '\0' ||
      (g_hash_table_size(search->layers) > 0 && !g_hash_table_contains(search->layers, layer)))
    return NULL;
  memmove(name + span.start, name + span.end, strlen(name + span.end) + 1);
  return g_intern_string(layer);
}

/* Whether @part can be another layer of @shot. */
static gboolean
belongs(const RpSheet *sheet, const RpAsepriteShot *shot, RpAsepritePart part)
{
  RpAsepritePart last = g_array_index(shot->parts, RpAsepritePart, shot->parts->len - 1);
  const RpSheetFrame *a = rp_sheet_get_frame(sheet, last.frame);
  const RpSheetFrame *b = rp_sheet_get_frame(sheet, part.frame);

  return last.layer != part.layer && a->ms == b->ms && a->cut.size.x == b->cut.size.x &&
         a->cut.size.y == b->cut.size.y;
}

/* The shots that the frames are parts of, or NULL if they are whole. */
static GArray *
gather_parts(const Search *search)
{
  g_autoptr(GArray) shots = new_shots();
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);

  for (int i = 0; i < (int)search->sheet->frames->len; i++) {
    g_autofree char *name = dup_exported_name(search->sheet, i);
    RpAsepritePart part = { take_layer(search, name), i };
    guint position = GPOINTER_TO_UINT(g_hash_table_lookup(by_name, name));

    if (part.layer == NULL ||
        (position > 0 &&
         !belongs(search->sheet, &g_array_index(shots, RpAsepriteShot, position - 1), part)))
      return NULL;
    if (position == 0) {
      RpAsepriteShot shot = { g_steal_pointer(&name),
                              .parts = g_array_new(FALSE, FALSE, sizeof part) };

      position = g_array_append_val(shots, shot)->len;
      g_hash_table_insert(by_name, shot.name, GUINT_TO_POINTER(position));
    }
    g_array_append_val(g_array_index(shots, RpAsepriteShot, position - 1).parts, part);
  }
  return shots->len < search->sheet->frames->len ? g_steal_pointer(&shots) : NULL;
}

static int
compare_shots(gconstpointer a, gconstpointer b)
{
  const RpAsepriteShot *first = a;
  const RpAsepriteShot *second = b;

  return first->frame != second->frame ? first->frame - second->frame
                                       : first->number - second->number;
}

/* Where the lowest layer is empty, a shot may first appear after later ones. */
static void
sort_shots(GArray *shots)
{
  g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < shots->len; i++) {
    RpAsepriteShot *shot = &g_array_index(shots, RpAsepriteShot, i);
    char *stem = rp_name_split_number(shot->name, &shot->number);
    gpointer first = GUINT_TO_POINTER(i);

    g_hash_table_lookup_extended(stems, stem, NULL, &first);
    g_hash_table_insert(stems, stem, first);
    shot->frame = GPOINTER_TO_INT(first);
    shot->number = MAX(shot->number, 0);
  }
  g_array_sort(shots, compare_shots);
}

/* The export has the layer's opacity in its pixels already. */
static void
lay_part(const Search *search, RpAsepritePart part, GdkPixbuf *canvas)
{
  RpNode *layer = g_hash_table_lookup(search->layers, part.layer);
  RpLayerMode mode = rp_layer_mode_find(rp_atlas_get_text(layer, "blendMode"));
  const RpCut *cut = &rp_sheet_get_frame(search->sheet, part.frame)->cut;
  RpRect area = rp_cut_get_upright_area(cut);
  g_autoptr(RpStill) still = rp_still_new(search->sheet->pages->pdata[cut->page], cut, NULL);
  g_autoptr(GdkPixbuf) pixels =
      area.width > 0 && area.height > 0 ? rp_still_get_area(still, area) : NULL;

  if (pixels != NULL)
    rp_layer_blend(canvas, pixels, cut->offset, MAX(mode, RP_LAYER_NORMAL), 255);
}

static gboolean
join_parts(const Search *search, RpAsepriteShot *shot, GError **error)
{
  RpSheet *sheet = search->sheet;
  RpSheetFrame frame =
      *rp_sheet_get_frame(sheet, g_array_index(shot->parts, RpAsepritePart, 0).frame);
  RpPoint size = frame.cut.size;
  g_autoptr(GdkPixbuf) canvas = rp_image_new_blank(size.x, size.y);

  for (guint i = 0; i < shot->parts->len; i++)
    lay_part(search, g_array_index(shot->parts, RpAsepritePart, i), canvas);
  frame.name = shot->name;
  frame.cut = (RpCut){ (int)sheet->pages->len, { 0, 0, size.x, size.y } };
  shot->frame = (int)sheet->frames->len;
  return rp_sheet_add_page(sheet, canvas, error) && rp_sheet_add_frame(sheet, frame, error);
}

static void
note_z_indices(RpSheet *sheet, RpNode *layers)
{
  for (guint i = 0; i < rp_node_get_length(layers); i++) {
    RpNode *cels = rp_node_get(rp_node_get_nth(layers, i), "cels");

    for (guint j = 0; j < rp_node_get_length(cels); j++) {
      if (rp_atlas_get_int(rp_node_get_nth(cels, j), "zIndex") != 0)
        rp_sheet_add_note(sheet, _("Its split layers are put together without their cels’ "
                                   "z-index. Use the .aseprite file instead."));
    }
  }
}

static GArray *
list_whole_frames(const RpSheet *sheet)
{
  GArray *shots = new_shots();

  for (int i = 0; i < (int)sheet->frames->len; i++)
    g_array_append_vals(shots, &(RpAsepriteShot){ dup_exported_name(sheet, i), i }, 1);
  return shots;
}

GArray *
rp_aseprite_find_shots(RpSheet *sheet, RpNode *meta, const GArray *tags, GError **error)
{
  g_auto(Search) search = { sheet, g_regex_new(LAYER_PATTERN, 0, 0, NULL),
                            g_hash_table_new(g_str_hash, g_str_equal), g_ptr_array_new() };
  g_autoptr(GArray) shots = NULL;

  list_layers(&search, rp_node_get(meta, "layers"), tags);
  shots = gather_parts(&search);
  if (shots == NULL)
    return list_whole_frames(sheet);
  sort_shots(shots);
  note_z_indices(sheet, rp_node_get(meta, "layers"));
  for (guint i = 0; i < shots->len; i++) {
    if (!join_parts(&search, &g_array_index(shots, RpAsepriteShot, i), error))
      return NULL;
  }
  return g_steal_pointer(&shots);
}
