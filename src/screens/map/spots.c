#include "screens/map/spots.h"

#include <inttypes.h>
#include <math.h>

#include "gen/cave.h"
#include "render/map/marks.h"
#include "sim/core/travel.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/landmarks/landmarks.h"
#include "sim/features/pins/pins.h"
#include "sim/features/vaults/vaults.h"
#include "words/words.h"
#include "world/explored.h"

enum {
    MARK_REACH = 8, /* canvas pixels */
    CROWDED = 10,
    NAME_WIDTH_MAX = 168,
    NAME_PLATE_ALPHA = 185,
};

typedef struct {
    Spots *spots;
    const Sim *sim;
    const MapCamera *camera;
} Gathering;

static bool is_lit(const Sim *sim, Landmark landmark) {
    return landmark.kind == LANDMARK_BEACON && beacons_is_lit(sim, landmark.tile);
}

Spot map_spot_of_landmark(const Sim *sim, Landmark landmark) {
    return (Spot){SPOT_LANDMARK,
                  landmark.tile,
                  landmark.kind == LANDMARK_CAMP ? (Phrase){"Camp"}
                                                 : wording_landmark(sim, landmark),
                  LANDMARKS[landmark.kind].name,
                  is_lit(sim, landmark) ? SPRITE_MARK_LIT_BEACON : SPRITE_MARK_LANDMARKS,
                  .cell = (int)landmark.kind,
                  .landmark = landmark.kind};
}

static Spot travel_spot(const Sim *sim, TravelPoint point) {
    Spot spot = {SPOT_TRAVEL,
                 point.tile,
                 wording_capitalised(words_for(sim, point.name).text),
                 "travel point",
                 SPRITE_MARK_LANDMARKS,
                 .cell = point.kind == TRAVEL_HOME          ? LANDMARK_HUT
                         : point.kind == TRAVEL_DARK_BEACON ? LANDMARK_BEACON
                                                            : LANDMARK_CAMP};
    if (point.kind == TRAVEL_BEACON) {
        spot.sprite = SPRITE_MARK_LIT_BEACON;
    }
    return spot;
}

static bool pin_spot(const Sim *sim, TilePoint tile, Spot *spot) {
    *spot = (Spot){SPOT_PIN, tile, .what = "", .sprite = SPRITE_MARK_PIN};
    const char *name = pins_name(sim, tile);
    text_format(spot->name.text, sizeof spot->name.text, "%s", name ? name : "");
    return name != NULL;
}

Place map_player_place(const Sim *sim) {
    Level level = sim->player.level;
    return level_is_mapped(level) ? (Place){level, sim_tile(sim)}
                                  : (Place){OUTDOORS, sim_surface_tile(sim)};
}

size_t map_place_count(const Sim *sim) {
    return travel_count(sim) + pins_count(sim);
}

Spot map_place(const Sim *sim, size_t index) {
    size_t travels = travel_count(sim);
    if (index < travels) {
        return travel_spot(sim, travel_point(sim, index));
    }
    Spot spot;
    pin_spot(sim, pins_tile(sim, index - travels), &spot);
    return spot;
}

Spot map_spot_at(const Sim *sim, TilePoint tile) {
    Spot spot;
    if (pin_spot(sim, tile, &spot)) {
        return spot;
    }
    for (size_t i = 0; i < travel_count(sim); i++) {
        TravelPoint point = travel_point(sim, i);
        if (tile_equal(point.tile, tile)) {
            return travel_spot(sim, point);
        }
    }
    Landmark landmark;
    if (explored_has(sim->ledger, OUTDOORS, tile_room(tile)) &&
        gen_landmark_at(sim_generator(sim), tile, &landmark)) {
        return map_spot_of_landmark(sim, landmark);
    }
    spot = (Spot){SPOT_LAND, tile, .what = ""};
    text_format(spot.name.text, sizeof spot.name.text, "%" PRId64 ", %" PRId64, tile.x, tile.y);
    return spot;
}

static int points_apart(SDL_Point a, SDL_Point b) {
    return MAX(ABS(a.x - b.x), ABS(a.y - b.y));
}

static bool has_room(const Gathering *gathering, TilePoint tile, int apart) {
    SDL_Point point = map_camera_tile_point(gathering->camera, tile);
    SDL_Rect area = ui_inset(gathering->camera->area, -MARK_REACH);
    if (gathering->spots->count == SPOTS_MAX || !SDL_PointInRect(&point, &area)) {
        return false;
    }
    for (size_t i = 0; i < gathering->spots->count; i++) {
        if (points_apart(gathering->spots->list[i].point, point) < apart) {
            return false;
        }
    }
    return true;
}

static void add_spot(const Gathering *gathering, Spot spot, int apart) {
    if (has_room(gathering, spot.tile, apart)) {
        spot.point = map_camera_tile_point(gathering->camera, spot.tile);
        gathering->spots->list[gathering->spots->count++] = spot;
    }
}

static void note_progress(const Sim *sim, Spot *spot) {
    if (sim->mode != MODE_STORY || !vaults_begun(sim, spot->tile)) {
        bool fresh = landmarks_is_unvisited(sim, (Landmark){spot->landmark, spot->tile});
        spot->progress = fresh ? "not yet visited" : NULL;
    } else if (vaults_finished(sim, spot->tile)) {
        spot->progress = "vault finished";
    } else {
        spot->progress = "vault unfinished";
        spot->badge = SPRITE_MARK_VAULT;
        spot->badge_cell = vaults_rooms_solved(sim, spot->tile);
    }
}

/* The camp and lit beacons are there already, as travel points. */
static bool gather_landmark(void *context, Landmark landmark) {
    const Gathering *gathering = context;
    if (landmark.kind != LANDMARK_CAMP && has_room(gathering, landmark.tile, CROWDED) &&
        !is_lit(gathering->sim, landmark)) {
        Spot spot = map_spot_of_landmark(gathering->sim, landmark);
        note_progress(gathering->sim, &spot);
        add_spot(gathering, spot, 0);
    }
    return true;
}

static void gather_cave(const Gathering *gathering, Level level) {
    static const struct {
        SpriteId sprite;
        int cell;
    } MARKS[OBJECT_COUNT] = {[OBJECT_LADDER] = {SPRITE_MARK_POINTER, NORTH},
                             [OBJECT_STAIRS] = {SPRITE_MARK_POINTER, SOUTH},
                             [OBJECT_DOOR] = {SPRITE_MARK_LANDMARKS, LANDMARK_CAVE},
                             [OBJECT_KEY] = {SPRITE_ICON_KEY, 0},
                             [OBJECT_HEARTH] = {SPRITE_ICON_EMBER, 0}};
    const Sim *sim = gathering->sim;
    CaveFloor floor = cave_floor(sim->seed.number, level);
    const TilePoint parts[] = {floor.ladder, floor.goal, floor.door, floor.key};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        ObjectId object = (ObjectId)world_tile(sim->world, level, parts[i]).object;
        if (MARKS[object].sprite && explored_has(sim->ledger, level, tile_room(parts[i]))) {
            add_spot(gathering,
                     (Spot){SPOT_CAVE_PART, parts[i], wording_capitalised(OBJECTS[object].name), "",
                            MARKS[object].sprite, .cell = MARKS[object].cell},
                     CROWDED);
        }
    }
}

void map_spots_gather(Spots *spots, const Sim *sim, MapChart *chart, const MapCamera *camera,
                      Level level) {
    Gathering gathering = {spots, sim, camera};
    spots->count = 0;
    spots->player = (SDL_Rect){0};
    if (level.kind == LEVEL_CAVE) {
        gather_cave(&gathering, level);
    }
    if (level.kind != LEVEL_OUTDOORS) {
        return;
    }
    /* There may be thousands, so only those that will show are named. */
    size_t travels = travel_count(sim);
    for (size_t i = 0, count = map_place_count(sim); i < count; i++) {
        TilePoint tile = i < travels ? travel_point(sim, i).tile : pins_tile(sim, i - travels);
        if (has_room(&gathering, tile, CROWDED / 3)) {
            add_spot(&gathering, map_place(sim, i), 0);
        }
    }
    map_chart_landmarks(chart, camera, gather_landmark, &gathering);
}

const Spot *map_spots_near(const Spots *spots, SDL_Point point) {
    const Spot *nearest = NULL;
    int least = MARK_REACH + 1;
    for (size_t i = 0; i < spots->count; i++) {
        const Spot *spot = &spots->list[i];
        SDL_Point head = {spot->point.x, spot->point.y - (spot->kind == SPOT_PIN ? MARK_REACH : 0)};
        int apart = MIN(points_apart(spot->point, point), points_apart(head, point));
        if (apart < least) {
            least = apart;
            nearest = spot;
        }
    }
    return nearest;
}

void map_spots_draw(const Spots *spots, Canvas *canvas) {
    for (size_t i = spots->count; i-- > 0;) {
        const Spot *spot = &spots->list[i];
        map_mark_draw(canvas, spot->sprite, spot->cell, spot->point);
        if (spot->badge) {
            map_mark_draw(canvas, spot->badge, spot->badge_cell, spot->point);
        }
    }
}

static bool is_clear(SDL_Rect name, SDL_Rect area, const SDL_Rect *taken, size_t count) {
    SDL_Rect both;
    SDL_UnionRect(&name, &area, &both);
    for (size_t i = 0; i < count; i++) {
        if (SDL_HasIntersection(&name, &taken[i])) {
            return false;
        }
    }
    return SDL_RectEquals(&both, &area);
}

/* Further out than this zoom, the name would hide the land and shows only under the cursor. */
static int furthest_named(LandmarkKind kind) {
    if (kind == LANDMARK_BEACON) {
        return MAP_ZOOM_TILES;
    }
    return kind == LANDMARK_CAVE ? MAP_ZOOM_TILES - 1 : MAP_ZOOM_TILES - 2;
}

void map_spots_draw_names(const Spots *spots, Canvas *canvas, const MapCamera *camera,
                          const Spot *except, const Covers *covers) {
    SDL_Rect taken[2 * SPOTS_MAX + 1];
    size_t count = 0;
    for (; count < spots->count; count++) {
        SDL_Point point = spots->list[count].point;
        taken[count] = (SDL_Rect){point.x - 5, point.y - 5, 10, 10};
    }
    taken[count++] = spots->player;
    for (size_t i = 0; i < spots->count; i++) {
        const Spot *spot = &spots->list[i];
        bool own = spot->kind != SPOT_LANDMARK;
        if (!own && lround(camera->zoom) > furthest_named(spot->landmark)) {
            continue;
        }
        int width = MIN(text_width(canvas, FACE_TEXT, spot->name.text), NAME_WIDTH_MAX);
        SDL_Rect name = {spot->point.x - width / 2 - 3, spot->point.y + 6, width + 6, TEXT_HEIGHT};
        if (SDL_PointInRect(&spot->point, &camera->area)) {
            name.x = CLAMP(name.x, camera->area.x, camera->area.x + camera->area.w - name.w);
        }
        if (!is_clear(name, camera->area, taken, count)) {
            name.y -= TEXT_HEIGHT + (spot->kind == SPOT_PIN ? 20 : 13);
        }
        /* The player's own places are named even if that covers a mark. */
        size_t first = own ? spots->count : 0;
        if (own && !is_clear(name, camera->area, taken, count)) {
            name.y = spot->point.y + 6;
            if (SDL_HasIntersection(&name, &spots->player)) {
                name.y = spots->player.y + spots->player.h;
            }
        }
        if (is_clear(name, camera->area, taken + first, count - first)) {
            taken[count++] = ui_inset(name, -2);
            if (spot != except && is_clear(name, camera->area, covers->list, covers->count)) {
                canvas_blend(canvas, name, COLOUR_INK, NAME_PLATE_ALPHA);
                text_draw_fitted(canvas, spot->name.text, name.x + 3, name.y, width,
                                 (TextStyle){.colour = own ? COLOUR_FLAME_1 : COLOUR_WHITE});
            }
        }
    }
}
