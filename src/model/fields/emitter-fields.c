/* The fields of particle emitters. */
#include "model/fields/field-rows.h"
#include "runtime/program/particles.h"

#define CHOICE(value, key, label) { (key), (label) },
#define CHOICE_SET(set, ...) \
  G_GNUC_UNUSED static const RpChoice set##_choices[] = { __VA_ARGS__{ 0 } };
#include "runtime/program/step-list.h"

#define MOST RP_MAX_PARTICLE_AMOUNT
#define LONGEST (1000 * RP_MAX_PARTICLE_SECONDS)

#define NUMBER(key, label, help, symbol, low, high, ...) \
  ROW(key, RP_KIND_INT, label, help, .unit = (symbol), RANGE(low, high), .since = 2, __VA_ARGS__)
#define VARIANCE(key, label, symbol, high)                                                         \
  NUMBER(key "_variance", label, N_("Each particle has up to this much more or less."), symbol, 0, \
         high, .advanced = TRUE)
#define COLOR_VARIANCE(key, label)                                               \
  ROW(key "_variance", RP_KIND_COLOR, label,                                     \
      N_("Each particle has up to this much more or less red, green and blue."), \
      .fallback_text = "#000000", .advanced = TRUE, .since = 2)

const RpType rp_emitter_type = {
  "emitter",
  N_("Emitter"),
  N_("A source of particles, such as sparks, fire or snow."),
  FIELDS(
      { "shape", RP_KIND_CHOICE, N_("Shape"), N_("What a particle looks like without a sprite."),
        .fallback_text = "glow",
        CHOICES({ "glow", N_("Glow") }, { "streak", N_("Streak") }, { "puff", N_("Puff") },
                { "flame", N_("Flame") }, { "star", N_("Star") }, { "flake", N_("Snowflake") },
                { "ring", N_("Ring") }, { "shard", N_("Shard") }),
        .since = 2 },
      { "sprite", RP_KIND_REFERENCE, N_("Sprite"), N_("Art to show in place of the shape."),
        .optional = TRUE, .refers = RP_NAMES_SPRITE, .advanced = TRUE, .since = 2 },
      { "clip", RP_KIND_NAME, N_("Clip"), N_("Which clip of that sprite; its first unless set."),
        .optional = TRUE, .refers = RP_NAMES_CLIP, .advanced = TRUE, .since = 2 },
      { "blend", RP_KIND_CHOICE, N_("Blend"), N_("How its colors mix with what is behind it."),
        .fallback_text = "add", .choices = blend_choices, .since = 2 },
      { "color", RP_KIND_COLOR, N_("Color"),
        N_("A particle’s color at birth. Art is multiplied by it."), .fallback_text = "#ffffff",
        .since = 2 },
      COLOR_VARIANCE("color", N_("Color ±")),
      { "end_color", RP_KIND_COLOR, N_("End color"),
        N_("What it has become at the end; unchanged unless set."), .optional = TRUE, .since = 2 },
      COLOR_VARIANCE("end_color", N_("End color ±")),
      NUMBER("size", N_("Size"),
             N_("A shape’s width in pixels at birth, or the percent of a sprite’s own size."), NULL,
             0, MOST, .fallback = 24),
      VARIANCE("size", N_("Size ±"), NULL, MOST),
      NUMBER("end_size", N_("End size"), N_("What it has become at the end; unchanged unless set."),
             NULL, 0, MOST, .optional = TRUE),
      VARIANCE("end_size", N_("End size ±"), NULL, MOST),
      NUMBER("burst", N_("Burst"), N_("How many particles are born at the start."), NULL, 0,
             RP_MAX_PARTICLES, ),
      NUMBER("rate", N_("Rate"), N_("How many more are born each second."), N_("/s"), 0,
             RP_MAX_PARTICLE_RATE, ),
      NUMBER("ms", N_("Time"),
             N_("How long it emits, unless its step has a time. The particles live on."), N_("ms"),
             0, 3600000, .fallback = 1000, .advanced = TRUE),
      NUMBER("trail", N_("In a trail"),
             N_("How many more are born for every 100 pixels that a projectile flies."), NULL, 0,
             1000, .fallback = 20, .advanced = TRUE),
      NUMBER("life", N_("Life"), N_("How long a particle lasts."), N_("ms"), 0, LONGEST,
             .fallback = 800),
      VARIANCE("life", N_("Life ±"), N_("ms"), LONGEST),
      { "area", RP_KIND_POINT, N_("Area"),
        N_("The width and height of the box in which particles are born."), .unit = N_("px"),
        RANGE(0, MOST), .since = 2 },
      NUMBER("angle", N_("Direction"), N_("Where they head: 0 is forward, -90 up and 90 down."),
             "°", -360, 360, .fallback = -90),
      NUMBER("angle_variance", N_("Spread"),
             N_("How far they stray to either side of that; 180 is all around."), "°", 0, 360, ),
      NUMBER("speed", N_("Speed"), N_("How fast they start."), N_("px/s"), -MOST, MOST, ),
      VARIANCE("speed", N_("Speed ±"), N_("px/s"), MOST),
      { "gravity", RP_KIND_POINT, N_("Gravity"),
        N_("What pulls them: x counts forward and y down."), .unit = N_("px/s²"),
        RANGE(-MOST, MOST), .since = 2 },
      NUMBER("drag", N_("Drag"),
             N_("How the air slows them. At 100 they keep about a third of their speed after a "
                "second."),
             NULL, 0, 5000, .advanced = TRUE),
      NUMBER("radial", N_("Outward push"),
             N_("Speeds them away from the emitter, or toward it if negative."), N_("px/s²"), -MOST,
             MOST, .advanced = TRUE),
      VARIANCE("radial", N_("Outward push ±"), N_("px/s²"), MOST),
      NUMBER("tangential", N_("Sideways push"),
             N_("Speeds them clockwise around the emitter, or the other way if negative."),
             N_("px/s²"), -MOST, MOST, .advanced = TRUE),
      VARIANCE("tangential", N_("Sideways push ±"), N_("px/s²"), MOST),
      NUMBER("radius", N_("Radius"), N_("How far out in its direction a particle is born."),
             N_("px"), 0, MOST, .advanced = TRUE),
      VARIANCE("radius", N_("Radius ±"), N_("px"), MOST),
      NUMBER("end_radius", N_("End radius"),
             N_("What it has become at the end; unchanged unless set."), N_("px"), 0, MOST,
             .optional = TRUE, .advanced = TRUE),
      VARIANCE("end_radius", N_("End radius ±"), N_("px"), MOST),
      NUMBER("orbit", N_("Orbit"), N_("How fast they circle clockwise at that radius."), N_("°/s"),
             -MOST, MOST, .advanced = TRUE),
      VARIANCE("orbit", N_("Orbit ±"), N_("°/s"), MOST),
      NUMBER("flatten", N_("Flatten"),
             N_("Squashes that circle, so that it seems to lie on the ground."), "%", 0, 100,
             .advanced = TRUE),
      NUMBER("opacity", N_("Opacity"), N_("0 is invisible and 100 is solid."), "%", 0, 100,
             .fallback = 100, .advanced = TRUE),
      VARIANCE("opacity", N_("Opacity ±"), "%", 100),
      NUMBER("end_opacity", N_("End opacity"), N_("How solid a particle is at the end."), "%", 0,
             100, .advanced = TRUE),
      VARIANCE("end_opacity", N_("End opacity ±"), "%", 100),
      NUMBER("fade_in", N_("Fade in"), N_("The part of its life that a particle takes to appear."),
             "%", 0, 100, .advanced = TRUE),
      NUMBER("rotation", N_("Rotation"), N_("How far a particle is turned clockwise at birth."),
             "°", -MOST, MOST, .advanced = TRUE),
      VARIANCE("rotation", N_("Rotation ±"), "°", MOST),
      NUMBER("spin", N_("Spin"), N_("How much farther it turns over its life."), "°", -MOST, MOST,
             .advanced = TRUE),
      VARIANCE("spin", N_("Spin ±"), "°", MOST),
      { "aim", RP_KIND_BOOL, N_("Point along the way"),
        N_("Turn each particle to follow its flight, as a streak of rain does."), .advanced = TRUE,
        .since = 2 }),
};
