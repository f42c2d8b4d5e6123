/* Dry land. Every soil nearby has a contour, and a pixel goes to the strongest. Water has no soil,
 * so the land beside it runs on underneath until the shore is cut. */
#include "render/terrain/painter.h"

#include <string.h>

#include "base/lanes.h"

enum { SALT_SOILS = 200 };

enum { MARK_BORDER = 1, MARK_RELIEF = 2 };

/* What the swell does to a wide stretch of a soil. */
typedef enum { RELIEF_FLAT, RELIEF_DRIFTS, RELIEF_HUMMOCKS } Relief;

typedef struct {
    uint8_t layer;         /* a rim is drawn where a soil lies on a lower layer */
    uint8_t rim, lip;      /* tones darker: along the lower edge, and along the others */
    uint8_t wobble, teeth; /* how far each moves the border, in the contour's units */
    Relief relief;
} SoilLook;

/* clang-format off */
static const SoilLook LOOKS[SOIL_COUNT] = {
    [SOIL_SAND]   = {0, 0, 0, 170,   0, RELIEF_FLAT},
    [SOIL_DUNE]   = {0, 0, 0, 200,   0, RELIEF_DRIFTS},
    [SOIL_DIRT]   = {1, 3, 2, 170,  50, RELIEF_FLAT},
    [SOIL_CLAY]   = {1, 3, 2, 170,  50, RELIEF_FLAT},
    [SOIL_CAVE]   = {2, 3, 2, 170,  70, RELIEF_DRIFTS},
    [SOIL_SCREE]  = {2, 4, 3, 170,  80, RELIEF_FLAT},
    [SOIL_PAVING] = {3, 5, 4, 120,   0, RELIEF_FLAT},
    [SOIL_MARSH]  = {4, 3, 2, 170, 110, RELIEF_HUMMOCKS},
    [SOIL_GRASS]  = {5, 7, 5, 150, 135, RELIEF_FLAT},
    [SOIL_LUSH]   = {5, 5, 4, 190, 150, RELIEF_FLAT},
    [SOIL_WOODS]  = {5, 4, 2, 190, 150, RELIEF_FLAT},
    [SOIL_LITTER] = {5, 5, 4, 190, 150, RELIEF_FLAT},
    [SOIL_PETALS] = {5, 5, 4, 190, 150, RELIEF_FLAT},
    [SOIL_SNOW]   = {6, 4, 2, 200,   0, RELIEF_DRIFTS},
};
/* clang-format on */

static Soil grass_of(Tile tile) {
    if (tile.cover != COVER_WOODS) {
        return tile.cover == COVER_LUSH ? SOIL_LUSH : SOIL_GRASS;
    }
    return tile.biome == BIOME_AUTUMN    ? SOIL_LITTER
           : tile.biome == BIOME_BLOSSOM ? SOIL_PETALS
                                         : SOIL_WOODS;
}

static Soil soil_of(Tile tile) {
    if (tile.object == OBJECT_PAVING) {
        return SOIL_PAVING;
    }
    switch ((GroundId)tile.ground) {
    case GROUND_SAND:
        return tile.biome == BIOME_DESERT ? SOIL_DUNE : SOIL_SAND;
    case GROUND_DIRT:
        return tile.biome == BIOME_DESERT ? SOIL_CLAY : SOIL_DIRT;
    case GROUND_STONE:
    case GROUND_ROCK:
        return tile.biome == BIOME_CAVE ? SOIL_CAVE : SOIL_SCREE;
    case GROUND_MARSH:
        return SOIL_MARSH;
    case GROUND_GRASS:
        return grass_of(tile);
    case GROUND_SNOW:
        return SOIL_SNOW;
    default:
        return SOIL_DEEP;
    }
}

static bool has_soil(Tile tile, int soil) {
    return soil_of(tile) == (Soil)soil;
}

/* A bit for each dry soil that reaches the square. */
static uint32_t soils_near(const Painter *painter) {
    uint32_t soils = 0;
    for (int row = SQUARE_ABOVE - 1; row <= SQUARE_ABOVE + SQUARE_TILES; row++) {
        for (int column = SQUARE_SIDE - 1; column <= SQUARE_SIDE + SQUARE_TILES; column++) {
            soils |= 1U << soil_of(painter->tiles[row][column]);
        }
    }
    return soils & ~(1U << SOIL_DEEP);
}

/* Each tile pushes a little more or less than the next, so a straight run of them is not straight.
 */
static void unsettle(const Painter *painter, Soil soil, Weights *weights) {
    for (int row = -1; row <= SQUARE_TILES && soil != SOIL_PAVING; row++) {
        for (int column = -1; column <= SQUARE_TILES; column++) {
            int push = grain_swell(tile_offset(painter->corner, column, row), 2, SALT_SOILS + soil);
            int16_t *weight = &weights->at[SQUARE_ABOVE + row][SQUARE_SIDE + column];
            *weight = lane(*weight + push * ABS(*weight) / (CONTOUR_FULL * 3 / 4));
        }
    }
}

TUNED(contest, (Painter * painter, Soil soil, ContourRow *restrict strongest),
      (painter, soil, strongest)) {
    Weights inside = painter_select(painter, has_soil, (int)soil);
    Weights weights = contour_shape(&inside, CONTOUR_FULL / 4);
    unsettle(painter, soil, &weights);
    ContourRow contour[SQUARE_PIXELS];
    contour_fill(contour, &weights, WHOLE_SQUARE);
    /* Each soil reads its own part of the patterns, or their bends would cancel. */
    PixelPoint corner = painter_pixel(painter, (int)soil * 3 * TILE_PIXELS, (int)soil * 37);
    contour_roughen(contour, WHOLE_SQUARE, painter->grain->wobble, corner, LOOKS[soil].wobble);
    if (LOOKS[soil].teeth > 0) {
        contour_roughen(contour, WHOLE_SQUARE, painter->grain->teeth, corner, LOOKS[soil].teeth);
    }
    /* As one run, since a row is not whole vectors. */
    const Lane *own = (const Lane *)contour;
    Lane *best = (Lane *)strongest;
    uint8_t *soils = (uint8_t *)painter->soils;
    INDEPENDENT for (int i = 0; i < SQUARE_PIXELS * SQUARE_PIXELS; i++) {
        soils[i] = own[i] > best[i] ? (uint8_t)soil : soils[i];
        best[i] = lane_max(best[i], own[i]);
    }
}

/* A pixel that another soil has on three sides goes over to it, which leaves teeth but no specks.
 * The ends of rows come out wrong, but they are far outside the patch. */
TUNED(despeckle, (Painter * painter), (painter)) {
    uint8_t before[SQUARE_PIXELS * SQUARE_PIXELS];
    memcpy(before, painter->soils, sizeof before);
    uint8_t *soils = (uint8_t *)painter->soils;
    for (int i = SQUARE_PIXELS; i < (SQUARE_PIXELS - 1) * SQUARE_PIXELS; i++) {
        uint8_t up = before[i - SQUARE_PIXELS];
        uint8_t down = before[i + SQUARE_PIXELS];
        uint8_t left = before[i - 1];
        uint8_t right = before[i + 1];
        bool across = (left == right) & ((up == left) | (down == left));
        bool along = (up == down) & ((left == up) | (right == up));
        uint8_t soil = along ? up : before[i];
        soils[i] = across ? left : soil;
    }
}

/* Longer grass is as dark as dirt, so a trail has a verge of the plain kind. */
static void mow_verges(Painter *painter) {
    for (int row = 1; row < SQUARE_ROWS - 1; row++) {
        for (int column = 1; column < SQUARE_COLUMNS - 1; column++) {
            Tile *tile = &painter->tiles[row][column];
            for (Direction side = NORTH; side < DIRECTION_COUNT && tile->ground == GROUND_GRASS;
                 side += 2) {
                if (painter->tiles[row + DIRECTIONS[side].y][column + DIRECTIONS[side].x].ground ==
                    GROUND_DIRT) {
                    tile->cover = COVER_PLAIN;
                }
            }
        }
    }
}

/* Returns a bit for each soil that any pixel may have. */
static uint32_t choose_soils(Painter *painter) {
    mow_verges(painter);
    uint32_t soils = soils_near(painter);
    soils = soils ? soils : 1U << SOIL_SAND;
    memset(painter->soils, __builtin_ctz(soils), sizeof painter->soils);
    if ((soils & (soils - 1)) == 0) {
        return soils;
    }
    ContourRow strongest[SQUARE_PIXELS];
    memset(strongest, INT8_MIN, sizeof strongest);
    for (uint32_t rest = soils; rest != 0; rest &= rest - 1) {
        contest(painter, (Soil)__builtin_ctz(rest), strongest);
    }
    despeckle(painter);
    return soils;
}

/* Tones darker for a pixel on a border: the upper soil has a rim, and shades the lower. */
static int border_shade(const Painter *painter, int x, int y) {
    const SoilLook *look = &LOOKS[painter->soils[y][x]];
    int above = LOOKS[painter->soils[y - 1][x]].layer;
    int left = LOOKS[painter->soils[y][x - 1]].layer;
    if (LOOKS[painter->soils[y + 1][x]].layer < look->layer) {
        return look->rim;
    }
    if (above < look->layer || left < look->layer ||
        LOOKS[painter->soils[y][x + 1]].layer < look->layer) {
        return look->lip;
    }
    Soil below = (Soil)painter->soils[y + 1][x];
    if (below < painter->soils[y][x] &&
        (below == SOIL_GRASS || painter->soils[y][x] == SOIL_WOODS)) {
        return TONE_STEP; /* the foot of longer grass */
    }
    return above > look->layer ? 2 : left > look->layer;
}

/* Tones darker; a hummock is lighter. */
static int relief_shade(const Painter *painter, Tone tone, int x, int y) {
    Soil soil = (Soil)painter->soils[y][x];
    if (LOOKS[soil].relief == RELIEF_DRIFTS) {
        return painter_in_lee(painter, x, y, 2) + painter_in_lee(painter, x, y, PATCH_START);
    }
    PixelPoint pixel = painter_pixel(painter, x, y);
    return -(painter->swell[y][x] + *grain_at(painter->grain->teeth, pixel.x, pixel.y) / 12 > 10 &&
             tone == painter_plain_tone(painter, soil));
}

/* Gives a row of the patch its soils' own tones, and marks the pixels that may need shading. */
TUNED(lay_row, (Painter * painter, uint32_t present, int y, uint8_t *restrict marks),
      (painter, present, y, marks)) {
    const uint8_t *soils = painter->soils[y];
    Tone *tones = painter->tones[y];
    INDEPENDENT for (int x = PATCH_START; x < PATCH_END; x++) {
        bool border = (soils[x] != soils[x - 1]) | (soils[x] != soils[x + 1]) |
                      (soils[x] != painter->soils[y - 1][x]) |
                      (soils[x] != painter->soils[y + 1][x]);
        marks[x] = border ? MARK_BORDER : 0;
    }
    StripPoint strip = painter_strip(painter, y);
    for (; present != 0; present &= present - 1) {
        uint8_t soil = (uint8_t)__builtin_ctz(present);
        uint8_t relief = LOOKS[soil].relief == RELIEF_FLAT ? 0 : MARK_RELIEF;
        const Tone *texels = painter_texels(painter, (Soil)soil, strip);
        INDEPENDENT for (int x = PATCH_START; x < PATCH_END; x++) {
            uint8_t own = (uint8_t) - (soils[x] == soil);
            tones[x] = (Tone)((texels[x] & own) | (tones[x] & ~own));
            marks[x] |= relief & own;
        }
    }
}

void painter_paint_soil(Painter *painter) {
    uint32_t present = choose_soils(painter);
    for (int y = PATCH_START; y < PATCH_END; y++) {
        uint8_t marks[SQUARE_PIXELS];
        lay_row(painter, present, y, marks);
        for (int x = PATCH_START; x < PATCH_END; x++) {
            if (marks[x] == 0) {
                continue;
            }
            Tone tone = painter->tones[y][x];
            int shade = marks[x] & MARK_BORDER ? border_shade(painter, x, y) : 0;
            if (shade == 0 && marks[x] & MARK_RELIEF) {
                shade = relief_shade(painter, tone, x, y);
            }
            painter->tones[y][x] = painter_shade(painter, tone, shade);
        }
    }
}
