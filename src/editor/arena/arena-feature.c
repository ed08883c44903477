/* What arenas add to a window: their tab, and the keys of the stage's tools for grids. */
#include <glib/gi18n.h>

#include "editor/arena/arena-pane.h"
#include "editor/pane.h"

const RpFeature rp_arena_feature = {
  N_("Grids"),
  .panes =
      (const RpPane[]){
          { "layout", N_("Layout"), RP_AREA_THING, .section = "arenas", .keys = "slots grid",
            .create = rp_arena_pane_new },
          { 0 },
      },
  .shortcuts =
      (const RpShortcut[]){
          { "stage.tool::select", "v", N_("Select and place") },
          { "stage.tool::blocked", "b", N_("Paint blocked cells") },
          { "stage.tool::bush", "u", N_("Paint bushes") },
          { "stage.tool::trigger", "t", N_("Paint triggers") },
          { "stage.tool::free", "e", N_("Erase cells") },
          { "stage.tool::name", "n", N_("Name a cell") },
          { "stage.tool::path", "<Control>p|p", N_("Draw a path") },
          { "stage.tool::drive", "<Control>r|r", N_("Drive and record") },
          { 0 },
      },
};
