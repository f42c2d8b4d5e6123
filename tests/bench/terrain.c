/* The generator against stb_perlin computing 10 octaves a tile, on one thread. Each figure is the
 * best processor time of several tries, summed over a few seeds. Usage: [FIRST_SEED] */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/os.h"
#include "base/text.h"
#include "bench/baseline.h"
#include "gen/generator.h"
#include "gen/habitats.h"
#include "support/timing.h"
#include "verify/find.h"

enum { TRIES = 4, SEEDS = 3 };

#define FAR_ROOM INT64_C(10000000000000)

/* Does some work, and returns how many units of it. */
typedef double Job(uint64_t seed, int64_t setting);

/* Of this thread and of the commands it has run, in nanoseconds. */
static double processor_time(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)thread_time() + 1e9 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/* Nanoseconds a unit. */
static double measure(Job *job, uint64_t first_seed, int64_t setting) {
    double sum = 0;
    for (uint64_t seed = first_seed; seed != first_seed + SEEDS; seed++) {
        double best = 0;
        for (int i = 0; i < TRIES; i++) {
            double start = processor_time();
            double units = job(seed, setting);
            double time = (processor_time() - start) / units;
            best = i == 0 ? time : MIN(best, time);
        }
        sum += best;
    }
    return sum / SEEDS;
}

static double tiles_command(uint64_t seed, int64_t room) {
    enum { WIDTH = 4096, HEIGHT = 48000 };
    TilePoint at = room_origin((RoomPoint){room, room});
    char line[PATH_BYTES];
    text_format(line, sizeof line,
                "'%s/wanderseed' tiles --seed %" PRIu64 " --at %" PRId64 ",%" PRId64
                " --size %dx%d >/dev/null",
                BUILD_FOLDER, seed, at.x, at.y, WIDTH, HEIGHT);
    if (system(line) != 0) {
        exit(EXIT_FAILURE);
    }
    return (double)WIDTH * HEIGHT;
}

static double noise_and_classes(uint64_t seed, int64_t blocks) {
    static _Alignas(64) Block block;
    static Axes rows;
    static Axes columns[16];
    Terrain terrain;
    terrain_init(&terrain, seed);
    block.step = 1;
    block.row_step = 1;
    block.rows = BLOCK_SIDE;
    for (int64_t i = 0; i < blocks; i++) {
        int64_t column = i % (int64_t)COUNT_OF(columns);
        block.corner =
            (TilePoint){column * BLOCK_SIDE, i / (int64_t)COUNT_OF(columns) * BLOCK_ROWS};
        if (block.corner.y == 0) {
            terrain_columns(&terrain, &block, &columns[column]);
        }
        if (column == 0) {
            terrain_rows(&terrain, &block, &rows);
        }
        terrain_fill(&terrain, &columns[column], &rows, &block);
        habitats_classify(&block);
    }
    return (double)(blocks * BLOCK_SIDE * BLOCK_ROWS);
}

static double overview_area(uint64_t seed, TileArea area, int64_t scale, int32_t count) {
    static uint8_t planes[5][1 << 20];
    Generator *generator = gen_create(seed);
    for (int32_t i = 0; i < count; i++, area.x += 7 * ROOM_WIDTH) {
        gen_overview(
            generator, area, scale,
            (Planes){planes[0], planes[1], planes[2], planes[3], planes[4], (size_t)area.width});
    }
    gen_destroy(generator);
    return count;
}

static double cold_rooms(uint64_t seed, int64_t room) {
    return overview_area(seed, rooms_area((RoomPoint){room, room}, 0), 1, 200);
}

static double overview(uint64_t seed, int64_t scale) {
    return overview_area(seed, (TileArea){0, 0, 1024, 1024}, scale, 1);
}

static bool ignore_seed(void *context, uint64_t seed) {
    (void)context;
    (void)seed;
    return true;
}

static double find_landmark(uint64_t seed, int64_t count) {
    FindQuery query = {.radius = 3, .landmarks[LANDMARK_SHIPWRECK] = true};
    uint64_t first = seed * (uint64_t)count;
    find_seeds(&query, first, first + (uint64_t)count - 1, 1, (FindListener){.found = ignore_seed});
    return (double)count;
}

static void print_rate(const char *what, double time, double baseline_time, const char *target) {
    printf("%-36s %7.1f million tiles/s %6.1f x baseline  %s\n", what, 1e3 / time,
           baseline_time / time, target);
}

int main(int count, char **arguments) {
    uint64_t seed = count > 1 ? strtoull(arguments[1], NULL, 10) : 1;
    double base = measure(baseline, seed, 400);
    print_rate("stb_perlin, 10 octaves", base, base, "");
    print_rate("wanderseed tiles", measure(tiles_command, seed, 0), base,
               "(target 40; with clang, 32)");
    print_rate("wanderseed tiles, room 10^13", measure(tiles_command, seed, FAR_ROOM), base,
               "(the same)");
    print_rate("noise and classes, 16 octaves", measure(noise_and_classes, seed, 1024),
               base * NOISE_OCTAVES / BASELINE_OCTAVES, "at 16 octaves (target 70)");
    printf("%-36s %7.1f us (target 166)\n", "cold room", measure(cold_rooms, seed, 0) / 1e3);
    printf("%-36s %7.1f us (target 166)\n", "cold room, room 10^13",
           measure(cold_rooms, seed, FAR_ROOM) / 1e3);
    printf("%-36s %7.0f seeds/s (target 20000)\n", "find, a shipwreck within 3 rooms",
           1e9 / measure(find_landmark, seed, 2000));
    static const int64_t SCALES[] = {1, 4, 8, 64, INT64_C(1) << 40};
    for (size_t i = 0; i < COUNT_OF(SCALES); i++) {
        printf("overview 1024x1024, scale %-13" PRId64 " %4.1f ms\n", SCALES[i],
               measure(overview, seed, SCALES[i]) / 1e6);
    }
    return EXIT_SUCCESS;
}
