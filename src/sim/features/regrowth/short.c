/* Regrowth as release 1 has it. */
#include "sim/features/regrowth/regrowth.h"

#include <string.h>

typedef struct {
    int32_t count;
    Regrowth list[SHORT_REGROWTHS_MAX]; /* the oldest first */
} Queue;

static Queue *queue_of(const Sim *sim) {
    return sim_state(sim, &SHORT_REGROWTH_FEATURE);
}

void short_regrowth_code(Codec *codec, Sim *sim) {
    Queue *queue = queue_of(sim);
    if (!queue) {
        codec_number(codec, 0, 0, 0);
        return;
    }
    codec_count(codec, &queue->count, SHORT_REGROWTHS_MAX);
    for (Regrowth *each = queue->list; each < queue->list + queue->count; each++) {
        codec_level(codec, &each->place.level);
        codec_tile(codec, &each->place.tile);
        each->object = codec_choice(codec, each->object, OBJECT_COUNT);
        codec_ticks(codec, &each->due);
    }
}

static void ripen(Sim *sim, Queue *queue, int32_t index) {
    regrowth_ripen(sim, queue->list[index]);
    queue->count--;
    memmove(&queue->list[index], &queue->list[index + 1],
            (size_t)(queue->count - index) * sizeof(Regrowth));
}

static void hear(Sim *sim, Event event) {
    Regrowth regrowth;
    if (regrowth_of_event(sim, event, &regrowth)) {
        Queue *queue = queue_of(sim);
        if (queue->count == SHORT_REGROWTHS_MAX) {
            ripen(sim, queue, 0);
        }
        queue->list[queue->count++] = regrowth;
    }
}

static void tick(Sim *sim) {
    Queue *queue = queue_of(sim);
    for (int32_t i = queue->count - 1; i >= 0; i--) {
        if (queue->list[i].due <= sim->tick) {
            ripen(sim, queue, i);
        }
    }
}

static void end(Sim *sim) {
    const Queue *queue = queue_of(sim);
    for (int32_t i = 0; i < queue->count; i++) {
        regrowth_keep(sim, queue->list[i]);
    }
}

const Feature SHORT_REGROWTH_FEATURE = {"short regrowth", sizeof(Queue), .end = end, .tick = tick,
                                        .hear = hear};
