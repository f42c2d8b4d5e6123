/* The fields of a Sim as ledger rows. One description of each field, with its range, both writes
 * and reads it, so the two cannot drift apart. The order is save format 1. */
#include "sim/private.h"

#include "base/memory.h"
#include "world/explored.h"

#define TICK_LIMIT (INT64_C(1) << 56)
#define TILE_LIMIT ((ROOM_LIMIT + 1) * ROOM_WIDTH)

typedef struct {
    Buffer *out; /* NULL when reading */
    Bytes in;
    bool bad;
} Codec;

/* Writes `value` and returns it, or returns the value read; the lowest allowed once reading fails.
 */
static int64_t number(Codec *codec, int64_t value, int64_t low, int64_t high) {
    if (codec->out) {
        buffer_append_varint(codec->out, value);
        return value;
    }
    codec->bad = codec->bad || !varint_read(&codec->in, &value) || value < low || value > high;
    return codec->bad ? low : value;
}

static void flag(Codec *codec, bool *value) {
    *value = number(codec, *value, 0, 1) != 0;
}

static void count(Codec *codec, int32_t *value, int32_t most) {
    *value = (int32_t)number(codec, *value, 0, most);
}

static void ticks(Codec *codec, int64_t *value) {
    *value = number(codec, *value, 0, TICK_LIMIT);
}

/* One of `choices` values of an enum. */
static uint32_t choice(Codec *codec, uint32_t value, uint32_t choices) {
    return (uint32_t)number(codec, value, 0, (int64_t)choices - 1);
}

static void word(Codec *codec, uint64_t *value) {
    *value = (uint64_t)number(codec, (int64_t)*value, INT64_MIN, INT64_MAX);
}

/* Held as the difference from `base`, which is short for a tile near it. */
static void tile_from(Codec *codec, TilePoint *value, TilePoint base) {
    value->x = base.x + number(codec, value->x - base.x, -2 * TILE_LIMIT, 2 * TILE_LIMIT);
    value->y = base.y + number(codec, value->y - base.y, -2 * TILE_LIMIT, 2 * TILE_LIMIT);
    if (!tile_in_world(*value)) {
        codec->bad = true;
        *value = base;
    }
}

static void tile(Codec *codec, TilePoint *value) {
    tile_from(codec, value, (TilePoint){0, 0});
}

static void room_near(Codec *codec, RoomPoint *value, RoomPoint base, int64_t reach) {
    value->gx = base.gx + number(codec, value->gx - base.gx, -reach, reach);
    value->gy = base.gy + number(codec, value->gy - base.gy, -reach, reach);
}

static void position_near(Codec *codec, Position *value, RoomPoint base, int64_t reach) {
    room_near(codec, &value->room, base, reach);
    int64_t low = BUFFER_PIXELS * SUBPIXELS;
    value->x = (int32_t)number(codec, value->x, low, FRAME_WIDTH * SUBPIXELS - low - 1);
    value->y = (int32_t)number(codec, value->y, low, FRAME_HEIGHT * SUBPIXELS - low - 1);
}

static void level(Codec *codec, Level *value) {
    count(codec, &value->floor, FLOORS_MAX);
    if (value->floor > 0) {
        tile(codec, &value->cave);
    }
}

static void code_random(Codec *codec, Random *random) {
    word(codec, &random->state);
    /* The increment is odd; with an even one the draws can stick at 0, and a range never end. */
    random->increment =
        (uint64_t)number(codec, (int64_t)(random->increment / 2), 0, INT64_MAX) * 2 + 1;
}

static void code_walk(Codec *codec, Walk *walk, TilePoint here) {
    flag(codec, &walk->active);
    if (!walk->active) {
        return;
    }
    flag(codec, &walk->run);
    flag(codec, &walk->use);
    tile(codec, &walk->target);
    walk->next.x = here.x + number(codec, walk->next.x - here.x, -2, 2);
    walk->next.y = here.y + number(codec, walk->next.y - here.y, -2, 2);
    count(codec, &walk->pause, INT16_MAX);
    count(codec, &walk->count, WALK_STEPS_MAX);
    for (int32_t i = 0; i < walk->count; i++) {
        walk->steps[i] = (uint8_t)choice(codec, walk->steps[i], DIRECTION_COUNT);
    }
}

static void code_player(Codec *codec, Player *player) {
    level(codec, &player->level);
    position_near(codec, &player->position, (RoomPoint){0, 0}, ROOM_LIMIT);
    player->facing = choice(codec, player->facing, DIRECTION_COUNT);
    flag(codec, &player->moving);
    flag(codec, &player->running);
    flag(codec, &player->rowing);
    count(codec, &player->stride, STRIDE_SUBPIXELS - 1);
    count(codec, &player->haste, INT16_MAX);
    player->slot = choice(codec, player->slot, SLOT_COUNT);
    /* Only what is carried is listed, so a new kind of item changes no save and no digest. */
    uint32_t carried = 0;
    for (ItemId item = 0; item < ITEM_COUNT; item++) {
        carried |= (uint32_t)(player->items[item] > 0) << item;
    }
    carried = choice(codec, carried, 1U << ITEM_COUNT);
    for (ItemId item = 0; item < ITEM_COUNT; item++) {
        if (carried >> item & 1) {
            player->items[item] = (int32_t)number(codec, player->items[item], 1, ITEMS[item].most);
        }
    }
    code_walk(codec, &player->walk, position_tile(player->position));
}

static void code_quest(Codec *codec, Quest *quest) {
    tile(codec, &quest->home);
    tile(codec, &quest->origin);
    tile(codec, &quest->beacon);
    count(codec, &quest->lit, INT32_MAX);
    count(codec, &quest->leg, quest->lit);
    ticks(codec, &quest->expedition_ticks);
    ticks(codec, &quest->expedition_rooms);
}

static void code_journal(Codec *codec, Journal *journal) {
    journal->biomes = choice(codec, journal->biomes, 1U << BIOME_COUNT);
    journal->animals = choice(codec, journal->animals, 1U << ANIMAL_COUNT);
    journal->friends = choice(codec, journal->friends, 1U << ANIMAL_COUNT);
    journal->landmarks = choice(codec, journal->landmarks, 1U << LANDMARK_COUNT);
    journal->relics = choice(codec, journal->relics, 1U << RELIC_COUNT);
    journal->verbs = choice(codec, journal->verbs, 1U << VERB_COUNT);
    ticks(codec, &journal->steps);
}

static void code_animal(Codec *codec, Animal *animal, RoomPoint player) {
    animal->kind = choice(codec, animal->kind, ANIMAL_COUNT);
    if (animal->kind != ANIMAL_NONE) {
        room_near(codec, &animal->home, player, 1);
        position_near(codec, &animal->position, animal->home, 1);
        animal->heading = choice(codec, animal->heading, DIRECTION_COUNT);
        animal->mood = choice(codec, animal->mood, MOOD_COUNT);
        count(codec, &animal->patience, INT16_MAX);
        flag(codec, &animal->faces_right);
    }
}

static void code_state(Codec *codec, Sim *sim) {
    word(codec, &sim->seed.number);
    flag(codec, &sim->seed.elsewhere);
    tile(codec, &sim->seed.tile);
    ticks(codec, &sim->tick);
    ticks(codec, &sim->slept);
    code_random(codec, &sim->gameplay);
    code_random(codec, &sim->wildlife);
    code_player(codec, &sim->player);
    code_quest(codec, &sim->quest);
    code_journal(codec, &sim->journal);
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        code_animal(codec, &sim->animals[i], sim->player.position.room);
    }
    count(codec, &sim->regrowth_count, REGROWTHS_MAX);
    for (int32_t i = 0; i < sim->regrowth_count; i++) {
        Regrowth *regrowth = &sim->regrowths[i];
        level(codec, &regrowth->place.level);
        tile(codec, &regrowth->place.tile);
        regrowth->object = choice(codec, regrowth->object, OBJECT_COUNT);
        ticks(codec, &regrowth->due);
    }
    flag(codec, &sim->pointing);
    tile(codec, &sim->pointer);
    tile(codec, &sim->noticed);
}

static void code_route(Codec *codec, Sim *sim) {
    Route *route = &sim->route;
    count(codec, &route->count, ROUTE_POINTS_MAX);
    TilePoint last = {0, 0};
    for (int32_t i = 0; i < route->count; i++) {
        tile_from(codec, &route->points[i].tile, last);
        flag(codec, &route->points[i].jump);
        last = route->points[i].tile;
    }
}

static void code_spelling(Codec *codec, Sim *sim) {
    Seed *seed = &sim->seed;
    seed->kind = choice(codec, seed->kind, SEED_CODE + 1);
    Bytes typed = codec->out ? text_bytes(seed->typed) : codec->in;
    Error error;
    if (codec->out) {
        buffer_append(codec->out, typed.data, typed.size);
    } else if (text_check(typed, SEED_CHARACTERS_MAX, "A seed", &error)) {
        text_format(seed->typed, sizeof seed->typed, "%s", (const char *)typed.data);
        codec->in.size = 0;
    }
}

static const struct {
    RowKind kind;
    void (*code)(Codec *codec, Sim *sim);
} SINGLE_ROWS[] = {{ROW_STATE, code_state}, {ROW_ROUTE, code_route}, {ROW_SPELLING, code_spelling}};

Ledger *sim_commit(Sim *sim) {
    Buffer buffer = {0};
    for (size_t i = 0; i < COUNT_OF(SINGLE_ROWS); i++) {
        buffer.size = 0;
        SINGLE_ROWS[i].code(&(Codec){.out = &buffer}, sim);
        ledger_put(sim->ledger, SINGLE_ROWS[i].kind, ONLY_ROW, buffer_bytes(&buffer));
    }
    buffer_free(&buffer);
    return sim->ledger;
}

uint64_t sim_digest(Sim *sim) {
    return ledger_digest(sim_commit(sim));
}

static bool read_single_rows(Sim *sim) {
    for (size_t i = 0; i < COUNT_OF(SINGLE_ROWS); i++) {
        Codec codec = {0};
        if (ledger_count(sim->ledger, SINGLE_ROWS[i].kind) != 1 ||
            !ledger_get(sim->ledger, SINGLE_ROWS[i].kind, ONLY_ROW, &codec.in)) {
            return false;
        }
        SINGLE_ROWS[i].code(&codec, sim);
        if (codec.bad || codec.in.size > 0) {
            return false;
        }
    }
    return true;
}

Sim *sim_restore(Ledger *ledger, Error *error) {
    Sim *sim = memory_zeroed(1, sizeof *sim);
    sim->ledger = ledger;
    if (!read_single_rows(sim)) {
        error_set(error, "the player's state is missing or out of range");
    } else {
        sim->world = world_create(sim->seed.number, ledger, WORLD_CACHE_BITS);
        if (validate_state(sim, ledger, error)) {
            sim->explored = explored_count(ledger);
            return sim;
        }
    }
    sim_destroy(sim);
    return NULL;
}

bool sim_would_restore(const Sim *sim, const Ledger *changes) {
    Sim *trial = memory_zeroed(1, sizeof *trial);
    Error ignored;
    trial->ledger = sim->ledger;
    trial->world = sim->world;
    bool sound = read_single_rows(trial) && validate_state(trial, changes, &ignored);
    free(trial);
    return sound;
}
