/* Errands that need a piece of open ground close by: for a game, a room, a row or a meeting. */
#include "sim/features/threads/making.h"

#include "content/crops.h"
#include "sim/features/companions/companions.h"
#include "sim/features/home/ways.h"

enum {
    SITE_NEAREST = 20,
    FIELD_FURTHEST = 200,
    SITES_APART = ROOM_WIDTH + 8,
    GAME_TRIES = 8 * TRIES,
    PLOT_TRIES = 100 * TRIES,
    ROUTES_MAX = 4,     /* that are searched for, of the sites that would otherwise do */
    OPEN_PERCENT = 97,  /* of a field's tiles; a third less will do in the end */
    LANDMARK_TILES = 2, /* outside a field */
    BEDS = 6,
};

static bool is_apart(Making making, TilePoint site) {
    const Threads *threads = threads_of(making.sim);
    bool apart = tile_distance(site, making.from) >= SITE_NEAREST;
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        apart = apart && (each->stage != STAGE_OPEN || ERRANDS[each->kind].game == GAME_NONE ||
                          tile_distance(each->target, site) >= SITES_APART);
    }
    return apart;
}

/* Ever further off, until `fits` agrees to one that the player can reach with what they have. It
 * may move the thread's target. */
static bool choose_site(Making making, int32_t tries_max, int32_t furthest,
                        bool (*fits)(Making making, int32_t percent_tried)) {
    const Sim *sim = making.sim;
    Means means = {true, sim_has(sim, ITEM_PICK), sim_has(sim, ITEM_BOAT)};
    Thread *thread = making.thread;
    for (int32_t tries = 0, routes = 0; tries < tries_max && routes < ROUTES_MAX; tries++) {
        thread->target = making_somewhere(making, making.from, SITE_NEAREST,
                                          NEAR + tries * (furthest - NEAR) / tries_max);
        if (fits(making, 100 * tries / tries_max) && is_apart(making, thread->target)) {
            routes++;
            thread->end = thread->target;
            if (path_exists(sim->world,
                            path_journey(OUTDOORS, making.from, thread->target, means))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_clear(Making making, int32_t across, int32_t down) {
    TileArea area = tile_surroundings(making.thread->target, across, down);
    bool clear = true;
    for (int32_t i = 0; i < area_count(area) && clear; i++) {
        TilePoint at = area_tile(area, i);
        Tile tile = making_tile(making, at);
        clear = GROUNDS[tile.ground].footing == FOOTING_FREE &&
                object_has(tile.object, TRAIT_SCENERY) && tile_in_world(at) &&
                !ways_has_doorstep(making_tile(making, tile_toward(at, NORTH)).object);
    }
    return clear;
}

static int32_t percent_open(Making making) {
    TileArea field = game_field(making.thread->target);
    int32_t open = 0;
    for (int32_t i = 0; i < area_count(field); i++) {
        open += tile_footing(making_tile(making, area_tile(field, i))) == FOOTING_FREE;
    }
    return 100 * open / area_count(field);
}

/* Hay or a bell would be in the way of its door, its stairs or whoever stands by it. */
static bool holds_a_landmark(Making making) {
    TileArea field = game_field(making.thread->target);
    TileArea about = {field.x - LANDMARK_TILES, field.y - LANDMARK_TILES,
                      field.width + 2 * LANDMARK_TILES, field.height + 2 * LANDMARK_TILES};
    Nearby nearby = landmarks_between(making.sim, making.thread->target, 0, ROOM_WIDTH);
    bool holds = false;
    for (size_t i = 0; i < nearby.count; i++) {
        holds = holds || area_contains(about, nearby.list[i].tile);
    }
    return holds;
}

/* One that keeps to a room is set toward its middle. */
static bool suits_the_game(Making making, int32_t percent_tried) {
    Thread *thread = making.thread;
    GameId game = ERRANDS[thread->kind].game;
    if (!GAMES[game].roams) {
        thread->target = room_middle(tile_room(thread->target));
        thread->target.x += random_between(making.dice, -6, 6);
        thread->target.y += random_between(making.dice, -1, 1);
    }
    return (game == GAME_REGATTA || is_clear(making, 1, 1)) &&
           (GAMES[game].roams || (percent_open(making) >= OPEN_PERCENT - percent_tried / 3 &&
                                  !holds_a_landmark(making))) &&
           games_suit(making.sim, thread_match(thread));
}

bool make_game(Making making) {
    GameId game = ERRANDS[making.thread->kind].game;
    making.thread->count = games_level(making.sim, game);
    making.thread->subject = 0;
    if (choose_site(making, GAME_TRIES, FAR, suits_the_game)) {
        return true;
    }
    /* Among islands, a field is worth a longer row: there would else be nothing but races. */
    if (!GAMES[game].roams) {
        return choose_site(making, GAME_TRIES, FIELD_FURTHEST, suits_the_game);
    }
    /* The first level's course is the shortest, and may fit where a later one's does not. */
    bool shorter = making.thread->count > 0;
    making.thread->count = 0;
    return shorter && choose_site(making, GAME_TRIES, FAR, suits_the_game);
}

/* Away from the top and bottom of its room, where it would be under the HUD. */
static bool is_a_plot(Making making, int32_t percent_tried) {
    TilePoint *target = &making.thread->target;
    if (percent_tried < 50) {
        target->y = room_middle(tile_room(*target)).y + random_between(making.dice, -2, 2);
    }
    return is_clear(making, PLOT_ACROSS, PLOT_DOWN);
}

bool make_house(Making making) {
    bool workshop = who_equal(making.thread->giver, who_keeper(KEEPER_TULL));
    making.thread->subject = workshop ? OBJECT_TABLE : OBJECT_BED;
    return choose_site(making, PLOT_TRIES, FAR, is_a_plot);
}

bool make_sow(Making making) {
    making.thread->subject = (int32_t)CROPS[random_between(making.dice, 1, CROP_COUNT - 1)].seeds;
    making.thread->count = BEDS;
    return choose_site(making, PLOT_TRIES, FAR, is_a_plot);
}

static bool is_asked_for(const Sim *sim, CompanionId id) {
    const Threads *threads = threads_of(sim);
    bool asked = false;
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        asked = asked || (each->kind == ERRAND_FRIEND && each->subject == (int32_t)id);
    }
    return asked;
}

/* The hedgehog would keep the player waiting for dusk. */
bool make_friend(Making making) {
    static const CompanionId IN_TURN[] = {COMPANION_FOX,   COMPANION_DEER,     COMPANION_HERON,
                                          COMPANION_GOAT,  COMPANION_SQUIRREL, COMPANION_RABBIT,
                                          COMPANION_TURTLE};
    for (size_t i = 0; i < COUNT_OF(IN_TURN); i++) {
        if (!companion_is_won(making.sim, IN_TURN[i]) && !is_asked_for(making.sim, IN_TURN[i])) {
            making.thread->subject = (int32_t)IN_TURN[i];
            return choose_site(making, PLOT_TRIES, FAR, is_a_plot);
        }
    }
    return false;
}
