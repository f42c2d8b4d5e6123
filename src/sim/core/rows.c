/* Between a Sim and its ledger: writing the single rows from the fields that they mirror, and
 * reading and checking every row, each as the feature that owns it says. */
#include "sim/core/private.h"

#include "base/memory.h"
#include "sim/core/player_rows.h"
#include "world/explored.h"

#define ONLY_ROW ((Place){OUTDOORS, {0, 0}})

#define EACH_ROW_TYPE(type, sim)                                                                   \
    EACH_FEATURE (active, sim)                                                                     \
        for (const RowType *(type) = active->feature->rows;                                        \
             (type) && ((type)->code || (type)->is_valid); (type)++)

Ledger *sim_commit(Sim *sim) {
    Buffer buffer = {0};
    EACH_ROW_TYPE (type, sim) {
        if (!type->code) {
            continue;
        }
        buffer.size = 0;
        type->code(&(Codec){.out = &buffer}, sim);
        while (!type->whole && buffer.size > 0 && buffer.data[buffer.size - 1] == 0) {
            buffer.size--;
        }
        if (buffer.size > 0) {
            ledger_put(sim->ledger, type->kind, ONLY_ROW, buffer_bytes(&buffer));
        } else {
            ledger_erase(sim->ledger, type->kind, ONLY_ROW);
        }
    }
    buffer_free(&buffer);
    return sim->ledger;
}

uint64_t sim_digest(Sim *sim) {
    return ledger_digest(sim_commit(sim));
}

/* Only the very bytes that sim_commit would write are accepted, or the digest would change. */
static bool decode_single_row(Sim *sim, const RowType *type) {
    Codec codec = {.zeros_follow = !type->whole};
    bool present = ledger_get(sim->ledger, type->kind, ONLY_ROW, &codec.in);
    bool padded = codec.in.size == 0 || codec.in.data[codec.in.size - 1] == 0;
    if (ledger_count(sim->ledger, type->kind) != present ||
        (type->whole ? !present : present && padded)) {
        return false;
    }
    type->code(&codec, sim);
    return !codec.bad && codec.in.size == 0;
}

static bool read_single_row(Sim *sim, const RowType *type, Error *error) {
    return decode_single_row(sim, type) ||
           error_set(error, "the player's state is missing or out of range, in a row of kind %d",
                     type->kind);
}

/* The Sim is zero but for its ledger. */
static bool read_fields(Sim *sim, Error *error) {
    bool read = read_single_row(sim, &(RowType){ROW_MODE, .code = code_mode}, error);
    features_install(sim, MODES[sim->mode].features);
    EACH_ROW_TYPE (type, sim) {
        read = read && (!type->code || read_single_row(sim, type, error));
    }
    return read;
}

/* Of the ledger's rows, only those in `rows` are looked at. */
static bool check_rows(const Sim *sim, const Ledger *rows, Error *error) {
    const RowType *types[ROW_KIND_COUNT] = {NULL};
    EACH_ROW_TYPE (type, sim) {
        types[type->kind] = type;
    }
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        const RowType *type = types[kind];
        for (size_t i = 0; i < ledger_count(rows, kind); i++) {
            if (!type || (type->is_valid && !type->is_valid(sim, ledger_row(rows, kind, i)))) {
                return error_set(error, "a row of kind %d holds what no game could have made",
                                 kind);
            }
        }
    }
    EACH_FEATURE (active, sim) {
        if (active->feature->fits && !active->feature->fits(sim)) {
            return error_set(error, "the player's state does not fit this world, in its %s",
                             active->feature->name);
        }
    }
    return true;
}

Sim *sim_restore(Ledger *ledger, Error *error) {
    Sim *sim = memory_zeroed(1, sizeof *sim);
    sim->ledger = ledger;
    if (read_fields(sim, error)) {
        sim->world = world_create(sim->seed.number, ledger, WORLD_CACHE_BITS);
        if (check_rows(sim, ledger, error)) {
            sim->explored = explored_count(ledger);
            return sim;
        }
    }
    sim_destroy(sim);
    return NULL;
}

/* The World stays the same object, since pictures of it keep its generator. */
bool sim_take_up(Sim *sim, Ledger *ledger, Error *error) {
    Sim *other = sim_restore(ledger, error);
    bool fits = other && (other->seed.number == sim->seed.number ||
                          error_set(error, "it is the state of another seed"));
    if (fits) {
        Sim old = *sim;
        *sim = *other;
        *other = old;
        other->world = sim->world;
        sim->world = old.world;
        world_use_ledger(sim->world, sim->ledger);
    }
    sim_destroy(other);
    return fits;
}

bool sim_would_restore(const Sim *sim, const Ledger *changes) {
    Sim *trial = memory_zeroed(1, sizeof *trial);
    Error ignored;
    trial->ledger = sim->ledger;
    trial->world = sim->world;
    bool sound = read_fields(trial, &ignored) && check_rows(trial, changes, &ignored);
    features_free(trial);
    free(trial);
    return sound;
}
