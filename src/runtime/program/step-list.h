/* The step vocabulary: every step with its traits and its typed arguments, declared once.
 *
 * The forms, the file format, the compiler, the validator, program.json and the engine's structs
 * all come from this list. A file that includes it first defines the rows that it has a use for:
 *
 * STEP(id, key, Struct, traits, who, heading, label, help, rows)
 *     rp_perform_ID() does it. Its place in the list is its number in program.bin.
 * ARGUMENT(key, type, label, help, more of its RpField...)
 *     member.h has the types, and model/fields/step-fields.c says what each is in a project.
 * DURATION(type, label, help, ...)
 *     The step's own time: "ms" in a project, and RpStepRecord.ticks in a program.
 * INPUT(key, type, label, help, ...)
 *     A field of the project that only helps to work out an argument.
 * GROUP(Struct, rows), and USE(Struct, member, rows) within a step
 *     Arguments that several steps have, and that one function takes together.
 * CHOICE_SET(set, rows) and CHOICE(value, key, label)
 *     What the type CHOICE(set) offers. The highest value comes last.
 * ENUM(Type, end, set, rows)
 *     The same, and it declares the values too. */

#ifndef STEP
#define STEP(...)
#endif
#ifndef ARGUMENT
#define ARGUMENT(...)
#endif
#ifndef DURATION
#define DURATION(...)
#endif
#ifndef INPUT
#define INPUT(...)
#endif
#ifndef GROUP
#define GROUP(...)
#endif
#ifndef CHOICE_SET
#define CHOICE_SET(...)
#endif
#ifndef CHOICE
#define CHOICE(...)
#endif
#ifndef USE
#define USE(Struct, member, ...) __VA_ARGS__
#endif
#ifndef ENUM
#define ENUM(Type, end, set, ...) CHOICE_SET(set, __VA_ARGS__)
#endif

/* clang-format off */

ENUM(RpRole, RP_N_ROLES, role,
  CHOICE(RP_ROLE_SELF, "self", N_("Self"))
  CHOICE(RP_ROLE_TARGET, "target", N_("Targets"))
  CHOICE(RP_ROLE_ALLIES, "allies", N_("Own side"))
  CHOICE(RP_ROLE_ENEMIES, "enemies", N_("Other side"))
  CHOICE(RP_ROLE_EVERYONE, "everyone", N_("Everyone"))
  CHOICE(RP_ROLE_RESERVE, "reserve", N_("Next ally in reserve")))

ENUM(RpPlace, RP_N_PLACES, place,
  CHOICE(RP_PLACE_HERE, "here", N_("Where it is"))
  CHOICE(RP_PLACE_HOME, "home", N_("Home"))
  CHOICE(RP_PLACE_FRONT, "front", N_("Front"))
  CHOICE(RP_PLACE_BACK, "back", N_("Back"))
  CHOICE(RP_PLACE_HEAD, "head", N_("Head"))
  CHOICE(RP_PLACE_CENTER, "center", N_("Center"))
  CHOICE(RP_PLACE_FEET, "feet", N_("Feet"))
  CHOICE(RP_PLACE_STAGE, "stage", N_("Middle of the stage")))

ENUM(RpToward, RP_N_TOWARDS, toward,
  CHOICE(RP_TOWARD_FORWARD, "forward", N_("Forward"))
  CHOICE(RP_TOWARD_BACKWARD, "backward", N_("Backward"))
  CHOICE(RP_TOWARD_TARGET, "target", N_("The target"))
  CHOICE(RP_TOWARD_AWAY, "away", N_("Away from the target"))
  CHOICE(RP_TOWARD_HOME, "home", N_("Home"))
  CHOICE(RP_TOWARD_BEFORE, "before", N_("As before the move")))

ENUM(RpLayer, RP_N_LAYERS, layer,
  CHOICE(RP_LAYER_ABOVE, "above", N_("Above"))
  CHOICE(RP_LAYER_BELOW, "below", N_("Below"))
  CHOICE(RP_LAYER_BEFORE, "before", N_("Just before its actor"))
  CHOICE(RP_LAYER_BEHIND, "behind", N_("Just behind its actor"))
  CHOICE(RP_LAYER_SCREEN, "screen", N_("On the screen")))

ENUM(RpScreenLook, RP_N_SCREEN_LOOKS, screen_look,
  CHOICE(RP_SCREEN_DIM, "dim", N_("Dim all but those who act"))
  CHOICE(RP_SCREEN_FLASH, "flash", N_("Flash"))
  CHOICE(RP_SCREEN_LETTERBOX, "letterbox", N_("Letterbox")))

ENUM(RpTrailLook, RP_N_TRAIL_LOOKS, trail_look,
  CHOICE(RP_TRAIL_AFTER_IMAGES, "after-images", N_("After-images"))
  CHOICE(RP_TRAIL_RIBBON, "ribbon", N_("Ribbon")))

ENUM(RpBeamLook, RP_N_BEAM_LOOKS, beam_look,
  CHOICE(RP_BEAM_RAY, "ray", N_("Ray"))
  CHOICE(RP_BEAM_LIGHTNING, "lightning", N_("Lightning")))

CHOICE_SET(ease,
  CHOICE(RP_EASE_LINEAR, "linear", N_("Steady"))
  CHOICE(RP_EASE_IN, "in", N_("Speed up"))
  CHOICE(RP_EASE_OUT, "out", N_("Slow down"))
  CHOICE(RP_EASE_IN_OUT, "in-out", N_("Speed up, then slow down"))
  CHOICE(RP_EASE_OVERSHOOT, "overshoot", N_("Overshoot")))

CHOICE_SET(single_pick,
  CHOICE(RP_PICK_NEAREST, "nearest", N_("Nearest enemy"))
  CHOICE(RP_PICK_WEAKEST, "weakest", N_("Weakest enemy"))
  CHOICE(RP_PICK_RANDOM, "random", N_("Random enemy"))
  CHOICE(RP_PICK_FRONT, "front", N_("Front enemy"))
  CHOICE(RP_PICK_ALLY, "ally", N_("Most wounded ally")))

CHOICE_SET(winner,
  CHOICE(RP_OUTCOME_PENDING, "standing", N_("Whoever stands"))
  CHOICE(RP_OUTCOME_LEFT, "left", N_("Left side"))
  CHOICE(RP_OUTCOME_RIGHT, "right", N_("Right side"))
  CHOICE(RP_OUTCOME_DRAW, "draw", N_("Nobody: a draw")))

CHOICE_SET(blend,
  CHOICE(RP_BLEND_NORMAL, "normal", N_("Normal"))
  CHOICE(RP_BLEND_ADD, "add", N_("Add, as light does"))
  CHOICE(RP_BLEND_MULTIPLY, "multiply", N_("Multiply, as shade does"))
  CHOICE(RP_BLEND_SCREEN, "screen", N_("Screen, as soft light does")))

#define TAKES(ms) DURATION(TIME, N_("Time"), N_("How long it takes."), .fallback = (ms))
#define EASED \
  ARGUMENT(ease, EASING, N_("Easing"), N_("How its speed changes on the way."), .fallback_text = "linear")
#define COLORED(rgb) ARGUMENT(color, COLOR, N_("Color"), N_("The color to use."), .fallback_text = (rgb))
#define TO(fallback) \
  ARGUMENT(to, CHOICE(place), N_("To"), N_("The place to go to."), .fallback_text = (fallback), .handle = RP_HANDLE_PLACE) \
  ARGUMENT(of, CHOICE(role), N_("Of"), N_("Whose front, back, head, center or feet that is."), .fallback_text = "target", .handle = RP_HANDLE_WHOSE)
#define BY ARGUMENT(by, OFFSET, N_("Offset"), N_("Added to the place: x counts forward and y down."), .handle = RP_HANDLE_OFFSET)
#define GLOWS(rgb) \
  ARGUMENT(color, COLOR, N_("Color"), N_("The color to use."), .fallback_text = (rgb)) \
  ARGUMENT(blend, CHOICE(blend), N_("Blend"), N_("How its colors mix with what is behind it."), .fallback_text = "add", .advanced = true)
#define TIMER_NAME \
  ARGUMENT(name, REQUIRED(NAME(TIMER)), N_("Timer"), N_("The timer’s name. Each actor has its own timers."))

GROUP(RpDestination, TO("") BY)
#define GOES_TO(fallback) USE(RpDestination, destination, TO(fallback) BY)

#define ART \
  INPUT(sprite, OPTIONAL(REFERENCE(SPRITE)), N_("Sprite"), N_("The art to show. Without any, a plain spark stands in.")) \
  ARGUMENT(clip, OPTIONAL(CLIP), N_("Clip"), N_("Which clip of that sprite; its first unless set.")) \
  ARGUMENT(emitter, OPTIONAL(REFERENCE(EMITTER)), N_("Particles"), N_("Particles to show, by themselves or with the sprite."), .since = 2) \
  ARGUMENT(blend, CHOICE(blend), N_("Blend"), N_("How its colors mix with what is behind it."), .fallback_text = "normal", .advanced = true, .since = 2) \
  ARGUMENT(opacity, CURVE_PERCENT(0, 100), N_("Opacity"), N_("0 is invisible and 100 is solid."), .fallback = 100, .advanced = true, .since = 2) \
  ARGUMENT(scale, CURVE_PERCENT(0, 3200), N_("Scale"), N_("100 is its usual size."), .fallback = 100, .advanced = true, .since = 2, .handle = RP_HANDLE_SCALE) \
  ARGUMENT(angle, CURVE(-36000, 36000), N_("Angle"), N_("How far it is turned; a positive angle tips it forward."), .unit = "°", .advanced = true, .since = 2, .handle = RP_HANDLE_ANGLE) \
  ARGUMENT(tint, OPTIONAL(COLOR), N_("Tint"), N_("A color that it is blended toward."), .advanced = true, .since = 2) \
  ARGUMENT(tint_strength, CURVE_PERCENT(0, 100), N_("Tint strength"), N_("How much of the tint shows."), .fallback = 70, .advanced = true, .since = 2) \
  ARGUMENT(end_tint, OPTIONAL(COLOR), N_("End tint"), N_("The color that the tint turns into over its life."), .advanced = true, .since = 2) \
  ARGUMENT(tint_ease, CHOICE(ease), N_("Tint easing"), N_("How the tint turns into the end tint."), .fallback_text = "linear", .advanced = true, .since = 2) \
  ARGUMENT(mirror, FLAG, N_("Mirror"), N_("Flip the art when it points the other way. Turn this off for lettering."), .fallback = true, .advanced = true, .since = 2)
GROUP(RpEffectArt, ART)
#define SHOWS_ART USE(RpEffectArt, art, ART)

#define LAYERED(...) \
  ARGUMENT(layer, CHOICE(layer), N_("Layer"), N_("What it covers: all actors, none, or those behind its own. The camera does not move what is on the screen."), .fallback_text = "above", __VA_ARGS__)
#define LINGERS \
  ARGUMENT(linger, FLAG, N_("Linger"), N_("Nothing waits for it, not even the next command, and it outlives its move or state."), .advanced = true, .since = 2)

#define ACTING N_("Acting")

STEP(play, "play", RpPlayArgs, RP_STEP_TIMED, "self", ACTING,
  N_("Play"), N_("Play a clip. One that loops goes on until another starts, or the move or state ends."),
  ARGUMENT(clip, NAME(CLIP), N_("Clip"), N_("The clip or alias to play."), .fallback_text = "attack")
  ARGUMENT(speed, PERCENT(1, 10000), N_("Speed"), N_("How fast it plays."), .fallback = 100)
  ARGUMENT(hold, FLAG, N_("Hold the last frame"), N_("Stay on the last frame until another clip starts, or the move or state ends.")))

STEP(move, "move", RpMoveArgs, RP_STEP_TIMED | RP_STEP_TRAVELS, "self", ACTING,
  N_("Move To"), N_("Travel to a place."),
  GOES_TO("here") TAKES(300) EASED)

STEP(jump, "jump", RpJumpArgs, RP_STEP_TIMED | RP_STEP_TRAVELS, "self", ACTING,
  N_("Jump"), N_("Leap in an arc, on the spot or to a place."),
  GOES_TO("here")
  ARGUMENT(height, PIXELS(-RP_MAX_PIXELS), N_("Height"), N_("How high the arc is."), .fallback = 60, .handle = RP_HANDLE_ARC)
  TAKES(400))

STEP(face, "face", RpFaceArgs, 0, "self", ACTING,
  N_("Face"), N_("Turn to look another way."),
  ARGUMENT(toward, CHOICE(toward), N_("Toward"), N_("Where to look."), .fallback_text = "forward"))

STEP(approach, "approach", RpApproachArgs, RP_STEP_TIMED | RP_STEP_PURSUES, "self", ACTING,
  N_("Approach"), N_("Go toward the target, following it as it moves, until it is in range."),
  ARGUMENT(range, PIXELS(0), N_("Range"), N_("The distance between their feet at which to stop."), .fallback = 80)
  ARGUMENT(speed, NUMBER(10, 100000), N_("Speed"), N_("How fast to go."), .fallback = 120, .unit = N_("px/s")))

STEP(walk, "walk", RpWalkArgs, RP_STEP_TIMED | RP_STEP_ON_GRID, "self", ACTING,
  N_("Walk"), N_("Walk on the grid: by a path, to a cell, or else up to the target. With neither a path nor a cell, the command’s are used."),
  ARGUMENT(path, OPTIONAL(TEXT), N_("Path"), N_("A keypad direction for each step, such as 2213. A 5 waits for one step."))
  ARGUMENT(cell, OPTIONAL(POINT(0, 1023)), N_("Cell"), N_("The column and row to reach by the shortest way."))
  ARGUMENT(steps, NUMBER(0, 1000000), N_("Most steps"), N_("Stop after this many steps; 0 sets no limit."))
  ARGUMENT(slide, FLAG, N_("Slide"), N_("Slip diagonally past what blocks a straight step of a path."), .fallback = true))

STEP(examine, "examine", RpExamineArgs, RP_STEP_ON_GRID, "self", ACTING,
  N_("Examine"), N_("Examine the cell that the actor faces on the grid."), )

#define RESULTS N_("Results")

STEP(damage, "damage", RpDamageArgs, RP_STEP_FIGHTS | RP_STEP_HARMS | RP_STEP_LANDS, "target", RESULTS,
  N_("Damage"), N_("Land the command’s result, be that harm, healing or a miss, or else take a given amount of health."),
  ARGUMENT(amount, OPTIONAL(EXPRESSION), N_("Amount"), N_("The health to take; the command’s result unless set."))
  ARGUMENT(share, NUMBER(0, 10000), N_("Share"), N_("Its part of the command’s result, against the shares of the move’s other damage steps."), .fallback = 1))

STEP(heal, "heal", RpHealArgs, RP_STEP_FIGHTS | RP_STEP_HEALS, "self", RESULTS,
  N_("Heal"), N_("Restore a given amount of health."),
  ARGUMENT(amount, EXPRESSION, N_("Amount"), N_("The health to restore."), .fallback = 10))

STEP(status, "status", RpStatusArgs, RP_STEP_FIGHTS, "self", RESULTS,
  N_("Status"), N_("Give a status, or end it."),
  ARGUMENT(status, REQUIRED(STAT(STATUS)), N_("Status"), N_("Which status."))
  ARGUMENT(on, FLAG, N_("On"), N_("Whether the actor has it afterward."), .fallback = true)
  ARGUMENT(chance, EXPRESSION, N_("Chance"), N_("How often it takes effect, for each actor."), .fallback = 100, .unit = "%", .since = 2)
  ARGUMENT(stacks, OPTIONAL(EXPRESSION), N_("Stacks"), N_("How many to give or take. Unless set, it gives one or takes all."), .advanced = true, .since = 2)
  ARGUMENT(turns, OPTIONAL(EXPRESSION), N_("Turns"), N_("How many turns it lasts; the status’s own unless set."), .advanced = true, .since = 2))

STEP(cleanse, "cleanse", RpCleanseArgs, RP_STEP_FIGHTS, "target", RESULTS,
  N_("Cleanse"), N_("End the statuses of a group."),
  ARGUMENT(group, OPTIONAL(NAME(GROUP)), N_("Group"), N_("Which group; every status unless set."), .since = 2)
  ARGUMENT(most, OPTIONAL(NUMBER(1, 1000000)), N_("At most"), N_("How many to end, in the order of their names; all unless set."), .since = 2))

STEP(set, "set", RpSetArgs, RP_STEP_FIGHTS | RP_STEP_HARMS, "self", RESULTS,
  N_("Set Stat"), N_("Give a stat or variable a new value."),
  ARGUMENT(stat, REQUIRED(STAT(STAT)), N_("Stat"), N_("Which stat or variable."))
  ARGUMENT(value, EXPRESSION, N_("Value"), N_("Its new value, such as self.rage + 1.")))

STEP(summon, "summon", RpSummonArgs, RP_STEP_FIGHTS | RP_STEP_SUMMONS, "self", RESULTS,
  N_("Summon"), N_("Bring an actor that is in reserve, or has left, onto the stage at its home."), )

STEP(leave, "leave", RpLeaveArgs, RP_STEP_FIGHTS, "self", RESULTS,
  N_("Leave"), N_("Take an actor off the stage and out of the fight."), )

STEP(revive, "revive", RpReviveArgs, RP_STEP_FIGHTS | RP_STEP_REVIVES | RP_STEP_LANDS, "self", RESULTS,
  N_("Revive"), N_("Bring a dead actor back to life."),
  ARGUMENT(amount, OPTIONAL(EXPRESSION), N_("Health"), N_("The health that it returns with; the command’s healing, or else all of it, unless set.")))

STEP(end, "end", RpEndArgs, RP_STEP_FIGHTS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", RESULTS,
  N_("End the Battle"), N_("Declare the result. What is playing finishes, and no further command starts."),
  ARGUMENT(winner, CHOICE(winner), N_("Winner"), N_("Who wins."), .fallback_text = "standing"))

#define LOOKS N_("Looks")

STEP(effect, "effect", RpEffectArgs, RP_STEP_TIMED | RP_STEP_ACTORLESS, "self", LOOKS,
  N_("Effect"), N_("Show a clip on an actor or on the stage."),
  SHOWS_ART
  ARGUMENT(at, CHOICE(place), N_("At"), N_("Where its pivot goes."), .fallback_text = "center", .handle = RP_HANDLE_PLACE)
  ARGUMENT(point, OPTIONAL(NAME(POINT)), N_("At point"), N_("A named point of the actor’s clip, such as a weapon’s tip, in place of that."), .advanced = true, .since = 2)
  BY
  ARGUMENT(follow, FLAG, N_("Move along"), N_("On an actor, it goes where the actor goes. Otherwise it stays behind, as dust does."), .fallback = true)
  LAYERED(.advanced = false)
  LINGERS
  DURATION(OPTIONAL(TIME), N_("Time"), N_("How long it shows; as long as its clip or emitter unless set.")))

STEP(projectile, "projectile", RpProjectileArgs, RP_STEP_TIMED, "self", LOOKS,
  N_("Projectile"), N_("Send a clip, or a volley of them, flying to each target. It ends when the last arrives."),
  SHOWS_ART TO("center")
  ARGUMENT(point, OPTIONAL(NAME(POINT)), N_("From point"), N_("A named point of the shooter’s clip to start from, in place of its center."), .advanced = true, .since = 2)
  ARGUMENT(by, OFFSET, N_("Start offset"), N_("Added to where it starts: x counts forward and y down."), .handle = RP_HANDLE_START)
  ARGUMENT(trail, OPTIONAL(REFERENCE(EMITTER)), N_("Trail"), N_("Particles that it leaves behind on its way."), .since = 2)
  ARGUMENT(arc, PIXELS(-RP_MAX_PIXELS), N_("Arc"), N_("How far it rises above the straight line."), .handle = RP_HANDLE_ARC)
  ARGUMENT(aim, FLAG, N_("Point along the way"), N_("Turn the art to follow its flight, as an arrow does."), .fallback = true)
  ARGUMENT(count, NUMBER(1, 100), N_("Shots"), N_("How many fly to each target."), .fallback = 1, .since = 2)
  ARGUMENT(spread, PIXELS(0), N_("Spread"), N_("How far the shots of a volley fan out on the way. They land within a third of that."), .fallback = 60, .advanced = true, .since = 2)
  ARGUMENT(stagger, TIME, N_("Stagger"), N_("The time from one shot of a volley to the next."), .fallback = 60, .advanced = true, .since = 2)
  LAYERED(.advanced = true, .since = 2)
  LINGERS
  TAKES(300))

STEP(beam, "beam", RpBeamArgs, RP_STEP_TIMED | RP_STEP_LOOKS, "self", LOOKS,
  N_("Beam"), N_("Stretch a ray, lightning or a clip to each target, or hop from one to the next. It ends on arrival."),
  ARGUMENT(look, CHOICE(beam_look), N_("Look"), N_("What it is without a sprite."), .fallback_text = "ray")
  GLOWS("#4aa8ff")
  ARGUMENT(size, PERCENT(10, 1000), N_("Size"), N_("How thick it is."), .fallback = 100, .handle = RP_HANDLE_SCALE)
  ARGUMENT(chain, FLAG, N_("Chain"), N_("Hop from each target to the next. In a move that is called once for each target, it makes one hop."))
  INPUT(sprite, OPTIONAL(REFERENCE(SPRITE)), N_("Sprite"), N_("Art that lies from left to right, to stretch along it."))
  ARGUMENT(clip, OPTIONAL(CLIP), N_("Clip"), N_("Which clip of that sprite; its first unless set."))
  ARGUMENT(tile, FLAG, N_("Repeat the art"), N_("Lay the art end to end, like the links of a chain, instead of stretching it."), .advanced = true)
  ARGUMENT(point, OPTIONAL(NAME(POINT)), N_("From point"), N_("A named point of the actor’s art, in place of its center."), .advanced = true)
  ARGUMENT(by, OFFSET, N_("Start offset"), N_("Where it starts, from the shooter’s center: x counts forward and y down."), .advanced = true, .handle = RP_HANDLE_START)
  ARGUMENT(to, CHOICE(place), N_("To"), N_("The place to go to."), .fallback_text = "center", .advanced = true, .handle = RP_HANDLE_PLACE)
  ARGUMENT(of, CHOICE(role), N_("Of"), N_("Whose front, back, head, center or feet that is."), .fallback_text = "target", .advanced = true, .handle = RP_HANDLE_WHOSE)
  DURATION(TIME, N_("Time"), N_("How long it takes to arrive."), .fallback = 120)
  ARGUMENT(stay, NUMBER(50, 60000), N_("Stay"), N_("How long it shows after that, while the move goes on."), .fallback = 450, IN_MILLISECONDS))

STEP(trail, "trail", RpTrailArgs, RP_STEP_ADORNS, "self", LOOKS,
  N_("Trail"), N_("Leave after-images or a ribbon behind an actor as it moves, while the next steps play."),
  ARGUMENT(look, CHOICE(trail_look), N_("Look"), N_("What it leaves behind."), .fallback_text = "after-images")
  GLOWS("#4aa8ff")
  ARGUMENT(length, NUMBER(50, 1000), N_("Length"), N_("How long each part of it takes to fade."), .fallback = 300, IN_MILLISECONDS)
  ARGUMENT(width, NUMBER(1, 1000), N_("Ribbon width"), N_("How wide a ribbon is at its head."), .fallback = 64, .unit = N_("px"))
  ARGUMENT(point, OPTIONAL(NAME(POINT)), N_("Ribbon point"), N_("A named point of the actor’s art, in place of its center."))
  DURATION(OPTIONAL(TIME), N_("Time"), N_("How long it is laid; until the command or state ends unless set.")))

STEP(flash, "flash", RpFlashArgs, RP_STEP_TIMED | RP_STEP_LOOKS, "self", LOOKS,
  N_("Flash"), N_("Light an actor up in a color that fades at once."),
  COLORED("#ffffff")
  ARGUMENT(strength, PERCENT(0, 100), N_("Strength"), N_("How much of the color shows at first."), .fallback = 80)
  TAKES(150))

STEP(tint, "tint", RpTintArgs, RP_STEP_TIMED | RP_STEP_LOOKS, "self", LOOKS,
  N_("Tint"), N_("Blend an actor toward a color, until another tint changes it."),
  COLORED("#e01b24")
  ARGUMENT(strength, PERCENT(0, 100), N_("Strength"), N_("How much of the color shows; 0 removes the tint."), .fallback = 50)
  TAKES(200) EASED)

STEP(fade, "fade", RpFadeArgs, RP_STEP_TIMED | RP_STEP_LOOKS, "self", LOOKS,
  N_("Fade"), N_("Change how solid an actor is."),
  ARGUMENT(opacity, PERCENT(0, 100), N_("Opacity"), N_("0 is invisible and 100 is solid."))
  TAKES(300) EASED)

STEP(scale, "scale", RpScaleArgs, RP_STEP_TIMED | RP_STEP_LOOKS, "self", LOOKS,
  N_("Scale"), N_("Grow or shrink an actor about its feet."),
  ARGUMENT(size, PERCENT(0, 3200), N_("Size"), N_("100 is its usual size."), .fallback = 100, .handle = RP_HANDLE_SCALE)
  TAKES(300) EASED)

STEP(spin, "spin", RpSpinArgs, RP_STEP_TIMED | RP_STEP_LOOKS, "self", LOOKS,
  N_("Spin"), N_("Turn an actor about its center."),
  ARGUMENT(degrees, NUMBER(-36000, 36000), N_("Angle"), N_("How far to turn; a positive angle tips it forward."), .fallback = 360, .unit = "°", .handle = RP_HANDLE_ANGLE)
  TAKES(400) EASED)

STEP(change_sprite, "change-sprite", RpChangeSpriteArgs, 0, "self", LOOKS,
  N_("Change Sprite"), N_("Give an actor other art from now on, as for a boss’s second form. Its clips and markers then come from that."),
  ARGUMENT(sprite, OPTIONAL(REFERENCE(SPRITE)), N_("Sprite"), N_("Its new art; its character’s own unless set."), .since = 2)
  ARGUMENT(size, OPTIONAL(POINT(1, 8192)), N_("Size"), N_("The width and height of its new body; its character’s unless set."), .unit = N_("px"), .since = 2))

#define STAGING N_("Staging")

STEP(shake, "shake", RpShakeArgs, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Shake Screen"), N_("Shake the picture, less and less."),
  ARGUMENT(strength, NUMBER(0, 500), N_("Strength"), N_("How far it shakes at first."), .fallback = 8, .unit = N_("px"))
  TAKES(250))

STEP(hit_stop, "hit-stop", RpHitStopArgs, RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Hit-Stop"), N_("Freeze the whole battle for a moment, to give a blow weight."),
  TAKES(80))

STEP(slow_motion, "slow-motion", RpSlowMotionArgs, RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Slow Motion"), N_("Slow the whole battle down while the next steps play."),
  ARGUMENT(speed, PERCENT(5, 100), N_("Speed"), N_("How fast the battle goes meanwhile."), .fallback = 25)
  DURATION(TIME, N_("Time"), N_("How much of the battle is slowed, as the other steps count time."), .fallback = 250))

STEP(screen, "screen", RpScreenArgs, RP_STEP_ADORNS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Screen"), N_("Dim, flash or letterbox the whole picture while the next steps play."),
  ARGUMENT(look, CHOICE(screen_look), N_("Look"), N_("What happens to the picture."), .fallback_text = "dim")
  ARGUMENT(color, OPTIONAL(COLOR), N_("Color"), N_("Unless set, a flash is white and the others are black."))
  ARGUMENT(strength, OPTIONAL(PERCENT(0, 100)), N_("Strength"), N_("Unless set, 70 for dimming, 90 for a flash and 100 for a letterbox."))
  DURATION(OPTIONAL(TIME), N_("Time"), N_("Unless set, a flash takes 300 ms, and the others last until the command or state ends.")))

STEP(cut_in, "cut-in", RpCutInArgs, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Cut-In"), N_("Slide a portrait and the skill’s name across the screen."),
  ARGUMENT(text, OPTIONAL(PHRASE), N_("Text"), N_("What it says; the move’s name unless set."))
  ARGUMENT(color, COLOR, N_("Color"), N_("The color to use."), .fallback_text = "#3d84e0")
  INPUT(sprite, OPTIONAL(REFERENCE(SPRITE)), N_("Portrait"), N_("The art to show. Unless set, it is the actor’s clip called “portrait”, or else a close-up of the actor."))
  ARGUMENT(clip, OPTIONAL(CLIP), N_("Clip"), N_("Which clip of that sprite; its first unless set."))
  DURATION(TIME, N_("Time"), N_("How long it takes."), .fallback = 1100))

STEP(camera, "camera", RpCameraArgs, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Camera"), N_("Pan and zoom. The defaults go back to the whole stage."),
  GOES_TO("stage")
  ARGUMENT(zoom, PERCENT(10, 1600), N_("Zoom"), N_("100 shows the whole stage."), .fallback = 100, .handle = RP_HANDLE_ZOOM)
  TAKES(400) EASED)

STEP(backdrop, "backdrop", RpBackdropArgs, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Backdrop"), N_("Fade to another arena’s background and layers, or back. The actors stay where they are."),
  ARGUMENT(arena, OPTIONAL(REFERENCE(ARENA)), N_("Arena"), N_("Whose background and layers to show. Unset, it goes back."), .since = 2)
  ARGUMENT(lasting, FLAG, N_("Lasting"), N_("It is the battle’s own from now on, so later steps go back to it."), .since = 2)
  TAKES(400))

STEP(popup, "popup", RpPopupArgs, RP_STEP_TIMED | RP_STEP_LOOKS, "self", STAGING,
  N_("Popup"), N_("Float a few words up from an actor."),
  ARGUMENT(text, REQUIRED(PHRASE), N_("Text"), N_("What it says. It can hold values, such as {self.name} or {cmd.hurt}."))
  COLORED("#ffffff") TAKES(800))

STEP(banner, "banner", RpBannerArgs, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Banner"), N_("Announce a skill across the top of the stage."),
  ARGUMENT(text, OPTIONAL(PHRASE), N_("Text"), N_("What it says; the move’s name unless set."))
  COLORED("#f6d32d") TAKES(900))

STEP(say, "say", RpSayArgs, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Say"), N_("Show a line of dialogue, with its speaker’s name and portrait."),
  ARGUMENT(text, REQUIRED(PHRASE), N_("Text"), N_("What it says. It can hold values, such as {self.name} or {cmd.hurt}."), .since = 2)
  ARGUMENT(speaker, PHRASE, N_("Speaker"), N_("The name that shows with it."), .fallback_text = "{self.name}", .since = 2)
  INPUT(sprite, OPTIONAL(REFERENCE(SPRITE)), N_("Portrait"), N_("The art to show. Unless set, it is the actor’s clip called “portrait”, or else a close-up of the actor."), .since = 2)
  ARGUMENT(clip, OPTIONAL(CLIP), N_("Clip"), N_("Which clip of that sprite; its first unless set."), .since = 2)
  ARGUMENT(narration, FLAG, N_("Narration"), N_("Nobody speaks it, so it has no name, and no portrait unless one is chosen."), .advanced = true, .since = 2)
  DURATION(TIME, N_("Time"), N_("How long it shows."), .fallback = 2500))

STEP(sound, "sound", RpSoundArgs, RP_STEP_ADORNS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Sound"), N_("Start a sound. It is heard in playback, and not while scrubbing."),
  ARGUMENT(file, REQUIRED(PATH(SOUND)), N_("Sound"), N_("A WAV or Ogg file."))
  ARGUMENT(volume, PERCENT(0, 100), N_("Volume"), N_("How loud it is."), .fallback = 100))

STEP(music, "music", RpMusicArgs, RP_STEP_ADORNS | RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", STAGING,
  N_("Music"), N_("Fade to other music or to silence, while the next steps go on."),
  ARGUMENT(file, OPTIONAL(PATH(SOUND)), N_("Music"), N_("A WAV or Ogg file; silence unless set. If it is looping already, only its volume changes."))
  ARGUMENT(volume, PERCENT(0, 100), N_("Volume"), N_("How loud it is."), .fallback = 100)
  DURATION(TIME, N_("Fade time"), N_("How long the old music takes to fade out, and the new to fade in."), .fallback = 1000)
  ARGUMENT(loop, FLAG, N_("Loop"), N_("It starts again whenever it ends."), .fallback = true))

#define FLOW N_("Flow")

STEP(wait, "wait", RpWaitArgs, RP_STEP_TIMED | RP_STEP_ACTORLESS, "self", FLOW,
  N_("Wait"), N_("Let time pass."),
  TAKES(200))

STEP(wait_marker, "wait-marker", RpWaitMarkerArgs, RP_STEP_TIMED, "self", FLOW,
  N_("Wait for Marker"), N_("Wait for the next marker of this name in the playing clip, or for the clip’s end if there is none."),
  ARGUMENT(marker, NAME(MARKER), N_("Marker"), N_("The marker to wait for."), .fallback_text = "hit"))

STEP(wait_all, "wait-all", RpWaitAllArgs, RP_STEP_ACTORLESS | RP_STEP_ONCE, "self", FLOW,
  N_("Wait for Running Steps"), N_("Wait until the earlier steps of this list that overlap have ended."), )

STEP(call, "call", RpCallArgs, RP_STEP_CALLS | RP_STEP_ACTORLESS | RP_STEP_HARMS, "self", FLOW,
  N_("Call Move"), N_("Play another move as part of this one."),
  ARGUMENT(move, REQUIRED(REFERENCE(MOVE)), N_("Move"), N_("The move to play."))
  ARGUMENT(times, NUMBER(1, 1000), N_("Times"), N_("How often to play it, one after the other."), .fallback = 1)
  ARGUMENT(each, FLAG, N_("Once for each target"), N_("Play it for one target after the other.")))

#define BEHAVIOR N_("Behavior")

STEP(send, "send", RpSendArgs, RP_STEP_SIGNALS, "self", BEHAVIOR,
  N_("Send Event"), N_("Queue an event for an actor’s machine."),
  ARGUMENT(event, REQUIRED(NAME(EVENT)), N_("Event"), N_("The event to send.")))

STEP(timer, "timer", RpTimerArgs, RP_STEP_SIGNALS, "self", BEHAVIOR,
  N_("Start Timer"), N_("Play a move or send an event again and again. Started anew, a running timer keeps its phase."),
  TIMER_NAME
  DURATION(TIME, N_("Period"), N_("The time from one firing to the next."), .fallback = 1000)
  ARGUMENT(move, OPTIONAL(REFERENCE(MOVE)), N_("Move"), N_("A move that the actor plays each time."))
  ARGUMENT(event, OPTIONAL(NAME(EVENT)), N_("Event"), N_("An event that the actor receives each time.")))

STEP(stop_timer, "stop-timer", RpStopTimerArgs, RP_STEP_SIGNALS, "self", BEHAVIOR,
  N_("Stop Timer"), N_("Stop a timer."),
  TIMER_NAME)

STEP(target, "target", RpTargetArgs, RP_STEP_SIGNALS, "self", BEHAVIOR,
  N_("Choose Target"), N_("Choose whom an actor’s machine means by “target”, for as long as that actor lives."),
  ARGUMENT(pick, CHOICE(single_pick), N_("Pick"), N_("Which living actor to choose."), .fallback_text = "nearest"))

STEP(queue, "queue", RpQueueArgs, RP_STEP_SIGNALS, "self", BEHAVIOR,
  N_("Queue Command"), N_("In automatic turns, have an actor play a move as a command of its own, before the next turn."),
  ARGUMENT(move, REQUIRED(NAME(SKILL)), N_("Move"), N_("The move to play."), .since = 2)
  ARGUMENT(pick, PICK, N_("Targets"), N_("Whom it is aimed at."), .fallback_text = "self", .since = 2))

STEP(notify, "notify", RpNotifyArgs, RP_STEP_SIGNALS | RP_STEP_ACTORLESS, "self", BEHAVIOR,
  N_("Notify Game"), N_("Hand a named event to the game."),
  ARGUMENT(name, REQUIRED(TEXT), N_("Name"), N_("What the game hears.")))

/* clang-format on */

#undef TAKES
#undef EASED
#undef COLORED
#undef TO
#undef BY
#undef GLOWS
#undef TIMER_NAME
#undef GOES_TO
#undef ART
#undef SHOWS_ART
#undef LAYERED
#undef LINGERS
#undef ACTING
#undef RESULTS
#undef LOOKS
#undef STAGING
#undef FLOW
#undef BEHAVIOR
#undef STEP
#undef ARGUMENT
#undef DURATION
#undef INPUT
#undef GROUP
#undef USE
#undef CHOICE_SET
#undef CHOICE
#undef ENUM
