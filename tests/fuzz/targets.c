#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>

#include "gen/code.h"
#include "image/postcard.h"
#include "replay/playback.h"
#include "sim/core/travel.h"
#include "sim/features/beacons/beacons.h"
#include "store/save.h"
#include "support/replaying.h"
#include "words/words.h"

#define REQUIRE(condition) ((condition) ? (void)0 : broken(#condition, __LINE__))

enum { COMMANDS_MAX = 64 }; /* of a recording; the fuzzer wants many short runs */

static const char RECORDING[] =
    "format 1\ngenerator 1\nseed \"a \\\"b\\\"\" # c\r\nroom 0,0\n"
    "move e 9\nrun north-west 4\nface n\nuse 2\nselect sign\nuse\n"
    "#write 16,9 x\npin 3,-4 'y'\npoint 3,-4\nunpoint\nunpin 1,1\nhome\n"
    "#travel 0,0\napproach 14,5\nstop\nclick 20,9 run\nwait 3\n";

__attribute__((noreturn)) static void broken(const char *condition, int line) {
    fprintf(stderr, "targets.c:%d: %s does not hold\n", line, condition);
    abort();
}

static void require_reads_as(const char *text, const Seed *seed) {
    Seed again;
    Error error;
    REQUIRE(seed_read(text, &again, &error) && seed_equal(&again, seed));
}

static bool run_seed(Bytes input) {
    Seed seed;
    Error error;
    if (!seed_read((const char *)input.data, &seed, &error)) {
        return false;
    }
    char code[CODE_BYTES];
    code_of_seed(&seed, code);
    require_reads_as(code, &seed);
    require_reads_as(seed.typed, &seed);
    REQUIRE(text_check(text_bytes(seed.typed), SEED_CHARACTERS_MAX, "It", &error));
    REQUIRE(!seed_is_blank((const char *)input.data));
    return true;
}

static void start_seed(Buffer *input) {
    buffer_print(input, " Cafe\u0301\t\u2014 \u201c-18446744073709551615\u201d");
}

typedef struct {
    uint64_t number;
    TilePoint tile;
    uint8_t at, wrong;
} Slip;

/* As text after the prefix; and as a place whose code then has one character replaced. */
static bool run_code(Bytes input) {
    char text[SEED_CHARACTERS_MAX];
    text_format(text, sizeof text, "WS-%s", (const char *)input.data);
    bool accepted = run_seed(text_bytes(text));

    Slip slip = {0};
    memcpy(&slip, input.data, MIN(input.size, sizeof slip));
    if (tile_in_world(slip.tile) && slip.wrong != 0) {
        Seed meant = {.number = slip.number, .elsewhere = true, .tile = slip.tile};
        Seed read;
        Error error;
        code_of_seed(&meant, text);
        require_reads_as(text, &meant);
        text[slip.at % strlen(text)] = (char)slip.wrong;
        REQUIRE(!seed_read(text, &read, &error) || seed_equal(&read, &meant));
    }
    return accepted;
}

static void start_code(Buffer *input) {
    char code[CODE_BYTES];
    code_of_tile(214, (TilePoint){40, -7}, code);
    buffer_print(input, "%s", code + strlen("WS-"));
}

static void import_row(void *ledger, Bytes key, Bytes value) {
    Error error;
    REQUIRE(ledger_import(ledger, key, value, &error));
}

/* Whatever state the game accepted, it must be able to load again once it has saved it. */
static void require_loads_again(Sim *sim) {
    Error error;
    Ledger *ledger = ledger_create();
    ledger_export(sim_commit(sim), import_row, ledger);
    Sim *copy = sim_restore(ledger, &error);
    REQUIRE(copy && sim_digest(copy) == sim_digest(sim));
    sim_destroy(copy);
}

static bool run_recording(Bytes input) {
    Error error;
    Playback *playback = replay_open(input, &error);
    Sim *sim = playback ? playback_begin(playback, NULL, NULL, &error) : NULL;
    bool accepted = sim != NULL;
    if (sim) {
        Command command;
        for (int i = 0;
             i < COMMANDS_MAX && playback_next(playback, sim, &command, &error) == PLAYBACK_COMMAND;
             i++) {
            sim_step(sim, command);
        }
        require_loads_again(sim);
    }
    sim_destroy(sim);
    playback_close(playback);
    return accepted;
}

static void start_recording(Buffer *input) {
    buffer_print(input, "%sgoto 16,9\nvisit 16,7\ndigest 0 0123456789abcdef\n", RECORDING);
}

static void encode_postcard(const char *text, Buffer *png) {
    Error error;
    Image image = image_create(2, 2);
    REQUIRE(image_encode(&image, &(ImageNote){POSTCARD_KEY, text}, png, &error));
    image_free(&image);
}

/* As a whole file; and as the chunk's text, since few changes to a file get past its checksums. */
static bool run_postcard(Bytes input) {
    Seed seed;
    Error error;
    Buffer png = {0};
    encode_postcard((const char *)input.data, &png);
    bool accepted =
        postcard_decode(buffer_bytes(&png), &seed, &error) || postcard_decode(input, &seed, &error);
    buffer_free(&png);
    if (accepted) {
        REQUIRE(seed.kind == SEED_CODE);
        require_reads_as(seed.typed, &seed);
    }
    Image thumbnail;
    if (image_decode(input, 64, &thumbnail, &error)) {
        image_free(&thumbnail);
    }
    return accepted;
}

static void start_postcard(Buffer *input) {
    char code[CODE_BYTES];
    code_of_tile(214, (TilePoint){40, -7}, code);
    encode_postcard(code, input);
}

/* Plays a little in a loaded world, and asks what the screens would. */
static void play_on(Sim *sim) {
    for (int i = 0; i < 8; i++) {
        sim_step(sim, (Command){.kind = COMMAND_WAIT});
    }
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        sim_step(sim, (Command){COMMAND_MOVE, .direction = side, .run = true});
        sim_step(sim, (Command){.kind = COMMAND_USE});
    }
    Speech clue = beacons_clue(sim);
    words_of_speech(world_generator(sim->world), &clue);
    words_for(sim, sim_goal(sim).line);
    require_loads_again(sim);
    sim_step(sim, (Command){COMMAND_TRAVEL, .tile = travel_point(sim, travel_count(sim) - 1).tile});
    require_loads_again(sim);
}

static bool take_field(Bytes *input, Bytes *field) {
    int64_t size = 0;
    if (!varint_read(input, &size) || size < 0 || (uint64_t)size > input->size) {
        return false;
    }
    *field = (Bytes){input->data, (size_t)size};
    *input = (Bytes){input->data + size, input->size - field->size};
    return true;
}

/* A save's contents as they are behind its checksums: keys and values, each after its length. */
static bool run_rows(Bytes input) {
    Error error;
    Ledger *ledger = ledger_create();
    Bytes key;
    Bytes value;
    while (take_field(&input, &key) && take_field(&input, &value)) {
        ledger_import(ledger, key, value, &error);
    }
    Sim *sim = sim_restore(ledger, &error);
    if (!sim) {
        return false;
    }
    play_on(sim);
    sim_destroy(sim);
    return true;
}

static void put_field(Buffer *input, Bytes field) {
    uint8_t size[VARINT_BYTES_MAX];
    buffer_append(input, size, varint_write(size, (int64_t)field.size));
    buffer_append(input, field.data, field.size);
}

static void put_row(void *input, Bytes key, Bytes value) {
    put_field(input, key);
    put_field(input, value);
}

static Sim *played_world(void) {
    Error error;
    Sim *sim = replay_text(RECORDING, NULL, NULL, &error);
    REQUIRE(sim);
    Place place = {OUTDOORS, tile_offset(sim_tile(sim), 0, 3)};
    world_edit(sim->world, place, GROUND_GRASS, OBJECT_SIGN);
    sim_step(sim, (Command){COMMAND_WRITE, .tile = place.tile, .text = "Hello"});
    return sim;
}

static void start_rows(Buffer *input) {
    Sim *sim = played_world();
    ledger_export(sim_commit(sim), put_row, input);
    sim_destroy(sim);
}

static bool run_save(Bytes input) {
    Save save;
    Error error;
    if (!save_read_bytes(input, &save, &error)) {
        return false;
    }
    play_on(save.sim);
    save_free(&save);
    return true;
}

static void start_save(Buffer *input) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    Error error;
    Sim *sim = played_world();
    REQUIRE(os_make_temporary_folder(folder, &error));
    os_path_join(path, folder, "starter.world");
    REQUIRE(save_write(path, sim, NULL, &error) &&
            os_read_file(path, SAVE_BYTES_MAX, input, &error));
    REQUIRE(os_remove(path) && os_remove(folder));
    sim_destroy(sim);
}

const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT] = {
    {"seed", run_seed, start_seed},
    {"code", run_code, start_code},
    {"recording", run_recording, start_recording},
    {"postcard", run_postcard, start_postcard},
    {"rows", run_rows, start_rows},
    {"save", run_save, start_save},
};
