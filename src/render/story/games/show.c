#include "render/story/games/show.h"

#include "render/canvas/shape.h"
#include "render/canvas/text.h"
#include "render/scene/actors.h"
#include "render/scene/props.h"

enum { FADING_TICKS = 14, FINDING_RADIUS = 26, CROWN_TILES = 3, HIDING_REACH = 6 };

float stage_since(const Stage *stage, int32_t count) {
    return count > 0 ? MAX((float)(MEMORY_TICKS - 1 - count) + stage->drawing->fraction, 0.0F)
                     : MEMORY_TICKS;
}

SDL_Point stage_tile_point(const Drawing *drawing, TilePoint tile) {
    return drawing_point(drawing, tile_middle(tile));
}

SDL_Rect stage_rect(const Drawing *drawing, TileArea area) {
    SDL_Point corner =
        drawing_point(drawing, (PixelPoint){area.x * TILE_PIXELS, area.y * TILE_PIXELS});
    return (SDL_Rect){corner.x, corner.y, area.width * TILE_PIXELS, area.height * TILE_PIXELS};
}

static GamePiece between_ticks(const Stage *stage, GamePiece piece) {
    if (piece.left > 0) {
        piece.left += (int32_t)((float)piece.pace * (1 - stage->drawing->fraction));
        piece.left = MIN(piece.left, STEP_FULL);
    }
    return piece;
}

float stage_progress(const Stage *stage, const GamePiece *piece) {
    return 1 - (float)between_ticks(stage, *piece).left / STEP_FULL;
}

SDL_Point stage_point(const Stage *stage, const GamePiece *piece) {
    GamePiece now = between_ticks(stage, *piece);
    return drawing_point(stage->drawing, piece_pixel(&now));
}

int32_t stage_cheered(const Game *game) {
    return game->cheer > 0 ? (game_is_won(game) ? 2 : 1) * CHEER_TICKS - game->cheer : -1;
}

int stage_fade(const Stage *stage) {
    int32_t ticks = MIN(MEMORY_TICKS - stage->show->begun, FADING_TICKS);
    ticks = stage->game->cheer > 0 ? MIN(ticks, stage->game->cheer) : ticks;
    return OPAQUE - OPAQUE * ticks / FADING_TICKS;
}

int stage_frame(const Drawing *drawing, SpriteId sprite, int ahead) {
    const SpriteInfo *info = &SPRITES[sprite];
    return drawing->options.reduced_motion || info->frame_ticks == 0
               ? 0
               : (int)(((int64_t)drawing->time + ahead) / info->frame_ticks % info->count);
}

int stage_bob(const Drawing *drawing, int pixels, double period, double phase) {
    return drawing->options.reduced_motion
               ? 0
               : (int)SDL_lroundf((float)pixels * drawing_wave(drawing, period, phase));
}

/* The land that shows through what is faded would be left bright with it. */
static void shine(Blit *blit, int fade) {
    blit->style.fade = fade;
    blit->glow = fade == 0 ? GLOW_ALL : GLOW_NONE;
}

Figure stage_figure(const Stage *stage, SpriteId sprite, int cell, SDL_Point feet) {
    Figure figure = actors_creature(stage->drawing, sprite, cell, feet);
    shine(&figure.blit, stage_fade(stage));
    return figure;
}

void stage_add(const Stage *stage, Figure figure) {
    figures_add(stage->figures, stage->drawing->canvas, &figure);
}

void stage_reveal(const Stage *stage, SDL_Point feet) {
    SDL_Rect body = {feet.x - TILE_PIXELS / 2, feet.y - 10, TILE_PIXELS, 14};
    figures_reveal(stage->figures, body, feet.y);
}

void stage_thin(const Stage *stage, TileArea area) {
    const Drawing *drawing = stage->drawing;
    TileArea about = {area.x - 1, area.y, area.width + 2, area.height + CROWN_TILES};
    figures_thin(stage->figures, stage_rect(drawing, area));
    for (int32_t i = 0; i < area_count(about); i++) {
        TilePoint tile = area_tile(about, i);
        ObjectId object = (ObjectId)drawing_tile(drawing, tile).object;
        if (OBJECTS[object].verb == VERB_CHOP) {
            Blit tree = props_figure(drawing, object, tile).blit;
            SDL_Rect before =
                canvas_clip(drawing->canvas, stage_rect(drawing, tile_surroundings(tile, 0, 0)));
            blit_body(drawing->canvas, &tree);
            canvas_unclip(drawing->canvas, before);
        }
    }
}

bool stage_hides_player(const Stage *stage, SDL_Point middle) {
    SDL_Rect player = actors_player_rect(stage->show->feet);
    SDL_Rect square = {middle.x - HIDING_REACH, middle.y - HIDING_REACH, 2 * HIDING_REACH,
                       2 * HIDING_REACH};
    return SDL_HasIntersection(&square, &player);
}

void stage_light(const Stage *stage, SDL_Point middle) {
    lamps_add(stage->lamps, (Lamp){.middle = middle, .radius = FINDING_RADIUS});
}

void stage_draw(const Drawing *drawing, SpriteId sprite, int cell, SDL_Point middle, int fade) {
    middle.y += SPRITES[sprite].height / 2;
    Blit blit = blit_standing(drawing->canvas, sprite, cell, middle);
    shine(&blit, fade);
    if (fade < OPAQUE) {
        blit_body(drawing->canvas, &blit);
    }
}

SDL_Point stage_along(const Drawing *drawing, TilePoint from, TilePoint to, float far,
                      float aside) {
    SDL_Point start = stage_tile_point(drawing, from);
    float east = (float)(to.x - from.x);
    float south = (float)(to.y - from.y);
    float length = MAX(SDL_sqrtf(east * east + south * south), 1.0F);
    return (SDL_Point){start.x + (int)SDL_lroundf((east * far - south * aside) / length),
                       start.y + (int)SDL_lroundf((south * far + east * aside) / length)};
}

void stage_draw_number(const Drawing *drawing, int32_t number, SDL_Point middle, Colour colour,
                       Colour outline) {
    char digits[sizeof "-2147483648"];
    text_format(digits, sizeof digits, "%d", (int)number);
    text_draw_styled(drawing->canvas, digits, middle.x, middle.y - TEXT_HEIGHT / 2,
                     (TextStyle){colour, .outline = outline, .align = ALIGN_CENTRE});
}

void stage_draw_pointer(const Drawing *drawing, SDL_Point tip) {
    tip.y += stage_bob(drawing, 2, 36, 0) - TILE_PIXELS / 2;
    stage_draw(drawing, SPRITE_GAME_POINTER, 0, tip, 0);
}

void stage_draw_ring(const Stage *stage, SDL_Point middle, int radius, Colour colour) {
    Canvas *canvas = stage->drawing->canvas;
    float beating = (float)(radius + stage_bob(stage->drawing, 1, 40, 0));
    int alpha = stage->game->cheer > 0 ? OPAQUE - stage_fade(stage) : OPAQUE;
    shape_ring(canvas, (SDL_Point){middle.x, middle.y + 2}, beating, COLOUR_EARTH_0, alpha / 2);
    shape_ring(canvas, (SDL_Point){middle.x, middle.y + 1}, beating, colour, alpha);
    shape_ring(canvas, middle, beating, COLOUR_SAND_2, alpha);
}

void stage_draw_butterfly(const Drawing *drawing, SDL_Point middle) {
    middle.y += stage_bob(drawing, 1, 50, 0);
    stage_draw(drawing, SPRITE_MEADOW_BUTTERFLY, stage_frame(drawing, SPRITE_MEADOW_BUTTERFLY, 0),
               middle, 0);
}
