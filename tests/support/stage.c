#include "support/stage.h"

#include "sim/core/sky.h"
#include "sim/core/travel.h"
#include "sim/features/garden/garden.h"
#include "sim/features/materials/materials.h"
#include "sim/features/wildlife/wildlife.h"
#include "support/test.h"

enum { STAGE_CORNER = 200, LAWN_TILES = 30, CLICK_TICKS_MAX = 20000 };

Sim *stage_world(uint64_t seed) {
    Seed typed = seed_from_number(seed);
    return sim_create(&typed);
}

Sim *stage_world_at(uint64_t seed, RoomPoint room) {
    Seed typed = seed_from_number(seed);
    typed.elsewhere = true;
    typed.tile = room_middle(room);
    return sim_create(&typed);
}

void stage_stock(Sim *sim) {
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    for (ItemId item = ITEM_AXE; item < ITEM_COUNT; item++) {
        sim->player.items[item] =
            item == ITEM_KEY || item == ITEM_EMBER ? 0 : MIN(ITEMS[item].most, 200);
    }
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        if (!sim_knows_recipe(sim, recipe)) {
            id_set_add(&sim->journal.recipes, recipe);
        }
    }
}

void stage_set_sky(Sim *sim, int32_t minute, bool foul) {
    while (sky_now(sim).minute != minute || sky_now(sim).foulness != (foul ? SKY_FULL : 0)) {
        sim->slept += DAY_TICKS / (24 * 60);
    }
}

void stage_clear(Sim *sim, TileArea area) {
    for (int32_t i = 0; i < area.width * area.height; i++) {
        TilePoint tile = {area.x + i % area.width, area.y + i / area.width};
        world_edit(sim->world, (Place){OUTDOORS, tile}, GROUND_GRASS, OBJECT_NONE);
    }
}

void stage_put_player(Sim *sim, TilePoint tile) {
    sim->player.position = position_at(tile);
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        wildlife_of(sim)->animals[i] = (Animal){0};
    }
}

TilePoint stage_tile(int32_t column, int32_t row) {
    return (TilePoint){STAGE_CORNER + column, STAGE_CORNER + row};
}

static void paint(Sim *sim, TilePoint tile, char letter) {
    Place place = {OUTDOORS, tile};
    for (GroundId ground = 0; ground < GROUND_COUNT; ground++) {
        if (GROUNDS[ground].letter == letter) {
            world_edit(sim->world, place, ground, OBJECT_NONE);
        }
    }
    for (ObjectId object = OBJECT_FOOTPRINT; object < OBJECT_COUNT; object++) {
        if (OBJECTS[object].letter == letter) {
            world_edit(sim->world, place,
                       object_has(object, TRAIT_DECK) ? GROUND_SHALLOW : GROUND_GRASS, object);
        }
    }
    if (letter == '3') {
        stage_put_player(sim, tile);
    }
}

Sim *stage_scene(const char *const *rows) {
    Sim *sim = stage_world(1);
    stage_clear(sim, (TileArea){STAGE_CORNER - 4, STAGE_CORNER - 4, LAWN_TILES, LAWN_TILES / 2});
    for (int32_t row = 0; rows[row]; row++) {
        for (int32_t column = 0; rows[row][column]; column++) {
            paint(sim, stage_tile(column, row), rows[row][column]);
        }
    }
    return sim;
}

ObjectId stage_object(const Sim *sim, TilePoint tile) {
    return world_tile(sim->world, sim->player.level, tile).object;
}

Sim *stage_lawn_game(Match match) {
    Sim *sim = stage_world(3);
    int32_t rooms = GAMES[match.id].roams ? 4 : 1;
    stage_stock(sim);
    stage_clear(sim,
                tile_surroundings(match.anchor, rooms * ROOM_WIDTH, rooms * ROOM_HEIGHT * 3 / 2));
    stage_put_player(sim, match.anchor);
    games_offer(sim, match);
    assert_int_equal(games_of(sim)->game.count, match_round(match)->pieces);
    return sim;
}

void stage_move(Sim *sim, Direction direction, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        sim_step(sim, (Command){.kind = COMMAND_MOVE, .direction = direction});
    }
}

void stage_wait(Sim *sim, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        sim_step(sim, (Command){.kind = COMMAND_WAIT});
    }
}

const Events *stage_use(Sim *sim, SlotId slot, Direction direction) {
    sim_step(sim, (Command){.kind = COMMAND_SELECT, .slot = slot});
    sim_step(sim, (Command){.kind = COMMAND_FACE, .direction = direction});
    return sim_step(sim, (Command){.kind = COMMAND_USE});
}

bool stage_click(Sim *sim, CommandKind kind, TilePoint tile) {
    bool found = !events_find(sim_step(sim, (Command){.kind = kind, .tile = tile}), EVENT_NO_PATH);
    for (int32_t ticks = 0; sim->player.walk.active; ticks++) {
        assert_true(ticks < CLICK_TICKS_MAX);
        stage_wait(sim, 1);
    }
    return found;
}

static void import_row(void *ledger, Bytes key, Bytes value) {
    Error error;
    assert_true(ledger_import(ledger, key, value, &error));
}

Sim *stage_reload(Sim *sim) {
    Ledger *ledger = ledger_create();
    ledger_export(sim_commit(sim), import_row, ledger);
    Error error;
    Sim *loaded = sim_restore(ledger, &error);
    if (!loaded) {
        fail_msg("at tick %lld: %s", (long long)sim->tick, error.message);
    }
    return loaded;
}

void garden_plant(Sim *sim, TilePoint tile, CropId crop, Growth growth) {
    sim_put_object(sim, sim_place(sim, tile), OBJECT_GARDEN_BED);
    garden_sow(sim, tile, crop);
    Planting planting = garden_planting(sim, tile);
    int64_t now = sim->tick + sim->slept;
    int64_t tenths = CLAMP(3 * (int64_t)growth - 2, 0, 10);
    planting.luck = growth == GROWTH_PRIZE ? GARDEN_LUCKS - 1 : 1;
    planting.ripe_at = now + (planting.ripe_at - now) * (10 - tenths) / 10;
    garden_keep(sim, tile, planting);
}

bool materials_nearest(const Sim *sim, ItemId item, TilePoint from, int32_t reach,
                       TilePoint *nearest) {
    uint64_t best = UINT64_MAX;
    /* Ring by ring, until none further out could be nearer. */
    for (int64_t ring = 0; ring <= reach && (uint64_t)(ring * ring) < best; ring++) {
        for (int64_t y = -ring; y <= ring; y++) {
            for (int64_t x = -ring; x <= ring; x += ABS(y) == ring ? 1 : 2 * ring) {
                TilePoint at = tile_offset(from, x, y);
                uint64_t distance = tile_distance_squared(from, at);
                if (distance < best && tile_in_world(at) && materials_at(sim, at).item == item) {
                    best = distance;
                    *nearest = at;
                }
            }
        }
    }
    return best != UINT64_MAX;
}

static Command any_command(Random *random, const Sim *sim) {
    static const char *const TEXTS[] = {"", "home", "世界 %s", "bad\n", "\xff"};
    static const CommandKind OFTEN[] = {COMMAND_MOVE, COMMAND_MOVE,  COMMAND_USE,   COMMAND_USE,
                                        COMMAND_USE,  COMMAND_VISIT, COMMAND_VISIT, COMMAND_SELECT};
    Command command = {.kind = random_below(random, COMMAND_COUNT)};
    if (random_below(random, 4) > 0) {
        command.kind = OFTEN[random_below(random, COUNT_OF(OFTEN))];
    }
    command.direction = random_below(random, DIRECTION_COUNT);
    command.run = random_below(random, 2);
    command.slot = random_below(random, SLOT_COUNT);
    uint32_t thing = random_below(random, 4 * (ITEM_COUNT + RECIPE_COUNT));
    command.held.item = thing < ITEM_COUNT ? thing : ITEM_NONE;
    command.held.recipe = thing - ITEM_COUNT < RECIPE_COUNT ? thing - ITEM_COUNT : RECIPE_NONE;
    command.text = TEXTS[random_below(random, COUNT_OF(TEXTS))];
    command.tile = sim_tile(sim);
    command.tile.x += random_between(random, -4, 4);
    command.tile.y += random_between(random, -4, 4);
    command.to = tile_offset(command.tile, random_between(random, -4, 4), 0);
    command.to.y += random_between(random, -4, 4);
    command.number = random_between(random, 0, SLOT_COUNT + 1);
    if (command.kind == COMMAND_TRAVEL && random_below(random, 8) == 0) {
        command.tile = travel_point(sim, random_below(random, (uint32_t)travel_count(sim))).tile;
    } else if (command.kind == COMMAND_VISIT && random_below(random, 6) == 0) {
        command.tile = sim_goal(sim).tile;
    }
    return command;
}

Command wanderer_next(Wanderer *wanderer, const Sim *sim) {
    if (wanderer->repeats > 0) {
        wanderer->repeats--;
        return wanderer->held;
    }
    if (sim->player.walk.active && random_below(&wanderer->random, 600) > 0) {
        return (Command){.kind = COMMAND_WAIT};
    }
    wanderer->held = any_command(&wanderer->random, sim);
    if (wanderer->held.kind == COMMAND_MOVE) {
        wanderer->repeats = random_between(&wanderer->random, 0, 40);
    }
    return wanderer->held;
}
