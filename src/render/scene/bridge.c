#include "render/scene/bridge.h"

enum {
    SPAN_LOOKED_AT = DRAWING_MARGIN - 2,
    LANDING_WORTH = 4,
    SHADOW_PIXELS = 4,
    LANDING_PIXELS = 4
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
        if (side == SOUTH || side == EAST) {
            SDL_Rect shadow = {corner.x, base.y, TILE_PIXELS, SHADOW_PIXELS};
            if (side == EAST) {
                shadow = (SDL_Rect){corner.x + TILE_PIXELS, corner.y, SHADOW_PIXELS, TILE_PIXELS};
            }
            canvas_blend(canvas, shadow, COLOUR_WATER_0, 110);
        }
        /* An unfinished end is left open, to be built on. */
        if (flank) {
            Figure rail = {.blit = blit_standing(canvas, SPRITE_BRIDGE_RAIL, (int)side / 2, base),
                           .depth = side == SOUTH ? base.y : corner.y - TILE_PIXELS};
            figures_add(figures, canvas, &rail);
        }
    }
}
