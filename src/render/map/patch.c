#include "render/map/patch.h"

#include "base/random.h"
#include "map/colour.h"
#include "render/canvas/palette.h"
#include "world/explored.h"

/* One more than the cells of SPRITE_MARK_TREES. */
enum { BROADLEAF = 1, PINE, SNOWY_PINE, PALM, CACTUS, AUTUMN, BLOSSOM };

static const uint8_t TREE_SYMBOLS[OBJECT_COUNT] = {
    [OBJECT_OAK] = BROADLEAF,    [OBJECT_APPLE_TREE] = BROADLEAF,  [OBJECT_BIRCH] = BROADLEAF,
    [OBJECT_WILLOW] = BROADLEAF, [OBJECT_COPPICE] = BROADLEAF,     [OBJECT_PINE] = PINE,
    [OBJECT_PALM] = PALM,        [OBJECT_SNOWY_PINE] = SNOWY_PINE, [OBJECT_CACTUS] = CACTUS,
    [OBJECT_MAPLE] = AUTUMN,     [OBJECT_BLOSSOM_TREE] = BLOSSOM,
};

static const uint8_t WOOD_SYMBOLS[BIOME_COUNT] = {
    [BIOME_MEADOW] = BROADLEAF,     [BIOME_FOREST] = BROADLEAF, [BIOME_PINE] = PINE,
    [BIOME_DESERT] = PALM,          [BIOME_MARSH] = BROADLEAF,  [BIOME_HIGHLANDS] = PINE,
    [BIOME_SNOWFIELD] = SNOWY_PINE, [BIOME_COAST] = PALM,       [BIOME_ISLANDS] = PALM,
    [BIOME_AUTUMN] = AUTUMN,        [BIOME_BLOSSOM] = BLOSSOM,
};

TilePoint map_patch_corner(MapPatchKey key) {
    int64_t side = (int64_t)MAP_PATCH << key.level;
    return (TilePoint){key.x * side, key.y * side};
}

/* Whether a symbol there would cover nothing but known land of one ground: no river or trail. */
static bool has_room(const MapSurvey *survey, int at) {
    static const int AROUND[] = {
        -3, 3, -3 * MAP_SPAN, MAP_SPAN, -2 * MAP_SPAN - 2, -2 * MAP_SPAN + 2};
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        if (survey->ground[at + AROUND[i]] != survey->ground[at] ||
            !survey->known[at + AROUND[i]]) {
            return false;
        }
    }
    return true;
}

static uint8_t stand_symbol(const MapSurvey *survey, int at) {
    uint8_t symbol = TREE_SYMBOLS[survey->object[at]];
    if (survey->ground[at] == GROUND_ROCK) {
        symbol = survey->underground ? 0 : MAP_SYMBOL_PEAK;
    } else if (!symbol && survey->cover[at] == COVER_WOODS) {
        symbol = WOOD_SYMBOLS[survey->biome[at]];
    }
    return symbol && has_room(survey, at) ? symbol : 0;
}

/* A frame shows a little of the rooms around, so the chart does too: as a ragged wash. */
static uint32_t fringe_alpha(const MapSurvey *survey, int x, int y) {
    int reach = survey->scale == 1 ? MAP_MARGIN : survey->scale == 2 ? 2 : 1;
    int at = map_sample(x, y);
    for (int step = 1; step <= reach; step++) {
        int down = step * MAP_SPAN;
        int slant = (step * 3 + 1) / 4;
        const uint8_t *known = survey->known + at;
        const uint8_t *above = known - (ptrdiff_t)slant * MAP_SPAN;
        const uint8_t *below = known + (ptrdiff_t)slant * MAP_SPAN;
        if (known[-step] | known[step] | known[-down] | known[down] | above[-slant] | above[slant] |
            below[-slant] | below[slant]) {
            int ragged = (int)(hash_point(0, x / 3, y / 3) & 1);
            return (uint32_t)MAX(0,
                                 OPAQUE * (reach + 1 - step - ragged * (reach > 1)) / (reach + 1));
        }
    }
    return 0;
}

static void paint_row(MapPatch *patch, const MapSurvey *survey, int y) {
    map_colour_row(survey, y, patch->pixels[y]);
    for (int x = 0; x < MAP_PATCH; x++) {
        int at = map_sample(x, y);
        bool known = survey->known[at];
        patch->pixels[y][x] |= (known ? OPAQUE : fringe_alpha(survey, x, y)) << 24;
        patch->stands[y][x] = known ? stand_symbol(survey, at) : 0;
        patch->trees[y][x] = known ? TREE_SYMBOLS[survey->object[at]] : 0;
    }
}

typedef struct {
    MapPatch *patch;
    const Ledger *explored;
} Listing;

static bool list_landmark(void *context, Landmark landmark) {
    Listing *listing = context;
    MapPatch *patch = listing->patch;
    /* From further off there is room only for those that the clues speak of. */
    bool notable = patch->key.level == 0 || landmark.kind == LANDMARK_BEACON ||
                   (landmark.kind == LANDMARK_CAVE && patch->key.level == 1);
    if (notable && (!listing->explored ||
                    explored_has(listing->explored, OUTDOORS, tile_room(landmark.tile)))) {
        patch->landmarks[patch->landmark_count++] = landmark;
    }
    return patch->landmark_count < MAP_PATCH_LANDMARKS;
}

void map_patch_paint(MapPatch *patch, MapSurvey *survey, const MapSource *source) {
    TilePoint corner = map_patch_corner(patch->key);
    patch->landmark_count = 0;
    patch->blank = !map_survey(survey, source, corner, INT64_C(1) << patch->key.level);
    if (patch->blank) {
        return;
    }
    for (int y = 0; y < MAP_PATCH; y++) {
        paint_row(patch, survey, y);
    }
    if (patch->key.level <= MAP_LANDMARK_LEVEL && !survey->underground) {
        int32_t side = MAP_PATCH << patch->key.level;
        gen_landmarks(source->generator, (TileArea){corner.x, corner.y, side, side}, list_landmark,
                      &(Listing){patch, source->explored});
    }
}
