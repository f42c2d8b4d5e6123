#include "cli/sightings.h"

#include "base/memory.h"

static bool add_sighting(void *context, Landmark landmark) {
    Sightings *seen = context;
    seen->list = memory_reserve(seen->list, &seen->capacity, seen->count + 1, sizeof *seen->list);
    seen->list[seen->count++] =
        (Sighting){landmark, tile_distance_squared(seen->from, landmark.tile)};
    return true;
}

/* Ties go in reading order. */
static int nearest_first(const void *left, const void *right) {
    const Sighting *a = left;
    const Sighting *b = right;
    if (a->distance_squared != b->distance_squared) {
        return a->distance_squared < b->distance_squared ? -1 : 1;
    }
    int64_t south = a->landmark.tile.y - b->landmark.tile.y;
    int64_t later = south != 0 ? south : a->landmark.tile.x - b->landmark.tile.x;
    return SIGN(later);
}

Sightings sightings_in(const Generator *generator, TileArea area, TilePoint from) {
    Sightings seen = {.from = from};
    gen_landmarks(generator, area, add_sighting, &seen);
    if (seen.count > 0) {
        qsort(seen.list, seen.count, sizeof *seen.list, nearest_first);
    }
    return seen;
}
