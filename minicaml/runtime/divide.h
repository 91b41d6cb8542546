/* divide.h - integer division, which costs a processor dozens of times as much as a product. */
#ifndef MINICAML_RUNTIME_DIVIDE_H
#define MINICAML_RUNTIME_DIVIDE_H

#include <stdint.h>

/* `divisor` is not 0. Dividing 32-bit numbers is the quicker instruction. */
static inline int64_t divide(int64_t number, int64_t divisor) {
    if ((uint64_t)(number | divisor) <= UINT32_MAX) return (uint32_t)number / (uint32_t)divisor;
    return number / divisor;
}

static inline uint64_t divide_reciprocal(int64_t divisor) { return UINT64_MAX / (uint64_t)divisor; }

/* For a divisor known in advance: multiply by 2^64 / divisor and keep the upper half. The
 * reciprocal was rounded down, so the result may be one too small. */
static inline int64_t divide_by_constant(int64_t number, int64_t divisor, uint64_t reciprocal) {
#ifdef __SIZEOF_INT128__
    __extension__ typedef unsigned __int128 Wide;
    if (number >= 0) {
        const int64_t quotient = (int64_t)((Wide)(uint64_t)number * reciprocal >> 64);
        return quotient + (number - quotient * divisor >= divisor);
    }
#endif
    (void)reciprocal;
    return number / divisor;
}

#endif
