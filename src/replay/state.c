#include "replay/state.h"

#include <inttypes.h>

#include "sim/features/beacons/beacons.h"

void state_print(FILE *out, Sim *sim) {
    RoomPoint room = sim->player.position.room;
    TilePoint tile = sim_tile(sim);
    fprintf(out, "seed: %" PRIu64 "\n", sim->seed.number);
    fprintf(out, "generator: %d\n", GENERATOR_VERSION);
    fprintf(out, "tick: %" PRId64 "\n", sim->tick);
    fprintf(out, "room: %" PRId64 ",%" PRId64 "\n", room.gx, room.gy);
    fprintf(out, "tile: %" PRId64 ",%" PRId64 "\n", tile.x, tile.y);
    fprintf(out, "floor: %" PRId32 "\n", sim->player.level.floor);
    fprintf(out, "explored: %" PRId64 "\n", sim->explored);
    fprintf(out, "edits: %" PRId64 "\n", world_edit_count(sim->world));
    fprintf(out, "beacons: %" PRId32 "\n", beacons_of(sim)->lit);
    Tallies tallies = sim_tallies(sim);
    for (size_t i = 0; i < tallies.count; i++) {
        if (tallies.list[i].is_answer) {
            fprintf(out, "%s: %s\n", tallies.list[i].name, tallies.list[i].value ? "yes" : "no");
        } else {
            fprintf(out, "%s: %" PRId64 "\n", tallies.list[i].name, tallies.list[i].value);
        }
    }
    fprintf(out, "digest: %016" PRIx64 "\n", sim_digest(sim));
}

void state_print_trace(FILE *out, const Sim *sim) {
    RoomPoint room = sim->player.position.room;
    PixelPoint feet = position_pixel(sim->player.position);
    fprintf(out, "%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n", sim->tick,
            room.gx, room.gy, feet.x, feet.y);
}
