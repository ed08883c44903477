/* The fields of arenas and their grids. */
#include "model/fields/field-rows.h"

const RpType rp_grid_type = {
  "grid",
  N_("Grid"),
  N_("The cells that actors walk on."),
  FIELDS(
      { "cell", RP_KIND_INT, N_("Cell size"), N_("The side of one cell."), .fallback = 32,
        RANGE(4, 512), .unit = N_("px") },
      { "wrap", RP_KIND_CHOICE, N_("Loops"),
        N_("The axes on which leaving one edge enters the opposite one."), .fallback_text = "none",
        CHOICES({ "none", N_("No") }, { "x", N_("Left and right") }, { "y", N_("Up and down") },
                { "both", N_("Both ways") }) },
      { "diagonals", RP_KIND_CHOICE, N_("Diagonal steps"),
        N_("What a diagonal step needs of the two cells beside its way."), .fallback_text = "loose",
        CHOICES({ "loose", N_("One side free") }, { "strict", N_("Both sides free") },
                { "none", N_("Never: four directions") }) },
      { "rows", RP_KIND_TEXT, N_("Rows"),
        N_("A character for each cell: “.” free, “#” blocked, “*” bush, “!” blocked with a touch "
           "trigger."),
        .shape = RP_SHAPE_LIST },
      { "triggers", RP_KIND_POINT, N_("Named cells"),
        N_("The column and row of each cell that has a name when it is touched or examined."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_TRIGGER, RANGE(0, 1023) }),
};

const RpType rp_arena_type = {
  "arena",
  N_("Arena"),
  N_("A place where battles happen."),
  FIELDS(IN_FOLDER,
         { "background", RP_KIND_FILE, N_("Background"),
           N_("A picture that is scaled to cover the stage, or the grid."), .optional = TRUE,
           .refers = RP_NAMES_IMAGE },
         { "color", RP_KIND_COLOR, N_("Color"), N_("What shows where there is no background."),
           .fallback_text = "#2b3140" },
         { "layers", RP_KIND_RECORD, N_("Layers"), N_("Scenery and weather, from back to front."),
           LIST_OF(rp_layer_type), .since = 2 },
         { "slots", RP_KIND_POINT, N_("Formation slots"),
           N_("Where the left side stands. The right side is its mirror image."),
           .shape = RP_SHAPE_LIST, IN_PIXELS },
         { "grid", RP_KIND_RECORD, N_("Grid"), N_("Cells to walk on."), .optional = TRUE,
           .type = &rp_grid_type }),
};
