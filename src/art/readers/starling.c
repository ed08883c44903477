/* Reads the XML of Starling and Sparrow, as Adobe Animate also writes it. */
#include "art/names.h"
#include "art/readers/atlas-xml.h"
#include "art/sheet-formats.h"

static int
get_int(const xmlNode *node, const char *name)
{
  const char *text = rp_xml_get_attribute(node, name);

  return text != NULL ? rp_sheet_round(g_ascii_strtod(text, NULL)) : 0;
}

static gboolean
continues_action(const char *name, const char *previous)
{
  g_autofree char *stem = rp_name_split_number(name, NULL);
  g_autofree char *previous_stem = rp_name_split_number(previous, NULL);

  return g_str_equal(stem, previous_stem);
}

/* @frame holds the one before, because Animate gives a pivot on an action's first frame only. */
static void
read_frame(const xmlNode *node, RpSheetFrame *frame)
{
  const char *name = rp_xml_get_attribute(node, "name");

  if (name == NULL)
    name = "";
  if (rp_xml_get_attribute(node, "pivotX") != NULL) {
    frame->has_pivot = TRUE;
    frame->pivot = (RpPoint){ get_int(node, "pivotX"), get_int(node, "pivotY") };
  } else if (frame->has_pivot) {
    frame->has_pivot = continues_action(name, frame->name);
  }
  frame->name = name;
  frame->cut = (RpCut){
    .area = { get_int(node, "x"), get_int(node, "y"), get_int(node, "width"),
              get_int(node, "height") },
    .rotated = g_strcmp0(rp_xml_get_attribute(node, "rotated"), "true") == 0,
    .offset = { -get_int(node, "frameX"), -get_int(node, "frameY") },
    .size = { get_int(node, "frameWidth"), get_int(node, "frameHeight") },
  };
}

gboolean
rp_sheet_read_starling(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(xmlDoc) document = rp_xml_load(sheet, file, "TextureAtlas", error);
  xmlNode *atlas = xmlDocGetRootElement(document);
  RpSheetFrame frame = { 0 };

  if (atlas == NULL ||
      !rp_sheet_load_page(sheet, file, rp_xml_get_attribute(atlas, "imagePath"), error))
    return FALSE;
  for (xmlNode *node = xmlFirstElementChild(atlas); node != NULL;
       node = xmlNextElementSibling(node)) {
    if (!rp_xml_is(node, "SubTexture"))
      continue;
    read_frame(node, &frame);
    if (!rp_sheet_add_frame(sheet, frame, error))
      return FALSE;
  }
  return TRUE;
}
