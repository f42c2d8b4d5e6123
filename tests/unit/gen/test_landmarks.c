#include <string.h>

#include "content/names.h"
#include "content/templates.h"
#include "gen/decoration.h"
#include "support/sketch.h"
#include "support/test.h"

enum { LISTED_MAX = 2000 };

typedef struct {
    Landmark landmarks[LISTED_MAX];
    size_t count, limit;
} List;

static bool list_one(void *context, Landmark landmark) {
    List *list = context;
    list->landmarks[list->count++] = landmark;
    return list->count < list->limit;
}

static void list_area(const Generator *generator, TileArea area, List *list) {
    list->count = 0;
    list->limit = LISTED_MAX;
    gen_landmarks(generator, area, list_one, list);
    assert_true(list->count < LISTED_MAX);
}

static int32_t count_letter(const Template *template, char letter) {
    int32_t count = 0;
    for (size_t i = 0; i < sizeof template->rows; i++) {
        count += ((const char *)template->rows)[i] == letter;
    }
    return count;
}

static void check_template(const Decoration *decoration, const Template *template,
                           LandmarkKind kind) {
    char heart = OBJECTS[LANDMARKS[kind].heart].letter;
    assert_int_equal(template->rows[TEMPLATE_ABOVE][TEMPLATE_LEFT], heart);
    assert_int_equal(count_letter(template, heart), 1);
    int32_t footprints = 0;
    for (int32_t i = 0; i < TEMPLATE_WIDTH * TEMPLATE_HEIGHT; i++) {
        int32_t x = i % TEMPLATE_WIDTH;
        int32_t y = i / TEMPLATE_WIDTH;
        uint8_t letter = (uint8_t) template->rows[y][x];
        ObjectId object = decoration->objects[letter];
        assert_true(object != OBJECT_NONE || decoration->grounds[letter] != GROUND_COUNT ||
                    letter == ' ' || letter == TEMPLATE_BARE || letter == TEMPLATE_TREE);
        bool essential = object == OBJECT_FOOTPRINT || object == OBJECT_CAMPFIRE || letter == '#';
        assert_true(!essential || (y <= TEMPLATE_ABOVE && ABS(x - TEMPLATE_LEFT) <= TEMPLATE_KEEP));
        Footprint footprint = object_footprint(object);
        footprints += (footprint.right - footprint.left + 1) * (1 - footprint.top) - 1;
    }
    assert_int_equal(count_letter(template, OBJECTS[OBJECT_FOOTPRINT].letter), footprints);
}

TEST(templates_are_well_formed) {
    static Decoration decoration;
    decoration_init(&decoration, 0, (TilePoint){0, 0});
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++) {
        assert_true(TEMPLATES[kind].count >= 3);
        for (size_t i = 0; i < TEMPLATES[kind].count; i++) {
            check_template(&decoration, &TEMPLATES[kind].templates[i], kind);
        }
    }
}

TEST(every_camp_has_what_a_start_needs) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        Generator *generator = gen_create(seed);
        TilePoint start = gen_start(generator);
        Sketch sketch = sketch_make(generator, (TileArea){start.x - 6, start.y - 5, 13, 9});
        int32_t objects[OBJECT_COUNT] = {0};
        int32_t grounds[GROUND_COUNT] = {0};
        for (size_t i = 0; i < sketch_size(&sketch); i++) {
            objects[sketch.planes.object[i]]++;
            grounds[sketch.planes.ground[i]]++;
        }
        assert_true(objects[OBJECT_COPPICE] >= 2 && objects[OBJECT_BERRY_BUSH] >= 1);
        assert_true(objects[OBJECT_TENT] == 1 && objects[OBJECT_CAMPFIRE] == 1 &&
                    objects[OBJECT_SIGNPOST] == 1);
        assert_true(grounds[GROUND_GRASS] > 0 && grounds[GROUND_DIRT] > 0 &&
                    grounds[GROUND_STONE] > 0);
        sketch_free(&sketch);
        gen_destroy(generator);
    }
}

static void check_standing(const Sketch *sketch, Landmark landmark) {
    ObjectId heart = LANDMARKS[landmark.kind].heart;
    assert_int_equal(sketch_tile(sketch, landmark.tile).object, heart);
    Footprint footprint = object_footprint(heart);
    for (int32_t y = footprint.top; y <= 0; y++) {
        for (int32_t x = footprint.left; x <= footprint.right; x++) {
            assert_int_equal(sketch_tile(sketch, tile_offset(landmark.tile, x, y)).object,
                             x == 0 && y == 0 ? heart : OBJECT_FOOTPRINT);
        }
    }
    for (int32_t y = 1; y <= TEMPLATE_HEIGHT - TEMPLATE_ABOVE - 2; y++) {
        assert_int_equal(tile_footing(sketch_tile(sketch, tile_offset(landmark.tile, 0, y))),
                         FOOTING_FREE);
    }
    for (int32_t i = 0; i < 15 && landmark.kind == LANDMARK_CAVE; i++) {
        assert_int_equal(
            sketch_tile(sketch, tile_offset(landmark.tile, i % 5 - 2, -(i / 5))).ground,
            GROUND_ROCK);
    }
}

static size_t count_hearts(const Sketch *sketch, TileArea area) {
    bool is_heart[OBJECT_COUNT] = {false};
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++) {
        is_heart[LANDMARKS[kind].heart] = true;
    }
    size_t hearts = 0;
    for (size_t i = 0; i < sketch_size(sketch); i++) {
        hearts +=
            is_heart[sketch->planes.object[i]] && area_contains(area, sketch_point(sketch, i));
    }
    return hearts;
}

TEST(the_list_agrees_with_the_tiles) {
    static List list;
    size_t kinds[LANDMARK_COUNT] = {0};
    for (uint64_t seed = 0; seed < 5; seed++) {
        Generator *generator = gen_create(seed);
        RoomPoint middle = {seed == 0 ? -70000000000000 : 0, 0};
        Sketch sketch = sketch_make(generator, rooms_area(middle, 21));
        list_area(generator, rooms_area(middle, 20), &list);
        assert_int_equal(count_hearts(&sketch, rooms_area(middle, 20)), list.count);
        assert_in_range(41 * 41 / list.count, 4, 10); /* rooms to each */
        for (const Landmark *landmark = list.landmarks; landmark < list.landmarks + list.count;
             landmark++) {
            Landmark found;
            check_standing(&sketch, *landmark);
            assert_true(gen_landmark_at(generator, landmark->tile, &found) &&
                        found.kind == landmark->kind);
            assert_false(gen_landmark_at(generator, tile_toward(landmark->tile, EAST), &found));
            kinds[landmark->kind]++;
        }
        sketch_free(&sketch);
        gen_destroy(generator);
    }
    assert_int_equal(kinds[LANDMARK_CAMP], 4);
    for (LandmarkKind kind = LANDMARK_BEACON; kind < LANDMARK_COUNT; kind++) {
        assert_true(kinds[kind] >= 20);
    }
}

TEST(a_visitor_can_stop_the_list) {
    static List list = {.limit = 3};
    Generator *generator = gen_create(1);
    gen_landmarks(generator, rooms_area((RoomPoint){0, 0}, 20), list_one, &list);
    assert_int_equal(list.count, 3);
    gen_destroy(generator);
}

TEST(landmarks_keep_away_from_the_rim) {
    static List list;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Generator *generator = gen_create(seed);
        RoomPoint corner = {seed % 2 ? ROOM_LIMIT : -ROOM_LIMIT,
                            seed / 2 % 2 ? ROOM_LIMIT : -ROOM_LIMIT};
        list_area(generator, rooms_area(corner, 36), &list);
        assert_true(list.count > 0);
        for (size_t i = 0; i < list.count; i++) {
            RoomPoint room = tile_room(list.landmarks[i].tile);
            assert_true(MAX(ABS(room.gx), ABS(room.gy)) <= ROOM_LIMIT - 6);
        }
        gen_destroy(generator);
    }
}

TEST(the_longest_name_fits) {
    size_t longest = 0;
    for (size_t i = 0; i < NAME_THINGS + NAME_PEOPLE; i++) {
        longest = MAX(longest,
                      strlen(i < NAME_THINGS ? THING_WORDS[i] : GIVEN_NAMES[i - NAME_THINGS].word));
    }
    for (size_t i = 0; i < LANDMARK_COUNT * NAME_FORMS; i++) {
        NameForm form = LANDMARK_FORMS[i / NAME_FORMS][i % NAME_FORMS];
        assert_true(strlen(form.before) + longest + strlen(form.after) < LANDMARK_NAME_BYTES);
    }
}

TEST(neighbours_have_different_names) {
    static List list;
    static char names[LISTED_MAX][LANDMARK_NAME_BYTES];
    for (uint64_t seed = 0; seed < 200; seed++) {
        Generator *generator = gen_create(seed);
        list_area(generator, (TileArea){-160, -120, 330, 250}, &list);
        for (size_t i = 0; i < list.count; i++) {
            gen_landmark_name(generator, list.landmarks[i], names[i]);
            for (size_t j = 0; j < i; j++) {
                assert_string_not_equal(names[i], names[j]);
            }
        }
        gen_destroy(generator);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(templates_are_well_formed),
        cmocka_unit_test(every_camp_has_what_a_start_needs),
        cmocka_unit_test(the_list_agrees_with_the_tiles),
        cmocka_unit_test(a_visitor_can_stop_the_list),
        cmocka_unit_test(landmarks_keep_away_from_the_rim),
        cmocka_unit_test(the_longest_name_fits),
        cmocka_unit_test(neighbours_have_different_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
