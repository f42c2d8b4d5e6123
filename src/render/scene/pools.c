#include "render/scene/pools.h"

#include "base/lanes.h"
#include "base/memory.h"

enum { BLOCK = 8 }; /* corners summed at once; rows are padded to allow it */

/* A lamp's ellipse in this frame, in squares from the first corner. */
typedef struct {
    float x, y, across, down;
} Pool;

static Pool pool_of(const Drawing *drawing, const Lamp *lamp, SDL_Point first) {
    float radius = (float)lamp->radius * 1.36F;
    if (lamp->kind != LAMP_WARM && !drawing->options.reduced_motion) {
        double phase = hash_fraction(lamp->hash, 0);
        radius += lamp->kind == LAMP_COOL ? 2 * drawing_wave(drawing, 200, phase)
                                          : 1.2F * drawing_wave(drawing, 47, phase) +
                                                0.8F * drawing_wave(drawing, 17, phase);
    }
    radius = MAX(radius, 1.0F) / POOL_SQUARE;
    return (Pool){(float)(lamp->middle.x - first.x) / POOL_SQUARE,
                  (float)(lamp->middle.y - first.y) / POOL_SQUARE, radius, radius * 0.82F};
}

TUNED(add_pool, (const Pools *pools, float *restrict sums, Pool pool), (pools, sums, pool)) {
    int right = MIN((int)(pool.x + pool.across) + 1, pools->columns);
    int top = MAX((int)(pool.y - pool.down + 1), 0);
    int bottom = MIN((int)(pool.y + pool.down) + 1, pools->rows);
    float flatten = 1 / (pool.down * pool.down);
    for (int left = MAX((int)(pool.x - pool.across + 1), 0); left < right; left += BLOCK) {
        float rooms[BLOCK];
        for (int x = 0; x < BLOCK; x++) {
            float aside = ((float)(left + x) - pool.x) / pool.across;
            rooms[x] = 1 - aside * aside;
        }
        for (int y = top; y < bottom; y++) {
            float below = ((float)y - pool.y) * ((float)y - pool.y) * flatten;
            float *block = &sums[y * pools->stride + left];
            INDEPENDENT
            for (int x = 0; x < BLOCK; x++) {
                /* Twice the part above zero, with no branch. */
                float near = rooms[x] - below + __builtin_fabsf(rooms[x] - below);
                block[x] += near * near * (0.25F + 0.0375F * near);
            }
        }
    }
}

Pools pools_sum(const Drawing *drawing, const Lamps *lamps) {
    Pools pools = {.first = {-(int)floor_modulo(drawing->origin.x, POOL_SQUARE),
                             -(int)floor_modulo(drawing->origin.y, POOL_SQUARE)},
                   .columns = (drawing->canvas->width + DAPPLE_RUN) / POOL_SQUARE + 3,
                   .rows = drawing->canvas->height / POOL_SQUARE + 3};
    pools.stride = pools.columns + BLOCK;
    for (PoolKind kind = 0; kind < POOL_KINDS; kind++) {
        pools.sums[kind] = memory_zeroed((size_t)pools.stride * (size_t)pools.rows, sizeof(float));
    }
    pools.levels =
        memory_zeroed((size_t)pools.columns * POOL_SQUARE * POOL_KINDS * 2, sizeof(Lane));
    for (size_t index = 0; index < lamps->count && drawing->sky.daylight < SKY_FULL; index++) {
        const Lamp *lamp = &lamps->list[index];
        add_pool(&pools, pools.sums[lamp->kind == LAMP_COOL ? POOL_COOL : POOL_WARM],
                 pool_of(drawing, lamp, pools.first));
    }
    return pools;
}

void pools_free(Pools *pools) {
    for (PoolKind kind = 0; kind < POOL_KINDS; kind++) {
        free(pools->sums[kind]);
    }
    free(pools->levels);
}

LANEWISE Lane level_of(float sum) {
    return lane(MIN((int)(sum * POOL_UNIT), 2 * POOL_UNIT));
}

/* A row of sums at corners, blended into pixels. */
TUNED(spread, (const float *restrict sums, int squares, int16_t *restrict levels),
      (sums, squares, levels)) {
    Lane to = level_of(sums[0]);
    for (int square = 0; square < squares; square++, levels += POOL_SQUARE) {
        Lane from = to;
        to = level_of(sums[square + 1]);
        Lane rise = lane(to - from);
        INDEPENDENT
        for (int x = 0; x < POOL_SQUARE; x++) {
            levels[x] = lane(from + (lane(rise * x) >> __builtin_ctz(POOL_SQUARE)));
        }
    }
}

PoolRow pools_read(Pools *pools, int row) {
    PoolRow read;
    for (int kind = 0; kind < POOL_KINDS; kind++) {
        int16_t *levels =
            &pools->levels[(row % 2 * POOL_KINDS + kind) * pools->columns * POOL_SQUARE];
        spread(&pools->sums[kind][row * pools->stride], pools->columns - 1, levels);
        read.levels[kind] = levels - pools->first.x;
    }
    return read;
}
