#include "support/test.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/coords.h"
#include "content/animals.h"
#include "content/landmarks.h"

#define ART_FOLDER TESTS_FOLDER "/../assets/art/"

enum { PALETTE_SIZE = 48, OPAQUE = 0xff, SHADOW = 0x481c2a5c /* water 0 at alpha 72 */ };

typedef struct {
    SDL_Surface *sheets[SHEET_COUNT]; /* ARGB */
    uint32_t palette[PALETTE_SIZE];   /* ARGB */
} Art;

static void load_palette(Art *art) {
    FILE *file = fopen(ART_FOLDER "palette.gpl", "r");
    assert_non_null(file);
    size_t count = 0;
    char line[128];
    while (fgets(line, sizeof line, file)) {
        char *rest = line;
        uint32_t colour = OPAQUE;
        for (int channel = 0; channel < 3; channel++) {
            colour = colour << 8 | (uint32_t)strtoul(rest, &rest, 10);
        }
        if (rest != line) {
            assert_true(count < PALETTE_SIZE);
            art->palette[count++] = colour;
        }
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(count, PALETTE_SIZE);
}

static int load_art(void **state) {
    static Art art;
    *state = &art;
    load_palette(&art);
    for (SheetId sheet = 0; sheet < SHEET_COUNT; sheet++) {
        char path[sizeof ART_FOLDER + 32];
        SDL_snprintf(path, sizeof path, ART_FOLDER "%s", SHEET_FILES[sheet]);
        SDL_Surface *loaded = IMG_Load(path);
        assert_non_null(loaded);
        art.sheets[sheet] = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(loaded);
        assert_non_null(art.sheets[sheet]);
    }
    return 0;
}

static int free_art(void **state) {
    Art *art = *state;
    for (SheetId sheet = 0; sheet < SHEET_COUNT; sheet++) {
        SDL_FreeSurface(art->sheets[sheet]);
    }
    return 0;
}

static uint32_t pixel_at(const SDL_Surface *sheet, int x, int y) {
    assert_in_range(x, 0, sheet->w - 1);
    assert_in_range(y, 0, sheet->h - 1);
    const uint32_t *pixels = sheet->pixels;
    return pixels[y * (sheet->pitch / 4) + x];
}

static bool is_allowed(const Art *art, uint32_t pixel) {
    bool allowed = pixel >> 24 == 0 || pixel == SHADOW;
    for (size_t i = 0; i < PALETTE_SIZE && !allowed; i++) {
        allowed = pixel == art->palette[i];
    }
    return allowed;
}

/* Around the cell's opaque pixels, within the cell; empty if it has none. */
static SDL_Rect drawn_bounds(const Art *art, const SpriteInfo *info, int cell) {
    SDL_Rect bounds = {0};
    for (int y = 0; y < info->height; y++) {
        for (int x = 0; x < info->width; x++) {
            int sheet_x = info->x + cell * info->width + x;
            if (pixel_at(art->sheets[info->sheet], sheet_x, info->y + y) >> 24 == OPAQUE) {
                SDL_UnionRect(&bounds, &(SDL_Rect){x, y, 1, 1}, &bounds);
            }
        }
    }
    return bounds;
}

static SDL_Rect strip_of(SpriteId sprite) {
    const SpriteInfo *info = &SPRITES[sprite];
    return (SDL_Rect){info->x, info->y, info->width * info->count, info->height};
}

TEST(every_cell_lies_in_its_sheet_and_holds_a_picture) {
    for (SpriteId sprite = SPRITE_NONE + 1; sprite < SPRITE_COUNT; sprite++) {
        assert_true(SPRITES[sprite].count > 0);
        for (int cell = 0; cell < SPRITES[sprite].count; cell++) {
            if (drawn_bounds(*state, &SPRITES[sprite], cell).w == 0) {
                fail_msg("cell %d of sprite %u is empty", cell, sprite);
            }
        }
    }
}

TEST(sheets_use_only_the_palette) {
    const Art *art = *state;
    for (SheetId sheet = 0; sheet < SHEET_COUNT; sheet++) {
        const SDL_Surface *surface = art->sheets[sheet];
        for (int y = 0; y < surface->h; y++) {
            for (int x = 0; x < surface->w; x++) {
                uint32_t pixel = pixel_at(surface, x, y);
                if (!is_allowed(art, pixel)) {
                    fail_msg("%s has %08x at %d,%d", SHEET_FILES[sheet], pixel, x, y);
                }
            }
        }
    }
}

TEST(sprites_start_on_the_grid_and_never_overlap) {
    for (SpriteId sprite = SPRITE_NONE + 1; sprite < SPRITE_COUNT; sprite++) {
        SDL_Rect strip = strip_of(sprite);
        assert_int_equal(strip.x % TILE_PIXELS, 0);
        assert_int_equal(strip.y % TILE_PIXELS, 0);
        for (SpriteId other = sprite + 1; other < SPRITE_COUNT; other++) {
            SDL_Rect other_strip = strip_of(other);
            if (SPRITES[sprite].sheet == SPRITES[other].sheet &&
                SDL_HasIntersection(&strip, &other_strip)) {
                fail_msg("sprites %u and %u overlap", sprite, other);
            }
        }
    }
}

TEST(large_objects_look_as_large_as_they_block) {
    for (ObjectId object = 0; object < OBJECT_COUNT; object++) {
        const ObjectInfo *info = &OBJECTS[object];
        if (info->width > 1) {
            SDL_Rect bounds = drawn_bounds(*state, &SPRITES[info->sprite], 0);
            if (bounds.w < info->width * TILE_PIXELS - TILE_PIXELS / 2 ||
                bounds.h < info->depth * TILE_PIXELS - TILE_PIXELS / 2) {
                fail_msg("the %s is only %d x %d", info->name, bounds.w, bounds.h);
            }
        }
    }
}

TEST(indexed_sprites_have_a_cell_for_each_index) {
    assert_int_equal(SPRITES[SPRITE_ICON_RELICS].count, RELIC_COUNT);
    assert_int_equal(SPRITES[SPRITE_MARK_LANDMARKS].count, LANDMARK_COUNT);
    assert_int_equal(SPRITES[SPRITE_MARK_POINTER].count, DIRECTION_COUNT);
    assert_int_equal(SPRITES[SPRITE_DIGITS].count, 10);
    assert_int_equal(SPRITES[SPRITE_FENCE].count, 16);
}

TEST(animals_can_rest_and_move) {
    for (size_t animal = ANIMAL_NONE + 1; animal < ANIMAL_COUNT; animal++) {
        const SpriteInfo *info = &SPRITES[ANIMALS[animal].sprite];
        assert_true(info->count >= 3);
        assert_true(info->frame_ticks > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_lies_in_its_sheet_and_holds_a_picture),
        cmocka_unit_test(sheets_use_only_the_palette),
        cmocka_unit_test(sprites_start_on_the_grid_and_never_overlap),
        cmocka_unit_test(large_objects_look_as_large_as_they_block),
        cmocka_unit_test(indexed_sprites_have_a_cell_for_each_index),
        cmocka_unit_test(animals_can_rest_and_move),
    };
    return cmocka_run_group_tests(tests, load_art, free_art);
}
