#include "render/story/sea/whale.h"

#include "render/canvas/shape.h"

enum {
    CELLS = 8,
    BELOW_WATERLINE = 20, /* pixels of its cell */
    SWIM_PIXELS = 50,
    BLOWHOLE_AHEAD = 26,
    FLUKES_RISE = WHALE_DIVES + 48,
    FLUKES_GONE = WHALE_SLAPS + 12,
    SPOUT_TICKS = 90,
    SPOUT_PUFFS = 44,
};

static int way_of(Sight whale) {
    return whale.looks & 1 ? 1 : -1;
}

static SDL_Point place_of(const Drawing *drawing, Sight whale) {
    SDL_Point at = drawing_point(drawing, tile_middle(whale.tile));
    at.x += way_of(whale) *
            (MIN(whale.tick, WHALE_SLAPS) * SWIM_PIXELS / WHALE_SLAPS - SWIM_PIXELS / 2);
    return at;
}

/* The cell for a strip that is played from one tick to another. */
static int cell_at(int32_t tick, int32_t from, int32_t to) {
    return CLAMP((tick - from) * CELLS / (to - from), 0, CELLS - 1);
}

/* It keeps down while the boat is over it. */
static int shyness(const Drawing *drawing, SDL_Point at) {
    SDL_Point boat = drawing_point(drawing, position_pixel(drawing->sim->player.position));
    int gap = MAX(ABS(boat.x - at.x) / 2, ABS(boat.y - at.y));
    return CLAMP((24 - gap) / 2, 0, CELLS - 1);
}

static Figure figure_of(const Drawing *drawing, Sight whale, SDL_Point at) {
    int32_t tick = whale.tick;
    int rising = cell_at(tick, WHALE_RISES, WHALE_BLOWS);
    int shy = shyness(drawing, at);
    if (tick < WHALE_ROLLS || shy > 0) {
        int cell = tick >= FLUKES_RISE ? 0 : MAX(rising - shy, 0);
        return figure_afloat(drawing, SPRITE_SEA_WHALE_RISING, cell, at, BELOW_WATERLINE);
    }
    if (tick < WHALE_DIVES) {
        int cell = cell_at(MIN(tick - WHALE_ROLLS, WHALE_DIVES - tick), 0, 44);
        return figure_afloat(drawing, SPRITE_SEA_WHALE_ROLLING, cell, at, BELOW_WATERLINE);
    }
    return tick < FLUKES_RISE
               ? figure_afloat(drawing, SPRITE_SEA_WHALE_ARCHING,
                               cell_at(tick, WHALE_DIVES, FLUKES_RISE), at, BELOW_WATERLINE)
               : figure_afloat(drawing, SPRITE_SEA_WHALE_FLUKES,
                               cell_at(tick, FLUKES_RISE, FLUKES_GONE), at, BELOW_WATERLINE);
}

static void draw_swell(const Drawing *drawing, SDL_Point at, int32_t ticks, float radius) {
    const int32_t life = WHALE_GONE - WHALE_SLAPS;
    for (int ring = 0; ring < 3; ring++) {
        int32_t age = ticks - 14 * ring;
        if (age >= 0 && age < life) {
            shape_ring(drawing->canvas, at, radius + (float)age * 0.4F, COLOUR_WATER_5,
                       190 * (life - age) / life);
        }
    }
}

void whale_lay_out(const Drawing *drawing, Sight whale, int fade, Figures *figures) {
    SDL_Point at = place_of(drawing, whale);
    draw_swell(drawing, at, whale.tick - WHALE_BLOWS + 30, 18);
    draw_swell(drawing, (SDL_Point){at.x - way_of(whale) * 6, at.y}, whale.tick - WHALE_SLAPS, 8);
    if (whale.tick < FLUKES_GONE) {
        Figure figure = figure_of(drawing, whale, at);
        figure.blit.style.flip = way_of(whale) > 0;
        figure.blit.style.fade = MAX(fade, OPAQUE - OPAQUE * whale.tick / WHALE_RISES);
        figures_add(figures, drawing->canvas, &figure);
    }
}

/* A jet that opens into a plume, hangs, and blows away down the wind. */
static void draw_spout(const Drawing *drawing, Sight whale) {
    SDL_Point hole = place_of(drawing, whale);
    SDL_FPoint wind = along(turns_of(wind_now(drawing->sim).toward));
    if (shyness(drawing, hole) > 0) {
        return;
    }
    hole = (SDL_Point){hole.x + way_of(whale) * BLOWHOLE_AHEAD, hole.y - 10};
    for (int puff = 0; puff < SPOUT_PUFFS; puff++) {
        uint32_t bits = (uint32_t)hash_mix(whale.looks, (uint64_t)puff);
        float age = ((float)(whale.tick - WHALE_BLOWS) - (float)puff * 0.7F) / (SPOUT_TICKS - 30);
        if (age > 0 && age < 1) {
            float rise = age / (age + 0.16F);
            float across = (2 * hash_fraction(bits, 0) - 1) * 26 * rise * rise * rise +
                           wind.x * 12 * age * age;
            float up = (34 + 14 * hash_fraction(bits, 1)) * rise - 14 * age * age;
            shape_disc(drawing->canvas, (SDL_Point){hole.x + nearest(across), hole.y - nearest(up)},
                       1 + (int)(2.4F * wave_at(age / 2) * hash_fraction(bits, 2)),
                       puff % 3 ? COLOUR_WHITE : COLOUR_WATER_5, (int)(240 * (1 - age * age)));
        }
    }
}

void whales_draw_air(const Drawing *drawing) {
    Rooms rooms = rooms_in_view(drawing);
    for (int index = 0; index < rooms.count; index++) {
        Sight sight = sight_in(drawing->sim, rooms_at(rooms, index));
        if (sight.kind == SIGHT_WHALE) {
            draw_spout(drawing, sight);
        }
    }
}
