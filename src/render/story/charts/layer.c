/* A chart on the land: the notes that are due, the chosen spot, and the holes dug in vain. The
 * chest of a find is the one that a sketch gives. */
#include "render/story/games/show.h"
#include "render/story/layers.h"
#include "render/story/sea/water.h"
#include "sim/features/charts/charts.h"

enum {
    LIGHT_RADIUS = 40,
    CHEST_OPENS = 34, /* ticks after the find, as in its tune */
    BURST_TICKS = 20,
    FOOT = 6, /* pixels below the middle of a tile */
};

static void celebrate(Effects *effects, PixelPoint spot) {
    static const SDL_Point BURSTS[] = {{0, 22}, {-44, 44}, {48, 52}, {-12, 72}};
    flourish_ripple(effects, spot, COLOUR_FLAME_1);
    for (int i = 0; i < (int)COUNT_OF(BURSTS); i++) {
        flourish_sparks(effects, (PixelPoint){spot.x + BURSTS[i].x, spot.y}, (float)BURSTS[i].y, 24,
                        CHEST_OPENS + i * BURST_TICKS);
    }
}

static void hear(void *state, Effects *effects, const Sim *sim, Event event) {
    (void)state;
    PixelPoint at = tile_middle(event.tile);
    if (event.kind == EVENT_CHART_FOUND) {
        celebrate(effects, at);
    } else if (event.kind == EVENT_CHART && event.subject == CHART_MISSED) {
        bool wet = tile_footing(sim_tile_at(sim, event.tile)) == FOOTING_WATER;
        throw_spray(effects,
                    (Particle){.ground = at,
                               .ticks = 26,
                               .height = 2,
                               .up = 1.5F,
                               .colour = wet ? COLOUR_WATER_5 : COLOUR_EARTH_2},
                    14, 0.9F);
    } else if (event.kind == EVENT_CHART &&
               (event.subject == CHART_NOTE_READ || event.subject == CHART_NOTE_REREAD)) {
        flourish_sparks(effects, at, 16, 10, 0);
        flourish_play(effects, SPRITE_PUFF, at, 4, 0);
    }
}

static const Chart *chart_in_view(const Drawing *drawing) {
    return sim_outdoors(drawing->sim) ? charts_current(drawing->sim) : NULL;
}

static void draw_ground(void *state, const Drawing *drawing) {
    (void)state;
    const Chart *chart = chart_in_view(drawing);
    if (!chart) {
        return;
    }
    EACH_SQUARE(square, chart->searched) {
        SDL_Point at = drawing_point(drawing, tile_middle(chart_spot(chart, square)));
        if (!is_water_at(drawing, at)) {
            canvas_sprite(drawing->canvas, SPRITE_SEA_HOLE, 0, at.x - TILE_PIXELS,
                          at.y - TILE_PIXELS / 2);
        }
    }
}

/* It shows through trees, and by night. */
static void add_marker(const Drawing *drawing, SpriteId sprite, TilePoint tile, Figures *figures,
                       Lamps *lamps) {
    if (!area_contains(drawing->area, tile)) {
        return;
    }
    SDL_Point at = drawing_point(drawing, tile_middle(tile));
    Figure figure = figure_afloat(drawing, sprite, stage_frame(drawing, sprite, 0), at, FOOT);
    figure.outline = drawing->options.high_contrast ? COLOUR_WHITE : 0;
    figure.usable = true;
    figure.tile = tile;
    figures_reveal(figures, (SDL_Rect){at.x - 8, at.y - 20, 16, 24}, at.y + FOOT);
    figures_add(figures, drawing->canvas, &figure);
    lamps_add(lamps, (Lamp){.middle = at, .radius = LIGHT_RADIUS});
}

static void lay_out(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps) {
    (void)state;
    const Chart *chart = chart_in_view(drawing);
    for (int32_t i = 0; chart && i < chart->puzzle.count; i++) {
        if (note_is_due(&chart->notes[i])) {
            add_marker(drawing, SPRITE_CHART_NOTE, chart->notes[i].tile, figures, lamps);
        }
    }
    if (chart && chart->chosen != CHART_NO_SQUARE) {
        add_marker(drawing, SPRITE_CHART_FLAG, chart_spot(chart, chart->chosen), figures, lamps);
    }
}

const Layer CHARTS_LAYER = {&CHARTS_FEATURE, .hear = hear, .draw_ground = draw_ground,
                            .lay_out = lay_out};
