/* Bells that differ in shape, emblem and colour, each hung in a frame under the emblem that stands
 * for it on the slate. */
#include "render/canvas/shape.h"
#include "render/story/games/show.h"

enum {
    HANGING = 2,      /* the middle cell */
    BELL_PIXELS = 13, /* from the ground to the middle of one */
    TOP_PIXELS = 30,
    SWING_PERIOD = 18,
    FADING_TICKS = 14, /* the last of a swing */
    RUNG_RADIUS = 48,
    NOTE_TICKS = 40,
    RAYS = 12,
};

static const struct {
    SpriteId sprite;
    Colour glow;
} BELLS[] = {{SPRITE_BELL_STAR, COLOUR_FLAME_1}, {SPRITE_BELL_HEART, COLOUR_RED_2},
             {SPRITE_BELL_DROP, COLOUR_WATER_4}, {SPRITE_BELL_CLOVER, COLOUR_GREEN_7},
             {SPRITE_BELL_DIAMOND, COLOUR_PINK}, {SPRITE_BELL_MOON, COLOUR_SNOW_0}};

static size_t look_of(int32_t index) {
    return (size_t)index % COUNT_OF(BELLS);
}

static float loudness(const GamePiece *bell) {
    return MIN((float)bell->ticks / FADING_TICKS, 1.0F);
}

static void hear(Effects *effects, const Game *game, Event event) {
    (void)game;
    PixelPoint ground = tile_middle(event.tile);
    if (event.subject == GAME_RUBBED) {
        flourish_play(effects, SPRITE_PUFF, ground, BELL_PIXELS, 0);
    } else if (event.subject == GAME_STIRRED) {
        flourish_ripple(effects, ground, COLOUR_WHITE);
    }
}

static Figure bell_figure(const Stage *stage, int32_t index) {
    const GamePiece *bell = &stage->game->pieces[index];
    float swing = stage->drawing->options.reduced_motion
                      ? (float)(bell->ticks > 0)
                      : 2.4F * loudness(bell) * wave_at((double)bell->ticks / SWING_PERIOD);
    return stage_figure(stage, BELLS[look_of(index)].sprite, HANGING + (int)SDL_lroundf(swing),
                        stage_point(stage, bell));
}

static void lay_out(const Stage *stage) {
    for (int32_t i = 0; i < stage->game->count; i++) {
        const GamePiece *bell = &stage->game->pieces[i];
        SDL_Point feet = stage_point(stage, bell);
        Figure emblem = stage_figure(stage, SPRITE_EMBLEM, (int)look_of(i), feet);
        emblem.blit.y -= TOP_PIXELS;
        emblem.outline = COLOUR_WHITE;
        Figure parts[] = {stage_figure(stage, SPRITE_BELL_FRAME, 0, feet), bell_figure(stage, i),
                          emblem};
        SDL_Point middle = {feet.x, feet.y - BELL_PIXELS};
        bool before = stage->show->feet.y < feet.y && stage_hides_player(stage, middle);
        for (size_t part = 0; part < COUNT_OF(parts); part++) {
            parts[part].blit.style.fade = MAX(stage_fade(stage), before ? THIN_FADE : 0);
            parts[part].usable = true;
            parts[part].tile = bell->tile;
            stage_add(stage, parts[part]);
        }
        stage_reveal(stage, middle);
        stage_light(stage, middle);
        if (bell->ticks > 0) {
            lamps_add(stage->lamps,
                      (Lamp){.middle = middle, .radius = 1 + (int)(RUNG_RADIUS * loudness(bell))});
        }
    }
}

/* Edged with dark, so that they show on snow. */
static void draw_rays(Canvas *canvas, SDL_Point middle, int reach, Colour colour, int alpha) {
    for (int edge = 1; edge >= 0; edge--) {
        for (int ray = 0; ray < RAYS; ray++) {
            for (int far = reach; far <= reach + (ray % 2 ? 2 : 6); far += 2) {
                SDL_Point at = {
                    middle.x + (int)SDL_lroundf((float)far * wave_at((double)ray / RAYS)),
                    middle.y + (int)SDL_lroundf((float)far * wave_at((double)ray / RAYS + 0.25))};
                shape_disc(canvas, at, 1 + edge, edge ? COLOUR_EARTH_0 : colour, alpha);
            }
        }
    }
}

/* Over whatever stands in front of it. */
static void draw_ringing(const Stage *stage, int32_t index, SDL_Point feet) {
    Canvas *canvas = stage->drawing->canvas;
    float loud = loudness(&stage->game->pieces[index]);
    float since = MIN(stage_since(stage, stage->show->pieces[index].stirred), NOTE_TICKS);
    int risen = stage->drawing->options.reduced_motion ? 0 : (int)(since / 3);
    SDL_Point middle = {feet.x, feet.y - BELL_PIXELS};
    Colour glow = BELLS[look_of(index)].glow;
    shape_disc(canvas, middle, 19, glow, (int)(170 * loud));
    shape_disc(canvas, middle, 14, COLOUR_WHITE, (int)(170 * loud));
    draw_rays(canvas, middle, 20 + risen / 2, glow, (int)(OPAQUE * loud));
    stage_draw(stage->drawing, SPRITE_BELL_NOTE, 0,
               (SDL_Point){feet.x + 12 + risen / 2, feet.y - TOP_PIXELS - 8 - risen},
               (int)(OPAQUE * (1 - loud)));
    Blit bell = bell_figure(stage, index).blit;
    blit_body(stage->drawing->canvas, &bell);
}

static void draw_bright(const Stage *stage) {
    const Game *game = stage->game;
    for (int32_t i = 0; i < game->count; i++) {
        SDL_Point feet = stage_point(stage, &game->pieces[i]);
        if (game->pieces[i].ticks > 0) {
            draw_ringing(stage, i, feet);
        }
    }
}

const Staging BELLS_STAGING = {
    .post = SPRITE_BELL_POST, .hear = hear, .lay_out = lay_out, .draw_bright = draw_bright};
