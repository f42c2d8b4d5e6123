#include "replay/preamble.h"

#include <inttypes.h>

static bool check_version(const char *what, int64_t version, int known, Error *error) {
    if (version < 1 || version > known) {
        return error_set(error, "this needs %s Wanderseed, with %s %" PRId64,
                         version > known ? "a newer" : "another", what, version);
    }
    return true;
}

static bool add_seed(Preamble *preamble, const Line *line, Error *error) {
    if (preamble->has_seed) {
        return error_set(error, "a recording can name only one seed");
    }
    preamble->has_seed = seed_read((const char *)line->bytes.data, &preamble->seed, error);
    return preamble->has_seed;
}

static bool add_place(Preamble *preamble, const Line *line, Error *error) {
    RoomPoint room = {line->point.x, line->point.y};
    if (!preamble->has_seed || preamble->has_place) {
        return error_set(error, "the starting place is named once, after the seed");
    }
    if (line->kind == LINE_ROOM ? !room_in_world(room) : !tile_in_world(line->point)) {
        return error_set(error, "that place is beyond the world's rim");
    }
    if (line->kind == LINE_ROOM) {
        seed_move_to_room(&preamble->seed, room);
    } else {
        preamble->seed.placed = preamble->seed.elsewhere = true;
        preamble->seed.tile = line->point;
    }
    preamble->has_place = true;
    return true;
}

static bool add_row(Preamble *preamble, const Line *line, Error *error) {
    if (!preamble->state) {
        preamble->state = ledger_create();
        preamble->exact = preamble->carried_state = true;
    }
    return ledger_import(preamble->state, line_row_key(line), line_row_value(line), error);
}

bool preamble_add(Preamble *preamble, const Line *line, Error *error) {
    switch (line->kind) {
    case LINE_FORMAT:
        return check_version("recording format", line->number, RECORDING_FORMAT, error);
    case LINE_GENERATOR:
        return check_version("generator", line->number, GENERATOR_VERSION, error);
    case LINE_RULES:
        preamble->other_rules = line->number != RULES_VERSION;
        return true;
    case LINE_SEED:
        return add_seed(preamble, line, error);
    case LINE_STATE:
        return add_row(preamble, line, error);
    default:
        return add_place(preamble, line, error);
    }
}

static Sim *restore_state(Preamble *preamble, Error *error) {
    Sim *sim = sim_restore(preamble->state, error);
    preamble->state = NULL;
    if (!sim) {
        error_set(error, "its starting state is damaged: %s", error->message);
    } else if (preamble->has_seed && sim->seed.number != preamble->seed.number) {
        error_set(error, "its starting state is not of the seed that it names");
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}

/* A bare seed agrees with any starting place. */
static bool agrees(const Preamble *preamble, Sim *own, const Seed *seed, Sim *saved, Error *error) {
    const Seed *offered = saved ? &saved->seed : seed;
    if (!offered) {
        return true;
    }
    if (offered->number != own->seed.number) {
        return error_wrong_call(error, "it is a recording of seed %s, not %s", own->seed.typed,
                                offered->typed);
    }
    bool own_place = preamble->exact || preamble->seed.placed;
    if (own_place && (saved || offered->placed) && !seed_equal(offered, &own->seed)) {
        return error_wrong_call(error, "it starts somewhere else in that world");
    }
    bool comparable = preamble->carried_state || !preamble->other_rules;
    if (preamble->exact && saved && comparable && sim_digest(saved) != sim_digest(own)) {
        return error_wrong_call(error, "it does not start from that save");
    }
    return true;
}

Sim *preamble_begin(Preamble *preamble, const Seed *seed, Sim *saved, Error *error) {
    if (!preamble->has_seed && !preamble->state) {
        if (!seed && !saved) {
            error_wrong_call(error, "it names no world: add a seed line, or give --seed or --load");
        }
        return !saved && seed ? sim_create(seed) : saved;
    }
    Sim *own = preamble->state ? restore_state(preamble, error) : sim_create(&preamble->seed);
    if (!own || !agrees(preamble, own, seed, saved, error)) {
        sim_destroy(own);
        sim_destroy(saved);
        return NULL;
    }
    if (saved || (seed && seed->elsewhere && !preamble->exact)) {
        sim_destroy(own);
        return saved ? saved : sim_create(seed);
    }
    return own;
}

void preamble_free(Preamble *preamble) {
    ledger_destroy(preamble->state);
    *preamble = (Preamble){0};
}
