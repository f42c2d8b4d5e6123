#include "render/story/sea/breeze.h"

#include "render/canvas/shape.h"

enum {
    STREAK_SPACING = 4, /* tiles */
    STREAK_TICKS = 130,
    STREAK_TRAVEL = 70, /* pixels */
    STREAK_LENGTH = 20,
    RUFFLES = 46,
    CURL_TICKS = 64,
};

typedef struct {
    const Drawing *drawing;
    float presence;
} Breeze;

/* With reduced motion everything stands still at this time, and can be read all the same. */
static double time_of(const Drawing *drawing) {
    return drawing->options.reduced_motion ? STREAK_TICKS : drawing->time;
}

/* Bright at its head and faint at its tail, so that a still picture shows which way it goes. */
static void draw_streak(Breeze breeze, TilePoint square, SDL_FPoint way) {
    const Drawing *drawing = breeze.drawing;
    double lives = time_of(drawing) / STREAK_TICKS + hash_fraction(grain_hash(square, ROW_SEA), 0);
    float age = (float)(lives - SDL_floor(lives));
    uint32_t bits = (uint32_t)hash_point((uint64_t)lives, square.x, square.y);
    SDL_Point at = drawing_point(drawing, tile_middle(square));
    at.x += (int)(hash_fraction(bits, 0) * STREAK_SPACING * TILE_PIXELS);
    at.y += (int)(hash_fraction(bits, 1) * STREAK_SPACING * TILE_PIXELS);
    float strength =
        breeze.presence * wave_at(age / 2) * (drawing->options.high_contrast ? 255.0F : 170.0F);
    for (int back = 0; back < STREAK_LENGTH && bits >> 30 != 0; back++) {
        SDL_Point dot = stepped(at, way, SDL_floorf((age - 0.5F) * STREAK_TRAVEL) - (float)back, 0);
        if (is_water_at(drawing, dot)) {
            canvas_dot(drawing->canvas, dot.x, dot.y, COLOUR_WATER_5,
                       (int)(strength * (float)(STREAK_LENGTH - back) / STREAK_LENGTH));
        }
    }
}

/* Row by row, with ragged ends, like the ripples that it is made of. */
static void darken(const Drawing *drawing, SDL_Point middle, int radius, int alpha) {
    const int run = 4;
    for (int y = -radius; y <= radius; y++) {
        int half = (int)square_root((uint64_t)(radius * radius - y * y));
        double phase = (double)(drawing->origin.y + middle.y + y) * 0.37;
        int sway = nearest(3 * wave_at(phase + time_of(drawing) / 70));
        for (int x = -half; x < half; x += run) {
            SDL_Point at = {middle.x + x + sway, middle.y + y};
            if (is_water_at(drawing, at)) {
                canvas_blend(drawing->canvas, (SDL_Rect){at.x, at.y, MIN(run, half - x), 1},
                             COLOUR_WATER_0, alpha);
            }
        }
    }
}

static void draw_air_dot(const Drawing *drawing, SDL_Point at, float strength) {
    if (drawing_darkness(drawing) > 0.6F && strength > 0.4F) {
        shape_spark(drawing->canvas, at.x, at.y, COLOUR_WATER_3);
    } else {
        canvas_dot(drawing->canvas, at.x, at.y, COLOUR_WHITE, (int)(strength * OPAQUE));
    }
}

/* A line that runs down the wind and ends in a curl, drawn on from its tail as `age` grows. */
static void draw_curl(const Drawing *drawing, SDL_Point from, SDL_FPoint way, float side, float age,
                      float strength) {
    const int straight = 34;
    const int whole = 55;
    const int shown = 40;
    int head = (int)(age * (float)(whole + shown));
    for (int step = MAX(head - shown, 0); step < MIN(head, whole); step++) {
        float turn = (float)MAX(step - straight, 0) / 28;
        float radius = 5 - 3 * turn * turn;
        SDL_Point at = stepped(from, way, (float)MIN(step - straight, 0) + radius * wave_at(turn),
                               side * (5 - radius * wave_at(turn + 0.25)));
        draw_air_dot(drawing, at,
                     strength * MIN(MIN((float)(step - head + shown) / 16, 4 * (1 - age)), 1.0F));
    }
}

static void draw_gust(void *context, Gust gust) {
    const Breeze *breeze = context;
    const Drawing *drawing = breeze->drawing;
    SDL_Point middle = drawing_point(drawing, gust.middle);
    SDL_Rect bounds = {middle.x - 2 * GUST_RADIUS, middle.y - 2 * GUST_RADIUS, 4 * GUST_RADIUS,
                       4 * GUST_RADIUS};
    if (canvas_visible(drawing->canvas, bounds).w == 0) {
        return;
    }
    float grown =
        (float)MIN(MIN(gust.age, GUST_TICKS - gust.age), GUST_FADE_TICKS) / GUST_FADE_TICKS;
    float strength = grown * breeze->presence;
    SDL_FPoint way = along(turns_of(gust.toward));
    darken(drawing, middle, GUST_RADIUS + 2, (int)(strength * 55));
    darken(drawing, middle, GUST_RADIUS * 3 / 4, (int)(strength * 60));
    for (int ruffle = 0; ruffle < RUFFLES; ruffle++) {
        uint32_t bits = (uint32_t)hash_mix((uint64_t)gust.id, (uint64_t)ruffle);
        SDL_Point at = stepped(middle, along(hash_fraction(bits, 0)),
                               SDL_sqrtf(hash_fraction(bits, 1)) * GUST_RADIUS, 0);
        float glint = wave_at(time_of(drawing) / 40 + hash_fraction(bits, 2));
        if (glint > 0 && is_water_at(drawing, at)) {
            canvas_blend(drawing->canvas, (SDL_Rect){at.x, at.y, 2 + ruffle % 3, 1}, COLOUR_WATER_4,
                         (int)(strength * glint * 220));
        }
    }
    for (int curl = -1; curl <= 1; curl++) {
        SDL_Point from = stepped(middle, way, (float)(18 - 8 * ABS(curl)), (float)(13 * curl));
        double lives = time_of(drawing) / CURL_TICKS + curl / 3.0;
        float age = drawing->options.reduced_motion ? 0.6F : (float)(lives - SDL_floor(lives));
        if (is_water_at(drawing, from)) {
            draw_curl(drawing, from, way, curl > 0 ? 1.0F : -1.0F, age, strength);
        }
    }
}

void breeze_draw(const Drawing *drawing, float presence) {
    Breeze breeze = {drawing, presence};
    if (presence <= 0 || !sim_outdoors(drawing->sim)) {
        return;
    }
    const int32_t spare = DRAWING_MARGIN - STREAK_SPACING;
    TileArea area = drawing->area;
    area =
        (TileArea){area.x + spare, area.y + spare, area.width - 2 * spare, area.height - 2 * spare};
    SDL_FPoint way = along(turns_of(wind_now(drawing->sim).toward));
    for (int64_t y = area.y & -STREAK_SPACING; y < area.y + area.height; y += STREAK_SPACING) {
        for (int64_t x = area.x & -STREAK_SPACING; x < area.x + area.width; x += STREAK_SPACING) {
            draw_streak(breeze, (TilePoint){x, y}, way);
        }
    }
    wind_gusts(drawing->sim, area, draw_gust, &breeze);
}
