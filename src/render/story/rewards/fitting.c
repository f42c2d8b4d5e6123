#include "render/story/rewards/fitting.h"

#include "render/scene/actors.h"
#include "render/story/rewards/showing.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"

enum {
    THROW_TILES = 6,
    THROW_TICKS = 18, /* from one to the next */
    FLIGHT_TICKS = 34,
    PROUD_TICKS = 90, /* for which they stay, once all are in place */
    LEAVING_TICKS = 20,
    SIGN_SIDE = 20,
    SIGN_STEP = SIGN_SIDE + 4,
    SIGN_HEIGHT = 72, /* pixels from the tower's foot to their middles */
    OVER_PLAYER_ALPHA = 70,
};

void fitting_bring(Fitting *fitting, NeedId need) {
    if (fitting->count < THREADS_MAX) {
        fitting->brought[fitting->count++] = need;
    }
}

static int ticks_in_place(const Fitting *fitting, int index) {
    return fitting->age - index * THROW_TICKS - FLIGHT_TICKS;
}

static PixelPoint sign_middle(const Fitting *fitting, const Sim *sim, int index) {
    int signs = fitting->count + story_lacks(sim).count;
    PixelPoint foot = tile_middle(beacons_of(sim)->sought);
    return (PixelPoint){foot.x + TILE_PIXELS / 2 + (2 * index + 1 - signs) * SIGN_STEP / 2,
                        foot.y - SIGN_HEIGHT};
}

void fitting_tick(Fitting *fitting, Effects *effects, const Sim *sim, bool hands_free) {
    bool near =
        sim_outdoors(sim) && tile_distance(sim_tile(sim), beacons_of(sim)->sought) <= THROW_TILES;
    if (fitting->count == 0 || (fitting->age == 0 && !(near && hands_free))) {
        return;
    }
    fitting->age++;
    for (int i = 0; i < fitting->count; i++) {
        if (ticks_in_place(fitting, i) == 0) {
            PixelPoint sign = sign_middle(fitting, sim, i);
            effects_twinkle(effects, (PixelPoint){sign.x, sign.y + SIGN_SIDE / 2}, 4);
            effects->clinked = true;
        }
    }
    if (ticks_in_place(fitting, fitting->count - 1) >= PROUD_TICKS) {
        *fitting = (Fitting){0};
    }
}

/* What is lacking is dull. */
static void draw_sign(const Drawing *drawing, SDL_Point middle, NeedId need, bool fitted, int alpha,
                      SDL_Point feet) {
    Canvas *canvas = drawing->canvas;
    SDL_Rect rim = {middle.x - SIGN_SIDE / 2 - 1, middle.y - SIGN_SIDE / 2 - 1, SIGN_SIDE + 2,
                    SIGN_SIDE + 2};
    SDL_Rect player = actors_player_rect(feet);
    Emblem emblem = charting_need_emblem(need);
    canvas_begin_translucent(
        canvas, rim, SDL_HasIntersection(&rim, &player) ? MIN(alpha, OVER_PLAYER_ALPHA) : alpha);
    canvas_pill(canvas, rim, fitted ? COLOUR_FLAME_0 : COLOUR_EARTH_0, OPAQUE);
    canvas_pill(canvas, (SDL_Rect){rim.x + 1, rim.y + 1, SIGN_SIDE, SIGN_SIDE},
                fitted ? COLOUR_WHITE : COLOUR_SAND_1, OPAQUE);
    canvas_sprite_styled(canvas, emblem.sprite, emblem.cell, rim.x + 3, rim.y + 3,
                         (SpriteStyle){.tint = COLOUR_EARTH_2, .tint_alpha = fitted ? 0 : 90});
    canvas_end_translucent(canvas);
}

void fitting_draw(const Fitting *fitting, const Drawing *drawing, SDL_Point feet) {
    const Sim *sim = drawing->sim;
    if (!sim_outdoors(sim)) {
        return;
    }
    Lacks lacks = story_lacks(sim);
    for (int i = 0; i < lacks.count; i++) {
        SDL_Point middle = drawing_point(drawing, sign_middle(fitting, sim, fitting->count + i));
        middle.y += !drawing->options.reduced_motion && drawing_wave(drawing, 110, i * 0.2) > 0;
        draw_sign(drawing, middle, lacks.list[i], false, OPAQUE, feet);
    }
    int left = MIN(PROUD_TICKS - ticks_in_place(fitting, fitting->count - 1), LEAVING_TICKS);
    for (int i = fitting->count - 1; i >= 0; i--) {
        SDL_Point middle = drawing_point(drawing, sign_middle(fitting, sim, i));
        int placed = ticks_in_place(fitting, i);
        draw_sign(drawing, middle, fitting->brought[i], placed >= 0, OPAQUE * left / LEAVING_TICKS,
                  feet);
        if (placed < 0 && placed > -FLIGHT_TICKS) {
            showing_draw_toss(drawing, charting_need_emblem(fitting->brought[i]),
                              (SDL_Point){feet.x, feet.y - TILE_PIXELS}, middle,
                              1 + ((float)placed + drawing->fraction) / FLIGHT_TICKS);
        }
    }
}
