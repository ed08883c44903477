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
    { "do": "effect", "who": "target", "emitter": "sparks", "when": "!cmd.miss", "linger": true },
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
    { "do": "effect", "who": "target", "emitter": "sparks", "scale": 60, "when": "!cmd.miss", "linger": true },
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
    { "do": "effect", "who": "target", "emitter": "burst", "tint": "#b040ff", "tint_strength": 100, "ms": 450, "wait": false },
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
    { "do": "effect", "who": "target", "emitter": "heal", "ms": 450, "wait": false },
    { "do": "damage" },
    { "do": "flash", "who": "target", "color": "#57e389", "ms": 450 },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "revive": { "heals": true, "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "effect", "who": "target", "emitter": "heal", "tint": "#ffc83c", "tint_strength": 100, "ms": 500, "wait": false },
    { "do": "revive", "who": "target" },
    { "do": "flash", "who": "target", "color": "#f9f06b", "ms": 500 },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "summon": { "steps": [
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "summon", "who": "target" },
    { "do": "effect", "who": "target", "emitter": "smoke", "ms": 450, "wait": false },
    { "do": "flash", "who": "target", "ms": 450 }
  ] },
  "combo": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "trail" },
    { "do": "play", "clip": "run", "wait": false },
    { "do": "move", "to": "front", "by": [-20, 0], "ms": 220, "ease": "in" },
    { "do": "call", "move": "quick-hit" },
    { "do": "move", "by": [-90, 0], "ms": 110, "ease": "out" },
    { "do": "move", "to": "back", "by": [20, 0], "ms": 170, "ease": "in-out" },
    { "do": "call", "move": "quick-hit" },
    { "do": "jump", "to": "front", "by": [-20, 0], "height": 150, "ms": 380 },
    { "do": "call", "move": "quick-hit" },
    { "do": "effect", "who": "target", "emitter": "burst", "when": "!cmd.miss", "linger": true },
    { "do": "shake", "strength": 12, "when": "!cmd.miss", "wait": false },
    { "do": "wait", "ms": 200 },
    { "do": "face", "toward": "home" },
    { "do": "play", "clip": "run", "wait": false },
    { "do": "move", "to": "home", "ms": 280, "ease": "in-out" },
    { "do": "face", "toward": "before" }
  ] },
  "quick-hit": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "attack", "speed": 200, "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "damage" },
    { "do": "effect", "who": "target", "emitter": "sparks", "when": "!cmd.miss", "linger": true },
    { "do": "flash", "who": "target", "when": "!cmd.miss", "wait": false },
    { "do": "play", "who": "target", "clip": "defense", "speed": 250, "when": "!cmd.miss", "wait": false },
    { "do": "hit-stop", "ms": 50, "when": "!cmd.miss" }
  ] },
  "fireball": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "effect", "emitter": "fire", "at": "front", "by": [24, 0], "scale": [[0, 20], [100, 80, "out"]], "ms": 300, "linger": true },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "projectile", "emitter": "fire", "trail": "fire", "by": [50, 0], "arc": 70, "aim": false, "ms": 480 },
    { "do": "damage" },
    { "do": "effect", "who": "target", "emitter": "burst", "scale": 130, "linger": true },
    { "do": "effect", "who": "target", "emitter": "fire", "at": "feet", "by": [0, -24], "scale": 150, "ms": 350, "when": "!cmd.miss", "linger": true },
    { "do": "effect", "who": "target", "emitter": "smoke", "layer": "behind", "ms": 400, "linger": true },
    { "do": "shake", "ms": 300, "wait": false },
    { "do": "flash", "who": "target", "color": "#ffa348", "ms": 300, "when": "!cmd.miss", "wait": false },
    { "do": "play", "who": "target", "clip": "defense", "when": "!cmd.miss" },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "chain-lightning": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "screen", "look": "dim", "strength": 45 },
    { "do": "play", "clip": "cast", "wait": false },
    { "do": "flash", "color": "#99c1f1", "ms": 400, "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "call", "move": "zap", "each": true },
    { "do": "wait", "ms": 400 },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "zap": { "steps": [
    { "do": "beam", "look": "lightning", "chain": true, "ms": 90, "stay": 500 },
    { "do": "damage" },
    { "do": "effect", "who": "target", "emitter": "sparks", "tint": "#62a0ea", "tint_strength": 100, "when": "!cmd.miss", "linger": true },
    { "do": "flash", "who": "target", "color": "#d6e9ff", "ms": 160, "when": "!cmd.miss", "wait": false },
    { "do": "play", "who": "target", "clip": "defense", "speed": 200, "when": "!cmd.miss", "wait": false },
    { "do": "shake", "strength": 5, "ms": 120, "wait": false }
  ] },
  "ultimate": { "steps": [
    { "do": "face", "toward": "target" },
    { "do": "screen", "look": "dim" },
    { "do": "screen", "look": "letterbox" },
    { "do": "cut-in", "text": "Ultimate", "color": "#e66100" },
    { "do": "camera", "to": "center", "of": "self", "zoom": 135, "ms": 300, "ease": "out", "wait": false },
    { "do": "effect", "emitter": "heal", "tint": "#ffb428", "tint_strength": 100, "scale": 130, "ms": 500, "linger": true },
    { "do": "flash", "color": "#ffd24a", "ms": 600, "wait": false },
    { "do": "play", "clip": "cast", "speed": 70, "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "camera", "ms": 250, "ease": "in-out", "wait": false },
    { "do": "beam", "color": "#ff9a2e", "size": 150, "by": [40, 0], "ms": 160, "stay": 750 },
    { "do": "damage" },
    { "do": "effect", "who": "target", "emitter": "sparks", "scale": 140, "linger": true },
    { "do": "shake", "strength": 6, "ms": 600, "wait": false },
    { "do": "play", "who": "target", "clip": "defense", "speed": 50, "when": "!cmd.miss", "wait": false },
    { "do": "wait", "ms": 300 },
    { "do": "damage" },
    { "do": "effect", "who": "target", "emitter": "sparks", "scale": 140, "linger": true },
    { "do": "wait", "ms": 300 },
    { "do": "screen", "look": "flash" },
    { "do": "slow-motion", "speed": 35, "ms": 200 },
    { "do": "damage", "share": 4 },
    { "do": "effect", "who": "target", "emitter": "burst", "scale": 130, "linger": true },
    { "do": "effect", "who": "target", "emitter": "fire", "at": "feet", "by": [0, -24], "scale": 190, "ms": 350, "linger": true },
    { "do": "shake", "strength": 18, "ms": 500, "wait": false },
    { "do": "wait", "ms": 600 },
    { "do": "wait-all" },
    { "do": "face", "toward": "before" }
  ] },
  "walk": { "steps": [
    { "do": "walk" }
  ] },
  "examine": { "steps": [
    { "do": "examine" }
  ] },
  "enter": { "steps": [
    { "do": "summon" },
    { "do": "fade", "opacity": 0, "ms": 0 },
    { "do": "move", "by": [-120, 0], "ms": 0 },
    { "do": "fade", "opacity": 100, "ms": 300, "wait": false },
    { "do": "move", "to": "home", "ms": 450, "ease": "out" }
  ] },
  "vanish": { "posthumous": true, "steps": [
    { "do": "wait", "ms": 400 },
    { "do": "fade", "opacity": 0, "ms": 350 },
    { "do": "leave" }
  ] },
  "end": { "posthumous": true, "steps": [
    { "do": "end", "winner": "left", "when": "cmd.winner == 'left'" },
    { "do": "end", "winner": "right", "when": "cmd.winner == 'right'" },
    { "do": "end", "winner": "draw", "when": "cmd.winner == 'draw'" },
    { "do": "end" }
  ] },
  "pass": {},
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

/* An actor without "atk" has 10. */
#define POWER "self.atk + 10 * !self.atk"

const char *
rp_built_in_moves_get_amount(gboolean heals)
{
  return heals ? POWER : "max(1, " POWER " - target.def)";
}
