/* What is known of where a sketch was drawn. */
#include "sim/features/sketches/sketches.h"

typedef struct {
    RoomPoint middle;
    int32_t rooms;
} Range;

static Range range_known(const Sketch *sketch) {
    if (sketch->hint >= HINT_ROOM) {
        return (Range){tile_room(sketch->tile), 0};
    }
    return sketch->hint == HINT_NEARER ? (Range){sketch->nearer, 1}
                                       : (Range){sketch->middle, sketch->rooms};
}

TileArea sketch_bounds(const Sketch *sketch) {
    Range range = range_known(sketch);
    return sketch->hint == HINT_PLACE ? tile_surroundings(sketch->tile, 0, 0)
                                      : rooms_area(range.middle, range.rooms);
}

static Saying say_where(const Sketch *sketch, TilePoint here) {
    if (sketch->hint == HINT_PLACE) {
        int64_t paces = tile_distance(here, sketch->tile);
        return SAYING_OF(paces > 0 ? SAY_SKETCH_THE_PLACE : SAY_SKETCH_UNDERFOOT,
                         fact(FACT_COUNT, paces),
                         fact(FACT_BEARING, tile_bearing(here, sketch->tile)));
    }
    static const SentenceId SENTENCES[2][2] = {{SAY_SKETCH_THAT_ROOM, SAY_SKETCH_THIS_ROOM},
                                               {SAY_SKETCH_NEAR_THERE, SAY_SKETCH_NEAR_HERE}};
    Range range = range_known(sketch);
    return SAYING_OF(SENTENCES[range.rooms > 0][room_equal(range.middle, tile_room(here))],
                     fact(FACT_COUNT, range.rooms), fact_way(here, room_middle(range.middle)));
}

Speech sketch_note(const Sim *sim, const Sketch *sketch) {
    Speech note = {0};
    speech_add(&note, say_where(sketch, sim_surface_tile(sim)));
    if (sketch->hint >= HINT_BIOME) {
        speech_add(&note, SAYING_OF(SAY_SKETCH_BIOME, fact(FACT_BIOME, sketch->biome)));
    }
    return note;
}
