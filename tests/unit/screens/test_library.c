/* The library, and the choices that typing a seed or bringing a place can lead to. */
#include <unistd.h>

#include "gen/code.h"
#include "screens/library/shelf.h"
#include "sim/features/pins/pins.h"
#include "support/desk.h"
#include "support/saving.h"

/* The widgets of the library's first two pages, in order. */
enum { TABS, IMPORT, OPEN_FOLDER, CHECKPOINT, LIST, PLAY, EXPORT, RENAME, DELETE, SEARCH };

/* At the title, with worlds of seeds 1 to `count`, the last of them played last. */
static Desk *desk_with_worlds(int count) {
    Desk *desk = desk_open(NULL);
    for (int number = 1; number <= count; number++) {
        char seed[16];
        text_format(seed, sizeof seed, "%d", number);
        saving_make_world(desk->folder, seed, NULL);
    }
    desk_reopen(desk, NULL);
    return desk;
}

static void taps(Desk *desk, SDL_Scancode key, int count) {
    for (int tap = 0; tap < count; tap++) {
        desk_tap(desk, key);
    }
}

TEST(a_checkpoint_is_saved_renamed_deleted_brought_back_and_loaded) {
    Desk *desk = desk_open("214");
    desk_tap(desk, SDL_SCANCODE_Z);
    uint64_t digest = sim_digest(desk->app->sim);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    desk_answer_prompt(desk, " ");
    desk_answer_prompt(desk, "%s%n x/z"); /* the blank name was refused */
    desk_tap(desk, SDL_SCANCODE_F3);
    desk_answer_prompt(desk, "世界");
    assert_int_equal(saving_count_files(desk->folder, "s-n-x-z"), 2);
    desk_tap(desk, SDL_SCANCODE_DELETE);
    assert_int_equal(desk_save_count(desk), 1);
    desk_chord(desk, KMOD_LCTRL, SDL_SCANCODE_Z);
    assert_int_equal(desk_save_count(desk), 2);
    desk_tap(desk, SDL_SCANCODE_UP);
    desk_tap(desk, SDL_SCANCODE_DELETE);
    assert_contains(desk_toast(desk), "Leave this world");

    desk_tap(desk, SDL_SCANCODE_X);
    desk_frames(desk, 10);
    desk_tap(desk, SDL_SCANCODE_Z);
    assert_int_not_equal(sim_digest(desk->app->sim), digest);
    taps(desk, SDL_SCANCODE_DOWN, 2);
    desk->rate = 1000000; /* no tick passes after loading */
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "play");
    assert_int_equal(sim_digest(desk->app->sim), digest);
    assert_int_equal(desk_save_count(desk), 3);
    assert_contains(desk_toast(desk), "is kept");
    desk_close(desk);
}

TEST(habit_deletes_one_world_and_it_can_be_restored_later) {
    Desk *desk = desk_with_worlds(4);
    desk_tap(desk, SDL_SCANCODE_Z);
    taps(desk, SDL_SCANCODE_DELETE, 2);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "saves");
    assert_int_equal(desk_save_count(desk), 3);

    desk_tap(desk, SDL_SCANCODE_DOWN);
    desk_click_widget(desk, DELETE);
    desk_click_widget(desk, DELETE);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "saves");
    assert_int_equal(desk_save_count(desk), 2);

    desk_reopen(desk, NULL);
    desk_tap(desk, SDL_SCANCODE_Z);
    desk_tap(desk, SDL_SCANCODE_PAGEDOWN);
    desk_tap(desk, SDL_SCANCODE_DELETE);
    assert_screen(desk, "erase");
    desk_tap(desk, SDL_SCANCODE_RETURN); /* which keeps it */
    taps(desk, SDL_SCANCODE_RETURN, 2);
    assert_screen(desk, "play");
    assert_int_equal(desk->app->sim->seed.number, 4);
    assert_int_equal(saving_count_files(desk->folder, ".deleted"), 1);
    desk_close(desk);
}

TEST(a_folder_removed_behind_the_library_is_written_anew_on_quitting) {
    Desk *desk = desk_open("214");
    desk_frames(desk, 5);
    desk_tap(desk, SDL_SCANCODE_Z);
    uint64_t digest = sim_digest(desk->app->sim);
    char bin[PATH_BYTES];
    Error error;
    os_path_append(bin, desk->folder, "-bin"); /* in one step, since the game may be looking */
    assert_succeeds(os_rename(desk->folder, bin, &error));
    desk_window_event(desk, SDL_WINDOWEVENT_CLOSE);
    assert_int_equal(saving_count_listed(desk->folder, digest), 1);
    saving_remove_tree(bin);
    desk_close(desk);
}

static void assert_rows(Shelf *shelf, const char *folder, const char *search, const char *names) {
    Buffer found = {0};
    shelf->search = search;
    shelf_arrange(shelf, folder);
    buffer_print(&found, "|");
    for (const ShelfRow *row = shelf->rows; row < shelf->rows + shelf->count; row++) {
        buffer_print(&found, "%s%s|", row->kind == SHELF_WORLD ? "" : " ",
                     row->kind == SHELF_HISTORY ? "history"
                     : shelf_row_is_left(row)   ? "left"
                                                : row->entry->summary.name);
    }
    assert_string_equal((const char *)found.data, names);
    buffer_free(&found);
}

SAVING_TEST(checkpoints_and_history_lie_beneath_their_world_and_are_searched) {
    char checkpoint[PATH_BYTES];
    Shelf shelf = {0};
    Error error;
    Session *session = saving_new(folder, "Héron");
    saving_play(session, 10);
    assert_succeeds(session_checkpoint(session, "The ford", checkpoint, &error));
    saving_play(session, 500);
    uint64_t valuable = saving_close(session, shelf.unfolded);
    for (int ticks = 1; ticks <= 2; ticks++) {
        session = saving_open(folder, checkpoint);
        saving_play(session, ticks);
        saving_close(session, NULL);
    }
    saving_make_world(folder, "Otter", NULL);

    assert_succeeds(shelf_read(&shelf, folder, &error));
    assert_rows(&shelf, folder, NULL, "|Otter|Héron| left| left| The ford| history|");
    assert_int_equal(shelf.rows[2].entry->summary.digest, valuable);
    *shelf.unfolded = '\0';
    assert_rows(&shelf, folder, "", "|Otter|Héron|");
    assert_rows(&shelf, folder, "FORD", "|Héron| The ford|");
    assert_rows(&shelf, folder, "ott", "|Otter|");
    assert_rows(&shelf, folder, "heron", "|Héron|");
    assert_rows(&shelf, folder, "badger", "|");
    shelf_free(&shelf);
}

TEST(a_search_finds_a_world_and_enter_plays_it) {
    Desk *desk = desk_with_worlds(3);
    desk_tap(desk, SDL_SCANCODE_Z);
    desk_click_widget(desk, SEARCH);
    desk_type(desk, "2");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_int_equal(desk->app->sim->seed.number, 2);
    desk_close(desk);
}

TEST(a_seed_with_several_worlds_asks_which) {
    Desk *desk = desk_with_worlds(1);
    saving_close(saving_new(desk->folder, "1"), NULL);
    desk_enter_seed(desk, "1");
    assert_screen(desk, "choice");
    desk_tap(desk, SDL_SCANCODE_DOWN);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_string_equal(session_name(desk->app->session), "1");
    desk_reopen(desk, "1");
    assert_contains(desk_toast(desk), "This is “1”. The library has 1 other world");
    desk_close(desk);
}

TEST(a_place_in_a_land_being_played_can_be_pinned_there) {
    char code[CODE_BYTES];
    TilePoint tile = {900, -70};
    code_of_tile(1, tile, code);
    Desk *desk = desk_with_worlds(1);
    desk_enter_seed(desk, code);
    assert_screen(desk, "choice");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    const Sim *sim = desk->app->sim;
    assert_true(ledger_get(sim->ledger, ROW_PIN, (Place){OUTDOORS, tile}, NULL));
    assert_true(pins_of(sim)->pointing && tile_equal(pins_of(sim)->pointer, tile) &&
                !sim->seed.elsewhere);
    assert_int_equal(desk_save_count(desk), 1);
    desk_close(desk);
}

TEST(a_seed_finds_a_backup_alone_and_mentions_what_it_cannot_read) {
    char path[PATH_BYTES];
    Desk *desk = desk_open(NULL);
    saving_make_world(desk->folder, "214", path);
    assert_true(os_remove(path));
    desk_enter_seed(desk, "214");
    assert_true(desk->app->sim->tick >= 200);
    assert_contains(desk_toast(desk), "restored from its backup");

    saving_make_world(desk->folder, "215", path);
    assert_int_equal(truncate(path, SAVE_BYTES_MAX + 1), 0);
    desk_reopen(desk, "215");
    assert_contains(desk_toast(desk), "128 MiB");
    desk_close(desk);
}

TEST(a_world_is_exported_and_imported_by_a_friend) {
    Desk *desk = desk_open("日本の森");
    desk_tap(desk, SDL_SCANCODE_Z);
    uint64_t digest = sim_digest(desk->app->sim);
    desk_tap(desk, SDL_SCANCODE_F4);
    assert_screen(desk, "exported");
    desk_click_widget(desk, 1);
    char *path = SDL_GetClipboardText();
    assert_string_equal(os_path_name(path), "日本の森 (Wanderseed).world");
    Buffer gift = saving_read(path);
    desk_close(desk);

    char download[PATH_BYTES];
    Error error;
    desk = desk_open(NULL);
    os_path_join(download, desk->folder, "Downloads");
    assert_succeeds(os_make_folder(download, &error));
    os_path_join(download, download, os_path_name(path));
    saving_write(download, buffer_bytes(&gift));
    desk->rate = 1000000;
    desk_tap(desk, SDL_SCANCODE_Z);
    desk_click_widget(desk, IMPORT);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_int_equal(sim_digest(desk->app->sim), digest);
    assert_contains(desk_toast(desk), "Imported as “日本の森”");
    SDL_free(path);
    buffer_free(&gift);
    desk_close(desk);
}

TEST(a_picture_is_found_again) {
    Desk *desk = desk_open("214");
    desk_tap(desk, SDL_SCANCODE_P);
    assert_contains(desk_toast(desk), "Pictures");
    desk_tap(desk, SDL_SCANCODE_Z);
    desk_tap(desk, SDL_SCANCODE_PAGEUP);
    desk_frames(desk, 10);
    desk_click_widget(desk, -1);
    assert_contains(desk_toast(desk), "postcards/postcard-1.png");
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_is_saved_renamed_deleted_brought_back_and_loaded),
        cmocka_unit_test(habit_deletes_one_world_and_it_can_be_restored_later),
        cmocka_unit_test(a_folder_removed_behind_the_library_is_written_anew_on_quitting),
        SAVING_TEST_ENTRY(checkpoints_and_history_lie_beneath_their_world_and_are_searched),
        cmocka_unit_test(a_search_finds_a_world_and_enter_plays_it),
        cmocka_unit_test(a_seed_with_several_worlds_asks_which),
        cmocka_unit_test(a_place_in_a_land_being_played_can_be_pinned_there),
        cmocka_unit_test(a_seed_finds_a_backup_alone_and_mentions_what_it_cannot_read),
        cmocka_unit_test(a_world_is_exported_and_imported_by_a_friend),
        cmocka_unit_test(a_picture_is_found_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
