#include "render/scene/cursor.h"

#include "base/memory.h"
#include "render/canvas/shape.h"
#include "render/scene/bridge.h"
#include "render/scene/props.h"
#include "sim/features/home/plan.h"

enum { BRACKET_PIXELS = 4, CROSS_PIXELS = 8 };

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

static void draw_frame(const Drawing *drawing, SDL_Rect area, bool possible) {
    int grown = 1 + pulse_of(drawing);
    area = (SDL_Rect){area.x - grown, area.y - grown, area.w + 2 * grown, area.h + 2 * grown};
    draw_brackets(drawing->canvas, (SDL_Rect){area.x + 1, area.y + 1, area.w, area.h}, COLOUR_INK,
                  170);
    draw_brackets(drawing->canvas, area, possible ? COLOUR_WHITE : COLOUR_RED_2, OPAQUE);
}

static SDL_Rect square_of(const Drawing *drawing, TilePoint tile) {
    return props_footprint(drawing, OBJECT_NONE, tile);
}

static void draw_ghost(const Drawing *drawing, Piece piece, bool possible) {
    const RecipeInfo *info = &RECIPES[piece.recipe];
    SpriteStyle style = {.fade = 95,
                         .tint = possible ? COLOUR_WHITE : COLOUR_RED_1,
                         .tint_alpha = possible ? 40 : 150};
    if (info->lays) {
        SDL_Rect square = square_of(drawing, piece.tile);
        canvas_sprite_styled(drawing->canvas, props_floor_sprite(info->lays), 0, square.x, square.y,
                             style);
        return;
    }
    Blit ghost = props_figure(drawing, info->builds, piece.tile).blit;
    if (info->builds == OBJECT_BRIDGE) {
        ghost.picture = sheets_cell(drawing->canvas->sheets, SPRITE_BRIDGE_DECK,
                                    bridge_planks(drawing, piece.tile));
    }
    ghost.glow = GLOW_NONE;
    ghost.style = style;
    blit_body(drawing->canvas, &ghost);
}

void cursor_draw_target(const Drawing *drawing, const Prospect *prospect) {
    if (prospect->verb == VERB_NONE || prospect->verb == VERB_EAT) {
        return;
    }
    /* What has just been built is not to be covered in red. */
    bool built = prospect->label.sentence == SAY_BUILT_ALREADY;
    if (prospect->verb == VERB_BUILD && !built) {
        draw_ghost(drawing, (Piece){prospect->tile, sim_held(drawing->sim).recipe},
                   prospect->possible);
    }
    draw_frame(drawing, props_footprint(drawing, prospect->object, prospect->tile),
               prospect->possible || built);
}

/* From back to front, on a copy of the land that has them built, so that they join up. */
static void draw_ghosts(const Drawing *drawing, const Plan *plan) {
    TileArea area = drawing->area;
    size_t count = (size_t)area_count(area);
    Tile *tiles =
        memcpy(memory_zeroed(count, sizeof *tiles), drawing->tiles, count * sizeof *tiles);
    const PlannedPiece *end = plan->list + plan->count;
    for (const PlannedPiece *each = plan->list; each < end; each++) {
        TilePoint at = each->piece.tile;
        if (each->fate != FATE_HINDERED && area_contains(area, at)) {
            tiles[area_index(area, at)].object = (uint8_t)RECIPES[each->piece.recipe].builds;
        }
    }
    Drawing built = *drawing;
    built.tiles = tiles;
    for (int64_t y = plan->area.y; y < plan->area.y + plan->area.height; y++) {
        for (const PlannedPiece *each = plan->list; each < end; each++) {
            if (each->piece.tile.y == y && each->fate != FATE_HINDERED) {
                draw_ghost(&built, each->piece, each->fate == FATE_DONE);
            }
        }
    }
    free(tiles);
}

static void draw_cross(Canvas *canvas, SDL_Point corner, Colour colour) {
    for (int i = 0; i < CROSS_PIXELS; i++) {
        canvas_fill(canvas, (SDL_Rect){corner.x + i, corner.y + i, 2, 1}, colour);
        canvas_fill(canvas, (SDL_Rect){corner.x + CROSS_PIXELS - 1 - i, corner.y + i, 2, 1},
                    colour);
    }
}

static void mark_fate(const Drawing *drawing, PlannedPiece planned, bool clearing) {
    Canvas *canvas = drawing->canvas;
    SDL_Rect square = square_of(drawing, planned.piece.tile);
    SDL_Point middle = {square.x + square.w / 2, square.y + square.h / 2};
    if (planned.fate == FATE_HINDERED) {
        canvas_blend(canvas, square, COLOUR_RED_0, 110);
        draw_cross(canvas, (SDL_Point){square.x + 4, square.y + 5}, COLOUR_INK);
        draw_cross(canvas, (SDL_Point){square.x + 3, square.y + 4}, COLOUR_WHITE);
    } else if (planned.fate == FATE_UNPAID) {
        shape_ring(canvas, middle, 4, COLOUR_WHITE, OPAQUE);
    } else if (clearing) {
        canvas_blend(canvas, square, COLOUR_FLAME_1, 90);
        canvas_fill(canvas, (SDL_Rect){middle.x - 4, middle.y - 2, 8, 4}, COLOUR_INK);
        canvas_fill(canvas, (SDL_Rect){middle.x - 3, middle.y - 1, 6, 2}, COLOUR_WHITE);
    }
}

void cursor_draw_drag(const Drawing *drawing, Drag drag) {
    if (!drag.active) {
        return;
    }
    Plan plan;
    plan_of_hand(&plan, drawing->sim, drag.from, drag.to);
    bool clearing = sim_held(drawing->sim).recipe == RECIPE_NONE;
    SDL_Rect area = square_of(drawing, (TilePoint){plan.area.x, plan.area.y});
    area.w *= plan.area.width;
    area.h *= plan.area.height;
    canvas_blend(drawing->canvas, area, COLOUR_WHITE, 36);
    if (!clearing) {
        draw_ghosts(drawing, &plan);
    }
    for (int32_t i = 0; i < plan.count; i++) {
        mark_fate(drawing, plan.list[i], clearing);
    }
    draw_brackets(drawing->canvas, area, COLOUR_WHITE, 170);
    draw_frame(drawing, square_of(drawing, drag.to), plan.done > 0 || plan.count == 0);
}

void cursor_draw_destination(const Drawing *drawing, TilePoint tile) {
    SDL_Point middle = drawing_point(drawing, tile_middle(tile));
    float radius = 5.5F + 1.5F * (float)pulse_of(drawing);
    shape_ring(drawing->canvas, (SDL_Point){middle.x, middle.y + 1}, radius, COLOUR_INK, 150);
    shape_ring(drawing->canvas, middle, radius, COLOUR_FLAME_1, OPAQUE);
    canvas_fill(drawing->canvas, (SDL_Rect){middle.x - 1, middle.y, 2, 1}, COLOUR_WHITE);
}
