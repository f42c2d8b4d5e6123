/* What stands in a vault's room, from the back row to the front: stones, mirrors, crystals, lamps
 * and the player. */
#include "render/canvas/shape.h"
#include "render/story/vaults/chamber.h"

enum {
    STEP_BACK = 7,
    GHOST_ALPHA = 120,
    TURN_TICKS = 4,
    BUMP_TICKS = 8,
    HALFWAY = 2 /* a mirror's third cell */,
    CHEER_TICKS = 36
};

/* The top left of a square that is on its way. A step eases out, and a slide keeps its speed. */
static SDL_Point on_the_way(const Stage *stage, Square from, Square to) {
    float part = MIN(stage->age / (float)vault_move_ticks(from, to), 1.0F);
    part = squares_apart(from, to) > 1 ? part : part * (3 - part) / 2;
    SDL_Point start = stage_corner(stage, from);
    SDL_Point end = stage_corner(stage, to);
    return (SDL_Point){start.x + (int)SDL_lroundf((float)(end.x - start.x) * part),
                       start.y + (int)SDL_lroundf((float)(end.y - start.y) * part)};
}

static void draw_crystal(const Stage *stage, Square square, SDL_Point at) {
    static const Colour GLOWS[] = {COLOUR_FLAME_1, COLOUR_WATER_4, COLOUR_WHITE};
    int colour = stage->board.cells[square].light - BEAM_AMBER;
    bool lit = beam_lights(&stage->beam, &stage->board, square);
    int pulse = !stage->calm && drawing_wave(stage->drawing, 80, square * 0.13) > 0;
    for (int ring = 0; ring < 2 && lit; ring++) {
        shape_disc(stage->canvas, stage_middle(stage, square), 7 + 3 * ring + pulse, GLOWS[colour],
                   50);
    }
    canvas_sprite(stage->canvas, SPRITE_VAULT_CRYSTAL, colour + lit * BEAM_WHITE, at.x, at.y - 2);
}

static void draw_piece(const Stage *stage, Square square) {
    static const SpriteId MIRRORS[] = {[PIECE_PIVOT] = SPRITE_VAULT_PIVOT,
                                       [PIECE_MIRROR] = SPRITE_VAULT_MIRROR,
                                       [PIECE_SPLITTER] = SPRITE_VAULT_SPLITTER};
    Cell cell = stage->board.cells[square];
    SDL_Point at = stage_corner(stage, square);
    if (cell.piece == PIECE_STONE) {
        canvas_sprite(stage->canvas, SPRITE_VAULT_STONE, cell.surface == SURFACE_PLATE, at.x,
                      at.y - 1);
    } else if (cell.piece == PIECE_LAMP) {
        DirectionInfo way = DIRECTIONS[move_direction(cell.way)];
        canvas_sprite(stage->canvas, SPRITE_VAULT_LAMP, cell.light - BEAM_AMBER, at.x + 2 * way.x,
                      at.y + 2 * way.y);
    } else if (cell.piece == PIECE_CRYSTAL) {
        draw_crystal(stage, square, at);
    } else if (cell_reflects(cell)) {
        const Happening *turn = chamber_happening(stage->chamber, HAPPENED_MIRROR_TURNED);
        bool turning = turn && turn->to == square && stage->age < TURN_TICKS;
        canvas_sprite(stage->canvas, MIRRORS[cell.piece], turning ? HALFWAY : cell.way, at.x, at.y);
    }
}

/* Draws a square's mark or piece faintly, over whatever hides it. */
static void draw_ghost(const Stage *stage, Square square, void (*draw)(const Stage *, Square)) {
    SDL_Point corner = stage_corner(stage, square);
    canvas_begin_translucent(stage->canvas,
                             (SDL_Rect){corner.x, corner.y, TILE_PIXELS, TILE_PIXELS}, GHOST_ALPHA);
    draw(stage, square);
    canvas_end_translucent(stage->canvas);
}

/* Pixels. The player stands back on a plate, a mirror or a crystal, so that both can be seen. */
static int step_back(const Stage *stage, Square square) {
    Cell cell = stage->board.cells[square];
    bool has_room = stage->board.cells[square_toward(square, MOVE_NORTH)].piece == PIECE_NONE;
    bool on_piece = cell.piece != PIECE_NONE && cell.piece != PIECE_STONE;
    return cell.surface == SURFACE_PLATE || (on_piece && has_room) ? STEP_BACK : 0;
}

static void draw_player(const Stage *stage) {
    static const SpriteId WALKS[] = {SPRITE_WALK_UP, SPRITE_WALK_RIGHT, SPRITE_WALK_DOWN,
                                     SPRITE_WALK_LEFT};
    const Chamber *chamber = stage->chamber;
    Square from = chamber->before.player;
    Square to = chamber->now.player;
    SDL_Point at = on_the_way(stage, from, to);
    Move facing = stage->glory < 0 ? chamber->facing : MOVE_SOUTH;
    bool going = from != to && stage->age < (float)vault_move_ticks(from, to);
    int cell = going ? 1 + 2 * (chamber->steps % 2) : 0;
    float part = going ? stage->age / (float)vault_move_ticks(from, to) : 1;
    at.y -= (int)((float)step_back(stage, from) * (1 - part) + (float)step_back(stage, to) * part);
    if (chamber->bumped && stage->age < BUMP_TICKS) {
        int lean = stage->age < BUMP_TICKS / 2.0F ? 2 : 1;
        at.x += DIRECTIONS[move_direction(facing)].x * lean;
        at.y += DIRECTIONS[move_direction(facing)].y * lean;
    }
    if (stage->glory >= 0 && stage->glory < CHEER_TICKS && !stage->calm) {
        at.y -= (int)(4 * SDL_fabsf(wave_at(stage->glory / CHEER_TICKS)));
    }
    /* They never quite hide what they stand on, or what is just behind them. */
    Square behind = square_toward(to, MOVE_NORTH);
    PieceKind piece = stage->board.cells[behind].piece;
    canvas_sprite(stage->canvas, WALKS[facing], cell, at.x, at.y - TILE_PIXELS);
    if (!going && (piece != PIECE_STONE || step_back(stage, to) > 0)) {
        draw_ghost(stage, behind, piece == PIECE_NONE ? masonry_draw_mark : draw_piece);
    }
}

void pieces_draw(const Stage *stage) {
    const Chamber *chamber = stage->chamber;
    const Happening *push = chamber_happening(chamber, HAPPENED_PUSHED);
    for (int y = 0; y < stage->board.height; y++) {
        if (push && square_y(push->to) == y && stage->board.cells[push->to].piece != PIECE_STONE) {
            SDL_Point at = on_the_way(stage, push->from, push->to);
            canvas_sprite(stage->canvas, SPRITE_VAULT_STONE, 0, at.x, at.y - 1);
        }
        if (square_y(chamber->now.player) == y) {
            draw_player(stage);
        }
        for (int x = 0; x < stage->board.width; x++) {
            Square square = square_at(x, y);
            Cell cell = stage->board.cells[square];
            if (square == chamber->now.player && step_back(stage, square) == 0) {
                draw_ghost(stage, square, draw_piece);
            } else {
                draw_piece(stage, square);
            }
            if (cell.piece == PIECE_STONE && cell.surface == SURFACE_GOAL) {
                draw_ghost(stage, square, masonry_draw_mark);
            }
        }
    }
}
