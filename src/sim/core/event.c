#include "sim/core/private.h"

const Event *events_find(const Events *events, EventKind kind) {
    for (size_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == kind) {
            return &events->list[i];
        }
    }
    return NULL;
}

void sim_emit(Sim *sim, EventKind kind, TilePoint tile, int32_t subject, int32_t amount) {
    Event event = {kind, tile, subject, amount};
    if (sim->events.count < EVENTS_MAX) {
        sim->events.list[sim->events.count++] = event;
    }
    EACH_FEATURE (active, sim) {
        if (active->feature->hear) {
            active->feature->hear(sim, event);
        }
    }
}

void speech_add(Speech *speech, Saying saying) {
    if (speech->count < SPEECH_SAYINGS_MAX) {
        speech->sayings[speech->count++] = saying;
    }
}

void sim_say(Sim *sim, Saying saying) {
    speech_add(&sim->events.message, saying);
    if (sim->events.message.count == 1) {
        sim_emit(sim, EVENT_MESSAGE, sim_tile(sim), 0, 0);
    }
}

void sim_refuse(Sim *sim, Saying reason) {
    sim->events.refusal = reason;
    sim_emit(sim, EVENT_REFUSED, sim_tile(sim), 0, 0);
}

bool sim_accept_text(Sim *sim, const char *text, size_t limit) {
    Error unused;
    bool fit = text_check(text_bytes(text), limit, "", &unused);
    if (!fit) {
        sim_refuse(sim, SAYING_OF(SAY_TEXT_UNFIT, fact(FACT_COUNT, (int64_t)limit)));
    }
    return fit;
}
