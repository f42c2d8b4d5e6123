#include "render/story/sea/wake.h"

enum { BOW_PIXELS = 13, HALF_BEAM = 7, GLOW_RADIUS = 26, GLOW_EVERY_TICKS = 9 };

static const float ROWING_POWER = 0.3F;

static SDL_FPoint way_of(Churn churn, float *length) {
    *length = SDL_sqrtf(churn.step.x * churn.step.x + churn.step.y * churn.step.y);
    return (SDL_FPoint){churn.step.x / *length, churn.step.y / *length};
}

void wake_tick(Wake *wake, Effects *effects, const Sim *sim) {
    PixelPoint feet = position_pixel(sim->player.position);
    int64_t stride = MAX(ABS(feet.x - wake->last.x), ABS(feet.y - wake->last.y));
    Churn churn = {.at = feet};
    if (sim->player.rowing && stride > 0 && stride < TILE_PIXELS) {
        churn.step = (SDL_FPoint){(float)(feet.x - wake->last.x), (float)(feet.y - wake->last.y)};
        churn.power = MAX((float)sea_of(sim)->sail.way / WAY_REACHING, ROWING_POWER);
    }
    wake->now = effects->now;
    wake->last = feet;
    wake->churns[wake->now % WAKE_TICKS] = churn;
    if (churn.power > 0.6F && wake->now % (churn.power > 1.1F ? 2 : 5) == 0) {
        float length = 0;
        SDL_FPoint way = way_of(churn, &length);
        float side = wake->now % 4 < 2 ? 0.8F : -0.8F;
        throw_spray(effects,
                    (Particle){.ground = {feet.x + nearest(way.x * BOW_PIXELS),
                                          feet.y + nearest(way.y * BOW_PIXELS * 0.7F)},
                               .ticks = 20,
                               .east = churn.step.x * 0.5F - way.y * side,
                               .south = churn.step.y * 0.5F + way.x * side,
                               .up = churn.power},
                    2, 0.4F);
    }
}

/* `left` is the share of its life. */
static void draw_foam(const Drawing *drawing, SDL_Point at, float left, bool glows, int width) {
    if (!is_water_at(drawing, at)) {
        return;
    }
    if (glows) {
        Colour colour = left > 0.7F    ? COLOUR_WATER_5
                        : left > 0.35F ? COLOUR_WATER_4
                                       : COLOUR_PINE_0;
        canvas_fill(drawing->canvas, (SDL_Rect){at.x, at.y, left > 0.5F ? width : 1, 1},
                    colour | PIXEL_GLOWS);
    } else {
        canvas_blend(drawing->canvas, (SDL_Rect){at.x, at.y, width, 1},
                     left > 0.6F ? COLOUR_WHITE : COLOUR_WATER_5,
                     (int)(OPAQUE * MIN(left * 1.3F, 1)));
    }
}

static void draw_churn(const Drawing *drawing, Churn churn, float age) {
    bool glows = water_glows(drawing, churn.at);
    float left = 1 - age / (WAKE_TICKS * MIN(churn.power + (glows ? 0.4F : 0), 1));
    if (churn.power <= 0 || left <= 0 || (churn.power <= ROWING_POWER && !glows)) {
        return;
    }
    float length = 0;
    SDL_FPoint way = way_of(churn, &length);
    SDL_Point at = drawing_point(drawing, churn.at);
    /* Its arms are scalloped, by where each part was left. */
    float scallop =
        wave_at((double)((churn.at.x * nearest(way.x) + churn.at.y * nearest(way.y)) % 22) / 22);
    float spread = HALF_BEAM + (24 + 4 * scallop) * age / (age + 50);
    for (int back = 0; (float)back < length; back++) {
        uint32_t bits = (uint32_t)hash_point((uint64_t)back, churn.at.x, churn.at.y);
        for (int side = 0; side < 2; side++) {
            float wide =
                spread * (1 - 0.25F * SDL_fabsf(way.x)) + hash_fraction(bits, side) * (2.5F - left);
            if (hash_fraction(bits, 2 + side) < left + 0.1F) {
                draw_foam(drawing, stepped(at, way, (float)-back, side ? wide : -wide), left, glows,
                          2);
            }
        }
        float across = (hash_fraction(bits, 0) + hash_fraction(bits, 1) - 1) * spread * 0.8F;
        if (hash_fraction(bits, 2) < left * left * churn.power) {
            draw_foam(drawing, stepped(at, way, (float)-back, across), left * 0.85F, glows,
                      1 + (int)(bits % 3));
        }
    }
}

void wake_draw(const Wake *wake, const Drawing *drawing) {
    for (int64_t age = MIN(WAKE_TICKS - 1, wake->now); age > 0; age--) {
        draw_churn(drawing, wake->churns[(wake->now - age) % WAKE_TICKS], (float)age);
    }
}

void wake_add_lamps(const Wake *wake, const Drawing *drawing, Lamps *lamps) {
    for (int64_t age = wake->now % GLOW_EVERY_TICKS; age <= MIN(WAKE_TICKS - 1, wake->now);
         age += GLOW_EVERY_TICKS) {
        Churn churn = wake->churns[(wake->now - age) % WAKE_TICKS];
        int radius = (int)(GLOW_RADIUS * CLAMP(churn.power, 0.7F, 1) *
                           wave_at((double)age / (2 * WAKE_TICKS)));
        if (churn.power > 0 && radius > 1 && water_glows(drawing, churn.at)) {
            lamps_add(lamps, (Lamp){drawing_point(drawing, churn.at), radius, .kind = LAMP_COOL});
        }
    }
}
