#include "sim/features/regrowth/regrowth.h"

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

static void hear(Sim *sim, Event event) {
    Regrowth regrowth;
    if (regrowth_of_event(sim, event, &regrowth)) {
        Growing *growing = sim_state(sim, &REGROWTH_FEATURE);
        growing->next_due = MIN(growing->next_due, regrowth.due);
        regrowth_keep(sim, regrowth);
    }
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
            regrowth_ripen(sim, regrowth);
            ledger_erase(sim->ledger, ROW_REGROWTH, regrowth.place);
        } else {
            growing->next_due = MIN(growing->next_due, regrowth.due);
        }
    }
}

static const RowType ROWS[] = {{ROW_REGROWTH, .is_valid = is_valid}, {0}};

const Feature REGROWTH_FEATURE = {"regrowth", sizeof(Growing), ROWS, .tick = tick, .hear = hear};
