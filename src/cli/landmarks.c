#include <inttypes.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/source.h"

enum { RADIUS_MAX = 1000 };

typedef struct {
    Landmark landmark;
    uint64_t distance_squared;
} Sighting;

typedef struct {
    TilePoint from;
    Sighting *list;
    size_t count, capacity;
} Survey;

static bool add_sighting(void *context, Landmark landmark) {
    Survey *survey = context;
    survey->list =
        memory_reserve(survey->list, &survey->capacity, survey->count + 1, sizeof *survey->list);
    survey->list[survey->count++] =
        (Sighting){landmark, tile_distance_squared(survey->from, landmark.tile)};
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

static bool run(const Call *call, Error *error) {
    int64_t radius = 0;
    Source source;
    if (!call_integer(call, OPTION_RADIUS, 0, RADIUS_MAX, &radius, error) ||
        !source_open(call, true, &source, error)) {
        return false;
    }
    const Sim *sim = source_sim(&source);
    const Generator *generator = world_generator(sim->world);
    Survey survey = {.from = sim_surface_tile(sim)};
    RoomPoint middle = source.save_path ? tile_room(survey.from) : seed_room(&source.seed);
    gen_landmarks(generator, rooms_area(middle, (int32_t)radius), add_sighting, &survey);
    if (survey.count > 0) {
        qsort(survey.list, survey.count, sizeof *survey.list, nearest_first);
    }
    for (size_t i = 0; i < survey.count && !ferror(stdout); i++) {
        Landmark landmark = survey.list[i].landmark;
        char name[LANDMARK_NAME_BYTES];
        gen_landmark_name(generator, landmark, name);
        printf("%s %" PRId64 ",%" PRId64 " %s\n", LANDMARKS[landmark.kind].key, landmark.tile.x,
               landmark.tile.y, name);
    }
    free(survey.list);
    source_close(&source);
    return true;
}

const CliCommand CLI_LANDMARKS = {
    .name = "landmarks",
    .usage = "WORLD --radius ROOMS",
    .summary = "List the landmarks around the player, nearest first",
    .details = "Each line is KIND X,Y NAME.",
    .allowed = SOURCE_OPTIONS | OPTION(RADIUS),
    .required = OPTION(RADIUS),
    .run = run,
};
