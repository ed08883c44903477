#include "model/document/fonts.h"

#include "model/document/built-ins.h"

RpNode *
rp_font_find(RpNode *root, const char *name)
{
  RpNode *built_ins = rp_built_ins_get(RP_NAMES_FONT);
  RpNode *font = rp_node_get(rp_node_get(root, "fonts"), name);

  font = font != NULL ? font : rp_node_get(built_ins, name);
  return font != NULL ? font : rp_node_get(built_ins, "sans");
}

gboolean
rp_font_file_has_outlines(const char *path)
{
  static const char *const suffixes[] = { ".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2" };
  const char *dot = strrchr(path, '.');

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS(suffixes); i++) {
    if (g_ascii_strcasecmp(dot, suffixes[i]) == 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
rp_font_is_bitmap(RpNode *font)
{
  const char *file = rp_node_get_text(font, "file");

  return file != NULL && !rp_font_file_has_outlines(file);
}
