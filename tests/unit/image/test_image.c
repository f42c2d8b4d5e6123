#include "support/test.h"

#include <png.h>
#include <string.h>

#include "base/os.h"
#include "base/random.h"
#include "gen/code.h"
#include "image/png_stream.h"
#include "image/postcard.h"

static const TilePoint PLACE = {-4000, 77};

static Image speckled(int32_t width, int32_t height) {
    Image image = image_create(width, height);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            image_put(&image, x, y, (uint32_t)hash_point(0, x, y));
        }
    }
    return image;
}

static Buffer encoded(int32_t side, const ImageNote *note) {
    Image image = speckled(side, side);
    Buffer png = {0};
    Error error;
    assert_true(image_encode(&image, note, &png, &error));
    image_free(&image);
    return png;
}

/* As an editor might save it: grey, with its text after the pixels. */
static Buffer edited(int compression, const char *text) {
    Buffer png = {0};
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    png_set_write_fn(writer, &png, png_stream_write, png_stream_flush);
    png_set_IHDR(writer, info, 1, 1, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, 0, 0);
    png_write_info(writer, info);
    png_write_row(writer, (png_const_bytep) "\x80");
    png_text chunks[] = {{compression, (png_charp) "Software", .text = (png_charp) "an editor"},
                         {compression, (png_charp)POSTCARD_KEY, .text = (png_charp)text}};
    png_set_text(writer, info, chunks, COUNT_OF(chunks));
    png_write_end(writer, info);
    png_destroy_write_struct(&writer, &info);
    return png;
}

/* Both take the buffer. */
static void assert_opens_place(Buffer png) {
    Seed seed;
    Error error;
    assert_true(postcard_decode(buffer_bytes(&png), &seed, &error));
    assert_true(seed_equal(&seed, &(Seed){.number = 214, .elsewhere = true, .tile = PLACE}));
    buffer_free(&png);
}

static void assert_no_place(Buffer png, const char *reason) {
    Seed seed;
    Error error;
    assert_false(postcard_decode(buffer_bytes(&png), &seed, &error));
    assert_contains(error.message, reason);
    buffer_free(&png);
}

TEST(pixels_round_trip) {
    Image image = speckled(37, 11);
    Image copy;
    Buffer png = {0};
    Error error;
    assert_true(image_encode(&image, NULL, &png, &error));
    assert_false(image_decode(buffer_bytes(&png), 36, &copy, &error));
    assert_contains(error.message, "36 pixels");
    assert_false(image_decode((Bytes){png.data, png.size / 2}, 37, &copy, &error));
    assert_true(image_decode(buffer_bytes(&png), 37, &copy, &error));
    assert_int_equal(copy.width, 37);
    assert_int_equal(copy.height, 11);
    assert_memory_equal(copy.pixels, image.pixels, 37 * 11 * IMAGE_CHANNELS);
    assert_false(image_encode(&(Image){0}, NULL, &png, &error));
    image_free(&image);
    image_free(&copy);
    buffer_free(&png);
}

TEST(a_postcard_file_opens_its_place) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    char code[CODE_BYTES];
    Error error;
    Seed seed;
    assert_true(os_make_temporary_folder(folder, &error));
    os_path_join(path, folder, "card.png");
    code_of_tile(214, PLACE, code);
    Image image = speckled(200, 100);
    assert_true(postcard_save(&image, code, path, &error));
    assert_true(postcard_load(path, &seed, &error));
    assert_string_equal(seed.typed, code);
    assert_true(os_remove(path) && os_remove(folder));
    assert_false(postcard_load(path, &seed, &error));
    assert_contains(error.message, "card.png");
    image_free(&image);
}

TEST(an_edited_postcard_still_opens) {
    char code[CODE_BYTES];
    code_of_tile(214, PLACE, code);
    assert_opens_place(edited(PNG_TEXT_COMPRESSION_NONE, code));
    assert_opens_place(edited(PNG_TEXT_COMPRESSION_zTXt, code));
    assert_opens_place(edited(PNG_ITXT_COMPRESSION_zTXt, code));
}

TEST(without_a_code_the_message_points_to_the_caption) {
    assert_no_place(encoded(8, NULL), "caption");
    assert_no_place(encoded(8, &(ImageNote){"Title", "214"}), "caption");
    assert_no_place(encoded(8, &(ImageNote){POSTCARD_KEY, "214"}), "caption");
    assert_no_place(encoded(8, &(ImageNote){POSTCARD_KEY, "WS-1234"}), "mistyped");
    assert_no_place((Buffer){0}, "cut short");
}

TEST(a_chunk_that_swells_is_not_unpacked) {
    Buffer spaces = {0};
    buffer_print(&spaces, "%*s", 2 << 20, "");
    assert_no_place(edited(PNG_TEXT_COMPRESSION_zTXt, (char *)spaces.data), "caption");
    buffer_free(&spaces);
}

TEST(damage_never_opens_another_place) {
    char code[CODE_BYTES];
    code_of_tile(214, PLACE, code);
    Buffer png = encoded(4, &(ImageNote){POSTCARD_KEY, code});
    size_t refused = 0;
    for (size_t bit = 0; bit < png.size * 8; bit++) {
        Seed seed;
        Error error;
        png.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        if (postcard_decode(buffer_bytes(&png), &seed, &error)) {
            assert_string_equal(seed.typed, code);
        } else {
            refused++;
        }
        png.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_true(refused >= strlen(code) * 8);
    assert_opens_place(png);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_round_trip),
        cmocka_unit_test(a_postcard_file_opens_its_place),
        cmocka_unit_test(an_edited_postcard_still_opens),
        cmocka_unit_test(without_a_code_the_message_points_to_the_caption),
        cmocka_unit_test(a_chunk_that_swells_is_not_unpacked),
        cmocka_unit_test(damage_never_opens_another_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
