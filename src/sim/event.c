#include "sim/private.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const Event *events_find(const Events *events, EventKind kind) {
    for (size_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == kind) {
            return &events->list[i];
        }
    }
    return NULL;
}

void sim_emit(Sim *sim, EventKind kind, TilePoint tile, int32_t subject, int32_t amount) {
    if (sim->events.count < EVENTS_MAX) {
        sim->events.list[sim->events.count++] = (Event){kind, tile, subject, amount};
    }
}

void sim_say(Sim *sim, const char *format, ...) {
    char sentence[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);

    size_t used = strlen(sim->events.message);
    if (used == 0) {
        sim_emit(sim, EVENT_MESSAGE, sim_tile(sim), 0, 0);
    }
    text_format(sim->events.message + used, MESSAGE_BYTES - used, "%s%s", used ? " " : "",
                sentence);
}

void sim_refuse(Sim *sim, const char *reason) {
    text_format(sim->events.message, MESSAGE_BYTES, "%s", reason);
    sim_emit(sim, EVENT_REFUSED, sim_tile(sim), 0, 0);
}
