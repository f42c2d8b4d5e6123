/* A cave whose ember a tower wants is entered by a rope, straight to the hearth's floor. The floors
 * above it are there for whoever comes back. */
#include "sim/features/story/private.h"

#include "gen/cave.h"
#include "sim/features/caves/caves.h"

bool rope_consider_descending(const Sim *sim, Prospect *prospect) {
    return prospect->object == OBJECT_CAVE_MOUTH && beacons_want_ember(sim) &&
           !sim_has(sim, ITEM_EMBER) && cave_floor_count(sim->seed.number, prospect->tile) > 1 &&
           tile_equal(prospect->tile,
                      gen_ember_cave(sim_generator(sim), beacons_sought(sim)).tile) &&
           prospect_allow_object(sim, prospect, SAY_ENTER);
}

void rope_descend(Sim *sim, const Prospect *prospect) {
    caves_go_to_floor(sim, prospect->tile, cave_floor_count(sim->seed.number, prospect->tile));
    sim_say(sim, SAYING(SAY_ROPE_DOWN));
}

/* The ladder would lead behind a door that is locked from the other side. */
bool rope_consider_ascending(const Sim *sim, Prospect *prospect) {
    Level level = sim->player.level;
    if (level.kind != LEVEL_CAVE || level.floor == 1) {
        return false;
    }
    Level above = cave_level(level.entrance, level.floor - 1);
    return world_tile(sim->world, above, cave_floor(sim->seed.number, above).door).object ==
               OBJECT_DOOR &&
           prospect_allow(sim, prospect, SAYING(SAY_CLIMB_OUT));
}

void rope_ascend(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    caves_go_to_floor(sim, sim->player.level.entrance, 0);
}
