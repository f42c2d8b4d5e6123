/* The command line: finds the command, reads its options and runs it. Results go to standard
 * output; a failure is left in the error, for main to print. */
#pragma once

#include "base/error.h"

bool cli_run(int count, char **arguments, Error *error);
