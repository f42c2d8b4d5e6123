/* Tells the three kinds of file that the game opens apart, by their names and first bytes. */
#pragma once

#include "base/error.h"

typedef enum { FILE_SAVE, FILE_POSTCARD, FILE_RECORDING } FileKind;

/* Anything named *.world is a save, so that a damaged one is reported as such. False for a file
 * that cannot be read, or that is none of these and not text. */
bool file_kind(const char *path, FileKind *kind, Error *error);
