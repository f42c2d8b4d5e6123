#include "render/story/sea/rig.h"

#include <string.h>

enum {
    HOIST_AFTER_TICKS = 20, /* so that no mast goes up to cross a brook */
    HOIST_TICKS = 18,
    HULL_BELOW_FEET = 9,
    /* Pixels. The waterline under the feet is at RIG_WIDTH / 2, RIG_FOOT of the picture. */
    RIG_FOOT = 68,
    MAST_AHEAD = 7,
    MAST_HEIGHT = 50,
    BOOM_HEIGHT = 17,
    BOOM_LENGTH = 25,
    BOW_AHEAD = 19,
    DECK_HEIGHT = 5,
    SAILOR_ASTERN = 5,
    PENNANT_LENGTH = 13,
    CLOTH_STEPS = 56,
};

#define SOLID 0xff000000U
static const float FORESHORTENING = 0.62F;

/* Pixels east, south and up from under the feet. */
typedef struct {
    float x, y, z;
} Spot;

typedef struct {
    Spot tack, head, clew;
    float belly; /* pixels, to the right of the line from tack to clew */
    float shake;
    bool striped;
} Cloth;

/* The angle nearest to that one, on the same side, at which the cloth is not seen edge on. */
static float boom_in_sight(float heading, float boom) {
    float side = boom < 0 ? -1.0F : 1.0F;
    for (int step = 0; step < 44; step++) {
        float other = boom + 0.005F * (float)(step % 2 ? step : -step);
        if (other * side > 0.02F && other * side < 0.3F &&
            SDL_fabsf(along(heading - other).x) > 0.82F) {
            return other;
        }
    }
    return boom;
}

void rig_tick(Rig *rig, const Sim *sim) {
    const Sail *sail = &sea_of(sim)->sail;
    float facing = turns_of(angle_of(sim->player.facing));
    rig->afloat_ticks = sail_is_set(sim) ? MIN(rig->afloat_ticks + 1, HOIST_AFTER_TICKS) : 0;
    rig->hoist += (rig->afloat_ticks == HOIST_AFTER_TICKS ? 1.0F : -1.0F) / HOIST_TICKS;
    rig->hoist = sim->player.rowing ? CLAMP(rig->hoist, 0.0F, 1.0F) : 0;
    rig->heading += turns_between(rig->heading, facing) * (rig->hoist > 0 ? 0.22F : 1);
    rig->heading -= SDL_floorf(rig->heading);

    /* Let go, the boom lies down the wind. Sheeted in, it is about halfway to that. */
    float loose = -turns_between(rig->heading + 0.5F, turns_of(wind_now(sim).toward));
    float trimmed = (0.02F + 0.4F * SDL_fabsf(loose)) * (sail->to_port ? -1.0F : 1.0F);
    float wanted = boom_in_sight(facing, sail->drawing ? trimmed : CLAMP(loose, -0.23F, 0.23F));
    rig->boom_speed = rig->boom_speed * 0.76F + (wanted - rig->boom) * 0.045F;
    rig->boom += rig->boom_speed;
    float full = !sail->drawing ? 0 : sail->surge > 0 ? 1.4F : 1;
    rig->fill += (full - rig->fill) * 0.14F;
}

static Spot spot_toward(Spot from, float turns, float length, float rise) {
    SDL_FPoint way = along(turns);
    return (Spot){from.x + way.x * length, from.y + way.y * length, from.z + rise};
}

static Spot spot_between(Spot a, Spot b, float share) {
    return (Spot){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share};
}

static void plot(Rig *rig, Spot spot, Colour colour) {
    int x = RIG_WIDTH / 2 + (int)SDL_floorf(spot.x);
    int y = RIG_FOOT + (int)SDL_floorf(spot.y * FORESHORTENING - spot.z);
    if (x > 0 && x < RIG_WIDTH - 1 && y > 0 && y < RIG_HEIGHT - 1) {
        rig->pixels[y][x] = colour | SOLID;
    }
}

static void draw_spar(Rig *rig, Spot from, Spot to, Colour colour) {
    for (int step = 0; step <= CLOTH_STEPS; step++) {
        plot(rig, spot_between(from, to, (float)step / CLOTH_STEPS), colour);
    }
}

/* `aft` and `up` run from 0 to 1 over the cloth. It is brightest where it bellies most. */
static Colour cloth_colour(const Cloth *cloth, float aft, float up, float ripple) {
    static const Colour CANVAS[] = {COLOUR_SAND_0, COLOUR_SAND_1, COLOUR_SAND_2, COLOUR_WHITE};
    static const Colour STRIPE[] = {COLOUR_RED_0, COLOUR_RED_1, COLOUR_RED_1, COLOUR_RED_2};
    float sunward = cloth->clew.x < cloth->tack.x ? aft : 1 - aft;
    float light = 0.5F + 1.5F * sunward + 1.3F * wave_at(aft / 2) + 0.5F * up + 0.6F * ripple;
    bool stripe = cloth->striped && ((up > 0.2F && up < 0.33F) || (up > 0.4F && up < 0.45F));
    return (stripe ? STRIPE : CANVAS)[CLAMP((int)light, 0, 3)];
}

static void draw_cloth(Rig *rig, const Drawing *drawing, Cloth cloth) {
    SDL_FPoint foot = {cloth.clew.x - cloth.tack.x, cloth.clew.y - cloth.tack.y};
    float length = MAX(SDL_sqrtf(foot.x * foot.x + foot.y * foot.y), 1.0F);
    for (int column = 0; column <= CLOTH_STEPS; column++) {
        /* From the far side to the near. */
        float aft = (float)(foot.y < 0 ? CLOTH_STEPS - column : column) / CLOTH_STEPS;
        float ripple = cloth.shake * drawing_wave(drawing, -17, aft * 1.7);
        for (int row = 0; row <= CLOTH_STEPS; row++) {
            float up = (float)row / CLOTH_STEPS;
            float arch = 4 * up * (1 - up);
            float roach = aft * (1 - up + 0.16F * arch);
            float out = cloth.belly * (3.2F * aft * (1 - aft) + 0.7F * aft) *
                            (0.25F * (1 - up) + 0.8F * arch) +
                        ripple * aft * 2.2F * arch;
            Spot spot = spot_between(cloth.tack, cloth.head, up);
            spot.x += foot.x * roach - foot.y / length * out;
            spot.y += foot.y * roach + foot.x / length * out;
            spot.z += (cloth.clew.z - cloth.tack.z) * roach;
            plot(rig, spot, cloth_colour(&cloth, aft, up, ripple));
        }
    }
}

static void draw_pennant(Rig *rig, const Drawing *drawing, Spot top) {
    float toward = turns_of(wind_now(drawing->sim).toward);
    for (int step = 0; step <= 2 * PENNANT_LENGTH; step++) {
        float share = (float)step / (2 * PENNANT_LENGTH);
        float flutter =
            drawing->options.reduced_motion ? 0 : share * drawing_wave(drawing, -22, share * 1.2);
        Spot middle = spot_toward(top, toward, share * PENNANT_LENGTH, 0);
        middle.y /= FORESHORTENING; /* it is there to be read, so it points true on the screen */
        middle.y -= top.y / FORESHORTENING - top.y;
        for (int across = -2; across <= 2; across++) {
            Spot spot = spot_toward(middle, toward + 0.25F,
                                    (float)across * 0.9F * (1 - share) + flutter * 1.6F, 0);
            plot(rig, spot, share < 0.3F ? COLOUR_FLAME_0 : COLOUR_FLAME_1);
        }
    }
}

/* Round all that has been drawn and has none yet. */
static void outline(Rig *rig) {
    const uint32_t edge = COLOUR_EARTH_1 | SOLID;
    for (int y = 1; y < RIG_HEIGHT - 1; y++) {
        for (int x = 1; x < RIG_WIDTH - 1; x++) {
            uint32_t *pixel = &rig->pixels[y][x];
            uint32_t *sides[] = {pixel - 1, pixel + 1, &rig->pixels[y - 1][x],
                                 &rig->pixels[y + 1][x]};
            for (size_t side = 0; side < COUNT_OF(sides) && *pixel != 0 && *pixel != edge; side++) {
                *sides[side] = *sides[side] ? *sides[side] : edge;
            }
        }
    }
}

static void draw_rig(Rig *rig, const Drawing *drawing) {
    memset(rig->pixels, 0, sizeof rig->pixels);
    float lee = CLAMP(rig->boom * 16, -1.0F, 1.0F);
    float shake = drawing->options.reduced_motion ? 0 : MAX(1 - rig->fill, 0.0F);
    float raised = rig->hoist * (2 - rig->hoist);
    Spot step = spot_toward((Spot){0, 0, DECK_HEIGHT}, rig->heading, MAST_AHEAD, 0);
    Spot top = spot_toward(step, rig->heading + 0.25F, lee * rig->fill * 3,
                           (MAST_HEIGHT - DECK_HEIGHT) * (0.4F + 0.6F * raised));
    Spot neck = spot_between(step, top, (float)(BOOM_HEIGHT - DECK_HEIGHT) / MAST_HEIGHT);
    Spot clew = spot_toward(neck, rig->heading + 0.5F - rig->boom, BOOM_LENGTH * raised, 3);
    Spot bow = spot_toward((Spot){0, 0, DECK_HEIGHT + 3}, rig->heading, BOW_AHEAD, 0);
    float belly = -lee * (1.5F + 5 * rig->fill);

    draw_cloth(rig, drawing,
               (Cloth){bow, spot_between(step, top, 0.8F * raised),
                       spot_toward(bow, rig->heading + 0.5F - rig->boom, 11 * raised, 4),
                       belly * 0.6F, shake, false});
    outline(rig);
    draw_cloth(rig, drawing,
               (Cloth){neck, spot_between(neck, top, 0.9F * raised), clew, belly, shake, true});
    draw_spar(rig, neck, clew, COLOUR_EARTH_3);
    draw_spar(rig, step, top, COLOUR_EARTH_3);
    draw_pennant(rig, drawing, top);
    outline(rig);
    rig->picture =
        (Picture){rig->pixels[0], RIG_WIDTH, RIG_WIDTH, RIG_HEIGHT, .body = {0, RIG_HEIGHT}};
}

/* The cell of SPRITE_SEA_SAILOR. */
static int sailor_cell(Direction facing) {
    DirectionInfo ahead = DIRECTIONS[facing];
    return ahead.x != 0 ? 2 + (ahead.x > 0) : ahead.y < 0;
}

void rig_pose(Rig *rig, const Drawing *drawing, SDL_Point feet, Figure *player, Figures *figures) {
    if (rig->hoist <= 0) {
        return;
    }
    const Sim *sim = drawing->sim;
    SDL_Point afloat = {
        feet.x, feet.y + (!drawing->options.reduced_motion && drawing_wave(drawing, 84, 0) > 0.3F)};
    bool rows = sim->player.moving && !sail_is_driving(sim) &&
                sail_point(wind_now(sim), angle_of(sim->player.facing)) == POINT_IN_IRONS;
    if (!rows) {
        Figure hull = *player;
        int cells = SPRITES[SPRITE_SEA_HULL].count;
        hull.blit = figure_afloat(drawing, SPRITE_SEA_HULL, nearest(rig->heading * (float)cells),
                                  afloat, HULL_BELOW_FEET)
                        .blit;
        hull.blit.glow = player->blit.glow;
        figures_add(figures, drawing->canvas, &hull);
        SDL_FPoint way = along(rig->heading);
        SDL_Point seat = stepped(afloat, (SDL_FPoint){way.x, way.y * FORESHORTENING},
                                 -SAILOR_ASTERN, -rig->boom * rig->fill * 8);
        player->blit =
            figure_afloat(drawing, SPRITE_SEA_SAILOR, sailor_cell(sim->player.facing), seat, -4)
                .blit;
        player->blit.glow = hull.blit.glow;
    } else {
        afloat = feet;
    }
    draw_rig(rig, drawing);
    /* Behind the player whichever way they head, so that they are never hidden. */
    Figure cloth = {.blit = {&rig->picture, afloat.x - RIG_WIDTH / 2, .y = afloat.y - 2 - RIG_FOOT},
                    .depth = feet.y};
    cloth.blit.glow = player->blit.glow;
    figures_add(figures, drawing->canvas, &cloth);
}
