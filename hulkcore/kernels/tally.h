/* A tally's stops, four at a time. The number asked about is random, so a search that branched
   on it would be mispredicted at every step. Both functions touch up to three stops past `count`. */
#ifndef HULKCORE_TALLY_H
#define HULKCORE_TALLY_H

#include <stdint.h>

typedef int32_t HulkLanes __attribute__((vector_size(16), aligned(4), may_alias));

/* A comparison gives -1 in each lane where it holds. */
static inline int64_t hulk_count_up_to(const int32_t *stops, int32_t count, int32_t number) {
    HulkLanes index = {0, 1, 2, 3}, passed = {0, 0, 0, 0};
    for (const int32_t *four = stops; four < stops + count; four += 4, index += 4)
        passed -= (index < count) & ~(*(const HulkLanes *)four > number);
    return passed[0] + passed[1] + passed[2] + passed[3];
}

static inline void hulk_add_from(int32_t *stops, int32_t count, int32_t first, int32_t change) {
    HulkLanes index = {1, 2, 3, 4};
    for (int32_t *four = stops; four < stops + count; four += 4, index += 4)
        *(HulkLanes *)four += (index > first) & change;
}

#endif
