/* Reads the property lists of cocos2d, in formats 0 to 3. */
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "art/readers/atlas-xml.h"
#include "art/readers/polygon.h"
#include "art/sheet-formats.h"
#include "model/io/input.h"

/* A frame in cocos2d's terms. */
typedef struct {
  double rect[4];   /* its size is the upright one */
  double offset[2]; /* from the frame's center to the rectangle's, with y up */
  double corner[2]; /* the same place from the top left, if the file says that too */
  double size[2];
  gboolean rotated;
} Record;

/* Reads a value such as "{{2, 2}, {51, 109}}" into @numbers, which stay as they are without it. */
static void
read_numbers(xmlNode *dict, const char *name, double *numbers, int count)
{
  const char *text = rp_xml_get_text(rp_plist_look_up(dict, name));

  for (int i = 0; i < count && *text != '\0'; i++)
    numbers[i] = g_ascii_strtod(text + strspn(text, "{}, \t\r\n"), (char **)&text);
}

static void
read_format_0(xmlNode *dict, Record *record)
{
  static const char *const rect_keys[] = { "x", "y", "width", "height" };

  for (guint i = 0; i < G_N_ELEMENTS(rect_keys); i++)
    read_numbers(dict, rect_keys[i], &record->rect[i], 1);
  read_numbers(dict, "offsetX", &record->offset[0], 1);
  read_numbers(dict, "offsetY", &record->offset[1], 1);
  read_numbers(dict, "originalWidth", &record->size[0], 1);
  read_numbers(dict, "originalHeight", &record->size[1], 1);
}

static void
read_formats_1_and_2(xmlNode *dict, Record *record)
{
  read_numbers(dict, "frame", record->rect, 4);
  read_numbers(dict, "offset", record->offset, 2);
  read_numbers(dict, "sourceColorRect", record->corner, 2);
  read_numbers(dict, "sourceSize", record->size, 2);
  record->rotated = rp_xml_is(rp_plist_look_up(dict, "rotated"), "true");
}

static void
read_format_3(xmlNode *dict, Record *record)
{
  read_numbers(dict, "textureRect", record->rect, 4);
  read_numbers(dict, "spriteSize", record->rect + 2, 2);
  read_numbers(dict, "spriteOffset", record->offset, 2);
  read_numbers(dict, "spriteSourceSize", record->size, 2);
  record->rotated = rp_xml_is(rp_plist_look_up(dict, "textureRotated"), "true");
}

static void (*const formats[])(xmlNode *dict, Record *record) = {
  read_format_0,
  read_formats_1_and_2,
  read_formats_1_and_2,
  read_format_3,
};

/* A whole offset can leave a rectangle between two pixels. Then the @stated place decides. */
static int
settle(double place, double stated)
{
  return rp_sheet_round(fabs(place - stated) < 1 ? stated : floor(place));
}

static RpCut
make_cut(const Record *record)
{
  const double *rect = record->rect;
  double width = record->size[0] != 0 ? fabs(record->size[0]) : rect[2];
  double height = record->size[1] != 0 ? fabs(record->size[1]) : rect[3];

  return (RpCut){
    .area = { rp_sheet_round(rect[0]), rp_sheet_round(rect[1]),
              rp_sheet_round(rect[record->rotated ? 3 : 2]),
              rp_sheet_round(rect[record->rotated ? 2 : 3]) },
    .rotated = record->rotated,
    .offset = { settle((width - rect[2]) / 2 + record->offset[0], record->corner[0]),
                settle((height - rect[3]) / 2 - record->offset[1], record->corner[1]) },
    .size = { rp_sheet_round(width), rp_sheet_round(height) },
  };
}

/* The numbers in a value such as "3 0 1 2". */
static GArray *
list_numbers(xmlNode *dict, const char *name)
{
  const char *text = rp_xml_get_text(rp_plist_look_up(dict, name));
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));

  for (char *end;; text = end) {
    int number = rp_sheet_round(g_ascii_strtod(text, &end));

    if (end == text)
      return numbers;
    g_array_append_val(numbers, number);
  }
}

static gboolean
read_polygon(RpSheet *sheet, xmlNode *dict, GError **error)
{
  g_autoptr(GArray) places = list_numbers(dict, "verticesUV");
  g_autoptr(GArray) corners = list_numbers(dict, "triangles");

  return rp_sheet_cut_out_polygon(sheet, places, corners, error);
}

static gboolean
read_frame(RpSheet *sheet, xmlNode *key, int format, GError **error)
{
  xmlNode *dict = xmlNextElementSibling(key);
  RpSheetFrame frame = { .name = rp_xml_get_text(key),
                         .has_pivot = rp_plist_look_up(dict, "anchor") != NULL };
  Record record = { 0 };
  double anchor[2] = { 0 };

  formats[format](dict, &record);
  frame.cut = make_cut(&record);
  read_numbers(dict, "anchor", anchor, 2);
  frame.pivot = (RpPoint){ rp_sheet_round(anchor[0] * frame.cut.size.x),
                           rp_sheet_round((1 - anchor[1]) * frame.cut.size.y) };
  return rp_sheet_add_frame(sheet, frame, error) && read_polygon(sheet, dict, error);
}

/* A packer stores like frames once, and lists the others as aliases. They come after all the rest,
 * which so keep their numbers. */
static gboolean
read_aliases(RpSheet *sheet, xmlNode *frames, GError **error)
{
  int index = 0;

  for (xmlNode *key = xmlFirstElementChild(frames); key != NULL; key = rp_plist_next_key(key)) {
    xmlNode *aliases = rp_plist_look_up(xmlNextElementSibling(key), "aliases");
    RpSheetFrame frame = *rp_sheet_get_frame(sheet, index++);

    for (xmlNode *alias = xmlFirstElementChild(aliases); alias != NULL;
         alias = xmlNextElementSibling(alias)) {
      frame.name = rp_xml_get_text(alias);
      if (!rp_sheet_add_frame(sheet, frame, error))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
rp_sheet_read_plist(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(xmlDoc) document = rp_xml_load(sheet, file, "plist", error);
  xmlNode *root = xmlFirstElementChild(xmlDocGetRootElement(document));
  xmlNode *metadata = rp_plist_look_up(root, "metadata");
  xmlNode *frames = rp_plist_look_up(root, "frames");
  guint64 format =
      g_ascii_strtoull(rp_xml_get_text(rp_plist_look_up(metadata, "format")), NULL, 10);

  if (document == NULL)
    return FALSE;
  if (!rp_xml_is(frames, "dict"))
    return rp_sheet_refuse(error);
  if (format >= G_N_ELEMENTS(formats))
    return rp_input_fail(error, _("It is in format %s, and only formats 0 to 3 are known"),
                         rp_xml_get_text(rp_plist_look_up(metadata, "format")));
  if (!rp_sheet_load_packed_page(
          sheet, file, rp_xml_get_text(rp_plist_look_up(metadata, "textureFileName")),
          rp_xml_is(rp_plist_look_up(metadata, "premultiplyAlpha"), "true"), error))
    return FALSE;
  for (xmlNode *key = xmlFirstElementChild(frames); key != NULL; key = rp_plist_next_key(key)) {
    if (!read_frame(sheet, key, (int)format, error))
      return FALSE;
  }
  return read_aliases(sheet, frames, error);
}
