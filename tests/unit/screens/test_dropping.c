/* Files dropped on the window in a form that the game cannot use. */
#include "support/desk.h"
#include "support/test.h"

static void assert_advice(const char *name, Bytes contents, const char *advice) {
    Desk *desk = desk_open(NULL);
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, desk->folder, name);
    assert_true(os_write_file(path, contents, &error));
    desk_drop(desk, path);
    assert_contains(desk_toast(desk), name);
    assert_contains(desk_toast(desk), advice);
    assert_screen(desk, "title");
    desk_close(desk);
}

TEST(a_postcard_in_another_format_points_to_its_caption) {
    static const uint8_t JPEG[] = "\xff\xd8\xff\xe0\0\x10JFIF";
    static const uint8_t WEBP[] = "RIFF\x24\0\0\0WEBPVP8 ";
    assert_advice("card.jpg", (Bytes){JPEG, sizeof JPEG}, "type the code in its caption");
    assert_advice("card.webp", (Bytes){WEBP, sizeof WEBP}, "type the code in its caption");
}

TEST(a_recording_in_utf16_is_to_be_saved_as_utf8) {
    static const uint8_t RECORDING[] = "\xff\xfeu\0s\0e";
    assert_advice("walk.txt", (Bytes){RECORDING, sizeof RECORDING}, "save it as UTF-8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_postcard_in_another_format_points_to_its_caption),
        cmocka_unit_test(a_recording_in_utf16_is_to_be_saved_as_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
