#include "sim/features/home/comforts.h"

#include "sim/core/sky.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/home/state.h"

enum {
    MINUTE_TICKS = DAY_TICKS / (24 * 60),
    NAP_ENDS = 20 * 60 + 40, /* the minute by which dusk has begun on any day */
    SITTING_HASTE = 5,       /* ticks that the sky gains in each */
};

bool comforts_consider_napping(const Sim *sim, Prospect *prospect) {
    return recipe_needs_hammer(recipe_of(prospect->object)) && sky_ticks_to_morning(sim) == 0 &&
           prospect_allow(sim, prospect, SAYING(SAY_NAP));
}

void comforts_nap(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    sim->slept += (int64_t)(NAP_ENDS - sky_now(sim).minute) * MINUTE_TICKS;
    sim_emit(sim, EVENT_ARRIVED, sim_tile(sim), 0, 0);
}

static bool sits_on(const Sim *sim, TilePoint tile) {
    return home_of(sim)->seated && tile_equal(home_of(sim)->seat, tile);
}

bool comforts_consider_sitting(const Sim *sim, Prospect *prospect) {
    return prospect_allow_object(sim, prospect,
                                 sits_on(sim, prospect->tile) ? SAY_STAND_UP : SAY_SIT);
}

void comforts_sit(Sim *sim, const Prospect *prospect) {
    Home *home = home_of(sim);
    home->seated = !sits_on(sim, prospect->tile);
    home->seat = prospect->tile;
    if (home->seated) {
        sim_emit(sim, EVENT_HOME, prospect->tile, HOME_SAT, (int32_t)prospect->object);
    }
}

void comforts_tick(Sim *sim) {
    Home *home = home_of(sim);
    if (!home->seated) {
        return;
    }
    /* A walk to the seat ends with a step and the sitting down in one tick. */
    const Event *used = events_find(&sim->events, EVENT_USED);
    bool busy = used ? used->subject != VERB_SIT : sim->player.moving;
    home->seated = !busy && sim_outdoors(sim) &&
                   area_contains(tile_surroundings(sim_tile(sim), 1, 1), home->seat) &&
                   OBJECTS[sim_tile_at(sim, home->seat).object].verb == VERB_SIT;
    sim->slept += home->seated ? SITTING_HASTE : 0;
}

static Saying tell_the_hour(const Sim *sim) {
    int32_t half_hours = (sky_now(sim).minute + 15) / 30;
    int32_t hour = half_hours / 2 % 24;
    SentenceId part = hour < 4 || hour > 21 ? SAY_AT_NIGHT
                      : hour < 12           ? SAY_IN_THE_MORNING
                      : hour < 18           ? SAY_IN_THE_AFTERNOON
                                            : SAY_IN_THE_EVENING;
    return SAYING_OF(half_hours % 2 ? SAY_CLOCK_HALF : SAY_CLOCK_HOUR,
                     fact(FACT_COUNT, (hour + 11) % 12 + 1), fact(FACT_PHRASE, part));
}

static Saying count_relics(const Sim *sim) {
    int32_t found = id_set_count(&sim->journal.relics);
    if (found == 0 || found == RELIC_COUNT) {
        return SAYING_OF(found ? SAY_SHELF_FULL : SAY_SHELF_EMPTY, fact(FACT_COUNT, RELIC_COUNT));
    }
    return SAYING_OF(SAY_SHELF_SOME, fact(FACT_COUNT, found), fact(FACT_COUNT, RELIC_COUNT));
}

static Saying count_catches(const Sim *sim) {
    return SAYING_OF(SAY_TANK_TALLY, fact(FACT_COUNT, fishing_kinds_caught(sim)),
                     fact(FACT_COUNT, CATCH_COUNT - 1));
}

static Saying choose_a_book(const Sim *sim) {
    static const SentenceId BOOKS[] = {SAY_BOOK_ROOFS, SAY_BOOK_WALLS, SAY_BOOK_FLOORS,
                                       SAY_BOOK_HAMMER, SAY_BOOK_SEATS};
    return SAYING(BOOKS[(size_t)sim->tick % COUNT_OF(BOOKS)]);
}

static const struct {
    SentenceId action;
    SentenceId remark;
    Saying (*tell)(const Sim *sim); /* what changes, after any remark */
} SIGHTS[OBJECT_COUNT] = {
    [OBJECT_HEARTHSTONE] = {.action = SAY_TOUCH},
    [OBJECT_STOVE] = {SAY_WARM_HANDS, .remark = SAY_STOVE},
    [OBJECT_BOOKCASE] = {SAY_TAKE_A_BOOK, .tell = choose_a_book},
    [OBJECT_RELIC_SHELF] = {SAY_LOOK_AT, .tell = count_relics},
    [OBJECT_FISH_TANK] = {SAY_LOOK_AT, SAY_TANK, count_catches},
    [OBJECT_CLOCK] = {SAY_LOOK_AT, .tell = tell_the_hour},
    [OBJECT_WIND_CHIME] = {.action = SAY_RING},
    [OBJECT_BEEHIVE] = {SAY_LISTEN_TO, .remark = SAY_HIVE},
    [OBJECT_SCARECROW] = {SAY_GREET, .remark = SAY_SCARECROW},
};

bool comforts_consider_admiring(const Sim *sim, Prospect *prospect) {
    SentenceId action = SIGHTS[prospect->object].action;
    return action && sim_outdoors(sim) && prospect_allow_object(sim, prospect, action);
}

void comforts_admire(Sim *sim, const Prospect *prospect) {
    ObjectId object = prospect->object;
    sim_emit(sim, EVENT_HOME, prospect->tile, HOME_ADMIRED, (int32_t)object);
    if (object == OBJECT_HEARTHSTONE) {
        home_settle(sim, prospect->tile);
    }
    if (SIGHTS[object].remark) {
        sim_say(sim, SAYING(SIGHTS[object].remark));
    }
    if (SIGHTS[object].tell) {
        sim_say(sim, SIGHTS[object].tell(sim));
    }
}
