/* Between the pretended disk and clock, and the file that takes over each system's calls for them.
 * That file asks before it does what was asked of it. Paths are as os_path_resolve gives them, and
 * those outside the watched folder are ignored. */
#pragma once

#include "base/os.h"

/* The errno of what fails. */
int disk_cause(void);

/* Each of these counts an operation, and says whether it is to fail. */
bool disk_fails(const char *path);
/* Leaves in *size how much to write. */
bool disk_fails_write(const char *path, size_t *size);
/* `victim` is the name whose file, if it has one, will lose it. */
bool disk_fails_naming(const char *path, const char *victim);
bool disk_fails_sync(const char *path);

/* What the system promises will now outlast a power cut: a file's contents, its own name, or all
 * the names in a folder. */
void disk_keep_contents(const char *path);
void disk_keep_name(const char *path);
void disk_keep_names(const char *folder);

/* Seconds to add to the wall clock. */
int64_t clock_offset(void);

/* From the system's file: what tells a file from all others that have a name. */
uint64_t system_file_number(const char *path);
