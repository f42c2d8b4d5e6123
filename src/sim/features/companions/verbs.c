/* Offering, petting and riding. A companion answers the use key only when nothing else does. */
#include "sim/features/companions/private.h"

static Saying of_animal(SentenceId sentence, CompanionId id) {
    return SAYING_OF(sentence, fact(FACT_ANIMAL, COMPANIONS[id].animal));
}

static bool is_along_at(const Sim *sim, TilePoint tile) {
    const Beast *along = &companions_of(sim)->along;
    return along->id != COMPANION_NONE && tile_equal(beast_tile(along), tile) &&
           companions_may_enter(sim) && companions_mount(sim) == COMPANION_NONE;
}

static CompanionId companion_at(const Sim *sim, TilePoint tile) {
    if (is_along_at(sim, tile)) {
        return companions_of(sim)->along.id;
    }
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        TilePoint seat;
        if (companion_home_tile(sim, id, &seat) && tile_equal(seat, tile)) {
            return id;
        }
    }
    return COMPANION_NONE;
}

static bool consider_petting(const Sim *sim, Prospect *prospect) {
    CompanionId id = companion_at(sim, prospect->tile);
    prospect->being = (Being){&COMPANIONS_FEATURE, (int32_t)id};
    return id != COMPANION_NONE && prospect_allow(sim, prospect, of_animal(SAY_PET, id));
}

static void pet(Sim *sim, const Prospect *prospect) {
    Companions *companions = companions_of(sim);
    if (is_along_at(sim, prospect->tile) && companions->doing < DOING_SEEKING) {
        following_do(companions, DOING_DELIGHTED);
    }
    sim_emit(sim, EVENT_COMPANION, prospect->tile, COMPANION_PETTED, prospect->being.index);
}

/* One that is asleep is woken with a pat first. */
static bool consider_riding(const Sim *sim, Prospect *prospect) {
    const Companions *companions = companions_of(sim);
    CompanionId id = companions->along.id;
    return companion_is_mount(id) && is_along_at(sim, prospect->tile) && sim_outdoors(sim) &&
           !sim->player.rowing && !companions_asleep(companions) &&
           prospect_allow(sim, prospect, of_animal(SAY_RIDE, id));
}

/* With no pick, rock asks for the goat. So even a hollow too small to face it in has a way out. */
static bool consider_climbing(const Sim *sim, Prospect *prospect) {
    const Companions *companions = companions_of(sim);
    CompanionId id = companions->along.id;
    return COMPANIONS[id].help == HELP_CLIMBS && !companions->saddled && sim_outdoors(sim) &&
           !sim_has(sim, ITEM_PICK) && sim_tile_at(sim, prospect->tile).ground == GROUND_ROCK &&
           prospect_allow(sim, prospect, of_animal(SAY_RIDE, id));
}

static void ride(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    companions_of(sim)->saddled = true;
    beast_tell(sim, &companions_of(sim)->along, COMPANION_MOUNTED);
}

/* With berries in hand, a rider eats first. */
static bool consider_getting_down(const Sim *sim, Prospect *prospect) {
    bool hungry =
        sim_held(sim).item == ITEM_BERRIES && sim_has(sim, ITEM_BERRIES) && sim->player.haste == 0;
    if (companions_mount(sim) == COMPANION_NONE || hungry) {
        return false;
    }
    return sim_on_opened_ground(sim) ? prospect_deny(prospect, SAYING(SAY_NOT_ON_THE_ROCK))
                                     : prospect_allow(sim, prospect, SAYING(SAY_GET_DOWN));
}

static void get_down(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    Companions *companions = companions_of(sim);
    companions->saddled = false;
    following_begin(sim, companions->along.id, following_heel(sim));
    following_do(companions, DOING_DELIGHTED);
    beast_tell(sim, &companions->along, COMPANION_PETTED);
}

const VerbRule COMPANION_VERBS[] = {
    {VERB_OFFER, ON_BEING, courtship_consider, courtship_begin},
    {VERB_RIDE, ON_GROUND, consider_climbing, ride},
    {VERB_RIDE, FAILING_ALL, consider_riding, ride},
    {VERB_PET, FAILING_ALL, consider_petting, pet},
    {VERB_RIDE, ON_ONESELF, consider_getting_down, get_down},
    {0},
};
