#include "sim/features/threads/making.h"

TilePoint making_somewhere(Making making, TilePoint middle, int32_t least, int32_t most) {
    TilePoint tile = middle;
    for (int32_t tries = 0; tries < TRIES && (tile_distance(tile, middle) < least ||
                                              tile_distance(tile, middle) > most);
         tries++) {
        tile.x = middle.x + random_between(making.dice, -most, most);
        tile.y = middle.y + random_between(making.dice, -most, most);
    }
    return tile_in_world(tile) ? tile : middle;
}

bool thread_make(Sim *sim, Thread *thread, Random *dice) {
    static Maker *const MAKERS[ERRAND_KIND_COUNT] = {
        [ERRAND_LETTER] = make_letter, [ERRAND_BRING] = make_bring,
        [ERRAND_STRAY] = make_stray,   [ERRAND_POSTCARD] = make_postcard,
        [ERRAND_BRIDGE] = make_bridge, [ERRAND_SKETCH] = make_sketch,
        [ERRAND_RIDDLE] = make_riddle, [ERRAND_FISH] = make_fish,
        [ERRAND_SEEK] = make_seek,     [ERRAND_STAIR] = make_stair,
        [ERRAND_VAULT] = make_vault,   [ERRAND_FLAME] = make_flame,
        [ERRAND_RUMOUR] = make_rumour, [ERRAND_HOUSE] = make_house,
        [ERRAND_SOW] = make_sow,       [ERRAND_FRIEND] = make_friend,
        [ERRAND_CHART] = make_chart,
    };
    Maker *maker = ERRANDS[thread->kind].game != GAME_NONE ? make_game : MAKERS[thread->kind];
    ItemId tool = ERRANDS[thread->kind].tool;
    TilePoint door = people_door(sim, thread->giver);
    TilePoint from = making_tile((Making){.sim = sim}, door).object == OBJECT_HUT
                         ? tile_toward(door, SOUTH)
                         : door;
    Thread made = *thread;
    made.target = made.end = from;
    if (!sim_outdoors(sim) || (tool != ITEM_NONE && !sim_has(sim, tool)) || !maker ||
        !maker((Making){sim, &made, dice, from})) {
        return false;
    }
    *thread = made;
    return true;
}
