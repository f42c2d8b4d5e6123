/* The floor and walls of a vault's room, its torches, and the dark beyond them. */
#include "render/canvas/shape.h"
#include "render/story/vaults/chamber.h"

enum {
    VARIANTS = 4,
    FACE_TOP = 6 /* pixels down a wall's square */,
    TORCH_EVERY = 3,
    SHADE_BLOCK = 2
};

static bool is_wall(const Board *board, int x, int y) {
    return x < 0 || y < 0 || x >= board->width || y >= board->height ||
           board->cells[square_at(x, y)].surface == SURFACE_WALL;
}

/* The plainer two are the commoner. */
static int variant_at(const Stage *stage, int x, int y) {
    uint32_t hash = grain_hash(tile_offset(stage->drawing->sim->player.level.entrance, x, y), 0);
    return (int)(hash % 16 < 11 ? hash % 2 : 2 + hash % 2);
}

void masonry_draw_mark(const Stage *stage, Square square) {
    Surface surface = (Surface)stage->board.cells[square].surface;
    SDL_Point at = stage_corner(stage, square);
    if (surface == SURFACE_PLATE) {
        canvas_sprite(stage->canvas, SPRITE_VAULT_PLATE, 0, at.x, at.y);
    } else if (surface == SURFACE_GOAL) {
        canvas_sprite(stage->canvas, SPRITE_VAULT_GOAL, stage_frame(stage, SPRITE_VAULT_GOAL), at.x,
                      at.y);
    }
}

static void draw_surface(const Stage *stage, int x, int y, SDL_Point at) {
    Canvas *canvas = stage->canvas;
    Cell cell = stage->board.cells[square_at(x, y)];
    int variant = variant_at(stage, x, y);
    bool lit = cell.light == LIT_WHOLLY;
    switch ((Surface)cell.surface) {
    case SURFACE_ICE:
    case SURFACE_GOAL:
        canvas_sprite(canvas, SPRITE_VAULT_ICE, variant + x, at.x, at.y);
        break;
    case SURFACE_THIN_ICE:
        canvas_sprite(canvas, SPRITE_VAULT_THIN_ICE, 0, at.x, at.y);
        break;
    case SURFACE_SHARDS:
        canvas_sprite(canvas, SPRITE_VAULT_SHARDS, 0, at.x, at.y);
        break;
    case SURFACE_TILE:
        canvas_sprite(canvas, SPRITE_VAULT_TILE, lit, at.x, at.y);
        break;
    case SURFACE_ARROW:
        canvas_sprite(canvas, SPRITE_VAULT_ARROW, cell.way + lit * MOVE_ACT, at.x, at.y);
        break;
    case SURFACE_CROSSING:
        canvas_sprite(canvas, SPRITE_VAULT_CROSSING, cell.light, at.x, at.y);
        break;
    default:
        canvas_sprite(canvas, SPRITE_VAULT_FLOOR, (int)stage->board.kind * VARIANTS + variant, at.x,
                      at.y);
    }
    if (stage->board.kind == PUZZLE_MIRRORS) {
        canvas_blend(canvas, (SDL_Rect){at.x, at.y, TILE_PIXELS - 1, TILE_PIXELS - 1},
                     COLOUR_SNOW_1, 44);
    }
    masonry_draw_mark(stage, square_at(x, y));
    int under = is_wall(&stage->board, x, y - 1) ? 3 : 0;
    canvas_blend(canvas, (SDL_Rect){at.x, at.y, TILE_PIXELS, under}, COLOUR_WATER_0, 72);
    if (is_wall(&stage->board, x - 1, y)) {
        canvas_blend(canvas, (SDL_Rect){at.x, at.y + under, 2, TILE_PIXELS - under}, COLOUR_WATER_0,
                     72);
    }
}

static void draw_wall(const Stage *stage, int x, int y, SDL_Point at) {
    Canvas *canvas = stage->canvas;
    const Board *board = &stage->board;
    int cell = (int)board->kind * VARIANTS + variant_at(stage, x, y);
    canvas_sprite(canvas, SPRITE_VAULT_WALL_TOP, cell, at.x, at.y);
    /* A dark floor needs darker walls, or it is they that look like the ground. */
    bool dark_floor = board->kind == PUZZLE_MIRRORS || board->kind == PUZZLE_FLOOR;
    canvas_blend(canvas, (SDL_Rect){at.x, at.y, TILE_PIXELS, TILE_PIXELS}, COLOUR_INK,
                 dark_floor ? 165 : 84);
    if (!is_wall(board, x, y + 1)) {
        canvas_sprite(canvas, SPRITE_VAULT_WALL_FACE, cell, at.x, at.y + FACE_TOP);
    }
    if (!is_wall(board, x, y - 1)) {
        canvas_fill(canvas, (SDL_Rect){at.x, at.y, TILE_PIXELS, 1}, COLOUR_INK);
        canvas_blend(canvas, (SDL_Rect){at.x, at.y + 1, TILE_PIXELS, 1}, COLOUR_WHITE, 110);
    }
    for (int side = -1; side <= 1; side += 2) {
        /* Beside the face of the next wall, this one's top still has an edge. */
        bool open = !is_wall(board, x + side, y);
        bool beside_face = is_wall(board, x, y + 1) && !is_wall(board, x + side, y + 1);
        int top = open ? 0 : FACE_TOP;
        SDL_Rect edge = {at.x + (side > 0) * (TILE_PIXELS - 1), at.y + top, 1, TILE_PIXELS - top};
        if (open || beside_face) {
            canvas_fill(canvas, edge, COLOUR_INK);
            edge.x -= side;
            canvas_blend(canvas, edge, COLOUR_WHITE, side < 0 ? 90 : 40);
        }
    }
}

void masonry_draw(const Stage *stage) {
    SDL_Point corner = stage->view.corner;
    for (int y = -corner.y / TILE_PIXELS - 1; corner.y + y * TILE_PIXELS < stage->view.size.y;
         y++) {
        for (int x = -corner.x / TILE_PIXELS - 1; corner.x + x * TILE_PIXELS < stage->view.size.x;
             x++) {
            SDL_Point at = {corner.x + x * TILE_PIXELS, corner.y + y * TILE_PIXELS};
            if (is_wall(&stage->board, x, y)) {
                draw_wall(stage, x, y, at);
            } else {
                draw_surface(stage, x, y, at);
            }
        }
    }
}

static void draw_torches(const Stage *stage) {
    const Board *board = &stage->board;
    for (int x = 1; x < board->width - 1; x++) {
        int y = 0;
        while (y < board->height && is_wall(board, x, y + 1)) {
            y++;
        }
        if (y == board->height || x % TORCH_EVERY != board->width / 2 % TORCH_EVERY ||
            board->cells[square_at(x, y)].piece != PIECE_NONE) {
            continue;
        }
        SDL_Point at = stage_corner(stage, square_at(x, y));
        int flicker = stage->calm ? 0 : drawing_wave(stage->drawing, 23, x * 0.37) > 0.3F;
        for (int ring = 1; ring <= 3; ring++) {
            int radius = ring * (stage->glory < 0 ? 5 : 7) + flicker;
            shape_disc(stage->canvas, (SDL_Point){at.x + 8, at.y + 6}, radius, COLOUR_FLAME_1, 16);
        }
        canvas_sprite(stage->canvas, SPRITE_VAULT_TORCH, stage_frame(stage, SPRITE_VAULT_TORCH) + x,
                      at.x, at.y + 2);
    }
}

/* The bounds of what is not wall. */
static SDL_Rect room_bounds(const Stage *stage) {
    SDL_Point first = stage_corner(stage, square_at(1, 1));
    return (SDL_Rect){first.x, first.y - TILE_PIXELS / 2, (stage->board.width - 2) * TILE_PIXELS,
                      (stage->board.height - 2) * TILE_PIXELS + TILE_PIXELS / 2};
}

/* The walls darken in bands away from the room, and less far once it is won. */
void masonry_shade(const Stage *stage) {
    SDL_Rect room = room_bounds(stage);
    float reach = 60 + 50 * CLAMP(stage->glory / 40, 0.0F, 1.0F);
    for (int y = 0; y < stage->view.size.y; y++) {
        Colour *row = canvas_row(stage->canvas, y);
        int down = MAX(MAX(room.y - y, y - room.y - room.h), 0) / SHADE_BLOCK * SHADE_BLOCK;
        for (int x = 0; x < stage->view.size.x; x++) {
            int across = MAX(MAX(room.x - x, x - room.x - room.w), 0) / SHADE_BLOCK * SHADE_BLOCK;
            int away = MAX(across, down) + MIN(across, down) * 2 / 5;
            int alpha = MIN((int)((float)away / reach * 8 + 0.5F) * 28, 228);
            row[x] = colour_mix(row[x], COLOUR_INK, alpha);
        }
    }
    draw_torches(stage);
}
