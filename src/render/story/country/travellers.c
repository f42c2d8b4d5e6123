#include "render/story/country/travellers.h"

#include "sim/core/core.h"

enum {
    FADING_TICKS = 28,
    TILE_TICKS = 30,
    DIAGONAL_TICKS = 42,
    STEP_TICKS = 9,
    STEPS = 4,
    LOOK_TILES = 6,     /* of straight trail, to set out on */
    ARRIVAL_TICKS = 20, /* between tries to find a place */
    PLACES_TRIED = 12,
    NEAREST_TILES = 11,
    SIGHT_ACROSS = 22, /* tiles */
    SIGHT_DOWN = 13,
    JOURNEY_TILES = 60,
    LAMP_LIGHT = 26,
};

static const SpriteId CLOAKS[TRAVELLERS_MAX] = {SPRITE_TRAVELLER_RED, SPRITE_TRAVELLER_GREEN,
                                                SPRITE_TRAVELLER_VIOLET};

static bool is_trail(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    return (tile.ground == GROUND_DIRT || object_has(tile.object, TRAIT_DECK)) &&
           tile_footing(tile) == FOOTING_FREE && !object_has(tile.object, TRAIT_ENCLOSES);
}

static int32_t trail_ahead(const Sim *sim, TilePoint at, Direction way) {
    int32_t tiles = 0;
    for (at = tile_toward(at, way); tiles < LOOK_TILES && is_trail(sim, at); tiles++) {
        at = tile_toward(at, way);
    }
    return tiles;
}

/* The way that the trail runs furthest, with a liking for straight on. False at its end. */
static bool steer(const Sim *sim, Traveller *traveller) {
    Direction was = traveller->heading;
    int32_t best = 0;
    for (int32_t turn = -2; turn <= 2; turn++) {
        Direction way = (Direction)(((int32_t)was + turn + DIRECTION_COUNT) % DIRECTION_COUNT);
        int32_t ahead = trail_ahead(sim, traveller->from, way);
        int32_t score = ahead > 0 ? ahead + 6 - 3 * ABS(turn) : 0;
        if (score > best) {
            best = score;
            traveller->heading = way;
        }
    }
    return best > 0;
}

static int32_t ticks_of_tile(const Traveller *traveller) {
    return traveller->heading % 2 ? DIAGONAL_TICKS : TILE_TICKS;
}

static TileArea in_sight(const Sim *sim) {
    return tile_surroundings(sim_tile(sim), SIGHT_ACROSS, SIGHT_DOWN);
}

static void set_out(Traveller *traveller, Random *dice, const Sim *sim, Wave wave) {
    Extent extent = extent_of(sim, in_sight(sim), wave);
    for (int tried = 0; tried < PLACES_TRIED && extent.towers.count > 0; tried++) {
        TilePoint at = sim_tile(sim);
        at.x += random_between(dice, -SIGHT_ACROSS, SIGHT_ACROSS);
        at.y += random_between(dice, -SIGHT_DOWN, SIGHT_DOWN);
        Direction way = (Direction)random_below(dice, DIRECTION_COUNT);
        if (tile_distance(at, sim_tile(sim)) >= NEAREST_TILES && is_trail(sim, at) &&
            trail_ahead(sim, at, way) == LOOK_TILES && extent_depth(&extent, at) > 0) {
            *traveller = (Traveller){1, .from = at, .heading = way, .tiles_left = JOURNEY_TILES};
            return;
        }
    }
}

static void walk(Traveller *traveller, const Sim *sim, Wave wave) {
    traveller->presence = MIN(traveller->presence + (traveller->leaving ? -1 : 1), FADING_TICKS);
    if (traveller->leaving || ++traveller->along < ticks_of_tile(traveller)) {
        return;
    }
    TilePoint at = tile_toward(traveller->from, traveller->heading);
    Extent extent = extent_of(sim, tile_surroundings(at, 0, 0), wave);
    traveller->from = at;
    traveller->along = 0;
    traveller->leaving = --traveller->tiles_left == 0 || extent_depth(&extent, at) <= 0 ||
                         tile_distance(at, sim_tile(sim)) > ROOM_WIDTH || !steer(sim, traveller);
}

void travellers_tick(Travellers *travellers, Effects *effects, const Sim *sim, Wave wave) {
    for (int32_t i = 0; i < TRAVELLERS_MAX; i++) {
        Traveller *traveller = &travellers->list[i];
        if (traveller->presence > 0) {
            walk(traveller, sim, wave);
        } else if (effects->now % ARRIVAL_TICKS == i) {
            Random dice = random_seeded((uint64_t)effects->now, sim->seed.number);
            set_out(traveller, &dice, sim, wave);
        }
    }
}

void travellers_lay_out(const Travellers *travellers, const Drawing *drawing, Figures *figures,
                        Lamps *lamps) {
    for (int32_t i = 0; i < TRAVELLERS_MAX; i++) {
        const Traveller *traveller = &travellers->list[i];
        if (traveller->presence == 0) {
            continue;
        }
        DirectionInfo ahead = DIRECTIONS[traveller->heading];
        int gone = traveller->along * TILE_PIXELS / ticks_of_tile(traveller);
        SDL_Point feet = drawing_point(drawing, tile_middle(traveller->from));
        feet = (SDL_Point){feet.x + ahead.x * gone, feet.y + ahead.y * gone};
        int row = ahead.x != 0 ? 2 : ahead.y < 0;
        int step =
            traveller->leaving ? 0 : (int)(((int64_t)drawing->time / STEP_TICKS + i) % STEPS);
        Figure figure = {.blit = blit_standing(drawing->canvas, CLOAKS[i], row * STEPS + step,
                                               (SDL_Point){feet.x, feet.y + 4}),
                         .depth = feet.y};
        figure.blit.style.flip = ahead.x > 0;
        figure.blit.style.fade = OPAQUE - OPAQUE * traveller->presence / FADING_TICKS;
        figures_add(figures, drawing->canvas, &figure);
        lamps_add(lamps, (Lamp){{feet.x + 6 * ahead.x, feet.y - 4},
                                1 + LAMP_LIGHT * traveller->presence / FADING_TICKS,
                                .kind = LAMP_WARM});
    }
}
