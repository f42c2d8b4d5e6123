#include "support/test.h"

#include "audio/backdrop.h"
#include "audio/soundscape.h"
#include "sim/features/wildlife/wildlife.h"

static const Sky NOON = {.daylight = SKY_FULL}, MIDNIGHT = {0};

/* Grass, with one biome up to the player's column and another east of it. */
static Surroundings land(BiomeId west, BiomeId east, Sky sky) {
    Surroundings surroundings = {.sky = sky};
    for (int row = 0; row <= 2 * EARSHOT; row++) {
        for (int column = 0; column <= 2 * EARSHOT; column++) {
            surroundings.around[row][column] =
                (Tile){.ground = GROUND_GRASS, .biome = (uint8_t)(column <= EARSHOT ? west : east)};
        }
    }
    return surroundings;
}

static Backdrop backdrop_in(BiomeId biome, Sky sky) {
    Surroundings surroundings = land(biome, biome, sky);
    return backdrop_of(&surroundings);
}

TEST(every_biome_is_heard_and_has_its_theme) {
    for (BiomeId biome = 0; biome < BIOME_COUNT; biome++) {
        Backdrop day = backdrop_in(biome, NOON);
        int32_t sum = 0;
        for (LoopId loop = 0; loop < LOOP_COUNT; loop++) {
            assert_in_range(day.loops[loop], 0, VOLUME_FULL);
            sum += day.loops[loop];
        }
        assert_true(sum >= VOLUME_FULL * 3 / 4);
        assert_int_equal(day.theme, biome == BIOME_CAVE ? THEME_CAVE : THEME_DAY);
        assert_int_equal(backdrop_in(biome, MIDNIGHT).theme,
                         biome == BIOME_CAVE ? THEME_CAVE : THEME_NIGHT);
    }
}

TEST(a_border_sounds_of_both_sides) {
    Surroundings border = land(BIOME_MEADOW, BIOME_FOREST, NOON);
    assert_in_range(backdrop_of(&border).loops[LOOP_BREEZE], 45, 55);
    assert_in_range(backdrop_of(&border).loops[LOOP_LEAVES], 45, 55);
}

TEST(crickets_sing_on_dry_nights_and_rain_falls_only_where_it_is_seen) {
    Sky storm = {.foulness = SKY_FULL};
    assert_int_equal(backdrop_in(BIOME_FOREST, NOON).loops[LOOP_CRICKETS], 0);
    assert_true(backdrop_in(BIOME_FOREST, MIDNIGHT).loops[LOOP_CRICKETS] > 0);
    assert_int_equal(backdrop_in(BIOME_FOREST, storm).loops[LOOP_CRICKETS], 0);
    for (BiomeId biome = 0; biome < BIOME_COUNT; biome++) {
        assert_int_equal(backdrop_in(biome, storm).loops[LOOP_RAIN],
                         BIOMES[biome].foul == WEATHER_RAIN ? VOLUME_FULL : 0);
    }
}

TEST(water_and_fire_fade_with_distance) {
    Backdrop nearer = {{[LOOP_WATER] = VOLUME_FULL, [LOOP_FIRE] = VOLUME_FULL}, THEME_NONE};
    for (int distance = 1; distance <= EARSHOT; distance += 3) {
        Surroundings surroundings = land(BIOME_MEADOW, BIOME_MEADOW, NOON);
        surroundings.around[EARSHOT][EARSHOT - distance].object = OBJECT_CAMPFIRE;
        for (int row = 0; row <= 2 * EARSHOT; row++) {
            surroundings.around[row][EARSHOT + distance].ground = GROUND_SHALLOW;
        }
        Backdrop backdrop = backdrop_of(&surroundings);
        assert_true(backdrop.loops[LOOP_WATER] < nearer.loops[LOOP_WATER]);
        assert_true(backdrop.loops[LOOP_FIRE] < nearer.loops[LOOP_FIRE]);
        nearer = backdrop;
    }
    assert_int_equal(nearer.loops[LOOP_WATER] + nearer.loops[LOOP_FIRE], 0);
}

static int calls_in_an_hour(BiomeId biome, Sky sky, SoundId sound) {
    Surroundings surroundings = land(biome, biome, sky);
    Random random = random_seeded(1, 1);
    int count = 0;
    for (int i = 0; i < 2 * 3600; i++) {
        count += backdrop_call(&surroundings, &random).sound == sound;
    }
    return count;
}

TEST(creatures_keep_their_hours) {
    assert_in_range(calls_in_an_hour(BIOME_FOREST, NOON, SOUND_SONGBIRD), 950, 1200);
    assert_int_equal(calls_in_an_hour(BIOME_FOREST, NOON, SOUND_OWL), 0);
    assert_int_equal(calls_in_an_hour(BIOME_FOREST, MIDNIGHT, SOUND_SONGBIRD), 0);
    assert_in_range(calls_in_an_hour(BIOME_FOREST, MIDNIGHT, SOUND_OWL), 180, 300);
}

static int create_sim(void **state) {
    *state = sim_create(&(Seed){.number = 214});
    return 0;
}

static int destroy_sim(void **state) {
    sim_destroy(*state);
    return 0;
}

static SoundId sound_of(Sim *sim, EventKind kind, int32_t subject, int32_t amount) {
    Event event = {kind, sim_tile(sim), subject, amount};
    sim->events = (Events){.list = {event, event}, .count = 2};
    Soundscape soundscape = {.survey_in = 2};
    soundscape_step(&soundscape, NULL, sim);
    assert_in_range(soundscape.cue_count, 0, 1);
    return soundscape.cues[0].sound;
}

static void events_have_their_sounds(void **state) {
    Sim *sim = *state;
    for (int32_t ground = 0; ground < GROUND_COUNT; ground++) {
        assert_int_not_equal(sound_of(sim, EVENT_FOOTSTEP, ground, OBJECT_NONE), SOUND_NONE);
    }
    assert_int_equal(sound_of(sim, EVENT_FOOTSTEP, GROUND_SHALLOW, OBJECT_FORD), SOUND_STEP_WATER);
    assert_int_equal(sound_of(sim, EVENT_FOOTSTEP, GROUND_SHALLOW, OBJECT_BRIDGE), SOUND_STEP_WOOD);
    assert_int_equal(sound_of(sim, EVENT_USED, VERB_BUILD, OBJECT_TORCH), SOUND_IGNITE);
    assert_int_equal(sound_of(sim, EVENT_USED, VERB_BUILD, OBJECT_SIGN), SOUND_BUILD);
    assert_int_equal(sound_of(sim, EVENT_GAINED, ITEM_WOOD, 3), SOUND_PICKUP);
    assert_int_equal(sound_of(sim, EVENT_GAINED, ITEM_EMBER, 1), SOUND_TREASURE);
    assert_int_equal(sound_of(sim, EVENT_ARRIVED, 0, -1), SOUND_STAIRS);
    assert_int_equal(sound_of(sim, EVENT_BEACON, 0, 1), SOUND_BEACON);
    assert_int_equal(sound_of(sim, EVENT_ROOM, 0, 1), SOUND_NONE);
    sim->player.level = cave_level(sim_tile(sim), 1);
    assert_int_equal(sound_of(sim, EVENT_FOOTSTEP, GROUND_STONE, OBJECT_NONE), SOUND_STEP_CAVE);
}

static void a_startled_animal_calls_once_from_its_side(void **state) {
    Sim *sim = *state;
    sim->events.count = 0;
    wildlife_of(sim)->animals[0] =
        (Animal){.kind = ANIMAL_DUCK,
                 .mood = MOOD_FLEEING,
                 .position = position_at(tile_offset(sim_tile(sim), -3, 0))};
    Soundscape soundscape = {.survey_in = INT32_MAX};
    soundscape_step(&soundscape, NULL, sim);
    assert_int_equal(soundscape.cues[0].sound, SOUND_DUCK);
    assert_true(soundscape.cues[0].pan < 0);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        soundscape_step(&soundscape, NULL, sim);
        assert_int_equal(soundscape.cue_count, 0);
    }
}

static void a_walk_is_heard_and_listening_changes_nothing(void **state) {
    Sim *heard = *state, *unheard = sim_create(&heard->seed);
    Soundscape soundscape = {0};
    int steps = 0;
    for (int tick = 0; tick < 16 * TICKS_PER_SECOND; tick++) {
        Command move = {.kind = COMMAND_MOVE, .direction = (Direction)(tick / 120)};
        sim_step(unheard, move);
        sim_step(heard, move);
        soundscape_step(&soundscape, NULL, heard);
        for (size_t i = 0; i < soundscape.cue_count; i++) {
            SoundId sound = soundscape.cues[i].sound;
            steps += sound >= SOUND_STEP_GRASS && sound <= SOUND_STEP_CAVE;
        }
    }
    assert_true(steps >= 5);
    assert_int_equal(soundscape.backdrop.theme, THEME_DAY);
    assert_int_equal(sim_digest(heard), sim_digest(unheard));
    sim_destroy(unheard);
}

#define SIM_TEST(name) cmocka_unit_test_setup_teardown(name, create_sim, destroy_sim)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_biome_is_heard_and_has_its_theme),
        cmocka_unit_test(a_border_sounds_of_both_sides),
        cmocka_unit_test(crickets_sing_on_dry_nights_and_rain_falls_only_where_it_is_seen),
        cmocka_unit_test(water_and_fire_fade_with_distance),
        cmocka_unit_test(creatures_keep_their_hours),
        SIM_TEST(events_have_their_sounds),
        SIM_TEST(a_startled_animal_calls_once_from_its_side),
        SIM_TEST(a_walk_is_heard_and_listening_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
