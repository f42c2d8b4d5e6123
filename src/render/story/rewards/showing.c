#include "render/story/rewards/showing.h"

#include <string.h>

#include "render/canvas/shape.h"
#include "render/scene/actors.h"
#include "sim/features/companions/companions.h"
#include "sim/features/talk/talk.h"

enum {
    PASS_TICKS = 28,
    RAISE_TICKS = 96,
    SWELL_TICKS = 12, /* in which its rays come and go */
    HAND_HEIGHT = 8,  /* pixels over the feet */
    RAISED_HEIGHT = 33,
    TOSS_HEIGHT = 20,
    RAYS = 8,
    RAY_LENGTH = 22,
};

static int passing_ticks(const Token *token) {
    return token->handing == HANDING_NONE ? 0 : PASS_TICKS;
}

static int whole_ticks(const Token *token) {
    return passing_ticks(token) + (token->raised ? RAISE_TICKS : 0);
}

int showing_add(Showing *showing, Token token) {
    if (showing->count == TOKENS_MAX) {
        return 0;
    }
    size_t at = token.handing == HANDING_GIVEN ? showing->age > 0 : showing->count;
    memmove(&showing->queue[at + 1], &showing->queue[at], (showing->count++ - at) * sizeof token);
    showing->queue[at] = token;
    int ticks = -showing->age;
    for (size_t i = 0; i <= at; i++) {
        ticks += whole_ticks(&showing->queue[i]);
    }
    return ticks;
}

void showing_tick(Showing *showing, Effects *effects, const Sim *sim) {
    Token *token = &showing->queue[0];
    showing->wait -= showing->wait > 0;
    /* A vault has a picture of its own. */
    if (showing->count == 0 || showing->wait > 0 || !level_is_mapped(sim->player.level)) {
        showing->age = 0;
        return;
    }
    if (tile_distance(token->other, sim_tile(sim)) > TALK_REACH) {
        token->handing = HANDING_NONE;
    }
    if (token->raised && showing->age == passing_ticks(token)) {
        PixelPoint feet = position_pixel(sim->player.position);
        effects_twinkle(effects, (PixelPoint){feet.x, feet.y - RAISED_HEIGHT + HAND_HEIGHT}, 7);
    }
    if (++showing->age > whole_ticks(token)) {
        showing->age = 0;
        memmove(token, token + 1, --showing->count * sizeof *token);
    }
}

static bool is_aloft(const Showing *showing) {
    return showing->queue[0].raised && showing->age > passing_ticks(&showing->queue[0]);
}

void showing_pose(const Showing *showing, const Drawing *drawing, SDL_Point feet, Figure *player) {
    const Player *holder = &drawing->sim->player;
    if (is_aloft(showing) && !holder->moving && !holder->rowing &&
        !companions_mount(drawing->sim)) {
        player->blit = actors_creature(drawing, SPRITE_HOLD_UP, 0, feet).blit;
        player->blit.glow = GLOW_ALL;
    }
}

static void draw_emblem(Canvas *canvas, Emblem emblem, SDL_Point middle, int fade) {
    const SpriteInfo *info = &SPRITES[emblem.sprite];
    canvas_sprite_styled(canvas, emblem.sprite, emblem.cell, middle.x - info->width / 2,
                         middle.y - info->height / 2, (SpriteStyle){.fade = fade});
}

void showing_draw_toss(const Drawing *drawing, Emblem emblem, SDL_Point from, SDL_Point to,
                       float share) {
    share = drawing->options.reduced_motion ? 0.5F : CLAMP(share, 0.0F, 1.0F);
    SDL_Point at = {
        from.x + (int)((float)(to.x - from.x) * share),
        from.y + (int)((float)(to.y - from.y) * share - 4 * TOSS_HEIGHT * share * (1 - share))};
    shape_disc(drawing->canvas, at, TILE_PIXELS / 2 + 1, COLOUR_SAND_2, 90);
    draw_emblem(drawing->canvas, emblem, at, 0);
}

static void draw_aloft(const Drawing *drawing, Emblem emblem, SDL_Point at, float ticks) {
    Canvas *canvas = drawing->canvas;
    bool calm = drawing->options.reduced_motion;
    float left = CLAMP((RAISE_TICKS - ticks) / SWELL_TICKS, 0.0F, 1.0F);
    float swell = MIN(ticks / SWELL_TICKS, left);
    for (int ray = 0; ray < RAYS; ray++) {
        double turn = (double)ray / RAYS + (calm ? 0 : ticks / 360);
        for (int far = 10; (float)far < RAY_LENGTH * swell; far++) {
            shape_disc(canvas,
                       (SDL_Point){at.x + (int)SDL_lroundf((float)far * wave_at(turn)),
                                   at.y + (int)SDL_lroundf((float)far * wave_at(turn + 0.25))},
                       1, COLOUR_FLAME_1, 14 * (RAY_LENGTH - far));
        }
    }
    shape_disc(canvas, at, (int)(12 * swell), COLOUR_FLAME_1, 130);
    shape_disc(canvas, at, (int)(10 * swell), COLOUR_WHITE, 200);
    draw_emblem(canvas, emblem, at, (int)(OPAQUE * (1 - left)));
}

void showing_draw(const Showing *showing, const Drawing *drawing, SDL_Point feet) {
    const Token *token = &showing->queue[0];
    if (showing->age == 0) {
        return;
    }
    float ticks = (float)showing->age - 1 + drawing->fraction;
    SDL_Point mine = {feet.x, feet.y - (token->raised ? RAISED_HEIGHT : HAND_HEIGHT)};
    if (is_aloft(showing)) {
        draw_aloft(drawing, token->emblem, mine, ticks - (float)passing_ticks(token));
        return;
    }
    SDL_Point theirs = drawing_point(drawing, tile_middle(token->other));
    theirs.y -= HAND_HEIGHT;
    float share = ticks / PASS_TICKS;
    showing_draw_toss(drawing, token->emblem, theirs, mine,
                      token->handing == HANDING_GIVEN ? 1 - share : share);
}
