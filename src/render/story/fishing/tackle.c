#include "render/story/fishing/tackle.h"

#include "render/canvas/shape.h"
#include "sim/features/companions/companions.h"

enum {
    BELOW_FEET = 5,
    BACK_SWING_TICKS = 9,
    RELEASE_TICKS = 15, /* from the cast to when the float leaves the rod */
    LIFT_TICKS = 20,    /* from the water to over the player's head */
    HELD_HEIGHT = 26,
    SADDLE_HEIGHT = 9,
    SWERVE_PIXELS = 22,
};

/* From the feet, for each way that the player's sprites face: down, up, left and right. */
static const struct {
    SDL_FPoint hand, tip, back;
} GRIPS[] = {
    {{4, -2}, {18, -14}, {9, -29}},
    {{6, -8}, {12, -33}, {20, -6}},
    {{-5, -3}, {-24, -19}, {9, -29}},
    {{4, -3}, {23, -19}, {-10, -29}},
};

static int side_of(Direction facing) {
    DirectionInfo way = DIRECTIONS[facing];
    return way.x != 0 ? 2 + (way.x > 0) : way.y < 0;
}

static SDL_FPoint between(SDL_FPoint from, SDL_FPoint to, float share) {
    share = CLAMP(share, 0.0F, 1.0F);
    return (SDL_FPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static SDL_FPoint beside(SDL_Point point, SDL_FPoint offset) {
    return (SDL_FPoint){(float)point.x + offset.x, (float)point.y + offset.y};
}

static SDL_Point rounded(SDL_FPoint point) {
    return (SDL_Point){(int)SDL_floorf(point.x + 0.5F), (int)SDL_floorf(point.y + 0.5F)};
}

/* A quadratic curve, which leans toward `pull`. */
typedef struct {
    SDL_FPoint from, pull, to;
} Curve;

static SDL_Point curve_point(Curve curve, float share) {
    return rounded(between(between(curve.from, curve.pull, share),
                           between(curve.pull, curve.to, share), share));
}

static int curve_steps(Curve curve) {
    SDL_FPoint out = {SDL_fabsf(curve.pull.x - curve.from.x),
                      SDL_fabsf(curve.pull.y - curve.from.y)};
    SDL_FPoint on = {SDL_fabsf(curve.to.x - curve.pull.x), SDL_fabsf(curve.to.y - curve.pull.y)};
    return 1 + 2 * (int)MAX(MAX(out.x, out.y), MAX(on.x, on.y));
}

static void draw_thread(Canvas *canvas, SDL_FPoint from, SDL_FPoint to, float sag) {
    Curve curve = {from, between(from, to, 0.5F), to};
    curve.pull.y += sag;
    SDL_Point last = rounded(from);
    for (int step = 1, steps = curve_steps(curve); step <= steps; step++) {
        SDL_Point at = curve_point(curve, (float)step / (float)steps);
        if (at.x != last.x || at.y != last.y) {
            canvas_dot(canvas, at.x, at.y, COLOUR_WHITE, 170);
        }
        last = at;
    }
}

static void draw_rod(Canvas *canvas, Curve rod, bool winding) {
    int steps = curve_steps(rod);
    for (int pass = 0; pass < 2; pass++) {
        for (int step = 0; step <= steps; step++) {
            float share = (float)step / (float)steps;
            SDL_Point at = curve_point(rod, share);
            Colour wood = share < 0.25F  ? COLOUR_EARTH_3
                          : share < 0.9F ? COLOUR_SAND_0
                                         : COLOUR_RED_2;
            if (pass == 0) {
                canvas_fill(canvas, (SDL_Rect){at.x, at.y, 1 + (share < 0.6F), 2}, COLOUR_EARTH_0);
            } else {
                canvas_dot(canvas, at.x, at.y, wood, OPAQUE);
            }
        }
    }
    SDL_Point reel = curve_point(rod, 0.16F);
    canvas_fill(canvas, (SDL_Rect){reel.x - 1, reel.y + 1, 3, 3}, COLOUR_STONE_1);
    canvas_dot(canvas, reel.x - winding, reel.y + 2 - winding, COLOUR_STONE_5, OPAQUE);
}

static PixelPoint near_water(const Sim *sim) {
    return tile_middle(waters_faced(sim_tile(sim), sim->player.facing));
}

PixelPoint tackle_float_pixel(const Sim *sim) {
    const FishingLine *line = &fishing_of(sim)->line;
    PixelPoint at = tile_middle(line->tile);
    if (line->phase == LINE_LANDED) {
        return near_water(sim);
    }
    if (line->phase == LINE_HOOKED) {
        PixelPoint bank = near_water(sim);
        int64_t come = MAX(line->fight.gained - FIGHT_LANDED / 3, 0);
        int swerve = (fight_depth(&line->fight, 0) - FIGHT_DEPTH / 2) * SWERVE_PIXELS / FIGHT_DEPTH;
        bool sideways = DIRECTIONS[sim->player.facing].x != 0;
        at.x += (bank.x - at.x) * come / (FIGHT_LANDED * 3 / 4) + (sideways ? 0 : swerve);
        at.y += (bank.y - at.y) * come / (FIGHT_LANDED * 3 / 4) + (sideways ? swerve : 0);
    }
    return at;
}

static bool is_held_up(const FishingLine *line) {
    return line->phase == LINE_LANDED && LANDED_TICKS - line->left >= LIFT_TICKS;
}

void tackle_pose(const Drawing *drawing, SDL_Point feet, Figure *player) {
    const Player *angler = &drawing->sim->player;
    const FishingLine *line = &fishing_of(drawing->sim)->line;
    if (line->phase == LINE_IN || angler->rowing || companions_mount(drawing->sim)) {
        return;
    }
    bool leaning_back = line->reeling || (line->phase == LINE_FLYING &&
                                          FLYING_TICKS - line->left < BACK_SWING_TICKS);
    SpriteId reach = (SpriteId)(SPRITE_REACH_DOWN + side_of(angler->facing));
    player->blit = blit_standing(drawing->canvas, is_held_up(line) ? SPRITE_HOLD_UP : reach,
                                 leaning_back ? 3 : 1, (SDL_Point){feet.x, feet.y + BELOW_FEET});
    player->blit.glow = GLOW_ALL;
}

static void draw_centred(Canvas *canvas, SpriteId sprite, int cell, SDL_Point at) {
    canvas_sprite(canvas, sprite, cell, at.x - SPRITES[sprite].width / 2,
                  at.y - SPRITES[sprite].height / 2);
}

/* A hop of that height, `share` of the way from one point to another. */
static SDL_FPoint thrown(SDL_FPoint from, SDL_FPoint to, float share, float height) {
    share = CLAMP(share, 0.0F, 1.0F);
    SDL_FPoint at = between(from, to, share);
    at.y -= 4 * height * share * (1 - share);
    return at;
}

static void draw_catch(const Drawing *drawing, SDL_Point feet, SDL_FPoint water) {
    const FishingLine *line = &fishing_of(drawing->sim)->line;
    float age = (float)(LANDED_TICKS - line->left) + drawing->fraction;
    SDL_Point at =
        rounded(thrown(water, beside(feet, (SDL_FPoint){0, -HELD_HEIGHT}), age / LIFT_TICKS, 20));
    for (int halo = 0; halo < 2 && is_held_up(line); halo++) {
        shape_disc(drawing->canvas, at, 11 + 5 * halo, COLOUR_SAND_2, 36);
    }
    draw_centred(drawing->canvas, CATCHES[line->fight.catch].sprite,
                 drawing->options.reduced_motion ? 0 : (int)age / 9, at);
}

static void draw_cast(const Drawing *drawing, SDL_Point feet, SDL_FPoint water) {
    int side = side_of(drawing->sim->player.facing);
    float age = (float)(FLYING_TICKS - 1 - fishing_of(drawing->sim)->line.left) + drawing->fraction;
    SDL_FPoint hand = beside(feet, GRIPS[side].hand);
    float back = age < BACK_SWING_TICKS
                     ? age * 2 / BACK_SWING_TICKS
                     : (RELEASE_TICKS - age) / (RELEASE_TICKS - BACK_SWING_TICKS);
    SDL_FPoint tip = between(beside(feet, GRIPS[side].tip), beside(feet, GRIPS[side].back), back);
    float flown = (age - RELEASE_TICKS) / (FLYING_TICKS - 1 - RELEASE_TICKS);
    SDL_FPoint bob = thrown((SDL_FPoint){tip.x, tip.y + 6}, water, flown, 18);
    Curve rod = {hand, between(hand, tip, 0.6F), tip};
    rod.pull.y -= 3;
    draw_thread(drawing->canvas, tip, bob, flown > 0 ? -8 * flown : 0);
    draw_rod(drawing->canvas, rod, false);
    draw_centred(drawing->canvas, SPRITE_FLOAT, 0, rounded(bob));
}

void tackle_draw(const Drawing *drawing, SDL_Point feet, bool dipped) {
    const FishingLine *line = &fishing_of(drawing->sim)->line;
    if (line->phase == LINE_IN) {
        return;
    }
    feet.y -= companions_mount(drawing->sim) ? SADDLE_HEIGHT : 0;
    SDL_FPoint water =
        beside(drawing_point(drawing, tackle_float_pixel(drawing->sim)), (SDL_FPoint){0, 0});
    if (line->phase == LINE_FLYING || line->phase == LINE_LANDED) {
        (line->phase == LINE_FLYING ? draw_cast : draw_catch)(drawing, feet, water);
        return;
    }
    bool calm = drawing->options.reduced_motion;
    bool taut = line->phase != LINE_WAITING;
    int side = side_of(drawing->sim->player.facing);
    SDL_FPoint hand = beside(feet, GRIPS[side].hand);
    SDL_FPoint straight = between(beside(feet, GRIPS[side].tip), beside(feet, GRIPS[side].back),
                                  taut && line->reeling ? 0.25F : 0);
    SDL_FPoint tip = between(straight, water, taut ? 0.1F : 0);
    tip.y += taut ? 4 + (calm ? 0 : drawing_wave(drawing, 9, 0)) : 1 + (float)dipped;
    if (!taut && !calm && drawing_wave(drawing, 80, 0) > 0.3F) {
        water.y += 1;
    }
    draw_thread(drawing->canvas, tip, (SDL_FPoint){water.x, water.y - (taut ? 0.0F : 3.0F)},
                taut ? 0 : 9);
    draw_rod(drawing->canvas, (Curve){hand, between(hand, straight, 0.75F), tip},
             line->reeling && (int)drawing->time / 4 % 2);
    draw_centred(drawing->canvas, SPRITE_FLOAT, taut ? 2 : dipped, rounded(water));
    if (line->phase == LINE_BITTEN) {
        int hop = calm ? 0 : MAX(line->left - BITTEN_TICKS + 6, 0);
        draw_centred(drawing->canvas, SPRITE_BITE, 0,
                     rounded((SDL_FPoint){water.x, water.y - 13 + (float)hop}));
    }
}
