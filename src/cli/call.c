#include "cli/call.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/os.h"
#include "base/parallel.h"
#include "gen/seed.h"
#include "replay/scan.h"

/* clang-format off */
const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "TEXT", "a number, any words or a place code"},
    [OPTION_LOAD] = {"load", "FILE", "a save or a postcard"},
    [OPTION_DAILY] = {"daily", NULL, "today's world, the same for everyone"},
    [OPTION_ROOM] = {"room", "GX,GY", "begin a new world in that room"},
    [OPTION_FRESH] = {"fresh", NULL, "start again, even if the seed has a save"},
    [OPTION_MODE] = {"mode", "MODE", "how a new world begins: story (default) or wander"},
    [OPTION_SEEDS] = {"seeds", "A-B", "every number from A to B"},
    [OPTION_AT] = {"at", "X,Y", "the top-left tile"},
    [OPTION_SIZE] = {"size", "WxH", "the area, in tiles"},
    [OPTION_RADIUS] = {"radius", "ROOMS", "how far to look"},
    [OPTION_LANDMARK] = {"landmark", "KIND", "a landmark that must be there; may repeat"},
    [OPTION_BIOME] = {"biome", "NAME", "a biome that must be there; may repeat"},
    [OPTION_KIND] = {"kind", "KIND", "stones, ice, mirrors or floor"},
    [OPTION_GRADE] = {"grade", "G", "from 1, the easiest, to 5"},
    [OPTION_HOW_MANY] = {"count", "N", "how many (default: 1)"},
    [OPTION_THREADS] = {"threads", "N", "how many to use (default: one a core)"},
    [OPTION_LAYER] = {"layer", "LAYER", "top (default), ground or walk"},
    [OPTION_SCALE] = {"scale", "N", "tiles to a pixel, each way (default: 1)"},
    [OPTION_EXPLORED] = {"explored", NULL, "draw only what the save has seen"},
    [OPTION_CAVE] = {"cave", "X,Y", "look into the cave whose mouth is there"},
    [OPTION_FLOOR] = {"floor", "N", "which floor of it (default: 1)"},
    [OPTION_SAVES] = {"saves", "DIR", "the folder for saves and settings"},
    [OPTION_VIEW] = {"view", "VIEW", "rooms or follow"},
    [OPTION_WINDOW] = {"window", "WxH", "the window's size"},
    [OPTION_RECORD] = {"record", "FILE", "write a recording of the play"},
    [OPTION_REPLAY] = {"replay", "FILE", "watch a recording; nothing is saved"},
    [OPTION_FRAMES] = {"frames", "N", "quit after that many frames"},
    [OPTION_SCREENSHOT] = {"screenshot", "PNG", "save the last frame"},
    [OPTION_STATS] = {"stats", NULL, "print frame times on quitting"},
    [OPTION_SAVE] = {"save", "FILE", "write the result as a save"},
    [OPTION_TRACE] = {"trace", NULL, "first print TICK GX GY PX PY for every tick"},
    [OPTION_ENDING] = {"ending", NULL, "play the story, to its end"},
    [OPTION_OUTPUT] = {"output", "PNG", "the file to write; also -o"},
    [OPTION_FORCE] = {"force", NULL, "let output replace a save"},
    [OPTION_HELP] = {"help", NULL, "show this; also -h"},
    [OPTION_VERSION] = {"version", NULL, "show the versions of the game and its formats"},
};
/* clang-format on */

/* getopt_long returns LONG_OPTION plus the OptionId, clear of its own letters. */
enum { LONG_OPTION = 256, BARE_ARGUMENT = 1 };

bool call_refuse(const Call *call, OptionId option, Error *error, const char *format, ...) {
    char reason[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    char value[512];
    text_format(value, sizeof value, "%s", call->values[option]);
    return error_wrong_call(error, "--%s%s%s: %s", OPTIONS[option].name, *value ? " " : "", value,
                            reason);
}

size_t call_wanted_words(OptionId option, const char *words[WANTED_WORDS_MAX]) {
    bool landmark = option == OPTION_LANDMARK;
    size_t count = landmark ? LANDMARK_COUNT : BIOME_CAVE; /* that one is not found outdoors */
    for (size_t i = 0; i < count; i++) {
        words[i] = landmark ? LANDMARKS[i].key : BIOMES[i].key;
    }
    return count;
}

static bool add_wanted(Call *call, OptionId option, Error *error) {
    const char *words[WANTED_WORDS_MAX];
    size_t id = 0;
    if (!call_choice(call, option, words, call_wanted_words(option, words), &id, error)) {
        return false;
    }
    (option == OPTION_LANDMARK ? call->wanted.landmarks : call->wanted.biomes)[id] = true;
    return true;
}

static bool take_option(const CliCommand *command, OptionId option, Call *call, Error *error) {
    if (!option_in(command->allowed | OPTION(HELP) | OPTION(VERSION), option)) {
        return error_wrong_call(error, "--%s is not an option of %s; see --help",
                                OPTIONS[option].name,
                                *command->name ? command->name : "the title screen");
    }
    bool repeats = option == OPTION_LANDMARK || option == OPTION_BIOME;
    if (call_has(call, option) && OPTIONS[option].value && !repeats) {
        return error_wrong_call(error, "--%s is given twice", OPTIONS[option].name);
    }
    call->values[option] = OPTIONS[option].value ? optarg : "";
    if (OPTIONS[option].value && *optarg == '\0') {
        return call_refuse(call, option, error, "the value cannot be blank");
    }
    return !repeats || add_wanted(call, option, error);
}

static bool take_operand(const CliCommand *command, const char *text, Call *call, Error *error) {
    if (!command->operand || call->operand) {
        return error_wrong_call(error, "Unexpected argument '%s'; %s", text,
                                *command->name ? "quote text that has spaces"
                                               : "a command goes before its options");
    }
    call->operand = text;
    return true;
}

static bool take(const CliCommand *command, int found, const char *text, Call *call, Error *error) {
    switch (found) {
    case BARE_ARGUMENT:
        return take_operand(command, text, call, error);
    case 'h':
        return take_option(command, OPTION_HELP, call, error);
    case 'o':
        return take_option(command, OPTION_OUTPUT, call, error);
    case ':':
        return error_wrong_call(error, "%s needs a value", text);
    case '?':
        return error_wrong_call(error, "Unknown option '%s'; see --help", text);
    default:
        return take_option(command, (OptionId)(found - LONG_OPTION), call, error);
    }
}

static bool check_required(const CliCommand *command, const Call *call, Error *error) {
    if (command->operand && !call->operand) {
        return error_wrong_call(error, "%s needs its %s", command->name, command->operand);
    }
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (option_in(command->required, option) && !call_has(call, option)) {
            return error_wrong_call(error, "%s needs %s%s %s", command->name,
                                    option == OPTION_OUTPUT ? "-o or --" : "--",
                                    OPTIONS[option].name, OPTIONS[option].value);
        }
    }
    return true;
}

bool call_parse(const CliCommand *command, int count, char **arguments, Call *call, Error *error) {
    /* Every command's options are listed, so that --save is never read as short for --saves. */
    struct option table[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++) {
        int takes = OPTIONS[i].value ? required_argument : no_argument;
        table[i] = (struct option){OPTIONS[i].name, takes, NULL, LONG_OPTION + i};
    }
    *call = (Call){0};
    bool options_ended = false;
    while (optind < count) {
        const char *text = arguments[optind];
        int found = BARE_ARGUMENT;
        /* getopt would take the seed -1 for an option. */
        if (options_ended || text[0] != '-' || text[1] == '\0' || isdigit((unsigned char)text[1])) {
            optind++;
        } else {
            found = getopt_long(count, arguments, "+:ho:", table, NULL);
        }
        options_ended |= found == -1;
        if (found != -1 && !take(command, found, text, call, error)) {
            return false;
        }
    }
    return call_has(call, OPTION_HELP) || call_has(call, OPTION_VERSION) ||
           check_required(command, call, error);
}

bool call_integer(const Call *call, OptionId option, int64_t low, int64_t high, int64_t *value,
                  Error *error) {
    const char *at = call->values[option];
    return !at || (scan_integer(&at, low, high, value) && scan_end(at)) ||
           call_refuse(call, option, error, "expected a whole number from %" PRId64 " to %" PRId64,
                       low, high);
}

static bool read_pair(const Call *call, OptionId option, char separator, int64_t low, int64_t high,
                      int64_t *first, int64_t *second, Error *error) {
    const char *at = call->values[option];
    return !at ||
           (scan_pair(&at, separator, first, second) && scan_end(at) &&
            MIN(*first, *second) >= low && MAX(*first, *second) <= high) ||
           call_refuse(call, option, error, "expected %s, each from %" PRId64 " to %" PRId64,
                       OPTIONS[option].value, low, high);
}

bool call_point(const Call *call, OptionId option, int64_t limit, int64_t *x, int64_t *y,
                Error *error) {
    return read_pair(call, option, ',', -limit, limit, x, y, error);
}

bool call_size(const Call *call, OptionId option, int64_t limit, int64_t *width, int64_t *height,
               Error *error) {
    return read_pair(call, option, 'x', 1, limit, width, height, error);
}

bool call_choice(const Call *call, OptionId option, const char *const *words, size_t count,
                 size_t *choice, Error *error) {
    if (!call_has(call, option)) {
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        const char *at = call->values[option];
        if (scan_word(&at, words[i]) && scan_end(at)) {
            *choice = i;
            return true;
        }
    }
    call_refuse(call, option, error, "expected one of");
    for (size_t i = 0; i < count; i++) {
        error_wrong_call(error, "%s %s", error->message, words[i]);
    }
    return false;
}

static bool read_seed_number(const char *text, size_t size, uint64_t *number) {
    char copy[32];
    Seed seed = {0};
    Error ignored;
    text_format(copy, sizeof copy, "%.*s", (int)size, text);
    bool valid = size < sizeof copy && seed_read(copy, &seed, &ignored) && seed.kind == SEED_NUMBER;
    *number = seed.number;
    return valid;
}

bool call_seeds(const Call *call, SeedRange *range, Error *error) {
    const char *start = call->values[OPTION_SEEDS];
    size_t size = 1 + strcspn(start + 1, "-");
    const char *end = start[size] == '-' ? start + size + 1 : start;
    if (!read_seed_number(start, size, &range->first) ||
        !read_seed_number(end, strlen(end), &range->last)) {
        return call_refuse(call, OPTION_SEEDS, error, "expected two whole numbers, as in 1-1000");
    }
    bool first_negative = *start == '-' && range->first != 0;
    bool last_negative = strchr(end, '-') && range->last != 0;
    bool wraps = range->first > range->last;
    if (first_negative == last_negative ? wraps : last_negative || !wraps) {
        return call_refuse(call, OPTION_SEEDS, error, "the first seed must not be above the last");
    }
    return call_threads(call, &range->threads, error);
}

bool call_threads(const Call *call, int32_t *threads, Error *error) {
    int64_t asked = os_cpu_count();
    bool valid = call_integer(call, OPTION_THREADS, 1, PARALLEL_THREADS_MAX, &asked, error);
    *threads = (int32_t)MIN(asked, PARALLEL_THREADS_MAX);
    return valid;
}
