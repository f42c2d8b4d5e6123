/* Pegs, the rings that their strings draw, and what is dug up. */
#include "render/story/games/show.h"

enum {
    SPREAD_TICKS = 18, /* for a new ring to run out from its peg */
    RISING_TICKS = 16,
    FIND_PIXELS = 14,
    ECHO_PIXELS = 18,
    TAG_PIXELS = 6, /* from the middle of a peg's tile up to its number */
    WASH_ALPHA = 120,
};

/* The cells of a ring's mark. */
enum { MARK_RING, MARK_CROSSING, MARK_BEST };

static void hear(Effects *effects, const Game *game, Event event) {
    (void)game;
    if (event.subject == GAME_SCORED) {
        flourish_sparks(effects, tile_middle(event.tile), FIND_PIXELS, 14, 0);
    }
    if (event.subject == GAME_SCORED || event.subject == GAME_PEGGED) {
        flourish_play(effects, SPRITE_PUFF, tile_middle(event.tile), 0, 0);
    }
}

/* The newest peg's ring grows to its size. */
static int count_rings(const Stage *stage, TilePoint tile) {
    const Game *game = stage->game;
    float spread = stage->drawing->options.reduced_motion
                       ? 1
                       : MIN(stage_since(stage, stage->show->pegged) / SPREAD_TICKS, 1.0F);
    int rings = 0;
    for (int32_t i = 0; i < game->peg_count; i++) {
        int32_t paces = game_paces(game->pegs[i].tile, tile);
        if (i + 1 < game->peg_count || spread >= 1) {
            rings += paces == game->pegs[i].kind;
        } else if (paces == (int32_t)(spread * (float)game->pegs[i].kind)) {
            rings = MAX(rings, 1);
        }
    }
    return rings;
}

static void draw_rings(const Stage *stage) {
    const Drawing *drawing = stage->drawing;
    TileArea field = game_field(stage->game->match.anchor);
    int most = 0;
    for (int32_t i = 0; i < area_count(field); i++) {
        most = MAX(most, count_rings(stage, area_tile(field, i)));
    }
    for (int32_t i = 0; i < area_count(field); i++) {
        int rings = count_rings(stage, area_tile(field, i));
        SDL_Point at = stage_tile_point(drawing, area_tile(field, i));
        if (rings > 0) {
            SDL_Rect square = {at.x - TILE_PIXELS / 2 + 1, at.y - TILE_PIXELS / 2 + 1,
                               TILE_PIXELS - 2, TILE_PIXELS - 2};
            canvas_blend(drawing->canvas, square, COLOUR_WATER_5, WASH_ALPHA);
            canvas_outline(drawing->canvas, square, COLOUR_WATER_2 | PIXEL_GLOWS);
            bool best = rings == most &&
                        tile_footing(drawing_tile(drawing, area_tile(field, i))) == FOOTING_FREE;
            stage_draw(drawing, SPRITE_RING_MARK,
                       rings == 1 ? MARK_RING
                       : best     ? MARK_BEST
                                  : MARK_CROSSING,
                       at, stage_fade(stage));
        }
    }
}

static void draw_ground(const Stage *stage) {
    const Game *game = stage->game;
    plot_draw_string(stage->drawing, game_field(game->match.anchor));
    if (game->peg_count > 0 && !game_has_twist(game, TWIST_NO_RINGS)) {
        draw_rings(stage);
    }
    for (int32_t i = 0; i < game->count; i++) {
        if (game->pieces[i].done) {
            SDL_Point at = stage_tile_point(stage->drawing, game->pieces[i].tile);
            canvas_sprite_styled(stage->drawing->canvas, SPRITE_DUG_HOLE, 0, at.x - TILE_PIXELS / 2,
                                 at.y - TILE_PIXELS / 2, (SpriteStyle){.fade = stage_fade(stage)});
        }
    }
}

static void lay_out(const Stage *stage) {
    const Game *game = stage->game;
    for (int32_t i = 0; i < game->peg_count; i++) {
        stage_light(stage, stage_tile_point(stage->drawing, game->pegs[i].tile));
    }
    for (int32_t i = 0; i < game->count; i++) {
        if (game->pieces[i].done) {
            SDL_Point feet = stage_tile_point(stage->drawing, game->pieces[i].tile);
            float ticks = stage_since(stage, stage->show->pieces[i].scored);
            float held = MIN(MIN(ticks, MEMORY_TICKS - ticks) / RISING_TICKS, 1.0F);
            Figure find = stage_figure(stage, SPRITE_SURVEY_FINDS, i + game->match.round * 2, feet);
            find.blit.y -= 2 + (int)(FIND_PIXELS * held * (2 - held));
            find.depth += held > 0 ? 2 * TILE_PIXELS : 0;
            stage_add(stage, find);
        }
    }
}

/* Nothing may hide a number. The player's arrow lies over the peg ahead, whose number is repeated.
 */
static void draw_bright(const Stage *stage) {
    const Player *player = &stage->drawing->sim->player;
    TilePoint ahead = tile_toward(sim_tile(stage->drawing->sim), player->facing);
    for (int32_t i = 0; i < stage->game->peg_count && stage->game->cheer == 0; i++) {
        const GamePiece *peg = &stage->game->pegs[i];
        SDL_Point at = stage_tile_point(stage->drawing, peg->tile);
        at.y -= TAG_PIXELS;
        stage_draw(stage->drawing, SPRITE_SURVEY_PEG, 0, (SDL_Point){at.x, at.y - 1}, 0);
        stage_draw_number(stage->drawing, peg->kind, at, COLOUR_EARTH_0, 0);
        if (tile_equal(peg->tile, ahead)) {
            at.y += DIRECTIONS[player->facing].y > 0 ? ECHO_PIXELS : -ECHO_PIXELS;
            stage_draw_number(stage->drawing, peg->kind, at, COLOUR_FLAME_1, COLOUR_INK);
        }
    }
}

const Staging SURVEY_STAGING = {.post = SPRITE_TRIPOD,
                                .hidden = true,
                                .hear = hear,
                                .draw_ground = draw_ground,
                                .lay_out = lay_out,
                                .draw_bright = draw_bright};
