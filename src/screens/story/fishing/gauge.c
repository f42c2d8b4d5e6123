#include "screens/story/fishing/gauge.h"

#include "render/canvas/shape.h"
#include "sim/features/fishing/fishing.h"

enum {
    SKY_HEIGHT = 13,
    BED_HEIGHT = 6,
    RING_HALF_WIDTH = 19,
    NET_X = 30,         /* where the fish ends, from the left */
    WARNING_TICKS = 26, /* bubbles show where it will be then */
};

static int depth_y(SDL_Rect view, int32_t depth) {
    return view.y + SKY_HEIGHT - 2 + depth * (view.h - SKY_HEIGHT - BED_HEIGHT - 2) / FIGHT_DEPTH;
}

static Colour sky_colour(Sky sky, bool outdoors) {
    Colour colour = colour_mix(COLOUR_WATER_0, COLOUR_WATER_5, MIN(sky.daylight, OPAQUE));
    colour = colour_mix(colour, COLOUR_FLAME_0, sky.glow / 2);
    return outdoors ? colour_mix(colour, COLOUR_STONE_2, sky.foulness / 2) : COLOUR_STONE_0;
}

static void draw_water(const App *app, SDL_Rect view, int time) {
    static const Colour BANDS[] = {COLOUR_WATER_3, COLOUR_WATER_2, COLOUR_WATER_2, COLOUR_WATER_1};
    Canvas *canvas = app->canvas;
    int band = (view.h - SKY_HEIGHT) / (int)COUNT_OF(BANDS) + 1;
    canvas_fill(canvas, view, sky_colour(sky_now(app->sim), sim_outdoors(app->sim)));
    for (int x = 0; x < view.w; x += 2) {
        float phase = (float)x * 0.11F + (float)time * 0.05F;
        for (int i = 0; i < (int)COUNT_OF(BANDS); i++) {
            int top = view.y + SKY_HEIGHT + i * band + (int)(1.7F * SDL_sinf(phase + (float)i * 2));
            canvas_fill(canvas, (SDL_Rect){view.x + x, top, 2, band + 4}, BANDS[i]);
            if (i == 0) {
                canvas_fill(canvas, (SDL_Rect){view.x + x, top, 2, 1}, COLOUR_WHITE);
            }
        }
        int bed = view.y + view.h - BED_HEIGHT + (int)(2.4F * SDL_sinf((float)x * 0.07F));
        canvas_fill(canvas, (SDL_Rect){view.x + x, bed, 2, 2 * BED_HEIGHT}, COLOUR_EARTH_4);
        canvas_fill(canvas, (SDL_Rect){view.x + x, bed, 2, 1 + x * 7 % 3}, COLOUR_SAND_0);
    }
    for (int weed = 0; weed < 5; weed++) {
        canvas_sprite_styled(canvas, SPRITE_WATER_WEED, time / 40 + weed,
                             view.x + weed * 37 + weed * weed % 3 * 9 - 3,
                             view.y + view.h - 18 - weed % 2, (SpriteStyle){.flip = weed % 2});
    }
}

/* The half that is behind the fish, or the half before it. It is whole and gold while it holds the
 * fish, and thin and broken while it does not. */
static void draw_ring(Canvas *canvas, SDL_Point middle, int reach, bool holds, bool lower) {
    enum { DOTS = 72, DASH = 4 };
    for (int pass = 0; pass < 2; pass++) {
        for (int dot = 0; dot <= DOTS; dot++) {
            float angle = 3.14159265F * ((float)dot / DOTS + (lower ? 0.0F : 1.0F));
            int x = middle.x + (int)SDL_floorf(RING_HALF_WIDTH * SDL_cosf(angle));
            int y = middle.y + (int)SDL_floorf((float)reach * SDL_sinf(angle));
            if (holds || dot / DASH % 3 == 0) {
                int thick = 1 + holds;
                canvas_fill(canvas,
                            pass == 0 ? (SDL_Rect){x - 1, y - 1, thick + 2, thick + 2}
                                      : (SDL_Rect){x, y, thick, thick},
                            pass == 0 ? COLOUR_WATER_0
                            : holds   ? COLOUR_FLAME_1
                                      : COLOUR_WHITE);
            }
        }
    }
}

static void draw_line(Canvas *canvas, SDL_Point from, SDL_Point to, bool taut) {
    int steps = MAX(MAX(to.x - from.x, ABS(to.y - from.y)), 1);
    for (int step = 0; step < steps; step++) {
        int sag = taut ? 0 : 28 * step * (steps - step) / (steps * steps);
        canvas_dot(canvas, from.x + (to.x - from.x) * step / steps,
                   from.y + (to.y - from.y) * step / steps + sag, COLOUR_WHITE, taut ? 230 : 130);
    }
}

static void draw_bubbles(Canvas *canvas, SDL_Rect view, const Fight *fight, int x) {
    int now = depth_y(view, fight_depth(fight, 0));
    int soon = depth_y(view, fight_depth(fight, WARNING_TICKS));
    for (int bubble = 1; bubble <= 3 && ABS(soon - now) > 7; bubble++) {
        SDL_Point at = {x - 8 + bubble % 2 * 3, now + (soon - now) * bubble / 3};
        shape_disc(canvas, at, 1 + bubble / 3, COLOUR_WATER_5, 170);
        canvas_dot(canvas, at.x - 1, at.y - 1, COLOUR_WHITE, OPAQUE);
    }
}

/* It hangs from a row of corks to the bed, so a fish at any depth comes to it. */
static void draw_net(Canvas *canvas, SDL_Rect view) {
    enum { MESH = 6, CORK = 7 };
    int top = view.y + SKY_HEIGHT;
    int height = view.h - SKY_HEIGHT - BED_HEIGHT + 1;
    for (int y = 0; y < height; y++) {
        int edge = NET_X - 8 - 28 * y * (height - y) / (height * height);
        for (int x = 0; x <= edge; x++) {
            if ((x + y) % MESH == 0 || (x + MESH - y % MESH) % MESH == 0 || x == edge) {
                canvas_dot(canvas, view.x + x, top + y, COLOUR_SAND_2, x == edge ? OPAQUE : 150);
            }
        }
    }
    for (int x = view.x + NET_X - 11; x > view.x; x -= CORK) {
        canvas_fill(canvas, (SDL_Rect){x, top - 2, CORK - 2, 4}, COLOUR_RED_1);
        canvas_fill(canvas, (SDL_Rect){x, top - 2, CORK - 3, 2}, COLOUR_RED_2);
    }
}

void gauge_draw(App *app, SDL_Rect area) {
    Canvas *canvas = app->canvas;
    const Fishing *fishing = fishing_of(app->sim);
    const Fight *fight = &fishing->line.fight;
    int time = app->settings.reduced_motion ? 0 : fight->age;
    SDL_Rect view = ui_inset(area, 4);
    ui_frame(app->ui, view);
    SDL_Rect before = canvas_clip(canvas, view);
    draw_water(app, view, time);
    draw_net(canvas, view);

    bool holds = fight_in_ring(fight, fishing->ease);
    int x = view.x + view.w - (view.w - NET_X) * fight->gained / FIGHT_LANDED;
    SDL_Point ring = {x, depth_y(view, fight->ring)};
    int reach = depth_y(view, fight_reach(fight, fishing->ease)) - depth_y(view, 0);
    draw_line(canvas, (SDL_Point){view.x, view.y}, (SDL_Point){x - RING_HALF_WIDTH, ring.y},
              fishing->line.reeling);
    draw_bubbles(canvas, view, fight, x);
    draw_ring(canvas, ring, reach, holds, false);
    /* One that is new to the journal is only a shape until it is landed. */
    bool known = fishing_has_caught(app->sim, fight->catch);
    canvas_sprite_styled(
        canvas, CATCHES[fight->catch].sprite, time / (holds ? 12 : 5), x - 16,
        depth_y(view, fight_depth(fight, 0)) - 8,
        (SpriteStyle){.flip = !holds, .tint = COLOUR_INK, .tint_alpha = known ? 0 : OPAQUE});
    draw_ring(canvas, ring, reach, holds, true);
    if (!fight->slipped) {
        canvas_sprite(canvas, SPRITE_CLEAN_STAR, 0, view.x + view.w - 15, view.y - 2);
    }
    canvas_unclip(canvas, before);
}
