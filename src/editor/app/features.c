/* What the folders of the editor add to a window. */
#include "editor/editor.h"

extern const RpFeature rp_window_feature;
extern const RpFeature rp_sidebar_feature;
extern const RpFeature rp_problems_feature;
extern const RpFeature rp_table_feature;
extern const RpFeature rp_commands_feature;
extern const RpFeature rp_things_feature;
extern const RpFeature rp_steps_feature;
extern const RpFeature rp_machines_feature;
extern const RpFeature rp_log_feature;
extern const RpFeature rp_stage_feature;
extern const RpFeature rp_hand_feature;
extern const RpFeature rp_transport_feature;
extern const RpFeature rp_timeline_feature;
extern const RpFeature rp_arena_feature;
extern const RpFeature rp_texts_feature;
extern const RpFeature rp_importing_feature;
extern const RpFeature rp_sprites_feature;
extern const RpFeature rp_skins_feature;
extern const RpFeature rp_reports_feature;
extern const RpFeature rp_sheets_feature;
extern const RpFeature rp_export_feature;
extern const RpFeature rp_balance_feature;

/* Shortcuts are listed, and dropped files are offered, in this order. */
const RpFeature *const rp_features[] = {
  &rp_window_feature,
  &rp_sidebar_feature,
  &rp_problems_feature,
  &rp_table_feature,
  &rp_commands_feature,
  &rp_steps_feature,
  &rp_machines_feature,
  &rp_log_feature,
  &rp_stage_feature,
  &rp_transport_feature,
  &rp_timeline_feature,
  &rp_arena_feature,
  &rp_texts_feature,
  &rp_importing_feature,
  &rp_sprites_feature,
  &rp_skins_feature,
  &rp_reports_feature,
  &rp_sheets_feature,
  &rp_export_feature,
  &rp_balance_feature,
  &rp_hand_feature,
  &rp_things_feature,
  NULL,
};

/* Paths under ui/. A later sheet overrides an earlier one. */
const char *const rp_style_sheets[] = {
  "style.css",
  "window/window.css",
  "sidebar/sidebar.css",
  "forms/forms.css",
  "problems/problems.css",
  "table/row-view.css",
  "steps/step-menu.css",
  "machines/graph.css",
  "log/log-pane.css",
  "stage/stage.css",
  "play/hand-bar.css",
  "transport/transport.css",
  "timeline/timeline.css",
  "arena/arena.css",
  "sprites/sprites.css",
  "importing/importing.css",
  "reports/reports.css",
  "sheets/sheets.css",
  "balance/balance.css",
  NULL,
};
