/* The sparks of a piece that is won, the confetti of a round, and the fireworks of a game. */
#include "render/canvas/shape.h"
#include "render/story/games/show.h"

enum {
    CONFETTI = 40, /* in one throw */
    CONFETTI_TICKS = 100,
    ROCKETS = 5,
    ROCKET_TICKS = 22, /* from one to the next, as in the tune */
    ROCKET_SPARKS = 26,
    RISING_TICKS = 20,
    LEAVING_TICKS = 24,
    STARS_TICKS = 110,
    STARS_HEIGHT = 40,
    ROSETTE_HEIGHT = 48,
    RAYS = 10,
};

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

void flourish_round(Effects *effects, const Sim *sim, const Game *game) {
    static const SDL_Point BURSTS[ROCKETS] = {{-56, 44}, {60, 52}, {-28, 76}, {88, 24}, {-92, 28}};
    PixelPoint feet = position_pixel(sim->player.position);
    flourish_ripple(effects, feet, COLOUR_FLAME_1);
    for (int32_t i = 0; i < game->count && !GAMES[game->match.id].roams; i++) {
        flourish_play(effects, SPRITE_SPARKLE, piece_pixel(&game->pieces[i]), 18, 6 + 3 * i);
    }
    for (int i = 0; i < ROCKETS && game_is_won(game); i++) {
        flourish_sparks(effects, (PixelPoint){feet.x + BURSTS[i].x, feet.y}, (float)BURSTS[i].y,
                        ROCKET_SPARKS, (i + 1) * ROCKET_TICKS);
    }
}

/* Thrown up and out, slowed by the air, and tumbling as it sinks. */
static void draw_confetti(Canvas *canvas, SDL_Point from, float ticks, int reach) {
    static const Colour COLOURS[] = {COLOUR_RED_1, COLOUR_FLAME_1, COLOUR_WATER_3,
                                     COLOUR_WHITE, COLOUR_PINK,    COLOUR_VIOLET};
    static const SDL_Point TURNS[] = {{4, 2}, {3, 3}, {2, 4}, {3, 1}};
    int alpha = (int)(OPAQUE * MIN((CONFETTI_TICKS - ticks) / LEAVING_TICKS, 1.0F));
    for (int i = 0; i < CONFETTI && ticks > 0 && alpha > 0; i++) {
        uint32_t hash = (uint32_t)hash_point(0, i, reach);
        float flown = (float)reach * ticks / (ticks + 10);
        float east = flown * (2 * hash_fraction(hash, 0) - 1) + 3 * wave_at(ticks / 50 + i * 0.3);
        float up = flown * hash_fraction(hash, 1) - ticks * (0.2F + hash_fraction(hash, 2) / 3);
        SDL_Point turn = TURNS[(size_t)(i + (int)ticks / 6) % COUNT_OF(TURNS)];
        SDL_Rect scrap = {from.x + (int)east, from.y - TILE_PIXELS - (int)up, turn.x, turn.y};
        canvas_blend(canvas, (SDL_Rect){scrap.x + 1, scrap.y + 1, scrap.w, scrap.h}, COLOUR_INK,
                     alpha / 2);
        canvas_blend(canvas, scrap, COLOURS[(size_t)i % COUNT_OF(COLOURS)], alpha);
    }
}

static void draw_rosette(const Drawing *drawing, SDL_Point at, float turned, float shown) {
    SDL_Point boss = {at.x, at.y - 4};
    shape_disc(drawing->canvas, boss, 17, COLOUR_FLAME_1, (int)(70 * shown));
    for (int ray = 0; ray < RAYS; ray++) {
        double turn = (double)ray / RAYS + turned;
        for (int far = 14; far < 30; far += 2) {
            shape_disc(drawing->canvas,
                       (SDL_Point){boss.x + (int)((float)far * wave_at(turn)),
                                   boss.y + (int)((float)far * wave_at(turn + 0.25))},
                       1, COLOUR_FLAME_1, (int)(shown * 16) * (30 - far));
        }
    }
    stage_draw(drawing, SPRITE_GAME_ROSETTE, 0, at, (int)(OPAQUE * (1 - shown)));
}

void flourish_draw(const Drawing *drawing, const Triumph *triumph, SDL_Point feet) {
    bool calm = drawing->options.reduced_motion;
    bool last = triumph->won == triumph->rounds;
    float ticks = (float)(TRIUMPH_TICKS - triumph->left) + drawing->fraction;
    float risen = MIN(ticks / RISING_TICKS, 1.0F);
    float shown =
        CLAMP(((float)(last ? TRIUMPH_TICKS : STARS_TICKS) - ticks) / LEAVING_TICKS, 0.0F, risen);
    float height = (float)(last ? ROSETTE_HEIGHT : STARS_HEIGHT) * (calm ? 1 : risen * (2 - risen));
    SDL_Point at = {feet.x, feet.y - (int)height};
    for (int volley = 0; volley < (last ? 3 : 1) && !calm; volley++) {
        draw_confetti(drawing->canvas, drawing_point(drawing, triumph->at),
                      ticks - (float)(2 * volley * ROCKET_TICKS), 70 + 45 * volley);
    }
    if (last) {
        draw_rosette(drawing, at, calm ? 0 : ticks / 400, shown);
    }
    for (int32_t round = 0; round < triumph->rounds && !last; round++) {
        stage_draw(drawing, SPRITE_ROUND_STAR, round < triumph->won,
                   (SDL_Point){at.x + (2 * round + 1 - triumph->rounds) * TILE_PIXELS / 2, at.y},
                   (int)(OPAQUE * (1 - shown)));
    }
}
