#include "render/scene/bridge.h"

enum {
    SPAN_LOOKED_AT = DRAWING_MARGIN - 2,
    LANDING_WORTH = 4,
    SHADOW_PIXELS = 4,
    LANDING_PIXELS = 4,
    JOIST_PIXELS = 7,
};

static bool is_open_water(Tile tile) {
    return GROUNDS[tile.ground].footing == FOOTING_WATER && !object_has(tile.object, TRAIT_DECK);
}

/* How well the bridge leads that way: its length, and more if it comes to land. */
static int way_toward(const Drawing *drawing, TilePoint tile, Direction direction) {
    int length = 0;
    do {
        tile = tile_toward(tile, direction);
    } while (drawing_tile(drawing, tile).object == OBJECT_BRIDGE && ++length < SPAN_LOOKED_AT);
    return length + (is_open_water(drawing_tile(drawing, tile)) ? 0 : LANDING_WORTH);
}

int bridge_planks(const Drawing *drawing, TilePoint tile) {
    return way_toward(drawing, tile, NORTH) + way_toward(drawing, tile, SOUTH) >
           way_toward(drawing, tile, EAST) + way_toward(drawing, tile, WEST);
}

/* The shore wanders off the tile's edge, so the planks go on a little way over the land. */
static void draw_landing(Canvas *canvas, SDL_Point corner, Direction side, int planks) {
    DirectionInfo way = DIRECTIONS[side];
    SDL_Rect before = canvas_clip(canvas, (SDL_Rect){corner.x + way.x * LANDING_PIXELS,
                                                     corner.y + way.y * LANDING_PIXELS, TILE_PIXELS,
                                                     TILE_PIXELS});
    canvas_sprite(canvas, SPRITE_BRIDGE_DECK, planks, corner.x + way.x * TILE_PIXELS,
                  corner.y + way.y * TILE_PIXELS);
    canvas_unclip(canvas, before);
}

static bool is_by_land(const Drawing *drawing, TilePoint tile) {
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        if (GROUNDS[drawing_tile(drawing, tile_toward(tile, side)).ground].footing !=
            FOOTING_WATER) {
            return true;
        }
    }
    return false;
}

/* An end that leads to open water has bare joists. The shore can wander over most of a tile of
 * water, so beside land the water is painted back in, or the bridge would seem to have arrived. */
static void draw_unfinished(const Drawing *drawing, TilePoint tile, SDL_Point corner,
                            Direction end) {
    Canvas *canvas = drawing->canvas;
    DirectionInfo way = DIRECTIONS[end];
    SDL_Rect gap = {corner.x + way.x * TILE_PIXELS, corner.y + way.y * TILE_PIXELS, TILE_PIXELS,
                    TILE_PIXELS};
    if (is_by_land(drawing, tile_toward(tile, end))) {
        canvas_pill(canvas, gap, COLOUR_WATER_4, OPAQUE);
        canvas_pill(canvas, (SDL_Rect){gap.x + 1, gap.y + 1, gap.w - 2, gap.h - 2}, COLOUR_WATER_3,
                    OPAQUE);
        canvas_fill(canvas, (SDL_Rect){gap.x + 6, gap.y + 8, 4, 1}, COLOUR_WATER_5);
    }
    int along = way.x + way.y > 0 ? 0 : TILE_PIXELS - JOIST_PIXELS;
    for (int across = 2; across < TILE_PIXELS; across += 9) {
        SDL_Rect joist = way.x ? (SDL_Rect){gap.x + along, gap.y + across, JOIST_PIXELS, 3}
                               : (SDL_Rect){gap.x + across, gap.y + along, 3, JOIST_PIXELS};
        canvas_fill(canvas, joist, COLOUR_EARTH_1);
        canvas_fill(canvas, (SDL_Rect){joist.x, joist.y, joist.w - 1, joist.h - 1}, COLOUR_EARTH_4);
    }
}

void bridge_draw(const Drawing *drawing, TilePoint tile, Figures *figures) {
    Canvas *canvas = drawing->canvas;
    SDL_Point middle = drawing_point(drawing, tile_middle(tile));
    SDL_Point corner = {middle.x - TILE_PIXELS / 2, middle.y - TILE_PIXELS / 2};
    SDL_Point base = {middle.x, corner.y + TILE_PIXELS};
    bool north_south = bridge_planks(drawing, tile);
    canvas_sprite(canvas, SPRITE_BRIDGE_DECK, north_south, corner.x, corner.y);

    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        Tile beside = drawing_tile(drawing, tile_toward(tile, side));
        bool flank = (DIRECTIONS[side].y != 0) != north_south;
        if (!is_open_water(beside)) {
            if (!flank && GROUNDS[beside.ground].footing == FOOTING_FREE) {
                draw_landing(canvas, corner, side, north_south);
            }
            continue;
        }
        if (!flank) {
            draw_unfinished(drawing, tile, corner, side);
        }
        if (side == SOUTH || side == EAST) {
            SDL_Rect shadow = {corner.x, base.y, TILE_PIXELS, SHADOW_PIXELS};
            if (side == EAST) {
                shadow = (SDL_Rect){corner.x + TILE_PIXELS, corner.y, SHADOW_PIXELS, TILE_PIXELS};
            }
            canvas_blend(canvas, shadow, COLOUR_WATER_0, 110);
        }
        if (flank) {
            Figure rail = {.blit = blit_standing(canvas, SPRITE_BRIDGE_RAIL, (int)side / 2, base),
                           .depth = side == SOUTH ? base.y : corner.y - TILE_PIXELS};
            figures_add(figures, canvas, &rail);
        }
    }
}
