#include "render/story/people/charting.h"

#include <math.h>

#include "sim/features/story/story.h"

Emblem charting_need_emblem(NeedId need) {
    return (Emblem){SPRITE_ICON_NEEDS, (int)need - 1};
}

Emblem charting_emblem(const Thread *thread) {
    return thread->need != NEED_NONE ? charting_need_emblem(thread->need)
                                     : (Emblem){ERRANDS[thread->kind].icon, 0};
}

/* A dot for each column or row of the map, so that a line from far off costs no more. */
static void rule(Canvas *canvas, const MapCamera *camera, Bearing bearing) {
    /* Dark at the edges, to show on paper, snow and sea alike. */
    static const Colour STRIPES[] = {COLOUR_INK, COLOUR_FLAME_1, COLOUR_WHITE, COLOUR_FLAME_1,
                                     COLOUR_INK};
    SDL_Point centre = map_camera_centre(camera);
    PixelPoint tower = tile_middle(bearing.from);
    double from[] = {centre.x + (double)(tower.x - camera->middle.x) / exp2(camera->zoom),
                     centre.y + (double)(tower.y - camera->middle.y) / exp2(camera->zoom)};
    double way[] = {(double)(bearing.toward.x - bearing.from.x),
                    (double)(bearing.toward.y - bearing.from.y)};
    int first[] = {camera->area.x, camera->area.y};
    int length[] = {camera->area.w, camera->area.h};
    int along = fabs(way[1]) > fabs(way[0]);
    int across = !along;
    for (int at = first[along]; way[along] != 0 && at < first[along] + length[along]; at++) {
        double gone = (at - from[along]) / way[along];
        double other = from[across] + gone * way[across];
        if (gone >= 0 && other >= first[across] && other < first[across] + length[across]) {
            SDL_Point dot = along ? (SDL_Point){(int)other, at} : (SDL_Point){at, (int)other};
            for (int side = 0; side < (int)COUNT_OF(STRIPES); side++) {
                int out = side - (int)COUNT_OF(STRIPES) / 2;
                canvas_dot(canvas, dot.x + out * along, dot.y + out * across, STRIPES[side],
                           OPAQUE);
            }
        }
    }
}

void charting_draw(Canvas *canvas, const MapCamera *camera, const Sim *sim) {
    if (sim->mode != MODE_STORY) {
        return;
    }
    SDL_Rect before = canvas_clip(canvas, camera->area);
    Bearing bearings[BEARINGS];
    size_t count = story_bearings(sim, bearings);
    for (size_t i = 0; i < count; i++) {
        rule(canvas, camera, bearings[i]);
    }
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        Goal goal = thread_goal(sim, each);
        if (!goal.unpointed) {
            /* Over the place, whose own mark stays in sight. */
            SDL_Point at = map_camera_tile_point(camera, goal.tile);
            Emblem emblem = charting_emblem(each);
            canvas_fill(canvas, (SDL_Rect){at.x - 1, at.y - TILE_PIXELS, 2, TILE_PIXELS},
                        COLOUR_EARTH_1);
            map_badge_draw(canvas, emblem.sprite, emblem.cell,
                           (SDL_Point){at.x, at.y - TILE_PIXELS - 2});
        }
    }
    canvas_unclip(canvas, before);
}
