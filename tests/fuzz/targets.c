#include "fuzz/targets.h"

#include <string.h>

#include "fuzz/playing.h"
#include "fuzz/puzzles.h"
#include "fuzz/require.h"
#include "fuzz/rows.h"
#include "fuzz/story.h"
#include "gen/code.h"
#include "image/postcard.h"
#include "platform/settings_file.h"
#include "replay/line.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "store/save.h"
#include "support/replaying.h"

enum { COMMANDS_MAX = 64 }; /* of a recording; the fuzzer wants many short runs */

static const char RECORDING[] =
    "format 1\ngenerator 1\nseed \"a \\\"b\\\"\" # c\r\nroom 0,0\n"
    "move e 9\nrun north-west 4\nface n\nuse 2\nselect sign\nuse\n"
    "#write 16,9 x\npin 3,-4 'y'\npoint 3,-4\nunpoint\nunpin 1,1\nhome\n"
    "#travel 0,0\napproach 14,5\nstop\nclick 20,9 run\nwait 3\n";

static const char STORY_LINES[] =
    "story\narrange 2 axe\nlay 1,2 3,4\nclear 1,2 3,4\nreel 2\nease 1\ncall 0\nname 1 'Pip'\n"
    "ponder 1,2\nstep n 2\nact\nundo 1\nreset\ngrade 2\nhint\nonward\nleave\nsay 1\nfollow 0\n"
    "wonder 0\ndrop 1\npostcard\nselect timber wall\n";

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

/* Whatever was read can be written, and reads as the same again. */
static void require_spelling(Command command) {
    Buffer text = {0};
    Line line = {0};
    Error error;
    line_write_command(&text, command, 1);
    REQUIRE(line_read((const char *)text.data, &line, &error));
    Command again = line.command;
    REQUIRE(again.kind == command.kind && again.direction == command.direction &&
            again.run == command.run && again.slot == command.slot &&
            held_equal(again.held, command.held) && tile_equal(again.tile, command.tile) &&
            tile_equal(again.to, command.to) && again.number == command.number &&
            (!command.text || strcmp(again.text, command.text) == 0));
    buffer_free(&line.bytes);
    buffer_free(&text);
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
            require_spelling(command);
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

/* As the recorder writes one, with the state that it carries; and as made under other rules. */
static void each_recording(InputVisitor *visit, void *context) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    Error error;
    Buffer text = {0};
    Sim *sim = story_furnished();
    REQUIRE(os_make_temporary_folder(folder, &error));
    os_path_join(path, folder, "starter.txt");
    Recorder *recorder = recorder_open(path, sim, &error);
    Command use = {.kind = COMMAND_USE};
    sim_step(sim, use);
    recorder_note(recorder, sim, use);
    REQUIRE(recorder_close(recorder, sim, &error) &&
            os_read_file(path, RECORDING_BYTES_MAX, &text, &error));
    REQUIRE(os_remove(path) && os_remove(folder));
    buffer_print(&text, "%s", STORY_LINES);
    visit(context, buffer_bytes(&text));
    strstr((char *)text.data, "rules ")[strlen("rules ")] = '0';
    visit(context, buffer_bytes(&text));
    text.size = 0;
    buffer_print(&text, "seed 5\n%s", STORY_LINES);
    visit(context, buffer_bytes(&text));
    buffer_free(&text);
    sim_destroy(sim);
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

static bool run_rows(Bytes input) {
    Error error;
    Ledger *ledger = rows_unpack(input);
    uint64_t digest = ledger_digest(ledger);
    Sim *sim = sim_restore(ledger, &error);
    if (!sim) {
        return false;
    }
    REQUIRE(sim_digest(sim) == digest);
    play_on(sim);
    sim_destroy(sim);
    return true;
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
    rows_pack(sim, input);
    sim_destroy(sim);
}

static void start_story(Buffer *input) {
    Sim *sim = story_furnished();
    rows_pack(sim, input);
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

/* Whatever is made of a file, saving keeps it, and leaves a file that is understood. */
static bool run_settings(Bytes input) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    Settings settings;
    Settings again;
    Error error;
    REQUIRE(os_make_temporary_folder(folder, &error));
    os_path_join(path, folder, "settings.txt");
    REQUIRE(os_write_file(path, input, &error));
    bool accepted = settings_load(folder, &settings, &error);
    REQUIRE(settings_save(&settings, folder, &error));
    REQUIRE(settings_load(folder, &again, &error) && settings_equal(&settings, &again));
    REQUIRE(os_remove(path));
    os_path_join(path, folder, "settings-unread-1.txt");
    os_remove(path);
    REQUIRE(os_remove(folder));
    return accepted && input.size > 0;
}

static void start_settings(Buffer *input) {
    Settings settings = settings_default();
    buffer_print(input, "# Mine\r\nSlide = 'no' # here\n");
    for (int setting = 0; setting < SETTING_COUNT; setting += setting < SETTING_OPTIONS ? 1 : 4) {
        buffer_print(input, "%s = %s\n", setting_name(setting).text,
                     setting_value(&settings, setting).text);
    }
}

const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT] = {
    {"seed", run_seed, .starter = start_seed},
    {"code", run_code, .starter = start_code},
    {"recording", run_recording, start_recording, .each_starter = each_recording},
    {"postcard", run_postcard, .starter = start_postcard},
    {"rows", run_rows, .starter = start_rows},
    {"story", run_rows, start_story, story_each_moment, rows_mutate},
    {"save", run_save, .starter = start_save},
    {"board", run_board, start_board, .each_starter = each_board},
    {"attempt", run_attempt, start_attempt, .each_starter = each_attempt},
    {"settings", run_settings, .starter = start_settings},
};
