#include "render/story/companions/thoughts.h"

enum { HEART_GAP = 8, HEART_TOP = 5, HEART_HEIGHT = 6 }; /* pixels, the last two within its cell */
enum { OVER_PLAYER_ALPHA = 130 };

SDL_Point thoughts_place(CompanionId id, SDL_Point feet) {
    static const int HEIGHTS[COMPANION_COUNT] = {
        [COMPANION_FOX] = 11,   [COMPANION_DEER] = 20,    [COMPANION_GOAT] = 14,
        [COMPANION_TURTLE] = 5, [COMPANION_SQUIRREL] = 9, [COMPANION_RABBIT] = 8,
        [COMPANION_HERON] = 20, [COMPANION_HEDGEHOG] = 6,
    };
    return (SDL_Point){feet.x, feet.y - HEIGHTS[id]};
}

static int frame_of(const Drawing *drawing, SpriteId sprite, int frames) {
    int ticks = SPRITES[sprite].frame_ticks;
    return drawing->options.reduced_motion || ticks == 0
               ? 0
               : (int)((int64_t)drawing->time / ticks % frames);
}

void thoughts_draw_bubble(const Drawing *drawing, SpriteId icon, int cell, SDL_Point over) {
    Canvas *canvas = drawing->canvas;
    int bob = !drawing->options.reduced_motion && drawing_wave(drawing, 80, 0) > 0;
    SDL_Point corner = {over.x - 16, over.y - 31 - bob};
    SDL_Rect bubble = {corner.x, corner.y, SPRITES[SPRITE_THOUGHT].width,
                       SPRITES[SPRITE_THOUGHT].height};
    SDL_Point player = drawing_point(drawing, position_pixel(drawing->sim->player.position));
    player.y -= TILE_PIXELS / 2;
    canvas_begin_translucent(canvas, bubble,
                             SDL_PointInRect(&player, &bubble) ? OVER_PLAYER_ALPHA : OPAQUE);
    canvas_sprite(canvas, SPRITE_THOUGHT, 0, corner.x, corner.y);
    canvas_sprite(canvas, icon, cell, corner.x + 8, corner.y + 6);
    canvas_end_translucent(canvas);
}

void thoughts_draw_wish(const Drawing *drawing, Wish wish, SDL_Point over) {
    if (wish.kind == WISH_FOOD) {
        thoughts_draw_bubble(drawing, ITEMS[COMPANIONS[wish.id].food].icon, 0, over);
    } else {
        int cell = 2 * ((int)wish.kind - WISH_DUSK) + frame_of(drawing, SPRITE_WISHES, 2);
        thoughts_draw_bubble(drawing, SPRITE_WISHES, cell, over);
    }
}

void thoughts_draw_trust(const Drawing *drawing, const Guest *guest, SDL_Point feet) {
    Canvas *canvas = drawing->canvas;
    for (int round = 0; round < TRUST_FULL; round++) {
        SDL_Point at = {feet.x - 8 + (round - 1) * HEART_GAP, feet.y};
        int full = round < guest->trust ? HEART_HEIGHT
                   : round == guest->trust
                       ? 1 + ABS(guest->progress) * (HEART_HEIGHT - 2) / ROUND_FULL
                       : 0;
        canvas_sprite(canvas, SPRITE_TRUST, 0, at.x, at.y);
        SDL_Rect before = canvas_clip(
            canvas, (SDL_Rect){at.x, at.y + HEART_TOP + HEART_HEIGHT - full, TILE_PIXELS, full});
        canvas_sprite(canvas, SPRITE_TRUST, 1, at.x, at.y);
        canvas_unclip(canvas, before);
    }
}

void thoughts_draw_mark(const Drawing *drawing, SpriteId sprite, SDL_Point over) {
    canvas_sprite(drawing->canvas, sprite, frame_of(drawing, sprite, SPRITES[sprite].count),
                  over.x - 8, over.y - 14);
}
