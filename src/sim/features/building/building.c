#include "sim/features/building/building.h"

const char *building_sign_text(const Sim *sim, TilePoint tile) {
    return ledger_text(sim->ledger, ROW_SIGN, sim_place(sim, tile));
}

SentenceId building_hindrance(const Sim *sim, ObjectId object, TilePoint at, Tile tile) {
    bool deck = object_has(object, TRAIT_DECK);
    if (tile.ground == GROUND_ROCK) {
        return SAY_ROCK_IN_THE_WAY;
    }
    if (deck && tile.ground != GROUND_SHALLOW) {
        return tile.ground == GROUND_DEEP ? SAY_TOO_DEEP : SAY_NEEDS_SHALLOWS;
    }
    if (!deck && GROUNDS[tile.ground].footing != FOOTING_FREE) {
        return SAY_NEEDS_DRY_GROUND;
    }
    if (!object_has(tile.object, TRAIT_SCENERY)) {
        return SAY_IN_THE_WAY;
    }
    return travel_arrives_at(sim, at) ? SAY_KEPT_CLEAR : SAY_NOTHING;
}

static bool consider_building(const Sim *sim, Prospect *prospect) {
    RecipeId recipe = sim_held(sim).recipe;
    if (RECIPES[recipe].known != KNOWN_ALWAYS) {
        return false;
    }
    prospect->object = RECIPES[recipe].builds;
    prospect->cost = RECIPES[recipe].cost;
    SentenceId reason =
        building_hindrance(sim, prospect->object, prospect->tile, sim_tile_at(sim, prospect->tile));
    return reason ? prospect_deny(prospect, SAYING(reason))
                  : prospect_allow(sim, prospect, SAYING_OF(SAY_BUILD, fact(FACT_RECIPE, recipe)));
}

static void ask_for_words(Sim *sim, const Prospect *prospect) {
    sim_emit(sim, EVENT_WRITE, prospect->tile, 0, 0);
}

static void put(Sim *sim, TilePoint tile, ObjectId object) {
    sim_put_object(sim, sim_place(sim, tile), object);
    if (!move_can_enter(sim, tile)) {
        move_off(sim, tile);
    }
}

void building_raise(Sim *sim, TilePoint tile, ObjectId object) {
    put(sim, tile, object);
    if (OBJECTS[object].verb == VERB_WRITE) {
        sim_emit(sim, EVENT_WRITE, tile, 0, 0);
    }
}

void building_remove(Sim *sim, TilePoint tile) {
    ledger_erase(sim->ledger, ROW_SIGN, sim_place(sim, tile));
    put(sim, tile, OBJECT_NONE);
}

static void build(Sim *sim, const Prospect *prospect) {
    building_raise(sim, prospect->tile, prospect->object);
}

RecipeId building_built_at(const Sim *sim, TilePoint tile) {
    RecipeId recipe = recipe_of(sim_tile_at(sim, tile).object);
    return recipe && world_is_edited(sim->world, sim_place(sim, tile)) ? recipe : RECIPE_NONE;
}

/* Holding its recipe takes up anything built. Only what stands and has no other use comes up
 * without that, so a stray press never pulls up a bridge or loses a sign's words. */
bool building_comes_up_by_hand(const Sim *sim, RecipeId built) {
    ObjectId object = RECIPES[built].builds;
    bool idle = OBJECTS[object].verb == VERB_NONE && object_has(object, TRAIT_SOLID);
    return RECIPES[built].known == KNOWN_ALWAYS && (idle || sim_held(sim).recipe == built);
}

static bool consider_taking_up(const Sim *sim, Prospect *prospect) {
    return building_comes_up_by_hand(sim, building_built_at(sim, prospect->tile)) &&
           prospect_allow_object(sim, prospect, SAY_TAKE_UP);
}

static void take_up(Sim *sim, const Prospect *prospect) {
    inventory_gain_all(sim, prospect->tile, RECIPES[recipe_of(prospect->object)].cost);
    building_remove(sim, prospect->tile);
}

static bool consider_writing(const Sim *sim, Prospect *prospect) {
    return prospect_allow_object(sim, prospect, SAY_WRITE_ON);
}

static void write_sign(Sim *sim, Command command) {
    Place place = sim_place(sim, command.tile);
    if (OBJECTS[sim_tile_at(sim, command.tile).object].verb != VERB_WRITE) {
        sim_refuse(sim, SAYING(SAY_NO_SIGN));
    } else if (*command.text == '\0') {
        ledger_erase(sim->ledger, ROW_SIGN, place);
    } else if (sim_accept_text(sim, command.text, SIGN_CHARACTERS_MAX)) {
        ledger_put(sim->ledger, ROW_SIGN, place, text_bytes(command.text));
    }
}

static bool sign_is_valid(const Sim *sim, Row row) {
    (void)sim;
    Error unused;
    return text_check(row.value, SIGN_CHARACTERS_MAX, "", &unused);
}

static bool consider_resting(const Sim *sim, Prospect *prospect) {
    return sky_ticks_to_morning(sim) > 0 ? prospect_allow(sim, prospect, SAYING(SAY_REST))
                                         : prospect_deny(prospect, SAYING(SAY_REST_LATER));
}

static void rest(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    sim->slept += sky_ticks_to_morning(sim);
    sim_emit(sim, EVENT_ARRIVED, sim_tile(sim), 0, 0);
}

static const RowType ROWS[] = {{ROW_SIGN, .is_valid = sign_is_valid}, {0}};
static const CommandRule COMMANDS[] = {{COMMAND_WRITE, write_sign}, {0}};
static const VerbRule RULES[] = {
    {VERB_TAKE_UP, ON_ANYTHING, consider_taking_up, take_up},
    {VERB_WRITE, ON_OBJECT, consider_writing, ask_for_words},
    {VERB_REST, ON_OBJECT, consider_resting, rest},
    {VERB_BUILD, WITH_HELD, consider_building, build},
    {0},
};

const Feature BUILDING_FEATURE = {"building", .rows = ROWS, .verbs = RULES, .commands = COMMANDS};
