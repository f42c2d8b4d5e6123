#include "verify/find.h"

#include "base/memory.h"
#include "base/parallel.h"

enum { SHARE_MAX = 512 /* seeds for each thread between reports */ };

/* A bit for each kind or biome that has yet to be seen. */
typedef uint32_t Missing;

/* Seeds that the threads take one by one. */
typedef struct {
    const FindQuery *query;
    uint64_t first;
    bool *matches;
} Batch;

static Missing missing_of(const bool *wanted, size_t count) {
    Missing missing = 0;
    for (size_t i = 0; i < count; i++) {
        missing |= (Missing)wanted[i] << i;
    }
    return missing;
}

static bool note_landmark(void *context, Landmark landmark) {
    Missing *missing = context;
    *missing &= ~(1U << landmark.kind);
    return *missing != 0;
}

static bool has_landmarks(const Generator *generator, TileArea area, Missing missing) {
    if (missing != 0) {
        gen_landmarks(generator, area, note_landmark, &missing);
    }
    return missing == 0;
}

bool find_matches(const FindQuery *query, uint64_t seed) {
    Generator *generator = gen_create(seed);
    TileArea area = rooms_area((RoomPoint){0, 0}, query->radius);
    BiomeSet biomes = missing_of(query->biomes, BIOME_COUNT);
    bool matches = has_landmarks(generator, area, missing_of(query->landmarks, LANDMARK_COUNT)) &&
                   (biomes == 0 || gen_has_biomes(generator, area, biomes));
    gen_destroy(generator);
    return matches;
}

static void search_one(void *context, size_t index) {
    Batch *batch = context;
    batch->matches[index] = find_matches(batch->query, batch->first + index);
}

void find_seeds(const FindQuery *query, uint64_t first, uint64_t last, int32_t threads,
                FindListener listener) {
    int32_t side = query->radius + 1;
    size_t size = (size_t)threads * (size_t)CLAMP(16 * SHARE_MAX / (side * side), 1, SHARE_MAX);
    bool *matches = memory_zeroed(size, sizeof *matches);
    bool going = true;
    for (uint64_t next = first; going; next += size) {
        bool final = last - next < size;
        size_t count = final ? (size_t)(last - next) + 1 : size;
        Batch batch = {query, next, matches};
        parallel_for(count, threads, search_one, &batch);
        for (size_t i = 0; i < count && going; i++) {
            going = !matches[i] || listener.found(listener.context, next + i);
        }
        going = going &&
                (!listener.progress || listener.progress(listener.context, next - first + count)) &&
                !final;
    }
    free(matches);
}
