#include "model/document/built-ins.h"

#include <string.h>

#include "model/document/built-in-moves.h"
#include "model/document/built-in-skins.h"
#include "model/document/document.h"

#define JSON(...) #__VA_ARGS__

/* clang-format off */
static const char source[] = JSON({ "riposte": 2, "fonts": { "pixel": { "pixelated": true }, "sans": {} }, "emitters": {
  "burst": {
    "shape": "star", "color": "#ffb428", "end_color": "#ff4a00",
    "size": 50, "size_variance": 30, "end_size": 8,
    "burst": 60, "ms": 200, "trail": 10, "life": 650, "life_variance": 250,
    "angle_variance": 180, "speed": 560, "speed_variance": 400, "drag": 450,
    "end_opacity": 70, "rotation_variance": 45, "spin_variance": 120
  },
  "fire": {
    "shape": "flame", "color": "#ff6a04", "end_color": "#e01400",
    "size": 68, "size_variance": 18, "end_size": 16,
    "rate": 90, "trail": 16, "life": 480, "life_variance": 200,
    "area": [44, 14], "angle_variance": 14, "speed": 100, "speed_variance": 70, "gravity": [0, -380],
    "opacity": 80, "end_opacity": 15, "rotation_variance": 20, "spin_variance": 40
  },
  "heal": {
    "shape": "star", "color": "#46ff3c", "end_color": "#d2ff1e",
    "size": 36, "size_variance": 14, "end_size": 12,
    "rate": 70, "ms": 700, "trail": 10, "life": 900, "life_variance": 200,
    "area": [0, 90], "angle_variance": 180, "gravity": [0, -200],
    "radius": 62, "end_radius": 34, "orbit": 240, "flatten": 65, "end_opacity": 30, "fade_in": 15
  },
  "smoke": {
    "shape": "puff", "blend": "normal", "color": "#b4b1b8", "end_color": "#55535c",
    "size": 48, "size_variance": 12, "end_size": 130, "end_size_variance": 24,
    "rate": 22, "trail": 6, "life": 1300, "life_variance": 300,
    "area": [36, 10], "angle_variance": 25, "speed": 90, "speed_variance": 30, "gravity": [0, -20],
    "drag": 50, "opacity": 80, "fade_in": 8, "rotation_variance": 180, "spin_variance": 70
  },
  "snow": {
    "shape": "flake", "blend": "normal", "size": 14, "size_variance": 8,
    "rate": 60, "ms": 3000, "trail": 8, "life": 3500, "life_variance": 1000,
    "area": [960, 540], "angle": 80, "angle_variance": 25, "speed": 60, "speed_variance": 25,
    "radius": 8, "orbit_variance": 200, "flatten": 80,
    "fade_in": 10, "rotation_variance": 180, "spin_variance": 200
  },
  "sparks": {
    "shape": "streak", "color": "#ffc83c", "end_color": "#ff5000",
    "size": 58, "size_variance": 22, "end_size": 16,
    "burst": 40, "ms": 150, "trail": 14, "life": 420, "life_variance": 200,
    "angle": -20, "angle_variance": 80, "speed": 620, "speed_variance": 380, "gravity": [0, 900],
    "drag": 380, "end_opacity": 80, "aim": true
  }
} });
/* clang-format on */

static RpNode *
get_section(const char *key)
{
  static RpNode *project;

  if (g_once_init_enter(&project))
    g_once_init_leave(&project, rp_document_parse(source, strlen(source), NULL));
  return rp_node_get(project, key);
}

RpNode *
rp_built_ins_get(RpNames names)
{
  return names == RP_NAMES_MOVE      ? rp_built_in_moves_get()
         : names == RP_NAMES_SKIN    ? rp_built_in_skins_get()
         : names == RP_NAMES_EMITTER ? get_section("emitters")
         : names == RP_NAMES_FONT    ? get_section("fonts")
                                     : NULL;
}
