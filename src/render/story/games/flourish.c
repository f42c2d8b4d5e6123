/* The sparks of a piece that is won, the confetti of a round, and the fireworks of a game. */
#include "render/canvas/shape.h"
#include "render/story/games/show.h"

enum {
    CONFETTI = 36,
    ROCKETS = 5,
    ROCKET_TICKS = 22, /* from one to the next, as in the tune */
    ROCKET_SPARKS = 26,
    RISING_TICKS = 24,
    SHOWING_TICKS = 170,
    LEAVING_TICKS = 30,
    ROSETTE_HEIGHT = 46,
    RAYS = 10,
};

static float roll(Effects *effects, float least, float most) {
    return least + (most - least) * (float)random_below(&effects->dice, 256) / 256;
}

void flourish_play(Effects *effects, SpriteId sprite, PixelPoint ground, float height,
                   int32_t delay) {
    particles_add(&effects->particles,
                  (Particle){sprite == SPRITE_SPARKLE ? PARTICLE_TWINKLE : PARTICLE_FRAMES, ground,
                             effects->now + delay,
                             SPRITES[sprite].count * SPRITES[sprite].frame_ticks, height,
                             .sprite = sprite});
}

/* The more there are, the further they fly. */
void flourish_sparks(Effects *effects, PixelPoint ground, float height, int count, int32_t delay) {
    flourish_play(effects, SPRITE_SPARKLE, ground, height, delay);
    for (int i = 0; i < count && !effects->calm; i++) {
        float speed = (0.6F + (float)count / 32) * (i % 2 ? 1 : 0.7F);
        particles_add(&effects->particles,
                      (Particle){PARTICLE_SPARK, ground, effects->now + delay, 24 + count + i % 7,
                                 height, .east = speed * wave_at((double)i / count),
                                 .up = speed * wave_at((double)i / count + 0.25) + 0.2F});
    }
}

void flourish_ripple(Effects *effects, PixelPoint ground, Colour colour) {
    for (int ring = 0; ring < 2 && !effects->calm; ring++) {
        particles_add(&effects->particles,
                      (Particle){PARTICLE_RIPPLE, ground, effects->now + INT64_C(6) * ring, 26,
                                 .east = 1.1F, .colour = colour});
    }
}

static void throw_confetti(Effects *effects, PixelPoint ground, float force, int32_t delay) {
    static const Colour COLOURS[] = {COLOUR_RED_2, COLOUR_FLAME_1, COLOUR_WATER_4,
                                     COLOUR_WHITE, COLOUR_PINK,    COLOUR_VIOLET};
    for (int i = 0; i < CONFETTI && !effects->calm; i++) {
        Particle scrap = {PARTICLE_LEAF, ground, effects->now + delay, 80 + i, 14, .cell = i};
        scrap.colour = COLOURS[(size_t)i % COUNT_OF(COLOURS)];
        scrap.east = force * roll(effects, -3, 3);
        scrap.south = force * roll(effects, -1.5F, 1.5F);
        scrap.up = roll(effects, 2, 4.5F);
        particles_add(&effects->particles, scrap);
    }
}

void flourish_round(Effects *effects, const Sim *sim, const Game *game) {
    PixelPoint feet = position_pixel(sim->player.position);
    throw_confetti(effects, feet, 1, 0);
    flourish_ripple(effects, feet, COLOUR_FLAME_1);
    for (int32_t i = 0; i < game->count && !GAMES[game->match.id].roams; i++) {
        PixelPoint piece = piece_pixel(&game->pieces[i]);
        flourish_play(effects, SPRITE_SPARKLE, piece, 18, 6 + 3 * i);
    }
}

void flourish_game(Effects *effects, const Sim *sim) {
    static const SDL_Point BURSTS[ROCKETS] = {{-56, 44}, {60, 52}, {-28, 76}, {88, 24}, {-92, 28}};
    PixelPoint feet = position_pixel(sim->player.position);
    for (int i = 0; i < ROCKETS; i++) {
        flourish_sparks(effects, (PixelPoint){feet.x + BURSTS[i].x, feet.y}, (float)BURSTS[i].y,
                        ROCKET_SPARKS, (i + 1) * ROCKET_TICKS);
    }
    throw_confetti(effects, feet, 2, ROCKET_TICKS);
    throw_confetti(effects, feet, 2.5F, 3 * ROCKET_TICKS);
}

void flourish_draw_rosette(const Drawing *drawing, SDL_Point feet, float ticks) {
    bool calm = drawing->options.reduced_motion;
    float risen = MIN(ticks / RISING_TICKS, 1.0F);
    float shown = MIN(risen, CLAMP((SHOWING_TICKS - ticks) / LEAVING_TICKS + 1, 0.0F, 1.0F));
    SDL_Point at = {feet.x, feet.y - (int)(ROSETTE_HEIGHT * (calm ? 1 : risen * (2 - risen)))};
    SDL_Point boss = {at.x, at.y - 4};
    shape_disc(drawing->canvas, boss, 17, COLOUR_FLAME_1, (int)(70 * shown));
    for (int ray = 0; ray < RAYS; ray++) {
        double turn = (double)ray / RAYS + (calm ? 0 : ticks / 400);
        for (int far = 14; far < 26; far += 2) {
            shape_disc(drawing->canvas,
                       (SDL_Point){boss.x + (int)((float)far * wave_at(turn)),
                                   boss.y + (int)((float)far * wave_at(turn + 0.25))},
                       1, COLOUR_SAND_2, (int)(shown * 16) * (26 - far));
        }
    }
    stage_draw(drawing, SPRITE_GAME_ROSETTE, 0, at, (int)(OPAQUE * (1 - shown)));
}
