/* Colors as 0xRRGGBB. */
#pragma once

#include <stdint.h>

/* The color that lies @part of the way, out of @whole, from @from to @to. */
static inline uint32_t
rp_color_mix(uint32_t from, uint32_t to, uint32_t part, uint32_t whole)
{
  uint32_t mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((from >> shift & 0xffU) * (whole - part) + (to >> shift & 0xffU) * part + whole / 2) /
                 whole
             << shift;
  return mixed;
}
