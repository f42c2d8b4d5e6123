#include "render/story/home/flooring.h"

#include "render/scene/props.h"
#include "render/story/home/houses.h"

enum { HALF = TILE_PIXELS / 2, LANDING_PIXELS = 6, RUG_REACH = 4, POSTS_APART = 4 };

/* A floor's cells after its four plain ones. */
typedef enum { RIM_NONE, RIM_CORNER = 4, RIM_ACROSS, RIM_ALONG, RIM_INNER } Rim;

/* One quarter of a tile: each is -1 or 1. */
typedef struct {
    int x, y;
} Quarter;

static const Quarter QUARTERS[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static bool is_rug(FloorId floor) {
    return floor == FLOOR_RED_RUG || floor == FLOOR_BLUE_RUG;
}

static bool is_walled(const Site *site, TilePoint tile) {
    return object_has(site_object(site, tile), TRAIT_ENCLOSES);
}

static FloorId floor_at(const Site *site, TilePoint tile) {
    const Spot *spot = site_spot(site, tile);
    return spot ? (FloorId)spot->floor : FLOOR_NONE;
}

/* What a rug lies on is not kept, so it is taken to be the nearest other floor round it. */
static FloorId floor_beneath(const Site *site, TilePoint tile) {
    FloorId floor = floor_at(site, tile);
    for (int step = 0; step < RUG_REACH * DIRECTION_COUNT && is_rug(floor); step++) {
        DirectionInfo way = DIRECTIONS[step % DIRECTION_COUNT];
        int far = 1 + step / DIRECTION_COUNT;
        FloorId beside = floor_at(site, tile_offset(tile, way.x * far, way.y * far));
        floor = beside == FLOOR_NONE ? floor : beside;
    }
    return is_rug(floor) ? FLOOR_NONE : floor;
}

static int plain_cell(TilePoint tile) {
    return (int)((tile.x & 1) + 2 * (tile.y & 1));
}

static void draw_whole(const Site *site, SpriteId sprite, int cell, SDL_Point corner) {
    Canvas *canvas = site->drawing.canvas;
    blit_body(canvas, &(Blit){.picture = sheets_cell(canvas->sheets, sprite, cell),
                              .x = corner.x,
                              .y = corner.y});
}

static void draw_quarter(const Site *site, FloorId floor, int cell, TilePoint tile, Quarter part) {
    Canvas *canvas = site->drawing.canvas;
    SDL_Point corner = site_corner(site, tile);
    SDL_Rect before = canvas_clip(canvas, (SDL_Rect){corner.x + (part.x > 0) * HALF,
                                                     corner.y + (part.y > 0) * HALF, HALF, HALF});
    draw_whole(site, props_floor_sprite(floor), cell, corner);
    canvas_unclip(canvas, before);
}

/* A rug has a border all round; other floors have a rim only against bare ground. */
static bool runs_on(const Site *site, FloorId floor, TilePoint tile) {
    return is_rug(floor) ? floor_at(site, tile) == floor && !is_walled(site, tile)
                         : floor_at(site, tile) != FLOOR_NONE || is_walled(site, tile);
}

static Rim rim_of(const Site *site, FloorId floor, TilePoint tile, Quarter part) {
    bool sideways = runs_on(site, floor, tile_offset(tile, part.x, 0));
    if (!runs_on(site, floor, tile_offset(tile, 0, part.y))) {
        return sideways ? RIM_ACROSS : RIM_CORNER;
    }
    if (!sideways) {
        return RIM_ALONG;
    }
    return runs_on(site, floor, tile_offset(tile, part.x, part.y)) ? RIM_NONE : RIM_INNER;
}

static void draw_floor(const Site *site, FloorId floor, TilePoint tile) {
    FloorId beneath = floor_beneath(site, tile);
    draw_whole(site, props_floor_sprite(beneath), plain_cell(tile), site_corner(site, tile));
    for (size_t index = 0; index < COUNT_OF(QUARTERS); index++) {
        Rim rim = rim_of(site, floor, tile, QUARTERS[index]);
        if (rim != RIM_NONE || is_rug(floor)) {
            draw_quarter(site, floor, rim != RIM_NONE ? (int)rim : plain_cell(tile), tile,
                         QUARTERS[index]);
        }
    }
}

/* A wall is thinner than its tile, so the floors on either side run on up to it. */
static void draw_under_wall(const Site *site, TilePoint tile) {
    for (size_t index = 0; index < COUNT_OF(QUARTERS); index++) {
        Quarter part = QUARTERS[index];
        TilePoint from = tile_offset(tile, part.x, 0);
        if (is_walled(site, from)) {
            from = tile_toward(tile, NORTH);
        }
        if (is_walled(site, from)) {
            from = tile_offset(tile, part.x, -1);
        }
        FloorId floor = is_walled(site, from) ? FLOOR_NONE : floor_beneath(site, from);
        if (floor != FLOOR_NONE) {
            draw_quarter(site, floor, plain_cell(tile), tile, part);
        }
    }
}

/* Outside each door, where it also marks one that the roof hides. */
static void draw_doorsteps(const Site *site, const House *house, TilePoint door) {
    static const SDL_Point STEPS[] = {{0, -12}, {11, 0}, {0, 11}, {-11, 0}};
    SDL_Point corner = site_corner(site, door);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        if (!enclosure_covers(&house->plan, tile_toward(door, side))) {
            draw_whole(site, SPRITE_DOORSTEP, 0,
                       (SDL_Point){corner.x + STEPS[side / 2].x, corner.y + STEPS[side / 2].y});
        }
    }
}

static bool is_open_water(const Site *site, TilePoint tile) {
    Tile found = drawing_tile(&site->drawing, tile);
    return GROUNDS[found.ground].footing == FOOTING_WATER && !object_has(found.object, TRAIT_DECK);
}

static void draw_jetty(const Site *site, TilePoint tile) {
    Canvas *canvas = site->drawing.canvas;
    SDL_Point corner = site_corner(site, tile);
    int planks = pieces_look(&site->drawing, OBJECT_JETTY, tile, 0, (Stance){0}).cell;
    draw_whole(site, SPRITE_JETTY, planks, corner);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        DirectionInfo way = DIRECTIONS[side];
        SDL_Point next = {corner.x + way.x * TILE_PIXELS, corner.y + way.y * TILE_PIXELS};
        Tile beside = drawing_tile(&site->drawing, tile_toward(tile, side));
        bool end = (way.x != 0) == (planks != 0);
        if (end && GROUNDS[beside.ground].footing == FOOTING_FREE &&
            !object_has(beside.object, TRAIT_DECK)) {
            /* The shore wanders off the tile's edge, so the planks go on a little way. */
            SDL_Rect before = canvas_clip(canvas, (SDL_Rect){corner.x + way.x * LANDING_PIXELS,
                                                             corner.y + way.y * LANDING_PIXELS,
                                                             TILE_PIXELS, TILE_PIXELS});
            draw_whole(site, SPRITE_JETTY, planks, next);
            canvas_unclip(canvas, before);
        } else if (!is_open_water(site, tile_toward(tile, side))) {
            continue;
        } else if (side == SOUTH) {
            canvas_sprite(canvas, SPRITE_JETTY_EDGE, 0, next.x, next.y);
        } else {
            canvas_fill(canvas,
                        (SDL_Rect){corner.x + (side == EAST) * (TILE_PIXELS - 1), corner.y,
                                   way.x ? 1 : TILE_PIXELS, way.x ? TILE_PIXELS : 1},
                        side == EAST ? COLOUR_EARTH_0 : COLOUR_EARTH_1);
            canvas_blend(canvas, (SDL_Rect){next.x, next.y + 3, side == EAST ? 4 : 0, TILE_PIXELS},
                         COLOUR_WATER_0, SHADOW_ALPHA);
        }
    }
}

void flooring_add_posts(const Site *site, TilePoint tile, Figures *figures) {
    SDL_Point corner = site_corner(site, tile);
    for (size_t index = 0; index < COUNT_OF(QUARTERS); index++) {
        Quarter part = QUARTERS[index];
        bool beside = is_open_water(site, tile_offset(tile, part.x, 0));
        bool beyond = is_open_water(site, tile_offset(tile, 0, part.y));
        bool spaced = beside ? part.y < 0 && tile.y % POSTS_APART == 0
                             : part.x < 0 && tile.x % POSTS_APART == 0;
        if ((beside && beyond) || ((beside || beyond) && spaced)) {
            SDL_Point base = {corner.x + HALF + part.x * (HALF - 1),
                              corner.y + HALF + 2 + part.y * 6};
            figures_add(
                figures, site->drawing.canvas,
                &(Figure){.blit = blit_standing(site->drawing.canvas, SPRITE_JETTY_POST, 0, base),
                          .depth = base.y - 3});
        }
    }
}

static void draw_tile(const Site *site, TilePoint tile, const Spot *spot, ObjectId object) {
    bool hidden = spot->house && house_openness(spot->house, &site->drawing) <= 0 &&
                  !house_fronts(spot->house, tile);
    if (object == OBJECT_JETTY) {
        draw_jetty(site, tile);
    } else if (hidden) {
        return;
    } else if (object_has(object, TRAIT_ENCLOSES)) {
        draw_under_wall(site, tile);
    } else if (spot->floor != FLOOR_NONE) {
        draw_floor(site, (FloorId)spot->floor, tile);
    }
}

void flooring_draw(const Site *site) {
    TileArea shown = site_shown(site, 1);
    /* Doorsteps go on second, as they lie over the next tile's floor. */
    for (int pass = 0; pass < 2; pass++) {
        for (int64_t y = shown.y; y < shown.y + shown.height; y++) {
            const Spot *spots = site_spot(site, (TilePoint){shown.x, y});
            const Tile *tiles = &site->tiles[spots - site->spots];
            for (int x = 0; x < shown.width; x++) {
                TilePoint tile = {shown.x + x, y};
                if (pass == 0) {
                    draw_tile(site, tile, &spots[x], (ObjectId)tiles[x].object);
                } else if (spots[x].house && tiles[x].object == OBJECT_HOUSE_DOOR) {
                    draw_doorsteps(site, spots[x].house, tile);
                }
            }
        }
    }
}
