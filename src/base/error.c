#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(__printf__, 3, 0))) static void fill(Error *error, bool wrong_call,
                                                           const char *format, va_list arguments) {
    Error filled = {.wrong_call = wrong_call};
    vsnprintf(filled.message, sizeof filled.message, format, arguments);
    /* A quoted file name or option may hold anything; the message stays one line. */
    for (char *at = filled.message; *at; at++) {
        if ((unsigned char)*at < ' ') {
            *at = '?';
        }
    }
    *error = filled;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, false, format, arguments);
    va_end(arguments);
    return false;
}

bool error_wrong_call(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, true, format, arguments);
    va_end(arguments);
    return false;
}
