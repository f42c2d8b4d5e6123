/* Offering, petting and riding. A companion answers the use key only when nothing else does. */
#include "sim/features/companions/private.h"

enum { REACH_PIXELS = 32, BEHIND_PIXELS = 6 };

static Saying of_animal(SentenceId sentence, CompanionId id) {
    return SAYING_OF(sentence, fact(FACT_ANIMAL, COMPANIONS[id].animal));
}

/* Whether another feature has something for the player to do to themselves, such as eating. */
static bool is_wanted_elsewhere(const Sim *sim, const Prospect *aim) {
    for (const VerbRule *const *rule = sim->verbs; *rule; rule++) {
        Prospect other = {(*rule)->verb, aim->tile, .on_oneself = true, .rule = *rule};
        if ((*rule)->target == ON_ONESELF && other.verb != VERB_PET && other.verb != VERB_RIDE &&
            (*rule)->consider(sim, &other)) {
            return true;
        }
    }
    return false;
}

/* Turning to something that does not block the way often means walking into it, so with nothing
 * ahead it is enough that the companion is close, and not behind. */
static bool means_along(const Sim *sim, const Prospect *prospect) {
    const Beast *along = &companions_of(sim)->along;
    if (!companions_afoot(sim)) {
        return false;
    }
    if (!prospect->on_oneself) {
        return tile_equal(beast_tile(along), prospect->tile);
    }
    TilePoint away = beast_offset(sim, along->position);
    DirectionInfo gaze = DIRECTIONS[sim->player.facing];
    return beast_distance(sim, along->position) <= REACH_PIXELS &&
           away.x * gaze.x + away.y * gaze.y >= -BEHIND_PIXELS &&
           !is_wanted_elsewhere(sim, prospect);
}

static CompanionId companion_meant(const Sim *sim, const Prospect *prospect) {
    if (means_along(sim, prospect)) {
        return companions_of(sim)->along.id;
    }
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT && !prospect->on_oneself; id++) {
        TilePoint seat;
        if (companion_home_tile(sim, id, &seat) && tile_equal(seat, prospect->tile)) {
            return id;
        }
    }
    return COMPANION_NONE;
}

static bool consider_petting(const Sim *sim, Prospect *prospect) {
    CompanionId id = companion_meant(sim, prospect);
    prospect->being = (Being){&COMPANIONS_FEATURE, (int32_t)id};
    return id != COMPANION_NONE && prospect_allow(sim, prospect, of_animal(SAY_PET, id));
}

static void pet(Sim *sim, const Prospect *prospect) {
    Companions *companions = companions_of(sim);
    bool along = prospect->being.index == (int32_t)companions->along.id;
    if (along && companions->doing < DOING_SEEKING) {
        following_do(companions, DOING_DELIGHTED);
    }
    sim_emit(sim, EVENT_COMPANION, along ? beast_tile(&companions->along) : prospect->tile,
             COMPANION_PETTED, prospect->being.index);
}

/* One that is asleep is woken with a pat first. */
static bool consider_riding(const Sim *sim, Prospect *prospect) {
    const Companions *companions = companions_of(sim);
    CompanionId id = companions->along.id;
    return companion_is_mount(id) && sim_outdoors(sim) && !sim->player.rowing &&
           !companions_asleep(companions) && means_along(sim, prospect) &&
           prospect_allow(sim, prospect, of_animal(SAY_RIDE, id));
}

static void ride(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    companions_of(sim)->saddled = true;
    beast_tell(sim, &companions_of(sim)->along, COMPANION_MOUNTED);
}

/* To the goat's rider, rock is somewhere to go and not something to break. To one on foot with no
 * pick it asks for the goat, so that even a hollow of one tile has a way out. */
static bool consider_climbing(const Sim *sim, Prospect *prospect) {
    const Companions *companions = companions_of(sim);
    CompanionId id = companions->along.id;
    if (COMPANIONS[id].help != HELP_CLIMBS || !sim_outdoors(sim) ||
        !path_is_opened(prospect->tile, sim_tile_at(sim, prospect->tile), 1U << GROUND_ROCK)) {
        return false;
    }
    return companions->saddled
               ? prospect_allow(sim, prospect, SAYING(SAY_CLIMB_ROCK))
               : !sim_has(sim, ITEM_PICK) && prospect_allow(sim, prospect, of_animal(SAY_RIDE, id));
}

static void climb(Sim *sim, const Prospect *prospect) {
    if (!companions_of(sim)->saddled) {
        ride(sim, prospect);
    } else if (tile_distance(prospect->tile, sim_tile(sim)) <= 1) {
        sim->player.walk = (Walk){.active = true, .target = prospect->tile, .next = prospect->tile};
    }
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
    {VERB_RIDE, ON_GROUND, consider_climbing, climb},
    {VERB_RIDE, FAILING_ALL, consider_riding, ride},
    {VERB_PET, FAILING_ALL, consider_petting, pet},
    {VERB_RIDE, ON_ONESELF, consider_getting_down, get_down},
    {VERB_RIDE, ON_ONESELF, consider_riding, ride},
    {VERB_PET, ON_ONESELF, consider_petting, pet},
    {0},
};
