#include "support/truth.h"

#include <string.h>

#include "content/companions.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/charts/charts.h"
#include "sim/features/landmarks/landmarks.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/vaults/vaults.h"
#include "sim/features/wildlife/wildlife.h"
#include "support/test.h"
#include "words/words.h"

enum { BY_TILES = 6, GATHERING_TILES = 20, HOUSE_WOOD_LEAST = 21 };

static Tile land(const Sim *sim, TilePoint tile) {
    return world_tile(sim->world, OUTDOORS, tile);
}

static void check_place(const Sim *sim, const Thread *thread) {
    char name[LANDMARK_NAME_BYTES];
    Speech note = thread_note(sim, thread);
    assert_true(landmarks_has_kind(sim, thread->place.tile, thread->place.kind));
    gen_landmark_name(sim_generator(sim), thread->place, name);
    assert_non_null(strstr(words_of_speech(sim_generator(sim), &note).text, name));
}

/* The way that is told ends within that many tiles of there. */
static void check_way(const Sim *sim, const Thread *thread, TilePoint there, int64_t within) {
    Speech note = thread_note(sim, thread);
    assert_non_null(
        strstr(words_of_speech(sim_generator(sim), &note).text,
               words_of_way(sim_surface_tile(sim), thread_goal(sim, thread).tile).text));
    assert_true(tile_distance(thread_goal(sim, thread).tile, there) <= within);
}

static int32_t count_around(const Sim *sim, const Thread *thread, TilePoint middle, int32_t reach) {
    TileArea area = tile_surroundings(middle, reach, reach);
    int32_t total = 0;
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        total += thread->kind == ERRAND_RIDDLE
                     ? land(sim, tile).object == RIDDLES[thread->subject].object
                     : thread_yield_at(sim, thread, tile);
    }
    return total;
}

static void check_bridge(const Sim *sim, const Thread *thread) {
    Direction way = tile_bearing(thread->target, thread->end);
    TilePoint tile = thread->target;
    assert_int_equal(
        tile_footing(land(sim, tile_offset(tile, -DIRECTIONS[way].x, -DIRECTIONS[way].y))),
        FOOTING_FREE);
    for (int32_t i = 0; i < thread->count; i++, tile = tile_toward(tile, way)) {
        assert_int_equal(land(sim, tile).ground, GROUND_SHALLOW);
        assert_int_equal(tile_footing(land(sim, tile)), FOOTING_WATER);
    }
    assert_true(tile_equal(tile, tile_toward(thread->end, way)));
    assert_int_equal(tile_footing(land(sim, tile)), FOOTING_FREE);
}

static void check_animal(const Sim *sim, const Thread *thread) {
    Animal animals[ANIMALS_A_ROOM];
    bool lives = false;
    for (size_t i = wildlife_of_room(sim, tile_room(thread->target), animals); i-- > 0;) {
        lives = lives || (int32_t)animals[i].kind == thread->subject;
    }
    assert_true(lives);
}

/* The ground is open, and what is said to be in the pack is there. */
static void check_supplies(const Sim *sim, const Thread *thread) {
    Stack said = thread->kind == ERRAND_HOUSE ? (Stack){ITEM_WOOD, HOUSE_WOOD_LEAST}
                 : thread->kind == ERRAND_SOW ? (Stack){(ItemId)thread->subject, thread->count}
                                              : (Stack){COMPANIONS[thread->subject].food, 1};
    assert_true(sim->player.items[said.item] >= said.count);
    for (int32_t x = -PLOT_ACROSS; x <= PLOT_ACROSS; x++) {
        assert_int_equal(tile_footing(land(sim, tile_offset(thread->target, x, 0))), FOOTING_FREE);
    }
}

/* Or the game would stand between the player and a door or stairs. */
static void check_field_is_free(const Sim *sim, Match match) {
    TileArea field = game_field(match.anchor);
    for (int32_t i = 0; i < area_count(field) && !GAMES[match.id].roams; i++) {
        ObjectId object = land(sim, area_tile(field, i)).object;
        assert_false(object == OBJECT_HUT || vault_may_be_under(object));
    }
}

/* The clues leave the answer alone. The charts' own tests hold the squares to the land. */
static void check_chart(const Chart *chart, const Sim *sim) {
    assert_non_null(chart);
    assert_int_equal(chart_left_by(chart, NOTE_UNREAD), bit_at(chart->puzzle.answer));
    for (int32_t i = 0; i < chart->puzzle.count; i++) {
        Landmark place = chart->notes[i].place;
        assert_true(!note_is_at_landmark(&chart->notes[i]) ||
                    landmarks_has_kind(sim, place.tile, place.kind));
        assert_true(tile_distance(chart->notes[i].tile, place.tile) <= BY_TILES);
    }
}

void truth_check(const Sim *sim, const Thread *thread) {
    Sketch sketch;
    Vault vault;
    if (thread->stage == STAGE_HEARD) {
        check_place(sim, thread);
        check_way(sim, thread, thread->place.tile, 2);
        return;
    }
    if (thread_is_ready(sim, thread)) {
        assert_true(sim->player.items[thread->subject] >= thread->count);
        return;
    }
    if (ERRANDS[thread->kind].game != GAME_NONE) {
        assert_true(games_suit(sim, thread_match(thread)));
        check_field_is_free(sim, thread_match(thread));
        check_way(sim, thread, thread->target, 0);
        return;
    }
    switch (thread->kind) {
    case ERRAND_HOUSE:
    case ERRAND_SOW:
    case ERRAND_FRIEND:
        check_supplies(sim, thread);
        check_way(sim, thread, thread->target, 0);
        return;
    case ERRAND_BRING:
    case ERRAND_STAIR:
        assert_true(count_around(sim, thread, thread->target, GATHERING_TILES) >= thread->count);
        check_way(sim, thread, thread->target, 0);
        return;
    case ERRAND_POSTCARD:
        check_animal(sim, thread);
        check_way(sim, thread, thread->target, 0);
        return;
    case ERRAND_BRIDGE:
        check_bridge(sim, thread);
        check_way(sim, thread, thread->target, 0);
        return;
    case ERRAND_SKETCH:
        assert_true(sketches_find(sim, thread->target, &sketch));
        assert_true(area_contains(sketch_bounds(&sketch), thread->target));
        return;
    case ERRAND_CHART:
        check_chart(charts_current(sim), sim);
        return;
    case ERRAND_FISH:
        assert_int_equal(tile_footing(land(sim, thread->target)), FOOTING_WATER);
        return;
    case ERRAND_RIDDLE:
        assert_int_equal(count_around(sim, thread, thread->place.tile, RIDDLE_PACES), 1);
        assert_int_equal(land(sim, thread->target).object, RIDDLES[thread->subject].object);
        assert_true(tile_distance(thread->target, thread->place.tile) <= RIDDLE_PACES);
        break;
    case ERRAND_STRAY:
    case ERRAND_SEEK:
        assert_int_equal(tile_footing(land(sim, thread->target)), FOOTING_FREE);
        assert_true(tile_distance(thread->target, thread->place.tile) <= BY_TILES);
        break;
    case ERRAND_LETTER:
        assert_int_equal(land(sim, thread->place.tile).object, OBJECT_HUT);
        assert_false(tile_equal(thread->place.tile, thread->giver.home));
        break;
    case ERRAND_CELLAR:
    case ERRAND_VAULT:
        assert_true(vault_at(sim, thread->target, &vault));
        assert_in_range(thread->count, vaults_rooms_solved(sim, thread->target) + 1, VAULT_ROOMS);
        break;
    case ERRAND_FLAME:
        assert_true(beacons_is_lit(sim, thread->place.tile));
        break;
    default:
        break;
    }
    check_place(sim, thread);
    if (thread->kind != ERRAND_CELLAR) {
        check_way(sim, thread, thread->place.tile, BY_TILES);
    }
}

void truth_check_news(TruthLog *log, const Sim *sim) {
    bool news = events_find(&sim->events, EVENT_TALK) || events_find(&sim->events, EVENT_THREAD);
    for (int32_t i = 0; news && i < threads_of(sim)->count; i++) {
        const Thread *thread = &threads_of(sim)->list[i];
        if (thread->stage != STAGE_DONE &&
            id_set_add(&log->checked[thread->stage], (uint32_t)thread->number % ID_SET_SIZE)) {
            truth_check(sim, thread);
            id_set_add(&log->kinds, thread->kind);
        }
    }
}
