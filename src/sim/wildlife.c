/* Animals live in the nine rooms round the player. Who lives in a room is fixed by the seed; what
 * they do is drawn from the wildlife stream. */
#include "sim/private.h"

enum {
    ANIMALS_A_ROOM = 3,
    SIGHT_PIXELS = 100,
    LURE_PIXELS = 110,
    FEED_PIXELS = 22,
    ROAM_TILES = 3, /* beyond its own room */
};

static bool suits(AnimalId kind, Tile tile) {
    Footing footing = tile_footing(tile);
    switch (ANIMALS[kind].gait) {
    case GAIT_WALKS:
        return footing == FOOTING_FREE;
    case GAIT_SWIMS:
        return footing == FOOTING_WATER;
    case GAIT_WADES:
        return footing != FOOTING_BLOCKED && (tile.ground != GROUND_DEEP || kind == ANIMAL_TURTLE);
    case GAIT_FLIES:
        break;
    }
    return tile.ground != GROUND_ROCK;
}

static void settle(Sim *sim, Animal animal) {
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        if (sim->animals[i].kind == ANIMAL_NONE) {
            sim->animals[i] = animal;
            return;
        }
    }
}

static void populate(Sim *sim, RoomPoint room) {
    uint64_t home = hash_point(hash_stream(sim->seed.number, STREAM_WILDLIFE), room.gx, room.gy);
    Random random = random_seeded(home, (uint64_t)sim->player.level.floor);
    int32_t wanted = random_between(&random, 0, ANIMALS_A_ROOM);
    for (int32_t tries = 0; tries < 4 * ANIMALS_A_ROOM && wanted > 0; tries++) {
        uint32_t spot = random_below(&random, ROOM_TILES);
        TilePoint at = tile_offset(room_origin(room), spot % ROOM_WIDTH, spot / ROOM_WIDTH);
        Tile tile = sim_tile_at(sim, at);
        AnimalId kind = BIOMES[tile.biome].animals[random_below(&random, BIOME_ANIMALS)];
        wanted -= kind == ANIMAL_NONE;
        if (kind != ANIMAL_NONE && suits(kind, tile)) {
            settle(sim, (Animal){kind, room, position_at(at), .faces_right = spot % 2 == 0});
            wanted--;
        }
    }
}

void wildlife_enter_room(Sim *sim, const RoomPoint *before) {
    RoomPoint here = sim->player.position.room;
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        if (!before || room_distance(sim->animals[i].home, here) > 1) {
            sim->animals[i] = (Animal){0};
        }
    }
    for (int32_t y = -1; y <= 1; y++) {
        for (int32_t x = -1; x <= 1; x++) {
            RoomPoint room = {here.gx + x, here.gy + y};
            if (room_in_world(room) && (!before || room_distance(room, *before) > 1)) {
                populate(sim, room);
            }
        }
    }
}

static void set_mood(Sim *sim, Animal *animal, Mood mood, int32_t least_ticks) {
    animal->mood = mood;
    animal->patience = random_between(&sim->wildlife, least_ticks, 2 * least_ticks);
}

static void idle(Sim *sim, Animal *animal) {
    if (ANIMALS[animal->kind].gait != GAIT_FLIES && animal->mood != MOOD_RESTING) {
        set_mood(sim, animal, MOOD_RESTING, 80);
    } else {
        set_mood(sim, animal, MOOD_WANDERING, 30);
        animal->heading = (Direction)random_below(&sim->wildlife, DIRECTION_COUNT);
    }
}

static void feed(Sim *sim, Animal *animal) {
    set_mood(sim, animal, MOOD_RESTING, 20);
    if (journal_note(&sim->journal.friends, animal->kind)) {
        inventory_pay(sim, (Cost){{{ITEM_BERRIES, 1}}});
        sim_emit(sim, EVENT_ANIMAL, position_tile(animal->position), (int32_t)animal->kind, 1);
        sim_say(sim,
                "The %s takes a berry. Its kind will " KEY_WORDS("never shy from you") " again.",
                ANIMALS[animal->kind].name);
    }
}

/* `away` is from the player to the animal, in pixels. */
static void react(Sim *sim, Animal *animal, TilePoint away) {
    int64_t distance = tile_distance(away, (TilePoint){0, 0});
    bool offered = sim->player.slot == SLOT_BERRIES && sim_has(sim, ITEM_BERRIES);
    bool tame =
        offered || sim_has_relic(sim, RELIC_FLUTE) || (sim->journal.friends >> animal->kind & 1);
    int32_t shyness = ANIMALS[animal->kind].shyness / (sim->player.moving ? 1 : 2);
    if (distance <= SIGHT_PIXELS && journal_note(&sim->journal.animals, animal->kind)) {
        sim_emit(sim, EVENT_ANIMAL, position_tile(animal->position), (int32_t)animal->kind, 0);
    }
    if (offered && distance <= FEED_PIXELS) {
        feed(sim, animal);
    } else if (offered && distance <= LURE_PIXELS && animal->patience == 0) {
        set_mood(sim, animal, MOOD_LURED, 12);
        animal->heading = direction_of(-away.x, -away.y);
    } else if (!tame && distance <= shyness && animal->mood != MOOD_FLEEING) {
        set_mood(sim, animal, MOOD_FLEEING, 24);
        animal->heading = direction_of(away.x, away.y);
    }
}

/* Goes on if it can, and otherwise turns a little, to try again next tick. */
static void advance(Sim *sim, Animal *animal) {
    static const int32_t SIXTHS_OF_SPEED[MOOD_COUNT] = {
        [MOOD_WANDERING] = 2, [MOOD_FLEEING] = 6, [MOOD_LURED] = 3};
    DirectionInfo heading = DIRECTIONS[animal->heading];
    int32_t speed = ANIMALS[animal->kind].speed * SIXTHS_OF_SPEED[animal->mood] / 6;
    speed = heading.x != 0 && heading.y != 0 ? speed * 5 / 7 : speed;
    int32_t nose = TILE_PIXELS / 3 * SUBPIXELS;
    TilePoint ahead =
        position_tile(position_moved(animal->position, heading.x * nose, heading.y * nose));
    TileArea range = tile_surroundings(room_middle(animal->home), ROOM_WIDTH / 2 + ROAM_TILES,
                                       ROOM_HEIGHT / 2 + ROAM_TILES);
    if (area_contains(range, ahead) && suits(animal->kind, sim_tile_at(sim, ahead))) {
        animal->position = position_moved(animal->position, heading.x * speed, heading.y * speed);
        animal->faces_right = heading.x == 0 ? animal->faces_right : heading.x > 0;
    } else {
        animal->heading = (animal->heading + 1) % DIRECTION_COUNT;
    }
}

void wildlife_tick(Sim *sim) {
    PixelPoint player = position_pixel(sim->player.position);
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        Animal *animal = &sim->animals[i];
        if (animal->kind == ANIMAL_NONE) {
            continue;
        }
        PixelPoint feet = position_pixel(animal->position);
        TilePoint away = {feet.x - player.x, feet.y - player.y};
        animal->patience -= animal->patience > 0;
        if (MAX(ABS(away.x), ABS(away.y)) <= LURE_PIXELS) {
            react(sim, animal, away);
        }
        if (animal->patience == 0) {
            idle(sim, animal);
        }
        if (animal->mood != MOOD_RESTING) {
            advance(sim, animal);
        }
    }
}
