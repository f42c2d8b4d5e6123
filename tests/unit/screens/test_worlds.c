/* Beginning, saving, loading and leaving worlds from the menus. */
#include "gen/code.h"
#include "image/postcard.h"
#include "screens/common/wording.h"
#include "support/desk.h"
#include "support/system.h"
#include "support/test.h"

static void write_file(const char *path, const char *text) {
    Error error;
    assert_true(os_write_file(path, text_bytes(text), &error));
}

TEST(a_blank_seed_is_random_and_is_shown) {
    Desk *desk = desk_open(NULL);
    desk_enter_seed(desk, "  ");
    Seed first = desk->app->sim->seed;
    assert_contains(desk_toast(desk), first.typed);
    desk_reopen(desk, NULL);
    desk_enter_seed(desk, "");
    assert_int_not_equal(desk->app->sim->seed.number, first.number);
    desk_close(desk);
}

TEST(a_mistyped_code_or_an_overlong_seed_starts_nothing) {
    char overlong[SEED_CHARACTERS_MAX + 2] = "";
    memset(overlong, 'a', SEED_CHARACTERS_MAX + 1);
    const char *const texts[] = {"WS-1234", overlong};
    Desk *desk = desk_open(NULL);
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        desk_enter_seed(desk, texts[index]);
        assert_screen(desk, "seed");
        desk_tap(desk, SDL_SCANCODE_ESCAPE);
    }
    assert_int_equal(desk_save_count(desk), 0);
    desk_close(desk);
}

TEST(a_seed_with_a_save_continues_unless_started_fresh) {
    Desk *desk = desk_open("hello");
    desk_frames(desk, 20);
    desk_reopen(desk, NULL);
    desk_enter_seed(desk, "HELLO");
    assert_true(desk->app->sim->tick >= 20);
    desk_reopen(desk, NULL);
    desk_tap(desk, SDL_SCANCODE_N);
    desk_type(desk, "hello");
    desk_click_widget(desk, 2);
    assert_true(desk->app->sim->tick < 20);
    desk_reopen(desk, NULL);
    assert_int_equal(desk_save_count(desk), 2);
    desk_close(desk);
}

TEST(the_pause_screen_copies_the_seed_and_the_place) {
    Desk *desk = desk_open("Café");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_tap(desk, SDL_SCANCODE_F2);
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, "Café");
    SDL_free(copied);
    desk_tap(desk, SDL_SCANCODE_F3);
    copied = SDL_GetClipboardText();
    Seed seed;
    Error error;
    assert_true(seed_read(copied, &seed, &error));
    assert_true(seed.kind == SEED_CODE && seed.number == desk->app->sim->seed.number);
    SDL_free(copied);
    desk_close(desk);
}

TEST(closing_the_window_on_any_screen_keeps_the_world_and_its_picture) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_V, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_Z,
                                        SDL_SCANCODE_M, SDL_SCANCODE_J,      SDL_SCANCODE_I};
    Desk *desk = desk_open("214");
    for (size_t index = 0; index < COUNT_OF(KEYS); index++) {
        desk_tap(desk, KEYS[index]);
        uint64_t digest = sim_digest(desk->app->sim);
        desk_window_event(desk, SDL_WINDOWEVENT_CLOSE);
        assert_screen(desk, "closed");
        SaveList saves = desk_saves(desk);
        Save save;
        Error error;
        assert_true(save_read(saves.entries[0].path, &save, &error));
        assert_int_equal(sim_digest(save.sim), digest);
        assert_true(save.thumbnail.size > 0);
        save_free(&save);
        saves_list_free(&saves);
        desk_reopen(desk, "214");
    }
    desk_close(desk);
}

TEST(a_damaged_save_offers_its_backup) {
    Desk *desk = desk_open("214");
    char path[PATH_BYTES];
    os_path_append(path, session_path(desk->app->session), "");
    desk_reopen(desk, NULL);
    write_file(path, "not what it was");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "damaged");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "play");
    assert_int_equal(desk->app->sim->seed.number, 214);
    desk_close(desk);
}

/* A new world whose saves folder cannot be made, because a file stands in its way. */
static Desk *open_unsavable(char obstacle[PATH_BYTES]) {
    Desk *desk = desk_open(NULL);
    os_path_join(obstacle, desk->folder, "obstacle");
    write_file(obstacle, "");
    os_path_join(desk->app->shell->saves_folder, obstacle, "saves");
    desk_enter_seed(desk, "214");
    desk_window_event(desk, SDL_WINDOWEVENT_CLOSE);
    assert_screen(desk, "unsaved");
    assert_contains(desk_toast(desk), "Not saved");
    return desk;
}

TEST(quitting_unsaved_offers_another_folder) {
    char obstacle[PATH_BYTES];
    Desk *desk = open_unsavable(obstacle);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    desk_answer_prompt(desk, obstacle);
    desk_chord(desk, KMOD_LCTRL, SDL_SCANCODE_A);
    desk_answer_prompt(desk, " ~/ "); /* home is the desk's folder */
    desk_frames(desk, 2);
    assert_screen(desk, "closed");
    assert_int_equal(desk_save_count(desk), 1);
    desk_close(desk);
}

TEST(quitting_unsaved_can_be_tried_again) {
    char obstacle[PATH_BYTES];
    Desk *desk = open_unsavable(obstacle);
    desk_click_widget(desk, 1);
    assert_screen(desk, "unsaved");
    os_remove(obstacle);
    desk_click_widget(desk, 1);
    desk_frames(desk, 2);
    assert_screen(desk, "closed");
    assert_false(desk->app->failed);
    desk_close(desk);
}

TEST(a_signal_with_unsaved_work_saves_where_it_can) {
    char obstacle[PATH_BYTES];
    Desk *desk = open_unsavable(obstacle);
    desk_send(desk, (SDL_Event){.type = SDL_QUIT});
    assert_screen(desk, "closed");
    assert_true(desk->app->failed);
    assert_contains(desk->app->failure.message, "Wanderseed saves/214");
    desk_close(desk);
}

TEST(dropped_files_open_once_the_world_is_saved) {
    Desk *desk = desk_open("1");
    char first[PATH_BYTES];
    char path[PATH_BYTES];
    os_path_append(first, session_path(desk->app->session), "");
    desk_frames(desk, 5);
    int64_t tick = desk->app->sim->tick;

    char code[CODE_BYTES];
    code_of_tile(2, (TilePoint){4000, -4000}, code);
    Image picture = image_create(4, 4);
    Error error;
    os_path_join(path, desk->folder, "card.png");
    assert_true(postcard_save(&picture, code, path, &error));
    desk_drop(desk, path);
    assert_int_equal(desk->app->sim->seed.number, 2);
    assert_true(tile_distance(sim_tile(desk->app->sim), (TilePoint){4000, -4000}) < 200);

    assert_true(image_save(&picture, NULL, path, &error));
    image_free(&picture);
    desk_drop(desk, path);
    assert_contains(desk_toast(desk), "caption");
    assert_int_equal(desk->app->sim->seed.number, 2);

    os_path_join(path, desk->folder, "walk.txt");
    write_file(path, "seed 3\nwait 2\n");
    desk_drop(desk, path);
    desk_frames(desk, 5);
    assert_true(desk->app->playback && desk->app->sim->tick == 2);

    desk_drop(desk, first);
    assert_true(!desk->app->playback && desk->app->sim->seed.number == 1);
    assert_true(desk->app->sim->tick >= tick);
    assert_int_equal(desk_save_count(desk), 2);
    desk_close(desk);
}

TEST(figures_read_as_people_say_them) {
    assert_string_equal(wording_count(1, "room").text, "1 room");
    assert_string_equal(wording_count(1000020, "room").text, "1,000,020 rooms");
    assert_string_equal(wording_age(5, 0).text, "just now");
    assert_string_equal(wording_age(0, 119 * NANOSECONDS_PER_SECOND).text, "1 minute ago");
    assert_string_equal(wording_age(0, 300000 * NANOSECONDS_PER_SECOND).text, "3 days ago");
}

TEST(a_recording_that_failed_is_reported_when_another_save_is_loaded) {
    Desk *desk = desk_open("1");
    char first[PATH_BYTES];
    os_path_append(first, session_path(desk->app->session), "");
    desk_reopen(desk, "2");
    char path[PATH_BYTES];
    Pipe *ends = pipe_open(path);
    Error error;
    assert_true(session_record(desk->app->session, path, &error));
    pipe_close(ends);
    desk_frames(desk, 2);
    desk_drop(desk, first);
    assert_int_equal(desk->app->sim->seed.number, 1);
    assert_contains(desk_toast(desk), "Cannot write");
    assert_contains(desk->app->failure.message, path);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blank_seed_is_random_and_is_shown),
        cmocka_unit_test(a_mistyped_code_or_an_overlong_seed_starts_nothing),
        cmocka_unit_test(a_seed_with_a_save_continues_unless_started_fresh),
        cmocka_unit_test(the_pause_screen_copies_the_seed_and_the_place),
        cmocka_unit_test(closing_the_window_on_any_screen_keeps_the_world_and_its_picture),
        cmocka_unit_test(a_damaged_save_offers_its_backup),
        cmocka_unit_test(quitting_unsaved_offers_another_folder),
        cmocka_unit_test(quitting_unsaved_can_be_tried_again),
        cmocka_unit_test(a_signal_with_unsaved_work_saves_where_it_can),
        cmocka_unit_test(dropped_files_open_once_the_world_is_saved),
        cmocka_unit_test(figures_read_as_people_say_them),
        cmocka_unit_test(a_recording_that_failed_is_reported_when_another_save_is_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
