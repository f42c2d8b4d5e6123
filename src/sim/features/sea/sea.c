#include "sim/features/sea/sea.h"

/* The sail sets itself, so furling is only offered to someone who has it in hand. */
static bool consider_hoisting(const Sim *sim, Prospect *prospect) {
    bool furled = sea_of(sim)->sail.furled;
    ItemId held = sim_held(sim).item;
    return sim->player.rowing && sim_outdoors(sim) && sim_has(sim, ITEM_SAIL) &&
           (held == ITEM_SAIL || (furled && held != ITEM_BERRIES)) &&
           prospect_allow(sim, prospect, SAYING(furled ? SAY_HOIST : SAY_FURL));
}

/* Before anything else that the water alongside has to offer. */
static bool consider_hoisting_in_hand(const Sim *sim, Prospect *prospect) {
    return sim_held(sim).item == ITEM_SAIL && tile_distance(sim_tile(sim), prospect->tile) <= 1 &&
           tile_footing(sim_tile_at(sim, prospect->tile)) == FOOTING_WATER &&
           consider_hoisting(sim, prospect);
}

static void hoist(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    Sail *sail = &sea_of(sim)->sail;
    sail->furled = !sail->furled;
}

static void hear(Sim *sim, Event event) {
    Sea *sea = sea_of(sim);
    if (event.kind == EVENT_USED) {
        sea->sail.way = 0; /* or the boat would glide off from a line just cast */
    } else if (event.kind == EVENT_ARRIVED) {
        sea->sail = (Sail){.furled = sea->sail.furled, .tried = sea->sail.tried};
        sea->company = (Company){0};
    }
}

static void tick(Sim *sim) {
    sail_tick(sim);
    if (sim_outdoors(sim)) {
        flotsam_tick(sim);
        sights_tick(sim);
    }
}

static void code(Codec *codec, Sim *sim) {
    Sea *sea = sea_of(sim);
    sail_code(codec, &sea->sail);
    sights_code(codec, &sea->company);
    codec_count(codec, &sea->notes, UINT8_MAX);
}

static const RowType ROWS[] = {
    {ROW_SEA, .code = code}, {ROW_SEA_FIND, .is_valid = flotsam_row_is_valid}, {0}};
static const VerbRule VERB_RULES[] = {{VERB_HOIST, ON_GROUND, consider_hoisting_in_hand, hoist},
                                      {VERB_HOIST, ON_ONESELF, consider_hoisting, hoist},
                                      {0}};

const Feature SEA_FEATURE = {"sea",        sizeof(Sea),      ROWS, VERB_RULES, .tick = tick,
                             .hear = hear, .pace = sail_pace};
