#include "sim/features/sea/flotsam.h"

#include "sim/features/sea/sea.h"
#include "sim/features/sea/tide.h"
#include "sim/features/sketches/sketches.h"

enum {
    /* Of a hundred rooms. */
    LINE_SHARE = 55,
    CARGO_SHARE = 28,
    BOTTLE_SHARE = 5,
    BEACH_WOOD_SHARE = 40,
    BEACH_BOTTLE_SHARE = 12,

    LINE_PIECES = 3,
    SLOT_CARGO = LINE_PIECES,
    SLOT_BOTTLE,
    SLOT_BEACH,
    /* Pixels. Nothing lies on a room's edge tiles, so only the player's own room is in reach. */
    REACH_AFLOAT = 22,
    REACH_ASHORE = 13,

    BOTTLE_SKETCHES_MAX = 3, /* open at once; further bottles hold notes */
    BOTTLE_NOTES = SAY_BOTTLE_NOTE_6 - SAY_BOTTLE_NOTE_1 + 1,
};

typedef struct {
    int64_t tide;
    int32_t slots; /* a bit each */
} Taken;

static void code_taken(Codec *codec, Taken *taken) {
    codec_ticks(codec, &taken->tide);
    codec_count(codec, &taken->slots, (1 << FLOTSAM_MAX) - 1);
}

static bool read_taken(Bytes value, Taken *taken) {
    Codec codec = {.in = value};
    *taken = (Taken){0};
    code_taken(&codec, taken);
    return !codec.bad && codec.in.size == 0;
}

bool flotsam_row_is_valid(const Sim *sim, Row row) {
    (void)sim;
    Taken taken;
    return row.key.level.kind == LEVEL_OUTDOORS &&
           room_in_world((RoomPoint){row.key.tile.x, row.key.tile.y}) &&
           read_taken(row.value, &taken);
}

static Place key_of(RoomPoint room) {
    return (Place){OUTDOORS, {room.gx, room.gy}};
}

static int32_t slots_taken(const Sim *sim, RoomPoint room) {
    Bytes value;
    Taken taken;
    return ledger_get(sim->ledger, ROW_SEA_FIND, key_of(room), &value) &&
                   read_taken(value, &taken) && taken.tide == tide_of(sim, room).number
               ? taken.slots
               : 0;
}

/* A room's pieces as they are laid out. Places count tiles from its top left. */
typedef struct {
    const Tile *tiles;
    TilePoint origin;
    int32_t taken;
    Drift drift;
} Laying;

static void lay(Laying *laying, Flotsam piece) {
    if ((laying->taken >> piece.slot & 1) == 0) {
        piece.tile = tile_offset(laying->origin, piece.tile.x, piece.tile.y);
        laying->drift.list[laying->drift.count++] = piece;
    }
}

static void lay_afloat(Laying *laying, FlotsamKind kind, TilePoint at, int32_t slot) {
    Tile tile = laying->tiles[at.y * ROOM_WIDTH + at.x];
    if (tile.ground == GROUND_DEEP && tile.object == OBJECT_NONE) {
        lay(laying, (Flotsam){kind, at, slot, false});
    }
}

static bool is_tide_line(const Tile *tile) {
    return tile->ground == GROUND_SAND &&
           (tile->biome == BIOME_COAST || tile->biome == BIOME_ISLANDS) &&
           (tile[-1].ground == GROUND_SHALLOW || tile[1].ground == GROUND_SHALLOW ||
            tile[-ROOM_WIDTH].ground == GROUND_SHALLOW ||
            tile[ROOM_WIDTH].ground == GROUND_SHALLOW);
}

static void lay_ashore(Laying *laying, FlotsamKind kind, uint32_t first) {
    const uint32_t width = ROOM_WIDTH - 2;
    const uint32_t count = width * (ROOM_HEIGHT - 2);
    for (uint32_t i = first; i < first + count; i++) {
        TilePoint at = {1 + i % width, 1 + i % count / width};
        const Tile *tile = &laying->tiles[at.y * ROOM_WIDTH + at.x];
        if (is_tide_line(tile) && tile->object == OBJECT_NONE) {
            lay(laying, (Flotsam){kind, at, SLOT_BEACH, true});
            return;
        }
    }
}

static TilePoint any_tile(Random *random, int32_t across, int32_t down) {
    int32_t x = random_between(random, across, ROOM_WIDTH - 1 - across);
    return (TilePoint){x, random_between(random, down, ROOM_HEIGHT - 1 - down)};
}

/* Driftwood lies in a line, which can be taken in one pass. */
static void lay_line(Laying *laying, Random *random) {
    DirectionInfo along = DIRECTIONS[random_below(random, DIRECTION_COUNT)];
    TilePoint middle = any_tile(random, 5, 4);
    for (int32_t slot = random_between(random, 0, 1); slot < LINE_PIECES; slot++) {
        int64_t step = slot - 1;
        lay_afloat(laying, FLOTSAM_DRIFTWOOD,
                   tile_offset(middle, step * 3 * along.x, step * 3 * along.y), slot);
    }
}

Drift flotsam_in(const Sim *sim, RoomPoint room) {
    Random random = tide_random(sim, room, DRAW_FLOTSAM);
    Laying laying = {world_room(sim->world, OUTDOORS, room), room_origin(room),
                     .taken = slots_taken(sim, room)};
    if (random_below(&random, 100) < LINE_SHARE) {
        lay_line(&laying, &random);
    }
    if (random_below(&random, 100) < CARGO_SHARE) {
        FlotsamKind kind = (FlotsamKind)random_between(&random, FLOTSAM_CRATE, FLOTSAM_WRACK);
        lay_afloat(&laying, kind, any_tile(&random, 1, 1), SLOT_CARGO);
    }
    if (random_below(&random, 100) < BOTTLE_SHARE) {
        lay_afloat(&laying, FLOTSAM_BOTTLE, any_tile(&random, 1, 1), SLOT_BOTTLE);
    }
    uint32_t beach = random_below(&random, 100);
    if (beach < BEACH_BOTTLE_SHARE + BEACH_WOOD_SHARE) {
        lay_ashore(&laying, beach < BEACH_BOTTLE_SHARE ? FLOTSAM_BOTTLE : FLOTSAM_DRIFTWOOD,
                   random_below(&random, ROOM_TILES));
    }
    return laying.drift;
}

/* So that a long voyage leaves only a day's rows behind it. Erasing one moves the last into its
 * place, which has been looked at already. */
static void forget_old_tides(Sim *sim) {
    for (size_t i = ledger_count(sim->ledger, ROW_SEA_FIND); i-- > 0;) {
        Place key = ledger_row(sim->ledger, ROW_SEA_FIND, i).key;
        if (slots_taken(sim, (RoomPoint){key.tile.x, key.tile.y}) == 0) {
            ledger_erase(sim->ledger, ROW_SEA_FIND, key);
        }
    }
}

static void mark_taken(Sim *sim, RoomPoint room, int32_t slot) {
    Taken taken = {tide_of(sim, room).number, slots_taken(sim, room) | 1 << slot};
    Buffer value = {0};
    code_taken(&(Codec){.out = &value}, &taken);
    ledger_put(sim->ledger, ROW_SEA_FIND, key_of(room), buffer_bytes(&value));
    buffer_free(&value);
}

/* Of the nearest shore that will do. */
static bool give_sketch(Sim *sim, TilePoint tile) {
    SketchRequest request = {tile, .means = {.axe = true, .boat = sim_has(sim, ITEM_BOAT)},
                             .owner = SKETCH_FROM_BOTTLE};
    if (sketches_count_owned(sim, SKETCH_FROM_BOTTLE) >= BOTTLE_SKETCHES_MAX) {
        return false;
    }
    for (request.rooms = SKETCH_ROOMS_TOLD; request.rooms <= SKETCH_ROOMS_MAX; request.rooms *= 2) {
        if (sketches_give(sim, request, NULL)) {
            return true;
        }
    }
    return false;
}

static void take(Sim *sim, Flotsam piece) {
    forget_old_tides(sim);
    mark_taken(sim, tile_room(piece.tile), piece.slot);
    sea_emit(sim, SEA_FOUND, piece.tile, (int32_t)piece.kind);
    if (piece.kind == FLOTSAM_BOTTLE) {
        if (give_sketch(sim, piece.tile)) {
            sim_say(sim, SAYING(SAY_BOTTLE_SKETCH));
            return;
        }
        Sea *sea = sea_of(sim);
        sim_say(sim, SAYING((SentenceId)(SAY_BOTTLE_NOTE_1 + sea->notes % BOTTLE_NOTES)));
        sea->notes = (sea->notes + 1) % BOTTLE_NOTES;
    }
    inventory_gain(sim, piece.tile, hoard_draw(&FLOTSAM[piece.kind].holds, &sim->gameplay));
}

void flotsam_tick(Sim *sim) {
    if (!sim->player.moving) {
        return;
    }
    PixelPoint feet = position_pixel(sim->player.position);
    Drift drift = flotsam_in(sim, tile_room(sim_tile(sim)));
    for (size_t i = 0; i < drift.count; i++) {
        PixelPoint at = tile_middle(drift.list[i].tile);
        int64_t reach = sim->player.rowing ? REACH_AFLOAT : REACH_ASHORE;
        if (tile_distance((TilePoint){at.x, at.y}, (TilePoint){feet.x, feet.y}) <= reach) {
            take(sim, drift.list[i]);
        }
    }
}
