/* What the tests of saves share: a scratch folder for each test, worlds to save, ways to harm a
 * file. Each helper fails the test if it cannot do its job. */
#pragma once

#include "session/session.h"
#include "store/trash.h"
#include "support/test.h"

/* Defines a test whose `folder` is new and empty; list it with SAVING_TEST_ENTRY. */
#define SAVING_TEST(name)                                                                          \
    static void name##_in(const char *folder);                                                     \
    static void name(void **state) {                                                               \
        name##_in(*state);                                                                         \
    }                                                                                              \
    static void name##_in(const char *folder)
#define SAVING_TEST_ENTRY(name)                                                                    \
    cmocka_unit_test_setup_teardown(name, saving_set_up, saving_tear_down)

/* Fails with the message of `error`, which is a variable in scope. */
#define assert_succeeds(call) saving_expect((call), &error, #call, __FILE__, __LINE__)

int saving_set_up(void **state);
int saving_tear_down(void **state);
void saving_expect(bool succeeded, const Error *error, const char *call, const char *file,
                   int line);

void saving_remove_tree(const char *path);
void saving_copy_folder(const char *from, const char *to);
/* Entries of a folder with `part` in their name. */
size_t saving_count_files(const char *folder, const char *part);
Buffer saving_read(const char *path);
void saving_expect_text(const char *path, const char *text);
uint64_t saving_file_hash(const char *path);
/* Without syncing, unlike os_write_file. */
void saving_write(const char *path, Bytes contents);
void saving_copy(const char *from, const char *to);
/* Flips a bit wherever the file holds `text`. */
void saving_flip_in(const char *path, const char *text);
void saving_run_sql(const char *path, const char *sql);

Seed saving_seed(const char *text);
/* Walks, gathers and builds for that many ticks, and adds and removes pins; what it does depends
 * only on the state of the game. */
void saving_play(Session *session, int ticks);
/* Plays no part but that of the frame loop, until the state is reached after that many saves. */
void saving_poll_until(Session *session, SavingState wanted, int64_t saves);
/* Marks that many rooms as explored, east from room 1000,0. */
void saving_explore(Sim *sim, int rooms);
bool saving_checkpoint(Session *session, const char *name, Error *error);
/* Saves and destroys the game; returns its digest and, unless NULL, its path. */
uint64_t saving_close(Session *session, char *path);
/* A new world, played, with a pin called "Landfall", and closed. */
uint64_t saving_make_world(const char *folder, const char *seed, char path[PATH_BYTES]);
/* Of a save that must be sound. */
uint64_t saving_digest(const char *path);
/* How many that are listed, deleted or not, hold that state. */
size_t saving_count_listed(const char *folder, uint64_t digest);
/* Each of these must succeed. */
Session *saving_new(const char *folder, const char *seed);
Session *saving_open(const char *folder, const char *path);
SaveList saving_list(const char *folder, size_t count);
/* Saves, and then takes the game's news, which must hold `part`; or be empty, if that is NULL. */
void saving_expect_news(Session *session, const char *part);
