/* The fields of what goes on showing: an arena's layers, and the auras of statuses. */
#include "model/fields/step-choices.h"
#include "runtime/program/format.h"

#define ART                                                                              \
  ROW("sprite", RP_KIND_REFERENCE, N_("Sprite"), N_("The art to show. Its clip loops."), \
      .optional = TRUE, .refers = RP_NAMES_SPRITE, .since = 2),                          \
      ROW("clip", RP_KIND_NAME, N_("Clip"),                                              \
          N_("Which clip of that sprite; its first unless set."), .optional = TRUE,      \
          .refers = RP_NAMES_CLIP, .since = 2),                                          \
      ROW("emitter", RP_KIND_REFERENCE, N_("Particles"),                                 \
          N_("Particles to show, by themselves or with the sprite."), .optional = TRUE,  \
          .refers = RP_NAMES_EMITTER, .since = 2)
#define LOOK                                                                               \
  ROW("scale", RP_KIND_INT, N_("Scale"), N_("100 is its usual size."), .fallback = 100,    \
      IN_PERCENT(1, 3200), .since = 2),                                                    \
      ROW("opacity", RP_KIND_INT, N_("Opacity"), N_("0 is invisible and 100 is solid."),   \
          .fallback = 100, IN_PERCENT(0, 100), .since = 2),                                \
      ROW("blend", RP_KIND_CHOICE, N_("Blend"),                                            \
          N_("How the sprite’s colors mix with what is behind it. Particles have their " \
             "emitter’s."),                                                                \
          .fallback_text = "normal", .choices = blend_choices, .since = 2)

const RpType rp_layer_type = {
  "layer",
  N_("Layer"),
  N_("Scenery or weather, behind the actors or before them."),
  .one_line = TRUE,
  FIELDS(ART,
         { "front", RP_KIND_BOOL, N_("Before the actors"),
           N_("It covers them, as mist or near leaves do."), .since = 2 },
         { "offset", RP_KIND_POINT, N_("Offset"),
           N_("Where its middle lies, from the middle of the arena."), IN_PIXELS, .since = 2 },
         LOOK,
         { "scroll", RP_KIND_POINT, N_("Scroll"),
           N_("How fast the sprite drifts right and down. It repeats along the way that it goes."),
           RANGE(-RP_MAX_SCROLL, RP_MAX_SCROLL), .unit = N_("px/s"), .since = 2 },
         { "parallax", RP_KIND_INT, N_("Parallax"),
           N_("How much the camera moves it: 0 not at all, 100 as the actors, and more for what is "
              "nearer."),
           .fallback = 100, IN_PERCENT(0, RP_MAX_PARALLAX), .since = 2 },
         { "repeat", RP_KIND_CHOICE, N_("Tiling"),
           N_("The ways in which the sprite repeats even if it does not scroll."),
           .fallback_text = "none",
           CHOICES({ "none", N_("No") }, { "x", N_("Left and right") }, { "y", N_("Up and down") },
                   { "both", N_("Both ways") }),
           .advanced = TRUE, .since = 2 },
         { "weather", RP_KIND_BOOL, N_("Weather"),
           N_("The particles are born all over the stage. Otherwise they come from one place, as a "
              "torch’s do."),
           .fallback = TRUE, .advanced = TRUE, .since = 2 }),
};

const RpType rp_aura_type = {
  "aura",
  N_("Aura"),
  N_("What shows around an actor for as long as it has a status."),
  .one_line = TRUE,
  FIELDS(ART,
         { "front", RP_KIND_BOOL, N_("Before the actor"),
           N_("It covers the actor, as a shield does."), .since = 2 },
         { "at", RP_KIND_CHOICE, N_("At"),
           N_("Where its pivot goes. At the center, particles are born all over the body."),
           .fallback_text = "center",
           CHOICES({ "head", N_("Head") }, { "center", N_("Center") }, { "feet", N_("Feet") }),
           .since = 2 },
         { "offset", RP_KIND_POINT, N_("Offset"),
           N_("Added to the place: x counts forward and y down."), IN_PIXELS, .advanced = TRUE,
           .since = 2 },
         LOOK),
};
