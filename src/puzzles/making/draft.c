#include "puzzles/making/draft.h"

#include "puzzles/forms.h"

static Square twin_of(const Climb *climb, const Board *draft, Square square) {
    int32_t x = square_x(square);
    int32_t y = square_y(square);
    return square_at(climb->symmetry == SYMMETRY_NONE ? x : draft->width - 1 - x,
                     climb->symmetry == SYMMETRY_HALF_TURN ? draft->height - 1 - y : y);
}

static void replace_with_twin(const Climb *climb, Board *draft, Square square, char from, char to) {
    Square twin = twin_of(climb, draft, square);
    if (square == NO_SQUARE || square == draft->player || twin == draft->player ||
        !cell_equal(draft->cells[twin], cell_of_letter(from))) {
        return;
    }
    Board changed = *draft;
    changed.cells[square] = cell_of_letter(to);
    changed.cells[twin] = cell_of_letter(to);
    if (board_is_one_room(&changed)) {
        *draft = changed;
    }
}

/* A block of wall, growing inward from a place on the edge. */
static void cut_away(Climb *climb, Board *draft, char ground) {
    int32_t inner_width = draft->width - 2;
    int32_t inner_height = draft->height - 2;
    int32_t width = random_between(&climb->random, 1, MAX(inner_width / 3, 1));
    int32_t height = random_between(&climb->random, 1, MAX(inner_height / 3, 1));
    int32_t across = random_between(&climb->random, 0, 4) / 2; /* left, right or middle */
    int32_t left = 1 + (across == 2 ? (inner_width - width) / 2 : across * (inner_width - width));
    int32_t top = 1 + random_between(&climb->random, 0, 1) * (inner_height - height);
    for (int32_t y = top; y < top + height; y++) {
        for (int32_t x = left; x < left + width; x++) {
            replace_with_twin(climb, draft, square_at(x, y), ground, '#');
        }
    }
}

void draft_outline(Climb *climb, Board *draft, PuzzleKind kind, int32_t area, char ground) {
    static const Symmetry SYMMETRIES[] = {SYMMETRY_NONE, SYMMETRY_NONE, SYMMETRY_LEFT_RIGHT,
                                          SYMMETRY_HALF_TURN};
    climb->symmetry = SYMMETRIES[random_below(&climb->random, COUNT_OF(SYMMETRIES))];
    int32_t height = random_between(&climb->random, (int32_t)square_root((uint64_t)area / 2) + 1,
                                    (int32_t)square_root((uint64_t)area) + (area < 18));
    height = MIN(height, BOARD_HEIGHT_MAX - 2);
    int32_t width = MIN((area + height / 2) / height, BOARD_WIDTH_MAX - 2);
    *draft = (Board){.kind = kind, .width = width + 2, .height = height + 2};
    Cell cell = cell_of_letter(ground);
    for (int32_t y = 1; y <= height; y++) {
        for (int32_t x = 1; x <= width; x++) {
            draft->cells[square_at(x, y)] = cell;
        }
    }
    int32_t cuts = random_between(&climb->random, 1, climb->symmetry == SYMMETRY_NONE ? 4 : 2);
    for (int32_t i = 0; i < cuts; i++) {
        cut_away(climb, draft, ground);
    }
}

Square draft_pick_among(Climb *climb, const Board *draft, const char *letters) {
    Square found[BOARD_SQUARES];
    uint32_t count = 0;
    for (; *letters; letters++) {
        Cell wanted = cell_of_letter(*letters);
        for (int32_t y = 1; y < draft->height - 1; y++) {
            for (int32_t x = 1; x < draft->width - 1; x++) {
                Square square = square_at(x, y);
                if (square != draft->player && cell_equal(draft->cells[square], wanted)) {
                    found[count++] = square;
                }
            }
        }
    }
    return count > 0 ? found[random_below(&climb->random, count)] : NO_SQUARE;
}

Square draft_pick(Climb *climb, const Board *draft, char letter) {
    return draft_pick_among(climb, draft, (const char[]){letter, 0});
}

void draft_set(Board *draft, Square square, Cell cell) {
    if (square != NO_SQUARE) {
        draft->cells[square] = cell;
    }
}

Square draft_replace(Climb *climb, Board *draft, char from, char to) {
    Square square = draft_pick(climb, draft, from);
    draft_set(draft, square, cell_of_letter(to));
    return square;
}

void draft_shift(Climb *climb, Board *draft, Square square, char ground) {
    if (square == NO_SQUARE) {
        return;
    }
    Square to = square_toward(square, (Move)random_below(&climb->random, MOVE_ACT));
    if (random_below(&climb->random, 2) == 0 || to == draft->player ||
        !cell_equal(draft->cells[to], cell_of_letter(ground))) {
        to = draft_pick(climb, draft, ground);
    }
    if (to != NO_SQUARE) {
        draft->cells[to] = draft->cells[square];
        draft->cells[square] = cell_of_letter(ground);
    }
}

void draft_add_wall(Climb *climb, Board *draft, char ground) {
    replace_with_twin(climb, draft, draft_pick(climb, draft, ground), ground, '#');
}

void draft_remove_wall(Climb *climb, Board *draft, char ground) {
    replace_with_twin(climb, draft, draft_pick(climb, draft, '#'), '#', ground);
}

void draft_change_walls(Climb *climb, Board *draft, char ground) {
    uint32_t choice = random_below(&climb->random, 3);
    if (choice != 0) {
        draft_remove_wall(climb, draft, ground);
    }
    if (choice != 1) {
        draft_add_wall(climb, draft, ground);
    }
}

void draft_add_lamp(Board *draft, Square square, Move heading, uint8_t colour) {
    while (draft->cells[square].surface != SURFACE_WALL) {
        square = square_toward(square, move_opposite(heading));
    }
    draft_set(draft, square, (Cell){SURFACE_WALL, PIECE_LAMP, (uint8_t)heading, colour});
}

int32_t draft_open_sides(const Board *draft, Square square) {
    int32_t count = 0;
    for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
        count += !cell_is_solid(draft->cells[square_toward(square, side)]);
    }
    return count;
}

void draft_trim(Board *draft) {
    int32_t left = BOARD_WIDTH_MAX;
    int32_t top = BOARD_HEIGHT_MAX;
    int32_t right = 0;
    int32_t bottom = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (draft->cells[square].surface != SURFACE_WALL) {
            left = MIN(left, square_x(square) - 1);
            top = MIN(top, square_y(square) - 1);
            right = MAX(right, square_x(square) + 1);
            bottom = MAX(bottom, square_y(square) + 1);
        }
    }
    Board trimmed = {.kind = draft->kind,
                     .width = right - left + 1,
                     .height = bottom - top + 1,
                     .player = draft->player - square_at(left, top),
                     .held = draft->held};
    for (int32_t y = 0; y < trimmed.height; y++) {
        for (int32_t x = 0; x < trimmed.width; x++) {
            trimmed.cells[square_at(x, y)] = draft->cells[square_at(left + x, top + y)];
        }
    }
    *draft = trimmed;
}
