#include "sim/features/regrowth/regrowth.h"

#include "sim/core/sky.h"
#include "sim/features/home/floors.h"

enum {
    TREE_TICKS = DAY_TICKS,
    TREE_RETRY_TICKS = 60 * TICKS_PER_SECOND,
    UNSEEN_ROOMS = 2,   /* from the player */
    CLEARING_TILES = 4, /* round whatever has been built */
};

/* Not saved: at zero, the first tick looks through the rows. */
typedef struct {
    int64_t next_due;
} Growing;

bool regrowth_of_event(const Sim *sim, Event event, Regrowth *regrowth) {
    int64_t seconds = event.kind == EVENT_SPENT ? OBJECTS[event.subject].regrow_seconds : 0;
    if (seconds > 0) {
        *regrowth = (Regrowth){sim_place(sim, event.tile), (ObjectId)event.subject,
                               sim->tick + seconds * TICKS_PER_SECOND};
    }
    return seconds > 0;
}

void regrowth_ripen(Sim *sim, Regrowth regrowth) {
    Place place = regrowth.place;
    if (world_tile(sim->world, place.level, place.tile).object == OBJECTS[regrowth.object].leaves) {
        sim_put_object(sim, place, regrowth.object);
    }
}

static void code_regrowth(Codec *codec, Regrowth *regrowth) {
    regrowth->object = codec_choice(codec, regrowth->object, OBJECT_COUNT);
    codec_ticks(codec, &regrowth->due);
}

void regrowth_keep(Sim *sim, Regrowth regrowth) {
    Buffer value = {0};
    code_regrowth(&(Codec){.out = &value}, &regrowth);
    ledger_put(sim->ledger, ROW_REGROWTH, regrowth.place, buffer_bytes(&value));
    buffer_free(&value);
}

static bool read_row(Row row, Regrowth *regrowth) {
    Codec codec = {.in = row.value};
    *regrowth = (Regrowth){.place = row.key};
    code_regrowth(&codec, regrowth);
    return !codec.bad && codec.in.size == 0;
}

static bool is_valid(const Sim *sim, Row row) {
    (void)sim;
    Regrowth regrowth;
    return read_row(row, &regrowth);
}

void regrowth_begin(Sim *sim, Regrowth regrowth) {
    Growing *growing = sim_state(sim, &REGROWTH_FEATURE);
    growing->next_due = MIN(growing->next_due, regrowth.due);
    regrowth_keep(sim, regrowth);
}

bool regrowth_is_pending(const Sim *sim, Place place) {
    return ledger_get(sim->ledger, ROW_REGROWTH, place, NULL);
}

static void hear(Sim *sim, Event event) {
    Regrowth regrowth;
    if (regrowth_of_event(sim, event, &regrowth)) {
        regrowth_begin(sim, regrowth);
    } else if (event.kind == EVENT_SPENT && object_is_tree((ObjectId)event.subject)) {
        regrowth_begin(sim, (Regrowth){sim_place(sim, event.tile), (ObjectId)event.subject,
                                       sim->tick + TREE_TICKS});
    }
}

static bool is_in_clearing(const Sim *sim, Place place) {
    for (int32_t y = -CLEARING_TILES; y <= CLEARING_TILES; y++) {
        for (int32_t x = -CLEARING_TILES; x <= CLEARING_TILES; x++) {
            TilePoint at = tile_offset(place.tile, x, y);
            ObjectId object = world_tile(sim->world, place.level, at).object;
            bool built =
                object >= (ObjectId)OBJECTS_OF_THE_LAND || recipe_of(object) != RECIPE_NONE;
            if ((built && world_is_edited(sim->world, (Place){place.level, at})) ||
                floors_at(sim, at) != FLOOR_NONE) {
                return true;
            }
        }
    }
    return false;
}

/* A tree never springs up while it is watched, nor at all where the player has settled. */
static void come_due(Sim *sim, Regrowth regrowth) {
    Place place = regrowth.place;
    bool tree = object_is_tree(regrowth.object);
    if (tree &&
        room_distance(tile_room(place.tile), tile_room(sim_surface_tile(sim))) < UNSEEN_ROOMS) {
        /* On the minute, so that all who wait are looked at in one tick. */
        regrowth.due = (sim->tick / TREE_RETRY_TICKS + 1) * TREE_RETRY_TICKS;
        regrowth_begin(sim, regrowth);
        return;
    }
    if (regrowth.object != OBJECT_NONE && !(tree && is_in_clearing(sim, place))) {
        regrowth_ripen(sim, regrowth);
    }
    ledger_erase(sim->ledger, ROW_REGROWTH, place);
}

/* Each is at a tile of its own, so the order of the rows does not matter. Erasing one moves the
 * last into its place, which has been looked at already. */
static void tick(Sim *sim) {
    Growing *growing = sim_state(sim, &REGROWTH_FEATURE);
    if (sim->tick < growing->next_due) {
        return;
    }
    growing->next_due = INT64_MAX;
    for (size_t i = ledger_count(sim->ledger, ROW_REGROWTH); i-- > 0;) {
        Regrowth regrowth;
        read_row(ledger_row(sim->ledger, ROW_REGROWTH, i), &regrowth);
        if (regrowth.due <= sim->tick) {
            come_due(sim, regrowth);
        } else {
            growing->next_due = MIN(growing->next_due, regrowth.due);
        }
    }
}

static const RowType ROWS[] = {{ROW_REGROWTH, .is_valid = is_valid}, {0}};

const Feature REGROWTH_FEATURE = {"regrowth", sizeof(Growing), ROWS, .tick = tick, .hear = hear};
