/* Every step, performed from both sides. A case gives what A does to B; B doing it to A must be the
 * mirror image about x = 400. */
#include "battles.h"
#include "model/fields/types.h"

#define MIRROR_SUM 800

typedef enum {
  X,
  Y,
  LIFT,
  FORWARD,
  OPACITY,
  SCALE,
  ANGLE,
  TINT,
  HP,
  PRESENT,
  ALIVE,
  FRAME,
  POWER,
  TICKS,
  ITEM_X,
  ITEM_Y,
  ITEM_ANGLE,
  ITEM_FORWARD,
  ITEM_MIRRORED,
  ITEM_BLEND,
  ITEM_OPACITY,
  CAMERA_X,
  SHAKE,
  GAP,
  ZOOM,
  EVENTS,
} Measure;

typedef struct {
  const char *name; /* begins with the step's */
  const char *steps;
  int tick;
  Measure measure;
  gint64 expected;
  gboolean of_target;
  int kind; /* of the item or events measured */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "play/frames", J([{"do": "play", "clip": "combo"}]), 14, FRAME, 2 },
  { "play/speed", J([{"do": "play", "clip": "combo", "speed": 200}]), 0, TICKS, 15 },
  { "play/hold", J([{"do": "play", "clip": "combo", "hold": true}, {"do": "wait", "ms": 1000}]), 80, FRAME, 5 },
  { "play/missing-clip-takes-a-default-time", J([{"do": "play", "clip": "none"}]), 0, TICKS, 18 },
  { "play/a-loop-holds-nothing-up", J([{"do": "play", "clip": "stand", "wait": false}]), 0, TICKS, 0 },
  { "move/by", J([{"do": "move", "by": [100, 0], "ms": 1000}]), 15, X, 325 },
  { "move/front", J([{"do": "move", "to": "front"}]), 18, X, 460 },
  { "move/back", J([{"do": "move", "to": "back", "by": [5, 0]}]), 18, X, 545 },
  { "move/head", J([{"do": "move", "to": "head"}]), 18, Y, 340 },
  { "move/feet", J([{"do": "move", "to": "feet"}]), 18, X, 500 },
  { "move/home", J([{"do": "move", "to": "feet"}, {"do": "move", "to": "home"}]), 36, X, 300 },
  { "move/ease-in", J([{"do": "move", "by": [100, 0], "ms": 1000, "ease": "in"}]), 30, X, 325 },
  { "move/ease-out", J([{"do": "move", "by": [100, 0], "ms": 1000, "ease": "out"}]), 30, X, 375 },
  { "move/ease-in-out", J([{"do": "move", "by": [160, 0], "ms": 1000, "ease": "in-out"}]), 15, X, 320 },
  { "move/winds-up-by-keys", J([{"do": "move", "by": [200, 0], "ms": 1000, "ease": [0, -20, 100]}]), 30, X, 260 },
  { "move/eases-between-keys", J([{"do": "move", "by": [200, 0], "ms": 1000, "ease": [[0, 0], [50, 20], [100, 100, "in"]]}]), 45, X, 380 },
  { "move/overshoot", J([{"do": "move", "by": [100, 0], "ms": 1000, "ease": "overshoot"}]), 36, X, 410 },
  { "move/the-latest-wins", J([{"do": "move", "by": [100, 0], "ms": 1000, "wait": false}, {"do": "wait", "ms": 500}, {"do": "move", "by": [-10, 0], "ms": 0}]), 60, X, 340 },
  { "move/knockback", J([{"do": "move", "who": "target", "by": [-30, 0]}]), 18, X, 530, TRUE },
  { "jump/peak", J([{"do": "jump", "height": 80}]), 12, LIFT, 80 },
  { "jump/lands", J([{"do": "jump", "to": "front"}]), 24, LIFT, 0 },
  { "jump/travels", J([{"do": "jump", "to": "front"}]), 12, X, 380 },
  { "face/backward", J([{"do": "face", "toward": "backward"}]), 0, FORWARD, -1 },
  { "face/target", J([{"do": "move", "to": "back", "ms": 0}, {"do": "face", "toward": "target"}]), 0, FORWARD, -1 },
  { "face/away-from-the-attacker", J([{"do": "face", "who": "target", "toward": "away"}]), 0, FORWARD, 1, TRUE },
  { "approach/stops-in-range", J([{"do": "approach", "range": 80}]), 100, X, 420 },
  { "approach/speed", J([{"do": "approach", "range": 80, "speed": 120}]), 0, TICKS, 60 },
  { "walk/needs-a-grid", J([{"do": "walk", "path": "6"}]), 0, EVENTS, 1, .kind = RP_EVENT_FAULT },
  { "examine/needs-a-grid", J([{"do": "examine"}]), 0, EVENTS, 1, .kind = RP_EVENT_FAULT },
  { "damage/amount", J([{"do": "damage", "amount": "self.power * 4 - target.power"}]), 0, HP, 979, TRUE },
  { "heal/amount", J([{"do": "damage", "who": "self", "amount": 50}, {"do": "heal", "amount": 20}]), 0, HP, 970 },
  { "status/icon", J([{"do": "status", "who": "target", "status": "burn"}]), 0, ITEM_Y, 309, .kind = RP_ITEM_STATUS },
  { "status/off", J([{"do": "status", "status": "power", "on": false}]), 0, POWER, 0 },
  { "cleanse/every-status", J([{"do": "status", "status": "power"}, {"do": "cleanse", "who": "self"}]), 0, POWER, 0 },
  { "set/stat", J([{"do": "wait"}, {"do": "set", "stat": "power", "value": "self.power + 1"}]), 12, POWER, 8 },
  { "set/not-before", J([{"do": "wait"}, {"do": "set", "stat": "power", "value": 1}]), 11, POWER, 7 },
  { "set/a-lower-maximum-lowers-health", J([{"do": "set", "stat": "max_hp", "value": 10}]), 0, HP, 10 },
  { "leave/gone", J([{"do": "leave", "who": "target"}]), 0, PRESENT, 0, TRUE },
  { "end/lets-the-move-finish", J([{"do": "end", "winner": "draw"}, {"do": "wait", "ms": 100}]), 0, TICKS, 6 },
  { "end/only-once", J([{"do": "end"}, {"do": "end", "winner": "left"}]), 0, EVENTS, 1, .kind = RP_EVENT_END },
  { "summon/at-home", J([{"do": "move", "by": [9, 0], "ms": 0}, {"do": "leave"}, {"do": "summon", "who": "reserve"}]), 0, ITEM_X, 300, .kind = RP_ITEM_ACTOR },
  { "revive/amount", J([{"do": "damage", "amount": 1000}, {"do": "revive", "who": "target", "amount": 5}]), 0, HP, 5, TRUE },
  { "revive/alive", J([{"do": "damage", "amount": 1000}, {"do": "revive", "who": "target"}]), 0, ALIVE, 1, TRUE },
  { "effect/follows", J([{"do": "effect", "at": "front", "wait": false}, {"do": "move", "by": [50, 0], "ms": 100}]), 9, ITEM_X, 370, .kind = RP_ITEM_EFFECT },
  { "effect/stays-behind", J([{"do": "effect", "at": "front", "follow": false, "wait": false}, {"do": "move", "by": [50, 0], "ms": 100}]), 9, ITEM_X, 320, .kind = RP_ITEM_EFFECT },
  { "effect/points-the-performers-way", J([{"do": "effect", "who": "target"}]), 1, ITEM_FORWARD, 1, .kind = RP_ITEM_EFFECT },
  { "effect/stage", J([{"do": "effect", "at": "stage", "by": [10, 0]}]), 1, ITEM_X, 410, .kind = RP_ITEM_EFFECT },
  { "effect/lasts-as-its-clip", J([{"do": "effect", "sprite": "soldier", "clip": "combo"}]), 0, TICKS, 30 },
  { "projectile/halfway", J([{"do": "projectile", "ms": 1000}]), 30, ITEM_X, 400, .kind = RP_ITEM_EFFECT },
  { "projectile/arc", J([{"do": "projectile", "arc": 50, "ms": 1000}]), 30, ITEM_Y, 320, .kind = RP_ITEM_EFFECT },
  { "projectile/aims", J([{"do": "projectile", "arc": 50, "ms": 1000}]), 0, ITEM_ANGLE, -45, .kind = RP_ITEM_EFFECT },
  { "projectile/arrival-is-awaited", J([{"do": "projectile", "ms": 1000}, {"do": "damage", "amount": 1}]), 59, HP, 1000, TRUE },
  { "effect/unmirrored", J([{"do": "effect", "ms": 100, "mirror": false}]), 1, ITEM_MIRRORED, 0, .kind = RP_ITEM_EFFECT },
  { "effect/blend", J([{"do": "effect", "ms": 100, "blend": "screen"}]), 1, ITEM_BLEND, RP_BLEND_SCREEN, .kind = RP_ITEM_EFFECT },
  { "effect/opacity", J([{"do": "effect", "ms": 100, "opacity": 40}]), 1, ITEM_OPACITY, 40, .kind = RP_ITEM_EFFECT },
  { "projectile/unmirrored", J([{"do": "projectile", "ms": 100, "mirror": false}]), 1, ITEM_MIRRORED, 0, .kind = RP_ITEM_EFFECT },
  { "projectile/blend", J([{"do": "projectile", "ms": 100, "blend": "screen"}]), 1, ITEM_BLEND, RP_BLEND_SCREEN, .kind = RP_ITEM_EFFECT },
  { "projectile/opacity", J([{"do": "projectile", "ms": 100, "opacity": 40}]), 1, ITEM_OPACITY, 40, .kind = RP_ITEM_EFFECT },
  { "flash/at-once", J([{"do": "flash"}]), 0, TINT, 80 },
  { "flash/fades", J([{"do": "flash"}]), 9, TINT, 0 },
  { "tint/stays", J([{"do": "tint", "strength": 40}]), 100, TINT, 40 },
  { "fade/halfway", J([{"do": "fade"}]), 9, OPACITY, 50 },
  { "scale/size", J([{"do": "scale", "size": 250}]), 18, SCALE, 250 },
  { "spin/tips-forward", J([{"do": "spin"}]), 6, ANGLE, 90 },
  { "change-sprite/moves-the-head", J([{"do": "change-sprite", "size": [80, 200]}, {"do": "effect", "at": "head"}]), 1, ITEM_Y, 200, .kind = RP_ITEM_EFFECT },
  { "backdrop/takes-its-time", J([{"do": "backdrop", "arena": "a", "ms": 500}]), 0, TICKS, 30 },
  { "shake/strength", J([{"do": "shake", "strength": 12}]), 0, SHAKE, 12 },
  { "shake/uncovers-no-edge", J([{"do": "shake", "strength": 12}]), 0, GAP, 0, .kind = RP_ITEM_BACKGROUND },
  { "shake/ends", J([{"do": "shake"}]), 15, SHAKE, 0 },
  { "hit-stop/freezes", J([{"do": "move", "by": [60, 0], "ms": 1000, "wait": false}, {"do": "wait", "ms": 100}, {"do": "hit-stop", "ms": 500}]), 36, X, 306 },
  { "hit-stop/resumes", J([{"do": "move", "by": [60, 0], "ms": 1000, "wait": false}, {"do": "wait", "ms": 100}, {"do": "hit-stop", "ms": 500}]), 40, X, 310 },
  { "slow-motion/stretches-time", J([{"do": "slow-motion", "speed": 50, "ms": 500}, {"do": "wait", "ms": 1000}]), 0, TICKS, 90 },
  { "screen/eases-in", J([{"do": "screen", "strength": 40}, {"do": "wait", "ms": 500}]), 6, ITEM_OPACITY, 30, .kind = RP_ITEM_VEIL },
  { "cut-in/portrait-on-its-own-side", J([{"do": "cut-in", "ms": 1000}]), 30, ITEM_X, 200, .kind = RP_ITEM_PORTRAIT },
  { "cut-in/slants", J([{"do": "cut-in"}]), 30, ITEM_ANGLE, -6, .kind = RP_ITEM_BAND },
  { "trail/stays-behind", J([{"do": "trail"}, {"do": "move", "by": [100, 0]}]), 9, ITEM_X, 300, .kind = RP_ITEM_AFTER_IMAGE },
  { "beam/start-offset", J([{"do": "beam", "by": [15, 0]}]), 9, ITEM_X, 315, .kind = RP_ITEM_BEAM },
  { "camera/pans", J([{"do": "camera", "to": "center", "zoom": 200}]), 24, CAMERA_X, 500 },
  { "camera/stays-on-the-stage", J([{"do": "camera", "to": "center", "by": [900, 0], "zoom": 200}]), 24, CAMERA_X, 600 },
  { "camera/returns", J([{"do": "camera", "to": "center", "zoom": 200}, {"do": "camera"}]), 48, ZOOM, 100 },
  { "popup/above-the-target", J([{"do": "popup", "who": "target", "text": "Ow"}]), 5, ITEM_X, 500, .kind = RP_ITEM_POPUP },
  { "popup/a-later-text-pushes-it-up", J([{"do": "popup", "text": "1", "wait": false}, {"do": "damage", "who": "self", "amount": 1}]), 0, ITEM_Y, 276, .kind = RP_ITEM_POPUP },
  { "banner/centered", J([{"do": "banner"}]), 20, ITEM_X, 400, .kind = RP_ITEM_BANNER },
  { "say/holds-up-the-next-step", J([{"do": "say", "text": "Halt", "ms": 500}]), 0, TICKS, 30 },
  { "music/holds-nothing-up", J([{"do": "music", "file": "a.ogg"}]), 0, TICKS, 0 },
  { "sound/once-for-a-group", J([{"do": "sound", "who": "everyone", "file": "a.wav"}]), 0, EVENTS, 1, .kind = RP_EVENT_SOUND },
  { "wait/expression", J([{"do": "wait", "ms": "self.power * 100"}]), 0, TICKS, 42 },
  { "wait-marker/marker", J([{"do": "play", "clip": "combo", "wait": false}, {"do": "wait-marker"}, {"do": "wait", "ms": 1000}]), 0, TICKS, 70 },
  { "wait-all/overlapping-steps", J([{"do": "wait", "ms": 500, "wait": false}, {"do": "call", "move": "attack", "wait": false}, {"do": "wait-all"}, {"do": "wait", "ms": 100}]), 0, TICKS, 41 },
  { "call/times", J([{"do": "call", "move": "attack", "times": 3}]), 0, TICKS, 105 },
  { "send/ignored-without-a-machine", J([{"do": "send", "who": "everyone", "event": "e"}]), 0, EVENTS, 2, .kind = RP_EVENT_IGNORED },
  { "timer/repeats", J([{"do": "timer", "name": "t", "ms": 100}, {"do": "wait", "ms": 350}, {"do": "stop-timer", "name": "t"}]), 0, EVENTS, 3, .kind = RP_EVENT_TIMER },
  { "stop-timer/stops", J([{"do": "timer", "name": "t"}, {"do": "stop-timer", "name": "t"}]), 0, EVENTS, 0, .kind = RP_EVENT_TIMER },
  { "target/chooses", J([{"do": "target"}]), 0, EVENTS, 1, .kind = RP_EVENT_TARGET },
  { "queue/needs-automatic-turns", J([{"do": "queue", "move": "attack"}]), 0, EVENTS, 1, .kind = RP_EVENT_UNTRIGGERED },
  { "notify/tells-the-game", J([{"do": "notify", "name": "n"}]), 0, EVENTS, 1, .kind = RP_EVENT_NOTIFY },
};
/* clang-format on */

static int
count_events(const RpRun *run, RpEventKind kind)
{
  int count = 0;

  for (int i = 0; i < rp_run_count_events(run); i++)
    count += rp_run_get_event(run, i)->kind == kind;
  return count;
}

static gint64
measure(const Case *row, const RpPlayback *playback, int actor)
{
  const RpRun *run = rp_playback_get_run(playback);
  RpActorView view = rp_test_view(playback, actor, row->tick);
  RpItem item = rp_test_find_item(playback, row->tick, row->kind,
                                  row->kind == RP_ITEM_ACTOR ? actor : RP_NONE);
  g_auto(RpScene) scene = { 0 };

  rp_run_sample(run, row->tick, &scene);
  return (gint64[]){
    [X] = view.x,
    [Y] = view.y,
    [LIFT] = view.lift,
    [FORWARD] = view.facing - 5,
    [OPACITY] = view.opacity,
    [SCALE] = view.scale,
    [ANGLE] = view.angle,
    [TINT] = rp_test_find_item(playback, row->tick, RP_ITEM_ACTOR, actor).tint,
    [HP] = view.hp,
    [PRESENT] = view.present,
    [ALIVE] = view.alive,
    [FRAME] = view.frame,
    [POWER] = rp_run_get_stat(run, actor, "power", row->tick),
    [TICKS] = rp_run_get_ticks(run),
    [ITEM_X] = item.x,
    [ITEM_Y] = item.y,
    [ITEM_ANGLE] = item.angle,
    [ITEM_FORWARD] = item.mirror ? -1 : 1,
    [ITEM_MIRRORED] = item.kind != RP_ITEM_EFFECT || item.mirror,
    [ITEM_BLEND] = item.blend,
    [ITEM_OPACITY] = item.opacity,
    [CAMERA_X] = scene.camera_x,
    [SHAKE] = scene.camera_x - MIRROR_SUM / 2,
    [GAP] = item.x - (scene.camera_x - MIRROR_SUM / 2),
    [ZOOM] = scene.zoom,
    [EVENTS] = count_events(run, row->kind),
  }[row->measure];
}

static gint64
mirror(Measure what, gint64 value)
{
  if (what == X || what == ITEM_X || what == CAMERA_X)
    return MIRROR_SUM - value;
  return what == FORWARD || what == ANGLE || what == ITEM_ANGLE || what == ITEM_FORWARD ? -value
                                                                                        : value;
}

static RpPlayback *
perform(const Case *row, const char *commands)
{
  return rp_test_play_duel("/stage/width", G_STRINGIFY(MIRROR_SUM), "/arenas/a/background",
                           "\"a.png\"", "/battles/b/arena", "\"a\"", "/battles/b/cast/C", NULL,
                           "/characters/soldier/stats/power", "7", PROBE, row->steps, COMMANDS,
                           commands);
}

static void
test_case(gconstpointer data)
{
  const Case *row = data;
  g_autoptr(RpPlayback) from_left =
      perform(row, J([ { "attacker" : "A", "target" : "B", "cmd" : "probe" } ]));
  g_autoptr(RpPlayback) from_right =
      perform(row, J([ { "attacker" : "B", "target" : "A", "cmd" : "probe" } ]));

  rp_test_assert_no_problems(rp_build_get_problems(rp_playback_get_build(from_left)));
  g_assert_cmpint(measure(row, from_left, row->of_target ? B : A), ==, row->expected);
  g_assert_cmpint(measure(row, from_right, row->of_target ? A : B), ==,
                  mirror(row->measure, row->expected));
}

static void
test_every_step_has_a_case(void)
{
  for (const RpType *const *step = rp_step_type.variants; *step != NULL; step++) {
    g_autofree char *prefix = g_strconcat((*step)->name, "/", NULL);
    guint i = 0;

    while (i < G_N_ELEMENTS(cases) && !g_str_has_prefix(cases[i].name, prefix))
      i++;
    if (i == G_N_ELEMENTS(cases))
      g_test_fail_printf("no case for the step %s", (*step)->name);
  }
}

static void
test_effects_cover_only_the_commands_targets(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(PROBE, J([ { "do" : "effect", "who" : "target" } ]), COMMANDS,
                        J([ { "attacker" : "A", "target" : "C", "cmd" : "probe" } ]));

  g_assert_cmpint(rp_test_find_item(playback, 1, RP_ITEM_EFFECT, C).x, ==, 600);
  g_assert_cmpint(rp_test_find_item(playback, 1, RP_ITEM_EFFECT, B).kind, ==, RP_N_ITEM_KINDS);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/steps/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/steps/every-step-has-a-case", test_every_step_has_a_case);
  g_test_add_func("/steps/effects-cover-only-the-commands-targets",
                  test_effects_cover_only_the_commands_targets);
  return g_test_run();
}
