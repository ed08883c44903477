/* The fields of sprites, their clips and their frames. */
#include "model/fields/clip-timing.h"
#include "model/fields/step-choices.h"

#define IN_SHEET_PIXELS(low) .unit = N_("px"), RANGE(low, 16384)

/* How an image is cut into cells. A clip and the import that made it say this in the same words. */
#define GRID_FIELDS                                                                              \
  ROW("cell", RP_KIND_POINT, N_("Cell size"),                                                    \
      N_("The size of one cell of a sheet; the image is a strip unless set."), .optional = TRUE, \
      .advanced = TRUE, .fallback_point = { 32, 32 }, IN_SHEET_PIXELS(1)),                       \
      ROW("margin", RP_KIND_POINT, N_("Margin"),                                                 \
          N_("The space before the first column and row of cells."), .advanced = TRUE,           \
          IN_SHEET_PIXELS(0)),                                                                   \
      ROW("spacing", RP_KIND_POINT, N_("Spacing"),                                               \
          N_("The space between columns and between rows of cells."), .advanced = TRUE,          \
          IN_SHEET_PIXELS(0)),                                                                   \
      ROW("key", RP_KIND_COLOR, N_("Color key"),                                                 \
          N_("The color that stands for transparency, in art that has none."), .optional = TRUE, \
          .advanced = TRUE, .fallback_text = "#ff00ff")

const RpType rp_frame_type = {
  "frame",
  N_("Frame"),
  N_("One picture of a clip."),
  .one_line = TRUE,
  FIELDS({ "cell", RP_KIND_INT, N_("Cell"), N_("Which cell of the image, counted from 0."),
           RANGE(0, 1000000) },
         { "name", RP_KIND_TEXT, N_("Name"), N_("Which frame of the atlas."), .optional = TRUE },
         { "image", RP_KIND_FILE, N_("Image"), N_("The frame’s own file, in place of the clip’s."),
           .optional = TRUE, .refers = RP_NAMES_IMAGE },
         { "ms", RP_KIND_INT, N_("Time"), N_("How long it shows; by the clip’s rate unless set."),
           .optional = TRUE, RANGE(0, RP_FRAME_MAX_MS), IN_MILLISECONDS },
         { "pivot", RP_KIND_POINT, N_("Pivot"),
           N_("The frame’s own pivot, in place of the clip’s."), .optional = TRUE, .advanced = TRUE,
           IN_PIXELS },
         { "points", RP_KIND_POINT, N_("Points"),
           N_("Where the clip’s named points are from this frame on."), .shape = RP_SHAPE_MAP,
           .keys = RP_NAMES_POINT, .advanced = TRUE, IN_PIXELS, .since = 2 }),
};

const RpType rp_clip_type = {
  "clip",
  N_("Clip"),
  N_("One animation of a sprite."),
  .one_line = TRUE,
  FIELDS(
      { "image", RP_KIND_FILE, N_("Image"),
        N_("The strip, sheet, GIF or atlas that holds the frames, or a skeleton."),
        .optional = TRUE, .refers = RP_NAMES_IMAGE },
      { "animation", RP_KIND_TEXT, N_("Animation"),
        N_("Which animation of a skeleton it plays, spread over its frames."), .optional = TRUE,
        .advanced = TRUE, .since = 2 },
      { "armature", RP_KIND_TEXT, N_("Armature"), N_("Which skeleton, in a file that has several."),
        .optional = TRUE, .advanced = TRUE, .since = 2 },
      { "frames", RP_KIND_INT, N_("Frames"), N_("How many frames there are, side by side."),
        .fallback = 1, RANGE(1, RP_CLIP_MAX_FRAMES) },
      { "fps", RP_KIND_NUMBER, N_("Rate"), N_("Frames a second."), .fallback = 12,
        RANGE(0.01, 1000), .unit = N_("fps") },
      { "loop", RP_KIND_BOOL, N_("Loop"), N_("Start again after the last frame.") },
      { "pingpong", RP_KIND_BOOL, N_("Ping-pong"), N_("Play forward, then back.") },
      { "repeats", RP_KIND_INT, N_("Repeats"),
        N_("How many times it plays, unless it loops. Each way of a ping-pong counts as one."),
        .optional = TRUE, .advanced = TRUE, .fallback = 2, RANGE(1, RP_CLIP_MAX_REPEATS),
        .since = 2 },
      { "pivot", RP_KIND_POINT, N_("Pivot"),
        N_("The point that lies on the actor’s position, from the frame’s top left; its bottom "
           "center unless set. In a skeleton it is measured from the origin."),
        .optional = TRUE, IN_PIXELS },
      { "markers", RP_KIND_INT, N_("Markers"),
        N_("Named frames, counted from 0, that steps can wait for, such as “hit”."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_MARKER, RANGE(0, RP_CLIP_MAX_FRAMES) },
      { "points", RP_KIND_POINT, N_("Points"),
        N_("Named places that effects hang on, such as a weapon’s tip, from the pivot."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_POINT, .advanced = TRUE, IN_PIXELS, .since = 2 },
      { "vertical", RP_KIND_BOOL, N_("Vertical"),
        N_("The frames run down the image, not across it."), .advanced = TRUE },
      GRID_FIELDS,
      { "first", RP_KIND_INT, N_("First cell"), N_("The cell of the first frame, counted from 0."),
        .advanced = TRUE, RANGE(0, 1000000) },
      { "directions", RP_KIND_INT, N_("Directions"),
        N_("For each keypad direction, how many cells further on its frames lie."),
        .shape = RP_SHAPE_SORTED_MAP, .advanced = TRUE, RANGE(0, 1000000) },
      { "sequence", RP_KIND_RECORD, N_("Sequence"),
        N_("The frames one by one, when they are not simply the cells in order."),
        LIST_OF(rp_frame_type), .advanced = TRUE }),
};

const RpType rp_source_type = {
  "source",
  N_("Source"),
  N_("The art that a sprite was imported from, and how it was cut."),
  .one_line = TRUE,
  FIELDS(
      { "files", RP_KIND_FILE, N_("Files"), N_("The files or folders that were imported."),
        .shape = RP_SHAPE_ONE_OR_LIST },
      { "as", RP_KIND_CHOICE, N_("Imported as"), N_("What the art is."),
        .fallback_text = "character",
        CHOICES({ "character", N_("Character") }, { "effect", N_("Effect") },
                { "backdrop", N_("Backdrop") }, { "icon", N_("Icon") }, { "font", N_("Font") },
                { "emitter", N_("Emitter") }),
        .since = 2 },
      { "blend", RP_KIND_CHOICE, N_("Blend"),
        N_("The blend that a step starts with when it is made for this effect."),
        .fallback_text = "normal", .choices = blend_choices, .since = 2 },
      { "layout", RP_KIND_CHOICE, N_("Layout"), N_("How plain images are arranged."),
        .fallback_text = "auto",
        CHOICES(
            { "auto", N_("Strips and numbered frames") }, { "strips", N_("A clip for each image") },
            { "frames", N_("A frame for each image") }, { "rows", N_("A clip for each row") },
            { "columns", N_("A clip for each column") },
            { "direction-rows", N_("A direction for each row") },
            { "direction-columns", N_("A direction for each column") },
            { "rpg-mv", N_("RPG Maker VX, MV or MZ") },
            { "rpg-single", N_("RPG Maker single ($)") },
            { "rpg-eight", N_("RPG Maker, eight directions") }, { "rpg-xp", N_("RPG Maker XP") },
            { "rpg-2000", N_("RPG Maker 2000") },
            { "rpg-battler", N_("RPG Maker side-view battler") },
            { "lpc", N_("Liberated Pixel Cup (LPC)") }, { "custom", N_("Cells chosen by hand") }) },
      GRID_FIELDS,
      { "order", RP_KIND_TEXT, N_("Direction order"),
        N_("The keypad direction of each row or column, such as 2468 for down, left, right and "
           "up."),
        .optional = TRUE },
      { "character", RP_KIND_INT, N_("Character"),
        N_("Which of the characters on the sheet, counted from 1."), .fallback = 1, RANGE(1, 8) },
      { "armature", RP_KIND_TEXT, N_("Armature"),
        N_("Which skeleton, in a file that has several; the largest unless set."), .optional = TRUE,
        .since = 2 },
      { "known", RP_KIND_TEXT, N_("Known clips"),
        N_("The clips that the art gave when it was last imported. Those deleted since then stay "
           "out when it is imported again."),
        .shape = RP_SHAPE_LIST },
      { "timelines", RP_KIND_TEXT, N_("Timelines"),
        N_("Fingerprints of the frames, tags and times that the art had then. When it has others, "
           "the editor imports it again."),
        .shape = RP_SHAPE_LIST, .since = 2 }),
};

const RpType rp_sprite_type = {
  "sprite",
  N_("Sprite"),
  N_("The named clips of a character, an effect or an icon."),
  FIELDS(IN_FOLDER,
         { "faces", RP_KIND_CHOICE, N_("Art faces"),
           N_("Which way the art looks. It is mirrored to look the other way."),
           .fallback_text = "right", CHOICES({ "right", N_("Right") }, { "left", N_("Left") }) },
         { "scale", RP_KIND_INT, N_("Scale"), N_("How large the art is drawn."), .fallback = 100,
           IN_PERCENT(1, 3200) },
         { "fade", RP_KIND_INT, N_("Cross-fade"),
           N_("How long a skeleton takes to get from one clip into the next."), .fallback = 120,
           .advanced = TRUE, RANGE(0, 10000), IN_MILLISECONDS, .since = 2 },
         { "aliases", RP_KIND_REFERENCE, N_("Aliases"),
           N_("The artist’s clip for each name that moves use."), .shape = RP_SHAPE_MAP,
           .refers = RP_NAMES_CLIP, .keys = RP_NAMES_CLIP },
         { "clips", RP_KIND_RECORD, N_("Clips"), N_("The animations."),
           MAP_OF(rp_clip_type, RP_NAMES_CLIP) },
         { "source", RP_KIND_RECORD, N_("Source"),
           N_("Where the art came from, for importing it again."), .optional = TRUE,
           .advanced = TRUE, .type = &rp_source_type }),
};
