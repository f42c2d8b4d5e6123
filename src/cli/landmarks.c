#include <inttypes.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/sightings.h"
#include "cli/source.h"

enum { RADIUS_MAX = 1000 };

static bool run(const Call *call, Error *error) {
    int64_t radius = 0;
    Source source;
    if (!call_integer(call, OPTION_RADIUS, 0, RADIUS_MAX, &radius, error) ||
        !source_open(call, true, &source, error)) {
        return false;
    }
    const Sim *sim = source_sim(&source);
    const Generator *generator = world_generator(sim->world);
    TilePoint from = sim_surface_tile(sim);
    RoomPoint middle = source.save_path ? tile_room(from) : seed_room(&source.seed);
    Sightings survey = sightings_in(generator, rooms_area(middle, (int32_t)radius), from);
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
