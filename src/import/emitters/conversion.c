#include "import/emitters/conversion.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "runtime/program/particles.h"

/* The seconds of one frame in either engine. */
#define FRAME (1.0 / 60)
/* To cocos2d, an end size or radius of this is that of the start. */
#define UNCHANGED (-1)

/* OpenGL's blend factors. */
enum {
  ZERO = 0,
  ONE = 1,
  SOURCE_COLOR = 768,
  ONE_MINUS_SOURCE_COLOR = 769,
  SOURCE_ALPHA = 770,
  ONE_MINUS_SOURCE_ALPHA = 771,
  DESTINATION_ALPHA = 772,
  DESTINATION_COLOR = 774,
  ONE_MINUS_DESTINATION_COLOR = 775,
};

static const struct {
  int source;
  int destination;
  const char *blend;
} blends[] = {
  { SOURCE_ALPHA, ONE_MINUS_SOURCE_ALPHA, "normal" },
  { ONE, ONE_MINUS_SOURCE_ALPHA, "normal" },
  { SOURCE_ALPHA, ONE, "add" },
  { ONE, ONE, "add" },
  { DESTINATION_COLOR, ONE_MINUS_SOURCE_ALPHA, "multiply" },
  { DESTINATION_COLOR, ZERO, "multiply" },
  { ZERO, SOURCE_COLOR, "multiply" },
  { ONE, ONE_MINUS_SOURCE_COLOR, "screen" },
  { ONE_MINUS_DESTINATION_COLOR, ONE, "screen" },
};

typedef struct {
  RpEmitterDescription *description;
  RpNode *emitter;
} Conversion;

static double
get(Conversion *self, const char *key)
{
  return rp_emitter_description_get_number(self->description, key);
}

static double
get_joined(Conversion *self, const char *stem, const char *suffix)
{
  g_autofree char *key = g_strconcat(stem, suffix, NULL);

  return get(self, key);
}

static int
fit(Conversion *self, const char *key, double value)
{
  const RpField *field = rp_type_find_field(&rp_emitter_type, key);
  double fitted = CLAMP(round(value), field->min, field->max);

  if (fitted != round(value))
    rp_emitter_description_warn(self->description, _("“%s” would be %g, and is limited to %g"),
                                _(field->label), round(value), fitted);
  return (int)fitted;
}

static void
set(Conversion *self, const char *key, double value)
{
  rp_record_put(&self->emitter, key, rp_node_new_int(fit(self, key, value)));
}

static void
set_varied(Conversion *self, const char *key, double value, double variance)
{
  g_autofree char *variance_key = g_strconcat(key, "_variance", NULL);

  set(self, key, value);
  set(self, variance_key, fabs(variance));
}

/* Sets @key and its variance to @factor times the quantity @from and its variance. */
static void
copy_varied(Conversion *self, const char *key, const char *from, double factor)
{
  set_varied(self, key, factor * get(self, from), factor * get_joined(self, from, "Variance"));
}

static void
copy_end(Conversion *self, const char *key, const char *from, double factor)
{
  if (!self->description->is_cocos || get(self, from) != UNCHANGED)
    copy_varied(self, key, from, factor);
}

static void
set_point(Conversion *self, const char *key, double x, double y)
{
  rp_record_put(&self->emitter, key, rp_node_new_point(fit(self, key, x), fit(self, key, y)));
}

static void
set_direction(Conversion *self, double degrees)
{
  set_varied(self, "angle", remainder(degrees, 360), MIN(fabs(get(self, "angleVariance")), 360));
}

/* The mean of a life that is spread evenly about @life, where one below 0 counts as 0. */
static double
get_mean_life(double life, double variance)
{
  return life >= variance ? life : (life + variance) * (life + variance) / (4 * variance);
}

/* The engines bear their count of particles in each lifespan, but only while fewer than that are
 * alive. An emitter has no such pool, so it gets the rate that the pool lets through. */
static void
convert_births(Conversion *self)
{
  double count = MAX(get(self, "maxParticles"), 0);
  double life = MAX(get(self, "particleLifespan"), 0);
  double variance = fabs(get(self, "particleLifespanVariance"));
  double duration = get(self, "duration") >= 0 ? MAX(get(self, "duration"), FRAME) : INFINITY;
  double longest = MAX(life + variance, FRAME);
  double refill = count / MAX(get_mean_life(life, variance), FRAME);
  double burst = life < FRAME ? count : 0;
  double rate = duration > FRAME ? refill : 0;

  if (life >= FRAME)
    rate = MIN((self->description->is_cocos ? count : MAX(count - 1, 1)) / life,
               refill + count / duration);
  set_varied(self, "life", 1000 * life, 1000 * variance);
  set(self, "burst", burst);
  set(self, "rate", rate > 0 ? MAX(rate, 1) : 0);
  if (isfinite(duration))
    set(self, "ms", 1000 * duration);
  if (count == 0 || life + variance == 0)
    rp_emitter_description_warn(self->description,
                                _("It has no particles or they have no life, so nothing shows"));
  else if (rate > 0 && burst + rate * longest > RP_MAX_PARTICLES)
    rp_emitter_description_warn(self->description,
                                _("It shows fewer particles, to keep within the limit of %d"),
                                RP_MAX_PARTICLES);
}

/* @down is 1 if the file's y points down, and otherwise -1. A @sense of -1 reverses every move. */
static void
convert_flight(Conversion *self, int down, int sense)
{
  set_point(self, "area", 2 * fabs(get(self, "sourcePositionVariancex")),
            2 * fabs(get(self, "sourcePositionVariancey")));
  set_direction(self, down * get(self, "angle") + (sense < 0 ? 180 : 0));
  copy_varied(self, "speed", "speed", 1);
  set_point(self, "gravity", sense * get(self, "gravityx"), sense * down * get(self, "gravityy"));
  set_varied(self, "radial", sense * get(self, "radialAcceleration"),
             get(self, "radialAccelVariance"));
  set_varied(self, "tangential", sense * down * get(self, "tangentialAcceleration"),
             get(self, "tangentialAccelVariance"));
  rp_record_put(&self->emitter, "aim", rp_node_new_bool(get(self, "rotationIsDir") != 0));
}

/* The engines put a particle on the side that is opposite its angle. */
static void
convert_orbit(Conversion *self, int down)
{
  set_direction(self, down * get(self, "angle") + 180);
  copy_varied(self, "radius", "maxRadius", 1);
  copy_end(self, "end_radius", "minRadius", 1);
  copy_varied(self, "orbit", "rotatePerSecond", down);
}

static void
convert_motion(Conversion *self)
{
  int down = self->description->is_cocos ? -1 : 1;
  int sense = self->description->is_cocos && get(self, "yCoordFlipped") < 0 ? -1 : 1;

  if (sense < 0)
    rp_emitter_description_warn(self->description,
                                _("Versions of cocos2d differ on “yCoordFlipped”. It is reversed, "
                                  "as in later cocos2d-x."));
  if (get(self, "emitterType") == 1)
    convert_orbit(self, sense * down);
  else
    convert_flight(self, down, sense);
  copy_varied(self, "rotation", "rotationStart", 1);
  set_varied(self, "spin", get(self, "rotationEnd") - get(self, "rotationStart"),
             hypot(get(self, "rotationStartVariance"), get(self, "rotationEndVariance")));
}

/* A channel of the color @from, from 0 to 1. Only a variance may have either sign. */
static double
get_level(Conversion *self, const char *from, const char *channel)
{
  double level = get_joined(self, from, channel);

  return MIN(g_str_has_suffix(from, "Variance") ? fabs(level) : MAX(level, 0), 1);
}

static void
convert_color(Conversion *self, const char *from, const char *color_key, const char *opacity_key)
{
  g_autofree char *color = g_strdup_printf(
      "#%02lx%02lx%02lx", lround(255 * get_level(self, from, "Red")),
      lround(255 * get_level(self, from, "Green")), lround(255 * get_level(self, from, "Blue")));

  rp_record_put(&self->emitter, color_key, rp_node_new_text(color));
  set(self, opacity_key, 100 * get_level(self, from, "Alpha"));
}

static const char *
choose_blend(Conversion *self)
{
  const RpField *field = rp_type_find_field(&rp_emitter_type, "blend");
  double source = get(self, "blendFuncSource");
  double destination = get(self, "blendFuncDestination");
  /* The screen is opaque, so its alpha is one. */
  const char *nearest = destination == ONE || destination == DESTINATION_ALPHA ? "add" : "normal";

  if (source == ZERO && destination == ZERO)
    return nearest;
  for (guint i = 0; i < G_N_ELEMENTS(blends); i++) {
    if (blends[i].source == source && blends[i].destination == destination)
      return blends[i].blend;
  }
  rp_emitter_description_warn(self->description,
                              _("Its blend, %g/%g, cannot be kept, and becomes “%s”"), source,
                              destination, _(rp_field_find_choice(field, nearest)->label));
  return nearest;
}

RpNode *
rp_emitter_convert(RpEmitterDescription *description, double size_per_pixel)
{
  Conversion self = { description, rp_node_build(&rp_emitter_type, NULL) };

  convert_births(&self);
  convert_motion(&self);
  copy_varied(&self, "size", "startParticleSize", size_per_pixel);
  copy_end(&self, "end_size", "finishParticleSize", size_per_pixel);
  convert_color(&self, "startColor", "color", "opacity");
  convert_color(&self, "startColorVariance", "color_variance", "opacity_variance");
  convert_color(&self, "finishColor", "end_color", "end_opacity");
  convert_color(&self, "finishColorVariance", "end_color_variance", "end_opacity_variance");
  rp_record_put(&self.emitter, "blend", rp_node_new_text(choose_blend(&self)));
  return self.emitter;
}
