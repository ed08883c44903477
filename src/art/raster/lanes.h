/* Arithmetic on a row of pixels at once, in the compiler's portable vector types.
 *
 * A pixel is 0xAARRGGBB, with its color multiplied by its alpha. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RP_LANES 8

/* Compiles a function for each generation of x86 as well, and the loader picks the best. All give
 * the same pixels. Whatever it calls must be RP_IN_LANES, to be compiled along with it.
 * ThreadSanitizer has not started by the time that the loader picks. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define RP_FOR_ANY_PROCESSOR \
  __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define RP_FOR_ANY_PROCESSOR
#endif
#define RP_IN_LANES static inline __attribute__((always_inline))

typedef float RpFloats __attribute__((vector_size(4 * RP_LANES)));
typedef gint32 RpInts __attribute__((vector_size(4 * RP_LANES)));
typedef guint32 RpPixels __attribute__((vector_size(4 * RP_LANES)));
/* Two 16-bit numbers for each pixel: room for the product of two channels. */
typedef guint16 RpPairs __attribute__((vector_size(4 * RP_LANES)));

typedef struct {
  RpPairs red_blue, alpha_green;
} RpChannels;

/* A weight is from 0 to this. */
#define RP_FULL_WEIGHT 256

/* The vector of @type at @address, which need not be aligned. */
#define RP_LANES_AT(type, address) \
  (((struct __attribute__((packed, may_alias)) { type lanes; } *)(address))->lanes)

RP_IN_LANES RpInts
rp_lanes_clamp(RpInts values, gint32 max)
{
  RpInts clamped;

  for (int i = 0; i < RP_LANES; i++)
    clamped[i] = MIN(MAX(values[i], 0), max);
  return clamped;
}

/* The nearest whole numbers from 0 to @max, which is below 2^23. Adding 2^23 leaves them in the low
 * bits of the floats; unlike a cast, that is defined for any float. */
RP_IN_LANES RpInts
rp_lanes_round(RpFloats values, gint32 max)
{
  const RpFloats shift = (RpFloats){ 0 } + 0x1p23F;

  return rp_lanes_clamp((RpInts)((RpPixels)(values + shift) - (RpPixels)shift), max);
}

RP_IN_LANES RpPairs
rp_lanes_pair(RpInts high, RpInts low)
{
  return (RpPairs)(high << 16 | low);
}

RP_IN_LANES RpChannels
rp_lanes_split(RpPixels pixels)
{
  return (RpChannels){ (RpPairs)pixels & 0xff, (RpPairs)pixels >> 8 };
}

RP_IN_LANES RpPixels
rp_lanes_join(RpChannels channels)
{
  return (RpPixels)(channels.alpha_green << 8 | channels.red_blue);
}

RP_IN_LANES RpPairs
rp_lanes_get_alpha(RpChannels channels)
{
  RpInts alpha = (RpInts)((RpPixels)channels.alpha_green >> 16);

  return rp_lanes_pair(alpha, alpha);
}

/* Rounds a sum of channels times their weights to a channel. */
RP_IN_LANES RpPairs
rp_lanes_unweigh(RpPairs sum)
{
  return (sum + RP_FULL_WEIGHT / 2) >> 8;
}

/* Goes from @from toward @to by @weight. The difference may wrap around, and the sum wraps back. */
RP_IN_LANES RpChannels
rp_lanes_mix(RpChannels from, RpChannels to, RpPairs weight)
{
  return (RpChannels){
    rp_lanes_unweigh((from.red_blue << 8) + (to.red_blue - from.red_blue) * weight),
    rp_lanes_unweigh((from.alpha_green << 8) + (to.alpha_green - from.alpha_green) * weight),
  };
}

/* The product of two channels, over 255 and rounded. */
RP_IN_LANES RpPairs
rp_lanes_multiply(RpPairs a, RpPairs b)
{
  RpPairs product = a * b + 128;

  return (product + (product >> 8)) >> 8;
}

/* The sum of two channels, or 255 if that is less. */
RP_IN_LANES RpPairs
rp_lanes_add(RpPairs a, RpPairs b)
{
  RpPairs sum = a + b;

  return (sum | -(sum >> 8)) & 0xff;
}

G_END_DECLS
