#include "sim/prospect.h"

#include "gen/cave.h"
#include "sim/private.h"
#include "world/explored.h"

enum { FOOTPRINT_REACH = 2, LEAN_PIXELS = 3 };

static TileArea extent_of(ObjectId object, TilePoint tile) {
    Footprint footprint = object_footprint(object);
    return (TileArea){tile.x + footprint.left, tile.y + footprint.top,
                      footprint.right - footprint.left + 1, 1 - footprint.top};
}

static TilePoint owner_of(const Sim *sim, TilePoint tile) {
    for (int32_t y = 0; y <= FOOTPRINT_REACH && sim_tile_at(sim, tile).object == OBJECT_FOOTPRINT;
         y++) {
        for (int32_t x = -FOOTPRINT_REACH; x <= FOOTPRINT_REACH; x++) {
            TilePoint other = tile_offset(tile, x, y);
            if ((x != 0 || y != 0) &&
                area_contains(extent_of(sim_tile_at(sim, other).object, other), tile)) {
                return other;
            }
        }
    }
    return tile;
}

TileArea prospect_extent(const Sim *sim, TilePoint tile) {
    TilePoint owner = owner_of(sim, tile);
    return extent_of(sim_tile_at(sim, owner).object, owner);
}

/* Possible if the player can pay for it. */
static void allow(const Sim *sim, Prospect *prospect, const char *action, const char *thing) {
    Stack lacking = inventory_lacks(sim, prospect->cost);
    prospect->possible = lacking.count == 0;
    if (prospect->possible) {
        text_format(prospect->label, sizeof prospect->label, "%s%s%s", action, *thing ? " " : "",
                    thing);
    } else {
        text_format(prospect->label, sizeof prospect->label, "Needs %d %s", lacking.count,
                    ITEMS[lacking.item].name);
    }
}

static void deny(Prospect *prospect, const char *reason) {
    text_format(prospect->label, sizeof prospect->label, "%s", reason);
}

static void consider_mining(const Sim *sim, Prospect *prospect, const char *thing) {
    if (sim_has(sim, ITEM_PICK)) {
        allow(sim, prospect, "Break", thing);
    } else {
        deny(prospect, "Needs a pick");
    }
}

static void consider_beacon(const Sim *sim, Prospect *prospect, Landmark beacon) {
    bool its_turn =
        sim->quest.leg >= EXPEDITION_BEACONS || tile_equal(beacon.tile, sim->quest.beacon);

    if (its_turn) {
        prospect->cost = quest_cost(sim, beacon.tile);
        allow(sim, prospect, "Light", "the beacon");
    } else {
        char name[LANDMARK_NAME_BYTES];
        gen_landmark_name(sim_generator(sim), (Landmark){LANDMARK_BEACON, sim->quest.beacon}, name);
        text_format(prospect->label, sizeof prospect->label, "%s must burn first", name);
    }
}

static bool well_has_more_to_show(const Sim *sim, TilePoint tile) {
    RoomPoint room = tile_room(tile);
    for (Direction corner = NORTH_EAST; corner < DIRECTION_COUNT; corner += 2) {
        RoomPoint far = {room.gx + DIRECTIONS[corner].x * WELL_VIEW_ROOMS,
                         room.gy + DIRECTIONS[corner].y * WELL_VIEW_ROOMS};
        if (room_in_world(far) && !explored_has(sim->ledger, OUTDOORS, far)) {
            return true;
        }
    }
    return false;
}

static void consider_landmark(const Sim *sim, Prospect *prospect) {
    Landmark landmark;
    if (!sim_outdoors(sim) || !gen_landmark_at(sim_generator(sim), prospect->tile, &landmark) ||
        LANDMARKS[landmark.kind].heart != prospect->object) {
        prospect->verb = VERB_NONE;
    } else if (landmark.kind == LANDMARK_BEACON) {
        consider_beacon(sim, prospect, landmark);
    } else if (landmark.kind == LANDMARK_WELL && sim_has(sim, ITEM_CRYSTAL) &&
               ledger_get(sim->ledger, ROW_VISIT, sim_place(sim, landmark.tile), NULL) &&
               well_has_more_to_show(sim, landmark.tile)) {
        prospect->cost = (Cost){{{ITEM_CRYSTAL, 1}}};
        allow(sim, prospect, "Drop in a crystal", "");
    } else {
        allow(sim, prospect, LANDMARKS[landmark.kind].action, OBJECTS[prospect->object].name);
    }
}

static void consider_cave_fitting(const Sim *sim, Prospect *prospect) {
    Level level = sim->player.level;
    if (sim_outdoors(sim) || (prospect->verb == VERB_DESCEND &&
                              level.floor >= cave_floor_count(sim->seed.number, level.cave))) {
        prospect->verb = VERB_NONE;
    } else if (prospect->verb == VERB_DESCEND) {
        allow(sim, prospect, "Go down", "");
    } else if (prospect->verb == VERB_ASCEND) {
        allow(sim, prospect, level.floor == 1 ? "Climb out" : "Climb up", "");
    } else if (prospect->verb == VERB_KINDLE && sim_has(sim, ITEM_EMBER)) {
        prospect->verb = VERB_ASCEND;
        allow(sim, prospect, "Ride the warm air out", "");
    } else if (prospect->verb == VERB_KINDLE) {
        allow(sim, prospect, "Take an ember", "");
    } else if (sim_tile_at(sim, cave_floor(sim->seed.number, level).key).object == OBJECT_KEY) {
        /* Were any key to fit, one carried off to another cave would leave this door shut. */
        deny(prospect, "Locked: its key is on this floor");
    } else {
        prospect->cost = (Cost){{{ITEM_KEY, 1}}};
        allow(sim, prospect, "Unlock", "door");
    }
}

static void consider_object(const Sim *sim, Prospect *prospect) {
    static const char *const PLAIN_ACTIONS[VERB_COUNT] = {[VERB_CHOP] = "Chop",
                                                          [VERB_PICK] = "Pick up",
                                                          [VERB_OPEN] = "Open",
                                                          [VERB_READ] = "Read",
                                                          [VERB_WRITE] = "Write on"};
    const ObjectInfo *info = &OBJECTS[prospect->object];
    prospect->verb = info->verb;
    if (prospect->object == OBJECT_BERRY_BUSH) {
        allow(sim, prospect, "Pick", "berries");
    } else if (prospect->object == OBJECT_LIT_BEACON) {
        allow(sim, prospect, "Read", "the clue");
    } else if (PLAIN_ACTIONS[info->verb]) {
        allow(sim, prospect, PLAIN_ACTIONS[info->verb], info->name);
    } else if (info->verb == VERB_MINE) {
        consider_mining(sim, prospect, info->name);
    } else if (info->verb == VERB_REST && sky_ticks_to_morning(sim) == 0) {
        deny(prospect, "Rest here after dusk");
    } else if (info->verb == VERB_REST) {
        allow(sim, prospect, "Rest until morning", "");
    } else if (info->verb == VERB_LIGHT || info->verb == VERB_VISIT ||
               prospect->object == OBJECT_CAVE_MOUTH) {
        consider_landmark(sim, prospect);
    } else if (info->verb != VERB_NONE) {
        consider_cave_fitting(sim, prospect);
    }
}

/* Holding its recipe takes up anything built. Only what stands and has no other use comes up
 * without that, so a stray press never pulls up a bridge or loses a sign's words. */
static bool takes_up(const Sim *sim, ObjectId object, TilePoint tile) {
    SlotId held = sim->player.slot;
    bool built = false;
    for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
        built |= object != OBJECT_NONE && SLOTS[slot].builds == object;
    }
    bool idle = OBJECTS[object].verb == VERB_NONE && object_has(object, TRAIT_SOLID);
    return built && (SLOTS[held].builds == object || idle) &&
           world_is_edited(sim->world, sim_place(sim, tile));
}

static void consider_building(const Sim *sim, Prospect *prospect, Tile tile) {
    const SlotInfo *recipe = &SLOTS[sim->player.slot];
    bool deck = object_has(recipe->builds, TRAIT_DECK);
    prospect->verb = VERB_BUILD;
    prospect->object = recipe->builds;
    prospect->cost = recipe->cost;
    if (tile.ground == GROUND_ROCK) {
        deny(prospect, "Rock is in the way");
    } else if (deck && tile.ground != GROUND_SHALLOW) {
        deny(prospect, tile.ground == GROUND_DEEP ? "Too deep to bridge" : "Needs shallow water");
    } else if (!deck && GROUNDS[tile.ground].footing != FOOTING_FREE) {
        deny(prospect, "Needs dry ground");
    } else if (!object_has(tile.object, TRAIT_SCENERY)) {
        deny(prospect, "Something is in the way");
    } else if (travel_arrives_at(sim, prospect->tile)) {
        deny(prospect, "Kept clear for arrivals");

    } else {
        allow(sim, prospect, "Build", recipe->name);
    }
}

static Prospect consider(const Sim *sim, TilePoint at) {
    Prospect prospect = {.tile = at};
    if (!tile_in_world(at)) {
        return prospect;
    }
    prospect.tile = owner_of(sim, at);
    Tile tile = sim_tile_at(sim, prospect.tile);
    prospect.object = tile.object;
    if (takes_up(sim, tile.object, prospect.tile)) {
        prospect.verb = VERB_TAKE_UP;
        allow(sim, &prospect, "Take up", OBJECTS[tile.object].name);
    } else if (OBJECTS[tile.object].verb != VERB_NONE) {
        consider_object(sim, &prospect);
    } else if (tile.ground == GROUND_ROCK && sim_outdoors(sim) &&
               !object_has(tile.object, TRAIT_SOLID)) {
        prospect.verb = VERB_MINE;
        prospect.object = OBJECT_NONE;
        consider_mining(sim, &prospect, "rock");
    } else if (SLOTS[sim->player.slot].builds != OBJECT_NONE) {
        consider_building(sim, &prospect, tile);
    }
    return prospect;
}

static Prospect consider_eating(const Sim *sim) {
    Prospect prospect = {.tile = sim_tile(sim)};
    if (sim->player.slot == SLOT_BERRIES) {
        prospect.verb = VERB_EAT;
        prospect.cost = (Cost){{{ITEM_BERRIES, 1}}};
        if (sim_has(sim, ITEM_BERRIES)) {
            allow(sim, &prospect, "Eat", "berries");
        } else {
            deny(&prospect, "No berries left");
        }
    }
    return prospect;
}

Prospect sim_prospect_at(const Sim *sim, TilePoint tile) {
    if (sim->player.slot == SLOT_BERRIES && tile_equal(tile, sim_tile(sim))) {
        return consider_eating(sim);
    }
    return consider(sim, tile);
}

/* The tile straight ahead, then those that a player who is a little off the mark may have meant. */
static size_t tiles_ahead(const Sim *sim, TilePoint tiles[3]) {
    TilePoint here = sim_tile(sim);
    DirectionInfo facing = DIRECTIONS[sim->player.facing];
    if (facing.x != 0 && facing.y != 0) {
        tiles[0] = tile_offset(here, facing.x, 0);
        tiles[1] = tile_offset(here, 0, facing.y);
        tiles[2] = tile_offset(here, facing.x, facing.y);
        return 3;
    }
    PixelPoint feet = position_pixel(sim->player.position);
    int64_t lean = facing.x != 0 ? feet.y - tile_middle(here).y : feet.x - tile_middle(here).x;
    tiles[0] = tile_offset(here, facing.x, facing.y);
    tiles[1] =
        tile_offset(tiles[0], facing.x != 0 ? 0 : SIGN(lean), facing.x != 0 ? SIGN(lean) : 0);
    return ABS(lean) >= LEAN_PIXELS ? 2 : 1;
}

Prospect sim_prospect(const Sim *sim) {
    TilePoint tiles[3];
    size_t count = tiles_ahead(sim, tiles);
    Prospect ahead = consider(sim, tiles[0]);
    if (ahead.possible || (ahead.verb != VERB_NONE && ahead.verb != VERB_BUILD)) {
        return ahead;
    }
    for (size_t i = 1; i < count; i++) {
        Prospect beside = consider(sim, tiles[i]);
        /* Only objects that stand: taking bare rock to the side would keep widening a tunnel. */
        if (beside.verb != VERB_NONE && beside.verb != VERB_BUILD &&
            object_has(beside.object, TRAIT_SOLID)) {
            return beside;
        }
    }
    return ahead.verb == VERB_NONE && sim->player.slot == SLOT_BERRIES ? consider_eating(sim)
                                                                       : ahead;
}
