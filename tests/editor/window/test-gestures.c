/* The gestures and keys that the manual promises, on each kind of cell, list and canvas. script.h
 * says how to read the tables. */
#include "art/pictures.h"
#include "support/driver.h"
#include "support/script.h"

#define DUEL "/battles/duel"
#define COMMAND DUEL "/commands/1"
#define LUNGE "/moves/lunge"
#define MOOD "/machines/mood"
#define SOLDIER "/characters/soldier"
#define CHOP "/sprites/orc/clips/chop"

/* clang-format off */
/* Each command takes 60 ticks, and lands its hit after 30. */
static const char project[] = RP_JSON({
  "riposte": 1,
  "sprites": { "orc": { "clips": { "chop": { "image": "chop.png", "frames": 4 },
                                   "rest": { "image": "chop.png", "frames": 4 } } } },
  "moves": {
    "lunge": { "steps": [ { "do": "move", "by": [40, 0], "ms": 500 }, { "do": "damage", "when": "1" },
                          { "do": "move", "to": "home", "ms": 500 } ] },
    "poke": { "steps": [ { "do": "damage" } ] } },
  "machines": {
    "mood": {
      "states": { "calm": { "at": [0, 0] }, "angry": { "at": [200, 0] } },
      "transitions": [ { "event": "hurt", "from": "calm", "to": "angry" },
                       { "event": "healed", "from": "angry", "to": "calm" } ] },
    "blank": { "states": { "idle": {} } } },
  "characters": { "soldier": { "machine": "mood", "stats": { "hp": 1000 } }, "骑士": {} },
  "arenas": { "field": { "grid": { "rows": ["....", "....", "...."] } } },
  "battles": { "duel": {
    "cast": { "Ann": { "character": "soldier", "at": [300, 400] },
              "Bob": { "character": "soldier", "side": "right", "at": [660, 400] },
              "Émile": { "character": "soldier", "at": [100, 400] },
              "骑士": { "character": "soldier", "side": "right", "at": [860, 400] } },
    "commands": [ { "attacker": "Ann", "target": "Bob", "hurt": 11, "cmd": "lunge" },
                  { "attacker": "Bob", "target": "Ann", "hurt": 22, "cmd": "lunge" },
                  { "attacker": "Ann", "target": "Bob", "hurt": 33, "cmd": "lunge" } ] } }
});
/* clang-format on */

static void
open_project(void)
{
  rp_test_save_sheet("chop.png", (RpTestSheet){ 4, 1, { 16, 16 } });
  rp_driver_open_text(project);
}

static void
play_all(const char *const *scripts)
{
  open_project();
  for (; *scripts != NULL; scripts++)
    rp_script_play(*scripts);
}

#define PLAY(...) play_all((const char *const[]){ __VA_ARGS__, NULL })

static void
test_a_double_click_opens_every_cell(void)
{
#define EDIT(spot, typed, result) "double " spot "; type " typed "; press Return; has " result

  PLAY(EDIT("row 2 Attacker", "Ann", COMMAND "/attacker Ann"),
       EDIT("row 2 Move", "poke", COMMAND "/cmd poke"),
       EDIT("row 2 Target", "Bob", COMMAND "/target Bob"),
       EDIT("row 2 Damage", "70", COMMAND "/hurt 70"),
       "open " LUNGE "; " EDIT("row 2 Step", "flash", LUNGE "/steps/1/do flash"),
       EDIT("row 2 Who", "self", LUNGE "/steps/1/who self"),
       EDIT("cell To Home*", "front", LUNGE "/steps/2/to front"),
       EDIT("row 3 Details", "250", LUNGE "/steps/2/ms 250"),
       EDIT("row 2 Condition", "1 < 2", LUNGE "/steps/1/when 1 < 2"),
       "open " MOOD "; " EDIT("row 2 Event", "sigh", MOOD "/transitions/1/event sigh"),
       EDIT("row 2 From", "calm", MOOD "/transitions/1/from calm"),
       EDIT("row 2 To", "angry", MOOD "/transitions/1/to angry"));
}

static void
test_double_clicks(void)
{
  PLAY("open " DUEL "; double row 2 Crit; has " COMMAND "/crit true",
       "double row 2 Start; selects " COMMAND "; unmodified",
       "double row 2 Attacker; click widget Émile; has " COMMAND "/attacker Émile",
       "double row 2 Move; press Down; click widget combo; has " COMMAND "/cmd combo",
       "double row 2 Target; click widget Include Bob; type Ém; press <Shift>Return Escape; "
       "has " COMMAND "/target Ann, Bob, Émile",
       "triple row 2 Attacker; press Escape; unmodified",
       "triple row 2 Damage; type 5; press Return; has " COMMAND "/hurt *5*",
       "double row 1 Damage; double row 2 Damage; type 5; press Return; has " COMMAND "/hurt 5",
       "double stage 300 350; selects " DUEL "/*; player actor \"Ann\"; unmodified",
       "show timeline; double timeline 10; selects " DUEL "/commands/0; unmodified",
       "show log; double cell *calm*angry*; selects " MOOD "/transitions/0",
       "show problems; double widget *both sides standing*; selects " DUEL "*",
       "open " LUNGE "; click row 1 Who; press <Alt>w; has " LUNGE "/steps/0/wait false",
       "double row 2 Step; press Return; unmodified",
       "double row 2 Condition; type self.h; click widget self.hp; type  > 1; press Return; "
       "has " LUNGE "/steps/1/when self.hp > 1",
       "double sidebar poke; type jab; press Return; has /moves/jab/steps/0/do damage",
       "double sidebar Moves; misses poke; click sidebar Moves; sees poke",
       "open " MOOD "; double state angry; focuses State list; selects " MOOD "/states/angry",
       "show states; double cell calm*; press <Control>Return; type tint; press Return; "
       "has " MOOD "/states/calm/enter/0/do tint",
       "show transitions; double corner State graph; type sad; press Return; "
       "selects " MOOD "/states/sad",
       "show event-grid; double cell +; has " MOOD "/transitions/2/from calm; "
       "has " MOOD "/transitions/3",
       "open " CHOP "; double widget rest; type nap; press Return; "
       "has /sprites/orc/clips/nap/frames 4");
}

static void
test_right_clicks(void)
{
  PLAY("open " DUEL "; right cell 22; click widget Delete; has " COMMAND "/hurt 33",
       "right row 2 Target; click widget Edit Cell; click widget Bob; has " COMMAND "/target Bob",
       "right cell 22; press Escape Down; selects " DUEL "/commands/2",
       "click cell 11; press <Shift>Down; right cell 22; click widget Duplicate; "
       "has " DUEL "/commands/3/hurt 22",
       "click cell 22; press <Shift>F10; click widget Insert Above; has " DUEL
       "/commands/2/hurt 22",
       "right stage 660 350; player actor \"Bob\"; sees Go to Last Hit; press Escape",
       "right sidebar poke; press Escape; right sidebar lunge; click widget Duplicate; "
       "has /moves/lunge-2/steps/1/do damage",
       "click sidebar Project Settings; click widget Add Status; selects /statuses/*",
       "open " MOOD "; right state angry; click widget Make Initial; has " MOOD "/initial angry",
       "right corner State graph; click widget Add State; selects " MOOD "/states/state",
       "show states; right cell angry; click widget Duplicate; selects " MOOD "/states/angry-2");
}

static void
test_drags_and_the_wheel(void)
{
  PLAY("open " DUEL "; drag cell 33 to widget Damage; has " DUEL "/commands/0/hurt 33",
       "down Shift_L; drag stage 300 350 to stage 400 370; up Shift_L; has " DUEL
       "/cast/Ann/at *, 400",
       "note stage 0 0; middle-drag stage 300 350 to stage 400 350; moved stage 0 0; "
       "press <Alt>Left; moved stage 0 0; press minus; moved stage 0 0; press 1; moved stage 0 0; "
       "press 0; moved stage 0 0; unmodified",
       "show timeline; note timeline 30; down Control_L; wheel timeline 120; up Control_L; "
       "moved timeline 30; down Shift_L; wheel timeline 120; up Shift_L; moved timeline 30; "
       "press 0; moved timeline 30",
       "open " LUNGE "; drag row 3 Who to widget Details; has " LUNGE "/steps/0/to home",
       "open " MOOD "; drag row 2 To to widget Event; has " MOOD "/transitions/0/event healed",
       "down Shift_L; drag state angry to state calm; up Shift_L; type sigh; press Return; "
       "has " MOOD "/transitions/2/event sigh",
       "note state calm; wheel state angry; moved state calm; "
       "drag corner State graph to state angry; moved state calm; press 0; moved state calm; "
       "unmodified",
       "open " CHOP "; drag widget Clip preview* to corner Clip preview*; has " CHOP "/pivot ?*");
}

static void
test_held_keys(void)
{
  rp_driver_set_animated(TRUE);
  PLAY("open " DUEL "; click cell 11; copy a shopping list; repeat <Control>v; "
       "toast Nothing was pasted*; unmodified",
       "click cell 11; press <Control>c; repeat <Control>v; has " DUEL "/commands/4/hurt 11",
       "click cell 11; repeat <Control>d; has " DUEL "/commands/3/hurt 11; repeat <Control>z",
       "click cell 11; repeat <Alt>Down; has " DUEL "/commands/2/hurt 11",
       "click cell 11; repeat Delete; has " DUEL "/commands",
       "click row 2 Attacker; repeat Return; press Escape; unmodified",
       "click row 2 Attacker; press F2; repeat Tab; press Escape; unmodified",
       "click cell 22; repeat 1; press Return; has " COMMAND "/hurt 111*",
       "click stage 20 20; press Home; repeat bracketright; player tick 240",
       "open " LUNGE "; click row 1 Who; repeat <Control>j; toast ?*",
       "click row 1 Who; repeat <Control>Return; press Escape",
       "click sidebar lunge; repeat Delete; sees Delete “lunge”?; press Escape; "
       "misses Delete “lunge”?; unmodified");
}

static void
test_input_methods(void)
{
  PLAY("open " DUEL "; click row 2 Attacker; compose qishi; sees qishi; press Left Down space; "
       "player playing FALSE; press Return; has " COMMAND "/attacker 骑士",
       "click row 2 Attacker; compose qi; press Escape; misses qi; press Down; "
       "selects " DUEL "/commands/2; unmodified",
       "click row 2 Attacker; compose qi; click cell 33; misses qi; unmodified",
       "click cell 22; compose 7a; sees “7a” *; press Escape; unmodified",
       "click row 2 Target; press dead_acute <Shift>e Return; has " COMMAND "/target Émile",
       "click row 2 Target; press Multi_key apostrophe <Shift>e Return; has " COMMAND
       "/target Émile",
       "double row 2 Attacker; compose bo; press Down Tab Return; unmodified; press Return; "
       "has " COMMAND "/attacker Bob; focuses Command table",
       "open " MOOD "; click row 2 Event; compose qishi qishi; press Escape; compose qishi ; "
       "press Return; has " MOOD "/transitions/1/event 骑士骑士",
       "open " LUNGE "; click row 2 Step; compose flash; press Return Return; has " LUNGE
       "/steps/1/do flash",
       "open " DUEL "/cast/Ann; click widget Character; press Escape; compose qishi ; "
       "press Return; has " DUEL "/cast/Ann/character 骑士",
       "click sidebar poke; press F2; compose qishi ; press Return; selects /moves/骑士");
}

static void
test_pasting_names_and_rows(void)
{
#define ROWS "copy event\tfrom\tto\nyawn\tidle\tidle\n; "
#define ADD_STATE "open /machines/blank; click widget Add State; "

  PLAY(ROWS ADD_STATE "click corner Transition table; press <Control>v; "
                      "has /machines/blank/transitions/0/event yawn; press Return; type nod; "
                      "press Return; has /machines/blank/transitions/0/event nod",
       ADD_STATE "click widget No Transitions; press <Control>v; "
                 "has /machines/blank/transitions/0/event yawn",
       ADD_STATE "press <Control>v Return; toast A name must be one line*; "
                 "selects /machines/blank/states/state",
       "open " MOOD "; double row 2 Event; press <Control>v; sees A name must be one line*; "
       "press Escape; unmodified",
       "open " SOLDIER "; click widget Add to Stats; press <Control>v Return; "
       "has " SOLDIER "/stats *\"event from to\"*",
       "copy jab\r\n; click sidebar poke; press F2 <Control>v Return; selects /moves/jab");
}

static void
test_refusals_give_their_reason(void)
{
#define REFUSED "; press <Control>a; type 0.15; sees “0.15” *whole number*; "

  PLAY("open " SOLDIER "; click widget hp" REFUSED "press Return; sees “0.15” *; press Escape; "
       "misses “0.15” *; unmodified",
       "open " DUEL "; click widget Seed" REFUSED "press Escape; unmodified",
       "double cell 22" REFUSED "press Escape; misses “0.15” *; unmodified",
       "open " LUNGE
       "; double row 2 Condition; type 1 +; sees Expected a number*; press Escape; unmodified",
       "open /arenas/field; click widget Columns" REFUSED "press Return; unmodified; "
       "press <Control>a; type 9999; sees This must be from*; press Return; unmodified");
}

static void
test_open_lists_can_lose_their_place(void)
{
  PLAY("open " DUEL "; double row 3 Attacker; remove " DUEL "/commands/2",
       "open " DUEL "/cast/Ann; click widget Side; remove " DUEL "/cast/Ann",
       "open " DUEL "; show commands; double cell 22; press Menu; remove " DUEL "/commands",
       "open " DUEL "; click row 3 Attacker; compose qi; remove " DUEL "; press space; misses qi",
       "open " CHOP "; click widget Rename Clip; open " LUNGE "; click cell Damage; open " CHOP);
}

static void
test_keys_get_past_a_hidden_focus(void)
{
  GtkWidget *search;

  open_project();
  search = rp_find_in(NULL, GTK_TYPE_SEARCH_ENTRY, NULL);
  gtk_widget_set_visible(search, FALSE);
  gtk_widget_unrealize(search);
  rp_driver_settle();
  gtk_widget_grab_focus(search);
  rp_script_play("press period; player tick 1");
}

static void
test_keys(void)
{
  PLAY("open " DUEL "; click cell 22; press F2; type 5; press <Shift>Tab; type Bob; press Return; "
       "has " COMMAND "/hurt 5; has " COMMAND "/target Bob",
       "click cell 22; press Insert; has " DUEL "/commands/2/hurt 22",
       "click cell 22; press <Alt>Up <Control>z <Control><Shift>z; has " DUEL "/commands/0/hurt 22",
       "click cell 22; player tick 60; press period period comma; player tick 61; "
       "press bracketright; player tick 120; press space; player playing TRUE; press space",
       "click stage 20 20; press Home Right; player tick 1; press <Control>Right; player tick 60; "
       "press <Shift>l; player loop-end 120; press x; player loop-end 0; "
       "press braceright; player speed 1.500000; press braceleft; player speed 1.000000",
       "click stage 300 350; press Escape; selects " DUEL "; press Return; selects " DUEL
       "/cast/Ann; press Escape Escape; player actor NULL",
       "press Home; show timeline; press Return; selects " DUEL "/commands/0",
       "show timeline; press f Down; player actor \"Bob\"; press Up f Down; player actor \"Ann\"",
       "show log; click cell *calm*angry*; press Return; selects " MOOD "/transitions/0",
       "open " MOOD "; click state calm; press Right <Control>d Return; selects " MOOD
       "/states/angry-2",
       "click state calm; press <Control>t; type sigh; press Return; has " MOOD
       "/transitions/2/event sigh",
       "click state calm; press Return; focuses State list",
       "show event-grid; click cell calm; press Right Return; selects " MOOD "/transitions/*",
       "open " SOLDIER "; click widget hp; press <Shift>Up Down; has " SOLDIER "/stats/hp 1009",
       "open " CHOP "; click widget chop; press <Control>d; selects " CHOP "-2",
       "click widget Frame 1; press <Control>d; has " CHOP "/sequence/4 ?*",
       "open /arenas/field; press b; click stage 10 10; press u Right Return <Shift>Down Escape; "
       "has /arenas/field/grid/rows #*.., .*.., ....",
       "press F9; misses Project Settings; press F9; sees Project Settings");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/gestures/a-double-click-opens-every-cell", test_a_double_click_opens_every_cell);
  rp_driver_add("/gestures/double-clicks", test_double_clicks);
  rp_driver_add("/gestures/right-clicks", test_right_clicks);
  rp_driver_add("/gestures/drags-and-the-wheel", test_drags_and_the_wheel);
  rp_driver_add("/gestures/held-keys", test_held_keys);
  rp_driver_add("/gestures/input-methods", test_input_methods);
  rp_driver_add("/gestures/pasting-names-and-rows", test_pasting_names_and_rows);
  rp_driver_add("/gestures/refusals-give-their-reason", test_refusals_give_their_reason);
  rp_driver_add("/gestures/open-lists-can-lose-their-place", test_open_lists_can_lose_their_place);
  rp_driver_add("/gestures/keys-get-past-a-hidden-focus", test_keys_get_past_a_hidden_focus);
  rp_driver_add("/gestures/keys", test_keys);
  return rp_driver_run();
}
