#include "sim/features/wildlife/wildlife.h"

enum {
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
    Animal *animals = wildlife_of(sim)->animals;
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        if (animals[i].kind == ANIMAL_NONE) {
            animals[i] = animal;
            return;
        }
    }
}

void wildlife_release(Sim *sim, AnimalId kind, Position position) {
    RoomPoint home = tile_room(position_tile(position));
    if (room_in_world(home) && room_distance(home, sim->player.position.room) <= 1) {
        settle(sim, (Animal){kind, home, position, .mood = MOOD_RESTING});
    }
}

size_t wildlife_of_room(const Sim *sim, RoomPoint room, Animal animals[ANIMALS_A_ROOM]) {
    size_t count = 0;
    uint64_t home = hash_point(hash_stream(sim->seed.number, STREAM_WILDLIFE), room.gx, room.gy);
    Random random = random_seeded(home, (uint64_t)sim->player.level.floor);
    int32_t wanted = random_between(&random, 0, ANIMALS_A_ROOM);
    for (int32_t tries = 0; tries < 4 * ANIMALS_A_ROOM && wanted > 0; tries++) {
        int32_t spot = (int32_t)random_below(&random, ROOM_TILES);
        TilePoint at = area_tile(rooms_area(room, 0), spot);
        Tile tile = sim_tile_at(sim, at);
        AnimalId kind = BIOMES[tile.biome].animals[random_below(&random, BIOME_ANIMALS)];
        wanted -= kind == ANIMAL_NONE;
        if (kind != ANIMAL_NONE && suits(kind, tile)) {
            animals[count++] = (Animal){kind, room, position_at(at), .faces_right = spot % 2 == 0};
            wanted--;
        }
    }
    return count;
}

static void populate(Sim *sim, RoomPoint room) {
    Animal animals[ANIMALS_A_ROOM];
    size_t count = wildlife_of_room(sim, room, animals);
    for (size_t i = 0; i < count; i++) {
        settle(sim, animals[i]);
    }
}

static void enter_room(Sim *sim, const RoomPoint *before) {
    Animal *animals = wildlife_of(sim)->animals;
    RoomPoint here = sim->player.position.room;
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        if (!before || room_distance(animals[i].home, here) > 1) {
            animals[i] = (Animal){0};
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
    animal->patience = random_between(&wildlife_of(sim)->random, least_ticks, 2 * least_ticks);
}

static void idle(Sim *sim, Animal *animal) {
    if (ANIMALS[animal->kind].gait != GAIT_FLIES && animal->mood != MOOD_RESTING) {
        set_mood(sim, animal, MOOD_RESTING, 80);
    } else {
        set_mood(sim, animal, MOOD_WANDERING, 30);
        animal->heading = (Direction)random_below(&wildlife_of(sim)->random, DIRECTION_COUNT);
    }
}

static void feed(Sim *sim, Animal *animal) {
    set_mood(sim, animal, MOOD_RESTING, 20);
    if (id_set_add(&sim->journal.friends, animal->kind)) {
        inventory_pay(sim, (Cost){{{ITEM_BERRIES, 1}}});
        sim_emit(sim, EVENT_ANIMAL, position_tile(animal->position), (int32_t)animal->kind, 1);
        sim_say(sim, SAYING_OF(SAY_BEFRIENDED, fact(FACT_ANIMAL, animal->kind)));
    }
}

/* `away` is from the player to the animal, in pixels. */
static void react(Sim *sim, Animal *animal, TilePoint away) {
    int64_t distance = tile_distance(away, (TilePoint){0, 0});
    bool offered = sim_held(sim).item == ITEM_BERRIES && sim_has(sim, ITEM_BERRIES);
    bool tame = offered || animal->spellbound || sim_has_relic(sim, RELIC_FLUTE) ||
                id_set_has(&sim->journal.friends, animal->kind);
    int32_t shyness = ANIMALS[animal->kind].shyness / (sim->player.moving ? 1 : 2);
    if (distance <= SIGHT_PIXELS && id_set_add(&sim->journal.animals, animal->kind)) {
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

static void tick(Sim *sim) {
    Animal *animals = wildlife_of(sim)->animals;
    PixelPoint player = position_pixel(sim->player.position);
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        Animal *animal = &animals[i];
        if (animal->kind == ANIMAL_NONE) {
            continue;
        }
        PixelPoint feet = position_pixel(animal->position);
        TilePoint away = {feet.x - player.x, feet.y - player.y};
        animal->patience -= animal->patience > 0;
        if (MAX(ABS(away.x), ABS(away.y)) <= LURE_PIXELS) {
            react(sim, animal, away);
        }
        if (animal->spellbound) {
            animal->spellbound = false;
            continue;
        }
        if (animal->patience == 0) {
            idle(sim, animal);
        }
        if (animal->mood != MOOD_RESTING) {
            advance(sim, animal);
        }
    }
}

static bool find_being(const Sim *sim, TilePoint tile, int32_t *index) {
    const Animal *animals = wildlife_of(sim)->animals;
    for (*index = 0; *index < ANIMALS_MAX; ++*index) {
        if (animals[*index].kind != ANIMAL_NONE &&
            tile_equal(position_tile(animals[*index].position), tile)) {
            return true;
        }
    }
    return false;
}

void wildlife_code(Codec *codec, Wildlife *wildlife, RoomPoint player) {
    for (Animal *animal = wildlife->animals; animal < wildlife->animals + ANIMALS_MAX; animal++) {
        animal->kind = codec_choice(codec, animal->kind, ANIMAL_COUNT);
        if (animal->kind != ANIMAL_NONE) {
            codec_room_near(codec, &animal->home, player, 1);
            codec_position_near(codec, &animal->position, animal->home, 1);
            animal->heading = codec_choice(codec, animal->heading, DIRECTION_COUNT);
            animal->mood = codec_choice(codec, animal->mood, MOOD_COUNT);
            codec_count(codec, &animal->patience, INT16_MAX);
            codec_flag(codec, &animal->faces_right);
        }
    }
}

static void begin(Sim *sim) {
    wildlife_of(sim)->random = random_at(sim->seed.number, STREAM_WILDLIFE, 0, 0);
}

const Feature WILDLIFE_FEATURE = {
    .name = "wildlife",
    .state_size = sizeof(Wildlife),
    .begin = begin,
    .tick = tick,
    .enter_room = enter_room,
    .find_being = find_being,
};
