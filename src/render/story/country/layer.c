/* Lit country, and the wave of light that brings it. */
#include "render/canvas/shape.h"
#include "render/story/country/dressing.h"
#include "render/story/country/travellers.h"
#include "render/story/layers.h"
#include "sim/features/story/story.h"

enum {
    SALT_GLINT = 73,
    GLINT_TILES = 4, /* the depth of the wave's crest */
    MOTE_TILES = 6,  /* each way, to a mote */
    MOTE_TICKS = 7 * TICKS_PER_SECOND,
};

typedef struct {
    Wave wave;
    Travellers travellers;
} Country;

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    (void)effects;
    (void)sim;
    Country *country = state;
    if (event.kind == EVENT_BEACON) {
        country->wave = (Wave){event.tile, WAVE_TICKS};
    } else if (event.kind == EVENT_ARRIVED) {
        *country = (Country){0};
    }
}

static void tick(void *state, Effects *effects, const Sim *sim) {
    Country *country = state;
    country->wave.left -= country->wave.left > 0;
    travellers_tick(&country->travellers, effects, sim, country->wave);
}

static void draw_ground(void *state, const Drawing *drawing) {
    Extent extent = extent_of(drawing->sim, drawing->area, ((Country *)state)->wave);
    if (extent.towers.count > 0) {
        dressing_draw_flowers(drawing, &extent);
    }
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    const Country *country = state;
    Extent extent = extent_of(drawing->sim, drawing->area, country->wave);
    if (extent.towers.count > 0) {
        dressing_add_lanterns(drawing, &extent, figures, lamps);
        travellers_lay_out(&country->travellers, drawing, figures, lamps);
    }
}

/* `age` runs from 0, as the crest comes, to 1. */
static void draw_glint(const Drawing *drawing, TilePoint tile, float age) {
    uint32_t hash = grain_hash(tile, SALT_GLINT);
    SDL_Point at = drawing_point(drawing, tile_middle(tile));
    at.x += (int)((hash_fraction(hash, 0) - 0.5F) * TILE_PIXELS);
    at.y += (int)((hash_fraction(hash, 1) - 0.5F) * TILE_PIXELS);
    float swell = wave_at(age / 2);
    shape_disc(drawing->canvas, at, 13, COLOUR_FLAME_1, (int)(44 * swell * (1 - age)));
    at.y -= (int)(age * (8 + 18 * hash_fraction(hash, 2)));
    int arm = (int)(swell * (1 + 2.6F * hash_fraction(hash, 3)));
    canvas_fill(drawing->canvas, (SDL_Rect){at.x - arm, at.y, 2 * arm + 1, 1}, COLOUR_FLAME_1);
    canvas_fill(drawing->canvas, (SDL_Rect){at.x, at.y - arm, 1, 2 * arm + 1}, COLOUR_FLAME_1);
    shape_spark(drawing->canvas, at.x, at.y, COLOUR_WHITE);
}

static void draw_crest(const Drawing *drawing, Wave wave) {
    Extent alone = {{{wave.tower}, 1}, wave};
    TileArea area = drawing->area;
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        float depth = extent_depth(&alone, tile);
        if (depth > 0 && depth < GLINT_TILES) {
            draw_glint(drawing, tile, depth / GLINT_TILES);
        }
    }
}

/* Sparks of the beacon drift up everywhere, so that woods, crags and sea are seen to be lit too. */
static void draw_motes(const Drawing *drawing, const Extent *extent) {
    TileArea area = drawing->area;
    for (int64_t y = floor_divide(area.y, MOTE_TILES) * MOTE_TILES; y < area.y + area.height;
         y += MOTE_TILES) {
        for (int64_t x = floor_divide(area.x, MOTE_TILES) * MOTE_TILES; x < area.x + area.width;
             x += MOTE_TILES) {
            uint32_t hash = grain_hash((TilePoint){x, y}, SALT_GLINT);
            TilePoint tile = {x + hash % MOTE_TILES, y + (hash >> 8) % MOTE_TILES};
            double turns = drawing->time / MOTE_TICKS + hash_fraction(hash, 2);
            float age = (float)(turns - SDL_floor(turns));
            SDL_Point at = drawing_point(drawing, tile_middle(tile));
            at.x += (int)(18 * age + 4 * wave_at(age * 2 + hash_fraction(hash, 3)));
            at.y -= (int)(44 * age);
            if (extent_depth(extent, tile) > 0) {
                shape_disc(drawing->canvas, at, 2, COLOUR_FLAME_1, (int)(90 * wave_at(age / 2)));
                canvas_dot(drawing->canvas, at.x, at.y, COLOUR_WHITE,
                           (int)(240 * wave_at(age / 2)));
            }
        }
    }
}

static void draw_bright(void *state, const Drawing *drawing) {
    Extent extent = extent_of(drawing->sim, drawing->area, ((Country *)state)->wave);
    if (extent.towers.count > 0 && !drawing->options.reduced_motion) {
        draw_motes(drawing, &extent);
        if (extent.wave.left > 0) {
            draw_crest(drawing, extent.wave);
        }
    }
}

const Layer COUNTRY_LAYER = {
    .feature = &STORY_FEATURE,
    .state_size = sizeof(Country),
    .hear = hear,
    .tick = tick,
    .draw_ground = draw_ground,
    .lay_out = lay_out,
    .draw_bright = draw_bright,
};
