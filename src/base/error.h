/* How a call fails: it returns false (or NULL) and fills the caller's Error with one line for the
 * player, which names the cause. Only main exits. */
#pragma once

#include <stdbool.h>

/* The build for Windows redefines __printf__, which there means Microsoft's dialect. */
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(__printf__, format_index, (format_index) + 1)))

typedef struct {
    char message[1024];
    bool wrong_call; /* the fault is in what was asked: exit status 2, not 1 */
} Error;

/* Each returns false, so that a failure is one statement: `return error_set(...)`. The arguments
 * may include the error's own message, to put context before it. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_wrong_call(Error *error, const char *format, ...) PRINTF_LIKE(2);
