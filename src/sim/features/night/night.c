/* The journal of wonders, picking things up, and the rows. */
#include "sim/features/night/night.h"

enum { PLANT = -1 /* as a being's index; any other is a find's */ };

bool night_has_noted(const Sim *sim, WonderId wonder) {
    return night_of(sim) && id_set_has(&night_of(sim)->noted, wonder);
}

void night_note(Sim *sim, WonderId wonder, TilePoint tile) {
    if (id_set_add(&night_of(sim)->noted, wonder)) {
        sim_emit(sim, EVENT_NIGHT, tile, NIGHT_NOTED, (int32_t)wonder);
        sim_say(sim, SAYING_OF(SAY_WONDER_NOTED, fact(FACT_PHRASE, WONDERS[wonder].name),
                               fact(FACT_PHRASE, WONDERS[wonder].about)));
    }
}

Speech night_hint(WonderId wonder) {
    static const SentenceId ASKS[NATURE_COUNT] = {[NATURE_GATHERS] = SAY_HINT_LANTERN,
                                                  [NATURE_FALLS] = SAY_HINT_FALLS,
                                                  [NATURE_GROWS] = SAY_HINT_GROWS,
                                                  [NATURE_SHY] = SAY_HINT_SHY,
                                                  [NATURE_LEADS] = SAY_HINT_LEADS};
    Speech speech = {.count = 0};
    haunt_describe(WONDERS[wonder].haunt, &speech);
    speech_add(&speech, SAYING(ASKS[WONDERS[wonder].nature]));
    return speech;
}

/* WONDER_NONE if no plant is open there. */
static WonderId plant_at(const Sim *sim, TilePoint tile) {
    Sighting plant;
    bool found = sighting_in(sim, patch_of(tile), sky_now(sim), &plant) && plant.out &&
                 tile_equal(plant.tile, tile) && WONDERS[plant.wonder].nature == NATURE_GROWS;
    return found ? plant.wonder : WONDER_NONE;
}

static bool find_being(const Sim *sim, TilePoint tile, int32_t *index) {
    *index = finds_at(&night_of(sim)->finds, tile);
    return sim_outdoors(sim) && (*index != PLANT || plant_at(sim, tile));
}

static WonderId giver_of(const Sim *sim, const Prospect *prospect) {
    return prospect->being.index == PLANT ? plant_at(sim, prospect->tile)
                                          : night_of(sim)->finds.list[prospect->being.index].giver;
}

static bool consider_collecting(const Sim *sim, Prospect *prospect) {
    if (prospect->being.feature != &NIGHT_FEATURE) {
        return false;
    }
    return prospect_allow(
        sim, prospect,
        SAYING_OF(prospect->being.index == PLANT ? SAY_COLLECT_PLANT : SAY_COLLECT,
                  fact(FACT_ITEM, WONDERS[giver_of(sim, prospect)].gift)));
}

static void collect(Sim *sim, const Prospect *prospect) {
    WonderId giver = giver_of(sim, prospect);
    if (prospect->being.index == PLANT) {
        sighting_spend(sim, prospect->tile);
    } else {
        finds_remove(&night_of(sim)->finds, prospect->being.index);
    }
    inventory_gain(sim, prospect->tile, (Stack){WONDERS[giver].gift, 1});
    night_note(sim, giver, prospect->tile);
}

/* After a rest or a journey, nothing is still going on. A star that was falling has landed. */
static void hear(Sim *sim, Event event) {
    if (event.kind == EVENT_ARRIVED) {
        Night *night = night_of(sim);
        if (night->falling > 0) {
            finds_add(&night->finds, (Find){WONDER_STAR, night->landing});
        }
        *night = (Night){night->noted, .silk_due = night->silk_due, .finds = night->finds};
    }
}

/* One that has something to leave, or none. */
static WonderId code_giver(Codec *codec, WonderId wonder) {
    wonder = codec_choice(codec, wonder, WONDER_COUNT);
    codec->bad = codec->bad || (wonder && !WONDERS[wonder].gift);
    return wonder;
}

static void code_chase(Codec *codec, Chase *chase) {
    chase->wonder = code_giver(codec, chase->wonder);
    if (chase->wonder) {
        codec_tile(codec, &chase->from);
        codec_tile_from(codec, &chase->to, chase->from);
        codec_count(codec, &chase->flits, INT8_MAX);
        codec_count(codec, &chase->left, FLITTING_TICKS);
        codec->bad = codec->bad || tile_distance(chase->from, chase->to) > ROOM_WIDTH;
    }
}

static void code_night(Codec *codec, Sim *sim) {
    Night *night = night_of(sim);
    codec_ids(codec, &night->noted, WONDER_NONE + 1, WONDER_COUNT);
    codec_count(codec, &night->still, SHOWING_TICKS + 1);
    codec_count(codec, &night->lure, MOTHS_MAX * MOTH_LURE);
    codec_ticks(codec, &night->silk_due);
    codec_count(codec, &night->falling, FALLING_TICKS);
    if (night->falling > 0) {
        codec_tile(codec, &night->landing);
    }
    code_chase(codec, &night->chase);
    for (Find *find = night->finds.list; find < night->finds.list + FINDS_MAX; find++) {
        find->giver = code_giver(codec, find->giver);
        if (!find->giver) {
            break;
        }
        codec_tile(codec, &find->tile);
    }
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    if (id_set_count(&night_of(sim)->noted) > 0) {
        tallies_add(tallies, "wonders", id_set_count(&night_of(sim)->noted));
    }
}

static const RowType ROWS[] = {
    {ROW_NIGHT, .code = code_night}, {ROW_NIGHT_FIND, .is_valid = sighting_row_is_valid}, {0}};
static const VerbRule RULES[] = {{VERB_COLLECT, ON_BEING, consider_collecting, collect}, {0}};

const Feature NIGHT_FEATURE = {
    .name = "night",
    .state_size = sizeof(Night),
    .rows = ROWS,
    .verbs = RULES,
    .tick = night_tick,
    .hear = hear,
    .list_tallies = list_tallies,
    .find_being = find_being,
};
