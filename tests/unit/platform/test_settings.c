/* The settings file, and the bindings in it. */
#include "base/random.h"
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

static Settings read_from(Bytes text) {
    Error error;
    assert_true(os_write_file(path, text, &error));
    return settings_load(folder);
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
        Settings loaded = settings_load(folder);
        assert_memory_equal(loaded.bindings.keys, settings.bindings.keys,
                            sizeof loaded.bindings.keys);
        assert_true(settings_equal(&loaded, &settings));
    }
}

TEST(a_file_written_by_hand_is_read) {
    Settings settings = read_from(text_bytes("\xef\xbb\xbfMusic_Volume=3\r\n\r\n\tslide = OFF \r\n"
                                             "scale = 99\nfull_screen = maybe\nmap_key = tab\n"
                                             "use_key = Escape\nuse_button = lt"));
    assert_int_equal(settings.music_volume, 3);
    assert_false(settings.slide);
    assert_int_equal(settings.scale, 0);
    assert_false(settings.full_screen);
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
        Settings settings = read_from((Bytes){junk, size});
        assert_true(settings_equal(&settings, &defaults));
    }
    Settings changed = defaults;
    changed.tips = false;
    assert_false(settings_equal(&changed, &defaults));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_taken_key_or_button_is_exchanged),
        cmocka_unit_test(shortcuts_work_in_any_script),
        cmocka_unit_test(any_settings_come_back_as_they_were_saved),
        cmocka_unit_test(a_file_written_by_hand_is_read),
        cmocka_unit_test(junk_gives_the_defaults),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
