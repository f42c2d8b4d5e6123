/* Sheep, lambs and goats, and a fold that has hurdles only at its corners. */
#include "render/scene/actors.h"
#include "render/story/games/show.h"

enum {
    FOLD_PIXELS = 28, /* from its middle to each side */
    FOLD_RADIUS = 52,
    START_TICKS = 16,
    ALARM_TICKS = 44,
    HEAD_PIXELS = 24,
    DOZE_TICKS = 200,
};

/* The cells of a beast. */
enum { POSE_REST, POSE_STEP, POSE_GRAZE = 3, POSE_BOLT = 5, POSE_LIE };

static void hear(Effects *effects, const Game *game, Event event) {
    if (event.subject == GAME_SCORED) {
        particles_add(&effects->particles,
                      (Particle){PARTICLE_HEART, piece_pixel(&game->pieces[event.amount]),
                                 effects->now, 70, HEAD_PIXELS, .up = 0.7F});
        flourish_play(effects, SPRITE_SPARKLE, tile_middle(event.tile), 10, 0);
    } else if (event.subject == GAME_STIRRED) {
        flourish_play(effects, SPRITE_PUFF, tile_middle(event.tile), 0, 0);
    }
}

static int fold_fade(const Stage *stage) {
    return game_is_won(stage->game) ? stage_fade(stage) : 0;
}

static void draw_ground(const Stage *stage) {
    SDL_Point at = stage_tile_point(stage->drawing, stage->game->match.anchor);
    const SpriteInfo *straw = &SPRITES[SPRITE_FOLD_STRAW];
    canvas_sprite_styled(stage->drawing->canvas, SPRITE_FOLD_STRAW, 0, at.x - straw->width / 2,
                         at.y - straw->height / 2, (SpriteStyle){.fade = fold_fade(stage)});
}

static void add_hurdle(const Stage *stage, SpriteId sprite, SDL_Point feet) {
    Figure hurdle = actors_creature(stage->drawing, sprite, 0, feet);
    hurdle.blit.style.fade = fold_fade(stage);
    stage_add(stage, hurdle);
}

static void add_fold(const Stage *stage) {
    SDL_Point middle = stage_tile_point(stage->drawing, stage->game->match.anchor);
    for (int corner = 0; corner < 4; corner++) {
        int east = corner % 2 ? 1 : -1;
        int y = middle.y + (corner / 2 ? FOLD_PIXELS : 2 - FOLD_PIXELS);
        add_hurdle(stage, SPRITE_HURDLE_SIDE,
                   (SDL_Point){middle.x + east * FOLD_PIXELS, corner / 2 ? y - 1 : y + 10});
        add_hurdle(stage, SPRITE_HURDLE, (SDL_Point){middle.x + east * (FOLD_PIXELS - 6), y});
    }
    lamps_add(stage->lamps, (Lamp){.middle = middle, .radius = FOLD_RADIUS});
}

static int pose_of(const Stage *stage, int32_t index) {
    const GamePiece *beast = &stage->game->pieces[index];
    int64_t clock = (int64_t)stage->drawing->time + INT64_C(53) * index;
    if (stage_since(stage, stage->show->pieces[index].stirred) < START_TICKS) {
        return POSE_BOLT;
    }
    if (beast->left > 0) {
        return POSE_STEP + (int)(stage_progress(stage, beast) * 4) % 2;
    }
    if (beast->done) {
        return POSE_LIE;
    }
    bool watched = tile_distance(beast->tile, sim_tile(stage->drawing->sim)) <= 4;
    return watched || clock % 240 < 70
               ? POSE_REST
               : POSE_GRAZE + (!stage->drawing->options.reduced_motion && clock / 14 % 2);
}

static void lay_out(const Stage *stage) {
    static const SpriteId LOOKS[BEAST_KINDS] = {[BEAST_SHEEP] = SPRITE_FLOCK_SHEEP,
                                                [BEAST_GOAT] = SPRITE_FLOCK_GOAT,
                                                [BEAST_LAMB] = SPRITE_FLOCK_LAMB};
    add_fold(stage);
    for (int32_t i = 0; i < stage->game->count; i++) {
        const GamePiece *beast = &stage->game->pieces[i];
        SDL_Point feet = stage_point(stage, beast);
        Figure figure = stage_figure(stage, LOOKS[beast->kind], pose_of(stage, i), feet);
        figure.blit.style.flip = stage->show->pieces[i].faces_right;
        stage_add(stage, figure);
        if (!beast->done) {
            stage_reveal(stage, feet);
            stage_light(stage, (SDL_Point){feet.x, feet.y - 4});
        }
    }
}

static void draw_bright(const Stage *stage) {
    for (int32_t i = 0; i < stage->game->count; i++) {
        const GamePiece *beast = &stage->game->pieces[i];
        const PieceShow *show = &stage->show->pieces[i];
        SDL_Point at = stage_point(stage, beast);
        int dozed = (int)(((int64_t)stage->drawing->time + INT64_C(77) * i) % DOZE_TICKS);
        at.x += show->faces_right ? 6 : -6;
        at.y -= HEAD_PIXELS;
        if (!beast->done && stage_since(stage, show->stirred) < ALARM_TICKS) {
            stage_draw(stage->drawing, SPRITE_FLOCK_ALARM, 0, at, 0);
        } else if (beast->done && show->scored == 0 && !stage->drawing->options.reduced_motion) {
            stage_draw(stage->drawing, SPRITE_DOZE, 0, (SDL_Point){at.x, at.y + 10 - dozed / 10},
                       MAX(4 * dozed - OPAQUE / 2, stage_fade(stage)));
        }
    }
}

const Staging FLOCK_STAGING = {
    .hear = hear, .draw_ground = draw_ground, .lay_out = lay_out, .draw_bright = draw_bright};
