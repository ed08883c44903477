#include "model/document/built-in-skins.h"

#include <string.h>

#include "model/document/document.h"

/* Marks a text for translation, and leaves it a JSON string. */
#undef N_
#define N_(text) text
#define JSON(...) QUOTE(__VA_ARGS__)
#define QUOTE(...) #__VA_ARGS__

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): these expand to JSON */
#define CUT_IN_BAND \
  { "kind": "picture", "name": "Cut-in band", "on": "band", "shape": "band", "own_color": true, "stretch": "both" }
#define SIDE_COLORS "color": "#3d84e0", "right_color": "#e0523f"
#define OVER_HEAD "anchor": "top", "pivot": "center", "offset": [0, -34]
#define RISE(pop) "motion": { "y": [[0, 0], [100, -44, "out"]], "scale": [[0, pop], [16, 100, "out"]] }
#define APPEAR "motion": { "ms": 250, "opacity": [[0, 0], [100, 100]] }
#define COUNTS(...) \
  { "kind": "text", "name": "Stacks", "when": "shown.count > 1", "text": "{shown.count}", __VA_ARGS__, \
    "anchor": "bottom-right", "offset": [3, 5] }, \
  { "kind": "text", "name": "Turns left", "when": "shown.turns > 0", "text": "{shown.turns}", __VA_ARGS__, \
    "color": "#ffe14d", "anchor": "top-left", "offset": [-3, -5] }
#define ICON(stand_in, ...) \
  { "kind": "picture", "name": "Icon", "shows": "icon", "shape": stand_in, "own_color": true, "stretch": "both", \
    "elements": [{ "kind": "text", "name": "Letters", __VA_ARGS__, "lines": 1, "stretch": "x" }] }

#define CLASSIC_BURST(tint) "elements": [ \
  { "kind": "picture", "name": "Burst", "shape": "burst", "color": tint, "size": [42, 32], "stretch": "both", "behind": true }]
#define CLASSIC_RESULT(title, words, tint, ...) \
  { "kind": "text", "name": title, "on": "result", __VA_ARGS__ "text": words, "font_size": 38, "outline": 2, "lines": 3, \
    "color": tint, "anchor": "top", "pivot": "center", "offset": [0, 108], APPEAR, "elements": [ \
    { "kind": "panel", "name": "Ribbon", "shape": "ribbon", "corner": [0, 4], "color": tint, "size": [338, 22], \
      "stretch": "both", "behind": true }] }

#define CLASSIC { "elements": [ \
  { "kind": "bar", "name": "Health", "on": "actor", "color": "#52ea88", "half_color": "#ffcf3a", "low_color": "#ff5252", \
    "trail_color": "#fff0e2", "anchor": "top", "pivot": "bottom", "offset": [0, -10], "size": [8, 8], "stretch": "x", \
    "limits": [36, 160], "mirror": true, "elements": [ \
    { "kind": "panel", "name": "Frame", "shape": "frame", "size": [4, 4], "stretch": "both", "behind": true }] }, \
  { "kind": "list", "name": "Statuses", "on": "actor", "of": "statuses", "gap": 2, "wrap": 4, \
    "anchor": "top", "pivot": "bottom", "offset": [0, -21], "size": [20, 20], "elements": [ \
    ICON("badge", "font_size": 11, "outline": 1), COUNTS("font_size": 9, "outline": 1)] }, \
  { "kind": "text", "name": "Damage", "on": "damage", "text": "{shown.amount}", "font_size": 26, "outline": 3, "lines": 1, \
    OVER_HEAD, RISE(130) }, \
  { "kind": "text", "name": "Critical damage", "on": "damage", "when": "shown.crit", "text": "{shown.amount}!", \
    "font_size": 28, "outline": 3, "lines": 1, "color": "#ffe14d", OVER_HEAD, RISE(170), CLASSIC_BURST("#d8322c") }, \
  { "kind": "text", "name": "Healing", "on": "heal", "text": "+{shown.amount}", "font_size": 26, "outline": 3, "lines": 1, \
    "color": "#7df29c", OVER_HEAD, RISE(130) }, \
  { "kind": "text", "name": "Critical healing", "on": "heal", "when": "shown.crit", "text": "+{shown.amount}!", \
    "font_size": 28, "outline": 3, "lines": 1, OVER_HEAD, RISE(170), CLASSIC_BURST("#2aa35a") }, \
  { "kind": "text", "name": "Miss", "on": "miss", "text": N_("Miss"), "font_size": 22, "outline": 3, "color": "#bfd4f2", \
    OVER_HEAD, RISE(130) }, \
  { "kind": "text", "name": "Popup", "on": "popup", "font_size": 20, "outline": 2, "own_color": true, "size": [400, 0], \
    OVER_HEAD, RISE(130) }, \
  { "kind": "text", "name": "Banner", "on": "banner", "font_size": 24, "outline": 1, "lines": 4, "own_color": true, \
    "anchor": "top", "pivot": "center", "offset": [0, 67], "size": [720, 0], "mirror": true, \
    "motion": { "ms": 133, "x": [[0, -44], [100, 0, "out"]], "opacity": [[0, 30], [100, 100]] }, "elements": [ \
    { "kind": "panel", "name": "Ribbon", "shape": "ribbon", "corner": [0, 4], SIDE_COLORS, "size": [214, 14], \
      "stretch": "both", "behind": true }] }, \
  { "kind": "panel", "name": "Dialogue", "on": "dialogue", "shape": "pill", "color": "#272b3b", "anchor": "bottom", \
    "offset": [0, -16], "size": [-48, 124], "stretch": "x", "limits": [0, 800], "elements": [ \
    { "kind": "picture", "name": "Portrait", "shows": "portrait", "anchor": "left", "offset": [14, 0], "size": [96, 96] }, \
    { "kind": "text", "name": "Speaker", "shows": "speaker", "font_size": 17, "outline": 0, "lines": 1, "color": "#ffd95a", \
      "anchor": "top-left", "offset": [124, 11], "size": [-140, 0], "stretch": "x" }, \
    { "kind": "text", "name": "Words", "font_size": 19, "outline": 0, "lines": 3, "anchor": "top-left", \
      "offset": [124, 37], "size": [-140, 0], "stretch": "x" }] }, \
  CLASSIC_RESULT("Left wins", N_("Left Side Wins"), "#ffd95a", "when": "shown.winner == 'left'",), \
  CLASSIC_RESULT("Right wins", N_("Right Side Wins"), "#ffd95a", "when": "shown.winner == 'right'",), \
  CLASSIC_RESULT("Draw", N_("Draw"), "#d5dae6", "when": "shown.winner == 'draw'",), \
  CLASSIC_RESULT("Undecided", N_("Undecided"), "#d5dae6",), \
  { "kind": "picture", "name": "Shadow", "on": "shadow", "shape": "shadow", "stretch": "both" }, \
  { "kind": "group", "name": "Labels", "on": "stand-in", "anchor": "bottom", "elements": [ \
    { "kind": "text", "name": "Name", "font_size": 13, "outline": 0, "lines": 1, "offset": [0, 15], "size": [390, 0], "elements": [ \
      { "kind": "panel", "name": "Plate", "shape": "pill", "color": "#3163a7", "right_color": "#a34036", "size": [14, 4], \
        "stretch": "both", "behind": true }] }, \
    { "kind": "text", "name": "Clip", "shows": "speaker", "font_size": 11, "outline": 1, "lines": 1, "color": "#c8cedd", \
      "offset": [0, 33], "size": [330, 0] }] }, \
  CUT_IN_BAND, \
  { "kind": "text", "name": "Cut-in title", "on": "title", "font_size": 52, "outline": 3, "lines": 2, "stretch": "x" }] }

#define PIXEL_FONT(points) "font": "pixel", "font_size": points
#define PIXEL_WINDOW(more_x, more_y) "elements": [ \
  { "kind": "panel", "name": "Window", "shape": "window", "size": [more_x, more_y], "stretch": "both", "behind": true }]
#define PIXEL_BAR "shape": "box", "color": "#58e070", "half_color": "#f8d030", "low_color": "#f84838", "trail_color": "#ffffff", \
  "elements": [{ "kind": "panel", "name": "Frame", "shape": "tile", "color": "#404060", "size": [4, 4], "stretch": "both", "behind": true }]
#define PIXEL_NUMBER(title, host, words, points, tint, ...) \
  { "kind": "text", "name": title, "on": host, __VA_ARGS__ "text": words, PIXEL_FONT(points), "outline": 3, "lines": 1, "color": tint, \
    "motion": { "ms": 900, "y": [[0, 0], [16, -44, "out"], [34, 0, "in"], [44, -12, "out"], [54, 0, "in"]] } }
#define PIXEL_RESULT(title, words, ...) \
  { "kind": "text", "name": title, "on": "result", __VA_ARGS__ "text": words, PIXEL_FONT(33), "lines": 3, \
    "anchor": "top", "offset": [0, 84], "motion": { "ms": 150, "scale": [[0, 20], [100, 100]] }, PIXEL_WINDOW(96, 36) }

#define PIXEL { "elements": [ \
  { "kind": "list", "name": "Party", "of": "left", "limit": 10, "gap": 4, "wrap": 5, "anchor": "bottom", "offset": [0, -6], \
    "size": [186, 72], "elements": [ \
    { "kind": "panel", "name": "Window", "shape": "window", "stretch": "both" }, \
    { "kind": "panel", "name": "Fallen", "when": "!self.alive", "shape": "window", "color": "#b04848", "stretch": "both" }, \
    { "kind": "picture", "name": "Portrait", "shows": "portrait", "anchor": "left", "offset": [10, 0], "size": [52, 52] }, \
    { "kind": "text", "name": "Name", "text": "{self.name}", PIXEL_FONT(22), "lines": 1, "anchor": "top-left", \
      "offset": [66, 5], "size": [112, 0] }, \
    { "kind": "text", "name": "Health in figures", "text": "{self.hp:short}", PIXEL_FONT(22), "lines": 1, \
      "color": "#c8e0ff", "anchor": "top-right", "offset": [-10, 26], "size": [108, 0] }, \
    { "kind": "bar", "name": "Health", "anchor": "bottom-left", "offset": [70, -12], "size": [104, 6], PIXEL_BAR }] }, \
  { "kind": "text", "name": "Round", "when": "battle.round > 0", "text": N_("Round {battle.round}"), PIXEL_FONT(22), "lines": 1, \
    "anchor": "top-left", "offset": [22, 16], PIXEL_WINDOW(32, 20) }, \
  { "kind": "bar", "name": "Enemy’s health", "on": "actor", "when": "shown.right", "anchor": "bottom", "pivot": "top", \
    "offset": [0, 10], "size": [56, 4], PIXEL_BAR }, \
  { "kind": "list", "name": "Statuses", "on": "actor", "of": "statuses", "gap": 2, "wrap": 4, \
    "anchor": "top", "pivot": "bottom", "offset": [0, -6], "size": [28, 28], "elements": [ \
    ICON("tile", PIXEL_FONT(16)), COUNTS(PIXEL_FONT(14), "outline": 2)] }, \
  { "kind": "picture", "name": "Pointer", "on": "actor", "when": "shown.acting", "shape": "pointer", "anchor": "top-left", \
    "pivot": "right", "offset": [-4, 12], "mirror": true, "motion": { "ms": 500, "x": [[49, 0], [50, -6]] } }, \
  PIXEL_NUMBER("Damage", "damage", "{shown.amount}", 33, "#ffffff",), \
  PIXEL_NUMBER("Critical damage", "damage", "{shown.amount}!", 44, "#f8d030", "when": "shown.crit",), \
  PIXEL_NUMBER("Healing", "heal", "{shown.amount}", 33, "#70f890",), \
  PIXEL_NUMBER("Miss", "miss", N_("Miss"), 24, "#c0c0d8",), \
  { "kind": "text", "name": "Popup", "on": "popup", PIXEL_FONT(22), "outline": 2, "own_color": true, "anchor": "top", \
    "pivot": "bottom", "offset": [0, -10], "size": [400, 0], "motion": { "ms": 200, "y": [[0, 12], [100, 0, "out"]] } }, \
  { "kind": "text", "name": "Banner", "on": "banner", PIXEL_FONT(24), "lines": 4, "own_color": true, "anchor": "top", \
    "offset": [0, 18], "size": [560, 0], PIXEL_WINDOW(80, 24) }, \
  { "kind": "panel", "name": "Dialogue", "on": "dialogue", "shape": "window", "anchor": "top", "offset": [0, 6], \
    "size": [-12, 132], "stretch": "x", "elements": [ \
    { "kind": "picture", "name": "Portrait", "shows": "portrait", "anchor": "left", "offset": [18, 0], "size": [96, 96] }, \
    { "kind": "text", "name": "Speaker", "shows": "speaker", PIXEL_FONT(22), "lines": 1, "color": "#f8d030", \
      "anchor": "top-left", "offset": [130, 12], "size": [-150, 0], "stretch": "x" }, \
    { "kind": "text", "name": "Words", PIXEL_FONT(22), "lines": 3, "anchor": "top-left", "offset": [130, 40], \
      "size": [-150, 0], "stretch": "x" }] }, \
  PIXEL_RESULT("Victory", N_("You are victorious!"), "when": "shown.winner == 'left'",), \
  PIXEL_RESULT("Defeat", N_("The party has fallen…"), "when": "shown.winner == 'right'",), \
  PIXEL_RESULT("Neither", N_("The battle is over."),), \
  { "kind": "panel", "name": "Shadow", "on": "shadow", "shape": "tile", "color": "#000000", "size": [-16, 10], "stretch": "x", \
    "opacity": 30 }, \
  { "kind": "panel", "name": "Cut-in band", "on": "band", "shape": "window", "stretch": "both" }, \
  { "kind": "text", "name": "Cut-in title", "on": "title", PIXEL_FONT(44), "outline": 2, "lines": 2, "stretch": "x" }] }

#define CARD(tint) \
  { "kind": "panel", "name": "Card", "shape": "card", SIDE_COLORS, "stretch": "both" }, \
  { "kind": "picture", "name": "Portrait", "shows": "portrait", "size": [-8, -8], "stretch": "both", "mirror": true }, \
  { "kind": "panel", "name": "Rim", "shape": "rim", "color": tint, "stretch": "both" }
#define CARD_TROUGH \
  { "kind": "panel", "name": "Trough", "shape": "pill", "color": "#241c38", "size": [6, 6], "stretch": "both", "behind": true }
#define CARD_NUMBER(title, host, words, points, tint, ...) \
  { "kind": "text", "name": title, "on": host, "text": words, "font_size": points, "outline": 3, "lines": 1, "color": tint, \
    "anchor": "top", "pivot": "center", __VA_ARGS__ }
#define CARD_FLOAT "offset": [0, 10], "motion": { "ms": 1000, "y": [[0, 0], [100, -70, "out"]], "scale": [[0, 40], [20, 100, "overshoot"]] }
#define CARD_RESULT(title, words, tint, ...) \
  { "kind": "group", "name": title, "on": "result", __VA_ARGS__ "stretch": "both", APPEAR, "elements": [ \
    { "kind": "panel", "name": "Veil", "shape": "box", "color": "#120c24", "stretch": "both", "opacity": 65 }, \
    { "kind": "picture", "name": "Rays", "shape": "rays", "color": tint, "size": [520, 520], "opacity": 60, \
      "motion": { "ms": 1000, "angle": [[0, -30], [100, 0, "out"]] } }, \
    { "kind": "text", "name": "Words", "text": words, "font_size": 76, "outline": 4, "lines": 2, "color": tint, \
      "motion": { "ms": 400, "scale": [[0, 260], [100, 100, "overshoot"]] } }] }

#define CARDS { "elements": [ \
  { "kind": "list", "name": "Turn order", "of": "order", "limit": 6, "direction": "down", "gap": 4, "anchor": "top-left", \
    "offset": [10, 84], "size": [42, 42], "elements": [CARD("#c4c8dc"), \
    { "kind": "panel", "name": "Now", "when": "shown.index == 1", "shape": "rim", "color": "#ffd45e", "size": [6, 6], "stretch": "both" }] }, \
  { "kind": "picture", "name": "Round", "when": "battle.round > 0", "shape": "diamond", "color": "#6a4cc4", "anchor": "top", \
    "offset": [0, 8], "size": [58, 58], "elements": [ \
    { "kind": "text", "name": "Number", "text": "{battle.round}", "font_size": 22, "outline": 2, "lines": 1, "size": [40, 0] }] }, \
  { "kind": "list", "name": "Boss", "of": "right", "only": "self.boss && self.alive", "limit": 1, "anchor": "top", "offset": [0, 84], \
    "size": [-300, 18], "stretch": "x", "limits": [120, 900], "elements": [ \
    { "kind": "bar", "name": "Health", "color": "#d24cf0", "trail_color": "#ffffff", "stretch": "both", "elements": [CARD_TROUGH, \
      { "kind": "text", "name": "Name", "text": "{self.name}  {self.hp:short}", "font_size": 14, "outline": 2, "lines": 1, "stretch": "x" }] }] }, \
  { "kind": "group", "name": "Team", "on": "side", "anchor": "top-left", "offset": [10, 10], "size": [-360, 62], "stretch": "x", \
    "limits": [150, 304], "elements": [ \
    { "kind": "bar", "name": "Health of all", "value": "shown.side_hp", "max": "shown.side_max_hp", "color": "#4cc4ff", \
      "right_color": "#ff6a58", "anchor": "right", "offset": [0, 10], "size": [-64, 16], "stretch": "x", "elements": [CARD_TROUGH, \
      { "kind": "text", "name": "Figures", "text": "{shown.side_hp:short}", "font_size": 13, "outline": 2, "lines": 1, \
        "anchor": "right", "offset": [-6, 0] }] }, \
    { "kind": "text", "name": "Leader’s name", "text": "{self.name}", "font_size": 17, "outline": 2, "lines": 1, "anchor": "left", \
      "offset": [68, -14], "size": [-68, 0], "stretch": "x" }, \
    { "kind": "group", "name": "Leader", "anchor": "left", "size": [62, 62], "elements": [CARD("#ffd45e")] }] }, \
  { "kind": "bar", "name": "Health", "on": "actor", "color": "#4cc4ff", "right_color": "#ff6a58", "trail_color": "#fff2c0", \
    "anchor": "top", "pivot": "bottom", "offset": [0, -16], "size": [72, 9], "elements": [CARD_TROUGH, \
    { "kind": "bar", "name": "Shield", "value": "self.shield.absorb", "color": "#f4f8ff", "anchor": "top", "size": [0, 4], "stretch": "x" }, \
    { "kind": "bar", "name": "Energy", "when": "self.max_energy > 0", "value": "self.energy", "max": "self.max_energy", \
      "color": "#ffd45e", "anchor": "bottom", "pivot": "top", "offset": [0, 4], "size": [-4, 4], "stretch": "x", "elements": [CARD_TROUGH] }, \
    { "kind": "picture", "name": "Level", "when": "self.level > 0", "color": "#6a4cc4", "anchor": "left", "pivot": "right", \
      "offset": [1, 2], "size": [24, 24], "elements": [ \
      { "kind": "text", "name": "Number", "text": "{self.level}", "font_size": 11, "outline": 1, "lines": 1, "stretch": "x" }] }] }, \
  { "kind": "list", "name": "Statuses", "on": "actor", "of": "statuses", "gap": 3, "wrap": 4, \
    "anchor": "top", "pivot": "bottom", "offset": [0, -31], "size": [22, 22], "elements": [ \
    ICON("disc", "font_size": 11, "outline": 1), COUNTS("font_size": 9, "outline": 1)] }, \
  { "kind": "text", "name": "Combo", "on": "combo", "when": "shown.count > 1", "text": N_("{shown.count} Hits"), "font_size": 36, \
    "outline": 3, "lines": 1, "color": "#ffd45e", "anchor": "top-right", "pivot": "right", "offset": [-20, 140], \
    "motion": { "ms": 200, "scale": [[0, 150], [100, 100, "out"]], "angle": -6 }, "elements": [ \
    { "kind": "text", "name": "Total", "text": "{shown.amount:short}", "font_size": 20, "outline": 2, "lines": 1, \
      "anchor": "bottom-right", "pivot": "top-right", "offset": [0, -6] }] }, \
  CARD_NUMBER("Damage", "damage", "{shown.amount:short}", 30, "#fff2d8", "offset": [0, 10], "mirror": true, \
    "motion": { "ms": 900, "x": [[0, 0], [100, -46, "out"]], "y": [[0, 0], [40, -56, "out"], [100, -30, "in"]], \
                "scale": [[0, 180], [14, 100, "out"]] }), \
  CARD_NUMBER("Critical damage", "damage", "{shown.amount:short}", 44, "#ffb02e", "when": "shown.crit", \
    "motion": { "ms": 1100, "y": [[0, 0], [70, -10], [100, -60, "in"]], "scale": [[0, 280], [14, 100, "overshoot"]], "angle": -8 }, \
    "elements": [{ "kind": "text", "name": "Caption", "text": N_("Critical"), "font_size": 16, "outline": 2, "lines": 1, \
                   "color": "#ff6a58", "anchor": "top", "pivot": "bottom", "offset": [0, 14] }]), \
  CARD_NUMBER("Healing", "heal", "+{shown.amount:short}", 30, "#7dffa8", CARD_FLOAT), \
  CARD_NUMBER("Miss", "miss", N_("Miss"), 24, "#c4c8dc", CARD_FLOAT), \
  { "kind": "text", "name": "Popup", "on": "popup", "font_size": 17, "outline": 0, "own_color": true, "anchor": "top", \
    "pivot": "bottom", "offset": [0, -34], "size": [340, 0], "motion": { "ms": 220, "scale": [[0, 40], [100, 100, "overshoot"]] }, \
    "elements": [{ "kind": "panel", "name": "Bubble", "shape": "pill", "color": "#241c38", "size": [20, 10], "stretch": "both", "behind": true }] }, \
  { "kind": "panel", "name": "Banner", "on": "banner", "shape": "fade", "corner": [0, 4], SIDE_COLORS, "anchor": "bottom-left", \
    "offset": [0, -44], "size": [440, 60], "mirror": true, "motion": { "ms": 180, "x": [[0, 40], [100, 0, "out"]], "opacity": [[0, 20], [100, 100]] }, "elements": [ \
    { "kind": "picture", "name": "Portrait", "shows": "portrait", "anchor": "bottom-left", "offset": [16, -2], "size": [76, 76] }, \
    { "kind": "text", "name": "Words", "font_size": 26, "outline": 2, "lines": 2, "own_color": true, "anchor": "left", \
      "offset": [102, 0], "size": [320, 0] }] }, \
  { "kind": "panel", "name": "Dialogue", "on": "dialogue", "shape": "card", "color": "#3a2c60", "anchor": "bottom", "offset": [0, -14], \
    "size": [-48, 112], "stretch": "x", "limits": [0, 820], "motion": { "ms": 180, "y": [[0, 24], [100, 0, "out"]] }, "elements": [ \
    { "kind": "panel", "name": "Rim", "shape": "rim", "color": "#ffd45e", "stretch": "both" }, \
    { "kind": "picture", "name": "Portrait", "shows": "portrait", "anchor": "bottom-left", "offset": [12, -4], "size": [128, 128] }, \
    { "kind": "text", "name": "Speaker", "shows": "speaker", "font_size": 16, "outline": 0, "lines": 1, "anchor": "top-left", \
      "pivot": "left", "offset": [166, 0], "size": [300, 0], "elements": [ \
      { "kind": "panel", "name": "Plate", "shape": "pill", SIDE_COLORS, "size": [28, 8], "stretch": "both", "behind": true }] }, \
    { "kind": "text", "name": "Words", "font_size": 19, "outline": 0, "lines": 3, "anchor": "top-left", "offset": [154, 24], \
      "size": [-174, 0], "stretch": "x" }] }, \
  CARD_RESULT("Victory", N_("Victory"), "#ffd45e", "when": "shown.winner == 'left'",), \
  CARD_RESULT("Defeat", N_("Defeat"), "#9c94c4", "when": "shown.winner == 'right'",), \
  CARD_RESULT("Neither", N_("Draw"), "#c4c8dc",), \
  { "kind": "picture", "name": "Shadow", "on": "shadow", "shape": "shadow", "stretch": "both", "elements": [ \
    { "kind": "picture", "name": "Ring", "shape": "ring", "color": "#4cc4ff", "right_color": "#ff6a58", "stretch": "both", "opacity": 70 }] }, \
  CUT_IN_BAND, \
  { "kind": "text", "name": "Cut-in title", "on": "title", "font_size": 52, "outline": 4, "lines": 2, "color": "#ffd45e", "stretch": "x" }] }

static const char source[] =
    JSON({ "riposte": 2, "skins": { "cards": CARDS, "classic": CLASSIC, "pixel": PIXEL } });
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

RpNode *
rp_built_in_skins_get(void)
{
  static RpNode *project;

  if (g_once_init_enter(&project))
    g_once_init_leave(&project, rp_document_parse(source, strlen(source), NULL));
  return rp_node_get(project, "skins");
}
