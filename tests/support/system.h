/* What tests need of the operating system beyond base/os.h. Unit tests run on Windows too, so they
 * use these and support/saving.h, never POSIX. One that is about a single system goes in a file
 * whose name ends in posix.c or windows.c. */
#pragma once

#include "base/os.h"

/* A pipe that can be opened for writing as `path`. Once it is closed, writing to it fails. */
typedef struct Pipe Pipe;

Pipe *pipe_open(char path[PATH_BYTES]);
void pipe_close(Pipe *ends);

/* This very program, started again with two arguments. */
typedef struct Child Child;

Child *child_start(const char *first, const char *second);
/* Waits for that many bytes of its standard output; false at its end. */
bool child_read(Child *child, void *bytes, size_t size);
/* With no warning. Fails the test if it had already ended. What it wrote can still be read. */
void child_kill(Child *child);
void child_free(Child *child);
