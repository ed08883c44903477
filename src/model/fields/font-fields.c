/* The fields of fonts and of translations. */
#include "model/fields/field-rows.h"

const RpType rp_font_type = {
  "font",
  N_("Font"),
  N_("The letters of a text, and how they are painted."),
  .one_line = TRUE,
  FIELDS(
      IN_FOLDER,
      { "file", RP_KIND_FILE, N_("File"),
        N_("A TrueType or OpenType file, a BMFont file, or an image of a strip of digits. Without "
           "one, the system’s bold sans-serif is used."),
        .optional = TRUE, .refers = RP_NAMES_FONT_FILE, .since = 2 },
      { "strip", RP_KIND_TEXT, N_("Characters of a strip"),
        N_("What an image shows, from left to right."), .fallback_text = "0123456789",
        .advanced = TRUE, .since = 2 },
      { "size", RP_KIND_INT, N_("Size"),
        N_("Where the skin gives none. Unless set, a bitmap font has its own size, and any other "
           "has 24."),
        .optional = TRUE, RANGE(4, 512), .unit = N_("px"), .since = 2 },
      { "color", RP_KIND_COLOR, N_("Color"),
        N_("The color of the letters. Leave it white for the skin to color them."),
        .fallback_text = "#ffffff", .since = 2 },
      { "gradient", RP_KIND_COLOR, N_("Gradient"),
        N_("The color that the letters fade to at their feet."), .optional = TRUE, .since = 2 },
      { "outline", RP_KIND_INT, N_("Outline"),
        N_("The width of a line around the letters, where the skin gives none."), RANGE(0, 32),
        .unit = N_("px"), .since = 2 },
      { "outline_color", RP_KIND_COLOR, N_("Outline color"), N_("The color of that line."),
        .fallback_text = "#171923", .since = 2 },
      { "fallback", RP_KIND_REFERENCE, N_("Fallback"),
        N_("The font for the characters that this one lacks. The system’s fonts come last."),
        .optional = TRUE, .refers = RP_NAMES_FONT, .since = 2 },
      { "extra", RP_KIND_TEXT, N_("More characters"),
        N_("What an export carries beside the project’s texts and ASCII, for names that first "
           "appear in the game."),
        .optional = TRUE, .advanced = TRUE, .since = 2 },
      { "pixelated", RP_KIND_BOOL, N_("Pixelated"),
        N_("Without a file, draw the system’s letters in hard-edged pixels."), .advanced = TRUE,
        .since = 2 }),
};

const RpType rp_translation_type = {
  "translation",
  N_("Translation"),
  N_("The project’s texts in one language. Its name is the language’s tag, such as zh-CN."),
  FIELDS(IN_FOLDER,
         { "fonts", RP_KIND_REFERENCE, N_("Fonts"),
           N_("For a font, the one that takes its place in this language."), .shape = RP_SHAPE_MAP,
           .keys = RP_NAMES_FONT, .refers = RP_NAMES_FONT, .since = 2 },
         { "texts", RP_KIND_TEXT, N_("Texts"), N_("For a text of the project, its translation."),
           .shape = RP_SHAPE_SORTED_MAP, .keys = RP_NAMES_TEXT, .since = 2 }),
};
