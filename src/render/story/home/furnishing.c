#include "render/story/home/furnishing.h"

#include "render/scene/props.h"
#include "render/story/home/flooring.h"
#include "render/story/home/houses.h"
#include "render/story/home/ornaments.h"

enum {
    OPENING_PIXELS = 30, /* a door begins to open with the player this near... */
    OPENING_STEP = 3,    /* ...and goes a frame further for each of these */
    WINDOW_RADIUS = 24,
    REACH_TILES = 3, /* how far off the canvas a piece can stand and still show */
};

static int opened_by_player(const Site *site, TilePoint tile) {
    PixelPoint feet = position_pixel(site->drawing.sim->player.position);
    PixelPoint middle = tile_middle(tile);
    /* Someone who only walks along the wall has to come nearer. */
    int64_t sidelong = pieces_is_sidelong(&site->drawing, tile);
    int64_t away =
        MAX(ABS(feet.x - middle.x) * (2 - sidelong), ABS(feet.y - middle.y) * (1 + sidelong));
    return (int)CLAMP((OPENING_PIXELS - away) / OPENING_STEP, 0, DOOR_FRAMES - 1);
}

/* A wall with the room behind it is cut away, and so are the corners that it ends in. */
static bool is_cut_away(const Site *site, const House *house, TilePoint tile) {
    const Enclosure *plan = &house->plan;
    if (!object_has(site_object(site, tile), TRAIT_ENCLOSES)) {
        return false;
    }
    return enclosure_is_inside(plan, tile_toward(tile, NORTH)) ||
           (!object_has(site_object(site, tile_toward(tile, SOUTH)), TRAIT_ENCLOSES) &&
            (enclosure_is_inside(plan, tile_toward(tile, NORTH_WEST)) ||
             enclosure_is_inside(plan, tile_toward(tile, NORTH_EAST))));
}

/* To someone inside, or furnishing it from outside; but walls are worked on at their full height.
 */
static bool shows_floor(const Site *site, const House *house) {
    ObjectId in_hand = RECIPES[sim_held(site->drawing.sim).recipe].builds;
    return house->entered ? house->lifted > 0.3F
                          : house->lifted > 0.7F && !object_has(in_hand, TRAIT_ENCLOSES);
}

static Stance stance_of(const Site *site, const House *house, ObjectId object, TilePoint tile) {
    Stance stance = {0};
    if (object == OBJECT_HOUSE_DOOR || object == OBJECT_GATE) {
        stance.opened = opened_by_player(site, tile);
    }
    stance.indoors = house && enclosure_covers(&house->plan, tile_toward(tile, SOUTH));
    if (house && shows_floor(site, house) && object_has(object, TRAIT_ENCLOSES)) {
        stance.low = is_cut_away(site, house, tile);
        bool low_north = is_cut_away(site, house, tile_toward(tile, NORTH));
        bool low_south = is_cut_away(site, house, tile_toward(tile, SOUTH));
        stance.parted = stance.low ? 0 : low_north * JOIN_NORTH | low_south * JOIN_SOUTH;
    }
    return stance;
}

/* It drops the last few pixels onto its tile, pale at first. */
static void pop(Figure *figure, int ticks_left) {
    static const int HEIGHTS[POP_TICKS + 1] = {0, 0, 1, 2, 1, 0, 2, 5, 7, 8, 9};
    figure->blit.y -= HEIGHTS[ticks_left];
    figure->blit.style.tint = COLOUR_WHITE;
    figure->blit.style.tint_alpha = 14 * ticks_left;
}

/* The windows of a house are lit from within, and light the ground a little. */
static void light_window(const Site *site, ObjectId window, const Figure *figure, Figures *figures,
                         Lamps *lamps) {
    Figure pane = {.blit = figure->blit, .depth = figure->depth};
    pane.blit.picture = sheets_cell(site->drawing.canvas->sheets, SPRITE_WINDOW_LIGHT,
                                    (int)(window - OBJECT_WINDOW));
    pane.blit.glow = GLOW_ALL;
    figures_add(figures, site->drawing.canvas, &pane);
    SDL_Point corner = site_corner(site, figure->tile);
    lamps_add(lamps, (Lamp){.middle = {corner.x + TILE_PIXELS / 2, corner.y + TILE_PIXELS},
                            .radius = WINDOW_RADIUS});
}

static void add_piece(const Site *site, ObjectId object, TilePoint tile, float seen,
                      Figures *figures, Lamps *lamps) {
    const Drawing *drawing = &site->drawing;
    const Spot *spot = site_spot(site, tile);
    Stance stance = stance_of(site, spot->house, object, tile);
    Figure figure = props_posed(drawing, object, tile, stance);
    bool walling = object_has(object, TRAIT_ENCLOSES);
    bool passage = object == OBJECT_HOUSE_DOOR || object == OBJECT_GATE;
    if (passage && (stance.low || pieces_is_sidelong(drawing, tile))) {
        figure.depth -= TILE_PIXELS / 2 - 1; /* whoever goes through is in front of it */
    } else if (walling) {
        figure.depth += 3;
    }
    figure.blit.style.fade = (int)(OPAQUE * (1 - seen));
    figure.screens &= seen >= 1;
    /* Outlines would rule a line between one length of wall or fence and the next. */
    figure.outline = object <= OBJECT_GATE ? 0 : figure.outline;
    bool window = walling && !object_is_wall(object) && !passage;
    pop(&figure, spot->popping);
    figures_add(figures, drawing->canvas, &figure);

    if (window && stance.low) {
        Figure sill = figure;
        sill.blit.picture = sheets_cell(drawing->canvas->sheets, SPRITE_LOW_WINDOW, 0);
        figures_add(figures, drawing->canvas, &sill);
    }
    if (window && spot->house && !stance.low && !stance.indoors &&
        drawing_darkness(drawing) > LAMPLIGHTING) {
        light_window(site, object, &figure, figures, lamps);
    }
    ornaments_add(site, object, &figure, figures);
}

void furnishing_lay_out(const Site *site, Figures *figures, Lamps *lamps) {
    const Drawing *drawing = &site->drawing;
    TileArea area = drawing->area;
    TileArea shown = site_shown(site, REACH_TILES);
    for (int index = 0; index < area_count(area); index++) {
        ObjectId object = (ObjectId)site->tiles[index].object;
        if (!object_is_piece(object)) {
            continue;
        }
        TilePoint tile = area_tile(area, index);
        if (OBJECTS[object].light == 0 && !area_contains(shown, tile)) {
            continue;
        }
        const House *house = site->spots[index].house;
        float seen = house && !house_fronts(house, tile) ? house_openness(house, drawing) : 1;
        if (seen > 0 && OBJECTS[object].light > 0) {
            Lamp lamp = props_lamp(drawing, object, tile);
            lamp.radius = 1 + (int)((float)lamp.radius * seen);
            lamp.object = house ? OBJECT_NONE : object; /* indoors, the chimney does the smoking */
            lamps_add(lamps, lamp);
        }
        if (seen <= 0 || !area_contains(shown, tile)) {
            continue;
        }
        if (object == OBJECT_JETTY) {
            flooring_add_posts(site, tile, figures);
        } else {
            add_piece(site, object, tile, MIN(2 * seen, 1.0F), figures, lamps);
        }
    }
}
