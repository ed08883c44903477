/* The step vocabulary that moves and states share: a field table for each step. */
#include "model/field-rows.h"

static const RpChoice roles[] = {
  { "self", N_("Self") },
  { "target", N_("Targets") },
  { "allies", N_("Own side") },
  { "enemies", N_("Other side") },
  { "everyone", N_("Everyone") },
  { "reserve", N_("Next ally in reserve") },
  { 0 },
};

static const RpChoice places[] = {
  { "here", N_("Where it is") },
  { "home", N_("Home") },
  { "front", N_("Front") },
  { "back", N_("Back") },
  { "head", N_("Head") },
  { "center", N_("Center") },
  { "feet", N_("Feet") },
  { "stage", N_("Middle of the stage") },
  { 0 },
};

static const RpChoice easings[] = {
  { "linear", N_("Steady") },       { "in", N_("Speed up") },
  { "out", N_("Slow down") },       { "in-out", N_("Speed up, then slow down") },
  { "overshoot", N_("Overshoot") }, { 0 },
};

#define DO ROW("do", RP_KIND_TEXT, N_("Step"), N_("What kind of step it is."), .required = TRUE)
#define WHO(role)                                                                                 \
  ROW("who", RP_KIND_CHOICE, N_("Who"), N_("Whom the step applies to."), .fallback_text = (role), \
      .choices = roles)
#define WHEN                                       \
  ROW("when", RP_KIND_EXPRESSION, N_("Condition"), \
      N_("The step is skipped for an actor if this is 0."), .optional = TRUE)
#define WAIT(waits)                                                                             \
  ROW("wait", RP_KIND_BOOL, N_("Wait for it"),                                                  \
      N_("The next step starts when this one ends. Otherwise they overlap."), .fallback = TRUE, \
      .advanced = !(waits))

#define TIME(ms)                                                                        \
  ROW("ms", RP_KIND_EXPRESSION, N_("Time"), N_("How long it takes."), .fallback = (ms), \
      IN_MILLISECONDS)
#define EASE                                                                         \
  ROW("ease", RP_KIND_CHOICE, N_("Easing"), N_("How its speed changes on the way."), \
      .fallback_text = "linear", .choices = easings)
#define TO(place)                                                                                 \
  ROW("to", RP_KIND_CHOICE, N_("To"), N_("The place to go to."), .fallback_text = (place),        \
      .choices = places),                                                                         \
      ROW("of", RP_KIND_CHOICE, N_("Of"), N_("Whose front, back, head, center or feet that is."), \
          .fallback_text = "target", .choices = roles)
#define BY                                                                                       \
  ROW("by", RP_KIND_POINT, N_("Offset"), N_("Added to the place: x counts forward and y down."), \
      IN_PIXELS)
#define COLOR(rgb) \
  ROW("color", RP_KIND_COLOR, N_("Color"), N_("The color to use."), .fallback_text = (rgb))
#define ART                                                                           \
  ROW("sprite", RP_KIND_REFERENCE, N_("Sprite"),                                      \
      N_("The art to show. Without any, a plain spark stands in."), .optional = TRUE, \
      .refers = RP_NAMES_SPRITE),                                                     \
      ROW("clip", RP_KIND_NAME, N_("Clip"),                                           \
          N_("Which clip of that sprite; its first unless set."), .optional = TRUE,   \
          .refers = RP_NAMES_CLIP)
#define TIMER_NAME                                                                               \
  ROW("name", RP_KIND_NAME, N_("Timer"), N_("The timer’s name. Each actor has its own timers."), \
      .required = TRUE, .refers = RP_NAMES_TIMER)

/* A step that takes time, and one that does not. The first of the rest is its "who". */
#define STEP(key, heading, title, about, waits, ...)                               \
  (&(const RpType){ (key), (title), (about), .group = (heading), .one_line = TRUE, \
                    FIELDS(DO, __VA_ARGS__, WHEN, WAIT(waits)) })
#define TIMED(key, heading, title, about, ...) STEP(key, heading, title, about, TRUE, __VA_ARGS__)
#define INSTANT(key, heading, title, about, ...) \
  STEP(key, heading, title, about, FALSE, __VA_ARGS__)

#define ACTING N_("Acting")
#define RESULTS N_("Results")
#define LOOKS N_("Looks")
#define STAGING N_("Staging")
#define FLOW N_("Flow")
#define BEHAVIOR N_("Behavior")

static const RpType *const steps[] = {
  TIMED("play", ACTING, N_("Play"),
        N_("Play a clip. One that loops goes on until another starts, or the move or state ends."),
        WHO("self"),
        { "clip", RP_KIND_NAME, N_("Clip"), N_("The clip or alias to play."),
          .fallback_text = "attack", .refers = RP_NAMES_CLIP },
        { "speed", RP_KIND_INT, N_("Speed"), N_("How fast it plays."), .fallback = 100,
          IN_PERCENT(1, 10000) },
        { "hold", RP_KIND_BOOL, N_("Hold the last frame"),
          N_("Stay on the last frame until another clip starts, or the move or state ends.") }),
  TIMED("move", ACTING, N_("Move To"), N_("Travel to a place."), WHO("self"), TO("here"), BY,
        TIME(300), EASE),
  TIMED("jump", ACTING, N_("Jump"), N_("Leap in an arc, on the spot or to a place."), WHO("self"),
        TO("here"), BY,
        { "height", RP_KIND_INT, N_("Height"), N_("How high the arc is."), .fallback = 60,
          IN_PIXELS },
        TIME(400)),
  INSTANT("face", ACTING, N_("Face"), N_("Turn to look another way."), WHO("self"),
          { "toward", RP_KIND_CHOICE, N_("Toward"), N_("Where to look."),
            .fallback_text = "forward",
            CHOICES({ "forward", N_("Forward") }, { "backward", N_("Backward") },
                    { "target", N_("The target") }, { "away", N_("Away from the target") }) }),
  TIMED("approach", ACTING, N_("Approach"),
        N_("Go toward the target, following it as it moves, until it is in range."), WHO("self"),
        { "range", RP_KIND_INT, N_("Range"),
          N_("The distance between their feet at which to stop."), .fallback = 80,
          RANGE(0, RP_MAX_PIXELS), .unit = N_("px") },
        { "speed", RP_KIND_INT, N_("Speed"), N_("How fast to go."), .fallback = 120,
          RANGE(10, 100000), .unit = N_("px/s") }),
  TIMED("walk", ACTING, N_("Walk"),
        N_("Walk on the grid: by a path, to a cell, or else up to the target. With neither a path "
           "nor a cell, the command’s are used."),
        WHO("self"),
        { "path", RP_KIND_TEXT, N_("Path"),
          N_("A keypad direction for each step, such as 2213. A 5 waits for one step."),
          .optional = TRUE },
        { "cell", RP_KIND_POINT, N_("Cell"), N_("The column and row to reach by the shortest way."),
          .optional = TRUE, RANGE(0, 1023) },
        { "steps", RP_KIND_INT, N_("Most steps"),
          N_("Stop after this many steps; 0 sets no limit."), RANGE(0, 1000000) },
        { "slide", RP_KIND_BOOL, N_("Slide"),
          N_("Slip diagonally past what blocks a straight step of a path."), .fallback = TRUE }),
  INSTANT("examine", ACTING, N_("Examine"),
          N_("Examine the cell that the actor faces on the grid."), WHO("self")),

  INSTANT("damage", RESULTS, N_("Damage"),
          N_("Land the command’s result, be that harm, healing or a miss, or else take a given "
             "amount of health."),
          WHO("target"),
          { "amount", RP_KIND_EXPRESSION, N_("Amount"),
            N_("The health to take; the command’s result unless set."), .optional = TRUE },
          { "share", RP_KIND_INT, N_("Share"),
            N_("Its part of the command’s result, against the shares of the move’s other damage "
               "steps."),
            .fallback = 1, RANGE(0, 10000) }),
  INSTANT(
      "heal", RESULTS, N_("Heal"), N_("Restore a given amount of health."), WHO("self"),
      { "amount", RP_KIND_EXPRESSION, N_("Amount"), N_("The health to restore."), .fallback = 10 }),
  INSTANT("status", RESULTS, N_("Status"), N_("Turn a status on or off."), WHO("self"),
          { "status", RP_KIND_NAME, N_("Status"), N_("Which status."), .required = TRUE,
            .refers = RP_NAMES_STATUS },
          { "on", RP_KIND_BOOL, N_("On"), N_("Whether the actor has it afterward."),
            .fallback = TRUE }),
  INSTANT(
      "set", RESULTS, N_("Set Stat"), N_("Give a stat or variable a new value."), WHO("self"),
      { "stat", RP_KIND_NAME, N_("Stat"), N_("Which stat or variable."), .required = TRUE,
        .refers = RP_NAMES_STAT },
      { "value", RP_KIND_EXPRESSION, N_("Value"), N_("Its new value, such as self.rage + 1.") }),
  INSTANT("summon", RESULTS, N_("Summon"),
          N_("Bring an actor that is in reserve, or has left, onto the stage at its home."),
          WHO("self")),
  INSTANT("leave", RESULTS, N_("Leave"), N_("Take an actor off the stage and out of the fight."),
          WHO("self")),
  INSTANT("revive", RESULTS, N_("Revive"), N_("Bring a dead actor back to life."), WHO("self"),
          { "amount", RP_KIND_EXPRESSION, N_("Health"),
            N_("The health that it returns with; the command’s healing, or else all of it, unless "
               "set."),
            .optional = TRUE }),

  TIMED("effect", LOOKS, N_("Effect"), N_("Show a clip on an actor or on the stage."), WHO("self"),
        ART,
        { "at", RP_KIND_CHOICE, N_("At"), N_("Where its pivot goes."), .fallback_text = "center",
          .choices = places },
        BY,
        { "follow", RP_KIND_BOOL, N_("Move along"),
          N_("On an actor, it goes where the actor goes. Otherwise it stays behind, as dust does."),
          .fallback = TRUE },
        { "layer", RP_KIND_CHOICE, N_("Layer"), N_("Whether it covers the actors."),
          .fallback_text = "above", CHOICES({ "above", N_("Above") }, { "below", N_("Below") }) },
        { "ms", RP_KIND_EXPRESSION, N_("Time"),
          N_("How long it shows; as long as its clip unless set."), .optional = TRUE,
          IN_MILLISECONDS }),
  TIMED(
      "projectile", LOOKS, N_("Projectile"),
      N_("Send a clip flying to each target. It ends on arrival."), WHO("self"), ART, TO("center"),
      { "by", RP_KIND_POINT, N_("Start offset"),
        N_("Where it starts, from the shooter’s center: x counts forward and y down."), IN_PIXELS },
      { "arc", RP_KIND_INT, N_("Arc"), N_("How far it rises above the straight line."), IN_PIXELS },
      { "aim", RP_KIND_BOOL, N_("Point along the way"),
        N_("Turn the art to follow its flight, as an arrow does."), .fallback = TRUE },
      TIME(300)),
  TIMED("flash", LOOKS, N_("Flash"), N_("Light an actor up in a color that fades at once."),
        WHO("self"), COLOR("#ffffff"),
        { "strength", RP_KIND_INT, N_("Strength"), N_("How much of the color shows at first."),
          .fallback = 80, IN_PERCENT(0, 100) },
        TIME(150)),
  TIMED("tint", LOOKS, N_("Tint"),
        N_("Blend an actor toward a color, until another tint changes it."), WHO("self"),
        COLOR("#e01b24"),
        { "strength", RP_KIND_INT, N_("Strength"),
          N_("How much of the color shows; 0 removes the tint."), .fallback = 50,
          IN_PERCENT(0, 100) },
        TIME(200), EASE),
  TIMED("fade", LOOKS, N_("Fade"), N_("Change how solid an actor is."), WHO("self"),
        { "opacity", RP_KIND_INT, N_("Opacity"), N_("0 is invisible and 100 is solid."),
          IN_PERCENT(0, 100) },
        TIME(300), EASE),
  TIMED("scale", LOOKS, N_("Scale"), N_("Grow or shrink an actor about its feet."), WHO("self"),
        { "size", RP_KIND_INT, N_("Size"), N_("100 is its usual size."), .fallback = 100,
          IN_PERCENT(0, 3200) },
        TIME(300), EASE),
  TIMED("spin", LOOKS, N_("Spin"), N_("Turn an actor about its center."), WHO("self"),
        { "degrees", RP_KIND_INT, N_("Angle"),
          N_("How far to turn; a positive angle tips it forward."), .fallback = 360,
          RANGE(-36000, 36000), .unit = "°" },
        TIME(400), EASE),

  TIMED("shake", STAGING, N_("Shake Screen"), N_("Shake the picture, less and less."), WHO("self"),
        { "strength", RP_KIND_INT, N_("Strength"), N_("How far it shakes at first."), .fallback = 8,
          RANGE(0, 500), .unit = N_("px") },
        TIME(250)),
  INSTANT("hit-stop", STAGING, N_("Hit-Stop"),
          N_("Freeze the whole battle for a moment, to give a blow weight."), WHO("self"),
          TIME(80)),
  TIMED("camera", STAGING, N_("Camera"),
        N_("Pan and zoom. The defaults go back to the whole stage."), WHO("self"), TO("stage"), BY,
        { "zoom", RP_KIND_INT, N_("Zoom"), N_("100 shows the whole stage."), .fallback = 100,
          IN_PERCENT(10, 1600) },
        TIME(400), EASE),
  TIMED("popup", STAGING, N_("Popup"), N_("Float a few words up from an actor."), WHO("self"),
        { "text", RP_KIND_TEXT, N_("Text"), N_("What it says."), .required = TRUE },
        COLOR("#ffffff"), TIME(800)),
  TIMED("banner", STAGING, N_("Banner"), N_("Announce a skill across the top of the stage."),
        WHO("self"),
        { "text", RP_KIND_TEXT, N_("Text"), N_("What it says; the move’s name unless set."),
          .optional = TRUE },
        COLOR("#f6d32d"), TIME(900)),
  INSTANT("sound", STAGING, N_("Sound"),
          N_("Start a sound. It is heard in playback, and not while scrubbing."), WHO("self"),
          { "file", RP_KIND_FILE, N_("Sound"), N_("A WAV or Ogg file."), .required = TRUE,
            .refers = RP_NAMES_SOUND },
          { "volume", RP_KIND_INT, N_("Volume"), N_("How loud it is."), .fallback = 100,
            IN_PERCENT(0, 100) }),

  TIMED("wait", FLOW, N_("Wait"), N_("Let time pass."), WHO("self"), TIME(200)),
  TIMED("wait-marker", FLOW, N_("Wait for Marker"),
        N_("Wait for the next marker of this name in the playing clip, or for the clip’s end if "
           "there is none."),
        WHO("self"),
        { "marker", RP_KIND_NAME, N_("Marker"), N_("The marker to wait for."),
          .fallback_text = "hit", .refers = RP_NAMES_MARKER }),
  INSTANT("wait-all", FLOW, N_("Wait for Running Steps"),
          N_("Wait until the earlier steps of this list that overlap have ended."), WHO("self")),
  TIMED("call", FLOW, N_("Call Move"), N_("Play another move as part of this one."), WHO("self"),
        { "move", RP_KIND_REFERENCE, N_("Move"), N_("The move to play."), .required = TRUE,
          .refers = RP_NAMES_MOVE },
        { "times", RP_KIND_INT, N_("Times"), N_("How often to play it, one after the other."),
          .fallback = 1, RANGE(1, 1000) },
        { "each", RP_KIND_BOOL, N_("Once for each target"),
          N_("Play it for one target after the other.") }),

  INSTANT("send", BEHAVIOR, N_("Send Event"), N_("Queue an event for an actor’s machine."),
          WHO("self"),
          { "event", RP_KIND_NAME, N_("Event"), N_("The event to send."), .required = TRUE,
            .refers = RP_NAMES_EVENT }),
  INSTANT("timer", BEHAVIOR, N_("Start Timer"),
          N_("Play a move or send an event again and again. Started anew, a running timer keeps "
             "its phase."),
          WHO("self"), TIMER_NAME,
          { "ms", RP_KIND_EXPRESSION, N_("Period"), N_("The time from one firing to the next."),
            .fallback = 1000, IN_MILLISECONDS },
          { "move", RP_KIND_REFERENCE, N_("Move"), N_("A move that the actor plays each time."),
            .optional = TRUE, .refers = RP_NAMES_MOVE },
          { "event", RP_KIND_NAME, N_("Event"), N_("An event that the actor receives each time."),
            .optional = TRUE, .refers = RP_NAMES_EVENT }),
  INSTANT("stop-timer", BEHAVIOR, N_("Stop Timer"), N_("Stop a timer."), WHO("self"), TIMER_NAME),
  INSTANT("target", BEHAVIOR, N_("Choose Target"),
          N_("Choose whom an actor’s machine means by “target”, for as long as that actor lives."),
          WHO("self"),
          { "pick", RP_KIND_CHOICE, N_("Pick"), N_("Which living actor to choose."),
            .fallback_text = "nearest",
            CHOICES({ "nearest", N_("Nearest enemy") }, { "weakest", N_("Weakest enemy") },
                    { "random", N_("Random enemy") }, { "front", N_("Front enemy") },
                    { "ally", N_("Most wounded ally") }) }),
  INSTANT("notify", BEHAVIOR, N_("Notify Game"), N_("Hand a named event to the game."), WHO("self"),
          { "name", RP_KIND_TEXT, N_("Name"), N_("What the game hears."), .required = TRUE }),
  NULL,
};

const RpType rp_step_type = {
  "step",           N_("Step"),        N_("One thing that happens in a move or a state."),
  .one_line = TRUE, .variants = steps, FIELDS(DO),
};
