#include "replay/opening.h"

#include <inttypes.h>

static bool check_version(const char *what, int64_t version, int known, Error *error) {
    if (version < 1 || version > known) {
        return error_set(error, "this needs %s Wanderseed, with %s %" PRId64,
                         version > known ? "a newer" : "another", what, version);
    }
    return true;
}

static bool add_seed(Opening *opening, const Line *line, Error *error) {
    if (opening->has_seed) {
        return error_set(error, "a recording can name only one seed");
    }
    opening->has_seed = seed_read((const char *)line->bytes.data, &opening->seed, error);
    return opening->has_seed;
}

static bool add_place(Opening *opening, const Line *line, Error *error) {
    RoomPoint room = {line->point.x, line->point.y};
    if (!opening->has_seed || opening->has_place) {
        return error_set(error, "the starting place is named once, after the seed");
    }
    if (line->kind == LINE_ROOM ? !room_in_world(room) : !tile_in_world(line->point)) {
        return error_set(error, "that place is beyond the world's rim");
    }
    if (line->kind == LINE_ROOM) {
        seed_move_to_room(&opening->seed, room);
    } else {
        opening->seed.placed = opening->seed.elsewhere = true;
        opening->seed.tile = line->point;
    }
    opening->has_place = true;
    return true;
}

static bool add_row(Opening *opening, const Line *line, Error *error) {
    if (!opening->state) {
        opening->state = ledger_create();
        opening->exact = opening->carried_state = true;
    }
    return ledger_import(opening->state, line_row_key(line), line_row_value(line), error);
}

bool opening_add(Opening *opening, const Line *line, Error *error) {
    switch (line->kind) {
    case LINE_FORMAT:
        return check_version("recording format", line->number, RECORDING_FORMAT, error);
    case LINE_GENERATOR:
        return check_version("generator", line->number, GENERATOR_VERSION, error);
    case LINE_RULES:
        opening->other_rules = line->number != RULES_VERSION;
        return true;
    case LINE_SEED:
        return add_seed(opening, line, error);
    case LINE_STATE:
        return add_row(opening, line, error);
    default:
        return add_place(opening, line, error);
    }
}

static Sim *restore_state(Opening *opening, Error *error) {
    Sim *sim = sim_restore(opening->state, error);
    opening->state = NULL;
    if (!sim) {
        error_set(error, "its starting state is damaged: %s", error->message);
    } else if (opening->has_seed && sim->seed.number != opening->seed.number) {
        error_set(error, "its starting state is not of the seed that it names");
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}

/* A bare seed agrees with any starting place. */
static bool agrees(const Opening *opening, Sim *own, const Seed *seed, Sim *saved, Error *error) {
    const Seed *offered = saved ? &saved->seed : seed;
    if (!offered) {
        return true;
    }
    if (offered->number != own->seed.number) {
        return error_wrong_call(error, "it is a recording of seed %s, not %s", own->seed.typed,
                                offered->typed);
    }
    bool own_place = opening->exact || opening->seed.placed;
    if (own_place && (saved || offered->placed) && !seed_equal(offered, &own->seed)) {
        return error_wrong_call(error, "it starts somewhere else in that world");
    }
    bool comparable = opening->carried_state || !opening->other_rules;
    if (opening->exact && saved && comparable && sim_digest(saved) != sim_digest(own)) {
        return error_wrong_call(error, "it does not start from that save");
    }
    return true;
}

Sim *opening_begin(Opening *opening, const Seed *seed, Sim *saved, Error *error) {
    if (!opening->has_seed && !opening->state) {
        if (!seed && !saved) {
            error_wrong_call(error, "it names no world: add a seed line, or give --seed or --load");
        }
        return !saved && seed ? sim_create(seed) : saved;
    }
    Sim *own = opening->state ? restore_state(opening, error) : sim_create(&opening->seed);
    if (!own || !agrees(opening, own, seed, saved, error)) {
        sim_destroy(own);
        sim_destroy(saved);
        return NULL;
    }
    if (saved || (seed && seed->elsewhere && !opening->exact)) {
        sim_destroy(own);
        return saved ? saved : sim_create(seed);
    }
    return own;
}

void opening_free(Opening *opening) {
    ledger_destroy(opening->state);
    *opening = (Opening){0};
}
