#include "model/document/built-in-emitters.h"

#include <string.h>

#include "model/document/document.h"

#define JSON(...) #__VA_ARGS__

/* clang-format off */
static const char source[] = JSON({ "riposte": 2, "emitters": {
  "burst": {
    "shape": "star", "color": "#fff2b0", "end_color": "#ff6a1a",
    "size": 56, "size_variance": 30, "end_size": 8,
    "burst": 70, "ms": 200, "trail": 10, "life": 650, "life_variance": 250,
    "angle_variance": 180, "speed": 520, "speed_variance": 400, "drag": 450,
    "end_opacity": 50, "rotation_variance": 45, "spin_variance": 120
  },
  "fire": {
    "shape": "flame", "color": "#ff8a26", "end_color": "#d0200a",
    "size": 64, "size_variance": 18, "end_size": 16,
    "rate": 90, "trail": 22, "life": 560, "life_variance": 200,
    "area": [44, 14], "angle_variance": 22, "speed": 60, "speed_variance": 40, "gravity": [0, -380],
    "opacity": 90, "end_opacity": 10, "fade_in": 8, "rotation_variance": 20, "spin_variance": 40
  },
  "heal": {
    "shape": "star", "color": "#7dffa8", "end_color": "#e8ff9a",
    "size": 36, "size_variance": 14, "end_size": 12,
    "rate": 70, "ms": 700, "trail": 10, "life": 900, "life_variance": 200,
    "area": [0, 70], "angle_variance": 180, "gravity": [0, -200],
    "radius": 56, "end_radius": 28, "orbit": 240, "flatten": 65, "end_opacity": 30, "fade_in": 15
  },
  "smoke": {
    "shape": "puff", "blend": "normal", "color": "#8d8a92", "end_color": "#55535c",
    "size": 44, "size_variance": 12, "end_size": 120, "end_size_variance": 24,
    "rate": 22, "trail": 8, "life": 1300, "life_variance": 300,
    "area": [36, 10], "angle_variance": 25, "speed": 80, "speed_variance": 30, "gravity": [0, -20],
    "drag": 50, "opacity": 75, "fade_in": 10, "rotation_variance": 180, "spin_variance": 70
  },
  "snow": {
    "shape": "flake", "blend": "normal", "size": 14, "size_variance": 8,
    "rate": 60, "ms": 3000, "trail": 8, "life": 3500, "life_variance": 1000,
    "area": [960, 540], "angle": 80, "angle_variance": 25, "speed": 60, "speed_variance": 25,
    "radius": 8, "orbit_variance": 200, "flatten": 80,
    "fade_in": 10, "rotation_variance": 180, "spin_variance": 200
  },
  "sparks": {
    "shape": "streak", "color": "#fff0a8", "end_color": "#ff5a14",
    "size": 54, "size_variance": 22, "end_size": 12,
    "burst": 40, "ms": 150, "trail": 14, "life": 420, "life_variance": 200,
    "angle": -20, "angle_variance": 80, "speed": 620, "speed_variance": 380, "gravity": [0, 900],
    "drag": 380, "end_opacity": 60, "aim": true
  }
} });
/* clang-format on */

RpNode *
rp_built_in_emitters_get(void)
{
  static RpNode *project;

  if (g_once_init_enter(&project))
    g_once_init_leave(&project, rp_document_parse(source, strlen(source), NULL));
  return rp_node_get(project, "emitters");
}
