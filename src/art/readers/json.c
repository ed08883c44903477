/* Reads TexturePacker's JSON, as Aseprite, Phaser and Pixi also write it. */
#include <glib/gi18n.h>

#include "art/atlas-json.h"
#include "art/readers/polygon.h"
#include "art/sheet-formats.h"
#include "art/skeleton/formats.h"
#include "model/json/json.h"

#define MAX_PACKS 256

static void
read_pivot(RpNode *record, RpSheetFrame *frame)
{
  RpNode *pivot = rp_node_get(record, rp_node_get(record, "anchor") ? "anchor" : "pivot");

  frame->has_pivot = pivot != NULL;
  frame->pivot.x = rp_sheet_round(rp_atlas_get_number(pivot, "x") * frame->cut.size.x);
  frame->pivot.y = rp_sheet_round(rp_atlas_get_number(pivot, "y") * frame->cut.size.y);
}

/* The numbers in a list of lists, in a row. */
static GArray *
flatten(RpNode *lists)
{
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));

  for (guint i = 0; i < rp_node_get_length(lists); i++) {
    RpNode *list = rp_node_get_nth(lists, i);

    for (guint j = 0; j < rp_node_get_length(list); j++) {
      int number = rp_sheet_round(rp_node_as_number(rp_node_get_nth(list, j)));

      g_array_append_val(numbers, number);
    }
  }
  return numbers;
}

static gboolean
read_polygon(RpSheet *sheet, RpNode *record, GError **error)
{
  g_autoptr(GArray) places = flatten(rp_node_get(record, "verticesUV"));
  g_autoptr(GArray) corners = flatten(rp_node_get(record, "triangles"));

  return rp_sheet_cut_out_polygon(sheet, places, corners, error);
}

static gboolean
read_frame(RpSheet *sheet, int page, const char *name, RpNode *record, GError **error)
{
  RpRect area = rp_atlas_get_rect(record, "frame");
  RpRect trimmed = rp_atlas_get_rect(record, "spriteSourceSize");
  RpRect source = rp_atlas_get_rect(record, "sourceSize");
  gboolean rotated = rp_atlas_get_int(record, "rotated") != 0;
  RpSheetFrame frame = {
    .name = name,
    .cut = { .page = page,
             .area = rotated ? (RpRect){ area.x, area.y, area.height, area.width } : area,
             .rotated = rotated,
             .offset = { trimmed.x, trimmed.y },
             .size = { source.width > 0 ? source.width : area.width,
                       source.height > 0 ? source.height : area.height } },
    .ms = MAX(0, rp_atlas_get_int(record, "duration")),
  };

  if (rp_node_get(record, "frame") == NULL)
    return rp_input_fail(error, _("Frame “%s” has no rectangle"), frame.name);
  read_pivot(record, &frame);
  return rp_sheet_add_frame(sheet, frame, error) && read_polygon(sheet, record, error);
}

static gboolean
is_premultiplied(RpNode *about)
{
  return rp_atlas_get_int(about, "premultiplyAlpha") != 0 ||
         rp_atlas_get_int(about, "premultipliedAlpha") != 0;
}

static void
note_scale(RpSheet *sheet, RpNode *about)
{
  int percent = rp_sheet_round(100 * rp_atlas_get_number(about, "scale"));

  if (percent > 0 && percent != 100)
    rp_sheet_add_note(sheet,
                      _("It was packed at a scale of %d%%, and its frames keep that size. A "
                        "sprite’s scale of %d%% undoes it."),
                      percent, 10000 / percent);
}

/* Frames are a map by name or a list. Either keeps the file's order. @about names their image. */
static gboolean
read_page(RpSheet *sheet, GFile *file, RpNode *about, RpNode *frames, gboolean premultiplied,
          GError **error)
{
  int page = (int)sheet->pages->len;

  if (rp_node_get(rp_node_get_nth(frames, 0), "frame") == NULL)
    return rp_sheet_refuse(error);
  if (!rp_sheet_load_packed_page(sheet, file, rp_atlas_get_text(about, "image"),
                                 premultiplied || is_premultiplied(about), error))
    return FALSE;
  note_scale(sheet, about);
  for (guint i = 0; i < rp_node_get_length(frames); i++) {
    RpNode *record = rp_node_get_nth(frames, i);
    const char *key = rp_node_get_key(frames, i);

    if (!read_frame(sheet, page, key != NULL ? key : rp_atlas_get_text(record, "filename"), record,
                    error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_pages(RpSheet *sheet, GFile *file, RpNode *root, GError **error)
{
  RpNode *textures = rp_node_get(root, "textures");
  RpNode *meta = rp_node_get(root, "meta");

  if (sheet->pages->len == 0 && rp_sheet_is_skeleton(root))
    return rp_sheet_read_skeleton(sheet, file, root, error);
  if (rp_node_get_length(textures) == 0)
    return read_page(sheet, file, meta, rp_node_get(root, "frames"), FALSE, error);
  for (guint i = 0; i < rp_node_get_length(textures); i++) {
    RpNode *texture = rp_node_get_nth(textures, i);

    if (!read_page(sheet, file, texture, rp_node_get(texture, "frames"), is_premultiplied(meta),
                   error))
      return FALSE;
  }
  return TRUE;
}

/* Appends to @files those packs linked from @root that it lacks. They link both ways. */
static void
follow_links(GPtrArray *files, GFile *file, RpNode *root)
{
  RpNode *links = rp_node_get(rp_node_get(root, "meta"), "related_multi_packs");

  for (guint i = 0; i < rp_node_get_length(links) && files->len <= MAX_PACKS; i++) {
    const char *path = rp_node_as_text(rp_node_get_nth(links, i));
    g_autoptr(GFile) linked = rp_sheet_resolve(file, path != NULL ? path : "");

    if (path != NULL &&
        !g_ptr_array_find_with_equal_func(files, linked, (GEqualFunc)g_file_equal, NULL))
      g_ptr_array_add(files, g_steal_pointer(&linked));
  }
}

static RpNode *
read_pack(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GBytes) bytes = rp_sheet_load_description(sheet, file, error);
  g_autoptr(RpNode) root = NULL;

  if (bytes != NULL)
    root = rp_json_read_loosely(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
  return root != NULL && read_pages(sheet, file, root, error) ? g_steal_pointer(&root) : NULL;
}

static gboolean
read_animation(RpSheet *sheet, const char *name, RpNode *names, GError **error)
{
  GArray *frames = rp_sheet_add_tag(sheet, name, FALSE);

  for (guint i = 0; i < rp_node_get_length(names); i++) {
    const char *text = rp_node_as_text(rp_node_get_nth(names, i));
    const char *frame = text != NULL ? text : "";
    int index = rp_sheet_find_frame(sheet, frame);

    if (index < 0)
      return rp_input_fail(error, _("The animation “%s” lists “%s”, which is not a frame"), name,
                           frame);
    g_array_append_val(frames, index);
  }
  return TRUE;
}

/* Pixi's animations may name frames of any pack, and each pack may repeat them. */
static gboolean
read_animations(RpSheet *sheet, const GPtrArray *roots, GError **error)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < roots->len; i++) {
    RpNode *animations = rp_node_get(roots->pdata[i], "animations");

    for (guint j = 0; rp_node_get_key(animations, j) != NULL; j++) {
      RpNode *frames = rp_node_get_nth(animations, j);
      gboolean is_new = g_hash_table_add(seen, rp_json_format_line(frames)) || i == 0;

      if (is_new && !read_animation(sheet, rp_node_get_key(animations, j), frames, error))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
rp_sheet_read_json(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GPtrArray) roots = g_ptr_array_new_with_free_func((GDestroyNotify)rp_node_unref);

  g_ptr_array_add(files, g_object_ref(file));
  for (guint i = 0; i < files->len; i++) {
    RpNode *root = read_pack(sheet, files->pdata[i], error);

    if (root == NULL) {
      if (i > 0)
        rp_input_prefix_error(error, files->pdata[i]);
      return FALSE;
    }
    g_ptr_array_add(roots, root);
    follow_links(files, files->pdata[i], root);
    if (files->len > MAX_PACKS)
      return rp_input_fail(error, _("It links more than the limit of %d packs"), MAX_PACKS);
  }
  if (sheet->kind == RP_SHEET_SKELETON)
    return TRUE;
  return read_animations(sheet, roots, error) &&
         rp_atlas_read_aseprite(sheet, rp_node_get(roots->pdata[0], "meta"), error);
}
