/* Pages that lie fluttering, tumble through the air, and fly to the player who catches them. */
#include "render/story/games/show.h"

enum {
    ARC_PIXELS = 24,
    WHISK_TICKS = 26,
    HELD_PIXELS = 12,
    SHADOW_ALPHA = 72,
    WISPS = 3,
    RING_RADIUS = 14,
};

static int height_of(const GamePiece *page, float progress) {
    int64_t most = MIN(8 + 3 * tile_distance(page->from, page->tile), ARC_PIXELS);
    return (int)((float)most * 4 * progress * (1 - progress));
}

static bool is_aloft(const GamePiece *page) {
    return !page->done && page->left > 0;
}

static void hear(Effects *effects, const Game *game, Event event) {
    if (event.subject == GAME_SCORED) {
        flourish_sparks(effects, piece_pixel(&game->pieces[event.amount]), 8, 8, 0);
    } else if (event.subject == GAME_STIRRED) {
        flourish_play(effects, SPRITE_PUFF, tile_middle(event.tile), 0, 0);
    }
}

static void draw_ground(const Stage *stage) {
    for (int32_t i = 0; i < stage->game->count; i++) {
        const GamePiece *page = &stage->game->pieces[i];
        SDL_Point at = stage_point(stage, page);
        if (is_aloft(page)) {
            canvas_pill(stage->drawing->canvas, (SDL_Rect){at.x - 7, at.y, 15, 6}, COLOUR_WATER_0,
                        SHADOW_ALPHA);
        } else if (!page->done) {
            stage_draw_ring(stage, at, RING_RADIUS, COLOUR_FLAME_0);
        }
    }
}

static void lay_out(const Stage *stage) {
    for (int32_t i = 0; i < stage->game->count; i++) {
        const GamePiece *page = &stage->game->pieces[i];
        SDL_Point at = stage_point(stage, page);
        if (!page->done) {
            stage_reveal(stage, (SDL_Point){at.x, at.y - 3});
            stage_light(stage, at);
        }
        if (!page->done && page->left == 0) {
            Figure figure =
                stage_figure(stage, SPRITE_PAGE_LYING,
                             stage_frame(stage->drawing, SPRITE_PAGE_LYING, 13 * i), at);
            stage_add(stage, figure);
        }
    }
}

/* With wisps of the wind behind it. */
static void draw_flight(const Stage *stage, GamePiece page, int cell) {
    for (int wisp = 0; wisp <= WISPS && page.left <= STEP_FULL; wisp++) {
        SDL_Point at = stage_point(stage, &page);
        at.y -= 6 + height_of(&page, stage_progress(stage, &page));
        if (wisp == 0) {
            stage_draw(stage->drawing, SPRITE_PAGE_FLYING, cell, at, 0);
        } else if (!stage->drawing->options.reduced_motion) {
            canvas_blend(stage->drawing->canvas, (SDL_Rect){at.x - 2, at.y + wisp % 2 * 3, 5, 1},
                         COLOUR_WHITE, OPAQUE / wisp);
        }
        page.left += page.pace * (wisp == 0 ? 4 : 2);
    }
}

/* Up over the player's head, and down into their hands. */
static void draw_whisk(const Stage *stage, const PieceShow *caught, int cell) {
    float gone = stage_since(stage, caught->scored) / WHISK_TICKS;
    SDL_Point from = drawing_point(stage->drawing, caught->scored_at);
    SDL_Point to = {stage->show->feet.x, stage->show->feet.y - HELD_PIXELS};
    if (gone < 1) {
        SDL_Point at = {
            from.x + (int)((float)(to.x - from.x) * gone),
            from.y + (int)((float)(to.y - from.y) * gone - 5 * ARC_PIXELS * gone * (1 - gone))};
        stage_draw(stage->drawing, SPRITE_PAGE_FLYING, cell, at,
                   (int)(OPAQUE * MAX(4 * gone - 3, 0.0F)));
    }
}

static void draw_bright(const Stage *stage) {
    for (int32_t i = 0; i < stage->game->count; i++) {
        const GamePiece *page = &stage->game->pieces[i];
        int cell = stage_frame(stage->drawing, SPRITE_PAGE_FLYING, 5 * i);
        if (is_aloft(page)) {
            draw_flight(stage, *page, cell);
        } else if (page->done) {
            draw_whisk(stage, &stage->show->pieces[i], cell);
        }
    }
}

const Staging PAGES_STAGING = {.post = SPRITE_LECTERN,
                               .hear = hear,
                               .draw_ground = draw_ground,
                               .lay_out = lay_out,
                               .draw_bright = draw_bright};
