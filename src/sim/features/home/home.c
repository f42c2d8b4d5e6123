#include "sim/features/home/home.h"

#include "sim/features/home/comforts.h"
#include "sim/features/home/floors.h"
#include "sim/features/home/laying.h"
#include "sim/features/home/learning.h"
#include "sim/features/home/state.h"

const Work *home_last_work(const Sim *sim) {
    return &home_of(sim)->work;
}

bool home_seat(const Sim *sim, TilePoint *seat) {
    *seat = home_of(sim)->seat;
    return home_of(sim)->seated;
}

int32_t home_spare(const Sim *sim, ItemId item) {
    return home_of(sim) ? home_of(sim)->spare[item] : 0;
}

void home_settle(Sim *sim, TilePoint hearthstone) {
    home_of(sim)->settled = true;
    home_of(sim)->hearthstone = hearthstone;
    sim_say(sim, SAYING(SAY_SETTLED));
}

/* The land is asked each time, so taking the stone up is enough, and no save can set a traveller
 * down inside something. */
static size_t count_travel_points(const Sim *sim) {
    const Home *home = home_of(sim);
    TilePoint doorstep = tile_toward(home->hearthstone, SOUTH);
    return home->settled &&
           world_tile(sim->world, OUTDOORS, home->hearthstone).object == OBJECT_HEARTHSTONE &&
           tile_footing(world_tile(sim->world, OUTDOORS, doorstep)) == FOOTING_FREE;
}

static TravelPoint home_travel_point(const Sim *sim, size_t index) {
    (void)index;
    return (TravelPoint){TRAVEL_HOME, tile_toward(home_of(sim)->hearthstone, SOUTH),
                         SAYING(SAY_TRAVEL_HOME)};
}

/* What is on the hotbar already changes places with what was in the slot. With nothing held, the
 * command's own slot says what is to move. */
static void arrange(Sim *sim, Command command) {
    Held *hotbar = sim->player.hotbar;
    Held held = held_is_empty(command.held) ? hotbar[command.slot] : command.held;
    if (command.number < 1 || command.number > SLOT_COUNT) {
        sim_refuse(sim, SAYING_OF(SAY_NO_SUCH_SLOT, fact(FACT_COUNT, SLOT_COUNT)));
    } else if (!sim_can_hold(sim, held)) {
        sim_refuse(sim, SAYING(SAY_CANNOT_HOLD));
    } else {
        Held ousted = hotbar[command.number - 1];
        for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
            hotbar[slot] = held_equal(hotbar[slot], held) ? ousted : hotbar[slot];
        }
        hotbar[command.number - 1] = held;
    }
}

static int32_t pace(const Sim *sim, int32_t speed) {
    bool floored = sim_outdoors(sim) && floors_at(sim, sim_tile(sim)) &&
                   !object_has(sim_tile_at(sim, sim_tile(sim)).object, TRAIT_QUICK);
    return floored ? speed + speed / 4 : speed;
}

static void tick(Sim *sim) {
    int32_t *spare = home_of(sim)->spare;
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        int32_t moved = MIN(spare[item], ITEMS[item].most - sim->player.items[item]);
        if (moved > 0) {
            spare[item] -= moved;
            inventory_gain(sim, sim_tile(sim), (Stack){item, moved});
        }
    }
    comforts_tick(sim);
}

static void code_tile_if(Codec *codec, bool *present, TilePoint *tile) {
    codec_flag(codec, present);
    if (*present) {
        codec_tile(codec, tile);
    }
}

static void code_home(Codec *codec, Sim *sim) {
    Home *home = home_of(sim);
    code_tile_if(codec, &home->settled, &home->hearthstone);
    code_tile_if(codec, &home->seated, &home->seat);
    IdSet waiting = {0};
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (home->spare[item] > 0) {
            id_set_add(&waiting, item);
        }
    }
    codec_ids(codec, &waiting, ITEM_NONE + 1, ITEM_COUNT);
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (id_set_has(&waiting, item)) {
            home->spare[item] = (int32_t)codec_number(codec, home->spare[item], 1, SPARE_MAX);
        }
    }
}

static const RowType ROWS[] = {
    {ROW_HOME, .code = code_home},
    {ROW_FLOORS, .is_valid = floors_row_is_valid},
    {0},
};
static const CommandRule COMMANDS[] = {
    {COMMAND_LAY, laying_obey_lay},
    {COMMAND_CLEAR, laying_obey_clear},
    {COMMAND_ARRANGE, arrange},
    {0},
};
static const VerbRule RULES[] = {
    {VERB_BUILD, ON_ANYTHING, laying_consider_building_over, laying_build},
    {VERB_TAKE_UP, ON_ANYTHING, laying_consider_taking_up, laying_take_up},
    {VERB_REST, ON_OBJECT, comforts_consider_napping, comforts_nap},
    {VERB_SIT, ON_OBJECT, comforts_consider_sitting, comforts_sit},
    {VERB_ADMIRE, ON_OBJECT, comforts_consider_admiring, comforts_admire},
    {VERB_BUILD, WITH_HELD, laying_consider_building, laying_build},
    {0},
};

const Feature HOME_FEATURE = {"home",
                              sizeof(Home),
                              ROWS,
                              RULES,
                              COMMANDS,
                              .tick = tick,
                              .hear = learning_hear,
                              .pace = pace,
                              .count_travel_points = count_travel_points,
                              .travel_point = home_travel_point};
