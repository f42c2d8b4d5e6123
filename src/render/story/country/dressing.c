#include "render/story/country/dressing.h"

#include "sim/features/home/floors.h"
#include "sim/features/home/rooms.h"

enum {
    SALT_FLOWER = 70,
    SALT_DRIFT,
    SALT_LANTERN,
    CLUMPS = 4, /* of each colour */
    /* Out of 256 tiles, how many flower. */
    FLOWERS_IN_DRIFT = 190,
    FLOWERS_BY_TRAIL = 150,
    FLOWERS_ELSEWHERE = 10,
    /* The land is cut into plots with at most one lantern each. The last row and column of a plot
     * have none, so that no two stand together. */
    PLOT_WIDTH = 7,
    PLOT_HEIGHT = 6,
    PLOT_PLACES = (PLOT_WIDTH - 1) * (PLOT_HEIGHT - 1),
    PLOT_STRIDE = 7, /* shares no factor with that, so it visits each place */
    LANTERN_LIGHT = 44,
    WATER_LIGHT = 22,
};

enum { FLOWERS_GOLD, FLOWERS_WHITE, FLOWERS_RED };

static bool is_by_trail(const Drawing *drawing, TilePoint at) {
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        if (drawing_tile(drawing, tile_toward(at, side)).ground == GROUND_DIRT) {
            return true;
        }
    }
    return false;
}

static bool is_bare(Tile tile) {
    return tile.object == OBJECT_NONE && GROUNDS[tile.ground].footing == FOOTING_FREE &&
           tile.ground != GROUND_DIRT;
}

static bool meets_wall(const Drawing *drawing, TilePoint at, Direction way) {
    for (int step = 0; step < ENCLOSURE_SIDE_MAX; step++) {
        at = tile_toward(at, way);
        if (object_has(drawing_tile(drawing, at).object, TRAIT_ENCLOSES)) {
            return true;
        }
    }
    return false;
}

/* Walls on all sides are taken for a room, which is far quicker than finding one. */
static bool is_indoors(const Drawing *drawing, TilePoint at) {
    return meets_wall(drawing, at, NORTH) && meets_wall(drawing, at, SOUTH) &&
           meets_wall(drawing, at, WEST) && meets_wall(drawing, at, EAST);
}

void dressing_draw_clump(const Drawing *drawing, int cell, SDL_Point corner, int fade) {
    SDL_Point base = {corner.x + TILE_PIXELS / 2, corner.y + TILE_PIXELS};
    Blit blit = blit_standing(drawing->canvas, SPRITE_WATCHFLOWERS, cell, base);
    blit.style.fade = fade;
    blit.glow = GLOW_FLAMES;
    blit_shadow(drawing->canvas, &blit);
    blit_body(drawing->canvas, &blit);
}

/* Gold would be lost on sand, and white on snow. */
static int colour_of(Tile tile, uint32_t drift) {
    if (tile.ground == GROUND_SAND || tile.ground == GROUND_SNOW) {
        return FLOWERS_RED;
    }
    return (drift >> 8) % 4 == 0 ? FLOWERS_WHITE : FLOWERS_GOLD;
}

static void draw_flower(const Drawing *drawing, const Extent *extent, TilePoint at, Tile tile) {
    uint32_t hash = grain_hash(at, SALT_FLOWER);
    uint32_t drift =
        grain_hash((TilePoint){(at.x + (at.y & 3)) >> 2, (at.y + (at.x & 1)) >> 2}, SALT_DRIFT);
    bool in_drift = drift % 5 == 0 && tile.ground == GROUND_GRASS;
    uint32_t lot = hash & 0xff;
    if (lot >= (in_drift ? FLOWERS_IN_DRIFT : FLOWERS_ELSEWHERE) &&
        (lot >= FLOWERS_BY_TRAIL || !is_by_trail(drawing, at))) {
        return;
    }
    float depth = extent_depth(extent, at) - hash_fraction(hash, 1);
    if (depth <= 0 || is_indoors(drawing, at)) {
        return;
    }
    SDL_Point corner = drawing_point(drawing, (PixelPoint){at.x * TILE_PIXELS, at.y * TILE_PIXELS});
    int clump = depth < 2.5F ? CLUMPS - 1 : (int)((hash >> 16) % CLUMPS);
    if (depth < 1.2F) {
        canvas_sprite(drawing->canvas, SPRITE_WATCHFLOWER_SHOOTS, 0, corner.x, corner.y);
    } else {
        dressing_draw_clump(drawing, colour_of(tile, drift) * CLUMPS + clump, corner, 0);
    }
}

void dressing_draw_flowers(const Drawing *drawing, const Extent *extent) {
    TileArea area = drawing->area;
    for (int32_t y = DRAWING_MARGIN; y < area.height - DRAWING_MARGIN; y++) {
        for (int32_t x = DRAWING_MARGIN; x < area.width - DRAWING_MARGIN; x++) {
            Tile tile = drawing->tiles[y * area.width + x];
            if (is_bare(tile)) {
                draw_flower(drawing, extent, (TilePoint){area.x + x, area.y + y}, tile);
            }
        }
    }
}

/* It comes in over two tiles of depth. */
static void add_lantern(const Drawing *drawing, TilePoint at, float depth, Figures *figures,
                        Lamps *lamps) {
    uint32_t hash = grain_hash(at, SALT_LANTERN);
    bool afloat = !is_bare(drawing_tile(drawing, at));
    bool calm = drawing->options.reduced_motion;
    float grown = MIN(depth / 2, 1.0F);
    SDL_Point base = drawing_point(drawing, tile_middle(at));
    base.y += TILE_PIXELS / 2 - 2;
    int cell = (int)(hash % 240);
    if (afloat && !calm) {
        base.x += (int)(3 * drawing_wave(drawing, 520, hash_fraction(hash, 1)));
        cell += (int)((int64_t)drawing->time / SPRITES[SPRITE_WATER_LANTERN].frame_ticks % 2);
    }
    Figure figure = {.blit = blit_standing(drawing->canvas,
                                           afloat ? SPRITE_WATER_LANTERN : SPRITE_WAY_LANTERN, cell,
                                           base),
                     .depth = base.y - (afloat ? TILE_PIXELS : TILE_PIXELS / 4)};
    figure.screens = !afloat;
    figure.blit.glow = GLOW_FLAMES;
    figure.blit.style.fade = (int)((1 - grown) * OPAQUE);
    figures_add(figures, drawing->canvas, &figure);
    SDL_Point flame =
        afloat ? (SDL_Point){base.x, base.y - 8} : (SDL_Point){base.x + 3, base.y - 10};
    lamps_add(lamps, (Lamp){flame, 1 + (int)(grown * (float)(afloat ? WATER_LIGHT : LANTERN_LIGHT)),
                            LAMP_WARM, .hash = hash});
}

/* By a trail if the plot has one; else one plot in three tries a single place for water. */
static bool place_lantern(const Drawing *drawing, TilePoint corner, TilePoint *at) {
    uint32_t hash = grain_hash(corner, SALT_LANTERN);
    for (uint32_t tried = 0; tried < PLOT_PLACES; tried++) {
        int32_t place = (int32_t)((hash % PLOT_PLACES + tried * PLOT_STRIDE) % PLOT_PLACES);
        *at = tile_offset(corner, place % (PLOT_WIDTH - 1), place / (PLOT_WIDTH - 1));
        if (is_bare(drawing_tile(drawing, *at)) && is_by_trail(drawing, *at)) {
            return true;
        }
    }
    Tile tile = drawing_tile(drawing, *at);
    return (hash >> 16) % 3 == 0 && tile.object == OBJECT_NONE &&
           GROUNDS[tile.ground].footing == FOOTING_WATER;
}

void dressing_add_lanterns(const Drawing *drawing, const Extent *extent, Figures *figures,
                           Lamps *lamps) {
    /* Only plots that lie wholly in the area, with their neighbouring tiles. */
    TileArea area = drawing->area;
    int64_t left = (floor_divide(area.x, PLOT_WIDTH) + 1) * PLOT_WIDTH;
    int64_t top = (floor_divide(area.y, PLOT_HEIGHT) + 1) * PLOT_HEIGHT;
    for (int64_t y = top; y + PLOT_HEIGHT <= area.y + area.height; y += PLOT_HEIGHT) {
        for (int64_t x = left; x + PLOT_WIDTH <= area.x + area.width; x += PLOT_WIDTH) {
            TilePoint at;
            float depth =
                place_lantern(drawing, (TilePoint){x, y}, &at) ? extent_depth(extent, at) : 0;
            if (depth > 0 && floors_at(drawing->sim, at) == FLOOR_NONE &&
                !is_indoors(drawing, at)) {
                add_lantern(drawing, at, depth, figures, lamps);
            }
        }
    }
}
