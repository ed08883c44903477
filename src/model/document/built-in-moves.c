#include "model/document/built-in-moves.h"

#include <string.h>

#include "model/document/document.h"

#define JSON(...) #__VA_ARGS__

/* clang-format off */
static const char source[] = JSON({ "riposte": 2, "moves": {
  "attack": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "attack", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "damage" },
    { "do": "play", "who": "target", "clip": "defense" },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "dash-strike": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "run", "wait": false },
    { "do": "move", "to": "front", "ms": 280, "ease": "in-out" },
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "attack", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "damage" },
    { "do": "flash", "who": "target", "when": "!cmd.miss", "wait": false },
    { "do": "play", "who": "target", "clip": "defense", "when": "!cmd.miss", "wait": false },
    { "do": "hit-stop", "ms": 100, "when": "cmd.crit" },
    { "do": "shake", "strength": 10, "when": "cmd.crit", "wait": false },
    { "do": "jump", "who": "target", "by": [-48, 0], "height": 18, "ms": 180, "when": "cmd.miss" },
    { "do": "wait-all" },
    { "do": "move", "who": "target", "by": [48, 0], "ms": 240, "ease": "in-out", "when": "cmd.miss", "wait": false },
    { "do": "face", "toward": "home" },
    { "do": "play", "clip": "run", "wait": false },
    { "do": "move", "to": "home", "ms": 280, "ease": "in-out" },
    { "do": "face", "toward": "before" }
  ] },
  "ranged-shot": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "shoot", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "projectile", "by": [24, 0], "arc": 36, "ms": 320 },
    { "do": "damage" },
    { "do": "flash", "who": "target", "when": "!cmd.miss", "wait": false },
    { "do": "shake", "when": "cmd.crit", "wait": false },
    { "do": "jump", "who": "target", "height": 36, "ms": 260, "when": "cmd.miss", "wait": false },
    { "do": "play", "who": "target", "clip": "defense", "when": "!cmd.miss" },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "area-spell": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "banner", "wait": false },
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "flash", "color": "#c061cb", "ms": 400, "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "effect", "who": "target", "ms": 450, "wait": false },
    { "do": "wait", "ms": 150 },
    { "do": "damage" },
    { "do": "shake", "strength": 6, "ms": 300, "wait": false },
    { "do": "flash", "who": "target", "color": "#c061cb", "ms": 300, "when": "!cmd.miss", "wait": false },
    { "do": "play", "who": "target", "clip": "defense", "when": "!cmd.miss" },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "heal": { "heals": true, "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "effect", "who": "target", "ms": 450, "wait": false },
    { "do": "damage" },
    { "do": "flash", "who": "target", "color": "#57e389", "ms": 450 },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "revive": { "heals": true, "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "effect", "who": "target", "ms": 500, "wait": false },
    { "do": "revive", "who": "target" },
    { "do": "flash", "who": "target", "color": "#f9f06b", "ms": 500 },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "summon": { "steps": [
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "summon", "who": "target" },
    { "do": "effect", "who": "target", "ms": 450, "wait": false },
    { "do": "flash", "who": "target", "ms": 450 }
  ] },
  "walk": { "steps": [
    { "do": "walk" }
  ] },
  "examine": { "steps": [
    { "do": "examine" }
  ] },
  "signal": {}
} });
/* clang-format on */

RpNode *
rp_built_in_moves_get(void)
{
  static RpNode *project;

  if (g_once_init_enter(&project))
    g_once_init_leave(&project, rp_document_parse(source, strlen(source), NULL));
  return rp_node_get(project, "moves");
}
