#include "render/scene/cursor.h"

#include "render/canvas/shape.h"
#include "render/scene/bridge.h"
#include "render/scene/props.h"

enum { BRACKET_PIXELS = 4 };

static int pulse_of(const Drawing *drawing) {
    return !drawing->options.reduced_motion && drawing_wave(drawing, 56, 0) > 0;
}

static void draw_brackets(Canvas *canvas, SDL_Rect area, Colour colour, int alpha) {
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner % 2;
        bool low = corner / 2;
        int x = right ? area.x + area.w - 1 : area.x;
        int y = low ? area.y + area.h - 1 : area.y;
        SDL_Rect across = {right ? x - BRACKET_PIXELS + 1 : x, y, BRACKET_PIXELS, 1};
        SDL_Rect down = {x, low ? y - BRACKET_PIXELS + 1 : y + 1, 1, BRACKET_PIXELS - 1};
        canvas_blend(canvas, across, colour, alpha);
        canvas_blend(canvas, down, colour, alpha);
    }
}

static void draw_ghost(const Drawing *drawing, const Prospect *prospect) {
    Blit ghost = props_figure(drawing, prospect->object, prospect->tile).blit;
    if (prospect->object == OBJECT_BRIDGE) {
        ghost.picture = sheets_cell(drawing->canvas->sheets, SPRITE_BRIDGE_DECK,
                                    bridge_planks(drawing, prospect->tile));
    }
    ghost.glow = GLOW_NONE;
    ghost.style = (SpriteStyle){.fade = 95,
                                .tint = prospect->possible ? COLOUR_WHITE : COLOUR_RED_1,
                                .tint_alpha = prospect->possible ? 40 : 150};
    blit_body(drawing->canvas, &ghost);
}

void cursor_draw_target(const Drawing *drawing, const Prospect *prospect) {
    if (prospect->verb == VERB_NONE || prospect->verb == VERB_EAT) {
        return;
    }
    if (prospect->verb == VERB_BUILD) {
        draw_ghost(drawing, prospect);
    }
    SDL_Rect area = props_footprint(drawing, prospect->object, prospect->tile);
    int grown = 1 + pulse_of(drawing);
    area = (SDL_Rect){area.x - grown, area.y - grown, area.w + 2 * grown, area.h + 2 * grown};
    draw_brackets(drawing->canvas, (SDL_Rect){area.x + 1, area.y + 1, area.w, area.h}, COLOUR_INK,
                  170);
    draw_brackets(drawing->canvas, area, prospect->possible ? COLOUR_WHITE : COLOUR_RED_2, OPAQUE);
}

void cursor_draw_destination(const Drawing *drawing, TilePoint tile) {
    SDL_Point middle = drawing_point(drawing, tile_middle(tile));
    float radius = 5.5F + 1.5F * (float)pulse_of(drawing);
    shape_ring(drawing->canvas, (SDL_Point){middle.x, middle.y + 1}, radius, COLOUR_INK, 150);
    shape_ring(drawing->canvas, middle, radius, COLOUR_FLAME_1, OPAQUE);
    canvas_fill(drawing->canvas, (SDL_Rect){middle.x - 1, middle.y, 2, 1}, COLOUR_WHITE);
}
