/* The settings file, and the bindings in it. */
#include "base/random.h"
#include "platform/settings_file.h"
#include "support/desk.h"
#include "support/test.h"

static char folder[PATH_BYTES];
static char path[PATH_BYTES];

static int set_up(__attribute__((unused)) void **state) {
    desk_start_video();
    Error error;
    assert_true(os_make_temporary_folder(folder, &error));
    os_path_join(path, folder, "settings.txt");
    return 0;
}

static int tear_down(__attribute__((unused)) void **state) {
    SDL_Quit();
    return os_remove(path) && os_remove(folder) ? 0 : 1;
}

static void write_file(Bytes text) {
    Error error;
    assert_true(os_write_file(path, text, &error));
}

/* `complaint` is the whole message, or empty. */
static Settings load(const char *complaint) {
    Settings settings;
    Error error = {0};
    bool understood = settings_load(folder, &settings, &error);
    assert_string_equal(error.message, complaint);
    assert_int_equal(understood, !*complaint);
    return settings;
}

static Settings read_from(const char *text, const char *complaint) {
    write_file(text_bytes(text));
    return load(complaint);
}

/* The caller frees it. */
static Buffer contents_of(const char *file) {
    Buffer text = {0};
    Error error;
    assert_true(os_read_file(file, SIZE_MAX, &text, &error));
    return text;
}

static void assert_no_key_is_shared(const Bindings *bindings) {
    int uses[SDL_NUM_SCANCODES] = {0};
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        for (int column = 0; column < KEYS_PER_ACTION; column++) {
            SDL_Scancode key = bindings->keys[action][column];
            assert_true(key == SDL_SCANCODE_UNKNOWN || ++uses[key] == 1);
        }
    }
}

TEST(a_taken_key_or_button_is_exchanged) {
    Bindings bindings = settings_default().bindings;
    assert_int_equal(bindings_set_key(&bindings, ACTION_MAP, 0, SDL_SCANCODE_J), ACTION_JOURNAL);
    assert_int_equal(bindings.keys[ACTION_MAP][0], SDL_SCANCODE_J);
    assert_int_equal(bindings.keys[ACTION_JOURNAL][0], SDL_SCANCODE_M);
    assert_int_equal(bindings_set_key(&bindings, ACTION_MAP, 0, SDL_SCANCODE_K), ACTION_MAP);
    assert_int_equal(bindings_set_button(&bindings, ACTION_USE, PAD_RIGHT_TRIGGER), ACTION_RUN);
    assert_int_equal(bindings.buttons[ACTION_RUN], SDL_CONTROLLER_BUTTON_A);
}

TEST(shortcuts_work_in_any_script) {
    assert_int_equal(bindings_shortcut_letter((SDL_Keysym){SDL_SCANCODE_V, 0x43c, 0, 0}), 'v');
    assert_int_equal(bindings_shortcut_letter((SDL_Keysym){SDL_SCANCODE_Q, 'a', 0, 0}), 'a');
    assert_int_equal(bindings_shortcut_letter((SDL_Keysym){SDL_SCANCODE_M, ',', 0, 0}), 0);
}

TEST(any_settings_come_back_as_they_were_saved) {
    Random random = random_seeded(2, 2);
    for (int round = 0; round < 40; round++) {
        Settings settings = settings_default();
        settings.music_volume = random_between(&random, 0, VOLUME_STEPS);
        settings.scale = random_between(&random, 0, SCALE_MAX);
        settings.slide = random_below(&random, 2);
        settings.high_contrast = random_below(&random, 2);
        for (int change = 0; change < round; change++) {
            Action action = (Action)random_below(&random, ACTION_BINDABLE_COUNT);
            SDL_Scancode key = (SDL_Scancode)random_between(&random, SDL_SCANCODE_A, 100);
            key = key == SDL_SCANCODE_ESCAPE ? SDL_SCANCODE_UNKNOWN : key;
            bindings_set_key(&settings.bindings, action, change % KEYS_PER_ACTION, key);
            bindings_set_button(&settings.bindings, action,
                                random_between(&random, PAD_NONE, PAD_BUTTON_COUNT - 1));
        }
        assert_no_key_is_shared(&settings.bindings);
        Error error;
        assert_true(settings_save(&settings, folder, &error));
        Settings loaded = load("");
        assert_memory_equal(loaded.bindings.keys, settings.bindings.keys,
                            sizeof loaded.bindings.keys);
        assert_true(settings_equal(&loaded, &settings));
    }
}

TEST(a_file_written_by_hand_is_read) {
    Settings settings = read_from("\xef\xbb\xbfMusic_Volume=3\r\n\r\n\tslide = OFF \r\n"
                                  "scale = 99\nfull_screen = maybe\nmap_key = tab\n"
                                  "use_key = Escape\nuse_button = lt",
                                  "settings.txt, line 4, was not read: scale takes a whole number "
                                  "from 0 to 8. Also not read: line 5, line 7");
    assert_int_equal(settings.music_volume, 3);
    assert_false(settings.slide);
    assert_int_equal(settings.scale, 0);
    assert_false(settings.window.full_screen);
    assert_int_equal(settings.bindings.keys[ACTION_MAP][0], SDL_SCANCODE_TAB);
    assert_int_equal(settings.bindings.keys[ACTION_USE][0], SDL_SCANCODE_E);
    assert_int_equal(settings.bindings.buttons[ACTION_USE], PAD_LEFT_TRIGGER);
}

TEST(junk_gives_the_defaults) {
    Settings defaults = settings_default();
    Random random = random_seeded(3, 3);
    static uint8_t junk[100000];
    for (size_t size = 0; size < sizeof junk; size = size * 3 + 1) {
        for (size_t index = 0; index < size; index++) {
            junk[index] = (uint8_t)(1 + random_below(&random, 255));
        }
        write_file((Bytes){junk, size});
        Settings settings;
        Error error;
        assert_int_equal(settings_load(folder, &settings, &error), size == 0);
        assert_true(settings_equal(&settings, &defaults));
    }
    Settings changed = defaults;
    changed.tips = false;
    assert_false(settings_equal(&changed, &defaults));
}

TEST(comments_and_quotes_are_read) {
    Settings settings = read_from("# mine\nmusic_volume = 3 # quiet\nscale = \"2\"\n"
                                  "slide\u00a0=\u00a0\u2018False\u2019# why not\ntips = no\n"
                                  "run_key = \"Left Ctrl\" # a = b\nmap_key = #\nuse_key = '\n",
                                  "");
    assert_int_equal(settings.music_volume, 3);
    assert_int_equal(settings.scale, 2);
    assert_false(settings.slide);
    assert_false(settings.tips);
    assert_int_equal(settings.bindings.keys[ACTION_RUN][0], SDL_SCANCODE_LCTRL);
    assert_int_equal(settings.bindings.keys[ACTION_MAP][0], SDL_SCANCODE_NONUSHASH);
    assert_int_equal(settings.bindings.keys[ACTION_USE][0], SDL_SCANCODE_APOSTROPHE);
}

TEST(what_is_not_understood_is_named) {
    static const char *const CASES[][2] = {
        {"volume = 3", "no option is named 'volume'"},
        {"scale: 2", "the form is name = value"},
        {"scale = 2 ; big", "scale takes a whole number from 0 to 8"},
        {"scale = \"2", "scale takes a whole number from 0 to 8"},
        {"slide =", "slide takes on or off"},
        {"map_key = scancode 9x",
         "map_key takes the name of any key but Escape, of a mouse button, or none"},
        {"map_button = Z", "map_button takes a button, such as A or LB, or none"},
    };
    Settings defaults = settings_default();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error wanted;
        error_set(&wanted, "settings.txt, line 1, was not read: %s", CASES[i][1]);
        Settings settings = read_from(CASES[i][0], wanted.message);
        assert_true(settings_equal(&settings, &defaults));
    }
}

TEST(saving_keeps_what_the_player_wrote) {
    Settings settings =
        read_from("# mine\r\n\r\nslide = 'off'# jumpy\r\nzoom = 2\r\nscale = 2  # big",
                  "settings.txt, line 4, was not read: no option is named 'zoom'");
    settings.scale = 3;
    Error error;
    assert_true(settings_save(&settings, folder, &error));
    Buffer first = contents_of(path);
    assert_contains((char *)first.data, "# mine\n\nslide = off # jumpy\n# Not read: zoom = 2\n"
                                        "scale = 3  # big\nmaster_volume = 10\n");
    Settings loaded = load("");
    assert_true(settings_equal(&loaded, &settings));
    assert_true(settings_save(&loaded, folder, &error));
    Buffer second = contents_of(path);
    assert_string_equal(second.data, first.data);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(keys_named_like_comments_and_quotes_come_back) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_NONUSHASH,  SDL_SCANCODE_KP_HASH,
                                        SDL_SCANCODE_APOSTROPHE, SDL_SCANCODE_BACKSLASH,
                                        SDL_SCANCODE_EQUALS,     SDL_SCANCODE_RETURN2};
    static const char *const LINES[] = {"map_key = M", "map_key = M # for 'map'"};
    for (size_t line = 0; line < COUNT_OF(LINES); line++) {
        for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
            Settings settings = read_from(LINES[line], "");
            Error error;
            bindings_set_key(&settings.bindings, ACTION_MAP, 0, KEYS[i]);
            assert_true(settings_save(&settings, folder, &error));
            assert_int_equal(load("").bindings.keys[ACTION_MAP][0], KEYS[i]);
        }
    }
}

TEST(a_file_in_utf16_is_named_and_never_overwritten) {
    static const uint8_t WIDE[] = "\xff\xfet\0i\0p\0s\0=\0n\0o";
    static const char *const KEPT[] = {"settings-unread-1.txt", "settings-unread-2.txt"};
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        write_file((Bytes){WIDE, sizeof WIDE});
        Settings settings = load("settings.txt was not read: save it as UTF-8");
        Error error;
        settings.scale = 2;
        assert_true(settings_save(&settings, folder, &error));
        assert_int_equal(load("").scale, 2);
    }
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        char aside[PATH_BYTES];
        os_path_join(aside, folder, KEPT[i]);
        Buffer kept = contents_of(aside);
        assert_int_equal(kept.size, sizeof WIDE);
        assert_memory_equal(kept.data, WIDE, sizeof WIDE);
        buffer_free(&kept);
        assert_true(os_remove(aside));
    }
}

TEST(the_window_tells_of_a_line_at_launch) {
    Desk *desk = desk_open(NULL);
    char file[PATH_BYTES];
    Error error;
    os_path_join(file, desk->folder, "settings.txt");
    assert_true(os_write_file(file, text_bytes("tips = off\nscale = big\n"), &error));
    desk_reopen(desk, "214");
    assert_contains(desk_toast(desk), "settings.txt, line 2");
    assert_false(desk->app->settings.tips);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_taken_key_or_button_is_exchanged),
        cmocka_unit_test(shortcuts_work_in_any_script),
        cmocka_unit_test(any_settings_come_back_as_they_were_saved),
        cmocka_unit_test(a_file_written_by_hand_is_read),
        cmocka_unit_test(junk_gives_the_defaults),
        cmocka_unit_test(comments_and_quotes_are_read),
        cmocka_unit_test(what_is_not_understood_is_named),
        cmocka_unit_test(saving_keeps_what_the_player_wrote),
        cmocka_unit_test(keys_named_like_comments_and_quotes_come_back),
        cmocka_unit_test(a_file_in_utf16_is_named_and_never_overwritten),
        cmocka_unit_test(the_window_tells_of_a_line_at_launch),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
