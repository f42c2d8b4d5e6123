/* The commands, each defined in the file of its name. */
#pragma once

#include "cli/call.h"

extern const CliCommand CLI_TITLE; /* no command at all; beside play */
extern const CliCommand CLI_PLAY;
extern const CliCommand CLI_SEED;
extern const CliCommand CLI_TILES;
extern const CliCommand CLI_LANDMARKS;
extern const CliCommand CLI_PUZZLES;
extern const CliCommand CLI_MAP;
extern const CliCommand CLI_REPLAY;
extern const CliCommand CLI_INFO;
extern const CliCommand CLI_CHECK;
extern const CliCommand CLI_SOLVE;
extern const CliCommand CLI_FIND;
