#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "replay/line.h"
#include "store/summary.h"

/* In the order of --help. */
static const CliCommand *const COMMANDS[] = {
    &CLI_PLAY,   &CLI_SEED, &CLI_TILES, &CLI_LANDMARKS, &CLI_PUZZLES, &CLI_MAP,
    &CLI_REPLAY, &CLI_INFO, &CLI_CHECK, &CLI_SOLVE,     &CLI_FIND,
};

static void print_wanted_words(OptionId option) {
    const char *words[WANTED_WORDS_MAX];
    size_t count = call_wanted_words(option, words);
    for (size_t i = 0; i < count; i++) {
        printf("%*s%s", i % 7 == 0 ? 23 : 1, "", words[i]);
        if (i % 7 == 6 || i == count - 1) {
            printf("\n");
        }
    }
}

static void print_help(const CliCommand *command) {
    printf("Usage: wanderseed %s%s%s\n\n%s.\n", command->name, *command->name ? " " : "",
           command->usage, command->summary);
    if (command->details) {
        printf("%s\n", command->details);
    }
    if (command == &CLI_TITLE) {
        printf("\nCommands, each with its own --help:\n");
        for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
            printf("  %-11s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
        }
    }
    if (option_in(command->allowed, OPTION_SEED)) {
        printf("\nWORLD is --seed, --load or --daily, and perhaps --room.\n");
    }
    printf("\nOptions:\n");
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionInfo *option = &OPTIONS[id];
        if (option_in(command->allowed | OPTION(HELP) | OPTION(VERSION), id)) {
            printf("  --%s %-*s%s\n", option->name, 16 - (int)strlen(option->name),
                   option->value ? option->value : "", option->help);
        }
        if (option_in(command->allowed & (OPTION(LANDMARK) | OPTION(BIOME)), id)) {
            print_wanted_words(id);
        }
    }
}

static const CliCommand *find_command(const char *name, Error *error) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i]->name) == 0) {
            return COMMANDS[i];
        }
    }
    error_wrong_call(error, "Unknown command '%s'; see --help", name);
    return NULL;
}

bool cli_run(int count, char **arguments, Error *error) {
    bool named = count > 1 && arguments[1][0] != '-';
    const CliCommand *command = named ? find_command(arguments[1], error) : &CLI_TITLE;
    Call call;
    if (!command || !call_parse(command, count - named, arguments + named, &call, error)) {
        return false;
    }
    if (call_has(&call, OPTION_HELP)) {
        print_help(command);
    } else if (call_has(&call, OPTION_VERSION)) {
        printf("wanderseed %s (generator %d, save format %d, recording format %d)\n",
               WANDERSEED_VERSION, GENERATOR_VERSION, SAVE_FORMAT, RECORDING_FORMAT);
    } else if (!command->run(&call, error)) {
        return false;
    }
    return output_flush(error);
}
