/* Keeps floating point the same on every platform, in the file that includes it.
 *
 * A fused multiply-add rounds once where others round twice. GCC fuses none in standard C. */
#pragma once

#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif
