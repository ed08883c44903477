#include "particle.h"

#include <string.h>

#include "../base/arithmetic.h"

#define RADIANS_PER_DEGREE (3.14159265358979 / 180)
/* A push that depends on the place has no closed form, so such a flight is followed from its birth:
 * a tick at a time, or in this many strides over a longer life. */
#define MAX_STRIDES 48

/* Each has one random number, which a quantity's start and end share. */
typedef enum {
  LIFE,
  AREA_X,
  AREA_Y,
  ANGLE,
  SPEED,
  RADIAL,
  TANGENTIAL,
  RADIUS,
  ORBIT,
  SIZE,
  OPACITY,
  ROTATION,
  SPIN,
  CHANNEL, /* the first of a color's three */
} Trait;

typedef struct {
  const RpEmitterRecord *emitter;
  uint64_t key;
  double age, life; /* in seconds */
} Life;

typedef struct {
  RpVector place, velocity;
} Flight;

/* From -1 to 1. */
static double
roll(const Life *life, Trait trait)
{
  return (int32_t)(rp_scramble(life->key + trait) >> 33) / (double)(1 << 30) - 1;
}

static double
vary(const Life *life, Trait trait, RpVaried quantity)
{
  return quantity.variance != 0 ? quantity.value + quantity.variance * roll(life, trait)
                                : quantity.value;
}

/* What a quantity has come to on its way from @start to @end, which stay from 0 to @most. */
static double
evolve(const Life *life, Trait trait, RpVaried start, RpVaried end, double most)
{
  double from = rp_lesser(rp_greater(vary(life, trait, start), 0), most);
  double to = rp_lesser(rp_greater(vary(life, trait, end), 0), most);

  return from + (to - from) * life->age / life->life;
}

static RpVector
add(RpVector a, RpVector b, double times)
{
  return (RpVector){ a.x + b.x * times, a.y + b.y * times };
}

static RpVector
point_at(double degrees)
{
  return (RpVector){ rp_sine(degrees + 90), rp_sine(degrees) };
}

/* @vector at a length of 1, or @otherwise if it has none. Halving the exponent guesses the root,
 * and each round of Newton's method doubles its digits. */
static RpVector
normalize(RpVector vector, RpVector otherwise)
{
  double square = vector.x * vector.x + vector.y * vector.y;
  double inverse;
  uint64_t bits;

  if (square < 1e-12)
    return otherwise;
  memcpy(&bits, &square, sizeof bits);
  bits = 0x5fe6eb50c7b537a9U - (bits >> 1);
  memcpy(&inverse, &bits, sizeof bits);
  for (int round = 0; round < 2; round++)
    inverse *= 1.5 - 0.5 * square * inverse * inverse;
  return (RpVector){ vector.x * inverse, vector.y * inverse };
}

/* What some time of flying under a steady pull comes to. */
typedef struct {
  double kept;    /* the part of the velocity that is left */
  double coasted; /* the way that a velocity of 1 goes, and the velocity that a pull of 1 adds */
  double pulled;  /* the way that a pull of 1 adds */
} Glide;

static Glide
glide_for(double seconds, int32_t drag)
{
  double rate = drag / 100.0, part = rate * seconds / 256;
  double kept = 1 / (1 + part * (1 + part / 2 * (1 + part / 3)));

  if (drag == 0)
    return (Glide){ 1, seconds, seconds * seconds / 2 };
  /* The exponential of a 256th, squared eight times. */
  for (int i = 0; i < 8; i++)
    kept *= kept;
  return (Glide){ kept, (1 - kept) / rate, (seconds - (1 - kept) / rate) / rate };
}

static Flight
fly(Flight flight, RpVector pull, Glide glide)
{
  return (Flight){ add(add(flight.place, flight.velocity, glide.coasted), pull, glide.pulled),
                   add(add((RpVector){ 0 }, flight.velocity, glide.kept), pull, glide.coasted) };
}

/* Gravity, and the push outward and sideways as it is in the middle of the next @seconds. */
static RpVector
find_pull(const Flight *flight, RpVector gravity, RpVector push, double seconds)
{
  RpVector out = normalize(add(flight->place, flight->velocity, seconds / 2), (RpVector){ 0 });

  return add(add(gravity, out, push.x), (RpVector){ -out.y, out.x }, push.y);
}

static Flight
follow_flight(const Life *life, Flight flight)
{
  const RpEmitterRecord *emitter = life->emitter;
  RpVector gravity = { emitter->gravity.x, emitter->gravity.y };
  RpVector push = { vary(life, RADIAL, emitter->radial),
                    vary(life, TANGENTIAL, emitter->tangential) };
  double stride = rp_greater(1.0 / RP_TICKS_PER_SECOND, life->life / MAX_STRIDES);
  int32_t n_strides = (int32_t)(life->age / stride);
  double rest = life->age - n_strides * stride;
  Glide glide;

  if (push.x == 0 && push.y == 0)
    return fly(flight, gravity, glide_for(life->age, emitter->drag));
  glide = glide_for(stride, emitter->drag);
  for (int32_t i = 0; i < n_strides; i++)
    flight = fly(flight, find_pull(&flight, gravity, push, stride), glide);
  return fly(flight, find_pull(&flight, gravity, push, stride), glide_for(rest, emitter->drag));
}

/* Adds the circling about the place of @flight, which begins at @angle. */
static void
add_orbit(const Life *life, double angle, Flight *flight)
{
  const RpEmitterRecord *emitter = life->emitter;
  double radius = evolve(life, RADIUS, emitter->radius, emitter->end_radius, RP_MAX_PIXELS);
  double growth = (emitter->end_radius.value - emitter->radius.value) / life->life;
  double turning = vary(life, ORBIT, emitter->orbit);
  double depth = 1 - emitter->flatten / 100.0;
  RpVector out, along;

  if (radius == 0)
    return;
  out = point_at(angle + turning * life->age);
  along = (RpVector){ -out.y, out.x * depth };
  out.y *= depth;
  flight->place = add(flight->place, out, radius);
  flight->velocity =
      add(add(flight->velocity, out, growth), along, radius * turning * RADIANS_PER_DEGREE);
}

static void
move(const Life *life, RpSpot area, RpParticle *particle)
{
  const RpEmitterRecord *emitter = life->emitter;
  double angle = vary(life, ANGLE, emitter->angle);
  RpVector aim = point_at(angle);
  RpVector turn = point_at(vary(life, ROTATION, emitter->rotation) +
                           vary(life, SPIN, emitter->spin) * life->age / life->life);
  Flight flight = { { area.x * roll(life, AREA_X) / 2, area.y * roll(life, AREA_Y) / 2 },
                    add((RpVector){ 0 }, aim, vary(life, SPEED, emitter->speed)) };

  flight = follow_flight(life, flight);
  add_orbit(life, angle, &flight);
  aim = emitter->aim ? normalize(flight.velocity, aim) : (RpVector){ 1, 0 };
  particle->place = flight.place;
  particle->heading =
      (RpVector){ aim.x * turn.x - aim.y * turn.y, aim.x * turn.y + aim.y * turn.x };
}

static RpVaried
get_channel(int32_t color, int32_t variance, int channel)
{
  return (RpVaried){ color >> 8 * channel & 0xff, variance >> 8 * channel & 0xff };
}

static void
dress(const Life *life, RpParticle *particle)
{
  const RpEmitterRecord *emitter = life->emitter;
  double fading = life->life * emitter->fade_in / 100;

  particle->size = evolve(life, SIZE, emitter->size, emitter->end_size, RP_MAX_PIXELS);
  particle->opacity = evolve(life, OPACITY, emitter->opacity, emitter->end_opacity, 100) / 100 *
                      (life->age < fading ? life->age / fading : 1);
  particle->color = 0;
  for (int i = 0; i < 3; i++) {
    double level =
        evolve(life, CHANNEL + i, get_channel(emitter->color, emitter->color_variance, i),
               get_channel(emitter->end_color, emitter->end_color_variance, i), 0xff);

    particle->color |= (uint32_t)(level + 0.5) << 8 * i;
  }
}

bool
rp_particle_sample(const RpEmitterRecord *emitter, RpSpot area, uint64_t key, double age,
                   RpParticle *particle)
{
  Life life = { emitter, rp_scramble(key), rp_greater(age, 0) / RP_TICKS_PER_SECOND };

  life.life = vary(&life, LIFE, emitter->life) / RP_TICKS_PER_SECOND;
  if (life.age >= life.life)
    return false;
  move(&life, area, particle);
  dress(&life, particle);
  return true;
}
