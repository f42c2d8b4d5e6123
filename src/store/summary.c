#include "store/summary.h"

#include <string.h>
#include <utf8proc.h>

#include "base/os.h"
#include "sim/features/beacons/beacons.h"

SaveSummary summary_create(const char *name) {
    SaveSummary summary = {.lineage = os_entropy()};
    summary_fit_name(&summary, name, "");
    return summary;
}

static int32_t format_needed(const Ledger *ledger) {
    for (RowKind kind = ROW_KINDS_OF_FORMAT_1; kind < ROW_KIND_COUNT; kind++) {
        if (ledger_count(ledger, kind) > 0) {
            return SAVE_FORMAT;
        }
    }
    return 1;
}

void summary_describe(SaveSummary *summary, Sim *sim) {
    text_format(summary->seed_typed, sizeof summary->seed_typed, "%s", sim->seed.typed);
    summary->seed = sim->seed.number;
    summary->elsewhere = sim->seed.elsewhere;
    summary->arrival = sim->seed.tile;
    summary->generator = GENERATOR_VERSION;
    summary->rooms = sim->explored;
    summary->beacons = beacons_of(sim)->lit;
    summary->ticks = sim->tick;
    summary->saved_at = os_wall_time();
    uint64_t digest = sim_digest(sim);
    summary->format = format_needed(sim->ledger);
    if (digest != summary->digest) {
        summary->digest = digest;
        ancestry_advance(&summary->ancestry);
    }
}

bool summary_covers(const SaveSummary *later, const SaveSummary *earlier) {
    return later->seed == earlier->seed &&
           (later->digest == earlier->digest ||
            ancestry_descends(&later->ancestry, &earlier->ancestry));
}

static Bytes trimmed(Bytes text) {
    Bytes kept = {text.data, 0};
    while (text.size > 0) {
        const uint8_t *start = text.data;
        if (!text_is_space(text_take_character(&text))) {
            kept.data = kept.size > 0 ? kept.data : start;
            kept.size = (size_t)(text.data - kept.data);
        }
    }
    return kept;
}

bool summary_set_name(SaveSummary *summary, const char *name, Error *error) {
    Bytes text = trimmed(text_bytes(name));
    if (text.size == 0) {
        return error_set(error, "A name cannot be blank");
    }
    if (!text_check(text, SAVE_NAME_CHARACTERS_MAX, "A name", error)) {
        return false;
    }
    memmove(summary->name, text.data, text.size);
    summary->name[text.size] = '\0';
    return true;
}

void summary_fit_name(SaveSummary *summary, const char *name, const char *ending) {
    Bytes text = trimmed(text_bytes(name));
    if (os_path_ends(name, ending)) {
        text.size -= MIN(text.size, strlen(ending));
    }
    if (text.size == 0) {
        text = text_bytes("World");
    }
    uint8_t start[sizeof summary->name] = {0};
    uint8_t *end = start;
    for (size_t count = strlen(ending); count < SAVE_NAME_CHARACTERS_MAX && text.size; count++) {
        utf8proc_int32_t character = text_take_character(&text);
        bool plain = character >= 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC;
        end += utf8proc_encode_char(plain ? character : '?', end);
    }
    text_format(summary->name, sizeof summary->name, "%s%s", (char *)start, ending);
}

/* The stored order. The name and the seed as typed follow, each ended by a NUL. */
enum {
    FIELD_GENERATOR,
    FIELD_SEED,
    FIELD_ELSEWHERE,
    FIELD_ARRIVAL_X,
    FIELD_ARRIVAL_Y,
    FIELD_CHECKPOINT,
    FIELD_LINEAGE,
    FIELD_ROOMS,
    FIELD_BEACONS,
    FIELD_TICKS,
    FIELD_SAVED_AT,
    FIELD_DIGEST,
    FIELD_COUNT
};

void summary_encode(const SaveSummary *summary, Buffer *bytes) {
    const int64_t fields[FIELD_COUNT] = {
        [FIELD_GENERATOR] = summary->generator,      [FIELD_SEED] = (int64_t)summary->seed,
        [FIELD_ELSEWHERE] = summary->elsewhere,      [FIELD_ARRIVAL_X] = summary->arrival.x,
        [FIELD_ARRIVAL_Y] = summary->arrival.y,      [FIELD_CHECKPOINT] = summary->checkpoint,
        [FIELD_LINEAGE] = (int64_t)summary->lineage, [FIELD_ROOMS] = summary->rooms,
        [FIELD_BEACONS] = summary->beacons,          [FIELD_TICKS] = summary->ticks,
        [FIELD_SAVED_AT] = summary->saved_at,        [FIELD_DIGEST] = (int64_t)summary->digest,
    };
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        buffer_append_varint(bytes, fields[i]);
    }
    buffer_append(bytes, summary->name, strlen(summary->name) + 1);
    buffer_append(bytes, summary->seed_typed, strlen(summary->seed_typed) + 1);
}

static bool take_text(Bytes *bytes, char *text, size_t characters) {
    const uint8_t *end = bytes->size ? memchr(bytes->data, 0, bytes->size) : NULL;
    Bytes found = {bytes->data, end ? (size_t)(end - bytes->data) : 0};
    Error ignored;
    if (!end || !text_check(found, characters, "", &ignored)) {
        return false;
    }
    memcpy(text, found.data, found.size + 1);
    *bytes = (Bytes){end + 1, bytes->size - found.size - 1};
    return true;
}

bool summary_decode(Bytes bytes, SaveSummary *summary) {
    int64_t fields[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (!varint_read(&bytes, &fields[i])) {
            return false;
        }
    }
    *summary = (SaveSummary){
        .generator = (int32_t)CLAMP(fields[FIELD_GENERATOR], 0, INT32_MAX),
        .seed = (uint64_t)fields[FIELD_SEED],
        .elsewhere = fields[FIELD_ELSEWHERE] != 0,
        .arrival = {fields[FIELD_ARRIVAL_X], fields[FIELD_ARRIVAL_Y]},
        .checkpoint = fields[FIELD_CHECKPOINT] != 0,
        .lineage = (uint64_t)fields[FIELD_LINEAGE],
        .rooms = fields[FIELD_ROOMS],
        .beacons = fields[FIELD_BEACONS],
        .ticks = fields[FIELD_TICKS],
        .saved_at = MAX(fields[FIELD_SAVED_AT], 0),
        .digest = (uint64_t)fields[FIELD_DIGEST],
    };
    return summary->generator > 0 && tile_in_world(summary->arrival) && summary->rooms >= 0 &&
           summary->beacons >= 0 && summary->ticks >= 0 &&
           take_text(&bytes, summary->name, SAVE_NAME_CHARACTERS_MAX) &&
           take_text(&bytes, summary->seed_typed, SEED_CHARACTERS_MAX) && bytes.size == 0;
}
