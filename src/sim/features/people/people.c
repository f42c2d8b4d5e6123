/* Where everyone stands, and beginning a talk with them. */
#include "sim/features/people/private.h"

#include "sim/core/sky.h"
#include "sim/features/landmarks/landmarks.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"

enum {
    SPELL_TICKS = 20 * TICKS_PER_SECOND, /* on one spot of the yard */
    STROLL_TICKS = 70,
    YARD_REACH = 2, /* tiles from a hut */
    NOTICE_TILES = 4,
    BEDTIME_LIGHT = SKY_FULL / 4,
};

typedef struct {
    const Sim *sim;
    TileArea area;
    Bystanders *found;
} Looking;

static void add(Looking looking, Bystander one) {
    TilePoint player = sim_tile(looking.sim);
    bool walking = one.along < 256 && !tile_equal(one.from, one.tile);
    bool notices = !tile_equal(player, one.tile) && tile_distance(player, one.tile) <= NOTICE_TILES;
    one.facing = walking   ? tile_bearing(one.from, one.tile)
                 : notices ? tile_bearing(one.tile, player)
                           : SOUTH;
    one.from = walking ? one.from : one.tile;
    if (looking.found->count < BYSTANDERS_MAX &&
        (area_contains(looking.area, one.tile) || area_contains(looking.area, one.from))) {
        looking.found->list[looking.found->count++] = one;
    }
}

static void add_standing(Looking looking, Who who, TilePoint tile) {
    if (area_contains(looking.area, tile)) {
        add(looking, (Bystander){people_get(looking.sim, who), tile, tile, .along = 256});
    }
}

static TilePoint yard_spot(TilePoint hut, int64_t spell) {
    uint64_t bits = hash_mix(hash_point(0, hut.x, hut.y), (uint64_t)spell);
    return tile_offset(hut, bits & 1 ? 1 : -1, bits & 2 ? 1 : YARD_REACH);
}

static bool add_dweller(void *context, Landmark hut) {
    Looking looking = *(Looking *)context;
    Person person =
        hut.kind == LANDMARK_HUT ? people_get(looking.sim, who_dweller(hut.tile)) : (Person){0};
    if (hut.kind == LANDMARK_HUT && !person.moved) {
        int64_t clock = looking.sim->tick + person.look;
        add(looking, (Bystander){person, yard_spot(hut.tile, clock / SPELL_TICKS),
                                 yard_spot(hut.tile, clock / SPELL_TICKS - 1),
                                 .along = (int32_t)MIN(clock % SPELL_TICKS, STROLL_TICKS) * 256 /
                                          STROLL_TICKS});
    }
    return true;
}

/* The generator is slow to ask, and a hut within reach shows in the tiles. */
static bool may_hold_a_hut(const Sim *sim, TileArea area) {
    int32_t count = area_count(area);
    bool small = count <= ROOM_WIDTH;
    for (int32_t i = 0; small && i < count; i++) {
        if (sim_tile_at(sim, area_tile(area, i)).object == OBJECT_HUT) {
            return true;
        }
    }
    return !small;
}

void people_in(const Sim *sim, TileArea area, Bystanders *found) {
    Looking looking = {sim, area, found};
    const Pedlar *pedlar = pedlar_of(sim);
    found->count = 0;
    if (!sim_outdoors(sim)) {
        return;
    }
    for (KeeperId keeper = 0; keeper < KEEPER_COUNT; keeper++) {
        TilePoint tile;
        if (story_keeper_tile(sim, keeper, &tile)) {
            add_standing(looking, who_keeper(keeper), tile);
        }
    }
    if (pedlar->present) {
        Direction back = (Direction)((pedlar->heading + DIRECTION_COUNT / 2) % DIRECTION_COUNT);
        add(looking, (Bystander){people_get(sim, (Who){ROLE_PEDLAR, .home = pedlar->origin}),
                                 pedlar->tile, tile_toward(pedlar->tile, back),
                                 .along = 256 - pedlar->ticks * 256 / PEDLAR_STEP_TICKS});
    }
    for (size_t i = 0; i < people_count_neighbours(sim); i++) {
        Row row = ledger_row(sim->ledger, ROW_NEIGHBOUR, i);
        add_standing(looking, neighbour_who(row), row.key.tile);
    }
    TileArea huts = {area.x - 1, area.y - YARD_REACH, area.width + 2, area.height + YARD_REACH - 1};
    if (may_hold_a_hut(sim, huts) && sky_now(sim).daylight >= BEDTIME_LIGHT) {
        gen_landmarks(sim_generator(sim), huts, add_dweller, &looking);
    }
}

TilePoint people_door(const Sim *sim, Who who) {
    TilePoint tile = who.role == ROLE_PEDLAR ? pedlar_of(sim)->tile : who.home;
    if (who.role == ROLE_KEEPER) {
        story_keeper_tile(sim, who.keeper, &tile);
    } else if (who.role == ROLE_DWELLER && people_get(sim, who).moved) {
        tile = people_get(sim, who).spot;
    }
    return tile;
}

bool people_at(const Sim *sim, TilePoint tile, Person *person) {
    Bystanders found;
    people_in(sim, tile_surroundings(tile, 0, 0), &found);
    if (found.count > 0) {
        *person = found.list[0].person;
    }
    return found.count > 0;
}

static bool find_being(const Sim *sim, TilePoint tile, int32_t *index) {
    Person person;
    *index = 0;
    return people_at(sim, tile, &person);
}

static bool person_aimed_at(const Sim *sim, const Prospect *prospect, Person *person) {
    Landmark hut;
    if (prospect->object == OBJECT_HUT && landmarks_aimed_at(sim, prospect, &hut)) {
        *person = people_get(sim, who_dweller(hut.tile));
        return !person->moved;
    }
    return (prospect->on_oneself || prospect->being.feature == &PEOPLE_FEATURE) &&
           people_at(sim, prospect->tile, person);
}

static bool consider_talking(const Sim *sim, Prospect *prospect) {
    Person person;
    if (!person_aimed_at(sim, prospect, &person)) {
        return false;
    }
    bool known =
        person.talks > 0 || (person.who.role == ROLE_KEEPER && story_has_seen(sim, SCENE_MEETING));
    return prospect_allow(sim, prospect,
                          prospect->object == OBJECT_HUT ? SAYING(SAY_KNOCK)
                          : known ? SAYING_OF(SAY_TALK_TO, fact_person(person))
                                  : SAYING(SAY_TALK_TO_STRANGER));
}

static void talk(Sim *sim, const Prospect *prospect) {
    Person person = {0};
    person_aimed_at(sim, prospect, &person);
    talk_begin(sim, person.who);
}

static const RowType ROWS[] = {
    {ROW_PERSON, .is_valid = person_row_is_valid},
    {ROW_NEIGHBOUR, .is_valid = neighbour_row_is_valid},
    {ROW_PEDLAR, .code = pedlar_code},
    {0},
};
static const VerbRule RULES[] = {
    {VERB_TALK, ON_BEING, consider_talking, talk},
    {VERB_TALK, ON_ANYTHING, consider_talking, talk},
    {VERB_TALK, ON_ONESELF, consider_talking, talk},
    {VERB_INVITE, ON_GROUND, neighbours_consider, neighbours_invite},
    {0},
};

const Feature PEOPLE_FEATURE = {
    .name = "people",
    .state_size = sizeof(Pedlar),
    .rows = ROWS,
    .verbs = RULES,
    .tick = pedlar_tick,
    .enter_room = pedlar_enter_room,
    .find_being = find_being,
};
