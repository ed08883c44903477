/* The fields of a skin, and of its elements. */
#include "model/fields/field-rows.h"
#include "runtime/program/format.h"

#define FIELD(...) ROW(__VA_ARGS__, .since = 2)
#define IN_STAGE_PIXELS(low) .unit = N_("px"), RANGE(low, RP_MAX_SIDE)

/* These are in the order of the runtime's enums. */

static const RpChoice hosts[] = {
  { "screen", N_("The Screen") },
  { "side", N_("Each Side") },
  { "actor", N_("Each Actor") },
  { "command", N_("A Running Command") },
  { "combo", N_("A Combo") },
  { "damage", N_("Damage") },
  { "heal", N_("Healing") },
  { "miss", N_("A Miss") },
  { "popup", N_("A Popup") },
  { "banner", N_("A Banner") },
  { "dialogue", N_("Dialogue") },
  { "result", N_("The Result") },
  { "shadow", N_("A Shadow") },
  { "stand-in", N_("An Actor Without Art") },
  { "band", N_("A Cut-In’s Band") },
  { "title", N_("A Cut-In’s Title") },
  { 0 },
};

static const RpChoice anchors[] = {
  { "top-left", N_("Top Left") },
  { "top", N_("Top") },
  { "top-right", N_("Top Right") },
  { "left", N_("Left") },
  { "center", N_("Center") },
  { "right", N_("Right") },
  { "bottom-left", N_("Bottom Left") },
  { "bottom", N_("Bottom") },
  { "bottom-right", N_("Bottom Right") },
  { 0 },
};

static const RpChoice headings[] = {
  { "right", N_("To the Right") },
  { "left", N_("To the Left") },
  { "down", N_("Downward") },
  { "up", N_("Upward") },
  { 0 },
};

static const RpChoice shapes[] = {
  { "box", N_("Box") },
  { "rounded", N_("Rounded Box") },
  { "gloss", N_("Glossy Fill") },
  { "frame", N_("Bar Frame") },
  { "pill", N_("Pill") },
  { "badge", N_("Badge") },
  { "window", N_("Pixel Window") },
  { "tile", N_("Pixel Tile") },
  { "pointer", N_("Pixel Pointer") },
  { "card", N_("Card") },
  { "rim", N_("Card Rim") },
  { "disc", N_("Disc") },
  { "ring", N_("Ring") },
  { "diamond", N_("Diamond") },
  { "arrow", N_("Arrow") },
  { "star", N_("Star") },
  { "rays", N_("Rays") },
  { "burst", N_("Starburst") },
  { "ribbon", N_("Ribbon") },
  { "fade", N_("Fading Strip") },
  { "shadow", N_("Shadow") },
  { "band", N_("Band") },
  { 0 },
};

#define KIND \
  FIELD("kind", RP_KIND_TEXT, N_("Element"), N_("What kind of element it is."), .required = TRUE)

#define PURPOSE                                                                                   \
  KIND,                                                                                           \
      FIELD("name", RP_KIND_TEXT, N_("Name"), N_("What the list of elements calls it."),          \
            .optional = TRUE),                                                                    \
      FIELD("on", RP_KIND_CHOICE, N_("Hangs on"),                                                 \
            N_("What it shows with, unless another holds it."), .fallback_text = "screen",        \
            .choices = hosts),                                                                    \
      FIELD("when", RP_KIND_EXPRESSION, N_("Condition"),                                          \
            N_("It is hidden while this is 0. A number, banner or result takes the last element " \
               "that holds."),                                                                    \
            .optional = TRUE)

#define ART(usual)                                                                             \
  FIELD("shape", RP_KIND_CHOICE, N_("Shape"), N_("What shows without a sprite."),              \
        .fallback_text = (usual), .choices = shapes),                                          \
      FIELD("sprite", RP_KIND_REFERENCE, N_("Sprite"), N_("The art to show. Its clip loops."), \
            .optional = TRUE, .refers = RP_NAMES_SPRITE),                                      \
      FIELD("clip", RP_KIND_NAME, N_("Clip"),                                                  \
            N_("Which clip of that sprite; its first unless set."), .optional = TRUE,          \
            .refers = RP_NAMES_CLIP)

#define CORNER                                                                                 \
  FIELD("corner", RP_KIND_POINT, N_("Corners"),                                                \
        N_("How much of each corner of the art keeps its size as the rest stretches; a third " \
           "unless set."),                                                                     \
        .optional = TRUE, .advanced = TRUE, IN_STAGE_PIXELS(0))

#define COLORS                                                                                \
  FIELD("color", RP_KIND_COLOR, N_("Color"), N_("Multiplies its colors. White leaves them."), \
        .fallback_text = "#ffffff"),                                                          \
      FIELD("right_color", RP_KIND_COLOR, N_("Color on the right"),                           \
            N_("Takes the place of its color for the right side."), .optional = TRUE,         \
            .advanced = TRUE),                                                                \
      FIELD("own_color", RP_KIND_BOOL, N_("Take the given color"),                            \
            N_("It has the color of the status, popup, banner or cut-in that it shows."),     \
            .advanced = TRUE)

#define PLACE(size_help)                                                                         \
  FIELD("anchor", RP_KIND_CHOICE, N_("Anchor"),                                                  \
        N_("The point of the stage, the actor or the element around it that it keeps to."),      \
        .fallback_text = "center", .choices = anchors),                                          \
      FIELD("pivot", RP_KIND_CHOICE, N_("Pivot"),                                                \
            N_("Its own point that lies there; the same as the anchor unless set."),             \
            .optional = TRUE, .choices = anchors),                                               \
      FIELD("offset", RP_KIND_POINT, N_("Offset"), N_("How far right and down of the anchor."),  \
            IN_STAGE_PIXELS(-RP_MAX_SIDE)),                                                      \
      FIELD("size", RP_KIND_POINT, N_("Size"), size_help, IN_STAGE_PIXELS(-RP_MAX_SIDE)),        \
      FIELD("stretch", RP_KIND_CHOICE, N_("Stretch"),                                            \
            N_("The ways in which it is as large as what it hangs on. Its size is then added."), \
            .fallback_text = "none",                                                             \
            CHOICES({ "none", N_("No") }, { "x", N_("Left and right") },                         \
                    { "y", N_("Up and down") }, { "both", N_("Both ways") })),                   \
      FIELD("limits", RP_KIND_POINT, N_("Width limits"),                                         \
            N_("The least and the most width that stretching gives it."), .optional = TRUE,      \
            .advanced = TRUE, IN_STAGE_PIXELS(0)),                                               \
      FIELD("mirror", RP_KIND_BOOL, N_("Mirror on the right"),                                   \
            N_("For the right side, it is the mirror image. Texts still read forward."),         \
            .advanced = TRUE),                                                                   \
      FIELD("behind", RP_KIND_BOOL, N_("Behind"),                                                \
            N_("It lies under the element that holds it, as a frame does.")),                    \
      FIELD("opacity", RP_KIND_INT, N_("Opacity"), N_("0 is invisible and 100 is solid."),       \
            .fallback = 100, IN_PERCENT(0, 100), .advanced = TRUE),                              \
      FIELD("motion", RP_KIND_RECORD, N_("Motion"), N_("How it moves while it shows."),          \
            .optional = TRUE, .type = &rp_motion_type),                                          \
      FIELD("elements", RP_KIND_RECORD, N_("Elements"),                                          \
            N_("What it holds, from back to front. They are placed within it."),                 \
            LIST_OF(rp_element_type))

#define BOX PLACE(N_("Its width and height. With 0, it has those of its art."))

const RpType rp_motion_type = {
  "motion",
  N_("Motion"),
  N_("How an element moves. On the screen, a side or an actor, it goes round and round."),
  .one_line = TRUE,
  FIELDS(FIELD("ms", RP_KIND_INT, N_("Time"),
               N_("How long the curves take, and how long a number shows. Unless set, it is as "
                  "long as a popup, banner or line of dialogue lasts, or else about a second."),
               .optional = TRUE, RANGE(1, 60000), IN_MILLISECONDS),
         FIELD("x", RP_KIND_CURVE, N_("Right"), N_("Added to its offset."),
               IN_STAGE_PIXELS(-RP_MAX_SIDE)),
         FIELD("y", RP_KIND_CURVE, N_("Down"), N_("Added to its offset."),
               IN_STAGE_PIXELS(-RP_MAX_SIDE)),
         FIELD("scale", RP_KIND_CURVE, N_("Scale"), N_("100 is its usual size."), .fallback = 100,
               IN_PERCENT(0, 3200)),
         FIELD("angle", RP_KIND_CURVE, N_("Angle"), N_("Clockwise, about its pivot."),
               RANGE(-3600, 3600), .unit = "°"),
         FIELD("opacity", RP_KIND_CURVE, N_("Opacity"), N_("0 is invisible and 100 is solid."),
               .fallback = 100, IN_PERCENT(0, 100))),
};

static const RpType picture = {
  "picture",
  N_("Picture"),
  N_("A shape, a clip, an actor’s portrait or a status’s icon."),
  .group = N_("Showing"),
  FIELDS(PURPOSE,
         FIELD("shows", RP_KIND_CHOICE, N_("Shows"),
               N_("A portrait is the actor’s clip called “portrait”, or else is cut from how it "
                  "stands. For a status without an icon, the shape and what it holds show."),
               .fallback_text = "art",
               CHOICES({ "art", N_("Its Shape or Sprite") }, { "portrait", N_("The Portrait") },
                       { "icon", N_("The Status’s Icon") })),
         ART("disc"), COLORS, BOX),
};

static const RpType panel = {
  "panel",
  N_("Panel"),
  N_("A picture in nine slices, whose corners keep their size as it stretches."),
  .group = N_("Showing"),
  FIELDS(PURPOSE, ART("rounded"), CORNER, COLORS, BOX),
};

static const RpType bar = {
  "bar",
  N_("Bar"),
  N_("A panel that is filled as far as a value goes."),
  .group = N_("Showing"),
  FIELDS(PURPOSE,
         FIELD("value", RP_KIND_EXPRESSION, N_("Value"), N_("What it measures; health unless set."),
               .optional = TRUE),
         FIELD("max", RP_KIND_EXPRESSION, N_("Full at"),
               N_("The value that fills it; the most health unless set."), .optional = TRUE),
         ART("gloss"), CORNER, COLORS,
         FIELD("half_color", RP_KIND_COLOR, N_("Color at half"),
               N_("Its color while it is at most half full."), .optional = TRUE),
         FIELD("low_color", RP_KIND_COLOR, N_("Color when low"),
               N_("Its color while it is at most a quarter full."), .optional = TRUE),
         FIELD("trail_color", RP_KIND_COLOR, N_("Trail"),
               N_("What was just lost stays for a moment in this color, and then drains."),
               .optional = TRUE),
         FIELD("direction", RP_KIND_CHOICE, N_("Direction"), N_("The way that it fills."),
               .fallback_text = "right", .choices = headings, .advanced = TRUE),
         BOX),
};

static const RpType text = {
  "text",
  N_("Text"),
  N_("Words and values, in a font."),
  .group = N_("Showing"),
  FIELDS(
      PURPOSE,
      FIELD("text", RP_KIND_TEXT, N_("Text"),
            N_("What it says, with values in braces: {self.hp} or {shown.amount:short}."),
            .optional = TRUE, .shown = TRUE),
      FIELD("shows", RP_KIND_CHOICE, N_("Otherwise shows"),
            N_("Without a text, it shows the words of the popup, banner, dialogue or cut-in, "
               "or a status’s letters; or else who speaks, or a stand-in’s clip."),
            .fallback_text = "words",
            CHOICES({ "words", N_("The Given Words") }, { "speaker", N_("The Speaker") })),
      FIELD("font", RP_KIND_REFERENCE, N_("Font"), N_("The project’s unless set."),
            .optional = TRUE, .refers = RP_NAMES_FONT),
      FIELD("font_size", RP_KIND_INT, N_("Font size"), N_("The font’s own unless set."),
            .optional = TRUE, .unit = N_("px"), RANGE(4, 400)),
      FIELD("outline", RP_KIND_INT, N_("Outline"),
            N_("The width of the line around its letters; the font’s own unless set."),
            .optional = TRUE, .unit = N_("px"), RANGE(0, 20)),
      FIELD("lines", RP_KIND_INT, N_("Most lines"),
            N_("A text that would wrap onto more lines is made smaller."), .fallback = 8,
            RANGE(1, 100), .advanced = TRUE),
      FIELD("align", RP_KIND_CHOICE, N_("Alignment"),
            N_("How its lines are lined up; as its pivot lies unless set."), .optional = TRUE,
            .advanced = TRUE,
            CHOICES({ "left", N_("Left") }, { "center", N_("Center") }, { "right", N_("Right") })),
      COLORS, PLACE(N_("The width at which it wraps; with 0, nearly that of the stage."))),
};

static const RpType list = {
  "list",
  N_("List"),
  N_("Repeats what it holds for each actor or status. Within it, self is that actor."),
  .group = N_("Arranging"),
  FIELDS(PURPOSE,
         FIELD("of", RP_KIND_CHOICE, N_("Lists"), N_("What it has an entry for."),
               .fallback_text = "allies",
               CHOICES({ "statuses", N_("The Actor’s Statuses") }, { "allies", N_("Its Own Side") },
                       { "left", N_("The Left Side") }, { "right", N_("The Right Side") },
                       { "order", N_("The Coming Turns") })),
         FIELD("only", RP_KIND_EXPRESSION, N_("Only"),
               N_("An entry is left out while this is 0, and the rest close up."),
               .optional = TRUE),
         FIELD("limit", RP_KIND_INT, N_("Most entries"), N_("Later ones are left out."),
               .fallback = RP_MAX_ENTRIES, RANGE(1, RP_MAX_ENTRIES)),
         FIELD("direction", RP_KIND_CHOICE, N_("Direction"), N_("The way that the entries run."),
               .fallback_text = "right", .choices = headings),
         FIELD("gap", RP_KIND_INT, N_("Gap"), N_("The room between entries."),
               IN_STAGE_PIXELS(-RP_MAX_SIDE)),
         FIELD("wrap", RP_KIND_INT, N_("Wrap after"),
               N_("So many entries make a row. Rows get longer before they outnumber that."),
               .optional = TRUE, RANGE(1, RP_MAX_ENTRIES)),
         PLACE(N_("The width and height of one entry."))),
};

static const RpType group = {
  "group",
  N_("Group"),
  N_("An unseen box that holds other elements."),
  .group = N_("Arranging"),
  FIELDS(PURPOSE, PLACE(N_("Its width and height."))),
};

const RpType rp_element_type = {
  "element",
  N_("Element"),
  N_("One part of what a skin shows."),
  .variants = (const RpType *const[]){ &picture, &panel, &bar, &text, &list, &group, NULL },
  FIELDS(KIND),
};

const RpType rp_skin_type = {
  "skin",
  N_("Skin"),
  N_("How bars, numbers, banners and everything else around the actors look."),
  FIELDS(IN_FOLDER, FIELD("elements", RP_KIND_RECORD, N_("Elements"),
                          N_("What it shows, from back to front."), LIST_OF(rp_element_type))),
};
