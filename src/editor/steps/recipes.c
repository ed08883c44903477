#include "editor/steps/recipes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/document/document.h"
#include "model/tree/path.h"

#define JSON(...) #__VA_ARGS__

/* clang-format off */
const RpRecipe rp_recipes[] = {
  { N_("Dash In"), N_("Run up to the target."), JSON([
    { "do": "play", "clip": "run", "wait": false },
    { "do": "move", "to": "front", "ms": 250, "ease": "in-out" } ]) },
  { N_("Blow"), N_("Swing, and land a blow on the clip’s marker, with sparks and a flinch."), JSON([
    { "do": "play", "clip": "attack", "speed": 150, "wait": false },
    { "do": "wait-marker", "marker": "hit" },
    { "do": "damage" },
    { "do": "effect", "who": "target", "emitter": "sparks", "when": "!cmd.miss", "linger": true },
    { "do": "play", "who": "target", "clip": "defense", "speed": 200, "when": "!cmd.miss", "wait": false },
    { "do": "wait-all" } ]) },
  { N_("Impact"), N_("Give a blow weight, with a burst, a flash, a hit-stop and a shake."), JSON([
    { "do": "effect", "who": "target", "emitter": "burst", "when": "!cmd.miss", "linger": true },
    { "do": "flash", "who": "target", "when": "!cmd.miss", "wait": false },
    { "do": "hit-stop", "when": "!cmd.miss" },
    { "do": "shake", "when": "!cmd.miss", "wait": false } ]) },
  { N_("Knock-Back"), N_("Throw the targets back, and let them return, while the next steps play."), JSON([
    { "do": "jump", "who": "target", "by": [-90, 0], "height": 30, "ms": 250, "when": "!cmd.miss", "wait": false },
    { "do": "move", "who": "target", "to": "home", "ms": 250, "ease": "in-out", "delay": 450, "wait": false } ]) },
  { N_("Go Home"), N_("Turn round and run home."), JSON([
    { "do": "face", "toward": "home" },
    { "do": "play", "clip": "run", "wait": false },
    { "do": "move", "to": "home", "ms": 250, "ease": "in-out" },
    { "do": "face", "toward": "before" } ]) },
  { 0 },
};
/* clang-format on */

RpNode *
rp_recipe_make_steps(const RpRecipe *recipe)
{
  g_autofree char *json =
      g_strdup_printf("{\"riposte\": 2, \"moves\": {\"m\": {\"steps\": %s}}}", recipe->json);
  g_autoptr(RpNode) project = rp_document_parse(json, strlen(json), NULL);

  return rp_node_ref(rp_path_lookup(project, "/moves/m/steps"));
}
