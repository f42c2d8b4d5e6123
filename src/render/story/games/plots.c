/* Ground that is pegged out with stakes and string: a game's field, a room to build, a row to sow.
 */
#include "render/scene/actors.h"
#include "render/story/games/show.h"
#include "sim/features/threads/threads.h"

enum { DASH_PIXELS = 4, STAKE_RADIUS = 16, FURROW_ALPHA = 110 };

/* Twisted of light and dark, so that it shows on any ground. */
void plot_draw_string(const Drawing *drawing, TileArea area) {
    SDL_Rect rect = stage_rect(drawing, area);
    for (int side = 0; side < 4; side++) {
        bool level = side < 2;
        for (int along = 0; along < (level ? rect.w : rect.h); along += DASH_PIXELS) {
            SDL_Rect dash =
                level ? (SDL_Rect){rect.x + along, rect.y + side % 2 * rect.h, DASH_PIXELS, 1}
                      : (SDL_Rect){rect.x + side % 2 * rect.w, rect.y + along, 1, DASH_PIXELS};
            canvas_blend(drawing->canvas,
                         (SDL_Rect){dash.x + !level, dash.y + level, dash.w, dash.h},
                         COLOUR_WATER_0, FURROW_ALPHA);
            canvas_fill(drawing->canvas, dash,
                        (along / DASH_PIXELS % 2 ? COLOUR_RED_1 : COLOUR_WHITE) | PIXEL_GLOWS);
        }
    }
}

void plot_add_stakes(const Drawing *drawing, TileArea area, Figures *figures, Lamps *lamps) {
    SDL_Rect rect = stage_rect(drawing, area);
    for (int corner = 0; corner < 4; corner++) {
        SDL_Point feet = {rect.x + corner % 2 * rect.w, rect.y + corner / 2 * rect.h - 1};
        Figure stake = actors_creature(drawing, SPRITE_STAKE,
                                       stage_frame(drawing, SPRITE_STAKE, corner * 9), feet);
        figures_add(figures, drawing->canvas, &stake);
        lamps_add(lamps, (Lamp){.middle = feet, .radius = STAKE_RADIUS});
    }
}

static bool find_plot(const Drawing *drawing, const Thread *thread, TileArea *plot) {
    TilePoint target = thread->target;
    *plot = thread->kind == ERRAND_SOW
                ? (TileArea){target.x - PLOT_ACROSS, target.y, thread->count, 1}
                : tile_surroundings(target, PLOT_ACROSS, PLOT_DOWN);
    return (thread->kind == ERRAND_SOW || thread->kind == ERRAND_HOUSE) &&
           thread->stage == STAGE_OPEN && sim_outdoors(drawing->sim) &&
           area_contains(drawing->area, target);
}

/* A seed in each tile that is yet to be dug. */
static void draw_row(const Drawing *drawing, TileArea row) {
    for (int32_t i = 0; i < row.width; i++) {
        TilePoint tile = area_tile(row, i);
        if (object_has(drawing_tile(drawing, tile).object, TRAIT_SCENERY)) {
            stage_draw(drawing, SPRITE_RING_MARK, 0, stage_tile_point(drawing, tile), 0);
        }
    }
}

void plots_draw_ground(const Drawing *drawing) {
    const Threads *threads = threads_of(drawing->sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        TileArea plot;
        if (find_plot(drawing, each, &plot)) {
            plot_draw_string(drawing, plot);
            if (each->kind == ERRAND_SOW) {
                draw_row(drawing, plot);
            }
        }
    }
}

void plots_lay_out(const Drawing *drawing, Figures *figures, Lamps *lamps) {
    const Threads *threads = threads_of(drawing->sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        TileArea plot;
        if (find_plot(drawing, each, &plot)) {
            plot_add_stakes(drawing, plot, figures, lamps);
        }
    }
}
