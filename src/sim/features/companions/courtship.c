/* From a wild animal's first interest, through its rounds, to its being won. */
#include "sim/features/companions/private.h"

#include "sim/core/sky.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    PLEASED_TICKS = 50,
    WITHDRAW_TICKS_MAX = 4 * TICKS_PER_SECOND,
    FIRST_ERRAND_STEPS = 8, /* so that it stays to be named, and then soon shows what it can do */
};

static CompanionId yet_to_win(const Sim *sim, AnimalId animal) {
    CompanionId id = companion_of_animal(animal);
    return id != COMPANION_NONE && !companion_is_won(sim, id) ? id : COMPANION_NONE;
}

bool companions_would_take_food(const Sim *sim, AnimalId animal) {
    CompanionId id = companions_of(sim) ? yet_to_win(sim, animal) : COMPANION_NONE;
    return id != COMPANION_NONE && sim_has(sim, COMPANIONS[id].food);
}

static bool is_asleep(const Sim *sim, CompanionId id) {
    return COMPANIONS[id].manner == WOOING_DUSK && sky_now(sim).daylight == SKY_FULL;
}

Wish courtship_wild_wish(const Sim *sim) {
    const Animal *animals = wildlife_of(sim)->animals;
    Wish wish = {WISH_NOTHING, .wild = 0};
    int64_t nearest = INT64_MAX;
    for (int32_t i = 0; i < ANIMALS_MAX; i++) {
        if (animals[i].kind == ANIMAL_NONE) {
            continue;
        }
        TilePoint away = beast_offset(sim, animals[i].position);
        if (MAX(ABS(away.x), ABS(away.y)) > NOTICE_TILES * TILE_PIXELS) {
            continue;
        }
        CompanionId id = yet_to_win(sim, animals[i].kind);
        /* One whose food is in the pack comes before any other. */
        int64_t rank =
            ABS(away.x) + ABS(away.y) + (sim_has(sim, COMPANIONS[id].food) ? 0 : INT16_MAX);
        if (id != COMPANION_NONE && rank < nearest) {
            nearest = rank;
            wish = (Wish){is_asleep(sim, id) ? WISH_DUSK : WISH_FOOD, id, animals[i].position, i};
        }
    }
    return wish;
}

/* One that smells its food waits to be walked up to. Berries in the hand draw it, as they do all.
 */
static void hold_attention(Sim *sim) {
    Wish wish = courtship_wild_wish(sim);
    if (wish.kind != WISH_NOTHING && sim_has(sim, COMPANIONS[wish.id].food) &&
        !(sim_held(sim).item == ITEM_BERRIES && sim_has(sim, ITEM_BERRIES)) &&
        move_can_enter(sim, position_tile(wish.position))) {
        Animal *animal = &wildlife_of(sim)->animals[wish.wild];
        animal->spellbound = true;
        animal->mood = MOOD_RESTING;
        animal->faces_right = beast_offset(sim, animal->position).x < 0;
    }
}

bool courtship_consider(const Sim *sim, Prospect *prospect) {
    if (prospect->being.feature != &WILDLIFE_FEATURE || sim_held(sim).recipe != RECIPE_NONE ||
        companions_of(sim)->guest.beast.id != COMPANION_NONE) {
        return false;
    }
    CompanionId id = yet_to_win(sim, wildlife_of(sim)->animals[prospect->being.index].kind);
    ItemId food = COMPANIONS[id].food;
    if (id == COMPANION_NONE || !sim_has(sim, food)) {
        return false;
    }
    prospect->cost = (Cost){{{food, 1}}};
    return is_asleep(sim, id)
               ? prospect_deny(prospect, SAYING(SAY_ASLEEP_BY_DAY))
               : prospect_allow(sim, prospect, SAYING_OF(SAY_OFFER, fact(FACT_ITEM, food)));
}

void courtship_begin(Sim *sim, const Prospect *prospect) {
    Animal *animal = &wildlife_of(sim)->animals[prospect->being.index];
    Guest *guest = &companions_of(sim)->guest;
    *guest = (Guest){.beast = beast_at(companion_of_animal(animal->kind), animal->position)};
    *animal = (Animal){0};
    beast_tell(sim, &guest->beast, COMPANION_FED);
}

static void turn_to(const Sim *sim, Guest *guest, GuestPhase phase) {
    guest->phase = phase;
    guest->beast.ticks = 0;
    guest->progress = 0;
    guest->doubt = 0;
    if (phase == GUEST_WITHDRAWING) {
        manner_take_place(sim, guest);
    }
}

static void win(Sim *sim) {
    Companions *companions = companions_of(sim);
    Beast beast = companions->guest.beast;
    const CompanionInfo *info = &COMPANIONS[beast.id];
    Random random = random_at(sim->seed.number, STREAM_NAMES, beast.id, 0);
    text_format(companions->kept[beast.id].name, sizeof companions->kept->name, "%s",
                info->names[random_below(&random, COMPANION_NAMES)]);
    companions->guest = (Guest){0};
    id_set_add(&sim->journal.animals, info->animal);
    id_set_add(&sim->journal.friends, info->animal);
    CompanionId before = companions->saddled ? COMPANION_NONE : companions->along.id;
    /* Nobody is unseated by a new friend, least of all on a crag. */
    if (!companions->saddled) {
        following_begin(sim, beast.id, beast.position);
        following_do(companions, DOING_DELIGHTED);
        companions->steps_owed = FIRST_ERRAND_STEPS;
    }
    beast_tell(sim, &beast, COMPANION_WON);
    sim_say(sim, SAYING_OF(SAY_COMPANION_WON, fact(FACT_ANIMAL, info->animal),
                           fact(FACT_PHRASE, info->about)));
    if (before != COMPANION_NONE) {
        sim_say(sim,
                SAYING_OF(SAY_COMPANION_GOES_HOME, fact(FACT_ANIMAL, COMPANIONS[before].animal)));
    }
}

static void play(Sim *sim, Guest *guest) {
    Round round = manner_play(sim, guest);
    if (round == ROUND_SPOILT) {
        beast_tell(sim, &guest->beast, COMPANION_STARTLED);
        turn_to(sim, guest, GUEST_WITHDRAWING);
    } else if (round == ROUND_WON && ++guest->trust == TRUST_FULL) {
        win(sim);
    } else if (round == ROUND_WON) {
        beast_tell(sim, &guest->beast, COMPANION_TRUSTS);
        turn_to(sim, guest, GUEST_PLEASED);
    }
}

void courtship_tick(Sim *sim) {
    Guest *guest = &companions_of(sim)->guest;
    Beast *beast = &guest->beast;
    if (beast->id == COMPANION_NONE) {
        hold_attention(sim);
        return;
    }
    AnimalId animal = COMPANIONS[beast->id].animal;
    if (!sim_outdoors(sim) || tile_distance(beast_tile(beast), sim_tile(sim)) > LEASH_TILES) {
        if (sim_outdoors(sim)) {
            wildlife_release(sim, animal, beast->position);
        }
        *guest = (Guest){0};
        return;
    }
    beast->ticks = MIN(beast->ticks + 1, BEAST_TICKS_MAX);
    if (guest->phase == GUEST_PLAYING) {
        play(sim, guest);
    } else if (guest->phase == GUEST_PLEASED) {
        beast_face_player(sim, beast);
        if (beast->ticks >= PLEASED_TICKS) {
            turn_to(sim, guest, GUEST_WITHDRAWING);
        }
    } else if (beast_go(sim, beast, beast->mark, MAX(ANIMALS[animal].speed, SUBPIXELS)) != GOING ||
               beast->ticks >= WITHDRAW_TICKS_MAX) {
        turn_to(sim, guest, GUEST_PLAYING);
    }
    guest->bearing =
        beast->id ? tile_bearing(beast_offset(sim, beast->position), (TilePoint){0, 0}) : NORTH;
}
