/* Lamps of three sizes, each in a ring of beads that go out as its oil is burnt. */
#include "render/canvas/shape.h"
#include "render/story/games/show.h"

enum {
    BEADS = 16,
    GUTTERING_TICKS = 60,
    SHELL_PIXELS = 8, /* by which a tortoise raises one */
    DARK_RADIUS = 20,
    PATCH_DEPTH = 8, /* pixels, each side of an unlit one */
    HALO_ALPHA = 40,
};

/* The cells of a lamp. */
enum { WICK_DARK, WICK_BURNING, WICK_GUTTERING = 3 };

static const struct {
    SpriteId sprite;
    int flame, top; /* pixels over the ground */
    int radius;     /* of its light */
    float ring;
} SIZES[LAMP_SIZES] = {{SPRITE_OIL_LAMP_LARGE, 13, 24, 60, 17},
                       {SPRITE_OIL_LAMP_MIDDLE, 5, 13, 48, 15},
                       {SPRITE_OIL_LAMP_SMALL, 1, 6, 38, 13}};

static int lift_of(const Game *game, int32_t index) {
    return game_lamp_is_carried(game, index) ? SHELL_PIXELS : 0;
}

static float oil_of(const Game *game, const GamePiece *lamp) {
    return game->cheer > 0 ? 1 : lamp->done ? (float)lamp->ticks / (float)MAX(lamp->full, 1) : 0;
}

static bool gutters(const Game *game, const GamePiece *lamp) {
    return lamp->done && game->cheer == 0 && lamp->ticks < MIN(GUTTERING_TICKS, lamp->full / 2);
}

static int wick_of(const Stage *stage, int32_t index) {
    const GamePiece *lamp = &stage->game->pieces[index];
    int beat = stage->drawing->options.reduced_motion
                   ? 0
                   : (int)(((int64_t)stage->drawing->time + INT64_C(7) * index) / 10 % 2);
    if (!lamp->done) {
        return WICK_DARK;
    }
    return gutters(stage->game, lamp) && beat == 0 ? WICK_GUTTERING : WICK_BURNING + beat;
}

static void hear(Effects *effects, const Game *game, Event event) {
    if (event.subject != GAME_SCORED && event.subject != GAME_SLIPPED) {
        return;
    }
    const GamePiece *lamp = &game->pieces[event.amount];
    float height = (float)(SIZES[lamp->kind].flame + lift_of(game, event.amount));
    if (event.subject == GAME_SCORED) {
        flourish_sparks(effects, piece_pixel(lamp), height, 8, 0);
    } else {
        flourish_play(effects, SPRITE_PUFF, piece_pixel(lamp), height + 6, 0);
    }
}

static void draw_beads(const Stage *stage, const GamePiece *lamp) {
    Canvas *canvas = stage->drawing->canvas;
    SDL_Point middle = stage_point(stage, lamp);
    float ring = SIZES[lamp->kind].ring;
    Colour colour = gutters(stage->game, lamp) ? COLOUR_RED_1 : COLOUR_FLAME_0;
    for (int bead = 0; bead < BEADS; bead++) {
        double turn = (bead + 0.5) / BEADS;
        int x = middle.x + (int)SDL_lroundf(ring * wave_at(turn));
        int y = middle.y + 1 - (int)SDL_lroundf(ring * 0.7F * wave_at(turn + 0.25));
        if ((float)bead < oil_of(stage->game, lamp) * BEADS) {
            canvas_fill(canvas, (SDL_Rect){x - 2, y - 1, 5, 3}, COLOUR_EARTH_0);
            canvas_fill(canvas, (SDL_Rect){x - 1, y - 2, 3, 5}, COLOUR_EARTH_0);
            canvas_fill(canvas, (SDL_Rect){x - 1, y - 1, 3, 3}, colour | PIXEL_GLOWS);
            shape_spark(canvas, x - 1, y - 1, COLOUR_FLAME_1);
        } else {
            canvas_blend(canvas, (SDL_Rect){x - 1, y, 2, 2}, COLOUR_INK, OPAQUE / 2);
            shape_spark(canvas, x - 1, y - 1, COLOUR_STONE_5);
        }
    }
}

/* A dark patch with a pale rim, as large for the smallest lamp as its ring of beads. */
static void draw_unlit(const Stage *stage, const GamePiece *lamp) {
    Canvas *canvas = stage->drawing->canvas;
    SDL_Point middle = stage_point(stage, lamp);
    for (int y = -PATCH_DEPTH; y <= PATCH_DEPTH; y++) {
        int half = (int)(1.5F * SDL_sqrtf((float)(PATCH_DEPTH * (PATCH_DEPTH + 1) - y * y)));
        canvas_fill(canvas, (SDL_Rect){middle.x - half, middle.y + y, 2 * half, 1},
                    COLOUR_WHITE | PIXEL_GLOWS);
        if (ABS(y) < PATCH_DEPTH) {
            canvas_fill(canvas, (SDL_Rect){middle.x - half + 2, middle.y + y, 2 * half - 4, 1},
                        COLOUR_WATER_0);
        }
    }
}

static void draw_ground(const Stage *stage) {
    for (int32_t i = 0; i < stage->game->count && stage_fade(stage) == 0; i++) {
        const GamePiece *lamp = &stage->game->pieces[i];
        (lamp->done ? draw_beads : draw_unlit)(stage, lamp);
    }
}

static void lay_out(const Stage *stage) {
    for (int32_t i = 0; i < stage->game->count; i++) {
        const GamePiece *lamp = &stage->game->pieces[i];
        SDL_Point feet = stage_point(stage, lamp);
        int lift = lift_of(stage->game, i);
        stage_reveal(stage, feet);
        if (lift > 0) {
            int step = lamp->left > 0 ? stage_frame(stage->drawing, SPRITE_TORTOISE, 0) : 0;
            Figure tortoise = stage_figure(stage, SPRITE_TORTOISE, step, feet);
            tortoise.blit.style.flip = stage->show->pieces[i].faces_right;
            stage_add(stage, tortoise);
        }
        Figure figure = stage_figure(stage, SIZES[lamp->kind].sprite, wick_of(stage, i), feet);
        figure.blit.y -= lift;
        figure.usable = true;
        figure.tile = lamp->tile;
        if (!lamp->done) {
            figure.outline = COLOUR_WHITE | PIXEL_GLOWS;
        }
        stage_add(stage, figure);
        float radius = (float)SIZES[lamp->kind].radius * (1 + oil_of(stage->game, lamp)) / 2;
        lamps_add(stage->lamps, (Lamp){{feet.x, feet.y - lift - SIZES[lamp->kind].flame / 2},
                                       lamp->done ? (int)radius : DARK_RADIUS,
                                       lamp->done ? LAMP_FIRE : LAMP_COOL,
                                       .hash = (uint32_t)i * 0x9e3779b9U});
    }
}

static void draw_bright(const Stage *stage) {
    const Game *game = stage->game;
    for (int32_t i = 0; i < game->count && stage_fade(stage) == 0; i++) {
        const GamePiece *lamp = &game->pieces[i];
        SDL_Point at = stage_point(stage, lamp);
        at.y -= lift_of(game, i);
        SDL_Point flame = {at.x, at.y - SIZES[lamp->kind].flame};
        for (int halo = 1; halo <= 2 && lamp->done && wick_of(stage, i) != WICK_GUTTERING; halo++) {
            shape_disc(stage->drawing->canvas, flame, halo * SIZES[lamp->kind].radius / 8,
                       COLOUR_FLAME_1, (int)(HALO_ALPHA * drawing_darkness(stage->drawing)));
        }
        if (game->slips >= HINTING_SLIPS * game->count && game->cheer == 0) {
            stage_draw_number(stage->drawing, i + 1,
                              (SDL_Point){at.x, at.y - SIZES[lamp->kind].top - 8}, COLOUR_WHITE,
                              COLOUR_INK);
        }
    }
}

const Staging LAMPS_STAGING = {
    .hear = hear, .draw_ground = draw_ground, .lay_out = lay_out, .draw_bright = draw_bright};
